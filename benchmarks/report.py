"""Turns the files of `--csv` into the table and the plot in docs/."""

import argparse
import csv
import re
from pathlib import Path

from matplotlib import pyplot

from benchmarks.cells import OPERATIONS

DOCS = Path(__file__).parents[1] / "docs"
PEER_NAMES = {"cupy": "CuPy", "torch": "PyTorch", "jax": "JAX"}
COLOURS = {"solverbind": "#0b5cad", "fastest peer": "#e0662b"}
DTYPES = ("float32", "float64")

Row = dict[str, str]


def figure(value: float) -> str:
    """Three significant digits, with no exponent."""
    return f"{float(f'{value:.3g}'):,g}" if value < 1e5 else f"{float(f'{value:.3g}'):,.0f}"


def fastest_peer(row: Row) -> tuple[float, str] | None:
    """Of those that were timed."""
    return min(
        ((float(row[key]), name) for key, name in PEER_NAMES.items() if row[key]), default=None
    )


def table(rows: list[Row], op: str) -> str:
    lines: dict[str, list[str]] = {}
    for row in sorted(rows, key=lambda row: row["dtype"]):
        if row["op"] == op and row["target_ms"]:
            ms, peer = float(row["solverbind"]), fastest_peer(row)
            beside = (
                [f"{figure(peer[0])} {peer[1]}", f"{figure(peer[0] / ms)}x"] if peer else ["-", "-"]
            )
            shape = f"{int(row['batch']):,} of {row['m']}x{row['n']}"
            lines.setdefault(shape, []).extend([figure(ms), *beside])
    header = [f"`{op}`", *(x for dtype in DTYPES for x in (dtype, "fastest peer", "ratio"))]
    body = [header, ["---"] + ["---:"] * 6, *([shape, *line] for shape, line in lines.items())]
    return "".join(f"| {' | '.join(line)} |\n" for line in body)


def plot(rows: list[Row], sweeps: list[Row]) -> None:
    batches = [
        row | {"fastest peer": str((fastest_peer(row) or [""])[0])}
        for row in rows
        if row["target_ms"] and row["batch"] != "1"
    ]
    chart, panels = pyplot.subplots(2, 4, figsize=(12, 6), sharex=True, layout="constrained")
    for op, panel in zip(OPERATIONS, panels.flat, strict=False):
        for key, colour in COLOURS.items():
            panel.loglog(
                *_per_matrix(batches, op, key), "o-", color=colour, label=key, markersize=4
            )
        swept = _per_matrix(sweeps, op, "solverbind")
        label = "solverbind, every n\nat a batch of 1,024"
        panel.loglog(*swept, color=COLOURS["solverbind"], alpha=0.4, linewidth=1, label=label)
        panel.set(
            title=op, xlabel="n", xticks=[3, 8, 32, 128, 1024], xticklabels=[3, 8, 32, 128, 1024]
        )
        panel.tick_params(labelbottom=True)
        panel.grid(alpha=0.25)
    panels[1, 3].axis("off")
    panels[1, 3].legend(*panels[0, 0].get_legend_handles_labels(), loc="center", frameon=False)
    chart.supylabel("microseconds for each float32 matrix (lower is faster)")
    chart.savefig(DOCS / "times.png", dpi=100)


def _per_matrix(rows: list[Row], op: str, library: str) -> tuple[list[int], list[float]]:
    kept = [
        row
        for row in rows
        if (row["op"], row["dtype"], row["m"]) == (op, "float32", row["n"]) and row[library]
    ]
    return [int(x["n"]) for x in kept], [1e3 * float(x[library]) / int(x["batch"]) for x in kept]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", type=Path)
    parser.add_argument("sweeps", type=Path)
    rows, sweeps = (
        list(csv.DictReader(path.read_text().splitlines()))
        for path in vars(parser.parse_args()).values()
    )
    page = DOCS / "performance.md"
    tables = "\n".join(table(rows, op) for op in OPERATIONS)
    between = r"(?<=<!-- tables -->\n).*(?=<!-- end of tables -->)"
    page.write_text(re.sub(between, tables, page.read_text(), flags=re.DOTALL))
    plot(rows, sweeps)


if __name__ == "__main__":
    main()
