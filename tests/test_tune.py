"""`python -m solverbind tune`, and the table that it keeps."""

import json

import numpy as np
import pytest

import solverbind as sb
from solverbind import subcommands as command
from solverbind import tuner
from solverbind.algorithms import eigh
from solverbind.runtime import Device, open_gpu
from solverbind.tuning import tuned


@pytest.fixture
def table(gpu, tmp_path, tune):
    """The path of this GPU's table, in an empty folder."""
    tune(tuned, "cache_folder", lambda: tmp_path)
    tuned.tuned_table.cache_clear()
    yield tuned.table_path(open_gpu(Device.parse(gpu)))
    tuned.tuned_table.cache_clear()


@pytest.fixture
def run(table, tune):
    """Runs a short tuning, in which our kernels are the quicker from a batch of 2."""
    tune(tuner, "DTYPES", ("float64",))
    tune(tuner, "BATCHES", (1, 2, 4))
    tune(tuner, "MAX_ALWAYS_NATIVE", 0)
    measure = tuner.Tuner._try

    def with_set_times(self, name, members, arrays, driver):
        ms = 1.5 if driver == "native" else len(arrays[0])
        return measure(self, name, members, arrays, driver)._replace(ms=ms)

    tune(tuner.Tuner, "_try", with_set_times)

    def run():
        passed = command.tune(None, 4, None)
        tuned.tuned_table.cache_clear()
        return passed

    return run


def driver_of(function, batch, gpu):
    return sb.plan(function, np.tile(np.eye(4), (batch, 1, 1)), device=gpu).driver


def spoil(monkeypatch, algorithm):
    """The algorithm then takes the leading entry for the whole matrix."""
    right = getattr(eigh, algorithm)

    def wrong(*arguments):
        *before, a, w, v, info = arguments
        right(*before, a._replace(strides=(a.strides[0], 0, 0)), w, v, info)

    monkeypatch.setattr(eigh, algorithm, wrong)


def test_the_table_chooses_the_driver(gpu, run, table):
    assert run() and set(json.loads(table.read_text())) == set(tuner.FAMILIES)
    assert [driver_of(sb.inv, batch, gpu) for batch in (1, 2, 9)] == ["getrf", "native", "native"]
    assert driver_of(sb.cholesky, 1, gpu) == ("native" if "rocm" in gpu else "potrf")


def test_a_route_that_is_wrong_is_never_chosen(gpu, run, monkeypatch, capsys):
    spoil(monkeypatch, "native")
    assert run() and "WRONG" in capsys.readouterr().out
    assert driver_of(sb.eigh, 9, gpu) == "syevd"


def test_no_table_is_written_when_no_route_is_right(run, table, monkeypatch):
    spoil(monkeypatch, "native"), spoil(monkeypatch, "with_routine")
    assert not run() and not table.exists()


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"det": {"float64": {"4": 1',
        b"\xff\x00\xfe",
        b"[]",
        b"[" * 100_000,
        b'{"det": {"float64": [1]}}',
        b'{"det": {"float64": {"four": 1}}}',
        b'{"det": {"float64": {"0": 1}}}',
        b'{"det": {"float64": {"4": "1"}}}',
    ],
    ids=range(9),
)
def test_a_damaged_table_is_ignored_with_a_warning(gpu, table, content):
    table.write_bytes(content)
    with pytest.warns(RuntimeWarning, match=f"ignores {table}"):
        assert sb.det(2 * np.eye(4), device=gpu) == pytest.approx(16)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_table_that_an_editor_has_saved(gpu, table, encoding):
    table.write_text('{"qr":\r\n{"float64": {"4": null}}}\r\n', encoding)
    assert driver_of(sb.qr, 9, gpu) == "geqrf"


@pytest.mark.parametrize(
    ("device", "largest", "cause"),
    [("cpu", 8, "no GPU"), ("tpu", 8, "device must be"), (None, 0, "at least 4")],
)
def test_refusals(gpu, device, largest, cause):
    with pytest.raises(SystemExit, match=cause):
        command.tune(device, largest, None)
