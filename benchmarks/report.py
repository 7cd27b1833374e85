"""Turns a file from `--csv` into the tables and the plot of the docs and the README."""

import argparse
import csv
import re
from pathlib import Path

from matplotlib import pyplot

from benchmarks.cells import OPERATIONS

DOCS = Path(__file__).parents[1] / "docs"
PEER_NAMES = {"cupy": "CuPy", "torch": "PyTorch", "jax": "JAX"}
OURS, THEIRS = "#0b5cad", "#e0662b"
DTYPES = ("float32", "float64")
HEADLINE = [
    ("qr", "256 of 256x256"),
    ("svd", "4,096 of 64x64"),
    ("eig", "16,384 of 32x32"),
    ("eigh", "4,096 of 64x64"),
    ("solve", "4,096 of 64x64"),
    ("eigh", "1 of 2048x2048"),
]

Row = dict[str, str]


def figure(value: float) -> str:
    """Three significant digits, with no exponent."""
    return f"{float(f'{value:.3g}'):,g}" if value < 1e5 else f"{float(f'{value:.3g}'):,.0f}"


def fastest_peer(row: Row) -> tuple[float, str] | None:
    """The time and the key of the fastest peer that was timed."""
    return min(((float(row[key]), key) for key in PEER_NAMES if row[key]), default=None)


def beside_peer(row: Row) -> list[str]:
    """Our time, the fastest peer's with its name, and their ratio. "~" marks a scaled time."""
    ms, peer = float(row["solverbind"]), fastest_peer(row)
    if peer is None:
        return [figure(ms), "-", "-"]
    peer_ms, key = peer
    mark = "~" * (key in row["scaled"].split())
    return [
        figure(ms),
        f"{mark}{figure(peer_ms)} {PEER_NAMES[key]}",
        f"{mark}{figure(peer_ms / ms)}x",
    ]


def shape_of(row: Row) -> str:
    return f"{int(row['batch']):,} of {row['m']}x{row['n']}"


def headline(rows: list[Row]) -> str:
    by_cell = {(x["op"], shape_of(x)): x for x in rows if x["dtype"] == "float32"}
    body = [[f"`{op}`", shape, *beside_peer(by_cell[op, shape])] for op, shape in HEADLINE]
    header = ["", "Batch", "solverbind", "Fastest peer", "Ratio"]
    return _markdown([header, ["---"] * 2 + ["---:"] * 3, *body])


def _markdown(lines: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def table(rows: list[Row], op: str) -> str:
    lines: dict[str, list[str]] = {}
    for row in sorted(rows, key=lambda row: row["dtype"]):
        if row["op"] == op and row["rival_ms"]:
            lines.setdefault(shape_of(row), []).extend(beside_peer(row))
    header = [f"`{op}`", *(x for dtype in DTYPES for x in (dtype, "fastest peer", "ratio"))]
    body = [header, ["---"] + ["---:"] * 6, *([shape, *line] for shape, line in lines.items())]
    return _markdown(body)


def plot(rows: list[Row]) -> None:
    chart, panels = pyplot.subplots(2, 4, figsize=(12, 6), sharex=True, layout="constrained")
    for op, panel in zip(OPERATIONS, panels.flat, strict=False):
        kept = [x for x in rows if (x["op"], x["dtype"], x["m"]) == (op, "float32", x["n"])]
        kept = [x for x in kept if x["rival_ms"] and x["batch"] != "1"]
        peers = [(x, *peer) for x in kept if (peer := fastest_peer(x))]
        ours = _per_matrix([(x, float(x["solverbind"])) for x in kept])
        panel.loglog(*ours, "o-", color=OURS, markersize=4, label="solverbind")
        theirs = _per_matrix([(x, ms) for x, ms, _ in peers])
        panel.loglog(*theirs, "o-", color=THEIRS, markersize=4, label="fastest peer")
        scaled = _per_matrix([(x, ms) for x, ms, key in peers if key in x["scaled"].split()])
        label = "scaled from a part\nof the batch"
        panel.loglog(*scaled, "o", color=THEIRS, markerfacecolor="white", label=label)
        panel.set(
            title=op, xlabel="n", xticks=[3, 8, 32, 128, 1024], xticklabels=[3, 8, 32, 128, 1024]
        )
        panel.tick_params(labelbottom=True)
        panel.grid(alpha=0.25)
    panels[1, 3].axis("off")
    panels[1, 3].legend(*panels[0, 0].get_legend_handles_labels(), loc="center", frameon=False)
    chart.supylabel("microseconds for each float32 matrix (lower is faster)")
    chart.savefig(DOCS / "times.png", dpi=100)


def _per_matrix(times: list[tuple[Row, float]]) -> tuple[list[int], list[float]]:
    return [int(x["n"]) for x, _ in times], [1e3 * ms / int(x["batch"]) for x, ms in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", type=Path)
    rows = list(csv.DictReader(parser.parse_args().cells.read_text().splitlines()))
    tables = "\n".join(table(rows, op) for op in OPERATIONS)
    between = r"(?<=<!-- tables -->\n).*(?=<!-- end of tables -->)"
    for page, text in (
        (DOCS / "performance.md", tables),
        (DOCS.parent / "README.md", headline(rows)),
    ):
        page.write_text(re.sub(between, text, page.read_text(), flags=re.DOTALL))
    plot(rows)


if __name__ == "__main__":
    main()
