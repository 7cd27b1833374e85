"""Each fused backward pass gives what its formula does, and NaN for the same members."""

import numpy as np
import pytest
from harness import DTYPES, gaussian, positive_definite
from resident import Resident, column_major

from solverbind.ops.cholesky import CholeskyGradient
from solverbind.ops.eigh import EighGradient
from solverbind.planning import Call

torch = pytest.importorskip("torch")

SIZES = pytest.mark.parametrize("n", [2, 3, 13, 70, pytest.param(600, marks=pytest.mark.real_gpu)])


def compare(fusion, gpu, *arrays):
    """Returns whether each member is NaN."""
    residents = [Resident(x, gpu) for x in arrays]
    found = Call(fusion, tuple(x.view for x in residents), {"errors": "nan"}).outputs()[0].numpy()
    wanted = fusion.formula(*map(torch.tensor, arrays)).numpy(force=True)
    assert found.dtype == wanted.dtype and np.array_equal(np.isnan(found), np.isnan(wanted))
    errors = np.linalg.matrix_norm(found - wanted)
    assert not (errors > 200 * np.finfo(found.dtype).eps * np.linalg.matrix_norm(wanted)).any()
    return np.isnan(found).all((1, 2)).tolist()


@SIZES
@pytest.mark.parametrize("dtype", DTYPES)
def test_cholesky(gpu, rng, n, dtype):
    lower = np.linalg.cholesky(positive_definite(rng, (3, n, n), dtype))
    lower[1] = np.nan
    g = gaussian(rng, lower.shape, dtype)
    for arrays in [(lower, g), (column_major(lower), column_major(g[:1]))]:
        assert compare(CholeskyGradient(), gpu, *arrays) == [False, True, False]


@SIZES
@pytest.mark.parametrize("dtype", DTYPES)
def test_eigh(gpu, rng, n, dtype):
    real = np.finfo(dtype).dtype
    v = np.linalg.qr(gaussian(rng, (7, n, n), dtype)).Q
    w, gw = np.tile(np.arange(n, dtype=real)[:, None], (7, 1, 1)), gaussian(rng, (7, n, 1), real)
    projection = gaussian(rng, v.shape, dtype) * (1 - np.eye(n, dtype=real))
    w[1:5, :2], w[3, :2] = 0.5, 0  # Members 1 to 4 have a tie.
    projection[2:5, :, :2] = 0  # The last three of them do not use its vectors,
    gw[4, :2] = 1  # and the last does not tell its values apart.
    projection[5, 0, 0] = 1j * n if v.dtype.kind == "c" else 1
    w[6] = np.nan
    lost = compare(EighGradient(), gpu, v, w, column_major(v @ projection), gw)
    assert lost == [False, True, True, True, False, v.dtype.kind == "c", True]
