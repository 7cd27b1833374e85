"""Importing, the commands, and what a notebook shows."""

import numpy as np
import pytest
from harness import positive_definite
from resident import Resident

import solverbind as sb

IMPORT = """
import sys, time
import numpy
start = time.process_time()
import solverbind
seconds = time.process_time() - start
solverbind.svd
print(seconds, *{name.split(".")[0] for name in sys.modules})
"""
VERSION = """
import importlib.metadata, sys
import solverbind
print(solverbind.__version__, importlib.metadata.version("solverbind"), *sys.modules)
"""
COMMAND = "import runpy; runpy.run_module('solverbind', run_name='__main__')"


def test_import_is_quick_and_loads_no_framework(fresh_python):
    runs = [fresh_python(IMPORT, OPENBLAS_NUM_THREADS=1).split() for _ in range(3)]
    assert min(float(run[0]) for run in runs) < 0.05
    assert not {"scipy", "cuda", "rocm", "cupy", "torch", "jax", "dask"} & set(runs[0])


def test_the_version_is_the_distributions_and_loads_no_layer(fresh_python):
    version, distributions, *modules = fresh_python(VERSION).split()
    assert version == distributions and "solverbind.api" not in modules


def test_check_reports_and_tries_every_device(gpu, fresh_python):
    report = fresh_python(COMMAND, "check")
    assert report.endswith("Every check passed.") and f"{gpu:8}native" in report
    assert ("cusolver" if "cuda" in gpu else "rocsolver") in report


def test_the_demo_needs_no_gpu(fresh_python, tmp_path):
    lines = fresh_python(COMMAND, "demo", ROCM_PATH=tmp_path, CUDA_VISIBLE_DEVICES="").splitlines()
    assert [line.split()[:2] for line in lines[2:]] == [
        [x, "cpu"] for x in ("qr", "svd", "solve", "eig")
    ]


def test_the_configuration_is_a_table(gpu):
    table = sb.show_config()
    assert gpu in repr(table) and f">{gpu}</th>" in table._repr_html_()


def test_text_in_a_table_stays_text():
    table = type(sb.show_config())([["<b>", "a & b"]])
    assert "&lt;b&gt;" in table._repr_html_() and "a &amp; b" in table._repr_html_()


@pytest.mark.parametrize(
    ("function", "options", "has_residual"),
    [
        (sb.svd, {}, True),
        (sb.eigh, {"UPLO": "U"}, True),
        (sb.cholesky, {"upper": True}, True),
        (sb.qr, {"mode": "raw"}, False),
        (sb.det, {}, False),
    ],
)
def test_compare_tries_each_driver(gpu, rng, function, options, has_residual):
    a = positive_definite(rng, (3, 5, 5), "complex64")
    comparison = sb.compare(function, a, **options)
    assert {("cpu", False), (gpu, True), (gpu, False)} == {
        (str(trial.device), trial.driver == "native") for trial in comparison.trials
    }
    for trial in comparison.trials:
        assert trial.ms > 0 and (trial.residual is not None) == has_residual
        assert trial.driver in ("gesvdj", "syevj") or (trial.residual or 0) < 10


def test_compare_plots_and_leaves_out_what_is_unsafe(gpu):
    pytest.importorskip("matplotlib")
    resident = Resident(np.diag([1.0, 2.0]), gpu)
    comparison = sb.compare(sb.eig, resident.window(np.flipud))
    assert {trial.driver for trial in comparison.trials} == {"native", "host"}
    assert [len(panel.patches) for panel in comparison.plot().axes] == [2, 2]
