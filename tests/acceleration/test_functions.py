"""NumPy, SciPy and CuPy give the same values, dtypes, orders, errors and warnings."""

import importlib
import pickle
import sys
import types
import warnings

import numpy as np
import pytest
import scipy.linalg
from accelerating import everything, reasons, taken
from harness import gaussian, positive_definite

import solverbind as sb
from solverbind.acceleration import routes


def signless(*parts):
    return lambda result: [abs(x) if i in parts else x for i, x in enumerate(result)]


def in_order(result):
    w, *v = result if isinstance(result, tuple) else [result]
    order = np.argsort(w.real + w.imag / 7)
    vectors = [np.take_along_axis(abs(x), order[..., None, :], -1) for x in v]
    return [np.take_along_axis(w, order, -1), *vectors]


# The function, its operands, its options, and what of its result is unique.
# a: square, s: definite, t: tall, w: wide, b: right-hand sides, v: one vector
COMMON = [
    *((name, "a", {}, None) for name in ("inv", "det")),
    *(("solve", operands, {}, None) for operands in ("ab", "av")),
    ("cholesky", "s", {}, None),
    *(("qr", operand, {}, None) for operand in "tw"),
    *(("svd", operand, {"full_matrices": False}, signless(0, 2)) for operand in "tw"),
    ("svd", "a", {}, signless(0, 2)),
    ("svd", "t", {"compute_uv": False}, None),
    ("eigh", "s", {}, signless(1)),
    ("eigvalsh", "s", {}, None),
    *((name, operand, {}, in_order) for name in ("eig", "eigvals") for operand in "as"),
    ("pinv", "t", {}, None),
]
NUMPY_LIKE = [
    *COMMON,
    *(("qr", "t", {"mode": mode}, None) for mode in ("complete", "r", "raw")),
    ("slogdet", "a", {}, None),
    ("eigh", "a", {"UPLO": "U"}, signless(1)),
    ("matrix_rank", "t", {}, None),
    ("lstsq", "tb", {"rcond": 1e-5}, None),
]
TRIANGULAR = [
    ("lu_factor", "a", {}, None),
    *(("lu_solve", "fb", {"trans": trans}, None) for trans in range(3)),
    ("solve_triangular", "sb", {"lower": True, "trans": 2}, None),
    ("solve_triangular", "sv", {"unit_diagonal": True}, None),
]
CASES = {
    "numpy.linalg": [*NUMPY_LIKE, ("cholesky", "s", {"upper": True}, None)],
    "scipy.linalg": [
        *COMMON,
        *TRIANGULAR,
        ("cho_solve", "cb", {}, None),
        ("qr", "t", {"mode": "economic", "pivoting": True}, None),
        ("svdvals", "w", {}, None),
        ("eigh", "as", {"lower": False}, signless(1)),
    ],
    "cupy.linalg": NUMPY_LIKE,
    "cupyx.scipy.linalg": TRIANGULAR,
}
EVERY_CASE = [
    pytest.param(module, case, id=f"{module}.{case[0]}-{case[1]}-{case[2]}", marks=marks)
    for module, cases in CASES.items()
    for marks in [[pytest.mark.real_gpu] * module.startswith("cupy")]
    for case in cases
]


def operands(rng, letters, batch, n, dtype):
    def one(letter):
        if letter == "f":
            members = [scipy.linalg.lu_factor(x) for x in one("a").reshape(-1, n, n)]
            return tuple(np.reshape(x, (*batch, *x[0].shape)) for x in zip(*members, strict=True))
        if letter in "sc":
            definite = positive_definite(rng, (*batch, n, n), dtype)
            return definite if letter == "s" else (definite, True)
        shape = {"a": (n, n), "t": (n, n - 2), "w": (n - 2, n), "b": (n, 3), "v": (n,)}[letter]
        return gaussian(rng, shape if letter == "v" else (*batch, *shape), dtype)

    return [one(letter) for letter in letters]


def each_array(function, x):
    if isinstance(x, tuple | list):
        return tuple(each_array(function, each) for each in x)
    return function(x) if hasattr(x, "shape") else x


def form(x):
    axes = [axis for axis in np.argsort(x.strides, kind="stable") if x.shape[axis] > 1]
    return type(x), x.shape, x.dtype, axes


def outcome(module, name, arguments, options):
    """The result, or the type and text of the error, and then the warnings."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            result = getattr(importlib.import_module(module), name)(*arguments, **options)
        except Exception as error:
            result = f"{type(error)}: {error}"
    return result, [each.category for each in caught]


def compare(module, case, arguments, values=True):
    name, _, options, unique = case
    library = "cupy" if "cupy" in module else "numpy"
    xp = pytest.importorskip(library)
    arguments = each_array(xp.asarray, arguments)
    expected, expected_warnings = outcome(module, name, arguments, options)
    with everything(library) as calls:
        outcome(module, name, arguments, options)
        found, found_warnings = outcome(module, name, arguments, options)
    assert (type(found), found_warnings) == (type(expected), expected_warnings)
    assert each_array(form, found) == each_array(form, expected)
    if values and not isinstance(expected, str):
        pair = [each_array(getattr(xp, "asnumpy", np.asarray), x) for x in (found, expected)]
        pair = [unique(x) if unique else x if isinstance(x, tuple) else [x] for x in pair]
        for x, y in zip(*pair, strict=True):
            eps = np.finfo(arguments[-1].dtype).eps
            size = abs(np.nan_to_num(y)).max(initial=1)
            np.testing.assert_allclose(x, y, rtol=0, atol=1e4 * eps * size)
    return calls, isinstance(expected, str)


@pytest.mark.parametrize(("module", "case"), EVERY_CASE)
def test_results(rng, module, case):
    for batch, dtype, order in [
        ((), "f", "C"),
        ((), "D", "F"),
        ((3,), "F", "C"),
        ((2, 3), "d", "F"),
    ]:
        arguments = operands(rng, case[1], batch, 6, dtype)
        calls, refused = compare(module, case, each_array(lambda x, o=order: x.copy(o), arguments))
        assert refused or (taken(calls) and not reasons(calls)), calls


@pytest.mark.real_gpu
@pytest.mark.parametrize(("module", "case"), [x for x in EVERY_CASE if "cupy" in x.id])
@pytest.mark.parametrize("n", [40, 300])
def test_larger_sizes_have_cupys_other_orders(rng, module, case, n):
    for batch in (), (2,):
        compare(module, case, operands(rng, case[1], batch, n, "d"), values=False)


@pytest.mark.parametrize(("module", "case"), EVERY_CASE)
def test_bad_input(rng, module, case):
    def last_is(value):
        return lambda x: np.where(np.arange(x.size).reshape(x.shape) == x.size - 1, value, x)

    spoilers = [np.zeros_like, lambda x: x[..., 1:], lambda x: x[..., 0], lambda x: x[..., :0, :0]]
    spoilers += [lambda x: x.astype("e"), lambda x: (100 * x).astype("i")]
    if "cupy" not in module:  # NaN or Inf can end a process in cuSOLVER's geev.
        spoilers += [last_is(np.nan), lambda x: x * np.geomspace(1e-20, 1, x.shape[-1])]
    first, *rest = operands(rng, case[1], (), 4, "d")
    for spoil in spoilers:
        spoilt = (spoil(first[0]), first[1]) if isinstance(first, tuple) else spoil(first)
        compare(module, case, [spoilt, *rest], values=False)


@pytest.mark.real_gpu
def test_cupy_raises_only_under_its_errstate():
    cupy, cupyx = pytest.importorskip("cupy"), pytest.importorskip("cupyx")
    indefinite = -cupy.ones((3, 4, 4))
    with everything("cupy") as calls:
        assert cupy.isnan(cupy.linalg.cholesky(indefinite)).any()
        with cupyx.errstate(linalg="raise"), pytest.raises(np.linalg.LinAlgError) as raised:
            cupy.linalg.cholesky(indefinite)
    assert type(raised.value) is np.linalg.LinAlgError and taken(calls) == {"cholesky"}


def test_numpy_computes_single_precision_in_double():
    a = scipy.linalg.hilbert(6).astype("f")
    with everything("numpy") as calls:
        found = np.linalg.inv(a)
    np.testing.assert_allclose(found, np.linalg.inv(a.astype("d")), rtol=1e-6)
    assert taken(calls) == {"inv"}


def test_numpy_work_goes_to_a_gpu_if_that_pays(rng, gpu, monkeypatch):
    a = gaussian(rng, (3, 5, 4), "f")
    expected = np.linalg.qr(a), np.linalg.svdvals(a)
    with sb.accelerate("numpy") as calls:
        np.linalg.svdvals(a[0])
        monkeypatch.setattr(routes, "wins_with_a_copy", lambda name, work, interleaved: True)
        found = np.linalg.qr(a), np.linalg.svdvals(a)
    assert [row.ran_by for row in calls] == ["numpy", *["solverbind"] * 3], calls
    for x, y in zip([*found[0], found[1]], [*expected[0], expected[1]], strict=True):
        np.testing.assert_allclose(x, y, atol=1e-6, strict=True)


def test_short_calls_and_substitutions_are_not_copied_to_a_gpu(rng, gpu):
    small, large = gaussian(rng, (40, 40), "d"), positive_definite(rng, (400, 400))
    with sb.accelerate("numpy") as calls:
        np.linalg.inv(small)
        np.linalg.eigvals(small)
        scipy.linalg.solve_triangular(large, large)
    assert [row.ran_by for row in calls] == ["numpy", "numpy", "scipy"], calls


def test_a_call_that_is_left_is_the_librarys_throughout(rng):
    with sb.accelerate("numpy") as calls:
        scipy.linalg.eigvalsh(positive_definite(rng, (5, 5)))
    assert len(list(calls)) == 1, calls


def test_an_option_that_we_lack_is_left_and_named(rng):
    a = positive_definite(rng, (5, 5))
    with everything("numpy") as calls:
        assert len(scipy.linalg.eigh(a, subset_by_value=(-1, 0))[0]) == 0
        assert scipy.linalg.eig(a, right=False).shape == (5,)
        assert scipy.linalg.det(a.tolist()) > 0
    assert not taken(calls) and "subset_by_value is not served" in reasons(calls)


def test_names_that_were_imported_earlier_are_served_and_restored(monkeypatch):
    program, original = types.ModuleType("program"), scipy.linalg.svdvals
    monkeypatch.setitem(sys.modules, "program", program)
    exec("from scipy.linalg import svdvals as values", vars(program))
    with everything("numpy") as calls:
        kept = [program.values]
        assert program.values(np.eye(2)).tolist() == [1, 1]
        assert pickle.loads(pickle.dumps(program.values)) is program.values
    assert program.values is original and kept[0](np.eye(2)).tolist() == [1, 1]
    assert [row.count for row in calls] == [1]
