"""Places in a site of rectangular rooms, and the ways between them."""

import random
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from custom_components.roomprint.engine.site import Room, Site, Source

HAND_HEIGHT_M = 1.1
_WALL_CLEARANCE_M = 0.5


class Place(NamedTuple):
    """A point, with `z` above the ground and not above its floor."""

    x: float
    y: float
    z: float
    floor: int


def in_hand(site: Site, floor: int, x: float, y: float) -> Place:
    """Return where a phone is when its owner stands at a point."""
    return Place(x, y, site.elevation_m(floor) + HAND_HEIGHT_M, floor)


def place_of(site: Site, source: Source) -> Place:
    """Return where a node is."""
    assert source.x is not None and source.y is not None and source.floor is not None  # noqa: PT018
    return Place(source.x, source.y, site.elevation_m(source.floor) + (source.z or 0), source.floor)


def room_at(site: Site, place: Place) -> str | None:
    """Return the room that holds a place, or None outdoors."""
    return next((room.id for room in site.rooms if _holds(room, place)), None)


def somewhere_in(site: Site, room_id: str, rng: random.Random) -> Place:
    """Return a random place in a room."""
    room = {room.id: room for room in site.rooms}[room_id]
    (left, bottom), _, (right, top), _ = room.polygon
    x = rng.uniform(left + _WALL_CLEARANCE_M, right - _WALL_CLEARANCE_M)
    y = rng.uniform(bottom + _WALL_CLEARANCE_M, top - _WALL_CLEARANCE_M)
    return in_hand(site, room.floor or 0, x, y)


def route(site: Site, start: Place, end: Place) -> list[Place]:
    """Return the corners of a walk through the fewest doors and stairs, `end` included."""
    passages = [(room_at(site, a), room_at(site, b), a, b) for a, b in _passages(site)]
    goal = room_at(site, end)
    ways: dict[str | None, list[Place]] = {room_at(site, start): []}
    queue = deque(ways)
    while goal not in ways:
        here = queue.popleft()
        for room, other, entry, way_out in passages:
            if room == here and other not in ways:
                ways[other] = [*ways[here], entry, way_out]
                queue.append(other)
    return [*ways[goal], end]


def _holds(room: Room, place: Place) -> bool:
    (left, bottom), _, (right, top), _ = room.polygon
    return room.floor == place.floor and left <= place.x < right and bottom <= place.y < top


def _passages(site: Site) -> Iterator[tuple[Place, Place]]:
    """Yield the two ends of each door and flight of stairs, both ways round."""
    ends = [[(end.floor, end.x, end.y) for end in (s.start, s.end)] for s in site.stairs]
    for door in site.doors:
        (x1, y1), (x2, y2) = door.start, door.end
        dx, dy = (_WALL_CLEARANCE_M, 0.0) if x1 == x2 else (0.0, _WALL_CLEARANCE_M)
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        ends.append([(door.floor, x - dx, y - dy), (door.floor, x + dx, y + dy)])
    for one, other in ends:
        yield in_hand(site, *one), in_hand(site, *other)
        yield in_hand(site, *other), in_hand(site, *one)
