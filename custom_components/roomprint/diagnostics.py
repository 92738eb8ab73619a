"""Diagnostics that are safe to post in public.

Nothing is copied and then redacted: each value is picked. Nodes and devices are numbered, since
their names often hold an address or a person's name. Signal strengths would give a position away.
"""

import time
from dataclasses import asdict
from typing import Any

from homeassistant.core import HomeAssistant

from .const import CONF_ADDRESS, CONF_IBEACON, CONF_IRK
from .health import node_problems
from .presence.motion import motion_sensors
from .runtime import RoomprintConfigEntry, Runtime
from .runtime.devices import Device


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: RoomprintConfigEntry
) -> dict[str, Any]:
    """Describe the home's make-up and health."""
    if (runtime := getattr(entry, "runtime_data", None)) is None:
        return {"loaded": False}
    site, quality = runtime.home.site, runtime.training.model.quality
    numbers = {node_id: number for number, node_id in enumerate(runtime.nodes.all, 1)}
    return {
        "nodes": _nodes(runtime, numbers),
        "devices": [_device(runtime, device) for device in runtime.devices.values()],
        "rooms": [
            {"area_id": room.id, "floor": room.floor, "drawn": bool(room.polygon)}
            for room in site.rooms
        ],
        "plan": {"doors": len(site.doors), "stairs": len(site.stairs), "spots": len(site.spots)},
        "surveys": [
            {
                "kind": survey.kind,
                "area_ids": survey.area_ids,
                "duration_s": survey.duration_s,
                "packets": survey.packets,
                "nodes": [numbers[each] for each in survey.sources if each in numbers],
                "other_sources": sum(each not in numbers for each in survey.sources),
            }
            for survey in runtime.surveys.all.values()
        ],
        "training": runtime.training.state,
        "quality": quality and asdict(quality),
        "motion_sensors": len(motion_sensors(hass, entry)),
    }


def _nodes(runtime: Runtime, numbers: dict[str, int]) -> list[dict[str, Any]]:
    problems = node_problems(runtime)
    on_plan = {source.id for source in runtime.home.site.sources if source.x is not None}
    senders = {sender for sender, _ in runtime.tracking.tracker.links()}
    return [
        {
            "number": numbers[node.id],
            "kind": node.kind,
            "scanner": node.scanner,
            "area_id": node.area_id,
            "on_plan": node.id in on_plan,
            "beacon": node.id in senders,
            "up": node.up,
            "problems": problems.get(node.id, []),
        }
        for node in runtime.nodes.all.values()
    ]


def _device(runtime: Runtime, device: Device) -> dict[str, Any]:
    heard = device.last_heard
    return {
        "kind": device.kind,
        "known_by": [key for key in (CONF_IRK, CONF_IBEACON, CONF_ADDRESS) if key in device.data],
        "has_person": device.person is not None,
        "occupant": device.occupant,
        "method": device.method,
        "away_after_s": device.away_after_s,
        "paused": device.paused,
        "ever_heard": device.ever_heard,
        "silent_s": None if heard is None else round(time.monotonic() - heard),
        "heard_by_nodes": 0 if heard is None else len(runtime.tracking.tracker.heard(device.id)),
    }
