"""Matrix products in full precision, whatever an array library is set to. Gradients use them."""

from functools import reduce

from solverbind.algorithms.product import GEMM
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.ops.derivatives import apply
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.rules import broadcast_batches, split_matrices, working_type


class Product(Operation, operator="product"):
    capturable_at_any_size = True

    def problem(self, a: Layout, b: Layout) -> Problem:
        (left, m, k), (right, rows, n) = split_matrices("product", a), split_matrices("product", b)
        assert rows == k
        dtype = working_type(a, b)
        return Problem(
            "product",
            broadcast_batches("product", left, right),
            inputs=(Input((m, k), dtype), Input((k, n), dtype)),
            outputs=(Output((m, n), dtype, zero_if_empty=True),),
            drivers=lambda runtime: [GEMM],
            gpu_pays=False,
        )

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        (a, b), (g,) = inputs, grads
        return multiply(g, b.mH), multiply(a.mH, g)


def multiply(*factors: Array) -> Array:
    """A product through our GEMM, which neither autocast nor TF32 reaches."""
    return reduce(lambda a, b: apply(Product(), a, b)[0], factors)
