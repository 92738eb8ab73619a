"""What every estimator is given, and what it returns."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from ..arrays import Bools, Floats

# Long enough for a walk through two rooms; a longer window costs more and tells nothing new.
WINDOW_S = 20


class Window(NamedTuple):
    """The last W seconds of B devices over S sources, oldest first.

    Each device was heard in the last second. A second in which it wasn't is NaN throughout.
    """

    rssi: Floats  # [B, W, S] each second's mean dBm, NaN where unheard
    filtered: Floats  # [B, W, S] Kalman-filtered dBm, NaN where the source has long been silent
    online: Bools  # [S], or [B, S] in training; an offline source's silence means nothing


class Estimates(NamedTuple):
    """Where B devices are."""

    rooms: Floats  # [B, R] probabilities, in the order of the site's rooms
    floors: Floats  # [B, F] probabilities, in the order of the radio map's floors
    xy: Floats  # [B, 2] metres, NaN without coordinates


class Estimator(Protocol):
    """A fitted method. It keeps no state between calls, and is saved with the model."""

    def estimate(self, window: Window) -> Estimates:
        """Locate each device of the batch."""
