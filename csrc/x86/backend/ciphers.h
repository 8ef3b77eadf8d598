#pragma once

#include "shared/cipher_instructions.h"
