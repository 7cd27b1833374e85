"""What a Handle refuses before the vendor is called, and what it promises after warm-up."""

import numpy as np
import pytest
from harness import gaussian, positive_definite
from numpy.testing import assert_allclose
from resident import Resident, column_major

import solverbind as sb
from solverbind.runtime import Device, open_gpu

MATRICES = column_major(np.tile(np.eye(4), (3, 1, 1)))
GOOD = {"a": MATRICES, "ipiv": np.zeros((3, 4), "int32"), "info": np.zeros(3, "int32")}


@pytest.mark.parametrize(
    ("wrong", "error", "message"),
    [
        ({"a": MATRICES.astype("float16")}, TypeError, "not float16"),
        ({"a": np.ones((3, 4, 4))}, ValueError, "column-major"),
        ({"a": np.ones(4)}, ValueError, "two or more axes"),
        ({"ipiv": np.zeros((3, 4), "int64")}, TypeError, "ipiv must be int32"),
        ({"ipiv": np.zeros((3, 5), "int32")}, ValueError, r"shape \(3, 4\), not \(3, 5\)"),
        ({"ipiv": np.zeros((4, 3), "int32").T}, ValueError, "contiguous"),
        ({"info": np.zeros(2, "int32")}, ValueError, "info must have shape"),
    ],
)
def test_wrong_arrays_are_refused(device, wrong, error, message):
    arrays = {name: Resident(x, device) for name, x in (GOOD | wrong).items()}
    with sb.Handle(device) as handle, pytest.raises(error, match=message):
        handle.getrf(**{name: x.view for name, x in arrays.items()})


def test_arrays_that_cannot_be_written_in_place_are_refused():
    frozen = MATRICES.copy(order="K")
    frozen.flags.writeable = False
    with sb.Handle("cpu") as handle:
        for wrong in ({"a": frozen}, {"a": np.broadcast_to(MATRICES[0], (3, 4, 4))}):
            with pytest.raises(ValueError, match=r"in place|overlap"):
                handle.getrf(**GOOD | wrong)
        with pytest.raises(TypeError, match="info must be an array"):
            handle.getrf(**GOOD | {"info": None})


def test_lazily_conjugated_tensors_are_refused():
    torch = pytest.importorskip("torch")
    a = torch.eye(2, dtype=torch.complex64)
    with sb.Handle("cpu") as handle, pytest.raises(ValueError, match="resolve_conj"):
        handle.gemm(a.mH, a.mT, a.clone().mT)


def test_wrong_options_are_refused():
    with sb.Handle("cpu") as handle, pytest.raises(ValueError, match="uplo must be one of L, U"):
        handle.potrf(MATRICES.copy(order="K"), GOOD["info"], uplo="lower")


def test_wrong_device_is_refused(gpu):
    with sb.Handle(gpu) as handle, pytest.raises(ValueError, match="a is on cpu"):
        handle.getrf(**GOOD)


def test_short_workspace_is_refused(device):
    a, tau = Resident(MATRICES, device), Resident(np.zeros((3, 4)), device)
    with sb.Handle(device, driver="vendor") as handle:
        short = sb.Workspace(handle, handle.geqrf_workspace(a.view) - 1)
        with pytest.raises(ValueError, match="are needed"):
            handle.geqrf(a.view, tau.view, work=short)


def test_closed_handle_is_refused(device):
    with sb.Handle(device) as handle:
        assert bool(handle.raw) == (device != "cpu")
    for use in (lambda: handle.raw, lambda: handle.getrf(**GOOD)):
        with pytest.raises(ValueError, match="closed"):
            use()


def test_wrong_driver_is_refused():
    with pytest.raises(ValueError, match="driver must be one of auto, native, vendor"):
        sb.Handle("cpu", driver="geqrf")


@pytest.mark.parametrize("driver", ["vendor", "native"])
def test_empty_arrays_are_no_work(device, driver):
    arrays = (np.zeros((3, 0, 0)), np.zeros((3, 0), "int32"), np.ones(3, "int32"))
    residents = [Resident(x, device) for x in arrays]
    with sb.Handle(device, driver=driver) as handle:
        handle.getrf(*(x.view for x in residents))
    assert not residents[-1].get().any()


def test_lda_and_batch_stride_come_from_the_strides(device, rng):
    whole = column_major(positive_definite(rng, (6, 40, 40)))
    a, info = Resident(whole, device), Resident(np.ones(3, "int32"), device)
    with sb.Handle(device, driver="vendor") as handle:
        handle.potrf(a.window(lambda x: x[::2, 3:36, 3:36]), info.view)
    inner = np.s_[::2, 3:36, 3:36]
    result = a.get()
    assert_allclose(np.tril(result[inner]), np.linalg.cholesky(whole[inner]), atol=1e-13)
    result[inner] = whole[inner]
    assert (result == whole).all()


@pytest.mark.parametrize(("driver", "vendor_calls"), [("vendor", 6), ("native", 0)])
def test_with_a_workspace_nothing_is_allocated_or_waited_for(sim, rng, driver, vendor_calls):
    runtime = open_gpu(Device("rocm"))
    with runtime:
        stream = runtime.create_stream()
    a = Resident(column_major(gaussian(rng, (6, 9, 6), "complex64")), "rocm:0")
    tau = Resident(np.zeros((6, 6), "complex64"), "rocm:0")
    buffer = Resident(np.zeros(2**18), "rocm:0")
    with sb.Handle("rocm:0", stream=stream, driver=driver) as handle:
        work = sb.Workspace(handle, buffer.view)
        for _ in ("warm-up", "counted"):
            before = sim.counters()
            handle.geqrf(a.view, tau.view, work=work)
            handle.orgqr(a.view, tau.view, work=work)
            used = sim.counters() - before
    assert used.calls["rocsolver_cungqr"] == vendor_calls
    assert used.allocations == used.host_waits == 0
