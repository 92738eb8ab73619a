"""Nodes: the fixed radios of the home, and whether each is up."""

import logging
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..engine.site import Kind
from ..foreign import ScannerRecord, async_scanner_records
from ..listeners import Signal
from .devices import Device
from .hearing import Hearing
from .scanners import Scanners

_LOGGER = logging.getLogger(__name__)

# A node must stay up this long before its return is logged, so that flapping is one fault.
_RECOVERED_AFTER_S = 120.0


@dataclass(frozen=True, slots=True)
class Node:
    """A Bluetooth scanner, or another source of readings.

    A scanner can hear any device that has a Bluetooth identity; any other node, those that it
    `serves`. One that is not on the plan itself stands where the node `beside` does.
    """

    id: str
    name: str
    kind: Kind = "ble"
    area_id: str | None = None
    device_id: str | None = None
    online: bool = True
    deaf: bool = False
    scanner: bool = False
    serves: frozenset[str] = frozenset()
    beside: str | None = None

    @property
    def up(self) -> bool:
        """Tell whether the node's silence can be taken as evidence."""
        return self.online and not self.deaf


class Nodes:
    """Every node that Home Assistant knows, connected or not."""

    def __init__(self, hass: HomeAssistant, hearing: dict[str, Hearing]) -> None:
        self._hass = hass
        self._records: dict[str, ScannerRecord] = {}
        self._stale = True
        self._deaf: dict[str, bool] = {}
        self._extra: dict[str, tuple[Node, ...]] = {}
        self._any_scanner_up = False
        self._served: frozenset[str] = frozenset()
        self._logged_down: dict[str, float] = {}
        self.scanners = Scanners(hass, hearing)
        self.all: dict[str, Node] = {}
        self.changed: Signal[()] = Signal()

    @callback
    def async_start(self, entry: ConfigEntry) -> None:
        """Find the nodes, and follow them until the entry unloads."""

        @callback
        def outdate(*_: Any) -> None:
            self._stale = True

        hass = self._hass
        entry.async_on_unload(hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, outdate))
        entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, outdate))
        self.async_check(time.monotonic())

    @callback
    def async_check(self, now: float) -> None:
        """Bring the nodes up to date."""
        deaf = self.scanners.async_check(now)
        if self._stale or deaf != self._deaf:
            records = async_scanner_records(self._hass) if self._stale else self._records
            for gone in self._records.keys() - records.keys() - deaf.keys():
                self.scanners.names.pop(gone, None)
                self.scanners.hearing.pop(gone, None)
            self._records, self._deaf, self._stale = records, deaf, False
            self._rebuild()
        if self._logged_down:
            self._log_recoveries(now)

    @callback
    def async_set_extra(self, owner: str, nodes: Iterable[Node]) -> None:
        """Replace all the nodes of one other way in."""
        self._extra[owner] = tuple(nodes)
        self._rebuild()

    @callback
    def async_forget(self, source: str) -> None:
        """Drop a scanner that is offline and that Home Assistant has no record of."""
        self.scanners.names.pop(source, None)
        self._stale = True

    def can_hear(self, device: Device) -> bool:
        """Tell whether some node that could hear a device is up."""
        by_scanner = device.has_bluetooth and self._any_scanner_up
        return by_scanner or device.only_reported or device.id in self._served

    def _rebuild(self) -> None:
        extra = [node for nodes in self._extra.values() for node in nodes]
        sources = self._records.keys() | self.scanners.names.keys()
        scanners = [self._scanner(source) for source in sorted(sources)]
        self._any_scanner_up = any(node.up for node in scanners)
        self._served = frozenset(device for node in extra if node.up for device in node.serves)
        nodes = {node.id: node for node in (*extra, *scanners)}
        if nodes != self.all:
            self._log_faults(scanners)
            self.all = nodes
            self.changed.send()

    def _scanner(self, source: str) -> Node:
        record = self._records.get(source) or ScannerRecord(self.scanners.names[source], None, None)
        return Node(
            source,
            record.name,
            area_id=record.area_id,
            device_id=record.device_id,
            online=source in self._deaf,
            deaf=self._deaf.get(source, False),
            scanner=True,
        )

    def _log_faults(self, scanners: list[Node]) -> None:
        for node in scanners:
            was_up = node.id in self.all and self.all[node.id].up
            if was_up and not node.up and node.id not in self._logged_down:
                fault = "hears nothing" if node.online else "is offline"
                _LOGGER.info("Node %s %s, and is left out", node.name, fault)
                self._logged_down[node.id] = time.monotonic()

    def _log_recoveries(self, now: float) -> None:
        for node_id, last_down in list(self._logged_down.items()):
            if (node := self.all.get(node_id)) is None:
                del self._logged_down[node_id]
            elif not node.up:
                self._logged_down[node_id] = now
            elif now - last_down >= _RECOVERED_AFTER_S:
                del self._logged_down[node_id]
                _LOGGER.info("Node %s is back", node.name)
