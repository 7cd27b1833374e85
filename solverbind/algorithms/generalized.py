"""A x = λ B x for Hermitian A and definite B = L Lᴴ, as eigh of L⁻¹ A L⁻ᴴ (sygvd, hegvd)."""

from functools import partial

from solverbind.algorithms import cholesky, eigh, lu
from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.factors import Substitution, transposed, with_trsm
from solverbind.algorithms.lu import Triangle
from solverbind.algorithms.two_stage import TwoStage
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, pencil
from solverbind.runtime import Runtime


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType, *, upper: bool) -> list[Driver]:
    """One for each driver of `eigh`. They take `b` after `a`. Ours takes no vendor's step."""
    best_factor = cholesky.drivers(runtime, batch, n, dtype)[0].record

    def around(standard: Driver) -> Driver:
        native = standard.name == "native"
        route = _native if native else partial(_by_substitutions, with_trsm)
        factor = cholesky.native if native else best_factor
        finish = partial(_solve, partial(route, standard.record), upper=upper)
        algorithm = TwoStage(1, partial(_factor, factor, upper=upper), finish)
        return Driver(standard.name, f"Cholesky of b, then {standard.method}", algorithm)

    return [around(standard) for standard in eigh.drivers(runtime, batch, n, dtype, upper=upper)]


def _factor(
    potrf: Algorithm, commands: CommandList, b: Stack, info: InfoArray, *, upper: bool
) -> list[Stack]:
    l_factor = commands.scratch(b.shape, b.dtype)
    with commands.frame():
        # An upper triangle, transposed, is the lower one of the conjugate.
        potrf(commands, b.T if upper else b, l_factor, info)
    return [l_factor]


def _solve(
    route: Algorithm,
    commands: CommandList,
    a: Stack,
    l_factor: Stack,
    w: Stack,
    v: Stack | None,
    info: InfoArray,
    *,
    upper: bool,
) -> None:
    route(commands, a.T if upper else a, l_factor, w, v, info, conjugate=upper)


def _native(
    standard: Algorithm,
    commands: CommandList,
    a: Stack,
    l_factor: Stack,
    w: Stack,
    v: Stack | None,
    info: InfoArray,
    *,
    conjugate: bool,
) -> None:
    if not pencil.fits(commands, a):
        _by_substitutions(
            lu.substitute, standard, commands, a, l_factor, w, v, info, conjugate=conjugate
        )
        return
    # NaN and Inf pass through both kernels, so the standard problem's finite check covers all.
    reduced = commands.scratch(a.shape, a.dtype)
    pencil.reduce(commands, l_factor, a, reduced)
    with commands.frame(), auxiliary.nested(commands, info) as inner:
        standard(commands, reduced.T if conjugate else reduced, w, v, inner)
    if v:
        pencil.restore(commands, l_factor, v, conjugate=conjugate)


def _by_substitutions(
    substitute: Substitution,
    standard: Algorithm,
    commands: CommandList,
    a: Stack,
    l_factor: Stack,
    w: Stack,
    v: Stack | None,
    info: InfoArray,
    *,
    conjugate: bool,
) -> None:
    first, second = (commands.scratch(a.shape, a.dtype) for _ in range(2))
    lower = Triangle(l_factor, lower=True, conjugate=conjugate)
    auxiliary.copy(commands, a, first, auxiliary.Part.HERMITIAN, conjugate=conjugate)
    with commands.frame():
        substitute(commands, [lower], first, second, info)
    with commands.frame():
        substitute(commands, [lower._replace(conjugate=not conjugate)], second.T, first.T, info)
    with commands.frame(), auxiliary.nested(commands, info) as inner:
        standard(commands, first, w, v and second, inner)
    if v:
        substitute(commands, [transposed(lower, "C")], second, v, info)
