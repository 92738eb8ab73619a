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
_NULL = QUICK / (2 - QUICK) + SLOW / (2 - SLOW) - 2 * QUICK * SLOW / (QUICK + SLOW - QUICK * SLOW)
# The pace rises from nothing to one as that difference goes through these standard deviations.
STIRRED_SD, MOVED_SD = 3.0, 6.0
# It also rises when frames keep fitting some other place better, by this many nats each.
SURPRISE = 6.0
# Fewer will do when a source is new or the device has been silent, which the averages can't show.
ALERT_SURPRISE = 2.0
# It falls with this time constant, to this floor.
SETTLE_S = 35.0
AT_REST = 0.03
# A source unheard for this many frames starts afresh.
STALE = 20
# A gap leaves room for doubt: this much pace a second, up to a limit that still holds a tie.
GAP_PACE, GAP_PACE_LIMIT = 0.05, 0.12
# A device that falls silent on the move hasn't settled: an unusual gap counts as this long.
UNUSUAL_GAP_S = 5.0
# A device's own noise, measured from one frame to the next: where it starts, and how it follows.
NOISE_DB2, NOISE_FLOOR_DB2, NOISE_MEMORY = 9.0, 0.5, 0.03
# One packet this much louder than its source's last is a glitch, unless a second source changed
# by half as much or the next packet bears it out.
SPIKE_DB = 20.0
UNHEARD_DBM = -95.0


class Pace:
    """The pace [D, 1], from `AT_REST` to 1, of each of D devices."""

    def __init__(self, devices: int, sources: int) -> None:
        self.pace = np.ones((devices, 1))
        self.mean_dbm = np.zeros((2, devices, sources))  # quick, slow
        self.age = np.full((devices, sources), np.inf)  # in the device's own frames
        self.woken = np.zeros((devices, 1), bool)  # its last frame ended an unusual silence
        self.moved_age = np.zeros((devices, 1))  # frames since its levels last clearly changed
        self.last_dbm = np.full((devices, sources), UNHEARD_DBM)
        self._noise_db2 = np.full((devices, 1), NOISE_DB2)
        self._usual_gap_s = np.full((devices, 1), UNUSUAL_GAP_S)
        self._surprising = np.full((devices, 1), SURPRISE)
        self._surprise = np.zeros((devices, 1))
        self._shares = np.array([QUICK, SLOW])[:, None, None]
        # By Wilson and Hilferty, the cube root of a chi-square's mean is nearly normal.
        terms = np.maximum(np.arange(sources + 1), 1)
        mean, spread = 1 - 2 / 9 / terms, np.sqrt(2 / 9 / terms)
        self._by_count = np.stack(
            [terms, mean + STIRRED_SD * spread, (MOVED_SD - STIRRED_SD) * spread]
        )

    def observe(
        self, rows: Rows, gap_s: Floats, rssi: Floats, count: Floats
    ) -> tuple[Bools, Bools]:
        """Take frames [B, S] that come `gap_s` [B, 1] after the last.

        Return which of their levels to believe, and which of those are from a source that is new.
        """
        heard, last, age = count > 0, self.last_dbm[rows], self.age[rows]
        level = np.where(heard, rssi, last)
        step = level - last
        if step.max() > SPIKE_DB:
            alone = (np.abs(step) > SPIKE_DB / 2).sum(axis=1, keepdims=True) == 1
            heard &= ~(
                (step > SPIKE_DB) & (count <= 1) & alone & (age < np.inf).any(axis=1, keepdims=True)
            )
        self.last_dbm[rows] = level
        known = heard & (age < STALE)
        new = heard ^ known
        self.age[rows] = np.where(heard, 0, age + 1)
        means = self.mean_dbm[:, rows]
        means += (level - means) * (self._shares * known + new)
        self.mean_dbm[:, rows] = means

        terms, stirred, span = self._by_count[:, known.sum(axis=1, keepdims=True)]
        noise = self._noise_db2[rows]
        apart = np.vecdot((means[0] - means[1]) ** 2, known)[:, None]
        change = (np.cbrt(apart / (_NULL * (noise + NOISE_FLOOR_DB2) * terms)) - stirred) / span
        self.moved_age[rows] = (self.moved_age[rows] + 1) * (change < 0.5)
        steps = np.vecdot(np.minimum(step * step / 2 - noise, 8 * noise + 1), known)[:, None]
        self._noise_db2[rows] = noise + NOISE_MEMORY * steps / terms
        settled_s = np.minimum(gap_s, self._usual_gap_s[rows])
        woken = self.woken[rows] = gap_s > 4 * settled_s
        alert = (new & (count >= 1)).any(axis=1, keepdims=True) | woken
        self._surprising[rows] = np.where(alert, ALERT_SURPRISE, SURPRISE)
        self._usual_gap_s[rows] = np.maximum(gap_s, UNUSUAL_GAP_S)
        doubt = np.minimum((gap_s - 1) * GAP_PACE, GAP_PACE_LIMIT)
        pace = np.maximum(self.pace[rows] * np.exp(settled_s / -SETTLE_S), doubt)
        self.pace[rows] = np.minimum(np.maximum(np.maximum(pace, change), AT_REST), 1)
        return heard, new

    def lately_heard(self, rows: Rows | int) -> Bools:
        """Say which sources have heard these devices in their last few frames."""
        return self.age[rows] < STALE / 2

    def startle(self, rows: Rows, surprise: Floats) -> Floats:
        """Take how many nats each frame fitted another place better, and return the paces."""
        total = np.minimum(
            np.maximum(self._surprise[rows] + surprise / self._surprising[rows] - 1, 0), 1
        )
        self._surprise[rows] = total
        pace = self.pace[rows] = np.maximum(self.pace[rows], 2 * total - 1)
        return np.asarray(pace)
