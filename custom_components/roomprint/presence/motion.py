"""Pass the motion and presence sensors that the user opted in to the tracker."""

from typing import Any

from homeassistant.const import STATE_ON
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import (
    async_track_entity_registry_updated_event,
    async_track_state_change_event,
)

from ..const import CONF_MOTION_SENSORS, DOMAIN
from ..runtime import RoomprintConfigEntry


def sensor_area_id(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return a sensor's own area, or else its device's."""
    if (entry := er.async_get(hass).async_get(entity_id)) is None:
        return None
    device = dr.async_get(hass).async_get(entry.device_id or "")
    return entry.area_id or (dr.async_get_effective_area_id(hass, device) if device else None)


def motion_sensors(hass: HomeAssistant, entry: RoomprintConfigEntry) -> list[str]:
    """Return the chosen sensors, without Roomprint's own, which would only confirm themselves."""
    registry = er.async_get(hass)
    return [
        entity_id
        for entity_id in entry.options.get(CONF_MOTION_SENSORS, ())
        if not (found := registry.async_get(entity_id)) or found.platform != DOMAIN
    ]


@callback
def async_follow_motion(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Tell the tracker, on each change, in which rooms a sensor is on."""
    if not (sensors := motion_sensors(hass, entry)):
        return
    tracker = entry.runtime_data.tracking.tracker

    @callback
    def update(*_: Any) -> None:
        active = (each for each in sensors if hass.states.is_state(each, STATE_ON))
        tracker.set_motion({area for each in active if (area := sensor_area_id(hass, each))})

    entry.async_on_unload(async_track_state_change_event(hass, sensors, update))
    entry.async_on_unload(async_track_entity_registry_updated_event(hass, sensors, update))
    entry.async_on_unload(hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, update))
    update()
