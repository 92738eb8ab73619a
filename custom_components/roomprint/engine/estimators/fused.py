"""The default method: one Bayes filter that weighs the radio map, the chain, TRRS and motion."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from .. import hints
from ..arrays import Bools, Floats, Ints, select
from ..bayes import RESTING_PACE, Filter
from ..fix import Fix
from ..geometry import distances
from ..history import History
from ..model import Model
from ..readout import MOVING_PACE, Readout

# What is left for the other rooms when a device is put in one.
ELSEWHERE = 1e-3
# The other methods add nothing to a fix with this confidence and radius, nor to one at rest.
SURE, CLOSE_M = 0.97, 1.4


class Fused:
    """Tracks D devices through one model. `usable` [S] says which sources to go by."""

    def __init__(self, model: Model, history: History, devices: int) -> None:
        self._model, self._map, self._history = model, model.radio_map, history
        self.filter = Filter(self._map, model.site.sources, devices)
        self.usable: Bools = self._map.known.copy()
        self._opinions = hints.Opinions(self._map, model.estimators)
        self.readout = Readout(model.site, self._map, devices)
        self._motion: Floats | None = None
        self._in_rooms = np.array([source.room is not None for source in model.site.sources], bool)
        guessed = (np.arange(len(self._map)) >= len(self._map.grid)) & (self._map.appeal > 0)
        self._guessed = guessed if guessed.any() else None
        self._fixes = [Fix()] * devices

    def set_motion(self, rooms: Collection[str]) -> None:
        """Say in which rooms a motion or presence sensor is on."""
        self.readout.stirred = {i for i, room in enumerate(self._model.rooms) if room in rooms}
        active = np.array([room in self.readout.stirred for room in self._map.room.tolist()])
        self._motion = active * np.float32(hints.MOTION_NATS) if active.any() else None

    def place(self, row: int, fix: Fix | None) -> None:
        """Start a device at rest from an earlier fix, or from nothing."""
        rooms = self._model.rooms
        room = rooms.index(fix.room) if fix and fix.room in rooms else -1
        self.readout.choose(row, room)
        if fix and fix.room is None and fix.floor is None:
            self.filter.place(row, None)
        elif fix and room >= 0 and room in self._map.room:
            weights = self._map.prior * np.where(self._map.room == room, 1, ELSEWHERE)
            if fix.x is not None and fix.y is not None:
                away_m = distances(np.array([[fix.x, fix.y]]), self._map.grid.xy)[0]
                weights[: len(away_m)] /= 1 + (away_m / (fix.radius_m or 1)) ** 4
            self.filter.place(row, weights)
        elif room >= 0:  # a room known only from a correction
            self.readout.choose(row, -1)
            self.filter.place(row, self._map.prior)
        else:
            self.filter.forget(row)

    def pace(self, row: int) -> float:
        """Return how much a device is moving, up to one."""
        return float(self.filter.pace.pace[row, 0])

    def update(self, rows: Ints, now: float, rssi: Floats, count: Floats) -> list[Fix]:
        """Take frames [B, S] that `history` has too, and return the devices' fixes."""
        if len(self._map) == 1:
            return [Fix()] * len(rows)
        updated = self.filter.update(rows, now, rssi, count, self.usable, self._hints)
        if len(updated):
            index, changed = select(updated, len(self._fixes)), updated.tolist()
            pace = self.filter.pace.pace[index, 0].tolist()
            sources = self.filter.pace.lately_heard(index).sum(axis=1).tolist()
            fixes = self.readout.fixes(changed, self.filter.belief[index], pace, sources)
            for row, fix in zip(changed, fixes, strict=True):
                # A site without rooms is all one place, with no outside to tell from it.
                if self.filter.outside.verdict[row] and self._model.site.rooms:
                    fix = Fix(moving=fix.moving)
                    self.readout.choose(row, -1)
                self._fixes[row] = fix
        return [self._fixes[row] for row in rows.tolist()]

    def levels(self, row: int, *, quick: bool = False) -> Floats:
        """Return a device's recent dBm [S] on the map's scale, NaN where unheard."""
        pace = self.filter.pace
        dbm = pace.mean_dbm[0 if quick else 1, row]
        dbm = dbm - self.filter.gains.offsets_db(slice(row, row + 1))[0]
        return np.where(pace.lately_heard(row) & self.usable, dbm, np.nan)

    def _hints(self, rows: Ints, beat: bool) -> Floats:
        log = self._map.appeal
        if self._guessed is not None:
            # A guess says nothing of sources without a room, so by them it earns no head start.
            by_nodes = self.filter.pace.lately_heard(rows) @ self._in_rooms
            log = log * (by_nodes[:, None] | ~self._guessed)
        if self._motion is not None:
            # Motion that someone else makes must not move a device at rest: it can only hold it.
            here = self.filter.belief[rows] @ self._motion > hints.MOTION_NATS / 2
            log = log + self._motion * ((self.filter.pace.pace[rows] > MOVING_PACE) | here[:, None])
        if beat and self._opinions and (doubtful := self._doubtful(rows)):
            log = log + self._ask(rows, doubtful)
        return log

    def _doubtful(self, rows: Ints) -> list[int]:
        """Return the places in `rows` of the devices for which other evidence is worth its cost."""
        fixes = (self._fixes[row] for row in rows.tolist())
        paces = self.filter.pace.pace[rows, 0].tolist()
        return [
            i
            for i, (fix, pace) in enumerate(zip(fixes, paces, strict=True))
            if pace >= RESTING_PACE and (fix.confidence < SURE or (fix.radius_m or 0) > CLOSE_M)
        ]

    def _ask(self, rows: Ints, doubtful: list[int]) -> Floats:
        """Return the other methods' evidence, asking once for all devices with the same sources."""
        log = np.zeros((len(rows), len(self._map)), np.float32)
        usable = self.usable & ~self.filter.reception.unable(rows)
        groups: dict[bytes, list[int]] = {}
        for i in doubtful:
            groups.setdefault(usable[i].tobytes(), []).append(i)
        # They know only the survey, so what has been learnt since is taken off too.
        learnt_db = self.filter.likelihood.dbm - self._map.signals.dbm
        for group in groups.values():
            offsets_db = self.filter.gains.offsets_db(rows[group])
            offsets_db += (learnt_db @ self.filter.belief[rows[group], :, None])[..., 0]
            log[group] = self._opinions.log(
                self._history.window(rows[group], usable[group[0]], offsets_db)
            )
        return log
