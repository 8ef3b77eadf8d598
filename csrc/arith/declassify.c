// Every level of a native build shares these two, so that the checks find all marks in one place.
#include "arith/secret.h"

void pqs_declassified(const void *value, size_t bytes) {
  (void)value;
  (void)bytes;
}

// No optimizer can drop a call through a volatile pointer, or keep the value in a register over it.
void pqs_declassify(const void *value, size_t bytes) {
  static void (*const volatile notify)(const void *, size_t) = pqs_declassified;
  notify(value, bytes);
}
