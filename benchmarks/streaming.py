"""A NumPy batch that is four times its memory limit, beside its copies and its compute alone."""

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

ROUNDS = 7  # copies follow the host's load, so the calls take turns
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
LIMITS = (2**30, 2**28)


def timed(call: Callable[[], object]) -> float:
    """The clock stops before the results are freed, which is no part of a call."""
    start = time.perf_counter()
    _results = call()
    cupy.cuda.runtime.deviceSynchronize()
    return 1e3 * (time.perf_counter() - start)


def longest_piece(
    function: Callable[..., Any], arrays: list[Any], member_bytes: int, limit: int
) -> int:
    """The most members whose arrays and scratch fit in the limit, with no room for copies."""
    members = limit // member_bytes
    while True:
        plan = sb.plan(function, *(x[:members] for x in arrays))
        if (needed := members * member_bytes + plan.workspace_bytes) <= limit:
            return members
        members = members * limit // needed


def measure(op: str, n: int, limit: int) -> dict[str, float]:
    batch, function = ceil_div(limit, n * n), getattr(sb, op)
    inputs = Cell(op, "float32", batch, n, n).inputs()
    plan = sb.plan(function, *inputs, device="cuda:0", memory_limit=limit)
    assert plan.workspace_bytes <= limit <= inputs[0].nbytes // 4
    result = function(*(resident := list(map(cupy.asarray, inputs))))
    parts, gpu = result if isinstance(result, tuple) else [result], open_gpu(plan.device)

    def our_copies() -> list[Any]:
        targets = [np.empty(part.shape, part.dtype) for part in parts]
        up, down = zip(resident, inputs, strict=True), zip(targets, parts, strict=True)
        with gpu:
            send(gpu, [Copy(x.data.ptr, y.ctypes.data, y.nbytes) for x, y in up], 0)
            receive(gpu, [Copy(x.ctypes.data, y.data.ptr, y.nbytes) for x, y in down], 0)
        return targets

    def cupys_copies() -> list[Any]:
        for target, source in zip(resident, inputs, strict=True):
            target.set(source)
        return [part.get() for part in parts]

    member_bytes = sum(x.nbytes for x in (*inputs, *parts)) // batch
    piece = longest_piece(function, resident, member_bytes, limit)

    def in_pieces() -> None:
        for start in range(0, batch, piece):
            function(*(x[start : start + piece] for x in resident), errors="nan")

    calls = {
        "streamed": lambda: plan(*inputs),
        "our copies": our_copies,
        "compute": lambda: function(*resident),
        "compute within the limit": in_pieces,
    }
    _warm_up, *rounds = [{k: timed(call) for k, call in calls.items()} for _ in range(1 + ROUNDS)]
    times = {name: statistics.median(each[name] for each in rounds) for name in calls}
    return times | {"cupy's copies": timed(cupys_copies)}


def main() -> None:
    print(cupy.cuda.runtime.getDeviceProperties(0)["name"].decode())
    print("The ratios are to the longer of our copies and either compute.")
    for limit in LIMITS:
        print(f"within {limit // 2**20} MiB")
        for op, n in CASES:
            times = measure(op, n, limit)
            ratios = (
                f"{times['streamed'] / max(times['our copies'], times[compute]):.2f}x"
                for compute in ("compute", "compute within the limit")
            )
            parts = (f"{name} {ms:.4g} ms" for name, ms in times.items())
            print(f"{op:9}{n:4}", *parts, *ratios, sep="  ", flush=True)


if __name__ == "__main__":
    main()
