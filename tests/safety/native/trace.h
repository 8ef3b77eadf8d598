// How runner.c talks to plugin.c: by a system call that no kernel has, with one of these first.
#pragma once

enum { TRACE_SYSCALL = 0x7000 };

typedef enum {
  TRACE_RECORD,   // Starts the trace that later ones must equal.
  TRACE_COMPARE,  // Starts a later one.
  TRACE_END,      // The plugin writes the first field of the reply.
} trace_command;
