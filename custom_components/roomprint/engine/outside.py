"""Whether a device is in the garden, the car or next door: heard faintly, and fitting no room."""

from __future__ import annotations

import numpy as np

from .arrays import Bools, Floats, Rows
from .likelihood import Evidence, Likelihood
from .radio_map import RadioMap

# A device goes outside when the odds for it reach this many nats, and comes back at minus as many.
# A body can dim every source for several seconds, so the odds rise slowly; they fall fast.
NATS = 6.0
RISE, FALL = 0.5, 4.0
# A frame that fits outside this much better counts in full, even for a device at rest.
CLEAR_NATS = 2.0
# A source that hears a device this far above its limit has it indoors, however ill it fits.
FAINT_DB = 10.0
# One that no source hears above this is the likelier to be outside, by these nats, unless a
# source is down: it may be next to that one.
BARELY_DB, BARELY_NATS = 4.0, 2.0


class Outside:
    """The verdicts on D devices."""

    def __init__(self, radio_map: RadioMap, devices: int) -> None:
        signals, self._known = radio_map.signals, radio_map.known
        self.verdict = np.zeros(devices, bool)
        self._nats = np.zeros(devices)
        self._weakest_dbm = signals.dbm[:, -1]
        self._likelihood = Likelihood(signals[-1:])

    def set(self, row: int, outside: bool | None) -> None:
        """Settle it for a device; with None, leave it to the next frame."""
        self.verdict[row] = bool(outside)
        self._nats[row] = 0 if outside is None else NATS if outside else -NATS

    def judge(
        self,
        rows: Rows,
        evidence: Evidence,
        usable: Bools,
        indoors_log: Floats,
        spent_s: Floats,
        pace: Floats,
    ) -> Bools | None:
        """Weigh each frame's fit outside against its log likelihood indoors, [B].

        Return which frames are likelier from outside, or None if all are plainly from indoors.
        """
        # A receiver's limit is the same for every device, so a weak one's gain is no excuse.
        dbm = evidence.dbm + np.minimum(evidence.offsets_db, 0)
        margin_db = np.where(evidence.heard, dbm - self._weakest_dbm, -np.inf).max(axis=1)
        loud, before = margin_db > FAINT_DB, self._nats[rows]
        if loud.all() and before.max() == -NATS:
            return None
        nats = self._likelihood.log(evidence._replace(dbm=dbm))[:, 0] - indoors_log
        if (usable == self._known).all():
            nats += BARELY_NATS * (margin_db < BARELY_DB)
        spent_s = np.minimum(spent_s * np.where(nats > CLEAR_NATS, 1, pace), NATS)
        step = np.where(loud, -FALL, nats.clip(-FALL, RISE) * spent_s)
        after = (before + step).clip(-NATS, NATS)
        decided = (np.abs(after) == NATS) | (before == 0) | (loud & (after < 0))
        self.verdict[rows] = np.where(decided, after > 0, self.verdict[rows])
        self._nats[rows] = after
        return np.asarray(step > 0)
