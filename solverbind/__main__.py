"""`python -m solverbind`, with its commands `run`, `check`, `demo` and `tune`."""

import argparse
import importlib
import sys
from pathlib import Path

from solverbind.acceleration.script import run_program
from solverbind.acceleration.sites import LIBRARIES

COMMANDS = {
    "run": "Runs a script or a module with its linear algebra on our kernels.",
    "check": "Reports devices and libraries, then runs a short numerical check on each device.",
    "demo": "Runs qr, svd, solve and eig on a batch, on the GPU where there is one.",
    "tune": "Times and checks our kernels and the vendor's, and keeps the better for this GPU.",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m solverbind")
    commands = parser.add_subparsers(required=True, dest="name")
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
    add = commands.choices["run"].add_argument
    add("--report", action="store_true", help="at exit, print the calls on standard error")
    add("--cpu", action="store_true", help="serve work that stays on the CPU too")
    add("--every-size", action="store_true", help="with --cpu, take calls that would not gain too")
    add("--library", action="append", choices=LIBRARIES, default=[], dest="libraries",
        help="serve only the libraries so named; all but numpy by default")  # fmt: skip
    add("-m", action="store_true", dest="module", help="the program is a module's name")
    add("program", nargs=argparse.REMAINDER, help="a script, and its arguments")
    add = commands.choices["tune"].add_argument
    add("--device", help='such as "cuda:1"; the first GPU by default')
    add("--largest", type=int, default=2048, help="the greatest n to measure; 2048 by default")
    add("--output", type=Path, help="where to write the table; the cache folder by default")

    options = vars(parser.parse_args())
    if (name := options.pop("name")) != "run":
        # These import NumPy, whose settings a program that we run may want to make first.
        sys.exit(not getattr(importlib.import_module("solverbind.subcommands"), name)(**options))
    if not (program := options["program"]):
        commands.choices["run"].error("name a script, or a module after -m")
    if not options["module"] and not Path(program[0]).exists():
        commands.choices["run"].error(f"there is no file {program[0]!r}")
    run_program(**options)


if __name__ == "__main__":
    main()
