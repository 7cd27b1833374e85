"""Each compiled variant of a kernel runs once on the real card.

The simulator proves the source, not what NVIDIA's compiler makes of each set of constants.
"""

import numpy as np
import pytest
from harness import DTYPES

import solverbind as sb
from solverbind.diagnosis import sample
from solverbind.residuals import FORMULAS, residuals

SIZES = [*range(1, 65), *range(65, 304, 7), 400, 520]
# Dispatch looks at whether the batch fills the chip.
BATCHES = {2: 520, 300: 304, 600: 150, 5000: 64}
VALUES_OF = {"svdvals": "svd", "eigvalsh": "eigh", "eigvals": "eig", "slogdet": "inv"}


def shapes(name):
    for batch, largest in BATCHES.items():
        for n in (n for n in SIZES if n <= largest):
            yield batch, n, n
            if name in ("qr", "svd") and n <= 64 and batch <= 300:
                yield from [(batch, 5 * n, n), (batch, n, 2 * n)]


def is_right(name, inputs, results):
    eps, n = np.finfo(inputs[0].dtype).eps, inputs[0].shape[-1]
    if name in FORMULAS:
        return max(residuals(name, inputs, results).values()) <= 10 * eps
    exact = inputs[0].astype("complex128")
    got, want = results[-1], getattr(np.linalg, name)(exact)
    if name == "slogdet":
        return (abs(got - want[1]) <= 10 * n * eps * (np.linalg.cond(exact) + abs(want[1]))).all()
    # A Gaussian matrix's eigenvalues have condition numbers of about n at worst.
    bound = 10 * n * eps * abs(want).max() * (n if name == "eigvals" else 1)
    return (abs(np.sort(abs(got)) - np.sort(abs(want))) <= bound).all()


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", [*FORMULAS, *VALUES_OF])
def test_every_variant(gpu, name, dtype):
    cupy = pytest.importorskip("cupy")
    function, seen, wrong = getattr(sb, name), set(), []
    options = {"driver": "native"} | ({"full_matrices": False} if name == "svd" else {})
    for batch, m, n in shapes(name):
        cores = [(m, n), (n, 1)][: 1 + (name == "solve")]
        views = [sb.view(256, (batch, *core), dtype, None, gpu) for core in cores]
        plan = sb.plan(function, *views, **options)
        kernels = {launch.kernel for launch in plan._executor.commands.launches}
        if kernels <= seen:
            continue
        seen |= kernels
        inputs = sample(VALUES_OF.get(name, name), (2, m, n), dtype)
        result = plan(*(cupy.tile(cupy.asarray(x), (batch // 2, 1, 1)) for x in inputs))
        results = [x[-2:].get() for x in (result if isinstance(result, tuple) else [result])]
        if not is_right(name, inputs, results):
            wrong.append((batch, m, n))
    assert seen and not wrong
