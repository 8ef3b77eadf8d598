# It has no public functions and no module: X-Wing's links it.
target_sources(pqs_kernels PRIVATE comb.c edwards.c field.c invert.c tables.c x25519.c)
