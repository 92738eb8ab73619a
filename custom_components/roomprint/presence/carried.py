"""Which of a person's devices they have on them: the one that last moved in earnest."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..runtime.devices import Device
from .whereabouts import Place

# How long a device must move, while the carried one lies still, to take its place. Someone walking
# past stirs a phone's signal too, and the tracker then calls it moving for about 14 s.
_ALONE_S = 18.0
# The same for one that is in another room than the person, and stays there.
_ALONE_ELSEWHERE_S = 60.0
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
    changed_room: bool = False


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
        self._note_movement(known, now, elapsed_s)
        self.current = self._choose(known, now)
        for key, activity in self._all.items():
            activity.place = known.get(key)
            if activity.place and activity.place.home:
                activity.last_at_home = activity.place
        return known.get(self.current or "")

    def _note_movement(self, known: dict[str, Place], now: float, elapsed_s: float) -> None:
        carried = self._all.get(self.current or "")
        carried_moves = carried is not None and carried.device.location.moving
        for key, activity in self._all.items():
            if carried_moves or now - activity.moved_at > _BOUT_GAP_S:
                activity.alone_s, activity.changed_room = 0.0, False
            if activity.place and key in known and activity.place.area_id != known[key].area_id:
                activity.changed_room = True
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
        rivals = (key for key in known if key != self.current)
        winners = (key for key in rivals if self._takes_over(self._all[key], known, now))
        return next(winners, self.current)

    def _takes_over(self, rival: _Activity, known: dict[str, Place], now: float) -> bool:
        carried = self._all[self.current or ""]
        person, before, place = known[carried.device.id], rival.place, known[rival.device.id]
        if before is None:
            return False
        was_together = person.home and before.home and before.area_id == person.area_id
        if not place.home:
            moved_last = rival.moved_at > carried.moved_at
            return was_together and moved_last and not self._was_switched_off(rival)
        if not before.home and not person.home:
            # It has come home, unless it only fell silent for a while where it lay.
            return rival.last_at_home is None or rival.last_at_home.area_id != place.area_id
        if was_together and place.area_id != before.area_id:
            return now - rival.moved_at <= _BOUT_GAP_S
        if was_together or rival.changed_room:
            return rival.alone_s >= _ALONE_S
        return person.home and rival.alone_s >= _ALONE_ELSEWHERE_S

    def _was_switched_off(self, activity: _Activity) -> bool:
        """Judge a device that has just gone from home to away."""
        last_heard = activity.device.last_heard
        if last_heard is None or not (activity.place and activity.place.home):
            return False
        return last_heard - max(activity.moved_at, self._started_at) > _AT_REST_S
