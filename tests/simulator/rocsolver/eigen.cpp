// syevd and syevj, with their Hermitian forms.
#include "iterative.h"
#include "jacobi.h"
#include "lapack.h"

namespace sim {
namespace {

char eigenvectors_letter(int evect) { return letter_of("evect", evect, 211, "V-N"); }

template <class T>
Matrix<T> finite_hermitian(const Matrix<T>& a, char triangle) {
    Matrix<T> full(a.rows, a.rows);
    a.for_each([&](int i, int j) {
        bool is_stored = (triangle == 'L') == (i > j);
        full(i, j) = i == j ? std::real(a(i, i)) : is_stored ? a(i, j) : conjugate(a(j, i));
    });
    require_finite(full);
    return full;
}

template <class T>
void syevd(Batch& batch, int evect, int uplo, int n, Matrices<T> A, Vectors<Real<T>> D,
           Vectors<Real<T>> E, int* info) {
    char job = eigenvectors_letter(evect), triangle = fill_letter(uplo);
    auto& a = batch.matrix("A", A, n, n, written);
    auto& values = batch.vector("D", D, n, written);
    auto& off_diagonal = batch.vector("E", E, n, written);
    int& unconverged = batch.result("info", info);
    batch.solve([&] {
        finite_hermitian(a, triangle);
        int length = 2 * n * n + 64 * n + 3;
        Matrix<T> work(length, 1);
        Matrix<int> integers(length, 1);
        if constexpr (is_complex<T>)
            lapack<T>("heevd", job, triangle, n, a, a.ld, values, work, length,
                      Matrix<Real<T>>(length, 1), length, integers, length, unconverged);
        else
            lapack<T>("syevd", job, triangle, n, a, a.ld, values, work, length, integers, length,
                      unconverged);
        destroy(off_diagonal);
        if (job == 'N') destroy(a);
    });
}

template <class T>
void syevj(Batch& batch, int esort, int evect, int uplo, int n, Matrices<T> A,
           JacobiArguments<Real<T>> iteration, Vectors<Real<T>> W) {
    bool ascending = letter_of("esort", esort, 251, "NA") == 'A';
    char job = eigenvectors_letter(evect), triangle = fill_letter(uplo);
    auto& a = batch.matrix("A", A, n, n, written);
    auto& values = batch.vector("W", W, n, written);
    Jacobi<T> jacobi(batch, iteration);
    batch.solve([&] {
        Matrix<T> vectors = jacobi.diagonalize(finite_hermitian(a, triangle), values, ascending);
        if (job == 'V') a.take_from(vectors);
    });
}

}  // namespace

#define EIGEN(p, T, orthogonal, symmetric)                                                         \
    int rocsolver_##p##symmetric##evd(void* handle, int evect, int uplo, int n, T* A, int lda,     \
                                      Real<T>* D, Real<T>* E, int* info) {                         \
        return SIM_ROUTINE(1, syevd<T>, evect, uplo, n, {A, lda}, {D}, {E}, info);                 \
    }                                                                                              \
    int rocsolver_##p##symmetric##evd_strided_batched(                                             \
        void* handle, int evect, int uplo, int n, T* A, int lda, Stride strideA, Real<T>* D,       \
        Stride strideD, Real<T>* E, Stride strideE, int* info, int batch_count) {                  \
        return SIM_ROUTINE(batch_count, syevd<T>, evect, uplo, n, {A, lda, strideA}, {D, strideD}, \
                           {E, strideE}, info);                                                    \
    }                                                                                              \
    int rocsolver_##p##symmetric##evj(void* handle, int esort, int evect, int uplo, int n, T* A,   \
                                      int lda, Real<T> abstol, Real<T>* residual, int max_sweeps,  \
                                      int* n_sweeps, Real<T>* W, int* info) {                      \
        return SIM_ROUTINE(1, syevj<T>, esort, evect, uplo, n, {A, lda},                           \
                           {abstol, residual, max_sweeps, n_sweeps, info}, {W});                   \
    }                                                                                              \
    int rocsolver_##p##symmetric##evj_strided_batched(                                             \
        void* handle, int esort, int evect, int uplo, int n, T* A, int lda, Stride strideA,        \
        Real<T> abstol, Real<T>* residual, int max_sweeps, int* n_sweeps, Real<T>* W,              \
        Stride strideW, int* info, int batch_count) {                                              \
        return SIM_ROUTINE(batch_count, syevj<T>, esort, evect, uplo, n, {A, lda, strideA},        \
                           {abstol, residual, max_sweeps, n_sweeps, info}, {W, strideW});          \
    }
SIM_EXPORT_EACH_PRECISION(EIGEN)

}  // namespace sim
