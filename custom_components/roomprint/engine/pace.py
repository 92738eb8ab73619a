"""Whether a device is being carried about or is at rest, from its signals alone.

A device at rest keeps the same fading for hours, so its frames bring no news, and it isn't going
anywhere. Its pace then falls toward zero, and the filter's time runs that much slower for it:
noise averages out, and the room holds. Any real change brings the pace back to one at once.
"""

from __future__ import annotations

import numpy as np

from .arrays import Bools, Floats, Rows

# Shares of each new frame in a quick and a slow average of each source's level.
QUICK, SLOW = 0.4, 0.08
# The variance of their difference, where there is only noise of variance one.
_AT_REST = (
    QUICK / (2 - QUICK) + SLOW / (2 - SLOW) - 2 * QUICK * SLOW / (QUICK + SLOW - QUICK * SLOW)
)
# The pace rises from nothing to one as that difference goes through these standard deviations.
STIRRED_SD, MOVED_SD = 3.0, 6.0
# It also rises when frames keep fitting some other place better, by this many nats each.
SURPRISE = 4.0
SETTLE_S = 15.0
AT_REST = 0.03
# After a gap this long, nothing says that the device stayed where it was.
STALE_S = 20.0
NOISE_DB2 = 9.0
NOISE_FLOOR_DB2 = 0.5
NOISE_MEMORY = 0.03


class Pace:
    """The pace, from `AT_REST` to 1, of each of D devices."""

    def __init__(self, devices: int, sources: int) -> None:
        self.pace = np.ones((devices, 1))
        self.quick_dbm, self.slow_dbm, self._last_dbm = np.zeros((3, devices, sources))
        self.age = np.full((devices, sources), np.inf)  # in the device's own frames
        self._noise_db2 = np.full((devices, 1), NOISE_DB2)
        self._surprise = np.zeros((devices, 1))

    def update(
        self, rows: Rows, elapsed_s: Floats, rssi: Floats, heard: Bools, surprise: Floats
    ) -> Floats:
        """Take frames [B, S] and how much each surprised the filter; return the paces [B, 1]."""
        stirred = (self._change_sd(rows, rssi, heard) - STIRRED_SD) / (MOVED_SD - STIRRED_SD)
        total = np.minimum(np.maximum(self._surprise[rows] + surprise / SURPRISE - 1, 0), 1)
        self._surprise[rows] = total
        pace = np.maximum(self.pace[rows] * np.exp(-elapsed_s / SETTLE_S), 2 * total - 1)
        pace = np.maximum(np.maximum(pace, stirred), (elapsed_s - 1) / STALE_S)
        pace = self.pace[rows] = np.minimum(np.maximum(pace, AT_REST), 1)
        return pace

    def _change_sd(self, rows: Rows, rssi: Floats, heard: Bools) -> Floats:
        """Return how far the two averages are apart, against the device's own noise."""
        age, noise = self.age[rows], self._noise_db2[rows]
        known = heard & (age < STALE_S)
        sources = np.maximum(known.sum(axis=1, keepdims=True), 1)
        last, quick, slow = self._last_dbm[rows], self.quick_dbm[rows], self.slow_dbm[rows]
        level = np.where(heard, rssi, last)
        steps = (np.minimum((level - last) ** 2 / 2, 9 * noise + 1) - noise) * known
        first = heard ^ known
        quick = self.quick_dbm[rows] = quick + (level - quick) * (QUICK * known + first)
        slow = self.slow_dbm[rows] = slow + (level - slow) * (SLOW * known + first)
        apart = ((quick - slow) ** 2 * known).sum(axis=1, keepdims=True)
        apart /= _AT_REST * (noise + NOISE_FLOOR_DB2) * sources
        self._noise_db2[rows] = noise + NOISE_MEMORY * steps.sum(axis=1, keepdims=True) / sources
        self._last_dbm[rows] = level
        self.age[rows] = np.where(heard, 0, age + 1)
        # Wilson and Hilferty's cube root makes a chi-square nearly normal.
        variance = 2 / 9 / sources
        return np.asarray((np.cbrt(apart) - 1 + variance) / np.sqrt(variance))
