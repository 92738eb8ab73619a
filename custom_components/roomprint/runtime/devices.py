"""Tracked devices: one for each config subentry."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.helpers.device_registry import DeviceInfo

from ..const import (
    CONF_ADDRESS,
    CONF_AWAY_AFTER_S,
    CONF_IBEACON,
    CONF_IRK,
    CONF_KIND,
    CONF_METHOD,
    CONF_OCCUPANT,
    CONF_PERSON,
    CONF_SIGNAL_ENTITIES,
    CONF_WIFI_ADDRESS,
    DEFAULT_METHOD,
    DOMAIN,
)
from ..listeners import Signal
from .location import UNKNOWN, Location

type Tap = Callable[[float, str, float], None]


class Device:
    """A device's settings, and what is known of it now. Times are monotonic."""

    def __init__(self, subentry: ConfigSubentry) -> None:
        data = subentry.data
        self.id = subentry.subentry_id
        self.name = subentry.title
        self.data: Mapping[str, Any] = data
        self.kind: str = data.get(CONF_KIND, "person")
        self.person: str | None = data.get(CONF_PERSON)
        self.occupant: bool = data.get(CONF_OCCUPANT, self.kind == "person")
        self.method: str = data.get(CONF_METHOD, DEFAULT_METHOD)
        self.away_after_s: float | None = data.get(CONF_AWAY_AFTER_S)
        self.has_bluetooth = any(key in data for key in (CONF_IRK, CONF_IBEACON, CONF_ADDRESS))
        # No node listens for such a device: it is known only by what is reported of it.
        self.only_reported = not (self.has_bluetooth or CONF_WIFI_ADDRESS in data) and (
            CONF_WEBHOOK_ID in data or CONF_SIGNAL_ENTITIES in data
        )

        self.paused = False
        self.ever_heard = False
        self.last_heard: float | None = None
        self.last_source: str | None = None
        self.location: Location = UNKNOWN
        # Sent when its presence, room, floor or spot changes, or a name of theirs may have.
        self.place_changed: Signal[()] = Signal()
        # Each is called with the time, source and RSSI of every reading, while it records.
        self.taps: list[Tap] = []

    @property
    def device_info(self) -> DeviceInfo:
        """Describe the device to the device registry."""
        return DeviceInfo(
            identifiers={(DOMAIN, self.id)},
            name=self.name,
            manufacturer="Roomprint",
            model="Tracked device",
        )
