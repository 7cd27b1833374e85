"""Names of devices."""

import re
from typing import NamedTuple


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
        """Reads anything that prints as a device's name, such as a `torch.device`."""
        match = re.fullmatch(r"cpu|(cuda|rocm)(?::(\d+))?", str(name))
        if match is None:
            raise ValueError(f'device must be like "cpu", "cuda:0" or "rocm:0", not {name!r}')
        return cls(match[1] or "cpu", int(match[2] or 0))


CPU = Device("cpu")
