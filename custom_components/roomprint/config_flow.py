"""Adding Roomprint, and its options."""

from typing import Any

import probatio as vol
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector

from .const import CONF_MOTION_SENSORS, DOMAIN, SUBENTRY_DEVICE
from .flows.device import DeviceFlow

_MOTION_CLASSES = ["motion", "occupancy", "presence"]


class RoomprintConfigFlow(ConfigFlow, domain=DOMAIN):
    """Adds Roomprint, which needs no settings."""

    VERSION = 1

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Say what happens next, and confirm."""
        if user_input is None:
            return self.async_show_form(step_id="user")
        return self.async_create_entry(title="Roomprint", data={})

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Return the flow for the options."""
        return RoomprintOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return the flow for tracked devices."""
        return {SUBENTRY_DEVICE: DeviceFlow}


class RoomprintOptionsFlow(OptionsFlow):
    """The settings of the whole home."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose the motion sensors."""
        if user_input is not None:
            return self.async_create_entry(data=user_input)
        entry = self.config_entry
        own = er.async_entries_for_config_entry(er.async_get(self.hass), entry.entry_id)
        sensors = selector.EntitySelector(
            {
                "multiple": True,
                "filter": {"domain": "binary_sensor", "device_class": _MOTION_CLASSES},
                "exclude_entities": [each.entity_id for each in own],
            }
        )
        schema = vol.Schema({vol.Optional(CONF_MOTION_SENSORS): sensors})
        schema = self.add_suggested_values_to_schema(schema, entry.options)
        return self.async_show_form(step_id="init", data_schema=schema)
