"""Turns each device's frames into evidence, by what is learnt of its gain and its rate."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .arrays import Bools, Floats, Rows
from .likelihood import Evidence
from .radio_map import RadioMap
from .site import Source

# How much one second's level counts, and how much that a source heard it or not.
WEIGHT = 1.4
ATTENTION = 0.6
# Fading lasts about this long, so a frame after a longer gap brings more news: up to twice as much.
FADE_S = 1.0
# Many sources share their errors: this many count for half as much each.
CROWD = 60.0
# A source that reports every third second counts threefold when it does.
CATCH_UP = 3.0
# A source that has heard a device this well should hear its next few frames too.
LOUD_DBM = -82.0
AWAITED_FRAMES = 3.5
RATE_MEMORY = 0.998
RATE_PRIOR = 2.0
SURELY = 0.98

# Phones differ by about this much. A frame says little about gain, as its errors last and its
# place is uncertain; a case or a new setting changes it slowly.
GAIN_DB = 5.0
GAIN_NOISE_DB2 = 900.0
GAIN_DRIFT_DB2 = 1e-3
GAIN_CLIP_DB = 10.0
GAIN_LIMIT_DB = 25.0


def family(source: Source) -> str:
    """Name the sources that hear a device together: proxies, Wi-Fi proxies, its own scans."""
    prefix = source.id.partition(":")[0]
    return f"{source.kind} {prefix}" if prefix in ("beacon", "wifi", "entity") else source.kind


class Reception:
    """D devices' gains for each family of sources, and how often each source reports them."""

    def __init__(self, radio_map: RadioMap, sources: Sequence[Source], devices: int) -> None:
        self.families = sorted({family(source) for source in sources})
        members = [[family(source) == name for name in self.families] for source in sources]
        self._members = np.array(members, float).reshape(len(sources), len(self.families))
        self._duty = radio_map.duty
        self.gain_db = np.zeros((devices, len(self.families)))
        self.gain_db2 = np.full_like(self.gain_db, GAIN_DB**2)
        self.drift_db = np.zeros(len(sources))
        self._heard_at, self._loud_at = np.full((2, devices, len(sources)), -np.inf)
        self._came, self._due = np.zeros((2, devices, len(sources)))

    def offsets_db(self, rows: Rows) -> Floats:
        """Return how much louder than the map each source hears each device, [B, S]."""
        return self.gain_db[rows] @ self._members.T + self.drift_db

    def weigh(
        self, rows: Rows, now: float, elapsed_s: Floats, rssi: Floats, count: Floats, usable: Bools
    ) -> Evidence:
        """Take frames [B, S] that come `elapsed_s` [B, 1] after each device's last."""
        trust = np.minimum(count, 1) * usable
        heard = trust > 0
        dbm = np.where(heard, rssi - self.offsets_db(rows), 0)
        heard_at, loud_at = self._heard_at[rows], self._loud_at[rows]
        awaited = now - loud_at < AWAITED_FRAMES * elapsed_s
        came = self._came[rows] = self._came[rows] * RATE_MEMORY + (heard & awaited)
        due = self._due[rows] = self._due[rows] * RATE_MEMORY + awaited * self._duty
        rate = np.minimum((came + RATE_PRIOR) / (due + RATE_PRIOR), 1)
        skipped = np.minimum((now - heard_at) / elapsed_s, 1 / (rate * self._duty))
        self._heard_at[rows] = np.where(heard, now, heard_at)
        self._loud_at[rows] = np.where(heard & (dbm > LOUD_DBM), now, loud_at)

        news = np.tanh(elapsed_s / (2 * FADE_S)) / np.tanh(0.5 / FADE_S)
        news /= 1 + heard.sum(axis=1, keepdims=True) / CROWD
        # Silence means something only while the source's own family is hearing the device.
        listening = np.minimum(trust @ self._members, 1) @ self._members.T * usable
        surely = np.log1p(-SURELY * rate) / np.log1p(-SURELY)
        weight = WEIGHT * news * np.minimum(skipped, CATCH_UP) * trust
        return Evidence(dbm, heard, weight, ATTENTION * news * listening * surely)

    def learn(self, rows: Rows, evidence: Evidence, expected_dbm: Floats, pace: Floats) -> None:
        """Move the gains toward what was heard. A device at rest, `pace` [B, 1], teaches little."""
        trust = np.minimum(evidence.weight, 1)
        miss = np.minimum(np.maximum(evidence.dbm - expected_dbm, -GAIN_CLIP_DB), GAIN_CLIP_DB)
        doubt = self.gain_db2[rows] + GAIN_DRIFT_DB2 * pace
        step = pace / GAIN_NOISE_DB2
        doubt /= 1 + doubt * step * (trust @ self._members)
        gain = self.gain_db[rows] + doubt * step * ((miss * trust) @ self._members)
        self.gain_db[rows] = np.minimum(np.maximum(gain, -GAIN_LIMIT_DB), GAIN_LIMIT_DB)
        self.gain_db2[rows] = doubt
