"""Compiled kernels, kept in memory and on disk. Any fault on disk costs only a compile."""

import contextlib
import hashlib
import os
import tempfile
import threading
from pathlib import Path

from solverbind.runtime.base import Gpu

DIGEST_BYTES = hashlib.sha256().digest_size

_loaded: dict[tuple[Gpu, str], int] = {}
_locks: dict[tuple[Gpu, str], threading.Lock] = {}


def cache_folder() -> Path:
    caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(os.environ.get("SOLVERBIND_CACHE") or Path(caches, "solverbind"))


def load_kernel(gpu: Gpu, source: str, entry_point: str) -> int:
    with _locks.setdefault((gpu, source), threading.Lock()):  # racing threads compile it once
        if (gpu, source) not in _loaded:
            image = _image(gpu, source, entry_point)
            with gpu, gpu.beside_capture():
                _loaded[gpu, source] = gpu.load(image, entry_point)
    return _loaded[gpu, source]


def _image(gpu: Gpu, source: str, entry_point: str) -> bytes:
    key = hashlib.sha256(f"{gpu.architecture} {gpu.driver_version} {source}".encode())
    path = cache_folder() / f"{entry_point}-{key.hexdigest()[:32]}"
    image = _read(path)
    if image is None:
        image = gpu.compile(source, gpu.architecture)
        _write(path, image)
    return image


def _read(path: Path) -> bytes | None:
    """Drivers trust an image, so one that is damaged or another user's is passed over."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        digest, image = file.read(DIGEST_BYTES), file.read()
        ours = os.fstat(file.fileno()).st_uid == os.geteuid()
        if ours and hashlib.sha256(image).digest() == digest:
            return image
    return None


def _write(path: Path, image: bytes) -> None:
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(hashlib.sha256(image).digest() + image)
        Path(file.name).replace(path)
