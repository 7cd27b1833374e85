"""Installs a wheel beside each cuda-bindings that users have, and compiles a kernel with it.

Each environment is fresh, and is deleted afterwards. No GPU is needed.
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

# What is installed first, and the extra that the README gives for it.
ENVIRONMENTS = {
    "cuda-bindings==12.9.4": "cuda12",
    "cuda-bindings==13.3.1": "cuda",
    "cuda-bindings": "cuda",
}
PRINT_VERSION = "import importlib.metadata as m; print(m.version('cuda-bindings'))"
COMPILE = """
import numpy as np
from solverbind.kernels.source import kernel
from solverbind.runtime.cuda import CudaGpu

source = kernel("eigh/jacobi.cu", np.dtype("float32"), N=3, VECTORS=True, THREADS=64).source
for architecture in ("sm_75", "sm_90", "sm_120"):
    assert CudaGpu.compile(source, architecture).startswith(b"\\x7fELF")
    print(" ", CudaGpu.describe_compiler(architecture))
"""


def check(wheel: Path, first: str, extra: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)

        def python(*arguments: str) -> str:
            command = [Path(folder, "bin", "python"), "-I", *arguments]
            return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

        python("-m", "pip", "install", "--quiet", first)
        before = python("-c", PRINT_VERSION).strip()
        python("-m", "pip", "install", "--quiet", f"{wheel}[{extra}]")
        after = python("-c", PRINT_VERSION).strip()
        if after != before:
            sys.exit(f"[{extra}] replaced cuda-bindings {before} with {after}")
        print(f"[{extra}] kept cuda-bindings {before}, and compiled with:")
        print(python("-c", COMPILE), end="", flush=True)


if __name__ == "__main__":
    for requirement, name in ENVIRONMENTS.items():
        check(Path(sys.argv[1]).resolve(), requirement, name)
