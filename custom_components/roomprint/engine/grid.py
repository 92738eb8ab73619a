"""The part of a home that has coordinates, cut into square cells."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats, Ints
from .frames import Frames, sum_by
from .geometry import closest, distances, distances_to_segments, inside
from .path_loss import door_segments, is_placed
from .site import Point, Site

# Finer cells don't lower the error, which fading sets. A larger home gets larger cells.
CELL_M = 0.5
MOST_CELLS = 2400
# A zone is a part of one room, about two seconds' walk across.
ZONE_M = 2.5
# With no outline, a place counts as indoors if it is as near to a surveyed point as those are to
# each other, within these limits.
SURVEY_REACH_M = (0.75, 2.0)

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)]


@dataclass(frozen=True, slots=True)
class Grid:
    """C cells, ordered by zone."""

    cell_m: float
    xy: Floats  # [C, 2] centres
    floor: Ints  # [C] floor number
    room: Ints  # [C] index into the site's rooms, or -1
    zone: Ints  # [C] ascending from 0
    neighbours: Ints  # [8, C] where one step leads: the cell itself if a wall is in the way

    def __len__(self) -> int:
        return len(self.xy)

    def zone_middles(self) -> Floats:
        """Return the mean of each zone's cells, [zones, 2]."""
        sizes = np.bincount(self.zone)
        return np.asarray(sum_by(self.zone, self.xy, len(sizes)) / sizes[:, None])

    def nearest(self, xy: Floats, floor: Floats | Ints) -> Ints:
        """Return the nearest cell on each point's floor, or -1 if it has none or is unknown."""
        found = np.full(len(xy), -1)
        for level in np.unique(self.floor):
            cells = np.flatnonzero(self.floor == level)
            rows = np.flatnonzero((floor == level) & ~np.isnan(xy).any(axis=1))
            found[rows] = cells[closest(xy[rows], self.xy[cells])[0]]
        return found


def build_grid(site: Site, survey: Frames | None = None) -> Grid:
    """Cover each floor's drawn rooms; if there are none, the bounds or else the survey's extent."""
    pins = _pins(survey)
    floors = _floors(site, pins)
    areas = {floor: area for floor in floors if len(area := _area(site, floor, pins, floors))}
    box_m2 = sum(float(np.ptp(corners, axis=0).prod()) for corners in areas.values())
    cell_m = max(CELL_M, (box_m2 / MOST_CELLS / 8) ** 0.5)
    while True:
        parts = {floor: _cells(site, floor, area, pins, cell_m) for floor, area in areas.items()}
        if (cells := sum(len(xy) for xy, _ in parts.values())) <= MOST_CELLS:
            break
        cell_m *= 1.02 * (cells / MOST_CELLS) ** 0.5
    xy = np.concatenate([np.zeros((0, 2)), *(xy for xy, _ in parts.values())])
    room = np.concatenate([np.zeros(0, int), *(room for _, room in parts.values())])
    floor = np.repeat(np.array(list(parts), int), [len(xy) for xy, _ in parts.values()])
    zone = _zones(xy, floor, room, cell_m)
    order = np.argsort(zone, kind="stable")
    xy, floor, room = xy[order], floor[order], room[order]
    return Grid(cell_m, xy, floor, room, zone[order], _neighbours(site, xy, floor, room, cell_m))


def _pins(survey: Frames | None) -> Floats:
    """Return the distinct surveyed points as rows of x, y, floor and room."""
    if survey is None:
        return np.zeros((0, 4))
    rows = np.column_stack([survey.xy.round(1), survey.floor, survey.room])
    return np.unique(rows[~np.isnan(rows).any(axis=1)], axis=0)


def _floors(site: Site, pins: Floats) -> list[int]:
    known = {thing.floor for thing in site.rooms} | {thing.floor for thing in site.sources}
    return sorted({f for f in known if f is not None} | set(pins[:, 2].astype(int).tolist())) or [0]


def _outlines(site: Site, floor: int) -> dict[int, tuple[Point, ...]]:
    """Return the polygons on a floor by room index. A stairway is on every floor."""
    return {
        i: room.polygon
        for i, room in enumerate(site.rooms)
        if room.polygon and room.floor in (floor, None)
    }


def _area(site: Site, floor: int, pins: Floats, floors: list[int]) -> Floats:
    """Return points whose bounding box holds the floor's cells; none if it has no coordinates."""
    if outlines := _outlines(site, floor):
        return np.concatenate([np.array(polygon, float) for polygon in outlines.values()])
    if site.bounds and not any(_outlines(site, other) for other in floors):
        return np.array(site.bounds, float).reshape(2, 2)
    return pins[pins[:, 2] == floor, :2]


def _cells(
    site: Site, floor: int, area: Floats, pins: Floats, cell_m: float
) -> tuple[Floats, Ints]:
    """Return the centres and rooms of one floor's cells."""
    low, high = area.min(axis=0), area.max(axis=0)
    counts = np.maximum(np.ceil((high - low) / cell_m - 1e-6), 1).astype(int)
    steps = np.indices(counts.tolist()).reshape(2, -1).T
    xy = (low + high) / 2 + (steps - (counts - 1) / 2) * cell_m
    room = np.full(len(xy), -1)
    if outlines := _outlines(site, floor):
        for index, polygon in outlines.items():
            room[inside(xy, polygon)] = index
        for index, polygon in outlines.items():
            if index not in room:  # narrower than a cell
                room[distances(np.mean(polygon, axis=0)[None], xy).argmin()] = index
        return xy[room >= 0], room[room >= 0]
    pins = pins[pins[:, 2] == floor]
    if not site.bounds and len(pins):
        xy = xy[closest(xy, pins[:, :2])[1] <= max(_reach_m(pins[:, :2]), cell_m)]
    index_of = {room.id: i for i, room in enumerate(site.rooms)}
    nodes = [
        (source.x, source.y, floor, index_of[source.room])
        for source in site.sources
        if is_placed(source) and source.floor in (floor, None) and source.room in index_of
    ]
    marks = np.concatenate([pins[pins[:, 3] >= 0], np.array(nodes, float).reshape(-1, 4)])
    if not len(marks):
        return xy, np.full(len(xy), -1)
    return xy, marks[closest(xy, marks[:, :2])[0], 3].astype(int)


def _reach_m(pins: Floats) -> float:
    apart_m = distances(pins[:: len(pins) // 100 + 1], pins)
    spacing_m = np.where(apart_m > 0, apart_m, SURVEY_REACH_M[1]).min(axis=1)
    return float(np.clip(np.median(spacing_m), *SURVEY_REACH_M))


def _zones(xy: Floats, floor: Ints, room: Ints, cell_m: float) -> Ints:
    keys = np.column_stack([floor, room, np.zeros((len(xy), 2), int)])
    for key in np.unique(keys, axis=0):
        here = (floor == key[0]) & (room == key[1])
        offset = xy[here] - xy[here].min(axis=0) + cell_m / 2
        size = offset.max(axis=0) + cell_m / 2
        parts = np.maximum(np.round(size / (ZONE_M * cell_m / CELL_M)), 1)
        keys[here, 2:] = offset / size * parts
    return np.unique(keys, axis=0, return_inverse=True)[1].reshape(-1)


def _neighbours(site: Site, xy: Floats, floor: Ints, room: Ints, cell_m: float) -> Ints:
    table = np.tile(np.arange(len(xy)), (len(STEPS), 1))
    for level in np.unique(floor).tolist():
        cells = np.flatnonzero(floor == level)
        at = np.round((xy[cells] - xy[cells].min(axis=0)) / cell_m).astype(int) + 2
        raster = np.full(at.max(axis=0) + 3, -1)
        raster[tuple(at.T)] = cells
        doors = door_segments(site, level)
        to_door = distances_to_segments(xy[cells], doors).min(axis=1, initial=np.inf)
        has_door = np.isin(room, room[cells[to_door < 1.2 * cell_m]])
        for row, step in zip(table, np.array(STEPS), strict=True):
            # Rooms may be drawn with a wall's thickness between them: look one cell further.
            near, far = raster[tuple((at + step).T)], raster[tuple((at + 2 * step).T)]
            other = np.where((near < 0) & (room[far] != room[cells]), far, near)
            middle = (xy[cells] + xy[other]) / 2
            through = distances_to_segments(middle, doors).min(axis=1, initial=np.inf)
            # A room with no door drawn may be entered anywhere.
            walled: Bools = has_door[cells] & has_door[other] & (room[cells] != room[other])
            is_open = (other >= 0) & (~walled | (through < 0.6 * cell_m))
            row[cells[is_open]] = other[is_open]
    return table
