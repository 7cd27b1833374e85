"""Every kernel compiles at its smallest and largest size, with NVRTC and with the real hiprtc.

Plans are recorded on the simulator with each real card's limits, and nothing is run.
"""

import contextlib
import functools
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

import solverbind as sb
from solverbind.commands import CommandList
from solverbind.kernels import auxiliary
from solverbind.kernels.source import FOLDER
from solverbind.kernels.svd import passes
from solverbind.ops.eigh import EighGradient
from solverbind.ops.lapack import Getrf
from solverbind.planning.call import Call, clear_plans
from solverbind.planning.plan import Plan
from solverbind.runtime import Device, Limits, open_device

KERNELS = sorted(path.stem for path in FOLDER.rglob("*.cu"))
STATIC_BYTES = 256  # as in runtime/hip.py
LIMITS = {
    "sm_80": Limits(166_912, 108, cooperative=True),
    "sm_90": Limits(232_448, 132, cluster_blocks=8, cooperative=True),
    "gfx942": Limits(65_536 - STATIC_BYTES, 304, launch_threads=2**32 - 1),
    "gfx1100": Limits(65_536 - STATIC_BYTES, 96, launch_threads=2**32 - 1),
}
# hiprtc takes both sizes for each architecture, and so all four dtypes. NVRTC takes one for each.
DTYPES = {
    "sm_80": {"smallest": "complex64", "largest": "float64"},
    "sm_90": {"smallest": "complex128", "largest": "float32"},
    "gfx942": {"smallest": "complex64", "largest": "float64"},
    "gfx1100": {"smallest": "complex128", "largest": "float32"},
}
SIZES = (1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 48, 64, 65, 96, 128, 129, 200, 256, 512, 1024, 2100)

SHARES = 4  # of the kernels, for a process each
# A code object has hiprtc's report on its resources, as MessagePack.
COMPILE_WITH_HIPRTC = """
import json, sys
from solverbind.runtime.hip import HipGpu

def field(image, key):
    start = image.index(key.encode()) + len(key)
    width = {0xCC: 1, 0xCD: 2, 0xCE: 4}.get(image[start], 0)
    return int.from_bytes(image[start + 1 : start + 1 + width]) if width else image[start]

for name, sources in json.load(sys.stdin).items():
    print(name, file=sys.stderr)
    for image in (HipGpu.compile(source, sys.argv[1]) for source in sources):
        print(name, *(field(image, key) for key in sys.argv[2:]))
"""
REPORTED = (
    ".group_segment_fixed_size",
    ".max_flat_workgroup_size",
    ".vgpr_count",
    ".vgpr_spill_count",
)
# The registers that the wavefronts of a SIMD share, their width, and the most for one of them.
REGISTER_FILES = {"gfx942": (512, 64, 512), "gfx1100": (1536, 32, 256)}
SIMDS = 4
WITH_DYNAMIC_MEMORY = set()  # `sources` finds the kernels that ask for shared memory at launch.


def plans(dtype):
    """Of ever larger matrices."""

    def stack(*shape, dtype=dtype):
        return sb.view(256, shape, dtype, None, "rocm:0")

    plan = functools.partial(sb.plan, driver="native")
    yield plan(sb.inv, stack(2, 2, dtype="float16"))
    for function in (sb.det, sb.pinv, sb.cond):
        yield plan(function, stack(2, 2), driver="vendor")
    yield plan(sb.eigh, stack(9, 9), "U")
    for m, n in ((4, 2), (100, 20), (128, 32), (2000, 2)):
        yield plan(sb.lstsq, stack(m, n), stack(m))
    yield plan(sb.lu_solve, (stack(2, 2), stack(2, dtype="int32")), stack(2), driver="vendor")
    yield Call(Getrf(), (stack(2, 2),), {"driver": "native"}).plan()
    for n in (3, 40):
        matrices, values = stack(2, n, n), stack(2, n, 1, dtype=np.finfo(dtype).dtype)
        yield Call(EighGradient(), (matrices, values) * 2, {}).plan()
    for n in SIZES:
        for batch in (1, max(2**22 // n**2, 2)):
            a = stack(batch, n, n)
            for function in (sb.qr, sb.svd, sb.inv, sb.det, sb.cholesky, sb.eigh, sb.eig):
                yield plan(function, a)
            yield from (plan(sb.lu_factor, a), plan(sb.eigh, a, b=a), plan(sb.qr, a, pivoting=True))
            for sides in (1, 1000):
                yield plan(sb.solve, a, stack(batch, n, sides))
            for rows in (16 * n, 2**20 // batch if n <= 64 else n):
                yield plan(sb.qr, stack(batch, max(rows, n), n))


def for_cusolver_alone(runtime, dtype):
    commands = CommandList(runtime)
    a, real = (commands.scratch((2, 2, 2), x) for x in (dtype, np.finfo(dtype).dtype))
    auxiliary.list_addresses(commands, a)
    auxiliary.unpack_pairs(commands, real, a, a)
    passes.fold_spectrum(commands, real, real)
    return commands


@functools.cache
def sources(architecture, dtype):
    """For each kernel, its variants in order of size."""
    runtime, found = open_device(Device("rocm")), {}
    with contextlib.ExitStack() as patches:
        patches.enter_context(mock.patch.object(runtime, "limits", LIMITS[architecture]))
        patches.enter_context(mock.patch.object(runtime, "memory_bytes", 2**37))
        patches.enter_context(mock.patch.object(Plan, "_load"))
        clear_plans()
        patches.callback(clear_plans)
        for commands in [
            for_cusolver_alone(runtime, dtype),
            *(x._executor.commands for x in plans(dtype)),
        ]:
            for launch in commands.launches:
                found.setdefault(launch.kernel.entry_point, {})[launch.kernel.source] = None
                if launch.shared_bytes:
                    WITH_DYNAMIC_MEMORY.add(launch.kernel.entry_point)
    return {name: list(variants) for name, variants in found.items()}


def extremes(name, architecture):
    """Where a kernel serves only some dtypes, the next one stands in."""
    if "cluster" in name or name == "reduce_panel":
        architecture = "sm_90"  # no other launches it, but its portable version compiles for all
    chosen = []
    for end, dtype in DTYPES[architecture].items():
        others = (sources(architecture, x) for x in (dtype, *DTYPES[architecture].values()))
        variants = next((each[name] for each in others if name in each), None)
        assert variants, f"no plan in this file launches {name}"
        chosen.append(variants[0 if end == "smallest" else -1])
    return list(dict.fromkeys(chosen))


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize(("architecture", "end"), [("sm_80", 0), ("sm_90", -1)])
def test_nvrtc(sim, name, architecture, end):
    cuda = pytest.importorskip("solverbind.runtime.cuda", exc_type=sb.MissingLibraryError)
    assert name.encode() in cuda.CudaGpu.compile(extremes(name, architecture)[end], architecture)


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("architecture", ["gfx942", "gfx1100"])
def test_hiprtc(sim, architecture, share):
    if "HIPRTC_PREFIX" not in os.environ:
        pytest.skip("HIPRTC_PREFIX does not name a real ROCm")
    # In another process, since this one has loaded the simulator's hiprtc.
    result = subprocess.run(
        [sys.executable, "-P", "-c", COMPILE_WITH_HIPRTC, architecture, *REPORTED],
        input=json.dumps({name: extremes(name, architecture) for name in KERNELS[share::SHARES]}),
        env=os.environ | {"ROCM_PATH": str(Path(os.environ["HIPRTC_PREFIX"]).resolve())},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    registers, width, most = REGISTER_FILES[architecture]
    for name, *numbers in map(str.split, result.stdout.splitlines()):
        static_bytes, threads, used, spilled = map(int, numbers)
        dynamic_bytes = LIMITS[architecture].shared_bytes * (name in WITH_DYNAMIC_MEMORY)
        assert static_bytes + dynamic_bytes <= 2**16, name
        # Only the size of its block may keep a kernel that spills from more registers.
        allowed = min(registers // -(-threads // (SIMDS * width)), most)
        assert not spilled or used > allowed - 16, name
