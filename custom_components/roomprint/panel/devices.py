"""Commands that add a device, look at one closely, and correct it."""

from contextlib import suppress

import probatio as vol
from homeassistant.config_entries import SOURCE_USER, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import InvalidData, UnknownFlow
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.typing import VolDictType

from ..const import CONF_KIND, CONF_PERSON, DOMAIN, KINDS, SUBENTRY_DEVICE
from ..engine.tracker import METHODS
from ..flows.device import HEARD, IDENTIFIER
from ..intake.candidates import async_candidates
from ..runtime import Runtime
from ..runtime.devices import Device
from .commands import DEVICE, Message, command, device_of
from .feed import Feed, subscription
from .home import describe_fix

_WHICH: VolDictType = {vol.Optional(HEARD): str, vol.Optional(IDENTIFIER): str}
_SETTINGS: VolDictType = {
    vol.Required(CONF_NAME): str,
    vol.Required(CONF_KIND): vol.In(KINDS),
    vol.Optional(CONF_PERSON): str,
}


@command("device/candidates")
async def _candidates(hass: HomeAssistant, runtime: Runtime, msg: Message) -> list[Message]:
    return [
        {
            "id": each.id,
            "origin": each.origin,
            "name": each.name,
            "dbm": each.rssi,
            "node": each.node,
        }
        for each in async_candidates(hass)
    ]


@command("device/check", _WHICH)
async def _check(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    await _async_fill_in(hass, runtime, _fields(msg, _WHICH))


@command("device/add", _WHICH | _SETTINGS)
async def _add(hass: HomeAssistant, runtime: Runtime, msg: Message) -> Message:
    result = await _async_fill_in(hass, runtime, _fields(msg, _WHICH), _fields(msg, _SETTINGS))
    note = result.get("description")
    return {"note": note and await _async_text(hass, f"create_entry.{note}")}


def _fields(msg: Message, schema: VolDictType) -> Message:
    return {str(key): msg[str(key)] for key in schema if str(key) in msg}


async def _async_fill_in(
    hass: HomeAssistant, runtime: Runtime, *forms: Message
) -> SubentryFlowResult:
    """Answer the forms that Settings shows, so that both ways of adding check the same things."""
    flows = hass.config_entries.subentries
    handler = (runtime.entry_id, SUBENTRY_DEVICE)
    result = await flows.async_init(handler, context={"source": SOURCE_USER})
    try:
        for form in forms:
            result = await flows.async_configure(result["flow_id"], form)
            for error in (result.get("errors") or {}).values():
                raise ServiceValidationError(await _async_text(hass, f"error.{error}"))
    except InvalidData as error:
        gone = "It is no longer heard, or it is tracked already. Go back and pick it again."
        raise ServiceValidationError(gone if HEARD in error.schema_errors else error) from error
    finally:
        with suppress(UnknownFlow):
            flows.async_abort(result["flow_id"])
    return result


async def _async_text(hass: HomeAssistant, key: str) -> str:
    texts = await async_get_translations(hass, hass.config.language, "config_subentries", [DOMAIN])
    return texts[f"component.{DOMAIN}.config_subentries.{SUBENTRY_DEVICE}.{key}"]


@subscription("device/subscribe", DEVICE)
def _subscribe(feed: Feed, runtime: Runtime) -> None:
    device = runtime.devices.get(feed.msg["device_id"])
    if device:
        for method in METHODS:
            feed.on_end(runtime.tracking.async_ask(device, method))
    feed.part(
        "detail", lambda: device and _detail(runtime, device), runtime.tracking.updated.listen
    )


def _detail(runtime: Runtime, device: Device) -> Message:
    tracking = runtime.tracking
    heard = {} if device.paused else tracking.tracker.heard(device.id)
    return {
        "method": device.method,
        "heard": [
            {"node_id": node_id, "dbm": round(dbm), "age_s": round(age_s)}
            for node_id, (dbm, age_s) in heard.items()
        ],
        "answers": {
            method: describe_fix(answer)
            for method in METHODS
            if (answer := tracking.answer(device, method))
        },
    }


@command("device/correct", {**DEVICE, vol.Required("area_id"): str})
async def _correct(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    runtime.tracking.async_correct(device_of(runtime, msg), msg["area_id"])


COMMANDS = (_candidates, _check, _add, _subscribe, _correct)
