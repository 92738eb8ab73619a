"""The survey that an owner would have walked."""

import random
from collections.abc import Callable, Iterable, Iterator

from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.site import Site

from .space import Place, somewhere_in
from .walker import towards

type Hearing = Callable[[Place], Iterable[tuple[str, int]]]

_ROOM_S = 60
_INTERVAL_S = 0.25
_STROLL_M_S = 0.5


def walk_survey(site: Site, hear: Hearing, rng: random.Random) -> dict[str, Recording]:
    """Stroll for a minute in each room. `hear` gives one packet's RSSI by source."""

    def stroll(room: str, start_s: float) -> Iterator[tuple[Reading, Truth]]:
        place = goal = somewhere_in(site, room, rng)
        for step in range(round(_ROOM_S / _INTERVAL_S)):
            if place == goal:
                goal = somewhere_in(site, room, rng)
            place = towards(place, goal, _STROLL_M_S * _INTERVAL_S)
            truth = Truth(room, place.floor, round(place.x, 2), round(place.y, 2))
            for source, rssi in hear(place):
                yield Reading(start_s + step * _INTERVAL_S, "phone", source, rssi), truth

    return {
        room.id: Recording.of(stroll(room.id, index * (_ROOM_S + 10)))
        for index, room in enumerate(site.rooms)
    }
