"""Weighted fingerprint averaging: each zone's levels follow what devices hear there.

What is learnt is a bounded shift on top of the model. It never touches the model or a survey.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from .arrays import Bools, Floats
from .geometry import distances
from .likelihood import Evidence, Likelihood
from .model import Model

# One stay is one sample of a place's fading, so it takes a few dozen to move a level.
STAY_WEIGHT = 0.1
STAY_LIMIT_DB = 8.0
# Each stay also pulls toward the survey, or a zone could wander off after its own mistakes.
ANCHOR = 0.1
# What all sources share is as likely to be a pocket as the place.
SHARED = 0.5
# The user's word counts for as much as all that went before.
CORRECTION_WEIGHT = 0.5
LIMIT_DB = 12.0
# A new shadow is about this wide. Without coordinates, a room's haunts share this much of it.
SHADOW_M = 2.5
ROOM_SHARE = 0.3
# How much the levels count in finding the place: about as one frame, since they share one fade.
LEVELS_WEIGHT = 1.5


class Averaging:
    """Shifts [S, Z] of a model's levels, kept applied to a likelihood's copy of them."""

    def __init__(self, model: Model, likelihood: Likelihood) -> None:
        self._model, self._likelihood = model, likelihood
        self._starts = model.radio_map.zone_starts
        self.shift_db = np.zeros((len(model.sources), len(self._starts)), np.float32)

    def stay(self, room: int, floor: int | None, levels: Floats) -> None:
        """Learn from the levels [S], NaN where unheard, of a device that is surely in a room."""
        heard = ~np.isnan(levels)
        if heard.sum() > 1 and (found := self._compare(room, floor, levels)):
            miss, reach = found
            miss = (miss - SHARED * miss[heard].mean()).clip(-STAY_LIMIT_DB, STAY_LIMIT_DB)
            pull = np.nan_to_num(miss[:, None] - ANCHOR * self.shift_db)
            limit = np.maximum(np.abs(self.shift_db), STAY_LIMIT_DB)
            self._apply((self.shift_db + STAY_WEIGHT * reach * pull).clip(-limit, limit))

    def correct(self, room: int, levels: Floats) -> None:
        """Learn that these levels [S] were heard in a room."""
        if found := self._compare(room, None, levels):
            miss, reach = found
            miss = np.nan_to_num(miss).clip(-LIMIT_DB, LIMIT_DB)
            self._apply(self.shift_db + CORRECTION_WEIGHT * reach * miss[:, None])

    def _compare(
        self, room: int, floor: int | None, levels: Floats
    ) -> tuple[Floats, Floats] | None:
        """Return what was heard less the map [S], and how much that tells of each zone [Z].

        The filter's belief won't do for the place. It has weighed the same fade over and over, and
        so has settled wherever the map happens to match, which leaves nothing to learn.
        """
        radio_map = self._model.radio_map
        here = radio_map.room == room
        if room < 0:  # a home without rooms
            here &= np.array([*radio_map.floors, np.nan])[radio_map.floor] == (floor or 0)
        if not here.any():
            return None
        evidence = Evidence.of_levels(levels[None], LEVELS_WEIGHT)
        log = np.where(here, self._likelihood.log(evidence)[0], -np.inf)
        chances = np.exp(log - log.max()) * radio_map.prior
        chances /= chances.sum()
        zones = np.add.reduceat(chances, self._starts)
        return levels - self._likelihood.dbm @ chances, self._reach(zones, here[self._starts])

    def _reach(self, zones: Floats, in_room: Bools) -> Floats:
        """Spread the chances of one room's zones, [Z], over the zones that share their shadows."""
        grid = self._model.radio_map.grid
        first = self._starts[self._starts < len(grid)]
        own = np.flatnonzero(in_room[: len(first)])
        if not len(own):
            return ROOM_SHARE * in_room + (1 - ROOM_SHARE) * zones
        middles = grid.zone_middles()
        alike = np.exp(distances(middles[own], middles) / -SHADOW_M)
        alike *= grid.floor[first[own], None] == grid.floor[first]
        return np.pad(zones[own] @ alike, (0, len(zones) - len(first)))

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
        shifts_db = self.shift_db.take(radio_map.zone, axis=1)
        np.add(radio_map.signals.dbm, shifts_db, out=self._likelihood.dbm)
