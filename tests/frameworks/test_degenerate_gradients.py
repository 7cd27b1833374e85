"""Gradients at repeated values, singular matrices and free phases are right, or NaN."""

import numpy as np
import pytest

import solverbind as sb

torch = pytest.importorskip("torch")

DTYPES = pytest.mark.parametrize(
    "dtype", [torch.float32, torch.float64, torch.complex64, torch.complex128], ids=str
)
DOUBLES = pytest.mark.parametrize("dtype", [torch.float64, torch.complex128], ids=str)


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.real_gpu)])
def random(request):
    generator = torch.Generator().manual_seed(3)
    return lambda dtype, *shape: torch.randn(shape, dtype=dtype, generator=generator).to(
        request.param
    )


def gradient(loss, a, create_graph=False):
    a = a.clone().requires_grad_()
    return torch.autograd.grad(loss(a), a, create_graph=create_graph)[0]


def with_values(random, dtype, values, rows=None, hermitian=False):
    """Members 0 and 1 are diagonal, and the rest are turned at random."""
    n = len(values)
    u, v = (torch.linalg.qr(random(dtype, 20, m, n)).Q for m in (rows or n, n))
    u[:2], v[:2] = torch.eye(rows or n, n), torch.eye(n)
    return u * torch.tensor(values).to(u) @ (u if hermitian else v).mH


def assert_right_or_nan(found, exact):
    error = torch.linalg.matrix_norm(found - exact) / torch.linalg.matrix_norm(exact)
    right = error <= 2 * torch.finfo(found.dtype).eps ** (1 / 3)
    assert (right | found.isnan().any(-1).any(-1)).all(), error


def by_eigh(a):
    w, v = sb.eigh(a)
    return v * w[..., None, :] @ v.mH


def by_svd(a):
    u, s, vh = sb.svd(a, full_matrices=False)
    return u * s[..., None, :] @ vh


def by_eig(a):
    w, v = sb.eig(a)
    return v * w[..., None, :] @ torch.linalg.inv(v)


REBUILT = {
    "eigh": by_eigh,
    "eig": by_eig,
    "svd": by_svd,
    "polar": lambda a: torch.matmul(*sb.polar(a)),
    "qr": lambda a: torch.matmul(*sb.qr(a)),
}


@DTYPES
@pytest.mark.parametrize("name", REBUILT)
@pytest.mark.parametrize(
    "values", [[1, 1, 3], [1, 1, 100], [0, 0, 1], [0, 1, 2], [0, 0, 0], [2] * 6, [1, 2, 4]], ids=str
)
def test_a_matrix_that_is_rebuilt_from_its_factors(random, dtype, name, values):
    hermitian = name.startswith("eig")
    for rows in [None] if hermitian else [None, len(values) + 2]:
        a = with_values(random, dtype, values, rows, hermitian)
        for b in (a, a.mH):
            weights = random(dtype, *b.shape)
            weights = weights + weights.mH if hermitian else weights
            found = gradient(lambda x, w=weights: (REBUILT[name](x) * w.conj()).real.sum(), b)
            assert_right_or_nan(found, weights)
            assert values != [1, 2, 4] or found.isfinite().all()


@DTYPES
def test_a_matrix_function_of_a_graded_covariance_has_its_gradient(random, dtype):
    x = random(dtype, 8, 80, 20) * torch.logspace(0, -3, 20).to(random(dtype, 1))

    def log_determinant(a):
        w, v = sb.eigh(a)
        return (v * w.log()[..., None, :] @ v.mH).diagonal(0, -2, -1).real.sum()

    a = x.mH @ x
    found, exact = gradient(log_determinant, a), torch.linalg.inv(a.to(torch.complex128))
    assert found.isfinite().all()
    assert_right_or_nan(found, exact)


@DTYPES
def test_a_loss_at_its_minimum_has_a_gradient_of_zero(random, dtype):
    a = with_values(random, dtype, [1, 2, 4], hermitian=True)
    target = sb.eigh(a).eigenvectors[..., :1]
    found = gradient(lambda x: (target.mH @ sb.eigh(x)[1][..., :1]).abs().square().sum(), a)
    assert (found.abs() <= 100 * torch.finfo(dtype).eps).all()


@DOUBLES
@pytest.mark.parametrize("shape", [(2, 3), (2, 5), (5, 2)], ids=str)
def test_the_subspace_that_completes_a_full_factor(random, dtype, shape):
    def projector(a):
        u, _, vh = sb.svd(a)
        rest = u[:, 2:] if len(u) > 2 else vh[2:].mH
        return rest @ rest.mH

    inputs = [random(dtype, *shape).requires_grad_()]
    assert torch.autograd.gradcheck(projector, inputs, fast_mode=True)
    assert torch.autograd.gradgradcheck(projector, inputs, fast_mode=True)


def test_one_of_several_completing_columns_has_no_gradient(random):
    assert gradient(lambda a: sb.svd(a).Vh[-1, 0] ** 2, random(torch.float64, 2, 5)).isnan().all()


@DOUBLES
@pytest.mark.parametrize("rows", [3, 6])
def test_the_null_vector_of_a_singular_matrix(random, dtype, rows):
    a, weights = with_values(random, dtype, [2, 1, 0], rows), random(torch.float64, 3)
    found = gradient(lambda x: (sb.svd(x).Vh[:, -1].abs().square() * weights).sum(), a)
    exact = gradient(lambda x: (sb.eigh(x.mH @ x)[1][..., 0].abs().square() * weights).sum(), a)
    torch.testing.assert_close(found, exact)


@pytest.mark.parametrize("dtype", [torch.complex64, torch.complex128], ids=str)
@pytest.mark.parametrize(
    "vectors",
    [
        lambda a: sb.eigh(a)[1],
        lambda a: sb.eig(a)[1],
        lambda a: sb.svd(a).U,
        lambda a: sb.svd(a[:, :2]).Vh[:, 2:],
    ],
)
def test_a_loss_that_depends_on_a_phase_spoils_its_member_alone(random, dtype, vectors):
    def loss(a):
        v = vectors(a)
        return (v[0].real + v[0].imag).sum() + v[1].abs().sum()

    found = gradient(loss, random(dtype, 2, 3, 3))
    assert found[0, :2].isnan().all() and found[1].isfinite().all()


def test_the_real_eigenvector_of_a_real_matrix_has_no_free_phase(random):
    def loss(a):
        w, v = sb.eig(a)
        return (v[:, w.real.argmax()] * (1 + 2j)).real.sum()

    assert torch.autograd.gradcheck(loss, [random(torch.float64, 3, 3).abs().requires_grad_()])


@DTYPES
@pytest.mark.parametrize("n", [2, 5, 9])
def test_the_eigenvalues_of_a_defective_matrix(random, dtype, n):
    q = with_values(random, dtype, [1] * n)
    a = q @ (torch.eye(n) + torch.ones(n - 1).diag(1)).to(q) @ q.mH
    assert_right_or_nan(gradient(lambda x: sb.eigvals(x).square().real.sum(), a), 2 * a.mH)


def cofactors(a):
    lines = range(len(a))
    minors = [[np.delete(np.delete(a, i, 0), j, 1) for j in lines] for i in lines]
    return np.linalg.det(minors) * (-1.0) ** np.add.outer(lines, lines)


@DTYPES
@pytest.mark.parametrize("create_graph", [False, True])
@pytest.mark.parametrize("n", [1, 3, 7])
def test_the_determinant_of_sparse_integer_matrices(random, dtype, n, create_graph):
    a = random(dtype, 300, n, n)
    a = (a.real.round() + (1j * a.imag.round() if a.is_complex() else 0)) * (a.abs() > 0.9)
    a[::2] = a[::2].triu(2) + torch.ones(n - 1).diag(1).to(a)  # Every pivot is zero.
    found = gradient(lambda x: sb.det(x).real.sum(), a, create_graph).detach().cpu().numpy()
    exact = np.stack([cofactors(x) for x in a.cpu().numpy().astype("complex128")]).conj()
    scale = np.maximum(abs(exact).max((1, 2), keepdims=True), 1)
    assert (abs(found - exact) <= 1000 * torch.finfo(dtype).eps * scale).all()


@pytest.mark.parametrize("create_graph", [False, True])
@pytest.mark.parametrize("scale", [1e-30, 1e30])
def test_a_determinant_out_of_range_has_a_gradient_within_it(random, scale, create_graph):
    a = scale * torch.eye(2).to(random(torch.float32, 1))
    torch.testing.assert_close(gradient(sb.det, a, create_graph) / scale, a / scale)


def test_the_second_derivative_of_a_nearly_singular_determinant(random):
    def second(linalg, a):
        def first(x):
            return (torch.autograd.grad(linalg(x).sum(), x, create_graph=True)[0] * weights).sum()

        return gradient(first, a)

    a, weights = with_values(random, torch.float64, [2, 1, 0]), random(torch.float64, 3, 3)
    exact = second(lambda x: (x[:, 0] * torch.linalg.cross(x[:, 1], x[:, 2])).sum(-1), a)
    assert_right_or_nan(second(sb.det, a), exact)


@DOUBLES
@pytest.mark.parametrize("rows", [4, 6])
def test_a_pseudo_inverse_that_drops_real_values(random, dtype, rows):
    a = with_values(random, dtype, [3, 2, 0.5, 0.25], rows)[2]
    for b in (a, a.mH.clone()):
        assert torch.autograd.gradcheck(
            lambda x: sb.pinv(x, rtol=0.4), [b.detach().requires_grad_()]
        )


@DOUBLES
def test_a_fit_that_drops_real_values(random, dtype):
    a, b = with_values(random, dtype, [3, 2, 0.5, 0.25], 6)[2], random(dtype, 2, 6, 1)

    def fit(*inputs):
        return torch.cat([x.flatten() for x in sb.lstsq(*inputs, rcond=0.4)[:2]])

    for inputs in ((a, b), (a.mH.clone(), b[0, :4]), (a[:, :0], b)):
        inputs = [x.detach().requires_grad_() for x in inputs]
        assert torch.autograd.gradcheck(fit, inputs, check_forward_ad=True)


@DOUBLES
@pytest.mark.parametrize("name", REBUILT)
@pytest.mark.parametrize("values", [[1, 1, 2], [0, 0, 1], [1, 2, 4]], ids=str)
def test_a_tangent_by_two_backward_passes(random, dtype, name, values):
    a = with_values(random, dtype, values, hermitian=True)
    direction = (d := random(dtype, *a.shape)) + d.mH
    found = torch.autograd.functional.jvp(REBUILT[name], a, direction)[1]
    assert_right_or_nan(found, direction)
    assert values != [1, 2, 4] or found.isfinite().all()


@pytest.mark.parametrize("way", ["out", "handle", "workspace"])
def test_writing_into_a_saved_tensor_is_noticed(random, way):
    a, weight = random(torch.float64, 2, 2), random(torch.float64, 1).requires_grad_()
    saved = torch.ones((2**12,) if way == "workspace" else (2, 2)).to(a)
    with sb.Handle(a.device) as handle:
        work = sb.Workspace(handle, saved)
        loss = (weight * saved).sum()
        if way == "handle":
            handle.gemm(a.mT, a.mT, saved.mT)
        else:
            sb.plan(sb.inv, a)(a, **{way: saved if way == "out" else work})
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


@pytest.mark.real_gpu
@pytest.mark.parametrize("errors", ["raise", "nan"])
def test_compiling_into_cuda_graphs(errors):
    def loss(a):
        return (sb.inv(a + a, errors=errors) + sb.qr(a).R).square().sum()

    torch.compiler.reset()
    compiled = torch.compile(loss, mode="reduce-overhead")
    for _ in range(4):
        a = torch.randn(8, 5, 5, dtype=torch.float64, device="cuda")
        torch.testing.assert_close(gradient(compiled, a), gradient(loss, a))
