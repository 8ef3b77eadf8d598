# Adds each folder in `parent` that has a CMakeLists.txt.
function(pqs_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

set(PQS_KEM_EXPORTS pqs_kem_generate pqs_kem_check_public_key pqs_kem_load_private_key
  pqs_kem_encapsulate pqs_kem_decapsulate)
set(PQS_SIGNATURE_EXPORTS pqs_signature_generate pqs_signature_check_private_key pqs_signature_sign
  pqs_signature_verify)

# Adds a family's sources to the library and, under Emscripten, links its module, <name>.wasm.
#
#   KEMS, SIGNATURES  its parameter sets: the records pqs_<set>, declared in <pq_simd/<name>.h>
#   WASM_EXPORTS      functions to export besides those of the KEM or signature API
#   WASM_STACK_BYTES  the stack, which JavaScript clears after every call, so keep it tight
#   WASM_PAGES        the whole memory, in pages of 64 kB
#   WASM_GROWS        lets JavaScript add pages, for a message that must be there whole
function(pqs_add_family name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WASM_GROWS"
    "WASM_STACK_BYTES;WASM_PAGES" "SOURCES;KEMS;SIGNATURES;WASM_EXPORTS")
  target_sources(pqs_kernels PRIVATE ${arg_SOURCES})
  if(arg_KEMS OR arg_SIGNATURES)
    set_property(GLOBAL APPEND PROPERTY PQS_FAMILIES ${name})
  endif()
  set_property(GLOBAL APPEND PROPERTY PQS_KEMS ${arg_KEMS})
  set_property(GLOBAL APPEND PROPERTY PQS_SIGNATURES ${arg_SIGNATURES})
  if(NOT EMSCRIPTEN)
    return()
  endif()

  set(exports ${arg_KEMS} ${arg_SIGNATURES})
  list(TRANSFORM exports PREPEND pqs_)
  if(arg_KEMS)
    list(APPEND exports ${PQS_KEM_EXPORTS})
  elseif(arg_SIGNATURES)
    list(APPEND exports ${PQS_SIGNATURE_EXPORTS})
  endif()
  pqs_add_wasm_module(${name} ${arg_WASM_STACK_BYTES} ${arg_WASM_PAGES} ${exports} ${arg_WASM_EXPORTS})
  if(arg_WASM_GROWS)
    target_link_options(${name} PRIVATE -sALLOW_MEMORY_GROWTH)
  endif()
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  add_dependencies(modules ${name})
endfunction()

# Links a module without imports or glue that exports the remaining arguments. The stack comes first
# in memory, so that an overflow traps instead of running into the tables.
function(pqs_add_wasm_module name stack_bytes pages)
  set(exports ${ARGN} pqs_declassified __heap_base __stack_high)
  list(TRANSFORM exports PREPEND _)
  list(JOIN exports "," exports)
  math(EXPR memory_bytes "${pages} * 65536")
  # CMake wants a source, though the linker takes all it needs from the library.
  add_executable(${name} ${PROJECT_SOURCE_DIR}/csrc/api/memory.c)
  target_link_libraries(${name} PRIVATE pq_simd pqs_internals)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_options(${name} PRIVATE
    -sSTANDALONE_WASM --no-entry -sMALLOC=none -sEXPORTED_FUNCTIONS=${exports} -Wl,--stack-first
    -sSTACK_SIZE=${stack_bytes} -sINITIAL_MEMORY=${memory_bytes} --emit-symbol-map)
  # Not shipped. The safety checks name the module's functions by it.
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${CMAKE_COMMAND} -E rename
    $<TARGET_FILE:${name}>.symbols ${PROJECT_BINARY_DIR}/${name}.symbols)
endfunction()

if(EMSCRIPTEN)
  add_custom_target(modules)
endif()

# Writes scheme_list.h, by which tests and benchmarks reach every parameter set.
function(pqs_write_scheme_list)
  get_property(families GLOBAL PROPERTY PQS_FAMILIES)
  list(TRANSFORM families REPLACE ".+" "#include <pq_simd/\\0.h>\n")
  string(JOIN "" text "#pragma once\n" ${families})
  foreach(kind KEMS SIGNATURES)
    get_property(sets GLOBAL PROPERTY PQS_${kind})
    list(TRANSFORM sets REPLACE ".+" "&pqs_\\0, ")
    string(JOIN "" text "${text}#define ALL_${kind} " ${sets} "\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/scheme_list.h CONTENT "${text}")
  target_include_directories(pqs_any_processor INTERFACE ${PROJECT_BINARY_DIR}/generated)
endfunction()
