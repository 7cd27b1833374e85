"""In both modes and both frameworks, a derivative at a degenerate matrix is right, or NaN."""

import contextlib

import numpy as np
import pytest
from harness import gaussian

import solverbind as sb
from solverbind.ops.namespace import xp
from solverbind.ops.permutation import permute_rows

DTYPES = pytest.mark.parametrize("dtype", ["float32", "complex128"])


@pytest.fixture(
    params=[
        pytest.param(
            (name, place), marks=[pytest.mark.real_gpu] * (place == "gpu"), id=name + place
        )
        for name in ("torch", "jax")
        for place in ("cpu", "gpu")
    ]
)
def derivatives(request):
    """`derivatives(f, a, d)` is f's tangent along d, and the gradient of f's product with d."""
    name, place = request.param
    library, context = pytest.importorskip(name), contextlib.ExitStack()
    if name == "jax":
        context.enter_context(library.default_device(library.devices(place)[0]))
        context.enter_context(library.enable_x64(True))
        context.enter_context(library.default_matmul_precision("highest"))

    def both(transforms, function, a, d):
        tangent = transforms.jvp(function, (a,), (d,))[1]
        gradient = transforms.grad(lambda x: (function(x) * d.conj()).real.sum())(a)
        return tangent, gradient.conj() if name == "jax" else gradient

    def find(function, a, d):
        if name == "jax":
            return [np.asarray(x) for x in compiled(library, function, a, d)]
        tensors = (library.tensor(x, device=place.replace("gpu", "cuda")) for x in (a, d))
        return [x.numpy(force=True) for x in both(library.func, function, *tensors)]

    compiled = library.jit(both, static_argnums=(0, 1)) if name == "jax" else None
    with context:
        yield find


def with_values(rng, dtype, spectra, rows, hermitian):
    """For each spectrum, a diagonal matrix and nine that are turned at random."""
    values = np.repeat(spectra, 10, 0)[:, None]
    u, v = (np.linalg.qr(gaussian(rng, (len(values), m, 3), dtype)).Q for m in (rows, 3))
    u[::10], v[::10] = np.eye(rows, 3), np.eye(3)
    return (u * values @ (u if hermitian else v).conj().mT).astype(dtype)


def by_eigh(a):
    w, v = sb.eigh(a)
    return v * w[..., None, :] @ xp.adjoint(v)


def by_generalized_eigh(a):
    w, v = sb.eigh(a, b=1e-6 * xp.eye_like(a, 3, 3))
    return 1e-12 * v * w[..., None, :] @ xp.adjoint(v)


def by_eig(a):
    w, v = sb.eig(a)
    rebuilt = v * w[..., None, :] @ sb.inv(v, errors="nan")
    return rebuilt if xp.is_complex(a) else rebuilt.real


def by_svd(a):
    u, s, vh = sb.svd(a, full_matrices=False)
    return u * s[..., None, :] @ vh


def by_pivoted_qr(a):
    q, r, order = sb.qr(a, pivoting=True)
    return xp.take_along_axis(q @ r, xp.argsort(order, -1)[..., None, :], -1)


def by_lu(a):
    lu, piv = sb.lu_factor(a)
    m, k = a.shape[-2], min(a.shape[-2:])
    permuted = (xp.tril(lu[..., :k], -1) + xp.eye_like(a, m, k)) @ xp.triu(lu[..., :k, :])
    return permute_rows(piv, permuted, back=True)


REBUILT = {
    "eigh": by_eigh,
    "eigh with b": by_generalized_eigh,
    "eig": by_eig,
    "svd": by_svd,
    "polar": lambda a: xp.matmul(*sb.polar(a)),
    "qr": lambda a: xp.matmul(*sb.qr(a)),
    "complete qr": lambda a: xp.matmul(*sb.qr(a, "complete")),
    "pivoted qr": by_pivoted_qr,
    "lu": by_lu,
}
SPECTRA = [[1, 2, 4], [1, 1, 3], [1, 1, 100], [0, 0, 1], [0, 1, 2], [0, 0, 0], [2, 2, 2]]
SPECTRA += [[1, 1 + gap, 3] for gap in (1e-3, 1e-6, 1e-9, 1e-13)]
SPECTRA += [[small, 1, 2] for small in (1e-3, 1e-6, 1e-13)]


@DTYPES
@pytest.mark.parametrize("name", REBUILT)
def test_a_matrix_that_is_rebuilt_from_its_factors(derivatives, rng, dtype, name):
    hermitian = name.startswith("eig")
    a = with_values(rng, dtype, SPECTRA, 3 if hermitian or dtype == "float32" else 5, hermitian)
    d = gaussian(rng, a.shape, dtype)
    d = d + d.conj().mT if hermitian else d
    for found in derivatives(REBUILT[name], a, d):
        errors = np.linalg.matrix_norm(found - d) / np.linalg.matrix_norm(d)
        assert np.isfinite(errors[1:10]).all()
        assert not (errors > 2 * np.finfo(dtype).eps ** (1 / 3)).any(), np.nanmax(errors)


@pytest.mark.parametrize("p", [2, -2, 1, np.inf, "fro"])
def test_a_condition_number_at_a_kink_or_a_singular_matrix(derivatives, rng, p):
    a = np.stack([gaussian(rng, (3, 3)), np.diag([1.0, 2, 0]), np.eye(3), np.diag([1.0, 2, 3])])
    for found in derivatives(lambda x: sb.cond(x, p)[:, None, None], a, np.ones_like(a)):
        assert np.isnan(found).any((1, 2)).tolist() == [False, True, p != "fro", p in (1, np.inf)]


def test_a_complete_q_has_no_derivative_where_it_jumps(derivatives, rng):
    a = np.stack([gaussian(rng, (4, 2)), np.eye(4, 2)])
    d = gaussian(rng, a.shape)
    for columns, lost in ((slice(2), False), (slice(2, None), True)):
        found = derivatives(lambda x, c=columns: sb.qr(x, "complete").Q[..., c], a, d)
        assert [np.isnan(x).any((1, 2)).tolist() for x in found] == [[False, lost]] * 2


def test_a_fit_of_deficient_rank(derivatives, rng):
    left, right, b = (gaussian(rng, shape) for shape in [(5, 2), (2, 3), (5, 3)])
    d = gaussian(rng, (2, 3))

    def fit(linalg, x, constant):
        return linalg.lstsq(constant(left) @ x, constant(b))[0][:2]

    def on_arrays(x):
        return fit(sb, x, lambda y: x.new_tensor(y) if hasattr(x, "new_tensor") else y)

    tangent, gradient = derivatives(on_arrays, right, d)
    exact = (
        fit(np.linalg, right + 1e-6 * d, np.array) - fit(np.linalg, right - 1e-6 * d, np.array)
    ) / 2e-6
    np.testing.assert_allclose(tangent, exact, atol=1e-7)
    np.testing.assert_allclose((gradient * d).sum(), (exact * d).sum(), atol=1e-7)


def test_a_polynomial_fit_in_single_precision(derivatives):
    a = np.vander(np.linspace(0, 1, 30), 8, increasing=True).astype("float32")

    def fit(scales):
        constant = scales.new_tensor(a) if hasattr(scales, "new_tensor") else a
        return sb.lstsq(constant * scales, constant.sum(1))[0]

    for found in derivatives(fit, np.ones(8, "float32"), np.ones(8, "float32")):
        np.testing.assert_allclose(found, -1, atol=0.05)
