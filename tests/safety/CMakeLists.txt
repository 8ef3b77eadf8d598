# The tests in this folder build these targets by name.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL TRUE)
include_directories(../native)

if(EMSCRIPTEN)
  set(exports marked branch select index division subnormal unwiped overrun deep_stack)
  list(TRANSFORM exports PREPEND pqs_planted_)
  pqs_add_wasm_module(planted 1024 1 ${exports} ${PQS_KEM_EXPORTS})
  target_sources(planted PRIVATE planted.c)
elseif(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  add_executable(trace_runner native/runner.c planted.c)
  target_compile_definitions(trace_runner PRIVATE _DEFAULT_SOURCE)
  target_include_directories(trace_runner PRIVATE ${PROJECT_SOURCE_DIR}/csrc/portable)
  target_link_libraries(trace_runner PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,pq_simd> pqs_any_processor)
  target_link_options(trace_runner PRIVATE -static -Wl,--wrap=pqs_declassify)

  # QEMU loads the plugin, so it is not cross-compiled.
  add_custom_command(OUTPUT trace_plugin.so DEPENDS native/plugin.c native/trace.h
    COMMAND ${CMAKE_C_COMPILER} -O2 -shared -fPIC -I ${PROJECT_SOURCE_DIR}/tests/native
      ${CMAKE_CURRENT_SOURCE_DIR}/native/plugin.c -o trace_plugin.so)
  add_custom_target(trace_plugin DEPENDS trace_plugin.so)
else()
  # Each file in these folders is a program, named <folder>_<file>.
  foreach(folder bounds fuzz)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    add_custom_target(${folder})
    foreach(source IN LISTS sources)
      cmake_path(GET source STEM name)
      set(program ${folder}_${name})
      add_executable(${program} ${source})
      target_link_libraries(${program} PRIVATE pq_simd pqs_internals)
      add_dependencies(${folder} ${program})
      if(folder STREQUAL fuzz)
        target_compile_options(${program} PRIVATE -fsanitize=fuzzer)
        target_link_options(${program} PRIVATE -fsanitize=fuzzer)
      else()
        target_compile_options(${program} PRIVATE -O0) # They run once, so build them quickly.
      endif()
    endforeach()
  endforeach()
endif()
