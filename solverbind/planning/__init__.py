"""Plans: their cache, the choice of a device and an executor, and the repeat of a call."""

from solverbind.planning.call import Call
from solverbind.planning.placement import Execution
from solverbind.planning.plan import Plan
from solverbind.planning.signature import Signature

__all__ = ["Call", "Execution", "Plan", "Signature"]
