// potrf and potrs.
#include "batch.h"
#include "lapack.h"

namespace sim {
namespace {

template <class T>
void potrf(Batch& batch, int uplo, int n, Matrices<T> A, int* info) {
    char triangle = fill_letter(uplo);
    auto& a = batch.matrix("A", A, n, n, written);
    int& failed_minor = batch.result("info", info);
    batch.solve([&] { lapack<T>("potrf", triangle, n, a, a.ld, failed_minor); });
}

template <class T>
void potrs(Batch& batch, int uplo, int n, int nrhs, Matrices<T> A, Matrices<T> B) {
    char triangle = fill_letter(uplo);
    auto& a = batch.matrix("A", A, n, n, read_only);
    auto& b = batch.matrix("B", B, n, nrhs, written);
    int info;
    batch.solve([&] { lapack<T>("potrs", triangle, n, nrhs, a, a.ld, b, b.ld, info); });
}

}  // namespace

#define CHOLESKY(p, T, ...)                                                                 \
    int rocsolver_##p##potrf(void* handle, int uplo, int n, T* A, int lda, int* info) {     \
        return SIM_ROUTINE(1, potrf<T>, uplo, n, {A, lda}, info);                           \
    }                                                                                       \
    int rocsolver_##p##potrf_strided_batched(void* handle, int uplo, int n, T* A, int lda,  \
                                             Stride strideA, int* info, int batch_count) {  \
        return SIM_ROUTINE(batch_count, potrf<T>, uplo, n, {A, lda, strideA}, info);        \
    }                                                                                       \
    int rocsolver_##p##potrs(void* handle, int uplo, int n, int nrhs, T* A, int lda, T* B,  \
                             int ldb) {                                                     \
        return SIM_ROUTINE(1, potrs<T>, uplo, n, nrhs, {A, lda}, {B, ldb});                 \
    }                                                                                       \
    int rocsolver_##p##potrs_strided_batched(void* handle, int uplo, int n, int nrhs, T* A, \
                                             int lda, Stride strideA, T* B, int ldb,        \
                                             Stride strideB, int batch_count) {             \
        return SIM_ROUTINE(batch_count, potrs<T>, uplo, n, nrhs, {A, lda, strideA},         \
                           {B, ldb, strideB});                                              \
    }
SIM_EXPORT_EACH_PRECISION(CHOLESKY)

}  // namespace sim
