"""The tables agree with NVIDIA's headers, and the generated files with the tables."""

import re
import shutil
from pathlib import Path

import pytest
from cuda.pathfinder import find_nvidia_header_directory

ROOT = Path(__file__).parents[2]


@pytest.fixture
def check_headers(python):
    directories = [find_nvidia_header_directory(name) for name in ("cusolver", "cublas", "cudart")]
    return lambda: python("-m", "tools.bindings.check_headers", *directories)


@pytest.fixture
def spoil_table(tmp_path):
    """Edits a copy of the tools, which the interpreter in `tmp_path` finds first."""
    tools = shutil.copytree(ROOT / "tools", tmp_path / "tools")
    table = tools / "bindings/tables/cusolver.toml"

    def spoil(old, new):
        assert old in table.read_text()
        table.write_text(table.read_text().replace(old, new))

    return spoil


def test_generated_files_are_current(python):
    result = python("-m", "tools.bindings", "--check")
    assert result.returncode == 0, result.stderr


def test_a_changed_table_makes_them_stale(python, spoil_table, tmp_path):
    spoil_table("cusolverGetVersion(int* version)", "cusolverGetVersion(int* number)")
    (tmp_path / "solverbind").symlink_to(ROOT / "solverbind")
    result = python("-m", "tools.bindings", "--check")
    assert result.returncode == 1
    assert result.stderr.startswith("stale: _cusolver.pyx, _cusolver.pxd, _cusolver.pyi.")


def test_tables_agree_with_the_headers(check_headers):
    result = check_headers()
    assert result.returncode == 0, result.stderr
    assert "cublas: 65 of 65 functions" in result.stdout
    checked = re.search(r"cusolver: (\d+) of 403 functions", result.stdout)
    assert int(checked[1]) >= 379  # those of cuSOLVER 12.0


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("Version(int* version)", "Version(size_t* version)", "cusolverGetVersion differs"),
        ("MODE_VECTOR = 1", "MODE_VECTOR = 2", "CUSOLVER_EIG_MODE_VECTOR differs"),
        ('cusolver_int_t = "int"', 'cusolver_int_t = "long"', "cusolver_int_t differs"),
    ],
)
def test_the_compiler_catches_a_mistake(check_headers, spoil_table, old, new, complaint):
    spoil_table(old, new)
    result = check_headers()
    assert result.returncode == 1
    assert re.search(f"error: .*{complaint}", result.stderr)


@pytest.mark.parametrize(
    ("release", "complaint"),
    [(1, "cusolverGetEdition is not in the header"), (99999, "cusolverGetVersion is not bound")],
)
def test_a_name_may_be_absent_only_from_the_older_side(
    check_headers, spoil_table, release, complaint
):
    spoil_table("cusolverGetVersion", "cusolverGetEdition")
    spoil_table("CUSOLVER_VERSION = 12402", f"CUSOLVER_VERSION = {release}")
    complaints = re.findall(r'error: .*"(cusolverGet.*)"', check_headers().stderr)
    assert complaints == [complaint]
