"""CuPy, PyTorch and JAX on a real GPU: kinds, streams and protocols."""

import gc
import types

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


@pytest.mark.parametrize("role", ["input", "out"])
def test_the_cuda_array_interface_holds_back_its_stream(a, cupy, torch, role):
    source, out = cupy.asarray(a), cupy.zeros(a.shape, a.dtype)
    plan, poison = sb.plan(sb.inv, source, errors="nan"), cupy.full_like(source, np.nan)
    plan(source), cupy.copyto(out, poison), cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        theirs, their_out = (
            types.SimpleNamespace(__cuda_array_interface__=x.__cuda_array_interface__)
            for x in (source, out)
        )
        torch.cuda._sleep(200_000_000)  # on the default stream, which delays our work
        result = plan(theirs, out=their_out if role == "out" else None)
        cupy.copyto(source, poison)
        found = out.get(stream) if role == "out" else result.numpy()
    assert_allclose(found, np.linalg.inv(a), atol=1e-6)


@pytest.mark.parametrize("function", [sb.det, sb.qr, lambda x: sb.map(sb.det, [x])])
def test_a_jax_array_can_be_donated_after_a_call(a, function):
    jax = pytest.importorskip("jax")
    double = jax.jit(lambda x: 2 * x, donate_argnums=0)
    for _ in range(50):
        function(x := jax.numpy.asarray(a))
        assert double(x)[0, 0, 0] == 2 * a[0, 0, 0] and x.is_deleted()


@pytest.mark.alone
def test_freeing_does_not_wait_for_other_streams(a, cupy, torch):
    jax = pytest.importorskip("jax")
    things = [sb.inv(jax.numpy.asarray(a)), sb.Workspace(sb.Handle("cuda:0"), 2**20)]
    things[0].block_until_ready()
    with torch.cuda.stream(busy := torch.cuda.Stream()):
        torch.cuda._sleep(1_000_000_000)
    things.clear()
    gc.collect(0)
    assert not busy.query()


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
