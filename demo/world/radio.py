"""How strongly one radio hears another. It shares no code with the engine's own radio map."""

import itertools
import math
import random
from collections import defaultdict

from custom_components.roomprint.engine.site import Point, Site

from .space import Place

# Usual indoor figures at 2.4 GHz, for brick walls and timber floors.
_ONE_METRE_DBM = -56.0
_EXPONENT = 2.1
_WALL_DB = 4.5
_FLOOR_DB = 10.0
_SENSITIVITY_DBM = -98.0

# Furniture and reflections, which are fixed in space: a sum of waves for each receiver.
_SHADOW_DB = 3.0
_SHADOW_WAVES = 8
_SHADOW_WAVELENGTH_M = (2.0, 8.0)

# Fast fading, as the power of the direct ray over the scattered ones. 4 gives 3.4 dB of noise,
# with the rare deep dips that real recordings have.
_RICE_FACTOR = 4.0

# An ESP32 shares its antenna between Wi-Fi and Bluetooth, and so misses packets.
_LOSS = 0.2

type _Segment = tuple[Point, Point]


class Radio:
    """Path loss, walls, floors, shadows, fading and lost packets in one site."""

    def __init__(self, site: Site, rng: random.Random) -> None:
        self._rng = rng
        self._walls: dict[int | None, list[_Segment]] = defaultdict(list)
        self._doors: dict[int, list[_Segment]] = defaultdict(list)
        self._shadows: dict[Place, list[tuple[float, float, float]]] = {}
        for room in site.rooms:
            self._walls[room.floor] += itertools.pairwise((*room.polygon, room.polygon[0]))
        for door in site.doors:
            self._doors[door.floor].append((door.start, door.end))

    def mean_dbm(self, sender: Place, receiver: Place) -> float:
        """Return the signal before fading."""
        distance_m = max(math.dist(sender[:3], receiver[:3]), 0.3)
        return (
            _ONE_METRE_DBM
            - 10 * _EXPONENT * math.log10(distance_m)
            - _WALL_DB * self._walls_between(sender, receiver)
            - _FLOOR_DB * abs(sender.floor - receiver.floor)
            + self._shadow_db(sender, receiver)
        )

    def packet(self, sender: Place, receiver: Place, gain_db: float = 0.0) -> int | None:
        """Return one packet's RSSI, or None if it is lost."""
        if self._rng.random() < _LOSS:
            return None
        scatter = math.sqrt(0.5 / (_RICE_FACTOR + 1))
        direct = math.sqrt(_RICE_FACTOR / (_RICE_FACTOR + 1))
        amplitude = math.hypot(self._rng.gauss(direct, scatter), self._rng.gauss(0, scatter))
        rssi = self.mean_dbm(sender, receiver) + gain_db + 20 * math.log10(amplitude)
        return round(rssi) if rssi > _SENSITIVITY_DBM else None

    def _walls_between(self, sender: Place, receiver: Place) -> int:
        ray = (sender[:2], receiver[:2])
        walls, doors = self._walls[sender.floor], self._doors[sender.floor]
        # A set, because a wall between two rooms is an edge of both.
        return len(
            {_crossing(ray, wall) for wall in walls} - {_crossing(ray, d) for d in doors} - {None}
        )

    def _shadow_db(self, sender: Place, receiver: Place) -> float:
        if receiver not in self._shadows:
            rng = random.Random(repr(receiver))
            self._shadows[receiver] = [_wave(rng) for _ in range(_SHADOW_WAVES)]
        total = sum(
            math.cos(kx * sender.x + ky * sender.y + phase * (1 + sender.floor))
            for kx, ky, phase in self._shadows[receiver]
        )
        return _SHADOW_DB * math.sqrt(2 / _SHADOW_WAVES) * total


def _wave(rng: random.Random) -> tuple[float, float, float]:
    number = math.tau / rng.uniform(*_SHADOW_WAVELENGTH_M)
    heading = rng.uniform(0, math.tau)
    return number * math.cos(heading), number * math.sin(heading), rng.uniform(0, math.tau)


def _crossing(ray: _Segment, segment: _Segment) -> float | None:
    """Return how far along the ray, from 0 to 1, it crosses the segment."""
    (ax, ay), (bx, by) = ray
    (cx, cy), (dx, dy) = segment
    if not (cross := (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)):
        return None
    along_ray = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / cross
    along_segment = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / cross
    return round(along_ray, 6) if 0 < along_ray < 1 and 0 <= along_segment <= 1 else None
