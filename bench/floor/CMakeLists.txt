# Each family's module again, reporting every Keccak permutation to count.ts.
if(EMSCRIPTEN)
  get_property(families GLOBAL PROPERTY PQS_FAMILIES)
  foreach(family IN LISTS families)
    foreach(property SOURCES LINK_LIBRARIES LINK_OPTIONS)
      get_target_property(${property} ${family} ${property})
    endforeach()
    add_executable(${family}_counted EXCLUDE_FROM_ALL ${SOURCES} count.c)
    target_link_libraries(${family}_counted PRIVATE ${LINK_LIBRARIES})
    target_link_options(${family}_counted PRIVATE ${LINK_OPTIONS}
      -Wl,--wrap=pqs_keccak_permute,--wrap=pqs_keccak_permute_all)
    set_target_properties(${family}_counted PROPERTIES OUTPUT_NAME ${family} SUFFIX .wasm)
  endforeach()
endif()
