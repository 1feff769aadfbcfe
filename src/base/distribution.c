#include "reckoner/base/arena.h"
