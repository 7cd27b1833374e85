"""A x = λ B x for Hermitian A and definite B = L Lᴴ, as the plain problem for L⁻¹ A L⁻ᴴ."""

from functools import partial

from solverbind.drivers import cholesky, eigh, lu
from solverbind.drivers.factors import Substitution, transposed, with_trsm
from solverbind.drivers.lu import Triangle
from solverbind.kernels import moves, pencil
from solverbind.planning import Driver
from solverbind.planning.problem import Recipe
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType, *, upper: bool) -> list[Driver]:
    """Those of `eigh`. A recipe takes `b` after `a`, and ours takes no step of the vendor's."""
    best_factor = cholesky.drivers(runtime, batch, n, dtype)[0].record

    def around(plain: Driver) -> Driver:
        native = plain.name == "native"
        route = _native if native else partial(_by_substitutions, with_trsm)
        factor = cholesky.native if native else best_factor
        recipe = partial(_solve, factor, partial(route, plain.record), upper=upper)
        return Driver(plain.name, f"Cholesky of b, then {plain.method}", recipe)

    return [around(plain) for plain in eigh.drivers(runtime, batch, n, dtype, upper=upper)]


def _solve(
    factor: Recipe,
    route: Recipe,
    tape: Tape,
    a: Stack,
    b: Stack,
    w: Stack,
    v: Stack | None,
    report: Report,
    *,
    upper: bool,
) -> None:
    # The upper triangles, transposed, are the lower ones of the conjugates.
    a, b = (a.T, b.T) if upper else (a, b)
    root = tape.scratch(a.shape, a.dtype)
    with tape.frame():
        factor(tape, b, root, report)
    route(tape, a, root, w, v, report, conjugate=upper)


def _native(
    plain: Recipe,
    tape: Tape,
    a: Stack,
    root: Stack,
    w: Stack,
    v: Stack | None,
    report: Report,
    *,
    conjugate: bool,
) -> None:
    if not pencil.fits(tape, a):
        _by_substitutions(lu.substitute, plain, tape, a, root, w, v, report, conjugate=conjugate)
        return
    # NaN and Inf pass through both kernels, so the plain problem's screening serves for all.
    reduced = tape.scratch(a.shape, a.dtype)
    pencil.reduce(tape, root, a, reduced)
    with tape.frame(), moves.nested(tape, report) as inner:
        plain(tape, reduced.T if conjugate else reduced, w, v, inner)
    if v:
        pencil.restore(tape, root, v, conjugate=conjugate)


def _by_substitutions(
    substitute: Substitution,
    plain: Recipe,
    tape: Tape,
    a: Stack,
    root: Stack,
    w: Stack,
    v: Stack | None,
    report: Report,
    *,
    conjugate: bool,
) -> None:
    first, second = (tape.scratch(a.shape, a.dtype) for _ in range(2))
    lower = Triangle(root, lower=True, conjugate=conjugate)
    moves.copy(tape, a, first, moves.Part.HERMITIAN, conjugate=conjugate)
    with tape.frame():
        substitute(tape, [lower], first, second, report)
    with tape.frame():
        substitute(tape, [lower._replace(conjugate=not conjugate)], second.T, first.T, report)
    with tape.frame(), moves.nested(tape, report) as inner:
        plain(tape, first, w, v and second, inner)
    if v:
        substitute(tape, [transposed(lower, "C")], second, v, report)
