"""How well one second's signals fit each place."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats
from .radio_map import Signals

# Student's t, so that one wild packet can't outvote the other sources.
TAILS = 12.0
# A hand or a body dims every source alike, by about this much against the spread of each.
COMMON_DB, TYPICAL_SPREAD_DB = 1.75, 5.5
# No source is certain to hear a packet, or certain not to.
AUDIBLE_RANGE = (0.02, 0.98)


class Evidence(NamedTuple):
    """One frame of each of B devices, over S sources."""

    dbm: Floats  # [B, S] as the surveying device would have been heard; anything where unheard
    heard: Bools  # [B, S]
    weight: Floats  # [B, S] how much each level counts; 0 where unheard
    attention: Floats  # [B, S] how much it counts that a source did or didn't hear
    offsets_db: Floats | float = 0.0  # [B, S] what was taken off the levels as heard

    @classmethod
    def of_levels(cls, dbm: Floats, weight: float) -> Evidence:
        """Take levels [B, S], NaN where unheard, alone: silence says nothing."""
        heard = ~np.isnan(dbm)
        return cls(np.nan_to_num(dbm), heard, weight * heard, 0.0 * heard)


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
        dbm, heard, weight, attention, _ = evidence
        sources = heard.sum(axis=1, keepdims=True)
        chosen = (~heard).argsort(axis=1, kind="stable")[:, : sources.max()]
        shares = heard / (sources + (TYPICAL_SPREAD_DB / COMMON_DB) ** 2)
        picked = np.array([dbm, shares, weight * (-(TAILS + 1) / 2)], np.float32)
        level, shares, powers = picked[:, np.arange(len(dbm))[:, None], chosen]
        miss = self.dbm.take(chosen, axis=0)
        miss -= level[..., None]
        common = shares[:, None] @ miss
        miss -= common
        miss *= miss
        miss += self._width.take(chosen, axis=0)
        log = powers[:, None] @ np.log(miss, out=miss)
        common *= common
        log -= common * (weight.max(axis=1) / (2 * COMMON_DB**2)).astype(np.float32)[:, None, None]
        noticed = attention * heard
        terms = np.concatenate([weight, noticed, attention - noticed], axis=1, dtype=np.float32)
        log += terms[:, None] @ self._logs
        result: Floats = log[:, 0]
        return result
