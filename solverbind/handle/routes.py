"""Chooses between our kernels and the vendor's routine, as the matching function does."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from solverbind.algorithms import cholesky, eig, eigh, factors, in_place, lapack, qr, svd
from solverbind.algorithms.driver import (
    DIRECT_SCRATCH,
    ITERATIVE_SCRATCH,
    Algorithm,
    Driver,
    ScratchBound,
)
from solverbind.backends import backend_for
from solverbind.batching.axes import record_in_chunks
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.handle.signatures import Arguments
from solverbind.runtime import CPU, Device, Runtime

DRIVERS = ("auto", "native", "vendor")


class Route(NamedTuple):
    """Our kernels for one call of a routine."""

    algorithm: Algorithm  # It takes the routine's stacks, and statuses.
    drivers: list[Driver]  # the matching function's, best first
    bound: ScratchBound = DIRECT_SCRATCH


def exists(device: Device, driver: str, routine: str) -> bool:
    """Our geev is the only routine that serves where a vendor has none."""
    ours = routine == "geev" and driver != "vendor"
    return ours or hasattr(backend_for(device), routine)


def record(commands: CommandList, driver: str, routine: str, arguments: Arguments) -> None:
    """`arguments` are the back end's: stacks, and then options."""
    device = commands.runtime.device
    may_be_ours = device != CPU and driver != "vendor"
    route = _route(commands.runtime, routine, arguments) if may_be_ours else None
    if not route or not _is_chosen(route, driver):
        getattr(backend_for(device), routine)(commands, *arguments)
        return
    stacks = [x for x in arguments if x is None or isinstance(x, Stack)]
    info = InfoArray(commands.scratch((arguments[0].batch, 1, 1), np.int32))
    # A function's bound counts its input and its output, which are one array here.
    bound = route.bound._replace(multiple=2 * route.bound.multiple)
    record_in_chunks(commands, bound, route.algorithm, stacks, info)


def _is_chosen(route: Route, driver: str) -> bool:
    considered = route.drivers if driver == "native" else route.drivers[:1]
    return any(x.name == "native" for x in considered)


def _native(drivers: list[Driver]) -> Driver:
    return next(x for x in drivers if x.name == "native")


def _route(runtime: Runtime, routine: str, arguments: Arguments) -> Route | None:
    """It reads no array that a workspace query omits, so the query and the run agree."""
    (batch, m, n), dtype = arguments[0].shape, arguments[0].dtype

    def substitution(outer: Algorithm, inner: Algorithm, *options: Any) -> Route:
        drivers = lapack.substitutions(runtime, batch, n, dtype, partial(inner, *options))
        return Route(partial(outer, _native(drivers).record), drivers)

    match routine, arguments:
        case "geqrf", _:
            return Route(in_place.geqrf, qr.drivers(runtime, batch, m, n, 0, dtype))
        case "orgqr", _:
            return Route(in_place.orgqr, lapack.orgqr_drivers(runtime, batch, m, n, dtype))
        case "ormqr", (*_, "L" as side, "T" | "C") | (*_, "R" as side, "N"):
            drivers = lapack.orgqr_drivers(runtime, batch, m, n, dtype)
            return Route(partial(in_place.ormqr, side), drivers)
        case "getrf", _:
            return Route(in_place.getrf, factors.lu_factors(runtime, batch, m, n, dtype, base=1))
        case "getrs", (*_, trans):
            return substitution(in_place.solve, lapack.getrs, trans != "N", trans == "C")
        case "potrf", (*_, uplo):
            return Route(partial(in_place.potrf, uplo), cholesky.drivers(runtime, batch, n, dtype))
        case "potrs", (*_, uplo):
            return substitution(in_place.solve, lapack.potrs, uplo == "L")
        case "trsm", (*_, side, uplo, trans, diag, alpha):
            form = (uplo == "L", diag == "U", (trans != "N") != (side == "R"), trans == "C")
            return substitution(partial(in_place.trsm, side, alpha), lapack.trsm, form)
        case "gesvd", (_, _, u, *_):
            drivers = svd.drivers(runtime, batch, m, n, dtype, vectors=bool(u))
            return Route(in_place.gesvd, drivers, ITERATIVE_SCRATCH)
        case "syevd", (*_, uplo, vectors):
            drivers = eigh.drivers(runtime, batch, n, dtype, upper=uplo == "U")
            algorithm = partial(in_place.syevd, vectors, _native(drivers).record)
            return Route(algorithm, drivers, ITERATIVE_SCRATCH)
        case "geev", _:
            # The tables compare our geev with the host's, and no vendor has one that is safe.
            ours = _native(eig.drivers(runtime, batch, n, dtype))
            return Route(partial(in_place.geev, ours.record), [ours], ITERATIVE_SCRATCH)
    return None
