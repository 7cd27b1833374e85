"""What PyTorch's samples do not show: `info`, transforms, graph breaks, graphs and threads."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from accelerating import PLACES, everything, reasons, taken

import solverbind as sb

torch = pytest.importorskip("torch")
everywhere = pytest.mark.parametrize("place", PLACES)


def definite(batch, n, place, dtype=torch.float64):
    g = torch.randn(batch, n, n, dtype=dtype, device=place)
    return g @ g.mH + n * torch.eye(n, device=place)


def compare(function, *arguments):
    expected = function(*arguments)
    with everything("torch") as calls:
        torch.testing.assert_close(function(*arguments), expected, equal_nan=True)
    return calls


@everywhere
@pytest.mark.parametrize("n", [3, 20, 40, 100, 300])
def test_info_is_lapacks_index(place, n):
    a, linalg = definite(4, n, place), torch.linalg
    for member, index in enumerate([0, n // 2, n - 1]):
        a[member, index] = a[member, :, index] = 0

    def failures(a):
        results = (
            linalg.cholesky_ex(a),
            linalg.inv_ex(a),
            linalg.lu_factor_ex(a),
            linalg.solve_ex(a, a),
        )
        return (
            [(result[0][3], result[-1]) for result in results],
            linalg.slogdet(a),
            linalg.det(a / (2 * n)),
        )

    expected = failures(a.cpu())  # On a GPU, PyTorch's own `slogdet` can be NaN here.
    with everything("torch"):
        torch.testing.assert_close(failures(a), expected, check_device=False)
        assert linalg.cholesky_ex(a).info.tolist() == [1, n // 2 + 1, n, 0]
        with pytest.raises(torch.linalg.LinAlgError, match=f"element {n} is zero") as raised:
            linalg.inv(a[2:])
    assert not isinstance(raised.value, sb.LinAlgError) and raised.value.__context__ is None


@everywhere
@pytest.mark.parametrize("nrhs", [1, 7])
def test_a_padded_triangle_keeps_its_leading_solutions(place, nrhs):
    a, b = definite(2, 40, place).tril(), torch.ones(2, 40, nrhs, dtype=torch.float64, device=place)
    a[0, 35:], b[1, 35] = 0, torch.inf
    calls = compare(lambda: torch.linalg.solve_triangular(a, b, upper=False)[:, :36])
    assert taken(calls) == {"solve_triangular"}


@everywhere
def test_transforms_run_on_our_kernels(place):
    def loss(a):
        factor = torch.linalg.cholesky(a @ a.mT)
        return (
            torch.linalg.svdvals(factor).log().sum() + torch.linalg.solve(a, a[0]).sum() * a.det()
        )

    a = definite(2, 3, place).triu(-1)
    expected = torch.stack([torch.autograd.functional.hessian(loss, member) for member in a])
    with everything("torch") as calls:
        torch.testing.assert_close(torch.stack([*map(torch.func.hessian(loss), a)]), expected)
        gradients = torch.func.vmap(torch.func.grad(loss))(a)
    torch.testing.assert_close(gradients[1], torch.func.jacfwd(loss)(a[1]))
    assert taken(calls) >= {"cholesky_ex", "svd", "solve_ex", "det"} and not reasons(calls)


@everywhere
def test_lazy_views_modes_and_resizing(place):
    def work(a):
        with torch.inference_mode(), torch.device("meta"), torch.autocast(place):
            inverse = torch.linalg.inv(a.conj().mT)
        return inverse, torch.linalg.solve(a.mH, a.conj().imag + 0j).resize_(100)[:0]

    assert not reasons(compare(work, definite(2, 3, place, torch.complex128)))


@everywhere
@pytest.mark.filterwarnings("ignore")
def test_dynamo_leaves_our_frames_alone_after_a_graph_break(place):
    graphs, a = [], definite(2, 4, place)

    @torch.compile(backend=lambda graph, inputs: graphs.append(graph) or graph)
    def fit(a):
        return torch.linalg.lstsq(a + 1, a, driver="gels").solution * 2

    expected, count = fit(a), len(graphs)
    with everything("torch") as calls:
        torch.testing.assert_close(fit(a), expected)
    assert taken(calls) == {"lstsq"} and len(graphs) == count


@pytest.mark.real_gpu
def test_kernels_that_do_not_wait_can_be_captured():
    a, graph = definite(8, 20, "cuda"), torch.cuda.CUDAGraph()

    def work():
        return torch.cholesky_solve(a, torch.linalg.cholesky_ex(a).L) @ torch.linalg.inv_ex(a)[0]

    with everything("torch") as calls:
        work()
        with torch.cuda.graph(graph):
            result = work()
    a *= 2
    graph.replay()
    torch.testing.assert_close(result, torch.linalg.inv(a))
    assert not reasons(calls)


@everywhere
def test_threads_switch_it_while_others_compute(place):
    a, stop = definite(4, 5, place), threading.Event()
    expected, before = torch.linalg.eigvalsh(a), torch._C._dispatch_dump("aten::_linalg_eigh")

    def compute():
        while not stop.is_set():
            torch.testing.assert_close(torch.linalg.eigvalsh(a), expected)

    def switch():
        for _ in range(5):
            with everything("torch") as calls:
                torch.linalg.eigvalsh(a)
            assert taken(calls) == {"eigh"}

    with ThreadPoolExecutor(4) as pool:
        computing = [pool.submit(compute) for _ in range(2)]
        errors = [future.exception() for future in [pool.submit(switch) for _ in range(2)]]
        stop.set()
    assert not any([*errors, *(future.exception() for future in computing)])
    assert torch._C._dispatch_dump("aten::_linalg_eigh") == before
