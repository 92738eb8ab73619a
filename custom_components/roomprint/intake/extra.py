"""The ways in besides Bluetooth scanners: Wi-Fi proxies, posted scans and entities."""

from typing import Any

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import CONF_SIGNAL_ENTITIES, CONF_WIFI_ADDRESS
from ..listeners import Signal
from ..runtime import RoomprintConfigEntry
from .entities import async_setup_entities
from .scanned import Scanned
from .webhook import async_setup_webhooks
from .wifi import async_setup_wifi


async def async_setup_extra_intake(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Open each way in that some device uses, until the entry unloads."""
    used = {key for device in entry.runtime_data.devices.values() for key in device.data}
    if not used & {CONF_WIFI_ADDRESS, CONF_WEBHOOK_ID, CONF_SIGNAL_ENTITIES}:
        return
    registries_changed = _async_watch_registries(hass, entry)
    if CONF_WIFI_ADDRESS in used:
        await async_setup_wifi(hass, entry, registries_changed)
    if used & {CONF_WEBHOOK_ID, CONF_SIGNAL_ENTITIES}:
        scanned = Scanned(hass, entry.runtime_data)
        scanned.async_start(entry, registries_changed)
        async_setup_webhooks(hass, entry, scanned)
        async_setup_entities(hass, entry, scanned, registries_changed)


@callback
def _async_watch_registries(hass: HomeAssistant, entry: RoomprintConfigEntry) -> Signal[()]:
    """Return a signal that follows changes of entries, devices and entities, once a second."""
    changed: Signal[()] = Signal()
    stale = True

    @callback
    def outdate(*_: Any) -> None:
        nonlocal stale
        stale = True

    def tick(_: float) -> None:
        nonlocal stale
        if stale:
            stale = False
            changed.send()

    entry.async_on_unload(hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, outdate))
    entry.async_on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, outdate))
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, outdate))
    entry.async_on_unload(entry.runtime_data.tick.listen(tick))
    return changed
