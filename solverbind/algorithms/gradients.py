"""Backward passes as one recording each, for a GPU. Their formulas are beside their operations."""

from solverbind.algorithms.factors import transposed
from solverbind.algorithms.lu import Triangle, substitute
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary, gradient


def of_cholesky(
    commands: CommandList, lower: Stack, g: Stack, result: Stack, info: InfoArray
) -> None:
    """L⁻ᴴ S L⁻¹, where S mirrors the lower triangle of Lᴴ g / 2."""
    first, second = (commands.scratch(result.shape, result.dtype) for _ in range(2))
    commands.start(info)
    multiply(commands, lower.T, g, first, conjugate_a=True, alpha=0.5)
    auxiliary.copy(commands, first, second, auxiliary.Part.HERMITIAN)
    if result.dtype.kind == "c":
        auxiliary.copy(commands, first.diagonal, second.diagonal)
    factor = Triangle(lower, lower=True)
    # Substitution is quickest into row-major matrices, so the transposes are on its inputs.
    substitute(commands, [transposed(factor, "T")], second.T, first, info)
    substitute(commands, [transposed(factor, "C")], first.T, result, info)


def of_eigh(
    tolerance: float,
    commands: CommandList,
    v: Stack,
    w: Stack,
    gv: Stack,
    gw: Stack,
    result: Stack,
    info: InfoArray,
) -> None:
    scratch = commands.scratch(result.shape, result.dtype)
    multiply(commands, v.T, gv, scratch, conjugate_a=True)
    gradient.divide_by_gaps(commands, scratch, w, gw, tolerance, result, info)
    multiply(commands, v, result, scratch)
    multiply(commands, scratch, v.T, result, conjugate_b=True)
