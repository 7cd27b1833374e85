#define REAL_BITS 32
#define PARTS 1
#define TABLE float32_kernels
#include "kernels.h"
