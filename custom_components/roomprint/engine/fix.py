"""The answer to "where is this device?"."""

from typing import NamedTuple


class Fix(NamedTuple):
    """Where a device is. With neither room nor floor, it is heard but fits no known place.

    `confidence` is the probability, from 0 to 1, that the room is right (where there are no rooms,
    the floor). The device is within `radius_m` of (x, y) about two times in three.
    """

    room: str | None = None
    floor: int | None = None
    x: float | None = None
    y: float | None = None
    confidence: float = 0.0
    radius_m: float | None = None
    spot: str | None = None
    moving: bool = False
