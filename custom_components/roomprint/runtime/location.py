"""Where a device is, in Home Assistant's terms."""

from dataclasses import dataclass
from enum import StrEnum


class Presence(StrEnum):
    """What can be said about a device at all."""

    HOME = "home"
    AWAY = "away"
    UNKNOWN = "unknown"  # not heard yet, and not silent for long enough to be away
    UNAVAILABLE = "unavailable"  # no node that could hear it is up
    PAUSED = "paused"


@dataclass(frozen=True, slots=True)
class Location:
    """A fix with areas and floors by id. A device can be home and in no known room.

    `restored` marks what was last known, held over a restart or an outage until the device is
    heard again.
    """

    presence: Presence
    area_id: str | None = None
    floor_id: str | None = None
    x: float | None = None
    y: float | None = None
    confidence: float = 0.0
    radius_m: float | None = None
    spot: str | None = None
    moving: bool = False
    restored: bool = False

    @property
    def place(self) -> object:
        """Return the part that doesn't change every second."""
        return self.presence, self.area_id, self.floor_id, self.spot


AWAY = Location(Presence.AWAY)
UNKNOWN = Location(Presence.UNKNOWN)
UNAVAILABLE = Location(Presence.UNAVAILABLE)
PAUSED = Location(Presence.PAUSED)
