"""`python -m solverbind check` and `python -m solverbind demo`."""

import argparse
import sys

from solverbind.diagnosis import check_device, sample, try_function
from solverbind.integrations.configuration import show_config
from solverbind.runtime import CPU, gpus, open_device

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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m solverbind")
    commands = parser.add_subparsers(required=True)
    for command in (check, demo):
        commands.add_parser(command.__name__, help=command.__doc__).set_defaults(command=command)
    sys.exit(not parser.parse_args().command())


if __name__ == "__main__":
    main()
