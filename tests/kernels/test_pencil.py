"""The native generalized eigensolver: each size of team, strides, and members that fail."""

import numpy as np
import pytest
from harness import DTYPES, H, assert_small, gaussian, norm, positive_definite, wide
from numpy.testing import assert_array_equal
from resident import Resident, column_major, fetch

import solverbind as sb
from solverbind.kernels import pencil


def pencils(rng, batch, n, dtype):
    g = gaussian(rng, (batch, n, n), dtype)
    return g + H(g), positive_definite(rng, g.shape, dtype)


def assert_decomposes(a, b, w, v):
    w, v = wide(w), wide(v)
    assert_small(wide(a) @ v - b @ v * w[:, None], norm(wide(a)) * norm(b) * norm(v), a)
    assert_small(H(v) @ b @ v - np.eye(a.shape[-1]), norm(b), a)


@pytest.fixture(params=["on chip", "by substitutions"])
def either_route(request, tune):
    if request.param == "by substitutions":
        tune(pencil, "MAX_THREADS", 0)


@pytest.mark.parametrize("n", [3, 32, 33])
def test_teams_of_lanes_and_whole_blocks(native, rng, n):
    a, b = pencils(rng, 3, n, "float32")
    assert_decomposes(a, b, *sb.eigh(a, b=b, **native))


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("n", [16, 32, 88, 128, 176, 177])
def test_orders_up_to_the_limit_of_shared_memory(native, rng, n, dtype):
    a, b = pencils(rng, 5, n, dtype)
    assert_decomposes(a, b, *sb.eigh(a, b=b, **native))


@pytest.mark.usefixtures("either_route")
@pytest.mark.parametrize("triangle", "LU")
def test_one_triangle_is_read_through_any_strides(native, gpu, rng, triangle):
    a, b = pencils(rng, 3, 6, "complex128")
    read = np.tri(6, dtype=bool) if triangle == "L" else np.tri(6, dtype=bool).T
    stored_a = Resident(np.where(read, a + 1j * np.eye(6), np.nan)[:, ::-1].copy(), gpu)
    stored_b = Resident(column_major(np.where(read, b, np.nan)), gpu)
    result = sb.eigh(stored_a.window(lambda x: x[:, ::-1]), triangle, b=stored_b.view, **native)
    assert_decomposes(a, b, *fetch(result))


@pytest.mark.usefixtures("either_route")
@pytest.mark.parametrize(
    ("entry_of_a", "entry_of_b", "message"),
    [
        (np.inf, 0, "NaN or Inf"),
        (np.nan, 0, "NaN or Inf"),
        (0, np.nan, "NaN or Inf"),
        (0, 100, "not positive definite"),
        (np.nan, 100, "not positive definite"),
    ],
)
def test_a_member_fails_alone_with_its_first_cause(native, rng, entry_of_a, entry_of_b, message):
    a, b = pencils(rng, 3, 6, "complex128")
    clean = sb.eigh(a, b=b, **native)
    a[1, 5, 2], b[1, 4, 3] = entry_of_a, entry_of_b
    with pytest.raises(sb.LinAlgError, match=rf"{message}.* index \(1,\)"):
        sb.eigh(a, b=b, **native)
    for got, want in zip(sb.eigh(a, b=b, errors="nan", **native), clean, strict=True):
        assert np.isnan(got[1]).all()
        assert_array_equal(got[::2], want[::2])
