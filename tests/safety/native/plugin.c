// A QEMU plugin that compares traces: the address of every block of instructions, and of every load
// and store. It is built for the host.
#include <stdbool.h>
#include <unistd.h>

#include "check.h"
#include "trace.h"

// Debian does not package qemu-plugin.h. These are the parts of its version 1 that we need.
typedef uint64_t plugin_id;
typedef struct block block;
typedef struct instruction instruction;
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };
typedef void syscall_hook(plugin_id, unsigned, int64_t, uint64_t, uint64_t, uint64_t, uint64_t,
                          uint64_t, uint64_t, uint64_t, uint64_t);
void qemu_plugin_register_vcpu_syscall_cb(plugin_id, syscall_hook *);
void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, void (*)(plugin_id, block *));
void qemu_plugin_register_vcpu_tb_exec_cb(block *, void (*)(unsigned, void *), int, void *);
void qemu_plugin_register_vcpu_mem_cb(instruction *, void (*)(unsigned, uint32_t, uint64_t, void *),
                                      int, int, void *);
uint64_t qemu_plugin_tb_vaddr(const block *);
size_t qemu_plugin_tb_n_insns(const block *);
instruction *qemu_plugin_tb_get_insn(const block *, size_t);
const int qemu_plugin_version = 1;

// target.js names these in the same order.
typedef enum { EQUAL, BRANCH, ADDRESS } difference;

enum { MAX_EVENTS = 1 << 27 };

static uint64_t events[MAX_EVENTS];
static size_t position;
static bool tracing, recording;
static uint64_t last_block, accesses;
static struct {
  uint32_t length, kind, address;
} reply;

static void observe(difference kind, uint64_t address, uint64_t event) {
  if (!tracing) return;
  CHECK(position < MAX_EVENTS);
  if (recording) events[position] = event;
  if (events[position++] == event) return;
  reply.kind = kind;
  reply.address = (uint32_t)address;
  tracing = false;
}

// A block's loads and stores make one event, or SLH-DSA's traces would not fit.
static void end_block(void) {
  if (accesses != 0) observe(ADDRESS, last_block, accesses);
  accesses = 0;
}

static void on_block(unsigned cpu, void *address) {
  end_block();
  observe(BRANCH, last_block, (uint64_t)address);
  last_block = (uint64_t)address;
}

// Each step is one to one, so a single address that differs always shows.
static void on_access(unsigned cpu, uint32_t details, uint64_t address, void *data) {
  accesses = (accesses ^ address) * 0x9E3779B97F4A7C15;
  accesses ^= accesses >> 32;
}

static void on_translation(plugin_id id, block *code) {
  qemu_plugin_register_vcpu_tb_exec_cb(code, on_block, NO_REGISTERS,
                                       (void *)qemu_plugin_tb_vaddr(code));
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(code); i++) {
    qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(code, i), on_access, NO_REGISTERS,
                                     READS_AND_WRITES, NULL);
  }
}

static void on_syscall(plugin_id id, unsigned cpu, int64_t number, uint64_t command, uint64_t a2,
                       uint64_t a3, uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7,
                       uint64_t a8) {
  if (number != TRACE_SYSCALL) return;
  end_block();
  if (command == TRACE_END) {
    tracing = false;
    reply.length = sizeof reply - sizeof reply.length;
    CHECK(write(STDOUT_FILENO, &reply, sizeof reply) == sizeof reply);
  } else {
    tracing = true;
    recording = command == TRACE_RECORD;
    position = 0;
    reply.kind = EQUAL;
  }
}

int qemu_plugin_install(plugin_id id, const void *info, int argc, char **argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
  qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
  return 0;
}
