# Generated from tools/bindings/tables/cublas.toml by `python -m tools.bindings`.
# Do not edit.
# fmt: off

from typing import SupportsIndex as Int

def cublasCreate_v2(handle: Int, /) -> None: ...
def cublasDestroy_v2(handle: Int, /) -> None: ...
def cublasGetVersion_v2(handle: Int, version: Int, /) -> None: ...
def cublasGetProperty(type: Int, value: Int, /) -> None: ...
def cublasSetWorkspace_v2(handle: Int, workspace: Int, workspaceSizeInBytes: Int, /) -> None: ...
def cublasSetStream_v2(handle: Int, streamId: Int, /) -> None: ...
def cublasGetStream_v2(handle: Int, streamId: Int, /) -> None: ...
def cublasGetPointerMode_v2(handle: Int, mode: Int, /) -> None: ...
def cublasSetPointerMode_v2(handle: Int, mode: Int, /) -> None: ...
def cublasGetMathMode(handle: Int, mode: Int, /) -> None: ...
def cublasSetMathMode(handle: Int, mode: Int, /) -> None: ...
def cublasSgemm_v2(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasDgemm_v2(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasCgemm_v2(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasZgemm_v2(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    B: Int, ldb: Int, beta: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasSsyrk_v2(
    handle: Int, uplo: Int, trans: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    C: Int, ldc: Int, /,
) -> None: ...
def cublasDsyrk_v2(
    handle: Int, uplo: Int, trans: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    C: Int, ldc: Int, /,
) -> None: ...
def cublasCsyrk_v2(
    handle: Int, uplo: Int, trans: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    C: Int, ldc: Int, /,
) -> None: ...
def cublasZsyrk_v2(
    handle: Int, uplo: Int, trans: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    C: Int, ldc: Int, /,
) -> None: ...
def cublasCherk_v2(
    handle: Int, uplo: Int, trans: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    C: Int, ldc: Int, /,
) -> None: ...
def cublasZherk_v2(
    handle: Int, uplo: Int, trans: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    C: Int, ldc: Int, /,
) -> None: ...
def cublasStrsm_v2(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def cublasDtrsm_v2(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def cublasCtrsm_v2(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def cublasZtrsm_v2(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, /,
) -> None: ...
def cublasSgemmBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, Aarray: Int,
    lda: Int, Barray: Int, ldb: Int, beta: Int, Carray: Int, ldc: Int, batchCount: Int, /,
) -> None: ...
def cublasDgemmBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, Aarray: Int,
    lda: Int, Barray: Int, ldb: Int, beta: Int, Carray: Int, ldc: Int, batchCount: Int, /,
) -> None: ...
def cublasCgemmBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, Aarray: Int,
    lda: Int, Barray: Int, ldb: Int, beta: Int, Carray: Int, ldc: Int, batchCount: Int, /,
) -> None: ...
def cublasZgemmBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, Aarray: Int,
    lda: Int, Barray: Int, ldb: Int, beta: Int, Carray: Int, ldc: Int, batchCount: Int, /,
) -> None: ...
def cublasSgemmStridedBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    strideA: Int, B: Int, ldb: Int, strideB: Int, beta: Int, C: Int, ldc: Int, strideC: Int,
    batchCount: Int, /,
) -> None: ...
def cublasDgemmStridedBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    strideA: Int, B: Int, ldb: Int, strideB: Int, beta: Int, C: Int, ldc: Int, strideC: Int,
    batchCount: Int, /,
) -> None: ...
def cublasCgemmStridedBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    strideA: Int, B: Int, ldb: Int, strideB: Int, beta: Int, C: Int, ldc: Int, strideC: Int,
    batchCount: Int, /,
) -> None: ...
def cublasZgemmStridedBatched(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, k: Int, alpha: Int, A: Int, lda: Int,
    strideA: Int, B: Int, ldb: Int, strideB: Int, beta: Int, C: Int, ldc: Int, strideC: Int,
    batchCount: Int, /,
) -> None: ...
def cublasSgeam(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    B: Int, ldb: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasDgeam(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    B: Int, ldb: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasCgeam(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    B: Int, ldb: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasZgeam(
    handle: Int, transa: Int, transb: Int, m: Int, n: Int, alpha: Int, A: Int, lda: Int, beta: Int,
    B: Int, ldb: Int, C: Int, ldc: Int, /,
) -> None: ...
def cublasStrsmBatched(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, batchCount: Int, /,
) -> None: ...
def cublasDtrsmBatched(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, batchCount: Int, /,
) -> None: ...
def cublasCtrsmBatched(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, batchCount: Int, /,
) -> None: ...
def cublasZtrsmBatched(
    handle: Int, side: Int, uplo: Int, trans: Int, diag: Int, m: Int, n: Int, alpha: Int, A: Int,
    lda: Int, B: Int, ldb: Int, batchCount: Int, /,
) -> None: ...
def cublasSmatinvBatched(
    handle: Int, n: Int, A: Int, lda: Int, Ainv: Int, lda_inv: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasDmatinvBatched(
    handle: Int, n: Int, A: Int, lda: Int, Ainv: Int, lda_inv: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasCmatinvBatched(
    handle: Int, n: Int, A: Int, lda: Int, Ainv: Int, lda_inv: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasZmatinvBatched(
    handle: Int, n: Int, A: Int, lda: Int, Ainv: Int, lda_inv: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasSgeqrfBatched(
    handle: Int, m: Int, n: Int, Aarray: Int, lda: Int, TauArray: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasDgeqrfBatched(
    handle: Int, m: Int, n: Int, Aarray: Int, lda: Int, TauArray: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasCgeqrfBatched(
    handle: Int, m: Int, n: Int, Aarray: Int, lda: Int, TauArray: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasZgeqrfBatched(
    handle: Int, m: Int, n: Int, Aarray: Int, lda: Int, TauArray: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasSgelsBatched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, Carray: Int,
    ldc: Int, info: Int, devInfoArray: Int, batchSize: Int, /,
) -> None: ...
def cublasDgelsBatched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, Carray: Int,
    ldc: Int, info: Int, devInfoArray: Int, batchSize: Int, /,
) -> None: ...
def cublasCgelsBatched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, Carray: Int,
    ldc: Int, info: Int, devInfoArray: Int, batchSize: Int, /,
) -> None: ...
def cublasZgelsBatched(
    handle: Int, trans: Int, m: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, Carray: Int,
    ldc: Int, info: Int, devInfoArray: Int, batchSize: Int, /,
) -> None: ...
def cublasSgetrfBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasDgetrfBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasCgetrfBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasZgetrfBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasSgetriBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, C: Int, ldc: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasDgetriBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, C: Int, ldc: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasCgetriBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, C: Int, ldc: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasZgetriBatched(
    handle: Int, n: Int, A: Int, lda: Int, P: Int, C: Int, ldc: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasSgetrsBatched(
    handle: Int, trans: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, devIpiv: Int, Barray: Int,
    ldb: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasDgetrsBatched(
    handle: Int, trans: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, devIpiv: Int, Barray: Int,
    ldb: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasCgetrsBatched(
    handle: Int, trans: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, devIpiv: Int, Barray: Int,
    ldb: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cublasZgetrsBatched(
    handle: Int, trans: Int, n: Int, nrhs: Int, Aarray: Int, lda: Int, devIpiv: Int, Barray: Int,
    ldb: Int, info: Int, batchSize: Int, /,
) -> None: ...
