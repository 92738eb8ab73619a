"""A Kalman filter for each source's signal strength, aware of elapsed time."""

import numpy as np

from .arrays import Floats, Ints

# Indoors, single packets scatter by about 5 dB around the level of the place.
PACKET_VARIANCE_DB2 = 25.0
# The packets of one second share their fading, so no number of them makes that second exact.
FADING_VARIANCE_DB2 = 6.0
# How fast the level wanders. It gives a time constant of about 2 s at four packets a second.
DRIFT_DB2_PER_S = 3.0

# A source counts as silent once it has missed this many seconds in which others heard the device.
# That outlasts a lost report of a node that reports every 3 s.
MOST_MISSES = 8
# Time alone counts as a miss this often, so a rare advertiser's levels don't last for ever.
SECONDS_PER_MISS = 15

# A level, a variance so large that the first packet is taken as it is, and the misses.
_UNHEARD = np.array([0, 1e12, np.inf], np.float32)[:, None, None]


class Kalman:
    """An independent random-walk filter for each of [devices, sources]."""

    def __init__(self, devices: int, sources: int) -> None:
        self._state = np.tile(_UNHEARD, (1, devices, sources))

    def update(
        self,
        rssi: Floats,
        count: Floats,
        elapsed_s: Floats | float = 1.0,
        rows: Ints | slice = slice(None),
    ) -> Floats:
        """Take the mean dBm (NaN if unheard) of `count` packets, both [rows, sources].

        A count may be a fraction, for a reading that deserves less trust than a fresh packet.
        `elapsed_s` is one number or [rows, 1]. Return the levels, NaN for a silent source.
        """
        level, variance, misses = state = self._state[:, rows]
        # Arrays of one type spare numpy a conversion in every line.
        rssi, count, elapsed_s = (np.asarray(a, np.float32) for a in (rssi, count, elapsed_s))
        heard = ~np.isnan(rssi)
        variance += DRIFT_DB2_PER_S * elapsed_s
        noise = FADING_VARIANCE_DB2 + PACKET_VARIANCE_DB2 / np.maximum(count, 1e-3)
        gain = variance / (variance + noise)
        np.copyto(level, level + gain * (rssi - level), where=heard)
        np.copyto(variance, gain * noise, where=heard)
        misses += heard.any(axis=1, keepdims=True) + elapsed_s / SECONDS_PER_MISS
        misses[heard] = 0
        self._state[:, rows] = state
        return np.where(misses < MOST_MISSES, level, np.nan)
