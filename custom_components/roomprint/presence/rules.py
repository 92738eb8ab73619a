"""What triggers and conditions share: their schemas, and whom a target means."""

from datetime import timedelta
from typing import Any

import probatio as vol
from homeassistant.const import CONF_FOR, CONF_OPTIONS, CONF_TARGET
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..const import DOMAIN
from .whereabouts import Level, Subject, async_get_whereabouts


def rule_schema(
    level: Level, *, targeted: bool, needs_zone: bool, extra: dict[Any, Any] | None = None
) -> vol.Schema:
    """Return the schema of a rule about rooms or floors, and if `targeted` about someone."""
    marker = vol.Required if needs_zone else vol.Optional
    options = {
        marker(level.value): vol.All(cv.ensure_list, [cv.string], vol.Length(min=int(needs_zone))),
        vol.Optional(CONF_FOR, default=timedelta()): cv.positive_time_period,
        **(extra or {}),
    }
    schema: dict[Any, Any] = {vol.Required(CONF_OPTIONS, default={}): options}
    if targeted:
        schema[vol.Required(CONF_TARGET)] = vol.All(cv.TARGET_FIELDS, _names_someone)
    return vol.Schema(schema)


def _names_someone(target: dict[str, Any]) -> dict[str, Any]:
    if not TargetSelection(target).has_any_target:
        raise vol.Invalid("choose a person or a tracked device")
    return target


def targeted_subjects(hass: HomeAssistant, target: dict[str, Any]) -> list[Subject]:
    """Return whom a target names: by person, by device, or by any entity of that device."""
    selected = async_extract_referenced_entity_ids(hass, TargetSelection(target))
    entity_ids = selected.referenced | selected.indirectly_referenced
    entities, devices = er.async_get(hass), dr.async_get(hass)
    device_ids = selected.referenced_devices | {
        entry.device_id
        for entry in map(entities.async_get, entity_ids)
        if entry and entry.device_id
    }
    identifiers = {
        identifier
        for device in map(devices.async_get, device_ids)
        if device
        for identifier in device.identifiers
    }
    return [
        subject
        for subject in async_get_whereabouts(hass).subjects.values()
        if subject.person in entity_ids or (DOMAIN, subject.key) in identifiers
    ]
