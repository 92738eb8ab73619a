"""Roomprint: which room each phone is in."""

import shutil

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.typing import ConfigType

from .actions import async_setup_actions
from .const import DOMAIN, SIGNAL_RUNTIME
from .health import async_clear_repairs, async_setup_health
from .intake.ble import async_setup_ble
from .intake.extra import async_setup_extra_intake
from .panel import async_remove_panel, async_setup_panel, async_setup_panel_api
from .plan.api import async_setup_plan_api
from .presence import async_get_whereabouts, async_setup_presence
from .runtime import RoomprintConfigEntry
from .runtime.lifecycle import async_create_runtime, async_start_runtime, async_stop_runtime
from .storage import storage_folder

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.BINARY_SENSOR, Platform.DEVICE_TRACKER, Platform.SENSOR, Platform.SWITCH]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists whether or not the entry is loaded."""
    async_setup_actions(hass)
    async_setup_panel_api(hass)
    async_setup_plan_api(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: RoomprintConfigEntry) -> bool:
    """Start Roomprint."""
    settings = _settings(entry)
    entry.runtime_data = await async_create_runtime(hass, entry)
    async_setup_ble(hass, entry)
    await async_setup_extra_intake(hass, entry)
    async_setup_presence(hass, entry)
    async_setup_health(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await async_setup_panel(hass, entry)
    async_start_runtime(hass, entry)

    @callback
    def announce() -> None:
        if entry.state is ConfigEntryState.LOADED:
            async_dispatcher_send(hass, SIGNAL_RUNTIME, entry.runtime_data)

    reloading = False

    async def reload_if_changed(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
        nonlocal reloading
        if not reloading and _settings(entry) != settings:
            reloading = True
            hass.config_entries.async_schedule_reload(entry.entry_id)

    entry.async_on_unload(entry.async_on_state_change(announce))
    entry.async_on_unload(entry.add_update_listener(reload_if_changed))
    await reload_if_changed(hass, entry)  # a device may have been added during set-up
    return True


async def async_unload_entry(hass: HomeAssistant, entry: RoomprintConfigEntry) -> bool:
    """Stop Roomprint."""
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await async_stop_runtime(entry.runtime_data)
        async_dispatcher_send(hass, SIGNAL_RUNTIME, None)
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Delete all that Roomprint has stored."""
    async_get_whereabouts(hass).async_clear()
    async_clear_repairs(hass)
    async_remove_panel(hass)
    await hass.async_add_executor_job(shutil.rmtree, storage_folder(hass), True)


def _settings(entry: RoomprintConfigEntry) -> object:
    return entry.options, {key: (each.title, each.data) for key, each in entry.subentries.items()}
