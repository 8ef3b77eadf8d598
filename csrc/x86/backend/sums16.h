#pragma once

#include "shared/sums16_by_dots.h"
