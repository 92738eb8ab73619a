"""The plan's websocket commands. Any user may read the plan; only admins may do more."""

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
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..engine.errors import InputError
from ..engine.placement import MAX_NODES
from ..panel.feed import Feed, subscription
from ..runtime import Runtime, async_get_runtime
from .advice import advise
from .schema import parse_plan
from .store import PlanConflictError
from .views import ImageView, UploadView


@callback
def async_setup_plan_api(hass: HomeAssistant) -> None:
    """Offer the plan's commands and views."""
    for command in (_subscribe, _save, _place):
        async_register_command(hass, command)
    hass.http.register_view(UploadView)
    hass.http.register_view(ImageView)


@subscription("plan/subscribe", admin=False)
def _subscribe(feed: Feed, runtime: Runtime) -> None:
    """Send the plan now and after each change, together with its revision."""
    store = runtime.plan
    feed.part("revision", lambda: store.revision)
    feed.part("plan", lambda: store.plan)
    feed.part("problem", lambda: store.problem if feed.user.is_admin else None)
    feed.listen(store.async_add_listener, feed.async_refresh)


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
