pqs_add_family(mlkem
  SOURCES encode.c hybrid.c kem.c parameters.c pke.c sample.c tables.c
  KEMS mlkem512 mlkem768 mlkem1024 kyber512 kyber768 kyber1024
  WASM_EXPORTS pqs_hybrid_sha3_256 pqs_hybrid_shake256
  WASM_STACK_BYTES 2048
  WASM_PAGES 1)
