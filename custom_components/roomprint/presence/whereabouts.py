"""Who was last known to be where.

This record outlives the config entry, so that a reload or an outage is a gap in it rather than a
departure followed by an arrival. Triggers, conditions and occupancy all read it.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.singleton import singleton

from ..const import DOMAIN
from ..listeners import Signal


class Level(StrEnum):
    """A kind of place that can be occupied."""

    ROOM = "room"
    FLOOR = "floor"
    SPOT = "spot"


type Zone = tuple[Level, str]


@dataclass(frozen=True, slots=True)
class Subject:
    """A person or a tracked device. Its key is also its identifier in the device registry."""

    key: str
    name: str
    occupant: bool
    person: str | None = None


class Place(NamedTuple):
    """Where a subject is, and the tracked device that says so.

    `lost` marks the last known place of a device that no working node could hear. `stale`
    marks one that rests on what was stored before a restart: after a power cut, that is old.
    """

    device: str
    home: bool
    area_id: str | None = None
    floor_id: str | None = None
    spot_id: str | None = None
    lost: bool = False
    stale: bool = False

    def at(self, level: Level) -> str | None:
        """Return the id of the room, floor or spot."""
        if level is Level.ROOM:
            return self.area_id
        return self.floor_id if level is Level.FLOOR else self.spot_id


class Move(NamedTuple):
    """A subject really went from one room, floor or spot to another. None is outside them all."""

    subject: Subject
    level: Level
    origin: str | None
    destination: str | None


class Changes(NamedTuple):
    """What one update brought. `flipped` are the zones that became occupied or empty."""

    moves: Sequence[Move] = ()
    flipped: frozenset[Zone] = frozenset()


class Whereabouts:
    """The last known place of each subject, and the occupants of each zone.

    It is `available` while a node is up, and `settled` once the nodes have had time to say
    whether anyone moved while they were down.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self.available = False
        self.settled = False
        self.subjects: Mapping[str, Subject] = {}
        self.places: Mapping[str, Place] = {}
        self._clock = clock
        self._began: float | None = None
        self._occupants: dict[Zone, list[Subject]] = {}
        self._arrived: dict[tuple[str, Level], float] = {}
        self._flipped: dict[Zone, float] = {}
        self._changed: Signal[Changes] = Signal()

    def occupants(self, level: Level, zone_id: str) -> Sequence[Subject]:
        """Return those in a room, floor or spot who count as occupants, by name."""
        return self._occupants.get((level, zone_id), ())

    def is_occupied(self, level: Level, zone_id: str) -> bool | None:
        """Return whether anyone is in a zone, or None if an outage hides that."""
        occupants = self.occupants(level, zone_id)
        hidden = occupants and all(self.places[each.key].lost for each in occupants)
        return None if hidden or not self.available else bool(occupants)

    def stay_s(self, key: str, level: Level) -> float:
        """Return how long a subject with a known place has been in its room, floor or spot."""
        return self._clock() - self._arrived[key, level]

    def unchanged_s(self, level: Level, zone_id: str) -> float:
        """Return how long a zone is known to have been occupied, or empty."""
        since = self._flipped.get((level, zone_id), self._began)
        return 0.0 if since is None else self._clock() - since

    @callback
    def async_listen(self, listener: Callable[[Changes], None]) -> CALLBACK_TYPE:
        """Call a listener after each change, until the returned function is called."""
        return self._changed.listen(listener)

    @callback
    def async_update(
        self,
        subjects: Mapping[str, Subject],
        places: Mapping[str, Place],
        *,
        available: bool,
        settled: bool = False,
        unmoved: Collection[tuple[str, Level]] = (),
    ) -> None:
        """Take everyone's place at once, so that two who swap rooms leave neither empty.

        Gaining or losing a place is not a move, nor is a change to a key and level in `unmoved`.
        """
        now = self._clock()
        if available and self._began is None:
            self._began = now
        moves = [
            move
            for move in self._moves(subjects, places)
            if (move.subject.key, move.level) not in unmoved
        ]
        occupants = _occupants(subjects, places)
        flipped = frozenset(occupants.keys() ^ self._occupants.keys())
        self._flipped.update(dict.fromkeys(flipped, now))
        self._arrived = {
            (key, level): self._arrived[key, level] if self._stays(key, place, level) else now
            for key, place in places.items()
            for level in Level
        }
        self.subjects, self.places = subjects, places
        self.available, self.settled = available, settled
        self._occupants = occupants
        self._changed.send(Changes(moves, flipped))

    @callback
    def async_clear(self) -> None:
        """Forget everyone."""
        self.async_update({}, {}, available=False)
        self._flipped.clear()
        self._began = None

    def _stays(self, key: str, place: Place, level: Level) -> bool:
        return key in self.places and self.places[key].at(level) == place.at(level)

    def _moves(self, subjects: Mapping[str, Subject], places: Mapping[str, Place]) -> list[Move]:
        return [
            Move(subjects[key], level, old.at(level), new.at(level))
            for key, new in places.items()
            if (old := self.places.get(key, new)) != new
            for level in Level
            if old.at(level) != new.at(level)
        ]


def _occupants(
    subjects: Mapping[str, Subject], places: Mapping[str, Place]
) -> dict[Zone, list[Subject]]:
    zones: dict[Zone, list[Subject]] = {}
    for subject in sorted(subjects.values(), key=lambda subject: subject.name):
        if subject.occupant and (place := places.get(subject.key)):
            for level in Level:
                if zone_id := place.at(level):
                    zones.setdefault((level, zone_id), []).append(subject)
    return zones


@callback
@singleton(f"{DOMAIN}_whereabouts")
def async_get_whereabouts(hass: HomeAssistant) -> Whereabouts:
    """Return the one record, whether or not the integration is loaded."""
    return Whereabouts(hass.loop.time)
