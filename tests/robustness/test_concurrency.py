"""Threads, streams, processes and fork."""

import gc
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import gaussian, well_conditioned
from numpy.testing import assert_allclose
from resident import Resident, fetch

import solverbind as sb
from solverbind.runtime import Device, open_gpu, threads

RACE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import numpy as np
import solverbind as sb

start = threading.Barrier(8)
def invert(seed):
    a = np.random.default_rng(seed).standard_normal((3, 5, 5)) + 9 * np.eye(5)
    start.wait()
    driver = ("native", "vendor")[seed % 2]
    return np.allclose(sb.inv(a, device=sys.argv[1], driver=driver) @ a, np.eye(5))
print(all(ThreadPoolExecutor(8).map(invert, range(8))))
"""

SLOW_TO_FIND_ROCM = """
import time
from concurrent.futures import ThreadPoolExecutor
from rocm.bindings.util import paths
from solverbind.runtime import hip

find, sought = paths.get_library_path, []
paths.get_library_path = lambda name: (sought.append(name), time.sleep(0.1), find(name))[-1]
pool = ThreadPoolExecutor(4)
counts = list(pool.map(lambda _: hip.count_devices(), range(4)))
images = list(pool.map(hip.HipGpu.compile, [""] * 4, ["gfx942"] * 4))
print(*sought, all(counts + images))
"""

AFTER_THE_MAIN_THREAD = """
import sys, threading
import numpy as np
import solverbind as sb

def work():
    threading.main_thread().join()
    a = np.tile(2 * np.eye(34), (300, 1, 1))
    for how in ({"device": "cpu"}, {"device": sys.argv[1], "driver": "vendor"}):
        print(abs(sb.qr(a, **how).R[-1, -1, -1]))
threading.Thread(target=work).start()
"""

FORK = """
import os, sys
import numpy as np
import solverbind as sb

a = np.tile(np.eye(30), (2000, 1, 1))
sb.inv(a, device="cpu"), sb.inv(a[0], device=sys.argv[1], driver="vendor")
if os.fork():
    sys.exit(os.wait()[1])
print((sb.inv(a) == a).all(), sb.plan(sb.svd, a).device)
try:
    sb.inv(a[0], device=sys.argv[1], driver="vendor")
except RuntimeError as error:
    print(error, flush=True)
os._exit(0)
"""


def test_nested_loops_finish_when_every_worker_is_waiting():
    """As when many streamed calls each spread a vendor's routine over threads."""
    done, count = [], 4 * max(threads.count_cores(), 8)

    def outer(i):
        threads.run_in_parallel(lambda j: (time.sleep(0.002), done.append((i, j))), 3)

    caller = threading.Thread(target=threads.run_in_parallel, args=(outer, count), daemon=True)
    caller.start()
    caller.join(60)
    assert sorted(done) == list(np.ndindex(count, 3))


def test_first_calls_race_in_eight_threads_of_three_processes(gpu, fresh_python, tmp_path):
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(fresh_python, RACE, gpu, SOLVERBIND_CACHE=tmp_path) for _ in range(3)]
    assert [run.result() for run in runs] == ["True"] * 3
    assert not list(tmp_path.glob("tmp*")) and list(tmp_path.iterdir())


def test_one_thread_at_a_time_has_hip_python_open_a_library(sim, fresh_python):
    assert fresh_python(SLOW_TO_FIND_ROCM) == "amdhip64 True"


def test_a_thread_that_outlives_the_main_one(gpu, fresh_python):
    assert fresh_python(AFTER_THE_MAIN_THREAD, gpu).split() == ["2.0", "2.0"]


def test_after_fork_the_cpu_works_and_the_gpu_says_why_not(gpu, fresh_python):
    worked, refusal = fresh_python(FORK, gpu).splitlines()
    assert worked == "True cpu" and "after fork" in refusal and "spawn" in refusal


def test_one_plan_on_several_streams_at_once(gpu, rng):
    streams = open_gpu(Device.parse(gpu)).side_streams[:4]
    stacks = [well_conditioned(rng, (5, 40, 40)) for _ in streams]
    for failing, a in enumerate(stacks):
        a[failing] = 0
    residents = [Resident(a, gpu) for a in stacks]
    plan, start = sb.plan(sb.inv, residents[0].view), threading.Barrier(len(streams))

    def failures(stream, resident):
        with sb.Handle(gpu, stream=stream) as handle:
            start.wait()
            for _ in range(5):
                with pytest.raises(sb.LinAlgError) as caught:
                    plan(resident.view, handle=handle)
                yield np.flatnonzero(caught.value.info).tolist()

    with ThreadPoolExecutor(len(streams)) as pool:
        found = list(pool.map(lambda *x: list(failures(*x)), streams, residents))
    assert found == [[[index]] * 5 for index in range(len(streams))]


def test_our_own_array_freed_right_after_a_call(gpu, rng):
    a = well_conditioned(rng, (50, 20, 20))
    resident = Resident(a, gpu)
    result = sb.inv(sb.inv(resident.view, errors="nan"), errors="nan")
    gc.collect()
    Resident(np.full_like(a, np.nan), gpu)
    assert_allclose(fetch(result), a, atol=1e-13)


@pytest.mark.real_gpu
@pytest.mark.parametrize("name", ["cupy", "torch", "jax.numpy"])
def test_input_freed_right_after_an_asynchronous_call(rng, name):
    xp = pytest.importorskip(name)

    def upload(x):
        return xp.asarray(x).cuda() if name == "torch" else xp.asarray(x)

    a = gaussian(rng, (2000, 40, 40), "float32")
    source = upload(a)
    for _ in range(3):
        values = sb.svdvals(source + 0, errors="nan")
        _reused = [source * np.nan for _ in range(3)]
        assert_allclose(values[-5:].tolist(), np.linalg.svdvals(a[-5:]), atol=1e-4)


def test_the_first_nvrtc_compiles_may_race(fresh_python):
    pytest.importorskip("cuda.bindings")
    code = """
from concurrent.futures import ThreadPoolExecutor
import time
from solverbind.runtime.cuda import CudaGpu

def compile_later(delay):
    time.sleep(delay / 50)
    return bool(CudaGpu.compile('extern "C" __global__ void f() {}', "sm_90"))
print(all(ThreadPoolExecutor(16).map(compile_later, range(16))))
"""
    assert fresh_python(code) == "True"
