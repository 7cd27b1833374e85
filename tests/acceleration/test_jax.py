"""JAX's own functions give the same values and derivatives with their lowerings replaced."""

import functools
import itertools

import numpy as np
import pytest
from accelerating import PLACES, everything, reasons, taken
from harness import gaussian, positive_definite

import solverbind as sb

jax = pytest.importorskip("jax")
jnp, lax = jax.numpy, jax.lax.linalg
jsl = pytest.importorskip("jax.scipy.linalg")


@pytest.fixture(params=PLACES, autouse=True)
def place(request):
    with jax.enable_x64(True), jax.default_device(jax.devices(request.param)[0]):
        yield request.param


def every_triangular_solve(a, s):
    names = ("left_side", "lower", "transpose_a", "conjugate_a")
    return [
        lax.triangular_solve(s, a, unit_diagonal=sum(x) == 2, **dict(zip(names, x, strict=True)))
        for x in itertools.product([False, True], repeat=4)
    ]


def spectral(a, s):
    u, values, vh = jnp.linalg.svd(a[..., :3], full_matrices=False)
    w, v = lax.eigh(s, lower=False)[::-1]
    return abs(u), values, abs(vh), w, abs(v), jnp.linalg.svdvals(a), jnp.linalg.pinv(a[..., :2, :])


# Each has the primitives that it reaches. It takes a general matrix and a definite one.
PROGRAMS = {
    "cholesky triangular_solve": lambda a, s: jsl.cho_solve(jsl.cho_factor(s), a),
    "lu triangular_solve": lambda a, s: (jnp.linalg.solve(s, a), jnp.linalg.slogdet(a)),
    "triangular_solve": every_triangular_solve,
    "qr": lambda a, s: jnp.linalg.qr(a[..., :3]),
    "svd eigh": spectral,
    "eig": lambda a, s: jnp.sort(abs(jnp.linalg.eigvals(a))),
}


def compare(function, *arguments):
    expected = jax.jit(function)(*arguments)
    with everything("jax") as calls:
        found = jax.jit(function)(*arguments)
    for x, y in zip(jax.tree.leaves(found), jax.tree.leaves(expected), strict=True):
        np.testing.assert_allclose(x, y, rtol=1e-8, atol=1e-9, strict=True)
    return calls


@pytest.mark.parametrize("primitives", PROGRAMS)
def test_values_and_gradients_under_vmap(rng, primitives):
    def loss(a, s):
        results = jax.vmap(PROGRAMS[primitives])(a, s)
        return sum((abs(x + 0.5) ** 2).sum() for x in jax.tree.leaves(results)), results

    operands = gaussian(rng, (2, 5, 5), "D"), positive_definite(rng, (2, 5, 5), "D")
    calls = compare(jax.grad(loss, (0, 1), has_aux=True), *operands)
    assert taken(calls) >= set(primitives.split()) and not reasons(calls), calls


def test_factors_have_jaxs_conventions(rng):
    def factors(a):
        w, v = jnp.linalg.eig(a)
        tau = jnp.arange(1.0, 3)
        reflected = lax.householder_product(a[:, :3], tau), jnp.linalg.qr(a[:, :2], "complete")
        return lax.lu(a[:3]), lax.lu(a[:, :3]), a @ v - v * w, jsl.qr(a, pivoting=True), reflected

    assert taken(compare(factors, gaussian(rng, (5, 5)))) == {
        "lu",
        "eig",
        "qr",
        "householder_product",
    }


def test_failures_look_as_they_do_in_jax():
    def failures(a):
        padded = jsl.solve_triangular(jnp.diag(jnp.array([2.0, 1, 0])), a, lower=True)
        singular = jnp.linalg.slogdet(a), jnp.isfinite(jnp.linalg.inv(a)).all()
        return jnp.linalg.cholesky(-a), padded, singular

    assert not reasons(compare(failures, np.ones((3, 3))))


def test_an_option_that_we_lack_is_left(rng):
    options = {"compute_uv": False, "algorithm": lax.SvdAlgorithm.QR}
    calls = compare(functools.partial(lax.svd, **options), gaussian(rng, (3, 3)))
    assert reasons(calls) == {"algorithm is not served"}


def test_an_exported_program_does_not_need_us():
    with everything("jax"):
        exported = jax.export.export(jax.jit(jnp.linalg.cholesky))(np.eye(3))
    assert "@solverbind" not in exported.mlir_module()
    assert (exported.call(np.eye(3)) == np.eye(3)).all()


def test_a_compiled_function_follows_the_switch(place):
    function, a = jax.jit(jnp.linalg.eigh), np.eye(3)

    def is_ours():
        return "@solverbind" in function.lower(a).as_text()

    assert not is_ours()
    with sb.accelerate("jax", every_size=True) as calls:
        assert is_ours() == (place != "cpu")
        with everything("jax"):
            assert is_ours()
    assert not is_ours() and taken(calls) == {"eigh"}
