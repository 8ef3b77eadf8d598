# A library of its own, so that the schemes link only their winners. Its tables are generated here.
if(NOT PQS_RINGS)
  return()
endif()

# Each generator in scripts/tables/rings/ writes the tables of its name.
set(scripts ${PROJECT_SOURCE_DIR}/scripts)
file(GLOB_RECURSE generators CONFIGURE_DEPENDS ${scripts}/tables/*.ts)
file(GLOB tables CONFIGURE_DEPENDS ${scripts}/tables/rings/*.ts)
list(TRANSFORM tables REPLACE ".*/(.+)\\.ts$" "${CMAKE_CURRENT_BINARY_DIR}/tables/\\1.c")
add_custom_command(OUTPUT ${tables}
  COMMAND node --import=tsx scripts/build-tables.ts ${CMAKE_CURRENT_BINARY_DIR}/tables
  DEPENDS ${scripts}/build-tables.ts ${generators}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/api.c$")
add_library(pqs_ring_kernels OBJECT ${sources} ${tables})
target_link_libraries(pqs_ring_kernels PRIVATE pqs_internals)

# The multipliers call inner functions of the schemes, which a shared library hides. So there they
# are part of it.
if(BUILD_SHARED_LIBS)
  set(library pq_simd)
  add_library(pq_simd_rings INTERFACE)
else()
  set(library pq_simd_rings)
  add_library(pq_simd_rings STATIC)
  target_link_libraries(pq_simd_rings PRIVATE $<BUILD_INTERFACE:pqs_any_processor>)
endif()
target_sources(${library} PRIVATE api.c)
pqs_add_levels(${library} pqs_ring_kernels pqs_kernels)
add_library(pq_simd::rings ALIAS pq_simd_rings)
set_target_properties(pq_simd_rings PROPERTIES EXPORT_NAME rings)
target_link_libraries(pq_simd_rings INTERFACE pq_simd)
install(TARGETS pq_simd_rings EXPORT pq_simd)

if(EMSCRIPTEN)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS list.h)
  file(STRINGS list.h records REGEX "^  R\\(")
  string(REGEX MATCHALL "R\\([a-z0-9_]+" records "${records}")
  list(TRANSFORM records REPLACE "R\\(" pqs_)
  pqs_add_wasm_module(rings 16384 8 ${records}
    pqs_ring_multiply_matrix pqs_ring_ntt pqs_ring_inverse_ntt pqs_ring_multiply_ntt)
  target_link_libraries(rings PRIVATE pq_simd_rings)
  set_target_properties(rings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  add_dependencies(modules rings)
endif()
