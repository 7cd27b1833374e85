"""What the tests can run on."""

import importlib.util
from pathlib import Path

REAL_GPU = any(Path(driver).exists() for driver in ("/dev/nvidiactl", "/dev/kfd"))
SIMULATED = not REAL_GPU and importlib.util.find_spec("rocm") is not None
