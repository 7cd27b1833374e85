"""The CPU's kernels across members: their values, their failures, and where they take over."""

import numpy as np
import pytest
import scipy.linalg as sl
from hard import hard_matrices
from harness import DTYPES, H, assert_orthonormal, gaussian, positive_definite, wide
from numpy.testing import assert_allclose, assert_array_equal

import solverbind as sb
from solverbind.kernels.interleaved import IS_SUPPORTED, count_lanes
from solverbind.runtime import threads
from solverbind.tuning.thresholds import Thresholds

pytestmark = pytest.mark.skipif(not IS_SUPPORTED, reason="needs AVX2 on x86-64")
dtypes = pytest.mark.parametrize("dtype", DTYPES)

OURS = {"device": "cpu", "driver": "interleaved", "errors": "nan"}
LAPACK = OURS | {"driver": "vendor"}
RAGGED = 11  # leaves a last group that is not full, in every dtype
ROUTINES = {"cholesky": "potrf", "qr": "geqrf"} | dict.fromkeys(
    ["solve", "inv", "det", "slogdet", "lu_factor"], "getrf"
)
functions = pytest.mark.parametrize("name", ROUTINES)


def operands(rng, name, batch, n, dtype):
    """Well conditioned, with determinants in range. Each member needs its own row interchanges."""
    a = positive_definite(rng, (batch, n, n), dtype) / 2
    if name != "cholesky":
        a = np.stack([rng.permutation(member) for member in a])
        a += gaussian(rng, a.shape, dtype) / (16 * n)
    return [a, gaussian(rng, (batch, n, min(n, 5)), dtype)] if name == "solve" else [a]


def run(name, arrays, how, **options):
    results = getattr(sb, name)(*arrays, **options, **how)
    return results if isinstance(results, tuple) else (results,)


def reference(name, arrays):
    if name == "lu_factor":
        return tuple(map(np.stack, zip(*map(sl.lu_factor, wide(arrays[0])), strict=True)))
    results = getattr(np.linalg, name)(*map(wide, arrays))
    return results if isinstance(results, tuple) else (results,)


def assert_close(found, expected, like):
    tolerance = 10 * max(like.shape[-2:]) * float(np.finfo(like.dtype).eps)
    for x, y in zip(found, expected, strict=True):
        assert x.shape == y.shape
        assert_allclose(x, y, rtol=tolerance, atol=tolerance * min(np.nanmax(abs(y)), 1))


def assert_same_bits(found, expected):
    for x, y in zip(found, expected, strict=True):
        assert x.tobytes() == y.tobytes()


def times_power_of_two(a, exponents):
    parts = np.ldexp(a[..., None].view(a.real.dtype), np.asarray(exponents)[..., None])
    return parts.view(a.dtype)[..., 0]


@dtypes
@functions
def test_values_at_each_small_order(rng, name, dtype):
    for n in (1, 2, 3, 4, 5, 9, 10, 19):
        arrays = operands(rng, name, RAGGED, n, dtype)
        assert_close(run(name, arrays, OURS), reference(name, arrays), arrays[0])


@dtypes
@functions
def test_both_sides_of_each_threshold(rng, tune, name, dtype):
    tune(threads, "count_cores", lambda: 1)
    lanes, thresholds = count_lanes(np.dtype(dtype)), Thresholds()
    limits = {1: thresholds.interleaved_size_few // lanes, lanes: thresholds.interleaved_size}
    for batch, limit in limits.items():
        for n, driver in ((limit, "interleaved"), (limit + 1, ROUTINES[name])):
            arrays = operands(rng, name, batch, n, dtype)
            assert sb.plan(getattr(sb, name), *arrays, device="cpu").driver == driver
            assert_close(run(name, arrays, {"device": "cpu"}), reference(name, arrays), arrays[0])


@functions
def test_lapack_still_runs_by_name(rng, name):
    arrays = operands(rng, name, RAGGED, 3, "float64")
    for driver in ("vendor", ROUTINES[name]):
        plan = sb.plan(getattr(sb, name), *arrays, device="cpu", driver=driver)
        assert plan.driver == ROUTINES[name]
    with pytest.raises(ValueError, match="cannot serve"):
        run(name, arrays, {"device": "cpu", "driver": "native"})


@dtypes
@pytest.mark.parametrize("shape", [(1, 6), (6, 1), (7, 3), (3, 7), (13, 10)])
def test_rectangles_have_lapacks_signs_and_pivots(rng, shape, dtype):
    a = gaussian(rng, (RAGGED, *shape), dtype)
    a[1], a[2], a[3] = 0, np.triu(a[2]), np.eye(*shape)[::-1]
    assert_close(run("lu_factor", [a], OURS), run("lu_factor", [a], LAPACK), a)
    for mode in ("reduced", "complete", "r", "raw"):
        assert_close(run("qr", [a], OURS, mode=mode), run("qr", [a], LAPACK, mode=mode), a)


@dtypes
@functions
def test_strides_change_no_bit(rng, name, dtype):
    arrays = operands(rng, name, RAGGED, 6, dtype)
    expected = run(name, arrays, OURS)
    for view in (
        lambda x: x.mT.copy().mT,
        lambda x: np.flip(np.flip(x).copy()),
        lambda x: np.repeat(x, 2, -1)[..., ::2],
        np.asfortranarray,
    ):
        assert_same_bits(run(name, [view(x) for x in arrays], OURS), expected)
    repeated = run(name, [np.broadcast_to(x[0], x.shape) for x in arrays], OURS)
    assert_same_bits(repeated, [x[[0] * RAGGED] for x in expected])


@dtypes
@functions
def test_place_neighbours_and_threads_change_no_bit(rng, tune, name, dtype):
    tune(threads, "count_cores", lambda: 3)
    tune(threads, "MIN_WORK_PER_THREAD", 1)
    arrays = operands(rng, name, RAGGED, 11, dtype)
    expected, limits = run(name, arrays, OURS), np.finfo(dtype)
    crowded = [np.repeat(x, 3, 0) for x in arrays]
    crowded[0][::3] *= np.resize([np.nan, 0, limits.max / 8, limits.tiny], (RAGGED, 1, 1))
    assert_same_bits([x[1::3] for x in run(name, crowded, OURS)], expected)


def test_a_short_last_chunk_keeps_the_driver(rng):
    a = np.repeat(gaussian(rng, (1, 40, 40)), 65, 0)
    assert_same_bits([sb.inv(a, device="cpu", memory_limit="1MB")], [sb.inv(a, **OURS)])
    assert sb.plan(sb.inv, np.ones((6, 4, 4)), device="cpu", memory_limit="2kB").driver == "getrf"


@dtypes
@functions
def test_failures_are_those_of_lapack(rng, name, dtype):
    arrays = operands(rng, name, RAGGED, 5, dtype)
    a = arrays[0]
    a[0, 4, 0], a[3, 2, 2], a[4], a[6, :, 2], a[9, 0, 4] = np.nan, np.inf, 0, 0, -np.inf
    a[7] = sl.block_diag([[1, 2], [3, 6]], np.eye(3))
    a[10] *= -1
    if name == "solve":
        arrays[1][1, 3, 2], arrays[1][2, 0, 0] = np.inf, np.nan
    results, statuses = [], np.full((2, RAGGED), -1, np.int32)
    for how, info in zip((OURS, LAPACK), statuses, strict=True):
        found = sb.plan(getattr(sb, name), *arrays, **how)(*arrays, info=info)
        results.append(found if isinstance(found, tuple) else (found,))
    assert_array_equal(*statuses)
    assert statuses[0, 0] == sb.Status.NON_FINITE and statuses[0, 1] == sb.Status.OK
    # A singular member's Q is not unique.
    kept = np.arange(RAGGED) != (7 if name == "qr" else -1)
    assert_close(*([x[kept] for x in found] for found in results), a)


@dtypes
def test_a_repeated_row_is_singular(rng, dtype):
    a = gaussian(rng, (200, 6, 6), dtype)
    a[:, 4] = a[:, 1]
    assert np.isnan(sb.inv(a, **OURS)).all() and not sb.det(a, **OURS).any()


@dtypes
def test_cholesky_reads_one_triangle_and_a_real_diagonal(rng, dtype):
    a = positive_definite(rng, (RAGGED, 6, 6), dtype)
    lower = np.where(np.tri(6, dtype=bool), a, np.nan)
    if a.dtype.kind == "c":
        lower.imag[:, range(6), range(6)] = np.inf
    expected = np.linalg.cholesky(wide(a))
    assert_close([sb.cholesky(lower, **OURS)], [expected], a)
    assert_close([sb.cholesky(H(lower), upper=True, **OURS)], [H(expected)], a)


@dtypes
def test_columns_from_subnormal_to_nearly_overflowing(rng, dtype):
    """Small integers are scaled exactly, so the results must be those of the plain matrix."""
    limits, n = np.finfo(dtype), 4
    a = np.round(2 * gaussian(rng, (RAGGED, n, n), dtype)) + 16 * np.eye(n, dtype=dtype)[::-1]
    choices = [limits.minexp - 10, limits.minexp, 0, limits.maxexp - 6]
    exponents = rng.choice(choices, (RAGGED, 1, n))
    scaled = times_power_of_two(a, exponents)

    (q, r), (lu, pivots) = sb.qr(a, **OURS), sb.lu_factor(a, **OURS)
    assert_same_bits(sb.qr(scaled, **OURS), [q, times_power_of_two(r, exponents)])
    upper = np.where(np.tri(n, k=-1, dtype=bool), 0, exponents)
    assert_same_bits(sb.lu_factor(scaled, **OURS), [times_power_of_two(lu, upper), pivots])

    sign, logarithm = np.linalg.slogdet(wide(a))
    assert_close(
        sb.slogdet(scaled, **OURS), [sign, logarithm + np.log(2) * exponents.sum((1, 2))], a
    )
    with np.errstate(over="ignore"):
        value = times_power_of_two(sb.det(a, **OURS), exponents.sum((1, 2)))
        inverse = times_power_of_two(sb.inv(a, **OURS), -exponents.mT)
    assert_array_equal(sb.det(scaled, **OURS), value)
    assert_array_equal(sb.inv(scaled, **OURS), inverse)


def test_a_determinant_whose_last_pivot_overflows_is_infinite():
    growing = np.eye(20) - np.tri(20, k=-1)
    growing[:, -1] = 1
    assert sb.det(2.0**1006 * growing, **OURS) == np.inf


@dtypes
def test_cholesky_near_overflow_and_underflow(rng, dtype):
    limits, a = np.finfo(dtype), positive_definite(rng, (RAGGED, 5, 5), dtype)
    exponents = rng.choice([limits.minexp // 2 + 2, 0, limits.maxexp // 2 - 2], (RAGGED, 5, 1))
    lower = sb.cholesky(times_power_of_two(a, exponents + exponents.mT), **OURS)
    assert_close([times_power_of_two(lower, -exponents)], [np.linalg.cholesky(wide(a))], a)


@dtypes
def test_qr_keeps_rows_whose_squares_underflow(rng, dtype):
    block, exponent = gaussian(rng, (RAGGED, 4, 4), dtype), np.finfo(dtype).minexp + 30
    a = np.ones((RAGGED, 5, 5), dtype)
    a[:, 1:, 0], a[:, 1:, 1:] = 0, times_power_of_two(block, exponent)
    r = sb.qr(a, "r", **OURS)[:, 1:, 1:]
    assert_close([times_power_of_two(r, -exponent)], [np.linalg.qr(wide(block), "r")], a)


@dtypes
def test_qr_of_hard_matrices(rng, dtype):
    a = hard_matrices(rng, 12, 9, dtype)
    q, r = sb.qr(a, **OURS)
    scale = np.maximum(abs(a).max((1, 2), keepdims=True), np.finfo(dtype).tiny)
    assert_close([wide(q) @ wide(r) / scale], [a / scale], a)
    assert_orthonormal(q, a)


@dtypes
def test_a_right_hand_side_near_overflow(dtype):
    unit = 1 + 1j if np.dtype(dtype).kind == "c" else 1
    a, large = np.array([[4 * unit]], dtype), np.finfo(dtype).max
    assert_close([sb.solve(a, np.array([large * unit], dtype), **OURS)], [np.array([large / 4])], a)
