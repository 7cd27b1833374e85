# Generated from tools/bindings/tables/cublas.toml by `python -m tools.bindings`.
# Do not edit.

from solverbind._cuda_types cimport *

ctypedef void* cublasHandle_t

ctypedef enum cublasStatus_t:
    CUBLAS_STATUS_SUCCESS = 0
    CUBLAS_STATUS_NOT_INITIALIZED = 1
    CUBLAS_STATUS_ALLOC_FAILED = 3
    CUBLAS_STATUS_INVALID_VALUE = 7
    CUBLAS_STATUS_ARCH_MISMATCH = 8
    CUBLAS_STATUS_MAPPING_ERROR = 11
    CUBLAS_STATUS_EXECUTION_FAILED = 13
    CUBLAS_STATUS_INTERNAL_ERROR = 14
    CUBLAS_STATUS_NOT_SUPPORTED = 15
    CUBLAS_STATUS_LICENSE_ERROR = 16

ctypedef enum cublasPointerMode_t:
    CUBLAS_POINTER_MODE_HOST = 0
    CUBLAS_POINTER_MODE_DEVICE = 1

ctypedef enum cublasMath_t:
    CUBLAS_DEFAULT_MATH = 0
    CUBLAS_TENSOR_OP_MATH = 1
    CUBLAS_PEDANTIC_MATH = 2
    CUBLAS_TF32_TENSOR_OP_MATH = 3
    CUBLAS_FP32_EMULATED_BF16X9_MATH = 4
    CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8
    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16

cdef cublasStatus_t c_cublasCreate_v2(
    cublasHandle_t* handle,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDestroy_v2(
    cublasHandle_t handle,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasGetVersion_v2(
    cublasHandle_t handle, int* version,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasGetProperty(
    libraryPropertyType type, int* value,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSetWorkspace_v2(
    cublasHandle_t handle, void* workspace, size_t workspaceSizeInBytes,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSetStream_v2(
    cublasHandle_t handle, cudaStream_t streamId,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasGetStream_v2(
    cublasHandle_t handle, cudaStream_t* streamId,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasGetPointerMode_v2(
    cublasHandle_t handle, cublasPointerMode_t* mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSetPointerMode_v2(
    cublasHandle_t handle, cublasPointerMode_t mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasGetMathMode(
    cublasHandle_t handle, cublasMath_t* mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSetMathMode(
    cublasHandle_t handle, cublasMath_t mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta,
    float* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuComplex* alpha, const cuComplex* A, int lda, const cuComplex* B, int ldb,
    const cuComplex* beta, cuComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B,
    int ldb, const cuDoubleComplex* beta, cuDoubleComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float* alpha, const float* A, int lda, const float* beta, float* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double* alpha, const double* A, int lda, const double* beta, double* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex* alpha, const cuComplex* A, int lda, const cuComplex* beta, cuComplex* C,
    int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, const cuDoubleComplex* beta,
    cuDoubleComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCherk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float* alpha, const cuComplex* A, int lda, const float* beta, cuComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZherk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double* alpha, const cuDoubleComplex* A, int lda, const double* beta, cuDoubleComplex* C,
    int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasStrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda, float* B,
    int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDtrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda, double* B,
    int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCtrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuComplex* alpha, const cuComplex* A, int lda,
    cuComplex* B, int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZtrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuDoubleComplex* alpha, const cuDoubleComplex* A,
    int lda, cuDoubleComplex* B, int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const float* alpha, const float* const* Aarray, int lda, const float* const* Barray, int ldb,
    const float* beta, float* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const double* alpha, const double* const* Aarray, int lda, const double* const* Barray, int ldb,
    const double* beta, double* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuComplex* alpha, const cuComplex* const* Aarray, int lda, const cuComplex* const* Barray,
    int ldb, const cuComplex* beta, cuComplex* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* const* Aarray, int lda,
    const cuDoubleComplex* const* Barray, int ldb, const cuDoubleComplex* beta,
    cuDoubleComplex* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const float* alpha, const float* A, int lda, long long strideA, const float* B, int ldb,
    long long strideB, const float* beta, float* C, int ldc, long long strideC, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const double* alpha, const double* A, int lda, long long strideA, const double* B, int ldb,
    long long strideB, const double* beta, double* C, int ldc, long long strideC, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuComplex* alpha, const cuComplex* A, int lda, long long strideA, const cuComplex* B,
    int ldb, long long strideB, const cuComplex* beta, cuComplex* C, int ldc, long long strideC,
    int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, long long strideA,
    const cuDoubleComplex* B, int ldb, long long strideB, const cuDoubleComplex* beta,
    cuDoubleComplex* C, int ldc, long long strideC, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const float* alpha, const float* A, int lda, const float* beta, const float* B, int ldb,
    float* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const double* alpha, const double* A, int lda, const double* beta, const double* B, int ldb,
    double* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const cuComplex* alpha, const cuComplex* A, int lda, const cuComplex* beta, const cuComplex* B,
    int ldb, cuComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, const cuDoubleComplex* beta,
    const cuDoubleComplex* B, int ldb, cuDoubleComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasStrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const float* alpha, const float* const* A, int lda,
    float* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDtrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const double* alpha, const double* const* A, int lda,
    double* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCtrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuComplex* alpha, const cuComplex* const* A, int lda,
    cuComplex* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZtrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuDoubleComplex* alpha,
    const cuDoubleComplex* const* A, int lda, cuDoubleComplex* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSmatinvBatched(
    cublasHandle_t handle, int n, const float* const* A, int lda, float* const* Ainv, int lda_inv,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDmatinvBatched(
    cublasHandle_t handle, int n, const double* const* A, int lda, double* const* Ainv, int lda_inv,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCmatinvBatched(
    cublasHandle_t handle, int n, const cuComplex* const* A, int lda, cuComplex* const* Ainv,
    int lda_inv, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZmatinvBatched(
    cublasHandle_t handle, int n, const cuDoubleComplex* const* A, int lda,
    cuDoubleComplex* const* Ainv, int lda_inv, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgeqrfBatched(
    cublasHandle_t handle, int m, int n, float* const* Aarray, int lda, float* const* TauArray,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgeqrfBatched(
    cublasHandle_t handle, int m, int n, double* const* Aarray, int lda, double* const* TauArray,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgeqrfBatched(
    cublasHandle_t handle, int m, int n, cuComplex* const* Aarray, int lda,
    cuComplex* const* TauArray, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgeqrfBatched(
    cublasHandle_t handle, int m, int n, cuDoubleComplex* const* Aarray, int lda,
    cuDoubleComplex* const* TauArray, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs, float* const* Aarray,
    int lda, float* const* Carray, int ldc, int* info, int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs, double* const* Aarray,
    int lda, double* const* Carray, int ldc, int* info, int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    cuComplex* const* Aarray, int lda, cuComplex* const* Carray, int ldc, int* info,
    int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    cuDoubleComplex* const* Aarray, int lda, cuDoubleComplex* const* Carray, int ldc, int* info,
    int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgetrfBatched(
    cublasHandle_t handle, int n, float* const* A, int lda, int* P, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgetrfBatched(
    cublasHandle_t handle, int n, double* const* A, int lda, int* P, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgetrfBatched(
    cublasHandle_t handle, int n, cuComplex* const* A, int lda, int* P, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgetrfBatched(
    cublasHandle_t handle, int n, cuDoubleComplex* const* A, int lda, int* P, int* info,
    int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgetriBatched(
    cublasHandle_t handle, int n, const float* const* A, int lda, const int* P, float* const* C,
    int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgetriBatched(
    cublasHandle_t handle, int n, const double* const* A, int lda, const int* P, double* const* C,
    int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgetriBatched(
    cublasHandle_t handle, int n, const cuComplex* const* A, int lda, const int* P,
    cuComplex* const* C, int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgetriBatched(
    cublasHandle_t handle, int n, const cuDoubleComplex* const* A, int lda, const int* P,
    cuDoubleComplex* const* C, int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasSgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* const* Aarray,
    int lda, const int* devIpiv, float* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasDgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* const* Aarray,
    int lda, const int* devIpiv, double* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasCgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* const* Aarray,
    int lda, const int* devIpiv, cuComplex* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil

cdef cublasStatus_t c_cublasZgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const cuDoubleComplex* const* Aarray, int lda, const int* devIpiv,
    cuDoubleComplex* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil
