"""Phones tracked by Wi-Fi and by scans, with simulated nodes that all encrypt."""

import asyncio
import base64
import hashlib

import pytest

from custom_components.roomprint.engine.cli.posting import Poster
from custom_components.roomprint.engine.scans import NODE_BEACON_UUID, Scan
from demo.nodes.wifi_proxy import WifiProxy
from demo.product import add_roomprint
from demo.waiting import until
from demo.world.home import Home
from demo.world.wifi import ANDROID_WIFI_ADDRESS, add_wifi

from .extra_devices import add_device, recorder_rows

TABLET_ADDRESS = "A6:00:00:00:00:01"
BOTH = [TABLET_ADDRESS, ANDROID_WIFI_ADDRESS]


def key_of(text):
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


@pytest.fixture(scope="module")
def home():
    home = Home(make_node=lambda title: WifiProxy(title, key_of(title)))
    add_wifi(home, {"spare": TABLET_ADDRESS, "android": ANDROID_WIFI_ADDRESS})
    return home


@pytest.fixture(scope="module")
async def adoption_log(stage):
    """Home Assistant's own form tries each node without its key first, and logs that."""
    return stage.hass.complaints()


@pytest.fixture(scope="module")
async def entry_id(stage, adoption_log):
    return await add_roomprint(stage.hass.api)


async def all_follow(home, addresses):
    async def probe():
        return all(node.followed == addresses for node in home.nodes.values())

    await until(probe, f"every proxy to follow {addresses}")


async def is_followed(stage, home, phone, sensor, *rooms):
    for room in rooms:
        home.phones[phone].walker.send_to(room, at_once=True)
        await stage.hass.api.wait_for_state(sensor, room.replace("_", " ").capitalize())


async def test_there_is_no_second_connection_until_a_device_needs_it(entry_id, home):
    assert [len(node.links) for node in home.nodes.values()] == [1] * len(home.nodes)


async def test_a_phone_is_tracked_by_wifi_alone(stage, home, entry_id):
    subscribers = [node.subscriber for node in home.nodes.values()]

    await add_device(stage.hass.api, entry_id, "Tablet", wifi_address=TABLET_ADDRESS.lower())

    await all_follow(home, [TABLET_ADDRESS])
    await is_followed(stage, home, "spare", "sensor.tablet_room", "studio", "kitchen")
    assert [node.subscriber for node in home.nodes.values()] == subscribers


async def test_a_phone_is_tracked_by_bluetooth_and_wifi_together(stage, home, entry_id):
    api, android = stage.hass.api, home.phones["android"]
    await add_device(
        api, entry_id, "Android", android.identity.text, wifi_address=ANDROID_WIFI_ADDRESS
    )
    await all_follow(home, BOTH)
    await is_followed(stage, home, "android", "sensor.android_room", "office", "kitchen")

    devices = await api.ws("config/device_registry/list")
    device_id = next(device["id"] for device in devices if device["name"] == "Android")
    await api.call("roomprint.start_survey", device_id=device_id, area_id="kitchen", duration=10)

    async def surveys():
        return (await api.call("roomprint.list_surveys", response=True))["surveys"]

    [survey] = await until(surveys, "the survey")
    assert {source.startswith("wifi-proxy:") for source in survey["sources"]} == {True, False}
    await api.call("roomprint.delete_survey", survey_id=survey["id"])


async def test_wifi_carries_on_when_the_phones_bluetooth_stops(stage, home):
    home.phones["android"].interval_s = 1e9

    await is_followed(stage, home, "android", "sensor.android_room", "gym")


async def test_a_paused_device_is_not_followed(stage, home):
    await stage.hass.api.call("switch.turn_on", entity_id="switch.tablet_pause")
    await all_follow(home, [ANDROID_WIFI_ADDRESS])

    await stage.hass.api.call("switch.turn_off", entity_id="switch.tablet_pause")
    await all_follow(home, BOTH)
    await is_followed(stage, home, "spare", "sensor.tablet_room", "bedroom")


async def test_a_device_is_tracked_by_posted_scans_alone(stage, home, entry_id):
    url = await add_device(stage.hass.api, entry_id, "Laptop", scans=True)
    poster = Poster(stage.hass.url + url[url.index("/api/") :])
    walker = home.phones["iphone"].walker
    await stage.hass.api.wait_for_state("sensor.laptop_room", "unknown")

    async def post_and_look():
        heard = {
            f"{NODE_BEACON_UUID}_{node.mac >> 16 & 0xFFFF}_{node.mac & 0xFFFF}": rssi
            for key, node in home.nodes.items()
            if (rssi := home.radio.packet(walker.place, home.places[key]))
        }
        await asyncio.to_thread(poster.post, Scan(ble=heard))
        state = (await stage.hass.api.states()).get("sensor.laptop_room")
        return state and state["attributes"].get("area_id") == walker.room

    for room in ("office", "living_room"):
        walker.send_to(room, at_once=True)
        await until(post_and_look, f"the laptop to be in {room}")


async def test_nothing_is_logged(stage, adoption_log):
    assert stage.hass.complaints() == adoption_log


async def test_a_node_that_restarts_is_told_again(stage, home):
    node = home.nodes["kitchen_node"]
    await node.stop()
    await node.start()

    await all_follow(home, BOTH)


async def test_a_node_with_a_new_key_is_told_again(stage, home):
    node, api = home.nodes["kitchen_node"], stage.hass.api
    await node.stop()
    node.noise_psk = key_of("new")
    await node.start()

    async def reauthentication():
        flows = await api.ws("config_entries/flow/progress")
        return next((flow["flow_id"] for flow in flows if flow["handler"] == "esphome"), None)

    flow_id = await until(reauthentication, "Home Assistant to ask for the key")
    assert node.followed == []
    path = f"/api/config/config_entries/flow/{flow_id}"
    await api.rest("POST", path, json={"noise_psk": node.noise_psk})

    await all_follow(home, BOTH)


async def test_unreadable_reports_are_logged_once(stage, home):
    node = home.nodes["office_node"]
    for number in range(5):
        node.report.text = f"2 {number}"
        node.publish(node.report)
    await is_followed(stage, home, "spare", "sensor.tablet_room", "office")

    assert stage.hass.log().count("its reports can't be read") == 1


async def test_the_proxies_stop_listening_with_roomprint(stage, home, entry_id):
    await stage.hass.api.ws("config_entries/disable", entry_id=entry_id, disabled_by="user")
    await all_follow(home, [])

    async def one_link_each():
        return all(len(node.links) == 1 and node.subscribed for node in home.nodes.values())

    await until(one_link_each, "Roomprint's connections to close")


async def test_no_report_is_recorded_and_no_key_is_logged(stage, home):
    assert not any(node.noise_psk in stage.hass.log() for node in home.nodes.values())
    await stage.hass.restart()  # the recorder writes out what it holds

    rows = recorder_rows(stage.hass)
    assert "sensor.tablet_room" in rows
    assert [row for row in rows if "wi_fi_report" in row and row.startswith("sensor.")] == []
    assert [row for row in rows if "roomprint_follow" in row and "addresses" in row] == []
