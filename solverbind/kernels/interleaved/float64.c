#define REAL_BITS 64
#define PARTS 1
#define TABLE float64_kernels
#include "kernels.h"
