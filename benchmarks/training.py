"""A PyTorch training step through each function, beside the same with `torch.linalg`."""

import functools
from collections.abc import Callable
from typing import Any

import torch

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.timing import Timing, time_in_rounds
from solverbind.timing import median_ms

OPERATIONS = ("solve", "cholesky", "eigh", "slogdet")
SHAPES = ((8, 16), (1024, 32), (256, 200))
SECONDS = 0.01  # of each round
LONG_MS = 50  # A longer step is timed once.


def step(function: Callable[..., Any], *tensors: torch.Tensor) -> Any:
    """Forward, and then backward from the sum of the outputs' absolute values."""
    result = function(*tensors)
    loss = sum(x.abs().sum() for x in (result if isinstance(result, tuple) else [result]))
    gradients = torch.autograd.grad(loss, tensors)
    torch.cuda.synchronize()
    return gradients


def inputs(op: str, batch: int, n: int) -> list[torch.Tensor]:
    """The matrices are positive definite, or just symmetric for `eigh`."""
    arrays = Cell("eigh" if op == "eigh" else "cholesky", "float32", batch, n, n).inputs()
    if op == "solve":
        arrays += Cell(op, "float32", batch, n, n).inputs()[1:]
    return [torch.from_numpy(x).cuda().requires_grad_() for x in arrays]


def measure(op: str, batch: int, n: int) -> dict[str, Timing]:
    def timed(linalg: Any, seconds: float) -> Timing:
        return Timing(median_ms(lambda: step(getattr(linalg, op), *tensors), seconds))

    tensors = inputs(op, batch, n)
    calls = {x.__name__: functools.partial(timed, x) for x in (sb, torch.linalg)}
    once = {name: call(0) for name, call in calls.items()}
    return once | time_in_rounds({x: calls[x] for x in calls if once[x].ms < LONG_MS}, SECONDS)


def main() -> None:
    print(torch.cuda.get_device_name())
    for op in OPERATIONS:
        for batch, n in SHAPES:
            ours, theirs = measure(op, batch, n).values()
            cell = Cell(op, "float32", batch, n, n)
            print(f"{cell} {ours} ms  PyTorch {theirs} ms  {theirs.ms / ours.ms:.2f}x", flush=True)


if __name__ == "__main__":
    main()
