# Generated from tools/bindings/tables/cusolver.toml by `python -m tools.bindings`.
# Do not edit.
# cython: binding=False, embedsignature=True, embedsignature.format=clinic

from solverbind._binding cimport (
    as_char, as_double, as_float, as_int, as_int64, as_pointer, as_size, find_symbol,
)

from solverbind.errors import VendorError as _VendorError

cdef void* symbols[403]

cdef dict STATUS_NAMES = {
    0: "CUSOLVER_STATUS_SUCCESS",
    1: "CUSOLVER_STATUS_NOT_INITIALIZED",
    2: "CUSOLVER_STATUS_ALLOC_FAILED",
    3: "CUSOLVER_STATUS_INVALID_VALUE",
    4: "CUSOLVER_STATUS_ARCH_MISMATCH",
    5: "CUSOLVER_STATUS_MAPPING_ERROR",
    6: "CUSOLVER_STATUS_EXECUTION_FAILED",
    7: "CUSOLVER_STATUS_INTERNAL_ERROR",
    8: "CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED",
    9: "CUSOLVER_STATUS_NOT_SUPPORTED",
    10: "CUSOLVER_STATUS_ZERO_PIVOT",
    11: "CUSOLVER_STATUS_INVALID_LICENSE",
    12: "CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED",
    13: "CUSOLVER_STATUS_IRS_PARAMS_INVALID",
    14: "CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC",
    15: "CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE",
    16: "CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER",
    20: "CUSOLVER_STATUS_IRS_INTERNAL_ERROR",
    21: "CUSOLVER_STATUS_IRS_NOT_SUPPORTED",
    22: "CUSOLVER_STATUS_IRS_OUT_OF_RANGE",
    23: "CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES",
    25: "CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED",
    26: "CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED",
    30: "CUSOLVER_STATUS_IRS_MATRIX_SINGULAR",
    31: "CUSOLVER_STATUS_INVALID_WORKSPACE",
}


cdef int check(cusolverStatus_t status, const char* function) except -1:
    if status in [CUSOLVER_STATUS_SUCCESS]:
        return 0
    name = STATUS_NAMES.get(<int>status, "an unknown status")
    raise _VendorError(function.decode("ascii"), <int>status, name)


cdef cusolverStatus_t c_cusolverGetProperty(
    libraryPropertyType type, int* value,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[0], "cusolverGetProperty")
    routine = <cusolverStatus_t (*)(libraryPropertyType, int*) noexcept nogil>symbol
    return routine(type, value)


def cusolverGetProperty(type, value, /):
    cdef int type_ = as_int(type)
    cdef void* value_ = as_pointer(value)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverGetProperty(<libraryPropertyType>type_, <int*>value_)
    check(returned, "cusolverGetProperty")


cdef cusolverStatus_t c_cusolverGetVersion(
    int* version,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[1], "cusolverGetVersion")
    routine = <cusolverStatus_t (*)(int*) noexcept nogil>symbol
    return routine(version)


def cusolverGetVersion(version, /):
    cdef void* version_ = as_pointer(version)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverGetVersion(<int*>version_)
    check(returned, "cusolverGetVersion")


cdef cusolverStatus_t c_cusolverDnCreate(
    cusolverDnHandle_t* handle,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[2], "cusolverDnCreate")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t*) noexcept nogil>symbol
    return routine(handle)


def cusolverDnCreate(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCreate(<cusolverDnHandle_t*>handle_)
    check(returned, "cusolverDnCreate")


cdef cusolverStatus_t c_cusolverDnDestroy(
    cusolverDnHandle_t handle,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[3], "cusolverDnDestroy")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t) noexcept nogil>symbol
    return routine(handle)


def cusolverDnDestroy(handle, /):
    cdef void* handle_ = as_pointer(handle)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDestroy(<cusolverDnHandle_t>handle_)
    check(returned, "cusolverDnDestroy")


cdef cusolverStatus_t c_cusolverDnSetStream(
    cusolverDnHandle_t handle, cudaStream_t streamId,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[4], "cusolverDnSetStream")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, cudaStream_t) noexcept nogil>symbol
    return routine(handle, streamId)


def cusolverDnSetStream(handle, streamId, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* streamId_ = as_pointer(streamId)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetStream(<cusolverDnHandle_t>handle_, <cudaStream_t>streamId_)
    check(returned, "cusolverDnSetStream")


cdef cusolverStatus_t c_cusolverDnGetStream(
    cusolverDnHandle_t handle, cudaStream_t* streamId,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[5], "cusolverDnGetStream")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, cudaStream_t*) noexcept nogil>symbol
    return routine(handle, streamId)


def cusolverDnGetStream(handle, streamId, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* streamId_ = as_pointer(streamId)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetStream(<cusolverDnHandle_t>handle_, <cudaStream_t*>streamId_)
    check(returned, "cusolverDnGetStream")


cdef cusolverStatus_t c_cusolverDnSetDeterministicMode(
    cusolverDnHandle_t handle, cusolverDeterministicMode_t mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[6], "cusolverDnSetDeterministicMode")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDeterministicMode_t,
    ) noexcept nogil>symbol
    return routine(handle, mode)


def cusolverDnSetDeterministicMode(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mode_ = as_int(mode)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetDeterministicMode(
            <cusolverDnHandle_t>handle_, <cusolverDeterministicMode_t>mode_,
        )
    check(returned, "cusolverDnSetDeterministicMode")


cdef cusolverStatus_t c_cusolverDnGetDeterministicMode(
    cusolverDnHandle_t handle, cusolverDeterministicMode_t* mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[7], "cusolverDnGetDeterministicMode")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDeterministicMode_t*,
    ) noexcept nogil>symbol
    return routine(handle, mode)


def cusolverDnGetDeterministicMode(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mode_ = as_pointer(mode)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetDeterministicMode(
            <cusolverDnHandle_t>handle_, <cusolverDeterministicMode_t*>mode_,
        )
    check(returned, "cusolverDnGetDeterministicMode")


cdef cusolverStatus_t c_cusolverDnSetMathMode(
    cusolverDnHandle_t handle, cusolverMathMode_t mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[8], "cusolverDnSetMathMode")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, cusolverMathMode_t) noexcept nogil>symbol
    return routine(handle, mode)


def cusolverDnSetMathMode(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mode_ = as_int(mode)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetMathMode(<cusolverDnHandle_t>handle_, <cusolverMathMode_t>mode_)
    check(returned, "cusolverDnSetMathMode")


cdef cusolverStatus_t c_cusolverDnGetMathMode(
    cusolverDnHandle_t handle, cusolverMathMode_t* mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[9], "cusolverDnGetMathMode")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, cusolverMathMode_t*) noexcept nogil>symbol
    return routine(handle, mode)


def cusolverDnGetMathMode(handle, mode, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mode_ = as_pointer(mode)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetMathMode(<cusolverDnHandle_t>handle_, <cusolverMathMode_t*>mode_)
    check(returned, "cusolverDnGetMathMode")


cdef cusolverStatus_t c_cusolverDnSetEmulationStrategy(
    cusolverDnHandle_t handle, cudaEmulationStrategy_t strategy,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[10], "cusolverDnSetEmulationStrategy")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cudaEmulationStrategy_t,
    ) noexcept nogil>symbol
    return routine(handle, strategy)


def cusolverDnSetEmulationStrategy(handle, strategy, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int strategy_ = as_int(strategy)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetEmulationStrategy(
            <cusolverDnHandle_t>handle_, <cudaEmulationStrategy_t>strategy_,
        )
    check(returned, "cusolverDnSetEmulationStrategy")


cdef cusolverStatus_t c_cusolverDnGetEmulationStrategy(
    cusolverDnHandle_t handle, cudaEmulationStrategy_t* strategy,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[11], "cusolverDnGetEmulationStrategy")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cudaEmulationStrategy_t*,
    ) noexcept nogil>symbol
    return routine(handle, strategy)


def cusolverDnGetEmulationStrategy(handle, strategy, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* strategy_ = as_pointer(strategy)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetEmulationStrategy(
            <cusolverDnHandle_t>handle_, <cudaEmulationStrategy_t*>strategy_,
        )
    check(returned, "cusolverDnGetEmulationStrategy")


cdef cusolverStatus_t c_cusolverDnSetFixedPointEmulationMantissaControl(
    cusolverDnHandle_t handle, cudaEmulationMantissaControl_t control,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[12], "cusolverDnSetFixedPointEmulationMantissaControl")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cudaEmulationMantissaControl_t,
    ) noexcept nogil>symbol
    return routine(handle, control)


def cusolverDnSetFixedPointEmulationMantissaControl(handle, control, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int control_ = as_int(control)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetFixedPointEmulationMantissaControl(
            <cusolverDnHandle_t>handle_, <cudaEmulationMantissaControl_t>control_,
        )
    check(returned, "cusolverDnSetFixedPointEmulationMantissaControl")


cdef cusolverStatus_t c_cusolverDnGetFixedPointEmulationMantissaControl(
    cusolverDnHandle_t handle, cudaEmulationMantissaControl_t* control,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[13], "cusolverDnGetFixedPointEmulationMantissaControl")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cudaEmulationMantissaControl_t*,
    ) noexcept nogil>symbol
    return routine(handle, control)


def cusolverDnGetFixedPointEmulationMantissaControl(handle, control, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* control_ = as_pointer(control)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetFixedPointEmulationMantissaControl(
            <cusolverDnHandle_t>handle_, <cudaEmulationMantissaControl_t*>control_,
        )
    check(returned, "cusolverDnGetFixedPointEmulationMantissaControl")


cdef cusolverStatus_t c_cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
    cusolverDnHandle_t handle, int mantissaBitCount,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(
        &symbols[14], "cusolverDnSetFixedPointEmulationMaxMantissaBitCount",
    )
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int) noexcept nogil>symbol
    return routine(handle, mantissaBitCount)


def cusolverDnSetFixedPointEmulationMaxMantissaBitCount(handle, mantissaBitCount, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mantissaBitCount_ = as_int(mantissaBitCount)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
            <cusolverDnHandle_t>handle_, mantissaBitCount_,
        )
    check(returned, "cusolverDnSetFixedPointEmulationMaxMantissaBitCount")


cdef cusolverStatus_t c_cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
    cusolverDnHandle_t handle, int* mantissaBitCount,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(
        &symbols[15], "cusolverDnGetFixedPointEmulationMaxMantissaBitCount",
    )
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int*) noexcept nogil>symbol
    return routine(handle, mantissaBitCount)


def cusolverDnGetFixedPointEmulationMaxMantissaBitCount(handle, mantissaBitCount, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mantissaBitCount_ = as_pointer(mantissaBitCount)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
            <cusolverDnHandle_t>handle_, <int*>mantissaBitCount_,
        )
    check(returned, "cusolverDnGetFixedPointEmulationMaxMantissaBitCount")


cdef cusolverStatus_t c_cusolverDnSetFixedPointEmulationMantissaBitOffset(
    cusolverDnHandle_t handle, int mantissaBitOffset,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(
        &symbols[16], "cusolverDnSetFixedPointEmulationMantissaBitOffset",
    )
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int) noexcept nogil>symbol
    return routine(handle, mantissaBitOffset)


def cusolverDnSetFixedPointEmulationMantissaBitOffset(handle, mantissaBitOffset, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mantissaBitOffset_ = as_int(mantissaBitOffset)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetFixedPointEmulationMantissaBitOffset(
            <cusolverDnHandle_t>handle_, mantissaBitOffset_,
        )
    check(returned, "cusolverDnSetFixedPointEmulationMantissaBitOffset")


cdef cusolverStatus_t c_cusolverDnGetFixedPointEmulationMantissaBitOffset(
    cusolverDnHandle_t handle, int* mantissaBitOffset,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(
        &symbols[17], "cusolverDnGetFixedPointEmulationMantissaBitOffset",
    )
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int*) noexcept nogil>symbol
    return routine(handle, mantissaBitOffset)


def cusolverDnGetFixedPointEmulationMantissaBitOffset(handle, mantissaBitOffset, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mantissaBitOffset_ = as_pointer(mantissaBitOffset)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetFixedPointEmulationMantissaBitOffset(
            <cusolverDnHandle_t>handle_, <int*>mantissaBitOffset_,
        )
    check(returned, "cusolverDnGetFixedPointEmulationMantissaBitOffset")


cdef cusolverStatus_t c_cusolverDnSetEmulationSpecialValuesSupport(
    cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t mask,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[18], "cusolverDnSetEmulationSpecialValuesSupport")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cudaEmulationSpecialValuesSupport_t,
    ) noexcept nogil>symbol
    return routine(handle, mask)


def cusolverDnSetEmulationSpecialValuesSupport(handle, mask, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int mask_ = as_int(mask)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetEmulationSpecialValuesSupport(
            <cusolverDnHandle_t>handle_, <cudaEmulationSpecialValuesSupport_t>mask_,
        )
    check(returned, "cusolverDnSetEmulationSpecialValuesSupport")


cdef cusolverStatus_t c_cusolverDnGetEmulationSpecialValuesSupport(
    cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t* mask,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[19], "cusolverDnGetEmulationSpecialValuesSupport")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cudaEmulationSpecialValuesSupport_t*,
    ) noexcept nogil>symbol
    return routine(handle, mask)


def cusolverDnGetEmulationSpecialValuesSupport(handle, mask, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* mask_ = as_pointer(mask)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnGetEmulationSpecialValuesSupport(
            <cusolverDnHandle_t>handle_, <cudaEmulationSpecialValuesSupport_t*>mask_,
        )
    check(returned, "cusolverDnGetEmulationSpecialValuesSupport")


cdef cusolverStatus_t c_cusolverDnIRSParamsCreate(
    cusolverDnIRSParams_t* params_ptr,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[20], "cusolverDnIRSParamsCreate")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t*) noexcept nogil>symbol
    return routine(params_ptr)


def cusolverDnIRSParamsCreate(params_ptr, /):
    cdef void* params_ptr_ = as_pointer(params_ptr)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsCreate(<cusolverDnIRSParams_t*>params_ptr_)
    check(returned, "cusolverDnIRSParamsCreate")


cdef cusolverStatus_t c_cusolverDnIRSParamsDestroy(
    cusolverDnIRSParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[21], "cusolverDnIRSParamsDestroy")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t) noexcept nogil>symbol
    return routine(params)


def cusolverDnIRSParamsDestroy(params, /):
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsDestroy(<cusolverDnIRSParams_t>params_)
    check(returned, "cusolverDnIRSParamsDestroy")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetRefinementSolver(
    cusolverDnIRSParams_t params, cusolverIRSRefinement_t refinement_solver,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[22], "cusolverDnIRSParamsSetRefinementSolver")
    routine = <cusolverStatus_t (*)(
        cusolverDnIRSParams_t, cusolverIRSRefinement_t,
    ) noexcept nogil>symbol
    return routine(params, refinement_solver)


def cusolverDnIRSParamsSetRefinementSolver(params, refinement_solver, /):
    cdef void* params_ = as_pointer(params)
    cdef int refinement_solver_ = as_int(refinement_solver)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetRefinementSolver(
            <cusolverDnIRSParams_t>params_, <cusolverIRSRefinement_t>refinement_solver_,
        )
    check(returned, "cusolverDnIRSParamsSetRefinementSolver")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetSolverMainPrecision(
    cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[23], "cusolverDnIRSParamsSetSolverMainPrecision")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, cusolverPrecType_t) noexcept nogil>symbol
    return routine(params, solver_main_precision)


def cusolverDnIRSParamsSetSolverMainPrecision(params, solver_main_precision, /):
    cdef void* params_ = as_pointer(params)
    cdef int solver_main_precision_ = as_int(solver_main_precision)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetSolverMainPrecision(
            <cusolverDnIRSParams_t>params_, <cusolverPrecType_t>solver_main_precision_,
        )
    check(returned, "cusolverDnIRSParamsSetSolverMainPrecision")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetSolverLowestPrecision(
    cusolverDnIRSParams_t params, cusolverPrecType_t solver_lowest_precision,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[24], "cusolverDnIRSParamsSetSolverLowestPrecision")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, cusolverPrecType_t) noexcept nogil>symbol
    return routine(params, solver_lowest_precision)


def cusolverDnIRSParamsSetSolverLowestPrecision(params, solver_lowest_precision, /):
    cdef void* params_ = as_pointer(params)
    cdef int solver_lowest_precision_ = as_int(solver_lowest_precision)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetSolverLowestPrecision(
            <cusolverDnIRSParams_t>params_, <cusolverPrecType_t>solver_lowest_precision_,
        )
    check(returned, "cusolverDnIRSParamsSetSolverLowestPrecision")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetSolverPrecisions(
    cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision,
    cusolverPrecType_t solver_lowest_precision,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[25], "cusolverDnIRSParamsSetSolverPrecisions")
    routine = <cusolverStatus_t (*)(
        cusolverDnIRSParams_t, cusolverPrecType_t, cusolverPrecType_t,
    ) noexcept nogil>symbol
    return routine(params, solver_main_precision, solver_lowest_precision)


def cusolverDnIRSParamsSetSolverPrecisions(
    params, solver_main_precision, solver_lowest_precision, /,
):
    cdef void* params_ = as_pointer(params)
    cdef int solver_main_precision_ = as_int(solver_main_precision)
    cdef int solver_lowest_precision_ = as_int(solver_lowest_precision)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetSolverPrecisions(
            <cusolverDnIRSParams_t>params_, <cusolverPrecType_t>solver_main_precision_,
            <cusolverPrecType_t>solver_lowest_precision_,
        )
    check(returned, "cusolverDnIRSParamsSetSolverPrecisions")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetTol(
    cusolverDnIRSParams_t params, double val,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[26], "cusolverDnIRSParamsSetTol")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, double) noexcept nogil>symbol
    return routine(params, val)


def cusolverDnIRSParamsSetTol(params, val, /):
    cdef void* params_ = as_pointer(params)
    cdef double val_ = as_double(val)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetTol(<cusolverDnIRSParams_t>params_, val_)
    check(returned, "cusolverDnIRSParamsSetTol")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetTolInner(
    cusolverDnIRSParams_t params, double val,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[27], "cusolverDnIRSParamsSetTolInner")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, double) noexcept nogil>symbol
    return routine(params, val)


def cusolverDnIRSParamsSetTolInner(params, val, /):
    cdef void* params_ = as_pointer(params)
    cdef double val_ = as_double(val)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetTolInner(<cusolverDnIRSParams_t>params_, val_)
    check(returned, "cusolverDnIRSParamsSetTolInner")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetMaxIters(
    cusolverDnIRSParams_t params, cusolver_int_t maxiters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[28], "cusolverDnIRSParamsSetMaxIters")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, cusolver_int_t) noexcept nogil>symbol
    return routine(params, maxiters)


def cusolverDnIRSParamsSetMaxIters(params, maxiters, /):
    cdef void* params_ = as_pointer(params)
    cdef int maxiters_ = as_int(maxiters)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetMaxIters(
            <cusolverDnIRSParams_t>params_, <cusolver_int_t>maxiters_,
        )
    check(returned, "cusolverDnIRSParamsSetMaxIters")


cdef cusolverStatus_t c_cusolverDnIRSParamsSetMaxItersInner(
    cusolverDnIRSParams_t params, cusolver_int_t maxiters_inner,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[29], "cusolverDnIRSParamsSetMaxItersInner")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, cusolver_int_t) noexcept nogil>symbol
    return routine(params, maxiters_inner)


def cusolverDnIRSParamsSetMaxItersInner(params, maxiters_inner, /):
    cdef void* params_ = as_pointer(params)
    cdef int maxiters_inner_ = as_int(maxiters_inner)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsSetMaxItersInner(
            <cusolverDnIRSParams_t>params_, <cusolver_int_t>maxiters_inner_,
        )
    check(returned, "cusolverDnIRSParamsSetMaxItersInner")


cdef cusolverStatus_t c_cusolverDnIRSParamsGetMaxIters(
    cusolverDnIRSParams_t params, cusolver_int_t* maxiters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[30], "cusolverDnIRSParamsGetMaxIters")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t, cusolver_int_t*) noexcept nogil>symbol
    return routine(params, maxiters)


def cusolverDnIRSParamsGetMaxIters(params, maxiters, /):
    cdef void* params_ = as_pointer(params)
    cdef void* maxiters_ = as_pointer(maxiters)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsGetMaxIters(
            <cusolverDnIRSParams_t>params_, <cusolver_int_t*>maxiters_,
        )
    check(returned, "cusolverDnIRSParamsGetMaxIters")


cdef cusolverStatus_t c_cusolverDnIRSParamsEnableFallback(
    cusolverDnIRSParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[31], "cusolverDnIRSParamsEnableFallback")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t) noexcept nogil>symbol
    return routine(params)


def cusolverDnIRSParamsEnableFallback(params, /):
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsEnableFallback(<cusolverDnIRSParams_t>params_)
    check(returned, "cusolverDnIRSParamsEnableFallback")


cdef cusolverStatus_t c_cusolverDnIRSParamsDisableFallback(
    cusolverDnIRSParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[32], "cusolverDnIRSParamsDisableFallback")
    routine = <cusolverStatus_t (*)(cusolverDnIRSParams_t) noexcept nogil>symbol
    return routine(params)


def cusolverDnIRSParamsDisableFallback(params, /):
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSParamsDisableFallback(<cusolverDnIRSParams_t>params_)
    check(returned, "cusolverDnIRSParamsDisableFallback")


cdef cusolverStatus_t c_cusolverDnIRSInfosDestroy(
    cusolverDnIRSInfos_t infos,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[33], "cusolverDnIRSInfosDestroy")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t) noexcept nogil>symbol
    return routine(infos)


def cusolverDnIRSInfosDestroy(infos, /):
    cdef void* infos_ = as_pointer(infos)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosDestroy(<cusolverDnIRSInfos_t>infos_)
    check(returned, "cusolverDnIRSInfosDestroy")


cdef cusolverStatus_t c_cusolverDnIRSInfosCreate(
    cusolverDnIRSInfos_t* infos_ptr,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[34], "cusolverDnIRSInfosCreate")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t*) noexcept nogil>symbol
    return routine(infos_ptr)


def cusolverDnIRSInfosCreate(infos_ptr, /):
    cdef void* infos_ptr_ = as_pointer(infos_ptr)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosCreate(<cusolverDnIRSInfos_t*>infos_ptr_)
    check(returned, "cusolverDnIRSInfosCreate")


cdef cusolverStatus_t c_cusolverDnIRSInfosGetNiters(
    cusolverDnIRSInfos_t infos, cusolver_int_t* niters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[35], "cusolverDnIRSInfosGetNiters")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t, cusolver_int_t*) noexcept nogil>symbol
    return routine(infos, niters)


def cusolverDnIRSInfosGetNiters(infos, niters, /):
    cdef void* infos_ = as_pointer(infos)
    cdef void* niters_ = as_pointer(niters)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosGetNiters(
            <cusolverDnIRSInfos_t>infos_, <cusolver_int_t*>niters_,
        )
    check(returned, "cusolverDnIRSInfosGetNiters")


cdef cusolverStatus_t c_cusolverDnIRSInfosGetOuterNiters(
    cusolverDnIRSInfos_t infos, cusolver_int_t* outer_niters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[36], "cusolverDnIRSInfosGetOuterNiters")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t, cusolver_int_t*) noexcept nogil>symbol
    return routine(infos, outer_niters)


def cusolverDnIRSInfosGetOuterNiters(infos, outer_niters, /):
    cdef void* infos_ = as_pointer(infos)
    cdef void* outer_niters_ = as_pointer(outer_niters)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosGetOuterNiters(
            <cusolverDnIRSInfos_t>infos_, <cusolver_int_t*>outer_niters_,
        )
    check(returned, "cusolverDnIRSInfosGetOuterNiters")


cdef cusolverStatus_t c_cusolverDnIRSInfosRequestResidual(
    cusolverDnIRSInfos_t infos,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[37], "cusolverDnIRSInfosRequestResidual")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t) noexcept nogil>symbol
    return routine(infos)


def cusolverDnIRSInfosRequestResidual(infos, /):
    cdef void* infos_ = as_pointer(infos)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosRequestResidual(<cusolverDnIRSInfos_t>infos_)
    check(returned, "cusolverDnIRSInfosRequestResidual")


cdef cusolverStatus_t c_cusolverDnIRSInfosGetResidualHistory(
    cusolverDnIRSInfos_t infos, void** residual_history,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[38], "cusolverDnIRSInfosGetResidualHistory")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t, void**) noexcept nogil>symbol
    return routine(infos, residual_history)


def cusolverDnIRSInfosGetResidualHistory(infos, residual_history, /):
    cdef void* infos_ = as_pointer(infos)
    cdef void* residual_history_ = as_pointer(residual_history)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosGetResidualHistory(
            <cusolverDnIRSInfos_t>infos_, <void**>residual_history_,
        )
    check(returned, "cusolverDnIRSInfosGetResidualHistory")


cdef cusolverStatus_t c_cusolverDnIRSInfosGetMaxIters(
    cusolverDnIRSInfos_t infos, cusolver_int_t* maxiters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[39], "cusolverDnIRSInfosGetMaxIters")
    routine = <cusolverStatus_t (*)(cusolverDnIRSInfos_t, cusolver_int_t*) noexcept nogil>symbol
    return routine(infos, maxiters)


def cusolverDnIRSInfosGetMaxIters(infos, maxiters, /):
    cdef void* infos_ = as_pointer(infos)
    cdef void* maxiters_ = as_pointer(maxiters)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSInfosGetMaxIters(
            <cusolverDnIRSInfos_t>infos_, <cusolver_int_t*>maxiters_,
        )
    check(returned, "cusolverDnIRSInfosGetMaxIters")


cdef cusolverStatus_t c_cusolverDnSSgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[40], "cusolverDnSSgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSSgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSSgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSSgesv")


cdef cusolverStatus_t c_cusolverDnSHgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[41], "cusolverDnSHgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSHgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSHgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSHgesv")


cdef cusolverStatus_t c_cusolverDnSBgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[42], "cusolverDnSBgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSBgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSBgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSBgesv")


cdef cusolverStatus_t c_cusolverDnSXgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[43], "cusolverDnSXgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSXgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSXgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSXgesv")


cdef cusolverStatus_t c_cusolverDnDDgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[44], "cusolverDnDDgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDDgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDDgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDDgesv")


cdef cusolverStatus_t c_cusolverDnDSgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[45], "cusolverDnDSgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDSgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDSgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDSgesv")


cdef cusolverStatus_t c_cusolverDnDHgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[46], "cusolverDnDHgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDHgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDHgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDHgesv")


cdef cusolverStatus_t c_cusolverDnDBgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[47], "cusolverDnDBgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDBgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDBgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDBgesv")


cdef cusolverStatus_t c_cusolverDnDXgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[48], "cusolverDnDXgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDXgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDXgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDXgesv")


cdef cusolverStatus_t c_cusolverDnCCgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[49], "cusolverDnCCgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCCgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCCgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCCgesv")


cdef cusolverStatus_t c_cusolverDnCEgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[50], "cusolverDnCEgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCEgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCEgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCEgesv")


cdef cusolverStatus_t c_cusolverDnCKgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[51], "cusolverDnCKgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCKgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCKgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCKgesv")


cdef cusolverStatus_t c_cusolverDnCYgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[52], "cusolverDnCYgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCYgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCYgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCYgesv")


cdef cusolverStatus_t c_cusolverDnZZgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[53], "cusolverDnZZgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZZgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZZgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZZgesv")


cdef cusolverStatus_t c_cusolverDnZCgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[54], "cusolverDnZCgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZCgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZCgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZCgesv")


cdef cusolverStatus_t c_cusolverDnZKgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[55], "cusolverDnZKgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZKgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZKgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZKgesv")


cdef cusolverStatus_t c_cusolverDnZEgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[56], "cusolverDnZEgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZEgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZEgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZEgesv")


cdef cusolverStatus_t c_cusolverDnZYgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[57], "cusolverDnZYgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZYgesv(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZYgesv(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZYgesv")


cdef cusolverStatus_t c_cusolverDnSSgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[58], "cusolverDnSSgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSSgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSSgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSSgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnSHgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[59], "cusolverDnSHgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSHgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSHgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSHgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnSBgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[60], "cusolverDnSBgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSBgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSBgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSBgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnSXgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[61], "cusolverDnSXgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t, cusolver_int_t*,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSXgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSXgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <float*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <float*>dB_, <cusolver_int_t>lddb_,
            <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSXgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnDDgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[62], "cusolverDnDDgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDDgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDDgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDDgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnDSgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[63], "cusolverDnDSgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDSgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDSgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDSgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnDHgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[64], "cusolverDnDHgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDHgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDHgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDHgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnDBgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[65], "cusolverDnDBgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDBgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDBgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDBgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnDXgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[66], "cusolverDnDXgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDXgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDXgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <double*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <double*>dB_, <cusolver_int_t>lddb_,
            <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDXgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnCCgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[67], "cusolverDnCCgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCCgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCCgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCCgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnCKgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[68], "cusolverDnCKgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCKgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCKgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCKgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnCEgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[69], "cusolverDnCEgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCEgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCEgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCEgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnCYgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[70], "cusolverDnCYgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*, cusolver_int_t,
        cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCYgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCYgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <cuComplex*>dA_,
            <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_, <cuComplex*>dB_, <cusolver_int_t>lddb_,
            <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCYgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnZZgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[71], "cusolverDnZZgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZZgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZZgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZZgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnZCgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[72], "cusolverDnZCgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZCgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZCgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZCgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnZKgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[73], "cusolverDnZKgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZKgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZKgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZKgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnZEgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[74], "cusolverDnZEgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZEgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZEgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZEgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnZYgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[75], "cusolverDnZYgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
        cusolver_int_t*, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZYgesv_bufferSize(
    handle, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dipiv_ = as_pointer(dipiv)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZYgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_,
            <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_, <cusolver_int_t*>dipiv_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZYgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnSSgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[76], "cusolverDnSSgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSSgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSSgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSSgels")


cdef cusolverStatus_t c_cusolverDnSHgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[77], "cusolverDnSHgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSHgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSHgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSHgels")


cdef cusolverStatus_t c_cusolverDnSBgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[78], "cusolverDnSBgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSBgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSBgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSBgels")


cdef cusolverStatus_t c_cusolverDnSXgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[79], "cusolverDnSXgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnSXgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSXgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnSXgels")


cdef cusolverStatus_t c_cusolverDnDDgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[80], "cusolverDnDDgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDDgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDDgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDDgels")


cdef cusolverStatus_t c_cusolverDnDSgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[81], "cusolverDnDSgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDSgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDSgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDSgels")


cdef cusolverStatus_t c_cusolverDnDHgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[82], "cusolverDnDHgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDHgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDHgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDHgels")


cdef cusolverStatus_t c_cusolverDnDBgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[83], "cusolverDnDBgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDBgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDBgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDBgels")


cdef cusolverStatus_t c_cusolverDnDXgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[84], "cusolverDnDXgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t, cusolver_int_t*,
        cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnDXgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDXgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_,
            <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnDXgels")


cdef cusolverStatus_t c_cusolverDnCCgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[85], "cusolverDnCCgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCCgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCCgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            lwork_bytes_, <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCCgels")


cdef cusolverStatus_t c_cusolverDnCKgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[86], "cusolverDnCKgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCKgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCKgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            lwork_bytes_, <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCKgels")


cdef cusolverStatus_t c_cusolverDnCEgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[87], "cusolverDnCEgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCEgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCEgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            lwork_bytes_, <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCEgels")


cdef cusolverStatus_t c_cusolverDnCYgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[88], "cusolverDnCYgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t,
        cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnCYgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCYgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            lwork_bytes_, <cusolver_int_t*>iter_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnCYgels")


cdef cusolverStatus_t c_cusolverDnZZgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[89], "cusolverDnZZgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZZgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZZgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZZgels")


cdef cusolverStatus_t c_cusolverDnZCgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[90], "cusolverDnZCgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZCgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZCgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZCgels")


cdef cusolverStatus_t c_cusolverDnZKgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[91], "cusolverDnZKgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZKgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZKgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZKgels")


cdef cusolverStatus_t c_cusolverDnZEgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[92], "cusolverDnZEgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZEgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZEgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZEgels")


cdef cusolverStatus_t c_cusolverDnZYgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[93], "cusolverDnZYgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info,
    )


def cusolverDnZYgels(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, iter, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* iter_ = as_pointer(iter)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZYgels(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>iter_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnZYgels")


cdef cusolverStatus_t c_cusolverDnSSgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[94], "cusolverDnSSgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSSgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSSgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSSgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnSHgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[95], "cusolverDnSHgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSHgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSHgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSHgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnSBgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[96], "cusolverDnSBgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSBgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSBgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSBgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnSXgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[97], "cusolverDnSXgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
        float*, cusolver_int_t, float*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnSXgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSXgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <float*>dA_, <cusolver_int_t>ldda_, <float*>dB_,
            <cusolver_int_t>lddb_, <float*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnSXgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnDDgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[98], "cusolverDnDDgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDDgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDDgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDDgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnDSgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[99], "cusolverDnDSgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDSgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDSgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDSgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnDHgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[100], "cusolverDnDHgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDHgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDHgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDHgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnDBgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[101], "cusolverDnDBgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDBgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDBgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDBgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnDXgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[102], "cusolverDnDXgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
        double*, cusolver_int_t, double*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnDXgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDXgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <double*>dA_, <cusolver_int_t>ldda_, <double*>dB_,
            <cusolver_int_t>lddb_, <double*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnDXgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnCCgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[103], "cusolverDnCCgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCCgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCCgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCCgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnCKgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[104], "cusolverDnCKgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCKgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCKgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCKgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnCEgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[105], "cusolverDnCEgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCEgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCEgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCEgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnCYgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[106], "cusolverDnCYgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuComplex*,
        cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnCYgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCYgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuComplex*>dA_, <cusolver_int_t>ldda_, <cuComplex*>dB_,
            <cusolver_int_t>lddb_, <cuComplex*>dX_, <cusolver_int_t>lddx_, dWorkspace_,
            <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnCYgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnZZgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[107], "cusolverDnZZgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZZgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZZgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZZgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnZCgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[108], "cusolverDnZCgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZCgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZCgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZCgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnZKgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[109], "cusolverDnZKgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZKgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZKgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZKgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnZEgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[110], "cusolverDnZEgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZEgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZEgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZEgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnZYgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[111], "cusolverDnZYgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
        cusolver_int_t, cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t, void*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes)


def cusolverDnZYgels_bufferSize(
    handle, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace, lwork_bytes, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZYgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <cuDoubleComplex*>dA_, <cusolver_int_t>ldda_,
            <cuDoubleComplex*>dB_, <cusolver_int_t>lddb_, <cuDoubleComplex*>dX_,
            <cusolver_int_t>lddx_, dWorkspace_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnZYgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnIRSXgesv(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t gesv_irs_params,
    cusolverDnIRSInfos_t gesv_irs_infos, cusolver_int_t n, cusolver_int_t nrhs, void* dA,
    cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[112], "cusolverDnIRSXgesv")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnIRSParams_t, cusolverDnIRSInfos_t, cusolver_int_t,
        cusolver_int_t, void*, cusolver_int_t, void*, cusolver_int_t, void*, cusolver_int_t, void*,
        size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, gesv_irs_params, gesv_irs_infos, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace,
        lwork_bytes, niters, d_info,
    )


def cusolverDnIRSXgesv(
    handle, gesv_irs_params, gesv_irs_infos, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace,
    lwork_bytes, niters, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* gesv_irs_params_ = as_pointer(gesv_irs_params)
    cdef void* gesv_irs_infos_ = as_pointer(gesv_irs_infos)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* niters_ = as_pointer(niters)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSXgesv(
            <cusolverDnHandle_t>handle_, <cusolverDnIRSParams_t>gesv_irs_params_,
            <cusolverDnIRSInfos_t>gesv_irs_infos_, <cusolver_int_t>n_, <cusolver_int_t>nrhs_, dA_,
            <cusolver_int_t>ldda_, dB_, <cusolver_int_t>lddb_, dX_, <cusolver_int_t>lddx_,
            dWorkspace_, lwork_bytes_, <cusolver_int_t*>niters_, <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnIRSXgesv")


cdef cusolverStatus_t c_cusolverDnIRSXgesv_bufferSize(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t n, cusolver_int_t nrhs,
    size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[113], "cusolverDnIRSXgesv_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnIRSParams_t, cusolver_int_t, cusolver_int_t, size_t*,
    ) noexcept nogil>symbol
    return routine(handle, params, n, nrhs, lwork_bytes)


def cusolverDnIRSXgesv_bufferSize(handle, params, n, nrhs, lwork_bytes, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSXgesv_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnIRSParams_t>params_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnIRSXgesv_bufferSize")


cdef cusolverStatus_t c_cusolverDnIRSXgels(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t gels_irs_params,
    cusolverDnIRSInfos_t gels_irs_infos, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[114], "cusolverDnIRSXgels")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnIRSParams_t, cusolverDnIRSInfos_t, cusolver_int_t,
        cusolver_int_t, cusolver_int_t, void*, cusolver_int_t, void*, cusolver_int_t, void*,
        cusolver_int_t, void*, size_t, cusolver_int_t*, cusolver_int_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, gels_irs_params, gels_irs_infos, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx,
        dWorkspace, lwork_bytes, niters, d_info,
    )


def cusolverDnIRSXgels(
    handle, gels_irs_params, gels_irs_infos, m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dWorkspace,
    lwork_bytes, niters, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* gels_irs_params_ = as_pointer(gels_irs_params)
    cdef void* gels_irs_infos_ = as_pointer(gels_irs_infos)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* dA_ = as_pointer(dA)
    cdef int ldda_ = as_int(ldda)
    cdef void* dB_ = as_pointer(dB)
    cdef int lddb_ = as_int(lddb)
    cdef void* dX_ = as_pointer(dX)
    cdef int lddx_ = as_int(lddx)
    cdef void* dWorkspace_ = as_pointer(dWorkspace)
    cdef size_t lwork_bytes_ = as_size(lwork_bytes)
    cdef void* niters_ = as_pointer(niters)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSXgels(
            <cusolverDnHandle_t>handle_, <cusolverDnIRSParams_t>gels_irs_params_,
            <cusolverDnIRSInfos_t>gels_irs_infos_, <cusolver_int_t>m_, <cusolver_int_t>n_,
            <cusolver_int_t>nrhs_, dA_, <cusolver_int_t>ldda_, dB_, <cusolver_int_t>lddb_, dX_,
            <cusolver_int_t>lddx_, dWorkspace_, lwork_bytes_, <cusolver_int_t*>niters_,
            <cusolver_int_t*>d_info_,
        )
    check(returned, "cusolverDnIRSXgels")


cdef cusolverStatus_t c_cusolverDnIRSXgels_bufferSize(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[115], "cusolverDnIRSXgels_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnIRSParams_t, cusolver_int_t, cusolver_int_t, cusolver_int_t,
        size_t*,
    ) noexcept nogil>symbol
    return routine(handle, params, m, n, nrhs, lwork_bytes)


def cusolverDnIRSXgels_bufferSize(handle, params, m, n, nrhs, lwork_bytes, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* lwork_bytes_ = as_pointer(lwork_bytes)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnIRSXgels_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnIRSParams_t>params_, <cusolver_int_t>m_,
            <cusolver_int_t>n_, <cusolver_int_t>nrhs_, <size_t*>lwork_bytes_,
        )
    check(returned, "cusolverDnIRSXgels_bufferSize")


cdef cusolverStatus_t c_cusolverDnSpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[116], "cusolverDnSpotrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Lwork)


def cusolverDnSpotrf_bufferSize(handle, uplo, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <int*>Lwork_,
        )
    check(returned, "cusolverDnSpotrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnDpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[117], "cusolverDnDpotrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Lwork)


def cusolverDnDpotrf_bufferSize(handle, uplo, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <int*>Lwork_,
        )
    check(returned, "cusolverDnDpotrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnCpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[118], "cusolverDnCpotrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Lwork)


def cusolverDnCpotrf_bufferSize(handle, uplo, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <int*>Lwork_,
        )
    check(returned, "cusolverDnCpotrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnZpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[119], "cusolverDnZpotrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Lwork)


def cusolverDnZpotrf_bufferSize(handle, uplo, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <int*>Lwork_,
        )
    check(returned, "cusolverDnZpotrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnSpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[120], "cusolverDnSpotrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Workspace, Lwork, devInfo)


def cusolverDnSpotrf(handle, uplo, n, A, lda, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <float*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSpotrf")


cdef cusolverStatus_t c_cusolverDnDpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[121], "cusolverDnDpotrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Workspace, Lwork, devInfo)


def cusolverDnDpotrf(handle, uplo, n, A, lda, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <double*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDpotrf")


cdef cusolverStatus_t c_cusolverDnCpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda,
    cuComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[122], "cusolverDnCpotrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Workspace, Lwork, devInfo)


def cusolverDnCpotrf(handle, uplo, n, A, lda, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <cuComplex*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCpotrf")


cdef cusolverStatus_t c_cusolverDnZpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[123], "cusolverDnZpotrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, cuDoubleComplex*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, Workspace, Lwork, devInfo)


def cusolverDnZpotrf(handle, uplo, n, A, lda, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <cuDoubleComplex*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZpotrf")


cdef cusolverStatus_t c_cusolverDnSpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float* A, int lda,
    float* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[124], "cusolverDnSpotrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, const float*, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo)


def cusolverDnSpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotrs(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <const float*>A_, lda_,
            <float*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSpotrs")


cdef cusolverStatus_t c_cusolverDnDpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double* A, int lda,
    double* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[125], "cusolverDnDpotrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, const double*, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo)


def cusolverDnDpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotrs(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <const double*>A_,
            lda_, <double*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDpotrs")


cdef cusolverStatus_t c_cusolverDnCpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex* A, int lda,
    cuComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[126], "cusolverDnCpotrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, const cuComplex*, int, cuComplex*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo)


def cusolverDnCpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotrs(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <const cuComplex*>A_,
            lda_, <cuComplex*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCpotrs")


cdef cusolverStatus_t c_cusolverDnZpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuDoubleComplex* A,
    int lda, cuDoubleComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[127], "cusolverDnZpotrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, const cuDoubleComplex*, int,
        cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo)


def cusolverDnZpotrs(handle, uplo, n, nrhs, A, lda, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotrs(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_,
            <const cuDoubleComplex*>A_, lda_, <cuDoubleComplex*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZpotrs")


cdef cusolverStatus_t c_cusolverDnSpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[128], "cusolverDnSpotrfBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float**, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, Aarray, lda, infoArray, batchSize)


def cusolverDnSpotrfBatched(handle, uplo, n, Aarray, lda, infoArray, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* infoArray_ = as_pointer(infoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotrfBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float**>Aarray_, lda_,
            <int*>infoArray_, batchSize_,
        )
    check(returned, "cusolverDnSpotrfBatched")


cdef cusolverStatus_t c_cusolverDnDpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[129], "cusolverDnDpotrfBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double**, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, Aarray, lda, infoArray, batchSize)


def cusolverDnDpotrfBatched(handle, uplo, n, Aarray, lda, infoArray, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* infoArray_ = as_pointer(infoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotrfBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double**>Aarray_, lda_,
            <int*>infoArray_, batchSize_,
        )
    check(returned, "cusolverDnDpotrfBatched")


cdef cusolverStatus_t c_cusolverDnCpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[130], "cusolverDnCpotrfBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex**, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, Aarray, lda, infoArray, batchSize)


def cusolverDnCpotrfBatched(handle, uplo, n, Aarray, lda, infoArray, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* infoArray_ = as_pointer(infoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotrfBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex**>Aarray_, lda_,
            <int*>infoArray_, batchSize_,
        )
    check(returned, "cusolverDnCpotrfBatched")


cdef cusolverStatus_t c_cusolverDnZpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[131], "cusolverDnZpotrfBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex**, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, Aarray, lda, infoArray, batchSize)


def cusolverDnZpotrfBatched(handle, uplo, n, Aarray, lda, infoArray, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* Aarray_ = as_pointer(Aarray)
    cdef int lda_ = as_int(lda)
    cdef void* infoArray_ = as_pointer(infoArray)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotrfBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex**>Aarray_,
            lda_, <int*>infoArray_, batchSize_,
        )
    check(returned, "cusolverDnZpotrfBatched")


cdef cusolverStatus_t c_cusolverDnSpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float** A, int lda,
    float** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[132], "cusolverDnSpotrsBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, float**, int, float**, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize)


def cusolverDnSpotrsBatched(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* d_info_ = as_pointer(d_info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotrsBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <float**>A_, lda_,
            <float**>B_, ldb_, <int*>d_info_, batchSize_,
        )
    check(returned, "cusolverDnSpotrsBatched")


cdef cusolverStatus_t c_cusolverDnDpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, double** A, int lda,
    double** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[133], "cusolverDnDpotrsBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, double**, int, double**, int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize)


def cusolverDnDpotrsBatched(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* d_info_ = as_pointer(d_info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotrsBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <double**>A_, lda_,
            <double**>B_, ldb_, <int*>d_info_, batchSize_,
        )
    check(returned, "cusolverDnDpotrsBatched")


cdef cusolverStatus_t c_cusolverDnCpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuComplex** A, int lda,
    cuComplex** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[134], "cusolverDnCpotrsBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, cuComplex**, int, cuComplex**, int, int*,
        int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize)


def cusolverDnCpotrsBatched(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* d_info_ = as_pointer(d_info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotrsBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <cuComplex**>A_, lda_,
            <cuComplex**>B_, ldb_, <int*>d_info_, batchSize_,
        )
    check(returned, "cusolverDnCpotrsBatched")


cdef cusolverStatus_t c_cusolverDnZpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuDoubleComplex** A, int lda,
    cuDoubleComplex** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[135], "cusolverDnZpotrsBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, int, cuDoubleComplex**, int, cuDoubleComplex**,
        int, int*, int,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize)


def cusolverDnZpotrsBatched(handle, uplo, n, nrhs, A, lda, B, ldb, d_info, batchSize, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* d_info_ = as_pointer(d_info)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotrsBatched(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_, <cuDoubleComplex**>A_,
            lda_, <cuDoubleComplex**>B_, ldb_, <int*>d_info_, batchSize_,
        )
    check(returned, "cusolverDnZpotrsBatched")


cdef cusolverStatus_t c_cusolverDnSpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[136], "cusolverDnSpotri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnSpotri_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnSpotri_bufferSize")


cdef cusolverStatus_t c_cusolverDnDpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[137], "cusolverDnDpotri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnDpotri_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnDpotri_bufferSize")


cdef cusolverStatus_t c_cusolverDnCpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[138], "cusolverDnCpotri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnCpotri_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnCpotri_bufferSize")


cdef cusolverStatus_t c_cusolverDnZpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[139], "cusolverDnZpotri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnZpotri_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnZpotri_bufferSize")


cdef cusolverStatus_t c_cusolverDnSpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[140], "cusolverDnSpotri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnSpotri(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSpotri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <float*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSpotri")


cdef cusolverStatus_t c_cusolverDnDpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[141], "cusolverDnDpotri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnDpotri(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDpotri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <double*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDpotri")


cdef cusolverStatus_t c_cusolverDnCpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[142], "cusolverDnCpotri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnCpotri(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCpotri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <cuComplex*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCpotri")


cdef cusolverStatus_t c_cusolverDnZpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* work, int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[143], "cusolverDnZpotri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, cuDoubleComplex*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnZpotri(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZpotri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <cuDoubleComplex*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZpotri")


cdef cusolverStatus_t c_cusolverDnXtrtri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[144], "cusolverDnXtrtri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, cublasDiagType_t, int64_t, cudaDataType, void*,
        int64_t, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, uplo, diag, n, dataTypeA, A, lda, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXtrtri_bufferSize(
    handle, uplo, diag, n, dataTypeA, A, lda, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXtrtri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasDiagType_t>diag_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXtrtri_bufferSize")


cdef cusolverStatus_t c_cusolverDnXtrtri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[145], "cusolverDnXtrtri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, cublasDiagType_t, int64_t, cudaDataType, void*,
        int64_t, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, uplo, diag, n, dataTypeA, A, lda, bufferOnDevice, workspaceInBytesOnDevice,
        bufferOnHost, workspaceInBytesOnHost, devInfo,
    )


def cusolverDnXtrtri(
    handle, uplo, diag, n, dataTypeA, A, lda, bufferOnDevice, workspaceInBytesOnDevice,
    bufferOnHost, workspaceInBytesOnHost, devInfo, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int diag_ = as_int(diag)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXtrtri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, <cublasDiagType_t>diag_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, bufferOnDevice_, workspaceInBytesOnDevice_,
            bufferOnHost_, workspaceInBytesOnHost_, <int*>devInfo_,
        )
    check(returned, "cusolverDnXtrtri")


cdef cusolverStatus_t c_cusolverDnSlauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[146], "cusolverDnSlauum_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnSlauum_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSlauum_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnSlauum_bufferSize")


cdef cusolverStatus_t c_cusolverDnDlauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[147], "cusolverDnDlauum_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnDlauum_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDlauum_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnDlauum_bufferSize")


cdef cusolverStatus_t c_cusolverDnClauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[148], "cusolverDnClauum_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnClauum_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnClauum_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnClauum_bufferSize")


cdef cusolverStatus_t c_cusolverDnZlauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[149], "cusolverDnZlauum_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, lwork)


def cusolverDnZlauum_bufferSize(handle, uplo, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZlauum_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnZlauum_bufferSize")


cdef cusolverStatus_t c_cusolverDnSlauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[150], "cusolverDnSlauum")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnSlauum(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSlauum(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <float*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSlauum")


cdef cusolverStatus_t c_cusolverDnDlauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[151], "cusolverDnDlauum")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnDlauum(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDlauum(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <double*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDlauum")


cdef cusolverStatus_t c_cusolverDnClauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[152], "cusolverDnClauum")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnClauum(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnClauum(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <cuComplex*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnClauum")


cdef cusolverStatus_t c_cusolverDnZlauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* work, int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[153], "cusolverDnZlauum")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, cuDoubleComplex*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, work, lwork, devInfo)


def cusolverDnZlauum(handle, uplo, n, A, lda, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZlauum(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <cuDoubleComplex*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZlauum")


cdef cusolverStatus_t c_cusolverDnSgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[154], "cusolverDnSgetrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Lwork)


def cusolverDnSgetrf_bufferSize(handle, m, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgetrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <float*>A_, lda_, <int*>Lwork_,
        )
    check(returned, "cusolverDnSgetrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[155], "cusolverDnDgetrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Lwork)


def cusolverDnDgetrf_bufferSize(handle, m, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgetrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <double*>A_, lda_, <int*>Lwork_,
        )
    check(returned, "cusolverDnDgetrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[156], "cusolverDnCgetrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Lwork)


def cusolverDnCgetrf_bufferSize(handle, m, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgetrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <cuComplex*>A_, lda_, <int*>Lwork_,
        )
    check(returned, "cusolverDnCgetrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[157], "cusolverDnZgetrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Lwork)


def cusolverDnZgetrf_bufferSize(handle, m, n, A, lda, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgetrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <cuDoubleComplex*>A_, lda_, <int*>Lwork_,
        )
    check(returned, "cusolverDnZgetrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgetrf(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* Workspace, int* devIpiv,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[158], "cusolverDnSgetrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, float*, int, float*, int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Workspace, devIpiv, devInfo)


def cusolverDnSgetrf(handle, m, n, A, lda, Workspace, devIpiv, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgetrf(
            <cusolverDnHandle_t>handle_, m_, n_, <float*>A_, lda_, <float*>Workspace_,
            <int*>devIpiv_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSgetrf")


cdef cusolverStatus_t c_cusolverDnDgetrf(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* Workspace, int* devIpiv,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[159], "cusolverDnDgetrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, double*, int, double*, int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Workspace, devIpiv, devInfo)


def cusolverDnDgetrf(handle, m, n, A, lda, Workspace, devIpiv, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgetrf(
            <cusolverDnHandle_t>handle_, m_, n_, <double*>A_, lda_, <double*>Workspace_,
            <int*>devIpiv_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDgetrf")


cdef cusolverStatus_t c_cusolverDnCgetrf(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* Workspace,
    int* devIpiv, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[160], "cusolverDnCgetrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuComplex*, int, cuComplex*, int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Workspace, devIpiv, devInfo)


def cusolverDnCgetrf(handle, m, n, A, lda, Workspace, devIpiv, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgetrf(
            <cusolverDnHandle_t>handle_, m_, n_, <cuComplex*>A_, lda_, <cuComplex*>Workspace_,
            <int*>devIpiv_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCgetrf")


cdef cusolverStatus_t c_cusolverDnZgetrf(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* Workspace, int* devIpiv, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[161], "cusolverDnZgetrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuDoubleComplex*, int, cuDoubleComplex*, int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, Workspace, devIpiv, devInfo)


def cusolverDnZgetrf(handle, m, n, A, lda, Workspace, devIpiv, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgetrf(
            <cusolverDnHandle_t>handle_, m_, n_, <cuDoubleComplex*>A_, lda_,
            <cuDoubleComplex*>Workspace_, <int*>devIpiv_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZgetrf")


cdef cusolverStatus_t c_cusolverDnSlaswp(
    cusolverDnHandle_t handle, int n, float* A, int lda, int k1, int k2, const int* devIpiv,
    int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[162], "cusolverDnSlaswp")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, float*, int, int, int, const int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, k1, k2, devIpiv, incx)


def cusolverDnSlaswp(handle, n, A, lda, k1, k2, devIpiv, incx, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef int k1_ = as_int(k1)
    cdef int k2_ = as_int(k2)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef int incx_ = as_int(incx)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSlaswp(
            <cusolverDnHandle_t>handle_, n_, <float*>A_, lda_, k1_, k2_, <const int*>devIpiv_,
            incx_,
        )
    check(returned, "cusolverDnSlaswp")


cdef cusolverStatus_t c_cusolverDnDlaswp(
    cusolverDnHandle_t handle, int n, double* A, int lda, int k1, int k2, const int* devIpiv,
    int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[163], "cusolverDnDlaswp")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, double*, int, int, int, const int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, k1, k2, devIpiv, incx)


def cusolverDnDlaswp(handle, n, A, lda, k1, k2, devIpiv, incx, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef int k1_ = as_int(k1)
    cdef int k2_ = as_int(k2)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef int incx_ = as_int(incx)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDlaswp(
            <cusolverDnHandle_t>handle_, n_, <double*>A_, lda_, k1_, k2_, <const int*>devIpiv_,
            incx_,
        )
    check(returned, "cusolverDnDlaswp")


cdef cusolverStatus_t c_cusolverDnClaswp(
    cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int k1, int k2, const int* devIpiv,
    int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[164], "cusolverDnClaswp")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, cuComplex*, int, int, int, const int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, k1, k2, devIpiv, incx)


def cusolverDnClaswp(handle, n, A, lda, k1, k2, devIpiv, incx, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef int k1_ = as_int(k1)
    cdef int k2_ = as_int(k2)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef int incx_ = as_int(incx)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnClaswp(
            <cusolverDnHandle_t>handle_, n_, <cuComplex*>A_, lda_, k1_, k2_, <const int*>devIpiv_,
            incx_,
        )
    check(returned, "cusolverDnClaswp")


cdef cusolverStatus_t c_cusolverDnZlaswp(
    cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int k1, int k2,
    const int* devIpiv, int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[165], "cusolverDnZlaswp")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, cuDoubleComplex*, int, int, int, const int*, int,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, k1, k2, devIpiv, incx)


def cusolverDnZlaswp(handle, n, A, lda, k1, k2, devIpiv, incx, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef int k1_ = as_int(k1)
    cdef int k2_ = as_int(k2)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef int incx_ = as_int(incx)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZlaswp(
            <cusolverDnHandle_t>handle_, n_, <cuDoubleComplex*>A_, lda_, k1_, k2_,
            <const int*>devIpiv_, incx_,
        )
    check(returned, "cusolverDnZlaswp")


cdef cusolverStatus_t c_cusolverDnSgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* A, int lda,
    const int* devIpiv, float* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[166], "cusolverDnSgetrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasOperation_t, int, int, const float*, int, const int*, float*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo)


def cusolverDnSgetrs(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgetrs(
            <cusolverDnHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_, <const float*>A_,
            lda_, <const int*>devIpiv_, <float*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSgetrs")


cdef cusolverStatus_t c_cusolverDnDgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* A, int lda,
    const int* devIpiv, double* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[167], "cusolverDnDgetrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasOperation_t, int, int, const double*, int, const int*, double*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo)


def cusolverDnDgetrs(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgetrs(
            <cusolverDnHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_, <const double*>A_,
            lda_, <const int*>devIpiv_, <double*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDgetrs")


cdef cusolverStatus_t c_cusolverDnCgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* A,
    int lda, const int* devIpiv, cuComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[168], "cusolverDnCgetrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasOperation_t, int, int, const cuComplex*, int, const int*,
        cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo)


def cusolverDnCgetrs(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgetrs(
            <cusolverDnHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_, <const cuComplex*>A_,
            lda_, <const int*>devIpiv_, <cuComplex*>B_, ldb_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCgetrs")


cdef cusolverStatus_t c_cusolverDnZgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuDoubleComplex* A,
    int lda, const int* devIpiv, cuDoubleComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[169], "cusolverDnZgetrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasOperation_t, int, int, const cuDoubleComplex*, int, const int*,
        cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo)


def cusolverDnZgetrs(handle, trans, n, nrhs, A, lda, devIpiv, B, ldb, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int trans_ = as_int(trans)
    cdef int n_ = as_int(n)
    cdef int nrhs_ = as_int(nrhs)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* devIpiv_ = as_pointer(devIpiv)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgetrs(
            <cusolverDnHandle_t>handle_, <cublasOperation_t>trans_, n_, nrhs_,
            <const cuDoubleComplex*>A_, lda_, <const int*>devIpiv_, <cuDoubleComplex*>B_, ldb_,
            <int*>devInfo_,
        )
    check(returned, "cusolverDnZgetrs")


cdef cusolverStatus_t c_cusolverDnSgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[170], "cusolverDnSgeqrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, lwork)


def cusolverDnSgeqrf_bufferSize(handle, m, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgeqrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <float*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnSgeqrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[171], "cusolverDnDgeqrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, lwork)


def cusolverDnDgeqrf_bufferSize(handle, m, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgeqrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <double*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnDgeqrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[172], "cusolverDnCgeqrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, lwork)


def cusolverDnCgeqrf_bufferSize(handle, m, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgeqrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <cuComplex*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnCgeqrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[173], "cusolverDnZgeqrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, lwork)


def cusolverDnZgeqrf_bufferSize(handle, m, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgeqrf_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, <cuDoubleComplex*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnZgeqrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgeqrf(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* TAU, float* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[174], "cusolverDnSgeqrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, float*, int, float*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo)


def cusolverDnSgeqrf(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* TAU_ = as_pointer(TAU)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgeqrf(
            <cusolverDnHandle_t>handle_, m_, n_, <float*>A_, lda_, <float*>TAU_, <float*>Workspace_,
            Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSgeqrf")


cdef cusolverStatus_t c_cusolverDnDgeqrf(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* TAU, double* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[175], "cusolverDnDgeqrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, double*, int, double*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo)


def cusolverDnDgeqrf(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* TAU_ = as_pointer(TAU)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgeqrf(
            <cusolverDnHandle_t>handle_, m_, n_, <double*>A_, lda_, <double*>TAU_,
            <double*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDgeqrf")


cdef cusolverStatus_t c_cusolverDnCgeqrf(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* TAU,
    cuComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[176], "cusolverDnCgeqrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuComplex*, int, cuComplex*, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo)


def cusolverDnCgeqrf(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* TAU_ = as_pointer(TAU)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgeqrf(
            <cusolverDnHandle_t>handle_, m_, n_, <cuComplex*>A_, lda_, <cuComplex*>TAU_,
            <cuComplex*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCgeqrf")


cdef cusolverStatus_t c_cusolverDnZgeqrf(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* TAU,
    cuDoubleComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[177], "cusolverDnZgeqrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuDoubleComplex*, int, cuDoubleComplex*, cuDoubleComplex*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo)


def cusolverDnZgeqrf(handle, m, n, A, lda, TAU, Workspace, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* TAU_ = as_pointer(TAU)
    cdef void* Workspace_ = as_pointer(Workspace)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgeqrf(
            <cusolverDnHandle_t>handle_, m_, n_, <cuDoubleComplex*>A_, lda_, <cuDoubleComplex*>TAU_,
            <cuDoubleComplex*>Workspace_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZgeqrf")


cdef cusolverStatus_t c_cusolverDnSorgqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[178], "cusolverDnSorgqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, const float*, int, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, lwork)


def cusolverDnSorgqr_bufferSize(handle, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSorgqr_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <const float*>A_, lda_, <const float*>tau_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnSorgqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnDorgqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[179], "cusolverDnDorgqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, const double*, int, const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, lwork)


def cusolverDnDorgqr_bufferSize(handle, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDorgqr_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <const double*>A_, lda_, <const double*>tau_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnDorgqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnCungqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const cuComplex* A, int lda,
    const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[180], "cusolverDnCungqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, const cuComplex*, int, const cuComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, lwork)


def cusolverDnCungqr_bufferSize(handle, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCungqr_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <const cuComplex*>A_, lda_,
            <const cuComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnCungqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnZungqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[181], "cusolverDnZungqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, const cuDoubleComplex*, int, const cuDoubleComplex*,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, lwork)


def cusolverDnZungqr_bufferSize(handle, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZungqr_bufferSize(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnZungqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnSorgqr(
    cusolverDnHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[182], "cusolverDnSorgqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, float*, int, const float*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnSorgqr(handle, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSorgqr(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <float*>A_, lda_, <const float*>tau_,
            <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSorgqr")


cdef cusolverStatus_t c_cusolverDnDorgqr(
    cusolverDnHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[183], "cusolverDnDorgqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, double*, int, const double*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnDorgqr(handle, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDorgqr(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <double*>A_, lda_, <const double*>tau_,
            <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDorgqr")


cdef cusolverStatus_t c_cusolverDnCungqr(
    cusolverDnHandle_t handle, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[184], "cusolverDnCungqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, cuComplex*, int, const cuComplex*, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnCungqr(handle, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCungqr(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <cuComplex*>A_, lda_, <const cuComplex*>tau_,
            <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCungqr")


cdef cusolverStatus_t c_cusolverDnZungqr(
    cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[185], "cusolverDnZungqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, int, cuDoubleComplex*, int, const cuDoubleComplex*,
        cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnZungqr(handle, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZungqr(
            <cusolverDnHandle_t>handle_, m_, n_, k_, <cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>tau_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZungqr")


cdef cusolverStatus_t c_cusolverDnSormqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[186], "cusolverDnSormqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int, const float*, int,
        const float*, const float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork)


def cusolverDnSormqr_bufferSize(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSormqr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const float*>A_, lda_, <const float*>tau_, <const float*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnSormqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnDormqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[187], "cusolverDnDormqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int, const double*, int,
        const double*, const double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork)


def cusolverDnDormqr_bufferSize(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDormqr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const double*>A_, lda_, <const double*>tau_, <const double*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnDormqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnCunmqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[188], "cusolverDnCunmqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int, const cuComplex*,
        int, const cuComplex*, const cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork)


def cusolverDnCunmqr_bufferSize(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCunmqr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const cuComplex*>A_, lda_, <const cuComplex*>tau_, <const cuComplex*>C_, ldc_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnCunmqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnZunmqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C,
    int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[189], "cusolverDnZunmqr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int,
        const cuDoubleComplex*, int, const cuDoubleComplex*, const cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork)


def cusolverDnZunmqr_bufferSize(handle, side, trans, m, n, k, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZunmqr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const cuDoubleComplex*>A_, lda_, <const cuDoubleComplex*>tau_,
            <const cuDoubleComplex*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnZunmqr_bufferSize")


cdef cusolverStatus_t c_cusolverDnSormqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[190], "cusolverDnSormqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int, const float*, int,
        const float*, float*, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo)


def cusolverDnSormqr(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSormqr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const float*>A_, lda_, <const float*>tau_, <float*>C_, ldc_, <float*>work_, lwork_,
            <int*>devInfo_,
        )
    check(returned, "cusolverDnSormqr")


cdef cusolverStatus_t c_cusolverDnDormqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[191], "cusolverDnDormqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int, const double*, int,
        const double*, double*, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo)


def cusolverDnDormqr(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDormqr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const double*>A_, lda_, <const double*>tau_, <double*>C_, ldc_, <double*>work_,
            lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDormqr")


cdef cusolverStatus_t c_cusolverDnCunmqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuComplex* A, int lda, const cuComplex* tau, cuComplex* C, int ldc, cuComplex* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[192], "cusolverDnCunmqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int, const cuComplex*,
        int, const cuComplex*, cuComplex*, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo)


def cusolverDnCunmqr(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCunmqr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const cuComplex*>A_, lda_, <const cuComplex*>tau_, <cuComplex*>C_, ldc_,
            <cuComplex*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCunmqr")


cdef cusolverStatus_t c_cusolverDnZunmqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* C, int ldc,
    cuDoubleComplex* work, int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[193], "cusolverDnZunmqr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int,
        const cuDoubleComplex*, int, const cuDoubleComplex*, cuDoubleComplex*, int,
        cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo)


def cusolverDnZunmqr(handle, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZunmqr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasOperation_t>trans_, m_, n_,
            k_, <const cuDoubleComplex*>A_, lda_, <const cuDoubleComplex*>tau_,
            <cuDoubleComplex*>C_, ldc_, <cuDoubleComplex*>work_, lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZunmqr")


cdef cusolverStatus_t c_cusolverDnSsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[194], "cusolverDnSsytrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, lwork)


def cusolverDnSsytrf_bufferSize(handle, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsytrf_bufferSize(
            <cusolverDnHandle_t>handle_, n_, <float*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsytrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[195], "cusolverDnDsytrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, lwork)


def cusolverDnDsytrf_bufferSize(handle, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsytrf_bufferSize(
            <cusolverDnHandle_t>handle_, n_, <double*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnDsytrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnCsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[196], "cusolverDnCsytrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, lwork)


def cusolverDnCsytrf_bufferSize(handle, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCsytrf_bufferSize(
            <cusolverDnHandle_t>handle_, n_, <cuComplex*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnCsytrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnZsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[197], "cusolverDnZsytrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, n, A, lda, lwork)


def cusolverDnZsytrf_bufferSize(handle, n, A, lda, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZsytrf_bufferSize(
            <cusolverDnHandle_t>handle_, n_, <cuDoubleComplex*>A_, lda_, <int*>lwork_,
        )
    check(returned, "cusolverDnZsytrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* ipiv,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[198], "cusolverDnSsytrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, int*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnSsytrf(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsytrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_, <int*>ipiv_,
            <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsytrf")


cdef cusolverStatus_t c_cusolverDnDsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* ipiv,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[199], "cusolverDnDsytrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, int*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnDsytrf(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsytrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <int*>ipiv_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsytrf")


cdef cusolverStatus_t c_cusolverDnCsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* ipiv,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[200], "cusolverDnCsytrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, int*, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnCsytrf(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCsytrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <int*>ipiv_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCsytrf")


cdef cusolverStatus_t c_cusolverDnZsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* ipiv,
    cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[201], "cusolverDnZsytrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, int*, cuDoubleComplex*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnZsytrf(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZsytrf(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <int*>ipiv_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZsytrf")


cdef cusolverStatus_t c_cusolverDnXsytrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[202], "cusolverDnXsytrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType,
        const void*, int64_t, const int64_t*, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, workspaceInBytesOnDevice,
        workspaceInBytesOnHost,
    )


def cusolverDnXsytrf_bufferSize(
    handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, workspaceInBytesOnDevice,
    workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsytrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsytrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsytrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[203], "cusolverDnXsytrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType, void*,
        int64_t, int64_t*, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXsytrf(
    handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsytrf(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <int64_t*>ipiv_, <cudaDataType>computeType_,
            bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_,
            <int*>info_,
        )
    check(returned, "cusolverDnXsytrf")


cdef cusolverStatus_t c_cusolverDnXhetrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[204], "cusolverDnXhetrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType,
        const void*, int64_t, const int64_t*, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, workspaceInBytesOnDevice,
        workspaceInBytesOnHost,
    )


def cusolverDnXhetrf_bufferSize(
    handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, workspaceInBytesOnDevice,
    workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXhetrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXhetrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnXhetrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[205], "cusolverDnXhetrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType, void*,
        int64_t, int64_t*, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXhetrf(
    handle, params, uplo, n, dataTypeA, A, lda, ipiv, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXhetrf(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <int64_t*>ipiv_, <cudaDataType>computeType_,
            bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_,
            <int*>info_,
        )
    check(returned, "cusolverDnXhetrf")


cdef cusolverStatus_t c_cusolverDnXsytrs_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB,
    void* B, int64_t ldb, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[206], "cusolverDnXsytrs_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int64_t, int64_t, cudaDataType, const void*, int64_t,
        const int64_t*, cudaDataType, void*, int64_t, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, workspaceInBytesOnDevice,
        workspaceInBytesOnHost,
    )


def cusolverDnXsytrs_bufferSize(
    handle, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, workspaceInBytesOnDevice,
    workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsytrs_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>dataTypeB_, B_, ldb_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsytrs_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsytrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB,
    void* B, int64_t ldb, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[207], "cusolverDnXsytrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int64_t, int64_t, cudaDataType, const void*, int64_t,
        const int64_t*, cudaDataType, void*, int64_t, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXsytrs(
    handle, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsytrs(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, nrhs_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>dataTypeB_, B_, ldb_, bufferOnDevice_, workspaceInBytesOnDevice_,
            bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXsytrs")


cdef cusolverStatus_t c_cusolverDnXhetrs_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType dataTypeB, void* B, int64_t ldb, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[208], "cusolverDnXhetrs_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t, cudaDataType,
        const void*, int64_t, const int64_t*, cudaDataType, void*, int64_t, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb,
        workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXhetrs_bufferSize(
    handle, params, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXhetrs_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            nrhs_, <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>dataTypeB_, B_, ldb_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXhetrs_bufferSize")


cdef cusolverStatus_t c_cusolverDnXhetrs(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType dataTypeB, void* B, int64_t ldb, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[209], "cusolverDnXhetrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t, cudaDataType,
        const void*, int64_t, const int64_t*, cudaDataType, void*, int64_t, void*, size_t, void*,
        size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXhetrs(
    handle, params, uplo, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXhetrs(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            nrhs_, <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>dataTypeB_, B_, ldb_, bufferOnDevice_, workspaceInBytesOnDevice_,
            bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXhetrs")


cdef cusolverStatus_t c_cusolverDnSsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[210], "cusolverDnSsytri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, const int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, lwork)


def cusolverDnSsytri_bufferSize(handle, uplo, n, A, lda, ipiv, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsytri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <const int*>ipiv_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsytri_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[211], "cusolverDnDsytri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, const int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, lwork)


def cusolverDnDsytri_bufferSize(handle, uplo, n, A, lda, ipiv, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsytri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <const int*>ipiv_, <int*>lwork_,
        )
    check(returned, "cusolverDnDsytri_bufferSize")


cdef cusolverStatus_t c_cusolverDnCsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[212], "cusolverDnCsytri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, const int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, lwork)


def cusolverDnCsytri_bufferSize(handle, uplo, n, A, lda, ipiv, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCsytri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <const int*>ipiv_, <int*>lwork_,
        )
    check(returned, "cusolverDnCsytri_bufferSize")


cdef cusolverStatus_t c_cusolverDnZsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    const int* ipiv, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[213], "cusolverDnZsytri_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, const int*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, lwork)


def cusolverDnZsytri_bufferSize(handle, uplo, n, A, lda, ipiv, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZsytri_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <const int*>ipiv_, <int*>lwork_,
        )
    check(returned, "cusolverDnZsytri_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[214], "cusolverDnSsytri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, const int*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnSsytri(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsytri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <const int*>ipiv_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsytri")


cdef cusolverStatus_t c_cusolverDnDsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[215], "cusolverDnDsytri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, const int*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnDsytri(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsytri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <const int*>ipiv_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsytri")


cdef cusolverStatus_t c_cusolverDnCsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[216], "cusolverDnCsytri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, const int*, cuComplex*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnCsytri(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCsytri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <const int*>ipiv_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCsytri")


cdef cusolverStatus_t c_cusolverDnZsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    const int* ipiv, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[217], "cusolverDnZsytri")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, const int*,
        cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, ipiv, work, lwork, info)


def cusolverDnZsytri(handle, uplo, n, A, lda, ipiv, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZsytri(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <const int*>ipiv_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZsytri")


cdef cusolverStatus_t c_cusolverDnSgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[218], "cusolverDnSgebrd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, Lwork)


def cusolverDnSgebrd_bufferSize(handle, m, n, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgebrd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>Lwork_)
    check(returned, "cusolverDnSgebrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[219], "cusolverDnDgebrd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, Lwork)


def cusolverDnDgebrd_bufferSize(handle, m, n, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgebrd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>Lwork_)
    check(returned, "cusolverDnDgebrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[220], "cusolverDnCgebrd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, Lwork)


def cusolverDnCgebrd_bufferSize(handle, m, n, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgebrd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>Lwork_)
    check(returned, "cusolverDnCgebrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[221], "cusolverDnZgebrd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, Lwork)


def cusolverDnZgebrd_bufferSize(handle, m, n, Lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* Lwork_ = as_pointer(Lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgebrd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>Lwork_)
    check(returned, "cusolverDnZgebrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgebrd(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* TAUQ,
    float* TAUP, float* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[222], "cusolverDnSgebrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, float*, int, float*, float*, float*, float*, float*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo)


def cusolverDnSgebrd(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* TAUQ_ = as_pointer(TAUQ)
    cdef void* TAUP_ = as_pointer(TAUP)
    cdef void* Work_ = as_pointer(Work)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgebrd(
            <cusolverDnHandle_t>handle_, m_, n_, <float*>A_, lda_, <float*>D_, <float*>E_,
            <float*>TAUQ_, <float*>TAUP_, <float*>Work_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnSgebrd")


cdef cusolverStatus_t c_cusolverDnDgebrd(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* TAUQ,
    double* TAUP, double* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[223], "cusolverDnDgebrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, double*, int, double*, double*, double*, double*, double*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo)


def cusolverDnDgebrd(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* TAUQ_ = as_pointer(TAUQ)
    cdef void* TAUP_ = as_pointer(TAUP)
    cdef void* Work_ = as_pointer(Work)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgebrd(
            <cusolverDnHandle_t>handle_, m_, n_, <double*>A_, lda_, <double*>D_, <double*>E_,
            <double*>TAUQ_, <double*>TAUP_, <double*>Work_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnDgebrd")


cdef cusolverStatus_t c_cusolverDnCgebrd(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, float* D, float* E,
    cuComplex* TAUQ, cuComplex* TAUP, cuComplex* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[224], "cusolverDnCgebrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuComplex*, int, float*, float*, cuComplex*, cuComplex*,
        cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo)


def cusolverDnCgebrd(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* TAUQ_ = as_pointer(TAUQ)
    cdef void* TAUP_ = as_pointer(TAUP)
    cdef void* Work_ = as_pointer(Work)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgebrd(
            <cusolverDnHandle_t>handle_, m_, n_, <cuComplex*>A_, lda_, <float*>D_, <float*>E_,
            <cuComplex*>TAUQ_, <cuComplex*>TAUP_, <cuComplex*>Work_, Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnCgebrd")


cdef cusolverStatus_t c_cusolverDnZgebrd(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, double* D, double* E,
    cuDoubleComplex* TAUQ, cuDoubleComplex* TAUP, cuDoubleComplex* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[225], "cusolverDnZgebrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, int, int, cuDoubleComplex*, int, double*, double*, cuDoubleComplex*,
        cuDoubleComplex*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo)


def cusolverDnZgebrd(handle, m, n, A, lda, D, E, TAUQ, TAUP, Work, Lwork, devInfo, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef void* TAUQ_ = as_pointer(TAUQ)
    cdef void* TAUP_ = as_pointer(TAUP)
    cdef void* Work_ = as_pointer(Work)
    cdef int Lwork_ = as_int(Lwork)
    cdef void* devInfo_ = as_pointer(devInfo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgebrd(
            <cusolverDnHandle_t>handle_, m_, n_, <cuDoubleComplex*>A_, lda_, <double*>D_,
            <double*>E_, <cuDoubleComplex*>TAUQ_, <cuDoubleComplex*>TAUP_, <cuDoubleComplex*>Work_,
            Lwork_, <int*>devInfo_,
        )
    check(returned, "cusolverDnZgebrd")


cdef cusolverStatus_t c_cusolverDnSorgbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const float* A, int lda,
    const float* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[226], "cusolverDnSorgbr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, const float*, int, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, lwork)


def cusolverDnSorgbr_bufferSize(handle, side, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSorgbr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <const float*>A_,
            lda_, <const float*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnSorgbr_bufferSize")


cdef cusolverStatus_t c_cusolverDnDorgbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const double* A, int lda,
    const double* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[227], "cusolverDnDorgbr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, const double*, int, const double*,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, lwork)


def cusolverDnDorgbr_bufferSize(handle, side, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDorgbr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <const double*>A_,
            lda_, <const double*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnDorgbr_bufferSize")


cdef cusolverStatus_t c_cusolverDnCungbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuComplex* A,
    int lda, const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[228], "cusolverDnCungbr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, const cuComplex*, int,
        const cuComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, lwork)


def cusolverDnCungbr_bufferSize(handle, side, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCungbr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <const cuComplex*>A_,
            lda_, <const cuComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnCungbr_bufferSize")


cdef cusolverStatus_t c_cusolverDnZungbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuDoubleComplex* A,
    int lda, const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[229], "cusolverDnZungbr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, const cuDoubleComplex*, int,
        const cuDoubleComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, lwork)


def cusolverDnZungbr_bufferSize(handle, side, m, n, k, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZungbr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_,
            <const cuDoubleComplex*>A_, lda_, <const cuDoubleComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnZungbr_bufferSize")


cdef cusolverStatus_t c_cusolverDnSorgbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, float* A, int lda,
    const float* tau, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[230], "cusolverDnSorgbr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, float*, int, const float*, float*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnSorgbr(handle, side, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSorgbr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <float*>A_, lda_,
            <const float*>tau_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSorgbr")


cdef cusolverStatus_t c_cusolverDnDorgbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, double* A, int lda,
    const double* tau, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[231], "cusolverDnDorgbr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, double*, int, const double*, double*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnDorgbr(handle, side, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDorgbr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <double*>A_, lda_,
            <const double*>tau_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDorgbr")


cdef cusolverStatus_t c_cusolverDnCungbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuComplex* A, int lda,
    const cuComplex* tau, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[232], "cusolverDnCungbr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, cuComplex*, int, const cuComplex*,
        cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnCungbr(handle, side, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCungbr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <cuComplex*>A_, lda_,
            <const cuComplex*>tau_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCungbr")


cdef cusolverStatus_t c_cusolverDnZungbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuDoubleComplex* A,
    int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[233], "cusolverDnZungbr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, int, int, int, cuDoubleComplex*, int,
        const cuDoubleComplex*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, m, n, k, A, lda, tau, work, lwork, info)


def cusolverDnZungbr(handle, side, m, n, k, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef int k_ = as_int(k)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZungbr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, m_, n_, k_, <cuDoubleComplex*>A_,
            lda_, <const cuDoubleComplex*>tau_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZungbr")


cdef cusolverStatus_t c_cusolverDnSsytrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda,
    const float* d, const float* e, const float* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[234], "cusolverDnSsytrd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const float*, int, const float*, const float*,
        const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, lwork)


def cusolverDnSsytrd_bufferSize(handle, uplo, n, A, lda, d, e, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsytrd_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const float*>A_, lda_,
            <const float*>d_, <const float*>e_, <const float*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsytrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsytrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda,
    const double* d, const double* e, const double* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[235], "cusolverDnDsytrd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const double*, int, const double*, const double*,
        const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, lwork)


def cusolverDnDsytrd_bufferSize(handle, uplo, n, A, lda, d, e, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsytrd_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const double*>A_, lda_,
            <const double*>d_, <const double*>e_, <const double*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnDsytrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnChetrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda,
    const float* d, const float* e, const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[236], "cusolverDnChetrd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const cuComplex*, int, const float*,
        const float*, const cuComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, lwork)


def cusolverDnChetrd_bufferSize(handle, uplo, n, A, lda, d, e, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChetrd_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const cuComplex*>A_, lda_,
            <const float*>d_, <const float*>e_, <const cuComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnChetrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnZhetrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda,
    const double* d, const double* e, const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[237], "cusolverDnZhetrd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const cuDoubleComplex*, int, const double*,
        const double*, const cuDoubleComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, lwork)


def cusolverDnZhetrd_bufferSize(handle, uplo, n, A, lda, d, e, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhetrd_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const cuDoubleComplex*>A_,
            lda_, <const double*>d_, <const double*>e_, <const cuDoubleComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnZhetrd_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsytrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* d, float* e,
    float* tau, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[238], "cusolverDnSsytrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, float*, float*, float*, float*, int,
        int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, work, lwork, info)


def cusolverDnSsytrd(handle, uplo, n, A, lda, d, e, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsytrd(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_, <float*>d_,
            <float*>e_, <float*>tau_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsytrd")


cdef cusolverStatus_t c_cusolverDnDsytrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* d,
    double* e, double* tau, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[239], "cusolverDnDsytrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, double*, double*, double*, double*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, work, lwork, info)


def cusolverDnDsytrd(handle, uplo, n, A, lda, d, e, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsytrd(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <double*>d_, <double*>e_, <double*>tau_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsytrd")


cdef cusolverStatus_t c_cusolverDnChetrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* d,
    float* e, cuComplex* tau, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[240], "cusolverDnChetrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, float*, float*, cuComplex*,
        cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, work, lwork, info)


def cusolverDnChetrd(handle, uplo, n, A, lda, d, e, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChetrd(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <float*>d_, <float*>e_, <cuComplex*>tau_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnChetrd")


cdef cusolverStatus_t c_cusolverDnZhetrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* d,
    double* e, cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[241], "cusolverDnZhetrd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, double*, double*,
        cuDoubleComplex*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, d, e, tau, work, lwork, info)


def cusolverDnZhetrd(handle, uplo, n, A, lda, d, e, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* d_ = as_pointer(d)
    cdef void* e_ = as_pointer(e)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhetrd(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <double*>d_, <double*>e_, <cuDoubleComplex*>tau_, <cuDoubleComplex*>work_, lwork_,
            <int*>info_,
        )
    check(returned, "cusolverDnZhetrd")


cdef cusolverStatus_t c_cusolverDnSorgtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda,
    const float* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[242], "cusolverDnSorgtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const float*, int, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, lwork)


def cusolverDnSorgtr_bufferSize(handle, uplo, n, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSorgtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const float*>A_, lda_,
            <const float*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnSorgtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnDorgtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda,
    const double* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[243], "cusolverDnDorgtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const double*, int, const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, lwork)


def cusolverDnDorgtr_bufferSize(handle, uplo, n, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDorgtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const double*>A_, lda_,
            <const double*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnDorgtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnCungtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda,
    const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[244], "cusolverDnCungtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const cuComplex*, int, const cuComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, lwork)


def cusolverDnCungtr_bufferSize(handle, uplo, n, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCungtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const cuComplex*>A_, lda_,
            <const cuComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnCungtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnZungtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[245], "cusolverDnZungtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, const cuDoubleComplex*, int,
        const cuDoubleComplex*, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, lwork)


def cusolverDnZungtr_bufferSize(handle, uplo, n, A, lda, tau, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZungtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <const cuDoubleComplex*>A_,
            lda_, <const cuDoubleComplex*>tau_, <int*>lwork_,
        )
    check(returned, "cusolverDnZungtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnSorgtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const float* tau,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[246], "cusolverDnSorgtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, float*, int, const float*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, work, lwork, info)


def cusolverDnSorgtr(handle, uplo, n, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSorgtr(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_,
            <const float*>tau_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSorgtr")


cdef cusolverStatus_t c_cusolverDnDorgtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const double* tau,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[247], "cusolverDnDorgtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, double*, int, const double*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, work, lwork, info)


def cusolverDnDorgtr(handle, uplo, n, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDorgtr(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_,
            <const double*>tau_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDorgtr")


cdef cusolverStatus_t c_cusolverDnCungtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda,
    const cuComplex* tau, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[248], "cusolverDnCungtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, const cuComplex*, cuComplex*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, work, lwork, info)


def cusolverDnCungtr(handle, uplo, n, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCungtr(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <const cuComplex*>tau_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCungtr")


cdef cusolverStatus_t c_cusolverDnZungtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[249], "cusolverDnZungtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, const cuDoubleComplex*,
        cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, uplo, n, A, lda, tau, work, lwork, info)


def cusolverDnZungtr(handle, uplo, n, A, lda, tau, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZungtr(
            <cusolverDnHandle_t>handle_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>tau_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZungtr")


cdef cusolverStatus_t c_cusolverDnSormtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const float* A, int lda, const float* tau,
    const float* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[250], "cusolverDnSormtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        const float*, int, const float*, const float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork)


def cusolverDnSormtr_bufferSize(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSormtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <const float*>A_, lda_, <const float*>tau_,
            <const float*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnSormtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnDormtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const double* A, int lda, const double* tau,
    const double* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[251], "cusolverDnDormtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        const double*, int, const double*, const double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork)


def cusolverDnDormtr_bufferSize(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDormtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <const double*>A_, lda_, <const double*>tau_,
            <const double*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnDormtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnCunmtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const cuComplex* A, int lda, const cuComplex* tau,
    const cuComplex* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[252], "cusolverDnCunmtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        const cuComplex*, int, const cuComplex*, const cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork)


def cusolverDnCunmtr_bufferSize(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCunmtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <const cuComplex*>A_, lda_, <const cuComplex*>tau_,
            <const cuComplex*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnCunmtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnZunmtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[253], "cusolverDnZunmtr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        const cuDoubleComplex*, int, const cuDoubleComplex*, const cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork)


def cusolverDnZunmtr_bufferSize(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZunmtr_bufferSize(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>tau_, <const cuDoubleComplex*>C_, ldc_, <int*>lwork_,
        )
    check(returned, "cusolverDnZunmtr_bufferSize")


cdef cusolverStatus_t c_cusolverDnSormtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[254], "cusolverDnSormtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int, float*,
        int, float*, float*, int, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)


def cusolverDnSormtr(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSormtr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <float*>A_, lda_, <float*>tau_, <float*>C_, ldc_,
            <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSormtr")


cdef cusolverStatus_t c_cusolverDnDormtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[255], "cusolverDnDormtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        double*, int, double*, double*, int, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)


def cusolverDnDormtr(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDormtr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <double*>A_, lda_, <double*>tau_, <double*>C_, ldc_,
            <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDormtr")


cdef cusolverStatus_t c_cusolverDnCunmtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, cuComplex* A, int lda, cuComplex* tau, cuComplex* C,
    int ldc, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[256], "cusolverDnCunmtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        cuComplex*, int, cuComplex*, cuComplex*, int, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)


def cusolverDnCunmtr(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCunmtr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <cuComplex*>A_, lda_, <cuComplex*>tau_,
            <cuComplex*>C_, ldc_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCunmtr")


cdef cusolverStatus_t c_cusolverDnZunmtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* tau,
    cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[257], "cusolverDnZunmtr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t, int, int,
        cuDoubleComplex*, int, cuDoubleComplex*, cuDoubleComplex*, int, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info)


def cusolverDnZunmtr(handle, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int side_ = as_int(side)
    cdef int uplo_ = as_int(uplo)
    cdef int trans_ = as_int(trans)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* tau_ = as_pointer(tau)
    cdef void* C_ = as_pointer(C)
    cdef int ldc_ = as_int(ldc)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZunmtr(
            <cusolverDnHandle_t>handle_, <cublasSideMode_t>side_, <cublasFillMode_t>uplo_,
            <cublasOperation_t>trans_, m_, n_, <cuDoubleComplex*>A_, lda_, <cuDoubleComplex*>tau_,
            <cuDoubleComplex*>C_, ldc_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZunmtr")


cdef cusolverStatus_t c_cusolverDnSgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[258], "cusolverDnSgesvd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, lwork)


def cusolverDnSgesvd_bufferSize(handle, m, n, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>lwork_)
    check(returned, "cusolverDnSgesvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[259], "cusolverDnDgesvd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, lwork)


def cusolverDnDgesvd_bufferSize(handle, m, n, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>lwork_)
    check(returned, "cusolverDnDgesvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[260], "cusolverDnCgesvd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, lwork)


def cusolverDnCgesvd_bufferSize(handle, m, n, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>lwork_)
    check(returned, "cusolverDnCgesvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[261], "cusolverDnZgesvd_bufferSize")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, int, int, int*) noexcept nogil>symbol
    return routine(handle, m, n, lwork)


def cusolverDnZgesvd_bufferSize(handle, m, n, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvd_bufferSize(<cusolverDnHandle_t>handle_, m_, n_, <int*>lwork_)
    check(returned, "cusolverDnZgesvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, float* A, int lda,
    float* S, float* U, int ldu, float* VT, int ldvt, float* work, int lwork, float* rwork,
    int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[262], "cusolverDnSgesvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, signed char, signed char, int, int, float*, int, float*, float*, int,
        float*, int, float*, int, float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info)


def cusolverDnSgesvd(
    handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobvt_ = as_char(jobvt)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* VT_ = as_pointer(VT)
    cdef int ldvt_ = as_int(ldvt)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* rwork_ = as_pointer(rwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvd(
            <cusolverDnHandle_t>handle_, jobu_, jobvt_, m_, n_, <float*>A_, lda_, <float*>S_,
            <float*>U_, ldu_, <float*>VT_, ldvt_, <float*>work_, lwork_, <float*>rwork_,
            <int*>info_,
        )
    check(returned, "cusolverDnSgesvd")


cdef cusolverStatus_t c_cusolverDnDgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, double* A,
    int lda, double* S, double* U, int ldu, double* VT, int ldvt, double* work, int lwork,
    double* rwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[263], "cusolverDnDgesvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, signed char, signed char, int, int, double*, int, double*, double*, int,
        double*, int, double*, int, double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info)


def cusolverDnDgesvd(
    handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobvt_ = as_char(jobvt)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* VT_ = as_pointer(VT)
    cdef int ldvt_ = as_int(ldvt)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* rwork_ = as_pointer(rwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvd(
            <cusolverDnHandle_t>handle_, jobu_, jobvt_, m_, n_, <double*>A_, lda_, <double*>S_,
            <double*>U_, ldu_, <double*>VT_, ldvt_, <double*>work_, lwork_, <double*>rwork_,
            <int*>info_,
        )
    check(returned, "cusolverDnDgesvd")


cdef cusolverStatus_t c_cusolverDnCgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuComplex* A,
    int lda, float* S, cuComplex* U, int ldu, cuComplex* VT, int ldvt, cuComplex* work, int lwork,
    float* rwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[264], "cusolverDnCgesvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, signed char, signed char, int, int, cuComplex*, int, float*, cuComplex*,
        int, cuComplex*, int, cuComplex*, int, float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info)


def cusolverDnCgesvd(
    handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobvt_ = as_char(jobvt)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* VT_ = as_pointer(VT)
    cdef int ldvt_ = as_int(ldvt)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* rwork_ = as_pointer(rwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvd(
            <cusolverDnHandle_t>handle_, jobu_, jobvt_, m_, n_, <cuComplex*>A_, lda_, <float*>S_,
            <cuComplex*>U_, ldu_, <cuComplex*>VT_, ldvt_, <cuComplex*>work_, lwork_, <float*>rwork_,
            <int*>info_,
        )
    check(returned, "cusolverDnCgesvd")


cdef cusolverStatus_t c_cusolverDnZgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n,
    cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* VT,
    int ldvt, cuDoubleComplex* work, int lwork, double* rwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[265], "cusolverDnZgesvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, signed char, signed char, int, int, cuDoubleComplex*, int, double*,
        cuDoubleComplex*, int, cuDoubleComplex*, int, cuDoubleComplex*, int, double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info)


def cusolverDnZgesvd(
    handle, jobu, jobvt, m, n, A, lda, S, U, ldu, VT, ldvt, work, lwork, rwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobvt_ = as_char(jobvt)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* VT_ = as_pointer(VT)
    cdef int ldvt_ = as_int(ldvt)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* rwork_ = as_pointer(rwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvd(
            <cusolverDnHandle_t>handle_, jobu_, jobvt_, m_, n_, <cuDoubleComplex*>A_, lda_,
            <double*>S_, <cuDoubleComplex*>U_, ldu_, <cuDoubleComplex*>VT_, ldvt_,
            <cuDoubleComplex*>work_, lwork_, <double*>rwork_, <int*>info_,
        )
    check(returned, "cusolverDnZgesvd")


cdef cusolverStatus_t c_cusolverDnSsyevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A,
    int lda, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[266], "cusolverDnSsyevd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const float*, int,
        const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork)


def cusolverDnSsyevd_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const float*>A_, lda_, <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsyevd_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsyevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double* A, int lda, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[267], "cusolverDnDsyevd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const double*, int,
        const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork)


def cusolverDnDsyevd_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const double*>A_, lda_, <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnDsyevd_bufferSize")


cdef cusolverStatus_t c_cusolverDnCheevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex* A, int lda, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[268], "cusolverDnCheevd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const cuComplex*, int,
        const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork)


def cusolverDnCheevd_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const cuComplex*>A_, lda_, <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnCheevd_bufferSize")


cdef cusolverStatus_t c_cusolverDnZheevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex* A, int lda, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[269], "cusolverDnZheevd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const cuDoubleComplex*, int,
        const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork)


def cusolverDnZheevd_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const cuDoubleComplex*>A_, lda_, <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnZheevd_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsyevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A,
    int lda, float* W, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[270], "cusolverDnSsyevd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, float*, int, float*, float*,
        int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info)


def cusolverDnSsyevd(handle, jobz, uplo, n, A, lda, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevd(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <float*>A_, lda_, <float*>W_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsyevd")


cdef cusolverStatus_t c_cusolverDnDsyevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A,
    int lda, double* W, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[271], "cusolverDnDsyevd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, double*, int, double*,
        double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info)


def cusolverDnDsyevd(handle, jobz, uplo, n, A, lda, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevd(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <double*>A_, lda_, <double*>W_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsyevd")


cdef cusolverStatus_t c_cusolverDnCheevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A,
    int lda, float* W, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[272], "cusolverDnCheevd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*, int, float*,
        cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info)


def cusolverDnCheevd(handle, jobz, uplo, n, A, lda, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevd(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <cuComplex*>A_, lda_, <float*>W_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCheevd")


cdef cusolverStatus_t c_cusolverDnZheevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[273], "cusolverDnZheevd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuDoubleComplex*, int,
        double*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info)


def cusolverDnZheevd(handle, jobz, uplo, n, A, lda, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevd(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <cuDoubleComplex*>A_, lda_, <double*>W_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZheevd")


cdef cusolverStatus_t c_cusolverDnSsyevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu,
    int* meig, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[274], "cusolverDnSsyevdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int,
        const float*, int, float, float, int, int, int*, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork)


def cusolverDnSsyevdx_bufferSize(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <const float*>A_, lda_, vl_, vu_, il_, iu_, <int*>meig_,
            <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsyevdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsyevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu,
    int* meig, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[275], "cusolverDnDsyevdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int,
        const double*, int, double, double, int, int, int*, const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork)


def cusolverDnDsyevdx_bufferSize(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <const double*>A_, lda_, vl_, vu_, il_, iu_, <int*>meig_,
            <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnDsyevdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnCheevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const cuComplex* A, int lda, float vl, float vu, int il, int iu,
    int* meig, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[276], "cusolverDnCheevdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int,
        const cuComplex*, int, float, float, int, int, int*, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork)


def cusolverDnCheevdx_bufferSize(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <const cuComplex*>A_, lda_, vl_, vu_, il_, iu_,
            <int*>meig_, <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnCheevdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnZheevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, double vl, double vu, int il,
    int iu, int* meig, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[277], "cusolverDnZheevdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int,
        const cuDoubleComplex*, int, double, double, int, int, int*, const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork)


def cusolverDnZheevdx_bufferSize(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <const cuDoubleComplex*>A_, lda_, vl_, vu_, il_, iu_,
            <int*>meig_, <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnZheevdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsyevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* meig,
    float* W, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[278], "cusolverDnSsyevdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, float*,
        int, float, float, int, int, int*, float*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info)


def cusolverDnSsyevdx(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevdx(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <float*>A_, lda_, vl_, vu_, il_, iu_, <int*>meig_,
            <float*>W_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsyevdx")


cdef cusolverStatus_t c_cusolverDnDsyevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu,
    int* meig, double* W, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[279], "cusolverDnDsyevdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int, double*,
        int, double, double, int, int, int*, double*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info)


def cusolverDnDsyevdx(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevdx(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <double*>A_, lda_, vl_, vu_, il_, iu_, <int*>meig_,
            <double*>W_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsyevdx")


cdef cusolverStatus_t c_cusolverDnCheevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, cuComplex* A, int lda, float vl, float vu, int il, int iu,
    int* meig, float* W, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[280], "cusolverDnCheevdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int,
        cuComplex*, int, float, float, int, int, int*, float*, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info)


def cusolverDnCheevdx(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevdx(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_, vl_, vu_, il_, iu_, <int*>meig_,
            <float*>W_, <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnCheevdx")


cdef cusolverStatus_t c_cusolverDnZheevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu,
    int* meig, double* W, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[281], "cusolverDnZheevdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t, cublasFillMode_t, int,
        cuDoubleComplex*, int, double, double, int, int, int*, double*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info)


def cusolverDnZheevdx(
    handle, jobz, range, uplo, n, A, lda, vl, vu, il, iu, meig, W, work, lwork, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevdx(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_,
            <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_, vl_, vu_, il_, iu_,
            <int*>meig_, <double*>W_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZheevdx")


cdef cusolverStatus_t c_cusolverDnSsygvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B,
    int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[282], "cusolverDnSsygvdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, const float*, int, const float*, int, float, float, int, int, int*,
        const float*, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork,
    )


def cusolverDnSsygvdx_bufferSize(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsygvdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <const float*>A_, lda_,
            <const float*>B_, ldb_, vl_, vu_, il_, iu_, <int*>meig_, <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsygvdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsygvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda,
    const double* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[283], "cusolverDnDsygvdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, const double*, int, const double*, int, double, double, int, int,
        int*, const double*, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork,
    )


def cusolverDnDsygvdx_bufferSize(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsygvdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <const double*>A_, lda_,
            <const double*>B_, ldb_, vl_, vu_, il_, iu_, <int*>meig_, <const double*>W_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnDsygvdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnChegvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda,
    const cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[284], "cusolverDnChegvdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, const cuComplex*, int, const cuComplex*, int, float, float, int, int,
        int*, const float*, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork,
    )


def cusolverDnChegvdx_bufferSize(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChegvdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <const cuComplex*>A_, lda_,
            <const cuComplex*>B_, ldb_, vl_, vu_, il_, iu_, <int*>meig_, <const float*>W_,
            <int*>lwork_,
        )
    check(returned, "cusolverDnChegvdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnZhegvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig,
    const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[285], "cusolverDnZhegvdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, const cuDoubleComplex*, int, const cuDoubleComplex*, int, double,
        double, int, int, int*, const double*, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork,
    )


def cusolverDnZhegvdx_bufferSize(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, lwork, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhegvdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <const cuDoubleComplex*>A_,
            lda_, <const cuDoubleComplex*>B_, ldb_, vl_, vu_, il_, iu_, <int*>meig_,
            <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnZhegvdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsygvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb,
    float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[286], "cusolverDnSsygvdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, float*, int, float*, int, float, float, int, int, int*, float*,
        float*, int, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork,
        info,
    )


def cusolverDnSsygvdx(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork, info,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsygvdx(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <float*>A_, lda_, <float*>B_,
            ldb_, vl_, vu_, il_, iu_, <int*>meig_, <float*>W_, <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsygvdx")


cdef cusolverStatus_t c_cusolverDnDsygvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb,
    double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[287], "cusolverDnDsygvdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, double*, int, double*, int, double, double, int, int, int*, double*,
        double*, int, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork,
        info,
    )


def cusolverDnDsygvdx(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork, info,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsygvdx(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <double*>A_, lda_, <double*>B_,
            ldb_, vl_, vu_, il_, iu_, <int*>meig_, <double*>W_, <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsygvdx")


cdef cusolverStatus_t c_cusolverDnChegvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B,
    int ldb, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork,
    int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[288], "cusolverDnChegvdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, cuComplex*, int, cuComplex*, int, float, float, int, int, int*,
        float*, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork,
        info,
    )


def cusolverDnChegvdx(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork, info,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef float vl_ = as_float(vl)
    cdef float vu_ = as_float(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChegvdx(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_,
            <cuComplex*>B_, ldb_, vl_, vu_, il_, iu_, <int*>meig_, <float*>W_, <cuComplex*>work_,
            lwork_, <int*>info_,
        )
    check(returned, "cusolverDnChegvdx")


cdef cusolverStatus_t c_cusolverDnZhegvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W,
    cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[289], "cusolverDnZhegvdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int, cuDoubleComplex*, int, cuDoubleComplex*, int, double, double, int,
        int, int*, double*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork,
        info,
    )


def cusolverDnZhegvdx(
    handle, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, meig, W, work, lwork, info,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef double vl_ = as_double(vl)
    cdef double vu_ = as_double(vu)
    cdef int il_ = as_int(il)
    cdef int iu_ = as_int(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhegvdx(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_,
            <cuDoubleComplex*>B_, ldb_, vl_, vu_, il_, iu_, <int*>meig_, <double*>W_,
            <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZhegvdx")


cdef cusolverStatus_t c_cusolverDnSsygvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[290], "cusolverDnSsygvd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const float*, int, const float*, int, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork)


def cusolverDnSsygvd_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsygvd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const float*>A_, lda_, <const float*>B_, ldb_,
            <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnSsygvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsygvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb,
    const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[291], "cusolverDnDsygvd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const double*, int, const double*, int, const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork)


def cusolverDnDsygvd_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsygvd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const double*>A_, lda_, <const double*>B_, ldb_,
            <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnDsygvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnChegvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb,
    const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[292], "cusolverDnChegvd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const cuComplex*, int, const cuComplex*, int, const float*, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork)


def cusolverDnChegvd_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChegvd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const cuComplex*>A_, lda_, <const cuComplex*>B_, ldb_,
            <const float*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnChegvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnZhegvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B,
    int ldb, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[293], "cusolverDnZhegvd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const cuDoubleComplex*, int, const cuDoubleComplex*, int, const double*, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork)


def cusolverDnZhegvd_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhegvd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>B_, ldb_, <const double*>W_, <int*>lwork_,
        )
    check(returned, "cusolverDnZhegvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsygvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work,
    int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[294], "cusolverDnSsygvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int, float*,
        int, float*, int, float*, float*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info)


def cusolverDnSsygvd(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsygvd(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <float*>A_, lda_, <float*>B_, ldb_, <float*>W_,
            <float*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnSsygvd")


cdef cusolverStatus_t c_cusolverDnDsygvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work,
    int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[295], "cusolverDnDsygvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int, double*,
        int, double*, int, double*, double*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info)


def cusolverDnDsygvd(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsygvd(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <double*>A_, lda_, <double*>B_, ldb_, <double*>W_,
            <double*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnDsygvd")


cdef cusolverStatus_t c_cusolverDnChegvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[296], "cusolverDnChegvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*,
        int, cuComplex*, int, float*, cuComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info)


def cusolverDnChegvd(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChegvd(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_, <cuComplex*>B_, ldb_, <float*>W_,
            <cuComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnChegvd")


cdef cusolverStatus_t c_cusolverDnZhegvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb,
    double* W, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[297], "cusolverDnZhegvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        cuDoubleComplex*, int, cuDoubleComplex*, int, double*, cuDoubleComplex*, int, int*,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info)


def cusolverDnZhegvd(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhegvd(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_, <cuDoubleComplex*>B_, ldb_,
            <double*>W_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
        )
    check(returned, "cusolverDnZhegvd")


cdef cusolverStatus_t c_cusolverDnXsygvd_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb,
    cudaDataType dataTypeW, const void* d_W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[298], "cusolverDnXsygvd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigType_t, cusolverEigMode_t,
        cublasFillMode_t, int64_t, cudaDataType, const void*, int64_t, cudaDataType, const void*,
        int64_t, cudaDataType, const void*, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, itype, jobz, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, dataTypeW,
        d_W, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXsygvd_bufferSize(
    handle, params, itype, jobz, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, dataTypeW, d_W,
    computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* d_B_ = as_pointer(d_B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* d_W_ = as_pointer(d_W)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsygvd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigType_t>itype_,
            <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_,
            <const void*>d_A_, lda_, <cudaDataType>dataTypeB_, <const void*>d_B_, ldb_,
            <cudaDataType>dataTypeW_, <const void*>d_W_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsygvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsygvd(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A,
    int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, cudaDataType dataTypeW, void* d_W,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[299], "cusolverDnXsygvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigType_t, cusolverEigMode_t,
        cublasFillMode_t, int64_t, cudaDataType, void*, int64_t, cudaDataType, void*, int64_t,
        cudaDataType, void*, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, itype, jobz, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, dataTypeW,
        d_W, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
        workspaceInBytesOnHost, d_info,
    )


def cusolverDnXsygvd(
    handle, params, itype, jobz, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, dataTypeW, d_W,
    computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost,
    d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* d_B_ = as_pointer(d_B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* d_W_ = as_pointer(d_W)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsygvd(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigType_t>itype_,
            <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, d_A_,
            lda_, <cudaDataType>dataTypeB_, d_B_, ldb_, <cudaDataType>dataTypeW_, d_W_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <int*>d_info_,
        )
    check(returned, "cusolverDnXsygvd")


cdef cusolverStatus_t c_cusolverDnXsygvStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A,
    int64_t lda, int64_t strideA, cudaDataType dataTypeB, const void* B, int64_t ldb,
    int64_t strideB, cudaDataType dataTypeW, const void* W, int64_t strideW,
    cudaDataType computeType, int64_t batchSize, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[300], "cusolverDnXsygvStridedBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigType_t, cusolverEigMode_t,
        cublasFillMode_t, int64_t, cudaDataType, const void*, int64_t, int64_t, cudaDataType,
        const void*, int64_t, int64_t, cudaDataType, const void*, int64_t, cudaDataType, int64_t,
        size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, itype, jobz, uplo, n, dataTypeA, A, lda, strideA, dataTypeB, B, ldb,
        strideB, dataTypeW, W, strideW, computeType, batchSize, workspaceInBytesOnDevice,
        workspaceInBytesOnHost,
    )


def cusolverDnXsygvStridedBatched_bufferSize(
    handle, params, itype, jobz, uplo, n, dataTypeA, A, lda, strideA, dataTypeB, B, ldb, strideB,
    dataTypeW, W, strideW, computeType, batchSize, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef int computeType_ = as_int(computeType)
    cdef int64_t batchSize_ = as_int64(batchSize)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsygvStridedBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigType_t>itype_,
            <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_,
            <const void*>A_, lda_, strideA_, <cudaDataType>dataTypeB_, <const void*>B_, ldb_,
            strideB_, <cudaDataType>dataTypeW_, <const void*>W_, strideW_,
            <cudaDataType>computeType_, batchSize_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsygvStridedBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsygvStridedBatched(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A,
    int64_t lda, int64_t strideA, cudaDataType dataTypeB, void* B, int64_t ldb, int64_t strideB,
    cudaDataType dataTypeW, void* W, int64_t strideW, cudaDataType computeType, int64_t batchSize,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[301], "cusolverDnXsygvStridedBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigType_t, cusolverEigMode_t,
        cublasFillMode_t, int64_t, cudaDataType, void*, int64_t, int64_t, cudaDataType, void*,
        int64_t, int64_t, cudaDataType, void*, int64_t, cudaDataType, int64_t, void*, size_t, void*,
        size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, itype, jobz, uplo, n, dataTypeA, A, lda, strideA, dataTypeB, B, ldb,
        strideB, dataTypeW, W, strideW, computeType, batchSize, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXsygvStridedBatched(
    handle, params, itype, jobz, uplo, n, dataTypeA, A, lda, strideA, dataTypeB, B, ldb, strideB,
    dataTypeW, W, strideW, computeType, batchSize, bufferOnDevice, workspaceInBytesOnDevice,
    bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int64_t strideA_ = as_int64(strideA)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef int64_t strideB_ = as_int64(strideB)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int64_t strideW_ = as_int64(strideW)
    cdef int computeType_ = as_int(computeType)
    cdef int64_t batchSize_ = as_int64(batchSize)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsygvStridedBatched(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigType_t>itype_,
            <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, A_,
            lda_, strideA_, <cudaDataType>dataTypeB_, B_, ldb_, strideB_, <cudaDataType>dataTypeW_,
            W_, strideW_, <cudaDataType>computeType_, batchSize_, bufferOnDevice_,
            workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXsygvStridedBatched")


cdef cusolverStatus_t c_cusolverDnXsygvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, void* vl,
    void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, const void* d_W,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[302], "cusolverDnXsygvdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigType_t, cusolverEigMode_t,
        cublasFillMode_t, int64_t, cudaDataType, const void*, int64_t, cudaDataType, const void*,
        int64_t, void*, void*, int64_t, int64_t, int64_t*, cudaDataType, const void*, cudaDataType,
        size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, itype, jobz, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, vl, vu, il,
        iu, meig, dataTypeW, d_W, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXsygvdx_bufferSize(
    handle, params, itype, jobz, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, vl, vu, il, iu,
    meig, dataTypeW, d_W, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* d_B_ = as_pointer(d_B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* vl_ = as_pointer(vl)
    cdef void* vu_ = as_pointer(vu)
    cdef int64_t il_ = as_int64(il)
    cdef int64_t iu_ = as_int64(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* d_W_ = as_pointer(d_W)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsygvdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigType_t>itype_,
            <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_,
            <const void*>d_A_, lda_, <cudaDataType>dataTypeB_, <const void*>d_B_, ldb_, vl_, vu_,
            il_, iu_, <int64_t*>meig_, <cudaDataType>dataTypeW_, <const void*>d_W_,
            <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsygvdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsygvdx(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb,
    void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, void* d_W,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[303], "cusolverDnXsygvdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigType_t, cusolverEigMode_t,
        cusolverEigRange_t, cublasFillMode_t, int64_t, cudaDataType, void*, int64_t, cudaDataType,
        void*, int64_t, void*, void*, int64_t, int64_t, int64_t*, cudaDataType, void*, cudaDataType,
        void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, itype, jobz, range, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, vl,
        vu, il, iu, meig, dataTypeW, d_W, computeType, bufferOnDevice, workspaceInBytesOnDevice,
        bufferOnHost, workspaceInBytesOnHost, d_info,
    )


def cusolverDnXsygvdx(
    handle, params, itype, jobz, range, uplo, n, dataTypeA, d_A, lda, dataTypeB, d_B, ldb, vl, vu,
    il, iu, meig, dataTypeW, d_W, computeType, bufferOnDevice, workspaceInBytesOnDevice,
    bufferOnHost, workspaceInBytesOnHost, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* d_B_ = as_pointer(d_B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* vl_ = as_pointer(vl)
    cdef void* vu_ = as_pointer(vu)
    cdef int64_t il_ = as_int64(il)
    cdef int64_t iu_ = as_int64(iu)
    cdef void* meig_ = as_pointer(meig)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* d_W_ = as_pointer(d_W)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsygvdx(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigType_t>itype_,
            <cusolverEigMode_t>jobz_, <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, d_A_, lda_, <cudaDataType>dataTypeB_, d_B_, ldb_, vl_, vu_,
            il_, iu_, <int64_t*>meig_, <cudaDataType>dataTypeW_, d_W_, <cudaDataType>computeType_,
            bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_,
            <int*>d_info_,
        )
    check(returned, "cusolverDnXsygvdx")


cdef cusolverStatus_t c_cusolverDnCreateSyevjInfo(
    syevjInfo_t* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[304], "cusolverDnCreateSyevjInfo")
    routine = <cusolverStatus_t (*)(syevjInfo_t*) noexcept nogil>symbol
    return routine(info)


def cusolverDnCreateSyevjInfo(info, /):
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCreateSyevjInfo(<syevjInfo_t*>info_)
    check(returned, "cusolverDnCreateSyevjInfo")


cdef cusolverStatus_t c_cusolverDnDestroySyevjInfo(
    syevjInfo_t info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[305], "cusolverDnDestroySyevjInfo")
    routine = <cusolverStatus_t (*)(syevjInfo_t) noexcept nogil>symbol
    return routine(info)


def cusolverDnDestroySyevjInfo(info, /):
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDestroySyevjInfo(<syevjInfo_t>info_)
    check(returned, "cusolverDnDestroySyevjInfo")


cdef cusolverStatus_t c_cusolverDnXsyevjSetTolerance(
    syevjInfo_t info, double tolerance,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[306], "cusolverDnXsyevjSetTolerance")
    routine = <cusolverStatus_t (*)(syevjInfo_t, double) noexcept nogil>symbol
    return routine(info, tolerance)


def cusolverDnXsyevjSetTolerance(info, tolerance, /):
    cdef void* info_ = as_pointer(info)
    cdef double tolerance_ = as_double(tolerance)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevjSetTolerance(<syevjInfo_t>info_, tolerance_)
    check(returned, "cusolverDnXsyevjSetTolerance")


cdef cusolverStatus_t c_cusolverDnXsyevjSetMaxSweeps(
    syevjInfo_t info, int max_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[307], "cusolverDnXsyevjSetMaxSweeps")
    routine = <cusolverStatus_t (*)(syevjInfo_t, int) noexcept nogil>symbol
    return routine(info, max_sweeps)


def cusolverDnXsyevjSetMaxSweeps(info, max_sweeps, /):
    cdef void* info_ = as_pointer(info)
    cdef int max_sweeps_ = as_int(max_sweeps)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevjSetMaxSweeps(<syevjInfo_t>info_, max_sweeps_)
    check(returned, "cusolverDnXsyevjSetMaxSweeps")


cdef cusolverStatus_t c_cusolverDnXsyevjSetSortEig(
    syevjInfo_t info, int sort_eig,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[308], "cusolverDnXsyevjSetSortEig")
    routine = <cusolverStatus_t (*)(syevjInfo_t, int) noexcept nogil>symbol
    return routine(info, sort_eig)


def cusolverDnXsyevjSetSortEig(info, sort_eig, /):
    cdef void* info_ = as_pointer(info)
    cdef int sort_eig_ = as_int(sort_eig)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevjSetSortEig(<syevjInfo_t>info_, sort_eig_)
    check(returned, "cusolverDnXsyevjSetSortEig")


cdef cusolverStatus_t c_cusolverDnXsyevjGetResidual(
    cusolverDnHandle_t handle, syevjInfo_t info, double* residual,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[309], "cusolverDnXsyevjGetResidual")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, syevjInfo_t, double*) noexcept nogil>symbol
    return routine(handle, info, residual)


def cusolverDnXsyevjGetResidual(handle, info, residual, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* info_ = as_pointer(info)
    cdef void* residual_ = as_pointer(residual)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevjGetResidual(
            <cusolverDnHandle_t>handle_, <syevjInfo_t>info_, <double*>residual_,
        )
    check(returned, "cusolverDnXsyevjGetResidual")


cdef cusolverStatus_t c_cusolverDnXsyevjGetSweeps(
    cusolverDnHandle_t handle, syevjInfo_t info, int* executed_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[310], "cusolverDnXsyevjGetSweeps")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, syevjInfo_t, int*) noexcept nogil>symbol
    return routine(handle, info, executed_sweeps)


def cusolverDnXsyevjGetSweeps(handle, info, executed_sweeps, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* info_ = as_pointer(info)
    cdef void* executed_sweeps_ = as_pointer(executed_sweeps)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevjGetSweeps(
            <cusolverDnHandle_t>handle_, <syevjInfo_t>info_, <int*>executed_sweeps_,
        )
    check(returned, "cusolverDnXsyevjGetSweeps")


cdef cusolverStatus_t c_cusolverDnSsyevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A,
    int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[311], "cusolverDnSsyevjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const float*, int,
        const float*, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize)


def cusolverDnSsyevjBatched_bufferSize(
    handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const float*>A_, lda_, <const float*>W_, <int*>lwork_, <syevjInfo_t>params_,
            batchSize_,
        )
    check(returned, "cusolverDnSsyevjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsyevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[312], "cusolverDnDsyevjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const double*, int,
        const double*, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize)


def cusolverDnDsyevjBatched_bufferSize(
    handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const double*>A_, lda_, <const double*>W_, <int*>lwork_, <syevjInfo_t>params_,
            batchSize_,
        )
    check(returned, "cusolverDnDsyevjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnCheevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[313], "cusolverDnCheevjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const cuComplex*, int,
        const float*, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize)


def cusolverDnCheevjBatched_bufferSize(
    handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const cuComplex*>A_, lda_, <const float*>W_, <int*>lwork_, <syevjInfo_t>params_,
            batchSize_,
        )
    check(returned, "cusolverDnCheevjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnZheevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[314], "cusolverDnZheevjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const cuDoubleComplex*, int,
        const double*, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize)


def cusolverDnZheevjBatched_bufferSize(
    handle, jobz, uplo, n, A, lda, W, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const cuDoubleComplex*>A_, lda_, <const double*>W_, <int*>lwork_, <syevjInfo_t>params_,
            batchSize_,
        )
    check(returned, "cusolverDnZheevjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsyevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A,
    int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[315], "cusolverDnSsyevjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, float*, int, float*, float*,
        int, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize)


def cusolverDnSsyevjBatched(
    handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <float*>A_, lda_, <float*>W_, <float*>work_, lwork_, <int*>info_, <syevjInfo_t>params_,
            batchSize_,
        )
    check(returned, "cusolverDnSsyevjBatched")


cdef cusolverStatus_t c_cusolverDnDsyevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A,
    int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[316], "cusolverDnDsyevjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, double*, int, double*,
        double*, int, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize)


def cusolverDnDsyevjBatched(
    handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <double*>A_, lda_, <double*>W_, <double*>work_, lwork_, <int*>info_,
            <syevjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnDsyevjBatched")


cdef cusolverStatus_t c_cusolverDnCheevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A,
    int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[317], "cusolverDnCheevjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*, int, float*,
        cuComplex*, int, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize)


def cusolverDnCheevjBatched(
    handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <cuComplex*>A_, lda_, <float*>W_, <cuComplex*>work_, lwork_, <int*>info_,
            <syevjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnCheevjBatched")


cdef cusolverStatus_t c_cusolverDnZheevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info,
    syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[318], "cusolverDnZheevjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuDoubleComplex*, int,
        double*, cuDoubleComplex*, int, int*, syevjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize)


def cusolverDnZheevjBatched(
    handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <cuDoubleComplex*>A_, lda_, <double*>W_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
            <syevjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnZheevjBatched")


cdef cusolverStatus_t c_cusolverDnSsyevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A,
    int lda, const float* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[319], "cusolverDnSsyevj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const float*, int,
        const float*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params)


def cusolverDnSsyevj_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const float*>A_, lda_, <const float*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnSsyevj_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsyevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double* A, int lda, const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[320], "cusolverDnDsyevj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const double*, int,
        const double*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params)


def cusolverDnDsyevj_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const double*>A_, lda_, <const double*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnDsyevj_bufferSize")


cdef cusolverStatus_t c_cusolverDnCheevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[321], "cusolverDnCheevj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const cuComplex*, int,
        const float*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params)


def cusolverDnCheevj_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const cuComplex*>A_, lda_, <const float*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnCheevj_bufferSize")


cdef cusolverStatus_t c_cusolverDnZheevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[322], "cusolverDnZheevj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, const cuDoubleComplex*, int,
        const double*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, lwork, params)


def cusolverDnZheevj_bufferSize(handle, jobz, uplo, n, A, lda, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <const cuDoubleComplex*>A_, lda_, <const double*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnZheevj_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsyevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A,
    int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[323], "cusolverDnSsyevj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, float*, int, float*, float*,
        int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params)


def cusolverDnSsyevj(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsyevj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <float*>A_, lda_, <float*>W_, <float*>work_, lwork_, <int*>info_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnSsyevj")


cdef cusolverStatus_t c_cusolverDnDsyevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A,
    int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[324], "cusolverDnDsyevj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, double*, int, double*,
        double*, int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params)


def cusolverDnDsyevj(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsyevj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <double*>A_, lda_, <double*>W_, <double*>work_, lwork_, <int*>info_,
            <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnDsyevj")


cdef cusolverStatus_t c_cusolverDnCheevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A,
    int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[325], "cusolverDnCheevj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*, int, float*,
        cuComplex*, int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params)


def cusolverDnCheevj(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCheevj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <cuComplex*>A_, lda_, <float*>W_, <cuComplex*>work_, lwork_, <int*>info_,
            <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnCheevj")


cdef cusolverStatus_t c_cusolverDnZheevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info,
    syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[326], "cusolverDnZheevj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuDoubleComplex*, int,
        double*, cuDoubleComplex*, int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params)


def cusolverDnZheevj(handle, jobz, uplo, n, A, lda, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZheevj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, <cublasFillMode_t>uplo_, n_,
            <cuDoubleComplex*>A_, lda_, <double*>W_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
            <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnZheevj")


cdef cusolverStatus_t c_cusolverDnSsygvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W,
    int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[327], "cusolverDnSsygvj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const float*, int, const float*, int, const float*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params)


def cusolverDnSsygvj_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsygvj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const float*>A_, lda_, <const float*>B_, ldb_,
            <const float*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnSsygvj_bufferSize")


cdef cusolverStatus_t c_cusolverDnDsygvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb,
    const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[328], "cusolverDnDsygvj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const double*, int, const double*, int, const double*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params)


def cusolverDnDsygvj_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsygvj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const double*>A_, lda_, <const double*>B_, ldb_,
            <const double*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnDsygvj_bufferSize")


cdef cusolverStatus_t c_cusolverDnChegvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb,
    const float* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[329], "cusolverDnChegvj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const cuComplex*, int, const cuComplex*, int, const float*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params)


def cusolverDnChegvj_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChegvj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const cuComplex*>A_, lda_, <const cuComplex*>B_, ldb_,
            <const float*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnChegvj_bufferSize")


cdef cusolverStatus_t c_cusolverDnZhegvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B,
    int ldb, const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[330], "cusolverDnZhegvj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        const cuDoubleComplex*, int, const cuDoubleComplex*, int, const double*, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params)


def cusolverDnZhegvj_bufferSize(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, lwork, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhegvj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <const cuDoubleComplex*>A_, lda_,
            <const cuDoubleComplex*>B_, ldb_, <const double*>W_, <int*>lwork_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnZhegvj_bufferSize")


cdef cusolverStatus_t c_cusolverDnSsygvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work,
    int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[331], "cusolverDnSsygvj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int, float*,
        int, float*, int, float*, float*, int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params)


def cusolverDnSsygvj(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSsygvj(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <float*>A_, lda_, <float*>B_, ldb_, <float*>W_,
            <float*>work_, lwork_, <int*>info_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnSsygvj")


cdef cusolverStatus_t c_cusolverDnDsygvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work,
    int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[332], "cusolverDnDsygvj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int, double*,
        int, double*, int, double*, double*, int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params)


def cusolverDnDsygvj(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDsygvj(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <double*>A_, lda_, <double*>B_, ldb_, <double*>W_,
            <double*>work_, lwork_, <int*>info_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnDsygvj")


cdef cusolverStatus_t c_cusolverDnChegvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W,
    cuComplex* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[333], "cusolverDnChegvj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*,
        int, cuComplex*, int, float*, cuComplex*, int, int*, syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params)


def cusolverDnChegvj(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnChegvj(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cuComplex*>A_, lda_, <cuComplex*>B_, ldb_, <float*>W_,
            <cuComplex*>work_, lwork_, <int*>info_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnChegvj")


cdef cusolverStatus_t c_cusolverDnZhegvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb,
    double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[334], "cusolverDnZhegvj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t, int,
        cuDoubleComplex*, int, cuDoubleComplex*, int, double*, cuDoubleComplex*, int, int*,
        syevjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params)


def cusolverDnZhegvj(handle, itype, jobz, uplo, n, A, lda, B, ldb, W, work, lwork, info, params, /):
    cdef void* handle_ = as_pointer(handle)
    cdef int itype_ = as_int(itype)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* B_ = as_pointer(B)
    cdef int ldb_ = as_int(ldb)
    cdef void* W_ = as_pointer(W)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZhegvj(
            <cusolverDnHandle_t>handle_, <cusolverEigType_t>itype_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cuDoubleComplex*>A_, lda_, <cuDoubleComplex*>B_, ldb_,
            <double*>W_, <cuDoubleComplex*>work_, lwork_, <int*>info_, <syevjInfo_t>params_,
        )
    check(returned, "cusolverDnZhegvj")


cdef cusolverStatus_t c_cusolverDnCreateGesvdjInfo(
    gesvdjInfo_t* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[335], "cusolverDnCreateGesvdjInfo")
    routine = <cusolverStatus_t (*)(gesvdjInfo_t*) noexcept nogil>symbol
    return routine(info)


def cusolverDnCreateGesvdjInfo(info, /):
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCreateGesvdjInfo(<gesvdjInfo_t*>info_)
    check(returned, "cusolverDnCreateGesvdjInfo")


cdef cusolverStatus_t c_cusolverDnDestroyGesvdjInfo(
    gesvdjInfo_t info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[336], "cusolverDnDestroyGesvdjInfo")
    routine = <cusolverStatus_t (*)(gesvdjInfo_t) noexcept nogil>symbol
    return routine(info)


def cusolverDnDestroyGesvdjInfo(info, /):
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDestroyGesvdjInfo(<gesvdjInfo_t>info_)
    check(returned, "cusolverDnDestroyGesvdjInfo")


cdef cusolverStatus_t c_cusolverDnXgesvdjSetTolerance(
    gesvdjInfo_t info, double tolerance,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[337], "cusolverDnXgesvdjSetTolerance")
    routine = <cusolverStatus_t (*)(gesvdjInfo_t, double) noexcept nogil>symbol
    return routine(info, tolerance)


def cusolverDnXgesvdjSetTolerance(info, tolerance, /):
    cdef void* info_ = as_pointer(info)
    cdef double tolerance_ = as_double(tolerance)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdjSetTolerance(<gesvdjInfo_t>info_, tolerance_)
    check(returned, "cusolverDnXgesvdjSetTolerance")


cdef cusolverStatus_t c_cusolverDnXgesvdjSetMaxSweeps(
    gesvdjInfo_t info, int max_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[338], "cusolverDnXgesvdjSetMaxSweeps")
    routine = <cusolverStatus_t (*)(gesvdjInfo_t, int) noexcept nogil>symbol
    return routine(info, max_sweeps)


def cusolverDnXgesvdjSetMaxSweeps(info, max_sweeps, /):
    cdef void* info_ = as_pointer(info)
    cdef int max_sweeps_ = as_int(max_sweeps)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdjSetMaxSweeps(<gesvdjInfo_t>info_, max_sweeps_)
    check(returned, "cusolverDnXgesvdjSetMaxSweeps")


cdef cusolverStatus_t c_cusolverDnXgesvdjSetSortEig(
    gesvdjInfo_t info, int sort_svd,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[339], "cusolverDnXgesvdjSetSortEig")
    routine = <cusolverStatus_t (*)(gesvdjInfo_t, int) noexcept nogil>symbol
    return routine(info, sort_svd)


def cusolverDnXgesvdjSetSortEig(info, sort_svd, /):
    cdef void* info_ = as_pointer(info)
    cdef int sort_svd_ = as_int(sort_svd)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdjSetSortEig(<gesvdjInfo_t>info_, sort_svd_)
    check(returned, "cusolverDnXgesvdjSetSortEig")


cdef cusolverStatus_t c_cusolverDnXgesvdjGetResidual(
    cusolverDnHandle_t handle, gesvdjInfo_t info, double* residual,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[340], "cusolverDnXgesvdjGetResidual")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, gesvdjInfo_t, double*) noexcept nogil>symbol
    return routine(handle, info, residual)


def cusolverDnXgesvdjGetResidual(handle, info, residual, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* info_ = as_pointer(info)
    cdef void* residual_ = as_pointer(residual)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdjGetResidual(
            <cusolverDnHandle_t>handle_, <gesvdjInfo_t>info_, <double*>residual_,
        )
    check(returned, "cusolverDnXgesvdjGetResidual")


cdef cusolverStatus_t c_cusolverDnXgesvdjGetSweeps(
    cusolverDnHandle_t handle, gesvdjInfo_t info, int* executed_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[341], "cusolverDnXgesvdjGetSweeps")
    routine = <cusolverStatus_t (*)(cusolverDnHandle_t, gesvdjInfo_t, int*) noexcept nogil>symbol
    return routine(handle, info, executed_sweeps)


def cusolverDnXgesvdjGetSweeps(handle, info, executed_sweeps, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* info_ = as_pointer(info)
    cdef void* executed_sweeps_ = as_pointer(executed_sweeps)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdjGetSweeps(
            <cusolverDnHandle_t>handle_, <gesvdjInfo_t>info_, <int*>executed_sweeps_,
        )
    check(returned, "cusolverDnXgesvdjGetSweeps")


cdef cusolverStatus_t c_cusolverDnSgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const float* A, int lda,
    const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[342], "cusolverDnSgesvdjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, const float*, int, const float*,
        const float*, int, const float*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize)


def cusolverDnSgesvdjBatched_bufferSize(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvdjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <const float*>A_, lda_,
            <const float*>S_, <const float*>U_, ldu_, <const float*>V_, ldv_, <int*>lwork_,
            <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnSgesvdjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const double* A, int lda,
    const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[343], "cusolverDnDgesvdjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, const double*, int, const double*,
        const double*, int, const double*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize)


def cusolverDnDgesvdjBatched_bufferSize(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvdjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <const double*>A_, lda_,
            <const double*>S_, <const double*>U_, ldu_, <const double*>V_, ldv_, <int*>lwork_,
            <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnDgesvdjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuComplex* A, int lda,
    const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[344], "cusolverDnCgesvdjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, const cuComplex*, int, const float*,
        const cuComplex*, int, const cuComplex*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize)


def cusolverDnCgesvdjBatched_bufferSize(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvdjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <const cuComplex*>A_,
            lda_, <const float*>S_, <const cuComplex*>U_, ldu_, <const cuComplex*>V_, ldv_,
            <int*>lwork_, <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnCgesvdjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuDoubleComplex* A,
    int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv,
    int* lwork, gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[345], "cusolverDnZgesvdjBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, const cuDoubleComplex*, int, const double*,
        const cuDoubleComplex*, int, const cuDoubleComplex*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize)


def cusolverDnZgesvdjBatched_bufferSize(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvdjBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_,
            <const cuDoubleComplex*>A_, lda_, <const double*>S_, <const cuDoubleComplex*>U_, ldu_,
            <const cuDoubleComplex*>V_, ldv_, <int*>lwork_, <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnZgesvdjBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float* A, int lda, float* S,
    float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[346], "cusolverDnSgesvdjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, float*, int, float*, float*, int, float*,
        int, float*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize,
    )


def cusolverDnSgesvdjBatched(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvdjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <float*>A_, lda_,
            <float*>S_, <float*>U_, ldu_, <float*>V_, ldv_, <float*>work_, lwork_, <int*>info_,
            <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnSgesvdjBatched")


cdef cusolverStatus_t c_cusolverDnDgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double* A, int lda, double* S,
    double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[347], "cusolverDnDgesvdjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, double*, int, double*, double*, int,
        double*, int, double*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize,
    )


def cusolverDnDgesvdjBatched(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvdjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <double*>A_, lda_,
            <double*>S_, <double*>U_, ldu_, <double*>V_, ldv_, <double*>work_, lwork_, <int*>info_,
            <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnDgesvdjBatched")


cdef cusolverStatus_t c_cusolverDnCgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex* A, int lda,
    float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[348], "cusolverDnCgesvdjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, cuComplex*, int, float*, cuComplex*, int,
        cuComplex*, int, cuComplex*, int, int*, gesvdjInfo_t, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize,
    )


def cusolverDnCgesvdjBatched(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvdjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <cuComplex*>A_, lda_,
            <float*>S_, <cuComplex*>U_, ldu_, <cuComplex*>V_, ldv_, <cuComplex*>work_, lwork_,
            <int*>info_, <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnCgesvdjBatched")


cdef cusolverStatus_t c_cusolverDnZgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuDoubleComplex* A, int lda,
    double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work,
    int lwork, int* info, gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[349], "cusolverDnZgesvdjBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, cuDoubleComplex*, int, double*,
        cuDoubleComplex*, int, cuDoubleComplex*, int, cuDoubleComplex*, int, int*, gesvdjInfo_t,
        int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize,
    )


def cusolverDnZgesvdjBatched(
    handle, jobz, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvdjBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, m_, n_, <cuDoubleComplex*>A_,
            lda_, <double*>S_, <cuDoubleComplex*>U_, ldu_, <cuDoubleComplex*>V_, ldv_,
            <cuDoubleComplex*>work_, lwork_, <int*>info_, <gesvdjInfo_t>params_, batchSize_,
        )
    check(returned, "cusolverDnZgesvdjBatched")


cdef cusolverStatus_t c_cusolverDnSgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const float* A,
    int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[350], "cusolverDnSgesvdj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const float*, int, const float*,
        const float*, int, const float*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params)


def cusolverDnSgesvdj_bufferSize(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvdj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_, <const float*>A_,
            lda_, <const float*>S_, <const float*>U_, ldu_, <const float*>V_, ldv_, <int*>lwork_,
            <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnSgesvdj_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const double* A,
    int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[351], "cusolverDnDgesvdj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const double*, int, const double*,
        const double*, int, const double*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params)


def cusolverDnDgesvdj_bufferSize(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvdj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_, <const double*>A_,
            lda_, <const double*>S_, <const double*>U_, ldu_, <const double*>V_, ldv_, <int*>lwork_,
            <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnDgesvdj_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuComplex* A,
    int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[352], "cusolverDnCgesvdj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuComplex*, int, const float*,
        const cuComplex*, int, const cuComplex*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params)


def cusolverDnCgesvdj_bufferSize(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvdj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_,
            <const cuComplex*>A_, lda_, <const float*>S_, <const cuComplex*>U_, ldu_,
            <const cuComplex*>V_, ldv_, <int*>lwork_, <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnCgesvdj_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
    const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu,
    const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[353], "cusolverDnZgesvdj_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuDoubleComplex*, int,
        const double*, const cuDoubleComplex*, int, const cuDoubleComplex*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params)


def cusolverDnZgesvdj_bufferSize(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, lwork, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* lwork_ = as_pointer(lwork)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvdj_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_,
            <const cuDoubleComplex*>A_, lda_, <const double*>S_, <const cuDoubleComplex*>U_, ldu_,
            <const cuDoubleComplex*>V_, ldv_, <int*>lwork_, <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnZgesvdj_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float* A, int lda,
    float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[354], "cusolverDnSgesvdj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, float*, int, float*, float*, int,
        float*, int, float*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params)


def cusolverDnSgesvdj(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvdj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_, <float*>A_, lda_,
            <float*>S_, <float*>U_, ldu_, <float*>V_, ldv_, <float*>work_, lwork_, <int*>info_,
            <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnSgesvdj")


cdef cusolverStatus_t c_cusolverDnDgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double* A, int lda,
    double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[355], "cusolverDnDgesvdj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, double*, int, double*, double*, int,
        double*, int, double*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params)


def cusolverDnDgesvdj(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvdj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_, <double*>A_, lda_,
            <double*>S_, <double*>U_, ldu_, <double*>V_, ldv_, <double*>work_, lwork_, <int*>info_,
            <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnDgesvdj")


cdef cusolverStatus_t c_cusolverDnCgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuComplex* A,
    int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork,
    int* info, gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[356], "cusolverDnCgesvdj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, cuComplex*, int, float*, cuComplex*,
        int, cuComplex*, int, cuComplex*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params)


def cusolverDnCgesvdj(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvdj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_, <cuComplex*>A_,
            lda_, <float*>S_, <cuComplex*>U_, ldu_, <cuComplex*>V_, ldv_, <cuComplex*>work_, lwork_,
            <int*>info_, <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnCgesvdj")


cdef cusolverStatus_t c_cusolverDnZgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuDoubleComplex* A,
    int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv,
    cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[357], "cusolverDnZgesvdj")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, cuDoubleComplex*, int, double*,
        cuDoubleComplex*, int, cuDoubleComplex*, int, cuDoubleComplex*, int, int*, gesvdjInfo_t,
    ) noexcept nogil>symbol
    return routine(handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params)


def cusolverDnZgesvdj(
    handle, jobz, econ, m, n, A, lda, S, U, ldu, V, ldv, work, lwork, info, params, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* A_ = as_pointer(A)
    cdef int lda_ = as_int(lda)
    cdef void* S_ = as_pointer(S)
    cdef void* U_ = as_pointer(U)
    cdef int ldu_ = as_int(ldu)
    cdef void* V_ = as_pointer(V)
    cdef int ldv_ = as_int(ldv)
    cdef void* work_ = as_pointer(work)
    cdef int lwork_ = as_int(lwork)
    cdef void* info_ = as_pointer(info)
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvdj(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, econ_, m_, n_,
            <cuDoubleComplex*>A_, lda_, <double*>S_, <cuDoubleComplex*>U_, ldu_,
            <cuDoubleComplex*>V_, ldv_, <cuDoubleComplex*>work_, lwork_, <int*>info_,
            <gesvdjInfo_t>params_,
        )
    check(returned, "cusolverDnZgesvdj")


cdef cusolverStatus_t c_cusolverDnSgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A,
    int lda, long long strideA, const float* d_S, long long strideS, const float* d_U, int ldu,
    long long strideU, const float* d_V, int ldv, long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[358], "cusolverDnSgesvdaStridedBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const float*, int, long long,
        const float*, long long, const float*, int, long long, const float*, int, long long, int*,
        int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, lwork, batchSize,
    )


def cusolverDnSgesvdaStridedBatched_bufferSize(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    lwork, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* lwork_ = as_pointer(lwork)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvdaStridedBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const float*>d_A_, lda_, strideA_, <const float*>d_S_, strideS_, <const float*>d_U_,
            ldu_, strideU_, <const float*>d_V_, ldv_, strideV_, <int*>lwork_, batchSize_,
        )
    check(returned, "cusolverDnSgesvdaStridedBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnDgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A,
    int lda, long long strideA, const double* d_S, long long strideS, const double* d_U, int ldu,
    long long strideU, const double* d_V, int ldv, long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[359], "cusolverDnDgesvdaStridedBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const double*, int, long long,
        const double*, long long, const double*, int, long long, const double*, int, long long,
        int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, lwork, batchSize,
    )


def cusolverDnDgesvdaStridedBatched_bufferSize(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    lwork, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* lwork_ = as_pointer(lwork)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvdaStridedBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const double*>d_A_, lda_, strideA_, <const double*>d_S_, strideS_, <const double*>d_U_,
            ldu_, strideU_, <const double*>d_V_, ldv_, strideV_, <int*>lwork_, batchSize_,
        )
    check(returned, "cusolverDnDgesvdaStridedBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnCgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A,
    int lda, long long strideA, const float* d_S, long long strideS, const cuComplex* d_U, int ldu,
    long long strideU, const cuComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[360], "cusolverDnCgesvdaStridedBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuComplex*, int, long long,
        const float*, long long, const cuComplex*, int, long long, const cuComplex*, int, long long,
        int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, lwork, batchSize,
    )


def cusolverDnCgesvdaStridedBatched_bufferSize(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    lwork, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* lwork_ = as_pointer(lwork)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvdaStridedBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const cuComplex*>d_A_, lda_, strideA_, <const float*>d_S_, strideS_,
            <const cuComplex*>d_U_, ldu_, strideU_, <const cuComplex*>d_V_, ldv_, strideV_,
            <int*>lwork_, batchSize_,
        )
    check(returned, "cusolverDnCgesvdaStridedBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnZgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n,
    const cuDoubleComplex* d_A, int lda, long long strideA, const double* d_S, long long strideS,
    const cuDoubleComplex* d_U, int ldu, long long strideU, const cuDoubleComplex* d_V, int ldv,
    long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[361], "cusolverDnZgesvdaStridedBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuDoubleComplex*, int,
        long long, const double*, long long, const cuDoubleComplex*, int, long long,
        const cuDoubleComplex*, int, long long, int*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, lwork, batchSize,
    )


def cusolverDnZgesvdaStridedBatched_bufferSize(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    lwork, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* lwork_ = as_pointer(lwork)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvdaStridedBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const cuDoubleComplex*>d_A_, lda_, strideA_, <const double*>d_S_, strideS_,
            <const cuDoubleComplex*>d_U_, ldu_, strideU_, <const cuDoubleComplex*>d_V_, ldv_,
            strideV_, <int*>lwork_, batchSize_,
        )
    check(returned, "cusolverDnZgesvdaStridedBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnSgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A,
    int lda, long long strideA, float* d_S, long long strideS, float* d_U, int ldu,
    long long strideU, float* d_V, int ldv, long long strideV, float* d_work, int lwork,
    int* d_info, double* h_R_nrmF, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[362], "cusolverDnSgesvdaStridedBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const float*, int, long long, float*,
        long long, float*, int, long long, float*, int, long long, float*, int, int*, double*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, d_work, lwork, d_info, h_R_nrmF, batchSize,
    )


def cusolverDnSgesvdaStridedBatched(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    d_work, lwork, d_info, h_R_nrmF, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* d_work_ = as_pointer(d_work)
    cdef int lwork_ = as_int(lwork)
    cdef void* d_info_ = as_pointer(d_info)
    cdef void* h_R_nrmF_ = as_pointer(h_R_nrmF)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSgesvdaStridedBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const float*>d_A_, lda_, strideA_, <float*>d_S_, strideS_, <float*>d_U_, ldu_,
            strideU_, <float*>d_V_, ldv_, strideV_, <float*>d_work_, lwork_, <int*>d_info_,
            <double*>h_R_nrmF_, batchSize_,
        )
    check(returned, "cusolverDnSgesvdaStridedBatched")


cdef cusolverStatus_t c_cusolverDnDgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A,
    int lda, long long strideA, double* d_S, long long strideS, double* d_U, int ldu,
    long long strideU, double* d_V, int ldv, long long strideV, double* d_work, int lwork,
    int* d_info, double* h_R_nrmF, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[363], "cusolverDnDgesvdaStridedBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const double*, int, long long,
        double*, long long, double*, int, long long, double*, int, long long, double*, int, int*,
        double*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, d_work, lwork, d_info, h_R_nrmF, batchSize,
    )


def cusolverDnDgesvdaStridedBatched(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    d_work, lwork, d_info, h_R_nrmF, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* d_work_ = as_pointer(d_work)
    cdef int lwork_ = as_int(lwork)
    cdef void* d_info_ = as_pointer(d_info)
    cdef void* h_R_nrmF_ = as_pointer(h_R_nrmF)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDgesvdaStridedBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const double*>d_A_, lda_, strideA_, <double*>d_S_, strideS_, <double*>d_U_, ldu_,
            strideU_, <double*>d_V_, ldv_, strideV_, <double*>d_work_, lwork_, <int*>d_info_,
            <double*>h_R_nrmF_, batchSize_,
        )
    check(returned, "cusolverDnDgesvdaStridedBatched")


cdef cusolverStatus_t c_cusolverDnCgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A,
    int lda, long long strideA, float* d_S, long long strideS, cuComplex* d_U, int ldu,
    long long strideU, cuComplex* d_V, int ldv, long long strideV, cuComplex* d_work, int lwork,
    int* d_info, double* h_R_nrmF, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[364], "cusolverDnCgesvdaStridedBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuComplex*, int, long long,
        float*, long long, cuComplex*, int, long long, cuComplex*, int, long long, cuComplex*, int,
        int*, double*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, d_work, lwork, d_info, h_R_nrmF, batchSize,
    )


def cusolverDnCgesvdaStridedBatched(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    d_work, lwork, d_info, h_R_nrmF, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* d_work_ = as_pointer(d_work)
    cdef int lwork_ = as_int(lwork)
    cdef void* d_info_ = as_pointer(d_info)
    cdef void* h_R_nrmF_ = as_pointer(h_R_nrmF)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCgesvdaStridedBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const cuComplex*>d_A_, lda_, strideA_, <float*>d_S_, strideS_, <cuComplex*>d_U_, ldu_,
            strideU_, <cuComplex*>d_V_, ldv_, strideV_, <cuComplex*>d_work_, lwork_, <int*>d_info_,
            <double*>h_R_nrmF_, batchSize_,
        )
    check(returned, "cusolverDnCgesvdaStridedBatched")


cdef cusolverStatus_t c_cusolverDnZgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n,
    const cuDoubleComplex* d_A, int lda, long long strideA, double* d_S, long long strideS,
    cuDoubleComplex* d_U, int ldu, long long strideU, cuDoubleComplex* d_V, int ldv,
    long long strideV, cuDoubleComplex* d_work, int lwork, int* d_info, double* h_R_nrmF,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[365], "cusolverDnZgesvdaStridedBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverEigMode_t, int, int, int, const cuDoubleComplex*, int,
        long long, double*, long long, cuDoubleComplex*, int, long long, cuDoubleComplex*, int,
        long long, cuDoubleComplex*, int, int*, double*, int,
    ) noexcept nogil>symbol
    return routine(
        handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv,
        strideV, d_work, lwork, d_info, h_R_nrmF, batchSize,
    )


def cusolverDnZgesvdaStridedBatched(
    handle, jobz, rank, m, n, d_A, lda, strideA, d_S, strideS, d_U, ldu, strideU, d_V, ldv, strideV,
    d_work, lwork, d_info, h_R_nrmF, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef int jobz_ = as_int(jobz)
    cdef int rank_ = as_int(rank)
    cdef int m_ = as_int(m)
    cdef int n_ = as_int(n)
    cdef void* d_A_ = as_pointer(d_A)
    cdef int lda_ = as_int(lda)
    cdef long long strideA_ = as_int64(strideA)
    cdef void* d_S_ = as_pointer(d_S)
    cdef long long strideS_ = as_int64(strideS)
    cdef void* d_U_ = as_pointer(d_U)
    cdef int ldu_ = as_int(ldu)
    cdef long long strideU_ = as_int64(strideU)
    cdef void* d_V_ = as_pointer(d_V)
    cdef int ldv_ = as_int(ldv)
    cdef long long strideV_ = as_int64(strideV)
    cdef void* d_work_ = as_pointer(d_work)
    cdef int lwork_ = as_int(lwork)
    cdef void* d_info_ = as_pointer(d_info)
    cdef void* h_R_nrmF_ = as_pointer(h_R_nrmF)
    cdef int batchSize_ = as_int(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnZgesvdaStridedBatched(
            <cusolverDnHandle_t>handle_, <cusolverEigMode_t>jobz_, rank_, m_, n_,
            <const cuDoubleComplex*>d_A_, lda_, strideA_, <double*>d_S_, strideS_,
            <cuDoubleComplex*>d_U_, ldu_, strideU_, <cuDoubleComplex*>d_V_, ldv_, strideV_,
            <cuDoubleComplex*>d_work_, lwork_, <int*>d_info_, <double*>h_R_nrmF_, batchSize_,
        )
    check(returned, "cusolverDnZgesvdaStridedBatched")


cdef cusolverStatus_t c_cusolverDnCreateParams(
    cusolverDnParams_t* params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[366], "cusolverDnCreateParams")
    routine = <cusolverStatus_t (*)(cusolverDnParams_t*) noexcept nogil>symbol
    return routine(params)


def cusolverDnCreateParams(params, /):
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnCreateParams(<cusolverDnParams_t*>params_)
    check(returned, "cusolverDnCreateParams")


cdef cusolverStatus_t c_cusolverDnDestroyParams(
    cusolverDnParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[367], "cusolverDnDestroyParams")
    routine = <cusolverStatus_t (*)(cusolverDnParams_t) noexcept nogil>symbol
    return routine(params)


def cusolverDnDestroyParams(params, /):
    cdef void* params_ = as_pointer(params)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnDestroyParams(<cusolverDnParams_t>params_)
    check(returned, "cusolverDnDestroyParams")


cdef cusolverStatus_t c_cusolverDnSetAdvOptions(
    cusolverDnParams_t params, cusolverDnFunction_t function, cusolverAlgMode_t algo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[368], "cusolverDnSetAdvOptions")
    routine = <cusolverStatus_t (*)(
        cusolverDnParams_t, cusolverDnFunction_t, cusolverAlgMode_t,
    ) noexcept nogil>symbol
    return routine(params, function, algo)


def cusolverDnSetAdvOptions(params, function, algo, /):
    cdef void* params_ = as_pointer(params)
    cdef int function_ = as_int(function)
    cdef int algo_ = as_int(algo)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnSetAdvOptions(
            <cusolverDnParams_t>params_, <cusolverDnFunction_t>function_, <cusolverAlgMode_t>algo_,
        )
    check(returned, "cusolverDnSetAdvOptions")


cdef cusolverStatus_t c_cusolverDnXpotrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[369], "cusolverDnXpotrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType,
        const void*, int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, dataTypeA, A, lda, computeType, workspaceInBytesOnDevice,
        workspaceInBytesOnHost,
    )


def cusolverDnXpotrf_bufferSize(
    handle, params, uplo, n, dataTypeA, A, lda, computeType, workspaceInBytesOnDevice,
    workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXpotrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXpotrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnXpotrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[370], "cusolverDnXpotrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, cudaDataType, void*,
        int64_t, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, n, dataTypeA, A, lda, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXpotrf(
    handle, params, uplo, n, dataTypeA, A, lda, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXpotrf(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <cudaDataType>computeType_, bufferOnDevice_,
            workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXpotrf")


cdef cusolverStatus_t c_cusolverDnXpotrs(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB,
    void* B, int64_t ldb, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[371], "cusolverDnXpotrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t, cudaDataType,
        const void*, int64_t, cudaDataType, void*, int64_t, int*,
    ) noexcept nogil>symbol
    return routine(handle, params, uplo, n, nrhs, dataTypeA, A, lda, dataTypeB, B, ldb, info)


def cusolverDnXpotrs(handle, params, uplo, n, nrhs, dataTypeA, A, lda, dataTypeB, B, ldb, info, /):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXpotrs(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, n_,
            nrhs_, <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>dataTypeB_, B_,
            ldb_, <int*>info_,
        )
    check(returned, "cusolverDnXpotrs")


cdef cusolverStatus_t c_cusolverDnXgeqrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[372], "cusolverDnXgeqrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, const void*,
        int64_t, cudaDataType, const void*, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau, computeType,
        workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXgeqrf_bufferSize(
    handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau, computeType,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeTau_ = as_int(dataTypeTau)
    cdef void* tau_ = as_pointer(tau)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgeqrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, m_, n_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>dataTypeTau_,
            <const void*>tau_, <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXgeqrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnXgeqrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[373], "cusolverDnXgeqrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, void*, int64_t,
        cudaDataType, void*, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXgeqrf(
    handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeTau_ = as_int(dataTypeTau)
    cdef void* tau_ = as_pointer(tau)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgeqrf(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, m_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <cudaDataType>dataTypeTau_, tau_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXgeqrf")


cdef cusolverStatus_t c_cusolverDnXgetrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[374], "cusolverDnXgetrf_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, const void*,
        int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, m, n, dataTypeA, A, lda, computeType, workspaceInBytesOnDevice,
        workspaceInBytesOnHost,
    )


def cusolverDnXgetrf_bufferSize(
    handle, params, m, n, dataTypeA, A, lda, computeType, workspaceInBytesOnDevice,
    workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgetrf_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, m_, n_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXgetrf_bufferSize")


cdef cusolverStatus_t c_cusolverDnXgetrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[375], "cusolverDnXgetrf")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType, void*, int64_t,
        int64_t*, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, m, n, dataTypeA, A, lda, ipiv, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXgetrf(
    handle, params, m, n, dataTypeA, A, lda, ipiv, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgetrf(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, m_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <int64_t*>ipiv_, <cudaDataType>computeType_,
            bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_,
            <int*>info_,
        )
    check(returned, "cusolverDnXgetrf")


cdef cusolverStatus_t c_cusolverDnXgetrs(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType dataTypeB, void* B, int64_t ldb, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[376], "cusolverDnXgetrs")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasOperation_t, int64_t, int64_t, cudaDataType,
        const void*, int64_t, const int64_t*, cudaDataType, void*, int64_t, int*,
    ) noexcept nogil>symbol
    return routine(handle, params, trans, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, info)


def cusolverDnXgetrs(
    handle, params, trans, n, nrhs, dataTypeA, A, lda, ipiv, dataTypeB, B, ldb, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int trans_ = as_int(trans)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t nrhs_ = as_int64(nrhs)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* ipiv_ = as_pointer(ipiv)
    cdef int dataTypeB_ = as_int(dataTypeB)
    cdef void* B_ = as_pointer(B)
    cdef int64_t ldb_ = as_int64(ldb)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgetrs(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasOperation_t>trans_, n_,
            nrhs_, <cudaDataType>dataTypeA_, <const void*>A_, lda_, <const int64_t*>ipiv_,
            <cudaDataType>dataTypeB_, B_, ldb_, <int*>info_,
        )
    check(returned, "cusolverDnXgetrs")


cdef cusolverStatus_t c_cusolverDnXsyevd_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeW, const void* W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[377], "cusolverDnXsyevd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cublasFillMode_t, int64_t,
        cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, size_t*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType,
        workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXsyevd_bufferSize(
    handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, <const void*>A_, lda_,
            <cudaDataType>dataTypeW_, <const void*>W_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsyevd_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsyevd(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda,
    cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[378], "cusolverDnXsyevd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cublasFillMode_t, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, cudaDataType, void*, size_t, void*,
        size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXsyevd(
    handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevd(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, A_, lda_,
            <cudaDataType>dataTypeW_, W_, <cudaDataType>computeType_, bufferOnDevice_,
            workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXsyevd")


cdef cusolverStatus_t c_cusolverDnXstedc_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigComp_t compz, int64_t n,
    cudaDataType dataTypeDE, const void* D, const void* E, cudaDataType dataTypeZ, const void* Z,
    int64_t ldz, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[379], "cusolverDnXstedc_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigComp_t, int64_t, cudaDataType,
        const void*, const void*, cudaDataType, const void*, int64_t, cudaDataType, size_t*,
        size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, compz, n, dataTypeDE, D, E, dataTypeZ, Z, ldz, computeType,
        workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXstedc_bufferSize(
    handle, params, compz, n, dataTypeDE, D, E, dataTypeZ, Z, ldz, computeType,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int compz_ = as_int(compz)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeDE_ = as_int(dataTypeDE)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef int dataTypeZ_ = as_int(dataTypeZ)
    cdef void* Z_ = as_pointer(Z)
    cdef int64_t ldz_ = as_int64(ldz)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXstedc_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigComp_t>compz_, n_,
            <cudaDataType>dataTypeDE_, <const void*>D_, <const void*>E_, <cudaDataType>dataTypeZ_,
            <const void*>Z_, ldz_, <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXstedc_bufferSize")


cdef cusolverStatus_t c_cusolverDnXstedc(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigComp_t compz, int64_t n,
    cudaDataType dataTypeDE, void* D, void* E, cudaDataType dataTypeZ, void* Z, int64_t ldz,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[380], "cusolverDnXstedc")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigComp_t, int64_t, cudaDataType, void*,
        void*, cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, compz, n, dataTypeDE, D, E, dataTypeZ, Z, ldz, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info,
    )


def cusolverDnXstedc(
    handle, params, compz, n, dataTypeDE, D, E, dataTypeZ, Z, ldz, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int compz_ = as_int(compz)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeDE_ = as_int(dataTypeDE)
    cdef void* D_ = as_pointer(D)
    cdef void* E_ = as_pointer(E)
    cdef int dataTypeZ_ = as_int(dataTypeZ)
    cdef void* Z_ = as_pointer(Z)
    cdef int64_t ldz_ = as_int64(ldz)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXstedc(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigComp_t>compz_, n_,
            <cudaDataType>dataTypeDE_, D_, E_, <cudaDataType>dataTypeZ_, Z_, ldz_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXstedc")


cdef cusolverStatus_t c_cusolverDnXsyevBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeW, const void* W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost, int64_t batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[381], "cusolverDnXsyevBatched_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cublasFillMode_t, int64_t,
        cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, size_t*,
        size_t*, int64_t,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType,
        workspaceInBytesOnDevice, workspaceInBytesOnHost, batchSize,
    )


def cusolverDnXsyevBatched_bufferSize(
    handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef int64_t batchSize_ = as_int64(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevBatched_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, <const void*>A_, lda_,
            <cudaDataType>dataTypeW_, <const void*>W_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_, batchSize_,
        )
    check(returned, "cusolverDnXsyevBatched_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsyevBatched(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda,
    cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
    int64_t batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[382], "cusolverDnXsyevBatched")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cublasFillMode_t, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, cudaDataType, void*, size_t, void*,
        size_t, int*, int64_t,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, batchSize,
    )


def cusolverDnXsyevBatched(
    handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, info, batchSize, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef int64_t batchSize_ = as_int64(batchSize)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevBatched(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, A_, lda_,
            <cudaDataType>dataTypeW_, W_, <cudaDataType>computeType_, bufferOnDevice_,
            workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
            batchSize_,
        )
    check(returned, "cusolverDnXsyevBatched")


cdef cusolverStatus_t c_cusolverDnXsyevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig,
    cudaDataType dataTypeW, const void* W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[383], "cusolverDnXsyevdx_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int64_t, cudaDataType, const void*, int64_t, void*, void*, int64_t,
        int64_t, int64_t*, cudaDataType, const void*, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, range, uplo, n, dataTypeA, A, lda, vl, vu, il, iu, h_meig, dataTypeW,
        W, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXsyevdx_bufferSize(
    handle, params, jobz, range, uplo, n, dataTypeA, A, lda, vl, vu, il, iu, h_meig, dataTypeW, W,
    computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* vl_ = as_pointer(vl)
    cdef void* vu_ = as_pointer(vu)
    cdef int64_t il_ = as_int64(il)
    cdef int64_t iu_ = as_int64(iu)
    cdef void* h_meig_ = as_pointer(h_meig)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevdx_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_,
            <const void*>A_, lda_, vl_, vu_, il_, iu_, <int64_t*>h_meig_, <cudaDataType>dataTypeW_,
            <const void*>W_, <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXsyevdx_bufferSize")


cdef cusolverStatus_t c_cusolverDnXsyevdx(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A,
    int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64,
    cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[384], "cusolverDnXsyevdx")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigRange_t,
        cublasFillMode_t, int64_t, cudaDataType, void*, int64_t, void*, void*, int64_t, int64_t,
        int64_t*, cudaDataType, void*, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, range, uplo, n, dataTypeA, A, lda, vl, vu, il, iu, meig64, dataTypeW,
        W, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
        workspaceInBytesOnHost, info,
    )


def cusolverDnXsyevdx(
    handle, params, jobz, range, uplo, n, dataTypeA, A, lda, vl, vu, il, iu, meig64, dataTypeW, W,
    computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost,
    info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int range_ = as_int(range)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef void* vl_ = as_pointer(vl)
    cdef void* vu_ = as_pointer(vu)
    cdef int64_t il_ = as_int64(il)
    cdef int64_t iu_ = as_int64(iu)
    cdef void* meig64_ = as_pointer(meig64)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXsyevdx(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            <cusolverEigRange_t>range_, <cublasFillMode_t>uplo_, n_, <cudaDataType>dataTypeA_, A_,
            lda_, vl_, vu_, il_, iu_, <int64_t*>meig64_, <cudaDataType>dataTypeW_, W_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXsyevdx")


cdef cusolverStatus_t c_cusolverDnXgeev_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl,
    cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeW, const void* W, cudaDataType dataTypeVL, const void* VL, int64_t ldvl,
    cudaDataType dataTypeVR, const void* VR, int64_t ldvr, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[385], "cusolverDnXgeev_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigMode_t, int64_t,
        cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, const void*,
        int64_t, cudaDataType, const void*, int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobvl, jobvr, n, dataTypeA, A, lda, dataTypeW, W, dataTypeVL, VL, ldvl,
        dataTypeVR, VR, ldvr, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXgeev_bufferSize(
    handle, params, jobvl, jobvr, n, dataTypeA, A, lda, dataTypeW, W, dataTypeVL, VL, ldvl,
    dataTypeVR, VR, ldvr, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobvl_ = as_int(jobvl)
    cdef int jobvr_ = as_int(jobvr)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int dataTypeVL_ = as_int(dataTypeVL)
    cdef void* VL_ = as_pointer(VL)
    cdef int64_t ldvl_ = as_int64(ldvl)
    cdef int dataTypeVR_ = as_int(dataTypeVR)
    cdef void* VR_ = as_pointer(VR)
    cdef int64_t ldvr_ = as_int64(ldvr)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgeev_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobvl_,
            <cusolverEigMode_t>jobvr_, n_, <cudaDataType>dataTypeA_, <const void*>A_, lda_,
            <cudaDataType>dataTypeW_, <const void*>W_, <cudaDataType>dataTypeVL_, <const void*>VL_,
            ldvl_, <cudaDataType>dataTypeVR_, <const void*>VR_, ldvr_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXgeev_bufferSize")


cdef cusolverStatus_t c_cusolverDnXgeev(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl,
    cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda,
    cudaDataType dataTypeW, void* W, cudaDataType dataTypeVL, void* VL, int64_t ldvl,
    cudaDataType dataTypeVR, void* VR, int64_t ldvr, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[386], "cusolverDnXgeev")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, cusolverEigMode_t, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, cudaDataType, void*, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobvl, jobvr, n, dataTypeA, A, lda, dataTypeW, W, dataTypeVL, VL, ldvl,
        dataTypeVR, VR, ldvr, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
        workspaceInBytesOnHost, info,
    )


def cusolverDnXgeev(
    handle, params, jobvl, jobvr, n, dataTypeA, A, lda, dataTypeW, W, dataTypeVL, VL, ldvl,
    dataTypeVR, VR, ldvr, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
    workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobvl_ = as_int(jobvl)
    cdef int jobvr_ = as_int(jobvr)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeW_ = as_int(dataTypeW)
    cdef void* W_ = as_pointer(W)
    cdef int dataTypeVL_ = as_int(dataTypeVL)
    cdef void* VL_ = as_pointer(VL)
    cdef int64_t ldvl_ = as_int64(ldvl)
    cdef int dataTypeVR_ = as_int(dataTypeVR)
    cdef void* VR_ = as_pointer(VR)
    cdef int64_t ldvr_ = as_int64(ldvr)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgeev(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobvl_,
            <cusolverEigMode_t>jobvr_, n_, <cudaDataType>dataTypeA_, A_, lda_,
            <cudaDataType>dataTypeW_, W_, <cudaDataType>dataTypeVL_, VL_, ldvl_,
            <cudaDataType>dataTypeVR_, VR_, ldvr_, <cudaDataType>computeType_, bufferOnDevice_,
            workspaceInBytesOnDevice_, bufferOnHost_, workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXgeev")


cdef cusolverStatus_t c_cusolverDnXgesvd_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu,
    cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[387], "cusolverDnXgesvd_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t,
        cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, const void*,
        int64_t, cudaDataType, const void*, int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobu, jobvt, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu,
        dataTypeVT, VT, ldvt, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXgesvd_bufferSize(
    handle, params, jobu, jobvt, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu,
    dataTypeVT, VT, ldvt, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobvt_ = as_char(jobvt)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeS_ = as_int(dataTypeS)
    cdef void* S_ = as_pointer(S)
    cdef int dataTypeU_ = as_int(dataTypeU)
    cdef void* U_ = as_pointer(U)
    cdef int64_t ldu_ = as_int64(ldu)
    cdef int dataTypeVT_ = as_int(dataTypeVT)
    cdef void* VT_ = as_pointer(VT)
    cdef int64_t ldvt_ = as_int64(ldvt)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvd_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, jobu_, jobvt_, m_, n_,
            <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>dataTypeS_,
            <const void*>S_, <cudaDataType>dataTypeU_, <const void*>U_, ldu_,
            <cudaDataType>dataTypeVT_, <const void*>VT_, ldvt_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXgesvd_bufferSize")


cdef cusolverStatus_t c_cusolverDnXgesvd(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS,
    void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT,
    int64_t ldvt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[388], "cusolverDnXgesvd")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, cudaDataType, void*, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobu, jobvt, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu,
        dataTypeVT, VT, ldvt, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
        workspaceInBytesOnHost, info,
    )


def cusolverDnXgesvd(
    handle, params, jobu, jobvt, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu,
    dataTypeVT, VT, ldvt, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
    workspaceInBytesOnHost, info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobvt_ = as_char(jobvt)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeS_ = as_int(dataTypeS)
    cdef void* S_ = as_pointer(S)
    cdef int dataTypeU_ = as_int(dataTypeU)
    cdef void* U_ = as_pointer(U)
    cdef int64_t ldu_ = as_int64(ldu)
    cdef int dataTypeVT_ = as_int(dataTypeVT)
    cdef void* VT_ = as_pointer(VT)
    cdef int64_t ldvt_ = as_int64(ldvt)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* info_ = as_pointer(info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvd(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, jobu_, jobvt_, m_, n_,
            <cudaDataType>dataTypeA_, A_, lda_, <cudaDataType>dataTypeS_, S_,
            <cudaDataType>dataTypeU_, U_, ldu_, <cudaDataType>dataTypeVT_, VT_, ldvt_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <int*>info_,
        )
    check(returned, "cusolverDnXgesvd")


cdef cusolverStatus_t c_cusolverDnXgesvdp_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ,
    int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu,
    cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[389], "cusolverDnXgesvdp_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, int, int64_t, int64_t,
        cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, const void*,
        int64_t, cudaDataType, const void*, int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, econ, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu,
        dataTypeV, V, ldv, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXgesvdp_bufferSize(
    handle, params, jobz, econ, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu, dataTypeV,
    V, ldv, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeS_ = as_int(dataTypeS)
    cdef void* S_ = as_pointer(S)
    cdef int dataTypeU_ = as_int(dataTypeU)
    cdef void* U_ = as_pointer(U)
    cdef int64_t ldu_ = as_int64(ldu)
    cdef int dataTypeV_ = as_int(dataTypeV)
    cdef void* V_ = as_pointer(V)
    cdef int64_t ldv_ = as_int64(ldv)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdp_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            econ_, m_, n_, <cudaDataType>dataTypeA_, <const void*>A_, lda_,
            <cudaDataType>dataTypeS_, <const void*>S_, <cudaDataType>dataTypeU_, <const void*>U_,
            ldu_, <cudaDataType>dataTypeV_, <const void*>V_, ldv_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXgesvdp_bufferSize")


cdef cusolverStatus_t c_cusolverDnXgesvdp(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ,
    int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS,
    void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeV, void* V,
    int64_t ldv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info, double* h_err_sigma,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[390], "cusolverDnXgesvdp")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverEigMode_t, int, int64_t, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, cudaDataType, void*, int64_t,
        cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t, int*, double*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobz, econ, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu,
        dataTypeV, V, ldv, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
        workspaceInBytesOnHost, d_info, h_err_sigma,
    )


def cusolverDnXgesvdp(
    handle, params, jobz, econ, m, n, dataTypeA, A, lda, dataTypeS, S, dataTypeU, U, ldu, dataTypeV,
    V, ldv, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
    workspaceInBytesOnHost, d_info, h_err_sigma, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int jobz_ = as_int(jobz)
    cdef int econ_ = as_int(econ)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeS_ = as_int(dataTypeS)
    cdef void* S_ = as_pointer(S)
    cdef int dataTypeU_ = as_int(dataTypeU)
    cdef void* U_ = as_pointer(U)
    cdef int64_t ldu_ = as_int64(ldu)
    cdef int dataTypeV_ = as_int(dataTypeV)
    cdef void* V_ = as_pointer(V)
    cdef int64_t ldv_ = as_int64(ldv)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* d_info_ = as_pointer(d_info)
    cdef void* h_err_sigma_ = as_pointer(h_err_sigma)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdp(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverEigMode_t>jobz_,
            econ_, m_, n_, <cudaDataType>dataTypeA_, A_, lda_, <cudaDataType>dataTypeS_, S_,
            <cudaDataType>dataTypeU_, U_, ldu_, <cudaDataType>dataTypeV_, V_, ldv_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <int*>d_info_, <double*>h_err_sigma_,
        )
    check(returned, "cusolverDnXgesvdp")


cdef cusolverStatus_t c_cusolverDnXgesvdr_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv,
    int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA,
    const void* A, int64_t lda, cudaDataType dataTypeSrand, const void* Srand,
    cudaDataType dataTypeUrand, const void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand,
    const void* Vrand, int64_t ldVrand, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[391], "cusolverDnXgesvdr_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t, int64_t,
        int64_t, int64_t, cudaDataType, const void*, int64_t, cudaDataType, const void*,
        cudaDataType, const void*, int64_t, cudaDataType, const void*, int64_t, cudaDataType,
        size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobu, jobv, m, n, k, p, niters, dataTypeA, A, lda, dataTypeSrand, Srand,
        dataTypeUrand, Urand, ldUrand, dataTypeVrand, Vrand, ldVrand, computeType,
        workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXgesvdr_bufferSize(
    handle, params, jobu, jobv, m, n, k, p, niters, dataTypeA, A, lda, dataTypeSrand, Srand,
    dataTypeUrand, Urand, ldUrand, dataTypeVrand, Vrand, ldVrand, computeType,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobv_ = as_char(jobv)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t k_ = as_int64(k)
    cdef int64_t p_ = as_int64(p)
    cdef int64_t niters_ = as_int64(niters)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeSrand_ = as_int(dataTypeSrand)
    cdef void* Srand_ = as_pointer(Srand)
    cdef int dataTypeUrand_ = as_int(dataTypeUrand)
    cdef void* Urand_ = as_pointer(Urand)
    cdef int64_t ldUrand_ = as_int64(ldUrand)
    cdef int dataTypeVrand_ = as_int(dataTypeVrand)
    cdef void* Vrand_ = as_pointer(Vrand)
    cdef int64_t ldVrand_ = as_int64(ldVrand)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdr_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, jobu_, jobv_, m_, n_, k_, p_,
            niters_, <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>dataTypeSrand_,
            <const void*>Srand_, <cudaDataType>dataTypeUrand_, <const void*>Urand_, ldUrand_,
            <cudaDataType>dataTypeVrand_, <const void*>Vrand_, ldVrand_, <cudaDataType>computeType_,
            <size_t*>workspaceInBytesOnDevice_, <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXgesvdr_bufferSize")


cdef cusolverStatus_t c_cusolverDnXgesvdr(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv,
    int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, void* A,
    int64_t lda, cudaDataType dataTypeSrand, void* Srand, cudaDataType dataTypeUrand, void* Urand,
    int64_t ldUrand, cudaDataType dataTypeVrand, void* Vrand, int64_t ldVrand,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[392], "cusolverDnXgesvdr")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, signed char, signed char, int64_t, int64_t, int64_t,
        int64_t, int64_t, cudaDataType, void*, int64_t, cudaDataType, void*, cudaDataType, void*,
        int64_t, cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, jobu, jobv, m, n, k, p, niters, dataTypeA, A, lda, dataTypeSrand, Srand,
        dataTypeUrand, Urand, ldUrand, dataTypeVrand, Vrand, ldVrand, computeType, bufferOnDevice,
        workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, d_info,
    )


def cusolverDnXgesvdr(
    handle, params, jobu, jobv, m, n, k, p, niters, dataTypeA, A, lda, dataTypeSrand, Srand,
    dataTypeUrand, Urand, ldUrand, dataTypeVrand, Vrand, ldVrand, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef signed char jobu_ = as_char(jobu)
    cdef signed char jobv_ = as_char(jobv)
    cdef int64_t m_ = as_int64(m)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t k_ = as_int64(k)
    cdef int64_t p_ = as_int64(p)
    cdef int64_t niters_ = as_int64(niters)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeSrand_ = as_int(dataTypeSrand)
    cdef void* Srand_ = as_pointer(Srand)
    cdef int dataTypeUrand_ = as_int(dataTypeUrand)
    cdef void* Urand_ = as_pointer(Urand)
    cdef int64_t ldUrand_ = as_int64(ldUrand)
    cdef int dataTypeVrand_ = as_int(dataTypeVrand)
    cdef void* Vrand_ = as_pointer(Vrand)
    cdef int64_t ldVrand_ = as_int64(ldVrand)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXgesvdr(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, jobu_, jobv_, m_, n_, k_, p_,
            niters_, <cudaDataType>dataTypeA_, A_, lda_, <cudaDataType>dataTypeSrand_, Srand_,
            <cudaDataType>dataTypeUrand_, Urand_, ldUrand_, <cudaDataType>dataTypeVrand_, Vrand_,
            ldVrand_, <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_,
            bufferOnHost_, workspaceInBytesOnHost_, <int*>d_info_,
        )
    check(returned, "cusolverDnXgesvdr")


cdef cusolverStatus_t c_cusolverDnXlarft_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct,
    cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V,
    int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T,
    int64_t ldt, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[393], "cusolverDnXlarft_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverDirectMode_t, cusolverStorevMode_t, int64_t,
        int64_t, cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, void*,
        int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, direct, storev, n, k, dataTypeV, V, ldv, dataTypeTau, tau, dataTypeT, T,
        ldt, computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXlarft_bufferSize(
    handle, params, direct, storev, n, k, dataTypeV, V, ldv, dataTypeTau, tau, dataTypeT, T, ldt,
    computeType, workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int direct_ = as_int(direct)
    cdef int storev_ = as_int(storev)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t k_ = as_int64(k)
    cdef int dataTypeV_ = as_int(dataTypeV)
    cdef void* V_ = as_pointer(V)
    cdef int64_t ldv_ = as_int64(ldv)
    cdef int dataTypeTau_ = as_int(dataTypeTau)
    cdef void* tau_ = as_pointer(tau)
    cdef int dataTypeT_ = as_int(dataTypeT)
    cdef void* T_ = as_pointer(T)
    cdef int64_t ldt_ = as_int64(ldt)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXlarft_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverDirectMode_t>direct_,
            <cusolverStorevMode_t>storev_, n_, k_, <cudaDataType>dataTypeV_, <const void*>V_, ldv_,
            <cudaDataType>dataTypeTau_, <const void*>tau_, <cudaDataType>dataTypeT_, T_, ldt_,
            <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXlarft_bufferSize")


cdef cusolverStatus_t c_cusolverDnXlarft(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct,
    cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V,
    int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T,
    int64_t ldt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[394], "cusolverDnXlarft")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cusolverDirectMode_t, cusolverStorevMode_t, int64_t,
        int64_t, cudaDataType, const void*, int64_t, cudaDataType, const void*, cudaDataType, void*,
        int64_t, cudaDataType, void*, size_t, void*, size_t,
    ) noexcept nogil>symbol
    return routine(
        handle, params, direct, storev, n, k, dataTypeV, V, ldv, dataTypeTau, tau, dataTypeT, T,
        ldt, computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost,
        workspaceInBytesOnHost,
    )


def cusolverDnXlarft(
    handle, params, direct, storev, n, k, dataTypeV, V, ldv, dataTypeTau, tau, dataTypeT, T, ldt,
    computeType, bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int direct_ = as_int(direct)
    cdef int storev_ = as_int(storev)
    cdef int64_t n_ = as_int64(n)
    cdef int64_t k_ = as_int64(k)
    cdef int dataTypeV_ = as_int(dataTypeV)
    cdef void* V_ = as_pointer(V)
    cdef int64_t ldv_ = as_int64(ldv)
    cdef int dataTypeTau_ = as_int(dataTypeTau)
    cdef void* tau_ = as_pointer(tau)
    cdef int dataTypeT_ = as_int(dataTypeT)
    cdef void* T_ = as_pointer(T)
    cdef int64_t ldt_ = as_int64(ldt)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXlarft(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cusolverDirectMode_t>direct_,
            <cusolverStorevMode_t>storev_, n_, k_, <cudaDataType>dataTypeV_, <const void*>V_, ldv_,
            <cudaDataType>dataTypeTau_, <const void*>tau_, <cudaDataType>dataTypeT_, T_, ldt_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXlarft")


cdef cusolverStatus_t c_cusolverDnLoggerSetCallback(
    cusolverDnLoggerCallback_t callback,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[395], "cusolverDnLoggerSetCallback")
    routine = <cusolverStatus_t (*)(cusolverDnLoggerCallback_t) noexcept nogil>symbol
    return routine(callback)


def cusolverDnLoggerSetCallback(callback, /):
    cdef void* callback_ = as_pointer(callback)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnLoggerSetCallback(<cusolverDnLoggerCallback_t>callback_)
    check(returned, "cusolverDnLoggerSetCallback")


cdef cusolverStatus_t c_cusolverDnLoggerSetFile(
    FILE* file,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[396], "cusolverDnLoggerSetFile")
    routine = <cusolverStatus_t (*)(FILE*) noexcept nogil>symbol
    return routine(file)


def cusolverDnLoggerSetFile(file, /):
    cdef void* file_ = as_pointer(file)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnLoggerSetFile(<FILE*>file_)
    check(returned, "cusolverDnLoggerSetFile")


cdef cusolverStatus_t c_cusolverDnLoggerOpenFile(
    const char* logFile,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[397], "cusolverDnLoggerOpenFile")
    routine = <cusolverStatus_t (*)(const char*) noexcept nogil>symbol
    return routine(logFile)


def cusolverDnLoggerOpenFile(logFile, /):
    cdef void* logFile_ = as_pointer(logFile)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnLoggerOpenFile(<const char*>logFile_)
    check(returned, "cusolverDnLoggerOpenFile")


cdef cusolverStatus_t c_cusolverDnLoggerSetLevel(
    int level,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[398], "cusolverDnLoggerSetLevel")
    routine = <cusolverStatus_t (*)(int) noexcept nogil>symbol
    return routine(level)


def cusolverDnLoggerSetLevel(level, /):
    cdef int level_ = as_int(level)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnLoggerSetLevel(level_)
    check(returned, "cusolverDnLoggerSetLevel")


cdef cusolverStatus_t c_cusolverDnLoggerSetMask(
    int mask,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[399], "cusolverDnLoggerSetMask")
    routine = <cusolverStatus_t (*)(int) noexcept nogil>symbol
    return routine(mask)


def cusolverDnLoggerSetMask(mask, /):
    cdef int mask_ = as_int(mask)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnLoggerSetMask(mask_)
    check(returned, "cusolverDnLoggerSetMask")


cdef cusolverStatus_t c_cusolverDnLoggerForceDisable() except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[400], "cusolverDnLoggerForceDisable")
    routine = <cusolverStatus_t (*)() noexcept nogil>symbol
    return routine()


def cusolverDnLoggerForceDisable():
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnLoggerForceDisable()
    check(returned, "cusolverDnLoggerForceDisable")


cdef cusolverStatus_t c_cusolverDnXpolar_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t M,
    int64_t N, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeH,
    const void* H, int64_t ldh, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[401], "cusolverDnXpolar_bufferSize")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t, cudaDataType,
        const void*, int64_t, cudaDataType, const void*, int64_t, cudaDataType, size_t*, size_t*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, M, N, dataTypeA, A, lda, dataTypeH, H, ldh, computeType,
        workspaceInBytesOnDevice, workspaceInBytesOnHost,
    )


def cusolverDnXpolar_bufferSize(
    handle, params, uplo, M, N, dataTypeA, A, lda, dataTypeH, H, ldh, computeType,
    workspaceInBytesOnDevice, workspaceInBytesOnHost, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t M_ = as_int64(M)
    cdef int64_t N_ = as_int64(N)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeH_ = as_int(dataTypeH)
    cdef void* H_ = as_pointer(H)
    cdef int64_t ldh_ = as_int64(ldh)
    cdef int computeType_ = as_int(computeType)
    cdef void* workspaceInBytesOnDevice_ = as_pointer(workspaceInBytesOnDevice)
    cdef void* workspaceInBytesOnHost_ = as_pointer(workspaceInBytesOnHost)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXpolar_bufferSize(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, M_,
            N_, <cudaDataType>dataTypeA_, <const void*>A_, lda_, <cudaDataType>dataTypeH_,
            <const void*>H_, ldh_, <cudaDataType>computeType_, <size_t*>workspaceInBytesOnDevice_,
            <size_t*>workspaceInBytesOnHost_,
        )
    check(returned, "cusolverDnXpolar_bufferSize")


cdef cusolverStatus_t c_cusolverDnXpolar(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t M,
    int64_t N, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeH, void* H,
    int64_t ldh, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, double* d_res_nrm, double* d_A_nrmF,
    double* d_rcond, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil:
    cdef void* symbol = find_symbol(&symbols[402], "cusolverDnXpolar")
    routine = <cusolverStatus_t (*)(
        cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t, cudaDataType,
        void*, int64_t, cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t,
        double*, double*, double*, int*,
    ) noexcept nogil>symbol
    return routine(
        handle, params, uplo, M, N, dataTypeA, A, lda, dataTypeH, H, ldh, computeType,
        bufferOnDevice, workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, d_res_nrm,
        d_A_nrmF, d_rcond, d_info,
    )


def cusolverDnXpolar(
    handle, params, uplo, M, N, dataTypeA, A, lda, dataTypeH, H, ldh, computeType, bufferOnDevice,
    workspaceInBytesOnDevice, bufferOnHost, workspaceInBytesOnHost, d_res_nrm, d_A_nrmF, d_rcond,
    d_info, /,
):
    cdef void* handle_ = as_pointer(handle)
    cdef void* params_ = as_pointer(params)
    cdef int uplo_ = as_int(uplo)
    cdef int64_t M_ = as_int64(M)
    cdef int64_t N_ = as_int64(N)
    cdef int dataTypeA_ = as_int(dataTypeA)
    cdef void* A_ = as_pointer(A)
    cdef int64_t lda_ = as_int64(lda)
    cdef int dataTypeH_ = as_int(dataTypeH)
    cdef void* H_ = as_pointer(H)
    cdef int64_t ldh_ = as_int64(ldh)
    cdef int computeType_ = as_int(computeType)
    cdef void* bufferOnDevice_ = as_pointer(bufferOnDevice)
    cdef size_t workspaceInBytesOnDevice_ = as_size(workspaceInBytesOnDevice)
    cdef void* bufferOnHost_ = as_pointer(bufferOnHost)
    cdef size_t workspaceInBytesOnHost_ = as_size(workspaceInBytesOnHost)
    cdef void* d_res_nrm_ = as_pointer(d_res_nrm)
    cdef void* d_A_nrmF_ = as_pointer(d_A_nrmF)
    cdef void* d_rcond_ = as_pointer(d_rcond)
    cdef void* d_info_ = as_pointer(d_info)
    cdef cusolverStatus_t returned
    with nogil:
        returned = c_cusolverDnXpolar(
            <cusolverDnHandle_t>handle_, <cusolverDnParams_t>params_, <cublasFillMode_t>uplo_, M_,
            N_, <cudaDataType>dataTypeA_, A_, lda_, <cudaDataType>dataTypeH_, H_, ldh_,
            <cudaDataType>computeType_, bufferOnDevice_, workspaceInBytesOnDevice_, bufferOnHost_,
            workspaceInBytesOnHost_, <double*>d_res_nrm_, <double*>d_A_nrmF_, <double*>d_rcond_,
            <int*>d_info_,
        )
    check(returned, "cusolverDnXpolar")
