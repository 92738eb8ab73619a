"""Evidence beside the radio map, as log likelihoods over its places."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from .arrays import Floats
from .bayes import BEAT
from .estimators.base import Estimator, Window
from .radio_map import RadioMap

# The methods work from the same packets as the filter, so they count for little: this much per
# second for the room, and for the position. They look back over many seconds, so asking them
# every second would add nothing but work.
WEIGHTS = {"chain": (0.4, 0.25), "trrs": (0.15, 0.4)}
# No method is trusted to rule a room out, or to be closer than this.
ROOM_DOUBT = 0.05
REACH_M = 2.0
# Nats per second for a room whose motion sensor is on: enough to settle a near tie, no more.
MOTION_NATS = 1.0


class Opinions:
    """What the chain and TRRS make of a window."""

    def __init__(self, radio_map: RadioMap, estimators: Mapping[str, Estimator]) -> None:
        self._asked = [(estimators[name], w) for name, w in WEIGHTS.items() if name in estimators]
        # With nothing taught, their positions only blur the map's own guess.
        self._placing = radio_map.taught[: len(radio_map.grid)].any()
        self._room = radio_map.room
        self._x, self._y = (radio_map.grid.xy.T / REACH_M).astype(np.float32)

    def __bool__(self) -> bool:
        return bool(self._asked)

    def log(self, window: Window) -> Floats:
        """Return a whole beat's worth of evidence, [B, N]."""
        log = np.zeros((len(window.rssi), len(self._room)), np.float32)
        for estimator, (room_weight, xy_weight) in self._asked:
            rooms, _, xy = estimator.estimate(window)
            rooms = np.concatenate([rooms, 1 - rooms.sum(axis=1, keepdims=True)], axis=1)
            log += (BEAT * room_weight * np.log(rooms + ROOM_DOUBT)).take(self._room, axis=1)
            if not self._placing:
                continue
            x, y = (xy.T[..., None] / REACH_M).astype(np.float32)
            # Where a method gives no position, NaN, it says nothing of one.
            far = np.fmax(np.log1p((x - self._x) ** 2 + (y - self._y) ** 2), 0)
            log[:, : len(self._x)] -= far * np.float32(BEAT * xy_weight)
        return log
