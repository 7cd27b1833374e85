#define REAL_BITS 32
#define PARTS 2
#define TABLE complex64_kernels
#include "kernels.h"
