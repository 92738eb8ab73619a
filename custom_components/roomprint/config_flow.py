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
from homeassistant.helpers import selector

from .const import CONF_MOTION_SENSORS, DOMAIN, SUBENTRY_DEVICE
from .flows.device import DeviceFlow

_OPTIONS = vol.Schema(
    {
        vol.Optional(CONF_MOTION_SENSORS): selector.EntitySelector(
            {
                "multiple": True,
                "filter": {
                    "domain": "binary_sensor",
                    "device_class": ["motion", "occupancy", "presence"],
                },
            }
        )
    }
)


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
        schema = self.add_suggested_values_to_schema(_OPTIONS, self.config_entry.options)
        return self.async_show_form(step_id="init", data_schema=schema)
