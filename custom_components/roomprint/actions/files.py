"""Actions that read and write files."""

import asyncio
from pathlib import Path
from typing import Any

import probatio as vol
from homeassistant.const import ATTR_AREA_ID, ATTR_DEVICE_ID, CONF_PATH
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..engine.output import replacing
from ..engine.recording import Truth
from ..errors import failed, refused
from ..runtime import async_get_runtime
from ..surveys.teaching import MAX_DURATION_S
from ..transfer import async_export, async_import
from ..transfer.capture import async_capture
from ..transfer.paths import output_path, read_files
from .action import Action, called_area, called_device, seconds


async def import_surveys(call: ServiceCall) -> ServiceResponse:
    """Import an export, a site's folder or one survey."""
    hass, data = call.hass, call.data
    files = await hass.async_add_executor_job(read_files, hass, data[CONF_PATH])
    runtime = async_get_runtime(hass)
    return await async_import(hass, runtime, files, data["create_areas"], data["replace_plan"])


async def export_surveys(call: ServiceCall) -> ServiceResponse:
    """Write the surveys and the plan to an archive."""
    runtime = async_get_runtime(call.hass)
    path = await _async_output_path(call, "export", (".zip",))
    left_out: list[Any] = []
    archive = await async_export(call.hass, runtime, left_out)
    try:
        await call.hass.async_add_executor_job(_write, path, archive)
    except OSError as error:
        raise failed("not_saved", error=error) from error
    return {
        "path": str(path),
        "surveys": len(runtime.surveys.all) - len(left_out),
        "left_out": left_out,
    }


async def record(call: ServiceCall) -> ServiceResponse:
    """Record the readings of one device or of all, and return when the file is written."""
    hass, area_id = call.hass, called_area(call)
    path = await _async_output_path(call, "recording", (".csv", ".csv.gz"))
    runtime = async_get_runtime(hass)
    if area_id is not None and area_id not in runtime.home.area_floors:
        raise refused("unknown_area", area=area_id)
    devices = [called_device(call)] if ATTR_DEVICE_ID in call.data else [*runtime.devices.values()]
    if len(devices) == 1 and devices[0].paused:
        raise refused("paused", device=devices[0].name)
    capture = async_capture(hass, devices, call.data["duration"], Truth(area_id), path)
    # It carries on if the caller stops waiting.
    task = hass.async_create_background_task(capture, "roomprint recording")
    return {"path": str(path), "packets": await asyncio.shield(task)}


async def _async_output_path(call: ServiceCall, stem: str, endings: tuple[str, ...]) -> Path:
    default = f"roomprint/{stem}-{dt_util.now():%Y%m%d-%H%M%S}{endings[0]}"
    text = call.data.get(CONF_PATH) or default
    return await call.hass.async_add_executor_job(output_path, call.hass, text, endings)


def _write(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


ACTIONS = (
    Action(
        import_surveys,
        {
            vol.Required(CONF_PATH): cv.string,
            vol.Optional("create_areas", default=False): cv.boolean,
            vol.Optional("replace_plan", default=False): cv.boolean,
        },
        SupportsResponse.OPTIONAL,
    ),
    Action(export_surveys, {vol.Optional(CONF_PATH): cv.string}, SupportsResponse.OPTIONAL),
    Action(
        record,
        {
            vol.Optional(ATTR_DEVICE_ID): cv.string,
            vol.Optional(ATTR_AREA_ID): cv.string,
            vol.Optional("duration", default=180): seconds(MAX_DURATION_S),
            vol.Optional(CONF_PATH): cv.string,
        },
        SupportsResponse.OPTIONAL,
    ),
)
