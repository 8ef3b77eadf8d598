#pragma once

#include "shared/no_cipher_instructions.h"
