"""Builds every .pyx of solverbind into one abi3 wheel. The metadata is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# These only forward their arguments, and are most of the build: optimising them buys nothing.
GENERATED = {"_cublas", "_cusolver", "_rocsolver"}
JOBS = os.cpu_count()


def extension(source: Path) -> Extension:
    return Extension(
        ".".join(source.with_suffix("").parts),
        [str(path) for path in (source, *sorted(source.parent.glob("*.c")))],
        depends=[str(path) for path in source.parent.glob("*.h")],
        define_macros=[("Py_LIMITED_API", "0x030B0000")],
        extra_compile_args=["-O1" if source.stem in GENERATED else "-O3", "-g0"],
        py_limited_api=True,
    )


# Cython's worker processes may import this file.
if __name__ == "__main__":
    largest_first = sorted(Path("solverbind").rglob("*.pyx"), key=lambda path: -path.stat().st_size)
    setup(
        ext_modules=cythonize(
            [extension(source) for source in largest_first],
            build_dir="build",
            nthreads=JOBS,
            compiler_directives={"language_level": 3, "emit_code_comments": False},
        ),
        options={"build_ext": {"parallel": JOBS}, "bdist_wheel": {"py_limited_api": "cp311"}},
    )
