pqs_add_family(ntru
  SOURCES dpke.c encode.c invert.c kem.c multiply.c parameters.c poly.c sample.c
  KEMS ntruhps2048509 ntruhps2048677 ntruhps4096821 ntruhrss701
  WASM_STACK_BYTES 2048
  WASM_PAGES 2)
