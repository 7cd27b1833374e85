// getrf and getrs.
#include "batch.h"
#include "lapack.h"

namespace sim {
namespace {

template <class T>
void getrf(Batch& batch, int m, int n, Matrices<T> A, Vectors<int> ipiv, int* info) {
    auto& a = batch.matrix("A", A, m, n, written);
    auto& pivots = batch.vector("ipiv", ipiv, std::min(m, n), written);
    int& first_zero = batch.result("info", info);
    batch.solve([&] { lapack<T>("getrf", m, n, a, a.ld, pivots, first_zero); });
}

template <class T>
void getrs(Batch& batch, int trans, int n, int nrhs, Matrices<T> A, Vectors<int> ipiv,
           Matrices<T> B) {
    char on_a = operation_letter(trans);
    auto& a = batch.matrix("A", A, n, n, read_only);
    auto& pivots = batch.vector("ipiv", ipiv, n, read_only);
    auto& b = batch.matrix("B", B, n, nrhs, written);
    batch.solve([&] {
        for (int i = 0; i < n; ++i)
            SIM_REQUIRE(1 <= pivots(i) && pivots(i) <= n, invalid_value,
                        "ipiv[%d] is %d, outside 1 to %d", i, pivots(i), n);
        int info;
        lapack<T>("getrs", on_a, n, nrhs, a, a.ld, pivots, b, b.ld, info);
    });
}

}  // namespace

#define LU(p, T, ...)                                                                              \
    int rocsolver_##p##getrf(void* handle, int m, int n, T* A, int lda, int* ipiv, int* info) {    \
        return SIM_ROUTINE(1, getrf<T>, m, n, {A, lda}, {ipiv}, info);                             \
    }                                                                                              \
    int rocsolver_##p##getrf_strided_batched(void* handle, int m, int n, T* A, int lda,            \
                                             Stride strideA, int* ipiv, Stride strideP, int* info, \
                                             int batch_count) {                                    \
        return SIM_ROUTINE(batch_count, getrf<T>, m, n, {A, lda, strideA}, {ipiv, strideP}, info); \
    }                                                                                              \
    int rocsolver_##p##getrs(void* handle, int trans, int n, int nrhs, T* A, int lda,              \
                             const int* ipiv, T* B, int ldb) {                                     \
        return SIM_ROUTINE(1, getrs<T>, trans, n, nrhs, {A, lda}, {ipiv}, {B, ldb});               \
    }                                                                                              \
    int rocsolver_##p##getrs_strided_batched(                                                      \
        void* handle, int trans, int n, int nrhs, T* A, int lda, Stride strideA, const int* ipiv,  \
        Stride strideP, T* B, int ldb, Stride strideB, int batch_count) {                          \
        return SIM_ROUTINE(batch_count, getrs<T>, trans, n, nrhs, {A, lda, strideA},               \
                           {ipiv, strideP}, {B, ldb, strideB});                                    \
    }
SIM_EXPORT_EACH_PRECISION(LU)

}  // namespace sim
