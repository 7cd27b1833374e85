"""Scratch memory stays within its stated bounds. Plans are recorded, and nothing is run."""

import math
from unittest import mock

import numpy as np
import pytest

import solverbind as sb
from solverbind.runtime import Device, open_gpu

DIRECT = ["qr", "solve", "inv", "det", "cholesky"]
ITERATIVE = ["svd", "svdvals", "eigh", "eigvalsh", "eig", "eigvals"]
SQUARE = [(2_000_000, 3), (50_000, 33), (3000, 129), (300, 300), (16, 1024)]
SQUARE += [(1, 1100), (1, 2048), (1, 3300), (3, 3300), (1, 5000)]


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("name", DIRECT + ITERATIVE)
def test_scratch_is_bounded(gpu, name, dtype, tune):
    tune(sb.Plan, "_load", mock.Mock())
    tune(open_gpu(Device.parse(gpu)), "memory_bytes", 2**37)
    shapes = [(batch, n, n) for batch, n in SQUARE]
    shapes += [(1, 10**6, 50), (1024, 512, 32), (3, 900, 5000)] * name.startswith(("qr", "svd"))
    multiple, floor = (2, 64 * 2**20) if name in DIRECT else (4, 256 * 2**20)
    options = {"full_matrices": False} if name == "svd" else {}
    # On AMD the vendor is the default, and the simulator makes up its workspaces.
    options["driver"] = "native" if "rocm" in gpu and name != "svdvals" else "auto"
    shares = {}
    for shape in shapes:
        given = [shape, (*shape[:2], 1)][: 1 + (name == "solve")]
        plan = sb.plan(
            getattr(sb, name), *(sb.view(256, x, dtype, None, gpu) for x in given), **options
        )
        arrays = [*((x, np.dtype(dtype)) for x in given), *plan.outputs]
        size = sum(math.prod(x) * kind.itemsize for x, kind in arrays)
        shares[shape] = plan.workspace_bytes / max(multiple * size, floor)
    assert max(shares.values()) <= 1, shares
