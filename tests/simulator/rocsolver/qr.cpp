// geqrf, orgqr and ormqr. rocSOLVER's name for tau is `ipiv`.
#include "batch.h"
#include "householder.h"

namespace sim {
namespace {

template <class T>
void geqrf(Batch& batch, int m, int n, Matrices<T> A, Vectors<T> ipiv) {
    auto& a = batch.matrix("A", A, m, n, written);
    auto& tau = batch.vector("ipiv", ipiv, std::min(m, n), written);
    batch.solve([&] { factor_qr(a, tau, n); });
}

template <class T>
void orgqr(Batch& batch, int m, int n, int k, Matrices<T> A, Vectors<T> ipiv) {
    SIM_REQUIRE(k <= n && n <= m, invalid_size, "needs k <= n <= m, not %d, %d, %d", k, n, m);
    auto& a = batch.matrix("A", A, m, n, written);
    auto& tau = batch.vector("ipiv", ipiv, k, read_only);
    batch.solve([&] { form_q(a, tau); });
}

template <class T>
void ormqr(Batch& batch, int side, int trans, int m, int n, int k, Matrices<T> A, Vectors<T> ipiv,
           Matrices<T> C) {
    char from = side_letter(side), on_q = operation_letter(trans, is_complex<T> ? "N-C" : "NT-");
    int order = from == 'L' ? m : n;
    SIM_REQUIRE(k <= order, invalid_size, "%d reflectors for a Q of order %d", k, order);
    auto& a = batch.matrix("A", A, order, k, restored);
    auto& tau = batch.vector("ipiv", ipiv, k, read_only);
    auto& c = batch.matrix("C", C, m, n, written);
    batch.solve([&] {
        auto work = lapack_work<T>(m, n);
        int info;
        lapack<T>(is_complex<T> ? "unmqr" : "ormqr", from, on_q, m, n, k, a, a.ld, tau, c, c.ld,
                  work, work.rows, info);
    });
}

}  // namespace

#define QR(p, T, orthogonal, ...)                                                              \
    int rocsolver_##p##geqrf(void* handle, int m, int n, T* A, int lda, T* ipiv) {             \
        return SIM_ROUTINE(1, geqrf<T>, m, n, {A, lda}, {ipiv});                               \
    }                                                                                          \
    int rocsolver_##p##geqrf_strided_batched(void* handle, int m, int n, T* A, int lda,        \
                                             Stride strideA, T* ipiv, Stride strideP,          \
                                             int batch_count) {                                \
        return SIM_ROUTINE(batch_count, geqrf<T>, m, n, {A, lda, strideA}, {ipiv, strideP});   \
    }                                                                                          \
    int rocsolver_##p##orthogonal##gqr(void* handle, int m, int n, int k, T* A, int lda,       \
                                       T* ipiv) {                                              \
        return SIM_ROUTINE(1, orgqr<T>, m, n, k, {A, lda}, {ipiv});                            \
    }                                                                                          \
    int rocsolver_##p##orthogonal##mqr(void* handle, int side, int trans, int m, int n, int k, \
                                       T* A, int lda, T* ipiv, T* C, int ldc) {                \
        return SIM_ROUTINE(1, ormqr<T>, side, trans, m, n, k, {A, lda}, {ipiv}, {C, ldc});     \
    }
SIM_EXPORT_EACH_PRECISION(QR)

}  // namespace sim
