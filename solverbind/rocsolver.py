# Generated from tools/bindings/tables/rocsolver.toml by `python -m tools.bindings`.
# Do not edit.
# fmt: off
"""rocSOLVER and the rocBLAS calls that go with it, one to one.

Each function has its C name and argument order, and releases the GIL. Pointers and handles are
integers, those for output too: pass `ctypes.addressof(value)`. A bad status raises `VendorError`.
Cython code can `cimport` the same names and call them `nogil`, where they return the status.
"""

import enum

from solverbind._rocsolver import *  # noqa: F403


class rocblas_status(enum.IntEnum):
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


rocblas_status_success = rocblas_status.rocblas_status_success
rocblas_status_invalid_handle = rocblas_status.rocblas_status_invalid_handle
rocblas_status_not_implemented = rocblas_status.rocblas_status_not_implemented
rocblas_status_invalid_pointer = rocblas_status.rocblas_status_invalid_pointer
rocblas_status_invalid_size = rocblas_status.rocblas_status_invalid_size
rocblas_status_memory_error = rocblas_status.rocblas_status_memory_error
rocblas_status_internal_error = rocblas_status.rocblas_status_internal_error
rocblas_status_perf_degraded = rocblas_status.rocblas_status_perf_degraded
rocblas_status_size_query_mismatch = rocblas_status.rocblas_status_size_query_mismatch
rocblas_status_size_increased = rocblas_status.rocblas_status_size_increased
rocblas_status_size_unchanged = rocblas_status.rocblas_status_size_unchanged
rocblas_status_invalid_value = rocblas_status.rocblas_status_invalid_value
rocblas_status_continue = rocblas_status.rocblas_status_continue
rocblas_status_check_numerics_fail = rocblas_status.rocblas_status_check_numerics_fail
rocblas_status_excluded_from_build = rocblas_status.rocblas_status_excluded_from_build
rocblas_status_arch_mismatch = rocblas_status.rocblas_status_arch_mismatch


class rocblas_operation(enum.IntEnum):
    rocblas_operation_none = 111
    rocblas_operation_transpose = 112
    rocblas_operation_conjugate_transpose = 113


rocblas_operation_none = rocblas_operation.rocblas_operation_none
rocblas_operation_transpose = rocblas_operation.rocblas_operation_transpose
rocblas_operation_conjugate_transpose = rocblas_operation.rocblas_operation_conjugate_transpose


class rocblas_fill(enum.IntEnum):
    rocblas_fill_upper = 121
    rocblas_fill_lower = 122
    rocblas_fill_full = 123


rocblas_fill_upper = rocblas_fill.rocblas_fill_upper
rocblas_fill_lower = rocblas_fill.rocblas_fill_lower
rocblas_fill_full = rocblas_fill.rocblas_fill_full


class rocblas_side(enum.IntEnum):
    rocblas_side_left = 141
    rocblas_side_right = 142
    rocblas_side_both = 143


rocblas_side_left = rocblas_side.rocblas_side_left
rocblas_side_right = rocblas_side.rocblas_side_right
rocblas_side_both = rocblas_side.rocblas_side_both


class rocblas_diagonal(enum.IntEnum):
    rocblas_diagonal_non_unit = 131
    rocblas_diagonal_unit = 132


rocblas_diagonal_non_unit = rocblas_diagonal.rocblas_diagonal_non_unit
rocblas_diagonal_unit = rocblas_diagonal.rocblas_diagonal_unit


class rocblas_svect(enum.IntEnum):
    rocblas_svect_all = 191
    rocblas_svect_singular = 192
    rocblas_svect_overwrite = 193
    rocblas_svect_none = 194


rocblas_svect_all = rocblas_svect.rocblas_svect_all
rocblas_svect_singular = rocblas_svect.rocblas_svect_singular
rocblas_svect_overwrite = rocblas_svect.rocblas_svect_overwrite
rocblas_svect_none = rocblas_svect.rocblas_svect_none


class rocblas_evect(enum.IntEnum):
    rocblas_evect_original = 211
    rocblas_evect_tridiagonal = 212
    rocblas_evect_none = 213


rocblas_evect_original = rocblas_evect.rocblas_evect_original
rocblas_evect_tridiagonal = rocblas_evect.rocblas_evect_tridiagonal
rocblas_evect_none = rocblas_evect.rocblas_evect_none


class rocblas_esort(enum.IntEnum):
    rocblas_esort_none = 251
    rocblas_esort_ascending = 252


rocblas_esort_none = rocblas_esort.rocblas_esort_none
rocblas_esort_ascending = rocblas_esort.rocblas_esort_ascending


class rocblas_eform(enum.IntEnum):
    rocblas_eform_ax = 221
    rocblas_eform_abx = 222
    rocblas_eform_bax = 223


rocblas_eform_ax = rocblas_eform.rocblas_eform_ax
rocblas_eform_abx = rocblas_eform.rocblas_eform_abx
rocblas_eform_bax = rocblas_eform.rocblas_eform_bax


class rocblas_workmode(enum.IntEnum):
    rocblas_outofplace = 201
    rocblas_inplace = 202


rocblas_outofplace = rocblas_workmode.rocblas_outofplace
rocblas_inplace = rocblas_workmode.rocblas_inplace


class rocblas_pointer_mode(enum.IntEnum):
    rocblas_pointer_mode_host = 0
    rocblas_pointer_mode_device = 1


rocblas_pointer_mode_host = rocblas_pointer_mode.rocblas_pointer_mode_host
rocblas_pointer_mode_device = rocblas_pointer_mode.rocblas_pointer_mode_device
