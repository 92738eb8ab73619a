"""Where new nodes should go, and the position error to expect before and after."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .errors import InputError
from .geometry import distances_to_segments, edges
from .grid import Grid, build_grid
from .path_loss import door_segments, is_placed, terms, usual
from .placement_cost import Cost, Objective, expected_error_m, fingerprint_gaps
from .placement_search import search
from .site import Site, Source

MAX_NODES = 64

# An ESP32 hears little below this, so all weaker signals look alike.
_WEAKEST_DBM = -95.0
# A surveyed home also tells places apart by their shadows, about as a higher exponent would.
_SHADOWS = np.array([0, 0.3, 0, 0])
# Nodes need power and a shelf, so they go by a wall, unless every wall is this far away.
_OPEN_SPACE_M = 3.0
# Nor do they go in a doorway.
_DOORWAY_M = 0.5
# A socket with a node this close is taken.
_TAKEN_M = 0.3
# The search looks at this many evenly spread cells. Twice as many gain about 1%.
_PLACES = 400
_PROBES = 160
_CANDIDATES = 300
# The mean distance from a square's centre to its points, in sides.
_WITHIN_CELL = 0.38


class Socket(NamedTuple):
    """A place where a node can be plugged in."""

    floor: int
    x: float
    y: float


class ErrorMap(NamedTuple):
    """The expected error: (floor, x, y, metres) at the centre of each cell, and its mean."""

    cells: list[tuple[int, float, float, float]]
    mean_m: float


class Placement(NamedTuple):
    """The new nodes, and the expected error without and with them."""

    sources: tuple[Source, ...]
    cell_m: float
    before: ErrorMap
    after: ErrorMap


def place(
    site: Site,
    count: int,
    *,
    objective: Objective = "error",
    sockets: Sequence[Socket] = (),
    progress: Callable[[float], None] | None = None,
) -> Placement:
    """Find places for `count` more nodes: on free `sockets`, if there are any sockets."""
    if not 0 <= count <= MAX_NODES:
        raise InputError(f"The number of new nodes must be from 0 to {MAX_NODES}, not {count}")
    grid = build_grid(site)
    if not len(grid):
        raise InputError("There is nowhere to place nodes: draw the rooms, or give bounds")
    existing = located(site)
    before = _levels(site, existing, grid.xy, grid.floor)
    new: tuple[Source, ...] = ()
    if count:
        free = _free(sockets or _mounts(site, grid), existing)
        if len(free) < count:
            kind = "sockets" if sockets else "places"
            raise InputError(f"Too few free {kind} for {count} more nodes: there are {len(free)}")
        if not sockets:
            free = [free[i] for i in _spread(_in_space(site, free), _CANDIDATES)]
        cost = _cost(site, grid, objective, before, free)
        chosen = search(cost, _in_space(site, free), count, progress or (lambda _: None))
        new = _nodes(site, grid, sorted(free[i] for i in chosen))
    after = np.concatenate([before, _levels(site, new, grid.xy, grid.floor)])
    return Placement(new, grid.cell_m, *(_error_map(site, grid, dbm) for dbm in (before, after)))


def located(site: Site) -> list[Source]:
    """Return the sources that count: one known only by its drawn room is put in the middle."""
    rooms = {room.id: room for room in site.rooms}
    found = []
    for source in site.sources:
        room = rooms.get(source.room or "")
        if room and source.floor is None:
            source = replace(source, floor=room.floor)
        if room and room.polygon and not is_placed(source):
            x, y = np.mean(room.polygon, axis=0).tolist()
            source = replace(source, x=x, y=y)
        found.append(source)
    return list(filter(is_placed, found))


def _levels(site: Site, sources: Iterable[Source], xy: Floats, floor: Ints) -> Floats:
    """Return what each source hears from each point, [sources, points]."""
    levels = [terms(site, source, xy, floor) @ (usual(source) + _SHADOWS) for source in sources]
    return np.array(levels, np.float32).reshape(-1, len(xy)).clip(_WEAKEST_DBM)


def _cells(grid: Grid) -> list[Socket]:
    return list(map(Socket, grid.floor.tolist(), *grid.xy.T.tolist()))


def _mounts(site: Site, grid: Grid) -> list[Socket]:
    """Return the cells that a node could go in, where no sockets are known."""
    usable = np.ones(len(grid), bool)
    for index, room in enumerate(site.rooms):
        if room.polygon:
            here = grid.room == index
            to_wall_m = distances_to_segments(grid.xy[here], edges(room.polygon)).min(axis=1)
            usable[here] = (to_wall_m <= grid.cell_m) | (to_wall_m > _OPEN_SPACE_M)
    for floor in {door.floor for door in site.doors}:
        to_doors_m = distances_to_segments(grid.xy, door_segments(site, floor))
        usable &= (grid.floor != floor) | (to_doors_m.min(axis=1) > _DOORWAY_M)
    return list(itertools.compress(_cells(grid), usable))


def _free(sockets: Iterable[Socket], existing: Sequence[Source]) -> list[Socket]:
    taken = np.array([(s.floor, s.x, s.y) for s in existing], float).reshape(-1, 3)

    def is_free(socket: Socket) -> bool:
        here = taken[(taken[:, 0] == socket.floor) | np.isnan(taken[:, 0])]
        return bool((np.hypot(here[:, 1] - socket.x, here[:, 2] - socket.y) > _TAKEN_M).all())

    return list(filter(is_free, dict.fromkeys(sockets)))


def _in_space(site: Site, places: Iterable[Socket]) -> Floats:
    return np.array([(x, y, site.elevation_m(floor)) for floor, x, y in places])


def _apart_m(a: Floats, b: Floats) -> Floats:
    return np.asarray(np.sqrt(sum((a[:, i, None] - b[:, i]) ** 2 for i in range(3))), np.float32)


def _spread(points: Floats, count: int) -> Ints:
    """Return the rows of up to `count` points that cover the rest evenly, by k-means."""
    if len(points) <= count:
        return np.arange(len(points))
    centres = points[np.linspace(0, len(points) - 1, count).astype(int)]
    for _ in range(5):
        cluster = _apart_m(points, centres).argmin(axis=1)
        for index in np.unique(cluster):
            centres[index] = points[cluster == index].mean(axis=0)
    return np.unique(_apart_m(centres, points).argmin(axis=1))


def _cost(
    site: Site, grid: Grid, objective: Objective, before: Floats, candidates: Sequence[Socket]
) -> Cost:
    points = _in_space(site, _cells(grid))
    places = _spread(points, _PLACES)
    probes = _spread(points[places], _PROBES)
    nodes = (Source("", x=x, y=y, floor=floor) for floor, x, y in candidates)
    side_m = grid.cell_m * (len(grid) / len(places)) ** 0.5
    return Cost(
        objective,
        dbm=_levels(site, nodes, grid.xy[places], grid.floor[places]),
        probes=probes,
        apart_m=_apart_m(points[places[probes]], points[places]).clip(_WITHIN_CELL * side_m),
        gaps=fingerprint_gaps(before[:, places], probes),
    )


def _nodes(site: Site, grid: Grid, sockets: Sequence[Socket]) -> tuple[Source, ...]:
    used = {source.id.casefold() for source in site.sources}
    names = (name for n in itertools.count(1) if (name := f"node{n}") not in used)
    table = np.array(sockets)
    rooms = [
        grid.room[cell] if cell >= 0 else -1 for cell in grid.nearest(table[:, 1:], table[:, 0])
    ]
    return tuple(
        Source(
            name,
            "ble",
            round(x, 3),
            round(y, 3),
            None,
            floor,
            site.rooms[room].id if room >= 0 else None,
        )
        for name, (floor, x, y), room in zip(names, sockets, rooms, strict=False)
    )


def _error_map(site: Site, grid: Grid, dbm: Floats) -> ErrorMap:
    cells = _cells(grid)
    points = _in_space(site, cells)
    errors: list[float] = []
    for probes in np.array_split(np.arange(len(grid)), 1 + len(grid) // _PROBES):
        apart_m = _apart_m(points[probes], points).clip(_WITHIN_CELL * grid.cell_m)
        errors += expected_error_m(fingerprint_gaps(dbm, probes), apart_m).tolist()
    return ErrorMap(
        [(*cell, error) for cell, error in zip(cells, errors, strict=True)], float(np.mean(errors))
    )
