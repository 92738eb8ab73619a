"""What the position and confidence sensors show: close to the fix, in few recorder rows.

Every change of a sensor is a row in the database, and a fix changes every second.
"""

import math

from .runtime.location import Location

# Each axis is written when it is this far off. The narrow band adds under 0.1 m to a walk's error.
_WALKING_BAND_M = 0.4
_WIDE_BAND_M = 0.8
# A fix that leaps faster than anyone walks has found the device somewhere new. It then wanders for
# a while, which the narrow band would write down step by step.
_LEAP_M = 1.5
_SETTLING_S = 25.0
# One that is this unsure lies between the old place and the new, so the next is waited for, once.
_MID_LEAP = 0.5
_LANDING_S = 3.0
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
        self._last_fix: tuple[float, float] | None = None
        self._ground: tuple[set[float], set[float]] = set(), set()
        self._leapt_at: float | None = None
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
        self._follow_position(location, moving, now)
        self._follow_confidence(location, now)

    def _follow_position(self, location: Location, moving: bool, now: float) -> None:
        if location.x is None or location.y is None:
            self.x = self.y = self.radius_m = self._last_fix = None
            return
        fix = location.x, location.y
        last_fix, self._last_fix = self._last_fix, fix
        if last_fix and math.dist(fix, last_fix) > _LEAP_M:
            before, self._leapt_at = self._leapt_at, now
            if location.confidence < _MID_LEAP and (before is None or now - before > _LANDING_S):
                return
        band_m = _WALKING_BAND_M if moving and self._leapt_at is None else _WIDE_BAND_M

        position = (
            self._follow_axis(self.x, fix[0], band_m, self._ground[0], moving),
            self._follow_axis(self.y, fix[1], band_m, self._ground[1], moving),
        )
        changed = position != (self.x, self.y)
        # Narrowing the band at a set time would write rows for a device that has not stirred.
        settled = self._leapt_at is not None and now - self._leapt_at >= _SETTLING_S
        if settled and (changed or not moving):
            self._leapt_at = None
        if changed:
            self.x, self.y = position
            self.radius_m = None if location.radius_m is None else round(location.radius_m, 1)

    def _follow_axis(
        self, shown: float | None, actual: float, band_m: float, ground: set[float], moving: bool
    ) -> float:
        """Follow one axis. `ground` is what it has shown since the device last moved.

        A very slow walk can pass for rest. It covers new ground, which noise soon runs out of, so
        only a return to old ground is rationed.
        """
        if moving:
            ground.clear()
        if shown is not None:
            ground.add(shown)
            new_ground = all(abs(actual - each) > band_m for each in ground)
            if not (new_ground or (abs(actual - shown) > band_m and self._drifts.take())):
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
