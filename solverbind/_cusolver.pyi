# Generated from tools/bindings/tables/cusolver.toml by `python -m tools.bindings`.
# Do not edit.
# fmt: off

from typing import SupportsIndex as Int

def cusolverGetProperty(type: Int, value: Int, /) -> None: ...
def cusolverGetVersion(version: Int, /) -> None: ...
def cusolverDnCreate(handle: Int, /) -> None: ...
def cusolverDnDestroy(handle: Int, /) -> None: ...
def cusolverDnSetStream(handle: Int, streamId: Int, /) -> None: ...
def cusolverDnGetStream(handle: Int, streamId: Int, /) -> None: ...
def cusolverDnSetDeterministicMode(handle: Int, mode: Int, /) -> None: ...
def cusolverDnGetDeterministicMode(handle: Int, mode: Int, /) -> None: ...
def cusolverDnSetMathMode(handle: Int, mode: Int, /) -> None: ...
def cusolverDnGetMathMode(handle: Int, mode: Int, /) -> None: ...
def cusolverDnSetEmulationStrategy(handle: Int, strategy: Int, /) -> None: ...
def cusolverDnGetEmulationStrategy(handle: Int, strategy: Int, /) -> None: ...
def cusolverDnSetFixedPointEmulationMantissaControl(handle: Int, control: Int, /) -> None: ...
def cusolverDnGetFixedPointEmulationMantissaControl(handle: Int, control: Int, /) -> None: ...
def cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
    handle: Int, mantissaBitCount: Int, /,
) -> None: ...
def cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
    handle: Int, mantissaBitCount: Int, /,
) -> None: ...
def cusolverDnSetFixedPointEmulationMantissaBitOffset(
    handle: Int, mantissaBitOffset: Int, /,
) -> None: ...
def cusolverDnGetFixedPointEmulationMantissaBitOffset(
    handle: Int, mantissaBitOffset: Int, /,
) -> None: ...
def cusolverDnSetEmulationSpecialValuesSupport(handle: Int, mask: Int, /) -> None: ...
def cusolverDnGetEmulationSpecialValuesSupport(handle: Int, mask: Int, /) -> None: ...
def cusolverDnIRSParamsCreate(params_ptr: Int, /) -> None: ...
def cusolverDnIRSParamsDestroy(params: Int, /) -> None: ...
def cusolverDnIRSParamsSetRefinementSolver(params: Int, refinement_solver: Int, /) -> None: ...
def cusolverDnIRSParamsSetSolverMainPrecision(
    params: Int, solver_main_precision: Int, /,
) -> None: ...
def cusolverDnIRSParamsSetSolverLowestPrecision(
    params: Int, solver_lowest_precision: Int, /,
) -> None: ...
def cusolverDnIRSParamsSetSolverPrecisions(
    params: Int, solver_main_precision: Int, solver_lowest_precision: Int, /,
) -> None: ...
def cusolverDnIRSParamsSetTol(params: Int, val: float, /) -> None: ...
def cusolverDnIRSParamsSetTolInner(params: Int, val: float, /) -> None: ...
def cusolverDnIRSParamsSetMaxIters(params: Int, maxiters: Int, /) -> None: ...
def cusolverDnIRSParamsSetMaxItersInner(params: Int, maxiters_inner: Int, /) -> None: ...
def cusolverDnIRSParamsGetMaxIters(params: Int, maxiters: Int, /) -> None: ...
def cusolverDnIRSParamsEnableFallback(params: Int, /) -> None: ...
def cusolverDnIRSParamsDisableFallback(params: Int, /) -> None: ...
def cusolverDnIRSInfosDestroy(infos: Int, /) -> None: ...
def cusolverDnIRSInfosCreate(infos_ptr: Int, /) -> None: ...
def cusolverDnIRSInfosGetNiters(infos: Int, niters: Int, /) -> None: ...
def cusolverDnIRSInfosGetOuterNiters(infos: Int, outer_niters: Int, /) -> None: ...
def cusolverDnIRSInfosRequestResidual(infos: Int, /) -> None: ...
def cusolverDnIRSInfosGetResidualHistory(infos: Int, residual_history: Int, /) -> None: ...
def cusolverDnIRSInfosGetMaxIters(infos: Int, maxiters: Int, /) -> None: ...
def cusolverDnSSgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSHgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSBgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSXgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDDgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDSgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDHgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDBgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDXgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCCgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCEgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCKgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCYgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZZgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZCgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZKgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZEgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZYgesv(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSSgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSHgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSBgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSXgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDDgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDSgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDHgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDBgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDXgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCCgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCKgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCEgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCYgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZZgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZCgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZKgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZEgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZYgesv_bufferSize(
    handle: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dipiv: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSSgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSHgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSBgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSXgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDDgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDSgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDHgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDBgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnDXgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCCgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCKgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCEgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCYgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZZgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZCgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZKgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZEgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnZYgels(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, iter: Int, d_info: Int, /,
) -> None: ...
def cusolverDnSSgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSHgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSBgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSXgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDDgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDSgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDHgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDBgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnDXgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCCgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCKgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCEgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnCYgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZZgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZCgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZKgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZEgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnZYgels_bufferSize(
    handle: Int, m: Int, n: Int, nrhs: Int, dA: Int, ldda: Int, dB: Int, lddb: Int, dX: Int,
    lddx: Int, dWorkspace: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnIRSXgesv(
    handle: Int, gesv_irs_params: Int, gesv_irs_infos: Int, n: Int, nrhs: Int, dA: Int, ldda: Int,
    dB: Int, lddb: Int, dX: Int, lddx: Int, dWorkspace: Int, lwork_bytes: Int, niters: Int,
    d_info: Int, /,
) -> None: ...
def cusolverDnIRSXgesv_bufferSize(
    handle: Int, params: Int, n: Int, nrhs: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnIRSXgels(
    handle: Int, gels_irs_params: Int, gels_irs_infos: Int, m: Int, n: Int, nrhs: Int, dA: Int,
    ldda: Int, dB: Int, lddb: Int, dX: Int, lddx: Int, dWorkspace: Int, lwork_bytes: Int,
    niters: Int, d_info: Int, /,
) -> None: ...
def cusolverDnIRSXgels_bufferSize(
    handle: Int, params: Int, m: Int, n: Int, nrhs: Int, lwork_bytes: Int, /,
) -> None: ...
def cusolverDnSpotrf_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnDpotrf_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnCpotrf_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnZpotrf_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnSpotrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Workspace: Int, Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDpotrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Workspace: Int, Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnCpotrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Workspace: Int, Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZpotrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, Workspace: Int, Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnCpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZpotrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSpotrfBatched(
    handle: Int, uplo: Int, n: Int, Aarray: Int, lda: Int, infoArray: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnDpotrfBatched(
    handle: Int, uplo: Int, n: Int, Aarray: Int, lda: Int, infoArray: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnCpotrfBatched(
    handle: Int, uplo: Int, n: Int, Aarray: Int, lda: Int, infoArray: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnZpotrfBatched(
    handle: Int, uplo: Int, n: Int, Aarray: Int, lda: Int, infoArray: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnSpotrsBatched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, d_info: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnDpotrsBatched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, d_info: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnCpotrsBatched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, d_info: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnZpotrsBatched(
    handle: Int, uplo: Int, n: Int, nrhs: Int, A: Int, lda: Int, B: Int, ldb: Int, d_info: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnSpotri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDpotri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCpotri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZpotri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSpotri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDpotri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnCpotri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZpotri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnXtrtri_bufferSize(
    handle: Int, uplo: Int, diag: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXtrtri(
    handle: Int, uplo: Int, diag: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSlauum_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDlauum_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnClauum_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZlauum_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSlauum(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDlauum(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnClauum(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZlauum(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSgetrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnDgetrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnCgetrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnZgetrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Lwork: Int, /,
) -> None: ...
def cusolverDnSgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Workspace: Int, devIpiv: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Workspace: Int, devIpiv: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnCgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Workspace: Int, devIpiv: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZgetrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, Workspace: Int, devIpiv: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSlaswp(
    handle: Int, n: Int, A: Int, lda: Int, k1: Int, k2: Int, devIpiv: Int, incx: Int, /,
) -> None: ...
def cusolverDnDlaswp(
    handle: Int, n: Int, A: Int, lda: Int, k1: Int, k2: Int, devIpiv: Int, incx: Int, /,
) -> None: ...
def cusolverDnClaswp(
    handle: Int, n: Int, A: Int, lda: Int, k1: Int, k2: Int, devIpiv: Int, incx: Int, /,
) -> None: ...
def cusolverDnZlaswp(
    handle: Int, n: Int, A: Int, lda: Int, k1: Int, k2: Int, devIpiv: Int, incx: Int, /,
) -> None: ...
def cusolverDnSgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, devIpiv: Int, B: Int, ldb: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnDgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, devIpiv: Int, B: Int, ldb: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnCgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, devIpiv: Int, B: Int, ldb: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnZgetrs(
    handle: Int, trans: Int, n: Int, nrhs: Int, A: Int, lda: Int, devIpiv: Int, B: Int, ldb: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnSgeqrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDgeqrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCgeqrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZgeqrf_bufferSize(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSgeqrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, TAU: Int, Workspace: Int, Lwork: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnDgeqrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, TAU: Int, Workspace: Int, Lwork: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnCgeqrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, TAU: Int, Workspace: Int, Lwork: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnZgeqrf(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, TAU: Int, Workspace: Int, Lwork: Int,
    devInfo: Int, /,
) -> None: ...
def cusolverDnSorgqr_bufferSize(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDorgqr_bufferSize(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCungqr_bufferSize(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZungqr_bufferSize(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSorgqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnDorgqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnCungqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnZungqr(
    handle: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnSormqr_bufferSize(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDormqr_bufferSize(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCunmqr_bufferSize(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZunmqr_bufferSize(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSormqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDormqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnCunmqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZunmqr(
    handle: Int, side: Int, trans: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, C: Int,
    ldc: Int, work: Int, lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSsytrf_bufferSize(handle: Int, n: Int, A: Int, lda: Int, lwork: Int, /) -> None: ...
def cusolverDnDsytrf_bufferSize(handle: Int, n: Int, A: Int, lda: Int, lwork: Int, /) -> None: ...
def cusolverDnCsytrf_bufferSize(handle: Int, n: Int, A: Int, lda: Int, lwork: Int, /) -> None: ...
def cusolverDnZsytrf_bufferSize(handle: Int, n: Int, A: Int, lda: Int, lwork: Int, /) -> None: ...
def cusolverDnSsytrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnDsytrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnCsytrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnZsytrf(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnXsytrf_bufferSize(
    handle: Int, params: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsytrf(
    handle: Int, params: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXhetrf_bufferSize(
    handle: Int, params: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXhetrf(
    handle: Int, params: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXsytrs_bufferSize(
    handle: Int, uplo: Int, n: Int, nrhs: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    dataTypeB: Int, B: Int, ldb: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsytrs(
    handle: Int, uplo: Int, n: Int, nrhs: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    dataTypeB: Int, B: Int, ldb: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXhetrs_bufferSize(
    handle: Int, params: Int, uplo: Int, n: Int, nrhs: Int, dataTypeA: Int, A: Int, lda: Int,
    ipiv: Int, dataTypeB: Int, B: Int, ldb: Int, workspaceInBytesOnDevice: Int,
    workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXhetrs(
    handle: Int, params: Int, uplo: Int, n: Int, nrhs: Int, dataTypeA: Int, A: Int, lda: Int,
    ipiv: Int, dataTypeB: Int, B: Int, ldb: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnSsytri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDsytri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCsytri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZsytri_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSsytri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnDsytri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnCsytri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnZsytri(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, ipiv: Int, work: Int, lwork: Int, info: Int,
    /,
) -> None: ...
def cusolverDnSgebrd_bufferSize(handle: Int, m: Int, n: Int, Lwork: Int, /) -> None: ...
def cusolverDnDgebrd_bufferSize(handle: Int, m: Int, n: Int, Lwork: Int, /) -> None: ...
def cusolverDnCgebrd_bufferSize(handle: Int, m: Int, n: Int, Lwork: Int, /) -> None: ...
def cusolverDnZgebrd_bufferSize(handle: Int, m: Int, n: Int, Lwork: Int, /) -> None: ...
def cusolverDnSgebrd(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, TAUQ: Int, TAUP: Int, Work: Int,
    Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnDgebrd(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, TAUQ: Int, TAUP: Int, Work: Int,
    Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnCgebrd(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, TAUQ: Int, TAUP: Int, Work: Int,
    Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnZgebrd(
    handle: Int, m: Int, n: Int, A: Int, lda: Int, D: Int, E: Int, TAUQ: Int, TAUP: Int, Work: Int,
    Lwork: Int, devInfo: Int, /,
) -> None: ...
def cusolverDnSorgbr_bufferSize(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDorgbr_bufferSize(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCungbr_bufferSize(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZungbr_bufferSize(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSorgbr(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDorgbr(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnCungbr(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZungbr(
    handle: Int, side: Int, m: Int, n: Int, k: Int, A: Int, lda: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnSsytrd_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDsytrd_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnChetrd_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZhetrd_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSsytrd(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDsytrd(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnChetrd(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZhetrd(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, d: Int, e: Int, tau: Int, work: Int,
    lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnSorgtr_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDorgtr_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCungtr_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZungtr_bufferSize(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSorgtr(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDorgtr(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnCungtr(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZungtr(
    handle: Int, uplo: Int, n: Int, A: Int, lda: Int, tau: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnSormtr_bufferSize(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDormtr_bufferSize(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCunmtr_bufferSize(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZunmtr_bufferSize(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSormtr(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDormtr(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnCunmtr(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZunmtr(
    handle: Int, side: Int, uplo: Int, trans: Int, m: Int, n: Int, A: Int, lda: Int, tau: Int,
    C: Int, ldc: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnSgesvd_bufferSize(handle: Int, m: Int, n: Int, lwork: Int, /) -> None: ...
def cusolverDnDgesvd_bufferSize(handle: Int, m: Int, n: Int, lwork: Int, /) -> None: ...
def cusolverDnCgesvd_bufferSize(handle: Int, m: Int, n: Int, lwork: Int, /) -> None: ...
def cusolverDnZgesvd_bufferSize(handle: Int, m: Int, n: Int, lwork: Int, /) -> None: ...
def cusolverDnSgesvd(
    handle: Int, jobu: Int, jobvt: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    VT: Int, ldvt: Int, work: Int, lwork: Int, rwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDgesvd(
    handle: Int, jobu: Int, jobvt: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    VT: Int, ldvt: Int, work: Int, lwork: Int, rwork: Int, info: Int, /,
) -> None: ...
def cusolverDnCgesvd(
    handle: Int, jobu: Int, jobvt: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    VT: Int, ldvt: Int, work: Int, lwork: Int, rwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZgesvd(
    handle: Int, jobu: Int, jobvt: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    VT: Int, ldvt: Int, work: Int, lwork: Int, rwork: Int, info: Int, /,
) -> None: ...
def cusolverDnSsyevd_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDsyevd_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCheevd_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZheevd_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSsyevd(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnDsyevd(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnCheevd(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnZheevd(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnSsyevdx_bufferSize(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDsyevdx_bufferSize(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnCheevdx_bufferSize(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZheevdx_bufferSize(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSsyevdx(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDsyevdx(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnCheevdx(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZheevdx(
    handle: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, vl: float, vu: float,
    il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnSsygvdx_bufferSize(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDsygvdx_bufferSize(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnChegvdx_bufferSize(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZhegvdx_bufferSize(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSsygvdx(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnDsygvdx(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnChegvdx(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnZhegvdx(
    handle: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int,
    ldb: Int, vl: float, vu: float, il: Int, iu: Int, meig: Int, W: Int, work: Int, lwork: Int,
    info: Int, /,
) -> None: ...
def cusolverDnSsygvd_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnDsygvd_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnChegvd_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnZhegvd_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, /,
) -> None: ...
def cusolverDnSsygvd(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnDsygvd(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnChegvd(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnZhegvd(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, /,
) -> None: ...
def cusolverDnXsygvd_bufferSize(
    handle: Int, params: Int, itype: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, d_A: Int,
    lda: Int, dataTypeB: Int, d_B: Int, ldb: Int, dataTypeW: Int, d_W: Int, computeType: Int,
    workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsygvd(
    handle: Int, params: Int, itype: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, d_A: Int,
    lda: Int, dataTypeB: Int, d_B: Int, ldb: Int, dataTypeW: Int, d_W: Int, computeType: Int,
    bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, d_info: Int, /,
) -> None: ...
def cusolverDnXsygvStridedBatched_bufferSize(
    handle: Int, params: Int, itype: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, strideA: Int, dataTypeB: Int, B: Int, ldb: Int, strideB: Int, dataTypeW: Int, W: Int,
    strideW: Int, computeType: Int, batchSize: Int, workspaceInBytesOnDevice: Int,
    workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsygvStridedBatched(
    handle: Int, params: Int, itype: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, strideA: Int, dataTypeB: Int, B: Int, ldb: Int, strideB: Int, dataTypeW: Int, W: Int,
    strideW: Int, computeType: Int, batchSize: Int, bufferOnDevice: Int,
    workspaceInBytesOnDevice: Int, bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXsygvdx_bufferSize(
    handle: Int, params: Int, itype: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, d_A: Int,
    lda: Int, dataTypeB: Int, d_B: Int, ldb: Int, vl: Int, vu: Int, il: Int, iu: Int, meig: Int,
    dataTypeW: Int, d_W: Int, computeType: Int, workspaceInBytesOnDevice: Int,
    workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsygvdx(
    handle: Int, params: Int, itype: Int, jobz: Int, range: Int, uplo: Int, n: Int, dataTypeA: Int,
    d_A: Int, lda: Int, dataTypeB: Int, d_B: Int, ldb: Int, vl: Int, vu: Int, il: Int, iu: Int,
    meig: Int, dataTypeW: Int, d_W: Int, computeType: Int, bufferOnDevice: Int,
    workspaceInBytesOnDevice: Int, bufferOnHost: Int, workspaceInBytesOnHost: Int, d_info: Int, /,
) -> None: ...
def cusolverDnCreateSyevjInfo(info: Int, /) -> None: ...
def cusolverDnDestroySyevjInfo(info: Int, /) -> None: ...
def cusolverDnXsyevjSetTolerance(info: Int, tolerance: float, /) -> None: ...
def cusolverDnXsyevjSetMaxSweeps(info: Int, max_sweeps: Int, /) -> None: ...
def cusolverDnXsyevjSetSortEig(info: Int, sort_eig: Int, /) -> None: ...
def cusolverDnXsyevjGetResidual(handle: Int, info: Int, residual: Int, /) -> None: ...
def cusolverDnXsyevjGetSweeps(handle: Int, info: Int, executed_sweeps: Int, /) -> None: ...
def cusolverDnSsyevjBatched_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnDsyevjBatched_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnCheevjBatched_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnZheevjBatched_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnSsyevjBatched(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnDsyevjBatched(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnCheevjBatched(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnZheevjBatched(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnSsyevj_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnDsyevj_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnCheevj_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnZheevj_bufferSize(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnSsyevj(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, /,
) -> None: ...
def cusolverDnDsyevj(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, /,
) -> None: ...
def cusolverDnCheevj(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, /,
) -> None: ...
def cusolverDnZheevj(
    handle: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, W: Int, work: Int, lwork: Int,
    info: Int, params: Int, /,
) -> None: ...
def cusolverDnSsygvj_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnDsygvj_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnChegvj_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnZhegvj_bufferSize(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnSsygvj(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnDsygvj(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnChegvj(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnZhegvj(
    handle: Int, itype: Int, jobz: Int, uplo: Int, n: Int, A: Int, lda: Int, B: Int, ldb: Int,
    W: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnCreateGesvdjInfo(info: Int, /) -> None: ...
def cusolverDnDestroyGesvdjInfo(info: Int, /) -> None: ...
def cusolverDnXgesvdjSetTolerance(info: Int, tolerance: float, /) -> None: ...
def cusolverDnXgesvdjSetMaxSweeps(info: Int, max_sweeps: Int, /) -> None: ...
def cusolverDnXgesvdjSetSortEig(info: Int, sort_svd: Int, /) -> None: ...
def cusolverDnXgesvdjGetResidual(handle: Int, info: Int, residual: Int, /) -> None: ...
def cusolverDnXgesvdjGetSweeps(handle: Int, info: Int, executed_sweeps: Int, /) -> None: ...
def cusolverDnSgesvdjBatched_bufferSize(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, lwork: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnDgesvdjBatched_bufferSize(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, lwork: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnCgesvdjBatched_bufferSize(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, lwork: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnZgesvdjBatched_bufferSize(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, lwork: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnSgesvdjBatched(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, work: Int, lwork: Int, info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnDgesvdjBatched(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, work: Int, lwork: Int, info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnCgesvdjBatched(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, work: Int, lwork: Int, info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnZgesvdjBatched(
    handle: Int, jobz: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int, V: Int,
    ldv: Int, work: Int, lwork: Int, info: Int, params: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnSgesvdj_bufferSize(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnDgesvdj_bufferSize(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnCgesvdj_bufferSize(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnZgesvdj_bufferSize(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, lwork: Int, params: Int, /,
) -> None: ...
def cusolverDnSgesvdj(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnDgesvdj(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnCgesvdj(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnZgesvdj(
    handle: Int, jobz: Int, econ: Int, m: Int, n: Int, A: Int, lda: Int, S: Int, U: Int, ldu: Int,
    V: Int, ldv: Int, work: Int, lwork: Int, info: Int, params: Int, /,
) -> None: ...
def cusolverDnSgesvdaStridedBatched_bufferSize(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, lwork: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnDgesvdaStridedBatched_bufferSize(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, lwork: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnCgesvdaStridedBatched_bufferSize(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, lwork: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnZgesvdaStridedBatched_bufferSize(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, lwork: Int,
    batchSize: Int, /,
) -> None: ...
def cusolverDnSgesvdaStridedBatched(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, d_work: Int,
    lwork: Int, d_info: Int, h_R_nrmF: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnDgesvdaStridedBatched(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, d_work: Int,
    lwork: Int, d_info: Int, h_R_nrmF: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnCgesvdaStridedBatched(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, d_work: Int,
    lwork: Int, d_info: Int, h_R_nrmF: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnZgesvdaStridedBatched(
    handle: Int, jobz: Int, rank: Int, m: Int, n: Int, d_A: Int, lda: Int, strideA: Int, d_S: Int,
    strideS: Int, d_U: Int, ldu: Int, strideU: Int, d_V: Int, ldv: Int, strideV: Int, d_work: Int,
    lwork: Int, d_info: Int, h_R_nrmF: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnCreateParams(params: Int, /) -> None: ...
def cusolverDnDestroyParams(params: Int, /) -> None: ...
def cusolverDnSetAdvOptions(params: Int, function: Int, algo: Int, /) -> None: ...
def cusolverDnXpotrf_bufferSize(
    handle: Int, params: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, computeType: Int,
    workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXpotrf(
    handle: Int, params: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, computeType: Int,
    bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXpotrs(
    handle: Int, params: Int, uplo: Int, n: Int, nrhs: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeB: Int, B: Int, ldb: Int, info: Int, /,
) -> None: ...
def cusolverDnXgeqrf_bufferSize(
    handle: Int, params: Int, m: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, dataTypeTau: Int,
    tau: Int, computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXgeqrf(
    handle: Int, params: Int, m: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, dataTypeTau: Int,
    tau: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXgetrf_bufferSize(
    handle: Int, params: Int, m: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, computeType: Int,
    workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXgetrf(
    handle: Int, params: Int, m: Int, n: Int, dataTypeA: Int, A: Int, lda: Int, ipiv: Int,
    computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXgetrs(
    handle: Int, params: Int, trans: Int, n: Int, nrhs: Int, dataTypeA: Int, A: Int, lda: Int,
    ipiv: Int, dataTypeB: Int, B: Int, ldb: Int, info: Int, /,
) -> None: ...
def cusolverDnXsyevd_bufferSize(
    handle: Int, params: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeW: Int, W: Int, computeType: Int, workspaceInBytesOnDevice: Int,
    workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsyevd(
    handle: Int, params: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeW: Int, W: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXstedc_bufferSize(
    handle: Int, params: Int, compz: Int, n: Int, dataTypeDE: Int, D: Int, E: Int, dataTypeZ: Int,
    Z: Int, ldz: Int, computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int,
    /,
) -> None: ...
def cusolverDnXstedc(
    handle: Int, params: Int, compz: Int, n: Int, dataTypeDE: Int, D: Int, E: Int, dataTypeZ: Int,
    Z: Int, ldz: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXsyevBatched_bufferSize(
    handle: Int, params: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeW: Int, W: Int, computeType: Int, workspaceInBytesOnDevice: Int,
    workspaceInBytesOnHost: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnXsyevBatched(
    handle: Int, params: Int, jobz: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeW: Int, W: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, batchSize: Int, /,
) -> None: ...
def cusolverDnXsyevdx_bufferSize(
    handle: Int, params: Int, jobz: Int, range: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, vl: Int, vu: Int, il: Int, iu: Int, h_meig: Int, dataTypeW: Int, W: Int,
    computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXsyevdx(
    handle: Int, params: Int, jobz: Int, range: Int, uplo: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, vl: Int, vu: Int, il: Int, iu: Int, meig64: Int, dataTypeW: Int, W: Int,
    computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXgeev_bufferSize(
    handle: Int, params: Int, jobvl: Int, jobvr: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeW: Int, W: Int, dataTypeVL: Int, VL: Int, ldvl: Int, dataTypeVR: Int, VR: Int,
    ldvr: Int, computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXgeev(
    handle: Int, params: Int, jobvl: Int, jobvr: Int, n: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeW: Int, W: Int, dataTypeVL: Int, VL: Int, ldvl: Int, dataTypeVR: Int, VR: Int,
    ldvr: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXgesvd_bufferSize(
    handle: Int, params: Int, jobu: Int, jobvt: Int, m: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, dataTypeS: Int, S: Int, dataTypeU: Int, U: Int, ldu: Int, dataTypeVT: Int, VT: Int,
    ldvt: Int, computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXgesvd(
    handle: Int, params: Int, jobu: Int, jobvt: Int, m: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, dataTypeS: Int, S: Int, dataTypeU: Int, U: Int, ldu: Int, dataTypeVT: Int, VT: Int,
    ldvt: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, info: Int, /,
) -> None: ...
def cusolverDnXgesvdp_bufferSize(
    handle: Int, params: Int, jobz: Int, econ: Int, m: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, dataTypeS: Int, S: Int, dataTypeU: Int, U: Int, ldu: Int, dataTypeV: Int, V: Int,
    ldv: Int, computeType: Int, workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXgesvdp(
    handle: Int, params: Int, jobz: Int, econ: Int, m: Int, n: Int, dataTypeA: Int, A: Int,
    lda: Int, dataTypeS: Int, S: Int, dataTypeU: Int, U: Int, ldu: Int, dataTypeV: Int, V: Int,
    ldv: Int, computeType: Int, bufferOnDevice: Int, workspaceInBytesOnDevice: Int,
    bufferOnHost: Int, workspaceInBytesOnHost: Int, d_info: Int, h_err_sigma: Int, /,
) -> None: ...
def cusolverDnXgesvdr_bufferSize(
    handle: Int, params: Int, jobu: Int, jobv: Int, m: Int, n: Int, k: Int, p: Int, niters: Int,
    dataTypeA: Int, A: Int, lda: Int, dataTypeSrand: Int, Srand: Int, dataTypeUrand: Int,
    Urand: Int, ldUrand: Int, dataTypeVrand: Int, Vrand: Int, ldVrand: Int, computeType: Int,
    workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXgesvdr(
    handle: Int, params: Int, jobu: Int, jobv: Int, m: Int, n: Int, k: Int, p: Int, niters: Int,
    dataTypeA: Int, A: Int, lda: Int, dataTypeSrand: Int, Srand: Int, dataTypeUrand: Int,
    Urand: Int, ldUrand: Int, dataTypeVrand: Int, Vrand: Int, ldVrand: Int, computeType: Int,
    bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, d_info: Int, /,
) -> None: ...
def cusolverDnXlarft_bufferSize(
    handle: Int, params: Int, direct: Int, storev: Int, n: Int, k: Int, dataTypeV: Int, V: Int,
    ldv: Int, dataTypeTau: Int, tau: Int, dataTypeT: Int, T: Int, ldt: Int, computeType: Int,
    workspaceInBytesOnDevice: Int, workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXlarft(
    handle: Int, params: Int, direct: Int, storev: Int, n: Int, k: Int, dataTypeV: Int, V: Int,
    ldv: Int, dataTypeTau: Int, tau: Int, dataTypeT: Int, T: Int, ldt: Int, computeType: Int,
    bufferOnDevice: Int, workspaceInBytesOnDevice: Int, bufferOnHost: Int,
    workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnLoggerSetCallback(callback: Int, /) -> None: ...
def cusolverDnLoggerSetFile(file: Int, /) -> None: ...
def cusolverDnLoggerOpenFile(logFile: Int, /) -> None: ...
def cusolverDnLoggerSetLevel(level: Int, /) -> None: ...
def cusolverDnLoggerSetMask(mask: Int, /) -> None: ...
def cusolverDnLoggerForceDisable() -> None: ...
def cusolverDnXpolar_bufferSize(
    handle: Int, params: Int, uplo: Int, M: Int, N: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeH: Int, H: Int, ldh: Int, computeType: Int, workspaceInBytesOnDevice: Int,
    workspaceInBytesOnHost: Int, /,
) -> None: ...
def cusolverDnXpolar(
    handle: Int, params: Int, uplo: Int, M: Int, N: Int, dataTypeA: Int, A: Int, lda: Int,
    dataTypeH: Int, H: Int, ldh: Int, computeType: Int, bufferOnDevice: Int,
    workspaceInBytesOnDevice: Int, bufferOnHost: Int, workspaceInBytesOnHost: Int, d_res_nrm: Int,
    d_A_nrmF: Int, d_rcond: Int, d_info: Int, /,
) -> None: ...
