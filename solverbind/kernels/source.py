"""Turns a .cu file and its compile-time constants into one self-contained source."""

import functools
import re
from pathlib import Path

import numpy as np

from solverbind.commands import DType, Kernel

FOLDER = Path(__file__).parent
INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)

C_TYPES = {
    "bool": "bool",
    "int8": "signed char",
    "int16": "short",
    "int32": "int",
    "int64": "long long",
    "uint8": "unsigned char",
    "uint16": "unsigned short",
    "uint32": "unsigned",
    "uint64": "unsigned long long",
    "float16": "Half",
    "void16": "BFloat16",
    "float32": "float",
    "float64": "double",
    "complex64": "Complex<float>",
    "complex128": "Complex<double>",
}


@functools.lru_cache(maxsize=1024)
def kernel(path: str, dtype: DType, **constants: int | DType) -> Kernel:
    """The kernel in `path`, whose entry point has the file's name.

    Its source sees `T` (the dtype), `Real`, the headers of core/, and each constant by its name.
    """
    included: set[str] = set()
    parts = [
        _expand("core/scalar.cuh", included),
        *(_declare(name, value) for name, value in {"T": dtype, **constants}.items()),
        "using Real = RealOf<T>;",
        *(_expand(name, included) for name in ("core/lanes.cuh", "core/stack.cuh", path)),
    ]
    return Kernel(Path(path).stem, "\n".join(parts))


def _declare(name: str, value: int | DType) -> str:
    if isinstance(value, np.dtype):
        return f"using {name} = {C_TYPES[value.name]};"
    return f"constexpr {'bool' if isinstance(value, bool) else 'int'} {name} = {int(value)};"


def _expand(path: str, included: set[str]) -> str:
    """The file with its includes in place, each at most once."""
    if path in included:
        return ""
    included.add(path)
    return INCLUDE.sub(lambda match: _expand(match[1], included), _read(path))


@functools.cache
def _read(path: str) -> str:
    return (FOLDER / path).read_text(encoding="utf-8")
