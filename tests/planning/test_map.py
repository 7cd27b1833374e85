"""sb.map: lists of mixed shapes."""

import numpy as np
import pytest
from harness import gaussian, positive_definite, well_conditioned
from numpy.testing import assert_allclose
from resident import Resident, fetch

import solverbind as sb

SHAPES = [(3, 3), (5, 2), (3, 3), (2, 4, 6), (40, 35), (0, 3), (5, 2), (3, 3)]


def test_results_come_back_in_order(device, rng):
    arrays = [gaussian(rng, shape) for shape in SHAPES]
    arrays[2], arrays[6], arrays[7] = (
        arrays[2].T,
        arrays[6].astype("complex64"),
        np.eye(3, dtype=int),
    )
    residents = [Resident(a, device) for a in arrays]
    for given in (arrays, [resident.view for resident in residents]):
        results = sb.map(sb.qr, given, mode="complete", device=device)
        for a, result in zip(arrays, results, strict=True):
            assert result._fields == ("Q", "R")
            for got, want in zip(fetch(tuple(result)), np.linalg.qr(a, "complete"), strict=True):
                assert_allclose(got, want, atol=1e-5, strict=True)


def test_a_list_for_each_operand(device, rng):
    shapes = [((3, 3), (3,)), ((2, 4, 4), (4, 2)), ((3, 3), (3,)), ((3, 3), (5, 3, 1))]
    matrices = [positive_definite(rng, a) for a, _ in shapes]
    sides = [gaussian(rng, b) for _, b in shapes]
    others = [positive_definite(rng, a[-2:]) for a, _ in shapes]
    factors = [(sb.cholesky(a, upper=i == 2), i != 2) for i, a in enumerate(matrices)]
    for function, first, name, second in [
        (sb.solve, matrices, "b", sides),
        (sb.lstsq, matrices, "b", sides),
        (sb.lstsq, [a[..., :2] for a in matrices], "b", sides),
        (sb.eigvalsh, matrices, "b", others),
        (sb.cho_solve, factors, "b", sides),
        (sb.lu_solve, [sb.lu_factor(a) for a in matrices], "b", sides),
        (sb.pinv, matrices, "rcond", [0.5, np.array([0.1, 0.9]), 0.1, np.array(0.9)]),
    ]:
        wanted = [function(x, **{name: y}) for x, y in zip(first, second, strict=True)]
        by_position = sb.map(function, first, iter(second), device=device)
        for found in (by_position, sb.map(function, first, **{name: second}, device=device)):
            for results in zip(found, wanted, strict=True):
                for pair in zip(
                    *(x if function is sb.lstsq else [x] for x in results), strict=True
                ):
                    assert_allclose(*pair, atol=1e-10, strict=True)


@pytest.mark.parametrize(
    ("lists", "options", "error", "message"),
    [
        ([], {}, TypeError, "a list for each of a, b, and got 0"),
        ([[np.eye(2)]] * 3, {}, TypeError, "and got 3"),
        ([[np.eye(2)], []], {}, ValueError, "lists of one length"),
        ([[np.eye(2)]], {"b": np.eye(2)}, TypeError, "a list for b"),
        ([[np.eye(2)] * 2, [np.eye(2), np.eye(3)]], {}, ValueError, "position 1 of the list"),
    ],
)
def test_lists_that_do_not_fit(lists, options, error, message):
    with pytest.raises(error, match=message):
        sb.map(sb.eigh, *lists, **options)


def test_no_arrays():
    assert sb.map(sb.svd, iter([])) == []


def test_one_call_for_each_shape_and_one_wait(sim, rng):
    residents = [Resident(well_conditioned(rng, (n, n)), "rocm:0") for n in (3, 4, 3, 5, 4, 3)]
    for _ in ("warm-up", "counted"):
        before = sim.counters()
        results = sb.map(sb.inv, [x.view for x in residents], driver="vendor")
        used = sim.counters() - before
    assert used.calls["rocsolver_dgetrf_strided_batched"] == 3 and len(results) == 6
    assert used.host_waits == 1


def test_a_failure_names_its_position(device):
    arrays = [np.eye(2), np.eye(3), np.zeros((2, 2)), np.stack([np.eye(3), np.zeros((3, 3))])]
    with pytest.raises(sb.LinAlgError, match=r"inv: .*singular at list position 2, 3$") as caught:
        sb.map(sb.inv, arrays, device=device)
    assert caught.value.info.tolist() == [0, 0, sb.Status.SINGULAR, sb.Status.SINGULAR]
    results = sb.map(sb.inv, arrays, errors="nan", device=device)
    assert [np.isnan(x).sum() for x in results] == [0, 0, 4, 9]


@pytest.mark.parametrize(
    ("bad", "error"),
    [(np.ones((2, 3)), sb.LinAlgError), (np.ones(2), sb.LinAlgError), ([["a"]], TypeError)],
)
def test_bad_input_names_its_position(bad, error):
    with pytest.raises(error, match="position 1 of the list"):
        sb.map(sb.inv, [np.eye(2), bad, bad])


@pytest.mark.real_gpu
@pytest.mark.parametrize("name", ["cupy", "torch", "jax.numpy"])
def test_gpu_libraries_get_their_own_kind(rng, name):
    xp = pytest.importorskip(name)
    arrays = [gaussian(rng, shape, "float32") for shape in SHAPES if all(shape)]
    given = [xp.asarray(a).cuda() if name == "torch" else xp.asarray(a) for a in arrays]
    for a, array, values in zip(arrays, given, sb.map(sb.svdvals, given), strict=True):
        assert type(values) is type(array)
        assert_allclose(values.tolist(), np.linalg.svdvals(a), atol=1e-4)
