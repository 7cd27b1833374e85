"""A x = λ B x for Hermitian A and definite B = L Lᴴ, as the plain problem for L⁻¹ A L⁻ᴴ."""

from functools import partial

from solverbind.drivers import cholesky, eigh, lu
from solverbind.drivers.factors import Substitution, transposed, with_trsm
from solverbind.drivers.lu import Triangle
from solverbind.kernels import moves
from solverbind.planning import Driver
from solverbind.planning.problem import Recipe
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    """Those of `eigh`. A recipe takes `b` after `a`, and every step is ours or is the vendor's."""
    factors = {d.name == "native": d.record for d in cholesky.drivers(runtime, batch, n, dtype)}

    def around(plain: Driver) -> Driver:
        native = plain.name == "native"
        steps = (factors[native], lu.substitute if native else with_trsm, plain.record)
        return Driver(plain.name, f"Cholesky of b, then {plain.method}", partial(_reduce, *steps))

    return [around(plain) for plain in eigh.drivers(runtime, batch, n, dtype)]


def _reduce(
    factor: Recipe,
    substitute: Substitution,
    plain: Recipe,
    tape: Tape,
    a: Stack,
    b: Stack,
    w: Stack,
    v: Stack | None,
    report: Report,
    *,
    upper: bool,
) -> None:
    root, first, second = (tape.scratch(a.shape, a.dtype) for _ in range(3))
    # The upper triangles, transposed, are the lower ones of the conjugates.
    with tape.frame():
        factor(tape, b.T if upper else b, root, report)
    lower = Triangle(root, lower=True, conjugate=upper)
    moves.copy(tape, a.T if upper else a, first, moves.Part.HERMITIAN, conjugate=upper)
    with tape.frame():
        substitute(tape, [lower], first, second, report)
    with tape.frame():
        substitute(
            tape, [Triangle(root, lower=True, conjugate=not upper)], second.T, first.T, report
        )
    with tape.frame(), moves.nested(tape, report) as inner:
        plain(tape, first, w, v and second, inner, upper=False)
    if v:
        substitute(tape, [transposed(lower, "C")], second, v, report)
