// V = Q Z: applies the reflectors of a tridiagonalization to the tridiagonal matrix's vectors one
// at a time (ormtr, unblocked), for orders up to about 256. V and Z may be the same.
//
// A group of LANES lanes keeps COLUMNS columns in registers, with 16-byte packets of rows
// distributed cyclically over its lanes. A team of GROUPS groups stages DEPTH reflectors at a time
// in shared memory, and a member has PARTS teams. The unrolled loops skip the rows above a
// reflector's head, which is its leading 1.

#include "core/runs.cuh"
#include "core/team.cuh"

using ColumnTeam = Team<LANES * GROUPS>;
constexpr int WIDE = PER_PACKET<T>, SPAN = LANES * WIDE, LENGTH = PACKETS * SPAN;

// Stages the reflectors whose heads are in rows [first, first + DEPTH), and their taus after them.
DEVICE void stage(const ColumnTeam& team, Matrix<const T> reflectors, Matrix<const T> taus, int n,
                  int first, T* staged) {
    ColumnTeam::sync();
#pragma unroll 8
    for (int index = team.rank; index < DEPTH * LENGTH; index += LANES * GROUPS) {
        const int head = first + unsigned(index) / LENGTH, row = unsigned(index) % LENGTH;
        staged[index] = head > 0 && row >= head && row < n ? reflectors(row, head - 1) : T(0);
    }
    for (int head = first + team.rank; head < min(first + DEPTH, n); head += LANES * GROUPS) {
        if (head > 0) staged[DEPTH * LENGTH + head - first] = taus(head - 1);
    }
    ColumnTeam::sync();
}

DEVICE void reflect(T (&x)[COLUMNS][PACKETS][WIDE], const T* reflector, T tau, int top) {
    T v[PACKETS][WIDE], sums[COLUMNS] = {};
#pragma unroll
    for (int packet = top; packet < PACKETS; ++packet) {
        load_run(v[packet], reflector + packet * SPAN);
    }
#pragma unroll
    for (int i = top * WIDE; i < PACKETS * WIDE; ++i) {
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            const T entry = x[c][i / WIDE][i % WIDE];
            sums[c] = multiply_add(conjugate(v[i / WIDE][i % WIDE]), entry, sums[c]);
        }
    }
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) sums[c] = group_sum<LANES>(sums[c]) * -tau;
#pragma unroll
    for (int i = top * WIDE; i < PACKETS * WIDE; ++i) {
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            T& entry = x[c][i / WIDE][i % WIDE];
            entry = multiply_add(v[i / WIDE][i % WIDE], sums[c], entry);
        }
    }
}

// Calls visit(entry of x, entry of the matrix) for each entry that lies within the matrix.
template <class S, class Visit>
DEVICE void for_each(T (&x)[COLUMNS][PACKETS][WIDE], Matrix<S> matrix, int n, int top, int left,
                     Visit visit) {
    S* line = &matrix(top, left);
#pragma unroll
    for (int i = 0; i < PACKETS * WIDE; ++i) {
        const bool inside = i < (PACKETS - 1) * WIDE || top + i / WIDE * SPAN + i % WIDE < n;
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            if (inside && left + c * GROUPS < n) {
                visit(x[c][i / WIDE][i % WIDE], line[c * GROUPS * matrix.column_stride]);
            }
        }
        line += ((i + 1) % WIDE ? 1 : SPAN - WIDE + 1) * matrix.row_stride;
    }
}

extern "C" __global__ void __launch_bounds__(THREADS, 1)
back_transform(long long batch, Stack<const T> reflectors, Stack<const T> taus, Stack<const Real> z,
               Stack<T> v, int n, InfoArray info) {
    // Known strides turn most of the address arithmetic into constant offsets.
    reflectors.row_stride = taus.row_stride = 1;
    if constexpr (ROW_MAJOR) z.column_stride = v.column_stride = 1;
    const ColumnTeam team(batch * PARTS);
    const long long member = team.task / PARTS;
    const int lane = team.rank % LANES;
    const int left = team.task % PARTS * GROUPS * COLUMNS + team.rank / LANES;
    T* const staged = shared_memory<T>() + team.slot * SHARED_ENTRIES;

    T x[COLUMNS][PACKETS][WIDE] = {};
    for_each(x, z[member], n, lane * WIDE, left, [](T& entry, const Real& from) { entry = from; });

    int head = n - 1;
    while (head > 0) {
        const int first = head / DEPTH * DEPTH;
        stage(team, reflectors[member], taus[member], n, first, staged);
#pragma unroll
        for (int top = PACKETS - 1; top >= 0; --top) {
#pragma unroll 1
            for (; head >= max(top * SPAN, max(first, 1)); --head) {
                const T tau = staged[DEPTH * LENGTH + head - first];
                reflect(x, staged + (head - first) * LENGTH + lane * WIDE, tau, top);
            }
        }
    }

    const Real nan_if_failed = info.failed(member) ? not_a_number<Real>() : Real(1);
    const auto store = [&](T entry, T& to) { to = entry * nan_if_failed; };
    for_each(x, v[member], team.live ? n : 0, lane * WIDE, left, store);
}
