"""The least-squares solution of minimum norm, as LAPACK's gelsd gives it."""

from solverbind.algorithms.driver import Algorithm
from solverbind.algorithms.from_svd import Scaled, thin_factors
from solverbind.algorithms.svd import native
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.derived import least_squares as fused
from solverbind.tuning.thresholds import thresholds_for


def lstsq(
    svd: Algorithm,
    rtol: float,
    commands: CommandList,
    a: Stack,
    b: Stack,
    x: Stack,
    residuals: Stack,
    ranks: Stack,
    values: Stack,
    info: InfoArray,
) -> None:
    """Takes the SVD of `a`, or for a tall `a` that of R, with Qᴴ b in place of `b`."""
    if not a.size:
        _without_a_matrix(commands, b, x, residuals, ranks, values, info)
        return
    if _reduces_first(svd, commands, a, b):
        matrices, exponents, rhs, rhs_exponents = fused.augmented_qr(commands, a, b, info)
    else:
        (matrices, exponents), rhs, rhs_exponents = Scaled.record(commands, a, info), b, None
    u, s, vh = thin_factors(svd, commands, matrices, matrices, info)
    reciprocals = commands.scratch(s.shape, s.dtype)
    derived.truncate(commands, s, exponents, rtol, info, ranks=ranks, reciprocals=reciprocals)
    auxiliary.unpack(commands, s, values, info, exponents)
    if not b.size:
        return
    factors = (u, reciprocals, vh, exponents)
    if fused.can_solve(commands, a, b):
        fused.svd_solve(commands, *factors, rhs, rhs_exponents, x, residuals, info)
        return
    _solve_by_products(commands, *factors, b, x, info)
    if residuals.size:
        rest = _scratch_in_order_of(commands, b)
        auxiliary.copy(commands, b, rest)
        multiply(commands, a, x, rest, alpha=-1, beta=1)
        derived.column_sums(commands, rest, residuals, squared=True)
        auxiliary.fill_failed(commands, residuals, info)


def _reduces_first(svd: Algorithm, commands: CommandList, a: Stack, b: Stack) -> bool:
    """Whether the QR factorization of [A | B] comes first. A vendor's driver takes `a` itself."""
    is_tall = a.rows >= thresholds_for(commands.runtime).svd_tall_ratio * a.columns
    fits = fused.can_reduce(a, b) and fused.can_solve(commands, a, b)
    return svd is native.record and is_tall and fits


def _solve_by_products(
    commands: CommandList,
    u: Stack,
    reciprocals: Stack,
    vh: Stack,
    scale_exponents: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    """x = V S⁺ Uᴴ b, with `b` scaled as `a` was, so that S⁺ Uᴴ b has the solution's magnitude."""
    with commands.frame():
        rhs = _scratch_in_order_of(commands, b)
        coefficients = commands.scratch((b.batch, vh.rows, b.columns), b.dtype)
        auxiliary.pack(commands, b, rhs, info, scale_exponents)
        multiply(commands, u.T, rhs, coefficients, conjugate_a=True)
        derived.scale_rows(commands, coefficients, reciprocals, coefficients)
        multiply(commands, vh.T, coefficients, x, conjugate_a=True)
        # NaN or Inf in a right-hand side reaches all of its coefficients.
        auxiliary.fill_nan_columns(commands, coefficients, x, info)


def _scratch_in_order_of(commands: CommandList, b: Stack) -> Stack:
    """Scratch that takes `b` with no transposition. Vectors folded into one are column-major."""
    by_columns = b.columns > 1 and b.strides[1] == 1
    return (commands.column_major_scratch if by_columns else commands.scratch)(b.shape, b.dtype)


def _without_a_matrix(
    commands: CommandList,
    b: Stack,
    x: Stack,
    residuals: Stack,
    ranks: Stack,
    values: Stack,
    info: InfoArray,
) -> None:
    """With no rows or no columns, the solution is zero and the residual is `b`."""
    commands.start(info)
    commands.clear(x)
    derived.truncate(commands, values, None, 0, info, relative=False, ranks=ranks)
    if residuals.size:
        derived.column_sums(commands, b, residuals, squared=True)
