"""The largest problems, and how time and memory grow with the batch. All need a real GPU."""

import time

import numpy as np
import pytest

import solverbind as sb
from solverbind.residuals import residuals

pytestmark = [pytest.mark.real_gpu, pytest.mark.alone]

FUNCTIONS = ["qr", "svd", "inv", "cholesky", "eigh", "eig"]
EPS = np.finfo("float32").eps


@pytest.fixture
def cupy():
    cupy = pytest.importorskip("cupy")
    yield cupy
    cupy.get_default_memory_pool().free_all_blocks()


def definite(cupy, batch, n):
    g = cupy.random.default_rng(0).standard_normal((batch, n, n), "float32")
    return g + g.mT + 8 * n**0.5 * cupy.eye(n, dtype="float32")


def check_last(name, a, result, count=3):
    parts = [x[-count:].get() for x in (result if isinstance(result, tuple) else [result])]
    assert max(residuals(name, [a[-count:].get()], parts).values()) <= 10 * EPS


@pytest.mark.parametrize(
    ("name", "n"), [*((name, 16) for name in FUNCTIONS), ("inv", 64), ("qr", 64)]
)
def test_past_two_to_the_31_entries(cupy, name, n):
    few = definite(cupy, 1021, n)
    a = cupy.tile(few, (2**31 // few.size + 2, 1, 1))
    check_last(name, a, getattr(sb, name)(a))


@pytest.mark.parametrize("name", FUNCTIONS)
def test_two_million_3x3(cupy, name):
    a = definite(cupy, 2_000_000, 3)
    check_last(name, a, getattr(sb, name)(a), 1000)


@pytest.mark.parametrize("name", ["svdvals", "eigvalsh", "eigvals"])
def test_the_values_of_two_million_3x3(cupy, name):
    a = definite(cupy, 2_000_000, 3)
    got = np.sort(abs(getattr(sb, name)(a)[-1000:].get()))
    want = np.linalg.eigvalsh(a[-1000:].get().astype("float64"))
    np.testing.assert_allclose(got, want, rtol=0, atol=30 * EPS * want.max())


def test_solve_of_20000_rows(cupy):
    rng = cupy.random.default_rng(0)
    a, b = rng.standard_normal((20_000, 20_000), "float32"), rng.standard_normal(20_000, "float32")
    x = sb.solve(a, b)
    assert abs(a @ x - b).sum() <= 10 * len(a) * EPS * abs(a).sum(0).max() * abs(x).sum()
    assert abs(a @ x - b).max() < 0.5


def test_svd_of_a_million_rows(cupy):
    a = cupy.random.default_rng(0).standard_normal((1_000_000, 50), "float32")
    u, s, vh = (x.astype("float64") for x in sb.svd(a, full_matrices=False))
    assert abs((u * s) @ vh - a).max() < 1e-3 and abs(u.T @ u - cupy.eye(50)).max() < 1e-4


@pytest.mark.parametrize("name", FUNCTIONS)
def test_ten_times_the_batch_costs_ten_times_at_most(cupy, name):
    def cost(batch):
        plan = sb.plan(getattr(sb, name), a := definite(cupy, batch, 64))
        times = []
        for _ in range(7):
            start = time.perf_counter()
            plan(a)
            cupy.cuda.Stream.null.synchronize()
            times.append(time.perf_counter() - start)
        return np.array([min(times), plan.workspace_bytes])

    assert (cost(40_960) <= 10 * cost(4096)).all()
