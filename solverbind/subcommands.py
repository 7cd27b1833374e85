"""The commands `check`, `demo` and `tune`. Each returns whether all went well."""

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
    print(show_config(), end="\n\n")
    results = [check_device(device) for device in (CPU, *gpus())]
    print("\nEvery check passed." if all(results) else "\nSome checks FAILED.")
    return all(results)


def demo() -> bool:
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
