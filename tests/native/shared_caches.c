// Threads make the first use of one key's cache together, for every scheme. ThreadSanitizer
// watches. With the argument "planted" they also share a workspace, which it must report.
#include <pq_simd/kem.h>
#include <pq_simd/signature.h>
#include <pthread.h>
#include <string.h>

#include "check.h"
#include "scheme_list.h"

enum { THREADS = 3, TRIALS = 6, MAX_BYTES = 32768 };

static const pqs_kem *kem;
static const pqs_signature *signer;
static const pqs_message MESSAGE = {(const uint8_t *)"shared", 6};

// What one thread computes alone, without caches.
static uint8_t seed[MAX_BYTES], public_key[MAX_BYTES], private_key[MAX_BYTES];
static uint8_t expected[MAX_BYTES], expected_secret[32];

static void *public_cache, *private_cache, *workspaces[THREADS];
static pthread_barrier_t barrier;

static void use_kem(void *workspace, bool checks_first) {
  uint8_t ciphertext[MAX_BYTES], secret[32];
  pthread_barrier_wait(&barrier);
  pqs_kem_encapsulate(kem, ciphertext, secret, public_key, public_cache, seed, workspace);
  CHECK(memcmp(ciphertext, expected, kem->ciphertext_bytes) == 0);
  pthread_barrier_wait(&barrier);
  if (checks_first) {
    CHECK(pqs_kem_load_private_key(kem, NULL, private_key, private_cache, workspace) == PQS_OK);
  }
  CHECK(pqs_kem_decapsulate(kem, secret, expected, private_key, private_cache, workspace) ==
        PQS_OK);
  CHECK(memcmp(secret, expected_secret, kem->shared_secret_bytes) == 0);
}

static void use_signer(void *workspace, bool checks_first) {
  uint8_t bytes[MAX_BYTES];
  pthread_barrier_wait(&barrier);
  CHECK(pqs_signature_verify(signer, expected, &MESSAGE, public_key, public_cache, workspace) ==
        PQS_OK);
  pthread_barrier_wait(&barrier);
  if (checks_first) {
    CHECK(pqs_signature_check_private_key(signer, bytes, private_key, private_cache, workspace) ==
          PQS_OK);
  }
  pqs_signature_sign(signer, bytes, &MESSAGE, private_key, private_cache, seed, workspace);
  CHECK(memcmp(bytes, expected, signer->signature_bytes) == 0);
}

static void *work(void *slot) {
  void **workspace = (void **)slot;
  (kem ? use_kem : use_signer)(*workspace, workspace == workspaces);
  return NULL;
}

static void race(size_t public_bytes, size_t private_bytes, size_t workspace_bytes, bool planted) {
  for (size_t trial = 0; trial < TRIALS; trial++) {
    pthread_t threads[THREADS];
    uint8_t *memory = allocate(THREADS * workspace_bytes);
    public_cache = allocate(public_bytes);
    private_cache = allocate(private_bytes);
    for (size_t i = 0; i < THREADS; i++) {
      workspaces[i] = memory + (planted ? 0 : i * workspace_bytes);
      CHECK(pthread_create(&threads[i], NULL, work, (void *)&workspaces[i]) == 0);
    }
    for (size_t i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    // A thread that lost the race expanded the key in its workspace, and must have wiped that too.
    for (size_t i = 0; i < THREADS * workspace_bytes; i++) CHECK(memory[i] == 0);
    free(memory);
    free(public_cache);
    free(private_cache);
  }
}

int main(int count, char **arguments) {
  static const pqs_kem *const KEMS[] = {ALL_KEMS NULL};
  static const pqs_signature *const SIGNERS[] = {ALL_SIGNATURES NULL};
  const bool planted = count > 1 && strcmp(arguments[1], "planted") == 0;
  pthread_barrier_init(&barrier, NULL, THREADS);

  for (size_t i = 0; (kem = KEMS[i]); i++) {
    void *workspace = allocate(kem->workspace_bytes);
    do {
      random_bytes(seed, sizeof seed);
    } while (pqs_kem_generate(kem, public_key, private_key, seed, workspace) != PQS_OK);
    pqs_kem_encapsulate(kem, expected, expected_secret, public_key, NULL, seed, workspace);
    free(workspace);
    race(kem->public_cache_bytes, kem->private_cache_bytes, kem->workspace_bytes, planted);
  }
  for (size_t i = 0; (signer = SIGNERS[i]); i++) {
    // SLH-DSA's other sets run the same code for far longer.
    if (strstr(signer->name, "SLH-DSA") && !strstr(signer->name, "128f")) continue;
    void *workspace = allocate(signer->workspace_bytes);
    pqs_signature_generate(signer, public_key, private_key, seed, workspace);
    pqs_signature_sign(signer, expected, &MESSAGE, private_key, NULL, seed, workspace);
    free(workspace);
    race(signer->public_cache_bytes, signer->private_cache_bytes, signer->workspace_bytes, planted);
  }
  puts("The threads agree.");
}
