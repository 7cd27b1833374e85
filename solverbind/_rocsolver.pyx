# Generated from tools/bindings/tables/rocsolver.toml by `python -m tools.bindings`.
# Do not edit.
# cython: binding=False, embedsignature=True, embedsignature.format=clinic

from solverbind._binding cimport (
    as_double, as_float, as_int, as_int64, as_pointer, as_size, find_symbol,
)

from solverbind.errors import VendorError as _VendorError

cdef void* symbols[275]

cdef dict STATUS_NAMES = {
    0: "rocblas_status_success",
    1: "rocblas_status_invalid_handle",
    2: "rocblas_status_not_implemented",
    3: "rocblas_status_invalid_pointer",
    4: "rocblas_status_invalid_size",
    5: "rocblas_status_memory_error",
    6: "rocblas_status_internal_error",
    7: "rocblas_status_perf_degraded",
    8: "rocblas_status_size_query_mismatch",
    9: "rocblas_status_size_increased",
    10: "rocblas_status_size_unchanged",
    11: "rocblas_status_invalid_value",
    12: "rocblas_status_continue",
    13: "rocblas_status_check_numerics_fail",
    14: "rocblas_status_excluded_from_build",
    15: "rocblas_status_arch_mismatch",
}


cdef int check(rocblas_status status, const char* function) except -1:
    if status in [
        rocblas_status_success, rocblas_status_size_increased, rocblas_status_size_unchanged,
    ]:
        return 0
    name = STATUS_NAMES.get(<int>status, "an unknown status")
    raise _VendorError(function.decode("ascii"), <int>status, name)


cdef rocblas_status c_rocblas_create_handle(
    rocblas_handle* handle,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[0], "rocblas_create_handle")
    routine = <rocblas_status (*)(rocblas_handle*) noexcept nogil>symbol
    return routine(handle)


def rocblas_create_handle(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_create_handle(<rocblas_handle*>handle_)
    check(returned, "rocblas_create_handle")


cdef rocblas_status c_rocblas_destroy_handle(
    rocblas_handle handle,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[1], "rocblas_destroy_handle")
    routine = <rocblas_status (*)(rocblas_handle) noexcept nogil>symbol
    return routine(handle)


def rocblas_destroy_handle(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_destroy_handle(<rocblas_handle>handle_)
    check(returned, "rocblas_destroy_handle")


cdef rocblas_status c_rocblas_get_stream(
    rocblas_handle handle, hipStream_t* stream,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[2], "rocblas_get_stream")
    routine = <rocblas_status (*)(rocblas_handle, hipStream_t*) noexcept nogil>symbol
    return routine(handle, stream)


def rocblas_get_stream(handle, stream, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* stream_ = as_pointer(stream)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_get_stream(<rocblas_handle>handle_, <hipStream_t*>stream_)
    check(returned, "rocblas_get_stream")


cdef rocblas_status c_rocblas_set_pointer_mode(
    rocblas_handle handle, rocblas_pointer_mode pointer_mode,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[3], "rocblas_set_pointer_mode")
    routine = <rocblas_status (*)(rocblas_handle, rocblas_pointer_mode) noexcept nogil>symbol
    return routine(handle, pointer_mode)


def rocblas_set_pointer_mode(handle, pointer_mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int pointer_mode_ = as_int(pointer_mode)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_set_pointer_mode(
            <rocblas_handle>handle_, <rocblas_pointer_mode>pointer_mode_,
        )
    check(returned, "rocblas_set_pointer_mode")


cdef rocblas_status c_rocblas_set_stream(
    rocblas_handle handle, hipStream_t stream,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[4], "rocblas_set_stream")
    routine = <rocblas_status (*)(rocblas_handle, hipStream_t) noexcept nogil>symbol
    return routine(handle, stream)


def rocblas_set_stream(handle, stream, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* stream_ = as_pointer(stream)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_set_stream(<rocblas_handle>handle_, <hipStream_t>stream_)
    check(returned, "rocblas_set_stream")


cdef rocblas_status c_rocblas_set_workspace(
    rocblas_handle handle, void* addr, size_t size,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[5], "rocblas_set_workspace")
    routine = <rocblas_status (*)(rocblas_handle, void*, size_t) noexcept nogil>symbol
    return routine(handle, addr, size)


def rocblas_set_workspace(handle, addr, size, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* addr_ = as_pointer(addr)
    cdef size_t size_ = as_size(size)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_set_workspace(<rocblas_handle>handle_, addr_, size_)
    check(returned, "rocblas_set_workspace")


cdef rocblas_status c_rocblas_start_device_memory_size_query(
    rocblas_handle handle,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[6], "rocblas_start_device_memory_size_query")
    routine = <rocblas_status (*)(rocblas_handle) noexcept nogil>symbol
    return routine(handle)


def rocblas_start_device_memory_size_query(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_start_device_memory_size_query(<rocblas_handle>handle_)
    check(returned, "rocblas_start_device_memory_size_query")


cdef const char* c_rocblas_status_to_string(rocblas_status status) except? NULL nogil:
    cdef void* symbol = find_symbol(&symbols[7], "rocblas_status_to_string")
    routine = <const char* (*)(rocblas_status) noexcept nogil>symbol
    return routine(status)


def rocblas_status_to_string(status, /):
    cdef int status_ = as_int(status)
    cdef const char* returned
    with nogil:
        returned = c_rocblas_status_to_string(<rocblas_status>status_)
    return returned.decode("ascii")


cdef rocblas_status c_rocblas_stop_device_memory_size_query(
    rocblas_handle handle, size_t* size,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[8], "rocblas_stop_device_memory_size_query")
    routine = <rocblas_status (*)(rocblas_handle, size_t*) noexcept nogil>symbol
    return routine(handle, size)


def rocblas_stop_device_memory_size_query(handle, size, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* size_ = as_pointer(size)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_stop_device_memory_size_query(<rocblas_handle>handle_, <size_t*>size_)
    check(returned, "rocblas_stop_device_memory_size_query")


cdef rocblas_status c_rocsolver_get_version_string(
    char* buf, size_t len,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[9], "rocsolver_get_version_string")
    routine = <rocblas_status (*)(char*, size_t) noexcept nogil>symbol
    return routine(buf, len)


def rocsolver_get_version_string(buf, len, /):
    cdef void* buf_ = as_pointer(buf)
    cdef size_t len_ = as_size(len)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_get_version_string(<char*>buf_, len_)
    check(returned, "rocsolver_get_version_string")


cdef rocblas_status c_rocsolver_get_version_string_size(
    size_t* len,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[10], "rocsolver_get_version_string_size")
    routine = <rocblas_status (*)(size_t*) noexcept nogil>symbol
    return routine(len)


def rocsolver_get_version_string_size(len, /):
    cdef void* len_ = as_pointer(len)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_get_version_string_size(<size_t*>len_)
    check(returned, "rocsolver_get_version_string_size")


cdef rocblas_status c_rocblas_sgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const float* alpha, const float* A, rocblas_int lda,
    const float* B, rocblas_int ldb, const float* beta, float* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[11], "rocblas_sgemm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const float*, const float*, rocblas_int, const float*, rocblas_int, const float*, float*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def rocblas_sgemm(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_sgemm(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <const float*>alpha_,
            <const float*>A_, <rocblas_int>lda_, <const float*>B_, <rocblas_int>ldb_,
            <const float*>beta_, <float*>C_, <rocblas_int>ldc_,
        )
    check(returned, "rocblas_sgemm")


cdef rocblas_status c_rocblas_dgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const double* alpha, const double* A, rocblas_int lda,
    const double* B, rocblas_int ldb, const double* beta, double* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[12], "rocblas_dgemm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const double*, const double*, rocblas_int, const double*, rocblas_int, const double*,
        double*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def rocblas_dgemm(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_dgemm(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <const double*>alpha_,
            <const double*>A_, <rocblas_int>lda_, <const double*>B_, <rocblas_int>ldb_,
            <const double*>beta_, <double*>C_, <rocblas_int>ldc_,
        )
    check(returned, "rocblas_dgemm")


cdef rocblas_status c_rocblas_cgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, const rocblas_float_complex* B,
    rocblas_int ldb, const rocblas_float_complex* beta, rocblas_float_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[13], "rocblas_cgemm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const rocblas_float_complex*, const rocblas_float_complex*, rocblas_int,
        const rocblas_float_complex*, rocblas_int, const rocblas_float_complex*,
        rocblas_float_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def rocblas_cgemm(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_cgemm(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <const rocblas_float_complex*>alpha_,
            <const rocblas_float_complex*>A_, <rocblas_int>lda_, <const rocblas_float_complex*>B_,
            <rocblas_int>ldb_, <const rocblas_float_complex*>beta_, <rocblas_float_complex*>C_,
            <rocblas_int>ldc_,
        )
    check(returned, "rocblas_cgemm")


cdef rocblas_status c_rocblas_zgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, const rocblas_double_complex* B,
    rocblas_int ldb, const rocblas_double_complex* beta, rocblas_double_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[14], "rocblas_zgemm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const rocblas_double_complex*, const rocblas_double_complex*, rocblas_int,
        const rocblas_double_complex*, rocblas_int, const rocblas_double_complex*,
        rocblas_double_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def rocblas_zgemm(handle, transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_zgemm(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_,
            <const rocblas_double_complex*>alpha_, <const rocblas_double_complex*>A_,
            <rocblas_int>lda_, <const rocblas_double_complex*>B_, <rocblas_int>ldb_,
            <const rocblas_double_complex*>beta_, <rocblas_double_complex*>C_, <rocblas_int>ldc_,
        )
    check(returned, "rocblas_zgemm")


cdef rocblas_status c_rocblas_sgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const float* alpha, const float* A, rocblas_int lda,
    rocblas_stride stride_a, const float* B, rocblas_int ldb, rocblas_stride stride_b,
    const float* beta, float* C, rocblas_int ldc, rocblas_stride stride_c, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[15], "rocblas_sgemm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const float*, const float*, rocblas_int, rocblas_stride, const float*, rocblas_int,
        rocblas_stride, const float*, float*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
        stride_c, batch_count,
    )


def rocblas_sgemm_strided_batched(
    handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
    stride_c, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef int64_t stride_c_ = as_int64(stride_c)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_sgemm_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <const float*>alpha_,
            <const float*>A_, <rocblas_int>lda_, <rocblas_stride>stride_a_, <const float*>B_,
            <rocblas_int>ldb_, <rocblas_stride>stride_b_, <const float*>beta_, <float*>C_,
            <rocblas_int>ldc_, <rocblas_stride>stride_c_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_sgemm_strided_batched")


cdef rocblas_status c_rocblas_dgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const double* alpha, const double* A, rocblas_int lda,
    rocblas_stride stride_a, const double* B, rocblas_int ldb, rocblas_stride stride_b,
    const double* beta, double* C, rocblas_int ldc, rocblas_stride stride_c,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[16], "rocblas_dgemm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const double*, const double*, rocblas_int, rocblas_stride, const double*, rocblas_int,
        rocblas_stride, const double*, double*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
        stride_c, batch_count,
    )


def rocblas_dgemm_strided_batched(
    handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
    stride_c, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef int64_t stride_c_ = as_int64(stride_c)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_dgemm_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <const double*>alpha_,
            <const double*>A_, <rocblas_int>lda_, <rocblas_stride>stride_a_, <const double*>B_,
            <rocblas_int>ldb_, <rocblas_stride>stride_b_, <const double*>beta_, <double*>C_,
            <rocblas_int>ldc_, <rocblas_stride>stride_c_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_dgemm_strided_batched")


cdef rocblas_status c_rocblas_cgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, rocblas_stride stride_a,
    const rocblas_float_complex* B, rocblas_int ldb, rocblas_stride stride_b,
    const rocblas_float_complex* beta, rocblas_float_complex* C, rocblas_int ldc,
    rocblas_stride stride_c, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[17], "rocblas_cgemm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const rocblas_float_complex*, const rocblas_float_complex*, rocblas_int, rocblas_stride,
        const rocblas_float_complex*, rocblas_int, rocblas_stride, const rocblas_float_complex*,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
        stride_c, batch_count,
    )


def rocblas_cgemm_strided_batched(
    handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
    stride_c, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef int64_t stride_c_ = as_int64(stride_c)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_cgemm_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <const rocblas_float_complex*>alpha_,
            <const rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>stride_a_,
            <const rocblas_float_complex*>B_, <rocblas_int>ldb_, <rocblas_stride>stride_b_,
            <const rocblas_float_complex*>beta_, <rocblas_float_complex*>C_, <rocblas_int>ldc_,
            <rocblas_stride>stride_c_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_cgemm_strided_batched")


cdef rocblas_status c_rocblas_zgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, rocblas_stride stride_a,
    const rocblas_double_complex* B, rocblas_int ldb, rocblas_stride stride_b,
    const rocblas_double_complex* beta, rocblas_double_complex* C, rocblas_int ldc,
    rocblas_stride stride_c, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[18], "rocblas_zgemm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        const rocblas_double_complex*, const rocblas_double_complex*, rocblas_int, rocblas_stride,
        const rocblas_double_complex*, rocblas_int, rocblas_stride, const rocblas_double_complex*,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
        stride_c, batch_count,
    )


def rocblas_zgemm_strided_batched(
    handle, transA, transB, m, n, k, alpha, A, lda, stride_a, B, ldb, stride_b, beta, C, ldc,
    stride_c, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int transA_ = as_int(transA)
    cdef int transB_ = as_int(transB)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef void* beta_ = as_pointer(beta)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef int64_t stride_c_ = as_int64(stride_c)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_zgemm_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>transA_, <rocblas_operation>transB_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_,
            <const rocblas_double_complex*>alpha_, <const rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>stride_a_, <const rocblas_double_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>stride_b_, <const rocblas_double_complex*>beta_,
            <rocblas_double_complex*>C_, <rocblas_int>ldc_, <rocblas_stride>stride_c_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_zgemm_strided_batched")


cdef rocblas_status c_rocblas_strsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const float* alpha, const float* A,
    rocblas_int lda, float* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[19], "rocblas_strsm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const float*, const float*, rocblas_int, float*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)


def rocblas_strsm(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_strsm(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const float*>alpha_, <const float*>A_, <rocblas_int>lda_, <float*>B_,
            <rocblas_int>ldb_,
        )
    check(returned, "rocblas_strsm")


cdef rocblas_status c_rocblas_dtrsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const double* alpha, const double* A,
    rocblas_int lda, double* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[20], "rocblas_dtrsm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const double*, const double*, rocblas_int, double*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)


def rocblas_dtrsm(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_dtrsm(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const double*>alpha_, <const double*>A_, <rocblas_int>lda_, <double*>B_,
            <rocblas_int>ldb_,
        )
    check(returned, "rocblas_dtrsm")


cdef rocblas_status c_rocblas_ctrsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[21], "rocblas_ctrsm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const rocblas_float_complex*, const rocblas_float_complex*,
        rocblas_int, rocblas_float_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)


def rocblas_ctrsm(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_ctrsm(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const rocblas_float_complex*>alpha_, <const rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_float_complex*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocblas_ctrsm")


cdef rocblas_status c_rocblas_ztrsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[22], "rocblas_ztrsm")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const rocblas_double_complex*, const rocblas_double_complex*,
        rocblas_int, rocblas_double_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb)


def rocblas_ztrsm(handle, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_ztrsm(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const rocblas_double_complex*>alpha_, <const rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_double_complex*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocblas_ztrsm")


cdef rocblas_status c_rocblas_strsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const float* alpha, const float* A,
    rocblas_int lda, rocblas_stride stride_a, float* B, rocblas_int ldb, rocblas_stride stride_b,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[23], "rocblas_strsm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const float*, const float*, rocblas_int, rocblas_stride, float*,
        rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b,
        batch_count,
    )


def rocblas_strsm_strided_batched(
    handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b, batch_count,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_strsm_strided_batched(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const float*>alpha_, <const float*>A_, <rocblas_int>lda_, <rocblas_stride>stride_a_,
            <float*>B_, <rocblas_int>ldb_, <rocblas_stride>stride_b_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_strsm_strided_batched")


cdef rocblas_status c_rocblas_dtrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const double* alpha, const double* A,
    rocblas_int lda, rocblas_stride stride_a, double* B, rocblas_int ldb, rocblas_stride stride_b,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[24], "rocblas_dtrsm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const double*, const double*, rocblas_int, rocblas_stride,
        double*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b,
        batch_count,
    )


def rocblas_dtrsm_strided_batched(
    handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b, batch_count,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_dtrsm_strided_batched(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const double*>alpha_, <const double*>A_, <rocblas_int>lda_, <rocblas_stride>stride_a_,
            <double*>B_, <rocblas_int>ldb_, <rocblas_stride>stride_b_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_dtrsm_strided_batched")


cdef rocblas_status c_rocblas_ctrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, rocblas_stride stride_a,
    rocblas_float_complex* B, rocblas_int ldb, rocblas_stride stride_b, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[25], "rocblas_ctrsm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const rocblas_float_complex*, const rocblas_float_complex*,
        rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int, rocblas_stride,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b,
        batch_count,
    )


def rocblas_ctrsm_strided_batched(
    handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b, batch_count,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_ctrsm_strided_batched(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const rocblas_float_complex*>alpha_, <const rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>stride_a_, <rocblas_float_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>stride_b_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_ctrsm_strided_batched")


cdef rocblas_status c_rocblas_ztrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, rocblas_stride stride_a,
    rocblas_double_complex* B, rocblas_int ldb, rocblas_stride stride_b, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[26], "rocblas_ztrsm_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
        rocblas_int, rocblas_int, const rocblas_double_complex*, const rocblas_double_complex*,
        rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int, rocblas_stride,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b,
        batch_count,
    )


def rocblas_ztrsm_strided_batched(
    handle, side, uplo, transA, diag, m, n, alpha, A, lda, stride_a, B, ldb, stride_b, batch_count,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int transA_ = as_int(transA)
    cdef int diag_ = as_int(diag)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* alpha_ = as_pointer(alpha)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t stride_a_ = as_int64(stride_a)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t stride_b_ = as_int64(stride_b)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocblas_ztrsm_strided_batched(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_fill>uplo_,
            <rocblas_operation>transA_, <rocblas_diagonal>diag_, <rocblas_int>m_, <rocblas_int>n_,
            <const rocblas_double_complex*>alpha_, <const rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>stride_a_, <rocblas_double_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>stride_b_, <rocblas_int>batch_count_,
        )
    check(returned, "rocblas_ztrsm_strided_batched")


cdef rocblas_status c_rocsolver_ssyevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float* A,
    rocblas_int lda, float* D, float* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[27], "rocsolver_ssyevd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, float*, rocblas_int, float*,
        float*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, E, info)


def rocsolver_ssyevd(handle, evect, uplo, n, A, lda, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssyevd(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <float*>A_, <rocblas_int>lda_, <float*>D_, <float*>E_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_ssyevd")


cdef rocblas_status c_rocsolver_dsyevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double* A,
    rocblas_int lda, double* D, double* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[28], "rocsolver_dsyevd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, double*, rocblas_int, double*,
        double*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, E, info)


def rocsolver_dsyevd(handle, evect, uplo, n, A, lda, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsyevd(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <double*>A_, <rocblas_int>lda_, <double*>D_, <double*>E_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dsyevd")


cdef rocblas_status c_rocsolver_cheevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, float* D, float* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[29], "rocsolver_cheevd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, rocblas_float_complex*,
        rocblas_int, float*, float*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, E, info)


def rocsolver_cheevd(handle, evect, uplo, n, A, lda, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cheevd(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <float*>D_, <float*>E_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cheevd")


cdef rocblas_status c_rocsolver_zheevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, double* D, double* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[30], "rocsolver_zheevd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, rocblas_double_complex*,
        rocblas_int, double*, double*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, E, info)


def rocsolver_zheevd(handle, evect, uplo, n, A, lda, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zheevd(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <double*>D_, <double*>E_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zheevd")


cdef rocblas_status c_rocsolver_ssyevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float* const* A,
    rocblas_int lda, float* D, rocblas_stride strideD, float* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[31], "rocsolver_ssyevd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, float* const*, rocblas_int,
        float*, rocblas_stride, float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count)


def rocsolver_ssyevd_batched(
    handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssyevd_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <float* const*>A_, <rocblas_int>lda_, <float*>D_, <rocblas_stride>strideD_, <float*>E_,
            <rocblas_stride>strideE_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ssyevd_batched")


cdef rocblas_status c_rocsolver_dsyevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double* const* A,
    rocblas_int lda, double* D, rocblas_stride strideD, double* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[32], "rocsolver_dsyevd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, double* const*, rocblas_int,
        double*, rocblas_stride, double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count)


def rocsolver_dsyevd_batched(
    handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsyevd_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <double* const*>A_, <rocblas_int>lda_, <double*>D_, <rocblas_stride>strideD_,
            <double*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dsyevd_batched")


cdef rocblas_status c_rocsolver_cheevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex* const* A, rocblas_int lda, float* D, rocblas_stride strideD, float* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[33], "rocsolver_cheevd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, rocblas_float_complex* const*,
        rocblas_int, float*, rocblas_stride, float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count)


def rocsolver_cheevd_batched(
    handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cheevd_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <float*>D_,
            <rocblas_stride>strideD_, <float*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cheevd_batched")


cdef rocblas_status c_rocsolver_zheevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex* const* A, rocblas_int lda, double* D, rocblas_stride strideD, double* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[34], "rocsolver_zheevd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, rocblas_double_complex* const*,
        rocblas_int, double*, rocblas_stride, double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count)


def rocsolver_zheevd_batched(
    handle, evect, uplo, n, A, lda, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zheevd_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <double*>D_,
            <rocblas_stride>strideD_, <double*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zheevd_batched")


cdef rocblas_status c_rocsolver_ssyevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float* A,
    rocblas_int lda, rocblas_stride strideA, float* D, rocblas_stride strideD, float* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[35], "rocsolver_ssyevd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, float*, rocblas_int,
        rocblas_stride, float*, rocblas_stride, float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_ssyevd_strided_batched(
    handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssyevd_strided_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <float*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <float*>D_,
            <rocblas_stride>strideD_, <float*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ssyevd_strided_batched")


cdef rocblas_status c_rocsolver_dsyevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double* A,
    rocblas_int lda, rocblas_stride strideA, double* D, rocblas_stride strideD, double* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[36], "rocsolver_dsyevd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, double*, rocblas_int,
        rocblas_stride, double*, rocblas_stride, double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_dsyevd_strided_batched(
    handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsyevd_strided_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <double*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <double*>D_,
            <rocblas_stride>strideD_, <double*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dsyevd_strided_batched")


cdef rocblas_status c_rocsolver_cheevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float* D,
    rocblas_stride strideD, float* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[37], "rocsolver_cheevd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, rocblas_float_complex*,
        rocblas_int, rocblas_stride, float*, rocblas_stride, float*, rocblas_stride, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_cheevd_strided_batched(
    handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cheevd_strided_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <float*>D_,
            <rocblas_stride>strideD_, <float*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cheevd_strided_batched")


cdef rocblas_status c_rocsolver_zheevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, double* D,
    rocblas_stride strideD, double* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[38], "rocsolver_zheevd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_evect, rocblas_fill, rocblas_int, rocblas_double_complex*,
        rocblas_int, rocblas_stride, double*, rocblas_stride, double*, rocblas_stride, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_zheevd_strided_batched(
    handle, evect, uplo, n, A, lda, strideA, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zheevd_strided_batched(
            <rocblas_handle>handle_, <rocblas_evect>evect_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <double*>D_,
            <rocblas_stride>strideD_, <double*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zheevd_strided_batched")


cdef rocblas_status c_rocsolver_ssyevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, float abstol, float* residual, rocblas_int max_sweeps,
    rocblas_int* n_sweeps, float* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[39], "rocsolver_ssyevj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int, float*,
        rocblas_int, float, float*, rocblas_int, rocblas_int*, float*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info,
    )


def rocsolver_ssyevj(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssyevj(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_, abstol_,
            <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <float*>W_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_ssyevj")


cdef rocblas_status c_rocsolver_dsyevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[40], "rocsolver_dsyevj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int, double*,
        rocblas_int, double, double*, rocblas_int, rocblas_int*, double*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info,
    )


def rocsolver_dsyevj(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsyevj(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_, abstol_,
            <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <double*>W_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dsyevj")


cdef rocblas_status c_rocsolver_cheevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[41], "rocsolver_cheevj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_float_complex*, rocblas_int, float, float*, rocblas_int, rocblas_int*, float*,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info,
    )


def rocsolver_cheevj(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cheevj(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            abstol_, <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_,
            <float*>W_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cheevj")


cdef rocblas_status c_rocsolver_zheevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[42], "rocsolver_zheevj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_double_complex*, rocblas_int, double, double*, rocblas_int, rocblas_int*, double*,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info,
    )


def rocsolver_zheevj(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zheevj(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            abstol_, <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_,
            <double*>W_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zheevj")


cdef rocblas_status c_rocsolver_ssyevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[43], "rocsolver_ssyevj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int, float* const*,
        rocblas_int, float, float*, rocblas_int, rocblas_int*, float*, rocblas_stride, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW,
        info, batch_count,
    )


def rocsolver_ssyevj_batched(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssyevj_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <float* const*>A_, <rocblas_int>lda_, abstol_,
            <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <float*>W_,
            <rocblas_stride>strideW_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ssyevj_batched")


cdef rocblas_status c_rocsolver_dsyevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* const* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[44], "rocsolver_dsyevj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int, double* const*,
        rocblas_int, double, double*, rocblas_int, rocblas_int*, double*, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW,
        info, batch_count,
    )


def rocsolver_dsyevj_batched(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsyevj_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <double* const*>A_, <rocblas_int>lda_, abstol_,
            <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <double*>W_,
            <rocblas_stride>strideW_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dsyevj_batched")


cdef rocblas_status c_rocsolver_cheevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[45], "rocsolver_cheevj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_float_complex* const*, rocblas_int, float, float*, rocblas_int, rocblas_int*,
        float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW,
        info, batch_count,
    )


def rocsolver_cheevj_batched(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cheevj_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_float_complex* const*>A_,
            <rocblas_int>lda_, abstol_, <float*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <float*>W_, <rocblas_stride>strideW_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cheevj_batched")


cdef rocblas_status c_rocsolver_zheevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[46], "rocsolver_zheevj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_double_complex* const*, rocblas_int, double, double*, rocblas_int, rocblas_int*,
        double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW,
        info, batch_count,
    )


def rocsolver_zheevj_batched(
    handle, esort, evect, uplo, n, A, lda, abstol, residual, max_sweeps, n_sweeps, W, strideW, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zheevj_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_double_complex* const*>A_,
            <rocblas_int>lda_, abstol_, <double*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <double*>W_, <rocblas_stride>strideW_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zheevj_batched")


cdef rocblas_status c_rocsolver_ssyevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[47], "rocsolver_ssyevj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int, float*,
        rocblas_int, rocblas_stride, float, float*, rocblas_int, rocblas_int*, float*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
        strideW, info, batch_count,
    )


def rocsolver_ssyevj_strided_batched(
    handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
    strideW, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssyevj_strided_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <float*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <float*>W_, <rocblas_stride>strideW_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ssyevj_strided_batched")


cdef rocblas_status c_rocsolver_dsyevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[48], "rocsolver_dsyevj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int, double*,
        rocblas_int, rocblas_stride, double, double*, rocblas_int, rocblas_int*, double*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
        strideW, info, batch_count,
    )


def rocsolver_dsyevj_strided_batched(
    handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
    strideW, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsyevj_strided_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <double*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <double*>W_, <rocblas_stride>strideW_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dsyevj_strided_batched")


cdef rocblas_status c_rocsolver_cheevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float abstol,
    float* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[49], "rocsolver_cheevj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_stride, float, float*, rocblas_int,
        rocblas_int*, float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
        strideW, info, batch_count,
    )


def rocsolver_cheevj_strided_batched(
    handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
    strideW, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cheevj_strided_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <float*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <float*>W_, <rocblas_stride>strideW_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cheevj_strided_batched")


cdef rocblas_status c_rocsolver_zheevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA,
    double abstol, double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[50], "rocsolver_zheevj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_esort, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_stride, double, double*, rocblas_int,
        rocblas_int*, double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
        strideW, info, batch_count,
    )


def rocsolver_zheevj_strided_batched(
    handle, esort, evect, uplo, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps, W,
    strideW, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int esort_ = as_int(esort)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zheevj_strided_batched(
            <rocblas_handle>handle_, <rocblas_esort>esort_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <double*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <double*>W_, <rocblas_stride>strideW_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zheevj_strided_batched")


cdef rocblas_status c_rocsolver_sgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    float* A, rocblas_int lda, float* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[51], "rocsolver_sgels")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int, float*,
        rocblas_int, float*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info)


def rocsolver_sgels(handle, trans, m, n, nrhs, A, lda, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgels(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <float*>A_, <rocblas_int>lda_, <float*>B_, <rocblas_int>ldb_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgels")


cdef rocblas_status c_rocsolver_dgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    double* A, rocblas_int lda, double* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[52], "rocsolver_dgels")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int, double*,
        rocblas_int, double*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info)


def rocsolver_dgels(handle, trans, m, n, nrhs, A, lda, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgels(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <double*>A_, <rocblas_int>lda_, <double*>B_, <rocblas_int>ldb_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgels")


cdef rocblas_status c_rocsolver_cgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[53], "rocsolver_cgels")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_float_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info)


def rocsolver_cgels(handle, trans, m, n, nrhs, A, lda, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgels(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_float_complex*>B_, <rocblas_int>ldb_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgels")


cdef rocblas_status c_rocsolver_zgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[54], "rocsolver_zgels")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_double_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info)


def rocsolver_zgels(handle, trans, m, n, nrhs, A, lda, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgels(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_double_complex*>B_, <rocblas_int>ldb_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgels")


cdef rocblas_status c_rocsolver_sgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    float* const* A, rocblas_int lda, float* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[55], "rocsolver_sgels_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int, float* const*,
        rocblas_int, float* const*, rocblas_int, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count)


def rocsolver_sgels_batched(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgels_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <float* const*>A_, <rocblas_int>lda_, <float* const*>B_,
            <rocblas_int>ldb_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgels_batched")


cdef rocblas_status c_rocsolver_dgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    double* const* A, rocblas_int lda, double* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[56], "rocsolver_dgels_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int, double* const*,
        rocblas_int, double* const*, rocblas_int, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count)


def rocsolver_dgels_batched(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgels_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <double* const*>A_, <rocblas_int>lda_, <double* const*>B_,
            <rocblas_int>ldb_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgels_batched")


cdef rocblas_status c_rocsolver_cgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* const* A, rocblas_int lda, rocblas_float_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[57], "rocsolver_cgels_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_float_complex* const*, rocblas_int, rocblas_float_complex* const*, rocblas_int,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count)


def rocsolver_cgels_batched(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgels_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <rocblas_float_complex* const*>A_, <rocblas_int>lda_,
            <rocblas_float_complex* const*>B_, <rocblas_int>ldb_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgels_batched")


cdef rocblas_status c_rocsolver_zgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* const* A, rocblas_int lda, rocblas_double_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[58], "rocsolver_zgels_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_double_complex* const*, rocblas_int, rocblas_double_complex* const*, rocblas_int,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count)


def rocsolver_zgels_batched(handle, trans, m, n, nrhs, A, lda, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgels_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <rocblas_double_complex* const*>A_, <rocblas_int>lda_,
            <rocblas_double_complex* const*>B_, <rocblas_int>ldb_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgels_batched")


cdef rocblas_status c_rocsolver_sgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    float* A, rocblas_int lda, rocblas_stride strideA, float* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[59], "rocsolver_sgels_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int, float*,
        rocblas_int, rocblas_stride, float*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count)


def rocsolver_sgels_strided_batched(
    handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgels_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <float*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <float*>B_,
            <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgels_strided_batched")


cdef rocblas_status c_rocsolver_dgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    double* A, rocblas_int lda, rocblas_stride strideA, double* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[60], "rocsolver_dgels_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int, double*,
        rocblas_int, rocblas_stride, double*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count)


def rocsolver_dgels_strided_batched(
    handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgels_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <double*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <double*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgels_strided_batched")


cdef rocblas_status c_rocsolver_cgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[61], "rocsolver_cgels_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count)


def rocsolver_cgels_strided_batched(
    handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgels_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_float_complex*>B_, <rocblas_int>ldb_,
            <rocblas_stride>strideB_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgels_strided_batched")


cdef rocblas_status c_rocsolver_zgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[62], "rocsolver_zgels_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count)


def rocsolver_zgels_strided_batched(
    handle, trans, m, n, nrhs, A, lda, strideA, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgels_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_int>nrhs_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_double_complex*>B_, <rocblas_int>ldb_,
            <rocblas_stride>strideB_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgels_strided_batched")


cdef rocblas_status c_rocsolver_sgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda, float* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[63], "rocsolver_sgeqrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float*, rocblas_int, float*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_sgeqrf(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgeqrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <float*>A_,
            <rocblas_int>lda_, <float*>ipiv_,
        )
    check(returned, "rocsolver_sgeqrf")


cdef rocblas_status c_rocsolver_dgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda, double* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[64], "rocsolver_dgeqrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double*, rocblas_int, double*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_dgeqrf(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgeqrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <double*>A_,
            <rocblas_int>lda_, <double*>ipiv_,
        )
    check(returned, "rocsolver_dgeqrf")


cdef rocblas_status c_rocsolver_cgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_float_complex* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[65], "rocsolver_cgeqrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_float_complex*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_cgeqrf(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgeqrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_float_complex*>ipiv_,
        )
    check(returned, "rocsolver_cgeqrf")


cdef rocblas_status c_rocsolver_zgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_double_complex* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[66], "rocsolver_zgeqrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_double_complex*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_zgeqrf(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgeqrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_double_complex*>ipiv_,
        )
    check(returned, "rocsolver_zgeqrf")


cdef rocblas_status c_rocsolver_sgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, float* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[67], "rocsolver_sgeqrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, float*, int64_t, float*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_sgeqrf_64(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgeqrf_64(
            <rocblas_handle>handle_, m_, n_, <float*>A_, lda_, <float*>ipiv_,
        )
    check(returned, "rocsolver_sgeqrf_64")


cdef rocblas_status c_rocsolver_dgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, double* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[68], "rocsolver_dgeqrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, double*, int64_t, double*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_dgeqrf_64(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgeqrf_64(
            <rocblas_handle>handle_, m_, n_, <double*>A_, lda_, <double*>ipiv_,
        )
    check(returned, "rocsolver_dgeqrf_64")


cdef rocblas_status c_rocsolver_cgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_float_complex* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[69], "rocsolver_cgeqrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_float_complex*, int64_t, rocblas_float_complex*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_cgeqrf_64(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgeqrf_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_float_complex*>A_, lda_,
            <rocblas_float_complex*>ipiv_,
        )
    check(returned, "rocsolver_cgeqrf_64")


cdef rocblas_status c_rocsolver_zgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_double_complex* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[70], "rocsolver_zgeqrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_double_complex*, int64_t, rocblas_double_complex*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv)


def rocsolver_zgeqrf_64(handle, m, n, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgeqrf_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_double_complex*>A_, lda_,
            <rocblas_double_complex*>ipiv_,
        )
    check(returned, "rocsolver_zgeqrf_64")


cdef rocblas_status c_rocsolver_sgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* const* A, rocblas_int lda,
    float* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[71], "rocsolver_sgeqrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float* const*, rocblas_int, float*,
        rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_sgeqrf_batched(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgeqrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <float* const*>A_,
            <rocblas_int>lda_, <float*>ipiv_, <rocblas_stride>strideP_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgeqrf_batched")


cdef rocblas_status c_rocsolver_dgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* const* A, rocblas_int lda,
    double* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[72], "rocsolver_dgeqrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double* const*, rocblas_int, double*,
        rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_dgeqrf_batched(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgeqrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <double* const*>A_,
            <rocblas_int>lda_, <double*>ipiv_, <rocblas_stride>strideP_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgeqrf_batched")


cdef rocblas_status c_rocsolver_cgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_float_complex* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[73], "rocsolver_cgeqrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex* const*, rocblas_int,
        rocblas_float_complex*, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_cgeqrf_batched(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgeqrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <rocblas_float_complex*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgeqrf_batched")


cdef rocblas_status c_rocsolver_zgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_double_complex* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[74], "rocsolver_zgeqrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex* const*, rocblas_int,
        rocblas_double_complex*, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_zgeqrf_batched(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgeqrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <rocblas_double_complex*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgeqrf_batched")


cdef rocblas_status c_rocsolver_sgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* const* A, int64_t lda, float* ipiv,
    rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[75], "rocsolver_sgeqrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, float* const*, int64_t, float*, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_sgeqrf_batched_64(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgeqrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <float* const*>A_, lda_, <float*>ipiv_,
            <rocblas_stride>strideP_, batch_count_,
        )
    check(returned, "rocsolver_sgeqrf_batched_64")


cdef rocblas_status c_rocsolver_dgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* const* A, int64_t lda, double* ipiv,
    rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[76], "rocsolver_dgeqrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, double* const*, int64_t, double*, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_dgeqrf_batched_64(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgeqrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <double* const*>A_, lda_, <double*>ipiv_,
            <rocblas_stride>strideP_, batch_count_,
        )
    check(returned, "rocsolver_dgeqrf_batched_64")


cdef rocblas_status c_rocsolver_cgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* const* A, int64_t lda,
    rocblas_float_complex* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[77], "rocsolver_cgeqrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_float_complex* const*, int64_t,
        rocblas_float_complex*, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_cgeqrf_batched_64(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgeqrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_float_complex* const*>A_, lda_,
            <rocblas_float_complex*>ipiv_, <rocblas_stride>strideP_, batch_count_,
        )
    check(returned, "rocsolver_cgeqrf_batched_64")


cdef rocblas_status c_rocsolver_zgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* const* A, int64_t lda,
    rocblas_double_complex* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[78], "rocsolver_zgeqrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_double_complex* const*, int64_t,
        rocblas_double_complex*, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, batch_count)


def rocsolver_zgeqrf_batched_64(handle, m, n, A, lda, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgeqrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_double_complex* const*>A_, lda_,
            <rocblas_double_complex*>ipiv_, <rocblas_stride>strideP_, batch_count_,
        )
    check(returned, "rocsolver_zgeqrf_batched_64")


cdef rocblas_status c_rocsolver_sgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda,
    rocblas_stride strideA, float* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[79], "rocsolver_sgeqrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float*, rocblas_int, rocblas_stride, float*,
        rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_sgeqrf_strided_batched(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgeqrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <float*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <float*>ipiv_, <rocblas_stride>strideP_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgeqrf_strided_batched")


cdef rocblas_status c_rocsolver_dgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda,
    rocblas_stride strideA, double* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[80], "rocsolver_dgeqrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double*, rocblas_int, rocblas_stride, double*,
        rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_dgeqrf_strided_batched(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgeqrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <double*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <double*>ipiv_, <rocblas_stride>strideP_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgeqrf_strided_batched")


cdef rocblas_status c_rocsolver_cgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_float_complex* ipiv, rocblas_stride strideP,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[81], "rocsolver_cgeqrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_float_complex*, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_cgeqrf_strided_batched(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgeqrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_float_complex*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgeqrf_strided_batched")


cdef rocblas_status c_rocsolver_zgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_double_complex* ipiv, rocblas_stride strideP,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[82], "rocsolver_zgeqrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_double_complex*, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_zgeqrf_strided_batched(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgeqrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_double_complex*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgeqrf_strided_batched")


cdef rocblas_status c_rocsolver_sgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, rocblas_stride strideA,
    float* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[83], "rocsolver_sgeqrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, float*, int64_t, rocblas_stride, float*, rocblas_stride,
        int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_sgeqrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgeqrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <float*>A_, lda_, <rocblas_stride>strideA_,
            <float*>ipiv_, <rocblas_stride>strideP_, batch_count_,
        )
    check(returned, "rocsolver_sgeqrf_strided_batched_64")


cdef rocblas_status c_rocsolver_dgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, rocblas_stride strideA,
    double* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[84], "rocsolver_dgeqrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, double*, int64_t, rocblas_stride, double*, rocblas_stride,
        int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_dgeqrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgeqrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <double*>A_, lda_, <rocblas_stride>strideA_,
            <double*>ipiv_, <rocblas_stride>strideP_, batch_count_,
        )
    check(returned, "rocsolver_dgeqrf_strided_batched_64")


cdef rocblas_status c_rocsolver_cgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_stride strideA, rocblas_float_complex* ipiv, rocblas_stride strideP,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[85], "rocsolver_cgeqrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_float_complex*, int64_t, rocblas_stride,
        rocblas_float_complex*, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_cgeqrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgeqrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_float_complex*>A_, lda_,
            <rocblas_stride>strideA_, <rocblas_float_complex*>ipiv_, <rocblas_stride>strideP_,
            batch_count_,
        )
    check(returned, "rocsolver_cgeqrf_strided_batched_64")


cdef rocblas_status c_rocsolver_zgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_stride strideA, rocblas_double_complex* ipiv, rocblas_stride strideP,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[86], "rocsolver_zgeqrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_double_complex*, int64_t, rocblas_stride,
        rocblas_double_complex*, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, batch_count)


def rocsolver_zgeqrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgeqrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_double_complex*>A_, lda_,
            <rocblas_stride>strideA_, <rocblas_double_complex*>ipiv_, <rocblas_stride>strideP_,
            batch_count_,
        )
    check(returned, "rocsolver_zgeqrf_strided_batched_64")


cdef rocblas_status c_rocsolver_sgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, float* S, float* U, rocblas_int ldu, float* V,
    rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[87], "rocsolver_sgesdd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float*, rocblas_int,
        float*, float*, rocblas_int, float*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info)


def rocsolver_sgesdd(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesdd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_, <float*>S_, <float*>U_,
            <rocblas_int>ldu_, <float*>V_, <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgesdd")


cdef rocblas_status c_rocsolver_dgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, double* S, double* U, rocblas_int ldu, double* V,
    rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[88], "rocsolver_dgesdd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double*,
        rocblas_int, double*, double*, rocblas_int, double*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info)


def rocsolver_dgesdd(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesdd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_, <double*>S_,
            <double*>U_, <rocblas_int>ldu_, <double*>V_, <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgesdd")


cdef rocblas_status c_rocsolver_cgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float* S, rocblas_float_complex* U,
    rocblas_int ldu, rocblas_float_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[89], "rocsolver_cgesdd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, float*, rocblas_float_complex*, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info)


def rocsolver_cgesdd(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesdd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <float*>S_, <rocblas_float_complex*>U_, <rocblas_int>ldu_, <rocblas_float_complex*>V_,
            <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgesdd")


cdef rocblas_status c_rocsolver_zgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double* S, rocblas_double_complex* U,
    rocblas_int ldu, rocblas_double_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[90], "rocsolver_zgesdd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, double*, rocblas_double_complex*, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info)


def rocsolver_zgesdd(handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesdd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <double*>S_, <rocblas_double_complex*>U_, <rocblas_int>ldu_,
            <rocblas_double_complex*>V_, <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgesdd")


cdef rocblas_status c_rocsolver_sgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float** A, rocblas_int lda, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[91], "rocsolver_sgesdd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float**,
        rocblas_int, float*, rocblas_stride, float*, rocblas_int, rocblas_stride, float*,
        rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        info, batch_count,
    )


def rocsolver_sgesdd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
    info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesdd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float**>A_, <rocblas_int>lda_, <float*>S_,
            <rocblas_stride>strideS_, <float*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <float*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesdd_batched")


cdef rocblas_status c_rocsolver_dgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double** A, rocblas_int lda, double* S, rocblas_stride strideS, double* U,
    rocblas_int ldu, rocblas_stride strideU, double* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[92], "rocsolver_dgesdd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double**,
        rocblas_int, double*, rocblas_stride, double*, rocblas_int, rocblas_stride, double*,
        rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        info, batch_count,
    )


def rocsolver_dgesdd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
    info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesdd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double**>A_, <rocblas_int>lda_, <double*>S_,
            <rocblas_stride>strideS_, <double*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <double*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesdd_batched")


cdef rocblas_status c_rocsolver_cgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex** A, rocblas_int lda, float* S, rocblas_stride strideS,
    rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[93], "rocsolver_cgesdd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex**, rocblas_int, float*, rocblas_stride, rocblas_float_complex*,
        rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        info, batch_count,
    )


def rocsolver_cgesdd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
    info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesdd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex**>A_, <rocblas_int>lda_,
            <float*>S_, <rocblas_stride>strideS_, <rocblas_float_complex*>U_, <rocblas_int>ldu_,
            <rocblas_stride>strideU_, <rocblas_float_complex*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesdd_batched")


cdef rocblas_status c_rocsolver_zgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex** A, rocblas_int lda, double* S, rocblas_stride strideS,
    rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU, rocblas_double_complex* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[94], "rocsolver_zgesdd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex**, rocblas_int, double*, rocblas_stride, rocblas_double_complex*,
        rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        info, batch_count,
    )


def rocsolver_zgesdd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
    info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesdd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex**>A_, <rocblas_int>lda_,
            <double*>S_, <rocblas_stride>strideS_, <rocblas_double_complex*>U_, <rocblas_int>ldu_,
            <rocblas_stride>strideU_, <rocblas_double_complex*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesdd_batched")


cdef rocblas_status c_rocsolver_sgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, float* U, rocblas_int ldu, rocblas_stride strideU, float* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[95], "rocsolver_sgesdd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float*, rocblas_int,
        rocblas_stride, float*, rocblas_stride, float*, rocblas_int, rocblas_stride, float*,
        rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, info, batch_count,
    )


def rocsolver_sgesdd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesdd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <float*>S_, <rocblas_stride>strideS_, <float*>U_,
            <rocblas_int>ldu_, <rocblas_stride>strideU_, <float*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesdd_strided_batched")


cdef rocblas_status c_rocsolver_dgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, double* U, rocblas_int ldu, rocblas_stride strideU, double* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[96], "rocsolver_dgesdd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double*,
        rocblas_int, rocblas_stride, double*, rocblas_stride, double*, rocblas_int, rocblas_stride,
        double*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, info, batch_count,
    )


def rocsolver_dgesdd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesdd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <double*>S_, <rocblas_stride>strideS_, <double*>U_,
            <rocblas_int>ldu_, <rocblas_stride>strideU_, <double*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesdd_strided_batched")


cdef rocblas_status c_rocsolver_cgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[97], "rocsolver_cgesdd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_stride, float*, rocblas_stride,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, info, batch_count,
    )


def rocsolver_cgesdd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesdd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <float*>S_, <rocblas_stride>strideS_,
            <rocblas_float_complex*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <rocblas_float_complex*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesdd_strided_batched")


cdef rocblas_status c_rocsolver_zgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[98], "rocsolver_zgesdd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_stride, double*, rocblas_stride,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, info, batch_count,
    )


def rocsolver_zgesdd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesdd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <double*>S_, <rocblas_stride>strideS_,
            <rocblas_double_complex*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <rocblas_double_complex*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesdd_strided_batched")


cdef rocblas_status c_rocsolver_sgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float* A, rocblas_int lda,
    rocblas_int* ipiv, float* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[99], "rocsolver_sgesv")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float*, rocblas_int, rocblas_int*, float*,
        rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, B, ldb, info)


def rocsolver_sgesv(handle, n, nrhs, A, lda, ipiv, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesv(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_, <float*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <float*>B_, <rocblas_int>ldb_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgesv")


cdef rocblas_status c_rocsolver_dgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double* A, rocblas_int lda,
    rocblas_int* ipiv, double* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[100], "rocsolver_dgesv")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double*, rocblas_int, rocblas_int*, double*,
        rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, B, ldb, info)


def rocsolver_dgesv(handle, n, nrhs, A, lda, ipiv, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesv(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_, <double*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <double*>B_, <rocblas_int>ldb_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgesv")


cdef rocblas_status c_rocsolver_cgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_float_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[101], "rocsolver_cgesv")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int, rocblas_int*,
        rocblas_float_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, B, ldb, info)


def rocsolver_cgesv(handle, n, nrhs, A, lda, ipiv, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesv(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_int*>ipiv_,
            <rocblas_float_complex*>B_, <rocblas_int>ldb_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgesv")


cdef rocblas_status c_rocsolver_zgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_double_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[102], "rocsolver_zgesv")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_int*, rocblas_double_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, B, ldb, info)


def rocsolver_zgesv(handle, n, nrhs, A, lda, ipiv, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesv(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_int*>ipiv_,
            <rocblas_double_complex*>B_, <rocblas_int>ldb_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgesv")


cdef rocblas_status c_rocsolver_sgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, float* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[103], "rocsolver_sgesv_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float* const*, rocblas_int, rocblas_int*,
        rocblas_stride, float* const*, rocblas_int, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count)


def rocsolver_sgesv_batched(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesv_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_, <float* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <float* const*>B_,
            <rocblas_int>ldb_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesv_batched")


cdef rocblas_status c_rocsolver_dgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, double* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[104], "rocsolver_dgesv_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double* const*, rocblas_int, rocblas_int*,
        rocblas_stride, double* const*, rocblas_int, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count)


def rocsolver_dgesv_batched(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesv_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_, <double* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <double* const*>B_,
            <rocblas_int>ldb_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesv_batched")


cdef rocblas_status c_rocsolver_cgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_float_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[105], "rocsolver_cgesv_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex* const*, rocblas_int,
        rocblas_int*, rocblas_stride, rocblas_float_complex* const*, rocblas_int, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count)


def rocsolver_cgesv_batched(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesv_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_float_complex* const*>B_, <rocblas_int>ldb_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesv_batched")


cdef rocblas_status c_rocsolver_zgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_double_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[106], "rocsolver_zgesv_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex* const*, rocblas_int,
        rocblas_int*, rocblas_stride, rocblas_double_complex* const*, rocblas_int, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count)


def rocsolver_zgesv_batched(handle, n, nrhs, A, lda, ipiv, strideP, B, ldb, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesv_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_double_complex* const*>B_, <rocblas_int>ldb_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesv_batched")


cdef rocblas_status c_rocsolver_sgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, float* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[107], "rocsolver_sgesv_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_stride, float*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count,
    )


def rocsolver_sgesv_strided_batched(
    handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesv_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_, <float*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <float*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesv_strided_batched")


cdef rocblas_status c_rocsolver_dgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, double* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[108], "rocsolver_dgesv_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_stride, double*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count,
    )


def rocsolver_dgesv_strided_batched(
    handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesv_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_, <double*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <double*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesv_strided_batched")


cdef rocblas_status c_rocsolver_cgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP,
    rocblas_float_complex* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[109], "rocsolver_cgesv_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_stride, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count,
    )


def rocsolver_cgesv_strided_batched(
    handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesv_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_float_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesv_strided_batched")


cdef rocblas_status c_rocsolver_zgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP,
    rocblas_double_complex* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[110], "rocsolver_zgesv_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_stride, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count,
    )


def rocsolver_zgesv_strided_batched(
    handle, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesv_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_double_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesv_strided_batched")


cdef rocblas_status c_rocsolver_sgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, float* S, float* U, rocblas_int ldu, float* V,
    rocblas_int ldv, float* E, rocblas_workmode fast_alg, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[111], "rocsolver_sgesvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float*, rocblas_int,
        float*, float*, rocblas_int, float*, rocblas_int, float*, rocblas_workmode, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info,
    )


def rocsolver_sgesvd(
    handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* E_ = as_pointer(E)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesvd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_, <float*>S_, <float*>U_,
            <rocblas_int>ldu_, <float*>V_, <rocblas_int>ldv_, <float*>E_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgesvd")


cdef rocblas_status c_rocsolver_dgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, double* S, double* U, rocblas_int ldu, double* V,
    rocblas_int ldv, double* E, rocblas_workmode fast_alg, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[112], "rocsolver_dgesvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double*,
        rocblas_int, double*, double*, rocblas_int, double*, rocblas_int, double*, rocblas_workmode,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info,
    )


def rocsolver_dgesvd(
    handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* E_ = as_pointer(E)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesvd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_, <double*>S_,
            <double*>U_, <rocblas_int>ldu_, <double*>V_, <rocblas_int>ldv_, <double*>E_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgesvd")


cdef rocblas_status c_rocsolver_cgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float* S, rocblas_float_complex* U,
    rocblas_int ldu, rocblas_float_complex* V, rocblas_int ldv, float* E, rocblas_workmode fast_alg,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[113], "rocsolver_cgesvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, float*, rocblas_float_complex*, rocblas_int,
        rocblas_float_complex*, rocblas_int, float*, rocblas_workmode, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info,
    )


def rocsolver_cgesvd(
    handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* E_ = as_pointer(E)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesvd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <float*>S_, <rocblas_float_complex*>U_, <rocblas_int>ldu_, <rocblas_float_complex*>V_,
            <rocblas_int>ldv_, <float*>E_, <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgesvd")


cdef rocblas_status c_rocsolver_zgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double* S, rocblas_double_complex* U,
    rocblas_int ldu, rocblas_double_complex* V, rocblas_int ldv, double* E,
    rocblas_workmode fast_alg, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[114], "rocsolver_zgesvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, double*, rocblas_double_complex*, rocblas_int,
        rocblas_double_complex*, rocblas_int, double*, rocblas_workmode, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info,
    )


def rocsolver_zgesvd(
    handle, left_svect, right_svect, m, n, A, lda, S, U, ldu, V, ldv, E, fast_alg, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* E_ = as_pointer(E)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesvd(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <double*>S_, <rocblas_double_complex*>U_, <rocblas_int>ldu_,
            <rocblas_double_complex*>V_, <rocblas_int>ldv_, <double*>E_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgesvd")


cdef rocblas_status c_rocsolver_sgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* const* A, rocblas_int lda, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    float* E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[115], "rocsolver_sgesvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float* const*,
        rocblas_int, float*, rocblas_stride, float*, rocblas_int, rocblas_stride, float*,
        rocblas_int, rocblas_stride, float*, rocblas_stride, rocblas_workmode, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_sgesvd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV, E,
    strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesvd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float* const*>A_, <rocblas_int>lda_, <float*>S_,
            <rocblas_stride>strideS_, <float*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <float*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <float*>E_,
            <rocblas_stride>strideE_, <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesvd_batched")


cdef rocblas_status c_rocsolver_dgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* const* A, rocblas_int lda, double* S, rocblas_stride strideS, double* U,
    rocblas_int ldu, rocblas_stride strideU, double* V, rocblas_int ldv, rocblas_stride strideV,
    double* E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[116], "rocsolver_dgesvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double* const*,
        rocblas_int, double*, rocblas_stride, double*, rocblas_int, rocblas_stride, double*,
        rocblas_int, rocblas_stride, double*, rocblas_stride, rocblas_workmode, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_dgesvd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV, E,
    strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesvd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double* const*>A_, <rocblas_int>lda_, <double*>S_,
            <rocblas_stride>strideS_, <double*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <double*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <double*>E_,
            <rocblas_stride>strideE_, <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesvd_batched")


cdef rocblas_status c_rocsolver_cgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, float* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[117], "rocsolver_cgesvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex* const*, rocblas_int, float*, rocblas_stride, rocblas_float_complex*,
        rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int, rocblas_stride, float*,
        rocblas_stride, rocblas_workmode, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_cgesvd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV, E,
    strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesvd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex* const*>A_, <rocblas_int>lda_,
            <float*>S_, <rocblas_stride>strideS_, <rocblas_float_complex*>U_, <rocblas_int>ldu_,
            <rocblas_stride>strideU_, <rocblas_float_complex*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <float*>E_, <rocblas_stride>strideE_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesvd_batched")


cdef rocblas_status c_rocsolver_zgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, double* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[118], "rocsolver_zgesvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex* const*, rocblas_int, double*, rocblas_stride,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int,
        rocblas_stride, double*, rocblas_stride, rocblas_workmode, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV,
        E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_zgesvd_batched(
    handle, left_svect, right_svect, m, n, A, lda, S, strideS, U, ldu, strideU, V, ldv, strideV, E,
    strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesvd_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex* const*>A_, <rocblas_int>lda_,
            <double*>S_, <rocblas_stride>strideS_, <rocblas_double_complex*>U_, <rocblas_int>ldu_,
            <rocblas_stride>strideU_, <rocblas_double_complex*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <double*>E_, <rocblas_stride>strideE_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesvd_batched")


cdef rocblas_status c_rocsolver_sgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, float* U, rocblas_int ldu, rocblas_stride strideU, float* V,
    rocblas_int ldv, rocblas_stride strideV, float* E, rocblas_stride strideE,
    rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[119], "rocsolver_sgesvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float*, rocblas_int,
        rocblas_stride, float*, rocblas_stride, float*, rocblas_int, rocblas_stride, float*,
        rocblas_int, rocblas_stride, float*, rocblas_stride, rocblas_workmode, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_sgesvd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, E, strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <float*>S_, <rocblas_stride>strideS_, <float*>U_,
            <rocblas_int>ldu_, <rocblas_stride>strideU_, <float*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <float*>E_, <rocblas_stride>strideE_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesvd_strided_batched")


cdef rocblas_status c_rocsolver_dgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, double* U, rocblas_int ldu, rocblas_stride strideU, double* V,
    rocblas_int ldv, rocblas_stride strideV, double* E, rocblas_stride strideE,
    rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[120], "rocsolver_dgesvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double*,
        rocblas_int, rocblas_stride, double*, rocblas_stride, double*, rocblas_int, rocblas_stride,
        double*, rocblas_int, rocblas_stride, double*, rocblas_stride, rocblas_workmode,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_dgesvd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, E, strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <double*>S_, <rocblas_stride>strideS_, <double*>U_,
            <rocblas_int>ldu_, <rocblas_stride>strideU_, <double*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <double*>E_, <rocblas_stride>strideE_,
            <rocblas_workmode>fast_alg_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesvd_strided_batched")


cdef rocblas_status c_rocsolver_cgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, float* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[121], "rocsolver_cgesvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_stride, float*, rocblas_stride,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int,
        rocblas_stride, float*, rocblas_stride, rocblas_workmode, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_cgesvd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, E, strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <float*>S_, <rocblas_stride>strideS_,
            <rocblas_float_complex*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <rocblas_float_complex*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <float*>E_,
            <rocblas_stride>strideE_, <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesvd_strided_batched")


cdef rocblas_status c_rocsolver_zgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, double* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[122], "rocsolver_zgesvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_stride, double*, rocblas_stride,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int,
        rocblas_stride, double*, rocblas_stride, rocblas_workmode, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
        strideV, E, strideE, fast_alg, info, batch_count,
    )


def rocsolver_zgesvd_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, S, strideS, U, ldu, strideU, V, ldv,
    strideV, E, strideE, fast_alg, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef int fast_alg_ = as_int(fast_alg)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <double*>S_, <rocblas_stride>strideS_,
            <rocblas_double_complex*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <rocblas_double_complex*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <double*>E_,
            <rocblas_stride>strideE_, <rocblas_workmode>fast_alg_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesvd_strided_batched")


cdef rocblas_status c_rocsolver_sgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, float abstol, float* residual, rocblas_int max_sweeps,
    rocblas_int* n_sweeps, float* S, float* U, rocblas_int ldu, float* V, rocblas_int ldv,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[123], "rocsolver_sgesvdj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float*, rocblas_int,
        float, float*, rocblas_int, rocblas_int*, float*, float*, rocblas_int, float*, rocblas_int,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
        ldu, V, ldv, info,
    )


def rocsolver_sgesvdj(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
    ldu, V, ldv, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesvdj(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_, abstol_,
            <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <float*>S_,
            <float*>U_, <rocblas_int>ldu_, <float*>V_, <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgesvdj")


cdef rocblas_status c_rocsolver_dgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S, double* U, rocblas_int ldu, double* V,
    rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[124], "rocsolver_dgesvdj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double*,
        rocblas_int, double, double*, rocblas_int, rocblas_int*, double*, double*, rocblas_int,
        double*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
        ldu, V, ldv, info,
    )


def rocsolver_dgesvdj(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
    ldu, V, ldv, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesvdj(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_, abstol_,
            <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <double*>S_,
            <double*>U_, <rocblas_int>ldu_, <double*>V_, <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgesvdj")


cdef rocblas_status c_rocsolver_cgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_float_complex* U,
    rocblas_int ldu, rocblas_float_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[125], "rocsolver_cgesvdj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, float, float*, rocblas_int, rocblas_int*, float*,
        rocblas_float_complex*, rocblas_int, rocblas_float_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
        ldu, V, ldv, info,
    )


def rocsolver_cgesvdj(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
    ldu, V, ldv, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesvdj(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            abstol_, <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_,
            <float*>S_, <rocblas_float_complex*>U_, <rocblas_int>ldu_, <rocblas_float_complex*>V_,
            <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgesvdj")


cdef rocblas_status c_rocsolver_zgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S, rocblas_double_complex* U,
    rocblas_int ldu, rocblas_double_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[126], "rocsolver_zgesvdj")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, double, double*, rocblas_int, rocblas_int*, double*,
        rocblas_double_complex*, rocblas_int, rocblas_double_complex*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
        ldu, V, ldv, info,
    )


def rocsolver_zgesvdj(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S, U,
    ldu, V, ldv, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesvdj(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            abstol_, <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_,
            <double*>S_, <rocblas_double_complex*>U_, <rocblas_int>ldu_,
            <rocblas_double_complex*>V_, <rocblas_int>ldv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgesvdj")


cdef rocblas_status c_rocsolver_sgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[127], "rocsolver_sgesvdj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float* const*,
        rocblas_int, float, float*, rocblas_int, rocblas_int*, float*, rocblas_stride, float*,
        rocblas_int, rocblas_stride, float*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
        strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_sgesvdj_batched(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
    strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesvdj_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float* const*>A_, <rocblas_int>lda_, abstol_,
            <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <float*>S_,
            <rocblas_stride>strideS_, <float*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <float*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesvdj_batched")


cdef rocblas_status c_rocsolver_dgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* const* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S, rocblas_stride strideS, double* U,
    rocblas_int ldu, rocblas_stride strideU, double* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[128], "rocsolver_dgesvdj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double* const*,
        rocblas_int, double, double*, rocblas_int, rocblas_int*, double*, rocblas_stride, double*,
        rocblas_int, rocblas_stride, double*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
        strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_dgesvdj_batched(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
    strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesvdj_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double* const*>A_, <rocblas_int>lda_, abstol_,
            <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_, <double*>S_,
            <rocblas_stride>strideS_, <double*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <double*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesvdj_batched")


cdef rocblas_status c_rocsolver_cgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_stride strideS,
    rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[129], "rocsolver_cgesvdj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex* const*, rocblas_int, float, float*, rocblas_int, rocblas_int*,
        float*, rocblas_stride, rocblas_float_complex*, rocblas_int, rocblas_stride,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
        strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_cgesvdj_batched(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
    strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesvdj_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex* const*>A_, <rocblas_int>lda_,
            abstol_, <float*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_,
            <float*>S_, <rocblas_stride>strideS_, <rocblas_float_complex*>U_, <rocblas_int>ldu_,
            <rocblas_stride>strideU_, <rocblas_float_complex*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesvdj_batched")


cdef rocblas_status c_rocsolver_zgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[130], "rocsolver_zgesvdj_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex* const*, rocblas_int, double, double*, rocblas_int, rocblas_int*,
        double*, rocblas_stride, rocblas_double_complex*, rocblas_int, rocblas_stride,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
        strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_zgesvdj_batched(
    handle, left_svect, right_svect, m, n, A, lda, abstol, residual, max_sweeps, n_sweeps, S,
    strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesvdj_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex* const*>A_, <rocblas_int>lda_,
            abstol_, <double*>residual_, <rocblas_int>max_sweeps_, <rocblas_int*>n_sweeps_,
            <double*>S_, <rocblas_stride>strideS_, <rocblas_double_complex*>U_, <rocblas_int>ldu_,
            <rocblas_stride>strideU_, <rocblas_double_complex*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesvdj_batched")


cdef rocblas_status c_rocsolver_sgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[131], "rocsolver_sgesvdj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, float*, rocblas_int,
        rocblas_stride, float, float*, rocblas_int, rocblas_int*, float*, rocblas_stride, float*,
        rocblas_int, rocblas_stride, float*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps,
        n_sweeps, S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_sgesvdj_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps,
    S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgesvdj_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <float*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <float*>S_, <rocblas_stride>strideS_, <float*>U_,
            <rocblas_int>ldu_, <rocblas_stride>strideU_, <float*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgesvdj_strided_batched")


cdef rocblas_status c_rocsolver_dgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S,
    rocblas_stride strideS, double* U, rocblas_int ldu, rocblas_stride strideU, double* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[132], "rocsolver_dgesvdj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int, double*,
        rocblas_int, rocblas_stride, double, double*, rocblas_int, rocblas_int*, double*,
        rocblas_stride, double*, rocblas_int, rocblas_stride, double*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps,
        n_sweeps, S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_dgesvdj_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps,
    S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgesvdj_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <double*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <double*>S_, <rocblas_stride>strideS_, <double*>U_,
            <rocblas_int>ldu_, <rocblas_stride>strideU_, <double*>V_, <rocblas_int>ldv_,
            <rocblas_stride>strideV_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgesvdj_strided_batched")


cdef rocblas_status c_rocsolver_cgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float abstol,
    float* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[133], "rocsolver_cgesvdj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_stride, float, float*, rocblas_int,
        rocblas_int*, float*, rocblas_stride, rocblas_float_complex*, rocblas_int, rocblas_stride,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps,
        n_sweeps, S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_cgesvdj_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps,
    S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef float abstol_ = as_float(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgesvdj_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <float*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <float*>S_, <rocblas_stride>strideS_,
            <rocblas_float_complex*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <rocblas_float_complex*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgesvdj_strided_batched")


cdef rocblas_status c_rocsolver_zgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA,
    double abstol, double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[134], "rocsolver_zgesvdj_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_svect, rocblas_svect, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_stride, double, double*, rocblas_int,
        rocblas_int*, double*, rocblas_stride, rocblas_double_complex*, rocblas_int, rocblas_stride,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps,
        n_sweeps, S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count,
    )


def rocsolver_zgesvdj_strided_batched(
    handle, left_svect, right_svect, m, n, A, lda, strideA, abstol, residual, max_sweeps, n_sweeps,
    S, strideS, U, ldu, strideU, V, ldv, strideV, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int left_svect_ = as_int(left_svect)
    cdef int right_svect_ = as_int(right_svect)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef double abstol_ = as_double(abstol)
    cdef void* residual_ = as_pointer(residual)
    cdef int32_t max_sweeps_ = as_int(max_sweeps)
    cdef void* n_sweeps_ = as_pointer(n_sweeps)
    cdef void* S_ = as_pointer(S)
    cdef int64_t strideS_ = as_int64(strideS)
    cdef void* U_ = as_pointer(U)
    cdef int32_t ldu_ = as_int(ldu)
    cdef int64_t strideU_ = as_int64(strideU)
    cdef void* V_ = as_pointer(V)
    cdef int32_t ldv_ = as_int(ldv)
    cdef int64_t strideV_ = as_int64(strideV)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgesvdj_strided_batched(
            <rocblas_handle>handle_, <rocblas_svect>left_svect_, <rocblas_svect>right_svect_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, abstol_, <double*>residual_, <rocblas_int>max_sweeps_,
            <rocblas_int*>n_sweeps_, <double*>S_, <rocblas_stride>strideS_,
            <rocblas_double_complex*>U_, <rocblas_int>ldu_, <rocblas_stride>strideU_,
            <rocblas_double_complex*>V_, <rocblas_int>ldv_, <rocblas_stride>strideV_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgesvdj_strided_batched")


cdef rocblas_status c_rocsolver_sgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[135], "rocsolver_sgetrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float*, rocblas_int, rocblas_int*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_sgetrf(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <float*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgetrf")


cdef rocblas_status c_rocsolver_dgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[136], "rocsolver_dgetrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double*, rocblas_int, rocblas_int*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_dgetrf(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <double*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgetrf")


cdef rocblas_status c_rocsolver_cgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[137], "rocsolver_cgetrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int, rocblas_int*,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_cgetrf(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgetrf")


cdef rocblas_status c_rocsolver_zgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[138], "rocsolver_zgetrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_int*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_zgetrf(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrf(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgetrf")


cdef rocblas_status c_rocsolver_sgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, int64_t* ipiv,
    int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[139], "rocsolver_sgetrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, float*, int64_t, int64_t*, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_sgetrf_64(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrf_64(
            <rocblas_handle>handle_, m_, n_, <float*>A_, lda_, <int64_t*>ipiv_, <int64_t*>info_,
        )
    check(returned, "rocsolver_sgetrf_64")


cdef rocblas_status c_rocsolver_dgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, int64_t* ipiv,
    int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[140], "rocsolver_dgetrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, double*, int64_t, int64_t*, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_dgetrf_64(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrf_64(
            <rocblas_handle>handle_, m_, n_, <double*>A_, lda_, <int64_t*>ipiv_, <int64_t*>info_,
        )
    check(returned, "rocsolver_dgetrf_64")


cdef rocblas_status c_rocsolver_cgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    int64_t* ipiv, int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[141], "rocsolver_cgetrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_float_complex*, int64_t, int64_t*, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_cgetrf_64(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrf_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_float_complex*>A_, lda_, <int64_t*>ipiv_,
            <int64_t*>info_,
        )
    check(returned, "rocsolver_cgetrf_64")


cdef rocblas_status c_rocsolver_zgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    int64_t* ipiv, int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[142], "rocsolver_zgetrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_double_complex*, int64_t, int64_t*, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, info)


def rocsolver_zgetrf_64(handle, m, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrf_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_double_complex*>A_, lda_, <int64_t*>ipiv_,
            <int64_t*>info_,
        )
    check(returned, "rocsolver_zgetrf_64")


cdef rocblas_status c_rocsolver_sgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[143], "rocsolver_sgetrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float* const*, rocblas_int, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_sgetrf_batched(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <float* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgetrf_batched")


cdef rocblas_status c_rocsolver_dgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[144], "rocsolver_dgetrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double* const*, rocblas_int, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_dgetrf_batched(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <double* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgetrf_batched")


cdef rocblas_status c_rocsolver_cgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[145], "rocsolver_cgetrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex* const*, rocblas_int,
        rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_cgetrf_batched(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgetrf_batched")


cdef rocblas_status c_rocsolver_zgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[146], "rocsolver_zgetrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex* const*, rocblas_int,
        rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_zgetrf_batched(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrf_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgetrf_batched")


cdef rocblas_status c_rocsolver_sgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* const* A, int64_t lda, int64_t* ipiv,
    rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[147], "rocsolver_sgetrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, float* const*, int64_t, int64_t*, rocblas_stride,
        int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_sgetrf_batched_64(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <float* const*>A_, lda_, <int64_t*>ipiv_,
            <rocblas_stride>strideP_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_sgetrf_batched_64")


cdef rocblas_status c_rocsolver_dgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* const* A, int64_t lda, int64_t* ipiv,
    rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[148], "rocsolver_dgetrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, double* const*, int64_t, int64_t*, rocblas_stride,
        int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_dgetrf_batched_64(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <double* const*>A_, lda_, <int64_t*>ipiv_,
            <rocblas_stride>strideP_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_dgetrf_batched_64")


cdef rocblas_status c_rocsolver_cgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* const* A, int64_t lda,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[149], "rocsolver_cgetrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_float_complex* const*, int64_t, int64_t*,
        rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_cgetrf_batched_64(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_float_complex* const*>A_, lda_,
            <int64_t*>ipiv_, <rocblas_stride>strideP_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_cgetrf_batched_64")


cdef rocblas_status c_rocsolver_zgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* const* A, int64_t lda,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[150], "rocsolver_zgetrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_double_complex* const*, int64_t, int64_t*,
        rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_zgetrf_batched_64(handle, m, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrf_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_double_complex* const*>A_, lda_,
            <int64_t*>ipiv_, <rocblas_stride>strideP_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_zgetrf_batched_64")


cdef rocblas_status c_rocsolver_sgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[151], "rocsolver_sgetrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, float*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_sgetrf_strided_batched(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <float*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgetrf_strided_batched")


cdef rocblas_status c_rocsolver_dgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[152], "rocsolver_dgetrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, double*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_dgetrf_strided_batched(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <double*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgetrf_strided_batched")


cdef rocblas_status c_rocsolver_cgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[153], "rocsolver_cgetrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_cgetrf_strided_batched(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgetrf_strided_batched")


cdef rocblas_status c_rocsolver_zgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[154], "rocsolver_zgetrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_zgetrf_strided_batched(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgetrf_strided_batched")


cdef rocblas_status c_rocsolver_sgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, rocblas_stride strideA,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[155], "rocsolver_sgetrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, float*, int64_t, rocblas_stride, int64_t*, rocblas_stride,
        int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_sgetrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <float*>A_, lda_, <rocblas_stride>strideA_,
            <int64_t*>ipiv_, <rocblas_stride>strideP_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_sgetrf_strided_batched_64")


cdef rocblas_status c_rocsolver_dgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, rocblas_stride strideA,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[156], "rocsolver_dgetrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, double*, int64_t, rocblas_stride, int64_t*,
        rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_dgetrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <double*>A_, lda_, <rocblas_stride>strideA_,
            <int64_t*>ipiv_, <rocblas_stride>strideP_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_dgetrf_strided_batched_64")


cdef rocblas_status c_rocsolver_cgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* ipiv, rocblas_stride strideP, int64_t* info,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[157], "rocsolver_cgetrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_float_complex*, int64_t, rocblas_stride, int64_t*,
        rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_cgetrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_float_complex*>A_, lda_,
            <rocblas_stride>strideA_, <int64_t*>ipiv_, <rocblas_stride>strideP_, <int64_t*>info_,
            batch_count_,
        )
    check(returned, "rocsolver_cgetrf_strided_batched_64")


cdef rocblas_status c_rocsolver_zgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* ipiv, rocblas_stride strideP, int64_t* info,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[158], "rocsolver_zgetrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, int64_t, int64_t, rocblas_double_complex*, int64_t, rocblas_stride,
        int64_t*, rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_zgetrf_strided_batched_64(
    handle, m, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrf_strided_batched_64(
            <rocblas_handle>handle_, m_, n_, <rocblas_double_complex*>A_, lda_,
            <rocblas_stride>strideA_, <int64_t*>ipiv_, <rocblas_stride>strideP_, <int64_t*>info_,
            batch_count_,
        )
    check(returned, "rocsolver_zgetrf_strided_batched_64")


cdef rocblas_status c_rocsolver_sgetri(
    rocblas_handle handle, rocblas_int n, float* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[159], "rocsolver_sgetri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, float*, rocblas_int, rocblas_int*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, info)


def rocsolver_sgetri(handle, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetri(
            <rocblas_handle>handle_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_sgetri")


cdef rocblas_status c_rocsolver_dgetri(
    rocblas_handle handle, rocblas_int n, double* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[160], "rocsolver_dgetri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, double*, rocblas_int, rocblas_int*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, info)


def rocsolver_dgetri(handle, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetri(
            <rocblas_handle>handle_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dgetri")


cdef rocblas_status c_rocsolver_cgetri(
    rocblas_handle handle, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[161], "rocsolver_cgetri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_float_complex*, rocblas_int, rocblas_int*,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, info)


def rocsolver_cgetri(handle, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetri(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cgetri")


cdef rocblas_status c_rocsolver_zgetri(
    rocblas_handle handle, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[162], "rocsolver_zgetri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_double_complex*, rocblas_int, rocblas_int*,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, info)


def rocsolver_zgetri(handle, n, A, lda, ipiv, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetri(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zgetri")


cdef rocblas_status c_rocsolver_sgetri_batched(
    rocblas_handle handle, rocblas_int n, float* const* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[163], "rocsolver_sgetri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, float* const*, rocblas_int, rocblas_int*, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_sgetri_batched(handle, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetri_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <float* const*>A_, <rocblas_int>lda_,
            <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgetri_batched")


cdef rocblas_status c_rocsolver_dgetri_batched(
    rocblas_handle handle, rocblas_int n, double* const* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[164], "rocsolver_dgetri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, double* const*, rocblas_int, rocblas_int*, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_dgetri_batched(handle, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetri_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <double* const*>A_, <rocblas_int>lda_,
            <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgetri_batched")


cdef rocblas_status c_rocsolver_cgetri_batched(
    rocblas_handle handle, rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[165], "rocsolver_cgetri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_float_complex* const*, rocblas_int, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_cgetri_batched(handle, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetri_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_float_complex* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgetri_batched")


cdef rocblas_status c_rocsolver_zgetri_batched(
    rocblas_handle handle, rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[166], "rocsolver_zgetri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_double_complex* const*, rocblas_int, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, ipiv, strideP, info, batch_count)


def rocsolver_zgetri_batched(handle, n, A, lda, ipiv, strideP, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetri_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_double_complex* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgetri_batched")


cdef rocblas_status c_rocsolver_sgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[167], "rocsolver_sgetri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, float*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_sgetri_strided_batched(
    handle, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetri_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgetri_strided_batched")


cdef rocblas_status c_rocsolver_dgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[168], "rocsolver_dgetri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, double*, rocblas_int, rocblas_stride, rocblas_int*,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_dgetri_strided_batched(
    handle, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetri_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgetri_strided_batched")


cdef rocblas_status c_rocsolver_cgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[169], "rocsolver_cgetri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_float_complex*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_cgetri_strided_batched(
    handle, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetri_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_int*>ipiv_, <rocblas_stride>strideP_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgetri_strided_batched")


cdef rocblas_status c_rocsolver_zgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[170], "rocsolver_zgetri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_double_complex*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, strideA, ipiv, strideP, info, batch_count)


def rocsolver_zgetri_strided_batched(
    handle, n, A, lda, strideA, ipiv, strideP, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetri_strided_batched(
            <rocblas_handle>handle_, <rocblas_int>n_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgetri_strided_batched")


cdef rocblas_status c_rocsolver_sgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, const rocblas_int* ipiv, float* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[171], "rocsolver_sgetrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, float*, rocblas_int,
        const rocblas_int*, float*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_sgetrs(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrs(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <float*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_, <float*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_sgetrs")


cdef rocblas_status c_rocsolver_dgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, const rocblas_int* ipiv, double* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[172], "rocsolver_dgetrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, double*, rocblas_int,
        const rocblas_int*, double*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_dgetrs(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrs(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <double*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_, <double*>B_,
            <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_dgetrs")


cdef rocblas_status c_rocsolver_cgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_float_complex* B,
    rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[173], "rocsolver_cgetrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_float_complex*,
        rocblas_int, const rocblas_int*, rocblas_float_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_cgetrs(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrs(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_,
            <rocblas_float_complex*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_cgetrs")


cdef rocblas_status c_rocsolver_zgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_double_complex* B,
    rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[174], "rocsolver_zgetrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_double_complex*,
        rocblas_int, const rocblas_int*, rocblas_double_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_zgetrs(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrs(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_,
            <rocblas_double_complex*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_zgetrs")


cdef rocblas_status c_rocsolver_sgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float* A, int64_t lda,
    const int64_t* ipiv, float* B, int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[175], "rocsolver_sgetrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, float*, int64_t, const int64_t*,
        float*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_sgetrs_64(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrs_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_, <float*>A_, lda_,
            <const int64_t*>ipiv_, <float*>B_, ldb_,
        )
    check(returned, "rocsolver_sgetrs_64")


cdef rocblas_status c_rocsolver_dgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double* A, int64_t lda,
    const int64_t* ipiv, double* B, int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[176], "rocsolver_dgetrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, double*, int64_t, const int64_t*,
        double*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_dgetrs_64(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrs_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_, <double*>A_, lda_,
            <const int64_t*>ipiv_, <double*>B_, ldb_,
        )
    check(returned, "rocsolver_dgetrs_64")


cdef rocblas_status c_rocsolver_cgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex* A, int64_t lda, const int64_t* ipiv, rocblas_float_complex* B,
    int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[177], "rocsolver_cgetrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, rocblas_float_complex*, int64_t,
        const int64_t*, rocblas_float_complex*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_cgetrs_64(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrs_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_,
            <rocblas_float_complex*>A_, lda_, <const int64_t*>ipiv_, <rocblas_float_complex*>B_,
            ldb_,
        )
    check(returned, "rocsolver_cgetrs_64")


cdef rocblas_status c_rocsolver_zgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex* A, int64_t lda, const int64_t* ipiv, rocblas_double_complex* B,
    int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[178], "rocsolver_zgetrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, rocblas_double_complex*, int64_t,
        const int64_t*, rocblas_double_complex*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, B, ldb)


def rocsolver_zgetrs_64(handle, trans, n, nrhs, A, lda, ipiv, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrs_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_,
            <rocblas_double_complex*>A_, lda_, <const int64_t*>ipiv_, <rocblas_double_complex*>B_,
            ldb_,
        )
    check(returned, "rocsolver_zgetrs_64")


cdef rocblas_status c_rocsolver_sgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    float* const* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_stride strideP,
    float* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[179], "rocsolver_sgetrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, float* const*, rocblas_int,
        const rocblas_int*, rocblas_stride, float* const*, rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_sgetrs_batched(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrs_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <float* const*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <float* const*>B_, <rocblas_int>ldb_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgetrs_batched")


cdef rocblas_status c_rocsolver_dgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    double* const* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_stride strideP,
    double* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[180], "rocsolver_dgetrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, double* const*, rocblas_int,
        const rocblas_int*, rocblas_stride, double* const*, rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_dgetrs_batched(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrs_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <double* const*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <double* const*>B_, <rocblas_int>ldb_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgetrs_batched")


cdef rocblas_status c_rocsolver_cgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* const* A, rocblas_int lda, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_float_complex* const* B, rocblas_int ldb,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[181], "rocsolver_cgetrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_float_complex* const*,
        rocblas_int, const rocblas_int*, rocblas_stride, rocblas_float_complex* const*, rocblas_int,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_cgetrs_batched(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrs_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_float_complex* const*>B_, <rocblas_int>ldb_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgetrs_batched")


cdef rocblas_status c_rocsolver_zgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* const* A, rocblas_int lda, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_double_complex* const* B, rocblas_int ldb,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[182], "rocsolver_zgetrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_double_complex* const*,
        rocblas_int, const rocblas_int*, rocblas_stride, rocblas_double_complex* const*,
        rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_zgetrs_batched(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrs_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <const rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_double_complex* const*>B_, <rocblas_int>ldb_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgetrs_batched")


cdef rocblas_status c_rocsolver_sgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float* const* A,
    int64_t lda, const int64_t* ipiv, rocblas_stride strideP, float* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[183], "rocsolver_sgetrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, float* const*, int64_t, const int64_t*,
        rocblas_stride, float* const*, int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_sgetrs_batched_64(
    handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrs_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_, <float* const*>A_, lda_,
            <const int64_t*>ipiv_, <rocblas_stride>strideP_, <float* const*>B_, ldb_, batch_count_,
        )
    check(returned, "rocsolver_sgetrs_batched_64")


cdef rocblas_status c_rocsolver_dgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double* const* A,
    int64_t lda, const int64_t* ipiv, rocblas_stride strideP, double* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[184], "rocsolver_dgetrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, double* const*, int64_t,
        const int64_t*, rocblas_stride, double* const*, int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_dgetrs_batched_64(
    handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrs_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_, <double* const*>A_, lda_,
            <const int64_t*>ipiv_, <rocblas_stride>strideP_, <double* const*>B_, ldb_, batch_count_,
        )
    check(returned, "rocsolver_dgetrs_batched_64")


cdef rocblas_status c_rocsolver_cgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex* const* A, int64_t lda, const int64_t* ipiv, rocblas_stride strideP,
    rocblas_float_complex* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[185], "rocsolver_cgetrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, rocblas_float_complex* const*, int64_t,
        const int64_t*, rocblas_stride, rocblas_float_complex* const*, int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_cgetrs_batched_64(
    handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrs_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_,
            <rocblas_float_complex* const*>A_, lda_, <const int64_t*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_float_complex* const*>B_, ldb_, batch_count_,
        )
    check(returned, "rocsolver_cgetrs_batched_64")


cdef rocblas_status c_rocsolver_zgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex* const* A, int64_t lda, const int64_t* ipiv, rocblas_stride strideP,
    rocblas_double_complex* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[186], "rocsolver_zgetrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, rocblas_double_complex* const*,
        int64_t, const int64_t*, rocblas_stride, rocblas_double_complex* const*, int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count)


def rocsolver_zgetrs_batched_64(
    handle, trans, n, nrhs, A, lda, ipiv, strideP, B, ldb, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrs_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_,
            <rocblas_double_complex* const*>A_, lda_, <const int64_t*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_double_complex* const*>B_, ldb_, batch_count_,
        )
    check(returned, "rocsolver_zgetrs_batched_64")


cdef rocblas_status c_rocsolver_sgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv, rocblas_stride strideP,
    float* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[187], "rocsolver_sgetrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, float*, rocblas_int,
        rocblas_stride, const rocblas_int*, rocblas_stride, float*, rocblas_int, rocblas_stride,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_sgetrs_strided_batched(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <float*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <const rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <float*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_sgetrs_strided_batched")


cdef rocblas_status c_rocsolver_dgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv, rocblas_stride strideP,
    double* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[188], "rocsolver_dgetrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, double*, rocblas_int,
        rocblas_stride, const rocblas_int*, rocblas_stride, double*, rocblas_int, rocblas_stride,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_dgetrs_strided_batched(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <double*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <const rocblas_int*>ipiv_,
            <rocblas_stride>strideP_, <double*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dgetrs_strided_batched")


cdef rocblas_status c_rocsolver_cgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_float_complex* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[189], "rocsolver_cgetrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_float_complex*,
        rocblas_int, rocblas_stride, const rocblas_int*, rocblas_stride, rocblas_float_complex*,
        rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_cgetrs_strided_batched(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <const rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_float_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cgetrs_strided_batched")


cdef rocblas_status c_rocsolver_zgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_double_complex* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[190], "rocsolver_zgetrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, rocblas_int, rocblas_int, rocblas_double_complex*,
        rocblas_int, rocblas_stride, const rocblas_int*, rocblas_stride, rocblas_double_complex*,
        rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_zgetrs_strided_batched(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_operation>trans_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <const rocblas_int*>ipiv_, <rocblas_stride>strideP_, <rocblas_double_complex*>B_,
            <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zgetrs_strided_batched")


cdef rocblas_status c_rocsolver_sgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float* A, int64_t lda,
    rocblas_stride strideA, const int64_t* ipiv, rocblas_stride strideP, float* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[191], "rocsolver_sgetrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, float*, int64_t, rocblas_stride,
        const int64_t*, rocblas_stride, float*, int64_t, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_sgetrs_strided_batched_64(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sgetrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_, <float*>A_, lda_,
            <rocblas_stride>strideA_, <const int64_t*>ipiv_, <rocblas_stride>strideP_, <float*>B_,
            ldb_, <rocblas_stride>strideB_, batch_count_,
        )
    check(returned, "rocsolver_sgetrs_strided_batched_64")


cdef rocblas_status c_rocsolver_dgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double* A, int64_t lda,
    rocblas_stride strideA, const int64_t* ipiv, rocblas_stride strideP, double* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[192], "rocsolver_dgetrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, double*, int64_t, rocblas_stride,
        const int64_t*, rocblas_stride, double*, int64_t, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_dgetrs_strided_batched_64(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dgetrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_, <double*>A_, lda_,
            <rocblas_stride>strideA_, <const int64_t*>ipiv_, <rocblas_stride>strideP_, <double*>B_,
            ldb_, <rocblas_stride>strideB_, batch_count_,
        )
    check(returned, "rocsolver_dgetrs_strided_batched_64")


cdef rocblas_status c_rocsolver_cgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex* A, int64_t lda, rocblas_stride strideA, const int64_t* ipiv,
    rocblas_stride strideP, rocblas_float_complex* B, int64_t ldb, rocblas_stride strideB,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[193], "rocsolver_cgetrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, rocblas_float_complex*, int64_t,
        rocblas_stride, const int64_t*, rocblas_stride, rocblas_float_complex*, int64_t,
        rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_cgetrs_strided_batched_64(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cgetrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_,
            <rocblas_float_complex*>A_, lda_, <rocblas_stride>strideA_, <const int64_t*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_float_complex*>B_, ldb_, <rocblas_stride>strideB_,
            batch_count_,
        )
    check(returned, "rocsolver_cgetrs_strided_batched_64")


cdef rocblas_status c_rocsolver_zgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex* A, int64_t lda, rocblas_stride strideA, const int64_t* ipiv,
    rocblas_stride strideP, rocblas_double_complex* B, int64_t ldb, rocblas_stride strideB,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[194], "rocsolver_zgetrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_operation, int64_t, int64_t, rocblas_double_complex*, int64_t,
        rocblas_stride, const int64_t*, rocblas_stride, rocblas_double_complex*, int64_t,
        rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(
        handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count,
    )


def rocsolver_zgetrs_strided_batched_64(
    handle, trans, n, nrhs, A, lda, strideA, ipiv, strideP, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int64_t strideP_ = as_int64(strideP)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zgetrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_operation>trans_, n_, nrhs_,
            <rocblas_double_complex*>A_, lda_, <rocblas_stride>strideA_, <const int64_t*>ipiv_,
            <rocblas_stride>strideP_, <rocblas_double_complex*>B_, ldb_, <rocblas_stride>strideB_,
            batch_count_,
        )
    check(returned, "rocsolver_zgetrs_strided_batched_64")


cdef rocblas_status c_rocsolver_sorgqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, float* A, rocblas_int lda,
    float* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[195], "rocsolver_sorgqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_int, float*, rocblas_int, float*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, ipiv)


def rocsolver_sorgqr(handle, m, n, k, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sorgqr(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <float*>A_,
            <rocblas_int>lda_, <float*>ipiv_,
        )
    check(returned, "rocsolver_sorgqr")


cdef rocblas_status c_rocsolver_dorgqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, double* A, rocblas_int lda,
    double* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[196], "rocsolver_dorgqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_int, double*, rocblas_int, double*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, ipiv)


def rocsolver_dorgqr(handle, m, n, k, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dorgqr(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <double*>A_,
            <rocblas_int>lda_, <double*>ipiv_,
        )
    check(returned, "rocsolver_dorgqr")


cdef rocblas_status c_rocsolver_cungqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, rocblas_float_complex* A,
    rocblas_int lda, rocblas_float_complex* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[197], "rocsolver_cungqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_float_complex*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, ipiv)


def rocsolver_cungqr(handle, m, n, k, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cungqr(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_float_complex*>ipiv_,
        )
    check(returned, "rocsolver_cungqr")


cdef rocblas_status c_rocsolver_zungqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, rocblas_double_complex* A,
    rocblas_int lda, rocblas_double_complex* ipiv,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[198], "rocsolver_zungqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_int, rocblas_int, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_double_complex*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, ipiv)


def rocsolver_zungqr(handle, m, n, k, A, lda, ipiv, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zungqr(
            <rocblas_handle>handle_, <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_double_complex*>ipiv_,
        )
    check(returned, "rocsolver_zungqr")


cdef rocblas_status c_rocsolver_ssygvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, float* B, rocblas_int ldb, float* D, float* E,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[199], "rocsolver_ssygvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int, float*,
        rocblas_int, float*, rocblas_int, float*, float*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info)


def rocsolver_ssygvd(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssygvd(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_, <float*>B_,
            <rocblas_int>ldb_, <float*>D_, <float*>E_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_ssygvd")


cdef rocblas_status c_rocsolver_dsygvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, double* B, rocblas_int ldb, double* D, double* E,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[200], "rocsolver_dsygvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int, double*,
        rocblas_int, double*, rocblas_int, double*, double*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info)


def rocsolver_dsygvd(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsygvd(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_, <double*>B_,
            <rocblas_int>ldb_, <double*>D_, <double*>E_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dsygvd")


cdef rocblas_status c_rocsolver_chegvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B,
    rocblas_int ldb, float* D, float* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[201], "rocsolver_chegvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_float_complex*, rocblas_int, float*, float*,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info)


def rocsolver_chegvd(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_chegvd(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_float_complex*>B_, <rocblas_int>ldb_, <float*>D_, <float*>E_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_chegvd")


cdef rocblas_status c_rocsolver_zhegvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B,
    rocblas_int ldb, double* D, double* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[202], "rocsolver_zhegvd")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_double_complex*, rocblas_int, double*,
        double*, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info)


def rocsolver_zhegvd(handle, itype, evect, uplo, n, A, lda, B, ldb, D, E, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zhegvd(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_double_complex*>B_, <rocblas_int>ldb_, <double*>D_, <double*>E_,
            <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zhegvd")


cdef rocblas_status c_rocsolver_ssygvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* const* A, rocblas_int lda, float* const* B, rocblas_int ldb, float* D,
    rocblas_stride strideD, float* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[203], "rocsolver_ssygvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int, float* const*,
        rocblas_int, float* const*, rocblas_int, float*, rocblas_stride, float*, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_ssygvd_batched(
    handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssygvd_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <float* const*>A_, <rocblas_int>lda_,
            <float* const*>B_, <rocblas_int>ldb_, <float*>D_, <rocblas_stride>strideD_, <float*>E_,
            <rocblas_stride>strideE_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ssygvd_batched")


cdef rocblas_status c_rocsolver_dsygvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* const* A, rocblas_int lda, double* const* B, rocblas_int ldb, double* D,
    rocblas_stride strideD, double* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[204], "rocsolver_dsygvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int, double* const*,
        rocblas_int, double* const*, rocblas_int, double*, rocblas_stride, double*, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_dsygvd_batched(
    handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsygvd_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <double* const*>A_, <rocblas_int>lda_,
            <double* const*>B_, <rocblas_int>ldb_, <double*>D_, <rocblas_stride>strideD_,
            <double*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dsygvd_batched")


cdef rocblas_status c_rocsolver_chegvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda,
    rocblas_float_complex* const* B, rocblas_int ldb, float* D, rocblas_stride strideD, float* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[205], "rocsolver_chegvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_float_complex* const*, rocblas_int, rocblas_float_complex* const*, rocblas_int,
        float*, rocblas_stride, float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_chegvd_batched(
    handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_chegvd_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_float_complex* const*>A_,
            <rocblas_int>lda_, <rocblas_float_complex* const*>B_, <rocblas_int>ldb_, <float*>D_,
            <rocblas_stride>strideD_, <float*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_chegvd_batched")


cdef rocblas_status c_rocsolver_zhegvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda,
    rocblas_double_complex* const* B, rocblas_int ldb, double* D, rocblas_stride strideD, double* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[206], "rocsolver_zhegvd_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_double_complex* const*, rocblas_int, rocblas_double_complex* const*, rocblas_int,
        double*, rocblas_stride, double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count,
    )


def rocsolver_zhegvd_batched(
    handle, itype, evect, uplo, n, A, lda, B, ldb, D, strideD, E, strideE, info, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zhegvd_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_double_complex* const*>A_,
            <rocblas_int>lda_, <rocblas_double_complex* const*>B_, <rocblas_int>ldb_, <double*>D_,
            <rocblas_stride>strideD_, <double*>E_, <rocblas_stride>strideE_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zhegvd_batched")


cdef rocblas_status c_rocsolver_ssygvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float* B, rocblas_int ldb,
    rocblas_stride strideB, float* D, rocblas_stride strideD, float* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[207], "rocsolver_ssygvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int, float*,
        rocblas_int, rocblas_stride, float*, rocblas_int, rocblas_stride, float*, rocblas_stride,
        float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE,
        info, batch_count,
    )


def rocsolver_ssygvd_strided_batched(
    handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ssygvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <float*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <float*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <float*>D_, <rocblas_stride>strideD_, <float*>E_, <rocblas_stride>strideE_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ssygvd_strided_batched")


cdef rocblas_status c_rocsolver_dsygvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double* B, rocblas_int ldb,
    rocblas_stride strideB, double* D, rocblas_stride strideD, double* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[208], "rocsolver_dsygvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int, double*,
        rocblas_int, rocblas_stride, double*, rocblas_int, rocblas_stride, double*, rocblas_stride,
        double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE,
        info, batch_count,
    )


def rocsolver_dsygvd_strided_batched(
    handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dsygvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <double*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <double*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <double*>D_, <rocblas_stride>strideD_, <double*>E_, <rocblas_stride>strideE_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dsygvd_strided_batched")


cdef rocblas_status c_rocsolver_chegvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex* B, rocblas_int ldb, rocblas_stride strideB, float* D,
    rocblas_stride strideD, float* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[209], "rocsolver_chegvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_float_complex*, rocblas_int,
        rocblas_stride, float*, rocblas_stride, float*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE,
        info, batch_count,
    )


def rocsolver_chegvd_strided_batched(
    handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_chegvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_float_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_float_complex*>B_, <rocblas_int>ldb_,
            <rocblas_stride>strideB_, <float*>D_, <rocblas_stride>strideD_, <float*>E_,
            <rocblas_stride>strideE_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_chegvd_strided_batched")


cdef rocblas_status c_rocsolver_zhegvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex* B, rocblas_int ldb, rocblas_stride strideB, double* D,
    rocblas_stride strideD, double* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[210], "rocsolver_zhegvd_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_eform, rocblas_evect, rocblas_fill, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int,
        rocblas_stride, double*, rocblas_stride, double*, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE,
        info, batch_count,
    )


def rocsolver_zhegvd_strided_batched(
    handle, itype, evect, uplo, n, A, lda, strideA, B, ldb, strideB, D, strideD, E, strideE, info,
    batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int evect_ = as_int(evect)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef void* D_ = as_pointer(D)
    cdef int64_t strideD_ = as_int64(strideD)
    cdef void* E_ = as_pointer(E)
    cdef int64_t strideE_ = as_int64(strideE)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zhegvd_strided_batched(
            <rocblas_handle>handle_, <rocblas_eform>itype_, <rocblas_evect>evect_,
            <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_double_complex*>A_, <rocblas_int>lda_,
            <rocblas_stride>strideA_, <rocblas_double_complex*>B_, <rocblas_int>ldb_,
            <rocblas_stride>strideB_, <double*>D_, <rocblas_stride>strideD_, <double*>E_,
            <rocblas_stride>strideE_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zhegvd_strided_batched")


cdef rocblas_status c_rocsolver_sormqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, float* A, rocblas_int lda, float* ipiv, float* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[211], "rocsolver_sormqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        float*, rocblas_int, float*, float*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc)


def rocsolver_sormqr(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_sormqr(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_operation>trans_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <float*>A_, <rocblas_int>lda_,
            <float*>ipiv_, <float*>C_, <rocblas_int>ldc_,
        )
    check(returned, "rocsolver_sormqr")


cdef rocblas_status c_rocsolver_dormqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, double* A, rocblas_int lda, double* ipiv, double* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[212], "rocsolver_dormqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        double*, rocblas_int, double*, double*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc)


def rocsolver_dormqr(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dormqr(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_operation>trans_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <double*>A_, <rocblas_int>lda_,
            <double*>ipiv_, <double*>C_, <rocblas_int>ldc_,
        )
    check(returned, "rocsolver_dormqr")


cdef rocblas_status c_rocsolver_cunmqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* ipiv,
    rocblas_float_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[213], "rocsolver_cunmqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_float_complex*, rocblas_int, rocblas_float_complex*, rocblas_float_complex*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc)


def rocsolver_cunmqr(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cunmqr(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_operation>trans_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <rocblas_float_complex*>A_,
            <rocblas_int>lda_, <rocblas_float_complex*>ipiv_, <rocblas_float_complex*>C_,
            <rocblas_int>ldc_,
        )
    check(returned, "rocsolver_cunmqr")


cdef rocblas_status c_rocsolver_zunmqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* ipiv,
    rocblas_double_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[214], "rocsolver_zunmqr")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_side, rocblas_operation, rocblas_int, rocblas_int, rocblas_int,
        rocblas_double_complex*, rocblas_int, rocblas_double_complex*, rocblas_double_complex*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc)


def rocsolver_zunmqr(handle, side, trans, m, n, k, A, lda, ipiv, C, ldc, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int32_t m_ = as_int(m)
    cdef int32_t n_ = as_int(n)
    cdef int32_t k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* C_ = as_pointer(C)
    cdef int32_t ldc_ = as_int(ldc)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zunmqr(
            <rocblas_handle>handle_, <rocblas_side>side_, <rocblas_operation>trans_,
            <rocblas_int>m_, <rocblas_int>n_, <rocblas_int>k_, <rocblas_double_complex*>A_,
            <rocblas_int>lda_, <rocblas_double_complex*>ipiv_, <rocblas_double_complex*>C_,
            <rocblas_int>ldc_,
        )
    check(returned, "rocsolver_zunmqr")


cdef rocblas_status c_rocsolver_spotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float* A, rocblas_int lda,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[215], "rocsolver_spotrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, float*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_spotrf(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrf(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <float*>A_,
            <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_spotrf")


cdef rocblas_status c_rocsolver_dpotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double* A, rocblas_int lda,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[216], "rocsolver_dpotrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, double*, rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_dpotrf(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrf(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <double*>A_,
            <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dpotrf")


cdef rocblas_status c_rocsolver_cpotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[217], "rocsolver_cpotrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_cpotrf(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrf(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_cpotrf")


cdef rocblas_status c_rocsolver_zpotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[218], "rocsolver_zpotrf")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_zpotrf(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrf(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_zpotrf")


cdef rocblas_status c_rocsolver_spotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, float* A, int64_t lda, int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[219], "rocsolver_spotrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, float*, int64_t, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_spotrf_64(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrf_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <float*>A_, lda_, <int64_t*>info_,
        )
    check(returned, "rocsolver_spotrf_64")


cdef rocblas_status c_rocsolver_dpotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, double* A, int64_t lda, int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[220], "rocsolver_dpotrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, double*, int64_t, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_dpotrf_64(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrf_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <double*>A_, lda_, <int64_t*>info_,
        )
    check(returned, "rocsolver_dpotrf_64")


cdef rocblas_status c_rocsolver_cpotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex* A, int64_t lda,
    int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[221], "rocsolver_cpotrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, rocblas_float_complex*, int64_t, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_cpotrf_64(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrf_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <rocblas_float_complex*>A_, lda_,
            <int64_t*>info_,
        )
    check(returned, "rocsolver_cpotrf_64")


cdef rocblas_status c_rocsolver_zpotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex* A, int64_t lda,
    int64_t* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[222], "rocsolver_zpotrf_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, rocblas_double_complex*, int64_t, int64_t*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info)


def rocsolver_zpotrf_64(handle, uplo, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrf_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <rocblas_double_complex*>A_, lda_,
            <int64_t*>info_,
        )
    check(returned, "rocsolver_zpotrf_64")


cdef rocblas_status c_rocsolver_spotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float* const* A, rocblas_int lda,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[223], "rocsolver_spotrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, float* const*, rocblas_int, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_spotrf_batched(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrf_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <float* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_spotrf_batched")


cdef rocblas_status c_rocsolver_dpotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double* const* A, rocblas_int lda,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[224], "rocsolver_dpotrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, double* const*, rocblas_int, rocblas_int*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_dpotrf_batched(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrf_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <double* const*>A_,
            <rocblas_int>lda_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dpotrf_batched")


cdef rocblas_status c_rocsolver_cpotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[225], "rocsolver_cpotrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_float_complex* const*, rocblas_int,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_cpotrf_batched(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrf_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cpotrf_batched")


cdef rocblas_status c_rocsolver_zpotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[226], "rocsolver_zpotrf_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_double_complex* const*, rocblas_int,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_zpotrf_batched(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrf_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zpotrf_batched")


cdef rocblas_status c_rocsolver_spotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, float* const* A, int64_t lda,
    int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[227], "rocsolver_spotrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, float* const*, int64_t, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_spotrf_batched_64(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrf_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <float* const*>A_, lda_,
            <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_spotrf_batched_64")


cdef rocblas_status c_rocsolver_dpotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, double* const* A, int64_t lda,
    int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[228], "rocsolver_dpotrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, double* const*, int64_t, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_dpotrf_batched_64(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrf_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <double* const*>A_, lda_,
            <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_dpotrf_batched_64")


cdef rocblas_status c_rocsolver_cpotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex* const* A,
    int64_t lda, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[229], "rocsolver_cpotrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, rocblas_float_complex* const*, int64_t, int64_t*,
        int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_cpotrf_batched_64(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrf_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <rocblas_float_complex* const*>A_,
            lda_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_cpotrf_batched_64")


cdef rocblas_status c_rocsolver_zpotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex* const* A,
    int64_t lda, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[230], "rocsolver_zpotrf_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, rocblas_double_complex* const*, int64_t, int64_t*,
        int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, info, batch_count)


def rocsolver_zpotrf_batched_64(handle, uplo, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrf_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <rocblas_double_complex* const*>A_,
            lda_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_zpotrf_batched_64")


cdef rocblas_status c_rocsolver_spotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[231], "rocsolver_spotrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, float*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_spotrf_strided_batched(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <float*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_spotrf_strided_batched")


cdef rocblas_status c_rocsolver_dpotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[232], "rocsolver_dpotrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, double*, rocblas_int, rocblas_stride,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_dpotrf_strided_batched(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <double*>A_,
            <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dpotrf_strided_batched")


cdef rocblas_status c_rocsolver_cpotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[233], "rocsolver_cpotrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_cpotrf_strided_batched(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cpotrf_strided_batched")


cdef rocblas_status c_rocsolver_zpotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[234], "rocsolver_zpotrf_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_double_complex*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_zpotrf_strided_batched(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrf_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zpotrf_strided_batched")


cdef rocblas_status c_rocsolver_spotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, float* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[235], "rocsolver_spotrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, float*, int64_t, rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_spotrf_strided_batched_64(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrf_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <float*>A_, lda_,
            <rocblas_stride>strideA_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_spotrf_strided_batched_64")


cdef rocblas_status c_rocsolver_dpotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, double* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[236], "rocsolver_dpotrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, double*, int64_t, rocblas_stride, int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_dpotrf_strided_batched_64(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrf_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <double*>A_, lda_,
            <rocblas_stride>strideA_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_dpotrf_strided_batched_64")


cdef rocblas_status c_rocsolver_cpotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[237], "rocsolver_cpotrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, rocblas_float_complex*, int64_t, rocblas_stride,
        int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_cpotrf_strided_batched_64(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrf_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <rocblas_float_complex*>A_, lda_,
            <rocblas_stride>strideA_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_cpotrf_strided_batched_64")


cdef rocblas_status c_rocsolver_zpotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[238], "rocsolver_zpotrf_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, rocblas_double_complex*, int64_t, rocblas_stride,
        int64_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, strideA, info, batch_count)


def rocsolver_zpotrf_strided_batched_64(handle, uplo, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrf_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, <rocblas_double_complex*>A_, lda_,
            <rocblas_stride>strideA_, <int64_t*>info_, batch_count_,
        )
    check(returned, "rocsolver_zpotrf_strided_batched_64")


cdef rocblas_status c_rocsolver_spotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, float* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[239], "rocsolver_spotrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, float*, rocblas_int, float*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_spotrs(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrs(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <float*>A_, <rocblas_int>lda_, <float*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_spotrs")


cdef rocblas_status c_rocsolver_dpotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, double* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[240], "rocsolver_dpotrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, double*, rocblas_int, double*,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_dpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrs(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <double*>A_, <rocblas_int>lda_, <double*>B_, <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_dpotrs")


cdef rocblas_status c_rocsolver_cpotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[241], "rocsolver_cpotrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_float_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_cpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrs(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_float_complex*>B_,
            <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_cpotrs")


cdef rocblas_status c_rocsolver_zpotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[242], "rocsolver_zpotrs")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, rocblas_double_complex*,
        rocblas_int, rocblas_double_complex*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_zpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrs(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_double_complex*>B_,
            <rocblas_int>ldb_,
        )
    check(returned, "rocsolver_zpotrs")


cdef rocblas_status c_rocsolver_spotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float* A, int64_t lda,
    float* B, int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[243], "rocsolver_spotrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, float*, int64_t, float*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_spotrs_64(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrs_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <float*>A_, lda_, <float*>B_,
            ldb_,
        )
    check(returned, "rocsolver_spotrs_64")


cdef rocblas_status c_rocsolver_dpotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double* A, int64_t lda,
    double* B, int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[244], "rocsolver_dpotrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, double*, int64_t, double*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_dpotrs_64(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrs_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <double*>A_, lda_, <double*>B_,
            ldb_,
        )
    check(returned, "rocsolver_dpotrs_64")


cdef rocblas_status c_rocsolver_cpotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_float_complex* A,
    int64_t lda, rocblas_float_complex* B, int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[245], "rocsolver_cpotrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, rocblas_float_complex*, int64_t,
        rocblas_float_complex*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_cpotrs_64(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrs_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <rocblas_float_complex*>A_,
            lda_, <rocblas_float_complex*>B_, ldb_,
        )
    check(returned, "rocsolver_cpotrs_64")


cdef rocblas_status c_rocsolver_zpotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_double_complex* A,
    int64_t lda, rocblas_double_complex* B, int64_t ldb,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[246], "rocsolver_zpotrs_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, rocblas_double_complex*, int64_t,
        rocblas_double_complex*, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb)


def rocsolver_zpotrs_64(handle, uplo, n, nrhs, A, lda, B, ldb, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrs_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <rocblas_double_complex*>A_,
            lda_, <rocblas_double_complex*>B_, ldb_,
        )
    check(returned, "rocsolver_zpotrs_64")


cdef rocblas_status c_rocsolver_spotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float* const* A,
    rocblas_int lda, float* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[247], "rocsolver_spotrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, float* const*, rocblas_int,
        float* const*, rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_spotrs_batched(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrs_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <float* const*>A_, <rocblas_int>lda_, <float* const*>B_, <rocblas_int>ldb_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_spotrs_batched")


cdef rocblas_status c_rocsolver_dpotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double* const* A,
    rocblas_int lda, double* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[248], "rocsolver_dpotrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, double* const*, rocblas_int,
        double* const*, rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_dpotrs_batched(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrs_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <double* const*>A_, <rocblas_int>lda_, <double* const*>B_, <rocblas_int>ldb_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dpotrs_batched")


cdef rocblas_status c_rocsolver_cpotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* const* A, rocblas_int lda, rocblas_float_complex* const* B,
    rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[249], "rocsolver_cpotrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, rocblas_float_complex* const*,
        rocblas_int, rocblas_float_complex* const*, rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_cpotrs_batched(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrs_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <rocblas_float_complex* const*>B_,
            <rocblas_int>ldb_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cpotrs_batched")


cdef rocblas_status c_rocsolver_zpotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* const* A, rocblas_int lda, rocblas_double_complex* const* B,
    rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[250], "rocsolver_zpotrs_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, rocblas_double_complex* const*,
        rocblas_int, rocblas_double_complex* const*, rocblas_int, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_zpotrs_batched(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrs_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_,
            <rocblas_double_complex* const*>B_, <rocblas_int>ldb_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zpotrs_batched")


cdef rocblas_status c_rocsolver_spotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float* const* A, int64_t lda,
    float* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[251], "rocsolver_spotrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, float* const*, int64_t, float* const*,
        int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_spotrs_batched_64(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrs_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <float* const*>A_, lda_,
            <float* const*>B_, ldb_, batch_count_,
        )
    check(returned, "rocsolver_spotrs_batched_64")


cdef rocblas_status c_rocsolver_dpotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double* const* A,
    int64_t lda, double* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[252], "rocsolver_dpotrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, double* const*, int64_t, double* const*,
        int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_dpotrs_batched_64(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrs_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <double* const*>A_, lda_,
            <double* const*>B_, ldb_, batch_count_,
        )
    check(returned, "rocsolver_dpotrs_batched_64")


cdef rocblas_status c_rocsolver_cpotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_float_complex* const* A, int64_t lda, rocblas_float_complex* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[253], "rocsolver_cpotrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, rocblas_float_complex* const*, int64_t,
        rocblas_float_complex* const*, int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_cpotrs_batched_64(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrs_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_,
            <rocblas_float_complex* const*>A_, lda_, <rocblas_float_complex* const*>B_, ldb_,
            batch_count_,
        )
    check(returned, "rocsolver_cpotrs_batched_64")


cdef rocblas_status c_rocsolver_zpotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_double_complex* const* A, int64_t lda, rocblas_double_complex* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[254], "rocsolver_zpotrs_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, rocblas_double_complex* const*, int64_t,
        rocblas_double_complex* const*, int64_t, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count)


def rocsolver_zpotrs_batched_64(handle, uplo, n, nrhs, A, lda, B, ldb, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrs_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_,
            <rocblas_double_complex* const*>A_, lda_, <rocblas_double_complex* const*>B_, ldb_,
            batch_count_,
        )
    check(returned, "rocsolver_zpotrs_batched_64")


cdef rocblas_status c_rocsolver_spotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, rocblas_stride strideA, float* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[255], "rocsolver_spotrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, float*, rocblas_int, rocblas_stride,
        float*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_spotrs_strided_batched(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <float*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <float*>B_, <rocblas_int>ldb_,
            <rocblas_stride>strideB_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_spotrs_strided_batched")


cdef rocblas_status c_rocsolver_dpotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, rocblas_stride strideA, double* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[256], "rocsolver_dpotrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, double*, rocblas_int,
        rocblas_stride, double*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_dpotrs_strided_batched(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <double*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <double*>B_,
            <rocblas_int>ldb_, <rocblas_stride>strideB_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dpotrs_strided_batched")


cdef rocblas_status c_rocsolver_cpotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[257], "rocsolver_cpotrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, rocblas_float_complex*, rocblas_int,
        rocblas_stride, rocblas_float_complex*, rocblas_int, rocblas_stride, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_cpotrs_strided_batched(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_float_complex*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_cpotrs_strided_batched")


cdef rocblas_status c_rocsolver_zpotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[258], "rocsolver_zpotrs_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_int, rocblas_int, rocblas_double_complex*,
        rocblas_int, rocblas_stride, rocblas_double_complex*, rocblas_int, rocblas_stride,
        rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_zpotrs_strided_batched(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int32_t n_ = as_int(n)
    cdef int32_t nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int32_t ldb_ = as_int(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrs_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_int>n_, <rocblas_int>nrhs_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_double_complex*>B_, <rocblas_int>ldb_, <rocblas_stride>strideB_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_zpotrs_strided_batched")


cdef rocblas_status c_rocsolver_spotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float* A, int64_t lda,
    rocblas_stride strideA, float* B, int64_t ldb, rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[259], "rocsolver_spotrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, float*, int64_t, rocblas_stride, float*,
        int64_t, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_spotrs_strided_batched_64(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_spotrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <float*>A_, lda_,
            <rocblas_stride>strideA_, <float*>B_, ldb_, <rocblas_stride>strideB_, batch_count_,
        )
    check(returned, "rocsolver_spotrs_strided_batched_64")


cdef rocblas_status c_rocsolver_dpotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double* A, int64_t lda,
    rocblas_stride strideA, double* B, int64_t ldb, rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[260], "rocsolver_dpotrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, double*, int64_t, rocblas_stride, double*,
        int64_t, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_dpotrs_strided_batched_64(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dpotrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <double*>A_, lda_,
            <rocblas_stride>strideA_, <double*>B_, ldb_, <rocblas_stride>strideB_, batch_count_,
        )
    check(returned, "rocsolver_dpotrs_strided_batched_64")


cdef rocblas_status c_rocsolver_cpotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_float_complex* A,
    int64_t lda, rocblas_stride strideA, rocblas_float_complex* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[261], "rocsolver_cpotrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, rocblas_float_complex*, int64_t,
        rocblas_stride, rocblas_float_complex*, int64_t, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_cpotrs_strided_batched_64(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_cpotrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <rocblas_float_complex*>A_,
            lda_, <rocblas_stride>strideA_, <rocblas_float_complex*>B_, ldb_,
            <rocblas_stride>strideB_, batch_count_,
        )
    check(returned, "rocsolver_cpotrs_strided_batched_64")


cdef rocblas_status c_rocsolver_zpotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_double_complex* A,
    int64_t lda, rocblas_stride strideA, rocblas_double_complex* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[262], "rocsolver_zpotrs_strided_batched_64")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, int64_t, int64_t, rocblas_double_complex*, int64_t,
        rocblas_stride, rocblas_double_complex*, int64_t, rocblas_stride, int64_t,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count)


def rocsolver_zpotrs_strided_batched_64(
    handle, uplo, n, nrhs, A, lda, strideA, B, ldb, strideB, batch_count, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int64_t batch_count_ = as_int64(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_zpotrs_strided_batched_64(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, n_, nrhs_, <rocblas_double_complex*>A_,
            lda_, <rocblas_stride>strideA_, <rocblas_double_complex*>B_, ldb_,
            <rocblas_stride>strideB_, batch_count_,
        )
    check(returned, "rocsolver_zpotrs_strided_batched_64")


cdef rocblas_status c_rocsolver_strtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, float* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[263], "rocsolver_strtri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, float*, rocblas_int,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info)


def rocsolver_strtri(handle, uplo, diag, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_strtri(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <float*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_strtri")


cdef rocblas_status c_rocsolver_dtrtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, double* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[264], "rocsolver_dtrtri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, double*, rocblas_int,
        rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info)


def rocsolver_dtrtri(handle, uplo, diag, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dtrtri(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <double*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_dtrtri")


cdef rocblas_status c_rocsolver_ctrtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[265], "rocsolver_ctrtri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, rocblas_float_complex*,
        rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info)


def rocsolver_ctrtri(handle, uplo, diag, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ctrtri(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_ctrtri")


cdef rocblas_status c_rocsolver_ztrtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[266], "rocsolver_ztrtri")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, rocblas_double_complex*,
        rocblas_int, rocblas_int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info)


def rocsolver_ztrtri(handle, uplo, diag, n, A, lda, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ztrtri(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
        )
    check(returned, "rocsolver_ztrtri")


cdef rocblas_status c_rocsolver_strtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, float* const* A,
    rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[267], "rocsolver_strtri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, float* const*, rocblas_int,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info, batch_count)


def rocsolver_strtri_batched(handle, uplo, diag, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_strtri_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <float* const*>A_, <rocblas_int>lda_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_strtri_batched")


cdef rocblas_status c_rocsolver_dtrtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    double* const* A, rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[268], "rocsolver_dtrtri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, double* const*, rocblas_int,
        rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info, batch_count)


def rocsolver_dtrtri_batched(handle, uplo, diag, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dtrtri_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <double* const*>A_, <rocblas_int>lda_, <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dtrtri_batched")


cdef rocblas_status c_rocsolver_ctrtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex* const* A, rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[269], "rocsolver_ctrtri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, rocblas_float_complex* const*,
        rocblas_int, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info, batch_count)


def rocsolver_ctrtri_batched(handle, uplo, diag, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ctrtri_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <rocblas_float_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ctrtri_batched")


cdef rocblas_status c_rocsolver_ztrtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex* const* A, rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[270], "rocsolver_ztrtri_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, rocblas_double_complex* const*,
        rocblas_int, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, info, batch_count)


def rocsolver_ztrtri_batched(handle, uplo, diag, n, A, lda, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ztrtri_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <rocblas_double_complex* const*>A_, <rocblas_int>lda_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ztrtri_batched")


cdef rocblas_status c_rocsolver_strtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, float* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[271], "rocsolver_strtri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, float*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, strideA, info, batch_count)


def rocsolver_strtri_strided_batched(handle, uplo, diag, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_strtri_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <float*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_strtri_strided_batched")


cdef rocblas_status c_rocsolver_dtrtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, double* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[272], "rocsolver_dtrtri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, double*, rocblas_int,
        rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, strideA, info, batch_count)


def rocsolver_dtrtri_strided_batched(handle, uplo, diag, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_dtrtri_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <double*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_, <rocblas_int*>info_,
            <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_dtrtri_strided_batched")


cdef rocblas_status c_rocsolver_ctrtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[273], "rocsolver_ctrtri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, rocblas_float_complex*,
        rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, strideA, info, batch_count)


def rocsolver_ctrtri_strided_batched(handle, uplo, diag, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ctrtri_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <rocblas_float_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ctrtri_strided_batched")


cdef rocblas_status c_rocsolver_ztrtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil:
    cdef void* symbol = find_symbol(&symbols[274], "rocsolver_ztrtri_strided_batched")
    routine = <rocblas_status (*)(
        rocblas_handle, rocblas_fill, rocblas_diagonal, rocblas_int, rocblas_double_complex*,
        rocblas_int, rocblas_stride, rocblas_int*, rocblas_int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, diag, n, A, lda, strideA, info, batch_count)


def rocsolver_ztrtri_strided_batched(handle, uplo, diag, n, A, lda, strideA, info, batch_count, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int32_t n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int32_t lda_ = as_int(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef void* info_ = as_pointer(info)
    cdef int32_t batch_count_ = as_int(batch_count)
    cdef rocblas_status returned
    with nogil:
        returned = c_rocsolver_ztrtri_strided_batched(
            <rocblas_handle>handle_, <rocblas_fill>uplo_, <rocblas_diagonal>diag_, <rocblas_int>n_,
            <rocblas_double_complex*>A_, <rocblas_int>lda_, <rocblas_stride>strideA_,
            <rocblas_int*>info_, <rocblas_int>batch_count_,
        )
    check(returned, "rocsolver_ztrtri_strided_batched")
