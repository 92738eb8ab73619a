"""Each device's last seconds, as heard and as filtered: what the estimators look at."""

import numpy as np

from .arrays import Bools, Floats, Ints, select
from .estimators.base import WINDOW_S, Window
from .kalman import Kalman

_STEPS_BACK = np.arange(1 - WINDOW_S, 1)


class History:
    """A ring of seconds for each of a fixed number of rows, one row a device."""

    def __init__(self, rows: int, sources: int) -> None:
        self._kalman = Kalman(rows, sources)
        self._ring = np.full((2, rows, WINDOW_S, sources), np.nan, np.float32)
        # Seconds are counted for each row, so that a late or early step never overwrites another.
        self._second = np.zeros(rows, int)
        self._slot_second = np.zeros((rows, WINDOW_S), int)
        self._time = np.full(rows, -np.inf)

    def push(self, rows: Ints, now: float, rssi: Floats, count: Floats) -> None:
        """Add a second's mean dBm and packet counts, [rows, S], of the devices heard in it."""
        index = select(rows, len(self._time))
        elapsed_s = np.minimum(np.maximum(np.rint(now - self._time[index]), 1), 3600)
        second = self._second[index] + elapsed_s.astype(int)
        slot = second % WINDOW_S
        self._ring[0, rows, slot] = rssi
        self._ring[1, rows, slot] = self._kalman.update(rssi, count, elapsed_s[:, None], index)
        self._second[index] = self._slot_second[rows, slot] = second
        self._time[index] = now

    def forget(self, row: int) -> None:
        """Drop what was heard of a device."""
        self._ring[:, row], self._time[row] = np.nan, -np.inf  # The gap clears its Kalman filter.

    def window(self, rows: Ints, online: Bools, gain_db: Floats | None = None) -> Window:
        """Return the seconds up to each row's last push, less `gain_db`, [rows, S]."""
        seconds = self._second[rows, None] + _STEPS_BACK
        slots = rows[:, None], seconds % WINDOW_S
        levels = self._ring[:, slots[0], slots[1]]
        levels[:, self._slot_second[slots] != seconds] = np.nan
        if gain_db is not None:
            levels -= gain_db[:, None]
        return Window(levels[0], levels[1], online)

    def latest(self, row: int) -> Floats:
        """Return a device's filtered dBm, [S], NaN for a silent source."""
        filtered: Floats = self._ring[1, row, self._second[row] % WINDOW_S]
        return filtered


def filter_window(rssi: Floats, count: Floats, online: Bools) -> Window:
    """Return the window that a `History` would give after just these seconds, [B, W, S]."""
    kalman = Kalman(len(rssi), rssi.shape[2])
    filtered = np.empty(rssi.shape, np.float32)
    for step in range(rssi.shape[1]):
        filtered[:, step] = kalman.update(rssi[:, step], count[:, step])
    filtered[np.isnan(rssi).all(axis=2)] = np.nan
    return Window(rssi, filtered, online)
