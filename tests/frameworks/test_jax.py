"""JAX: eager calls, `jit`, `vmap`, `scan`, and derivatives. On the CPU, and on a real GPU."""

import numpy as np
import pytest
from differentiable import (
    assert_derivatives,
    by_differences,
    loss,
    on_a_plane,
    real_and_complex_cases,
)
from harness import gaussian, well_conditioned
from machine import REAL_GPU
from numpy.testing import assert_allclose

import solverbind as sb

jax = pytest.importorskip("jax")
jnp = jax.numpy

# These programs are run once, and compiling them takes nearly all of the time.
QUICKLY = {"xla_gpu_autotune_level": 0}
if not REAL_GPU:  # At this level, XLA 0.11 compiles one of the Hessians wrongly for a GPU.
    QUICKLY["xla_backend_optimization_level"] = 0
if jax.__version_info__ < (0, 11):
    QUICKLY["xla_cpu_use_fusion_emitters"] = False


@pytest.fixture(autouse=True, params=["cpu", pytest.param("gpu", marks=pytest.mark.real_gpu)])
def place(request):
    with jax.default_device(jax.devices(request.param)[0]), jax.enable_x64(True):
        yield request.param


def assert_trees_close(found, wanted):
    jax.tree.map(lambda x, y: assert_allclose(x, y, atol=1e-12, strict=True), found, wanted)


@real_and_complex_cases()
def test_both_modes_to_second_order(function, shapes, dtype):
    f, modes = on_a_plane(function, sb, shapes, dtype, jnp.asarray), (jax.jacfwd, jax.jacrev)

    def every_way(t):
        seconds = [outer(inner(f))(t) for outer in modes for inner in modes]
        return [mode(f)(t) for mode in modes], seconds

    found = jax.jit(every_way, compiler_options=QUICKLY)(jnp.zeros(2))
    assert_derivatives(*found, by_differences(jax.jit(f, compiler_options=QUICKLY), jnp.asarray))


CALLS = {
    "qr": lambda a, b: (sb.qr(a), sb.qr(a, "raw"), sb.qr(a, pivoting=True)),
    "svd": lambda a, b: (sb.svd(a), sb.svdvals(a), sb.polar(a), sb.cond(a, 1)),
    "eig": lambda a, b: (sb.eig(a), sb.eigvals(a), sb.eigh(a), sb.eigvalsh(a, b=a @ a.mT)),
    "inv": lambda a, b: (sb.inv(a), sb.det(a), sb.slogdet(a), sb.cholesky(a @ a.mT)),
    "solve": lambda a, b: (sb.solve(a, b), sb.lu_solve(sb.lu_factor(a), b, "T")),
    "triangles": lambda a, b: (sb.solve_triangular(a, b, lower=True), sb.cho_solve((a, False), b)),
    "fits": lambda a, b: (sb.lstsq(a, b), sb.lstsq(a[:, :2], b), sb.pinv(a, rtol=abs(b[0]) / 99)),
    "rank": lambda a, b: (sb.matrix_rank(a), sb.matrix_rank(b)),
}


@pytest.mark.parametrize("name", CALLS)
def test_every_function_under_jit_vmap_and_scan(rng, place, name):
    call = CALLS[name]
    a, b = jnp.asarray(well_conditioned(rng, (5, 3, 3))), jnp.asarray(gaussian(rng, (5, 3)))
    each = [call(*member) for member in zip(a, b, strict=True)]
    assert {x.device.platform for x in jax.tree.leaves(each)} == {place}
    stacked = jax.tree.map(lambda *x: jnp.stack(x), *each)
    assert_trees_close(jax.jit(call)(a[0], b[0]), each[0])
    assert_trees_close(jax.vmap(jax.jit(call), (2, 1))(jnp.moveaxis(a, 0, 2), b.T), stacked)
    assert_trees_close(jax.lax.scan(lambda _, x: (None, call(*x)), None, (a, b))[1], stacked)
    assert_trees_close(
        jax.vmap(call, (None, 0))(a[0], b[:1]), jax.tree.map(lambda x: x[:1], stacked)
    )


def test_gradients_are_those_of_jax(rng):
    def program(linalg, a, b):
        def step(x, _):
            spd = x @ x.conj().mT + jnp.eye(3)
            moved = linalg.solve(linalg.cholesky(spd), b) * linalg.eigvalsh(spd)[..., None] / 9
            return x + moved @ b.mT, linalg.slogdet(x)[1]

        return loss(jax.lax.scan(jax.checkpoint(step), a, length=3))

    a, b = (jnp.asarray(gaussian(rng, shape, "complex128")) for shape in [(4, 3, 3), (3, 2)])
    ours, theirs = (jax.grad(program, (1, 2))(linalg, a, b) for linalg in (sb, jnp.linalg))
    jax.tree.map(assert_allclose, ours, theirs)


def test_a_users_forward_rule_may_call_a_solver(rng):
    a, b = jnp.asarray(well_conditioned(rng, (3, 3))), jnp.asarray(gaussian(rng, (3,)))
    (found,) = jax.linear_transpose(lambda x: sb.solve(a, x), b)(b)
    assert_allclose(found, np.linalg.solve(a.T, b))


def test_a_failure_raises_eagerly_and_is_nan_under_a_trace():
    a = jnp.stack([jnp.eye(2), jnp.zeros((2, 2))])
    with pytest.raises(sb.LinAlgError, match=r"singular at batch index \(1,\)"):
        sb.inv(a)
    traced = jax.jit(sb.inv)(a), jax.vmap(sb.inv)(a), jax.jit(lambda: sb.inv(a))()
    for result in (*traced, sb.inv(a, errors="nan"), jax.grad(lambda x: sb.inv(x).sum())(a)):
        assert jnp.isfinite(result[0]).all() and jnp.isnan(result[1]).all()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda a: sb.inv(a[:1]), sb.LinAlgError, r"shape is \(1, 2\)"),
        (lambda a: sb.inv(a, errors="ignore"), ValueError, "errors must be"),
        (lambda a: sb.inv(a, fast=True), TypeError, "unexpected keyword argument 'fast'"),
        (lambda a: sb.solve(a, ["a", "b"]), TypeError, "unsupported"),
        (lambda a: sb.inv(a.astype(jnp.float8_e5m2)), TypeError, "unsupported"),
    ],
)
def test_bad_arguments_are_named_under_a_trace_too(call, error, message):
    for function in (call, jax.jit(call)):
        with pytest.raises(error, match=message):
            function(jnp.eye(2))


def test_a_driver_that_cannot_serve_is_named():
    def call(a):
        return sb.inv(a, driver="gesvd").block_until_ready()

    with pytest.raises(ValueError, match="driver 'gesvd' cannot serve"):
        call(jnp.eye(2))
    with pytest.raises(Exception, match="driver 'gesvd' cannot serve"):
        jax.jit(lambda a: sb.inv(a, driver="gesvd"))(jnp.eye(2)).block_until_ready()


def test_host_arrays_and_numpy_options_beside_an_array():
    found = sb.solve(jnp.eye(2), np.array([2, 1], ">f4")[::-1], progress=np.False_)
    assert isinstance(found, jax.Array) and found.tolist() == [1, 2]


def test_the_modes_for_debugging(rng):
    a = jnp.asarray(gaussian(rng, (2, 3, 3)))
    with jax.debug_nans(True):
        with pytest.raises(sb.LinAlgError):
            sb.inv(0 * a)
        with pytest.raises(FloatingPointError):
            jax.vmap(sb.inv)(0 * a)

    def several(x):
        return sb.det(x).sum() + abs(sb.eigh(x)[1]).sum() + sb.polar(x)[0].sum() + sb.cond(x).sum()

    wanted = jax.grad(several)(a)
    with jax.numpy_dtype_promotion("strict"), jax.numpy_rank_promotion("raise"):
        assert_allclose(jax.jit(jax.grad(several))(a), wanted)


def test_single_precision_mode():
    with jax.enable_x64(False):
        a = jnp.array([[2, 0], [0, 4]])
        results = sb.inv(a), jax.jit(sb.matrix_rank)(a), sb.inv(a.astype("bfloat16"))
        assert [x.dtype.name for x in results] == ["float32", "int32", "float32"]
        assert results[0].tolist() == [[0.5, 0], [0, 0.25]] and results[1] == 2
        found = jax.grad(sb.det)(1e-30 * a.astype("float32"))
        assert_allclose(found, [[4e-30, 0], [0, 2e-30]], rtol=1e-6)


def test_empty_arrays_have_results_and_gradients():
    for shape in [(0, 3, 3), (2, 0, 0)]:
        a = jnp.ones(shape)
        assert jax.jit(sb.det)(a).tolist() == [1] * shape[0]
        assert jax.grad(lambda x: loss((*sb.svd(x), sb.det(x), *sb.eigh(x))))(a).shape == shape


def test_subnormal_entries_are_not_flushed():
    a = np.diag([4e-320, 2e-320])
    assert np.asarray(jax.jit(sb.svdvals)(jnp.asarray(a))).tolist() == [4e-320, 2e-320]


def test_host_arrays_can_go_to_a_gpu_and_back(gpu, rng):
    a = well_conditioned(rng, (6, 4, 4))
    a[4] = 0
    on_host = jax.device_put(a, jax.devices("cpu")[0])
    for keywords in ({"device": gpu}, {"device": "cpu", "memory_limit": "2kB"}):
        result = jax.jit(lambda x, keywords=keywords: sb.inv(x, **keywords))(on_host)
        assert_allclose(result, sb.inv(a, errors="nan", device="cpu"))
        with pytest.raises(sb.LinAlgError, match=r"\(4,\)"):
            sb.inv(on_host, **keywords)


@pytest.mark.real_gpu
@pytest.mark.parametrize("driver", ["native", "vendor"])
def test_routes_with_products_and_vendors_routines(rng, place, driver):
    a = gaussian(rng, (3, 300, 300))
    u, s, vh = jax.jit(lambda x: sb.svd(x, driver=driver))(jnp.asarray(a))
    assert_allclose(u * s[:, None] @ vh, a, atol=1e-11)


def test_more_shapes_than_the_handler_keeps(place):
    def sums(a):
        return sum(sb.det(a[:count]).sum() for count in range(300))

    compiled = jax.jit(sums, compiler_options=QUICKLY)
    assert [compiled(jnp.full((300, 1, 1), x)) for x in (1.0, 2.0)] == [44850, 89700]


def test_map_is_traced_and_differentiated(rng):
    pairs = [[jnp.asarray(gaussian(rng, x)) for x in ((n, n), (n,))] for n in (2, 3, 2)]

    def total(pairs, mapper):
        return loss(tuple(mapper(*zip(*pairs, strict=True))))

    ours = jax.jit(jax.grad(lambda x: total(x, lambda *lists: sb.map(sb.solve, *lists))))(pairs)
    theirs = jax.grad(lambda x: total(x, lambda *lists: map(jnp.linalg.solve, *lists)))(pairs)
    jax.tree.map(assert_allclose, ours, theirs)
    with pytest.raises(sb.LinAlgError, match="list position 1"):
        sb.map(sb.inv, [jnp.eye(2), jnp.zeros((2, 2))])
