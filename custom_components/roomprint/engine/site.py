"""What is known of a home before any survey.

Lengths are in metres, with x to the right and y up, in one frame for all floors.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]
Kind = Literal["ble", "wifi"]

STOREY_M = 2.8


@dataclass(frozen=True, slots=True)
class Source:
    """A fixed radio, whether it hears devices or they hear it. `z` is above its own floor."""

    id: str
    kind: Kind = "ble"
    x: float | None = None
    y: float | None = None
    z: float | None = None
    floor: int | None = None
    room: str | None = None

    @property
    def family(self) -> str:
        """Name the sources that hear a device together: proxies, Wi-Fi proxies, its own scans."""
        prefix = self.id.partition(":")[0]
        return f"{self.kind} {prefix}" if prefix in ("beacon", "wifi", "entity") else self.kind


@dataclass(frozen=True, slots=True)
class Room:
    """A room. One without a floor is a stairway; one without a polygon has not been drawn."""

    id: str
    floor: int | None = None
    polygon: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True)
class Door:
    """A gap in a wall, from one jamb to the other."""

    floor: int
    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Landing:
    """One end of a flight of stairs."""

    floor: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Stairs:
    """A way between two floors."""

    start: Landing
    end: Landing


@dataclass(frozen=True, slots=True)
class Spot:
    """A named place inside a room: drawn as a circle, or known only from a survey that names it."""

    id: str
    room: str
    centre: Point | None = None
    radius_m: float = 1.0


@dataclass(frozen=True, slots=True)
class Site:
    """A home: its sources and rooms, and whatever of its plan has been drawn."""

    name: str = ""
    sources: tuple[Source, ...] = ()
    rooms: tuple[Room, ...] = ()
    doors: tuple[Door, ...] = ()
    stairs: tuple[Stairs, ...] = ()
    spots: tuple[Spot, ...] = ()
    elevations_m: Mapping[int, float] = field(default_factory=dict)
    bounds: tuple[float, float, float, float] | None = None

    def families(self) -> list[list[int]]:
        """Return the indices of each family's sources."""
        members: dict[str, list[int]] = {}
        for index, source in enumerate(self.sources):
            members.setdefault(source.family, []).append(index)
        return list(members.values())

    def elevation_m(self, floor: int) -> float:
        """Return the height of a floor above the ground."""
        return self.elevations_m.get(floor, floor * STOREY_M)
