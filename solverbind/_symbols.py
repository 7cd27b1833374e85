"""Finds the vendors' libraries, and the symbols in them, when a binding is first called."""

import ctypes
import functools
import os
import re
from pathlib import Path

from solverbind.errors import MissingLibraryError

# Every symbol starts with the name of its library.
CUDA_LIBRARIES = ("cusolver", "cublas")
ROCM_LIBRARIES = ("rocsolver", "rocblas")


def address(symbol: str) -> int:
    name = next(filter(symbol.startswith, CUDA_LIBRARIES + ROCM_LIBRARIES))
    library = load(name)
    try:
        return ctypes.addressof(ctypes.c_char.in_dll(library, symbol))
    except ValueError:
        raise MissingLibraryError(
            f"{symbol} is not in {name} {version(name)} ({library._name}). "
            "Install a release that has it."
        ) from None


@functools.cache
def load(name: str) -> ctypes.CDLL:
    return _load_cuda(name) if name in CUDA_LIBRARIES else _load_rocm(name)


def version(name: str) -> str:
    library = load(name)
    if name in ROCM_LIBRARIES:
        text = ctypes.create_string_buffer(256)
        library[f"{name}_get_version_string"](text, ctypes.c_size_t(len(text)))
        return text.value.decode()
    major_minor_patch = [ctypes.c_int() for _ in range(3)]
    for property_type, part in enumerate(major_minor_patch):
        library[f"{name}GetProperty"](property_type, ctypes.byref(part))
    return ".".join(str(part.value) for part in major_minor_patch)


def _load_cuda(name: str) -> ctypes.CDLL:
    try:
        from cuda.pathfinder import DynamicLibNotFoundError, load_nvidia_dynamic_lib
    except ImportError as error:
        raise MissingLibraryError.for_extra("cuda-pathfinder", "cuda") from error
    try:
        return ctypes.CDLL(load_nvidia_dynamic_lib(name).abs_path)
    except DynamicLibNotFoundError as error:
        raise MissingLibraryError.for_extra(f"lib{name}", "cuda") from error


@functools.cache
def find_rocm_library(name: str) -> str:
    """One that lies beside a HIP runtime that is loaded, as PyTorch's own is, comes first.

    A second runtime would know nothing of the first one's memory and streams.
    """
    try:
        from rocm.bindings.util.paths import get_library_path
    except ImportError as error:
        raise MissingLibraryError.for_extra("hip-python", "rocm") from error
    maps = os.fsdecode(Path("/proc/self/maps").read_bytes())
    for folder in re.findall(r" (/.*)/libamdhip64\.so[.\d]*$", maps, re.MULTILINE):
        for path in sorted(Path(folder).glob(f"lib{name}.so*")):
            return str(path)
    return os.fsdecode(get_library_path(name))


def _load_rocm(name: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(find_rocm_library(name))
    except OSError as error:
        raise MissingLibraryError(
            f"lib{name} could not be loaded ({error}). It is part of ROCm: with AMD's repository "
            f"set up, run: apt install {name}. If ROCm is not in /opt/rocm, set ROCM_PATH."
        ) from error
