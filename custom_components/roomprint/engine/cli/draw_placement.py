"""A picture of the expected error before and after placing nodes."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.image import AxesImage

from ..arrays import Floats
from ..placement import Placement, located
from ..site import Site
from .drawing import MOST_FLOORS, draw_plan, label, panel_size, panels, save

_NEW = "#0b63ce"


def draw_placement(path: Path, site: Site, placement: Placement) -> None:
    """Draw a row for each floor, the highest first, with one colour scale for all."""
    site = replace(site, sources=tuple(located(site)))
    maps = {"Before": np.array(placement.before.cells), "After": np.array(placement.after.cells)}
    cells = maps["Before"]
    floors = np.unique(cells[:, 0]).astype(int).tolist()[:MOST_FLOORS][::-1]
    low, high = cells[:, 1:3].min(axis=0), cells[:, 1:3].max(axis=0)
    margin_m = placement.cell_m / 2 + 0.05 * (high - low).max()
    scale = Normalize(maps["After"][:, 3].min(), np.percentile(cells[:, 3], 98))
    figure, grid = panels(len(floors), 2, *panel_size(*(high - low)))
    for floor, row in zip(floors, grid, strict=True):
        for axes, (title, errors) in zip(row, maps.items(), strict=True):
            here = errors[errors[:, 0] == floor, 1:]
            image = _heat(axes, here, placement.cell_m, scale)
            draw_plan(axes, site, floor)
            where = f", floor {floor}" if len(floors) > 1 else ""
            axes.set_title(f"{title}{where}: {here[:, 2].mean():.2f} m")
            axes.set_xlim(low[0] - margin_m, high[0] + margin_m)
            axes.set_ylim(low[1] - margin_m, high[1] + margin_m)
        for node in placement.sources:
            if node.floor == floor and node.x is not None and node.y is not None:
                row[1].plot(node.x, node.y, "o", color=_NEW, mec="white", markersize=9, zorder=5)
                label(row[1], node.id, node.x, node.y)
    figure.colorbar(
        image, ax=figure.axes, label="expected error (m)", shrink=0.8, aspect=25 * len(floors)
    )
    save({path: figure})


def _heat(axes: Axes, cells: Floats, cell_m: float, scale: Normalize) -> AxesImage:
    """Paint rows of x, y and error."""
    low = cells[:, :2].min(axis=0)
    columns, rows = np.round((cells[:, :2] - low) / cell_m).astype(int).T
    raster = np.full((rows.max() + 1, columns.max() + 1), np.nan)
    raster[rows, columns] = cells[:, 2]
    (left, bottom), (right, top) = low - cell_m / 2, cells[:, :2].max(axis=0) + cell_m / 2
    return axes.imshow(raster, "YlOrRd", scale, origin="lower", extent=(left, right, bottom, top))
