"""GPU arrays of kinds that we do not know, and raw pointers."""

import gc

import numpy as np
import pytest
from harness import gaussian, well_conditioned
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb
from solverbind.arrays import BFLOAT16


def test_results_export_dlpack_and_serve_as_input(gpu, rng):
    a = well_conditioned(rng, (3, 5, 5), "complex64")
    resident = Resident(a, gpu)
    inverse = sb.inv(resident.view)
    assert isinstance(inverse, sb.DeviceArray) and str(inverse.device) == gpu
    assert inverse.__dlpack_device__() == ({"cuda": 2, "rocm": 10}[inverse.device.kind], 0)
    names = ("__dlpack__", "__dlpack_device__")
    unknown = type("Unknown", (), {name: getattr(inverse, name) for name in names})()
    for array in (inverse, unknown):
        assert_allclose(sb.inv(array, errors="nan").numpy(), a, atol=1e-5)
    assert_array_equal(inverse[1:][-1].numpy(), inverse.numpy()[2])


@pytest.mark.parametrize("n", [3, 40])
@pytest.mark.parametrize(
    "cut",
    [
        lambda x: x[:, ::2],  # the batch axes have no one stride
        lambda x: x.transpose(1, 0, 3, 2),
        lambda x: x[::-1, ::-1, ::-1],
        lambda x: np.broadcast_to(x[:, :1], x.shape),
        lambda x: x[1, 2, 1:, 1:],
    ],
)
def test_views(gpu, rng, cut, n):
    a = well_conditioned(rng, (2, 3, n, n))
    resident = Resident(a, gpu)
    assert_allclose(fetch(sb.inv(resident.window(cut))), np.linalg.inv(cut(a)), atol=1e-13)
    assert_array_equal(resident.get(), a)


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint16", "int32", "uint64", "float16"])
def test_other_dtypes_are_widened(gpu, dtype):
    a = np.array([[1, 1], [0, 1]]).astype(dtype)
    resident = Resident(a, gpu)
    want = np.array([[1, -1], [0, 1]], "float32" if dtype == "float16" else "float64")
    assert_array_equal(fetch(sb.inv(resident.view)), want, strict=True)


def test_every_half_and_bfloat16_is_widened_exactly(gpu):
    bits = np.arange(2**16, dtype="uint16").reshape(-1, 1, 1)
    halves = bits.view("float16")
    brains = (bits.astype("uint32") << 16).view("float32")
    for narrow, exact in [(halves, halves.astype("float32")), (bits.view(BFLOAT16), brains)]:
        resident = Resident(narrow, gpu)
        want = np.where(np.isfinite(exact), exact, np.nan)[:, 0, 0]
        assert_array_equal(fetch(sb.det(resident.view)), want)


def test_mixed_dtypes_promote(gpu, rng):
    a, b = well_conditioned(rng, (2, 4, 4), "float32"), gaussian(rng, (4,), "complex128")
    left, right = Resident(a, gpu), Resident(b, gpu)
    assert_allclose(fetch(sb.solve(left.view, right.view)), np.linalg.solve(a, b), atol=1e-14)


def test_wrong_mixtures_are_refused(gpu):
    a = sb.inv((resident := Resident(np.eye(2), gpu)).view)
    with pytest.raises(ValueError, match=f"different devices.*{gpu}.*cpu"):
        sb.solve(a, np.ones(2))
    with pytest.raises(ValueError, match=f"are on {gpu}, but device='cpu'"):
        sb.inv(resident.view, device="cpu")
    with pytest.raises(TypeError, match=f"list of arrays on {gpu}"):
        sb.inv([a, a])


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((1.5, (2, 2), "float64", None), TypeError),
        ((0, (2, 2), "float64", None), ValueError),
        ((260, (2, 2), "float64", None), ValueError),
        ((256, (2, 2), "float64", (12, 8)), ValueError),
        ((256, (2, -2), "float64", None), ValueError),
    ],
)
def test_bad_raw_views_are_refused(arguments, error):
    with pytest.raises(error):
        sb.view(*arguments, "cuda:0")


def test_a_capsule_keeps_its_memory_alive(sim):
    resident = Resident(np.eye(64), "rocm:0")
    capsule = sb.inv(resident.view).__dlpack__()
    gc.collect()
    held = sim.counters().live_bytes
    del capsule
    assert held - sim.counters().live_bytes == 64 * 64 * 8
