"""A location as the state of a room or floor sensor."""

from homeassistant.const import STATE_NOT_HOME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from .runtime.location import Location, Presence


def room_state(hass: HomeAssistant, location: Location) -> str | None:
    """Return the area's name, `not_home` when away, or None in no known room."""
    if location.presence is Presence.AWAY:
        return STATE_NOT_HOME
    area = ar.async_get(hass).async_get_area(location.area_id or "")
    return area.name if area else None


def floor_state(hass: HomeAssistant, location: Location) -> str | None:
    """Return the floor's name, `not_home` when away, or None on no known floor."""
    if location.presence is Presence.AWAY:
        return STATE_NOT_HOME
    floor = fr.async_get(hass).async_get_floor(location.floor_id or "")
    return floor.name if floor else None
