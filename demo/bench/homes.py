"""The benchmark's homes: floors of 4 × 3 square rooms, with a door in every inner wall."""

import itertools
import math
import random
from dataclasses import dataclass
from functools import cached_property

from custom_components.roomprint.engine.site import Door, Landing, Room, Site, Source, Stairs

from ..world.house import rectangle
from ..world.radio import Radio
from ..world.space import Place, place_of

_COLUMNS, _ROWS = 4, 3
_DOOR_M = 0.9
_NODE_HEIGHT_M = 1.5

ADVERT_INTERVAL_S = 0.25
NODES_PER_DEVICE = 8
NODES_PER_STRANGER = 4
NOISE_DB = 4.0


@dataclass(frozen=True)
class Size:
    """A home, and how much goes on in it."""

    name: str
    floors: int
    room_m: float
    nodes: int
    devices: int
    strangers: int

    @property
    def packets_per_s(self) -> float:
        """What all the nodes pass on together."""
        tracked = self.devices * NODES_PER_DEVICE / ADVERT_INTERVAL_S
        return tracked + self.strangers * NODES_PER_STRANGER

    @cached_property
    def site(self) -> Site:
        """The plan. Each room has a node at its centre; any more go near the rooms' corners."""
        side = self.room_m
        cells = list(itertools.product(range(self.floors), range(_COLUMNS), range(_ROWS)))
        rooms = [
            rectangle(
                f"room_{i}", floor, column * side, row * side, (column + 1) * side, (row + 1) * side
            )
            for i, (floor, column, row) in enumerate(cells)
        ]
        extra = random.Random(0).sample(rooms, self.nodes - len(rooms))
        places = [*((room, side / 2) for room in rooms), *((room, 0.4) for room in extra)]
        sources = [_node(i, room, inset) for i, (room, inset) in enumerate(places)]
        stairs = [
            Stairs(
                Landing(floor, 1.5 * side, 1.2 * side), Landing(floor + 1, 1.5 * side, 1.8 * side)
            )
            for floor in range(self.floors - 1)
        ]
        doors = [door for cell in cells for door in _doors(*cell, side)]
        return Site(self.name, tuple(sources), tuple(rooms), tuple(doors), tuple(stairs))

    @cached_property
    def _radio(self) -> Radio:
        return Radio(self.site, random.Random(0))

    @cached_property
    def _nodes(self) -> dict[str, Place]:
        return {source.id: place_of(self.site, source) for source in self.site.sources}

    def nearest(self, place: Place, count: int) -> list[tuple[str, float]]:
        """Return the sources nearest to a place, with their signal before noise."""
        nodes = sorted(self._nodes.items(), key=lambda node: math.dist(node[1][:3], place[:3]))
        return [(source, self._radio.mean_dbm(place, node)) for source, node in nodes[:count]]


def noisy(means: list[tuple[str, float]], rng: random.Random) -> list[tuple[str, int]]:
    """Return one packet's RSSI at each source."""
    return [(source, round(rng.gauss(dbm, NOISE_DB))) for source, dbm in means]


def _node(number: int, room: Room, inset_m: float) -> Source:
    x, y = (each + inset_m for each in room.polygon[0])
    return Source(f"node_{number}", "ble", x, y, _NODE_HEIGHT_M, room.floor, room.id)


def _doors(floor: int, column: int, row: int, side: float) -> list[Door]:
    """Return a room's doors to the left and downward."""
    x, y, jamb = column * side, row * side, (side - _DOOR_M) / 2
    left = Door(floor, (x, y + jamb), (x, y + jamb + _DOOR_M))
    down = Door(floor, (x + jamb, y), (x + jamb + _DOOR_M, y))
    return [door for door, inner in ((left, column), (down, row)) if inner]


BUSY = Size("busy", floors=1, room_m=4.0, nodes=12, devices=8, strangers=200)
STILL = Size("still", floors=1, room_m=4.0, nodes=12, devices=8, strangers=0)
LARGE = Size("large", floors=3, room_m=10 / 3, nodes=64, devices=32, strangers=2000)
