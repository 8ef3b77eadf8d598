if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_library(benchmark_main OBJECT main.c counter.c)
target_compile_definitions(benchmark_main PRIVATE _DEFAULT_SOURCE)
target_include_directories(benchmark_main PUBLIC .)
target_link_libraries(benchmark_main PRIVATE pqs_internals)

get_property(lists GLOBAL PROPERTY PQS_KERNEL_LISTS)
list(TRANSFORM lists REPLACE ".+" " X(\\0)" OUTPUT_VARIABLE entries)
string(JOIN "" text "#define FOR_EACH_KERNEL_LIST(X)" ${entries} "\n")
file(CONFIGURE OUTPUT kernel_lists.h CONTENT "${text}")
list(TRANSFORM lists PREPEND kernels_)

add_executable(benchmark library.c kems.c kernels.c signatures.c signing.c)
target_include_directories(benchmark PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(benchmark PRIVATE benchmark_main ${lists})
