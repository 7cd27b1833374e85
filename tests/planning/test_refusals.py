"""Bad input is refused before any launch, with NumPy's exception type and the offending value."""

import numpy as np
import pytest

import solverbind as sb

SQUARE = np.eye(3)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: sb.qr(np.ones(3)), np.linalg.LinAlgError, r"\(3,\)"),
        (lambda: sb.inv(np.ones((2, 3))), np.linalg.LinAlgError, r"square.*\(2, 3\)"),
        (lambda: sb.svd(np.ones((2, 3)), hermitian=True), np.linalg.LinAlgError, "square"),
        (lambda: sb.solve(np.ones((5, 3, 3)), np.ones((5, 3))), ValueError, r"b\[..., None\]"),
        (lambda: sb.solve(np.ones((5, 3, 3)), np.ones((4, 3, 1))), ValueError, "broadcast"),
        (lambda: sb.solve(SQUARE, 1.0), ValueError, r"shape \(\)"),
        (lambda: sb.qr(SQUARE, mode="economic"), ValueError, "'economic'"),
        (lambda: sb.eigh(SQUARE, UPLO="lower"), ValueError, "'lower'"),
        (lambda: sb.inv(SQUARE, errors="ignore"), ValueError, "'ignore'"),
        (lambda: sb.inv(SQUARE, device="gpu"), ValueError, "'gpu'"),
        (lambda: sb.inv(SQUARE, overwrite_a=True), TypeError, r"inv\(\).*'overwrite_a'"),
        (lambda: sb.svd(SQUARE, driver="gesvdj", device="cpu"), ValueError, "can: .*gesdd, gesvd"),
        (lambda: sb.inv(SQUARE, driver="native", device="cpu"), ValueError, "'native' cannot"),
        (lambda: sb.plan(np.linalg.qr, SQUARE), TypeError, "solverbind's functions"),
    ],
)
def test_refusal(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_device_that_is_not_there(gpu):
    with pytest.raises(ValueError, match=":99"):
        sb.inv(SQUARE, device=gpu.replace(":0", ":99"))


@pytest.mark.parametrize(
    ("shape", "mode", "error"),
    [
        ((10**6, 10**6), "reduced", ValueError),
        ((10**6, 2), "complete", ValueError),
        ((10**9, 1000, 1000), "reduced", MemoryError),
    ],
)
def test_what_cannot_fit_is_refused_at_once(device, shape, mode, error):
    with pytest.raises(error, match=r"entries|bytes"):
        sb.qr(np.broadcast_to(1.0, shape), mode, device=device)


def test_nothing_is_launched_or_allocated_for_a_refusal(sim):
    before = sim.counters()
    with pytest.raises(ValueError, match="rows"):
        sb.solve(SQUARE, np.ones(4), device="rocm:0")
    used = sim.counters() - before
    assert used.launches == used.allocations == 0
