"""Host arrays as users have them give the result of clean ones, or a message that says why not."""

import numpy as np
import pytest
from harness import well_conditioned
from numpy.testing import assert_allclose, assert_array_equal

import solverbind as sb

WHOLE = np.array([[[4, 1, 0], [1, 3, 1], [0, 2, 5]], [[1, 0, 1], [0, 2, 0], [3, 0, 1]]])


def read_only(a):
    a.flags.writeable = False
    return a


def unaligned(a):
    return np.frombuffer(b"\0" + a.tobytes(), a.dtype, offset=1).reshape(a.shape)


def field_of_records(a):
    records = np.zeros(a.shape, [("label", "i4"), ("value", a.dtype)])
    records["value"] = a
    return records["value"]


class OnlyDLPack:
    def __init__(self, a):
        self.__dlpack__, self.__dlpack_device__ = a.__dlpack__, a.__dlpack_device__


@pytest.mark.parametrize(
    "spoil",
    [
        np.ndarray.tolist,
        list,
        np.asfortranarray,
        read_only,
        unaligned,
        field_of_records,
        OnlyDLPack,
        lambda a: a.astype(">f8"),
        lambda a: a.astype("uint8"),
        lambda a: a.astype(">i2"),
        lambda a: a[::-1, ::-1].copy()[::-1, ::-1],
    ],
)
def test_same_result_as_a_clean_array(device, spoil):
    clean = WHOLE.astype("float64")
    result = sb.inv(spoil(clean.copy()), device=device)
    assert type(result) is np.ndarray and result.dtype == "float64"
    assert_allclose(result, np.linalg.inv(clean), atol=1e-14)


def test_booleans_are_float64_and_halves_float32(device):
    assert sb.det(np.eye(3, dtype=bool), device=device) == np.float64(1)
    result = sb.inv(WHOLE.astype("float16"), device=device)
    assert result.dtype == "float32"
    assert_allclose(result, np.linalg.inv(WHOLE), atol=1e-6)


def test_one_matrix_gives_a_numpy_scalar():
    assert type(sb.det(np.eye(2, dtype="float32"))) is np.float32


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.eye(2, dtype=np.longdouble), "float128"),
        (np.eye(2, dtype=object), "object"),
        ([["a", "b"], ["c", "d"]], "U1"),
        (np.ma.masked_equal(np.eye(2), 0), "masked"),
        ([np.ma.masked_equal([1.0, 0.0], 0)] * 2, "masked"),
    ],
)
def test_unsupported_arrays_are_named(array, message):
    with pytest.raises(TypeError, match=message):
        sb.inv(array)


def test_a_data_frame_is_its_values():
    frame = pytest.importorskip("pandas").DataFrame({"x": [2, 0], "y": [1.0, 4.0]})
    assert_array_equal(sb.solve(frame, frame["y"]), [0.0, 1.0], strict=True)


def test_cpu_tensors_come_back_as_tensors(rng):
    torch = pytest.importorskip("torch")
    a = well_conditioned(rng, (2, 4, 4), "complex128")
    result = sb.inv(torch.from_numpy(a).mH)
    assert isinstance(result, torch.Tensor)
    assert_allclose(result, np.linalg.inv(a.conj().mT), atol=1e-14)
    assert sb.det(torch.eye(3, dtype=torch.bfloat16)).dtype == torch.float32


def test_jax_arrays_come_back_as_jax_arrays_and_a_plan_refuses_tracers():
    jax = pytest.importorskip("jax")
    result = sb.inv(2 * jax.numpy.eye(2, dtype="bfloat16"))
    assert isinstance(result, jax.Array)
    assert_array_equal(result, np.eye(2, dtype="float32") / 2, strict=True)
    with pytest.raises(TypeError, match="call the function itself"):
        jax.jit(sb.plan(sb.inv, result))(result)
