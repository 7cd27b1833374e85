"""CuPy, PyTorch and JAX on a real GPU: kinds, streams and protocols."""

import numpy as np
import pytest
from harness import well_conditioned
from numpy.testing import assert_allclose

import solverbind as sb

pytestmark = pytest.mark.real_gpu


@pytest.fixture
def a(rng):
    return well_conditioned(rng, (5, 6, 6), "float32")


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def test_each_library_gets_its_own_kind_back(a, cupy, torch):
    jax = pytest.importorskip("jax")
    for array in (cupy.asarray(a), torch.from_numpy(a).cuda(), jax.numpy.asarray(a)):
        result = sb.inv(array)
        assert type(result) is type(array) and result.device == array.device
        assert_allclose(cupy.from_dlpack(result).get(), np.linalg.inv(a), atol=1e-6)


@pytest.mark.parametrize(
    "names", [["__cuda_array_interface__"], ["__dlpack__", "__dlpack_device__"]]
)
def test_protocols_in_and_out(a, cupy, torch, names):
    source = cupy.asarray(a).mT
    result = sb.inv(type("Unknown", (), {name: getattr(source, name) for name in names})())
    for taken in (cupy.asarray(result), cupy.from_dlpack(result), torch.from_dlpack(result)):
        assert_allclose(taken.tolist(), np.linalg.inv(a.mT), atol=1e-6)


def test_two_libraries_on_two_streams(a, cupy, torch):
    matrices, source = cupy.asarray(a), torch.ones(5, 6, 1, device="cuda")
    late = torch.zeros_like(source)
    sb.solve(matrices, late)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()), cupy.cuda.Stream(non_blocking=True):
        torch.cuda._sleep(200_000_000)
        late.copy_(source)
        assert_allclose(a @ sb.solve(matrices, late).get(), 1, atol=1e-5)


def test_handles_take_stream_objects(cupy, torch):
    ours, theirs = cupy.cuda.Stream(), torch.cuda.Stream()
    for stream, address in [(ours, ours.ptr), (theirs, theirs.cuda_stream), (ours.ptr, ours.ptr)]:
        with sb.Handle("cuda:0", stream=stream) as handle:
            assert handle.stream == address


def test_bfloat16_is_computed_in_float32(torch):
    result = sb.inv(4 * torch.eye(2, dtype=torch.bfloat16, device="cuda"))
    assert result.dtype == torch.float32 and result.tolist() == [[0.25, 0], [0, 0.25]]


def test_lists_of_gpu_arrays_are_refused(a, cupy, torch):
    for array in (cupy.asarray(a), torch.from_numpy(a).cuda()):
        with pytest.raises(TypeError, match="stack them"):
            sb.qr(list(array))
