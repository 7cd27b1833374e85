"""A NumPy batch that is four times its memory limit, beside its copies and its compute alone."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import cupy
import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from solverbind.runtime import open_gpu
from solverbind.runtime.transfer import Copy, receive, send

ROUNDS = 7  # copies follow the host's load, so the calls take turns
CASES = [
    ("inv", 32),
    ("eigvals", 32),
    ("svd", 32),
    ("qr", 128),
    ("svd", 128),
    ("eig", 128),
    ("eig", 256),
    ("inv", 512),
    ("eigh", 512),
    ("svd", 512),
    ("eig", 512),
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


def longest_piece(function: Callable[..., Any], a: Any, member_bytes: int, limit: int) -> int:
    """The most members whose arrays and scratch fit in the limit, with no room for copies."""
    members = limit // member_bytes
    while True:
        needed = members * member_bytes + sb.plan(function, a[:members]).workspace_bytes
        if needed <= limit:
            return members
        members = members * limit // needed


def measure(op: str, n: int, limit: int) -> dict[str, float]:
    (a,), function = Cell(op, "float32", limit // (n * n), n, n).inputs(), getattr(sb, op)
    plan = sb.plan(function, a, device="cuda:0", memory_limit=limit)
    assert plan.workspace_bytes <= limit == a.nbytes // 4
    result = function(resident := cupy.asarray(a))
    parts, gpu = result if isinstance(result, tuple) else [result], open_gpu(plan.device)

    def our_copies() -> list[Any]:
        targets = [np.empty(part.shape, part.dtype) for part in parts]
        with gpu:
            send(gpu, [Copy(resident.data.ptr, a.ctypes.data, a.nbytes)], 0)
            for target, part in zip(targets, parts, strict=True):
                receive(gpu, [Copy(target.ctypes.data, part.data.ptr, part.nbytes)], 0)
        return targets

    piece = longest_piece(function, resident, sum(x.nbytes for x in (a, *parts)) // len(a), limit)

    def in_pieces() -> None:
        for start in range(0, len(a), piece):
            function(resident[start : start + piece], errors="nan")

    calls = {
        "streamed": lambda: plan(a),
        "our copies": our_copies,
        "compute": lambda: function(resident),
        "compute within the limit": in_pieces,
    }
    _warm_up, *rounds = [{k: timed(call) for k, call in calls.items()} for _ in range(1 + ROUNDS)]
    times = {name: statistics.median(each[name] for each in rounds) for name in calls}
    return times | {"cupy's copies": timed(lambda: (resident.set(a), [x.get() for x in parts]))}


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
            print(f"{op:8}{n:4}", *parts, *ratios, sep="  ", flush=True)


if __name__ == "__main__":
    main()
