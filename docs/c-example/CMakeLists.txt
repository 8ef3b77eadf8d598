cmake_minimum_required(VERSION 3.25)
project(exchange C)

find_package(pq_simd 0.1 REQUIRED)
add_executable(exchange exchange.c)
target_link_libraries(exchange PRIVATE pq_simd::pq_simd)

if(TARGET pq_simd::rings)
  add_executable(multiply multiply.c)
  target_link_libraries(multiply PRIVATE pq_simd::rings)
endif()
