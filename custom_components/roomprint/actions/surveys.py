"""Actions that record, list and delete surveys."""

from typing import Any

import probatio as vol
from homeassistant.const import ATTR_AREA_ID, ATTR_FLOOR_ID
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv

from ..errors import refused
from ..runtime import async_get_runtime
from ..surveys.placing import describe
from ..surveys.teaching import MAX_DURATION_S, Target
from .action import DEVICE, Action, called_area, called_device, seconds


async def start_survey(call: ServiceCall) -> None:
    """Start recording a room, a point, a spot or a path."""
    data = call.data
    target = Target(
        called_area(call),
        data.get(ATTR_FLOOR_ID),
        data.get("x"),
        data.get("y"),
        data.get("spot"),
        data["path"],
    )
    teaching = async_get_runtime(call.hass).teaching
    teaching.async_start(called_device(call), target, data.get("duration"), data.get("replaces"))


async def mark_corner(call: ServiceCall) -> None:
    """Say where a device on a path is now."""
    teaching = async_get_runtime(call.hass).teaching
    teaching.async_corner(called_device(call), call.data["x"], call.data["y"])


async def stop_survey(call: ServiceCall) -> ServiceResponse:
    """End a survey, and describe what was saved."""
    runtime, device = async_get_runtime(call.hass), called_device(call)
    if call.data["discard"]:
        runtime.teaching.async_cancel(device)
        return {}
    return describe(await runtime.teaching.async_stop(device), runtime.home)


async def list_surveys(call: ServiceCall) -> ServiceResponse:
    """Describe every survey."""
    runtime = async_get_runtime(call.hass)
    surveys: list[Any] = [describe(each, runtime.home) for each in runtime.surveys.all.values()]
    return {"surveys": surveys}


async def delete_survey(call: ServiceCall) -> None:
    """Delete surveys by id, or all that teach only one area."""
    library, area_id = async_get_runtime(call.hass).surveys, called_area(call)
    if (area_id is None) == ("survey_id" not in call.data):
        raise refused("survey_or_area")
    doomed = call.data.get("survey_id") or [
        survey.id for survey in library.all.values() if survey.area_ids == (area_id,)
    ]
    if not doomed:
        raise refused("no_survey_of_area", area=area_id)
    await library.async_delete(doomed)


ACTIONS = (
    Action(
        start_survey,
        {
            **DEVICE,
            vol.Optional(ATTR_AREA_ID): cv.string,
            vol.Optional(ATTR_FLOOR_ID): cv.string,
            vol.Optional("x"): vol.Coerce(float),
            vol.Optional("y"): vol.Coerce(float),
            vol.Optional("spot"): cv.string,
            vol.Optional("path", default=False): cv.boolean,
            vol.Optional("duration"): seconds(MAX_DURATION_S),
            vol.Optional("replaces"): cv.string,
        },
    ),
    Action(
        mark_corner,
        {**DEVICE, vol.Required("x"): vol.Coerce(float), vol.Required("y"): vol.Coerce(float)},
    ),
    Action(
        stop_survey,
        {**DEVICE, vol.Optional("discard", default=False): cv.boolean},
        SupportsResponse.OPTIONAL,
    ),
    Action(list_surveys, {}, SupportsResponse.ONLY),
    Action(
        delete_survey,
        {
            vol.Optional("survey_id"): vol.All(cv.ensure_list, [cv.string], vol.Length(min=1)),
            vol.Optional(ATTR_AREA_ID): cv.string,
        },
    ),
)
