"""Forward mode, the transforms of `torch.func`, and changing sizes under `torch.compile`."""

import pickle

import numpy as np
import pytest
from differentiable import assert_derivatives, by_differences, cases, loss, on_a_plane

import solverbind as sb

torch = pytest.importorskip("torch")
func, forward_ad = torch.func, torch.autograd.forward_ad

DOUBLES = pytest.mark.parametrize("dtype", ["float64", "complex128"])


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.real_gpu)])
def upload(request):
    return lambda x: torch.as_tensor(x, device=request.param)


@DOUBLES
@cases()
def test_both_modes_to_second_order(upload, function, shapes, dtype):
    f, t = on_a_plane(function, sb, shapes, dtype, upload), upload(np.zeros(2))
    modes = (func.jacfwd, func.jacrev)
    firsts = [*(mode(f)(t) for mode in modes), func.vjp(f, t)[1](t.new_ones(()))[0]]
    seconds = [outer(inner(f))(t) for outer in modes for inner in modes]
    assert_derivatives(firsts, seconds, by_differences(f, upload))


@cases()
def test_dual_tensors_through_a_backward_pass(function, shapes):
    f, t = on_a_plane(function, sb, shapes, "float64", torch.as_tensor), torch.zeros(2).double()
    with forward_ad.dual_level():
        dual = forward_ad.make_dual(t.requires_grad_(), torch.tensor([0.0, 1]).double())
        value = f(dual)
        first = forward_ad.unpack_dual(value).tangent
        second = forward_ad.unpack_dual(torch.autograd.grad(value, dual)[0]).tangent
    torch.testing.assert_close(first, func.grad(f)(t)[1])
    torch.testing.assert_close(second, func.hessian(f)(t)[1])


@pytest.mark.parametrize("strategy", ["reverse-mode", "forward-mode"])
def test_vectorized_jacobians(rng, strategy):
    a = torch.as_tensor(rng.standard_normal((3, 3)))
    found = torch.autograd.functional.jacobian(sb.inv, a, vectorize=True, strategy=strategy)
    torch.testing.assert_close(found, func.jacrev(torch.linalg.inv)(a))
    found = torch.autograd.functional.hessian(several, a, vectorize=True)
    torch.testing.assert_close(found, func.hessian(several)(a))


def several(a):
    x = sb.solve(a, sb.eigvalsh(a + a.mT)[..., None])
    return x.sum() + sb.slogdet(a).logabsdet.sum() + sb.svdvals(a).sum() + sb.qr(a).R.sum()


TRANSFORMS = {
    "grad": func.grad(several),
    "vjp": lambda a: func.vjp(several, a)[1](a.sum()),
    "jvp": lambda a: func.jvp(several, (a,), (a.sin(),)),
    "jacrev": func.jacrev(lambda a: sb.inv(a)),
    "jacfwd": func.jacfwd(lambda a: sb.inv(a)),
    "hessian": func.hessian(lambda a: sb.eigvalsh(a + a.mT).sin().sum()),
    "vmap of grad": func.vmap(func.grad(several)),
}


@pytest.mark.parametrize("backend", ["eager", "aot_eager"])
@pytest.mark.parametrize("name", TRANSFORMS)
def test_transforms_are_compiled(upload, rng, name, backend):
    a = upload(rng.standard_normal((2, 3, 3)))
    torch.compiler.reset()
    compiled = torch.compile(TRANSFORMS[name], fullgraph=True, backend=backend)
    torch.testing.assert_close(compiled(a), TRANSFORMS[name](a))


def test_one_graph_serves_changing_sizes(upload, rng):
    def everything(a, b):
        spd = a @ a.mT + torch.eye(a.shape[-1], device=a.device)
        factor = sb.cholesky(spd)
        solutions = sb.solve(a, b), sb.cho_solve((factor, True), b), sb.lu_solve(sb.lu_factor(a), b)
        fits = sb.lstsq(a, b)[0], sb.pinv(a), sb.eigh(spd)[1].abs(), sb.svd(a).S, sb.det(a / 9)
        return several(a) + loss(solutions + fits) + sb.matrix_rank(a).sum()

    torch.compiler.reset()
    compiled = torch.compile(everything, fullgraph=True, dynamic=True, backend="aot_eager")
    for turn, (batch, n, k) in enumerate([(2, 3, 5), (4, 7, 2), (3, 130, 130)]):
        inputs = [upload(rng.standard_normal((batch, n, x))).requires_grad_() for x in (n, k)]
        with torch._dynamo.config.patch(error_on_recompile=turn > 0):
            results = [function(*inputs) for function in (compiled, everything)]
        torch.testing.assert_close(*results)
        torch.testing.assert_close(*(torch.autograd.grad(x, inputs) for x in results))


@cases()
def test_meta_tensors(function, shapes):
    def forms(device):
        inputs = [torch.randn(shape, device=device, requires_grad=True) for shape in shapes]
        results = function(sb, *inputs)
        results = (*(results if isinstance(results, tuple) else [results]),)
        gradients = torch.autograd.grad(loss(results), inputs)
        assert {x.device.type for x in results + gradients} == {device}
        return [(x.shape, x.dtype) for x in results + gradients]

    assert forms("meta") == forms("cpu")


@pytest.mark.parametrize(
    "call",
    [
        sb.inv,
        lambda a: sb.inv(a.requires_grad_()),
        lambda a: sb.inv(a[:1]),
        lambda a: sb.plan(sb.inv, a)(a),
        lambda a: sb.map(sb.inv, [a]),
        lambda a: torch.vmap(sb.inv)(a[None]),
        lambda a: torch.compile(lambda a: sb.inv(a), backend="aot_eager")(a),
    ],
)
def test_pytorchs_error_catches_ours(upload, call):
    with pytest.raises(torch.linalg.LinAlgError) as caught:
        call(upload(np.zeros((2, 2))))
    assert isinstance(error := pickle.loads(pickle.dumps(caught.value)), sb.LinAlgError)
    assert np.array_equal(error.info, caught.value.info)


@pytest.mark.parametrize(
    "function",
    [
        sb.eigvalsh,
        sb.eigvals,
        sb.svdvals,
        sb.polar,
        lambda a: sb.qr(a, "r"),
        lambda a: sb.solve(a, a),
    ],
)
def test_a_backward_pass_factors_nothing_again(monkeypatch, function):
    a = torch.randn(130, 130, dtype=torch.float64, requires_grad=True)
    value, used, outputs = loss(function(a)), set(), sb.planning.Call.outputs

    def spy(call):
        used.add(call.operation.operator)
        return outputs(call)

    monkeypatch.setattr(sb.planning.Call, "outputs", spy)
    value.backward()
    # The gradient of `eigvals` inverts the vectors.
    assert used and used <= {"product", "solve_triangular", "factored_solve", "inv"}


@pytest.mark.parametrize(
    "solver",
    [
        sb.solve,
        lambda a, b: sb.solve_triangular(a, b, lower=True),
        lambda a, b: sb.cho_solve((a, True), b),
        lambda a, b: sb.lu_solve(sb.lu_factor(a), b),
    ],
)
def test_a_broadcast_matrix_is_not_expanded(solver):
    class Largest(torch.utils._python_dispatch.TorchDispatchMode):
        entries = 0

        def __torch_dispatch__(self, function, types, arguments, keywords=None):
            result = function(*arguments, **keywords or {})
            for x in torch.utils._pytree.tree_leaves(result):
                self.entries = max(self.entries, torch.as_tensor(x).numel())
            return result

    a, b = (torch.ones(x, device="meta", requires_grad=True) for x in [(200, 200), (4096, 200, 4)])
    with Largest() as largest:
        solver(a, b).sum().backward()
    assert largest.entries == b.numel()
