"""Compiled kernels, kept in memory and on disk. Any fault on disk costs only a compile."""

import contextlib
import hashlib
import os
import sys
import tempfile
import threading
import time
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TypeVar

from solverbind.runtime.base import Gpu
from solverbind.runtime.threads import run_in_parallel, start_daemon

DIGEST_BYTES = hashlib.sha256().digest_size
MAX_CACHE_BYTES = 2**29
SUFFIX = ".solverbind-kernel"  # The folder may hold other files, which are never deleted.
NOTICE_SECONDS = 3

Source = TypeVar("Source", bound=tuple[str, str])  # an entry point, and its code

_loaded: dict[tuple[Gpu, str], int] = {}
_locks: dict[tuple[Gpu, str], threading.Lock] = {}


def cache_folder() -> Path:
    caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(os.environ.get("SOLVERBIND_CACHE") or Path(caches, "solverbind"))


def load_kernels(gpu: Gpu, kernels: Collection[Source]) -> dict[Source, int]:
    """Returns each kernel's function. Those that are not cached are compiled side by side."""
    missing = [kernel for kernel in kernels if (gpu, kernel[1]) not in _loaded]
    missing.sort(key=lambda kernel: -len(kernel[1]))  # The longest sources tend to take longest.
    if missing:
        with _announcing_a_long_wait(len(missing)):
            run_in_parallel(lambda index: _load(gpu, *missing[index]), len(missing))
    return {kernel: _loaded[gpu, kernel[1]] for kernel in kernels}


@contextlib.contextmanager
def _announcing_a_long_wait(count: int) -> Iterator[None]:
    done = threading.Event()

    def announce() -> None:
        if not done.wait(NOTICE_SECONDS):
            notice = f"solverbind: compiling {count} GPU kernel(s), to be kept in {cache_folder()}"
            print(notice, file=sys.stderr, flush=True)

    start_daemon(announce, "solverbind-notice")
    try:
        yield
    finally:
        done.set()


def _load(gpu: Gpu, entry_point: str, source: str) -> None:
    with _locks.setdefault((gpu, source), threading.Lock()):  # Racing threads compile it once.
        if (gpu, source) not in _loaded:
            image = _image(gpu, source, entry_point)
            with gpu.relaxed_capture():
                _loaded[gpu, source] = gpu.load(image, entry_point)


def _image(gpu: Gpu, source: str, entry_point: str) -> bytes:
    compiler = gpu.describe_compiler(gpu.architecture)
    key = hashlib.sha256(f"{compiler} {gpu.driver_version} {source}".encode())
    path = cache_folder() / f"{entry_point}-{key.hexdigest()[:32]}{SUFFIX}"
    image = _read(path)
    if image is None:
        image = gpu.compile(source, gpu.architecture)
        with contextlib.suppress(OSError):
            write_atomically(path, hashlib.sha256(image).digest() + image)
            _evict(path.parent)
    return image


def _read(path: Path) -> bytes | None:
    """Drivers trust an image, so one that is damaged or another user's is passed over."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        digest, image = file.read(DIGEST_BYTES), file.read()
        status = os.fstat(file.fileno())
        if status.st_uid == os.geteuid() and hashlib.sha256(image).digest() == digest:
            with contextlib.suppress(OSError):  # Most file systems record few accesses themselves.
                os.utime(path, ns=(time.time_ns(), status.st_mtime_ns))
            return image
    return None


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    Path(file.name).replace(path)


def _evict(folder: Path) -> None:
    """Deletes the entries that were used longest ago, until the rest are within the bound."""
    entries = [(path.stat(), path) for path in folder.glob(f"*{SUFFIX}")]
    excess = sum(status.st_size for status, _ in entries) - MAX_CACHE_BYTES
    for status, path in sorted(entries, key=lambda entry: entry[0].st_atime):
        if excess <= 0:
            return
        path.unlink(missing_ok=True)
        excess -= status.st_size
