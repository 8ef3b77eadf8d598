pqs_add_family(mldsa
  SOURCES challenge.c hints.c keys.c message.c parameters.c products.c rounding.c sample.c sign.c
    tables.c verify.c
  SIGNATURES mldsa44 mldsa65 mldsa87 dilithium2 dilithium3 dilithium5
  WASM_EXPORTS pqs_mu_begin pqs_mu_update pqs_mu_finish pqs_hash_shake256 pqs_mldsa_generate_cached
  WASM_STACK_BYTES 3072
  WASM_PAGES 3)

# These files only direct the kernels, so they cost no time when they are built for size.
if(EMSCRIPTEN)
  set_source_files_properties(keys.c message.c sign.c
    TARGET_DIRECTORY pqs_kernels PROPERTIES COMPILE_OPTIONS -Oz)
endif()
