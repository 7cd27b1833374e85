"""A NumPy batch of 1 GiB that streams through the GPU, beside its copies and its compute alone."""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import cupy
import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from solverbind.kernels.sizes import ceil_div
from solverbind.runtime import open_gpu
from solverbind.runtime.transfer import Copy, receive, send

ROUNDS = 3  # Copies follow the host's load, so the calls take turns.
CASES = [
    ("solve", 3),
    ("inv", 32),
    ("eigvals", 32),
    ("svd", 32),
    ("lstsq", 32),
    ("qr", 128),
    ("svd", 128),
    ("eig", 128),
    ("eig", 256),
    ("inv", 512),
    ("eigh", 512),
    ("svd", 512),
    ("eig", 512),
    ("det", 1024),
    ("solve", 1024),
    ("cholesky", 1024),
    ("eigh", 1024),
    ("svd", 1024),
    ("eigh", 2048),
]
ENTRIES = 2**28


def timed(call: Callable[[], object]) -> float:
    """The clock stops before the results are freed, which is no part of a call."""
    start = time.perf_counter()
    _results = call()
    cupy.cuda.runtime.deviceSynchronize()
    return 1e3 * (time.perf_counter() - start)


def measure(op: str, n: int, limit: str | None) -> dict[str, float]:
    function, inputs = getattr(sb, op), Cell(op, "float32", ceil_div(ENTRIES, n * n), n, n).inputs()
    plan = sb.plan(function, *inputs, device="cuda:0", memory_limit=limit)
    result = function(*(resident := list(map(cupy.asarray, inputs))))
    parts, gpu = result if isinstance(result, tuple) else [result], open_gpu(plan.device)

    def our_copies() -> list[Any]:
        targets = [np.empty(part.shape, part.dtype) for part in parts]
        up, down = zip(resident, inputs, strict=True), zip(targets, parts, strict=True)
        with gpu:
            send(gpu, [Copy(x.data.ptr, y.ctypes.data, y.nbytes) for x, y in up], 0)
            receive(gpu, [Copy(x.ctypes.data, y.data.ptr, y.nbytes) for x, y in down], 0)
        return targets

    calls = {
        "streamed": lambda: plan(*inputs),
        "copies": our_copies,
        "compute": lambda: function(*resident),
    }
    _warm_up, *rounds = [{k: timed(call) for k, call in calls.items()} for _ in range(1 + ROUNDS)]
    return {name: statistics.median(each[name] for each in rounds) for name in calls}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", help='the memory_limit, such as "256MiB"')
    limit = parser.parse_args().limit
    print(cupy.cuda.runtime.getDeviceProperties(0)["name"].decode())
    print("The ratio is to the longer of the copies and the compute.")
    for op, n in CASES:
        times = measure(op, n, limit)
        ratio = times["streamed"] / max(times["copies"], times["compute"])
        parts = (f"{name} {ms:.4g} ms" for name, ms in times.items())
        print(f"{op:9}{n:4}", *parts, f"{ratio:.2f}x", sep="  ", flush=True)


if __name__ == "__main__":
    main()
