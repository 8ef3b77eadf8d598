#pragma once

#include "shared/transpose_by_zips.h"
