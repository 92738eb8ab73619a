"""Read the plan as any user; change it as an admin."""

from typing import Any, Final

import voluptuous as vol
from homeassistant.components.websocket_api import async_register_command
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.signal_type import SignalType

from ..engine.errors import InputError
from .schema import parse_plan
from .store import DATA_PLAN, PlanConflictError

# Subscriptions go by this signal and not by the store, so that they outlive a reload.
SIGNAL_PLAN: Final[SignalType[()]] = SignalType("roomprint_plan")


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Offer the plan's commands."""
    async_register_command(hass, _subscribe)
    async_register_command(hass, _save)


@websocket_command({vol.Required("type"): "roomprint/plan/subscribe"})
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Send the plan now and after each change."""

    @callback
    def send() -> None:
        if store := hass.data.get(DATA_PLAN):
            problem = store.problem if connection.user.is_admin else None
            state = {"revision": store.revision, "plan": store.plan, "problem": problem}
            connection.send_event(msg["id"], state)

    connection.subscriptions[msg["id"]] = async_dispatcher_connect(hass, SIGNAL_PLAN, send)
    connection.send_result(msg["id"])
    send()


@require_admin
@websocket_command(
    {
        vol.Required("type"): "roomprint/plan/save",
        vol.Required("revision"): int,
        vol.Required("plan"): dict,
    }
)
@async_response
async def _save(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Replace the plan, unless it has changed since the given revision."""
    if (store := hass.data.get(DATA_PLAN)) is None:
        connection.send_error(msg["id"], "not_loaded", "Roomprint is not loaded")
        return
    try:
        plan = await hass.async_add_executor_job(parse_plan, msg["plan"])
        await store.async_save(plan, msg["revision"])
    except PlanConflictError as err:
        connection.send_error(msg["id"], "conflict", str(err))
    except InputError as err:
        connection.send_error(msg["id"], "invalid_format", str(err))
    except HomeAssistantError as err:
        connection.send_error(msg["id"], "not_saved", str(err))
    else:
        connection.send_result(msg["id"], {"revision": store.revision, "plan": store.plan})
