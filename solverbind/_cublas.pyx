# Generated from tools/bindings/tables/cublas.toml by `python -m tools.bindings`.
# Do not edit.
# cython: binding=False, embedsignature=True, embedsignature.format=clinic

from solverbind._binding cimport (as_int, as_int64, as_pointer, as_size, find_symbol)

from solverbind.errors import VendorError as _VendorError

cdef void* symbols[65]

cdef dict STATUS_NAMES = {
    0: "CUBLAS_STATUS_SUCCESS",
    1: "CUBLAS_STATUS_NOT_INITIALIZED",
    3: "CUBLAS_STATUS_ALLOC_FAILED",
    7: "CUBLAS_STATUS_INVALID_VALUE",
    8: "CUBLAS_STATUS_ARCH_MISMATCH",
    11: "CUBLAS_STATUS_MAPPING_ERROR",
    13: "CUBLAS_STATUS_EXECUTION_FAILED",
    14: "CUBLAS_STATUS_INTERNAL_ERROR",
    15: "CUBLAS_STATUS_NOT_SUPPORTED",
    16: "CUBLAS_STATUS_LICENSE_ERROR",
}


cdef int check(cublasStatus_t status, const char* function) except -1:
    if status in [CUBLAS_STATUS_SUCCESS]:
        return 0
    name = STATUS_NAMES.get(<int>status, "an unknown status")
    raise _VendorError(function.decode("ascii"), <int>status, name)


cdef cublasStatus_t c_cublasCreate_v2(
    cublasHandle_t* handle,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[0], "cublasCreate_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t*) noexcept nogil>symbol
    return routine(handle)


def cublasCreate_v2(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCreate_v2(<cublasHandle_t*>handle_)
    check(returned, "cublasCreate_v2")


cdef cublasStatus_t c_cublasDestroy_v2(
    cublasHandle_t handle,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[1], "cublasDestroy_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t) noexcept nogil>symbol
    return routine(handle)


def cublasDestroy_v2(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDestroy_v2(<cublasHandle_t>handle_)
    check(returned, "cublasDestroy_v2")


cdef cublasStatus_t c_cublasGetVersion_v2(
    cublasHandle_t handle, int* version,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[2], "cublasGetVersion_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t, int*) noexcept nogil>symbol
    return routine(handle, version)


def cublasGetVersion_v2(handle, version, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* version_ = as_pointer(version)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasGetVersion_v2(<cublasHandle_t>handle_, <int*>version_)
    check(returned, "cublasGetVersion_v2")


cdef cublasStatus_t c_cublasGetProperty(
    libraryPropertyType type, int* value,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[3], "cublasGetProperty")
    routine = <cublasStatus_t (*)(libraryPropertyType, int*) noexcept nogil>symbol
    return routine(type, value)


def cublasGetProperty(type, value, /):
    cdef int type_ = as_int(type)
    cdef void* value_ = as_pointer(value)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasGetProperty(<libraryPropertyType>type_, <int*>value_)
    check(returned, "cublasGetProperty")


cdef cublasStatus_t c_cublasSetWorkspace_v2(
    cublasHandle_t handle, void* workspace, size_t workspaceSizeInBytes,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[4], "cublasSetWorkspace_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t, void*, size_t) noexcept nogil>symbol
    return routine(handle, workspace, workspaceSizeInBytes)


def cublasSetWorkspace_v2(handle, workspace, workspaceSizeInBytes, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* workspace_ = as_pointer(workspace)
    cdef size_t workspaceSizeInBytes_ = as_size(workspaceSizeInBytes)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSetWorkspace_v2(
            <cublasHandle_t>handle_, workspace_, workspaceSizeInBytes_,
        )
    check(returned, "cublasSetWorkspace_v2")


cdef cublasStatus_t c_cublasSetStream_v2(
    cublasHandle_t handle, cudaStream_t streamId,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[5], "cublasSetStream_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t, cudaStream_t) noexcept nogil>symbol
    return routine(handle, streamId)


def cublasSetStream_v2(handle, streamId, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* streamId_ = as_pointer(streamId)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSetStream_v2(<cublasHandle_t>handle_, <cudaStream_t>streamId_)
    check(returned, "cublasSetStream_v2")


cdef cublasStatus_t c_cublasGetStream_v2(
    cublasHandle_t handle, cudaStream_t* streamId,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[6], "cublasGetStream_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t, cudaStream_t*) noexcept nogil>symbol
    return routine(handle, streamId)


def cublasGetStream_v2(handle, streamId, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* streamId_ = as_pointer(streamId)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasGetStream_v2(<cublasHandle_t>handle_, <cudaStream_t*>streamId_)
    check(returned, "cublasGetStream_v2")


cdef cublasStatus_t c_cublasGetPointerMode_v2(
    cublasHandle_t handle, cublasPointerMode_t* mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[7], "cublasGetPointerMode_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t, cublasPointerMode_t*) noexcept nogil>symbol
    return routine(handle, mode)


def cublasGetPointerMode_v2(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mode_ = as_pointer(mode)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasGetPointerMode_v2(<cublasHandle_t>handle_, <cublasPointerMode_t*>mode_)
    check(returned, "cublasGetPointerMode_v2")


cdef cublasStatus_t c_cublasSetPointerMode_v2(
    cublasHandle_t handle, cublasPointerMode_t mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[8], "cublasSetPointerMode_v2")
    routine = <cublasStatus_t (*)(cublasHandle_t, cublasPointerMode_t) noexcept nogil>symbol
    return routine(handle, mode)


def cublasSetPointerMode_v2(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mode_ = as_int(mode)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSetPointerMode_v2(<cublasHandle_t>handle_, <cublasPointerMode_t>mode_)
    check(returned, "cublasSetPointerMode_v2")


cdef cublasStatus_t c_cublasGetMathMode(
    cublasHandle_t handle, cublasMath_t* mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[9], "cublasGetMathMode")
    routine = <cublasStatus_t (*)(cublasHandle_t, cublasMath_t*) noexcept nogil>symbol
    return routine(handle, mode)


def cublasGetMathMode(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mode_ = as_pointer(mode)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasGetMathMode(<cublasHandle_t>handle_, <cublasMath_t*>mode_)
    check(returned, "cublasGetMathMode")


cdef cublasStatus_t c_cublasSetMathMode(
    cublasHandle_t handle, cublasMath_t mode,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[10], "cublasSetMathMode")
    routine = <cublasStatus_t (*)(cublasHandle_t, cublasMath_t) noexcept nogil>symbol
    return routine(handle, mode)


def cublasSetMathMode(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mode_ = as_int(mode)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSetMathMode(<cublasHandle_t>handle_, <cublasMath_t>mode_)
    check(returned, "cublasSetMathMode")


cdef cublasStatus_t c_cublasSgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta,
    float* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[11], "cublasSgemm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const float*,
        const float*, int, const float*, int, const float*, float*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasSgemm_v2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgemm_v2(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const float*>alpha_, <const float*>A_, lda_, <const float*>B_, ldb_,
            <const float*>beta_, <float*>C_, ldc_,
        )
    check(returned, "cublasSgemm_v2")


cdef cublasStatus_t c_cublasDgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[12], "cublasDgemm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const double*,
        const double*, int, const double*, int, const double*, double*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasDgemm_v2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgemm_v2(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const double*>alpha_, <const double*>A_, lda_, <const double*>B_, ldb_,
            <const double*>beta_, <double*>C_, ldc_,
        )
    check(returned, "cublasDgemm_v2")


cdef cublasStatus_t c_cublasCgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuComplex* alpha, const cuComplex* A, int lda, const cuComplex* B, int ldb,
    const cuComplex* beta, cuComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[13], "cublasCgemm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const cuComplex*,
        const cuComplex*, int, const cuComplex*, int, const cuComplex*, cuComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasCgemm_v2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgemm_v2(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const cuComplex*>alpha_, <const cuComplex*>A_, lda_, <const cuComplex*>B_, ldb_,
            <const cuComplex*>beta_, <cuComplex*>C_, ldc_,
        )
    check(returned, "cublasCgemm_v2")


cdef cublasStatus_t c_cublasZgemm_v2(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B,
    int ldb, const cuDoubleComplex* beta, cuDoubleComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[14], "cublasZgemm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const cuDoubleComplex*,
        const cuDoubleComplex*, int, const cuDoubleComplex*, int, const cuDoubleComplex*,
        cuDoubleComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasZgemm_v2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgemm_v2(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const cuDoubleComplex*>alpha_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>B_, ldb_, <const cuDoubleComplex*>beta_, <cuDoubleComplex*>C_,
            ldc_,
        )
    check(returned, "cublasZgemm_v2")


cdef cublasStatus_t c_cublasSsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float* alpha, const float* A, int lda, const float* beta, float* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[15], "cublasSsyrk_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const float*, const float*,
        int, const float*, float*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasSsyrk_v2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSsyrk_v2(
            <cublasHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasOperation_t>trans_, n_, k_,
            <const float*>alpha_, <const float*>A_, lda_, <const float*>beta_, <float*>C_, ldc_,
        )
    check(returned, "cublasSsyrk_v2")


cdef cublasStatus_t c_cublasDsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double* alpha, const double* A, int lda, const double* beta, double* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[16], "cublasDsyrk_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const double*, const double*,
        int, const double*, double*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasDsyrk_v2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDsyrk_v2(
            <cublasHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasOperation_t>trans_, n_, k_,
            <const double*>alpha_, <const double*>A_, lda_, <const double*>beta_, <double*>C_, ldc_,
        )
    check(returned, "cublasDsyrk_v2")


cdef cublasStatus_t c_cublasCsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex* alpha, const cuComplex* A, int lda, const cuComplex* beta, cuComplex* C,
    int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[17], "cublasCsyrk_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const cuComplex*,
        const cuComplex*, int, const cuComplex*, cuComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasCsyrk_v2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCsyrk_v2(
            <cublasHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasOperation_t>trans_, n_, k_,
            <const cuComplex*>alpha_, <const cuComplex*>A_, lda_, <const cuComplex*>beta_,
            <cuComplex*>C_, ldc_,
        )
    check(returned, "cublasCsyrk_v2")


cdef cublasStatus_t c_cublasZsyrk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, const cuDoubleComplex* beta,
    cuDoubleComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[18], "cublasZsyrk_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const cuDoubleComplex*,
        const cuDoubleComplex*, int, const cuDoubleComplex*, cuDoubleComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasZsyrk_v2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZsyrk_v2(
            <cublasHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasOperation_t>trans_, n_, k_,
            <const cuDoubleComplex*>alpha_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>beta_, <cuDoubleComplex*>C_, ldc_,
        )
    check(returned, "cublasZsyrk_v2")


cdef cublasStatus_t c_cublasCherk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float* alpha, const cuComplex* A, int lda, const float* beta, cuComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[19], "cublasCherk_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const float*,
        const cuComplex*, int, const float*, cuComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasCherk_v2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCherk_v2(
            <cublasHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasOperation_t>trans_, n_, k_,
            <const float*>alpha_, <const cuComplex*>A_, lda_, <const float*>beta_, <cuComplex*>C_,
            ldc_,
        )
    check(returned, "cublasCherk_v2")


cdef cublasStatus_t c_cublasZherk_v2(
    cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double* alpha, const cuDoubleComplex* A, int lda, const double* beta, cuDoubleComplex* C,
    int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[20], "cublasZherk_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const double*,
        const cuDoubleComplex*, int, const double*, cuDoubleComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasZherk_v2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZherk_v2(
            <cublasHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasOperation_t>trans_, n_, k_,
            <const double*>alpha_, <const cuDoubleComplex*>A_, lda_, <const double*>beta_,
            <cuDoubleComplex*>C_, ldc_,
        )
    check(returned, "cublasZherk_v2")


cdef cublasStatus_t c_cublasStrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda, float* B,
    int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[21], "cublasStrsm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const float*, const float*, int, float*, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb)


def cublasStrsm_v2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasStrsm_v2(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_, <const float*>alpha_,
            <const float*>A_, lda_, <float*>B_, ldb_,
        )
    check(returned, "cublasStrsm_v2")


cdef cublasStatus_t c_cublasDtrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda, double* B,
    int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[22], "cublasDtrsm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const double*, const double*, int, double*, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb)


def cublasDtrsm_v2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDtrsm_v2(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_, <const double*>alpha_,
            <const double*>A_, lda_, <double*>B_, ldb_,
        )
    check(returned, "cublasDtrsm_v2")


cdef cublasStatus_t c_cublasCtrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuComplex* alpha, const cuComplex* A, int lda,
    cuComplex* B, int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[23], "cublasCtrsm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const cuComplex*, const cuComplex*, int, cuComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb)


def cublasCtrsm_v2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCtrsm_v2(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_, <const cuComplex*>alpha_,
            <const cuComplex*>A_, lda_, <cuComplex*>B_, ldb_,
        )
    check(returned, "cublasCtrsm_v2")


cdef cublasStatus_t c_cublasZtrsm_v2(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuDoubleComplex* alpha, const cuDoubleComplex* A,
    int lda, cuDoubleComplex* B, int ldb,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[24], "cublasZtrsm_v2")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const cuDoubleComplex*, const cuDoubleComplex*, int, cuDoubleComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb)


def cublasZtrsm_v2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZtrsm_v2(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_,
            <const cuDoubleComplex*>alpha_, <const cuDoubleComplex*>A_, lda_, <cuDoubleComplex*>B_,
            ldb_,
        )
    check(returned, "cublasZtrsm_v2")


cdef cublasStatus_t c_cublasSgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const float* alpha, const float* const* Aarray, int lda, const float* const* Barray, int ldb,
    const float* beta, float* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[25], "cublasSgemmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const float*,
        const float* const*, int, const float* const*, int, const float*, float* const*, int, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc,
        batchCount,
    )


def cublasSgemmBatched(
    handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc, batchCount,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgemmBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const float*>alpha_, <const float* const*>Aarray_, lda_,
            <const float* const*>Barray_, ldb_, <const float*>beta_, <float* const*>Carray_, ldc_,
            batchCount_,
        )
    check(returned, "cublasSgemmBatched")


cdef cublasStatus_t c_cublasDgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const double* alpha, const double* const* Aarray, int lda, const double* const* Barray, int ldb,
    const double* beta, double* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[26], "cublasDgemmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const double*,
        const double* const*, int, const double* const*, int, const double*, double* const*, int,
        int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc,
        batchCount,
    )


def cublasDgemmBatched(
    handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc, batchCount,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgemmBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const double*>alpha_, <const double* const*>Aarray_, lda_,
            <const double* const*>Barray_, ldb_, <const double*>beta_, <double* const*>Carray_,
            ldc_, batchCount_,
        )
    check(returned, "cublasDgemmBatched")


cdef cublasStatus_t c_cublasCgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuComplex* alpha, const cuComplex* const* Aarray, int lda, const cuComplex* const* Barray,
    int ldb, const cuComplex* beta, cuComplex* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[27], "cublasCgemmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const cuComplex*,
        const cuComplex* const*, int, const cuComplex* const*, int, const cuComplex*,
        cuComplex* const*, int, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc,
        batchCount,
    )


def cublasCgemmBatched(
    handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc, batchCount,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgemmBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const cuComplex*>alpha_, <const cuComplex* const*>Aarray_, lda_,
            <const cuComplex* const*>Barray_, ldb_, <const cuComplex*>beta_,
            <cuComplex* const*>Carray_, ldc_, batchCount_,
        )
    check(returned, "cublasCgemmBatched")


cdef cublasStatus_t c_cublasZgemmBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* const* Aarray, int lda,
    const cuDoubleComplex* const* Barray, int ldb, const cuDoubleComplex* beta,
    cuDoubleComplex* const* Carray, int ldc, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[28], "cublasZgemmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const cuDoubleComplex*,
        const cuDoubleComplex* const*, int, const cuDoubleComplex* const*, int,
        const cuDoubleComplex*, cuDoubleComplex* const*, int, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc,
        batchCount,
    )


def cublasZgemmBatched(
    handle, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, ldc, batchCount,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgemmBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const cuDoubleComplex*>alpha_, <const cuDoubleComplex* const*>Aarray_, lda_,
            <const cuDoubleComplex* const*>Barray_, ldb_, <const cuDoubleComplex*>beta_,
            <cuDoubleComplex* const*>Carray_, ldc_, batchCount_,
        )
    check(returned, "cublasZgemmBatched")


cdef cublasStatus_t c_cublasSgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const float* alpha, const float* A, int lda, long long strideA, const float* B, int ldb,
    long long strideB, const float* beta, float* C, int ldc, long long strideC, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[29], "cublasSgemmStridedBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const float*,
        const float*, int, long long, const float*, int, long long, const float*, float*, int,
        long long, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc,
        strideC, batchCount,
    )


def cublasSgemmStridedBatched(
    handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc, strideC,
    batchCount, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef long long strideB_ = as_int64(strideB)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef long long strideC_ = as_int64(strideC)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgemmStridedBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const float*>alpha_, <const float*>A_, lda_, strideA_, <const float*>B_, ldb_,
            strideB_, <const float*>beta_, <float*>C_, ldc_, strideC_, batchCount_,
        )
    check(returned, "cublasSgemmStridedBatched")


cdef cublasStatus_t c_cublasDgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const double* alpha, const double* A, int lda, long long strideA, const double* B, int ldb,
    long long strideB, const double* beta, double* C, int ldc, long long strideC, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[30], "cublasDgemmStridedBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const double*,
        const double*, int, long long, const double*, int, long long, const double*, double*, int,
        long long, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc,
        strideC, batchCount,
    )


def cublasDgemmStridedBatched(
    handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc, strideC,
    batchCount, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef long long strideB_ = as_int64(strideB)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef long long strideC_ = as_int64(strideC)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgemmStridedBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const double*>alpha_, <const double*>A_, lda_, strideA_, <const double*>B_, ldb_,
            strideB_, <const double*>beta_, <double*>C_, ldc_, strideC_, batchCount_,
        )
    check(returned, "cublasDgemmStridedBatched")


cdef cublasStatus_t c_cublasCgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuComplex* alpha, const cuComplex* A, int lda, long long strideA, const cuComplex* B,
    int ldb, long long strideB, const cuComplex* beta, cuComplex* C, int ldc, long long strideC,
    int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[31], "cublasCgemmStridedBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const cuComplex*,
        const cuComplex*, int, long long, const cuComplex*, int, long long, const cuComplex*,
        cuComplex*, int, long long, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc,
        strideC, batchCount,
    )


def cublasCgemmStridedBatched(
    handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc, strideC,
    batchCount, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef long long strideB_ = as_int64(strideB)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef long long strideC_ = as_int64(strideC)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgemmStridedBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const cuComplex*>alpha_, <const cuComplex*>A_, lda_, strideA_,
            <const cuComplex*>B_, ldb_, strideB_, <const cuComplex*>beta_, <cuComplex*>C_, ldc_,
            strideC_, batchCount_,
        )
    check(returned, "cublasCgemmStridedBatched")


cdef cublasStatus_t c_cublasZgemmStridedBatched(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, long long strideA,
    const cuDoubleComplex* B, int ldb, long long strideB, const cuDoubleComplex* beta,
    cuDoubleComplex* C, int ldc, long long strideC, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[32], "cublasZgemmStridedBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const cuDoubleComplex*,
        const cuDoubleComplex*, int, long long, const cuDoubleComplex*, int, long long,
        const cuDoubleComplex*, cuDoubleComplex*, int, long long, int,
    ) noexcept nogil>symbol
    return routine(
        handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc,
        strideC, batchCount,
    )


def cublasZgemmStridedBatched(
    handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc, strideC,
    batchCount, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef long long strideB_ = as_int64(strideB)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef long long strideC_ = as_int64(strideC)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgemmStridedBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            k_, <const cuDoubleComplex*>alpha_, <const cuDoubleComplex*>A_, lda_, strideA_,
            <const cuDoubleComplex*>B_, ldb_, strideB_, <const cuDoubleComplex*>beta_,
            <cuDoubleComplex*>C_, ldc_, strideC_, batchCount_,
        )
    check(returned, "cublasZgemmStridedBatched")


cdef cublasStatus_t c_cublasSgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const float* alpha, const float* A, int lda, const float* beta, const float* B, int ldb,
    float* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[33], "cublasSgeam")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, const float*, const float*,
        int, const float*, const float*, int, float*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc)


def cublasSgeam(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgeam(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            <const float*>alpha_, <const float*>A_, lda_, <const float*>beta_, <const float*>B_,
            ldb_, <float*>C_, ldc_,
        )
    check(returned, "cublasSgeam")


cdef cublasStatus_t c_cublasDgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const double* alpha, const double* A, int lda, const double* beta, const double* B, int ldb,
    double* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[34], "cublasDgeam")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, const double*,
        const double*, int, const double*, const double*, int, double*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc)


def cublasDgeam(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgeam(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            <const double*>alpha_, <const double*>A_, lda_, <const double*>beta_, <const double*>B_,
            ldb_, <double*>C_, ldc_,
        )
    check(returned, "cublasDgeam")


cdef cublasStatus_t c_cublasCgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const cuComplex* alpha, const cuComplex* A, int lda, const cuComplex* beta, const cuComplex* B,
    int ldb, cuComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[35], "cublasCgeam")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, const cuComplex*,
        const cuComplex*, int, const cuComplex*, const cuComplex*, int, cuComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc)


def cublasCgeam(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgeam(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            <const cuComplex*>alpha_, <const cuComplex*>A_, lda_, <const cuComplex*>beta_,
            <const cuComplex*>B_, ldb_, <cuComplex*>C_, ldc_,
        )
    check(returned, "cublasCgeam")


cdef cublasStatus_t c_cublasZgeam(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const cuDoubleComplex* alpha, const cuDoubleComplex* A, int lda, const cuDoubleComplex* beta,
    const cuDoubleComplex* B, int ldb, cuDoubleComplex* C, int ldc,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[36], "cublasZgeam")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, const cuDoubleComplex*,
        const cuDoubleComplex*, int, const cuDoubleComplex*, const cuDoubleComplex*, int,
        cuDoubleComplex*, int,
    ) noexcept nogil>symbol
    return routine(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc)


def cublasZgeam(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transa_ = as_int(transa)
    cdef int transb_ = as_int(transb)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* beta_ = as_pointer(beta)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgeam(
            <cublasHandle_t>handle_, <cublasOperation_t>transa_, <cublasOperation_t>transb_, m_, n_,
            <const cuDoubleComplex*>alpha_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>beta_, <const cuDoubleComplex*>B_, ldb_, <cuDoubleComplex*>C_,
            ldc_,
        )
    check(returned, "cublasZgeam")


cdef cublasStatus_t c_cublasStrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const float* alpha, const float* const* A, int lda,
    float* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[37], "cublasStrsmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const float*, const float* const*, int, float* const*, int, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount)


def cublasStrsmBatched(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasStrsmBatched(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_, <const float*>alpha_,
            <const float* const*>A_, lda_, <float* const*>B_, ldb_, batchCount_,
        )
    check(returned, "cublasStrsmBatched")


cdef cublasStatus_t c_cublasDtrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const double* alpha, const double* const* A, int lda,
    double* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[38], "cublasDtrsmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const double*, const double* const*, int, double* const*, int, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount)


def cublasDtrsmBatched(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDtrsmBatched(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_, <const double*>alpha_,
            <const double* const*>A_, lda_, <double* const*>B_, ldb_, batchCount_,
        )
    check(returned, "cublasDtrsmBatched")


cdef cublasStatus_t c_cublasCtrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuComplex* alpha, const cuComplex* const* A, int lda,
    cuComplex* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[39], "cublasCtrsmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const cuComplex*, const cuComplex* const*, int, cuComplex* const*, int, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount)


def cublasCtrsmBatched(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCtrsmBatched(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_, <const cuComplex*>alpha_,
            <const cuComplex* const*>A_, lda_, <cuComplex* const*>B_, ldb_, batchCount_,
        )
    check(returned, "cublasCtrsmBatched")


cdef cublasStatus_t c_cublasZtrsmBatched(
    cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const cuDoubleComplex* alpha,
    const cuDoubleComplex* const* A, int lda, cuDoubleComplex* const* B, int ldb, int batchCount,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[40], "cublasZtrsmBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
        int, int, const cuDoubleComplex*, const cuDoubleComplex* const*, int,
        cuDoubleComplex* const*, int, int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount)


def cublasZtrsmBatched(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, batchCount, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int diag_ = as_int(diag)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef int batchCount_ = as_int(batchCount)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZtrsmBatched(
            <cublasHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, <cublasDiagType_t>diag_, m_, n_,
            <const cuDoubleComplex*>alpha_, <const cuDoubleComplex* const*>A_, lda_,
            <cuDoubleComplex* const*>B_, ldb_, batchCount_,
        )
    check(returned, "cublasZtrsmBatched")


cdef cublasStatus_t c_cublasSmatinvBatched(
    cublasHandle_t handle, int n, const float* const* A, int lda, float* const* Ainv, int lda_inv,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[41], "cublasSmatinvBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const float* const*, int, float* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, Ainv, lda_inv, info, batchSize)


def cublasSmatinvBatched(handle, n, A, lda, Ainv, lda_inv, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Ainv_ = as_pointer(Ainv)
    cdef int lda_inv_ = as_int(lda_inv)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSmatinvBatched(
            <cublasHandle_t>handle_, n_, <const float* const*>A_, lda_, <float* const*>Ainv_,
            lda_inv_, <int*>info_, batchSize_,
        )
    check(returned, "cublasSmatinvBatched")


cdef cublasStatus_t c_cublasDmatinvBatched(
    cublasHandle_t handle, int n, const double* const* A, int lda, double* const* Ainv, int lda_inv,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[42], "cublasDmatinvBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const double* const*, int, double* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, Ainv, lda_inv, info, batchSize)


def cublasDmatinvBatched(handle, n, A, lda, Ainv, lda_inv, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Ainv_ = as_pointer(Ainv)
    cdef int lda_inv_ = as_int(lda_inv)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDmatinvBatched(
            <cublasHandle_t>handle_, n_, <const double* const*>A_, lda_, <double* const*>Ainv_,
            lda_inv_, <int*>info_, batchSize_,
        )
    check(returned, "cublasDmatinvBatched")


cdef cublasStatus_t c_cublasCmatinvBatched(
    cublasHandle_t handle, int n, const cuComplex* const* A, int lda, cuComplex* const* Ainv,
    int lda_inv, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[43], "cublasCmatinvBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const cuComplex* const*, int, cuComplex* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, Ainv, lda_inv, info, batchSize)


def cublasCmatinvBatched(handle, n, A, lda, Ainv, lda_inv, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Ainv_ = as_pointer(Ainv)
    cdef int lda_inv_ = as_int(lda_inv)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCmatinvBatched(
            <cublasHandle_t>handle_, n_, <const cuComplex* const*>A_, lda_,
            <cuComplex* const*>Ainv_, lda_inv_, <int*>info_, batchSize_,
        )
    check(returned, "cublasCmatinvBatched")


cdef cublasStatus_t c_cublasZmatinvBatched(
    cublasHandle_t handle, int n, const cuDoubleComplex* const* A, int lda,
    cuDoubleComplex* const* Ainv, int lda_inv, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[44], "cublasZmatinvBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const cuDoubleComplex* const*, int, cuDoubleComplex* const*, int, int*,
        int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, Ainv, lda_inv, info, batchSize)


def cublasZmatinvBatched(handle, n, A, lda, Ainv, lda_inv, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Ainv_ = as_pointer(Ainv)
    cdef int lda_inv_ = as_int(lda_inv)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZmatinvBatched(
            <cublasHandle_t>handle_, n_, <const cuDoubleComplex* const*>A_, lda_,
            <cuDoubleComplex* const*>Ainv_, lda_inv_, <int*>info_, batchSize_,
        )
    check(returned, "cublasZmatinvBatched")


cdef cublasStatus_t c_cublasSgeqrfBatched(
    cublasHandle_t handle, int m, int n, float* const* Aarray, int lda, float* const* TauArray,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[45], "cublasSgeqrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, int, float* const*, int, float* const*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, Aarray, lda, TauArray, info, batchSize)


def cublasSgeqrfBatched(handle, m, n, Aarray, lda, TauArray, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* TauArray_ = as_pointer(TauArray)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgeqrfBatched(
            <cublasHandle_t>handle_, m_, n_, <float* const*>Aarray_, lda_, <float* const*>TauArray_,
            <int*>info_, batchSize_,
        )
    check(returned, "cublasSgeqrfBatched")


cdef cublasStatus_t c_cublasDgeqrfBatched(
    cublasHandle_t handle, int m, int n, double* const* Aarray, int lda, double* const* TauArray,
    int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[46], "cublasDgeqrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, int, double* const*, int, double* const*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, Aarray, lda, TauArray, info, batchSize)


def cublasDgeqrfBatched(handle, m, n, Aarray, lda, TauArray, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* TauArray_ = as_pointer(TauArray)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgeqrfBatched(
            <cublasHandle_t>handle_, m_, n_, <double* const*>Aarray_, lda_,
            <double* const*>TauArray_, <int*>info_, batchSize_,
        )
    check(returned, "cublasDgeqrfBatched")


cdef cublasStatus_t c_cublasCgeqrfBatched(
    cublasHandle_t handle, int m, int n, cuComplex* const* Aarray, int lda,
    cuComplex* const* TauArray, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[47], "cublasCgeqrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, int, cuComplex* const*, int, cuComplex* const*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, Aarray, lda, TauArray, info, batchSize)


def cublasCgeqrfBatched(handle, m, n, Aarray, lda, TauArray, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* TauArray_ = as_pointer(TauArray)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgeqrfBatched(
            <cublasHandle_t>handle_, m_, n_, <cuComplex* const*>Aarray_, lda_,
            <cuComplex* const*>TauArray_, <int*>info_, batchSize_,
        )
    check(returned, "cublasCgeqrfBatched")


cdef cublasStatus_t c_cublasZgeqrfBatched(
    cublasHandle_t handle, int m, int n, cuDoubleComplex* const* Aarray, int lda,
    cuDoubleComplex* const* TauArray, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[48], "cublasZgeqrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, int, cuDoubleComplex* const*, int, cuDoubleComplex* const*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, Aarray, lda, TauArray, info, batchSize)


def cublasZgeqrfBatched(handle, m, n, Aarray, lda, TauArray, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* TauArray_ = as_pointer(TauArray)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgeqrfBatched(
            <cublasHandle_t>handle_, m_, n_, <cuDoubleComplex* const*>Aarray_, lda_,
            <cuDoubleComplex* const*>TauArray_, <int*>info_, batchSize_,
        )
    check(returned, "cublasZgeqrfBatched")


cdef cublasStatus_t c_cublasSgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs, float* const* Aarray,
    int lda, float* const* Carray, int ldc, int* info, int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[49], "cublasSgelsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, int, float* const*, int, float* const*, int,
        int*, int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize,
    )


def cublasSgelsBatched(
    handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef void* devInfoArray_ = as_pointer(devInfoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgelsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, m_, n_, nrhs_,
            <float* const*>Aarray_, lda_, <float* const*>Carray_, ldc_, <int*>info_,
            <int*>devInfoArray_, batchSize_,
        )
    check(returned, "cublasSgelsBatched")


cdef cublasStatus_t c_cublasDgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs, double* const* Aarray,
    int lda, double* const* Carray, int ldc, int* info, int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[50], "cublasDgelsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, int, double* const*, int, double* const*, int,
        int*, int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize,
    )


def cublasDgelsBatched(
    handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef void* devInfoArray_ = as_pointer(devInfoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgelsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, m_, n_, nrhs_,
            <double* const*>Aarray_, lda_, <double* const*>Carray_, ldc_, <int*>info_,
            <int*>devInfoArray_, batchSize_,
        )
    check(returned, "cublasDgelsBatched")


cdef cublasStatus_t c_cublasCgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    cuComplex* const* Aarray, int lda, cuComplex* const* Carray, int ldc, int* info,
    int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[51], "cublasCgelsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, int, cuComplex* const*, int, cuComplex* const*,
        int, int*, int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize,
    )


def cublasCgelsBatched(
    handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef void* devInfoArray_ = as_pointer(devInfoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgelsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, m_, n_, nrhs_,
            <cuComplex* const*>Aarray_, lda_, <cuComplex* const*>Carray_, ldc_, <int*>info_,
            <int*>devInfoArray_, batchSize_,
        )
    check(returned, "cublasCgelsBatched")


cdef cublasStatus_t c_cublasZgelsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    cuDoubleComplex* const* Aarray, int lda, cuDoubleComplex* const* Carray, int ldc, int* info,
    int* devInfoArray, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[52], "cublasZgelsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, int, cuDoubleComplex* const*, int,
        cuDoubleComplex* const*, int, int*, int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize,
    )


def cublasZgelsBatched(
    handle, trans, m, n, nrhs, Aarray, lda, Carray, ldc, info, devInfoArray, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* Carray_ = as_pointer(Carray)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef void* devInfoArray_ = as_pointer(devInfoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgelsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, m_, n_, nrhs_,
            <cuDoubleComplex* const*>Aarray_, lda_, <cuDoubleComplex* const*>Carray_, ldc_,
            <int*>info_, <int*>devInfoArray_, batchSize_,
        )
    check(returned, "cublasZgelsBatched")


cdef cublasStatus_t c_cublasSgetrfBatched(
    cublasHandle_t handle, int n, float* const* A, int lda, int* P, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[53], "cublasSgetrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, float* const*, int, int*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, info, batchSize)


def cublasSgetrfBatched(handle, n, A, lda, P, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgetrfBatched(
            <cublasHandle_t>handle_, n_, <float* const*>A_, lda_, <int*>P_, <int*>info_, batchSize_,
        )
    check(returned, "cublasSgetrfBatched")


cdef cublasStatus_t c_cublasDgetrfBatched(
    cublasHandle_t handle, int n, double* const* A, int lda, int* P, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[54], "cublasDgetrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, double* const*, int, int*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, info, batchSize)


def cublasDgetrfBatched(handle, n, A, lda, P, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgetrfBatched(
            <cublasHandle_t>handle_, n_, <double* const*>A_, lda_, <int*>P_, <int*>info_,
            batchSize_,
        )
    check(returned, "cublasDgetrfBatched")


cdef cublasStatus_t c_cublasCgetrfBatched(
    cublasHandle_t handle, int n, cuComplex* const* A, int lda, int* P, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[55], "cublasCgetrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, cuComplex* const*, int, int*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, info, batchSize)


def cublasCgetrfBatched(handle, n, A, lda, P, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgetrfBatched(
            <cublasHandle_t>handle_, n_, <cuComplex* const*>A_, lda_, <int*>P_, <int*>info_,
            batchSize_,
        )
    check(returned, "cublasCgetrfBatched")


cdef cublasStatus_t c_cublasZgetrfBatched(
    cublasHandle_t handle, int n, cuDoubleComplex* const* A, int lda, int* P, int* info,
    int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[56], "cublasZgetrfBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, cuDoubleComplex* const*, int, int*, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, info, batchSize)


def cublasZgetrfBatched(handle, n, A, lda, P, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgetrfBatched(
            <cublasHandle_t>handle_, n_, <cuDoubleComplex* const*>A_, lda_, <int*>P_, <int*>info_,
            batchSize_,
        )
    check(returned, "cublasZgetrfBatched")


cdef cublasStatus_t c_cublasSgetriBatched(
    cublasHandle_t handle, int n, const float* const* A, int lda, const int* P, float* const* C,
    int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[57], "cublasSgetriBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const float* const*, int, const int*, float* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, C, ldc, info, batchSize)


def cublasSgetriBatched(handle, n, A, lda, P, C, ldc, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgetriBatched(
            <cublasHandle_t>handle_, n_, <const float* const*>A_, lda_, <const int*>P_,
            <float* const*>C_, ldc_, <int*>info_, batchSize_,
        )
    check(returned, "cublasSgetriBatched")


cdef cublasStatus_t c_cublasDgetriBatched(
    cublasHandle_t handle, int n, const double* const* A, int lda, const int* P, double* const* C,
    int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[58], "cublasDgetriBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const double* const*, int, const int*, double* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, C, ldc, info, batchSize)


def cublasDgetriBatched(handle, n, A, lda, P, C, ldc, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgetriBatched(
            <cublasHandle_t>handle_, n_, <const double* const*>A_, lda_, <const int*>P_,
            <double* const*>C_, ldc_, <int*>info_, batchSize_,
        )
    check(returned, "cublasDgetriBatched")


cdef cublasStatus_t c_cublasCgetriBatched(
    cublasHandle_t handle, int n, const cuComplex* const* A, int lda, const int* P,
    cuComplex* const* C, int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[59], "cublasCgetriBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const cuComplex* const*, int, const int*, cuComplex* const*, int, int*,
        int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, C, ldc, info, batchSize)


def cublasCgetriBatched(handle, n, A, lda, P, C, ldc, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgetriBatched(
            <cublasHandle_t>handle_, n_, <const cuComplex* const*>A_, lda_, <const int*>P_,
            <cuComplex* const*>C_, ldc_, <int*>info_, batchSize_,
        )
    check(returned, "cublasCgetriBatched")


cdef cublasStatus_t c_cublasZgetriBatched(
    cublasHandle_t handle, int n, const cuDoubleComplex* const* A, int lda, const int* P,
    cuDoubleComplex* const* C, int ldc, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[60], "cublasZgetriBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, int, const cuDoubleComplex* const*, int, const int*,
        cuDoubleComplex* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, P, C, ldc, info, batchSize)


def cublasZgetriBatched(handle, n, A, lda, P, C, ldc, info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* P_ = as_pointer(P)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgetriBatched(
            <cublasHandle_t>handle_, n_, <const cuDoubleComplex* const*>A_, lda_, <const int*>P_,
            <cuDoubleComplex* const*>C_, ldc_, <int*>info_, batchSize_,
        )
    check(returned, "cublasZgetriBatched")


cdef cublasStatus_t c_cublasSgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* const* Aarray,
    int lda, const int* devIpiv, float* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[61], "cublasSgetrsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, const float* const*, int, const int*,
        float* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize)


def cublasSgetrsBatched(
    handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasSgetrsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_,
            <const float* const*>Aarray_, lda_, <const int*>devIpiv_, <float* const*>Barray_, ldb_,
            <int*>info_, batchSize_,
        )
    check(returned, "cublasSgetrsBatched")


cdef cublasStatus_t c_cublasDgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* const* Aarray,
    int lda, const int* devIpiv, double* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[62], "cublasDgetrsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, const double* const*, int, const int*,
        double* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize)


def cublasDgetrsBatched(
    handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasDgetrsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_,
            <const double* const*>Aarray_, lda_, <const int*>devIpiv_, <double* const*>Barray_,
            ldb_, <int*>info_, batchSize_,
        )
    check(returned, "cublasDgetrsBatched")


cdef cublasStatus_t c_cublasCgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* const* Aarray,
    int lda, const int* devIpiv, cuComplex* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[63], "cublasCgetrsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, const cuComplex* const*, int, const int*,
        cuComplex* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize)


def cublasCgetrsBatched(
    handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasCgetrsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_,
            <const cuComplex* const*>Aarray_, lda_, <const int*>devIpiv_,
            <cuComplex* const*>Barray_, ldb_, <int*>info_, batchSize_,
        )
    check(returned, "cublasCgetrsBatched")


cdef cublasStatus_t c_cublasZgetrsBatched(
    cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const cuDoubleComplex* const* Aarray, int lda, const int* devIpiv,
    cuDoubleComplex* const* Barray, int ldb, int* info, int batchSize,
) except? CUBLAS_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[64], "cublasZgetrsBatched")
    routine = <cublasStatus_t (*)(
        cublasHandle_t, cublasOperation_t, int, int, const cuDoubleComplex* const*, int, const int*,
        cuDoubleComplex* const*, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize)


def cublasZgetrsBatched(
    handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* Barray_ = as_pointer(Barray)
    cdef int ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cublasStatus_t returned
    with nogil:
        returned = c_cublasZgetrsBatched(
            <cublasHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_,
            <const cuDoubleComplex* const*>Aarray_, lda_, <const int*>devIpiv_,
            <cuDoubleComplex* const*>Barray_, ldb_, <int*>info_, batchSize_,
        )
    check(returned, "cublasZgetrsBatched")
