"""Every Handle method against LAPACK, with a caller's workspace of just the size asked for."""

import numpy as np
import pytest
import scipy.linalg
from harness import (
    DTYPES,
    H,
    assert_orthonormal,
    assert_small,
    gaussian,
    norm,
    positive_definite,
    well_conditioned,
    wide,
)
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, column_major

import solverbind as sb

# One matrix, many small ones, and a few larger: the vendors have a route for each.
pytestmark = [
    pytest.mark.parametrize("dtype", DTYPES),
    pytest.mark.parametrize(("batch", "n"), [((), 9), ((2, 3), 7), ((2,), 70)]),
]
APPLY = {"N": lambda a: a, "T": lambda a: a.mT, "C": H}


class Bench:
    def __init__(self, handle, batch):
        self.handle, self.batch = handle, batch

    def matrix(self, a):
        return Resident(column_major(a), self.handle.device)

    def blank(self, dtype, *shape):
        junk = np.full((*self.batch, *shape), -7, dtype)
        return self.matrix(junk) if len(shape) == 2 else Resident(junk, self.handle.device)

    def run(self, name, arrays, sizing, settings=None, **options):
        def views(residents):
            return [x and x.view for x in residents]

        size = getattr(self.handle, f"{name}_workspace")(*views(sizing), **options)
        work = sb.Workspace(self.handle, size)
        getattr(self.handle, name)(*views(arrays), work=work, **options, **(settings or {}))
        self.handle.synchronize()

    def lacks(self, name):
        """Then the call must raise, and nothing may stand in for it."""
        missing = {"cpu": ("gesvdj", "syevj"), "rocm": ("geev",), "cuda": ()}
        assert self.handle.supports(name) == (name not in missing[self.handle.device.kind])
        if not self.handle.supports(name):
            with pytest.raises(NotImplementedError, match=name):
                getattr(self.handle, f"{name}_workspace")(self.matrix(np.eye(2)).view)
        return not self.handle.supports(name)


@pytest.fixture
def bench(device, batch):
    with sb.Handle(device) as handle:
        yield Bench(handle, batch)


def assert_close(got, want):
    assert_allclose(got, want, atol=2000 * np.finfo(got.dtype).eps * np.abs(want).max())


def test_geqrf_ormqr_and_orgqr(bench, rng, batch, n, dtype):
    a = gaussian(rng, (*batch, n + 3, n), dtype)
    factors, tau = bench.matrix(a), bench.blank(dtype, n)
    bench.run("geqrf", [factors, tau], [factors])
    reflectors, scalars = np.linalg.qr(a, "raw")
    assert_close(factors.get(), reflectors.mT)
    assert_close(tau.get(), scalars)

    q = np.linalg.qr(a, "complete").Q
    c = gaussian(rng, (*batch, n + 3, 4), dtype)
    for side, trans, given, want in [("L", "C", c, H(q) @ c), ("R", "N", H(c), H(c) @ q)]:
        product = bench.matrix(given)
        bench.run("ormqr", [factors, tau, product], [factors, tau, product], side=side, trans=trans)
        assert_close(product.get(), want)

    bench.run("orgqr", [factors, tau], [factors, tau])
    assert_close(factors.get(), q[..., :n])


def test_getrf_and_getrs(bench, rng, batch, n, dtype):
    a = well_conditioned(rng, (*batch, n, n), dtype)[..., rng.permutation(n), :]
    lu, ipiv, info = bench.matrix(a), bench.blank("int32", n), bench.blank("int32")
    bench.run("getrf", [lu, ipiv, info], [lu])
    assert not info.get().any()
    for member in np.ndindex(batch):
        factors, pivots = scipy.linalg.lu_factor(a[member])
        assert_close(lu.get()[member], factors)
        assert_array_equal(ipiv.get()[member], pivots + 1)

    b = gaussian(rng, (*batch, n, 3), dtype)
    for trans, apply in APPLY.items():
        x = bench.matrix(b)
        bench.run("getrs", [lu, ipiv, x], [lu, x], trans=trans)
        assert_close(x.get(), np.linalg.solve(apply(a), b))


def test_info_is_lapacks(bench, batch, n, dtype):
    a = np.broadcast_to(np.diag(np.arange(n) != 2).astype(dtype), (*batch, n, n))
    for name, extra in [("getrf", [bench.blank("int32", n)]), ("potrf", [])]:
        factors, info = bench.matrix(a), bench.blank("int32")
        bench.run(name, [factors, *extra, info], [factors])
        assert (info.get() == 3).all()


@pytest.mark.parametrize("uplo", "LU")
def test_potrf_and_potrs(bench, rng, batch, n, dtype, uplo):
    a, b = positive_definite(rng, (*batch, n, n), dtype), gaussian(rng, (*batch, n, 3), dtype)
    triangle = np.tril if uplo == "L" else np.triu
    factor, x, info = bench.matrix(triangle(a)), bench.matrix(b), bench.blank("int32")
    bench.run("potrf", [factor, info], [factor], uplo=uplo)
    assert not info.get().any()
    assert_close(triangle(factor.get()), np.linalg.cholesky(a, upper=uplo == "U"))
    bench.run("potrs", [factor, x], [factor, x], uplo=uplo)
    assert_close(x.get(), np.linalg.solve(a, b))


@pytest.mark.parametrize(("side", "uplo", "trans", "diag"), ["LLNN", "LUCU", "RUTN", "RLNU"])
def test_trsm(bench, rng, batch, n, dtype, side, uplo, trans, diag):
    a = well_conditioned(rng, (*batch, n, n), dtype)
    b = gaussian(rng, (*batch, n, 3) if side == "L" else (*batch, 3, n), dtype)
    arrays = [bench.matrix(a), bench.matrix(b)]
    bench.run("trsm", arrays, arrays, {"alpha": 2}, side=side, uplo=uplo, trans=trans, diag=diag)
    t = np.tril(a) if uplo == "L" else np.triu(a)
    t = APPLY[trans](np.where(np.eye(n, dtype=bool), 1, t) if diag == "U" else t)
    x = arrays[1].get()
    assert_close(t @ x if side == "L" else x @ t, 2 * b)


@pytest.mark.parametrize(("transa", "transb"), ["NN", "CT", "TC"])
def test_gemm(bench, rng, batch, n, dtype, transa, transb):
    a, b, c = (gaussian(rng, (*batch, *shape), dtype) for shape in [(n, 5), (5, 3), (n, 3)])
    arrays = [bench.matrix(APPLY[transa](a)), bench.matrix(APPLY[transb](b)), bench.matrix(c)]
    bench.run("gemm", arrays, arrays, {"alpha": 2, "beta": -1}, transa=transa, transb=transb)
    assert_close(arrays[2].get(), 2 * a @ b - c)


@pytest.mark.parametrize("name", ["gesvd", "gesvdj"])
@pytest.mark.parametrize(("extra", "factors"), [(4, "thin"), (-3, "thin"), (4, "full"), (-3, None)])
def test_svd(bench, rng, batch, n, dtype, name, extra, factors):
    if bench.lacks(name):
        return
    m, k = n + extra, min(n + extra, n)
    a = gaussian(rng, (*batch, m, n), dtype)
    u = factors and bench.blank(dtype, m, m if factors == "full" else k)
    vh = factors and bench.blank(dtype, n if factors == "full" else k, n)
    packed, s, info = bench.matrix(a), bench.blank(a.real.dtype, k), bench.blank("int32")
    bench.run(name, [packed, s, u, vh, info], [packed, u, vh])
    assert not info.get().any()
    assert_close(s.get(), np.linalg.svdvals(a))
    if factors:
        assert_close((u.get()[..., :k] * s.get()[..., None, :]) @ vh.get()[..., :k, :], a)
        assert_close(H(u.get()) @ u.get(), np.eye(u.get().shape[-1]) + 0 * s.get()[..., :1, None])


@pytest.mark.parametrize("name", ["syevd", "syevj"])
@pytest.mark.parametrize(("uplo", "vectors"), [("L", True), ("U", True), ("L", False)])
def test_eigh(bench, rng, batch, n, dtype, name, uplo, vectors):
    if bench.lacks(name):
        return
    a = positive_definite(rng, (*batch, n, n), dtype)
    v = bench.matrix(np.tril(a) if uplo == "L" else np.triu(a))
    w, info = bench.blank(a.real.dtype, n), bench.blank("int32")
    bench.run(name, [v, w, info], [v], uplo=uplo, vectors=vectors)
    assert not info.get().any()
    assert_close(w.get(), np.linalg.eigvalsh(a))
    if vectors:
        assert_close((v.get() * w.get()[..., None, :]) @ H(v.get()), a)
    if vectors and name == "syevd":
        assert_orthonormal(v.get(), a)


def test_too_few_sweeps_are_reported(bench, rng, batch, n, dtype):
    if bench.lacks("syevj"):
        return
    a = bench.matrix(positive_definite(rng, (*batch, n, n), dtype))
    w, info = bench.blank(np.finfo(dtype).dtype, n), bench.blank("int32")
    bench.run("syevj", [a, w, info], [a], {"max_sweeps": 1})
    assert (info.get() > 0).all()


def test_geev(bench, rng, batch, n, dtype):
    if bench.lacks("geev"):
        return
    a = gaussian(rng, (*batch, n, n), dtype)
    w, info = bench.blank(np.promote_types(dtype, "complex64"), n), bench.blank("int32")
    packed, vectors = bench.matrix(a), bench.blank(dtype, n, n)
    bench.run("geev", [packed, w, vectors, info], [packed, vectors])
    assert not info.get().any()
    values, v = w.get()[..., None, :], wide(vectors.get())
    if a.dtype.kind == "f":
        first, second = v + 1j * np.roll(v, -1, -1), np.roll(v, 1, -1) - 1j * v
        v = np.select([values.imag > 0, values.imag < 0], [first, second], v)
    assert_small(a @ v - v * values, norm(a) * norm(v), a)

    packed, alone = bench.matrix(a), bench.blank(values.dtype, n)
    bench.run("geev", [packed, alone, None, info], [packed])
    assert_close(np.sort(abs(alone.get())), np.sort(abs(w.get())))
