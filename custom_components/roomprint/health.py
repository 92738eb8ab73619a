"""Repairs for what the user must put right. Each clears itself once its cause has gone."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .intake.wifi import NODE_PREFIX
from .plan.schema import name_from_id
from .presence.motion import motion_sensors, sensor_area_id
from .runtime import RoomprintConfigEntry, Runtime

_CHECK_EVERY_S = 10.0


class _Kind(NamedTuple):
    """How long a fault lasts before it is worth telling, and whether a dialog can fix it."""

    grace_s: float
    fixable: bool = False


_KINDS = {
    # Longer than a firmware update, or a router's restart.
    "node_offline": _Kind(300.0, fixable=True),
    # The node has already been silent for far longer than usual.
    "node_deaf": _Kind(120.0),
    "node_moved": _Kind(0.0, fixable=True),
    # Time to finish adding the node or the sensor.
    "node_no_area": _Kind(60.0, fixable=True),
    "sensor_no_area": _Kind(60.0),
    # Twice the silence of a locked iPhone.
    "never_heard": _Kind(600.0),
    "area_deleted": _Kind(0.0, fixable=True),
}


class _Fault(NamedTuple):
    kind: str
    subject: str
    name: str


def node_problems(runtime: Runtime) -> dict[str, list[str]]:
    """Return which of offline, deaf, moved and no_area each node is now, if any.

    Access points, beacons and entities come and go with the devices that report them, and may be
    the neighbours'. A Wi-Fi proxy that is down along with its scanner is one fault, not two.
    """
    moved = runtime.tracking.tracker.moved_sources()
    placed = {each.id for each in runtime.home.site.sources if each.room or each.x is not None}
    problems = {}
    for node in runtime.nodes.all.values():
        twin = runtime.nodes.all.get(node.beside or "")
        proxy = node.id.startswith(NODE_PREFIX) and (twin is None or twin.online)
        checks = {
            "offline": (node.scanner or proxy) and not node.online,
            "deaf": node.online and node.deaf,
            "moved": node.id in moved,
            "no_area": node.scanner and node.id not in placed,
        }
        if found := [problem for problem, present in checks.items() if present]:
            problems[node.id] = found
    return problems


def orphaned_surveys(runtime: Runtime) -> dict[str, list[str]]:
    """Return, by deleted area, the ids of the surveys that teach no area that still exists."""
    orphans: dict[str, list[str]] = {}
    for survey in runtime.surveys.all.values():
        if runtime.home.area_floors.keys().isdisjoint(survey.area_ids):
            for area_id in survey.area_ids:
                orphans.setdefault(area_id, []).append(survey.id)
    return orphans


def _faults(hass: HomeAssistant, entry: RoomprintConfigEntry) -> Iterator[_Fault]:
    runtime = entry.runtime_data
    for node_id, problems in node_problems(runtime).items():
        for problem in problems:
            yield _Fault(f"node_{problem}", node_id, runtime.nodes.all[node_id].name)
    for device in runtime.devices.values():
        # With no node up, the nodes' own repairs name the cause.
        excused = device.paused or (runtime.nodes.all and not runtime.nodes.can_hear(device))
        if not device.ever_heard and not excused:
            yield _Fault("never_heard", device.id, device.name)
    for area_id in orphaned_surveys(runtime):
        yield _Fault("area_deleted", area_id, name_from_id(area_id))
    for entity_id in motion_sensors(hass, entry):
        if (state := hass.states.get(entity_id)) and not sensor_area_id(hass, entity_id):
            yield _Fault("sensor_no_area", entity_id, state.name)


def _issue_id(entry: RoomprintConfigEntry, fault: _Fault) -> str:
    """Return a stable id that hides a node's address: Home Assistant adds these to diagnostics."""
    digest = hashlib.sha256(f"{entry.created_at} {fault.subject}".encode()).hexdigest()
    return f"{fault.kind}_{digest[:6]}"


def _shown(hass: HomeAssistant) -> set[str]:
    return {
        issue.issue_id
        for issue in ir.async_get(hass).issues.values()
        if issue.domain == DOMAIN and issue.active and issue.translation_key in _KINDS
    }


def _raise(hass: HomeAssistant, issue_id: str, fault: _Fault) -> None:
    # Only titles show the name: descriptions are Markdown, which a name could add to.
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        data={"kind": fault.kind, "subject": fault.subject, "name": fault.name},
        is_fixable=_KINDS[fault.kind].fixable,
        severity=ir.IssueSeverity.WARNING,
        translation_key=fault.kind,
        translation_placeholders={"name": fault.name},
    )


@callback
def async_setup_health(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Look for faults until the entry unloads. A repair outlasts a reload, ignored or not."""
    since: dict[str, float] = {}
    next_check = 0.0

    @callback
    def check(now: float) -> None:
        nonlocal since, next_check
        if now < next_check:
            return
        next_check = now + _CHECK_EVERY_S
        faults = {_issue_id(entry, fault): fault for fault in _faults(hass, entry)}
        since = {issue_id: since.get(issue_id, now) for issue_id in faults}
        shown = _shown(hass)
        for issue_id in shown - faults.keys():
            ir.async_delete_issue(hass, DOMAIN, issue_id)
        for issue_id, fault in faults.items():
            if issue_id in shown or now - since[issue_id] >= _KINDS[fault.kind].grace_s:
                _raise(hass, issue_id, fault)

    @callback
    def on_unload() -> None:
        if entry.disabled_by:
            async_clear_repairs(hass)

    entry.async_on_unload(entry.runtime_data.tick.listen(check))
    entry.async_on_unload(on_unload)


@callback
def async_clear_repairs(hass: HomeAssistant) -> None:
    """Delete all of Roomprint's repairs, and the memory of which were ignored."""
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
