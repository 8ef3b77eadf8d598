// The standards' NTTs, step by step, without the factors that the schemes leave for later.
#pragma once

#include "rings/rows.h"
#include "rings/strategy.h"

// Only a product reads its second operand. The scratch memory is that of the ring's strategies.
extern ring_multiplier *const pqs_kyber_steps[STEPS], *const pqs_dilithium_steps[STEPS];
