"""Writes docs/reference.md from the docstrings: `python -m tools.reference`."""

import inspect
import re
from pathlib import Path
from typing import Any

import solverbind as sb

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
FUNCTIONS = [name for name in sb.__all__ if hasattr(getattr(sb, name), "__wrapped__")]
SECTIONS = {
    "Linear algebra": sorted(FUNCTIONS),
    "Lists, plans and reports": ["map", "plan", "Plan", "precompile", "compare", "show_config"],
    "The LAPACK level": ["Handle", "Workspace", "view", "DeviceArray"],
    "Errors": ["LinAlgError", "Status", "VendorError", "MissingLibraryError"],
}
INTRODUCTION = """\
<!-- Generated from the docstrings by `python -m tools.reference`. Do not edit. -->
# Reference

`import solverbind as sb`. In a shape, `...` is any number of batch axes. `**execution` stands for
`errors`, `driver`, `device`, `memory_limit` and `progress`: see the [guide](guide.md#keywords).
"""
HEADING = re.compile(r"^(\w[\w ]*)\n-+\n", re.MULTILINE)
ITEM = re.compile(r"^(\S.*)\n((?:    .*\n?)+)", re.MULTILINE)
EXAMPLE = re.compile(r"^>>> .*(\n.+)*", re.MULTILINE)


def signature(function: Any) -> str:
    """The signature without annotations, or `self`."""
    parameters = inspect.signature(function).parameters.values()
    bare = [x.replace(annotation=x.empty) for x in parameters if x.name != "self"]
    return str(inspect.Signature(bare))


def prose(item: Any) -> str:
    """A docstring in NumPy's format, as Markdown."""
    text = EXAMPLE.sub(lambda found: f"```pycon\n{found[0]}\n```", inspect.getdoc(item) or "")
    summary, *parts = HEADING.split(text)
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        if title != "Examples":
            items = ITEM.sub(lambda found: f"- `{found[1]}`: {' '.join(found[2].split())}\n", body)
            body = f"{title}:\n\n{items}"
        summary += body
    return summary


def members(kind: type) -> list[str]:
    if issubclass(kind, sb.Status):
        return [f"- `{status.name}` = {status.value}" for status in kind]
    lines = []
    for name, member in inspect.getmembers(kind):
        ours = isinstance(member, property) or inspect.isfunction(member)
        if ours and (name == "__call__" or not name.startswith("_")):
            call = "" if isinstance(member, property) else signature(member)
            text = " ".join(prose(member).split())
            lines += [f"- `{name}{call}`: {text}" if text else f"- `{name}{call}`"]
    return lines


def entry(name: str) -> str:
    item = inspect.unwrap(getattr(sb, name))
    made_by_users = not inspect.isclass(item) or name in ("Handle", "Workspace")
    heading = f"### {name}\n\n" + f"`sb.{name}{signature(item) if made_by_users else ''}`"
    listed = "\n".join(members(item)) if inspect.isclass(item) else ""
    return "\n\n".join(filter(None, (heading, prose(item), listed))) + "\n"


def render() -> str:
    assert sorted(name for names in SECTIONS.values() for name in names) == sorted(sb.__all__)
    parts = [INTRODUCTION]
    for title, names in SECTIONS.items():
        parts += [f"## {title}\n", *map(entry, names)]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
