# Generated from tools/bindings/tables/rocsolver.toml by `python -m tools.bindings`.
# Do not edit.

from libc.stdint cimport int32_t
from libc.stdint cimport int64_t

ctypedef void* rocblas_handle
ctypedef void* hipStream_t
ctypedef int32_t rocblas_int
ctypedef int64_t rocblas_stride

ctypedef struct rocblas_float_complex:
    float x
    float y

ctypedef struct rocblas_double_complex:
    double x
    double y

ctypedef enum rocblas_status:
    rocblas_status_success = 0
    rocblas_status_invalid_handle = 1
    rocblas_status_not_implemented = 2
    rocblas_status_invalid_pointer = 3
    rocblas_status_invalid_size = 4
    rocblas_status_memory_error = 5
    rocblas_status_internal_error = 6
    rocblas_status_perf_degraded = 7
    rocblas_status_size_query_mismatch = 8
    rocblas_status_size_increased = 9
    rocblas_status_size_unchanged = 10
    rocblas_status_invalid_value = 11
    rocblas_status_continue = 12
    rocblas_status_check_numerics_fail = 13
    rocblas_status_excluded_from_build = 14
    rocblas_status_arch_mismatch = 15

ctypedef enum rocblas_operation:
    rocblas_operation_none = 111
    rocblas_operation_transpose = 112
    rocblas_operation_conjugate_transpose = 113

ctypedef enum rocblas_fill:
    rocblas_fill_upper = 121
    rocblas_fill_lower = 122
    rocblas_fill_full = 123

ctypedef enum rocblas_side:
    rocblas_side_left = 141
    rocblas_side_right = 142
    rocblas_side_both = 143

ctypedef enum rocblas_diagonal:
    rocblas_diagonal_non_unit = 131
    rocblas_diagonal_unit = 132

ctypedef enum rocblas_svect:
    rocblas_svect_all = 191
    rocblas_svect_singular = 192
    rocblas_svect_overwrite = 193
    rocblas_svect_none = 194

ctypedef enum rocblas_evect:
    rocblas_evect_original = 211
    rocblas_evect_tridiagonal = 212
    rocblas_evect_none = 213

ctypedef enum rocblas_esort:
    rocblas_esort_none = 251
    rocblas_esort_ascending = 252

ctypedef enum rocblas_eform:
    rocblas_eform_ax = 221
    rocblas_eform_abx = 222
    rocblas_eform_bax = 223

ctypedef enum rocblas_workmode:
    rocblas_outofplace = 201
    rocblas_inplace = 202

ctypedef enum rocblas_pointer_mode:
    rocblas_pointer_mode_host = 0
    rocblas_pointer_mode_device = 1

cdef rocblas_status c_rocblas_create_handle(
    rocblas_handle* handle,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_destroy_handle(
    rocblas_handle handle,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_get_stream(
    rocblas_handle handle, hipStream_t* stream,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_set_pointer_mode(
    rocblas_handle handle, rocblas_pointer_mode pointer_mode,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_set_stream(
    rocblas_handle handle, hipStream_t stream,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_set_workspace(
    rocblas_handle handle, void* addr, size_t size,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_start_device_memory_size_query(
    rocblas_handle handle,
) except? rocblas_status_internal_error nogil

cdef const char* c_rocblas_status_to_string(rocblas_status status) except? NULL nogil

cdef rocblas_status c_rocblas_stop_device_memory_size_query(
    rocblas_handle handle, size_t* size,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_get_version_string(
    char* buf, size_t len,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_get_version_string_size(
    size_t* len,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_sgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const float* alpha, const float* A, rocblas_int lda,
    const float* B, rocblas_int ldb, const float* beta, float* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_dgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const double* alpha, const double* A, rocblas_int lda,
    const double* B, rocblas_int ldb, const double* beta, double* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_cgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, const rocblas_float_complex* B,
    rocblas_int ldb, const rocblas_float_complex* beta, rocblas_float_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_zgemm(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, const rocblas_double_complex* B,
    rocblas_int ldb, const rocblas_double_complex* beta, rocblas_double_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_sgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const float* alpha, const float* A, rocblas_int lda,
    rocblas_stride stride_a, const float* B, rocblas_int ldb, rocblas_stride stride_b,
    const float* beta, float* C, rocblas_int ldc, rocblas_stride stride_c, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_dgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const double* alpha, const double* A, rocblas_int lda,
    rocblas_stride stride_a, const double* B, rocblas_int ldb, rocblas_stride stride_b,
    const double* beta, double* C, rocblas_int ldc, rocblas_stride stride_c,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_cgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, rocblas_stride stride_a,
    const rocblas_float_complex* B, rocblas_int ldb, rocblas_stride stride_b,
    const rocblas_float_complex* beta, rocblas_float_complex* C, rocblas_int ldc,
    rocblas_stride stride_c, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_zgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, rocblas_stride stride_a,
    const rocblas_double_complex* B, rocblas_int ldb, rocblas_stride stride_b,
    const rocblas_double_complex* beta, rocblas_double_complex* C, rocblas_int ldc,
    rocblas_stride stride_c, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_strsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const float* alpha, const float* A,
    rocblas_int lda, float* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_dtrsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const double* alpha, const double* A,
    rocblas_int lda, double* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_ctrsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_ztrsm(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_strsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const float* alpha, const float* A,
    rocblas_int lda, rocblas_stride stride_a, float* B, rocblas_int ldb, rocblas_stride stride_b,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_dtrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const double* alpha, const double* A,
    rocblas_int lda, rocblas_stride stride_a, double* B, rocblas_int ldb, rocblas_stride stride_b,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_ctrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_float_complex* alpha,
    const rocblas_float_complex* A, rocblas_int lda, rocblas_stride stride_a,
    rocblas_float_complex* B, rocblas_int ldb, rocblas_stride stride_b, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocblas_ztrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation transA,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_double_complex* alpha,
    const rocblas_double_complex* A, rocblas_int lda, rocblas_stride stride_a,
    rocblas_double_complex* B, rocblas_int ldb, rocblas_stride stride_b, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssyevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float* A,
    rocblas_int lda, float* D, float* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsyevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double* A,
    rocblas_int lda, double* D, double* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cheevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, float* D, float* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zheevd(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, double* D, double* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssyevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float* const* A,
    rocblas_int lda, float* D, rocblas_stride strideD, float* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsyevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double* const* A,
    rocblas_int lda, double* D, rocblas_stride strideD, double* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cheevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex* const* A, rocblas_int lda, float* D, rocblas_stride strideD, float* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zheevd_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex* const* A, rocblas_int lda, double* D, rocblas_stride strideD, double* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssyevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, float* A,
    rocblas_int lda, rocblas_stride strideA, float* D, rocblas_stride strideD, float* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsyevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n, double* A,
    rocblas_int lda, rocblas_stride strideA, double* D, rocblas_stride strideD, double* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cheevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float* D,
    rocblas_stride strideD, float* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zheevd_strided_batched(
    rocblas_handle handle, rocblas_evect evect, rocblas_fill uplo, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, double* D,
    rocblas_stride strideD, double* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssyevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, float abstol, float* residual, rocblas_int max_sweeps,
    rocblas_int* n_sweeps, float* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsyevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cheevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zheevj(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssyevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsyevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* const* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cheevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zheevj_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssyevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W, rocblas_stride strideW,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsyevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cheevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float abstol,
    float* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, float* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zheevj_strided_batched(
    rocblas_handle handle, rocblas_esort esort, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA,
    double abstol, double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* W,
    rocblas_stride strideW, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    float* A, rocblas_int lda, float* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    double* A, rocblas_int lda, double* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgels(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    float* const* A, rocblas_int lda, float* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    double* const* A, rocblas_int lda, double* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* const* A, rocblas_int lda, rocblas_float_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgels_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* const* A, rocblas_int lda, rocblas_double_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    float* A, rocblas_int lda, rocblas_stride strideA, float* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    double* A, rocblas_int lda, rocblas_stride strideA, double* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgels_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda, float* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda, double* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_float_complex* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgeqrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_double_complex* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, float* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, double* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_float_complex* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgeqrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_double_complex* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* const* A, rocblas_int lda,
    float* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* const* A, rocblas_int lda,
    double* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_float_complex* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgeqrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_double_complex* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* const* A, int64_t lda, float* ipiv,
    rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* const* A, int64_t lda, double* ipiv,
    rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* const* A, int64_t lda,
    rocblas_float_complex* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgeqrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* const* A, int64_t lda,
    rocblas_double_complex* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda,
    rocblas_stride strideA, float* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda,
    rocblas_stride strideA, double* ipiv, rocblas_stride strideP, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_float_complex* ipiv, rocblas_stride strideP,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgeqrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_double_complex* ipiv, rocblas_stride strideP,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, rocblas_stride strideA,
    float* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, rocblas_stride strideA,
    double* ipiv, rocblas_stride strideP, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_stride strideA, rocblas_float_complex* ipiv, rocblas_stride strideP,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgeqrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_stride strideA, rocblas_double_complex* ipiv, rocblas_stride strideP,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, float* S, float* U, rocblas_int ldu, float* V,
    rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, double* S, double* U, rocblas_int ldu, double* V,
    rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float* S, rocblas_float_complex* U,
    rocblas_int ldu, rocblas_float_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesdd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double* S, rocblas_double_complex* U,
    rocblas_int ldu, rocblas_double_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float** A, rocblas_int lda, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double** A, rocblas_int lda, double* S, rocblas_stride strideS, double* U,
    rocblas_int ldu, rocblas_stride strideU, double* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex** A, rocblas_int lda, float* S, rocblas_stride strideS,
    rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesdd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex** A, rocblas_int lda, double* S, rocblas_stride strideS,
    rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU, rocblas_double_complex* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, float* U, rocblas_int ldu, rocblas_stride strideU, float* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, double* U, rocblas_int ldu, rocblas_stride strideU, double* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesdd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float* A, rocblas_int lda,
    rocblas_int* ipiv, float* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double* A, rocblas_int lda,
    rocblas_int* ipiv, double* B, rocblas_int ldb, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_float_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesv(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_double_complex* B, rocblas_int ldb,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, float* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, double* const* B, rocblas_int ldb, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_float_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesv_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_double_complex* const* B,
    rocblas_int ldb, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, float* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, float* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, double* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, double* B, rocblas_int ldb,
    rocblas_stride strideB, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_float_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP,
    rocblas_float_complex* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesv_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_int nrhs, rocblas_double_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP,
    rocblas_double_complex* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, float* S, float* U, rocblas_int ldu, float* V,
    rocblas_int ldv, float* E, rocblas_workmode fast_alg, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, double* S, double* U, rocblas_int ldu, double* V,
    rocblas_int ldv, double* E, rocblas_workmode fast_alg, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float* S, rocblas_float_complex* U,
    rocblas_int ldu, rocblas_float_complex* V, rocblas_int ldv, float* E, rocblas_workmode fast_alg,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesvd(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double* S, rocblas_double_complex* U,
    rocblas_int ldu, rocblas_double_complex* V, rocblas_int ldv, double* E,
    rocblas_workmode fast_alg, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* const* A, rocblas_int lda, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    float* E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* const* A, rocblas_int lda, double* S, rocblas_stride strideS, double* U,
    rocblas_int ldu, rocblas_stride strideU, double* V, rocblas_int ldv, rocblas_stride strideV,
    double* E, rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, float* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesvd_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, double* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, float* U, rocblas_int ldu, rocblas_stride strideU, float* V,
    rocblas_int ldv, rocblas_stride strideV, float* E, rocblas_stride strideE,
    rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, double* U, rocblas_int ldu, rocblas_stride strideU, double* V,
    rocblas_int ldv, rocblas_stride strideV, double* E, rocblas_stride strideE,
    rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, float* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesvd_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, double* E,
    rocblas_stride strideE, rocblas_workmode fast_alg, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, float abstol, float* residual, rocblas_int max_sweeps,
    rocblas_int* n_sweeps, float* S, float* U, rocblas_int ldu, float* V, rocblas_int ldv,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S, double* U, rocblas_int ldu, double* V,
    rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_float_complex* U,
    rocblas_int ldu, rocblas_float_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesvdj(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S, rocblas_double_complex* U,
    rocblas_int ldu, rocblas_double_complex* V, rocblas_int ldv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* const* A, rocblas_int lda, double abstol, double* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S, rocblas_stride strideS, double* U,
    rocblas_int ldu, rocblas_stride strideU, double* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_stride strideS,
    rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU, rocblas_float_complex* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesvdj_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float abstol, float* residual,
    rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S, rocblas_stride strideS, float* U,
    rocblas_int ldu, rocblas_stride strideU, float* V, rocblas_int ldv, rocblas_stride strideV,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double abstol,
    double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S,
    rocblas_stride strideS, double* U, rocblas_int ldu, rocblas_stride strideU, double* V,
    rocblas_int ldv, rocblas_stride strideV, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, float abstol,
    float* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, float* S,
    rocblas_stride strideS, rocblas_float_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_float_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgesvdj_strided_batched(
    rocblas_handle handle, rocblas_svect left_svect, rocblas_svect right_svect, rocblas_int m,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA,
    double abstol, double* residual, rocblas_int max_sweeps, rocblas_int* n_sweeps, double* S,
    rocblas_stride strideS, rocblas_double_complex* U, rocblas_int ldu, rocblas_stride strideU,
    rocblas_double_complex* V, rocblas_int ldv, rocblas_stride strideV, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrf(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, int64_t* ipiv,
    int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, int64_t* ipiv,
    int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    int64_t* ipiv, int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrf_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    int64_t* ipiv, int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrf_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* const* A, int64_t lda, int64_t* ipiv,
    rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* const* A, int64_t lda, int64_t* ipiv,
    rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* const* A, int64_t lda,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrf_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* const* A, int64_t lda,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, float* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, double* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrf_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, float* A, int64_t lda, rocblas_stride strideA,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, double* A, int64_t lda, rocblas_stride strideA,
    int64_t* ipiv, rocblas_stride strideP, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* ipiv, rocblas_stride strideP, int64_t* info,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrf_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* ipiv, rocblas_stride strideP, int64_t* info,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetri(
    rocblas_handle handle, rocblas_int n, float* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetri(
    rocblas_handle handle, rocblas_int n, double* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetri(
    rocblas_handle handle, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetri(
    rocblas_handle handle, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetri_batched(
    rocblas_handle handle, rocblas_int n, float* const* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetri_batched(
    rocblas_handle handle, rocblas_int n, double* const* A, rocblas_int lda, rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetri_batched(
    rocblas_handle handle, rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetri_batched(
    rocblas_handle handle, rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_float_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetri_strided_batched(
    rocblas_handle handle, rocblas_int n, rocblas_double_complex* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* ipiv, rocblas_stride strideP, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, const rocblas_int* ipiv, float* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, const rocblas_int* ipiv, double* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_float_complex* B,
    rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrs(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_double_complex* B,
    rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float* A, int64_t lda,
    const int64_t* ipiv, float* B, int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double* A, int64_t lda,
    const int64_t* ipiv, double* B, int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex* A, int64_t lda, const int64_t* ipiv, rocblas_float_complex* B,
    int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrs_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex* A, int64_t lda, const int64_t* ipiv, rocblas_double_complex* B,
    int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    float* const* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_stride strideP,
    float* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    double* const* A, rocblas_int lda, const rocblas_int* ipiv, rocblas_stride strideP,
    double* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* const* A, rocblas_int lda, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_float_complex* const* B, rocblas_int ldb,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrs_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* const* A, rocblas_int lda, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_double_complex* const* B, rocblas_int ldb,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float* const* A,
    int64_t lda, const int64_t* ipiv, rocblas_stride strideP, float* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double* const* A,
    int64_t lda, const int64_t* ipiv, rocblas_stride strideP, double* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex* const* A, int64_t lda, const int64_t* ipiv, rocblas_stride strideP,
    rocblas_float_complex* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrs_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex* const* A, int64_t lda, const int64_t* ipiv, rocblas_stride strideP,
    rocblas_double_complex* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv, rocblas_stride strideP,
    float* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv, rocblas_stride strideP,
    double* B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_float_complex* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrs_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, const rocblas_int* ipiv,
    rocblas_stride strideP, rocblas_double_complex* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, float* A, int64_t lda,
    rocblas_stride strideA, const int64_t* ipiv, rocblas_stride strideP, float* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs, double* A, int64_t lda,
    rocblas_stride strideA, const int64_t* ipiv, rocblas_stride strideP, double* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_float_complex* A, int64_t lda, rocblas_stride strideA, const int64_t* ipiv,
    rocblas_stride strideP, rocblas_float_complex* B, int64_t ldb, rocblas_stride strideB,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zgetrs_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t n, int64_t nrhs,
    rocblas_double_complex* A, int64_t lda, rocblas_stride strideA, const int64_t* ipiv,
    rocblas_stride strideP, rocblas_double_complex* B, int64_t ldb, rocblas_stride strideB,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sorgqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, float* A, rocblas_int lda,
    float* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dorgqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, double* A, rocblas_int lda,
    double* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cungqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, rocblas_float_complex* A,
    rocblas_int lda, rocblas_float_complex* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zungqr(
    rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k, rocblas_double_complex* A,
    rocblas_int lda, rocblas_double_complex* ipiv,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssygvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, float* B, rocblas_int ldb, float* D, float* E,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsygvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, double* B, rocblas_int ldb, double* D, double* E,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_chegvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B,
    rocblas_int ldb, float* D, float* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zhegvd(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B,
    rocblas_int ldb, double* D, double* E, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssygvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* const* A, rocblas_int lda, float* const* B, rocblas_int ldb, float* D,
    rocblas_stride strideD, float* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsygvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* const* A, rocblas_int lda, double* const* B, rocblas_int ldb, double* D,
    rocblas_stride strideD, double* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_chegvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* const* A, rocblas_int lda,
    rocblas_float_complex* const* B, rocblas_int ldb, float* D, rocblas_stride strideD, float* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zhegvd_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* const* A, rocblas_int lda,
    rocblas_double_complex* const* B, rocblas_int ldb, double* D, rocblas_stride strideD, double* E,
    rocblas_stride strideE, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ssygvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, float* A, rocblas_int lda, rocblas_stride strideA, float* B, rocblas_int ldb,
    rocblas_stride strideB, float* D, rocblas_stride strideD, float* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dsygvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, double* A, rocblas_int lda, rocblas_stride strideA, double* B, rocblas_int ldb,
    rocblas_stride strideB, double* D, rocblas_stride strideD, double* E, rocblas_stride strideE,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_chegvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex* B, rocblas_int ldb, rocblas_stride strideB, float* D,
    rocblas_stride strideD, float* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zhegvd_strided_batched(
    rocblas_handle handle, rocblas_eform itype, rocblas_evect evect, rocblas_fill uplo,
    rocblas_int n, rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex* B, rocblas_int ldb, rocblas_stride strideB, double* D,
    rocblas_stride strideD, double* E, rocblas_stride strideE, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_sormqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, float* A, rocblas_int lda, float* ipiv, float* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dormqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, double* A, rocblas_int lda, double* ipiv, double* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cunmqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* ipiv,
    rocblas_float_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zunmqr(
    rocblas_handle handle, rocblas_side side, rocblas_operation trans, rocblas_int m, rocblas_int n,
    rocblas_int k, rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* ipiv,
    rocblas_double_complex* C, rocblas_int ldc,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float* A, rocblas_int lda,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double* A, rocblas_int lda,
    rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrf(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, float* A, int64_t lda, int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, double* A, int64_t lda, int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex* A, int64_t lda,
    int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrf_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex* A, int64_t lda,
    int64_t* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float* const* A, rocblas_int lda,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double* const* A, rocblas_int lda,
    rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex* const* A,
    rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrf_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex* const* A,
    rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, float* const* A, int64_t lda,
    int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, double* const* A, int64_t lda,
    int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex* const* A,
    int64_t lda, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrf_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex* const* A,
    int64_t lda, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double* A, rocblas_int lda,
    rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_float_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrf_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_double_complex* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, float* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, double* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_float_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrf_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, rocblas_double_complex* A, int64_t lda,
    rocblas_stride strideA, int64_t* info, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, float* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, double* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_float_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrs(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_double_complex* B, rocblas_int ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float* A, int64_t lda,
    float* B, int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double* A, int64_t lda,
    double* B, int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_float_complex* A,
    int64_t lda, rocblas_float_complex* B, int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrs_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_double_complex* A,
    int64_t lda, rocblas_double_complex* B, int64_t ldb,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float* const* A,
    rocblas_int lda, float* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double* const* A,
    rocblas_int lda, double* const* B, rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* const* A, rocblas_int lda, rocblas_float_complex* const* B,
    rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrs_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* const* A, rocblas_int lda, rocblas_double_complex* const* B,
    rocblas_int ldb, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float* const* A, int64_t lda,
    float* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double* const* A,
    int64_t lda, double* const* B, int64_t ldb, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_float_complex* const* A, int64_t lda, rocblas_float_complex* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrs_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs,
    rocblas_double_complex* const* A, int64_t lda, rocblas_double_complex* const* B, int64_t ldb,
    int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, float* A,
    rocblas_int lda, rocblas_stride strideA, float* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs, double* A,
    rocblas_int lda, rocblas_stride strideA, double* B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_float_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrs_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int nrhs,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_double_complex* B,
    rocblas_int ldb, rocblas_stride strideB, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_spotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, float* A, int64_t lda,
    rocblas_stride strideA, float* B, int64_t ldb, rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dpotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, double* A, int64_t lda,
    rocblas_stride strideA, double* B, int64_t ldb, rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_cpotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_float_complex* A,
    int64_t lda, rocblas_stride strideA, rocblas_float_complex* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_zpotrs_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t nrhs, rocblas_double_complex* A,
    int64_t lda, rocblas_stride strideA, rocblas_double_complex* B, int64_t ldb,
    rocblas_stride strideB, int64_t batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_strtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, float* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dtrtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, double* A,
    rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ctrtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ztrtri(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, rocblas_int* info,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_strtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, float* const* A,
    rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dtrtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    double* const* A, rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ctrtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex* const* A, rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ztrtri_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex* const* A, rocblas_int lda, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_strtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, float* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_dtrtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n, double* A,
    rocblas_int lda, rocblas_stride strideA, rocblas_int* info, rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ctrtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_float_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil

cdef rocblas_status c_rocsolver_ztrtri_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, rocblas_int n,
    rocblas_double_complex* A, rocblas_int lda, rocblas_stride strideA, rocblas_int* info,
    rocblas_int batch_count,
) except? rocblas_status_internal_error nogil
