"""Matrix products in full precision, whatever PyTorch is set to. Derivatives use them."""

from solverbind.algorithms.product import GEMM
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.ops.derivatives import adjoint, multiply, total
from solverbind.ops.operation import Arrays, Operation, Point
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
        )

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        (a, b), (da, db) = at.inputs, tangents
        pairs = [(x, y) for x, y in ((da, b), (a, db)) if x is not None and y is not None]
        return [total(*(multiply(*pair) for pair in pairs))]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (a, b), (g,) = at.inputs, grads
        ga = multiply(g, adjoint(b)) if at.varies[0] else None
        return ga, multiply(adjoint(a), g) if at.varies[1] else None
