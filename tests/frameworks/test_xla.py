"""The handler inside XLA: its declarations, several devices, the cache on disk, and the GIL."""

import re
import subprocess
from pathlib import Path

import pytest

import solverbind

jax = pytest.importorskip("jax")

SHARDED = """
import functools, sys, jax, numpy as np, solverbind as sb
jax.config.update("jax_enable_x64", True)
mode, rng = sys.argv[1], np.random.default_rng(0)
kind = jax.sharding.AxisType.Explicit if mode == "explicit" else jax.sharding.AxisType.Auto
mesh, spec = jax.make_mesh((4,), ("x",), (kind,)), jax.P("x")

def calls(a, shared):
    spd = a @ a.mT + np.eye(3)
    solved = sb.solve(shared, a), sb.solve(a, shared[0]), sb.lu_solve(sb.lu_factor(a), shared)
    factors = *sb.qr(a, pivoting=True)[:2], sb.cholesky(spd), abs(sb.eigh(spd)[1]), sb.polar(a)[0]
    numbers = sb.svdvals(a), sb.det(a), sb.cond(a), abs(sb.eigvals(a)), sb.matrix_rank(a)
    return *solved, *factors, *numbers, sb.lstsq(a, shared)[0], jax.vmap(sb.inv)(a)

def gradient(calls, *arrays):
    return jax.grad(lambda *x: sum((y * y).sum() for y in calls(*x)), (0, 1))(*arrays)

arrays = rng.standard_normal((8, 3, 3)), rng.standard_normal((3, 3))
spread = calls
if mode == "manual":
    spread = jax.shard_map(calls, mesh=mesh, in_specs=(spec, jax.P()), out_specs=spec)
for wrap in (lambda f: f, lambda f: functools.partial(gradient, f)):
    wanted = jax.jit(wrap(calls))(*arrays)
    with jax.set_mesh(mesh):
        placed = [jax.device_put(x, s) for x, s in zip(arrays, (spec, jax.P()))]
        compiled = jax.jit(wrap(spread)).lower(*placed).compile()
        found = compiled(*placed)
        with np.testing.assert_raises(sb.LinAlgError):
            sb.inv(0 * placed[0])
    jax.tree.map(functools.partial(np.testing.assert_allclose, atol=1e-9), found, wanted)
    print("all-gather" in compiled.as_text(), found[0].sharding.shard_shape(found[0].shape)[0])
"""
CACHED = """
import sys, jax, solverbind as sb
jax.config.update("jax_compilation_cache_dir", sys.argv[1])
jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
events = []
jax.monitoring.register_event_listener(lambda name, **_: events.append(name))
a = jax.numpy.diag(jax.numpy.array([2.0, 4.0]))
if sys.argv[2] == "later":
    sb.det(a)
events.clear()
print(jax.jit(lambda a: sb.pinv(a, rtol=0.6))(a).tolist(), any("cache_hits" in x for x in events))
"""
WITHOUT_PYTHON = """
import ctypes, threading, time, jax, solverbind as sb
steps = jax.jit(lambda a, count: jax.lax.fori_loop(0, count, lambda _, x: sb.inv(x), a))
a, count, seconds = jax.numpy.eye(3), 1000, 0
steps(a, 1)
while seconds < 0.5:
    count, start = 2 * count, time.perf_counter()
    steps(a, count).block_until_ready()
    seconds = time.perf_counter() - start
thread = threading.Thread(target=lambda: steps(a, count).block_until_ready())
thread.start()
time.sleep(0.1)
ctypes.PyDLL(None).sleep(int(5 * seconds))  # This holds the GIL.
start = time.perf_counter()
thread.join()
print((time.perf_counter() - start) / seconds)
"""
EXITING = """
import atexit, jax, solverbind as sb
atexit.register(lambda: print(sb.inv(jax.numpy.eye(1))))
steps = jax.jit(lambda a: jax.lax.fori_loop(0, 20, lambda _, x: sb.pinv(x), a))
steps(jax.numpy.ones((500, 1, 1)) * jax.numpy.eye(20))
print("left running")
"""


def test_the_declarations_are_those_of_the_header(tmp_path):
    source = (Path(solverbind.__file__).parent / "frameworks/jax/_xla_ffi.pxd").read_text()
    lines = ['#include <cstddef>\n#include "xla/ffi/api/c_api.h"\nusing Function = void*;']
    for name, value in re.findall(r"(XLA_FFI_\w+) = (\d+)", source):
        lines.append(f"static_assert({name} == {value});")
    for name, body in re.findall(r"cdef struct (\w+):\n((?:    .*\n)+)", source):
        fields = re.findall(r"(\S+?)(\[\d+\])? (\w+)\n", body)
        members = "".join(f"{kind} {field}{length};" for kind, length, field in fields)
        lines.append(f"struct Our{name} {{ {members} }};".replace("MetadataExtension*", "void*"))
        theirs = {"MetadataExtension": "XLA_FFI_Metadata_Extension"}.get(name, name)
        for _, length, field in fields:
            base = "extension_base." * (theirs != name and field != "metadata")
            if not length:
                offsets = f"offsetof(Our{name}, {field}) == offsetof({theirs}, {base}{field})"
                lines.append(f"static_assert({offsets});")
    assert len(lines) > 70
    (tmp_path / "check.cpp").write_text("\n".join(lines))
    command = ["g++", "-fsyntax-only", "-fpermissive", "-w", f"-I{jax.ffi.include_dir()}"]
    subprocess.run([*command, tmp_path / "check.cpp"], check=True)


@pytest.mark.parametrize("mode", ["automatic", "explicit", "manual"])
def test_a_sharded_batch_is_not_gathered(fresh_python, mode):
    lines = fresh_python(SHARDED, mode, JAX_NUM_CPU_DEVICES=4, JAX_PLATFORMS="cpu").splitlines()
    assert lines == ["False 2"] * 2


def test_a_program_from_the_cache_on_disk_runs(fresh_python, tmp_path):
    runs = [fresh_python(CACHED, str(tmp_path), when) for when in ("first", "later")]
    assert runs == [f"[[0.0, 0.0], [0.0, 0.25]] {hit}" for hit in (False, True)]


def test_a_repeated_call_takes_no_gil(fresh_python):
    assert float(fresh_python(WITHOUT_PYTHON)) < 0.3


def test_python_can_exit_beside_a_running_program(fresh_python):
    assert fresh_python(EXITING, JAX_PLATFORMS="cpu") == "left running\n[[1.]]"
