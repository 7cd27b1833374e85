"""Every differentiable function, in a form that has derivatives, for PyTorch and JAX alike."""

import math
from itertools import cycle

import numpy as np
import pytest
from harness import gaussian

from solverbind.ops.namespace import xp


def definite(a):
    return a @ xp.adjoint(a) + xp.eye_like(a, *a.shape[-2:])


def hermitian(a):
    return a + xp.adjoint(a)


def heavy_diagonal(a):
    return a + 4 * xp.eye_like(a, *a.shape[-2:])


def phase_free_svd(linalg, a, **options):
    u, s, vh = linalg.svd(a, **options)
    u, vh = u[..., : s.shape[-1]], vh[..., : s.shape[-1], :]
    return s, abs(u), abs(vh), u @ vh


def completing_subspace(linalg, a):
    u, s, vh = linalg.svd(a)
    rest = (u if a.shape[-2] > a.shape[-1] else xp.adjoint(vh))[..., s.shape[-1] :]
    return rest @ xp.adjoint(rest)


def phase_free_eig(w, v):
    order = xp.argsort(xp.detach(w.real + 0.3 * w.imag if xp.is_complex(w) else w), -1)
    return xp.take_along_axis(w, order, -1), xp.take_along_axis(abs(v), order[..., None, :], -1)


def inexact(results):
    return tuple(x for x in results if "int" not in str(x.dtype) and 0 not in x.shape)


def lu_solve(linalg, lu, b, trans):
    """The factors vary freely, beside pivots that are those of another matrix."""
    return linalg.lu_solve((heavy_diagonal(lu), linalg.lu_factor(xp.detach(lu))[1]), b, trans)


DOUBLES = ("complex128", "float64")
SQUARE, TALL, WIDE = [(2, 3, 3)], [(2, 4, 2)], [(2, 4)]
SYSTEMS = [[(2, 1, 3, 3), (2, 3, 2)], [(2, 3, 3), (3,)]]
LARGE_SYSTEM = [(130, 130), (2, 130, 2)]  # whose factors are kept
PENCIL = [(2, 3, 3), (3, 3)]
FITS = [[(2, 4, 2), (4, 3)], [(2, 4), (2,)]]

# Each is a function of the library and the arrays, and the arrays' shapes.
IN_TORCH = {
    "qr": (lambda la, a: la.qr(a), [SQUARE, TALL, WIDE]),
    "qr complete": (lambda la, a: la.qr(a, "complete"), [WIDE]),
    "svd": (lambda la, a: phase_free_svd(la, a, full_matrices=False), [SQUARE, TALL, WIDE]),
    "svd full": (phase_free_svd, [TALL, WIDE]),
    "svdvals": (lambda la, a: la.svdvals(a), [TALL, WIDE]),
    "solve": (lambda la, a, b: la.solve(heavy_diagonal(a), b), SYSTEMS),
    "solve large": (lambda la, a, b: la.solve(heavy_diagonal(a / 9), b), [LARGE_SYSTEM]),
    "inv": (lambda la, a: la.inv(heavy_diagonal(a)), [SQUARE]),
    "det": (lambda la, a: la.det(a), [SQUARE]),
    "slogdet": (lambda la, a: la.slogdet(a), [SQUARE]),
    "cholesky": (lambda la, a: la.cholesky(definite(a)), [SQUARE]),
    "cholesky upper": (lambda la, a: la.cholesky(definite(a), upper=True), [SQUARE]),
    "eigh": (lambda la, a: phase_free_eig(*la.eigh(hermitian(a))), [SQUARE]),
    "eigvalsh": (lambda la, a: la.eigvalsh(hermitian(a), "U"), [SQUARE]),
    "eig": (lambda la, a: phase_free_eig(*la.eig(a)), [SQUARE]),
    "eigvals": (lambda la, a: xp.sin(la.eigvals(a)).sum(-1), [SQUARE]),
    "pinv": (lambda la, a: la.pinv(a), [SQUARE, TALL, WIDE]),
    "pinv deficient": (lambda la, a: la.pinv(a @ a.mT, rtol=1e-9), [TALL]),
    "lu_factor": (lambda la, a: la.lu_factor(a)[0], [SQUARE, TALL, WIDE]),
    "cond": (lambda la, a: la.cond(a), [TALL]),
}
OURS_ALONE = (
    {
        "qr r": (lambda la, a: la.qr(a, "r"), [TALL, WIDE]),
        "qr completed": (lambda la, a: la.qr(a, "complete"), [TALL]),
        "qr pivoted": (lambda la, a: la.qr(a, "complete", pivoting=True)[:2], [TALL, WIDE]),
        "svd completed": (completing_subspace, [TALL, WIDE]),
        "polar": (lambda la, a: la.polar(a), [SQUARE, TALL, WIDE]),
        "polar left": (lambda la, a: la.polar(a, "left"), [TALL, WIDE]),
        "lstsq": (lambda la, a, b: inexact(la.lstsq(a, b)), FITS[:1]),
        "lstsq cut": (lambda la, a, b: inexact(la.lstsq(a, b, rcond=-1)), [[(4, 2), (2, 4, 1)]]),
        "lstsq wide": (lambda la, a, b: la.lstsq(a, b)[0], FITS[1:]),
        "eigh b": (
            lambda la, a, b: phase_free_eig(*la.eigh(hermitian(a), b=definite(b))),
            [PENCIL],
        ),
        "eigvalsh b": (lambda la, a, b: la.eigvalsh(hermitian(a), "U", b=definite(b)), [PENCIL]),
        "cho_solve": (lambda la, c, b: la.cho_solve((heavy_diagonal(c), True), b), SYSTEMS),
        "cho_solve upper": (
            lambda la, c, b: la.cho_solve((heavy_diagonal(c), False), b),
            SYSTEMS[:1],
        ),
    }
    | {
        f"solve_triangular {trans}": (
            lambda la, a, b, trans=trans: la.solve_triangular(
                heavy_diagonal(a), b, lower=trans != 1, trans=trans, unit_diagonal=trans == 2
            ),
            SYSTEMS,
        )
        for trans in range(3)
    }
    | {
        f"cond {p}": (lambda la, a, p=p: la.cond(a, p), [SQUARE])
        for p in (-2, 1, -math.inf, "fro", "nuc")
    }
    | {
        f"lu_solve {trans}": (lambda *x, trans=trans: lu_solve(*x, trans), [SYSTEMS[trans % 2]])
        for trans in range(3)
    }
)


def cases(table=IN_TORCH | OURS_ALONE):
    return pytest.mark.parametrize(
        ("function", "shapes"),
        [
            pytest.param(function, shapes, id=f"{name} {shapes}")
            for name, (function, each) in table.items()
            for shapes in each
        ],
    )


def real_and_complex_cases():
    """Each function in both dtypes, which take turns over its shapes. JAX compiles each slowly."""
    return pytest.mark.parametrize(
        ("function", "shapes", "dtype"),
        [
            pytest.param(function, shapes, dtype, id=f"{name} {shapes} {dtype}")
            for name, (function, each) in (IN_TORCH | OURS_ALONE).items()
            for shapes, dtype in zip(each * 2 if len(each) == 1 else each, cycle(DOUBLES))
        ],
    )


def loss(result):
    parts = result if isinstance(result, tuple) else [result]
    return sum((abs(part + 1.5) ** 2).sum() for part in parts)


def on_a_plane(function, linalg, shapes, dtype, upload):
    """The loss as a function of two real numbers, on a random plane through a random point."""
    rng = np.random.default_rng(3)
    arrays = [[upload(gaussian(rng, shape, dtype)) for _ in range(3)] for shape in shapes]
    return lambda t: loss(function(linalg, *(x + t[0] * u + t[1] * v for x, u, v in arrays)))


def by_differences(function, upload, step=2e-5):
    """The gradient and the Hessian at zero, from the function's values alone."""

    def at(t):
        return float(function(upload(step * t)))

    axes = np.eye(2)
    first = [(at(u) - at(-u)) / (2 * step) for u in axes]
    second = [[at(u + v) - at(u - v) - at(v - u) + at(-u - v) for u in axes] for v in axes]
    return np.array(first), np.array(second) / (4 * step**2)


def assert_derivatives(firsts, seconds, expected):
    for found, exact, rtol in ((firsts, expected[0], 1e-5), (seconds, expected[1], 1e-3)):
        found = np.array([x.tolist() for x in found])
        assert abs(found - exact).max() <= rtol * abs(exact).max(), (found, exact)
        assert abs(found - found[0]).max() <= 1e-9 * abs(exact).max(), found
