"""solverbind and its peers, behind one interface."""

import functools
import importlib
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

import solverbind as sb
from solverbind.runtime import gpus
from solverbind.runtime.threads import count_cores

PEERS = ("cupy", "torch", "jax", "lapack", "geqrfBatched")
OPTIONS = {"svd": {"full_matrices": False}}


class Library(NamedTuple):
    upload: Callable[[Any], Any]
    function: Callable[[str], Callable[..., Any] | None]  # None for an operation that it lacks
    wait: Callable[[Any], object]  # for this result
    download: Callable[[Any], Any] = np.asarray
    may_loop: bool = True  # or else a part of a batch says nothing of the whole


def _from_module(linalg: Any, **options: Any) -> Callable[[str], Callable[..., Any]]:
    return lambda op: functools.partial(getattr(linalg, op), **OPTIONS.get(op, {}), **options)


def _cupy() -> Library:
    import cupy

    stream = cupy.cuda.get_current_stream()
    return Library(
        cupy.asarray, _from_module(cupy.linalg), lambda _: stream.synchronize(), cupy.asnumpy
    )


def _torch() -> Library:
    import torch

    stream = torch.cuda.current_stream()
    return Library(
        lambda x: torch.from_numpy(x).cuda(),
        _from_module(torch.linalg),
        lambda _: stream.synchronize(),
        lambda x: x.resolve_conj().cpu().numpy(),
    )


def _jax() -> Library:
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    import jax

    jax.config.update("jax_enable_x64", True)
    on_gpu = functools.partial(jax.device_put, device=jax.devices("gpu")[0])
    functions = _from_module(importlib.import_module("jax.numpy.linalg"))
    return Library(
        on_gpu, functools.cache(lambda op: jax.jit(functions(op))), jax.block_until_ready
    )


def _lapack() -> Library:
    """NumPy on all cores: a share of the batch to each, or BLAS's threads for a short batch."""
    cores, controller = count_cores(), ThreadpoolController()
    pool = ThreadPoolExecutor(cores)

    def call(op: str, *arrays: Any) -> Any:
        function = _from_module(np.linalg)(op)
        if len(arrays[0]) < cores:
            return function(*arrays)
        with controller.limit(limits=1):
            return list(pool.map(function, *(np.array_split(x, cores) for x in arrays)))

    return Library(np.asarray, lambda op: functools.partial(call, op), lambda _: None)


def _geqrf_batched() -> Library:
    """cuBLAS's only batched QR. It does less than the others, since it forms no Q."""
    import cupy

    from solverbind import cublas
    from solverbind.backends.calls import precision_letter

    def call(a: Any) -> Any:
        batch, m, n = a.shape
        factors, tau = a.mT.copy(), cupy.empty((batch, min(m, n)), a.dtype)
        tables = [x.data.ptr + x.strides[0] * cupy.arange(batch) for x in (factors, tau)]
        info = np.zeros(1, np.int32)
        getattr(cublas, f"cublas{precision_letter(a.dtype).upper()}geqrfBatched")(
            cupy.cuda.device.get_cublas_handle(),
            *(m, n, tables[0].data.ptr, m, tables[1].data.ptr, info.ctypes.data, batch),
        )
        return factors, tau, tables

    return _cupy()._replace(function={"qr": call}.get, may_loop=False)


@functools.cache
def peer(name: str) -> Library | None:
    """None if it is not installed, or finds no GPU."""
    makers = (_cupy, _torch, _jax, _lapack, _geqrf_batched)
    try:
        return dict(zip(PEERS, makers, strict=True))[name]()
    except (ImportError, RuntimeError, AssertionError):
        return None


def ours(**options: Any) -> Library:
    """On the arrays of CuPy or PyTorch, or on NumPy's where neither finds a GPU."""
    arrays = gpus() and (peer("cupy") or peer("torch"))
    functions = _from_module(sb, **options)
    return (arrays or Library(np.asarray, functions, lambda _: None))._replace(function=functions)
