"""Which of a person's devices they have on them: the one that last moved in earnest."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..runtime.devices import Device
from .whereabouts import Place

# Seconds that a device must move, while the carried one lies still, to take its place. Someone
# walking past a phone stirs its signal too, so one in another room has more to prove.
_ALONE_SAME_ROOM_S = 3
_ALONE_CHANGING_ROOM_S = 5
_ALONE_ELSEWHERE_S = 20
# Movements closer together than this are one bout.
_BOUT_GAP_S = 10.0
# A device that was at rest this long before it fell silent was switched off, not carried out.
_AT_REST_S = 120.0


@dataclass(slots=True)
class _Activity:
    device: Device
    place: Place | None = None
    last_at_home: Place | None = None
    moved_at: float = -math.inf
    alone_s: float = 0.0


class Carried:
    """Chooses among one person's devices, once a second."""

    def __init__(self, devices: Iterable[Device], current: str | None) -> None:
        self._all = {device.id: _Activity(device) for device in devices}
        self._updated_at: float | None = None
        self._started_at = math.inf
        self.current = current if current in self._all else None

    def __contains__(self, device_id: str) -> bool:
        return device_id in self._all

    def update(self, places: Mapping[str, Place], now: float) -> Place | None:
        """Return the person's place, given that of each device that has one."""
        if len(self._all) == 1:
            self.current = next(iter(self._all))
            return places.get(self.current)
        elapsed_s = 0.0 if self._updated_at is None else min(now - self._updated_at, 2.0)
        self._updated_at, self._started_at = now, min(self._started_at, now)
        known = {key: places[key] for key in self._all if key in places}
        self._note_movement(now, elapsed_s)
        self.current = self._choose(known, now)
        for key, activity in self._all.items():
            activity.place = known.get(key)
            if activity.place and activity.place.home:
                activity.last_at_home = activity.place
        return known.get(self.current or "")

    def _note_movement(self, now: float, elapsed_s: float) -> None:
        carried = self._all.get(self.current or "")
        carried_moves = carried is not None and carried.device.location.moving
        for activity in self._all.values():
            if carried_moves or now - activity.moved_at > _BOUT_GAP_S:
                activity.alone_s = 0.0
            if activity.device.location.moving:
                activity.moved_at = now
                activity.alone_s += 0.0 if carried_moves else elapsed_s

    def _choose(self, known: dict[str, Place], now: float) -> str | None:
        at_home = [key for key, place in known.items() if place.home]
        latest = max(at_home or known, key=lambda key: self._all[key].moved_at, default=None)
        if self.current is None or self.current not in known:
            return latest or self.current
        carried, place = self._all[self.current], known[self.current]
        if at_home and not place.home and self._was_switched_off(carried):
            return latest
        for key in at_home:
            if key != self.current and _takes_over(self._all[key], known[key], place, now):
                return key
        return self.current

    def _was_switched_off(self, carried: _Activity) -> bool:
        last_heard = carried.device.last_heard
        if last_heard is None or not (carried.place and carried.place.home):
            return False
        return last_heard - max(carried.moved_at, self._started_at) > _AT_REST_S


def _takes_over(rival: _Activity, place: Place, carried: Place, now: float) -> bool:
    if rival.place and not rival.place.home and not carried.home:
        # It has come home, unless it only fell silent for a while where it lay.
        return rival.last_at_home is None or rival.last_at_home.area_id != place.area_id
    if rival.place and rival.place.area_id != place.area_id and now - rival.moved_at <= _BOUT_GAP_S:
        walked_off = carried.home and rival.place.area_id == carried.area_id
        return walked_off or rival.alone_s >= _ALONE_CHANGING_ROOM_S
    together = carried.home and place.area_id == carried.area_id
    return rival.alone_s >= (_ALONE_SAME_ROOM_S if together else _ALONE_ELSEWHERE_S)
