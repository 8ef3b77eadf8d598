cmake_minimum_required(VERSION 3.25)
project(pq_simd VERSION 0.1.0 LANGUAGES C)

option(PQS_DEVELOPER "Build the C tests and benchmarks, and treat warnings as errors" OFF)
if(EXISTS ${PROJECT_SOURCE_DIR}/node_modules/tsx)
  set(has_generators ON)
endif()
option(PQS_RINGS "Build pq_simd::rings, whose tables need `npm install`" ${has_generators})

if(NOT CMAKE_C_BYTE_ORDER STREQUAL "LITTLE_ENDIAN")
  message(FATAL_ERROR "pq-simd needs a little-endian target")
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

include(GNUInstallDirs)
include(cmake/families.cmake)

# What all our C is compiled with.
add_library(pqs_any_processor INTERFACE)
target_include_directories(pqs_any_processor INTERFACE csrc csrc/include)
# Jobs and records leave out the fields that are zero.
target_compile_options(pqs_any_processor INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wno-missing-field-initializers
  -ffunction-sections -fdata-sections $<$<BOOL:${PQS_DEVELOPER}>:-Werror>)
# Falcon must round alike on every target, so nothing is fused. Its square root needs no libm.
target_compile_options(pqs_any_processor INTERFACE -ffp-contract=off -fno-math-errno)
if(EMSCRIPTEN)
  # The kernels are vectorized and unrolled by hand; doing so to the rest only adds bytes.
  target_compile_options(pqs_any_processor INTERFACE
    -msimd128 -flto -fno-vectorize -fno-slp-vectorize -fno-unroll-loops)
  # The linker's optimizer does not hear of those flags.
  target_link_options(pqs_any_processor INTERFACE
    -msimd128 -flto -Wl,-mllvm=-vectorize-loops=false -Wl,-mllvm=-vectorize-slp=false)
  # These files only direct others, so they cost no time when they are built for size.
  set_source_files_properties(csrc/api/cache.c csrc/api/kem.c csrc/api/signature.c csrc/hash/exported.c
    PROPERTIES COMPILE_OPTIONS -Oz)
endif()

include(cmake/levels.cmake)
# What code that calls the library's inner functions is compiled with.
add_library(pqs_internals ALIAS pqs_level_${PQS_BEST_LEVEL})

# All that depends on the level. The families add their sources.
file(GLOB kernel_sources CONFIGURE_DEPENDS csrc/arith/*.c csrc/hash/*.c csrc/${PQS_BACKEND}/backend/*.c)
list(FILTER kernel_sources EXCLUDE REGEX "/declassify.c$")
add_library(pqs_kernels OBJECT ${kernel_sources})
target_link_libraries(pqs_kernels PRIVATE pqs_internals)
if(NOT EMSCRIPTEN)
  # Compilers would vectorize parts of the scalar round, which halves its speed.
  set_source_files_properties(csrc/hash/keccak.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()

# The public functions.
file(GLOB api_sources CONFIGURE_DEPENDS csrc/api/*.c)
add_library(pq_simd ${api_sources} csrc/arith/declassify.c)
add_library(pq_simd::pq_simd ALIAS pq_simd)
set_target_properties(pq_simd PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(pq_simd PRIVATE $<BUILD_INTERFACE:pqs_any_processor>)
target_include_directories(pq_simd PRIVATE csrc/${PQS_BACKEND})
if(PQS_LOWER_LEVELS)
  target_sources(pq_simd PRIVATE csrc/${PQS_BACKEND}/levels.c)
  target_compile_definitions(pqs_any_processor INTERFACE PQS_HAS_LEVELS)
endif()
target_include_directories(pq_simd INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/csrc/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

pqs_add_subdirectories(csrc)
pqs_add_levels(pq_simd pqs_kernels)
include(cmake/install.cmake)

if(PQS_DEVELOPER)
  enable_testing()
  pqs_write_scheme_list()
  pqs_add_subdirectories(tests)
  pqs_add_subdirectories(bench)
endif()
