// Calls any function of the library under plugin.c. A request gives the registers and the memory,
// stack included; the reply gives the plugin's verdict, the result and the memory afterwards.
#include <pq_simd/common.h>
#include <stdalign.h>
#include <ucontext.h>
#include <unistd.h>

#include "driver/protocol.h"
#include "trace.h"

typedef uint64_t word;
enum { ARGUMENTS = 10 };
typedef word any_function(word, word, word, word, word, word, word, word, word, word);

alignas(PQS_ALIGNMENT) uint8_t runner_memory[1 << 20];

static struct {
  word is_first, stack_bytes;
  any_function *function;
  word arguments[ARGUMENTS];
} request;

static word result;
static uint8_t marked_values[1 << 20], replay_mask;
static size_t marked_bytes;

// The linker sends the library's marks here. A first run records each marked value, and later runs
// get it in place of their own, by the same instructions.
void __wrap_pqs_declassify(uint8_t *value, size_t bytes) {
  CHECK(marked_bytes + bytes <= sizeof marked_values);
  for (size_t i = 0; i < bytes; i++) {
    uint8_t *recorded = &marked_values[marked_bytes++];
    value[i] = *recorded = (uint8_t)((*recorded & replay_mask) | (value[i] & ~replay_mask));
  }
}

// Lets the other end read a scheme's record.
void runner_copy(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }

static void call(void) {
  const word *a = request.arguments;
  result = request.function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9]);
}

int main(void) {
  // Every call starts from the same registers, because it may save them on its stack.
  static ucontext_t start, callee, caller;
  CHECK(getcontext(&start) == 0);
  for (;;) {
    memcpy(&request, read_bytes(sizeof request), sizeof request);
    size_t bytes = 0;
    const uint8_t *memory = read_any_field(&bytes);
    CHECK(bytes <= sizeof runner_memory);
    memcpy(runner_memory, memory, bytes);
    marked_bytes = 0;
    replay_mask = request.is_first ? 0 : 0xFF;

    callee = start;
    callee.uc_stack = (stack_t){.ss_sp = runner_memory, .ss_size = request.stack_bytes};
    callee.uc_link = &caller;
    makecontext(&callee, call, 0);
    syscall(TRACE_SYSCALL, request.is_first ? TRACE_RECORD : TRACE_COMPARE);
    CHECK(swapcontext(&caller, &callee) == 0);
    syscall(TRACE_SYSCALL, TRACE_END);

    write_number(result);
    write_bytes(runner_memory, bytes);
    finish_reply();
  }
}
