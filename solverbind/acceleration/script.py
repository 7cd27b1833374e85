"""Runs a script or a module as the main program, with `accelerate` on."""

import atexit
import importlib
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path

from solverbind.acceleration import accelerate


def run_program(
    program: Sequence[str],
    libraries: Sequence[str],
    *,
    module: bool,
    report: bool,
    **settings: bool,
) -> None:
    """The program's exit status and exceptions pass through, as do its arguments."""
    if "numpy" in libraries:  # We import NumPy and SciPy too, which a hook on them cannot do.
        importlib.import_module("solverbind.api")
    calls = accelerate(*libraries, **settings)
    if report:
        atexit.register(lambda: print(calls, file=sys.stderr))
    sys.argv[:] = program
    if module:
        runpy.run_module(program[0], run_name="__main__", alter_sys=True)
        return
    if not sys.flags.safe_path:
        sys.path[0] = str(Path(program[0]).resolve().parent)
    runpy.run_path(program[0], run_name="__main__")
