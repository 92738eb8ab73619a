"""A simulated flat for the tracker's slower behaviour, with none of the engine's radio code.

bedroom | office | study        The office and the hall have no node.
--------+--------+--------
kitchen | hall   | living
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from custom_components.roomprint.engine.arrays import Floats
from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.site import Point, Room, Site, Source
from custom_components.roomprint.engine.tracker import Tracker

ROOM_M = 4.0
ROOMS = ("kitchen", "hall", "living", "bedroom", "office", "study")
NODES = {"kitchen": (0.5, 1.0), "living": (11.0, 0.5), "bedroom": (1.0, 7.5), "study": (11.5, 7.0)}

AT_ONE_METRE_DBM, EXPONENT, WALL_DB = -54.0, 2.2, 4.0
SENSITIVITY_DBM = -95.0
BEACON_DB = 10.0
PACKETS_PER_S, PACKET_DB = 3, 4.0
SHADOW_DB, SHADOW_WAVES = 3.0, 12
# Each time that a device is put down, it lies in another fade.
FADE_DB = 2.5
# A full wardrobe this far from a node takes this much from all that is behind it.
WARDROBE_M, WARDROBE_WIDTH_M, WARDROBE_DB = 1.5, 1.5, 10.0


def _outline(index: int) -> tuple[Point, ...]:
    x, y = index % 3 * ROOM_M, index // 3 * ROOM_M
    return (x, y), (x + ROOM_M, y), (x + ROOM_M, y + ROOM_M), (x, y + ROOM_M)


def site(drawn: Iterable[str] = ROOMS) -> Site:
    """Return the flat with these rooms on the plan. With none, only the nodes' rooms are known."""
    drawn = set(drawn)
    nodes = [Source(f"{room} node", floor=0, room=room) for room in NODES]
    if drawn:
        nodes = [replace(n, x=x, y=y) for n, (x, y) in zip(nodes, NODES.values(), strict=True)]
    rooms = [Room(room, 0, _outline(i) if room in drawn else ()) for i, room in enumerate(ROOMS)]
    return Site("flat", tuple(nodes), tuple(rooms))


class Flat:
    """The radio world and its clock. `node_xy`, `node_db` and `gain_db` may be changed."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = np.random.default_rng(seed)
        self.now = 0
        self.sources = [f"{room} node" for room in NODES]
        self.node_xy = np.array(list(NODES.values()))
        self.node_db = np.zeros(len(NODES))
        self.gain_db = 0.0
        self._shadows = [self._draw_shadows(SHADOW_DB)]
        self._wardrobes: list[tuple[int, Floats]] = []

    def put_wardrobe(self, node: int) -> None:
        """Put a wardrobe between a node and some point of the hall."""
        toward = self.point_in("hall") - self.node_xy[node]
        self._wardrobes.append((node, toward / np.linalg.norm(toward)))

    def move_furniture(self, depth_db: float) -> None:
        """Add new shadows to the old ones."""
        self._shadows.append(self._draw_shadows(depth_db))

    def point_in(self, room: str, rng: np.random.Generator | None = None) -> Floats:
        """Return a random point at least half a metre from the room's walls."""
        inset = (rng or self.rng).uniform(0.5, ROOM_M - 0.5, 2)
        return np.asarray(_outline(ROOMS.index(room))[0] + inset)

    def dbm(self, xy: Floats) -> Floats:
        """Return each node's mean level of a device at a point."""
        range_m = np.hypot(np.linalg.norm(self.node_xy - xy, axis=1), 0.5)
        walls = np.abs(self.node_xy // ROOM_M - xy // ROOM_M).sum(axis=1)
        level = AT_ONE_METRE_DBM - 10 * EXPONENT * np.log10(range_m) - WALL_DB * walls
        for depth_db, waves, phases in self._shadows:
            level += depth_db * np.sqrt(2 / SHADOW_WAVES) * np.cos(waves @ xy + phases).sum(axis=1)
        for node, (x, y) in self._wardrobes:
            ahead_m, aside_m = np.array([[x, y], [-y, x]]) @ (xy - self.node_xy[node])
            if ahead_m > WARDROBE_M and abs(aside_m) / ahead_m < WARDROBE_WIDTH_M / 2 / WARDROBE_M:
                level[node] -= WARDROBE_DB
        return np.asarray(level + self.node_db + self.gain_db)

    def second(self, dbm: Floats) -> Iterator[Reading]:
        """Let a second pass, and yield its packets."""
        self.now += 1
        for packet in self.rng.normal(dbm, PACKET_DB, (PACKETS_PER_S, len(dbm))).round().tolist():
            for source, rssi in zip(self.sources, packet, strict=True):
                if rssi > SENSITIVITY_DBM:
                    yield Reading(self.now, "phone", source, rssi)

    def survey(self, rooms: Iterable[str] = ROOMS, *, pins: bool = False) -> Recording:
        """Spend a minute in each room, at 20 points."""
        rows = []
        for room in rooms:
            self.now += 60
            points = np.array([self.point_in(room) for _ in range(20)])
            around = np.arctan2(*(points - points.mean(axis=0)).T)
            for xy in points[np.argsort(around)]:
                dbm = self.faded(xy)
                truth = Truth(room, 0, *xy) if pins else Truth(room)
                rows += [(reading, truth) for _ in range(3) for reading in self.second(dbm)]
        return Recording.of(rows)

    def faded(self, xy: Floats) -> Floats:
        """Return the levels of a device that has just been put down at a point."""
        return self.rng.normal(self.dbm(xy), FADE_DB)

    def stay(self, tracker: Tracker, dbm: Floats, seconds: int) -> list[Fix]:
        """Play the device at these levels to a tracker, and return its fixes."""
        fixes = []
        for _ in range(seconds):
            for reading in self.second(dbm):
                tracker.observe(reading.device, reading.source, reading.rssi)
            fixes.append(tracker.step(self.now)["phone"] or Fix())
        return fixes

    def beacon(self, tracker: Tracker, minutes: int) -> None:
        """Let the nodes hear each other."""
        for _ in range(minutes):
            for sender, xy, db in zip(self.sources, self.node_xy, self.node_db, strict=True):
                heard = self.rng.normal(self.dbm(xy) + BEACON_DB + db, 1).tolist()
                for source, rssi in zip(self.sources, heard, strict=True):
                    tracker.observe_link(sender, source, rssi)
            self.now += 60
            tracker.step(self.now)

    def _draw_shadows(self, depth_db: float) -> tuple[float, Floats, Floats]:
        shape = len(NODES), SHADOW_WAVES
        return depth_db, self.rng.normal(0, 0.5, (*shape, 2)), self.rng.uniform(0, 2 * np.pi, shape)
