"""The settings of a tracked device: the form, and what is stored of it."""

from collections.abc import Mapping
from typing import Any

import probatio as vol
from homeassistant.const import CONF_NAME, UnitOfTime
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector

from ..const import (
    CONF_AWAY_AFTER_S,
    CONF_KIND,
    CONF_METHOD,
    CONF_OCCUPANT,
    CONF_PERSON,
    DEFAULT_METHOD,
    KINDS,
)
from ..engine.tracker import METHODS

ADVANCED = "advanced"

_MAX_NAME_LENGTH = 100
_AWAY_AFTER = selector.NumberSelector(
    {
        "min": 10,
        "max": 7200,
        "mode": selector.NumberSelectorMode.BOX,
        "unit_of_measurement": UnitOfTime.SECONDS,
    }
)


class FormError(Exception):
    """A form is shown again with this error on this field."""

    def __init__(self, field: str, key: str) -> None:
        super().__init__(key)
        self.errors = {field: key}


def settings_fields(more: dict[Any, Any] | None = None) -> dict[Any, Any]:
    """Return the fields of the form, with any more ahead of its advanced part."""
    advanced = {
        vol.Optional(CONF_OCCUPANT, default=False): selector.BooleanSelector(),
        vol.Optional(CONF_AWAY_AFTER_S): _AWAY_AFTER,
        vol.Required(CONF_METHOD, default=DEFAULT_METHOD): selector.SelectSelector(
            {
                "options": list(METHODS),
                "translation_key": CONF_METHOD,
                "mode": selector.SelectSelectorMode.DROPDOWN,
            }
        ),
    }
    return {
        vol.Required(CONF_NAME): selector.TextSelector(),
        vol.Required(CONF_KIND, default=KINDS[0]): selector.SelectSelector(
            {"options": list(KINDS), "translation_key": CONF_KIND}
        ),
        vol.Optional(CONF_PERSON): selector.EntitySelector({"domain": "person"}),
        **(more or {}),
        vol.Optional(ADVANCED): section(vol.Schema(advanced), {"collapsed": True}),
    }


def form_values(name: str, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return what the form shows for a stored device."""
    advanced = {key: data[key] for key in (CONF_AWAY_AFTER_S, CONF_METHOD) if key in data}
    if data.get(CONF_KIND, "person") != "person":
        advanced[CONF_OCCUPANT] = data.get(CONF_OCCUPANT, False)
    values = {key: data[key] for key in (CONF_KIND, CONF_PERSON) if key in data}
    return {CONF_NAME: name, **values, ADVANCED: advanced}


def read_settings(user_input: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """Return a device's name and settings, or raise FormError."""
    name = user_input[CONF_NAME].strip()
    if not 0 < len(name) <= _MAX_NAME_LENGTH:
        raise FormError(CONF_NAME, "bad_name")
    kind, advanced = user_input[CONF_KIND], user_input.get(ADVANCED, {})
    data = {
        CONF_KIND: kind,
        CONF_METHOD: advanced.get(CONF_METHOD, DEFAULT_METHOD),
        CONF_OCCUPANT: kind == "person" or advanced.get(CONF_OCCUPANT, False),
    }
    if person := user_input.get(CONF_PERSON):
        if kind != "person":
            raise FormError(CONF_PERSON, "not_carried")
        data[CONF_PERSON] = person
    if (away_after_s := advanced.get(CONF_AWAY_AFTER_S)) is not None:
        if away_after_s != away_after_s:  # NaN passes the selector's range
            raise FormError("base", "bad_timeout")
        data[CONF_AWAY_AFTER_S] = away_after_s
    return name, data
