"""One Bluetooth address of a tracked device."""

import time
from collections.abc import Callable, Mapping

from homeassistant.components import bluetooth
from homeassistant.components.bluetooth import BluetoothServiceInfoBleak
from homeassistant.core import HomeAssistant, callback

from ..engine.advert import ibeacon_key
from ..runtime.devices import Device

# A poll comes each second.
_FRESH_S = 1.5
# An address is in use once it has been heard for this long, and until it is silent for the other.
_ESTABLISHED_S = 1.0
_ABANDONED_S = 10.0


class Followed:
    """Turns an address's packets into readings of its owner, and of the iBeacon that they name."""

    __slots__ = (
        "_address",
        "_beacon",
        "_beacons",
        "_cached",
        "_delivered",
        "_first_heard",
        "_hass",
        "_observe",
        "_owner",
        "_payload",
        "cancel",
        "last_heard",
    )

    def __init__(
        self,
        hass: HomeAssistant,
        address: str,
        owner: Device | None,
        beacons: Mapping[bytes, Device],
        observe: Callable[[float, Device, str, float], None],
    ) -> None:
        self._hass = hass
        self._address = address
        self._owner = owner
        self._beacons = beacons
        self._observe = observe
        self._payload: object = None
        self._beacon: Device | None = None
        self._delivered = False
        self._cached: dict[bluetooth.BaseHaScanner, object] | None = None
        self._first_heard = self.last_heard = time.monotonic()
        self.cancel = bluetooth.async_register_advertisement_callback(hass, self.on_packet, address)

    def worth(self) -> tuple[bool, float]:
        """Rank the address for keeping: a burst of new ones must not push out one in use."""
        established = self.last_heard - self._first_heard >= _ESTABLISHED_S
        return established and time.monotonic() - self.last_heard < _ABANDONED_S, self.last_heard

    @callback
    def on_packet(self, info: BluetoothServiceInfoBleak) -> None:
        """Take one packet. This runs for each packet from each scanner."""
        self._delivered = True
        self.last_heard = when = info.time
        if (owner := self._owner) is not None:
            self._observe(when, owner, info.source, info.rssi)
        if self._beacons:
            # One address may take turns sending several ids.
            if (payload := info.manufacturer_data) != self._payload:
                self._payload = payload
                self._beacon = self._beacons.get(ibeacon_key(payload) or b"")
            if (beacon := self._beacon) is not None and beacon is not owner:
                self._observe(when, beacon, info.source, info.rssi)

    def poll(self, now: float) -> None:
        """Read the scanners' caches, if no packet was handed over since the last call.

        Home Assistant passes on only some kinds of Apple packet; of the others, each scanner
        keeps the latest. A new packet there shows as a new object.
        """
        if self._delivered or self._owner is None:
            self._delivered, self._cached = False, None
            return
        found = bluetooth.async_scanner_devices_by_address(self._hass, self._address, False)
        for each in found:
            if self._is_new(each, now):
                self.last_heard = now
                self._observe(now, self._owner, each.scanner.source, each.advertisement.rssi)
        self._cached = {each.scanner: each.advertisement for each in found}

    def _is_new(self, found: bluetooth.BluetoothScannerDevice, now: float) -> bool:
        if self._cached is None:
            return False
        if found.scanner in self._cached:
            return found.advertisement is not self._cached[found.scanner]
        # A scanner that reconnects gets its old cache back. Asking it for times is slow.
        return now - found.scanner.discovered_device_timestamps[self._address] < _FRESH_S
