"""An operand that members share is factored once, and each member has its results and status."""

import numpy as np
import pytest
import scipy.linalg
from harness import gaussian, positive_definite
from numpy.testing import assert_allclose, assert_array_equal

import solverbind as sb
from solverbind.batching import sharing
from solverbind.commands import Stack
from solverbind.ops.lapack import Gels
from solverbind.planning import Call

# The batch shapes of the shared operand and of the other one.
BATCHES = pytest.mark.parametrize(
    ("own", "other"), [((), (5,)), ((2, 1), (3,)), ((2,), (3, 1)), ((2, 1), (3, 2, 2))]
)


def each_member(function, *arrays):
    """The results of a function of matrices, with the arrays' batch axes."""
    batch = np.broadcast_shapes(*(x.shape[:-2] for x in arrays))
    arrays = [np.broadcast_to(x, batch + x.shape[-2:]) for x in arrays]
    results = [function(*(x[index] for x in arrays)) for index in np.ndindex(batch)]
    return [np.reshape(x, batch + np.shape(x[0])) for x in zip(*results, strict=True)]


def fit(a, b):
    x, _, rank, s = np.linalg.lstsq(a, b)
    return x, (abs(b - a @ x) ** 2).sum(0), rank, s


def assert_all_close(results, expected):
    for got, want in zip(results, expected, strict=True):
        assert got.shape == want.shape
        assert_allclose(got, want, atol=1e-12)


@BATCHES
@pytest.mark.parametrize(
    ("m", "n", "nrhs"), [(6, 6, 1), (6, 6, 2), (35, 8, 1), (1, 1, 2), (0, 2, 1)]
)
def test_lstsq(how, rng, own, other, m, n, nrhs):
    a, b = gaussian(rng, (*own, m, n)), gaussian(rng, (*other, m, nrhs))
    a[..., 1:2] = a[..., :1]
    assert_all_close(sb.lstsq(a, b, **how), each_member(fit, a, b))


@BATCHES
@pytest.mark.parametrize("nrhs", [1, 2])
def test_gels(best, rng, own, other, nrhs):
    a, b = gaussian(rng, (*own, 6, 3)), gaussian(rng, (*other, 6, nrhs))
    padded, residuals = Call(Gels(), (a, b), best).plan()(a, b)
    assert_all_close((padded[..., :3, :], residuals), each_member(fit, a, b)[:2])


@BATCHES
@pytest.mark.parametrize("triangle", "LU")
def test_eigh(how, rng, own, other, triangle):
    a, b = (positive_definite(rng, (*batch, 5, 5), "complex128") for batch in (other, own))
    half = np.tril if triangle == "L" else np.triu
    w, v = sb.eigh(half(a), triangle, b=half(b), **how)
    want_w, want_v = each_member(scipy.linalg.eigh, a, b)
    assert_all_close((w, abs(v)), (want_w, abs(want_v)))
    assert_allclose(a @ v, b @ v * w[..., None, :], atol=1e-12)


@BATCHES
@pytest.mark.parametrize("shape", [(35, 8), (8, 35)])
def test_a_stack_of_tolerances(how, rng, own, other, shape):
    a, rtol = gaussian(rng, (*own, *shape)) * 1e100, rng.uniform(0.3, 1, other)
    inverses, ranks = each_member(
        lambda a, rtol: (
            np.linalg.pinv(a, rtol.item()),
            np.linalg.matrix_rank(a, rtol=rtol.item()),
        ),
        *(a, rtol[..., None, None]),
    )
    assert_all_close([sb.pinv(a, rtol, **how) * 1e100], [inverses * 1e100])
    assert_array_equal(sb.matrix_rank(a, rtol=rtol, **how), ranks, strict=True)


@pytest.mark.parametrize(
    "call",
    [
        sb.qr,
        sb.svd,
        sb.lu_factor,
        sb.slogdet,
        lambda a, **how: [sb.cholesky(a, upper=True, **how)],
        lambda a, **how: sb.lstsq(a, a[0, 0], **how),
    ],
)
@pytest.mark.parametrize("own", [(1, 1), (2, 1), (1, 3)])
def test_any_function_of_a_broadcast_array(device, rng, call, own):
    a = np.broadcast_to(positive_definite(rng, (*own, 6, 6)), (2, 3, 6, 6))
    assert_all_close(call(a, device=device), call(a.copy(), device=device))


@pytest.mark.parametrize(
    "call",
    [
        lambda a, **how: sb.lstsq(a, np.ones((3, 6, 1)), **how),
        lambda a, **how: sb.eigh(np.stack([np.eye(6)] * 3), b=a, **how),
        lambda a, **how: [sb.pinv(a, np.full(3, 0.1), **how)],
        lambda a, **how: [sb.matrix_rank(a, np.full(3, 0.1), **how)],
        lambda a, **how: sb.svd(np.broadcast_to(a, (2, 3, 6, 6)), **how),
    ],
)
def test_a_bad_matrix_fails_every_member_that_shares_it(device, rng, call):
    a = positive_definite(rng, (2, 1, 6, 6))
    a[1, 0, 2, 2] = np.nan
    with pytest.raises(sb.LinAlgError) as caught:
        call(a, device=device)
    assert caught.value.info.tolist() == [[0] * 3, [sb.Status.NON_FINITE] * 3]
    for result in call(a, errors="nan", device=device):
        spoilt = result == -1 if result.dtype.kind == "i" else np.isnan(result)
        assert spoilt[1].all() and not spoilt[0].any()


def test_a_member_that_shares_a_good_b_fails_alone(how, rng):
    a, b = (positive_definite(rng, shape, "complex128") for shape in ((3, 5, 5), (5, 5)))
    a[1, 2, 2] = np.inf
    with pytest.raises(sb.LinAlgError) as caught:
        sb.eigh(a, b=b, **how)
    assert caught.value.info.tolist() == [0, sb.Status.NON_FINITE, 0]


def test_too_many_columns_for_one_matrix_go_in_runs(device, rng, tune):
    tune(sharing, "MAX_ENTRIES", 20)
    a, b = gaussian(rng, (2, 1, 6, 4)), gaussian(rng, (7, 6, 1))
    assert_all_close(sb.lstsq(a, b, device=device), each_member(fit, a, b))


@pytest.fixture
def stack(gpu, tune):
    """Makes arrays with no memory, for plans that are recorded and not compiled."""
    tune(sb.Plan, "_load", lambda plan: None)
    return lambda *shape, strides=None: sb.view(256, shape, "float64", strides, gpu)


def test_the_factorization_is_recorded_once(stack):
    one, many, vectors, numbers = stack(6, 6), stack(900, 6, 6), stack(900, 6, 1), stack(900)
    repeated, native = stack(900, 6, 6, strides=(0, 48, 8)), {"driver": "native"}
    for plan, kernel in [
        (sb.plan(sb.lstsq, one, vectors, **native), "one_sided_jacobi"),
        (sb.plan(sb.pinv, one, numbers, **native), "one_sided_jacobi"),
        (sb.plan(sb.matrix_rank, one, numbers, **native), "one_sided_jacobi"),
        (sb.plan(sb.eigh, many, b=one, **native), "factor_panel"),
        (sb.plan(sb.qr, repeated, **native), "householder_qr"),
        (Call(Gels(), (one, vectors), native).plan(), "householder_qr"),
    ]:
        (launch,) = (x for x in plan._executor.commands.launches if x.kernel.entry_point == kernel)
        assert {x.batch for x in launch.arguments if isinstance(x, Stack)} == {1}


@pytest.mark.parametrize(("function", "m"), [(sb.lstsq, 64), (sb.solve, 7)])
def test_a_stack_of_vectors_is_read_in_place(stack, function, m):
    plan = sb.plan(function, stack(m, 7), stack(10_000, m, 1), driver="native")
    assert plan.workspace_bytes < 8 * 10_000
