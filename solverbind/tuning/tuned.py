"""The crossovers that `python -m solverbind tune` has measured on this kind of card."""

import functools
import re
import warnings
from pathlib import Path

from solverbind.runtime import Gpu
from solverbind.runtime.kernel_cache import cache_folder
from solverbind.tuning.crossovers import Table, parse_table


def table_path(gpu: Gpu) -> Path:
    """The slices of one card share its name, and differ in their multiprocessors."""
    words = re.findall(r"[A-Za-z0-9]+", f"{gpu.name} {gpu.limits.multiprocessors}")
    return cache_folder() / f"crossovers-{'-'.join(words)}.json"


@functools.cache
def tuned_table(gpu: Gpu) -> Table:
    """It is empty if there is none."""
    path = table_path(gpu)
    try:
        return parse_table(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError) as error:
        warnings.warn(
            f"solverbind ignores {path}, which it cannot read ({error}). "
            "Delete it, or run: python -m solverbind tune",
            RuntimeWarning,
            stacklevel=1,
        )
        return {}
