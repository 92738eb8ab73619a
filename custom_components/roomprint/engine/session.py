"""A fixed set of devices tracked through one model: what a tracker rebuilds when either changes."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence

import numpy as np

from .arrays import Floats, Ints
from .averaging import Averaging
from .estimators.fused import Fused
from .fix import Fix
from .gains import GAIN_DB, KNOWN_DB
from .history import History
from .landmarks import LEAVING, match
from .learning import Learned
from .model import Model
from .readout import MOVING_PACE

# A stay teaches the map once: after this many confident frames at rest, when its levels are sure.
STAY_FRAMES = 20
STAY_CONFIDENCE = 0.67
# Enough for a newly taught room to win within seconds, and short of moving.
RETAUGHT_PACE = 0.4


class Session:
    """The array state of the devices, each known by its row."""

    def __init__(self, model: Model, devices: Sequence[str], learned: Learned) -> None:
        self.model, self._devices, self._learned = model, list(devices), learned
        self._sources = model.sources
        self._floors = {room.id: room.floor for room in model.site.rooms}
        self.history = History(len(devices), len(self._sources))
        self.fused = Fused(model, self.history, len(devices))
        self._averaging = Averaging(model, self.fused.filter.likelihood)
        self._averaging.load(learned.shifts_db)
        self._usable: list[str] = []
        self._stayed = [0] * len(devices)
        self._spot: list[str | None] = [None] * len(devices)
        self._correction: list[str | None] = [None] * len(devices)
        self._spot_rooms = {spot.room for spot in model.site.spots}
        self._taught = bool(model.radio_map.taught.any())
        gains = self.fused.filter.gains
        for row, device in enumerate(devices if learned.taught == self._taught else ()):
            for column, family in enumerate(gains.families):
                if family in (kept := learned.gains_db.get(device, {})):
                    gains.db[row, column] = kept[family]
                    gains.doubt_db2[row, column] = KNOWN_DB**2 / 2

    def resume(self, before: Session, rows: list[int]) -> None:
        """Go on with these devices' paces and gains, with more doubt if the map is another."""
        retaught = self.model.radio_map.zone_names != before.model.radio_map.zone_names
        new, old = self.fused.filter, before.fused.filter
        paces = np.maximum(old.pace.pace[rows], RETAUGHT_PACE * retaught)
        new.pace.pace[rows] = np.maximum(new.pace.pace[rows], paces)
        if self._taught == before._taught and new.gains.families == old.gains.families:
            new.gains.db[rows] = old.gains.db[rows]
            # Wherever a phone was teaching, the old map's error has passed for its gain.
            new.gains.doubt_db2[rows] = GAIN_DB**2 if retaught else old.gains.doubt_db2[rows]

    def save(self) -> None:
        """Bring `learned` up to date with the gains and the shifts."""
        gains = self.fused.filter.gains
        if self._learned.taught != self._taught:
            self._learned.taught, self._learned.gains_db = self._taught, {}
        self._learned.shifts_db = self._averaging.dump()
        known = gains.doubt_db2 <= KNOWN_DB**2
        for row, column in np.argwhere(known).tolist():
            kept = self._learned.gains_db.setdefault(self._devices[row], {})
            kept[gains.families[column]] = round(float(gains.db[row, column]), 1)

    def leave_out(self, sources: Collection[str]) -> None:
        """Say which sources not to go by."""
        self.fused.usable = self.model.radio_map.known & np.array(
            [source not in sources for source in self._sources], bool
        )
        self._usable = [self._sources[s] for s in np.flatnonzero(self.fused.usable)]

    def update(self, rows: Ints, now: float, rssi: Floats, count: Floats) -> list[Fix]:
        """Take frames [B, S] that `history` has too, and return the fused fixes."""
        fixes = self.fused.update(rows, now, rssi, count)
        return list(map(self._refine, rows.tolist(), fixes))

    def answers(self, rows: list[int], method: str, fused: Sequence[Fix]) -> list[Fix]:
        """Return one method's own fixes. Whether a device is indoors or moving is as in `fused`."""
        estimators = self.model.estimators
        # Until the LSTM is trained, the chain ends at its KNN.
        estimator = estimators.get(method) or estimators.get("knn")
        if estimator is None or method == "fused":
            return list(fused)
        estimates = estimator.estimate(self.history.window(np.array(rows), self.fused.usable))
        columns = (column.tolist() for column in estimates)
        return [
            fix if self._correction[row] else self._own_fix(row, fix, *answer)
            for row, fix, *answer in zip(rows, fused, *columns, strict=True)
        ]

    def place(self, row: int, fix: Fix | None) -> None:
        """Start a device from nothing, or from a fix with its spot or corrected room."""
        self.fused.place(row, fix)
        self._correction[row], self._spot[row] = (fix.room, fix.spot) if fix else (None, None)

    def correct(self, row: int, room: str, *, learn: bool) -> Fix:
        """Put a device in a room, and perhaps learn from what it hears there."""
        levels = self.fused.levels(row, quick=self.fused.pace(row) > MOVING_PACE)
        if learn and not np.isnan(levels).all():
            self._learned.remember(room, self._named(levels), self._usable)
            self._averaging.correct(self.model.rooms.index(room), levels)
        fix = Fix(room, self._floors[room], confidence=1.0)
        self.place(row, fix)
        return fix

    def _refine(self, row: int, fix: Fix) -> Fix:
        """Apply corrections and spots to a fix, and learn from it if it ends a confident stay."""
        if self._learned.corrections:
            fix = self._corrected(row, fix)
        else:
            self._correction[row] = None
        if fix.moving or fix.confidence < STAY_CONFIDENCE or self._correction[row]:
            self._stayed[row] = 0 if fix.moving else self._stayed[row]
        else:
            self._stayed[row] += 1
            if self._stayed[row] == STAY_FRAMES:
                room = -1 if fix.room is None else self.model.rooms.index(fix.room)
                self._averaging.stay(room, fix.floor, self.fused.levels(row))
        self._spot[row] = self._find_spot(row, fix) if fix.room in self._spot_rooms else None
        return fix._replace(spot=self._spot[row]) if self._spot[row] else fix

    def _corrected(self, row: int, fix: Fix) -> Fix:
        current = self._correction[row]
        if current is None and fix.moving:  # passing through, any fingerprint may come up
            return fix
        levels = self._named(self.fused.levels(row, quick=fix.moving))
        found = match(self._learned.corrections, levels, self._usable, current)
        self._correction[row] = found.id if found else None
        if found is None or found.room == fix.room or found.room not in self._floors:
            return fix
        return Fix(found.room, self._floors[found.room], confidence=0.9, moving=fix.moving)

    def _find_spot(self, row: int, fix: Fix) -> str | None:
        current = self._spot[row]
        if current is None and fix.moving:
            return None
        if taught := [spot for spot in self.model.spots if spot.room == fix.room]:
            levels = self._named(self.fused.levels(row, quick=fix.moving))
            if found := match(taught, levels, self._usable, current):
                return found.id
        if fix.x is None or fix.y is None:
            return None
        drawn = [
            (
                math.dist(spot.centre, (fix.x, fix.y))
                / spot.radius_m
                / (LEAVING if spot.id == current else 1),
                spot.id,
            )
            for spot in self.model.site.spots
            if spot.centre and spot.room == fix.room
        ]
        distance, nearest = min(drawn, default=(math.inf, ""))
        return nearest if distance < 1 else None

    def _named(self, levels: Floats) -> dict[str, float]:
        pairs = zip(self._sources, levels.round(1).tolist(), strict=True)
        return {source: dbm for source, dbm in pairs if not math.isnan(dbm)}

    def _own_fix(
        self, row: int, fused: Fix, rooms: list[float], floors: list[float], xy: list[float]
    ) -> Fix:
        if fused.room is None and fused.floor is None:
            return fused
        room, floor, index, storey = None, None, -1, -1
        if floors:
            floor = self.model.radio_map.floors[storey := floors.index(max(floors))]
        if rooms and max(rooms) >= 1 - sum(rooms):
            room = self.model.site.rooms[index := rooms.index(max(rooms))].id
            floor = floor if self._floors[room] is None else self._floors[room]
        # A method's own votes are no probability: all its neighbours may be on the wrong floor.
        confidence = self.fused.readout.confidence(row, index, storey)
        fix = Fix(room, floor, confidence=confidence, moving=fused.moving)
        if room == fused.room:
            fix = fix._replace(spot=fused.spot)
        return fix if math.isnan(xy[0]) else fix._replace(x=xy[0], y=xy[1], radius_m=fused.radius_m)
