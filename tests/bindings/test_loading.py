"""Libraries and symbols load on first use, and a missing one says what to install."""

import importlib.metadata
import subprocess
from pathlib import Path

import pytest

from solverbind import _symbols
from solverbind.errors import MissingLibraryError

MISSING = "solverbind.errors.MissingLibraryError: "


@pytest.fixture
def with_tiny_rocm(output_of, tmp_path):
    pytest.importorskip("rocm.bindings")
    (tmp_path / "lib").mkdir()
    source = Path(__file__).with_name("tiny_rocm.c")
    for name in ("librocblas.so", "librocsolver.so"):
        subprocess.run(
            ["cc", "-shared", "-fPIC", source, "-o", tmp_path / "lib" / name], check=True
        )
    return lambda code: output_of(code, ROCM_PATH=str(tmp_path))


def test_importing_loads_no_vendor_library(output_of):
    code = """
        import re, sys
        from solverbind import cublas, cusolver, rocsolver
        print(re.findall("lib(?:cu|roc|amdhip)[a-zA-Z0-9]*[.]so", open("/proc/self/maps").read()))
        print({"cuda.pathfinder", "rocm.bindings"} & set(sys.modules))
    """
    assert output_of(code) == "[]\nset()"


@pytest.mark.parametrize(
    ("module", "call", "package", "extra"),
    [
        ("cuda.pathfinder", "cusolver.cusolverDnCreate(0)", "cuda-pathfinder", "cuda"),
        ("rocm.bindings.util.paths", "rocsolver.rocblas_create_handle(0)", "hip-python", "rocm"),
    ],
)
def test_a_missing_package_gets_the_install_command(output_of, module, call, package, extra):
    code = f"""
        import sys
        sys.modules["{module}"] = None
        from solverbind import cusolver, rocsolver
        {call}
    """
    assert output_of(code) == f"{MISSING}{MissingLibraryError.for_extra(package, extra)}"


def test_a_missing_cuda_library_gets_the_install_command(output_of):
    code = """
        from unittest import mock
        from cuda import pathfinder
        not_found = mock.Mock(side_effect=pathfinder.DynamicLibNotFoundError)
        pathfinder.load_nvidia_dynamic_lib = not_found
        from solverbind import cublas
        cublas.cublasCreate_v2(0)
    """
    assert output_of(code) == f"{MISSING}{MissingLibraryError.for_extra('libcublas', 'cuda')}"


def test_a_broken_rocm_library_gets_the_install_command(with_tiny_rocm, tmp_path):
    (tmp_path / "lib/librocblas.so").write_text("")
    output = with_tiny_rocm("from solverbind import rocsolver; rocsolver.rocblas_destroy_handle(0)")
    assert output.startswith(f"{MISSING}librocblas could not be loaded")
    assert "apt install rocblas" in output


def test_a_missing_cuda_symbol_is_named_with_the_version_found():
    version = importlib.metadata.version("nvidia-cusolver").rpartition(".")[0]
    with pytest.raises(MissingLibraryError, match=f"cusolverDnXnew is not in cusolver {version} "):
        _symbols.address("cusolverDnXnew")


def test_a_missing_rocm_symbol_is_named_with_the_version_found(with_tiny_rocm):
    output = with_tiny_rocm("from solverbind.rocsolver import *; rocsolver_sgeqrf_64(*[0] * 6)")
    assert output.startswith(f"{MISSING}rocsolver_sgeqrf_64 is not in rocsolver 3.21.0 ")


@pytest.mark.parametrize(
    ("status", "raised"),
    [(11, "rocblas_status_invalid_value (11)"), (99, "an unknown status (99)")],
)
def test_the_statuses_of_a_size_query_are_not_errors(with_tiny_rocm, status, raised):
    code = f"""
        from solverbind import rocsolver
        print(rocsolver.rocblas_destroy_handle(9), rocsolver.rocblas_destroy_handle(10))
        rocsolver.rocblas_destroy_handle({status})
    """
    assert with_tiny_rocm(code).splitlines() == [
        "None None",
        f"solverbind.errors.VendorError: rocblas_destroy_handle returned {raised}",
    ]


def test_a_c_string_comes_back_as_str(with_tiny_rocm):
    code = "from solverbind import rocsolver; print(repr(rocsolver.rocblas_status_to_string(0)))"
    assert with_tiny_rocm(code) == "'success'"


def test_threads_can_race_to_the_first_call_and_none_holds_the_gil(with_tiny_rocm):
    code = """
        import ctypes, threading
        from concurrent.futures import ThreadPoolExecutor
        from solverbind import rocsolver

        def holds_gil(barrier):
            held = ctypes.c_ssize_t(-1)
            barrier.wait()
            rocsolver.rocblas_get_stream(0, ctypes.addressof(held))
            return held.value

        print(set(ThreadPoolExecutor(8).map(holds_gil, [threading.Barrier(8)] * 8)))
    """
    assert with_tiny_rocm(code) == "{0}"
