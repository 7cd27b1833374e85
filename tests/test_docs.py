"""The code in the docs and the notebooks runs, and the reference lists every public name."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from resident import Resident, column_major

import solverbind as sb
from solverbind.runtime import Device, open_gpu

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NEEDS = {
    "accelerate": "torch",
    "guide": "dask",
    "jax": "jax",
    "library-authors": "cuda.pathfinder",
    "pytorch": "torch",
    "real_jobs": "torch",
    "tour": "dask",
}


@pytest.fixture
def run_as_a_user(fresh_python, tmp_path):
    """On a real GPU or the CPU: the simulator would be taken for a fast GPU."""

    def run(path, code):
        pytest.importorskip(NEEDS.get(path.stem, "numpy"))
        ending = fresh_python(f"{code}\nprint('the end')", ROCM_PATH=tmp_path, MPLBACKEND="agg")
        assert ending.endswith("the end")

    return run


@pytest.mark.parametrize(
    "page", [x for x in PAGES if BLOCK.search(x.read_text())], ids=lambda x: x.name
)
def test_page(run_as_a_user, page):
    run_as_a_user(page, "\n".join(BLOCK.findall(page.read_text())))


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.ipynb")), ids=lambda x: x.name)
def test_notebook(run_as_a_user, path):
    cells = json.loads(path.read_bytes())["cells"]
    run_as_a_user(path, "\n".join("".join(x["source"]) for x in cells if x["cell_type"] == "code"))


def test_the_authors_example_runs_on_a_gpu_stream(gpu):
    exec(BLOCK.findall((ROOT / "docs/library-authors.md").read_text())[0], example := {})
    a = example["a"]
    arrays = [column_major(a), np.ones((100, 8, 1)), example["ipiv"], example["info"] + 1]
    residents = [Resident(x, gpu) for x in arrays]
    stream = open_gpu(Device.parse(gpu)).side_streams[0]
    example["solve_in_place"](*(x.view for x in residents), gpu, stream)
    assert not residents[3].get().any() and np.allclose(a @ residents[1].get(), 1)


def test_the_reference_lists_every_public_name():
    listed = re.findall(r"`sb\.(\w+)`", (ROOT / "docs/reference.md").read_text())
    assert set(listed) == set(sb.__all__)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda x: x.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
