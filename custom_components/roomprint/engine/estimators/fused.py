"""The default method: a Bayes filter, read out as steady fixes."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from ..bayes import Filter
from ..fix import Fix
from ..model import Model


class Fused:
    """Tracks D devices through one model."""

    def __init__(self, model: Model, devices: int) -> None:
        self._model, self._map = model, model.radio_map
        self.filter = Filter(self._map, devices)
        self._rooms = (self._map.room[:, None] == [*range(len(model.rooms)), -1]).astype(np.float32)
        self._floors = (self._map.floor[:, None] == np.arange(len(self._map.floors))).astype(
            np.float32
        )
        self._room = np.full(devices, -1)

    def seed(self, row: int, room: str) -> None:
        """Put a device in a room."""
        if room in self._model.rooms:
            self._room[row] = index = self._model.rooms.index(room)
            belief = self._map.prior * np.where(self._map.room == index, 1, 1e-3)
            self.filter.belief[row] = belief / belief.sum()

    def update(self, rows: Ints, now: float, rssi: Floats, count: Floats) -> list[Fix]:
        """Take a frame for each of `rows`, and return their fixes."""
        self.filter.update(rows, now, rssi, count)
        return [self._fix(row) for row in rows.tolist()]

    def _fix(self, row: int) -> Fix:
        belief, grid = self.filter.belief[row], self._map.grid
        rooms = belief @ self._rooms
        if self._room[row] < 0 or rooms.max() > 2 * rooms[self._room[row]]:
            self._room[row] = rooms.argmax()
        index = self._room[row]
        room = (*self._model.site.rooms, None)[index]
        if belief[-1] > 0.5 and room is None:
            return Fix(confidence=float(belief[-1]))
        floor = self._map.floors[(belief @ self._floors).argmax()] if self._map.floors else None
        floor = floor if room is None or room.floor is None else room.floor
        fix = Fix(room and room.id, floor, confidence=float(rooms[index]))
        if index not in grid.room and (room or not len(grid)):
            return fix
        weights = belief[: len(grid)] * (grid.floor == floor) + 1e-30
        x, y = centre = weights @ grid.xy / weights.sum()
        radius = (weights @ ((grid.xy - centre) ** 2).sum(axis=1) / weights.sum()) ** 0.5
        return fix._replace(x=float(x), y=float(y), radius_m=float(radius))
