"""What the position and confidence sensors show: close to the truth, in few recorder rows.

Every change of a sensor is a row in the database, and a fix changes every second.
"""

import math

from .runtime.location import Location

# A step smaller than this is within the noise of any fix.
_STEP_M = 0.4
# Rows for all of a device's sensors: enough to follow a walk across a house step by step, and
# then fewer than 720 an hour.
_BURST_ROWS = 30.0
_ROWS_PER_S = 0.185
# While it stays put: at most 4 changes of confidence and 3 of position (6 rows) an hour.
_CONFIDENCES_PER_S = 3 / 3600
_DRIFTS_PER_S = 2 / 3600
_CONFIDENCE_STEP = 10
_CONFIDENCE_BAND = 15
_CONFIDENCE_DWELL_S = 5.0


class _Allowance:
    """A token bucket."""

    def __init__(self, most: float, per_s: float) -> None:
        self.most = self.left = most
        self._per_s = per_s

    def refill(self, elapsed_s: float) -> None:
        self.left = min(self.left + elapsed_s * self._per_s, self.most)


class DeadBand:
    """The published position, radius and confidence of one device."""

    def __init__(self) -> None:
        self.x: float | None = None
        self.y: float | None = None
        self.radius_m: float | None = None
        self.confidence: int | None = None
        self._rows = _Allowance(_BURST_ROWS, _ROWS_PER_S)
        self._drifts = _Allowance(1, _DRIFTS_PER_S)
        self._confidences = _Allowance(3, _CONFIDENCES_PER_S)
        self._time: float | None = None
        self._place: object = None
        self._confidence_off_since: float | None = None

    def update(self, location: Location, now: float) -> None:
        """Take the latest location."""
        elapsed_s = 0.0 if self._time is None else now - self._time
        self._time = now
        for allowance in (self._rows, self._drifts, self._confidences):
            allowance.refill(elapsed_s)
        place = (location.presence, location.area_id, location.floor_id)
        arrived, self._place = place != self._place, place
        if arrived:
            self._rows.left = max(self._rows.left - 1, -_BURST_ROWS)
            self._confidences.left = max(self._confidences.left, 2)
        self._update_position(location, arrived)
        self._update_confidence(location, now)

    def _update_position(self, location: Location, arrived: bool) -> None:
        x, y = location.x, location.y
        if x is None or y is None:
            self.x = self.y = self.radius_m = None
        elif self.x is None or self.y is None:
            self._publish(x, y, location.radius_m)
        elif self._rows.left >= 2:
            distance_m = math.hypot(x - self.x, y - self.y)
            if location.moving or arrived:
                self._drifts.left = 1
                if distance_m > _STEP_M * (3 - 2 * self._rows.left / _BURST_ROWS):
                    self._publish(x, y, location.radius_m)
            elif self._drifts.left >= 1 and distance_m > max(_STEP_M, location.radius_m or 0):
                self._drifts.left -= 1
                self._publish(x, y, location.radius_m)

    def _publish(self, x: float, y: float, radius_m: float | None) -> None:
        x, y = round(x, 1), round(y, 1)
        self._rows.left -= (x != self.x) + (y != self.y)
        self.x, self.y = x, y
        self.radius_m = None if radius_m is None else round(radius_m, 1)

    def _update_confidence(self, location: Location, now: float) -> None:
        if location.area_id is None and location.floor_id is None and location.x is None:
            self.confidence = self._confidence_off_since = None
            return
        percent = 100 * location.confidence
        if self.confidence is not None:
            if abs(percent - self.confidence) < _CONFIDENCE_BAND:
                self._confidence_off_since = None
                return
            if self._confidence_off_since is None:
                self._confidence_off_since = now
            if (
                now - self._confidence_off_since < _CONFIDENCE_DWELL_S
                or min(self._confidences.left, self._rows.left) < 1
            ):
                return
            self._confidences.left -= 1
        self._rows.left -= 1
        self._confidence_off_since = None
        self.confidence = _CONFIDENCE_STEP * round(percent / _CONFIDENCE_STEP)
