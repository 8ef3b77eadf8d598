pqs_add_family(mlkem
  SOURCES encode.c kem.c parameters.c pke.c sample.c tables.c
  KEMS mlkem512 mlkem768 mlkem1024 kyber512 kyber768 kyber1024
  WASM_STACK_BYTES 2048
  WASM_PAGES 1)
