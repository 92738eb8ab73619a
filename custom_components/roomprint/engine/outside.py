"""Whether a device is in the garden, the car or next door: heard faintly, and fitting no room."""

from __future__ import annotations

import numpy as np

from .arrays import Bools, Floats, Rows
from .likelihood import Evidence

# A device goes outside when the odds for it reach this many nats, and comes back at minus as many.
# A body can dim every source for several seconds, so the odds rise slowly; they fall fast.
NATS = 6.0
RISE, FALL = 0.5, 4.0
# A frame that fits outside this much better counts in full, even for a device at rest.
CLEAR_NATS = 2.0
# A source that hears a device this far above its limit has it indoors, however ill it fits.
FAINT_DB = 10.0


class Outside:
    """The verdicts on D devices."""

    def __init__(self, weakest_dbm: Floats, devices: int) -> None:
        self.verdict = np.zeros(devices, bool)
        self._nats = np.zeros(devices)
        self._faint_dbm = weakest_dbm + FAINT_DB

    def set(self, row: int, outside: bool | None) -> None:
        """Settle it for a device; with None, leave it to the next frame."""
        self.verdict[row] = bool(outside)
        self._nats[row] = 0 if outside is None else NATS if outside else -NATS

    def judge(
        self, rows: Rows, evidence: Evidence, nats: Floats, spent_s: Floats, pace: Floats
    ) -> Bools | None:
        """Take the nats [B] by which each frame favours outside.

        Return which frames are likelier from outside, or None if all are plainly from indoors.
        """
        loud = ((evidence.dbm > self._faint_dbm) & evidence.heard).any(axis=1)
        before = self._nats[rows]
        if loud.all() and before.max() == -NATS:
            return None
        spent_s = np.minimum(spent_s * np.where(nats > CLEAR_NATS, 1, pace), NATS)
        step = np.where(loud, -FALL, nats.clip(-FALL, RISE) * spent_s)
        after = (before + step).clip(-NATS, NATS)
        decided = (np.abs(after) == NATS) | (before == 0) | (loud & (after < 0))
        self.verdict[rows] = np.where(decided, after > 0, self.verdict[rows])
        self._nats[rows] = after
        return np.asarray(step > 0)
