"""A backward pass as one call. Eager PyTorch spends longer on each step than the GPU does."""

import functools
from collections.abc import Sequence

from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import real_type
from solverbind.errors import MissingLibraryError
from solverbind.ops.operation import Array, Arrays, Operation, Run
from solverbind.ops.rules import broadcast_batches, split_square, working_type
from solverbind.runtime import Device, open_gpu


class Fusion(Operation):
    """`formula` defines it, and serves on the host, in JAX, and for its own derivatives."""

    capturable_at_any_size = True

    def formula(self, *arrays: Array) -> Array:
        raise NotImplementedError

    def substitute(self, run: Run, inputs: Arrays) -> Arrays:
        return [self.formula(*inputs)]

    def square_problem(
        self, algorithm: Algorithm, operands: Sequence[Layout], is_vector: Sequence[bool]
    ) -> Problem:
        """The operands are square matrices, or real vectors as columns. The result is square."""
        n, dtype = split_square(self.operator, operands[0])[1], working_type(*operands)
        matrix, vector = Input((n, n), dtype), Input((n, 1), real_type(dtype))
        return Problem(
            self.operator,
            broadcast_batches(self.operator, *(x.shape[:-2] for x in operands)),
            inputs=tuple(vector if flag else matrix for flag in is_vector),
            outputs=(Output((n, n), dtype),),
            drivers=lambda runtime: [Driver("native", "a fused backward pass", algorithm)],
        )


@functools.cache
def can_fuse(device: Device) -> bool:
    """Whether kernels can be compiled for this GPU."""
    try:
        gpu = open_gpu(device)
        gpu.describe_compiler(gpu.architecture)
    except MissingLibraryError:
        return False
    return True
