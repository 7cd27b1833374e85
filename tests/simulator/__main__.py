"""Builds the simulator and prints the value to give ROCM_PATH."""

from simulator import build

print(build())
