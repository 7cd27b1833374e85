#define REAL_BITS 64
#define PARTS 2
#define TABLE complex128_kernels
#include "kernels.h"
