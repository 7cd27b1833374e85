"""Our SVD: which route a shape takes, and what the routes share.

Small matrices take one kernel. For the rest only S and V are iterated for. U then comes from the QR
factorization of A V, whose R is diagonal to within rounding, and is orthonormal whatever the rank.
"""

import numpy as np

from solverbind.algorithms.driver import ITERATIVE_SCRATCH
from solverbind.algorithms.svd import gram, polar
from solverbind.algorithms.svd.inner import factor_qr, iteration
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.svd import jacobi, passes, sorting
from solverbind.runtime import Runtime
from solverbind.tuning.thresholds import thresholds_for

# The scratch that a large matrix needs for its singular values alone, in copies of the matrix.
IN_PLACE_GRAM_COPIES = 4
GRAM_COPIES = 8
POLAR_COPIES = 13


def _in_one_kernel(runtime: Runtime, m: int, n: int, dtype: DType) -> bool:
    return n <= thresholds_for(runtime).svd_one_kernel_size and jacobi.fits(
        m, n, dtype, both_factors=True
    )


def _by_jacobi(runtime: Runtime, n: int, dtype: DType) -> bool:
    return n <= thresholds_for(runtime).svd_jacobi_sizes[dtype.char] and jacobi.fits(
        n, n, dtype, both_factors=False
    )


def _is_tall(runtime: Runtime, m: int, n: int) -> bool:
    return m >= thresholds_for(runtime).svd_tall_ratio * n


def _by_polar(runtime: Runtime, dtype: DType) -> bool:
    return bool(np.finfo(dtype).bits == 64) or thresholds_for(runtime).svd_avoids_double


def is_too_large_for_values(runtime: Runtime, m: int, n: int, dtype: DType) -> bool:
    """Whether the singular values alone of a single member would exceed the bound on scratch.

    The bound grows with the outputs, so it is lowest when there are no vectors.
    """
    m, n = max(m, n), min(m, n)
    copies = IN_PLACE_GRAM_COPIES if gram.reduces_in_place(runtime, 1, n, dtype) else GRAM_COPIES
    copies = POLAR_COPIES if _by_polar(runtime, dtype) else copies
    multiple, floor_bytes = ITERATIVE_SCRATCH
    needed = m * n + (copies + 1) * n * n if _is_tall(runtime, m, n) else copies * m * n
    return needed > max(multiple * m * n, floor_bytes // dtype.itemsize)


def method(runtime: Runtime, m: int, n: int, dtype: DType) -> str:
    """Describes the route that this shape takes for the thin factors."""
    m, n = max(m, n, 1), max(min(m, n), 1)
    if _in_one_kernel(runtime, m, n, dtype):
        return "one-sided Jacobi in registers"
    if _by_jacobi(runtime, n, dtype):
        return "QR, then one-sided Jacobi in registers"
    return polar.METHOD if _by_polar(runtime, dtype) else gram.METHOD


def record(
    commands: CommandList, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    if a.rows < a.columns:
        a, u, vh = a.T, vh and vh.T, u and u.T
    _, m, n = a.shape
    if _in_one_kernel(commands.runtime, m, n, a.dtype) and (not u or u.columns == n):
        jacobi.jacobi(commands, a, u, s, vh, info)
        return

    # U is written last, so until then it can hold the scaled matrix.
    scaled = u.part[:, :, :n] if u else commands.scratch(a.shape, a.dtype)
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info)
    auxiliary.pack(commands, a, scaled, info, scale_exponents)
    route = _through_r if _is_tall(commands.runtime, m, n) else _right_factor_first
    route(commands, scaled, u, s, vh, info)
    auxiliary.unpack(commands, s, s, info, scale_exponents)
    for factor in filter(None, (u, vh)):
        auxiliary.fill_failed(commands, factor, info)


def _through_r(
    commands: CommandList, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """The SVD of a tall matrix, from its QR factorization and the SVD of R."""
    batch, _, n = a.shape
    q = u and commands.scratch(u.shape, u.dtype)
    r = commands.scratch((batch, n, n), a.dtype)
    factor_qr(commands, a, q, r)
    small_u = u and commands.scratch(r.shape, r.dtype)
    with iteration(commands, info) as inner:
        record(commands, r, small_u, s, vh, inner)
    if u and q and small_u:
        multiply(commands, q.part[:, :, :n], small_u, u.part[:, :, :n])
        auxiliary.copy(commands, q.part[:, :, n:], u.part[:, :, n:])


def _right_factor_first(
    commands: CommandList, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """Finds S and V, and then U from the QR factorization of A V."""
    batch, _, n = a.shape
    destinations = sorting.sort_by_size(commands, a)
    with iteration(commands, info) as inner:
        if _by_jacobi(commands.runtime, n, a.dtype):
            # Jacobi on the rows of R takes few sweeps, however the values are graded (as in gejsv).
            r = commands.scratch((batch, n, n), a.dtype)
            factor_qr(commands, a, None, r)
            jacobi.jacobi(commands, r.T, vh and vh.T, s, None, inner)
        elif _by_polar(commands.runtime, a.dtype):
            polar.right_factor(commands, a, s, vh, inner)
        else:
            gram.right_factor(commands, a, s, vh, inner)
    if u and vh:
        with commands.frame():
            product = commands.scratch(a.shape, a.dtype)
            multiply(commands, a, vh.T, product, conjugate_b=True)
            factor_qr(commands, product, u, product)
            passes.match_signs(commands, product, vh)
        sorting.restore_order(commands, u, vh, destinations)
