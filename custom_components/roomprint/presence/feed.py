"""Keep the whereabouts up to date with the tracked devices."""

import time
from collections import defaultdict

from homeassistant.core import HomeAssistant, callback

from ..runtime import Runtime
from ..runtime.devices import Device
from ..runtime.location import Presence
from .carried import Carried
from .people import all_subjects, find_people, last_carried
from .whereabouts import Level, Place, async_get_whereabouts

# After a start or an outage, nodes come back one by one and the first answers rest on too few of
# them. No one is taken to have moved until this long after the latest node's return.
SETTLE_S = 10.0
# A device that is heard in this many seconds has had time to leave a wrongly restored room.
_CONFIRMING_SECONDS = 10


class Feed:
    """Looks at the devices each second, and passes on only what has changed."""

    def __init__(self, hass: HomeAssistant, runtime: Runtime) -> None:
        self._hass = hass
        self._runtime = runtime
        self._whereabouts = async_get_whereabouts(hass)
        self._nodes_up = 0
        self._settled_at: float | None = None
        self._carried: dict[str, Carried] = {}
        self._heard_at: defaultdict[str, set[float]] = defaultdict(set)
        self.async_find_subjects()
        self.async_count_nodes()

    @callback
    def async_find_subjects(self) -> None:
        """Look up the people, whose names can change."""
        devices = self._runtime.devices.values()
        people = find_people(self._hass, devices)
        self._subjects = all_subjects(devices, people)
        self._carried = {
            person.subject.key: self._carried.get(person.subject.key)
            or Carried(person.devices, last_carried(self._hass, person.subject))
            for person in people
        }

    @callback
    def async_count_nodes(self) -> None:
        """Notice the start and the end of an outage."""
        now, before = time.monotonic(), self._nodes_up
        self._nodes_up = sum(node.up for node in self._runtime.nodes.all.values())
        if not self._nodes_up:
            self._settled_at = None
        elif self._settled_at is None or (now < self._settled_at and self._nodes_up > before):
            self._settled_at = now + SETTLE_S

    @callback
    def async_update(self) -> None:
        """Publish everyone's place, if any differs."""
        now, old = time.monotonic(), self._whereabouts
        devices = self._runtime.devices.values()
        settled = self._settled_at is not None and now >= self._settled_at
        places = {each.id: place for each in devices if (place := self._place(each, settled))}
        for key, carried in self._carried.items():
            if place := carried.update(places, now):
                places[key] = place
        available = bool(self._nodes_up) or any(not place.lost for place in places.values())
        if (
            (available, settled) != (old.available, old.settled)
            or places != old.places
            or (self._subjects is not old.subjects)
        ):
            unmoved = self._unmoved(places)
            old.async_update(
                self._subjects, places, available=available, settled=settled, unmoved=unmoved
            )

    @callback
    def async_stop(self) -> None:
        """Keep the places for the next load, but vouch for them no longer."""
        old = self._whereabouts
        old.async_update(old.subjects, old.places, available=False)

    def _place(self, device: Device, settled: bool) -> Place | None:
        presence = device.location.presence
        if presence is Presence.PAUSED:
            return None
        lost = presence is Presence.UNAVAILABLE
        before = self._whereabouts.places.get(device.id)
        known = self._runtime.tracking.known(device) if lost else device.location
        stale = (before.stale and not self._is_confirmed(device)) if before else known.restored
        if known.presence is Presence.UNKNOWN or (before and not settled):
            return before and before._replace(lost=lost)
        home = known.presence is Presence.HOME
        return Place(device.id, home, known.area_id, known.floor_id, known.spot, lost, stale)

    def _is_confirmed(self, device: Device) -> bool:
        """Tell whether a device's place now rests on what was heard since the restart."""
        if device.location.presence is Presence.AWAY:
            return not device.location.restored
        if device.last_heard is not None:
            self._heard_at[device.id].add(device.last_heard // 1)
        return len(self._heard_at[device.id]) >= _CONFIRMING_SECONDS

    def _unmoved(self, places: dict[str, Place]) -> set[tuple[str, Level]]:
        """Return changes that come from settings or a restart, not from anyone's movement."""
        areas, unmoved = self._runtime.home.area_floors, set[tuple[str, Level]]()
        for key, old in self._whereabouts.places.items():
            if (new := places.get(key)) is None:
                continue
            carried = self._carried.get(key)
            device_withdrawn = old.device not in places or (carried and old.device not in carried)
            area_deleted = old.area_id and old.area_id not in areas
            if old.stale or new.stale or device_withdrawn or area_deleted:
                unmoved.update((key, level) for level in Level)
            elif old.area_id == new.area_id and self._floor_was_reassigned(old, new):
                unmoved.add((key, Level.FLOOR))
        return unmoved

    def _floor_was_reassigned(self, old: Place, new: Place) -> bool:
        """Tell that from a climb: only a stairway, an area with no floor, spans two."""
        if old.area_id is None:
            return False
        has_floor = self._runtime.home.area_floors[old.area_id] is not None
        return has_floor or old.floor_id is None or new.floor_id is None
