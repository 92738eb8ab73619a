"""Whether each room, floor and spot is occupied."""

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .presence.catalogue import Wanted, async_keep_entities
from .presence.entity import ZoneEntity
from .presence.whereabouts import Zone
from .runtime import RoomprintConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the occupancy sensors, now and as the home grows."""

    def wanted(zones: dict[Zone, str]) -> Wanted:
        for zone, name in zones.items():
            yield OccupancySensor(hass, entry.runtime_data, zone, name), None

    async_keep_entities(hass, entry, Platform.BINARY_SENSOR, async_add_entities, wanted)


class OccupancySensor(ZoneEntity, BinarySensorEntity):
    """On while anyone who counts is there."""

    platform_domain = Platform.BINARY_SENSOR
    key = "occupancy"
    _attr_device_class = BinarySensorDeviceClass.OCCUPANCY

    @property
    def is_on(self) -> bool:
        """Tell whether there are occupants."""
        return bool(self.names)
