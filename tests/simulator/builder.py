"""Compiles each folder of C++ sources into the ROCm library of its name."""

import fcntl
import functools
import hashlib
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
BUILDS = SOURCES.parents[1] / "build" / "simulator"

# Each library, after those that it links to.
LIBRARIES = {
    "amdhip64": [],
    "hiprtc": [],
    "rocblas": ["amdhip64"],
    "rocsolver": ["rocblas", "amdhip64"],
}


@functools.cache
def build() -> Path:
    """Return the simulator's ROCM_PATH, building it first unless these sources have been built."""
    root = BUILDS / _digest("include", *LIBRARIES)
    BUILDS.mkdir(parents=True, exist_ok=True)
    with root.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not root.exists():
            staging = root.with_suffix(".partial")
            shutil.rmtree(staging, ignore_errors=True)
            _build_into(staging)
            staging.rename(root)
    return root


def _digest(*folders: str) -> str:
    files = [file for folder in folders for file in sorted((SOURCES / folder).iterdir())]
    contents = b"".join(file.read_bytes() for file in [Path(__file__), *files])
    return hashlib.sha256(contents).hexdigest()[:12]


def _build_into(root: Path) -> None:
    shutil.copytree(SOURCES / "include", root / "include")
    (root / "lib").mkdir()
    with ThreadPoolExecutor() as pool:
        objects = list(pool.map(functools.partial(_compile, root), LIBRARIES))
    for (name, needs), compiled in zip(LIBRARIES.items(), objects, strict=True):
        file = f"lib{name}.so"
        links = [f"-L{root / 'lib'}", "-Wl,-rpath,$ORIGIN", *(f"-l{need}" for need in needs)]
        _gxx("-shared", compiled, "-o", root / "lib" / file, *links)
        compiled.unlink()


def _compile(root: Path, name: str) -> Path:
    """Compile a library as one unit, which parses the standard headers only once."""
    compiled = root / f"{name}.o"
    includes = [f"-I{SOURCES / folder}" for folder in ("include", *LIBRARIES[name])]
    sources = [f"-include{file}" for file in sorted((SOURCES / name).glob("*.cpp"))]
    options = ["-std=c++17", "-O1", "-fPIC", "-fno-semantic-interposition", "-Wall", "-Wextra"]
    toolchain = f"-DSIM_TOOLCHAIN=0x{_digest('include', 'hiprtc')}"
    _gxx(*options, toolchain, *includes, *sources, "-c", "-xc++", "/dev/null", "-o", compiled)
    return compiled


def _gxx(*arguments: str | Path) -> None:
    subprocess.run(["g++", *arguments], check=True)
