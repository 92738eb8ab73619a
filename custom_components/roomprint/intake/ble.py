"""Every packet of the tracked devices, from every Bluetooth scanner.

Home Assistant hands over each packet of an address that was asked for by name. So a stranger costs
one look when its address or payload is new, and nothing for each packet.
"""

from collections import defaultdict
from collections.abc import Iterator

from homeassistant.components import bluetooth
from homeassistant.components.bluetooth import BluetoothServiceInfoBleak
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..const import CONF_ADDRESS, CONF_IBEACON, CONF_IRK, CONF_IRK_UNCONFIRMED
from ..engine.advert import ibeacon_key, parse_ibeacon
from ..runtime import RoomprintConfigEntry, Runtime
from ..runtime.devices import Device
from .followed import Followed
from .private_address import Resolver

# One phone has a few addresses at once. The bound holds against one that changes very often.
_ADDRESSES_PER_DEVICE = 16
_EXPIRE_EVERY_S = 60.0
# A key whose device is silent for this long is tried on what the scanners have cached.
_SEARCH_AFTER_S = 2.0


@callback
def async_setup_ble(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Feed the tracker from Bluetooth until the entry unloads."""
    intake = _Intake(hass, entry.runtime_data)
    intake.start()
    entry.async_on_unload(intake.stop)


def _keys(device: Device) -> Iterator[tuple[bytes, Device]]:
    if irk := device.data.get(CONF_IRK):
        yield bytes.fromhex(irk), device
        if device.data.get(CONF_IRK_UNCONFIRMED):
            yield bytes.fromhex(irk)[::-1], device


class _Intake:
    def __init__(self, hass: HomeAssistant, runtime: Runtime) -> None:
        self._hass = hass
        self._runtime = runtime
        devices = runtime.devices.values()
        self._private = [device for device in devices if CONF_IRK in device.data]
        self._resolver = Resolver(key for device in devices for key in _keys(device))
        self._fixed = {
            each.data[CONF_ADDRESS]: each for each in devices if CONF_ADDRESS in each.data
        }
        self._beacons = {
            key: device
            for device in devices
            if (key := parse_ibeacon(device.data.get(CONF_IBEACON, "")))
        }
        self._followed: dict[str, Followed] = {}
        self._rotating: defaultdict[Device, list[str]] = defaultdict(list)
        self._links: dict[str, CALLBACK_TYPE] = {}
        self._subscriptions: list[CALLBACK_TYPE] = []
        self._next_expiry = 0.0
        self._turn = 0

    def start(self) -> None:
        runtime = self._runtime
        runtime.nodes.scanners.tracked_addresses = self._followed
        for address, device in self._fixed.items():
            self._follow(address, device)
        # What is cached is followed, but is too old to count as a reading.
        for info in bluetooth.async_discovered_service_info(self._hass, connectable=False):
            self._recognise(info)
        self._follow_nodes()
        self._subscriptions = [
            runtime.nodes.changed.listen(self._follow_nodes),
            runtime.tick.listen(self._tick),
        ]
        if self._resolver or self._beacons:
            self._subscriptions.append(
                bluetooth.async_register_callback(
                    self._hass,
                    self._on_change,
                    {"connectable": False},
                    bluetooth.BluetoothScanningMode.PASSIVE,
                    replay=bluetooth.BluetoothCallbackReplay.DISABLED,
                )
            )

    def stop(self) -> None:
        followed = (each.cancel for each in self._followed.values())
        for cancel in (*self._subscriptions, *self._links.values(), *followed):
            cancel()

    @callback
    def _on_change(self, info: BluetoothServiceInfoBleak, _: bluetooth.BluetoothChange) -> None:
        if followed := self._recognise(info):
            followed.on_packet(info)

    def _recognise(self, info: BluetoothServiceInfoBleak) -> Followed | None:
        """Follow an address that turns out to be a tracked device's."""
        address = info.address
        if address in self._followed:
            return None
        owner = self._resolver.owner(address) if self._resolver else None
        device = owner or self._beacons.get(ibeacon_key(info.manufacturer_data) or b"")
        return self._follow_rotating(address, device, owner) if device else None

    def _follow_rotating(self, address: str, device: Device, owner: Device | None) -> Followed:
        addresses = self._rotating[device]
        if len(addresses) >= _ADDRESSES_PER_DEVICE:
            self._drop(device, min(addresses, key=lambda each: self._followed[each].worth()))
        addresses.append(address)
        return self._follow(address, owner)

    def _follow(self, address: str, owner: Device | None) -> Followed:
        observe = self._runtime.tracking.observe
        self._followed[address] = Followed(self._hass, address, owner, self._beacons, observe)
        return self._followed[address]

    def _drop(self, device: Device, address: str) -> None:
        self._rotating[device].remove(address)
        self._followed.pop(address).cancel()

    def _tick(self, now: float) -> None:
        for device in self._private:
            if not device.paused:
                for address in self._rotating[device]:
                    self._followed[address].poll(now)
        if any(_is_missed(device, now) for device in self._private):
            self._search_one_scanner()
        if now >= self._next_expiry:
            self._next_expiry = now + _EXPIRE_EVERY_S
            self._expire()

    def _search_one_scanner(self) -> None:
        """Find addresses that send only the Apple packets that Home Assistant keeps to itself."""
        if scanners := bluetooth.async_current_scanners(self._hass):
            self._turn = (self._turn + 1) % len(scanners)
            for address, owner in self._resolver.owners(scanners[self._turn].discovered_addresses):
                # An old address stays cached for a while: it must not push out a live one.
                has_room = len(self._rotating[owner]) < _ADDRESSES_PER_DEVICE
                if has_room and address not in self._followed:
                    self._follow_rotating(address, owner, owner)

    def _expire(self) -> None:
        """Drop addresses that Home Assistant has forgotten, and would announce as new."""
        hass = self._hass
        for device, addresses in self._rotating.items():
            for address in list(addresses):
                if not (
                    bluetooth.async_address_present(hass, address, connectable=False)
                    or bluetooth.async_scanner_devices_by_address(hass, address, connectable=False)
                ):
                    self._drop(device, address)

    def _follow_nodes(self) -> None:
        """Listen for nodes that are beacons too. They advertise from their own address."""
        nodes = {node.id for node in self._runtime.nodes.all.values() if node.scanner}
        for address in self._links.keys() - nodes:
            self._links.pop(address)()
        for address in nodes - self._links.keys():
            self._links[address] = bluetooth.async_register_advertisement_callback(
                self._hass, self._on_link, address
            )

    @callback
    def _on_link(self, info: BluetoothServiceInfoBleak) -> None:
        self._runtime.tracking.tracker.observe_link(info.address, info.source, info.rssi)


def _is_missed(device: Device, now: float) -> bool:
    silent = device.last_heard is None or now - device.last_heard > _SEARCH_AFTER_S
    return silent and not device.paused
