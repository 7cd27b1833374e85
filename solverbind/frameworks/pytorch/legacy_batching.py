"""Serves `is_grads_batched` and `vectorize=True`, whose older batching lacks most operators."""

from collections.abc import Callable

import torch

from solverbind.ops.operation import Arrays

LEVELS = range(1, 64)  # as in ATen
_is_batched = torch._C._functorch.is_legacy_batchedtensor


def through_vmap(rule: Callable[[Arrays], Arrays], derivatives: Arrays) -> Arrays:
    """Applies the rule. Each level of the older batching becomes one of `torch.vmap`."""
    batched = [x for x in derivatives if x is not None and _is_batched(x)]
    if not batched:
        return rule(derivatives)
    # Removing a level that a tensor lacks adds an axis of the given length.
    lengths = ((level, len(torch._remove_batch_dim(batched[0], level, 0, 0))) for level in LEVELS)
    level, length = next(pair for pair in lengths if pair[1])
    count = 0

    def of_one_member(given: dict[int, torch.Tensor]) -> dict[int, torch.Tensor]:
        nonlocal count
        results = rule([given.get(position) for position in range(len(derivatives))])
        count = len(results)
        return _by_position(results)

    def mapped(stacks: Arrays) -> Arrays:
        results = torch.vmap(of_one_member)(_by_position(stacks))
        return [results.get(position) for position in range(count)]

    stacks = [x if x is None else torch._remove_batch_dim(x, level, length, 0) for x in derivatives]
    return [
        x if x is None else torch._add_batch_dim(x, 0, level) for x in through_vmap(mapped, stacks)
    ]


def _by_position(tensors: Arrays) -> dict[int, torch.Tensor]:
    """`torch.vmap` takes no None."""
    return {position: x for position, x in enumerate(tensors) if x is not None}
