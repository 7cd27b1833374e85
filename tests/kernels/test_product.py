"""Products on both sides of the size at which the vendor's gemm takes over."""

import numpy as np
import pytest
from harness import DTYPES, gaussian
from numpy.testing import assert_allclose

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.backends.products import multiply
from solverbind.batching import Input, Output, Problem
from solverbind.kernels import auxiliary
from solverbind.ops.operation import Operation
from solverbind.planning import Call

OURS = [(1, 1, 1), (3, 3, 3), (8, 8, 8), (2, 128, 2), (5, 7, 1), (1, 4, 9), (20, 1, 20)]
VENDORS = [(13, 13, 13), (1, 129, 1)]


class Update(Operation, operator="test_update"):
    conjugate_a: bool
    conjugate_b: bool
    beta: float
    transposed: bool

    def record(self, commands, a, b, start, c, info):
        commands.start(info)
        auxiliary.copy(commands, start, c)
        how = {"conjugate_a": self.conjugate_a, "conjugate_b": self.conjugate_b}
        multiply(commands, a, b, c, alpha=-0.5, beta=self.beta, **how)

    def problem(self, a: Layout, b: Layout, c: Layout):
        shape = c.shape[1:][:: -1 if self.transposed else 1]
        return Problem(
            "product",
            a.shape[:1],
            inputs=tuple(Input(x.shape[1:], x.dtype) for x in (a, b, c)),
            outputs=(Output(shape, c.dtype, transposed=self.transposed),),
            drivers=lambda runtime: [Driver("native", "product", self.record)],
        )


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("sizes", OURS + VENDORS, ids=str)
@pytest.mark.parametrize(
    "how", [(False, False, 0, False), (True, False, 1.5, True), (False, True, 1, False)], ids=str
)
def test_products(gpu, rng, dtype, sizes, how):
    (m, k, n), (conjugate_a, conjugate_b, beta, transposed) = sizes, how
    a, b, c = (gaussian(rng, (37, *core), dtype) for core in ((m, k), (k, n), (m, n)))
    want = beta * c - 0.5 * (a.conj() if conjugate_a else a) @ (b.conj() if conjugate_b else b)
    call = Call(Update(*how), (a, b, c if beta else c * np.nan), {"device": gpu})
    assert bool(call.plan()._executor.commands.handle_pool) == (sizes in VENDORS)
    (got,) = call.outputs()
    assert_allclose(got.mT if transposed else got, want, atol=10 * k * np.finfo(dtype).eps)
