"""What the panel's commands have in common."""

from collections.abc import Awaitable, Callable
from typing import Any

import probatio as vol
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.typing import VolDictType

from ..errors import refused
from ..runtime import Runtime, async_get_runtime
from ..runtime.devices import Device

type Message = dict[str, Any]
type Handler = Callable[[HomeAssistant, Runtime, Message], Awaitable[object]]

DEVICE: VolDictType = {vol.Required("device_id"): str}


def command(
    name: str, schema: VolDictType | None = None
) -> Callable[[Handler], WebSocketCommandHandler]:
    """Make an admin's command of a function that returns its result or raises its error."""

    def decorate(handler: Handler) -> WebSocketCommandHandler:
        @require_admin
        @websocket_command({vol.Required("type"): f"roomprint/{name}", **(schema or {})})
        @async_response
        async def handle(hass: HomeAssistant, connection: ActiveConnection, msg: Message) -> None:
            try:
                result = await handler(hass, async_get_runtime(hass), msg)
            except HomeAssistantError as error:
                # Left to Home Assistant, each of a user's slips would be an error in the log.
                connection.send_error(msg["id"], error.translation_key or "failed", str(error))
            else:
                connection.send_result(msg["id"], result)

        return handle

    return decorate


def device_of(runtime: Runtime, msg: Message) -> Device:
    """Return the tracked device that a message names."""
    if (device := runtime.devices.get(msg["device_id"])) is None:
        raise refused("unknown_device", device=msg["device_id"])
    return device
