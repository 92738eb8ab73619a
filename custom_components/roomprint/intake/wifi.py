"""Wi-Fi proxies: which ESPHome nodes are one, and which devices they are to follow."""

import asyncio
import time
from functools import partial
from typing import TYPE_CHECKING

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.importlib import async_import_module

from ..const import CONF_WIFI_ADDRESS
from ..foreign import EsphomeRecord, async_esphome_has_entity, async_esphome_records
from ..listeners import Signal
from ..runtime import RoomprintConfigEntry
from ..runtime.devices import Device
from ..runtime.nodes import Node
from .wifi_report import MAX_FOLLOWED, REPORT_NAME

if TYPE_CHECKING:
    from .wifi_link import WifiLink

NODE_PREFIX = "wifi-proxy:"


async def async_setup_wifi(
    hass: HomeAssistant, entry: RoomprintConfigEntry, registries_changed: Signal[()]
) -> None:
    """Keep a connection to each Wi-Fi proxy until the entry unloads."""
    # aioesphomeapi is large, and a home without Wi-Fi proxies has no use for it.
    module = await async_import_module(hass, f"{__package__}.wifi_link")
    proxies = _Proxies(hass, entry, module.WifiLink)
    proxies.async_refresh()
    for cancel in (
        proxies.async_stop,
        registries_changed.listen(proxies.async_refresh),
        entry.runtime_data.tracking.paused_changed.listen(proxies.async_follow),
        hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, proxies.async_stop),
    ):
        entry.async_on_unload(cancel)


class _Proxies:
    def __init__(
        self, hass: HomeAssistant, entry: RoomprintConfigEntry, link_type: type[WifiLink]
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._runtime = entry.runtime_data
        self._link_type = link_type
        devices = self._runtime.devices.values()
        with_address = [device for device in devices if CONF_WIFI_ADDRESS in device.data]
        self._devices = {each.data[CONF_WIFI_ADDRESS]: each for each in with_address[:MAX_FOLLOWED]}
        self._records: dict[str, EsphomeRecord] = {}
        self._links: dict[str, WifiLink] = {}
        self._stopped = False

    @callback
    def async_refresh(self) -> None:
        """Connect to new proxies, and let go of those that are gone or have another host or key."""
        if self._stopped:
            return
        self._records = {
            NODE_PREFIX + record.mac: record
            for record in async_esphome_records(self._hass)
            if async_esphome_has_entity(self._hass, record, REPORT_NAME)
        }
        for source, link in list(self._links.items()):
            if source not in self._records or self._records[source].access != link.access:
                self._entry.async_create_task(self._hass, self._links.pop(source).async_stop())
        for source in self._records.keys() - self._links.keys():
            hear = partial(self._hear, source)
            link = self._link_type(self._hass, self._records[source], hear, self._publish)
            self._links[source] = link
            link.async_follow(self._followed())
            link.async_start()
        self._publish()

    @callback
    def async_follow(self, _: Device) -> None:
        """Tell every proxy whom to follow now."""
        for link in self._links.values():
            link.async_follow(self._followed())

    async def async_stop(self, _: Event | None = None) -> None:
        """Close every connection."""
        self._stopped = True
        links, self._links = self._links, {}
        await asyncio.gather(*(link.async_stop() for link in links.values()))

    def _followed(self) -> list[str]:
        return [address for address, device in self._devices.items() if not device.paused]

    def _hear(self, source: str, address: str, dbm: int) -> None:
        self._runtime.tracking.observe(time.monotonic(), self._devices[address], source, dbm)

    def _publish(self) -> None:
        if not self._stopped:
            self._runtime.nodes.async_set_extra("wifi", map(self._node, self._links))

    def _node(self, source: str) -> Node:
        record = self._records[source]
        return Node(
            source,
            f"{record.name} (Wi-Fi)",
            "wifi",
            record.area_id,
            record.device_id,
            online=self._links[source].online,
            serves=frozenset(device.id for device in self._devices.values()),
            beside=record.bluetooth_mac,
        )
