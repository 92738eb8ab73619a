"""Scans that a device posts to its webhook."""

import gzip
import json

import pytest
from homeassistant.helpers import device_registry as dr
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.roomprint.engine.scans import NODE_BEACON_UUID
from custom_components.roomprint.intake.scanned import MAX_SOURCES
from custom_components.roomprint.intake.webhook import BURST
from custom_components.roomprint.transfer import async_import

ROOM = "sensor.laptop_room"
SECRET = "5" * 64
UUID = "11111111-2222-3333-4444-555555555555"
POINTS = [f"10:00:00:00:00:{number:02X}" for number in range(200)]
TAUGHT = {
    "kitchen": {"wifi": {POINTS[0]: -45, POINTS[1]: -75}, "ble": {f"{UUID}_1_1": -60}},
    "bedroom": {"wifi": {POINTS[0]: -78, POINTS[1]: -48}, "ble": {f"{UUID}_1_1": -82}},
}


class Laptop:
    def __init__(self, home, client, phone):
        self.home, self.client, self.phone = home, client, phone

    async def post(self, scan, secret=SECRET, **options):
        body = scan if isinstance(scan, bytes) else json.dumps(scan)
        response = await self.client.post(f"/api/webhook/{secret}", data=body, **options)
        text = await response.text()
        return response.status, json.loads(text) if text else None

    async def stay(self, scan, seconds):
        for _ in range(seconds):
            assert (await self.post(scan))[0] == 200
            await self.home.run(1)

    async def teach(self, area_id, scan, seconds=20):
        await self.home.call("start_survey", device_id=self.phone.device_id, area_id=area_id)
        await self.stay(scan, seconds)
        return (await self.home.call("stop_survey", device_id=self.phone.device_id))["id"]

    def near(self, area_id, gain_db=0):
        nodes = self.home.nodes.items()
        return {"ble": {n.source: (-55 if key == area_id else -80) + gain_db for key, n in nodes}}

    def sources(self):
        return {node.id for node in self.home.runtime.nodes.all.values() if not node.scanner}


@pytest.fixture
def identity():
    return {"address": None}


@pytest.fixture
async def laptop(home, hass_client_no_auth, identity):
    phone = home.add_phone("Laptop", webhook_id=SECRET, **identity)
    await home.start()
    return Laptop(home, await hass_client_no_auth(), phone)


def logged(caplog):
    """Return the log without aiohttp's access log, which Home Assistant keeps off by default."""
    return "\n".join(each.getMessage() for each in caplog.records if each.name != "aiohttp.access")


def add_esphome_node(home, mac, area_id, **data):
    data = {"host": "127.0.0.1", "port": 1, **data}
    entry = MockConfigEntry(domain="esphome", unique_id=mac.lower(), data=data, title="Lamp")
    entry.add_to_hass(home.hass)
    registry = dr.async_get(home.hass)
    device = registry.async_get_or_create(
        config_entry_id=entry.entry_id, connections={("mac", mac.lower())}, name="Lamp"
    )
    registry.async_update_device(device.id, area_id=area_id)


async def test_the_nodes_beacons_give_the_room_with_nothing_taught(home, laptop):
    await laptop.stay(laptop.near("kitchen"), 8)
    assert home.state(ROOM) == "Kitchen"

    await laptop.stay(laptop.near("bedroom"), 15)
    assert home.state(ROOM) == "Bedroom"
    assert laptop.sources() == set()


async def test_a_device_that_stops_posting_is_away(home, laptop):
    await laptop.stay(laptop.near("kitchen"), 8)
    await home.run(60)
    assert home.state(ROOM) == "Kitchen"

    await home.run(900)
    assert home.state(ROOM) == "not_home"


async def test_a_nodes_ibeacon_is_that_node(home, laptop):
    for number, (area_id, node) in enumerate(home.nodes.items()):
        add_esphome_node(
            home, f"24:0A:01:02:00:0{number}", area_id, bluetooth_mac_address=node.source
        )
    await home.run(1)

    heard = {f"{NODE_BEACON_UUID.upper()}-258-{n}": dbm for n, dbm in enumerate([-80, -55, -85])}
    await laptop.stay({"ble": heard}, 8)

    assert home.state(ROOM) == "Living room"
    assert laptop.sources() == set()


async def test_a_nodes_access_point_is_in_its_area(home, laptop):
    add_esphome_node(home, "24:0A:01:02:00:10", "kitchen")
    add_esphome_node(home, "24:0A:01:02:00:20", "bedroom")
    await home.run(1)

    await laptop.stay({"wifi": {"24:0a:01:02:00:11": -75, "24:0a:01:02:00:21": -38}}, 10)

    assert home.state(ROOM) == "Bedroom"
    assert home.runtime.nodes.all["wifi:24:0A:01:02:00:21"].name == "Lamp (access point)"


async def test_other_radios_count_once_taught_and_after_a_reload(home, laptop):
    assert await laptop.post(TAUGHT["kitchen"]) == (200, {"used": 0})
    for area_id, scan in TAUGHT.items():
        await laptop.teach(area_id, scan)
    await home.reload()

    assert laptop.sources() == {f"wifi:{POINTS[0]}", f"wifi:{POINTS[1]}", f"beacon:{UUID}_1_1"}
    for area_id, scan in TAUGHT.items():
        await laptop.stay(scan, 90)  # three sources take a minute to overrule a restored room
        assert home.state(ROOM) == area_id.capitalize()


async def test_recordings_of_the_scan_command_can_be_imported(home, laptop):
    add_esphome_node(
        home, "24:0A:01:02:00:00", "kitchen", bluetooth_mac_address=home.nodes["kitchen"].source
    )
    beacon, levels = f"{NODE_BEACON_UUID}_258_0", {"Kitchen": (-55, -75), "Bedroom": (-80, -45)}
    sources = [{"id": f"beacon:{beacon}"}, {"id": f"wifi:{POINTS[0]}", "kind": "wifi"}]
    site = {"sources": sources, "rooms": [{"id": room} for room in levels]}
    rows = [
        f"{100 * number + second},pi,{source['id']},{dbm - second % 3},{room}"
        for number, room in enumerate(levels)
        for second in range(60)
        for source, dbm in zip(sources, levels[room], strict=True)
    ]
    survey = "\n".join(["time,device,source,rssi,room", *rows])
    files = {"site.json": json.dumps(site).encode(), "survey.csv": survey.encode()}
    await async_import(home.hass, home.runtime, files)
    await home.run(2)

    for room, (ble, wifi) in levels.items():
        await laptop.stay({"ble": {beacon: ble}, "wifi": {POINTS[0]: wifi}}, 15)
        assert home.state(ROOM) == room
    assert home.runtime.nodes.all[f"beacon:{beacon}"].beside == home.nodes["kitchen"].source
    assert f"beacon:{beacon}" in home.runtime.tracking.tracker.heard(laptop.phone.id)


async def test_sources_go_with_their_last_survey(home, laptop):
    survey_id = await laptop.teach("kitchen", TAUGHT["kitchen"])
    await home.call("delete_survey", survey_id=survey_id)

    assert laptop.sources() == set()


async def test_a_survey_takes_only_so_many_radios_and_the_strongest(home, laptop):
    crowd = {bssid: -84 + number / 5 for number, bssid in enumerate(POINTS)}
    await laptop.teach("kitchen", {"wifi": dict(list(crowd.items())[100:])})
    await laptop.teach("bedroom", {"wifi": crowd, "ble": {f"{UUID}_1_1": -80}})

    kept = {f"wifi:{bssid}" for bssid in POINTS[-MAX_SOURCES:]} | {f"beacon:{UUID}_1_1"}
    assert laptop.sources() == kept
    assert {s for survey in home.runtime.surveys.all.values() for s in survey.sources} == kept


async def test_a_survey_leaves_out_what_moves_or_is_faint(home, laptop):
    home.add_phone("Keys", ibeacon=f"{UUID}_9_9")
    await home.settle()
    unfit = {"ble": {f"{UUID}_9_9": -50, "5A:00:00:00:00:01": -50}}

    await laptop.teach("kitchen", {**unfit, "wifi": {POINTS[0]: -50, POINTS[1]: -92}})

    assert laptop.sources() == {f"wifi:{POINTS[0]}"}


async def test_an_access_point_that_has_gone_is_left_out_until_it_is_back(home, laptop):
    await laptop.teach("kitchen", TAUGHT["kitchen"])
    home.freezer.tick(90_000)
    await laptop.stay({"wifi": {POINTS[0]: -45}}, 2)

    online = [home.runtime.nodes.all[f"wifi:{bssid}"].online for bssid in POINTS[:2]]
    assert online == [True, False]


async def test_an_old_scan_moves_nothing(home, laptop):
    await laptop.stay(laptop.near("kitchen"), 8)
    await laptop.stay({**laptop.near("bedroom"), "age": 60}, 20)

    assert home.state(ROOM) == "Kitchen"


@pytest.mark.parametrize("identity", [{}])
async def test_scans_stand_in_only_while_the_nodes_hear_nothing(home, laptop):
    laptop.phone.room = "kitchen"
    await home.run(5)
    await laptop.stay(laptop.near("kitchen", gain_db=20), 10)
    heard = home.runtime.tracking.tracker.heard
    assert heard(laptop.phone.id)[home.nodes["kitchen"].source][0] == pytest.approx(-55, abs=5)

    laptop.phone.room = None
    await laptop.stay(laptop.near("kitchen", gain_db=20), 12)
    await laptop.stay(laptop.near("bedroom", gain_db=20), 40)
    assert home.state(ROOM) == "Bedroom"
    assert heard(laptop.phone.id)[home.nodes["bedroom"].source][0] == pytest.approx(-55, abs=7)


async def test_a_paused_device_is_not_tracked(home, laptop):
    await home.hass.services.async_call(
        "switch", "turn_on", {"entity_id": "switch.laptop_pause"}, blocking=True
    )

    assert await laptop.post(laptop.near("kitchen")) == (200, {"used": 0})
    assert laptop.phone.device.last_heard is None


async def test_a_browser_is_told_what_the_address_is_for(laptop, caplog):
    response = await laptop.client.get(f"/api/webhook/{SECRET}")

    assert "roomprint scan --post" in await response.text()
    assert not [
        each for each in caplog.records if each.levelname == "WARNING" and SECRET in each.message
    ]


async def test_another_secret_does_nothing(laptop):
    assert await laptop.post(laptop.near("kitchen"), secret="6" * 64) == (200, None)
    assert laptop.phone.device.last_heard is None


async def test_a_caller_from_outside_is_ignored(laptop, monkeypatch, caplog):
    monkeypatch.setattr("homeassistant.util.network.is_local", lambda _: False)

    assert await laptop.post(laptop.near("kitchen")) == (200, None)
    assert "remote request for local webhook (a Roomprint scan address)" in caplog.text
    assert SECRET not in logged(caplog)
    assert laptop.phone.device.last_heard is None


async def test_the_address_is_closed_with_the_entry(home, laptop, caplog):
    await home.hass.config_entries.async_unload(home.entry.entry_id)

    assert await laptop.post(laptop.near("kitchen")) == (200, None)
    assert "unregistered webhook" in caplog.text
    assert SECRET not in logged(caplog)


async def test_a_faulty_scan_is_refused_whole_and_says_why(laptop):
    status, reply = await laptop.post({**laptop.near("kitchen"), "wifi": {POINTS[0]: 70}})

    assert (status, "must be in dBm" in reply["error"]) == (400, True)
    assert laptop.phone.device.last_heard is None


async def test_a_large_body_is_refused_even_if_it_comes_compressed(laptop):
    body = b'{"wifi": {}' + b" " * 2_000_000 + b"}"

    assert (await laptop.post(body[:40_000]))[0] == 413
    packed = {"headers": {"Content-Encoding": "gzip"}}
    assert (await laptop.post(gzip.compress(body), **packed))[0] == 413


async def test_a_flood_is_refused_until_it_ends(home, laptop):
    statuses = [(await laptop.post({"wifi": {}}))[0] for _ in range(BURST + 5)]
    assert statuses == [200] * BURST + [429] * 5

    await home.run(1)
    assert (await laptop.post({"wifi": {}}))[0] == 200
