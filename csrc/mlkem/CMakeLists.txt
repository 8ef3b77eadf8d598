pqs_add_family(mlkem
  SOURCES encode.c kem.c keys.c kyber.c parameters.c pke.c sample.c sponges.c tables.c transform.c
  KEMS mlkem512 mlkem768 mlkem1024 kyber512 kyber768 kyber1024
  WASM_EXPORTS pqs_mlkem_extend_cache pqs_mlkem_generate_cached pqs_hash_sha3_256 pqs_hash_shake256
  WASM_STACK_BYTES 2048
  WASM_PAGES 1)

# These files only direct the kernels, so they cost no time when they are built for size.
if(EMSCRIPTEN)
  set_source_files_properties(kem.c keys.c kyber.c sample.c sponges.c transform.c
    TARGET_DIRECTORY pqs_kernels PROPERTIES COMPILE_OPTIONS -Oz)
endif()
