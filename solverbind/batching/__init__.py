"""From a problem with any batch axes to the commands that solve it, and their executor."""

from solverbind.batching.executor import Executor, RunArguments
from solverbind.batching.problem import Input, Output, Problem

__all__ = ["Executor", "Input", "Output", "Problem", "RunArguments"]
