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
from resident import Padded, Resident

import solverbind as sb

APPLY = {"N": lambda a: a, "T": lambda a: a.mT, "C": H}

# A case is the back end, the dtype, the batch, the order and the padding. The vendors have a route
# each for one matrix, for many small ones, and for a few larger.
VENDORS = [
    (backend, dtype, *shape)
    for backend in ("cpu", "vendor")
    for dtype in DTYPES
    for shape in [((), 9, 2), ((2, 3), 7, 0), ((2,), 70, 2)]
]
# The simulator compiles a kernel for each dtype and size, so it takes few.
SMALL = [("native", "complex64", (2, 3), 6, padding) for padding in (0, 2)]
LARGE = [
    pytest.param("native", dtype, batch, n, padding, marks=pytest.mark.real_gpu)
    for padding in (0, 3)
    for dtype in DTYPES
    for batch, n in [((), 1), ((2, 3), 7), ((300,), 20), ((150,), 64), ((3,), 256), ((2,), 600)]
]


def on(*cases):
    return pytest.mark.parametrize(("backend", "dtype", "batch", "n", "padding"), cases, ids=str)


on_vendors, everywhere = on(*VENDORS), on(*VENDORS, *SMALL, *LARGE)


class Bench:
    def __init__(self, handle, batch, padding):
        self.handle, self.batch, self.padding = handle, batch, padding

    def matrix(self, a):
        return Padded(a, self.handle.device, self.padding)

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
        on_rocm = ("geev",) if self.handle.driver == "vendor" else ()
        missing = {"cpu": ("gesvdj", "syevj"), "rocm": on_rocm, "cuda": ()}
        assert self.handle.supports(name) == (name not in missing[self.handle.device.kind])
        if not self.handle.supports(name):
            with pytest.raises(NotImplementedError, match=name):
                getattr(self.handle, f"{name}_workspace")(self.matrix(np.eye(2)).view)
        return not self.handle.supports(name)


@pytest.fixture
def bench(request, backend, batch, padding):
    device = "cpu" if backend == "cpu" else request.getfixturevalue("gpu")
    with sb.Handle(device, driver="auto" if backend == "cpu" else backend) as handle:
        yield Bench(handle, batch, padding)


def assert_close(got, want):
    assert_allclose(got, want, atol=2000 * np.finfo(got.dtype).eps * np.abs(want).max())


@everywhere
def test_geqrf_ormqr_and_orgqr(bench, rng, batch, n, dtype):
    a = gaussian(rng, (*batch, n + 3, n), dtype)
    factors, tau = bench.matrix(a), bench.blank(dtype, n)
    bench.run("geqrf", [factors, tau], [factors])
    reflectors, scalars = np.linalg.qr(a, "raw")
    assert_close(factors.get(), reflectors.mT)
    assert_close(tau.get(), scalars)

    q = np.linalg.qr(a, "complete").Q
    c = gaussian(rng, (*batch, n + 3, 4), dtype)
    for side, trans in ["LC", "RN", "LN", "RC"]:
        given, applied = c if side == "L" else H(c), APPLY[trans](q)
        want = applied @ given if side == "L" else given @ applied
        product = bench.matrix(given)
        bench.run("ormqr", [factors, tau, product], [factors, tau, product], side=side, trans=trans)
        assert_close(product.get(), want)

    bench.run("orgqr", [factors, tau], [factors, tau])
    assert_close(factors.get(), q[..., :n])


@everywhere
@pytest.mark.parametrize("share", [0, 0.5])
def test_orgqr_with_fewer_reflectors_than_columns(bench, rng, batch, n, dtype, share):
    a, k = gaussian(rng, (*batch, n + 3, n), dtype), int(share * n)
    transposed, scalars = np.linalg.qr(a, "raw")
    q, tau = bench.matrix(transposed.mT), Resident(scalars[..., :k].copy(), bench.handle.device)
    bench.run("orgqr", [q, tau], [q, tau])
    orgqr, got = scipy.linalg.get_lapack_funcs("orgqr", [a]), q.get()
    scalars[..., k:] = 0
    for member in np.ndindex(batch):
        assert_close(got[member], orgqr(transposed[member].T, scalars[member])[0])


def check_getrf(bench, a):
    lu, info = bench.matrix(a), bench.blank("int32")
    ipiv = bench.blank("int32", min(a.shape[-2:]))
    bench.run("getrf", [lu, ipiv, info], [lu])
    assert not info.get().any()
    got, got_pivots = lu.get(), ipiv.get()
    for member in np.ndindex(bench.batch):
        factors, pivots = scipy.linalg.lu_factor(a[member])
        assert_close(got[member], factors)
        assert_array_equal(got_pivots[member], pivots + 1)
    return lu, ipiv


@everywhere
@pytest.mark.parametrize("extra", [1, -1])
def test_rectangular_getrf(bench, rng, batch, n, dtype, extra):
    square = well_conditioned(rng, (*batch, n + 1, n + 1), dtype)
    check_getrf(bench, square[..., rng.permutation(max(n + extra, 1)), :n])


@everywhere
@pytest.mark.parametrize("nrhs", [3, 6])
def test_getrf_and_getrs(bench, rng, batch, n, dtype, nrhs):
    a = well_conditioned(rng, (*batch, n, n), dtype)[..., rng.permutation(n), :]
    lu, ipiv = check_getrf(bench, a)
    b = gaussian(rng, (*batch, n, nrhs), dtype)
    for trans, apply in APPLY.items():
        x = bench.matrix(b)
        bench.run("getrs", [lu, ipiv, x], [lu, x], trans=trans)
        assert_close(x.get(), np.linalg.solve(apply(a), b))


@everywhere
def test_info_is_the_first_bad_pivot(bench, batch, n, dtype):
    diagonal = ~np.isin(np.arange(n), [n // 2, n - 1])
    a = np.broadcast_to(np.diag(diagonal).astype(dtype), (*batch, n, n))
    for name, extra in [("getrf", [bench.blank("int32", n)]), ("potrf", [])]:
        factors, info = bench.matrix(a), bench.blank("int32")
        bench.run(name, [factors, *extra, info], [factors])
        assert (info.get() == n // 2 + 1).all()


# Order 130 takes several panels, which cannot be factored in place.
@on(*VENDORS, *SMALL, ("native", "complex128", (), 130, 0), *LARGE)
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


@everywhere
@pytest.mark.parametrize(
    ("form", "alpha"), [("LLNN", 1), ("LUCU", 2), ("RUTN", 2), ("RLNU", 1), ("RLCN", 2 - 1j)]
)
def test_trsm(bench, rng, batch, n, dtype, form, alpha):
    side, uplo, trans, diag = form
    alpha = alpha if np.dtype(dtype).kind == "c" else alpha.real
    a = well_conditioned(rng, (*batch, n, n), dtype)
    b = gaussian(rng, (*batch, n, 3) if side == "L" else (*batch, 3, n), dtype)
    arrays = [bench.matrix(a), bench.matrix(b)]
    options = {"side": side, "uplo": uplo, "trans": trans, "diag": diag}
    bench.run("trsm", arrays, arrays, {"alpha": alpha}, **options)
    t = np.tril(a) if uplo == "L" else np.triu(a)
    t = APPLY[trans](np.where(np.eye(n, dtype=bool), 1, t) if diag == "U" else t)
    x = arrays[1].get()
    assert_close(t @ x if side == "L" else x @ t, alpha * b)


@on(*SMALL)
def test_trsm_with_alpha_of_zero_reads_nothing(bench, batch, n, dtype):
    arrays = [bench.matrix(np.full((*batch, n, k), np.nan, dtype)) for k in (n, 3)]
    bench.run("trsm", arrays, arrays, {"alpha": 0}, uplo="L")
    assert not arrays[1].get().any()


@on_vendors
@pytest.mark.parametrize(("transa", "transb"), ["NN", "CT", "TC"])
def test_gemm(bench, rng, batch, n, dtype, transa, transb):
    a, b, c = (gaussian(rng, (*batch, *shape), dtype) for shape in [(n, 5), (5, 3), (n, 3)])
    arrays = [bench.matrix(APPLY[transa](a)), bench.matrix(APPLY[transb](b)), bench.matrix(c)]
    bench.run("gemm", arrays, arrays, {"alpha": 2, "beta": -1}, transa=transa, transb=transb)
    assert_close(arrays[2].get(), 2 * a @ b - c)


svd_forms = pytest.mark.parametrize(
    ("extra", "factors"), [(0, "thin"), (4, "thin"), (-3, "thin"), (4, "full"), (-3, None)]
)


@everywhere
@svd_forms
def test_gesvd(bench, rng, batch, n, dtype, extra, factors):
    check_svd("gesvd", bench, rng, batch, n, dtype, extra, factors)


@on_vendors
@svd_forms
def test_gesvdj(bench, rng, batch, n, dtype, extra, factors):
    if not bench.lacks("gesvdj"):
        check_svd("gesvdj", bench, rng, batch, n, dtype, extra, factors)


def check_svd(name, bench, rng, batch, n, dtype, extra, factors):
    m = max(n + extra, 1)
    k = min(m, n)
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


eigh_forms = pytest.mark.parametrize(("uplo", "vectors"), [("L", True), ("U", True), ("L", False)])


@everywhere
@eigh_forms
def test_syevd(bench, rng, batch, n, dtype, uplo, vectors):
    check_eigh("syevd", bench, rng, batch, n, dtype, uplo, vectors)


@on_vendors
@eigh_forms
def test_syevj(bench, rng, batch, n, dtype, uplo, vectors):
    if not bench.lacks("syevj"):
        check_eigh("syevj", bench, rng, batch, n, dtype, uplo, vectors)


def check_eigh(name, bench, rng, batch, n, dtype, uplo, vectors):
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


@on_vendors
def test_too_few_sweeps_are_reported(bench, rng, batch, n, dtype):
    if bench.lacks("syevj"):
        return
    a = bench.matrix(positive_definite(rng, (*batch, n, n), dtype))
    w, info = bench.blank(np.finfo(dtype).dtype, n), bench.blank("int32")
    bench.run("syevj", [a, w, info], [a], {"max_sweeps": 1})
    assert (info.get() > 0).all()


@on(*VENDORS, *SMALL, ("native", "float32", (2, 3), 6, 2), *LARGE)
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
        opens = values.imag > 0
        assert not opens[..., -1].any()
        assert_array_equal(np.roll(values, -1, -1)[opens], values[opens].conj())
        first, second = v + 1j * np.roll(v, -1, -1), np.roll(v, 1, -1) - 1j * v
        v = np.select([values.imag > 0, values.imag < 0], [first, second], v)
    assert_small(a @ v - v * values, norm(a) * norm(v), a)
    assert_close(np.linalg.norm(v, axis=-2).astype(a.real.dtype), 1)

    packed, alone = bench.matrix(a), bench.blank(values.dtype, n)
    bench.run("geev", [packed, alone, None, info], [packed])
    assert_close(np.sort(abs(alone.get())), np.sort(abs(w.get())))
