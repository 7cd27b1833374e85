"""Runs our kernels under compute-sanitizer's memcheck and racecheck: `python -m tools.sanitize`."""

import argparse
import functools
import itertools
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

import solverbind as sb
from solverbind.algorithms import tridiagonalization
from solverbind.algorithms.svd import native
from solverbind.diagnosis import sample
from solverbind.kernels.eig import iteration, reduction
from solverbind.kernels.eigh import in_cluster, tridiagonal
from solverbind.kernels.source import FOLDER
from solverbind.ops.eigh import EighGradient
from solverbind.ops.lapack import Potrf
from solverbind.ops.public import public
from solverbind.planning import Call

KERNELS = {path.stem for path in FOLDER.rglob("*.cu")}
FAMILIES = ("eig", "svd", "qr", "eigh", "solve", "cholesky", "derived")  # the slowest first
DTYPES = ("float32", "float64", "complex64", "complex128")
RACECHECK_PIECES = {
    "eig": 4,
    "eigh": 4,
    "svd": 2,
    "qr": 2,
}  # processes, so that each takes a minute
# A size in each tier. A long batch has kernels of its own.
SHAPES = [(300, 3), (40, 7), (9, 13), (3, 31), (2, 50), (1, 100), (1, 140), (1, 260)]


@public
def eigh_gradient(v: Any, w: Any, gv: Any, gw: Any, **execution: Any) -> Call[Any]:
    return Call(EighGradient(), (v, w, gv, gw), execution)


@public
def potrf(a: Any, **execution: Any) -> Call[Any]:
    return Call(Potrf(upper=False), (a,), execution)


def calls(family: str, dtype: str) -> Iterator[tuple[Any, ...]]:
    own = {"derived": SHAPES[:5:2], "eig": SHAPES[:6], "solve": [*SHAPES, (3, 35), (3, 46)]}
    for batch, n in own.get(family, SHAPES):
        arrays = sample(family, (batch, n, n), dtype)
        a = arrays[0]
        a[1:2], a[2:3] = np.nan, 0
        if family == "derived":
            yield from ((function, a) for function in (sb.pinv, sb.cond, sb.lu_factor))
            yield sb.lstsq, a, a
            yield sb.lu_solve, (a, np.zeros((batch, n), int)), a
            yield functools.partial(sb.solve_triangular, lower=True, driver="vendor"), a, a
            yield functools.partial(sb.det, driver="vendor"), a.real.astype("float16")
            continue
        yield getattr(sb, family), *arrays
        if family == "solve":
            yield from ((function, a) for function in (sb.inv, sb.det, sb.lu_factor))
        if family == "eigh":
            yield functools.partial(sb.eigh, b=a[0]), a
        if family == "qr":
            yield functools.partial(sb.qr, pivoting=True), a
    if family == "eig":
        # The routes of one large matrix, on a small one that takes few sweeps: racecheck is slow.
        iteration.MAX_OVERLAPPED_MEMBERS = 0
        iteration.MULTIBLOCK_ROWS_PER_MEMBER = 100
        iteration.MIN_MULTIBLOCK_ROWS = reduction.MIN_MULTIBLOCK_ROWS = 100
        (noise,) = sample(family, (1, 130, 130), dtype)
        yield sb.eig, np.diag(np.arange(130).astype(dtype)) + noise * np.finfo(dtype).eps ** 0.9
    if family == "eigh":
        tridiagonal.MIN_TO_SHARE = 100
        yield sb.eigh, *sample(family, (1, 270, 270), dtype)
        tridiagonalization.prefers_panels, in_cluster.stages = lambda *_: True, lambda *_: []
        yield sb.eigh, *sample(family, (2, 170, 170), dtype)
    if family == "solve":
        a, b = sample(family, (1, 530, 530), dtype)
        yield from ((sb.solve, a, b), (functools.partial(sb.solve_triangular, lower=True), a.mT, b))
    if family == "derived":
        yield sb.lstsq, *(sample("qr", (40, 30, n), dtype)[0] for n in (7, 1))
        yield potrf, sample("cholesky", (3, 40, 40), dtype)[0]
        yield functools.partial(sb.eig, driver="geev"), *sample("eig", (2, 7, 7), dtype)
        v, w = (
            sample("qr", (3, 40, 40), dtype)[0],
            np.ones((3, 40, 1), np.finfo(dtype).dtype).cumsum(1),
        )
        yield eigh_gradient, v, w, v, w
    if family == "svd":
        native.is_too_large_for_values = lambda *shape: True
        yield functools.partial(sb.svdvals, driver="gebrd"), *sample(family, (2, 20, 20), dtype)
    if family == "qr":
        yield from ((sb.qr, *sample(family, (1, m, 9), dtype)) for m in (500, 20_000))
        yield sb.qr, *sample(family, (1, 600, 260), dtype)


def exercise(family: str, dtype: str, piece: int = 0, pieces: int = 1) -> None:
    for function, *arrays in itertools.islice(calls(family, dtype), piece, None, pieces):
        options = {"device": "cuda:0", "errors": "nan", "driver": "native"}
        options |= getattr(function, "keywords", {})
        plain = getattr(function, "func", function)
        plan = sb.plan(plain, *arrays, **options)
        plain(*arrays, **options)
        print(
            "launched",
            *(x.kernel.entry_point for x in plan._executor.commands.launches),
            flush=True,
        )


def sanitize(tool: str, family: str, dtype: str, piece: int, pieces: int) -> tuple[bool, set[str]]:
    """Whether it was clean, and the kernels that ran. The vendors' kernels are not checked."""
    only_ours = [f"--kernel-name=kne={name}" for name in KERNELS]
    command = ["compute-sanitizer", f"--tool={tool}", "--error-exitcode=1", *only_ours]
    command += ["--print-limit=6", sys.executable, "-m", "tools.sanitize", "--inside"]
    command += [family, dtype, str(piece), str(pieces)]
    result = subprocess.run(command, capture_output=True, text=True)
    lines = (result.stdout + result.stderr).splitlines()
    report = [line for line in lines if not line.startswith("launched")]
    title = f"{tool} {family} {dtype}, {piece + 1} of {pieces}"
    print(title, "\n".join(report[-40 if result.returncode else -1 :]), flush=True)
    return not result.returncode, KERNELS.intersection(result.stdout.split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", nargs="+", default=("racecheck", "memcheck"))
    parser.add_argument("--dtype", nargs="+", default=DTYPES)
    parser.add_argument("--family", nargs="+", default=FAMILIES)
    parser.add_argument("--inside", nargs=4, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.inside:
        family, dtype, piece, pieces = options.inside
        exercise(family, dtype, int(piece), int(pieces))
        return
    runs = [
        (tool, family, dtype, piece, pieces)
        for tool, family, dtype in itertools.product(options.tool, options.family, options.dtype)
        for pieces in [RACECHECK_PIECES.get(family, 1) if tool == "racecheck" else 1]
        for piece in range(pieces)
    ]
    with ThreadPoolExecutor() as pool:
        clean, launched = zip(*pool.map(lambda run: sanitize(*run), runs), strict=True)
    print(f"{sum(clean)} of {len(clean)} runs are clean. Not run:", *KERNELS.difference(*launched))
    sys.exit(not all(clean))


if __name__ == "__main__":
    main()
