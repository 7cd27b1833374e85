"""Kernels compute what a GPU would, and their mistakes are reported."""

import ctypes
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from rocm.bindings import hip

from simulator.harness import DeviceArray, Refused, check, launch, load

TEMPLATE = """
namespace inner {
__device__ __forceinline__ double* scratch() {
    extern __shared__ __align__(16) unsigned char shared_bytes[];
    return reinterpret_cast<double*>(shared_bytes);
}
}
extern "C" __global__ void __launch_bounds__(128) trial(double* __restrict__ x, int n) {
    int t = threadIdx.x;
    double* s = inner::scratch();
    %s
}
"""


def kernel(body):
    return load(TEMPLATE % body, "trial")


def run(body, n=0, threads=64, **configuration):
    """Run `body` on x = 0, 1, 2, ..., with a number for each thread, and return x."""
    x = DeviceArray(np.arange(float(threads)))
    launch(kernel(body), x, ctypes.c_int(n), block=(threads, 1, 1), **configuration)
    return x.get()


@pytest.fixture(params=[32, 64])
def wavefront(request, monkeypatch):
    monkeypatch.setenv("SIM_WAVEFRONT", str(request.param))
    return request.param


t = np.arange(128)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("__shfl(x[t], 3 + t / 64, 8)", t // 8 * 8 + 3 + t // 64),
        ("__shfl_xor(float(t), 5, 32)", t ^ 5),
        ("__shfl_up(-t, 3, 16)", -np.where(t % 16 < 3, t, t - 3)),
        ("__shfl_down(1LL * t << 40, 3, 16)", np.where(t % 16 > 12, t, t + 3) << 40),
        (
            "unsigned(__ballot(t % 32 <= t / 32) >> (t & (warpSize - 32)))",
            (2 << t // 32) - 1,
        ),
        ("__syncthreads_count(t % 4)", 96),
        ("__syncthreads_or(t == 77) + 2 * __syncthreads_or(0)", 1),
        ("__syncthreads_and(t != 77) + 2 * __syncthreads_and(5)", 2),
    ],
)
def test_collectives(wavefront, expression, expected):
    assert np.all(run(f"x[t] = {expression};", threads=128) == expected)


def test_the_other_half_of_a_ballot_is_noise(wavefront):
    assert run("x[t] = __ballot(0) != 0;").all() == (wavefront == 64)


def test_every_thread_of_every_block_runs_once():
    body = """
        int block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
        atomicAdd(x + 30 * block + t + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z), 1.0);
    """
    visits = DeviceArray(np.zeros(24 * 30))
    launch(kernel(body), visits, ctypes.c_int(0), grid=(4, 3, 2), block=(5, 3, 2))
    assert np.all(visits.get() == 1)


@pytest.mark.parametrize("order", ["forward", "reverse", "random"])
@pytest.mark.parametrize(
    ("partner", "barrier"), [(1, "__builtin_amdgcn_wave_barrier()"), (32, "__syncthreads()")]
)
def test_a_missing_barrier_shows(monkeypatch, order, partner, barrier):
    monkeypatch.setenv("SIM_ORDER", order)
    body = f"s[t] = t; if (n) {barrier}; x[t] = s[t ^ {partner}];"
    assert np.all(run(body, n=1, shared=512) == t[:64] ^ partner)
    assert np.isnan(run(body, n=0, shared=512)).sum() == 32


def test_each_block_gets_fresh_shared_memory():
    body = "x[t] += isnan(s[t]) ? 100 : 0; s[t] = 1;"
    assert np.all(run(body, grid=(3, 1, 1), shared=512) == t[:64] + 300)


def test_threads_may_exit_before_a_rendezvous():
    body = "if (t >= 40) return; __syncthreads(); x[t] = __shfl_xor(t, 1, 8);"
    assert np.all(run(body) == np.where(t < 40, t ^ 1, t)[:64])


def test_intrinsics():
    expected = {  # n is 0, which the compiler cannot know
        "log(n + 2.0) + exp(n + 1.f)": np.log(2) + np.e,
        "hypot(n + 3.0, 4.0) * rsqrtf(n + 4.f)": 2.5,
        "ldexp(frexp(n + 12.f, &e), 1) + ilogb(n + 0.25)": -0.5,
        "e": 4,
        "fmax(s[0], n - 1.0) + min(float(s[0]), 3.f) + isfinite(s[0])": 2,
        "_Float16(n + 2049.0)": 2048,
        "__clz(n) + __clzll(n + 1) + __ffs(n + 8) + __popcll(n - 1LL)": 32 + 63 + 4 + 64,
        "__double2hiint(n + 1.0) == 0x3ff00000 && __float_as_int(n + 1.f) == 0x3f800000": 1,
        "atomicCAS(&e, 4, 9), atomicCAS(&e, 4, 1), atomicMax(&e, 2), atomicOr(&e, 2), e": 11,
    }
    body = "".join(f"x[{i}] = ({expression});" for i, expression in enumerate(expected))
    results = run(f"if (t) return; int e; {body}", shared=8)[: len(expected)]
    assert results == pytest.approx(list(expected.values()))


def test_multiply_add_is_fused():
    body = "double a = 1 + x[t] * 0x1p-30; x[t] = a * a - (1 + x[t] * 0x1p-29);"
    assert np.all(run(body) == t[:64] ** 2 * 2.0**-60)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("if (t % 2) __syncthreads(); else __shfl(t, 0, 32);", "deadlock"),
        ("if (t < 32) __syncthreads(); else __syncthreads_or(1);", "deadlock"),
        ("if (t % 2) __shfl(1.0, 0, 32); else __shfl(1.f, 0, 32);", "deadlock"),
        ("if (t != 5) __shfl(t, 5, 32);", "lane 5, which has exited"),
        ("__shfl(t, 0);", "outside its group"),
        ("__shfl(t, 0, 3);", "width 3"),
        ("x[t] = x[t + 1];", r"offset 512 of 512 bytes of memory on device 0 in thread \(63,"),
        ("x[t - 1] = 0;", "wrote out of bounds, at offset -8"),
        ("x[t] = s[t];", "bad access to .* of 24 bytes of shared memory"),
        ("s[3] = s[0];", "wrote out of bounds, at offset 24 of 24 bytes of shared"),
        ("*(double2*)(x + 1 + n) = double2{1, 2};", "misaligned access at test.cu:11"),
        ("double2 v = *(double2*)(x + 1 + n); x[t] = v.x;", "misaligned access"),
        ("double a[4] = {}; x[t] = a[n + 4];", "array index out of bounds"),
        ("x[t] = t / n;", "integer division"),
        ("volatile char a[300000]; a[n] = 1;", "bad access"),
    ],
)
def test_a_fault_is_an_error_that_names_the_kernel(body, message):
    with pytest.raises(Refused, match=f"kernel trial: .*{message}"):
        run(body, shared=24)
    assert np.all(run("x[t] = -t;") == -t[:64])


@pytest.mark.parametrize(
    ("configuration", "message"),
    [
        ({"threads": 129}, "the limit is 128"),
        ({"shared": 65537}, "the limit is 65536"),
        ({"grid": (1, 65536, 1)}, "InvalidConfiguration"),
        ({"grid": (0, 1, 1)}, "InvalidConfiguration"),
    ],
)
def test_launch_limits(configuration, message):
    with pytest.raises(Refused, match=message):
        run("x[t] = -t;", **configuration)


def test_the_shared_limit_can_be_raised(monkeypatch):
    monkeypatch.setenv("SIM_SHARED_BYTES", "232448")
    assert np.isnan(run("x[t] = s[29055];", shared=232448)).all()


@pytest.mark.parametrize("count", [0, 3])
def test_the_argument_buffer_must_fit_the_parameters(count):
    with pytest.raises(Refused, match="for parameters of 12"):
        launch(kernel("x[t] = -t;"), ctypes.c_void_p(), *[ctypes.c_int()] * count)


def test_a_kernel_reaches_only_its_own_device_and_pinned_memory(select_device):
    def negate(pointer):
        launch(kernel("x[t] = -t;"), ctypes.c_void_p(pointer), ctypes.c_int(0))

    pinned = int(check(hip.hipHostMalloc(256, 0)))
    negate(pinned)
    assert (ctypes.c_double * 32).from_address(pinned)[31] == -31
    check(hip.hipHostFree(pinned))
    with pytest.raises(Refused, match="freed pinned memory"):
        negate(pinned)

    pageable = np.zeros(1 << 23)
    with pytest.raises(Refused, match="pageable host memory"):
        negate(pageable.ctypes.data)

    on_first, loaded_on_first = DeviceArray(np.zeros(32)), kernel("x[t] = -t;")
    select_device(1)
    with pytest.raises(Refused, match="memory on device 0"):
        negate(on_first.pointer)
    with pytest.raises(Refused, match="module belongs to device 0"):
        launch(loaded_on_first, on_first, ctypes.c_int(0))


def test_threads_launch_at_once():
    body = "x[t] = __shfl_xor(t * n, 1, 32);"
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: run(body, n), range(100)))
    assert np.all(results == np.outer(range(100), t[:64] ^ 1))
