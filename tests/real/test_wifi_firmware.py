"""Frames into the compiled firmware, on ESPHome's host platform; sensors out of Home Assistant."""

import asyncio
import contextlib
import os
import socket
import struct
from types import SimpleNamespace

import pytest

from demo.hass.furnish import adopt
from demo.product import add_roomprint
from demo.waiting import until
from tests.firmware.esphome_tool import compile_host_node, frame

from .extra_devices import add_device

pytestmark = pytest.mark.skipif(
    not os.environ.get("ROOMPRINT_ISOLATED"),
    reason="the program listens on every interface, so it needs the namespace of scripts/isolated",
)

PHONE, WATCH, STRANGER = "A6:00:00:00:00:01", "A6:00:00:00:00:02", "A6:00:00:00:00:03"
NODES = {"Kitchen": 1, "Office": 2}
API_PORT, RADIO_PORT = 16050, 18510


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firmware")
    return {number: compile_host_node(folder, number) for number in NODES.values()}


@pytest.fixture(scope="module")
async def nodes(programs, real_hass):
    async def listening(port):
        with contextlib.suppress(ConnectionError):
            _, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.close()
            return True

    async with contextlib.AsyncExitStack() as stack:
        for name, number in NODES.items():
            program, port = programs[number], API_PORT + number
            process = await asyncio.create_subprocess_exec(
                program, env={"ESPHOME_PREFDIR": program.parent}, stdout=asyncio.subprocess.DEVNULL
            )
            stack.push_async_callback(process.wait)
            stack.callback(process.kill)
            await until(lambda port=port: listening(port), f"the {name} node to start")
            area = await real_hass.api.ws("config/area_registry/create", name=name)
            node = SimpleNamespace(title=name, port=port, noise_psk=None)
            await adopt(real_hass.api, node, area["area_id"])
        yield


@pytest.fixture(scope="module")
async def air():
    """Where each address is. Its frames reach that room's node strongly, and the other faintly."""
    rooms = {}

    async def transmit(radio):
        while True:
            for address, room in rooms.items():
                for name, number in NODES.items():
                    rssi = struct.pack("b", -42 if name == room else -72)
                    datagram = rssi + frame(address, body=b"payload")
                    radio.sendto(datagram, ("127.0.0.1", RADIO_PORT + number))
            await asyncio.sleep(0.3)

    with socket.socket(type=socket.SOCK_DGRAM) as radio:
        task = asyncio.create_task(transmit(radio))
        yield rooms
        task.cancel()


@pytest.fixture(scope="module")
async def entry_id(nodes, real_hass):
    return await add_roomprint(real_hass.api)


async def test_a_phones_frames_give_its_room(entry_id, real_hass, air):
    air.update({PHONE: "Kitchen", STRANGER: "Office", WATCH: "Kitchen"})
    await add_device(real_hass.api, entry_id, "Phone", wifi_address=PHONE)
    await real_hass.api.wait_for_state("sensor.phone_room", "Kitchen")

    air.update({PHONE: "Office", STRANGER: "Kitchen"})
    await real_hass.api.wait_for_state("sensor.phone_room", "Office")


async def test_a_new_device_needs_no_reflash(real_hass, entry_id):
    await add_device(real_hass.api, entry_id, "Watch", wifi_address=WATCH)

    await real_hass.api.wait_for_state("sensor.watch_room", "Kitchen")
    await real_hass.api.wait_for_state("sensor.phone_room", "Office")


async def test_the_reports_are_no_state_and_nothing_is_logged(real_hass):
    entities = await real_hass.api.ws("config/entity_registry/list")
    reports = {each["entity_id"] for each in entities if each["platform"] == "esphome"}

    assert len(reports) == len(NODES)
    assert not reports & (await real_hass.api.states()).keys()
    assert real_hass.complaints() == []
