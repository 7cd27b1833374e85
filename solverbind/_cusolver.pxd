# Generated from tools/bindings/tables/cusolver.toml by `python -m tools.bindings`.
# Do not edit.

from libc.stdint cimport int64_t
from libc.stdio cimport FILE
from solverbind._cuda_types cimport *

ctypedef void* cusolverDnHandle_t
ctypedef void* cusolverDnParams_t
ctypedef void* cusolverDnIRSParams_t
ctypedef void* cusolverDnIRSInfos_t
ctypedef void* syevjInfo_t
ctypedef void* gesvdjInfo_t
ctypedef int cusolver_int_t
ctypedef void (*cusolverDnLoggerCallback_t)(int, const char*, const char*) noexcept nogil

ctypedef enum cusolverStatus_t:
    CUSOLVER_STATUS_SUCCESS = 0
    CUSOLVER_STATUS_NOT_INITIALIZED = 1
    CUSOLVER_STATUS_ALLOC_FAILED = 2
    CUSOLVER_STATUS_INVALID_VALUE = 3
    CUSOLVER_STATUS_ARCH_MISMATCH = 4
    CUSOLVER_STATUS_MAPPING_ERROR = 5
    CUSOLVER_STATUS_EXECUTION_FAILED = 6
    CUSOLVER_STATUS_INTERNAL_ERROR = 7
    CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
    CUSOLVER_STATUS_NOT_SUPPORTED = 9
    CUSOLVER_STATUS_ZERO_PIVOT = 10
    CUSOLVER_STATUS_INVALID_LICENSE = 11
    CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED = 12
    CUSOLVER_STATUS_IRS_PARAMS_INVALID = 13
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC = 14
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE = 15
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER = 16
    CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20
    CUSOLVER_STATUS_IRS_NOT_SUPPORTED = 21
    CUSOLVER_STATUS_IRS_OUT_OF_RANGE = 22
    CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES = 23
    CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25
    CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED = 26
    CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30
    CUSOLVER_STATUS_INVALID_WORKSPACE = 31

ctypedef enum cusolverDnFunction_t:
    CUSOLVERDN_GETRF = 0
    CUSOLVERDN_POTRF = 1
    CUSOLVERDN_SYEVBATCHED = 2
    CUSOLVERDN_GEQRF = 3
    CUSOLVERDN_SYEVD = 4
    CUSOLVERDN_GESVD = 5
    CUSOLVERDN_GEEV = 6

ctypedef enum cusolverEigType_t:
    CUSOLVER_EIG_TYPE_1 = 1
    CUSOLVER_EIG_TYPE_2 = 2
    CUSOLVER_EIG_TYPE_3 = 3

ctypedef enum cusolverEigMode_t:
    CUSOLVER_EIG_MODE_NOVECTOR = 0
    CUSOLVER_EIG_MODE_VECTOR = 1

ctypedef enum cusolverEigRange_t:
    CUSOLVER_EIG_RANGE_ALL = 1001
    CUSOLVER_EIG_RANGE_I = 1002
    CUSOLVER_EIG_RANGE_V = 1003

ctypedef enum cusolverEigComp_t:
    CUSOLVER_EIG_COMP_N = 10
    CUSOLVER_EIG_COMP_I = 11
    CUSOLVER_EIG_COMP_V = 12

ctypedef enum cusolverNorm_t:
    CUSOLVER_INF_NORM = 104
    CUSOLVER_MAX_NORM = 105
    CUSOLVER_ONE_NORM = 106
    CUSOLVER_FRO_NORM = 107

ctypedef enum cusolverIRSRefinement_t:
    CUSOLVER_IRS_REFINE_NOT_SET = 1100
    CUSOLVER_IRS_REFINE_NONE = 1101
    CUSOLVER_IRS_REFINE_CLASSICAL = 1102
    CUSOLVER_IRS_REFINE_CLASSICAL_GMRES = 1103
    CUSOLVER_IRS_REFINE_GMRES = 1104
    CUSOLVER_IRS_REFINE_GMRES_GMRES = 1105
    CUSOLVER_IRS_REFINE_GMRES_NOPCOND = 1106
    CUSOLVER_PREC_DD = 1150
    CUSOLVER_PREC_SS = 1151
    CUSOLVER_PREC_SHT = 1152

ctypedef enum cusolverPrecType_t:
    CUSOLVER_R_8I = 1201
    CUSOLVER_R_8U = 1202
    CUSOLVER_R_64F = 1203
    CUSOLVER_R_32F = 1204
    CUSOLVER_R_16F = 1205
    CUSOLVER_R_16BF = 1206
    CUSOLVER_R_TF32 = 1207
    CUSOLVER_R_AP = 1208
    CUSOLVER_C_8I = 1211
    CUSOLVER_C_8U = 1212
    CUSOLVER_C_64F = 1213
    CUSOLVER_C_32F = 1214
    CUSOLVER_C_16F = 1215
    CUSOLVER_C_16BF = 1216
    CUSOLVER_C_TF32 = 1217
    CUSOLVER_C_AP = 1218

ctypedef enum cusolverAlgMode_t:
    CUSOLVER_ALG_0 = 0
    CUSOLVER_ALG_1 = 1
    CUSOLVER_ALG_2 = 2

ctypedef enum cusolverStorevMode_t:
    CUBLAS_STOREV_COLUMNWISE = 0
    CUBLAS_STOREV_ROWWISE = 1

ctypedef enum cusolverDirectMode_t:
    CUBLAS_DIRECT_FORWARD = 0
    CUBLAS_DIRECT_BACKWARD = 1

ctypedef enum cusolverDeterministicMode_t:
    CUSOLVER_DETERMINISTIC_RESULTS = 1
    CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2

ctypedef enum cusolverMathMode_t:
    CUSOLVER_DEFAULT_MATH = 1
    CUSOLVER_FP32_EMULATED_BF16X9_MATH = 2
    CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH = 4
    CUSOLVER_FP32_FP64_EMULATED_MATH = 6

cdef cusolverStatus_t c_cusolverGetProperty(
    libraryPropertyType type, int* value,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverGetVersion(
    int* version,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCreate(
    cusolverDnHandle_t* handle,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDestroy(
    cusolverDnHandle_t handle,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetStream(
    cusolverDnHandle_t handle, cudaStream_t streamId,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetStream(
    cusolverDnHandle_t handle, cudaStream_t* streamId,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetDeterministicMode(
    cusolverDnHandle_t handle, cusolverDeterministicMode_t mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetDeterministicMode(
    cusolverDnHandle_t handle, cusolverDeterministicMode_t* mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetMathMode(
    cusolverDnHandle_t handle, cusolverMathMode_t mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetMathMode(
    cusolverDnHandle_t handle, cusolverMathMode_t* mode,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetEmulationStrategy(
    cusolverDnHandle_t handle, cudaEmulationStrategy_t strategy,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetEmulationStrategy(
    cusolverDnHandle_t handle, cudaEmulationStrategy_t* strategy,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetFixedPointEmulationMantissaControl(
    cusolverDnHandle_t handle, cudaEmulationMantissaControl_t control,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetFixedPointEmulationMantissaControl(
    cusolverDnHandle_t handle, cudaEmulationMantissaControl_t* control,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
    cusolverDnHandle_t handle, int mantissaBitCount,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
    cusolverDnHandle_t handle, int* mantissaBitCount,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetFixedPointEmulationMantissaBitOffset(
    cusolverDnHandle_t handle, int mantissaBitOffset,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetFixedPointEmulationMantissaBitOffset(
    cusolverDnHandle_t handle, int* mantissaBitOffset,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetEmulationSpecialValuesSupport(
    cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t mask,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnGetEmulationSpecialValuesSupport(
    cusolverDnHandle_t handle, cudaEmulationSpecialValuesSupport_t* mask,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsCreate(
    cusolverDnIRSParams_t* params_ptr,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsDestroy(
    cusolverDnIRSParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetRefinementSolver(
    cusolverDnIRSParams_t params, cusolverIRSRefinement_t refinement_solver,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetSolverMainPrecision(
    cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetSolverLowestPrecision(
    cusolverDnIRSParams_t params, cusolverPrecType_t solver_lowest_precision,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetSolverPrecisions(
    cusolverDnIRSParams_t params, cusolverPrecType_t solver_main_precision,
    cusolverPrecType_t solver_lowest_precision,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetTol(
    cusolverDnIRSParams_t params, double val,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetTolInner(
    cusolverDnIRSParams_t params, double val,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetMaxIters(
    cusolverDnIRSParams_t params, cusolver_int_t maxiters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsSetMaxItersInner(
    cusolverDnIRSParams_t params, cusolver_int_t maxiters_inner,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsGetMaxIters(
    cusolverDnIRSParams_t params, cusolver_int_t* maxiters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsEnableFallback(
    cusolverDnIRSParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSParamsDisableFallback(
    cusolverDnIRSParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosDestroy(
    cusolverDnIRSInfos_t infos,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosCreate(
    cusolverDnIRSInfos_t* infos_ptr,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosGetNiters(
    cusolverDnIRSInfos_t infos, cusolver_int_t* niters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosGetOuterNiters(
    cusolverDnIRSInfos_t infos, cusolver_int_t* outer_niters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosRequestResidual(
    cusolverDnIRSInfos_t infos,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosGetResidualHistory(
    cusolverDnIRSInfos_t infos, void** residual_history,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSInfosGetMaxIters(
    cusolverDnIRSInfos_t infos, cusolver_int_t* maxiters,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSSgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSHgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSBgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSXgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDDgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDSgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDHgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDBgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDXgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCCgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCEgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCKgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCYgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZZgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZCgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZKgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZEgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZYgesv(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSSgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSHgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSBgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSXgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, float* dB, cusolver_int_t lddb, float* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDDgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDSgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDHgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDBgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDXgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, double* dB, cusolver_int_t lddb, double* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCCgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCKgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCEgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCYgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZZgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZCgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZKgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZEgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZYgesv_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs, cuDoubleComplex* dA,
    cusolver_int_t ldda, cusolver_int_t* dipiv, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSSgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSHgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSBgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSXgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDDgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDSgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDHgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDBgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDXgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCCgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCKgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCEgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCYgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes, cusolver_int_t* iter,
    cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZZgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZCgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZKgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZEgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZYgels(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t lwork_bytes,
    cusolver_int_t* iter, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSSgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSHgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSBgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSXgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, float* dA,
    cusolver_int_t ldda, float* dB, cusolver_int_t lddb, float* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDDgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDSgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDHgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDBgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDXgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, double* dA,
    cusolver_int_t ldda, double* dB, cusolver_int_t lddb, double* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCCgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCKgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCEgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCYgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex* dA, cusolver_int_t ldda, cuComplex* dB, cusolver_int_t lddb, cuComplex* dX,
    cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZZgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZCgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZKgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZEgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZYgels_bufferSize(
    cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex* dA, cusolver_int_t ldda, cuDoubleComplex* dB, cusolver_int_t lddb,
    cuDoubleComplex* dX, cusolver_int_t lddx, void* dWorkspace, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSXgesv(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t gesv_irs_params,
    cusolverDnIRSInfos_t gesv_irs_infos, cusolver_int_t n, cusolver_int_t nrhs, void* dA,
    cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSXgesv_bufferSize(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t n, cusolver_int_t nrhs,
    size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSXgels(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t gels_irs_params,
    cusolverDnIRSInfos_t gels_irs_infos, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs,
    void* dA, cusolver_int_t ldda, void* dB, cusolver_int_t lddb, void* dX, cusolver_int_t lddx,
    void* dWorkspace, size_t lwork_bytes, cusolver_int_t* niters, cusolver_int_t* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnIRSXgels_bufferSize(
    cusolverDnHandle_t handle, cusolverDnIRSParams_t params, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, size_t* lwork_bytes,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotrf_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda,
    cuComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float* A, int lda,
    float* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double* A, int lda,
    double* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex* A, int lda,
    cuComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuDoubleComplex* A,
    int lda, cuDoubleComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotrfBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex** Aarray, int lda,
    int* infoArray, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float** A, int lda,
    float** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, double** A, int lda,
    double** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuComplex** A, int lda,
    cuComplex** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotrsBatched(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, cuDoubleComplex** A, int lda,
    cuDoubleComplex** B, int ldb, int* d_info, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZpotri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* work, int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXtrtri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXtrtri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSlauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDlauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnClauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZlauum_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSlauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDlauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnClauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZlauum(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* work, int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgetrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgetrf(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* Workspace, int* devIpiv,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgetrf(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* Workspace, int* devIpiv,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgetrf(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* Workspace,
    int* devIpiv, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgetrf(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* Workspace, int* devIpiv, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSlaswp(
    cusolverDnHandle_t handle, int n, float* A, int lda, int k1, int k2, const int* devIpiv,
    int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDlaswp(
    cusolverDnHandle_t handle, int n, double* A, int lda, int k1, int k2, const int* devIpiv,
    int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnClaswp(
    cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int k1, int k2, const int* devIpiv,
    int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZlaswp(
    cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int k1, int k2,
    const int* devIpiv, int incx,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float* A, int lda,
    const int* devIpiv, float* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double* A, int lda,
    const int* devIpiv, double* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuComplex* A,
    int lda, const int* devIpiv, cuComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgetrs(
    cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const cuDoubleComplex* A,
    int lda, const int* devIpiv, cuDoubleComplex* B, int ldb, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgeqrf_bufferSize(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgeqrf(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* TAU, float* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgeqrf(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* TAU, double* Workspace,
    int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgeqrf(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, cuComplex* TAU,
    cuComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgeqrf(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* TAU,
    cuDoubleComplex* Workspace, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSorgqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const float* A, int lda, const float* tau,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDorgqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const double* A, int lda, const double* tau,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCungqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const cuComplex* A, int lda,
    const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZungqr_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSorgqr(
    cusolverDnHandle_t handle, int m, int n, int k, float* A, int lda, const float* tau,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDorgqr(
    cusolverDnHandle_t handle, int m, int n, int k, double* A, int lda, const double* tau,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCungqr(
    cusolverDnHandle_t handle, int m, int n, int k, cuComplex* A, int lda, const cuComplex* tau,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZungqr(
    cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSormqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const float* A, int lda, const float* tau, const float* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDormqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const double* A, int lda, const double* tau, const double* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCunmqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuComplex* A, int lda, const cuComplex* tau, const cuComplex* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZunmqr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, const cuDoubleComplex* C,
    int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSormqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const float* A, int lda, const float* tau, float* C, int ldc, float* work, int lwork,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDormqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const double* A, int lda, const double* tau, double* C, int ldc, double* work, int lwork,
    int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCunmqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuComplex* A, int lda, const cuComplex* tau, cuComplex* C, int ldc, cuComplex* work,
    int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZunmqr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m, int n, int k,
    const cuDoubleComplex* A, int lda, const cuDoubleComplex* tau, cuDoubleComplex* C, int ldc,
    cuDoubleComplex* work, int lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, float* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, double* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, cuComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZsytrf_bufferSize(
    cusolverDnHandle_t handle, int n, cuDoubleComplex* A, int lda, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, int* ipiv,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, int* ipiv,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, int* ipiv,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZsytrf(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, int* ipiv,
    cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsytrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsytrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXhetrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXhetrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsytrs_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB,
    void* B, int64_t ldb, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsytrs(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t nrhs,
    cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv, cudaDataType dataTypeB,
    void* B, int64_t ldb, void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXhetrs_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType dataTypeB, void* B, int64_t ldb, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXhetrs(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType dataTypeB, void* B, int64_t ldb, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZsytri_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    const int* ipiv, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const int* ipiv,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const int* ipiv,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, const int* ipiv,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZsytri(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    const int* ipiv, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgebrd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* Lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgebrd(
    cusolverDnHandle_t handle, int m, int n, float* A, int lda, float* D, float* E, float* TAUQ,
    float* TAUP, float* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgebrd(
    cusolverDnHandle_t handle, int m, int n, double* A, int lda, double* D, double* E, double* TAUQ,
    double* TAUP, double* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgebrd(
    cusolverDnHandle_t handle, int m, int n, cuComplex* A, int lda, float* D, float* E,
    cuComplex* TAUQ, cuComplex* TAUP, cuComplex* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgebrd(
    cusolverDnHandle_t handle, int m, int n, cuDoubleComplex* A, int lda, double* D, double* E,
    cuDoubleComplex* TAUQ, cuDoubleComplex* TAUP, cuDoubleComplex* Work, int Lwork, int* devInfo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSorgbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const float* A, int lda,
    const float* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDorgbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const double* A, int lda,
    const double* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCungbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuComplex* A,
    int lda, const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZungbr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, const cuDoubleComplex* A,
    int lda, const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSorgbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, float* A, int lda,
    const float* tau, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDorgbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, double* A, int lda,
    const double* tau, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCungbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuComplex* A, int lda,
    const cuComplex* tau, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZungbr(
    cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuDoubleComplex* A,
    int lda, const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsytrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda,
    const float* d, const float* e, const float* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsytrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda,
    const double* d, const double* e, const double* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChetrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda,
    const float* d, const float* e, const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhetrd_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda,
    const double* d, const double* e, const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsytrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, float* d, float* e,
    float* tau, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsytrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, double* d,
    double* e, double* tau, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChetrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda, float* d,
    float* e, cuComplex* tau, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhetrd(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double* d,
    double* e, cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSorgtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float* A, int lda,
    const float* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDorgtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double* A, int lda,
    const double* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCungtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex* A, int lda,
    const cuComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZungtr_bufferSize(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSorgtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float* A, int lda, const float* tau,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDorgtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double* A, int lda, const double* tau,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCungtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex* A, int lda,
    const cuComplex* tau, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZungtr(
    cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSormtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const float* A, int lda, const float* tau,
    const float* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDormtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const double* A, int lda, const double* tau,
    const double* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCunmtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const cuComplex* A, int lda, const cuComplex* tau,
    const cuComplex* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZunmtr_bufferSize(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* tau, const cuDoubleComplex* C, int ldc, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSormtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, float* A, int lda, float* tau, float* C, int ldc,
    float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDormtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, double* A, int lda, double* tau, double* C, int ldc,
    double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCunmtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, cuComplex* A, int lda, cuComplex* tau, cuComplex* C,
    int ldc, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZunmtr(
    cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* tau,
    cuDoubleComplex* C, int ldc, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvd_bufferSize(
    cusolverDnHandle_t handle, int m, int n, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, float* A, int lda,
    float* S, float* U, int ldu, float* VT, int ldvt, float* work, int lwork, float* rwork,
    int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, double* A,
    int lda, double* S, double* U, int ldu, double* VT, int ldvt, double* work, int lwork,
    double* rwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, cuComplex* A,
    int lda, float* S, cuComplex* U, int ldu, cuComplex* VT, int ldvt, cuComplex* work, int lwork,
    float* rwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvd(
    cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n,
    cuDoubleComplex* A, int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* VT,
    int ldvt, cuDoubleComplex* work, int lwork, double* rwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A,
    int lda, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double* A, int lda, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex* A, int lda, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex* A, int lda, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A,
    int lda, float* W, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A,
    int lda, double* W, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A,
    int lda, float* W, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevd(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const float* A, int lda, float vl, float vu, int il, int iu,
    int* meig, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const double* A, int lda, double vl, double vu, int il, int iu,
    int* meig, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const cuComplex* A, int lda, float vl, float vu, int il, int iu,
    int* meig, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, double vl, double vu, int il,
    int iu, int* meig, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, float* A, int lda, float vl, float vu, int il, int iu, int* meig,
    float* W, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, double* A, int lda, double vl, double vu, int il, int iu,
    int* meig, double* W, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, cuComplex* A, int lda, float vl, float vu, int il, int iu,
    int* meig, float* W, cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevdx(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
    cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, double vl, double vu, int il, int iu,
    int* meig, double* W, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsygvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float* A, int lda, const float* B,
    int ldb, float vl, float vu, int il, int iu, int* meig, const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsygvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double* A, int lda,
    const double* B, int ldb, double vl, double vu, int il, int iu, int* meig, const double* W,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChegvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex* A, int lda,
    const cuComplex* B, int ldb, float vl, float vu, int il, int iu, int* meig, const float* W,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhegvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda,
    const cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig,
    const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsygvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb,
    float vl, float vu, int il, int iu, int* meig, float* W, float* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsygvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb,
    double vl, double vu, int il, int iu, int* meig, double* W, double* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChegvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B,
    int ldb, float vl, float vu, int il, int iu, int* meig, float* W, cuComplex* work, int lwork,
    int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhegvdx(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda,
    cuDoubleComplex* B, int ldb, double vl, double vu, int il, int iu, int* meig, double* W,
    cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsygvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W,
    int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsygvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb,
    const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChegvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb,
    const float* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhegvd_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B,
    int ldb, const double* W, int* lwork,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsygvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work,
    int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsygvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work,
    int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChegvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W,
    cuComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhegvd(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb,
    double* W, cuDoubleComplex* work, int lwork, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsygvd_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb,
    cudaDataType dataTypeW, const void* d_W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsygvd(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* d_A,
    int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb, cudaDataType dataTypeW, void* d_W,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsygvStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A,
    int64_t lda, int64_t strideA, cudaDataType dataTypeB, const void* B, int64_t ldb,
    int64_t strideB, cudaDataType dataTypeW, const void* W, int64_t strideW,
    cudaDataType computeType, int64_t batchSize, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsygvStridedBatched(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A,
    int64_t lda, int64_t strideA, cudaDataType dataTypeB, void* B, int64_t ldb, int64_t strideB,
    cudaDataType dataTypeW, void* W, int64_t strideW, cudaDataType computeType, int64_t batchSize,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsygvdx_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void* d_A, int64_t lda, cudaDataType dataTypeB, const void* d_B, int64_t ldb, void* vl,
    void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, const void* d_W,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsygvdx(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* d_A, int64_t lda, cudaDataType dataTypeB, void* d_B, int64_t ldb,
    void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig, cudaDataType dataTypeW, void* d_W,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCreateSyevjInfo(
    syevjInfo_t* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDestroySyevjInfo(
    syevjInfo_t info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevjSetTolerance(
    syevjInfo_t info, double tolerance,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevjSetMaxSweeps(
    syevjInfo_t info, int max_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevjSetSortEig(
    syevjInfo_t info, int sort_eig,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevjGetResidual(
    cusolverDnHandle_t handle, syevjInfo_t info, double* residual,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevjGetSweeps(
    cusolverDnHandle_t handle, syevjInfo_t info, int* executed_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A,
    int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double* A, int lda, const double* W, int* lwork, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A,
    int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A,
    int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A,
    int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info,
    syevjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float* A,
    int lda, const float* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double* A, int lda, const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex* A, int lda, const float* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex* A, int lda, const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsyevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float* A,
    int lda, float* W, float* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsyevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double* A,
    int lda, double* W, double* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCheevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex* A,
    int lda, float* W, cuComplex* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZheevj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex* A, int lda, double* W, cuDoubleComplex* work, int lwork, int* info,
    syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsygvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float* A, int lda, const float* B, int ldb, const float* W,
    int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsygvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double* A, int lda, const double* B, int ldb,
    const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChegvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex* A, int lda, const cuComplex* B, int ldb,
    const float* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhegvj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex* A, int lda, const cuDoubleComplex* B,
    int ldb, const double* W, int* lwork, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSsygvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, float* A, int lda, float* B, int ldb, float* W, float* work,
    int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDsygvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, double* A, int lda, double* B, int ldb, double* W, double* work,
    int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnChegvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuComplex* A, int lda, cuComplex* B, int ldb, float* W,
    cuComplex* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZhegvj(
    cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuDoubleComplex* A, int lda, cuDoubleComplex* B, int ldb,
    double* W, cuDoubleComplex* work, int lwork, int* info, syevjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCreateGesvdjInfo(
    gesvdjInfo_t* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDestroyGesvdjInfo(
    gesvdjInfo_t info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdjSetTolerance(
    gesvdjInfo_t info, double tolerance,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdjSetMaxSweeps(
    gesvdjInfo_t info, int max_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdjSetSortEig(
    gesvdjInfo_t info, int sort_svd,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdjGetResidual(
    cusolverDnHandle_t handle, gesvdjInfo_t info, double* residual,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdjGetSweeps(
    cusolverDnHandle_t handle, gesvdjInfo_t info, int* executed_sweeps,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const float* A, int lda,
    const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const double* A, int lda,
    const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuComplex* A, int lda,
    const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvdjBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, const cuDoubleComplex* A,
    int lda, const double* S, const cuDoubleComplex* U, int ldu, const cuDoubleComplex* V, int ldv,
    int* lwork, gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float* A, int lda, float* S,
    float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info, gesvdjInfo_t params,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double* A, int lda, double* S,
    double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info, gesvdjInfo_t params,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex* A, int lda,
    float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork, int* info,
    gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvdjBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuDoubleComplex* A, int lda,
    double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv, cuDoubleComplex* work,
    int lwork, int* info, gesvdjInfo_t params, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const float* A,
    int lda, const float* S, const float* U, int ldu, const float* V, int ldv, int* lwork,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const double* A,
    int lda, const double* S, const double* U, int ldu, const double* V, int ldv, int* lwork,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, const cuComplex* A,
    int lda, const float* S, const cuComplex* U, int ldu, const cuComplex* V, int ldv, int* lwork,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvdj_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
    const cuDoubleComplex* A, int lda, const double* S, const cuDoubleComplex* U, int ldu,
    const cuDoubleComplex* V, int ldv, int* lwork, gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float* A, int lda,
    float* S, float* U, int ldu, float* V, int ldv, float* work, int lwork, int* info,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double* A, int lda,
    double* S, double* U, int ldu, double* V, int ldv, double* work, int lwork, int* info,
    gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuComplex* A,
    int lda, float* S, cuComplex* U, int ldu, cuComplex* V, int ldv, cuComplex* work, int lwork,
    int* info, gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvdj(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, cuDoubleComplex* A,
    int lda, double* S, cuDoubleComplex* U, int ldu, cuDoubleComplex* V, int ldv,
    cuDoubleComplex* work, int lwork, int* info, gesvdjInfo_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A,
    int lda, long long strideA, const float* d_S, long long strideS, const float* d_U, int ldu,
    long long strideU, const float* d_V, int ldv, long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A,
    int lda, long long strideA, const double* d_S, long long strideS, const double* d_U, int ldu,
    long long strideU, const double* d_V, int ldv, long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A,
    int lda, long long strideA, const float* d_S, long long strideS, const cuComplex* d_U, int ldu,
    long long strideU, const cuComplex* d_V, int ldv, long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvdaStridedBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n,
    const cuDoubleComplex* d_A, int lda, long long strideA, const double* d_S, long long strideS,
    const cuDoubleComplex* d_U, int ldu, long long strideU, const cuDoubleComplex* d_V, int ldv,
    long long strideV, int* lwork, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const float* d_A,
    int lda, long long strideA, float* d_S, long long strideS, float* d_U, int ldu,
    long long strideU, float* d_V, int ldv, long long strideV, float* d_work, int lwork,
    int* d_info, double* h_R_nrmF, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const double* d_A,
    int lda, long long strideA, double* d_S, long long strideS, double* d_U, int ldu,
    long long strideU, double* d_V, int ldv, long long strideV, double* d_work, int lwork,
    int* d_info, double* h_R_nrmF, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuComplex* d_A,
    int lda, long long strideA, float* d_S, long long strideS, cuComplex* d_U, int ldu,
    long long strideU, cuComplex* d_V, int ldv, long long strideV, cuComplex* d_work, int lwork,
    int* d_info, double* h_R_nrmF, int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnZgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n,
    const cuDoubleComplex* d_A, int lda, long long strideA, double* d_S, long long strideS,
    cuDoubleComplex* d_U, int ldu, long long strideU, cuDoubleComplex* d_V, int ldv,
    long long strideV, cuDoubleComplex* d_work, int lwork, int* d_info, double* h_R_nrmF,
    int batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnCreateParams(
    cusolverDnParams_t* params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnDestroyParams(
    cusolverDnParams_t params,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnSetAdvOptions(
    cusolverDnParams_t params, cusolverDnFunction_t function, cusolverAlgMode_t algo,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXpotrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXpotrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXpotrs(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeB,
    void* B, int64_t ldb, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgeqrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeTau, const void* tau,
    cudaDataType computeType, size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgeqrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeTau, void* tau,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgetrf_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgetrf(
    cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, void* A, int64_t lda, int64_t* ipiv, cudaDataType computeType,
    void* bufferOnDevice, size_t workspaceInBytesOnDevice, void* bufferOnHost,
    size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgetrs(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void* A, int64_t lda, const int64_t* ipiv,
    cudaDataType dataTypeB, void* B, int64_t ldb, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevd_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeW, const void* W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevd(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda,
    cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXstedc_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigComp_t compz, int64_t n,
    cudaDataType dataTypeDE, const void* D, const void* E, cudaDataType dataTypeZ, const void* Z,
    int64_t ldz, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXstedc(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigComp_t compz, int64_t n,
    cudaDataType dataTypeDE, void* D, void* E, cudaDataType dataTypeZ, void* Z, int64_t ldz,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevBatched_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeW, const void* W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost, int64_t batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevBatched(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda,
    cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
    int64_t batchSize,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevdx_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void* A, int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* h_meig,
    cudaDataType dataTypeW, const void* W, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXsyevdx(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void* A,
    int64_t lda, void* vl, void* vu, int64_t il, int64_t iu, int64_t* meig64,
    cudaDataType dataTypeW, void* W, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgeev_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl,
    cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeW, const void* W, cudaDataType dataTypeVL, const void* VL, int64_t ldvl,
    cudaDataType dataTypeVR, const void* VR, int64_t ldvr, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgeev(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobvl,
    cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda,
    cudaDataType dataTypeW, void* W, cudaDataType dataTypeVL, void* VL, int64_t ldvl,
    cudaDataType dataTypeVR, void* VR, int64_t ldvr, cudaDataType computeType, void* bufferOnDevice,
    size_t workspaceInBytesOnDevice, void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvd_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu,
    cudaDataType dataTypeVT, const void* VT, int64_t ldvt, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvd(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS,
    void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeVT, void* VT,
    int64_t ldvt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdp_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ,
    int64_t m, int64_t n, cudaDataType dataTypeA, const void* A, int64_t lda,
    cudaDataType dataTypeS, const void* S, cudaDataType dataTypeU, const void* U, int64_t ldu,
    cudaDataType dataTypeV, const void* V, int64_t ldv, cudaDataType computeType,
    size_t* workspaceInBytesOnDevice, size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdp(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ,
    int64_t m, int64_t n, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeS,
    void* S, cudaDataType dataTypeU, void* U, int64_t ldu, cudaDataType dataTypeV, void* V,
    int64_t ldv, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info, double* h_err_sigma,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdr_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv,
    int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA,
    const void* A, int64_t lda, cudaDataType dataTypeSrand, const void* Srand,
    cudaDataType dataTypeUrand, const void* Urand, int64_t ldUrand, cudaDataType dataTypeVrand,
    const void* Vrand, int64_t ldVrand, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXgesvdr(
    cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobv,
    int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, void* A,
    int64_t lda, cudaDataType dataTypeSrand, void* Srand, cudaDataType dataTypeUrand, void* Urand,
    int64_t ldUrand, cudaDataType dataTypeVrand, void* Vrand, int64_t ldVrand,
    cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXlarft_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct,
    cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V,
    int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T,
    int64_t ldt, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXlarft(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverDirectMode_t direct,
    cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV, const void* V,
    int64_t ldv, cudaDataType dataTypeTau, const void* tau, cudaDataType dataTypeT, void* T,
    int64_t ldt, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnLoggerSetCallback(
    cusolverDnLoggerCallback_t callback,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnLoggerSetFile(
    FILE* file,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnLoggerOpenFile(
    const char* logFile,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnLoggerSetLevel(
    int level,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnLoggerSetMask(
    int mask,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnLoggerForceDisable() except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXpolar_bufferSize(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t M,
    int64_t N, cudaDataType dataTypeA, const void* A, int64_t lda, cudaDataType dataTypeH,
    const void* H, int64_t ldh, cudaDataType computeType, size_t* workspaceInBytesOnDevice,
    size_t* workspaceInBytesOnHost,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil

cdef cusolverStatus_t c_cusolverDnXpolar(
    cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t M,
    int64_t N, cudaDataType dataTypeA, void* A, int64_t lda, cudaDataType dataTypeH, void* H,
    int64_t ldh, cudaDataType computeType, void* bufferOnDevice, size_t workspaceInBytesOnDevice,
    void* bufferOnHost, size_t workspaceInBytesOnHost, double* d_res_nrm, double* d_A_nrmF,
    double* d_rcond, int* d_info,
) except? CUSOLVER_STATUS_INTERNAL_ERROR nogil
