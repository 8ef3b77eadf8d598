pqs_add_family(mldsa
  SOURCES challenge.c hints.c keys.c message.c parameters.c products.c rounding.c sample.c sign.c
    tables.c verify.c
  SIGNATURES mldsa44 mldsa65 mldsa87 dilithium2 dilithium3 dilithium5
  WASM_EXPORTS pqs_mu_begin pqs_mu_update pqs_mu_finish pqs_hash_shake256
  WASM_STACK_BYTES 3072
  WASM_PAGES 3)
