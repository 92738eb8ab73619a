"""A Bayes filter over a radio map's places, for many devices at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from . import pace
from .arrays import Bools, Floats, Ints, Rows, select
from .gains import Gains
from .likelihood import Evidence, Likelihood
from .motion import Motion
from .outside import Outside
from .radio_map import RadioMap
from .reception import Reception
from .site import Source

# The chance per second of being anywhere at all, which lets the filter recover when it is wrong.
JUMP = 1e-4
# After a silence of about this long, a device that was on the move may be anywhere.
LOST_S = 60.0
# Slow work is done in one step out of this many: learning gains, asking other methods, and all
# of the update of a device below this pace, whose belief would hardly change in between.
BEAT = 4
RESTING_PACE = 0.15
# A reading this aged tells where the device was, so it counts only if there is no fresh one.
STALE_WEIGHT = 0.25


class Filter:
    """The beliefs [D, N] of D devices. Outside, the last place, is judged apart from the rest."""

    def __init__(self, radio_map: RadioMap, sources: Sequence[Source], devices: int) -> None:
        self._map, self._motion = radio_map, Motion(radio_map)
        self.likelihood = Likelihood(radio_map.signals)
        self.gains = Gains(radio_map, sources, devices)
        self.pace = pace.Pace(devices, len(sources))
        self.reception = Reception(radio_map, self.gains, self.pace, devices)
        self.outside = Outside(radio_map, devices)
        self.belief = np.tile(radio_map.prior, (devices, 1))
        self._heard_at, self._updated_at = np.full((2, devices, 1), np.nan)
        self._steps = 0

    def place(self, row: int, weights: Floats | None) -> None:
        """Put a device at rest in the places with these weights [N]; with None, outside."""
        self.outside.set(row, weights is None)
        self.pace.pace[row] = pace.AT_REST
        self._updated_at[row] = np.nan
        if weights is not None:
            self.belief[row] = weights / weights.sum()

    def forget(self, row: int) -> None:
        """Know nothing of where a device is, as when it has been away."""
        self.outside.set(row, None)
        self.belief[row], self.pace.pace[row], self.pace.age[row] = self._map.prior, 1, np.inf
        self._heard_at[row] = self._updated_at[row] = np.nan

    def update(
        self,
        rows: Ints,
        now: float,
        rssi: Floats,
        count: Floats,
        usable: Bools,
        hints: Callable[[Ints, bool], Floats],
    ) -> Ints:
        """Take frames [B, S], and return the rows whose beliefs were updated.

        `hints` gives other evidence as log likelihoods, for some rows and whether it is the beat.
        """
        count = count * usable
        if count.min(initial=1, where=count > 0) < STALE_WEIGHT:
            count *= (count >= STALE_WEIGHT) | (count.max(axis=1, keepdims=True) < 1)
        index = select(rows, len(self.belief))
        gap_s = np.fmax(now - self._heard_at[index], 1)
        elapsed_s = now - self._updated_at[index]
        self._heard_at[index] = now
        believed, new = self.pace.observe(index, gap_s, rssi, count)
        count = count * believed
        self._steps += 1
        beat = self._steps % BEAT == 0
        if (speed := self.pace.pace[index, 0]).min() < RESTING_PACE:
            resting = (speed < RESTING_PACE) & ~new.any(axis=1)
            # The seconds that were passed over are in the quick average.
            rssi = np.where(
                resting[:, None] & (elapsed_s > 1.5 * gap_s), self.pace.mean_dbm[0, index], rssi
            )
            if not beat:
                due = ~(resting & (elapsed_s[:, 0] < BEAT))
                if not due.any():
                    return rows[:0]
                rows, gap_s, elapsed_s, rssi, count = (
                    a[due] for a in (rows, gap_s, elapsed_s, rssi, count)
                )
                index = select(rows, len(self.belief))
        self._updated_at[index] = now
        elapsed_s = np.fmax(elapsed_s, gap_s)
        evidence = self.reception.weigh(index, now, gap_s, elapsed_s, rssi, count, usable)
        speeds = self._absorb(index, evidence, usable, hints(rows, beat), gap_s, elapsed_s)
        if gap_s.max() > BEAT or self.gains.unknown(index):
            self.gains.learn(index, evidence, speeds)
        elif beat:
            self.gains.learn(index, evidence, speeds * BEAT)
        return rows

    def _absorb(
        self,
        rows: Rows,
        evidence: Evidence,
        usable: Bools,
        hints: Floats,
        gap_s: Floats,
        elapsed_s: Floats,
    ) -> Floats:
        """Move the beliefs on and weigh them. Return the pace at which that was done."""
        log = self.likelihood.log(evidence)
        # An aged or dropped reading mustn't bring in a fresh second's worth of hints.
        hints = hints * np.minimum(evidence.weight.max(axis=1, keepdims=True), 1, dtype=np.float32)
        log += hints
        log[:, -1] = -1e9
        best = log.max(axis=1, keepdims=True)
        log -= best
        belief = self.belief[rows]
        surprise = -np.log(np.vecdot(belief, np.exp(log))[:, None] + 1e-30)
        # Seconds passed over at rest were spent at the pace before this frame.
        passed = np.minimum(self.pace.pace[rows], RESTING_PACE) * (elapsed_s / gap_s - 1)
        speed = self.pace.startle(rows, surprise)
        # A head start among the places indoors is none against outside.
        indoors_log = (best - surprise)[:, 0] - np.vecdot(belief, np.maximum(hints, 0))
        doubtful = self.outside.judge(
            rows, evidence, usable, indoors_log, elapsed_s[:, 0], speed[:, 0]
        )
        if doubtful is not None:
            # From the garden, a phone would pass for a weak one in the furthest room.
            indoors = np.where(doubtful[:, None], 1e-4, 1)
            speed, passed = speed * indoors, passed * indoors
        frames = speed + passed
        # A device at rest stays put between adverts, however rare they are.
        gap_s = np.where(self.pace.woken[rows], gap_s, 1 + (gap_s - 1) * speed**2)
        lost = np.maximum(-np.expm1(-(((gap_s - 1) / LOST_S) ** 2)), JUMP)
        belief = self._motion.spread(belief, gap_s * frames, lost * speed)
        log *= frames.astype(np.float32)
        belief *= np.exp(log, out=log)
        belief /= belief.sum(axis=1, keepdims=True)
        self.belief[rows] = belief
        return speed
