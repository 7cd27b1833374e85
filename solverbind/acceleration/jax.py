"""Replaces the lowerings of `jax.lax.linalg`'s primitives, underneath every transform.

A failed member is NaN, as it is in JAX. The report counts compilations, since a compiled program
runs without Python.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

import jax
from jax._src.interpreters.mlir import _lowerings, _platform_specific_lowerings
from jax.interpreters import mlir
from jax.lax import linalg

from solverbind.acceleration.interception import describe, explain
from solverbind.acceleration.routes import Choice, choose, refuse, require
from solverbind.acceleration.sites import Site
from solverbind.frameworks.jax import primitive
from solverbind.frameworks.jax.lowering import PLATFORMS
from solverbind.ops.cholesky import Cholesky
from solverbind.ops.eig import Eig
from solverbind.ops.eigh import Eigh
from solverbind.ops.lapack import Orgqr, Trsm
from solverbind.ops.lu import LuFactor
from solverbind.ops.operation import Array, Arrays, Operation, Run
from solverbind.ops.qr import Qr
from solverbind.ops.svd import Svd
from solverbind.runtime import Device

FLOATS = ("float32", "float64", "complex64", "complex128")


def cholesky(run: Run, a: Array) -> Arrays:
    return run(Cholesky(upper=False), a)


def lu(run: Run, a: Array) -> Arrays:
    factors, pivots = run(LuFactor(), a)
    return factors, pivots, linalg.lu_pivots_to_permutation(pivots, a.shape[-2])


def triangular_solve(
    run: Run,
    a: Array,
    b: Array,
    *,
    left_side: bool,
    lower: bool,
    transpose_a: bool,
    conjugate_a: bool,
    unit_diagonal: bool,
) -> Arrays:
    """A system on the right is solved as its transpose."""
    transpose = bool(transpose_a) == bool(left_side)
    operation = Trsm(bool(lower), bool(unit_diagonal), transpose, bool(conjugate_a))
    return run(operation, a, b) if left_side else [run(operation, a, b.mT)[0].mT]


def qr(run: Run, a: Array, *, pivoting: bool, full_matrices: bool, use_magma: Any) -> Arrays:
    refuse(use_magma=use_magma)
    return run(Qr("complete" if full_matrices else "reduced", bool(pivoting)), a)


def householder_product(run: Run, v: Array, tau: Array) -> Arrays:
    return run(Orgqr(v.shape[-1]), v, tau)


def svd(run: Run, a: Array, *, full_matrices: bool, compute_uv: bool, **rest: Any) -> Arrays:
    _refuse_others(a, **rest)
    outputs = run(Svd(vectors=bool(compute_uv), full=bool(full_matrices)), a)
    return [outputs[1], outputs[0], outputs[2]] if compute_uv else outputs


def eigh(run: Run, a: Array, *, lower: bool, sort_eigenvalues: bool, **rest: Any) -> Arrays:
    _refuse_others(a, **rest)
    return run(Eigh("eigh", "L" if lower else "U"), a, None)[::-1]


def eig(
    run: Run, a: Array, *, compute_right_eigenvectors: bool, enable_eigvec_derivs: bool, **rest: Any
) -> Arrays:
    refuse(**rest)
    return run(Eig("eig" if compute_right_eigenvectors else "eigvals"), a)


def _refuse_others(a: Array, *, subset_by_index: Any, algorithm: Any, **rest: Any) -> None:
    require(subset_by_index in (None, (0, min(a.shape[-2:]))), "subset_by_index is not served")
    refuse(algorithm=None if algorithm == linalg.SvdAlgorithm.DEFAULT else algorithm, **rest)


RULES = (cholesky, lu, triangular_solve, qr, householder_product, svd, eigh, eig)


def _lower(
    site: Site,
    platform: str,
    ours: Callable[..., Arrays],
    theirs: Callable[..., Any],
    ctx: Any,
    *values: Any,
    **parameters: Any,
) -> Any:
    choices: list[Choice] = []

    def run(operation: Operation, *arrays: Array) -> Arrays:
        present = tuple(x is not None for x in arrays)
        given = [x for x in arrays if x is not None]
        problem = primitive.Parameters(operation, present).problem(given)
        choices.append(choose(site, problem, Device.parse(platform)))
        return primitive.run(tuple(choices[0].keywords.items()), operation, *arrays)

    try:
        exported = ctx.module_context.lowering_parameters.for_export
        require(not exported, "an exported program must run without solverbind")
        require(ctx.avals_in[0].dtype.name in FLOATS, "the dtype is not served")
        # A rule declines while it is traced, before anything has been added to the program.
        results = mlir.lower_fun(functools.partial(ours, run))(ctx, *values, **parameters)
    except Exception as error:  # JAX may still be able to serve the call.
        site.record(describe(ours.__name__, ctx.avals_in, site.package, explain(error)))
    else:
        site.record(describe(ours.__name__, ctx.avals_in, "solverbind", choices[0].why))
        return results
    return theirs(ctx, *values, **parameters)


@contextlib.contextmanager
def replaced(site: Site) -> Iterator[None]:
    with contextlib.ExitStack() as undo:
        undo.callback(jax.clear_caches)
        for platform in PLATFORMS:
            table = _platform_specific_lowerings[platform]
            for ours in RULES:
                target = getattr(linalg, f"{ours.__name__}_p")
                if target in table:
                    undo.callback(table.__setitem__, target, table[target])
                else:
                    undo.callback(table.pop, target)
                theirs = (table.get(target) or _lowerings[target]).rule
                rule = functools.partial(_lower, site, platform, ours, theirs)
                mlir.register_lowering(target, rule, platform=platform)
        jax.clear_caches()
        yield
