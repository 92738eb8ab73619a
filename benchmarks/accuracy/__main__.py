"""Measure every method on recorded sites, and in simulations.

python -m benchmarks.accuracy DATA [--only PART ...] [--update docs/accuracy.md]
"""

import argparse
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

from custom_components.roomprint.engine.site import Kind

from .datasets import Dataset, read_datasets
from .fusion import fusion_tables
from .markdown import fill, table
from .month import month_tables
from .noise import measure, typical
from .recorded import site_tables
from .simulated import ROOM, STOREYS, setting_table


def simulated_tables(datasets: Sequence[Dataset]) -> dict[str, str]:
    """Return the noise of the recordings, and the papers' settings under that noise."""
    kinds = get_args(Kind)
    measured = {(d.name, kind): measure(d, kind) for kind in kinds for d in datasets}
    measured = {key: noise for key, noise in measured.items() if not math.isnan(noise.packet)}
    if any(map(math.isnan, typical(list(measured.values()), []))):
        raise SystemExit("Measuring the noise needs stays at known points, some visited twice.")
    noises = {
        kind: typical([n for key, n in measured.items() if key[1] == kind], [*measured.values()])
        for kind in kinds
    }
    rows = {f"`{site}`, {kind}": noise for (site, kind), noise in measured.items()}
    rows |= {f"**Simulated, {kind}**": noise for kind, noise in noises.items()}
    cells = [[name, *(f"{db:.1f}".replace("nan", "") for db in n)] for name, n in rows.items()]
    return {
        "noise": table(["Site", "Packet dB", "Place dB", "Visit dB"], cells),
        "room": setting_table(ROOM, noises),
        "storeys": setting_table(STOREYS, noises),
    }


def main() -> None:
    """Print the tables, and put them in a page if asked."""
    parts: dict[str, Callable[[Sequence[Dataset]], dict[str, str]]] = {
        "recorded": site_tables,
        "fusion": fusion_tables,
        "papers": simulated_tables,
        "month": lambda _: month_tables(),
    }
    parser = argparse.ArgumentParser("python -m benchmarks.accuracy")
    parser.add_argument("data", type=Path, help="holds a folder for each site")
    parser.add_argument("--only", choices=parts, nargs="+", help="measure only these parts")
    parser.add_argument("--update", type=Path, metavar="PAGE", help="rewrite this page's tables")
    args = parser.parse_args()
    if not (datasets := read_datasets(args.data)):
        parser.error(f"no folder in {args.data} has a site.json")
    for part in args.only or parts:
        tables = parts[part](datasets)
        print(*(f"{name}\n\n{text}" for name, text in tables.items()), sep="\n", flush=True)
        if args.update:
            args.update.write_text(fill(args.update.read_text("utf-8"), tables), "utf-8")


if __name__ == "__main__":
    main()
