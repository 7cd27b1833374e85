// Each sweep's Progress over a whole matrix, kept in global memory that starts cleared.

#include "svd/rotation.cuh"

struct History {
    Matrix<int> sweeps;  // two floats each, whose bits are in the order of their values
    int rows;

    DEVICE void add(int sweep, Progress progress) const {
        atomicMax(&sweeps(sweep, 0), __float_as_int(float(progress.cosine)));
        atomicMax(&sweeps(sweep, 1), __float_as_int(float(progress.sine)));
    }

    // A sweep that was skipped has met nothing, and so counts as settled too.
    DEVICE bool settled_before(int sweep) const {
        if (sweep == 0) return false;
        Progress progress;
        progress.cosine = __int_as_float(sweeps(sweep - 1, 0));
        progress.sine = __int_as_float(sweeps(sweep - 1, 1));
        return progress.settled(Care(sweep - 1, rows));
    }
};
