"""cuSOLVER, called raw on a GPU, agrees with LAPACK in all four precisions."""

import ctypes

import numpy as np
import pytest
import scipy.linalg

from solverbind import cusolver

cupy = pytest.importorskip("cupy")
if not cupy.is_available():
    pytest.skip("needs a GPU", allow_module_level=True)

DTYPES = {"S": np.float32, "D": np.float64, "C": np.complex64, "Z": np.complex128}
THRESHOLD = 30  # of LAPACK's own tests, in units of size * eps
M, N = 24, 13
VECTORS = cusolver.CUSOLVER_EIG_MODE_VECTOR

pytestmark = pytest.mark.parametrize("letter", DTYPES)


def owned(create, destroy):
    opaque = ctypes.c_void_p()
    create(ctypes.addressof(opaque))
    yield opaque.value
    destroy(opaque.value)


@pytest.fixture(scope="module")
def handle():
    cupy.zeros(1)  # starts the context
    yield from owned(cusolver.cusolverDnCreate, cusolver.cusolverDnDestroy)


@pytest.fixture
def jacobi():
    yield from owned(cusolver.cusolverDnCreateGesvdjInfo, cusolver.cusolverDnDestroyGesvdjInfo)


class Routines:
    """Calls the routines of one precision, with CuPy arrays for pointers."""

    def __init__(self, handle, letter):
        self.handle = handle
        self.letter = letter

    def __call__(self, name, *arguments):
        integers = [x.data.ptr if isinstance(x, cupy.ndarray) else x for x in arguments]
        getattr(cusolver, f"cusolverDn{self.letter}{name}")(self.handle, *integers)

    def workspace(self, name, *before_size, after_size=()):
        size = ctypes.c_int(-1)
        self(f"{name}_bufferSize", *before_size, ctypes.addressof(size), *after_size)
        return cupy.empty(max(size.value, 1), DTYPES[self.letter])


@pytest.fixture
def call(handle, letter):
    return Routines(handle, letter)


def gaussian(letter, *shape):
    real, imaginary = np.random.default_rng(shape).standard_normal((2, *shape))
    return (real + 1j * imaginary if letter in "CZ" else real).astype(DTYPES[letter])


def to_device(matrices):
    """Column-major matrices, which CuPy sees as their transposes."""
    return cupy.asarray(np.ascontiguousarray(matrices.mT))


def to_host(matrices):
    return matrices.get().mT


def unset_info(count=1):
    return cupy.full(count, -99, np.int32)


def assert_agrees(actual, expected):
    error = np.linalg.norm(actual - expected) / np.linalg.norm(expected)
    assert error <= THRESHOLD * M * np.finfo(actual.dtype).eps


def assert_is_svd(a, u, s, v):
    assert_agrees(s, scipy.linalg.svdvals(a))
    assert_agrees((u[:, :N] * s) @ v.conj().T, a)
    for vectors in (u, v):
        assert_agrees(vectors.conj().T @ vectors, np.eye(vectors.shape[1]))


def test_gesvdj(call, letter, jacobi):
    host = gaussian(letter, M, N)
    a, info = to_device(host), unset_info()
    u, v = cupy.zeros((N, M), a.dtype), cupy.zeros((N, N), a.dtype)
    s = cupy.zeros(N, host.real.dtype)
    economy = 1
    problem = (VECTORS, economy, M, N, a, M, s, u, M, v, N)
    work = call.workspace("gesvdj", *problem, after_size=[jacobi])
    call("gesvdj", *problem, work, work.size, info, jacobi)
    assert info.get() == 0
    assert_is_svd(host, to_host(u), s.get(), to_host(v))


def test_gesvdj_batched(call, letter, jacobi):
    batch = 5
    host = gaussian(letter, batch, M, N)
    a, info = to_device(host), unset_info(batch)
    u, v = cupy.zeros((batch, M, M), a.dtype), cupy.zeros((batch, N, N), a.dtype)
    s = cupy.zeros((batch, N), host.real.dtype)
    problem = (VECTORS, M, N, a, M, s, u, M, v, N)
    work = call.workspace("gesvdjBatched", *problem, after_size=[jacobi, batch])
    call("gesvdjBatched", *problem, work, work.size, info, jacobi, batch)
    assert not info.get().any()
    for member in zip(host, to_host(u), s.get(), to_host(v), strict=True):
        assert_is_svd(*member)


def test_geqrf_and_orgqr(call, letter):
    host = gaussian(letter, M, N)
    (lapack_reflectors, lapack_tau), _ = scipy.linalg.qr(host, mode="raw")
    a, tau, info = to_device(host), cupy.zeros(N, host.dtype), unset_info()
    work = call.workspace("geqrf", M, N, a, M)
    call("geqrf", M, N, a, M, tau, work, work.size, info)
    assert info.get() == 0
    assert_agrees(to_host(a), lapack_reflectors)
    assert_agrees(tau.get(), lapack_tau)

    orgqr, info = "ungqr" if letter in "CZ" else "orgqr", unset_info()
    work = call.workspace(orgqr, M, N, N, a, M, tau)
    call(orgqr, M, N, N, a, M, tau, work, work.size, info)
    assert info.get() == 0
    assert_agrees(to_host(a), scipy.linalg.qr(host, mode="economic")[0])


@pytest.mark.parametrize("trans", [0, 1, 2])
def test_getrf_and_getrs(call, letter, trans):
    # One large entry a column, off the diagonal, leaves no doubt about the pivots.
    host = gaussian(letter, M, M)
    host[np.random.default_rng(0).permutation(M), np.arange(M)] += 2 * M
    lapack_lu, lapack_pivots = scipy.linalg.lu_factor(host)
    a, pivots, info = to_device(host), cupy.zeros(M, np.int32), unset_info()
    work = call.workspace("getrf", M, M, a, M)
    call("getrf", M, M, a, M, work, pivots, info)
    assert info.get() == 0
    np.testing.assert_array_equal(pivots.get(), lapack_pivots + 1)
    assert_agrees(to_host(a), lapack_lu)

    right_sides = gaussian(letter, M, N)
    b, info = to_device(right_sides), unset_info()
    call("getrs", cusolver.cublasOperation_t(trans), M, N, a, M, pivots, b, M, info)
    assert info.get() == 0
    assert_agrees(to_host(b), scipy.linalg.lu_solve((lapack_lu, lapack_pivots), right_sides, trans))
