"""An operation is one record, from which its function, its plans and its operator follow."""

import inspect
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose

import solverbind as sb
from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.kernels import auxiliary
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Operation
from solverbind.ops.public import public
from solverbind.ops.rules import split_matrices, working_type
from solverbind.planning import Call

FUNCTIONS = [name for name in sb.__all__ if hasattr(getattr(sb, name), "__wrapped__")]
SHARED = ["errors", "driver", "device", "memory_limit", "progress"]


@public
def leading_rows(a, count: int = 1, **execution) -> Call[np.ndarray]:
    return Call(LeadingRows(count), (a,), execution)


class LeadingRows(Operation, operator="test_leading_rows"):
    count: int

    def problem(self, a: Layout):
        (batch_shape, m, n), dtype = split_matrices("leading_rows", a), working_type(a)
        operands = (Input((m, n), dtype),), (Output((self.count, n), dtype),)
        drivers = [Driver("copy", "a copy", self.record)]
        return Problem("leading_rows", batch_shape, *operands, lambda runtime: drivers)

    def record(self, commands, a, rows, info):
        commands.start(info)
        auxiliary.copy(commands, a, rows)

    def backward(self, at, grads):
        return [xp.pad_columns(grads[0].mT, at.inputs[0].shape[-2] - self.count).mT]


def test_a_new_operation_needs_no_other_change(device):
    a = np.arange(24.0).reshape(2, 4, 3)
    for count in (1, 3):
        assert_allclose(leading_rows(a, count, device=device), a[:, :count])
    assert [x.shape for x in sb.map(leading_rows, [a[0], a], count=2)] == [(2, 3), (2, 2, 3)]


def test_a_new_operation_with_an_int_option_is_an_operator():
    torch = pytest.importorskip("torch")
    a = torch.eye(3, requires_grad=True)
    (leading_rows(a, 2).sum() + sb.inv(a).sum()).backward()
    assert a.grad.tolist() == [[0] * 3, [0] * 3, [-1] * 3]
    assert "int count" in str(torch.ops.solverbind.test_leading_rows.default._schema)


def test_a_new_operation_is_a_primitive():
    jax = pytest.importorskip("jax")
    gradient = jax.jit(jax.grad(lambda a: leading_rows(a, 2).sum()))(jax.numpy.eye(3))
    assert gradient.tolist() == [[1] * 3, [1] * 3, [0] * 3]


def test_an_option_of_another_type_is_refused_where_it_is_defined():
    with pytest.raises(TypeError, match="an option must be"):

        class Wrong(Operation, operator="test_wrong"):
            sizes: list[int]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_signatures_and_docstrings_are_whole(name):
    function = getattr(sb, name)
    signature = inspect.signature(function)
    assert list(signature.parameters)[-5:] == SHARED and "Call" not in str(signature)
    assert all(f"\n{parameter} : " in function.__doc__ for parameter in signature.parameters)
    assert "\nReturns\n" in function.__doc__ and "\nRaises\n" in function.__doc__
    assert pickle.loads(pickle.dumps(function)) is function


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (sb.eigh, r"eigh: UPLO cannot be an array. Pass b=\.\.\. by keyword"),
        (sb.qr, "qr: mode cannot"),
        (sb.svd, "svd: full_matrices cannot"),
        (sb.cond, "cond: p cannot"),
        (sb.polar, "polar: side cannot"),
        (lambda a, b: sb.lstsq(a, b, b), "lstsq: rcond cannot"),
        (lambda a, b: sb.inv(a, driver=b), "inv: driver cannot"),
        (lambda a, b: sb.plan(sb.eigvalsh, a, b), "eigvalsh: UPLO cannot"),
    ],
)
@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_a_misplaced_array_is_named(function, message, library):
    a = pytest.importorskip(library).eye(3)
    with pytest.raises(TypeError, match=message):
        function(a, a)


@pytest.mark.parametrize(
    ("text", "size"), [("2GB", 2 * 10**9), ("1.5 MiB", 3 * 2**19), ("64k", 64_000), ("70", 70)]
)
def test_a_memory_limit_in_words(text, size):
    huge = sb.view(256, (30_000, 30_000), "float64", None, "cpu")
    with pytest.raises(MemoryError, match=f"limit is {size}$"):
        sb.det(huge, memory_limit=text, device="cpu")


@pytest.mark.parametrize("text", ["", "lots", "-1GB", "2 GBs"])
def test_a_memory_limit_that_is_no_size(text):
    with pytest.raises(ValueError, match="memory_limit must be"):
        sb.det(np.eye(2), memory_limit=text)
