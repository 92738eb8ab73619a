"""How well one second's signals fit each place."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats
from .radio_map import Signals

# Student's t, so that one wild packet can't outvote the other sources.
TAILS = 8.0
COMMON_DB = 0
# No source is certain to hear a packet, or certain not to.
AUDIBLE_RANGE = (0.02, 0.98)


class Evidence(NamedTuple):
    """One frame of each of B devices, over S sources."""

    dbm: Floats  # [B, S] as the surveying device would have been heard; anything where unheard
    heard: Bools  # [B, S]
    weight: Floats  # [B, S] how much each level counts; 0 where unheard
    attention: Floats  # [B, S] how much it counts that a source did or didn't hear


class Likelihood:
    """Scores frames against N places. `dbm` is its own copy of the map, which learning may edit."""

    def __init__(self, signals: Signals) -> None:
        self.dbm = signals.dbm.copy()
        # The density is spread ** TAILS / (width + miss ** 2) ** ((TAILS + 1) / 2).
        self._width = (TAILS * signals.spread_db**2).astype(np.float32)
        audible = signals.audible.clip(*AUDIBLE_RANGE)
        self._logs = np.vstack(
            [np.log(signals.spread_db) * np.float32(TAILS), np.log(audible), np.log1p(-audible)]
        )

    def log(self, evidence: Evidence) -> Floats:
        """Return log likelihoods [B, N], each row up to a constant.

        Products are taken a device at a time. OpenBLAS would share a larger one among threads,
        which then spin for longer than all of this takes.
        """
        dbm, heard, weight, attention = evidence
        most = heard.sum(axis=1).max()
        index = np.arange(len(dbm))[:, None], np.argsort(~heard, axis=1, kind="stable")[:, :most]
        miss = self.dbm.take(index[1], axis=0)
        miss -= dbm[index][..., None].astype(np.float32)
        if COMMON_DB:
            shrunk = heard[index] / (heard.sum(axis=1, keepdims=True) + (5.5 / COMMON_DB) ** 2)
            common = shrunk.astype(np.float32)[:, None] @ miss
            miss -= common
        miss *= miss
        miss += self._width.take(index[1], axis=0)
        weights = np.multiply(weight[index], -(TAILS + 1) / 2, dtype=np.float32)
        log = weights[:, None] @ np.log(miss, out=miss)
        if COMMON_DB:
            log -= common**2 * (weight.max(axis=1)[:, None, None] / (2 * COMMON_DB**2)).astype(
                np.float32
            )
        noticed = attention * heard
        terms = np.concatenate([weight, noticed, attention - noticed], axis=1, dtype=np.float32)
        log += terms[:, None] @ self._logs
        result: Floats = log[:, 0]
        return result
