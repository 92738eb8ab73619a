"""Sensors: where each person is, which spot each device is at, and how many are in each zone."""

from homeassistant.components.sensor import SensorEntity
from homeassistant.const import STATE_NOT_HOME, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoredExtraData, RestoreEntity

from ..const import DOMAIN
from ..entity import DeviceEntity
from ..place_names import floor_state, room_state
from ..runtime import RoomprintConfigEntry, Runtime
from ..runtime.devices import Device
from ..runtime.location import AWAY, UNKNOWN, Location, Presence
from .catalogue import Wanted, async_keep_entities
from .entity import WhereaboutsEntity, ZoneEntity
from .people import Person, find_people
from .whereabouts import Level, Place, Zone

# The state of a spot sensor at home but at none of the spots.
NO_SPOT = "none"


@callback
def async_setup_presence_sensors(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors, now and as the home grows. Spot sensors exist once there is a spot."""
    runtime = entry.runtime_data

    def wanted(zones: dict[Zone, str]) -> Wanted:
        has_spots = bool(runtime.home.spot_names)
        for zone, name in zones.items():
            if zone[0] is not Level.SPOT:
                yield OccupantsSensor(hass, runtime, zone, name), None
        for person in find_people(hass, runtime.devices.values()):
            yield PersonRoomSensor(hass, runtime, person), None
            yield PersonFloorSensor(hass, runtime, person), None
            if has_spots:
                yield PersonSpotSensor(hass, runtime, person), None
        if has_spots:
            for device in runtime.devices.values():
                yield DeviceSpotSensor(runtime, device), device.id

    async_keep_entities(hass, entry, Platform.SENSOR, async_add_entities, wanted)


def _spot_state(runtime: Runtime, location: Location) -> str | None:
    if location.presence is Presence.HOME:
        return runtime.home.spot_names.get(location.spot or "", NO_SPOT)
    return STATE_NOT_HOME if location.presence is Presence.AWAY else None


class OccupantsSensor(ZoneEntity, SensorEntity):
    """How many are in a room or on a floor. Statistics would add rows, so it has no state class."""

    platform_domain = Platform.SENSOR
    key = "occupants"

    @property
    def native_value(self) -> int:
        """Return the number of occupants."""
        return len(self.names)


class DeviceSpotSensor(DeviceEntity, SensorEntity):
    """The spot that a device is at."""

    _attr_translation_key = "spot"

    def __init__(self, runtime: Runtime, device: Device) -> None:
        super().__init__(runtime, device, Level.SPOT)
        self._attr_unique_id = f"device:{device.id}:spot"

    def refresh(self) -> object:
        """Look up the spot's name."""
        location = self.device.location
        self._attr_native_value = state = _spot_state(self.runtime, location)
        self._attr_extra_state_attributes = {"spot_id": location.spot}
        return state, location.spot


class PersonSensor(WhereaboutsEntity, SensorEntity):
    """Where a person is, in the same terms as the sensors of the device that they carry."""

    level: Level

    def __init__(self, hass: HomeAssistant, runtime: Runtime, person: Person) -> None:
        super().__init__(hass, runtime)
        self._person = person
        self._attr_unique_id = f"{person.subject.key}:{self.level}"
        self._attr_translation_key = self.level.value
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, person.subject.key)})

    @property
    def place(self) -> Place | None:
        """Return the person's place, unless it is not known yet or all their devices are paused."""
        return self.whereabouts.places.get(self._person.subject.key)

    def describe(self, location: Location) -> tuple[str | None, dict[str, str | None]]:
        """Return the state and the attributes."""
        raise NotImplementedError

    def refresh(self) -> object:
        """Look up the place's name."""
        place = self.place
        lost = place.lost if place else all(device.paused for device in self._person.devices)
        self._attr_available = self.whereabouts.available and not lost
        location = UNKNOWN if place is None else AWAY
        if place and place.home:
            location = Location(Presence.HOME, place.area_id, place.floor_id, spot=place.spot_id)
        shown = self._attr_native_value, self._attr_extra_state_attributes = self.describe(location)
        return self._attr_available and shown


class PersonRoomSensor(PersonSensor, RestoreEntity):
    """The room that a person is in. It remembers the carried device over a restart."""

    level = Level.ROOM

    def describe(self, location: Location) -> tuple[str | None, dict[str, str | None]]:
        """Return the room, and the device that says so."""
        device = self.runtime.devices.get(self.place.device) if self.place else None
        attributes = {"area_id": location.area_id, "device": device.name if device else None}
        return room_state(self.hass, location), attributes

    @property
    def extra_restore_state_data(self) -> RestoredExtraData:
        """Return the carried device's id."""
        return RestoredExtraData({"device": self.place.device if self.place else None})


class PersonFloorSensor(PersonSensor):
    """The floor that a person is on."""

    level = Level.FLOOR

    def describe(self, location: Location) -> tuple[str | None, dict[str, str | None]]:
        """Return the floor."""
        return floor_state(self.hass, location), {"floor_id": location.floor_id}


class PersonSpotSensor(PersonSensor):
    """The spot that a person is at."""

    level = Level.SPOT

    def describe(self, location: Location) -> tuple[str | None, dict[str, str | None]]:
        """Return the spot."""
        return _spot_state(self.runtime, location), {"spot_id": location.spot}
