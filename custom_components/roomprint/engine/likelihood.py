"""How well one second's signals fit each place."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats
from .radio_map import Signals

# Student's t, so that one wild packet can't outvote the other sources.
TAILS = 8.0
# A hand or a body dims every source alike, by about this much against the spread of each.
COMMON_DB = 1.5
TYPICAL_SPREAD_DB = 5.5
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
        self._sharpness = (1 / (TAILS**0.5 * signals.spread_db)).astype(np.float32)
        audible = signals.audible.clip(*AUDIBLE_RANGE)
        self._logs = np.vstack([-np.log(signals.spread_db), np.log(audible), np.log1p(-audible)])

    def log(self, evidence: Evidence) -> Floats:
        """Return log likelihoods [B, N], each row up to a constant.

        Products are taken a device at a time. OpenBLAS would share a larger one among threads,
        which then spin for longer than all of this takes.
        """
        dbm, heard, weight, attention = evidence
        sources = heard.sum(axis=1, keepdims=True)
        chosen = np.argsort(~heard, axis=1, kind="stable")[:, : sources.max()]
        index = np.arange(len(dbm))[:, None], chosen
        weights = weight[index].astype(np.float32)[:, None]
        miss = self.dbm[chosen]
        miss -= dbm[index].astype(np.float32)[..., None]
        shrunk = heard[index] / (sources + (TYPICAL_SPREAD_DB / COMMON_DB) ** 2)
        common = shrunk.astype(np.float32)[:, None] @ miss
        miss -= common
        miss *= self._sharpness[chosen]
        miss *= miss
        miss += 1
        log = (weights * np.float32(-(TAILS + 1) / 2)) @ np.log(miss, out=miss)
        common *= common
        log -= common * (weights.max(axis=2, keepdims=True) / np.float32(2 * COMMON_DB**2))
        noticed = attention * heard
        terms = np.concatenate([weight, noticed, attention - noticed], axis=1, dtype=np.float32)
        log += terms[:, None] @ self._logs
        result: Floats = log[:, 0]
        return result
