# Generated from tools/bindings/tables/rocsolver.toml by `python -m tools.bindings`.
# Do not edit.
# fmt: off

from typing import SupportsIndex as Int

def rocblas_create_handle(handle: Int, /) -> None: ...
def rocblas_destroy_handle(handle: Int, /) -> None: ...
def rocblas_get_stream(handle: Int, stream: Int, /) -> None: ...
def rocblas_set_pointer_mode(handle: Int, pointer_mode: Int, /) -> None: ...
def rocblas_set_stream(handle: Int, stream: Int, /) -> None: ...
def rocblas_set_workspace(handle: Int, addr: Int, size: Int, /) -> None: ...
def rocblas_start_device_memory_size_query(handle: Int, /) -> None: ...
def rocblas_status_to_string(status: Int, /) -> str: ...
def rocblas_stop_device_memory_size_query(handle: Int, size: Int, /) -> None: ...
def rocsolver_get_version_string(buf: Int, len: Int, /) -> None: ...
def rocsolver_get_version_string_size(len: Int, /) -> None: ...
def rocblas_sgemm(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def rocblas_dgemm(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def rocblas_cgemm(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def rocblas_zgemm(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def rocblas_sgemm_strided_batched(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    stride_a: Int, B: Int, ldb: Int, stride_b: Int, beta: Int, C: Int, ldc: Int, stride_c: Int,
    batch_count: Int, /,
) -> None: ...
def rocblas_dgemm_strided_batched(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    stride_a: Int, B: Int, ldb: Int, stride_b: Int, beta: Int, C: Int, ldc: Int, stride_c: Int,
    batch_count: Int, /,
) -> None: ...
def rocblas_cgemm_strided_batched(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    stride_a: Int, B: Int, ldb: Int, stride_b: Int, beta: Int, C: Int, ldc: Int, stride_c: Int,
    batch_count: Int, /,
) -> None: ...
def rocblas_zgemm_strided_batched(
    handle: Int, transA: Int, transB: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    stride_a: Int, B: Int, ldb: Int, stride_b: Int, beta: Int, C: Int, ldc: Int, stride_c: Int,
    batch_count: Int, /,
) -> None: ...
def rocblas_strsm(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocblas_dtrsm(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocblas_ctrsm(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocblas_ztrsm(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocblas_strsm_strided_batched(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, stride_a: Int, B: Int, ldb: Int, stride_b: Int, batch_count: Int, /,
) -> None: ...
def rocblas_dtrsm_strided_batched(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, stride_a: Int, B: Int, ldb: Int, stride_b: Int, batch_count: Int, /,
) -> None: ...
def rocblas_ctrsm_strided_batched(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, stride_a: Int, B: Int, ldb: Int, stride_b: Int, batch_count: Int, /,
) -> None: ...
def rocblas_ztrsm_strided_batched(
    handle: Int, side: Int, uplo: Int, transA: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, stride_a: Int, B: Int, ldb: Int, stride_b: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_ssyevd(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_dsyevd(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_cheevd(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_zheevd(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_ssyevd_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, strideD: Int, E: Int,
    strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dsyevd_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, strideD: Int, E: Int,
    strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cheevd_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, strideD: Int, E: Int,
    strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zheevd_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, D: Int, strideD: Int, E: Int,
    strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_ssyevd_strided_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, D: Int,
    strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dsyevd_strided_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, D: Int,
    strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cheevd_strided_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, D: Int,
    strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zheevd_strided_batched(
    handle: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, D: Int,
    strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_ssyevj(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, info: Int, /,
) -> None: ...
def rocsolver_dsyevj(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, info: Int, /,
) -> None: ...
def rocsolver_cheevj(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, info: Int, /,
) -> None: ...
def rocsolver_zheevj(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, info: Int, /,
) -> None: ...
def rocsolver_ssyevj_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dsyevj_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cheevj_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zheevj_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_ssyevj_strided_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dsyevj_strided_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cheevj_strided_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zheevj_strided_batched(
    handle: Int, esort: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, W: Int, strideW: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgels(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, /,
) -> None: ...
def rocsolver_dgels(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, /,
) -> None: ...
def rocsolver_cgels(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, /,
) -> None: ...
def rocsolver_zgels(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, /,
) -> None: ...
def rocsolver_sgels_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgels_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgels_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgels_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgels_strided_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgels_strided_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgels_strided_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgels_strided_batched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgeqrf(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_dgeqrf(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_cgeqrf(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_zgeqrf(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_sgeqrf_64(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_dgeqrf_64(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_cgeqrf_64(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_zgeqrf_64(handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, /) -> None: ...
def rocsolver_sgeqrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgeqrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgeqrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgeqrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgeqrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgeqrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgeqrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgeqrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgeqrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgeqrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgeqrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgeqrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgeqrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgeqrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgeqrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgeqrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgesdd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, info: Int, /,
) -> None: ...
def rocsolver_dgesdd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, info: Int, /,
) -> None: ...
def rocsolver_cgesdd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, info: Int, /,
) -> None: ...
def rocsolver_zgesdd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, info: Int, /,
) -> None: ...
def rocsolver_sgesdd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgesdd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgesdd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgesdd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgesdd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgesdd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgesdd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgesdd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgesv(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, info: Int, /,
) -> None: ...
def rocsolver_dgesv(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, info: Int, /,
) -> None: ...
def rocsolver_cgesv(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, info: Int, /,
) -> None: ...
def rocsolver_zgesv(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, info: Int, /,
) -> None: ...
def rocsolver_sgesv_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgesv_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgesv_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgesv_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int, ldb: Int,
    info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgesv_strided_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgesv_strided_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgesv_strided_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgesv_strided_batched(
    handle: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, strideB: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgesvd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, E: Int, fast_alg: Int, info: Int, /,
) -> None: ...
def rocsolver_dgesvd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, E: Int, fast_alg: Int, info: Int, /,
) -> None: ...
def rocsolver_cgesvd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, E: Int, fast_alg: Int, info: Int, /,
) -> None: ...
def rocsolver_zgesvd(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    U: Int, ldu: Int, V: Int, ldv: Int, E: Int, fast_alg: Int, info: Int, /,
) -> None: ...
def rocsolver_sgesvd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgesvd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgesvd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgesvd_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, S: Int,
    strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgesvd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgesvd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgesvd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgesvd_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    S: Int, strideS: Int, U: Int, ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, E: Int,
    strideE: Int, fast_alg: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgesvdj(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, U: Int, ldu: Int, V: Int, ldv: Int,
    info: Int, /,
) -> None: ...
def rocsolver_dgesvdj(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, U: Int, ldu: Int, V: Int, ldv: Int,
    info: Int, /,
) -> None: ...
def rocsolver_cgesvdj(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, U: Int, ldu: Int, V: Int, ldv: Int,
    info: Int, /,
) -> None: ...
def rocsolver_zgesvdj(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, U: Int, ldu: Int, V: Int, ldv: Int,
    info: Int, /,
) -> None: ...
def rocsolver_sgesvdj_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int, ldu: Int,
    strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgesvdj_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int, ldu: Int,
    strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgesvdj_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int, ldu: Int,
    strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgesvdj_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, abstol: float,
    residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int, ldu: Int,
    strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgesvdj_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int,
    ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgesvdj_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int,
    ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgesvdj_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int,
    ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgesvdj_strided_batched(
    handle: Int, left_svect: Int, right_svect: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int,
    abstol: float, residual: Int, max_sweeps: Int, n_sweeps: Int, S: Int, strideS: Int, U: Int,
    ldu: Int, strideU: Int, V: Int, ldv: Int, strideV: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_dgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_cgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_zgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_sgetrf_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_dgetrf_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_cgetrf_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_zgetrf_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /,
) -> None: ...
def rocsolver_sgetrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrf_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrf_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrf_strided_batched(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrf_strided_batched_64(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgetri(handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /) -> None: ...
def rocsolver_dgetri(handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /) -> None: ...
def rocsolver_cgetri(handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /) -> None: ...
def rocsolver_zgetri(handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, info: Int, /) -> None: ...
def rocsolver_sgetri_batched(
    handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgetri_batched(
    handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgetri_batched(
    handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgetri_batched(
    handle: Int, n: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgetri_strided_batched(
    handle: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dgetri_strided_batched(
    handle: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_cgetri_strided_batched(
    handle: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_zgetri_strided_batched(
    handle: Int, n: Int, A: Int, lda: Int, strideA: Int, ipiv: Int, strideP: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_dgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_cgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_zgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_sgetrs_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_dgetrs_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_cgetrs_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_zgetrs_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_sgetrs_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrs_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrs_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrs_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrs_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrs_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrs_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrs_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, ipiv: Int, strideP: Int, B: Int,
    ldb: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrs_strided_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrs_strided_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrs_strided_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrs_strided_batched(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sgetrs_strided_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dgetrs_strided_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cgetrs_strided_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zgetrs_strided_batched_64(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, ipiv: Int,
    strideP: Int, B: Int, ldb: Int, strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_sorgqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, /,
) -> None: ...
def rocsolver_dorgqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, /,
) -> None: ...
def rocsolver_cungqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, /,
) -> None: ...
def rocsolver_zungqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, /,
) -> None: ...
def rocsolver_ssygvd(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_dsygvd(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_chegvd(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_zhegvd(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, E: Int, info: Int, /,
) -> None: ...
def rocsolver_ssygvd_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dsygvd_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_chegvd_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zhegvd_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_ssygvd_strided_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_dsygvd_strided_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_chegvd_strided_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_zhegvd_strided_batched(
    handle: Int, itype: Int, evect: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, B: Int,
    ldb: Int, strideB: Int, D: Int, strideD: Int, E: Int, strideE: Int, info: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_sormqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, C: Int,
    ldc: Int, /,
) -> None: ...
def rocsolver_dormqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, C: Int,
    ldc: Int, /,
) -> None: ...
def rocsolver_cunmqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, C: Int,
    ldc: Int, /,
) -> None: ...
def rocsolver_zunmqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, ipiv: Int, C: Int,
    ldc: Int, /,
) -> None: ...
def rocsolver_spotrf(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_dpotrf(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_cpotrf(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_zpotrf(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_spotrf_64(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_dpotrf_64(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_cpotrf_64(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_zpotrf_64(handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, /) -> None: ...
def rocsolver_spotrf_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dpotrf_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cpotrf_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zpotrf_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_spotrf_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dpotrf_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cpotrf_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zpotrf_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_spotrf_strided_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dpotrf_strided_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cpotrf_strided_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zpotrf_strided_batched(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_spotrf_strided_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dpotrf_strided_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cpotrf_strided_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zpotrf_strided_batched_64(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_spotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_dpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_cpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_zpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_spotrs_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_dpotrs_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_cpotrs_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_zpotrs_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def rocsolver_spotrs_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_dpotrs_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_cpotrs_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_zpotrs_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_spotrs_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_dpotrs_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_cpotrs_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_zpotrs_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, batch_count: Int,
    /,
) -> None: ...
def rocsolver_spotrs_strided_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dpotrs_strided_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cpotrs_strided_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zpotrs_strided_batched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_spotrs_strided_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dpotrs_strided_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_cpotrs_strided_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_zpotrs_strided_batched_64(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, strideA: Int, B: Int, ldb: Int,
    strideB: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_strtri(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, /,
) -> None: ...
def rocsolver_dtrtri(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, /,
) -> None: ...
def rocsolver_ctrtri(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, /,
) -> None: ...
def rocsolver_ztrtri(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, /,
) -> None: ...
def rocsolver_strtri_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_dtrtri_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_ctrtri_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_ztrtri_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, info: Int, batch_count: Int, /,
) -> None: ...
def rocsolver_strtri_strided_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_dtrtri_strided_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_ctrtri_strided_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
def rocsolver_ztrtri_strided_batched(
    handle: Int, uplo: Int, diag: Int, n: Int, A: Int, lda: Int, strideA: Int, info: Int,
    batch_count: Int, /,
) -> None: ...
