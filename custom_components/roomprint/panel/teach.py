"""Commands that record and delete surveys."""

import probatio as vol
from homeassistant.core import HomeAssistant

from ..runtime import Runtime
from ..surveys.session import Target
from .boost import DATA_BOOST
from .commands import DEVICE, Message, command, device_of

_METRES = vol.Coerce(float)
_TARGET = {
    vol.Required("area_id"): vol.Maybe(str),
    vol.Optional("floor_id"): vol.Maybe(str),
    vol.Optional("x"): vol.Maybe(_METRES),
    vol.Optional("y"): vol.Maybe(_METRES),
    vol.Optional("spot_name"): vol.Maybe(str),
    vol.Optional("path"): bool,
}


@command("teach/start", {**DEVICE, vol.Required("target"): _TARGET, vol.Optional("replaces"): str})
async def _start(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    target = Target(**msg["target"])
    runtime.teaching.async_start(device_of(runtime, msg), target, replaces=msg.get("replaces"))


@command("teach/corner", {**DEVICE, vol.Required("x"): _METRES, vol.Required("y"): _METRES})
async def _corner(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    runtime.teaching.async_corner(device_of(runtime, msg), msg["x"], msg["y"])


@command("teach/stop", DEVICE)
async def _stop(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    await runtime.teaching.async_stop(device_of(runtime, msg))


@command("teach/cancel", DEVICE)
async def _cancel(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    runtime.teaching.async_cancel(device_of(runtime, msg))


@command("teach/boost", {**DEVICE, vol.Required("on"): bool})
async def _boost(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    boost, device = hass.data[DATA_BOOST], device_of(runtime, msg)
    await (boost.async_raise(device) if msg["on"] else boost.async_restore(device.id))


@command("survey/delete", {vol.Required("survey_id"): str})
async def _delete(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    await runtime.surveys.async_delete([msg["survey_id"]])


COMMANDS = (_start, _corner, _stop, _cancel, _boost, _delete)
