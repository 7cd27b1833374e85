"""Gradients, operators, torch.compile and torch.vmap: on the CPU, and on a real GPU."""

import numpy as np
import pytest
from differentiable import IN_TORCH, SQUARE, SYSTEMS, TALL, cases, definite, loss

import solverbind as sb

torch = pytest.importorskip("torch")

REAL_AND_COMPLEX = pytest.mark.parametrize("dtype", [torch.float64, torch.complex128], ids=str)


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.real_gpu)])
def place(request):
    return request.param


def random(place, dtype, *shapes):
    generator = torch.Generator().manual_seed(3)
    tensors = [torch.randn(shape, dtype=dtype, generator=generator) for shape in shapes]
    return [tensor.to(place).requires_grad_() for tensor in tensors]


@REAL_AND_COMPLEX
@cases()
def test_gradcheck(place, function, shapes, dtype):
    inputs = random(place, dtype, *shapes)
    assert torch.autograd.gradcheck(
        lambda *x: function(sb, *x),
        inputs,
        fast_mode=True,
        check_forward_ad=True,
        check_batched_grad=True,
        check_batched_forward_grad=not dtype.is_complex,
    )
    assert torch.autograd.gradgradcheck(lambda *x: function(sb, *x), inputs, fast_mode=True)


@REAL_AND_COMPLEX
@cases(IN_TORCH)
def test_gradients_are_pytorchs(function, shapes, dtype):
    inputs = random("cpu", dtype, *shapes)
    ours, theirs = (
        torch.autograd.grad(loss(function(la, *inputs)), inputs) for la in (sb, torch.linalg)
    )
    torch.testing.assert_close(ours, theirs)


OPERATORS = {
    "qr": (TALL, "reduced", False),
    "svd": (TALL, "svd", True, False, False),
    "svd values": (TALL, "svdvals", False, False, False),
    "solve": (SYSTEMS[0],),
    "inv": (SQUARE,),
    "determinant": (SQUARE, "det"),
    "determinant logarithm": (SQUARE, "slogdet"),
    "cholesky": (SQUARE, False),
    "eigh": (SQUARE, None, "eigh", "L"),
    "eigh values": (SQUARE, None, "eigvalsh", "L"),
    "eig": (SQUARE, "eig"),
    "eig values": (SQUARE, "eigvals"),
    "pinv": (TALL, None, None, False),
    "polar": (TALL, "right"),
    "cho_solve": (SYSTEMS[0], True),
    "solve_triangular": (SYSTEMS[1], True, "N", False),
}


@pytest.mark.parametrize("name", OPERATORS)
def test_opcheck(place, name):
    pytest.importorskip("solverbind.frameworks.pytorch")
    shapes, *options = OPERATORS[name]
    first, *rest = random(place, torch.float64, *shapes)
    first = definite(first) if first.shape[-1] == first.shape[-2] else first
    first = first.detach().requires_grad_()
    operator = getattr(torch.ops.solverbind, name.split()[0]).default
    outcome = torch.library.opcheck(operator, (first, *rest, *options, "raise", "auto", None))
    assert set(outcome.values()) == {"SUCCESS"}


@pytest.mark.parametrize("function", [sb.svdvals, sb.eigvalsh, sb.polar, lambda a: sb.svd(a).S])
def test_gradients_are_finite_at_the_identity(place, function):
    a = torch.eye(4, device=place, requires_grad=True)
    assert torch.autograd.grad(loss(function(a)), a)[0].isfinite().all()


@pytest.mark.parametrize(
    "function",
    [sb.svdvals, sb.eigvalsh, sb.eigvals, lambda a: sb.polar(a)[1], lambda a: sb.svd(a).S],
)
def test_a_second_derivative_at_a_tie_is_nan_in_its_member_alone(place, function):
    a = torch.diag_embed(torch.tensor([[1.0, 1.0], [1.0, 2.0]], device=place)).requires_grad_()
    # Each sum of squares is the squared norm of a symmetric matrix.
    (first,) = torch.autograd.grad(function(a).square().real.sum(), a, create_graph=True)
    torch.testing.assert_close(first, 2 * a)
    (second,) = torch.autograd.grad(first.sum(), a)
    assert second[0].isnan().all()
    torch.testing.assert_close(second[1], torch.full_like(a[1], 2))


@pytest.mark.parametrize("create_graph", [False, True])
def test_the_determinant_of_a_singular_matrix_has_a_gradient(place, create_graph):
    a = torch.tensor([[1.0, 2.0], [2.0, 4.0]], device=place, requires_grad=True)
    (gradient,) = torch.autograd.grad(sb.det(a), a, create_graph=create_graph)
    torch.testing.assert_close(gradient.cpu(), torch.tensor([[4.0, -2.0], [-2.0, 1.0]]))
    graded = torch.diag(torch.tensor([1e8, 1, 0], device=place)).requires_grad_()
    (gradient,) = torch.autograd.grad(sb.det(graded), graded, create_graph=create_graph)
    torch.testing.assert_close(gradient.diagonal().cpu() / 1e8, torch.tensor([0, 0, 1.0]))


def test_lstsq_of_one_matrix_is_mapped_and_compiled(place):
    a, b = (x.detach() for x in random(place, torch.float64, (4, 5, 3), (4, 5, 2)))
    torch.testing.assert_close(torch.vmap(sb.lstsq)(a, b), sb.lstsq(a, b))
    torch.compiler.reset()
    compiled = torch.compile(lambda a, b: sb.lstsq(a, b), fullgraph=True, backend="aot_eager")
    torch.testing.assert_close(compiled(a[0], b[0]), sb.lstsq(a[0], b[0]))


def test_mixed_dtypes_get_gradients_of_their_own(place):
    (a,), (b,) = random(place, torch.float32, (3, 3)), random(place, torch.complex128, (3,))
    gradients = torch.autograd.grad(loss(sb.solve(a, b)), (a, b))
    want = torch.autograd.grad(loss(torch.linalg.solve(a.to(b.dtype), b)), (a, b))
    torch.testing.assert_close(gradients, want)


@cases()
def test_vmap(place, function, shapes):
    inputs = random(place, torch.float64, *[(3, *shape) for shape in shapes])
    mapped = torch.vmap(lambda *x: loss(function(sb, *x)))(*inputs)
    looped = torch.stack([loss(function(sb, *x)) for x in zip(*inputs, strict=True)])
    torch.testing.assert_close(mapped, looped)
    torch.testing.assert_close(*(torch.autograd.grad(x.sum(), inputs) for x in (mapped, looped)))


def test_compile_makes_one_graph_for_every_batch_size(place):
    def everything(a, b):
        q, r = sb.qr(a)
        x = sb.solve_triangular(r, sb.solve(q, b), lower=False, errors="nan")
        values = sb.svd(a).S + sb.eigh(a @ a.mT).eigenvalues + sb.eigvals(a).abs().sort().values
        return x.sum() + values.sum() + sb.slogdet(a).logabsdet.sum() + sb.polar(a)[0].sum()

    torch.compiler.reset()
    compiled = torch.compile(everything, fullgraph=True, backend="aot_eager")
    for batch in (2, 5, 7):
        inputs = random(place, torch.float64, (batch, 3, 3), (batch, 3, 1))
        with torch._dynamo.config.patch(error_on_recompile=batch == 7):
            results = [function(*inputs) for function in (compiled, everything)]
        torch.testing.assert_close(*results)
        torch.testing.assert_close(*(torch.autograd.grad(x, inputs) for x in results))


def test_autocast_and_tf32_do_not_lower_the_accuracy(place):
    (exact,) = random(place, torch.float64, (8, 64, 64))
    single = exact.detach().float().requires_grad_()
    (want,) = torch.autograd.grad(torch.linalg.svdvals(exact).square().sum(), exact)
    precision = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("medium")
    try:
        with torch.autocast(place, torch.bfloat16):
            (got,) = torch.autograd.grad(sb.svd(single).S.square().sum(), single)
    finally:
        torch.set_float32_matmul_precision(precision)
    torch.testing.assert_close(got.double(), want, rtol=0, atol=1e-4)


@pytest.mark.parametrize(
    "call",
    [
        lambda a: sb.qr(a, "raw"),
        lambda a: sb.plan(sb.inv, a.detach())(a),
    ],
)
def test_what_has_no_gradient_refuses_a_tensor_that_wants_one(call):
    a = torch.eye(3, requires_grad=True)
    with pytest.raises(RuntimeError, match="detach"):
        call(a)
    with torch.no_grad():
        call(a)


def test_failures_keep_their_type_and_members(place):
    a = torch.stack([torch.eye(2), torch.zeros(2, 2)]).to(place).requires_grad_()
    with pytest.raises(sb.LinAlgError, match=r"\(1,\)"):
        sb.inv(a)
    with pytest.raises(sb.LinAlgError, match="list position 2"):
        sb.map(sb.inv, [a[0], a[0, :1, :1], a[1]])
    assert sb.matrix_rank(a).tolist() == [2, 0]


def test_map_is_differentiable(place):
    inputs = random(place, torch.float64, (3, 2), (2, 2), (3, 2))
    ours = torch.autograd.grad(loss(tuple(sb.map(sb.svdvals, inputs))), inputs)
    theirs = torch.autograd.grad(loss(tuple(map(torch.linalg.svdvals, inputs))), inputs)
    torch.testing.assert_close(ours, theirs)


def test_map_is_compiled(place):
    a, b, c, d = random(place, torch.float64, (2, 2), (3, 3), (2,), (3, 1))

    def solutions(matrices, sides):
        return sb.map(sb.solve, matrices, sides) + sb.map(sb.inv, matrices)

    torch.compiler.reset()
    compiled = torch.compile(solutions, fullgraph=True, backend="aot_eager")
    torch.testing.assert_close(*(f([a, b, a], [c, d, c]) for f in (compiled, solutions)))


def test_a_host_array_beside_a_tensor():
    a = torch.eye(2, dtype=torch.float64, requires_grad=True)
    assert sb.solve(a, np.array([2, 1], ">f8")[::-1]).tolist() == [1, 2]


def test_the_first_call_may_be_a_compiled_one(place, fresh_python):
    backend = "inductor" if place == "cuda" else "eager"
    code = f"""
import torch, solverbind as sb
halved = torch.compile(lambda a: sb.inv(a + a), fullgraph=True, backend="{backend}")
print(halved(torch.eye(1, device="{place}")).item())
"""
    assert fresh_python(code) == "0.5"
