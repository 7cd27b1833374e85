// gemm and trsm.
#include "batch.h"
#include "lapack.h"

namespace sim {
namespace {

template <class T>
void gemm(Batch& batch, int transA, int transB, int m, int n, int k, const T* alpha, Matrices<T> A,
          Matrices<T> B, const T* beta, Matrices<T> C) {
    char on_a = operation_letter(transA), on_b = operation_letter(transB);
    auto& a = batch.matrix("A", A, on_a == 'N' ? m : k, on_a == 'N' ? k : m, read_only);
    auto& b = batch.matrix("B", B, on_b == 'N' ? k : n, on_b == 'N' ? n : k, read_only);
    auto& c = batch.matrix("C", C, m, n, written);
    const T *of_product = batch.scalar("alpha", alpha), *of_c = batch.scalar("beta", beta);
    batch.run([&] {
        lapack<T>("gemm", on_a, on_b, m, n, k, *of_product, a, a.ld, b, b.ld, *of_c, c, c.ld);
    });
}

template <class T>
void trsm(Batch& batch, int side, int uplo, int transA, int diag, int m, int n, const T* alpha,
          Matrices<T> A, Matrices<T> B) {
    char from = side_letter(side), triangle = fill_letter(uplo);
    char on_a = operation_letter(transA), diagonal = diagonal_letter(diag);
    int order = from == 'L' ? m : n;
    auto& a = batch.matrix("A", A, order, order, read_only);
    auto& b = batch.matrix("B", B, m, n, written);
    const T* factor = batch.scalar("alpha", alpha);
    batch.solve([&] {
        lapack<T>("trsm", from, triangle, on_a, diagonal, m, n, *factor, a, a.ld, b, b.ld);
    });
}

}  // namespace

#define LEVEL3(p, T, ...)                                                                          \
    int rocblas_##p##gemm(void* handle, int transA, int transB, int m, int n, int k,               \
                          const T* alpha, const T* A, int lda, const T* B, int ldb, const T* beta, \
                          T* C, int ldc) {                                                         \
        return SIM_ROUTINE(1, gemm<T>, transA, transB, m, n, k, alpha, {A, lda}, {B, ldb}, beta,   \
                           {C, ldc});                                                              \
    }                                                                                              \
    int rocblas_##p##gemm_strided_batched(                                                         \
        void* handle, int transA, int transB, int m, int n, int k, const T* alpha, const T* A,     \
        int lda, Stride stride_a, const T* B, int ldb, Stride stride_b, const T* beta, T* C,       \
        int ldc, Stride stride_c, int batch_count) {                                               \
        return SIM_ROUTINE(batch_count, gemm<T>, transA, transB, m, n, k, alpha,                   \
                           {A, lda, stride_a}, {B, ldb, stride_b}, beta, {C, ldc, stride_c});      \
    }                                                                                              \
    int rocblas_##p##trsm(void* handle, int side, int uplo, int transA, int diag, int m, int n,    \
                          const T* alpha, const T* A, int lda, T* B, int ldb) {                    \
        return SIM_ROUTINE(1, trsm<T>, side, uplo, transA, diag, m, n, alpha, {A, lda}, {B, ldb}); \
    }                                                                                              \
    int rocblas_##p##trsm_strided_batched(                                                         \
        void* handle, int side, int uplo, int transA, int diag, int m, int n, const T* alpha,      \
        const T* A, int lda, Stride stride_a, T* B, int ldb, Stride stride_b, int batch_count) {   \
        return SIM_ROUTINE(batch_count, trsm<T>, side, uplo, transA, diag, m, n, alpha,            \
                           {A, lda, stride_a}, {B, ldb, stride_b});                                \
    }
SIM_EXPORT_EACH_PRECISION(LEVEL3)

}  // namespace sim
