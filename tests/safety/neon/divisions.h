#pragma once

// From now on, each integer division in this program adds its operands to the trace.
void trace_divisions(void);
