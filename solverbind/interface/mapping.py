"""`map`."""

import collections
import numbers
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from solverbind.arrays import adapt_error
from solverbind.batching.stacking import cropped, stackable_shapes, with_gaps, without_added_columns
from solverbind.errors import LinAlgError
from solverbind.ops.framework import Framework, find_framework
from solverbind.ops.operation import Array, Arrays
from solverbind.ops.public import describe, operand_names
from solverbind.planning import Call, Signature
from solverbind.planning.grouping import naming_position, naming_positions, run_in_groups

Result = TypeVar("Result")


def map(function: Callable[..., Result], /, *lists: Iterable[Any], **options: Any) -> list[Result]:
    """Computes `function` on each array of a list of mixed shapes, or on the i-th of several lists.

    Calls of equal shapes and dtypes are computed as one batch, the batches overlap on streams, and
    there is one wait at the end.

    Parameters
    ----------
    function : callable
        One of solverbind's functions.
    *lists : iterables of arrays
        One for each of its operands, all of one length. The arrays are of one kind, and on one
        device.
    **options
        The function's keywords. One that is an operand, as `eigh`'s `b`, takes a list.

    Returns
    -------
    list
        The results, in order.

    Raises
    ------
    LinAlgError
        If a member fails. The message names its position in the list.

    Examples
    --------
    >>> sb.map(sb.svdvals, [np.eye(1), 2 * np.eye(2), 3 * np.eye(1)])
    [array([1.]), array([2., 2.]), array([3.])]
    >>> sb.map(sb.solve, [np.eye(1), 2 * np.eye(2)], [np.ones(1), np.ones(2)])
    [array([1.]), array([0.5, 0.5])]
    """
    calls = _describe_each(function, lists, options)
    arrays = [array for call in calls for array in call.arrays]
    framework = find_framework(arrays)
    if framework and framework.is_lazy:
        raise TypeError("map takes arrays in memory: call the function on each Dask array")
    try:
        return _map_stacks(framework, calls) if framework else run_in_groups(calls) if calls else []
    except LinAlgError as error:
        adapt_error(error, arrays)
        raise


def _describe_each(
    function: Callable[..., Any], lists: Sequence[Iterable[Any]], options: dict[str, Any]
) -> list[Call[Any]]:
    names = operand_names(function)
    if not 0 < len(lists) <= len(names):
        raise TypeError(f"map takes a list for each of {', '.join(names)}, and got {len(lists)}")
    columns = {name: list(each) for name, each in zip(names, lists, strict=False)}
    for name in names[len(lists) :]:
        if isinstance(options.get(name), list | tuple):
            columns[name] = options.pop(name)
        elif not isinstance(options.get(name), numbers.Real | None):
            raise TypeError(f"map takes a list for {name}, with an array for each call")
    if len({len(column) for column in columns.values()}) > 1:
        lengths = {name: len(column) for name, column in columns.items()}
        raise ValueError(f"map takes lists of one length, and got {lengths}")
    calls: list[Call[Any]] = []
    for first, *rest in zip(*columns.values(), strict=True):
        if calls and not rest:  # With one list, only the array differs from call to call.
            calls.append(
                Call(calls[0].operation, (first, *calls[0].arrays[1:]), calls[0].execution)
            )
            continue
        keywords = dict(zip([*columns][1:], rest, strict=True), **options)
        with describe(function, [first], keywords) as call:
            calls.append(call)
    return calls


def _map_stacks(framework: Framework, calls: Sequence[Call[Any]]) -> list[Any]:
    """Makes one call through the framework for each shape, and so waits once for each."""
    xp, alike = framework.namespace(), collections.defaultdict(list)
    for position, call in enumerate(calls):
        with naming_position(position):
            call.arrays = tuple(x if x is None else xp.as_array(x) for x in call.arrays)
        forms = [(x.shape, x.dtype, xp.placement(x)) for x in call.arrays if x is not None]
        alike[type(call.operation), *call.operation.options, *forms].append(position)
    results: list[Any] = [None] * len(calls)
    for positions in alike.values():
        first = calls[positions[0]]
        columns = zip(*[calls[position].arrays for position in positions], strict=True)
        stacks = [xp.stack(column) for column in columns if column[0] is not None]
        with naming_positions(positions, len(calls)):
            mapper = _by_vmap if framework.is_traced(stacks[0]) else _by_one_call
            members = mapper(framework, first, stacks)
        for position, outputs in zip(positions, members, strict=True):
            results[position] = framework.pack(first, outputs)
    return results


def _by_one_call(framework: Framework, call: Call[Any], stacks: Arrays) -> list[Arrays]:
    """Unlike `vmap`, this lets JAX raise for a failed member, and PyTorch skip its operator."""
    layout_of = framework.namespace().layout_of
    signature = Signature(
        call.operation, tuple(x if x is None else layout_of(x) for x in call.arrays)
    )
    problem = signature.problem()
    pairs = zip(
        stacks, stackable_shapes(problem, [x.shape for x in signature.layouts]), strict=True
    )
    outputs = _outputs(framework, call, *(x.reshape(len(x), *shape) for x, shape in pairs))
    members = zip(*without_added_columns(problem, outputs, 1), strict=True)
    return [cropped(problem, member) for member in members]


def _by_vmap(framework: Framework, call: Call[Any], stacks: Arrays) -> list[Arrays]:
    """`torch.compile` cannot trace a shape rule."""
    mapped = framework.namespace().vmap(lambda *given: _outputs(framework, call, *given))(*stacks)
    return [[output[member] for output in mapped] for member in range(len(stacks[0]))]


def _outputs(framework: Framework, call: Call[Any], *given: Array) -> Arrays:
    """The outputs of the call on other arrays."""
    arrays = tuple(with_gaps(given, [x is not None for x in call.arrays]))
    return framework.outputs(Call(call.operation, arrays, call.execution))
