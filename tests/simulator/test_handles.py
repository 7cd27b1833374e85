"""What a rocBLAS handle checks, and how it comes by its workspace."""

import ctypes

import numpy as np
import pytest

import simulator
from simulator.harness import DeviceArray, call

INVALID_HANDLE, INVALID_POINTER, INVALID_SIZE, MEMORY_ERROR, INTERNAL_ERROR = 1, 3, 4, 5, 6
QUERY_MISMATCH, SIZE_INCREASED, SIZE_UNCHANGED, INVALID_VALUE = 8, 9, 10, 11


def factor(handle, **changes):
    """The status of LU on two 4 x 4 identities, with these arguments changed."""
    arguments = {
        "m": 4,
        "n": 4,
        "A": DeviceArray(np.array([np.eye(4)] * 2)),
        "lda": 4,
        "strideA": 16,
        "ipiv": DeviceArray(np.zeros(8, "int32")),
        "strideP": 4,
        "info": DeviceArray(np.zeros(2, "int32")),
        "batch_count": 2,
    }
    return call("rocsolver_dgetrf_strided_batched", handle, *(arguments | changes).values())


def queried_bytes(handle):
    size = ctypes.c_size_t()
    assert call("rocblas_start_device_memory_size_query", handle) == 0
    assert factor(handle, A=None, ipiv=None, info=None) == SIZE_INCREASED
    assert factor(handle, batch_count=1) == SIZE_UNCHANGED
    assert call("rocblas_stop_device_memory_size_query", handle, ctypes.byref(size)) == 0
    return size.value


@pytest.mark.parametrize(
    ("changes", "status", "reason"),
    [
        ({"m": -1}, INVALID_SIZE, "A is -1 x 4"),
        ({"lda": 3}, INVALID_SIZE, "leading dimension 3"),
        ({"batch_count": -1}, INVALID_SIZE, "batch_count"),
        ({"strideA": 15}, INVALID_SIZE, "members of A overlap"),
        ({"strideP": 5}, INVALID_POINTER, "ipiv needs 36 bytes"),
        ({"m": 1 << 20, "n": 1 << 20, "lda": 1 << 20}, INVALID_POINTER, "A needs"),
        ({"info": None}, INVALID_POINTER, "info"),
        ({"A": np.zeros(32).ctypes}, INVALID_POINTER, "not device memory"),
    ],
)
def test_bad_arguments(handle, changes, status, reason):
    assert factor(handle, **changes) == status
    assert reason in simulator.last_error()


def test_an_empty_problem_needs_no_matrix_and_clears_info(handle):
    info = DeviceArray(np.ones(2, "int32"))
    assert factor(handle, m=0, A=None, ipiv=None, info=info) == 0
    assert not info.get().any()


def test_pivots_count_from_one(handle):
    a, b, pivot = (DeviceArray(x) for x in (np.ones(1), np.ones(1), np.zeros(1, "int32")))
    assert call("rocsolver_dgetrs", handle, 111, 1, 1, a, 1, pivot, b, 1) == INVALID_VALUE


def test_handles_and_operands_belong_to_one_device(handle, select_device):
    select_device(1)
    elsewhere = DeviceArray(np.zeros(32))
    assert factor(handle) == INVALID_HANDLE
    select_device(0)
    assert factor(handle, A=elsewhere) == INVALID_POINTER
    assert factor(None) == INVALID_HANDLE


def test_queries_come_in_pairs(handle):
    size = ctypes.byref(ctypes.c_size_t())
    assert call("rocblas_stop_device_memory_size_query", handle, size) == QUERY_MISMATCH
    assert call("rocblas_start_device_memory_size_query", handle) == 0
    assert call("rocblas_start_device_memory_size_query", handle) == QUERY_MISMATCH


def test_the_callers_workspace_is_used_in_place_of_an_allocation(handle):
    def allocations():
        before = simulator.counters()
        assert factor(handle) == 0
        return (simulator.counters() - before).allocations

    size, without = queried_bytes(handle), allocations()
    workspace = DeviceArray(np.zeros(size // 8))
    assert call("rocblas_set_workspace", handle, workspace, size + 1) == INVALID_POINTER
    assert call("rocblas_set_workspace", handle, workspace, size - 1) == 0
    assert factor(handle) == MEMORY_ERROR
    assert call("rocblas_set_workspace", handle, workspace, size) == 0
    assert allocations() == without - 1
    assert np.isnan(workspace.get()).all()
    assert call("rocblas_set_workspace", handle, None, 0) == 0
    assert allocations() == without


def test_scalars_follow_the_pointer_mode(handle):
    on_host, on_device, c = np.full(1, 2.0).ctypes, *(DeviceArray(np.full(1, 2.0)) for _ in "bc")

    def gemm(scalar, a=on_device):
        return call("rocblas_dgemm", handle, 111, 111, 1, 1, 1, scalar, a, 1, a, 1, scalar, c, 1)

    assert (gemm(on_host), gemm(on_device)) == (0, INVALID_POINTER)
    assert call("rocblas_set_pointer_mode", handle, 1) == 0
    assert (gemm(on_host), gemm(on_device)) == (INVALID_POINTER, 0)
    assert c.get() == 32
    assert gemm(on_device, a=c) == INVALID_POINTER
    assert "same memory" in simulator.last_error()


def test_a_failure_on_request(handle):
    before = simulator.counters()
    with simulator.fail_next("rocsolver"):
        assert (factor(handle), factor(handle)) == (INTERNAL_ERROR, 0)
    assert (simulator.counters() - before).calls["rocsolver_dgetrf_strided_batched"] == 2
