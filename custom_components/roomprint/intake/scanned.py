"""The beacons and access points in a device's scans, as sources of the site.

A node is known at once. Any other radio counts once a survey has heard it, so that nothing is kept
of what a device passes on its way.
"""

import time
from collections import Counter

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..const import CONF_IBEACON
from ..engine.advert import parse_ibeacon
from ..engine.scans import NODE_BEACON_UUID, Scan, scanned_id, split_scanned_id, weight_at
from ..engine.site import Kind
from ..foreign import EsphomeRecord, async_esphome_records
from ..listeners import Signal
from ..runtime import Runtime
from ..runtime.devices import Device
from ..runtime.nodes import Node
from .reciprocal import Reciprocal

# Of each kind. Every source costs time in each second's update, and more would add little.
MAX_SOURCES = 48
# Weaker radios come and go from scan to scan, and in a block of flats would use up the limit.
WEAKEST_DBM = -85
# What is left of a reading after 20 s.
_LEAST_WEIGHT = 0.02
# A neighbour's access point that no scan has heard for this long is off, not far away.
_GONE_AFTER_S = 86_400.0
_CHECK_EVERY_S = 600.0


class Scanned:
    """Turns scans into readings."""

    def __init__(self, hass: HomeAssistant, runtime: Runtime) -> None:
        self._hass = hass
        self._runtime = runtime
        self._carried = {
            parse_ibeacon(d.data.get(CONF_IBEACON, "")) for d in runtime.devices.values()
        }
        self._reciprocal = Reciprocal(runtime)
        self._owners: dict[str, EsphomeRecord] = {}
        self._owned_and_heard: set[str] = set()
        self._last_heard: dict[str, float] = {}
        self._being_surveyed: set[str] = set()
        self._next_check = 0.0

    @callback
    def async_start(self, entry: ConfigEntry, registries_changed: Signal[()]) -> None:
        """Name the sources, and keep them current until the entry unloads."""
        entry.async_on_unload(registries_changed.listen(self._find_owners))
        entry.async_on_unload(self._runtime.surveys.changed.listen(self._publish))
        entry.async_on_unload(self._runtime.tick.listen(self._tick))
        self._find_owners()

    @callback
    def async_take(self, device: Device, scan: Scan, least_weight: float = 0.0) -> int:
        """Feed the tracker with a scan, and return how many of its radios were of use."""
        if device.paused or max(weight_at(scan.age_s), least_weight) < _LEAST_WEIGHT:
            return 0
        readings: dict[str, float] = {}
        from_nodes: dict[str, float] = {}
        for kind, radio, dbm in sorted(scan.by_kind(), key=lambda each: -each[2]):
            if kind == "ble" and (scanner := self._scanner(radio)):
                from_nodes[scanner] = dbm
            elif self._admit(device, kind, radio, dbm):
                readings[scanned_id(kind, radio)] = dbm
        used = len(readings) + len(from_nodes)
        self._note_heard(readings)
        readings |= self._reciprocal.convert(device, from_nodes)
        self.async_observe(device, readings, scan.age_s, least_weight)
        return used

    @callback
    def async_observe(
        self, device: Device, readings: dict[str, float], age_s: float, least_weight: float
    ) -> None:
        """Feed the tracker with dBm by source, weighed by age."""
        if (weight := max(weight_at(age_s), least_weight)) < _LEAST_WEIGHT:
            return
        # A survey needs the time of measuring, to leave out what was heard in the room before.
        when = time.monotonic() - (age_s if device.id in self._runtime.teaching.sessions else 0)
        for source, dbm in readings.items():
            self._runtime.tracking.observe(when, device, source, dbm, weight)

    def _scanner(self, radio: str) -> str | None:
        """Return the Bluetooth scanner whose own beacon this is."""
        source = scanned_id("ble", radio)
        if source in self._last_heard:
            return None  # a survey, such as one from `roomprint scan`, knows it by this name
        owner = self._owners.get(source)
        node = self._runtime.nodes.all.get((owner and owner.bluetooth_mac) or radio)
        return node.id if node and node.scanner else None

    def _admit(self, device: Device, kind: Kind, radio: str, dbm: float) -> bool:
        source = scanned_id(kind, radio)
        if source in self._owners:
            if source not in self._last_heard:
                self._owned_and_heard.add(source)
                self._publish()
            return True
        if dbm < WEAKEST_DBM:
            return False
        # A bare Bluetooth address may be one that changes, and a tracked beacon moves.
        if kind == "ble" and (not (key := parse_ibeacon(radio)) or key in self._carried):
            return False
        if source in self._last_heard:
            return True
        if device.id not in self._runtime.teaching.sessions:
            return False
        taken = (self._last_heard.keys() | self._being_surveyed) - self._owners.keys()
        if sum(each.startswith(scanned_id(kind, "")) for each in taken) < MAX_SOURCES:
            self._being_surveyed.add(source)
        return source in self._being_surveyed

    def _note_heard(self, readings: dict[str, float]) -> None:
        known = readings.keys() & self._last_heard.keys()
        self._last_heard.update(dict.fromkeys(known, time.monotonic()))
        if not all(self._runtime.nodes.all[source].online for source in known):
            self._publish()

    def _tick(self, now: float) -> None:
        if not self._runtime.teaching.sessions:
            self._being_surveyed.clear()
        if now >= self._next_check:
            self._next_check = now + _CHECK_EVERY_S
            self._publish()

    def _find_owners(self) -> None:
        records = async_esphome_records(self._hass)
        self._owners = {source: record for record in records for source in _radios(record.mac)}
        self._owned_and_heard &= self._owners.keys()
        self._publish()

    def _publish(self) -> None:
        now = time.monotonic()
        sources = sorted(self._surveyed() | self._owned_and_heard)
        self._last_heard = {source: self._last_heard.get(source, now) for source in sources}
        self._runtime.nodes.async_set_extra("scanned", [self._node(each, now) for each in sources])

    def _surveyed(self) -> set[str]:
        """Return the surveys' sources or, if an import brought too many, the most widely heard."""
        surveys = self._runtime.surveys.all.values()
        heard = Counter(source for survey in surveys for source in survey.sources)
        ranked = sorted(heard.keys() - self._owners.keys(), key=lambda each: (-heard[each], each))
        chosen = heard.keys() & self._owners.keys()
        for prefix in (scanned_id("ble", ""), scanned_id("wifi", "")):
            chosen.update([each for each in ranked if each.startswith(prefix)][:MAX_SOURCES])
        return chosen

    def _node(self, source: str, now: float) -> Node:
        scanned = split_scanned_id(source)
        assert scanned is not None
        kind, radio = scanned
        what = "beacon" if kind == "ble" else "access point"
        online = now - self._last_heard[source] < _GONE_AFTER_S
        if (owner := self._owners.get(source)) is None:
            return Node(source, f"{what.capitalize()} {radio}", kind, online=online)
        name, beside = f"{owner.name} ({what})", owner.bluetooth_mac
        return Node(source, name, kind, owner.area_id, owner.device_id, online, beside=beside)


def _radios(mac: str) -> list[str]:
    """Return the sources that a node with the beacon packages shows up as."""
    try:
        address = bytes.fromhex(mac.replace(":", ""))
    except ValueError:  # a very old entry is known by its name
        return []
    major, minor = int.from_bytes(address[2:4]), int.from_bytes(address[4:])
    # An ESP32's access point has the address after its own.
    bssid = address[:-1] + bytes([(address[-1] + 1) % 256])
    return [
        scanned_id("ble", f"{NODE_BEACON_UUID}_{major}_{minor}"),
        scanned_id("wifi", bssid.hex(":").upper()),
    ]
