"""The bindings from Python: arguments, statuses and constants. None of this needs a GPU."""

import ctypes
import importlib.metadata
from pathlib import Path

import numpy as np
import pytest

from solverbind import cublas, cusolver, rocsolver
from solverbind.errors import VendorError


def test_every_function_passes_its_arguments_on_in_order(python):
    result = python(Path(__file__).with_name("call_every_function.py"))
    assert result.stdout.splitlines() == ["cublas 65", "cusolver 403", "rocsolver 274"], (
        result.stderr
    )


@pytest.mark.parametrize("integer", [int, np.uint64])
@pytest.mark.parametrize(
    ("get_property", "wheel"),
    [
        (cusolver.cusolverGetProperty, "nvidia-cusolver"),
        (cublas.cublasGetProperty, "nvidia-cublas"),
    ],
)
def test_output_arrives_through_an_address(get_property, wheel, integer):
    major = ctypes.c_int()
    assert get_property(cublas.MAJOR_VERSION, integer(ctypes.addressof(major))) is None
    assert major.value == int(importlib.metadata.version(wheel).split(".")[0])


def test_a_bad_status_is_raised_with_its_name():
    value = ctypes.c_int()
    with pytest.raises(VendorError) as caught:
        cusolver.cusolverGetProperty(77, ctypes.addressof(value))
    assert caught.value.args == ("cusolverGetProperty", 3, "CUSOLVER_STATUS_INVALID_VALUE")


# Each puts a value in one parameter. A bad one is refused before the library is even looked for.
TAKES = {
    "pointer": lambda value: rocsolver.rocblas_set_workspace(0, value, 0),
    "handle": lambda value: rocsolver.rocblas_set_workspace(value, 0, 0),
    "size_t": lambda value: rocsolver.rocblas_set_workspace(0, 0, value),
    "enum": lambda value: cublas.cublasSetMathMode(0, value),
    "int": lambda value: cusolver.cusolverDnXgesvdjSetMaxSweeps(0, value),
    "rocblas_int": lambda value: rocsolver.rocsolver_sgeqrf(0, value, 0, 0, 0, 0),
    "int64_t": lambda value: rocsolver.rocsolver_sgeqrf_64(0, value, 0, 0, 0, 0),
    "signed char": lambda value: cusolver.cusolverDnSgesvd(0, value, *[0] * 14),
}


@pytest.mark.parametrize(
    "value", [1.5, 1.0, np.float32(2), "1", None, ctypes.c_void_p(8)], ids=repr
)
@pytest.mark.parametrize("c_type", TAKES)
def test_only_integers_are_taken_as_integers(c_type, value):
    with pytest.raises(TypeError, match="cannot be interpreted as an integer"):
        TAKES[c_type](value)


@pytest.mark.parametrize(
    ("c_type", "low", "high"),
    [
        *((c_type, 0, 2**64 - 1) for c_type in ("pointer", "handle", "size_t")),
        *((c_type, -(2**31), 2**31 - 1) for c_type in ("enum", "int", "rocblas_int")),
        ("int64_t", -(2**63), 2**63 - 1),
        ("signed char", -128, 127),
    ],
)
def test_an_integer_must_fit_its_c_type(c_type, low, high):
    for value in (low - 1, high + 1):
        with pytest.raises(OverflowError):
            TAKES[c_type](value)


def test_a_real_parameter_refuses_a_string():
    with pytest.raises(TypeError, match="must be real number"):
        cusolver.cusolverDnXgesvdjSetTolerance(0, "1e-7")


def test_enum_members_are_module_constants():
    assert cusolver.CUSOLVER_EIG_MODE_VECTOR is cusolver.cusolverEigMode_t(1)
    assert rocsolver.rocblas_fill_lower is rocsolver.rocblas_fill(122)
    assert cusolver.CUBLAS_OP_N is cublas.CUBLAS_OP_N is cublas.cublasOperation_t(0)
    assert cusolver.CUDA_R_32F is cublas.cudaDataType(0)
