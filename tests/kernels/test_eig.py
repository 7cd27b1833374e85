"""The native general eigensolver: every tier, hard matrices, strides, and members that fail."""

import numpy as np
import pytest
import scipy.linalg
from hard import hard_matrices
from harness import DTYPES, assert_small, gaussian, norm, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch
from structured import draw

import solverbind as sb
from solverbind.kernels.eig import iteration, reduction

# These orders take one thread, a few lanes, and the staged route.
TIERS = pytest.mark.parametrize("n", [3, 11, 35])


def assert_eigenpairs(a, w, v):
    assert w.dtype == v.dtype == np.result_type(a.dtype, np.complex64)
    w, v, n = wide(w), wide(v), a.shape[-1]
    assert_small(wide(a) @ v - v * w[..., None, :], norm(wide(a)) * norm(v), a)
    assert_small(np.linalg.norm(v, axis=-2, keepdims=True) - 1, 1, a)
    missing = w.sum(-1) - np.trace(wide(a), axis1=-2, axis2=-1)
    assert_small(missing[..., None, None], n * norm(wide(a)), a)
    largest_real = np.where(v.imag == 0, v.real, 0).max(-2)
    assert_allclose(largest_real, abs(v).max(-2), rtol=10 * np.finfo(a.dtype).eps)
    if a.dtype.kind == "f":
        member, j = np.nonzero(w.imag > 0)
        assert (w.imag < 0).sum() == len(j)
        assert_array_equal(w[member, j + 1], w[member, j].conj())
        assert_array_equal(v[member, :, j + 1], v[member, :, j].conj())
        assert not v.mT[w.imag == 0].imag.any()


def check(a, native):
    w, v = sb.eig(a, **native)
    assert_eigenpairs(a, w, v)
    return w, v


def assert_same_values(got, want, tolerance):
    distance = abs(got[..., :, None] - want[..., None, :])
    assert (distance.min(-2) <= tolerance).all() and (distance.min(-1) <= tolerance).all()


def hard(rng, n, dtype):
    """Hard matrices, but for the row-graded one, where balancing spoils LAPACK's residual too."""
    g, jordan = gaussian(rng, (n, n), dtype), np.eye(n, k=1)
    rotations = np.kron(np.eye(n), [[0, 1], [-1, 0]])[:n, :n]
    more = [g - g.T, jordan + jordan.T, jordan, rotations + jordan @ jordan, np.eye(n)[::-1]]
    return np.concatenate([np.delete(hard_matrices(rng, n, n, dtype), 10, 0), more]).astype(dtype)


@pytest.mark.parametrize(
    ("n", "dtype"),
    [(1, "f4"), (2, "c8"), (3, "f8"), (11, "f8"), (16, "c8"), (32, "f4"), (33, "f8"), (34, "c8")],
)
def test_hard_matrices(rng, native, n, dtype):
    check(hard(rng, n, dtype), native)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("n", [4, 7, 13, 25, 96, 97, 144, 145, 200, 224, 225, 385])
def test_hard_matrices_in_every_tier(rng, native, n, dtype):
    check(hard(rng, n, dtype), native)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", ["f4", "c16"])
def test_few_large_matrices(rng, native, dtype):
    a = hard(rng, 650, dtype)[[0, 3, 4, 8]]
    w, _ = check(a, native)
    for member in a:
        check(member[None], native)
    assert_same_values(sb.eigvals(a[0], **native), w[0], 1e5 * np.finfo(dtype).eps)


@pytest.fixture(params=["overlapped", "in rounds"])
def chains(request, tune):
    """Sends small matrices down the multishift route of a short batch, or of a long one."""
    tune(iteration, "MAX_WARP_ROWS", 0)
    if request.param == "in rounds":
        tune(iteration, "MAX_OVERLAPPED_MEMBERS", 0)
        tune(iteration, "LOW_LATENCY_THREADS", 0)


def test_chains_of_bulges(rng, native, chains):
    check(hard(rng, 50, "f8")[[0, 4, 8]], native)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
def test_chains_on_hard_matrices(rng, native, chains, dtype):
    check(hard(rng, 131, dtype), native)


def test_more_small_blocks_than_half_the_reflector_store_holds(rng, native, tune):
    tune(iteration, "MAX_WARP_ROWS", 0)
    tune(iteration, "SWEEPS_PER_HALF", 4)
    blocks = np.kron(np.triu(np.ones((12, 12))), np.ones((3, 3)))
    check(gaussian(rng, (1, 36, 36)) * blocks, native)


def test_several_blocks_share_a_matrix(rng, native, tune):
    for name in ("MULTIBLOCK_ROWS_PER_MEMBER", "MIN_MULTIBLOCK_ROWS", "MAX_WARP_ROWS"):
        tune(iteration, name, 50)
    tune(reduction, "MIN_MULTIBLOCK_ROWS", 50)
    tune(iteration, "MAX_OVERLAPPED_MEMBERS", 0)
    check(gaussian(rng, (1, 125, 125), "f8"), native)


@TIERS
def test_values_alone(rng, native, n):
    a = gaussian(rng, (3, n, n))
    assert_same_values(sb.eigvals(a, **native), np.linalg.eigvals(a), 1e-11)


@TIERS
def test_balancing_finds_the_values_of_a_badly_scaled_matrix(rng, native, n):
    g, d = gaussian(rng, (3, n, n)), 2.0 ** rng.integers(-80, 80, n)
    a = g * d[:, None] / d
    w, v = sb.eig(a, **native)
    assert_same_values(w, np.linalg.eigvals(g), 1e-11)
    u = v / d[:, None]
    assert_small(g @ u - u * w[:, None], 10 * norm(g) * norm(u), g)


@TIERS
def test_a_permuted_triangle_gives_its_diagonal_exactly(rng, native, n):
    order = rng.permutation(n)
    a = np.tril(gaussian(rng, (2, n, n)))[:, order][:, :, order]
    w, _ = check(a, native)
    assert_array_equal(np.sort(w.real), np.sort(a.diagonal(0, 1, 2)))


@TIERS
def test_a_repeated_value_has_independent_vectors(rng, native, n):
    x = gaussian(rng, (2, n, n)) / n + np.eye(n)
    _, v = check(x * (1 + np.arange(n) % 2) @ np.linalg.inv(x), native)
    assert (np.linalg.cond(v) < 1e6).all()


@pytest.mark.parametrize("dtype", ["f4", "c8"])
@pytest.mark.parametrize("n", [36, pytest.param(210, marks=pytest.mark.real_gpu)])
def test_low_rank_matrices_are_rebuilt_from_their_eigenpairs(rng, native, n, dtype):
    u, counts = gaussian(rng, (n, 2), dtype), rng.integers(1, 9, (2, n))
    members = [
        np.ones((n, n)),
        np.outer(*counts),
        u @ u.conj().T,
        np.outer(*u.T) - np.outer(*u.T).T,
    ]
    a = np.stack([*members, *draw("repeated_rows", rng, (2, n, n), dtype)]).astype(dtype)
    w, v = map(wide, check(a, native))
    assert_small(v * w[:, None] @ np.linalg.inv(v) - a, 10 * norm(wide(a)), a)


@pytest.mark.parametrize(("ratio", "n"), [(10, 24), (100, 12), (3, 34), (0.5, 40)])
def test_roots_that_span_many_decades(native, ratio, n):
    roots = -(float(ratio) ** -np.arange(n))
    a = scipy.linalg.companion(np.poly(roots))
    assert_allclose(np.sort(sb.eigvals(np.stack([a, a.T]), **native)), [np.sort(roots)] * 2, 1e-10)


def test_matrices_that_stall_the_plain_iteration(rng, native):
    swaps, coupling = np.kron(np.eye(5), [[0, 1], [1, 0]]), np.diag(np.arange(10) % 2)
    link = np.roll(coupling, 1, axis=0)
    stalling = [swaps + size * (link - link.T) for size in np.geomspace(1e-14, 1, 15)]
    steep = np.geomspace(1e-100, 1, 10)
    graded = np.tril(np.triu(gaussian(rng, (8, 10, 10))), 1) * steep * steep[:, None]
    check(np.concatenate([stalling, graded + graded.mT]), native)


@TIERS
def test_any_strides(rng, native, n):
    whole = gaussian(rng, (2, 2 * n, n + 1))
    resident = Resident(whole, native["device"])
    for cut in (lambda x: x[::-1, ::-2, 1:], lambda x: x[:, :n, :n].mT):
        assert_eigenpairs(cut(whole), *fetch(sb.eig(resident.window(cut), driver="native")))


@TIERS
def test_a_member_that_is_not_finite_fails_alone(rng, native, n):
    a = gaussian(rng, (4, n, n))
    clean = sb.eig(a, **native)
    a[1, -1, 0], a[2, 0, 1] = np.nan, np.inf
    for got, want in zip(sb.eig(a, errors="nan", **native), clean, strict=True):
        assert np.isnan(got[1:3]).all()
        assert_array_equal(got[::3], want[::3])
    with pytest.raises(sb.LinAlgError) as caught:
        sb.eigvals(a, **native)
    assert caught.value.info.tolist() == [0, sb.Status.NON_FINITE, sb.Status.NON_FINITE, 0]


@pytest.mark.parametrize("by_a_warp", [96, 0])
def test_a_member_that_runs_out_of_steps_is_unconverged(rng, native, tune, by_a_warp):
    tune(iteration, "MAX_WARP_ROWS", by_a_warp)
    tune(iteration, "STORED_STEPS", {"f": 0.2})
    tune(iteration, "MAX_STEPS", 0.4)
    a = np.stack([gaussian(rng, (35, 35)), np.eye(35)])
    with pytest.raises(sb.LinAlgError) as caught:
        sb.eig(a, **native)
    assert caught.value.info.tolist() == [sb.Status.UNCONVERGED, 0]
    for part in sb.eig(a, errors="nan", **native):
        assert np.isnan(part[0]).all() and np.isfinite(part[1]).all()
