"""What a repeated call, a new batch size and a first call cost."""

import collections
import sys
import threading
import time

import numpy as np
import pytest
from harness import positive_definite
from numpy.testing import assert_allclose
from resident import Resident, fetch

import solverbind as sb
from solverbind.batching import executor
from solverbind.commands.types import Callback, Gemm
from solverbind.runtime import Device, kernel_cache, open_gpu

ONE_LAUNCH = [sb.qr, sb.inv, sb.det, sb.cholesky, sb.svdvals, sb.eigvalsh, sb.eigvals]


def python_calls(function):
    """The names of the Python functions that a call enters."""
    names = collections.Counter()
    sys.setprofile(lambda frame, event, _: event == "call" and names.update([frame.f_code.co_name]))
    try:
        function()
    finally:
        sys.setprofile(None)
    return names


@pytest.mark.parametrize("function", [sb.svd, sb.qr, sb.inv, sb.eigh, sb.eig])
def test_our_algorithms_need_no_callback(gpu, tune, function):
    tune(sb.Plan, "_load", lambda plan: None)
    plan = sb.plan(function, sb.view(256, (4, 700, 700), "float32", None, gpu), driver="native")
    kinds = set(map(type, plan._executor.commands.steps))
    assert Gemm in kinds and Callback not in kinds


def test_a_repeated_call_on_the_host_runs_its_commands_without_python():
    a = np.eye(4)
    sb.solve(a, a[0])
    assert not {"_execute", "find_plan", "run"} & set(python_calls(lambda: sb.solve(a, a[0])))


def test_a_plan_with_its_own_memory_takes_the_short_path(gpu):
    a, out, info = (Resident(x, gpu) for x in (2 * np.eye(3), np.eye(3), np.array(9, "int32")))
    plan = sb.plan(sb.inv, a.view, driver="native")
    given = {"out": out.view, "workspace": sb.Workspace(sb.Handle(gpu), 256), "info": info.view}
    assert not {"_execute", "allocate"} & set(python_calls(lambda: plan(a.view, **given)))
    assert_allclose(out.get(), np.eye(3) / 2)
    assert info.get() == 0


@pytest.mark.parametrize("shift", [-8, 0, 8])
def test_an_output_that_overlaps_the_input_by_one_entry_is_refused(shift):
    memory = np.ones(40)
    a = memory[16:25].reshape(3, 3)[::-1]
    with pytest.raises(ValueError, match="overlaps"):
        sb.plan(sb.qr, a, "r")(a, out=memory[16 + shift : 25 + shift].reshape(3, 3))


@pytest.mark.parametrize("function", ONE_LAUNCH)
def test_a_new_batch_size_needs_no_new_recording(gpu, rng, tune, function):
    a = positive_definite(rng, (65, 2, 5, 5))
    a[64] = np.nan  # A launch for the whole template would run into this.
    resident, recordings, assemble = Resident(a, gpu), [], executor.assemble
    tune(executor, "assemble", lambda *x: recordings.append(x[1].batch) or assemble(*x))
    for batch in (33, 64, 47, 34):
        found = fetch(function(resident.window(lambda x, n=batch: x[:n]), driver="native"))
        wanted = getattr(np.linalg, function.__name__)(a[:batch])
        if function is sb.eigvals:
            found, wanted = np.sort(found.real), np.sort(wanted.real)
        assert_allclose(found, wanted, atol=1e-12)
    assert recordings == [128]


def test_a_resized_plan_reports_its_own_members(gpu, rng):
    a = positive_definite(rng, (5, 3, 3))
    a[4] = 0
    with pytest.raises(sb.LinAlgError, match=r"\(4,\)") as caught:
        sb.inv((resident := Resident(a, gpu)).view, driver="native")
    assert caught.value.info.shape == (5,) and resident


@pytest.fixture
def loads(gpu, tune):
    """The threads on which kernels are loaded, with nothing loaded so far."""
    runtime, threads = open_gpu(Device.parse(gpu)), []
    load = runtime.load

    def slowly(*arguments):
        threads.append(threading.current_thread())
        time.sleep(0.05)
        return load(*arguments)

    tune(runtime, "load", slowly)
    tune(kernel_cache, "_loaded", {})
    return threads


def test_map_compiles_the_kernels_of_all_its_shapes_side_by_side(gpu, loads):
    residents = [Resident(np.eye(n), gpu) for n in (2, 3, 4, 5)]
    sb.map(sb.det, [x.view for x in residents], driver="native")
    assert len(set(loads[:4])) > 1


def test_after_precompile_a_call_compiles_nothing(gpu, loads):
    shapes = [(6, 3, 3), (6, 9, 9)]
    sb.precompile(sb.solve, shapes, [(6, 3, 1), (6, 9, 1)], dtype=np.float32, driver="native")
    count = len(loads)
    for shape in shapes:
        a = np.broadcast_to(np.eye(shape[1], dtype="float32"), shape).copy()
        b = a[..., :1].copy()
        on_device = [Resident(x, gpu) for x in (a, b)]
        assert_allclose(fetch(sb.solve(*(x.view for x in on_device), driver="native")), b)
        assert_allclose(sb.solve(a, b, driver="native"), b)
    assert len(loads) == count > 0


@pytest.mark.parametrize("shapes", [(4, 4), [4, 4], np.eye(2)])
def test_precompile_says_what_it_takes(shapes):
    with pytest.raises(TypeError, match="list of shapes"):
        sb.precompile(sb.qr, shapes)


@pytest.mark.parametrize(("seconds", "announced"), [(0.01, True), (600, False)])
def test_a_long_wait_is_announced(gpu, loads, tune, capsys, seconds, announced):
    tune(kernel_cache, "NOTICE_SECONDS", seconds)
    sb.precompile(sb.det, [(2, 2)], driver="native")
    printed = capsys.readouterr()
    assert ("compiling" in printed.err) == announced and not printed.out
