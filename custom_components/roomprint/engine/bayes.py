"""A Bayes filter over a radio map's places, for many devices at once."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from . import pace
from .arrays import Bools, Floats, Rows
from .likelihood import Evidence, Likelihood
from .motion import Motion
from .radio_map import RadioMap
from .reception import Reception
from .site import Source

# The chance per second of being anywhere at all, which lets the filter recover when it is wrong.
JUMP = 1e-4
# After a silence of about this long, a device that was on the move may be anywhere.
LOST_S = 60.0

# A device goes outside when the odds for it reach this many nats, and comes back at minus as many.
# A body can dim every source for several seconds, so the odds rise slowly; they fall fast.
OUTSIDE_NATS = 6.0
OUTSIDE_RISE, OUTSIDE_FALL = 0.5, 4.0
# A source that hears a device this far above its limit has it indoors, however ill it fits.
FAINT_DB = 10.0


class Filter:
    """The beliefs [D, N] of D devices. Outside, the last place, is judged apart from the rest."""

    def __init__(self, radio_map: RadioMap, sources: Sequence[Source], devices: int) -> None:
        self._map, self._motion = radio_map, Motion(radio_map)
        self.likelihood = Likelihood(radio_map.signals)
        self.reception = Reception(radio_map, sources, devices)
        self.pace = pace.Pace(devices, len(sources))
        self.belief = np.tile(radio_map.prior, (devices, 1))
        self.outside = np.zeros(devices, bool)
        self._outside_nats = np.zeros(devices)
        self._faint_dbm = radio_map.signals.dbm[:, -1] + FAINT_DB
        self._updated_at = np.full((devices, 1), np.nan)

    def place(self, row: int, weights: Floats | None) -> None:
        """Put a device at rest in the places with these weights [N]; with None, outside."""
        self.outside[row] = weights is None
        self._outside_nats[row] = OUTSIDE_NATS if weights is None else -OUTSIDE_NATS
        self.pace.pace[row] = pace.AT_REST
        if weights is not None:
            self.belief[row] = weights / weights.sum()

    def forget(self, row: int) -> None:
        """Know nothing of where a device is, as when it has been away."""
        self.belief[row], self._outside_nats[row], self.pace.pace[row] = self._map.prior, 0, 1
        self._updated_at[row] = np.nan

    def update(
        self, rows: Rows, now: float, rssi: Floats, count: Floats, usable: Bools, hints: Floats
    ) -> None:
        """Take frames [B, S], and the log likelihoods that other evidence gives each place."""
        elapsed_s = np.fmax(now - self._updated_at[rows], 1)
        self._updated_at[rows] = now
        evidence = self.reception.weigh(rows, now, elapsed_s, rssi, count, usable)
        log = self.likelihood.log(evidence)
        log += hints * np.minimum(evidence.weight.max(axis=1, keepdims=True), 1).astype(np.float32)
        log -= log[:, :-1].max(axis=1, keepdims=True)
        outside_log = log[:, -1].copy()
        log[:, -1] = -np.inf
        belief = self.belief[rows]
        surprise = -np.log((belief * np.exp(log)).sum(axis=1, keepdims=True) + 1e-30)
        speed = self.pace.update(rows, elapsed_s, rssi, evidence.heard, surprise)
        doubtful = self._judge_outside(
            rows, evidence, outside_log + surprise[:, 0], elapsed_s * speed
        )

        lost = -np.expm1(-(((elapsed_s - 1) / LOST_S) ** 2))
        belief = self._motion.spread(belief, elapsed_s * speed, np.maximum(lost, JUMP) * speed)
        log *= speed.astype(np.float32)
        belief *= np.exp(log, out=log)
        belief /= belief.sum(axis=1, keepdims=True)
        self.belief[rows] = belief
        # From the garden, a phone would pass for a weak one indoors.
        self.reception.learn(rows, evidence, self.expected_dbm(belief), speed * ~doubtful[:, None])

    def expected_dbm(self, belief: Floats) -> Floats:
        """Return what each source should hear, [B, S], of devices with these beliefs."""
        return np.asarray((self.likelihood.dbm @ belief[..., None])[..., 0])

    def _judge_outside(
        self, rows: Rows, evidence: Evidence, nats: Floats, spent_s: Floats
    ) -> Bools:
        """Add to the odds for outside, and say for which devices it is at all likely."""
        loud = ((evidence.dbm > self._faint_dbm) & evidence.heard).any(axis=1)
        before = self._outside_nats[rows]
        if loud.all() and (before == -OUTSIDE_NATS).all():
            return ~loud
        step = nats.clip(-OUTSIDE_FALL, OUTSIDE_RISE) * np.minimum(spent_s[:, 0], OUTSIDE_NATS)
        after = (before + np.where(loud, -OUTSIDE_FALL, step)).clip(-OUTSIDE_NATS, OUTSIDE_NATS)
        decided = (np.abs(after) == OUTSIDE_NATS) | (before == 0) | (loud & (after < 0))
        self.outside[rows] = np.where(decided, after > 0, self.outside[rows])
        self._outside_nats[rows] = after
        return np.asarray(after > -OUTSIDE_NATS)
