"""rocBLAS and rocSOLVER give right answers, and the wrong ones that the real library gives."""

import numpy as np
import pytest

from simulator.harness import DeviceArray, call

NONE, TRANSPOSE, ADJOINT, UPPER, LOWER, NON_UNIT, LEFT = 111, 112, 113, 121, 122, 131, 141
ALL, THIN, OUT_OF_PLACE, VECTORS, ASCENDING = 191, 192, 201, 211, 252
HERMITIAN = {"orgqr": "ungqr", "ormqr": "unmqr", "syevd": "heevd", "syevj": "heevj"}


class Stack(DeviceArray):
    """Column-major matrices with spare rows and columns, so that no stride follows from a size."""

    def __init__(self, values):
        self.count, self.rows, self.columns = values.shape
        padded = np.pad(values.mT, [(0, 0), (0, 1), (0, 2)], constant_values=77)
        super().__init__(np.ascontiguousarray(padded))
        self.ld, self.stride = self.rows + 2, padded[0].size

    def get(self):
        padded = super().get().mT
        assert np.all(padded[:, self.rows :] == 77) and np.all(padded[..., self.columns :] == 77)
        return padded[:, : self.rows, : self.columns]


class Vectors(Stack):
    def __init__(self, count, length, dtype):
        super().__init__(np.zeros((count, length, 1), dtype))

    def get(self):
        return super().get()[..., 0]


class Library:
    """Calls a routine's plain form when `count` is 1, and its strided form otherwise."""

    def __init__(self, handle, dtype, count):
        self.handle, self.dtype, self.count = handle, np.dtype(dtype), count
        self.real, self.eps = np.finfo(dtype).dtype, np.finfo(dtype).eps
        self.info, self.sweeps = (DeviceArray(np.full(count, -1, "int32")) for _ in range(2))
        self.residual = DeviceArray(np.zeros(count, self.real))
        self.random = np.random.default_rng(0)

    def __call__(self, routine, *arguments):
        batched = self.count > 1
        expanded = []
        for x in arguments:
            expanded += [x, x.ld] if type(x) is Stack else [x]
            expanded += [x.stride] if batched and isinstance(x, Stack) else []
        library = "rocblas" if routine in ("gemm", "trsm") else "rocsolver"
        routine = HERMITIAN.get(routine, routine) if self.dtype.kind == "c" else routine
        name = f"{library}_{'sdcz'['fdFD'.index(self.dtype.char)]}{routine}"
        if batched:
            return call(f"{name}_strided_batched", self.handle, *expanded, self.count)
        return call(name, self.handle, *expanded)

    def gaussian(self, m, n):
        re, im = self.random.standard_normal((2, self.count, m, n))
        return (re + 1j * im if self.dtype.kind == "c" else re).astype(self.dtype)

    def scalar(self, value):
        return np.array(value, self.dtype).ctypes

    def reals(self, length):
        return Vectors(self.count, length, self.real)

    def iteration(self, max_sweeps=30):
        tolerance = np.ctypeslib.as_ctypes_type(self.real)(0)
        return tolerance, self.residual, max_sweeps, self.sweeps

    def eigh(self, routine, a, max_sweeps=30):
        n = a.shape[-1]
        v, w = Stack(np.tril(a) + np.triu(np.full_like(a, np.nan), 1)), self.reals(n)
        if routine == "syevd":
            status = self(routine, VECTORS, LOWER, n, v, w, self.reals(n), self.info)
        else:
            iteration = self.iteration(max_sweeps)
            status = self(routine, ASCENDING, VECTORS, LOWER, n, v, *iteration, w, self.info)
        return status, w.get(), v.get()

    def svd(self, routine, a, job=THIN):
        m, n = a.shape[1:]
        k = min(m, n)
        u = Stack(self.gaussian(m, m if job == ALL else k))
        vh, s = Stack(self.gaussian(n if job == ALL else k, n)), self.reals(k)
        outputs = (s, u, vh)
        if routine == "gesvd":
            rest = (*outputs, self.reals(k - 1), OUT_OF_PLACE)
        else:
            rest = (*self.iteration(), *outputs)
        return self(routine, job, job, m, n, Stack(a), *rest, self.info), u.get(), s.get(), vh.get()

    def assert_close(self, actual, expected):
        assert np.linalg.norm(actual - expected) <= 30 * self.eps * np.linalg.norm(expected)


def adjoint(a):
    return a.mT.conj()


@pytest.fixture(params="fdFD")
def dtype(request):
    return request.param


@pytest.fixture(params=[1, 3])
def lib(request, handle, dtype):
    return Library(handle, dtype, request.param)


def test_gemm_and_trsm(lib):
    a, b, c = lib.gaussian(4, 5), lib.gaussian(4, 3), lib.gaussian(5, 3)
    out, alpha, beta = Stack(c), lib.scalar(2), lib.scalar(-1)
    assert lib("gemm", ADJOINT, NONE, 5, 3, 4, alpha, Stack(a), Stack(b), beta, out) == 0
    lib.assert_close(out.get(), 2 * adjoint(a) @ b - c)
    r, x = lib.gaussian(5, 5) + 4 * np.eye(5, dtype=lib.dtype), Stack(c)
    assert lib("trsm", LEFT, UPPER, TRANSPOSE, NON_UNIT, 5, 3, alpha, Stack(r), x) == 0
    lib.assert_close(np.triu(r).mT @ x.get(), 2 * c)


def test_lu(lib):
    a, b = lib.gaussian(5, 5) + 4 * np.eye(5, dtype=lib.dtype)[::-1], lib.gaussian(5, 2)
    lu, pivots, x = Stack(a), Vectors(lib.count, 5, "int32"), Stack(b)
    assert lib("getrf", 5, 5, lu, pivots, lib.info) == 0
    assert not lib.info.get().any()
    assert lib("getrs", ADJOINT, 5, 2, lu, pivots, x) == 0
    lib.assert_close(adjoint(a) @ x.get(), b)
    a[-1, :, 2] = 0
    assert lib("getrf", 5, 5, Stack(a), pivots, lib.info) == 0
    assert list(lib.info.get()) == [0] * (lib.count - 1) + [3]


def test_cholesky(lib):
    g, b = lib.gaussian(20, 5), lib.gaussian(5, 2)
    a = adjoint(g) @ g
    factor, x = Stack(a), Stack(b)
    assert lib("potrf", LOWER, 5, factor, lib.info) == 0
    assert lib("potrs", LOWER, 5, 2, factor, x) == 0
    lib.assert_close(a @ x.get(), b)
    assert lib("potrf", UPPER, 5, Stack(-a), lib.info) == 0
    assert np.all(lib.info.get() == 1)


def test_geqrf(lib):
    a = lib.gaussian(6, 4)
    packed, tau = Stack(a), Vectors(lib.count, 4, lib.dtype)
    assert lib("geqrf", 6, 4, packed, tau) == 0
    expected, expected_tau = np.linalg.qr(a, "raw")
    lib.assert_close(packed.get(), expected.mT)
    lib.assert_close(tau.get(), expected_tau)


def test_q_is_applied_and_formed(handle, dtype):
    lib = Library(handle, dtype, 1)
    a = lib.gaussian(6, 4)
    packed, tau, c = Stack(a), Vectors(1, 4, dtype), Stack(a)
    assert lib("geqrf", 6, 4, packed, tau) == 0
    r = np.triu(packed.get())
    taken, rejected = (ADJOINT, TRANSPOSE) if lib.dtype.kind == "c" else (TRANSPOSE, ADJOINT)
    assert lib("ormqr", LEFT, rejected, 6, 4, 4, packed, tau, c) == 11
    assert lib("ormqr", LEFT, taken, 6, 4, 4, packed, tau, c) == 0
    lib.assert_close(c.get(), r)
    assert lib("orgqr", 6, 4, 4, packed, tau) == 0
    lib.assert_close(packed.get() @ r[:, :4], a)


@pytest.mark.parametrize("routine", ["syevd", "syevj"])
def test_eigenvalues(lib, routine):
    g = lib.gaussian(9, 9)
    a = g + adjoint(g)
    status, w, v = lib.eigh(routine, a)
    assert status == 0 and not lib.info.get().any()
    lib.assert_close(w, np.linalg.eigvalsh(a))
    lib.assert_close(v * w[:, None] @ adjoint(v), a)
    a[-1, 3, 1] = np.inf
    assert lib.eigh(routine, a)[0] == 6


@pytest.mark.parametrize("routine", ["gesvd", "gesvdj"])
def test_singular_values(lib, routine):
    for shape, job in [((9, 4), THIN), ((4, 9), THIN), ((9, 4), ALL), ((4, 9), ALL)]:
        a = lib.gaussian(*shape)
        status, u, s, vh = lib.svd(routine, a, job)
        assert status == 0 and not lib.info.get().any()
        lib.assert_close(s, np.linalg.svdvals(a))
        lib.assert_close(u[..., :4] * s[:, None] @ vh[:, :4], a)
        for q in (u, adjoint(vh)):
            lib.assert_close(adjoint(q) @ q, np.eye(q.shape[-1]))
    a[0, 0, 0] = np.nan
    assert lib.svd(routine, a)[0] == 6


def test_gesvdj_loses_half_the_digits(handle):
    lib = Library(handle, "d", 1)
    left, right = (np.linalg.qr(lib.gaussian(12, 12)).Q for _ in range(2))
    a = left * np.logspace(0, -12, 12) @ right
    errors = {}
    for routine in ("gesvd", "gesvdj"):
        _, u, s, vh = lib.svd(routine, a)
        errors[routine] = np.linalg.norm(u * s @ vh - a)
    assert errors["gesvd"] < 1e-14 and 1e-11 < errors["gesvdj"] < 1e-6


@pytest.mark.parametrize(("n", "info"), [(58, 0), (59, 1)])
def test_small_syevj_hides_that_it_did_not_converge(handle, n, info):
    lib = Library(handle, "d", 1)
    assert lib.eigh("syevj", lib.gaussian(n, n), max_sweeps=2)[0] == 0
    assert (lib.info.get(), lib.sweeps.get()) == (info, 2)
    assert lib.residual.get() > 0.1
