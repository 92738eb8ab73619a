"""What the command's pictures share. Importing it loads matplotlib, which takes a second."""

import warnings
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from matplotlib.patheffects import withStroke

from ..output import replacing
from ..site import Site

INK = "#30343b"
HALO = [withStroke(linewidth=2.5, foreground="white")]
MOST_FLOORS = 8

_DPI = 110
# More names than this would hide the plan.
_NAMED_SOURCES = 16

# A name with dollar signs in it is not a formula.
mpl.rcParams.update({"text.parse_math": False, "font.size": 9})


def panels(
    rows: int, columns: int, width_in: float, height_in: float
) -> tuple[Figure, list[list[Axes]]]:
    """Return a figure, and its axes by row and column, each of about the size given."""
    figure = Figure((columns * width_in + 0.8, rows * height_in + 0.6), layout="constrained")
    return figure, figure.subplots(rows, columns, squeeze=False).tolist()


def panel_size(width_m: float, height_m: float) -> tuple[float, float]:
    """Return the inches for a plan of this shape."""
    return 4.2, 0.9 + 3.8 * float(np.clip(height_m / max(width_m, 1), 0.3, 1.5))


def draw_plan(axes: Axes, site: Site, floor: int | None) -> None:
    """Draw the rooms, doors and sources of one floor, or of all if it is None."""

    def here(other: int | None) -> bool:
        return floor is None or other in (None, floor)

    for room in site.rooms:
        if room.polygon and here(room.floor):
            axes.add_patch(
                Polygon(room.polygon, fill=False, edgecolor=INK, linewidth=1.4, zorder=1)
            )
            x, y = np.mean(room.polygon, axis=0)
            axes.text(
                x, y, room.id, ha="center", va="center", color=INK, path_effects=HALO, zorder=4
            )
    for door in site.doors:
        if here(door.floor):
            axes.plot(
                *zip(door.start, door.end, strict=True), color="white", linewidth=2.4, zorder=1.5
            )
    placed = [
        (s.id, s.x, s.y)
        for s in site.sources
        if s.x is not None and s.y is not None and here(s.floor)
    ]
    for name, x, y in placed:
        axes.plot(x, y, "^", color=INK, markeredgecolor="white", markersize=8, zorder=5)
        if len(placed) <= _NAMED_SOURCES:
            label(axes, name, x, y)
    axes.set_aspect("equal")
    axes.set(xlabel="x (m)", ylabel="y (m)")
    axes.spines[:].set_visible(False)


def label(axes: Axes, name: str, x: float, y: float) -> None:
    """Write a name beside a marker."""
    axes.annotate(
        name,
        (x, y),
        (0, 7),
        textcoords="offset points",
        ha="center",
        size=7,
        path_effects=HALO,
        zorder=7,
    )


def save(figures: Mapping[Path, Figure]) -> None:
    """Write all of the pictures, or none."""
    with ExitStack() as stack, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for path, figure in figures.items():
            draft = stack.enter_context(replacing(path))
            figure.savefig(draft, format=path.suffix[1:].lower(), dpi=_DPI, bbox_inches="tight")
