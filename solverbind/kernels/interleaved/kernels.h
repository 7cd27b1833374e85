// The kernels of one dtype. The file that includes this one defines REAL_BITS, PARTS (the real
// numbers in an entry) and TABLE.

#include "cholesky.h"
#include "lu.h"
#include "qr.h"

// A kernel works through its job a group at a time. No store can alias its copy of the arguments.
#define KERNEL(name, Arguments)                                                 \
    static TARGET void name(const void* packed) {                               \
        const Arguments p = *(const Arguments*)packed;                          \
        for (int64_t first = p.job.start; first < p.job.stop; first += LANES) { \
            Group group = open_group(&p.job, first);                            \
            name##_group(&p, &group);                                           \
            store_statuses(&group, p.job.info);                                 \
        }                                                                       \
    }

KERNEL(cholesky, CholeskyArguments)
KERNEL(lu_factor, LuFactorArguments)
KERNEL(solve, SolveArguments)
KERNEL(determinant, DeterminantArguments)
KERNEL(qr, QrArguments)

const Kernels TABLE = {
    (size_t)cholesky, (size_t)lu_factor, (size_t)solve, (size_t)determinant, (size_t)qr,
};
