"""A x = λ B x for Hermitian A and definite B = L Lᴴ, as the plain problem for L⁻¹ A L⁻ᴴ."""

from functools import partial

from solverbind.algorithms import cholesky, eigh, lu
from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.factors import Substitution, transposed, with_trsm
from solverbind.algorithms.lu import Triangle
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, pencil
from solverbind.runtime import Runtime


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType, *, upper: bool) -> list[Driver]:
    """Those of `eigh`. A recipe takes `b` after `a`, and ours takes no step of the vendor's."""
    best_factor = cholesky.drivers(runtime, batch, n, dtype)[0].record

    def around(plain: Driver) -> Driver:
        native = plain.name == "native"
        route = _native if native else partial(_by_substitutions, with_trsm)
        factor = cholesky.native if native else best_factor
        algorithm = partial(_solve, factor, partial(route, plain.record), upper=upper)
        return Driver(plain.name, f"Cholesky of b, then {plain.method}", algorithm)

    return [around(plain) for plain in eigh.drivers(runtime, batch, n, dtype, upper=upper)]


def _solve(
    factor: Algorithm,
    route: Algorithm,
    commands: CommandList,
    a: Stack,
    b: Stack,
    w: Stack,
    v: Stack | None,
    info: InfoArray,
    *,
    upper: bool,
) -> None:
    # The upper triangles, transposed, are the lower ones of the conjugates.
    a, b = (a.T, b.T) if upper else (a, b)
    root = commands.scratch(a.shape, a.dtype)
    with commands.frame():
        factor(commands, b, root, info)
    route(commands, a, root, w, v, info, conjugate=upper)


def _native(
    plain: Algorithm,
    commands: CommandList,
    a: Stack,
    root: Stack,
    w: Stack,
    v: Stack | None,
    info: InfoArray,
    *,
    conjugate: bool,
) -> None:
    if not pencil.fits(commands, a):
        _by_substitutions(lu.substitute, plain, commands, a, root, w, v, info, conjugate=conjugate)
        return
    # NaN and Inf pass through both kernels, so the plain problem's screening serves for all.
    reduced = commands.scratch(a.shape, a.dtype)
    pencil.reduce(commands, root, a, reduced)
    with commands.frame(), auxiliary.nested(commands, info) as inner:
        plain(commands, reduced.T if conjugate else reduced, w, v, inner)
    if v:
        pencil.restore(commands, root, v, conjugate=conjugate)


def _by_substitutions(
    substitute: Substitution,
    plain: Algorithm,
    commands: CommandList,
    a: Stack,
    root: Stack,
    w: Stack,
    v: Stack | None,
    info: InfoArray,
    *,
    conjugate: bool,
) -> None:
    first, second = (commands.scratch(a.shape, a.dtype) for _ in range(2))
    lower = Triangle(root, lower=True, conjugate=conjugate)
    auxiliary.copy(commands, a, first, auxiliary.Part.HERMITIAN, conjugate=conjugate)
    with commands.frame():
        substitute(commands, [lower], first, second, info)
    with commands.frame():
        substitute(commands, [lower._replace(conjugate=not conjugate)], second.T, first.T, info)
    with commands.frame(), auxiliary.nested(commands, info) as inner:
        plain(commands, first, w, v and second, inner)
    if v:
        substitute(commands, [transposed(lower, "C")], second, v, info)
