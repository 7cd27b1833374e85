"""Another package can cimport the installed bindings and call them without the GIL."""

import importlib.metadata
import shutil
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/cython_consumer"


def test_the_example_builds_and_runs(python, output_of, tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    build = python("setup.py", "build_ext", "--inplace", CFLAGS="-O0")
    assert build.returncode == 0, build.stderr

    version = importlib.metadata.version("nvidia-cusolver").rpartition(".")[0]
    assert output_of("import cython_consumer as c; print(*c.version(), sep='.')") == version

    without_a_handle = "import cython_consumer as c; c.factor_each(0, 1, 1, 0, 0, 0, 0)"
    assert output_of(without_a_handle) == "RuntimeError: cuSOLVER returned status 1"

    without_cuda = """
        import sys, cython_consumer
        sys.modules["cuda.pathfinder"] = None
        cython_consumer.version()
    """
    assert output_of(without_cuda).startswith("solverbind.errors.MissingLibraryError")


def test_the_three_libraries_can_be_cimported_together(python, output_of, tmp_path):
    (tmp_path / "together.pyx").write_text(
        "cimport solverbind.cublas as blas\n"
        "from solverbind.cusolver cimport *\n"
        "from solverbind.rocsolver cimport rocblas_fill_lower, rocsolver_spotrf\n"
        "cdef cublasFillMode_t shared = blas.CUBLAS_FILL_MODE_UPPER\n"
        "cdef int value\n"
        "print(<int>shared, <int>rocblas_fill_lower, &rocsolver_spotrf != NULL)\n"
        "print(<int>blas.cublasGetProperty(<libraryPropertyType>77, &value))\n"
    )
    build = python("-m", "Cython.Build.Cythonize", "-i", "together.pyx", CFLAGS="-O0")
    assert build.returncode == 0, build.stderr
    assert output_of("import together") == "1 122 True\n7"
