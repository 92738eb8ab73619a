"""A small home for tests: real areas, devices and Bluetooth integration, and a frozen clock."""

import asyncio
import itertools
import random
import time
import uuid
from dataclasses import dataclass, field
from pathlib import Path

from bluetooth_data_tools import get_cipher_for_irk
from homeassistant.components import bluetooth
from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.roomprint.const import DOMAIN

PLAIN = bytes.fromhex("020106")
NEAR_DBM, SAME_FLOOR_DBM, OTHER_FLOOR_DBM = -55, -78, -88


def manufacturer_advert(company, data):
    return PLAIN + bytes([len(data) + 3, 0xFF]) + company.to_bytes(2, "little") + data


def ibeacon_advert(beacon_uuid, major, minor, power=b"\xc5"):
    body = uuid.UUID(beacon_uuid).bytes + major.to_bytes(2) + minor.to_bytes(2) + power
    return manufacturer_advert(0x004C, b"\x02\x15" + body)


def private_address(irk, number):
    """Return one of the addresses that a key resolves."""
    prand = (0x400000 + number).to_bytes(3)
    digest = get_cipher_for_irk(irk).encryptor().update(bytes(13) + prand)
    return (prand + digest[13:]).hex(":").upper()


class FakeNode:
    """A proxy, registered as ESPHome registers one."""

    def __init__(self, hass, name, source, area_id):
        self.hass, self.name, self.source, self.area_id = hass, name, source, area_id
        self.deaf = False
        self.scanner = None
        self.entry = MockConfigEntry(domain="proxy", title=name)
        self.entry.add_to_hass(hass)
        registry = dr.async_get(hass)
        self.device_id = registry.async_get_or_create(
            config_entry_id=self.entry.entry_id, identifiers={("proxy", source)}, name=name
        ).id
        registry.async_update_device(self.device_id, area_id=area_id)

    def connect(self):
        self.scanner = bluetooth.BaseHaRemoteScanner(self.source, self.name, None, False)
        self._undo = [
            self.scanner.async_setup(),
            bluetooth.async_register_scanner(
                self.hass,
                self.scanner,
                source_domain="proxy",
                source_config_entry_id=self.entry.entry_id,
                source_device_id=self.device_id,
            ),
        ]

    def disconnect(self):
        if self.scanner:
            self.scanner = None
            for undo in self._undo:
                undo()

    async def remove(self):
        """Delete the proxy from Home Assistant."""
        self.disconnect()
        bluetooth.async_remove_scanner(self.hass, self.source)
        await self.hass.async_block_till_done()

    def hear(self, address, rssi, advert=PLAIN):
        if self.scanner and not self.deaf:
            self.scanner._async_on_raw_advertisement(address, rssi, advert, {}, time.monotonic())


@dataclass
class FakePhone:
    """Advertises from `room`, or at the strengths in `rssi` (by node key) if those are set."""

    home: Home
    name: str
    address: str
    id: str
    room: str | None = None
    rssi: dict[str, float] | None = None
    noise_db: float = 2.0
    per_second: int = 2
    advert: bytes = PLAIN
    rng: random.Random = field(default_factory=lambda: random.Random(1))

    @property
    def device(self):
        return self.home.runtime.devices[self.id]

    @property
    def device_id(self):
        return dr.async_get_device_id_by_identifier(
            self.home.hass, (DOMAIN, self.id), config_entry_id=self.home.entry.entry_id
        )

    def advertise(self):
        for key, dbm in self._strengths().items():
            noisy = round(self.rng.gauss(dbm, self.noise_db))
            self.home.nodes[key].hear(self.address, noisy, self.advert)

    def _strengths(self):
        if self.rssi is not None or self.room is None:
            return self.rssi or {}
        return {key: self._strength(node.area_id) for key, node in self.home.nodes.items()}

    def _strength(self, area_id):
        if area_id == self.room:
            return NEAR_DBM
        areas = ar.async_get(self.home.hass).areas
        floors = {areas[each].floor_id if each in areas else None for each in (area_id, self.room)}
        return SAME_FLOOR_DBM if len(floors) == 1 else OTHER_FLOOR_DBM


class Home:
    """Roomprint in a Home Assistant whose time moves only in `run`."""

    def __init__(self, hass, freezer):
        self.hass, self.freezer = hass, freezer
        self.nodes, self.phones = {}, []
        self.neighbours = [f"D0:00:00:00:00:{number:02X}" for number in range(12)]
        self.entry = MockConfigEntry(domain=DOMAIN, title="Roomprint")
        self._numbers = itertools.count(1)
        self._seconds = 0
        self.entry.add_to_hass(hass)

    @property
    def runtime(self):
        return self.entry.runtime_data

    def add_floor(self, name, level=None):
        return fr.async_get(self.hass).async_create(name, level=level).floor_id

    def add_area(self, name, floor_id=None):
        return ar.async_get(self.hass).async_create(name, floor_id=floor_id).id

    def add_node(self, key, area_id=None):
        """Add a connected node, in the area of the same id unless another is given."""
        if area_id is None and key in ar.async_get(self.hass).areas:
            area_id = key
        source = f"A0:00:00:00:00:{next(self._numbers):02X}"
        name = f"{key.replace('_', ' ').capitalize()} node"
        self.nodes[key] = FakeNode(self.hass, name, source, area_id)
        self.nodes[key].connect()
        return self.nodes[key]

    def add_phone(self, name="Phone", **data):
        """Add a tracked device, with a fixed address unless `data` has another identity."""
        address = data.get("address") or f"C0:00:00:00:00:{next(self._numbers):02X}"
        if not data.keys() & {"irk", "ibeacon", "address"}:
            data["address"] = address
        data = {key: value for key, value in data.items() if value is not None}
        subentry = ConfigSubentry(data=data, subentry_type="device", title=name, unique_id=None)
        self.hass.config_entries.async_add_subentry(self.entry, subentry)
        self.phones.append(FakePhone(self, name, address, subentry.subentry_id))
        return self.phones[-1]

    async def start(self):
        await self.settle()
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.settle()

    async def settle(self):
        """Wait for all that is under way, training included."""
        await self.hass.async_block_till_done()
        while tasks := [
            task for task in self.entry._background_tasks if task.get_name() == "roomprint training"
        ]:
            await asyncio.wait(tasks)
            await self.hass.async_block_till_done()

    async def run(self, seconds, each_second=None, step=1):
        """Let time pass. Phones advertise, and every node hears the neighbours' devices.

        With a `step` above 1, all that happens only once in so many seconds.
        """
        for _ in range(seconds // step):
            self.freezer.tick(step - 0.5)
            self._seconds += 1
            for phone in self.phones:
                for _ in range(phone.per_second):
                    phone.advertise()
            if self.neighbours:
                neighbour = self.neighbours[self._seconds % len(self.neighbours)]
                for node in self.nodes.values():
                    node.hear(neighbour, -85)
            if each_second:
                each_second()
            self.freezer.tick(0.5)
            async_fire_time_changed(self.hass)
            await self.settle()

    async def call(self, action, **data):
        """Call one of Roomprint's actions, and return its response if it has one."""
        responds = self.hass.services.supports_response(DOMAIN, action) != "none"
        response = await self.hass.services.async_call(
            DOMAIN, action, data, blocking=True, return_response=responds
        )
        await self.settle()
        return response

    async def teach(self, phone, area_id, seconds=20, **data):
        """Record a survey of a room from wherever the phone is, and return its id."""
        await self.call("start_survey", device_id=phone.device_id, area_id=area_id, **data)
        await self.run(seconds)
        return (await self.call("stop_survey", device_id=phone.device_id))["id"]

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    async def pause(self, paused=True, entity_id="switch.phone_pause"):
        action = "turn_on" if paused else "turn_off"
        await self.hass.services.async_call("switch", action, {"entity_id": entity_id}, True)

    @property
    def folder(self):
        return Path(self.hass.config.path(".storage", DOMAIN))

    @property
    def issues(self):
        return [issue for key, issue in ir.async_get(self.hass).issues.items() if key[0] == DOMAIN]

    async def stop(self):
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)
