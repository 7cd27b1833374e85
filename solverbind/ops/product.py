"""Matrix products in full precision, whatever an array library is set to. Gradients use them."""

from solverbind.algorithms.product import GEMM
from solverbind.arrays import Layout
from solverbind.ops.rules import broadcast_batches, split_matrices, working_type
from solverbind.planning import Input, Output, Problem


def pose_product(a: Layout, b: Layout) -> Problem:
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
