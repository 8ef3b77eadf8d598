pqs_add_family(slhdsa
  SOURCES fors.c hasher.c merkle.c message.c parameters.c scheme.c wots.c xmss.c
  SIGNATURES slhdsasha2128s slhdsasha2128f slhdsasha2192s slhdsasha2192f slhdsasha2256s slhdsasha2256f
    slhdsashake128s slhdsashake128f slhdsashake192s slhdsashake192f slhdsashake256s slhdsashake256f
  WASM_EXPORTS pqs_salted_begin pqs_salted_update pqs_hash_shake256_alone
  WASM_STACK_BYTES 4096
  WASM_PAGES 3
  WASM_GROWS)
