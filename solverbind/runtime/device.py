"""Names of devices."""

import re
import sys
from typing import Any, NamedTuple

from solverbind.runtime.vendors import current_ordinal


class Device(NamedTuple):
    """Where an array lives or a plan runs: "cpu", "cuda:0" or "rocm:0"."""

    kind: str
    ordinal: int = 0

    def __str__(self) -> str:
        return "cpu" if self.kind == "cpu" else f"{self.kind}:{self.ordinal}"

    def __repr__(self) -> str:
        return f"Device({str(self)!r})"

    @classmethod
    def parse(cls, name: object) -> "Device":
        """Reads what `device_name` does. A bare "cuda" or "rocm" is the thread's current one."""
        kind, _, ordinal = device_name(name).partition(":")
        return CPU if kind == "cpu" else cls(kind, int(ordinal or current_ordinal(kind)))


CPU = Device("cpu")


def device_name(device: Any) -> str:
    """Our name for a device of CuPy or JAX, or for anything that prints as one, as PyTorch's do."""
    name, cupy = str(device), sys.modules.get("cupy")
    if cupy and isinstance(device, cupy.cuda.Device):
        name = f"{'rocm' if cupy.cuda.runtime.is_hip else 'cuda'}:{device.id}"
    elif hasattr(device, "local_hardware_id"):  # JAX prints the number among all its processes.
        on_host = device.platform == "cpu"
        name = "cpu" if on_host else f"{name.partition(':')[0]}:{device.local_hardware_id}"
    match = re.fullmatch(r"(cpu|cuda|rocm)(:\d+)?", name)
    if match is None:
        raise ValueError(f'device must be like "cpu", "cuda:0" or "rocm:0", not {device!r}')
    if match[1] == "cuda" and getattr(sys.modules.get("torch.version"), "hip", None):
        return name.replace("cuda", "rocm")  # PyTorch's ROCm build calls AMD's GPUs "cuda".
    return "cpu" if match[1] == "cpu" else name
