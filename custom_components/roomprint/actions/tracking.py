"""Actions that steer tracking and training."""

import probatio as vol
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import ATTR_AREA_ID
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..errors import refused
from ..runtime import async_get_runtime
from ..runtime.devices import Device
from ..runtime.node_changes import async_replace_node
from ..transfer.matching import Names, node_names
from .action import DEVICE, Action, called_area, called_device


async def correct(call: ServiceCall) -> None:
    """Say which room a device is in."""
    tracking = async_get_runtime(call.hass).tracking
    device = called_device(call)
    await _async_check_control(call, device)
    tracking.async_correct(device, called_area(call) or "")


async def _async_check_control(call: ServiceCall, device: Device) -> None:
    """Refuse a user who may not control the device's room sensor."""
    if (user_id := call.context.user_id) is None:
        return
    user = await call.hass.auth.async_get_user(user_id)
    sensor = er.async_get(call.hass).async_get_entity_id("sensor", DOMAIN, f"{device.id}_room")
    if user is None or not user.permissions.check_entity(sensor or "", POLICY_CONTROL):
        raise Unauthorized(context=call.context, entity_id=sensor, permission=POLICY_CONTROL)


async def reset_learning(call: ServiceCall) -> None:
    """Forget what was learned while tracking."""
    await async_get_runtime(call.hass).tracking.async_reset_learned()


async def train(call: ServiceCall) -> None:
    """Return when the full model serves."""
    await async_get_runtime(call.hass).training.async_train_now()


async def replace_node(call: ServiceCall) -> ServiceResponse:
    """Hand a node's surveys to another."""
    runtime = async_get_runtime(call.hass)
    nodes = node_names(runtime.nodes.all.values())
    remembered = [
        *(source for survey in runtime.surveys.all.values() for source in survey.sources),
        *(node_id for floor in runtime.plan.plan["floors"].values() for node_id in floor["nodes"]),
    ]
    old = nodes.find(call.data["old"]) or Names(dict.fromkeys(remembered, ())).find(
        call.data["old"]
    )
    new = nodes.find(call.data["new"])
    if old is None or new is None:
        raise refused("unknown_node", node=call.data["old" if old is None else "new"])
    if old == new:
        raise refused("same_node")
    return {"surveys": await async_replace_node(runtime, old, new)}


ACTIONS = (
    Action(correct, {**DEVICE, vol.Required(ATTR_AREA_ID): cv.string}, admin=False),
    Action(reset_learning, {}),
    Action(train, {}),
    Action(
        replace_node,
        {vol.Required("old"): cv.string, vol.Required("new"): cv.string},
        SupportsResponse.OPTIONAL,
    ),
)
