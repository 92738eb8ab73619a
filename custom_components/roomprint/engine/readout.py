"""From beliefs to fixes that don't flicker."""

from __future__ import annotations

import math

import numpy as np

from .arrays import Floats
from .fix import Fix
from .radio_map import RadioMap
from .site import Site

# Another room or floor takes over once its lead in probability, summed over seconds, reaches this.
# Less is needed from a drawn room, as a position has to travel to get out of one.
LEAD, LEAD_IF_DRAWN = 0.7, 0.3
# At rest, a lead also has to be this large, or a tie would tip over in the end.
LEAD_AT_REST = 0.5
# A device counts as moving for 15 s after its averages agree: about 30 s after a change of room.
MOVING_PACE = 0.65

# The filter takes lasting errors for fresh evidence, so it is too sure. These put its odds and
# its spread right, on average over the recordings of docs/accuracy.md.
ODDS_POWER, ODDS_FACTOR = 0.65, 0.33
RADIUS_FACTOR, RADIUS_FLOOR_M = 0.6, 0.9
# Past about this many sources, more of them narrow the belief but not the error.
INDEPENDENT_SOURCES = 12.0
# For the same reason the position is the mean of the belief's root, less this share of its peak,
# which would otherwise let far, faint places pull at it.
FAINT_SHARE = 0.12


class _Choice:
    """One of several options, kept until another has clearly led."""

    __slots__ = ("index", "lead")

    def __init__(self) -> None:
        self.index, self.lead = -1, 0.0

    def update(self, chances: list[float], pace: float, needed: float) -> int:
        best = chances.index(max(chances))
        lead = chances[best] - chances[self.index] - LEAD_AT_REST * (1 - pace)
        self.lead = max(0, self.lead + lead) if best != self.index else 0
        if self.index < 0 or self.lead > needed:
            self.index, self.lead = best, 0.0
        return self.index


class Readout:
    """Keeps D devices' rooms and floors."""

    def __init__(self, site: Site, radio_map: RadioMap, devices: int) -> None:
        self._rooms, self._floors = site.rooms, radio_map.floors
        self.stirred: set[int] = set()  # rooms whose motion sensor is on: any lead will do
        self._starts = radio_map.zone_starts
        room, floor = radio_map.room[self._starts], radio_map.floor[self._starts]
        in_room = room[:, None] == [*range(len(site.rooms)), -1]
        on_floor = floor[:, None] == np.arange(len(self._floors))
        self._members = np.hstack([in_room, on_floor]).astype(np.float32)
        grid = radio_map.grid
        self._drawn = {index % in_room.shape[1] for index in grid.room.tolist()}
        self._origin = grid.xy.sum(axis=0) / max(1, len(grid))
        offset = grid.xy - self._origin
        moments = np.column_stack([np.ones(len(grid)), offset, (offset**2).sum(axis=1)])
        self._cells = {}
        for level in set(grid.floor.tolist()):  # np.unique would import numpy.ma: 1 MB
            first, last = np.flatnonzero(grid.floor == level)[[0, -1]].tolist()
            self._cells[level] = (
                slice(first, last + 1),
                moments[first : last + 1].astype(np.float32),
            )
        self._choices = [(_Choice(), _Choice()) for _ in range(devices)]
        self._chances = [[0.0] * self._members.shape[1]] * devices

    def confidence(self, row: int, room: int, storey: int) -> float:
        """Return the chance that a device is in a room; with -1, that it is on a floor."""
        return _calibrated(self._chances[row][room if room >= 0 else len(self._rooms) + 1 + storey])

    def choose(self, row: int, room: int) -> None:
        """Set a device's room; with -1, let the next belief decide."""
        self._choices[row] = _Choice(), _Choice()
        self._choices[row][0].index = room

    def fixes(
        self, rows: list[int], belief: Floats, pace: list[float], sources: list[int]
    ) -> list[Fix]:
        """Read the beliefs [B, N] of these rows, which so many sources have lately heard."""
        zones = np.add.reduceat(belief, self._starts, axis=1)
        chances = (zones[:, None] @ self._members)[:, 0].tolist()
        return list(map(self._fix, rows, belief, chances, pace, sources))

    def _fix(
        self, row: int, belief: Floats, chances: list[float], pace: float, sources: int
    ) -> Fix:
        self._chances[row] = chances
        rooms, floors = chances[: len(self._rooms) + 1], chances[len(self._rooms) + 1 :]
        needed = LEAD_IF_DRAWN if self._choices[row][0].index in self._drawn else LEAD
        if self.stirred and pace > MOVING_PACE and rooms.index(max(rooms)) in self.stirred:
            needed = 0
        index = self._choices[row][0].update(rooms, pace, needed)
        room, floor, confidence = None, None, self.confidence(row, index, -1)
        if floors:
            storey = self._choices[row][1].update(floors, pace, LEAD)
            floor = self._floors[storey]
        if index < len(self._rooms):
            room = self._rooms[index].id
            floor = floor if self._rooms[index].floor is None else self._rooms[index].floor
        elif floors:
            confidence = self.confidence(row, -1, storey)
        x = y = radius_m = None
        if index in self._drawn and floor in self._cells:
            cells, moments = self._cells[floor]
            weights = np.sqrt(belief[cells])
            weights -= FAINT_SHARE * weights.max()
            mass, x, y, square = (np.maximum(weights, 0) @ moments).tolist()
            x, y, square = (moment / (mass or 1) for moment in (x, y, square))
            spread_m = math.sqrt(max(0, square - x * x - y * y))
            shared = math.hypot(RADIUS_FACTOR, sources / INDEPENDENT_SOURCES)
            radius_m = math.hypot(shared * spread_m, RADIUS_FLOOR_M)
            x, y = x + float(self._origin[0]), y + float(self._origin[1])
        return Fix(room, floor, x, y, confidence, radius_m, None, pace > MOVING_PACE)


def _calibrated(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    odds: float = ODDS_FACTOR * (chance / (1 - chance)) ** ODDS_POWER
    return odds / (1 + odds)
