"""The base of each tracked device's entities."""

from homeassistant.core import callback
from homeassistant.helpers.entity import Entity

from .listeners import Signal
from .runtime import Runtime
from .runtime.devices import Device
from .runtime.location import Presence


class DeviceEntity(Entity):
    """An entity that looks at its device when it is prompted, and writes only what has changed."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, runtime: Runtime, device: Device, key: str) -> None:
        self.runtime = runtime
        self.device = device
        self._attr_unique_id = f"{device.id}_{key}"
        self._attr_device_info = device.device_info
        self._written: object = None

    @property
    def available(self) -> bool:
        """Tell whether the device could be heard. A paused one says nothing of itself."""
        return self.device.location.presence not in (Presence.UNAVAILABLE, Presence.PAUSED)

    @property
    def prompt(self) -> Signal[()]:
        """Return the signal that is sent whenever the entity may have changed."""
        return self.device.place_changed

    def refresh(self) -> object:
        """Update what the entity shows, and return something that changes whenever that does."""
        raise NotImplementedError

    async def async_added_to_hass(self) -> None:
        """Follow the device."""
        await super().async_added_to_hass()
        self._written = (self.available, self.refresh())
        self.async_on_remove(self.prompt.listen(self._write_if_changed))

    @callback
    def _write_if_changed(self) -> None:
        if (shown := (self.available, self.refresh())) != self._written:
            self._written = shown
            self.async_write_ha_state()
