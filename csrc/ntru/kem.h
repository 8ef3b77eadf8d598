// Round-3 NTRU's key encapsulation, with implicit rejection.
#pragma once

#include "api/kem_methods.h"
#include "ntru/dpke.h"

extern const pqs_kem_methods pqs_ntru_methods;
