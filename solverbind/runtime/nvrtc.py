"""NVIDIA's run-time compiler. It needs no GPU and no driver."""

import functools
from typing import Any

from cuda.bindings import nvrtc
from cuda.pathfinder import DynamicLibNotFoundError, load_nvidia_dynamic_lib

from solverbind.errors import MissingLibraryError, VendorError


def _checked(function: Any, *arguments: object) -> Any:
    status, *results = function(*arguments)
    if status:
        raise VendorError(function.__name__, int(status), status.name)
    return results


@functools.cache
def _load() -> tuple[str, list[int]]:
    """The version, and the compute capabilities that it knows, such as 90."""
    try:
        load_nvidia_dynamic_lib("nvrtc")
    except DynamicLibNotFoundError as error:
        raise MissingLibraryError.for_extra("NVRTC", "cuda") from error
    major, minor = _checked(nvrtc.nvrtcVersion)
    return f"{major}.{minor}", list(_checked(nvrtc.nvrtcGetSupportedArchs)[0])


def _target(architecture: str) -> str:
    """Machine code for a card that NVRTC knows. The driver compiles PTX for a newer one."""
    (version, known), capability = _load(), int(architecture.removeprefix("sm_"))
    if capability < min(known):
        raise MissingLibraryError(
            f"NVRTC {version} knows no card as old as {architecture}. "
            'With CUDA 12, in a clone of solverbind, run: pip install ".[cuda12]"'
        )
    older = max(x for x in known if x <= capability)
    return architecture if older == capability else f"compute_{older}"


def _options(architecture: str) -> list[str]:
    return [f"--gpu-architecture={_target(architecture)}", "--std=c++17"]


def describe(architecture: str) -> str:
    return " ".join(["NVRTC", _load()[0], *_options(architecture)])


def compile_source(source: str, architecture: str) -> bytes:
    options = [option.encode() for option in _options(architecture)]
    form = "CUBIN" if _target(architecture) == architecture else "PTX"
    (program,) = _checked(nvrtc.nvrtcCreateProgram, source.encode(), b"kernel.cu", 0, [], [])
    try:
        _checked(nvrtc.nvrtcCompileProgram, program, len(options), options)
        return _read(program, form)
    except VendorError as error:
        error.add_note(_read(program, "ProgramLog").rstrip(b"\0").decode(errors="replace"))
        raise
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def _read(program: Any, product: str) -> bytes:
    buffer = bytearray(_checked(getattr(nvrtc, f"nvrtcGet{product}Size"), program)[0])
    _checked(getattr(nvrtc, f"nvrtcGet{product}"), program, buffer)
    return bytes(buffer)
