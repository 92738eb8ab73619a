"""A switch for each device that pauses its tracking everywhere."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import DeviceEntity
from .errors import failed
from .runtime import RoomprintConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switches."""
    runtime = entry.runtime_data
    for device in runtime.devices.values():
        async_add_entities([PauseSwitch(runtime, device, "pause")], config_subentry_id=device.id)


class PauseSwitch(DeviceEntity, SwitchEntity):
    """On while nothing is taken in, shown or recorded of the device."""

    _attr_translation_key = "pause"
    _attr_entity_category = EntityCategory.CONFIG

    @property
    def available(self) -> bool:
        """Work even when no node is up."""
        return True

    def refresh(self) -> object:
        """Read the device."""
        self._attr_is_on = self.device.paused
        return self.device.paused

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Pause."""
        await self._async_set(True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Resume."""
        await self._async_set(False)

    async def _async_set(self, paused: bool) -> None:
        tracking = self.runtime.tracking
        await tracking.async_set_paused(self.device, paused)
        if not await self.runtime.memory.async_save_state(tracking):
            raise failed("pause_not_saved", device=self.device.name)
