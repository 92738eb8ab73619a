"""A tracker for each device, which tells a person whether it is home."""

from homeassistant.components.device_tracker.const import SourceType
from homeassistant.components.device_tracker.entity import BaseScannerEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import DeviceEntity
from .runtime import RoomprintConfigEntry, Runtime
from .runtime.devices import Device
from .runtime.location import Presence

PARALLEL_UPDATES = 0

_CONNECTED = {Presence.HOME: True, Presence.AWAY: False}


async def async_setup_entry(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the trackers."""
    runtime = entry.runtime_data
    for device in runtime.devices.values():
        async_add_entities([HomeTracker(runtime, device)], config_subentry_id=device.id)


class HomeTracker(DeviceEntity, BaseScannerEntity):
    """Home while the device is heard, in a room or not."""

    _attr_name = None
    _attr_translation_key = "tracker"

    def __init__(self, runtime: Runtime, device: Device) -> None:
        super().__init__(runtime, device, "tracker")
        bluetooth = device.has_bluetooth
        self._attr_source_type = SourceType.BLUETOOTH_LE if bluetooth else SourceType.ROUTER

    @property
    def is_connected(self) -> bool | None:
        """Tell whether the device is home."""
        return _CONNECTED.get(self.device.location.presence)

    def refresh(self) -> object:
        """Return whether the device is home."""
        return self.is_connected
