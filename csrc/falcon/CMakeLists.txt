pqs_add_family(falcon
  SOURCES bezout.c big_poly.c encode.c fft.c keygen.c keys.c message.c ntt.c parameters.c sampler.c
    sign.c solve.c tables.c tree.c verify.c
  SIGNATURES falcon512 falcon1024 falcon512padded falcon1024padded
  WASM_EXPORTS pqs_signature_check_public_key pqs_salted_begin pqs_salted_update pqs_hash_shake256_alone
  WASM_STACK_BYTES 4096
  WASM_PAGES 5)
