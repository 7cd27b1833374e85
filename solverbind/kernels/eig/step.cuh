// One step of a bulge chase: a reflector on three neighbouring lines.

#include "core/householder.cuh"
#include "core/rough.cuh"
#include "eig/range.cuh"

// I - tau v vᴴ with v = (1, v1, v2). It is Hermitian, so a log need not keep tau.
struct alignas(16) Step {
    T v1, v2;
    Real tau;

    static DEVICE Step identity() { return {0, 0, 0}; }
    static DEVICE Step along(T v1, T v2) {
        return {v1, v2, 2 * refined_reciprocal(1 + (abs2(v1) + abs2(v2)))};
    }

    // The step that takes x to (beta, 0, 0).
    static DEVICE Step clearing(T x0, T x1, T x2, T& beta) {
        const Real squares = abs2(x0) + abs2(x1) + abs2(x2);
        const Real inverse_norm = refined_rsqrt(squares), norm = squares * inverse_norm;
        Real head = abs1(x0);
        T phase = copysign(Real(1), real_part(x0));
        if constexpr (is_complex<T>) {
            const bool normal = abs2(x0) >= Precision<Real>::tiny;
            const Real inverse = refined_rsqrt(abs2(x0));
            head = normal ? abs2(x0) * inverse : 0;
            phase = normal ? x0 * inverse : T(1);
        }
        const bool kept = squares >= NEGLIGIBLE_SQUARES;
        const T scale = kept ? conjugate(phase) * refined_reciprocal(head + norm) : T(0);
        beta = kept ? -phase * norm : -x0;
        return {x1 * scale, x2 * scale, kept ? fma(head, inverse_norm, Real(1)) : 2};
    }

    // Multiplies three entries of a column from the left, or else of a row from the right.
    template <bool LEFT> DEVICE void apply(T& x0, T& x1, T& x2) const {
        const T u1 = LEFT ? v1 : conjugate(v1), u2 = LEFT ? v2 : conjugate(v2);
        const T sum = multiply_add(conjugate(u2), x2, multiply_add(conjugate(u1), x1, x0)) * -tau;
        x0 += sum;
        x1 = multiply_add(u1, sum, x1);
        x2 = multiply_add(u2, sum, x2);
    }
};

struct Column { T x0, x1, x2; };

// Applies the step at k to columns, or else rows, `first` to `last`. A lane loads two lines before
// it stores either. The last step of a sweep has no third entry.
template <int WIDTH, bool LEFT, class H>
DEVICE void reflect_lines(int rank, H h, Step step, int k, bool third, int first, int last) {
    const auto at = [&](int line, int i) -> T& { return LEFT ? h(k + i, line) : h(line, k + i); };
    constexpr int LINES = WIDTH > 1 ? 2 : 1;
#pragma unroll 1
    for (int start = first + rank; start <= last; start += LINES * WIDTH) {
        T x[LINES][3];
#pragma unroll
        for (int i = 0; i < LINES; ++i) {
            const int line = start + i * WIDTH;
            const bool there = !i || line <= last;
            x[i][0] = there ? at(line, 0) : T(0);
            x[i][1] = there ? at(line, 1) : T(0);
            x[i][2] = there && third ? at(line, 2) : T(0);
        }
#pragma unroll
        for (int i = 0; i < LINES; ++i) {
            const int line = start + i * WIDTH;
            const bool there = !i || line <= last;
            step.apply<LEFT>(x[i][0], x[i][1], x[i][2]);
            if (there) at(line, 0) = x[i][0], at(line, 1) = x[i][1];
            if (there && third) at(line, 2) = x[i][2];
        }
    }
}

template <class H> DEVICE Column read_bulge(H h, int k, bool third) {
    return {h(k, k - 1), h(k + 1, k - 1), third ? h(k + 2, k - 1) : T(0)};
}

template <class H> DEVICE void clear_bulge(H h, int k, bool third, T beta) {
    h(k, k - 1) = beta;
    h(k + 1, k - 1) = 0;
    if (third) h(k + 2, k - 1) = 0;
}
