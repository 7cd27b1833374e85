"""`python -m solverbind`, with its commands `check`, `demo` and `tune`."""

import argparse
import sys
from pathlib import Path

from solverbind.diagnosis import check_device, sample, try_function
from solverbind.errors import MissingLibraryError
from solverbind.interface.configuration import show_config
from solverbind.runtime import CPU, Device, current_gpu, gpus, open_device, open_gpu
from solverbind.tuner import SMALLEST, Tuner
from solverbind.tuning.tuned import table_path

DEMO_SHAPE = (1024, 32, 32)


def check() -> bool:
    """Reports devices and libraries, then runs a short numerical check on each device."""
    print(show_config(), end="\n\n")
    results = [check_device(device) for device in (CPU, *gpus())]
    print("\nEvery check passed." if all(results) else "\nSome checks FAILED.")
    return all(results)


def demo() -> bool:
    """Runs qr, svd, solve and eig on a batch, on the GPU where there is one."""
    device = (*gpus(), CPU)[0]
    print("{} float32 matrices of {}x{}, on".format(*DEMO_SHAPE), open_device(device).name)
    print("Residuals are over n, and float32's eps is 1.2e-07. Times include any copy to a GPU.")
    passed = True
    for name in ("qr", "svd", "solve", "eig"):
        line, right = try_function(name, sample(name, DEMO_SHAPE, "float32"), device=device)
        print(line, flush=True)
        passed &= right
    return passed


def tune(device: str | None, largest: int, output: Path | None) -> bool:
    """Times and checks our kernels and the vendor's routines, and keeps the better for this GPU."""
    try:
        place = Device.parse(device) if device else current_gpu()
        if place is None or place == CPU:
            raise ValueError("there is no GPU to tune: `python -m solverbind check` lists them")
        if largest < SMALLEST:
            raise ValueError(f"--largest must be at least {SMALLEST}, not {largest}")
        gpu = open_gpu(place)
        gpu.describe_compiler(gpu.architecture)
        return Tuner(gpu, largest).tune(output or table_path(gpu))
    except (ValueError, OSError, MissingLibraryError) as error:
        sys.exit(f"tune: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m solverbind")
    commands = parser.add_subparsers(required=True)
    for command in (check, demo, tune):
        commands.add_parser(command.__name__, help=command.__doc__).set_defaults(command=command)
    add = commands.choices["tune"].add_argument
    add("--device", help='such as "cuda:1"; the first GPU by default')
    add("--largest", type=int, default=2048, help="the greatest n to measure; 2048 by default")
    add("--output", type=Path, help="where to write the table; the cache folder by default")
    options = vars(parser.parse_args())
    sys.exit(not options.pop("command")(**options))


if __name__ == "__main__":
    main()
