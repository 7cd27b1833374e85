"""Plans: the cache, batching, chunking, the workspace and the check of statuses."""

from solverbind.algorithms.driver import Driver
from solverbind.batching.problem import Input, Output, Problem
from solverbind.planning.execution import Plan
from solverbind.planning.request import Execution, Request, plain_tuple

__all__ = ["Driver", "Execution", "Input", "Output", "Plan", "Problem", "Request", "plain_tuple"]
