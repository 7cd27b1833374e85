"""Turns a function that describes a call into the function that users call."""

import contextlib
import functools
import inspect
import typing
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ParamSpec, TypeVar

from solverbind.ops.framework import find_framework
from solverbind.ops.operation import Array
from solverbind.planning import Call, Execution

P = ParamSpec("P")
Result = TypeVar("Result")

ARGUMENT_ERRORS = (TypeError, ValueError, RuntimeError)  # what an array as an option can cause
DEFAULTS = {"errors": "raise", "driver": "auto", "progress": False}
KEYWORDS = """\
Other Parameters
----------------
errors : {"raise", "nan"}
    Whether a failed member raises, or has NaN for its results, with no wait for the device.
driver : str
    "auto", "native" for our GPU kernels, "interleaved" for our CPU kernels, "vendor", or the name
    of a library routine.
device : str or device, optional
    Where host arrays are computed, such as "cpu" or "cuda:0".
memory_limit : int or str, optional
    For host arrays, the most memory to use on the device: bytes, or a size such as "2GB".
progress : bool
    For host arrays, whether to show a progress bar.

"""


def public(describer: Callable[P, Call[Result]]) -> Callable[P, Result]:
    @functools.wraps(describer, assigned=("__name__", "__qualname__"))
    def function(*arguments: P.args, **keywords: P.kwargs) -> Result:
        try:
            call = describer(*arguments, **keywords)
            framework = find_framework(call.arrays)
            result: Result
            if framework:
                result = framework.pack(call, framework.outputs(call))
            else:
                result = call.operation.pack(call.outputs())
            return result
        except ARGUMENT_ERRORS:
            _refuse_misplaced_arrays(describer, arguments, keywords)
            raise

    function.__module__ = "solverbind"  # where pickle will look for it
    function.__doc__ = (inspect.getdoc(describer) or "").replace(
        "Returns\n-", f"{KEYWORDS}Returns\n-"
    )
    function.__signature__ = _full_signature(describer)  # type: ignore[attr-defined]
    return function


@contextlib.contextmanager
def describe(
    function: Callable[..., Any], arguments: Sequence[Any], keywords: dict[str, Any]
) -> Iterator[Call[Any]]:
    """Yields the call that a public function would make, and explains an error in using it."""
    describer = _describer_of(function)
    try:
        yield describer(*arguments, **keywords)
    except ARGUMENT_ERRORS:
        _refuse_misplaced_arrays(describer, arguments, keywords)
        raise


def operand_names(function: Callable[..., Any]) -> list[str]:
    """The parameters of a public function that take arrays."""
    first, *rest = inspect.signature(_describer_of(function)).parameters.values()
    return [first.name, *(parameter.name for parameter in rest if _takes_arrays(parameter))]


def _describer_of(function: Callable[..., Any]) -> Callable[..., Call[Any]]:
    describer: Callable[..., Call[Any]] | None = getattr(function, "__wrapped__", None)
    if getattr(function, "__module__", None) != "solverbind" or describer is None:
        raise TypeError(f"expected one of solverbind's functions, not {function!r}")
    return describer


def _full_signature(describer: Callable[..., Any]) -> inspect.Signature:
    """The signature with `**execution` spelt out, and with the result in place of its `Call`."""
    signature = inspect.signature(describer)
    *own, execution = signature.parameters.values()
    shared = [
        execution.replace(
            name=name, kind=execution.KEYWORD_ONLY, default=DEFAULTS.get(name), annotation=kind
        )
        for name, kind in typing.get_type_hints(Execution).items()
    ]
    (result,) = typing.get_args(signature.return_annotation)
    return inspect.Signature(own + shared, return_annotation=result)


def _refuse_misplaced_arrays(
    describer: Callable[..., Any], arguments: Sequence[Any], keywords: dict[str, Any]
) -> None:
    """Raises if an array stands in the place of an option, which a failed call may not show."""
    parameters = _full_signature(describer).parameters
    positional = [x.name for x in parameters.values() if x.kind != x.KEYWORD_ONLY]
    for name, value in [*zip(positional, arguments, strict=False), *keywords.items()]:
        is_option = name in parameters and not _takes_arrays(parameters[name])
        if is_option and (isinstance(value, list) or len(getattr(value, "shape", ()))):
            rest = [
                x.name for x in parameters.values() if x.kind == x.KEYWORD_ONLY and _takes_arrays(x)
            ]
            hint = f". Pass {rest[0]}=... by keyword" if rest else ""
            raise TypeError(f"{describer.__name__}: {name} cannot be an array{hint}") from None


def _takes_arrays(parameter: inspect.Parameter) -> bool:
    return Array in (parameter.annotation, *typing.get_args(parameter.annotation))
