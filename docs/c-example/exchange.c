#include <pq_simd/mlkem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

int main(void) {
  const pqs_kem *kem = &pqs_mlkem768;
  uint8_t seed[64], random[32];
  uint8_t public_key[1184], private_key[2400], ciphertext[1088], sent[32], received[32];
  if (getentropy(seed, sizeof seed) || getentropy(random, sizeof random)) return EXIT_FAILURE;
  void *workspace = aligned_alloc(PQS_ALIGNMENT, kem->workspace_bytes);
  if (!workspace) return EXIT_FAILURE;

  pqs_kem_generate(kem, public_key, private_key, seed, workspace);
  // The sender checks a key from outside before using it.
  if (pqs_kem_check_public_key(kem, public_key, workspace) != PQS_OK) abort();
  pqs_kem_encapsulate(kem, ciphertext, sent, public_key, NULL, random, workspace);
  pqs_kem_decapsulate(kem, received, ciphertext, private_key, NULL, workspace);
  printf("%s: the secrets %s\n", kem->name, memcmp(sent, received, 32) ? "differ" : "agree");

  pqs_wipe(seed, sizeof seed);
  pqs_wipe(random, sizeof random);
  pqs_wipe(private_key, sizeof private_key);
  pqs_wipe(sent, sizeof sent);
  pqs_wipe(received, sizeof received);
  free(workspace);
}
