import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import solverbind

ROOT = Path(__file__).parents[2]
INSTALLED = Path(solverbind.__file__).parents[1]


@pytest.fixture
def python(tmp_path):
    """Runs a fresh interpreter, since a process keeps the symbols that it has found.

    It works in `tmp_path`, and imports the solverbind under test and this checkout's `tools`.
    """

    def run(*arguments, **environment):
        search_path = [str(INSTALLED), str(ROOT), os.environ.get("PYTHONPATH", "")]
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(search_path), **environment},
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture
def output_of(python):
    """What some code prints in a fresh interpreter, followed by the exception that ended it."""

    def run(code, **environment):
        result = python("-c", textwrap.dedent(code), **environment)
        assert result.returncode in (0, 1), result.stderr
        return "\n".join(result.stdout.splitlines() + result.stderr.splitlines()[-1:])

    return run
