"""A Bayes filter over a radio map's places, for many devices at once."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints
from .motion import Motion
from .radio_map import RadioMap

TAILS = 4.0
MEMORY_S = 1.0
WEIGHT = 1.0
SILENCE = 0.3
SOURCES_CAP = 1000.0
JUMP = 1e-4
JUMP_GAP_S = 60.0
GAIN_DB = 5.0
GAIN_DRIFT = 1e-3
GAIN_NOISE = 200.0
GAIN_LIMIT_DB = 20.0
COMMON_DB = 0.0
WALK = 1.0
SKEW = 0.0
STILL_WALK = 1.0
STILL_WEIGHT = 1.0
LEVEL = 0.2
STIR = 0.3
STIR_LO, STIR_HI = 1.0, 2.0


class Filter:
    """Beliefs of D devices. Each second, `update` takes the frames of those that were heard."""

    def __init__(self, radio_map: RadioMap, devices: int) -> None:
        signals = radio_map.signals
        sources = len(signals.dbm)
        self._map, self._motion = radio_map, Motion(radio_map)
        self.dbm = signals.dbm
        self._sharpness = (1 / (np.sqrt(TAILS) * signals.spread_db)).astype(np.float32)
        audible = signals.audible.clip(0.02, 0.9)
        self._logs = np.vstack([np.log(signals.spread_db), np.log(audible), np.log1p(-audible)])
        self.belief = np.tile(radio_map.prior, (devices, 1))
        self.heard_at = np.full((devices, sources), -np.inf)
        self.updated_at = np.full(devices, -np.inf)
        self.gain_db = np.zeros(devices)
        self.gain_var = np.full(devices, GAIN_DB**2)
        self.online = np.ones(sources, bool)
        self.level = np.zeros((devices, sources))
        self.stir = np.ones(devices)
        self.moving = np.ones(devices)

    def update(self, rows: Ints, now: float, rssi: Floats, count: Floats) -> None:
        heard = count > 0
        elapsed = np.minimum(now - self.updated_at[rows], 1e4)
        gap = now - self.heard_at[rows]
        self.updated_at[rows] = now
        self.heard_at[rows] = np.where(heard, now, self.heard_at[rows])
        rssi = np.where(heard, rssi, 0)
        weight = np.tanh(gap / (2 * MEMORY_S)) * np.minimum(count, 1) * WEIGHT
        n = heard.sum(axis=1)
        weight /= (1 + n / SOURCES_CAP)[:, None]
        quiet = (
            SILENCE
            * np.tanh(elapsed / (2 * MEMORY_S))[:, None]
            * self.online
            / (1 + n / SOURCES_CAP)[:, None]
        )

        jump = 1 - (1 - JUMP) * np.exp(-((elapsed / JUMP_GAP_S) ** 2) * (elapsed > 3))
        belief = self._motion.spread(self.belief[rows], elapsed * WALK, jump)

        level = (rssi - self.gain_db[rows, None]).astype(np.float32)
        device, source = np.nonzero(heard)
        miss = level[device, source][:, None] - self.dbm[source]
        w = weight.astype(np.float32)
        pick = np.zeros((len(rows), len(device)), np.float32)
        pick[device, np.arange(len(device))] = w[device, source]
        log = 0
        if COMMON_DB:
            var = COMMON_DB**2 + self.gain_var[rows]
            common = (heard.astype(np.float32) @ np.zeros_like(self.dbm) + (pick > 0) @ miss) / (
                n + 30 / var
            )[:, None]
            miss -= common[device]
            log = -0.5 * common**2 / var[:, None] * (w.sum(axis=1) / n)[:, None]
        miss *= self._sharpness[source]
        if SKEW:
            miss += SKEW * np.abs(miss)
        cost = np.log1p(miss * miss)
        log = log + pick @ cost * np.float32(-(TAILS + 1) / 2)
        log += np.hstack([-w, quiet * heard, quiet * ~heard]).astype(np.float32) @ self._logs
        belief *= np.exp(log - log.max(axis=1, keepdims=True))
        belief /= belief.sum(axis=1, keepdims=True)
        self.belief[rows] = belief

        expected = belief @ self.dbm.T
        residual = ((level - expected).clip(-12, 12) * heard).sum(axis=1) / n
        var = self.gain_var[rows] + GAIN_DRIFT * np.minimum(elapsed, 10)
        k = var / (var + GAIN_NOISE) * (1 - belief[:, -1])
        self.gain_db[rows] = (self.gain_db[rows] + k * residual).clip(-GAIN_LIMIT_DB, GAIN_LIMIT_DB)
        self.gain_var[rows] = var * (1 - k)
