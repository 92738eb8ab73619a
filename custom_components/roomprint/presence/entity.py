"""The bases of the entities that show the whereabouts."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity
from homeassistant.util import slugify

from ..const import DOMAIN
from ..runtime import Runtime
from .catalogue import zone_key
from .whereabouts import Level, Zone, async_get_whereabouts


class WhereaboutsEntity(Entity):
    """Does nothing until someone moves or a name changes, and then writes only a difference."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, hass: HomeAssistant, runtime: Runtime) -> None:
        self.runtime = runtime
        self.whereabouts = async_get_whereabouts(hass)
        self._written: object = None

    def refresh(self) -> object:
        """Update what the entity shows, and return something that changes whenever that does."""
        raise NotImplementedError

    async def async_added_to_hass(self) -> None:
        """Follow the whereabouts, and the names of places."""
        await super().async_added_to_hass()
        self._written = self.refresh()
        self.async_on_remove(self.whereabouts.async_listen(self._write_if_changed))
        self.async_on_remove(self.runtime.home.changed.listen(self._write_if_changed))

    @callback
    def _write_if_changed(self, *_: object) -> None:
        if (shown := self.refresh()) != self._written:
            self._written = shown
            self.async_write_ha_state()


class ZoneEntity(WhereaboutsEntity):
    """Names the occupants of a room, floor or spot. A spot's entity is on its room's device."""

    platform_domain: str
    key: str

    def __init__(self, hass: HomeAssistant, runtime: Runtime, zone: Zone, name: str) -> None:
        super().__init__(hass, runtime)
        self._zone = owner = zone
        self._attr_unique_id = f"{zone_key(zone)}:{self.key}"
        self._attr_translation_key = self.key
        self.names: list[str] = []
        if zone[0] is Level.SPOT:
            owner = (Level.ROOM, zone[1].partition("/")[0])
            self._attr_translation_key = f"spot_{self.key}"
            self._attr_translation_placeholders = {"spot": name}
            name = f"{ar.async_get(hass).areas[owner[1]].name} {name}"
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, zone_key(owner))})
        # The generated id would name the room twice, as the area and as the device.
        self.entity_id = f"{self.platform_domain}.{slugify(f'{name} {self.key}')}"

    def refresh(self) -> object:
        """Look up the occupants."""
        self._attr_available = self.whereabouts.is_occupied(*self._zone) is not None
        self.names = [each.name for each in self.whereabouts.occupants(*self._zone)]
        self._attr_extra_state_attributes = {"occupants": self.names}
        return self._attr_available and self.names
