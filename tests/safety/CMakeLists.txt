# The tests in this folder build these targets by name.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL TRUE)
include_directories(../native)

if(EMSCRIPTEN)
  set(exports marked branch select index division unwiped overrun deep_stack)
  list(TRANSFORM exports PREPEND pqs_planted_)
  pqs_add_wasm_module(planted 1024 1 ${exports} ${PQS_KEM_EXPORTS})
  target_sources(planted PRIVATE planted.c)
elseif(PQS_BACKEND STREQUAL neon)
  add_executable(trace_runner neon/runner.c neon/divisions.c planted.c)
  target_compile_definitions(trace_runner PRIVATE _DEFAULT_SOURCE)
  target_link_libraries(trace_runner PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,pq_simd> pqs_internals)
  target_link_options(trace_runner PRIVATE -Wl,--wrap=pqs_declassify)

  # QEMU loads the plugin, so it is not cross-compiled.
  add_custom_command(OUTPUT trace_plugin.so DEPENDS neon/plugin.c neon/trace.h
    COMMAND ${CMAKE_C_COMPILER} -O2 -shared -fPIC -I ${PROJECT_SOURCE_DIR}/tests/native
      ${CMAKE_CURRENT_SOURCE_DIR}/neon/plugin.c -o trace_plugin.so)
  add_custom_target(trace_plugin DEPENDS trace_plugin.so)
endif()
