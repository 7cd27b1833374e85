// gesvd and gesvdj. Both take any shape, and both return the adjoint of V.
#include "householder.h"
#include "iterative.h"
#include "jacobi.h"

namespace sim {
namespace {

template <class T>
struct SvdArguments {
    int left_svect, right_svect, m, n;
    Matrices<T> A;
    Vectors<Real<T>> S;
    Matrices<T> U, V;
};

// The operands common to both routines. U or V is empty when it is not asked for.
template <class T>
struct Svd {
    Svd(Batch& batch, const SvdArguments<T>& given, const char* jobs)
        : left(letter_of("left_svect", given.left_svect, 191, jobs)),
          right(letter_of("right_svect", given.right_svect, 191, jobs)),
          m(given.m),
          n(given.n),
          k(std::min(m, n)),
          a(batch.matrix("A", given.A, m, n, written)),
          s(batch.vector("S", given.S, k, written)),
          u(batch.matrix("U", given.U, vectors(left, m) ? m : 0, vectors(left, m), written)),
          vh(batch.matrix("V", given.V, vectors(right, n), n, written)) {
        SIM_REQUIRE(left != 'O' || right != 'O', invalid_value, "U and V cannot both overwrite A");
        SIM_REQUIRE(given.U.ld >= 1 && given.V.ld >= 1, invalid_size,
                    "ldu and ldv must be positive");
    }

    int vectors(char job, int all) const { return job == 'A' ? all : job == 'S' ? k : 0; }

    char left, right;
    int m, n, k;
    Matrix<T>& a;
    Matrix<Real<T>>& s;
    Matrix<T>&u, &vh;
};

template <class T>
void gesvd(Batch& batch, SvdArguments<T> given, Vectors<Real<T>> E, int fast_alg, int* info) {
    letter_of("fast_alg", fast_alg, 201, "OI");
    Svd<T> svd(batch, given, "ASON");
    auto& off_diagonal = batch.vector("E", E, std::max(svd.k - 1, 0), written);
    int& unconverged = batch.result("info", info);
    batch.solve([&] {
        require_finite(svd.a);
        auto work = lapack_work<T>(svd.m, svd.n);
        auto call = [&](auto&&... rest) {
            lapack<T>("gesvd", svd.left, svd.right, svd.m, svd.n, svd.a, svd.a.ld, svd.s, svd.u,
                      svd.u.ld, svd.vh, svd.vh.ld, work, work.rows, rest...);
        };
        if constexpr (is_complex<T>) call(Matrix<Real<T>>(5 * svd.k, 1), unconverged);
        else call(unconverged);
        destroy(off_diagonal);
        if (svd.left != 'O' && svd.right != 'O') destroy(svd.a);
    });
}

// As rocSOLVER does it: V from the eigenvectors of -A^H A, then U and S from the QR of A V. That
// squares the condition number, and need not leave S sorted. Returns U and V.
template <class T>
std::pair<Matrix<T>, Matrix<T>> tall_svd_by_gram(Jacobi<T>& jacobi, const Matrix<T>& a,
                                                 Matrix<Real<T>>& s, bool all_of_u) {
    int m = a.rows, n = a.columns;
    Matrix<T> gram(n, n), u(m, all_of_u ? m : n), tau(n, 1), diagonal(n, 1);
    lapack<T>("gemm", 'C', 'N', n, n, m, T(-1), a, a.ld, a, a.ld, T(0), gram, gram.ld);
    Matrix<T> v = jacobi.diagonalize(gram, s, true);
    lapack<T>("gemm", 'N', 'N', m, n, n, T(1), a, a.ld, v, v.ld, T(0), u, u.ld);
    factor_qr(u, tau, n);
    for (int i = 0; i < n; ++i) s(i) = std::abs(diagonal(i) = u(i, i));
    form_q(u, tau);
    a.for_each([&](int row, int i) { u(row, i) *= std::copysign(1.f, std::real(diagonal(i))); });
    return {u, v};
}

template <class T>
void gesvdj(Batch& batch, SvdArguments<T> given, JacobiArguments<Real<T>> iteration) {
    Svd<T> svd(batch, given, "AS-N");
    Jacobi<T> jacobi(batch, iteration);
    batch.solve([&] {
        require_finite(svd.a);
        bool wide = svd.m < svd.n;
        auto [u, v] = tall_svd_by_gram(jacobi, wide ? svd.a.adjoint() : svd.a, svd.s,
                                       (wide ? svd.right : svd.left) == 'A');
        if (wide) std::swap(u, v);
        svd.u.take_from(u);
        svd.vh.take_from(v.adjoint());
        destroy(svd.a);
    });
}

}  // namespace

#define SVD(p, T, ...)                                                                            \
    int rocsolver_##p##gesvd(void* handle, int left_svect, int right_svect, int m, int n, T* A,   \
                             int lda, Real<T>* S, T* U, int ldu, T* V, int ldv, Real<T>* E,       \
                             int fast_alg, int* info) {                                           \
        return SIM_ROUTINE(1, gesvd<T>,                                                           \
                           {left_svect, right_svect, m, n, {A, lda}, {S}, {U, ldu}, {V, ldv}},    \
                           {E}, fast_alg, info);                                                  \
    }                                                                                             \
    int rocsolver_##p##gesvd_strided_batched(                                                     \
        void* handle, int left_svect, int right_svect, int m, int n, T* A, int lda,               \
        Stride strideA, Real<T>* S, Stride strideS, T* U, int ldu, Stride strideU, T* V, int ldv, \
        Stride strideV, Real<T>* E, Stride strideE, int fast_alg, int* info, int batch_count) {   \
        return SIM_ROUTINE(batch_count, gesvd<T>,                                                 \
                           {left_svect,                                                           \
                            right_svect,                                                          \
                            m,                                                                    \
                            n,                                                                    \
                            {A, lda, strideA},                                                    \
                            {S, strideS},                                                         \
                            {U, ldu, strideU},                                                    \
                            {V, ldv, strideV}},                                                   \
                           {E, strideE}, fast_alg, info);                                         \
    }                                                                                             \
    int rocsolver_##p##gesvdj(void* handle, int left_svect, int right_svect, int m, int n, T* A,  \
                              int lda, Real<T> abstol, Real<T>* residual, int max_sweeps,         \
                              int* n_sweeps, Real<T>* S, T* U, int ldu, T* V, int ldv,            \
                              int* info) {                                                        \
        return SIM_ROUTINE(1, gesvdj<T>,                                                          \
                           {left_svect, right_svect, m, n, {A, lda}, {S}, {U, ldu}, {V, ldv}},    \
                           {abstol, residual, max_sweeps, n_sweeps, info});                       \
    }                                                                                             \
    int rocsolver_##p##gesvdj_strided_batched(                                                    \
        void* handle, int left_svect, int right_svect, int m, int n, T* A, int lda,               \
        Stride strideA, Real<T> abstol, Real<T>* residual, int max_sweeps, int* n_sweeps,         \
        Real<T>* S, Stride strideS, T* U, int ldu, Stride strideU, T* V, int ldv, Stride strideV, \
        int* info, int batch_count) {                                                             \
        return SIM_ROUTINE(batch_count, gesvdj<T>,                                                \
                           {left_svect,                                                           \
                            right_svect,                                                          \
                            m,                                                                    \
                            n,                                                                    \
                            {A, lda, strideA},                                                    \
                            {S, strideS},                                                         \
                            {U, ldu, strideU},                                                    \
                            {V, ldv, strideV}},                                                   \
                           {abstol, residual, max_sweeps, n_sweeps, info});                       \
    }
SIM_EXPORT_EACH_PRECISION(SVD)

}  // namespace sim
