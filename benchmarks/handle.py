"""Times each routine of `Handle` beside the matching function, on the same matrices."""

import argparse
import itertools
import operator
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

import solverbind as sb
from benchmarks.libraries import Library, peer
from solverbind.runtime import gpus

SHAPES = ((4096, 64), (256, 256))
CPU_SHAPES = ((16, 8),)
DTYPES = ("float32", "float64")
DISTINCT = 16  # Each batch repeats this many matrices, which are quick to make.
SECONDS = 0.04  # for each timing, after a warm-up


class Case(NamedTuple):
    name: str
    routine: Callable[[Any], object]  # It takes the array that it overwrites.
    original: Any  # of that array
    function: Callable[[], object]


def median_ms(call: Callable[[], object], library: Library, restore: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 2 or sum(times[1:]) < SECONDS:
        restore()
        library.wait(None)
        start = time.perf_counter()
        library.wait(call())
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[1:])


def cases(h: sb.Handle, library: Library, batch: int, n: int, dtype: str) -> Iterator[Case]:
    """The functions get row-major arrays, and the handle column-major ones.

    No function is orgqr alone, so that routine stands beside the whole of `qr`.
    """
    members = library.upload(np.arange(batch) % DISTINCT)

    def rows(x: Any) -> Any:
        return library.upload(np.ascontiguousarray(x))[members]

    def columns(x: Any) -> Any:
        return rows(x.mT).swapaxes(1, 2)

    def blank(kind: Any, *shape: int) -> Any:
        return rows(np.zeros((DISTINCT, *shape), kind))

    g = np.random.default_rng(0).standard_normal((DISTINCT, n, n)).astype(dtype)
    definite = g @ g.mT / n + np.eye(n, dtype=dtype)
    a, p, a_in_columns, p_in_columns = rows(g), rows(definite), columns(g), columns(definite)
    tau, s, w = blank(dtype, n), blank(dtype, n), blank(np.promote_types(dtype, "complex64"), n)
    u, vh, ipiv, info = columns(g), columns(g), blank("int32", n), blank("int32")
    reflectors, lu, lower = columns(g), columns(g), columns(definite)
    h.geqrf(reflectors, tau)
    h.getrf(lu, ipiv, info)
    h.potrf(lower, info)
    factors, factor = sb.lu_factor(a), sb.cholesky(p)

    yield Case("geqrf", lambda x: h.geqrf(x, tau), a_in_columns, partial(sb.qr, a, mode="raw"))
    yield Case("orgqr", lambda x: h.orgqr(x, tau), reflectors, partial(sb.qr, a))
    yield Case("getrf", lambda x: h.getrf(x, ipiv, info), a_in_columns, partial(sb.lu_factor, a))
    yield Case("potrf", lambda x: h.potrf(x, info), p_in_columns, partial(sb.cholesky, p))
    for nrhs in (1, n):
        b, x = rows(g[..., :nrhs]), columns(g[..., :nrhs])
        for name, routine, function in [
            ("getrs", partial(h.getrs, lu, ipiv), partial(sb.lu_solve, factors, b)),
            ("potrs", partial(h.potrs, lower), partial(sb.cho_solve, (factor, True), b)),
            (
                "trsm",
                partial(h.trsm, lower, uplo="L"),
                partial(sb.solve_triangular, factor, b, lower=True),
            ),
        ]:
            yield Case(f"{name}, nrhs {nrhs}", routine, x, function)
    yield Case("gesvd", lambda x: h.gesvd(x, s, u, vh, info), a_in_columns, partial(sb.svd, a))
    yield Case("syevd", lambda x: h.syevd(x, s, info), p_in_columns, partial(sb.eigh, p))
    yield Case("geev", lambda x: h.geev(x, w, u, info), a_in_columns, partial(sb.eig, a))


def compare(case: Case, library: Library) -> tuple[float, float]:
    """The milliseconds of the routine, and of the function."""
    x = (case.original.swapaxes(1, 2) * 1).swapaxes(1, 2)  # a column-major copy, in any library
    restore = partial(operator.setitem, x, ..., case.original)
    routine = median_ms(partial(case.routine, x), library, restore)
    return routine, median_ms(case.function, library, restore)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.handle", description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="a check, on small arrays of NumPy")
    on_cpu = parser.parse_args().cpu
    library = peer("lapack") if on_cpu else peer("cupy") or peer("torch")
    if library is None:
        parser.error("needs a GPU, and CuPy or PyTorch")
    with sb.Handle("cpu" if on_cpu else gpus()[0]) as handle:
        for (batch, n), dtype in itertools.product(CPU_SHAPES if on_cpu else SHAPES, DTYPES):
            print(
                f"{f'{batch} of {n}x{n} {dtype}':26}{'Handle, ms':>12}{'function':>12}{'ratio':>8}"
            )
            for case in cases(handle, library, batch, n, dtype):
                routine, function = compare(case, library)
                print(f"  {case.name:24}{routine:12.3f}{function:12.3f}{routine / function:8.2f}")


if __name__ == "__main__":
    main()
