"""A NumPy batch of 1 GiB within 256 MiB of the GPU, beside its copies and its compute alone."""

import statistics
from collections.abc import Callable
from typing import Any

import cupy
import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from solverbind.runtime import open_gpu, transfer
from solverbind.timing import median_ms

BATCH_BYTES = 2**30
ROUNDS = 7  # copies follow the host's load, so the calls take turns
CASES = [
    ("inv", 32),
    ("eigvals", 32),
    ("svd", 32),
    ("qr", 128),
    ("svd", 128),
    ("inv", 512),
    ("eigh", 512),
]


def timed(call: Callable[[], object]) -> float:
    return median_ms(lambda: (call(), cupy.cuda.runtime.deviceSynchronize()), 0.05)


def measure(op: str, n: int) -> dict[str, float]:
    (a,), function = Cell(op, "float32", BATCH_BYTES // (4 * n * n), n, n).inputs(), getattr(sb, op)
    plan = sb.plan(function, a, device="cuda:0", memory_limit=a.nbytes // 4)
    assert plan.workspace_bytes <= a.nbytes // 4
    result = function(resident := cupy.asarray(a))
    parts, gpu = result if isinstance(result, tuple) else [result], open_gpu(plan.device)

    def our_copies() -> list[Any]:
        targets = [np.empty(part.shape, part.dtype) for part in parts]
        with gpu:
            transfer.send(gpu, resident.data.ptr, a.ctypes.data, a.nbytes, 0)
            for target, part in zip(targets, parts, strict=True):
                transfer.receive(gpu, target.ctypes.data, part.data.ptr, part.nbytes, 0)
        return targets

    calls = {
        "streamed": lambda: plan(a),
        "our copies": our_copies,
        "compute": lambda: function(resident),
    }
    rounds = [{name: timed(call) for name, call in calls.items()} for _ in range(ROUNDS)]
    times = {name: statistics.median(each[name] for each in rounds) for name in calls}
    return times | {"cupy's copies": timed(lambda: (resident.set(a), [x.get() for x in parts]))}


def main() -> None:
    print(cupy.cuda.runtime.getDeviceProperties(0)["name"].decode())
    for op, n in CASES:
        times = measure(op, n)
        ratio = times["streamed"] / max(times["our copies"], times["compute"])
        parts = (f"{name} {ms:.4g} ms" for name, ms in times.items())
        print(f"{op:8}{n:4}", *parts, f"{ratio:.2f}x the longer", sep="  ", flush=True)


if __name__ == "__main__":
    main()
