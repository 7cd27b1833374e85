// The inverse from a group's LU factors (getri), where a whole column is too long for a lane's
// registers. Slot r of a lane solves for column `lane + LANES * r` of U⁻¹ L⁻¹, BAND rows at a time.
// Nothing reads those rows of the triangle again, so the unknowns overwrite them in the tile.

#include "lu/small.cuh"
#include "lu/substitution.cuh"

constexpr int BAND = WIDTH % 8 ? 4 : 8;

// Solves for the BAND rows from `top`. Going forward, those of L⁻¹ replace those of L. Going
// backward, those of U⁻¹ L⁻¹ replace both triangles.
template <Direction DIRECTION> DEVICE void invert_band(const Group& group, int top) {
    constexpr bool DOWN = DIRECTION == FORWARD;
    T* const tile = group.factors.tile;
    const auto stored = [&](int i, int r) {
        return tile[i * PITCH + min(group.index(r), WIDTH - 1)];
    };
    const auto identity = [&](int i, int r) { return T(i == group.index(r) ? 1 : 0); };
    const auto lower = [&](int i, int r) {
        const T entry = stored(i, r);
        return group.index(r) < i ? entry : identity(i, r);
    };
    T* const band = tile + top * PITCH;
    T held[SLOTS][BAND];
#pragma unroll
    for (int entry = 0; entry < SLOTS * BAND; ++entry) {
        const int r = entry % SLOTS, i = entry / SLOTS;
        held[r][i] = DOWN ? identity(top + i, r) : lower(top + i, r);
    }
#pragma unroll 1
    for (int first = DOWN ? 0 : top + BAND; first < (DOWN ? top : WIDTH); first += 2) {
#pragma unroll
        for (int term = 0; term < 2 * SLOTS; ++term) {
            const int r = term % SLOTS, k = first + term / SLOTS;
            const T solved = DOWN ? lower(k, r) : stored(k, r);
#pragma unroll
            for (int i = 0; i < BAND; ++i) {
                held[r][i] = multiply_add(-band[i * PITCH + k], solved, held[r][i]);
            }
        }
    }
#pragma unroll
    for (int step = 0; step < SLOTS * BAND; ++step) {
        const int r = step % SLOTS, k = DOWN ? step / SLOTS : BAND - 1 - step / SLOTS;
        if (!DOWN) held[r][k] = group.factors.diagonal[top + k](held[r][k]);
#pragma unroll
        for (int i = 0; i < BAND; ++i) {
            if (DOWN ? i <= k : i >= k) continue;
            held[r][i] = multiply_add(-band[i * PITCH + top + k], held[r][k], held[r][i]);
        }
    }
    group.sync();
#pragma unroll
    for (int entry = 0; entry < SLOTS * BAND; ++entry) {
        const int r = entry % SLOTS, i = entry / SLOTS, j = group.index(r);
        if (j < (DOWN ? top + i : WIDTH)) band[i * PITCH + j] = held[r][i];
    }
    group.sync();
}

// Writes the inverse to x. The factorization's row interchanges permute its columns.
DEVICE void invert_in_place(const Group& group, Matrix<T> x, int n, bool failed) {
    group.prepare_divisors();
#pragma unroll 1
    for (int top = 0; top < WIDTH; top += BAND) invert_band<FORWARD>(group, top);
#pragma unroll 1
    for (int top = WIDTH - BAND; top >= 0; top -= BAND) invert_band<BACKWARD>(group, top);
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int j = group.index(r);
        if (!group.live || j >= n) continue;
        const int column = group.factors.origin[j];
#pragma unroll 4
        for (int i = 0; i < n; ++i) {
            x(i, column) = failed ? not_a_number<T>() : group.factors.tile[i * PITCH + j];
        }
    }
}
