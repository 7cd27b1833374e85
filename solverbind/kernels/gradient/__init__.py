"""The steps between the products of `eigh`'s gradient, for a GPU."""

import numpy as np

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import derived
from solverbind.kernels.auxiliary.passes import launch_pass
from solverbind.kernels.sizes import WARP, next_power_of_two


def divide_by_gaps(
    commands: CommandList,
    projection: Stack,
    w: Stack,
    gw: Stack,
    tolerance: float,
    inner: Stack,
    info: InfoArray,
) -> None:
    """From Vᴴ gV, fills `inner` so that the gradient is V inner Vᴴ. It sets every status."""
    n, eps = w.rows, float(np.finfo(w.dtype).eps)
    width = min(next_power_of_two(n), WARP)
    sizes, errors, norms = (commands.scratch(w.shape, w.dtype) for _ in range(3))
    derived.column_sums(commands, projection, sizes, squared=True)
    dividing = (projection, n, w, gw, sizes, inner, errors, norms)
    launch_pass(commands, "gradient/over_gaps.cu", inner, dividing, n * width, {"WIDTH": width})
    checking = (projection, n, w, sizes, errors, norms, tolerance, eps, inner, info)
    launch_pass(commands, "gradient/check_gaps.cu", inner, checking, width, {"WIDTH": width})
