"""How reliably each source hears a device, so that its silence can count as evidence."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .frames import Frames
from .site import Site

# An ESP32's rated sensitivity, and how gradually reception fades around it.
SENSITIVITY_DBM = -94.0
FADE_DB = 4.0


@dataclass(frozen=True, slots=True)
class Hearing:
    """What a survey shows of S receivers."""

    weakest_dbm: Floats  # [S, 1]
    duty: Floats  # [S] the share of seconds in which a source reports a device that is close by

    @classmethod
    def measure(cls, site: Site, survey: Frames) -> Hearing:
        """Judge each source by what follows the seconds in which it heard the device well."""
        heard = ~np.isnan(survey.rssi)
        weakest = np.full(heard.shape[1], SENSITIVITY_DBM)
        for members in site.families():
            if len(levels := survey.rssi[:, members][heard[:, members]]):
                weakest[members] = min(np.percentile(levels, 1), SENSITIVITY_DBM + FADE_DB)
        loud = (survey.rssi[:-1] > weakest + 3 * FADE_DB) & (np.diff(survey.run) == 0)[:, None]
        soon, chances = np.ones(heard.shape[1]), np.ones(heard.shape[1])
        for lag in (1, 2, 3):  # a source that reports every third second then scores a third
            later = heard[lag:]
            soon += (loud[: len(later)] & later).sum(axis=0)
            chances += loud[: len(later)].sum(axis=0)
        return cls(weakest[:, None], (soon / chances).clip(0.01, 1))

    def audible(self, dbm: Floats, spread_db: Floats | float = 0.0) -> Floats:
        """Return the chance that each source receives signals of these strengths, [S, N]."""
        width = np.hypot(FADE_DB, 0.6 * spread_db)
        return np.asarray(0.5 + 0.5 * np.tanh((dbm - self.weakest_dbm) / (2 * width)))

    def as_heard(self, dbm: Floats) -> Floats:
        """Return the level of the packets that get through: the weakest ones never do."""
        above = (dbm - self.weakest_dbm) / FADE_DB
        return np.asarray(self.weakest_dbm + FADE_DB * np.logaddexp(0, above))
