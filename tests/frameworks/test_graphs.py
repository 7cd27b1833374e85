"""CUDA graphs, captured from PyTorch and from CuPy."""

import numpy as np
import pytest
from harness import gaussian

import solverbind as sb
from solverbind.arrays import view_of
from solverbind.residuals import residuals
from solverbind.runtime import Device, open_gpu
from solverbind.runtime.allocation import deferred_frees

pytestmark = pytest.mark.real_gpu


class WithTorch:
    def __init__(self):
        self.torch = pytest.importorskip("torch")

    def upload(self, a):
        return self.torch.from_numpy(a).cuda()

    def download(self, x):
        return x.cpu().numpy()

    def capture(self, call):
        graph = self.torch.cuda.CUDAGraph()
        with self.torch.cuda.graph(graph):
            return call(), graph.replay


class WithCuPy:
    def __init__(self):
        self.cupy = pytest.importorskip("cupy")
        self.upload, self.download = self.cupy.asarray, self.cupy.asnumpy

    def capture(self, call):
        with self.cupy.cuda.Stream(non_blocking=True) as stream:
            stream.begin_capture()
            try:
                result = call()
            finally:
                graph = stream.end_capture()
        return result, graph.launch


@pytest.fixture(params=[WithTorch, WithCuPy])
def library(request):
    return request.param()


@pytest.mark.parametrize("n", [16, 100, 140])
@pytest.mark.parametrize("name", ["qr", "solve", "svd", "eigh", "eig"])
def test_captured_once_and_replayed_on_new_input(library, rng, name, n):
    def draw():
        a = gaussian(rng, (20, n, n), "float32")
        return (
            [a + a.mT] if name == "eigh" else [a, a[..., ::-1, :1].copy()][: 1 + (name == "solve")]
        )

    arrays = [library.upload(x) for x in draw()]
    result, replay = library.capture(lambda: getattr(sb, name)(*arrays, errors="nan"))
    for _ in range(3):
        inputs = draw()
        for array, new in zip(arrays, inputs, strict=True):
            array[...] = library.upload(new)
        replay()
        parts = [library.download(x) for x in (result if isinstance(result, tuple) else [result])]
        assert max(residuals(name, inputs, parts).values()) < 10 * np.finfo("float32").eps


@pytest.mark.parametrize(
    ("options", "advice"),
    [({}, 'errors="nan"'), ({"errors": "nan", "driver": "vendor"}, 'driver="native"')],
)
def test_a_route_that_waits_refuses_and_leaves_the_capture_whole(library, options, advice):
    a = library.upload(np.eye(4))

    def call():
        with pytest.raises(RuntimeError, match=advice):
            sb.svdvals(a, **options)
        return a + 1

    result, replay = library.capture(call)
    replay()
    assert (library.download(result) == np.eye(4) + 1).all()


def test_freeing_and_calls_on_host_arrays_leave_a_capture_whole(library, rng):
    a, host = library.upload(np.eye(4)), gaussian(rng, (3000, 32, 32), "float32")
    exported = sb.inv(sb.view(view_of(a).pointer, (4, 4), "float64", None, "cuda:0"))
    assert exported.__cuda_array_interface__
    things, inverses = [exported, sb.Workspace(sb.Handle("cuda:0"), 2**20)], []
    del exported

    def call():
        things.clear()
        deferred_frees(open_gpu(Device("cuda"))).flush()
        for part, options in [(host[:2], {}), (host, {}), (host, {"memory_limit": 2**23})]:
            inverses.append((part, sb.inv(part, device="cuda:0", **options)))
        return a + 1

    result, replay = library.capture(call)
    replay()
    assert (library.download(result) == np.eye(4) + 1).all()
    for part, inverse in inverses:
        assert residuals("inv", [part], [inverse])["I-AX"] < 10 * np.finfo("float32").eps
