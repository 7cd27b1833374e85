"""The host's time for one short call, through each interface."""

import functools
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.libraries import peer

QUEUED, ROUNDS = 200, 25

Calls = dict[str, Callable[[], object]]


def microseconds(calls: Calls, wait: Callable[[], object]) -> dict[str, float]:
    """The calls take turns. The clock stops when the last of a run is queued, before the wait."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(ROUNDS):
        for name, call in calls.items():
            start = time.perf_counter()
            for _ in range(QUEUED):
                call()
            times[name].append(1e6 * (time.perf_counter() - start) / QUEUED)
            wait()
    return {name: statistics.median(each) for name, each in times.items()}


def on_a_gpu(a: Any, add: Callable[..., Any]) -> Calls:
    calls: Calls = {"add": lambda: add(a, a)}
    for function, options in ((sb.cholesky, {"errors": "nan"}), (sb.qr, {})):
        plan, name = sb.plan(function, a, **options), function.__name__
        out, workspace = plan(a), sb.Workspace(sb.Handle(plan.device), plan.workspace_bytes)
        calls[name] = functools.partial(function, a, **options)
        calls[f"{name}, plan"] = functools.partial(plan, a)
        calls[f"{name}, plan with out"] = functools.partial(plan, a, out=out)
        calls[f"{name}, and workspace"] = functools.partial(plan, a, out=out, workspace=workspace)
    return calls


def on_the_host() -> Calls:
    a, b = np.random.default_rng(0).standard_normal((4, 4)), np.ones(4)
    return {
        f"{module.__name__}.{name}": functools.partial(getattr(module, name), *arrays)
        for name, arrays in (("solve", (a, b)), ("inv", (a,)))
        for module in (np.linalg, sb)
    }


def sections() -> Iterator[tuple[str, dict[str, float]]]:
    yield "NumPy, one 4x4 float64", microseconds(on_the_host(), lambda: None)
    (a,) = Cell("cholesky", "float32", 64, 6, 6).inputs()
    for name in ("torch", "cupy"):
        if library := peer(name):
            calls = on_a_gpu(library.upload(a), sys.modules[name].add)
            yield (
                f"{name}, 64 of 6x6 float32",
                microseconds(calls, functools.partial(library.wait, None)),
            )


def main() -> None:
    for title, times in sections():
        print(title, *(f"  {name:28}{us:7.2f} µs" for name, us in times.items()), sep="\n")


if __name__ == "__main__":
    main()
