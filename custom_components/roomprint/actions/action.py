"""How an action is declared, and the fields that several have."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import probatio as vol
from homeassistant.const import ATTR_AREA_ID, ATTR_DEVICE_ID
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv

from ..runtime import async_get_device
from ..runtime.devices import Device

DEVICE = {vol.Required(ATTR_DEVICE_ID): cv.string}


@dataclass(frozen=True, slots=True)
class Action:
    """An action, which takes its name from its handler."""

    handler: Callable[[ServiceCall], Coroutine[Any, Any, ServiceResponse]]
    fields: dict[Any, Any]
    response: SupportsResponse = SupportsResponse.NONE
    admin: bool = True

    @property
    def schema(self) -> vol.Schema:
        """Return what checks a call's data."""
        return vol.Schema(self.fields)


def seconds(most: float) -> vol.All[Any]:
    """Return a check for a duration, given in seconds or as Home Assistant writes one."""
    return vol.All(
        cv.time_period, lambda period: period.total_seconds(), vol.Range(min=1, max=most)
    )


def called_device(call: ServiceCall) -> Device:
    """Return the tracked device that a call names."""
    return async_get_device(call.hass, call.data[ATTR_DEVICE_ID])


def called_area(call: ServiceCall) -> str | None:
    """Return the id of the area that a call gives by id or by name. An unknown one is as given."""
    given: str | None = call.data.get(ATTR_AREA_ID)
    areas = ar.async_get(call.hass)
    area = given and (areas.async_get_area(given) or areas.async_get_area_by_name(given))
    return area.id if area else given
