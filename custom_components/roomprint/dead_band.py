"""What the position and confidence sensors show: close to the fix, in few recorder rows.

Every change of a sensor is a row in the database, and a fix changes every second.
"""

from .runtime.location import Location

# Each axis is written when it is this far off. At 0.4 m, the noise after a change of room
# nearly uses up six rows; at 0.5 m, a walk's mean error grows by under 0.1 m.
_MOVING_BAND_M = 0.5
_STILL_BAND_M = 0.8
_CONFIDENCE_STEP = 10
_CONFIDENCE_BAND = 15
# Confidence dips for a few seconds at every doorway.
_CONFIDENCE_DWELL_S = 5.0


class _Allowance:
    """Rows for what changes while a device stays put: a few at once, then very few an hour."""

    def __init__(self, at_once: int, per_hour: int) -> None:
        self._most = self._left = float(at_once)
        self._per_s = per_hour / 3600

    def refill(self, elapsed_s: float) -> None:
        self._left = min(self._left + elapsed_s * self._per_s, self._most)

    def renew(self) -> None:
        self._left = self._most

    def take(self) -> bool:
        if self._left < 1:
            return False
        self._left -= 1
        return True


class DeadBand:
    """The published position, radius and confidence of one device."""

    def __init__(self) -> None:
        self.x: float | None = None
        self.y: float | None = None
        self.radius_m: float | None = None
        self.confidence: int | None = None
        self._drifts = _Allowance(at_once=2, per_hour=2)
        self._doubts = _Allowance(at_once=3, per_hour=1)
        self._time: float | None = None
        self._place: object = None
        self._confidence_held_at = 0.0

    def update(self, location: Location, now: float) -> None:
        """Take the latest location."""
        place = (location.presence, location.area_id, location.floor_id)
        moving = location.moving or place != self._place
        for allowance in (self._drifts, self._doubts):
            if moving:
                allowance.renew()
            elif self._time is not None:
                allowance.refill(now - self._time)
        self._time, self._place = now, place
        position = (
            self._follow(self.x, location.x, moving),
            self._follow(self.y, location.y, moving),
        )
        if position != (self.x, self.y):
            self.x, self.y = position
            self.radius_m = None if location.radius_m is None else round(location.radius_m, 1)
        self._follow_confidence(location, now)

    def _follow(self, shown: float | None, actual: float | None, moving: bool) -> float | None:
        if actual is None:
            return None
        if shown is not None:
            if abs(actual - shown) <= (_MOVING_BAND_M if moving else _STILL_BAND_M):
                return shown
            if not (moving or self._drifts.take()):
                return shown
        return round(actual, 1) + 0.0  # not -0.0

    def _follow_confidence(self, location: Location, now: float) -> None:
        if location.area_id is None and location.floor_id is None and location.x is None:
            self.confidence = None
            return
        percent = 100 * location.confidence
        if self.confidence is not None and abs(percent - self.confidence) < _CONFIDENCE_BAND:
            self._confidence_held_at = now
        elif self.confidence is None or (
            now - self._confidence_held_at > _CONFIDENCE_DWELL_S and self._may_write(percent)
        ):
            self.confidence = _CONFIDENCE_STEP * round(percent / _CONFIDENCE_STEP)
            self._confidence_held_at = now

    def _may_write(self, percent: float) -> bool:
        """Ration only falls: a phone that is heard again must not go on looking doubtful."""
        return percent > (self.confidence or 0) or self._doubts.take()
