#pragma once

#include "shared/single_twins.h"
