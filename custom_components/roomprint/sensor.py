"""Sensors: each device's room, floor and position, and the state of training."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfLength
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .dead_band import DeadBand
from .engine.tracker import METHODS
from .entity import DeviceEntity
from .listeners import Signal
from .place_names import floor_state, room_state
from .presence.sensors import async_setup_presence_sensors
from .runtime import RoomprintConfigEntry, Runtime
from .runtime.devices import Device
from .runtime.location import UNKNOWN, Location
from .runtime.training import State

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class PlaceDescription(SensorEntityDescription):
    """A sensor that names a place, with the place's id as an attribute."""

    state_fn: Callable[[HomeAssistant, Location], str | None]
    attribute: str


@dataclass(frozen=True, kw_only=True)
class NumberDescription(SensorEntityDescription):
    """A sensor that shows a number from the dead band."""

    value_fn: Callable[[DeadBand], float | None]


PLACES = (
    PlaceDescription(key="room", state_fn=room_state, attribute="area_id"),
    PlaceDescription(key="floor", state_fn=floor_state, attribute="floor_id"),
)
# None has a state class: statistics would add rows, and a mean position means nothing.
NUMBERS = (
    NumberDescription(
        key="x", native_unit_of_measurement=UnitOfLength.METERS, value_fn=lambda band: band.x
    ),
    NumberDescription(
        key="y", native_unit_of_measurement=UnitOfLength.METERS, value_fn=lambda band: band.y
    ),
    NumberDescription(
        key="radius",
        native_unit_of_measurement=UnitOfLength.METERS,
        entity_category=EntityCategory.DIAGNOSTIC,
        entity_registry_enabled_default=False,
        value_fn=lambda band: band.radius_m,
    ),
    NumberDescription(
        key="confidence",
        native_unit_of_measurement=PERCENTAGE,
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda band: band.confidence,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    runtime = entry.runtime_data
    async_add_entities([TrainingSensor(runtime)])
    for device in runtime.devices.values():
        band = _DeviceBand(runtime, device)
        async_add_entities(
            [
                *(PlaceSensor(runtime, device, each) for each in PLACES),
                *(NumberSensor(runtime, device, each, band) for each in NUMBERS),
                *(MethodSensor(runtime, device, method) for method in METHODS),
            ],
            config_subentry_id=device.id,
        )
    async_setup_presence_sensors(hass, entry, async_add_entities)


class _DeviceBand(DeadBand):
    """The dead band that a device's sensors share."""

    def __init__(self, runtime: Runtime, device: Device) -> None:
        super().__init__()
        self._device = device
        self._shown: object = None
        self.changed: Signal[()] = Signal()
        self._follow_device()
        runtime.tracking.updated.listen(self._follow_device)

    def _follow_device(self) -> None:
        location = self._device.location
        self.update(location, time.monotonic())
        if (shown := (location.presence, self.x, self.y, self.confidence)) != self._shown:
            self._shown = shown
            self.changed.send()


class PlaceSensor(DeviceEntity, SensorEntity):
    """The room or floor that a device is in."""

    entity_description: PlaceDescription

    def __init__(self, runtime: Runtime, device: Device, description: PlaceDescription) -> None:
        super().__init__(runtime, device, description.key)
        self.entity_description = description
        self._attr_translation_key = description.key

    def refresh(self) -> object:
        """Look up the place's name, which the user may have changed."""
        description, location = self.entity_description, self.device.location
        state = description.state_fn(self.hass, location)
        place_id = getattr(location, description.attribute)
        self._attr_native_value = state
        self._attr_extra_state_attributes = {description.attribute: place_id}
        return state, place_id


class NumberSensor(DeviceEntity, SensorEntity):
    """A coordinate, the radius or the confidence."""

    entity_description: NumberDescription

    def __init__(
        self, runtime: Runtime, device: Device, description: NumberDescription, band: _DeviceBand
    ) -> None:
        super().__init__(runtime, device, description.key)
        self.entity_description = description
        self._attr_translation_key = description.key
        self._band = band

    @property
    def prompt(self) -> Signal[()]:
        """Follow the dead band."""
        return self._band.changed

    def refresh(self) -> object:
        """Read the dead band."""
        self._attr_native_value = value = self.entity_description.value_fn(self._band)
        return value


class MethodSensor(DeviceEntity, SensorEntity):
    """One method's own answer. It is worked out only while the sensor is enabled."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_entity_registry_enabled_default = False

    def __init__(self, runtime: Runtime, device: Device, method: str) -> None:
        super().__init__(runtime, device, f"{method}_room")
        self._attr_translation_key = f"{method}_room"
        self._method = method
        self._band = DeadBand()

    @property
    def prompt(self) -> Signal[()]:
        """Look each second."""
        return self.runtime.tracking.updated

    async def async_added_to_hass(self) -> None:
        """Ask the method."""
        self.async_on_remove(self.runtime.tracking.async_ask(self.device, self._method))
        await super().async_added_to_hass()

    def refresh(self) -> object:
        """Read the method's answer."""
        location = self.runtime.tracking.answer(self.device, self._method) or UNKNOWN
        self._band.update(location, time.monotonic())
        self._attr_native_value = state = room_state(self.hass, location)
        self._attr_extra_state_attributes = attributes = {
            "area_id": location.area_id,
            "floor_id": location.floor_id,
            "x": self._band.x,
            "y": self._band.y,
        }
        return state, attributes


class TrainingSensor(SensorEntity):
    """Whether the model is up to date."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_translation_key = "training"
    _attr_device_class = SensorDeviceClass.ENUM
    _attr_entity_category = EntityCategory.DIAGNOSTIC

    def __init__(self, runtime: Runtime) -> None:
        self._training = runtime.training
        self._attr_unique_id = f"{runtime.entry_id}_training"
        self._attr_device_info = runtime.service_device
        self._attr_options = [state.value for state in State]

    async def async_added_to_hass(self) -> None:
        """Follow training."""
        self._attr_native_value = self._training.state.value
        self.async_on_remove(self._training.changed.listen(self._write_if_changed))

    @callback
    def _write_if_changed(self) -> None:
        if self._training.state != self._attr_native_value:
            self._attr_native_value = self._training.state.value
            self.async_write_ha_state()
