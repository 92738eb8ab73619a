"""A Kalman filter for each source's signal strength, aware of elapsed time."""

import numpy as np

from .arrays import Floats

# Indoors, single packets scatter by about 5 dB around the level of the place.
PACKET_VARIANCE_DB2 = 25.0
# The packets of one second share their fading, so no number of them makes that second exact.
FADING_VARIANCE_DB2 = 6.0
# How fast the level wanders. It gives a time constant of about 2 s at four packets a second.
DRIFT_DB2_PER_S = 4.0

# So vague that the first packet is taken as it is.
_UNKNOWN_DB2 = 1e12


class Kalman:
    """Independent random-walk filters, usually one for each of [devices, sources].

    `level_dbm` is NaN, and `age_s` infinite, until a source is first heard.
    """

    def __init__(self, shape: tuple[int, ...], drift_db2_per_s: float = DRIFT_DB2_PER_S) -> None:
        self.level_dbm: Floats = np.full(shape, np.nan)
        self.variance_db2: Floats = np.full(shape, _UNKNOWN_DB2)
        self.age_s: Floats = np.full(shape, np.inf)
        self._drift_db2_per_s = drift_db2_per_s

    def update(self, rssi: Floats, count: Floats, elapsed_s: float = 1.0) -> Floats:
        """Take the mean dBm (NaN if unheard) of `count` packets, and return the new levels.

        A count may be a fraction, for a reading that deserves less trust than a fresh packet.
        """
        heard = (count > 0) & ~np.isnan(rssi)
        variance = self.variance_db2 + self._drift_db2_per_s * elapsed_s
        noise = FADING_VARIANCE_DB2 + PACKET_VARIANCE_DB2 / np.where(heard, count, 1)
        gain = variance / (variance + noise)
        before = np.where(np.isnan(self.level_dbm), rssi, self.level_dbm)
        self.level_dbm = np.where(heard, before + gain * (rssi - before), self.level_dbm)
        self.variance_db2 = np.where(heard, gain * noise, variance)
        self.age_s = np.where(heard, 0.0, self.age_s + elapsed_s)
        return self.level_dbm

    def forget(self, index: int | slice | tuple[int | slice, ...]) -> None:
        """Start some filters afresh, such as one device's row."""
        self.level_dbm[index] = np.nan
        self.variance_db2[index] = _UNKNOWN_DB2
        self.age_s[index] = np.inf
