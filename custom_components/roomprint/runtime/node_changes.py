"""What follows when a node is replaced, moved or gone for good. No packet is ever altered."""

import math
from copy import deepcopy
from typing import NamedTuple

from homeassistant.components import bluetooth
from homeassistant.core import HomeAssistant, callback

from ..engine.site import Point
from . import RoomprintConfigEntry, Runtime


async def async_replace_node(runtime: Runtime, old: str, new: str) -> int:
    """Give a node's surveys and place on the plan to another, and return how many surveys."""
    plan = deepcopy(runtime.plan.plan)
    floors = [floor["nodes"] for floor in plan["floors"].values()]
    if drawn := next((nodes for nodes in floors if old in nodes), None):
        for nodes in floors:
            nodes.pop(new, None)
        drawn[new] = drawn.pop(old)
    # First, so that its change of place on the plan is not taken for a move.
    runtime.tracking.tracker.accept_move(new)
    runtime.tracking.tracker.accept_move(old)
    if drawn:
        await runtime.plan.async_save(plan)
    return await runtime.surveys.async_hand_over(old, new)


async def async_accept_move(runtime: Runtime, node_id: str) -> None:
    """Take a node's new place as right. What it heard at the old one no longer counts."""
    runtime.tracking.tracker.accept_move(node_id)
    await runtime.surveys.async_hand_over(node_id, None)


@callback
def async_forget_node(hass: HomeAssistant, runtime: Runtime, node_id: str) -> None:
    """Drop a scanner that is offline. It returns, with its surveys, if it ever connects again."""
    if (node := runtime.nodes.all.get(node_id)) and node.scanner and not node.online:
        bluetooth.async_remove_scanner(hass, node_id)
        runtime.nodes.async_forget(node_id)


@callback
def async_follow_moves(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Accept the move of a node that was noticed to have moved, once the user says where to."""
    runtime = entry.runtime_data
    before = _places(runtime)

    def compare() -> None:
        nonlocal before
        was, before = before, _places(runtime)
        changed = {key for key in was.keys() & before.keys() if before[key].differs_from(was[key])}
        if changed:
            for node_id in changed & runtime.tracking.tracker.moved_sources():
                entry.async_create_task(hass, async_accept_move(runtime, node_id))

    runtime.home.changed.listen(compare)


class _Place(NamedTuple):
    """Where the user has put a node: its area, and its point with and without its floor's move."""

    area_id: str | None
    points: tuple[Point, ...] = ()

    def differs_from(self, old: _Place) -> bool:
        """Tell a new place from a deleted one, and from a floor or room that moved as a whole."""
        pairs = zip(self.points, old.points, strict=False)
        dragged = bool(self.points and old.points) and all(math.dist(*two) > 0.01 for two in pairs)
        return dragged or self.area_id not in (None, old.area_id)


def _places(runtime: Runtime) -> dict[str, _Place]:
    points = {
        key: ((at["x"], at["y"]), (at["x"] - floor["offset"][0], at["y"] - floor["offset"][1]))
        for floor in runtime.plan.plan["floors"].values()
        for key, at in floor["nodes"].items()
    }
    return {
        key: _Place(node.area_id, points.get(key, ())) for key, node in runtime.nodes.all.items()
    }
