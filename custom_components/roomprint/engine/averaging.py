"""Weighted fingerprint averaging: each zone's levels follow what devices hear there.

What is learnt is a bounded shift on top of the model. It never touches the model or a survey.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from .arrays import Floats
from .model import Model

# One stay is one sample of the zone's fading, so it takes a few dozen to move a level.
STAY_WEIGHT = 0.04
# A wardrobe shades a whole room, and a box in front of a node the whole home.
ROOM_SHARE, HOME_SHARE = 0.5, 0.15
STAY_LIMIT_DB = 8.0
# Each stay also pulls toward the survey, or a zone could wander off after its own mistakes.
ANCHOR = 0.15
# The user's word counts for as much as all that went before.
CORRECTION_WEIGHT = 0.5
LIMIT_DB = 12.0


class Averaging:
    """Shifts [S, Z] of a model's levels, kept applied to a working copy `dbm` [S, N]."""

    def __init__(self, model: Model, dbm: Floats) -> None:
        self._model, self._dbm = model, dbm
        self._starts = model.radio_map.zone_starts
        self._room = model.radio_map.room[self._starts] + 1
        self.shift_db = np.zeros((len(dbm), len(self._starts)), np.float32)

    def stay(self, belief: Floats, levels: Floats) -> None:
        """Learn from a device's levels [S], NaN where unheard, at the places it is believed in."""
        miss = levels - self._dbm @ belief
        heard = ~np.isnan(miss)
        if heard.sum() > 1:
            # What all sources share is the device's own gain.
            miss = (miss - miss[heard].mean()).clip(-STAY_LIMIT_DB, STAY_LIMIT_DB)
            pull = np.nan_to_num(miss[:, None] - ANCHOR * self.shift_db)
            zones = np.add.reduceat(belief, self._starts)
            rooms = np.bincount(self._room, zones)[self._room]
            moved = self.shift_db + STAY_WEIGHT * (zones + ROOM_SHARE * rooms + HOME_SHARE) * pull
            moved[:, -1] = 0  # outside
            limit = np.maximum(np.abs(self.shift_db), STAY_LIMIT_DB)
            self._apply(moved.clip(-limit, limit))

    def correct(self, place: int, levels: Floats) -> None:
        """Learn that these levels [S] were heard at a place."""
        moved = self.shift_db.copy()
        miss = np.nan_to_num(levels - self._dbm[:, place])
        moved[:, self._model.radio_map.zone[place]] += CORRECTION_WEIGHT * miss
        self._apply(moved)

    def dump(self) -> dict[str, dict[str, float]]:
        """Return the shifts by zone name and source."""
        sources, names = self._model.sources, self._model.radio_map.zone_names
        shifts: dict[str, dict[str, float]] = {}
        for s, z in np.argwhere(np.abs(self.shift_db) >= 0.05).tolist():
            shifts.setdefault(names[z], {})[sources[s]] = round(float(self.shift_db[s, z]), 2)
        return shifts

    def load(self, shifts: Mapping[str, Mapping[str, float]]) -> None:
        """Take the shifts of zones that this model has too. Teaching a room renames its zones."""
        columns = {source: s for s, source in enumerate(self._model.sources)}
        loaded = np.zeros_like(self.shift_db)
        for z, name in enumerate(self._model.radio_map.zone_names):
            for source, db in shifts.get(name, {}).items():
                if source in columns:
                    loaded[columns[source], z] = db
        self._apply(loaded)

    def _apply(self, shift_db: Floats) -> None:
        self.shift_db[:] = shift_db.clip(-LIMIT_DB, LIMIT_DB)
        radio_map = self._model.radio_map
        np.add(radio_map.signals.dbm, self.shift_db.take(radio_map.zone, axis=1), out=self._dbm)
