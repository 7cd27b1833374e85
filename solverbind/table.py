"""Rows of text that show as a table, in a terminal and in a notebook."""

import html
from collections.abc import Sequence


class Table:
    def __init__(self, rows: Sequence[Sequence[str]], header: Sequence[str] = ()) -> None:
        self.rows, self.header = rows, header

    def __repr__(self) -> str:
        lines = [self.header, *self.rows] if self.header else self.rows
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        def line(cells: Sequence[str], tags: Sequence[str]) -> str:
            marked = (
                f'<{tag} style="text-align: left">{html.escape(cell)}</{tag}>'
                for tag, cell in zip(tags, cells, strict=True)
            )
            return f"<tr>{''.join(marked)}</tr>"

        head = line(self.header, ["th"] * len(self.header)) if self.header else ""
        body = "".join(line(row, ["th", *["td"] * (len(row) - 1)]) for row in self.rows)
        return f"<table>{head}{body}</table>"
