// What the auxiliary kernels share. The enum is `Part` in __init__.py.

enum Part { FULL, LOWER, UPPER, HERMITIAN, IDENTITY, NOT_A_NUMBER, UNTOUCHED };

// Scale exponents are stored with a bias, so that zeroed memory means no scaling, and atomicMax can
// find the largest.
constexpr int EXPONENT_BIAS = 4096;

DEVICE int read_scale_exponent(Stack<const int> scale_exponents, long long member, int row,
                               int column) {
    const int stored = scale_exponents ? scale_exponents[member](row, column) : 0;
    return stored ? stored - EXPONENT_BIAS : 0;
}

// This thread's member, and its index among the `per_member` threads that work on it. Many small
// members share a block, and a large one spans many blocks.
struct Task {
    long long member;
    unsigned index;
    bool valid;

    DEVICE Task(long long batch, unsigned per_member) {
        if (per_member < blockDim.x) {
            const unsigned members = blockDim.x / per_member, local = threadIdx.x / per_member;
            member = (long long)blockIdx.x * members + local;
            index = threadIdx.x - local * per_member;
            valid = local < members && member < batch;
        } else {
            const unsigned blocks = (per_member - 1) / blockDim.x + 1;
            member = blockIdx.x / blocks;
            index = blockIdx.x % blocks * blockDim.x + threadIdx.x;
            valid = index < per_member;
        }
    }
};
