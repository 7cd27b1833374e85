"""Switching `accelerate` on and off, its report, and the ways in that need no code."""

import subprocess
import sys

import numpy as np
import pytest

import solverbind as sb
from solverbind.acceleration import report

PROGRAM = """
import sys
print("numpy" in sys.modules, __name__, sys.argv[1:])
import beside, torch
torch.linalg.svdvals(torch.eye(3))
sys.exit(7)
"""


def run(*arguments, cwd):
    command = [sys.executable, "-m", "solverbind", "run", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd)


def test_uses_nest_and_end_in_any_order():
    original = np.linalg._umath_linalg.inv
    outer = sb.accelerate("numpy")
    np.linalg.inv(np.eye(2))
    with sb.accelerate("numpy", cpu=True, every_size=True) as inner:
        np.linalg.inv(np.eye(2))
        outer.close()
        np.linalg.inv(np.eye(2))
    outer.close()
    np.linalg.inv(np.eye(2))
    assert [(row.ran_by, row.count) for row in outer] == [("numpy", 1), ("solverbind", 1)]
    assert [(row.ran_by, row.count) for row in inner] == [("solverbind", 2)]
    assert np.linalg._umath_linalg.inv is original


def test_the_report_says_what_ran_and_why():
    with sb.accelerate("numpy", cpu=True) as calls:
        assert "No call was seen" in str(calls)
        np.linalg.solve(np.eye(2, dtype="f"), np.ones((2, 1)))
    header, line = str(calls).splitlines()
    assert header.split() == ["call", "shape", "dtype", "count", "ran", "by", "why"]
    assert line.split()[:6] == ["solve", "2x2,", "2x1", "float32", "1", "numpy"]
    assert "as fast" in line and "<td" in calls._repr_html_()


def test_a_long_batch_is_taken_on_the_cpu():
    with sb.accelerate("numpy", cpu=True) as calls:
        np.testing.assert_allclose(
            np.linalg.inv(np.tile(2 * np.eye(3), (5000, 1, 1)))[:, 0, 0], 0.5
        )
    assert [row.ran_by for row in calls] == ["solverbind"]


def test_the_report_is_bounded(monkeypatch):
    monkeypatch.setattr(report, "MAX_ROWS", 2)
    with sb.accelerate("numpy") as calls:
        for n in range(1, 6):
            np.linalg.det(np.eye(n))
    assert [(row.shape, row.count) for row in calls] == [("1x1", 1), ("2x2", 1), ("others", 3)]


def test_an_unknown_library_is_refused():
    with pytest.raises(ValueError, match=r"one of 'torch', 'jax', 'cupy', 'numpy', not 'scipy'"):
        sb.accelerate("scipy")


def test_an_unknown_version_is_left_alone_with_one_warning(fresh_python):
    code = """if True:
        import warnings, numpy, solverbind as sb
        sb.accelerate
        numpy.__version__ = "9.0.0"
        with warnings.catch_warnings(record=True, action="always") as caught:
            for _ in range(2):
                with sb.accelerate("numpy", cpu=True) as calls:
                    numpy.linalg.inv(numpy.eye(2))
        print(len(list(calls)), *(each.message for each in caught))
    """
    assert fresh_python(code) == "0 solverbind leaves numpy 9.0.0 alone: it knows 2.1 to 2.6"


def test_run_serves_a_library_that_the_script_imports(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "beside.py").touch()
    (tmp_path / "program.py").write_text(PROGRAM)
    result = run(
        "--report", "--cpu", tmp_path / "program.py", "--report", "-m", "--", "a b", cwd="/"
    )
    assert result.stdout == "False __main__ ['--report', '-m', '--', 'a b']\n"
    assert result.returncode == 7 and result.stderr.splitlines()[-1].startswith("svd")


def test_run_takes_a_module_and_passes_its_exception_on(tmp_path):
    code = "import sys, scipy.linalg; print(sys.argv[1:]); scipy.linalg.inv([[0, 0], [0, 0]])"
    (tmp_path / "program.py").write_text(code)
    result = run("--library", "numpy", "--report", "-m", "program", "-h", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "['-h']\n")
    assert "LinAlgError" in result.stderr and result.stderr.splitlines()[-1].startswith("inv")


@pytest.mark.parametrize(("arguments", "cause"), [([], "name a script"), (["x.py"], "no file")])
def test_run_names_a_missing_program(arguments, cause):
    result = run(*arguments, cwd="/")
    assert result.returncode == 2 and cause in result.stderr


def test_the_ipython_extension(fresh_python, tmp_path):
    pytest.importorskip("IPython")
    code = """if True:
        from IPython import InteractiveShell
        from solverbind.acceleration.sites import SITES
        shell = InteractiveShell.instance()
        for line in "%load_ext solverbind", "%solverbind", "%unload_ext solverbind":
            shell.run_cell(line).raise_error()
            print(len(SITES[0].reports))
    """
    printed = fresh_python(code, IPYTHONDIR=tmp_path).splitlines()
    assert (printed[0], printed[-1]) == ("1", "0") and "No call was seen" in printed[-3]
