// QEMU shows a plugin no registers. So each UDIV and SDIV is made an undefined instruction, and a
// signal handler reports its operands and then does its work.
#include "divisions.h"

#include <signal.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "check.h"
#include "trace.h"

// Clearing bits 25 to 28 leads into the reserved encodings, and keeps the register fields.
enum { DIVISION_MASK = 0x7FE0F800, DIVISION = 0x1AC00800, GROUP_BITS = 0x1E000000 };
enum { ZERO_REGISTER = 31 };

// From the linker.
extern uint32_t _start[], etext[], __start_handler[], __stop_handler[];

__attribute__((section("handler"))) static void divide(int signal, siginfo_t *info, void *context) {
  (void)signal;
  mcontext_t *cpu = &((ucontext_t *)context)->uc_mcontext;
  const uint32_t code = *(const uint32_t *)info->si_addr;
  CHECK((code & DIVISION_MASK) == (DIVISION & ~GROUP_BITS));
  const unsigned unused_bits = code >> 31 ? 0 : 32, n = code >> 5 & 31, m = code >> 16 & 31;
  const bool is_signed = code >> 10 & 1;

  // Shifting both operands to the top keeps their signs and their quotient.
  const uint64_t a = n == ZERO_REGISTER ? 0 : cpu->regs[n] << unused_bits;
  const uint64_t b = cpu->regs[m] << unused_bits;
  syscall(TRACE_SYSCALL, TRACE_DIVISION, cpu->pc, a, b);
  const uint64_t quotient = is_signed ? (uint64_t)((int64_t)a / (int64_t)b) : a / b;
  cpu->regs[code & 31] = quotient << unused_bits >> unused_bits;
  cpu->pc += sizeof code;
}

void trace_divisions(void) {
  // The saved registers must not land on the stack whose wiping is under test.
  static uint8_t stack[1 << 16];
  CHECK(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL) == 0);
  const struct sigaction action = {.sa_sigaction = divide, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  CHECK(sigaction(SIGILL, &action, NULL) == 0);

  char *page = (char *)_start - (uintptr_t)_start % (uintptr_t)getpagesize();
  const size_t bytes = (uintptr_t)etext - (uintptr_t)page;
  // NOLINTNEXTLINE(clang-analyzer-security.MmapWriteExec): this code is among what it rewrites.
  CHECK(mprotect(page, bytes, PROT_READ | PROT_WRITE | PROT_EXEC) == 0);
  for (uint32_t *code = _start; code < etext; code++) {
    if (code >= __start_handler && code < __stop_handler) continue;
    if ((*code & DIVISION_MASK) == DIVISION) *code &= ~(uint32_t)GROUP_BITS;
  }
  __builtin___clear_cache(page, page + bytes);
}
