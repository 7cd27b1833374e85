"""PyTorch's own samples give the same values, strides, gradients and errors with `accelerate` on.

COMPILED_SAMPLES is how many of each function's samples go through Inductor.
"""

import functools
import os
import re
import warnings

import pytest
from accelerating import PLACES, everything, reasons, taken

torch = pytest.importorskip("torch")
tree_leaves, tree_map_only = torch.utils._pytree.tree_leaves, torch.utils._pytree.tree_map_only

COMPILED_SAMPLES = int(os.environ.get("COMPILED_SAMPLES", 3))
LINALG = """cholesky cholesky_ex cond det eig eigh eigvals eigvalsh householder_product inv inv_ex
lstsq lstsq.grad_oriented lu lu_factor lu_factor_ex lu_solve matrix_norm matrix_power matrix_rank
matrix_rank.hermitian pinv pinv.hermitian pinv.singular qr slogdet solve solve_ex solve_triangular
svd svdvals tensorinv tensorsolve"""
OTHERS = "cholesky cholesky_inverse cholesky_solve geqrf logdet lu_solve svd triangular_solve"
NAMES = [f"linalg.{name}" for name in LINALG.split()] + OTHERS.split()
EXPECTED_REASONS = re.compile(r"empty|gels|pivot=False|a member failed|dtype is not")

pytestmark = pytest.mark.parametrize("place", PLACES)


@functools.cache
def op_info(name):
    from torch.testing._internal.common_methods_invocations import op_db

    found = [op for op in op_db if op.full_name == name]
    return found[0] if found else pytest.skip(f"this PyTorch has no {name}")


def invariants(name, sample, result):
    """The parts of a result that do not depend on signs, on an order, or on a choice of pivots."""
    if name in ("svd", "linalg.svd") and result[0].numel():
        u, s, vh = result if name != "svd" else (*result[:2], result[2].mH)
        return [u[..., : s.shape[-1]].abs(), s, vh[..., : s.shape[-1], :].abs()]
    if name == "linalg.eigh":
        return [result[0], result[1].abs()]
    if name in ("linalg.eig", "linalg.eigvals"):
        w = tree_leaves(result)[0]
        order = (w.real + w.imag / 7).argsort()
        vectors = [v.abs().take_along_dim(order[..., None, :], -1) for v in tree_leaves(result)[1:]]
        return [w.take_along_dim(order, -1), *vectors]
    if name.startswith("linalg.lu") and "solve" not in name and sample.input.is_complex():
        # cuBLAS compares complex pivots by another norm than LAPACK's.
        p, lower, upper = result if name == "linalg.lu" else torch.lu_unpack(*result[:2])
        return [p @ lower @ upper if sample.kwargs.get("pivot", True) else lower @ upper]
    return tree_leaves(result)


def evaluate(name, sample, function):
    """The results' forms and invariants, and the gradients of a sum of those."""
    result = function(sample.input, *sample.args, **sample.kwargs)
    forms = [(x.shape, x.dtype, x.stride() * (x.numel() > 0)) for x in tree_leaves(result)]
    values = invariants(name, sample, result)
    inputs = [x for x in (sample.input, *sample.args) if getattr(x, "requires_grad", False)]
    terms = [(x + 0.5).abs().square().sum() for x in values if x.requires_grad]
    gradients = torch.autograd.grad(sum(terms), inputs, allow_unused=True) if terms else ()
    return forms, [values, gradients]


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except (RuntimeError, IndexError) as error:
        return type(error), str(error)


def samples_of(name, place, dtype, gradients=True):
    op, _ = op_info(name), torch.manual_seed(0)
    needs_grad = gradients and op.supports_autograd and dtype.to_real() == torch.float64
    return list(op.sample_inputs(place, dtype, requires_grad=needs_grad))


def assert_agree(found, expected, dtype):
    assert found[0] == expected[0]
    tolerance = 1e-7 if dtype.to_real() == torch.float64 else 2e-3
    if isinstance(expected[1], str):
        assert found[1] == expected[1]
    else:
        for x, y in zip(tree_leaves(found[1]), tree_leaves(expected[1]), strict=True):
            size = 1 if y is None or not y.numel() else 1 + y.abs().nan_to_num(0, 0).max().item()
            torch.testing.assert_close(x, y, rtol=0, atol=tolerance * size, equal_nan=True)


@pytest.mark.filterwarnings("ignore:torch.* is deprecated")
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.complex128], ids=str)
@pytest.mark.parametrize("name", NAMES)
def test_samples(name, dtype, place):
    op, samples = op_info(name), samples_of(name, place, dtype)
    expected = [outcome(evaluate, name, sample, op.op) for sample in samples]
    with everything("torch") as calls:
        for sample, each in zip(samples, expected, strict=True):
            assert_agree(outcome(evaluate, name, sample, op.op), each, dtype)
    assert taken(calls) and all(map(EXPECTED_REASONS.search, reasons(calls))), calls


@pytest.mark.filterwarnings("ignore:torch.* is deprecated")
@pytest.mark.parametrize("name", NAMES)
def test_out_arguments(name, place):
    op = op_info(name)
    if not op.supports_out:
        return
    forms = {
        "empty": lambda x: x.new_empty(0),
        "strided": lambda x: x.new_zeros((*x.shape, 2))[..., 0],
        "wrong shape": lambda x: x.new_zeros(x.numel() + 1),
        "wrong dtype": lambda x: x.new_zeros(x.shape, dtype=torch.int16),
    }

    def into(form, *arguments, **keywords):
        out = tree_map_only(torch.Tensor, form, op.op(*arguments, **keywords))
        with warnings.catch_warnings(action="ignore"):
            result = op.op(*arguments, **keywords, out=out)
        assert all(x is y for x, y in zip(tree_leaves(result), tree_leaves(out), strict=True))
        return result

    samples = samples_of(name, place, torch.float64, gradients=False)
    for sample in samples[:: -max(len(samples) // 8, 1)]:
        for form in forms.values():
            arguments = (evaluate, name, sample, functools.partial(into, form))
            expected = outcome(*arguments)
            with everything("torch"):
                assert_agree(outcome(*arguments), expected, torch.float64)


@pytest.mark.filterwarnings("ignore:torch.* is deprecated")
@pytest.mark.parametrize("name", NAMES)
def test_errors(name, place):
    """Beside PyTorch's own bad samples, each good one is spoilt in its values, shape and dtype."""
    op = op_info(name)
    bad = [x.sample_input for x in op.error_inputs(place)] if op.error_inputs_func else []
    spoilers = [lambda x: x[..., 1:], lambda x: x[..., 0], lambda x: x.int(), lambda x: x.half()]
    spoilers += [torch.zeros_like, lambda x: x.cfloat()]
    samples = [x for x in samples_of(name, place, torch.float64, False) if x.input.numel()]
    for sample in samples[:: -max(len(samples) // 3, 1)]:
        bad += [
            type(sample)(spoil(sample.input), args=sample.args, kwargs=sample.kwargs)
            for spoil in spoilers
        ]

    def errors():
        found = [outcome(lambda x: op.op(x.input, *x.args, **x.kwargs), x) for x in bad]
        return [x if type(x) is tuple and isinstance(x[0], type) else None for x in found]

    expected = errors()
    with everything("torch"):
        assert errors() == expected
    assert any(expected)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", [name for name in NAMES if "lstsq" not in name])
def test_samples_under_inductor(name, place):
    """Inductor asserts the strides of each kernel's results. It does not compile `lstsq`."""
    op = op_info(name)
    samples = [x for x in samples_of(name, place, torch.float64) if x.input.numel()]
    samples = samples[:: -max(len(samples) // COMPILED_SAMPLES, 1)][:COMPILED_SAMPLES]
    operands = [((x.input, *x.args), x.kwargs) for x in samples]
    function = op.op

    def run(program):
        results = program(operands)
        values = [invariants(name, *pair) for pair in zip(samples, results, strict=True)]
        inputs = [x for x in tree_leaves(operands) if getattr(x, "requires_grad", False)]
        terms = [(x + 0.5).abs().square().sum() for x in tree_leaves(values) if x.requires_grad]
        gradients = torch.autograd.grad(sum(terms), inputs, allow_unused=True) if terms else ()
        return None, [values, gradients]

    def program(operands):
        return [function(*arguments, **keywords) for arguments, keywords in operands]

    torch.compiler.reset()
    compiled = torch.compile(program, dynamic=False)
    with everything("torch") as calls:
        found = outcome(run, compiled)
    assert_agree(found, outcome(run, compiled), torch.float64)
    assert taken(calls) or all(map(EXPECTED_REASONS.search, reasons(calls))), calls
