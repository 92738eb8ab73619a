"""The plan's websocket commands. Any user may read the plan; only admins may do more."""

from functools import partial
from typing import Any

import probatio as vol
from homeassistant.components.websocket_api import async_register_command
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import ERR_INVALID_FORMAT
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import SIGNAL_RUNTIME
from ..engine.errors import InputError
from ..engine.placement import MAX_NODES
from ..runtime import Runtime, async_get_runtime, async_loaded_runtime
from .advice import advise
from .schema import parse_plan
from .store import PlanConflictError, PlanStore
from .views import ImageView, UploadView


@callback
def async_setup_plan_api(hass: HomeAssistant) -> None:
    """Offer the plan's commands and views."""
    for command in (_subscribe, _save, _place):
        async_register_command(hass, command)
    hass.http.register_view(UploadView)
    hass.http.register_view(ImageView)


@websocket_command({vol.Required("type"): "roomprint/plan/subscribe"})
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Send the plan now and after each change, across reloads."""
    stop_listening: CALLBACK_TYPE | None = None

    @callback
    def send(store: PlanStore) -> None:
        problem = store.problem if connection.user.is_admin else None
        state = {"revision": store.revision, "plan": store.plan, "problem": problem}
        connection.send_event(msg["id"], state)

    @callback
    def attach(runtime: Runtime | None) -> None:
        nonlocal stop_listening
        if stop_listening:
            stop_listening()
            stop_listening = None
        if runtime:
            stop_listening = runtime.plan.async_add_listener(partial(send, runtime.plan))
            send(runtime.plan)

    @callback
    def unsubscribe() -> None:
        disconnect()
        attach(None)

    disconnect = async_dispatcher_connect(hass, SIGNAL_RUNTIME, attach)
    connection.subscriptions[msg["id"]] = unsubscribe
    connection.send_result(msg["id"])
    attach(async_loaded_runtime(hass))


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
    try:
        plan = await hass.async_add_executor_job(parse_plan, msg["plan"])
        store = async_get_runtime(hass).plan
        await store.async_save(plan, msg["revision"])
    except PlanConflictError as err:
        connection.send_error(msg["id"], "conflict", str(err))
    except InputError as err:
        connection.send_error(msg["id"], ERR_INVALID_FORMAT, str(err))
    except HomeAssistantError as err:
        connection.send_error(msg["id"], "not_saved", str(err))
    else:
        connection.send_result(msg["id"], {"revision": store.revision, "plan": store.plan})


@require_admin
@websocket_command(
    {
        vol.Required("type"): "roomprint/plan/place",
        vol.Optional("count", default=1): vol.All(int, vol.Range(1, MAX_NODES)),
    }
)
@async_response
async def _place(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Say where more nodes should go. Nothing is changed."""
    runtime = async_get_runtime(hass)
    home = runtime.home
    try:
        advice = await hass.async_add_executor_job(
            advise, home.site, runtime.plan.plan, home.floors, msg["count"]
        )
    except InputError as err:
        connection.send_error(msg["id"], "cannot_place", str(err))
    else:
        connection.send_result(msg["id"], advice)
