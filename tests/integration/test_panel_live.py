"""What the panel and the card read, who may read it, and their scripts."""

import threading
from unittest.mock import patch

import pytest
from homeassistant.auth.permissions import PolicyPermissions
from homeassistant.components import frontend
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component

from custom_components.roomprint.engine.tracker import METHODS

from . import panel_client
from .panel_client import CommandError

connect = panel_client.connect

ADMIN_ONLY = {
    "setup/subscribe": {},
    "heat_map/subscribe": {"node_id": "a", "floor_id": ""},
    "device/subscribe": {"device_id": "a"},
    "device/candidates": {},
    "device/check": {"identifier": "a"},
    "device/add": {"identifier": "a", "name": "a", "kind": "pet"},
    "device/correct": {"device_id": "a", "area_id": "kitchen"},
    "teach/start": {"device_id": "a", "target": {"area_id": "kitchen"}},
    "teach/corner": {"device_id": "a", "x": 0, "y": 0},
    "teach/stop": {"device_id": "a"},
    "teach/cancel": {"device_id": "a"},
    "teach/boost": {"device_id": "a", "on": True},
    "survey/delete": {"survey_id": "a"},
    "train": {},
    "reset_learning": {},
}


@pytest.fixture
async def phone(home):
    phone = home.add_phone("Phone")
    phone.room = "kitchen"
    await home.start()
    await home.run(5)
    return phone


async def test_any_user_follows_a_phone(home, phone, connect, hass_read_only_access_token):
    guest = await connect(hass_read_only_access_token)
    feed = await guest.subscribe("subscribe")
    assert [floor["name"] for floor in feed["home"]["floors"]] == ["Ground", "Upstairs"]
    assert feed["home"]["devices"][0]["entity_id"] == "sensor.phone_room"
    assert feed["fixes"][phone.id]["area_id"] == "kitchen"

    phone.room = "bedroom"
    await home.run(15)
    await guest.catch_up()
    fix = feed["fixes"][phone.id]
    assert (fix["area_id"], fix["floor_id"]) == ("bedroom", "upstairs")
    assert sum("home" in event for event in feed.events) == 1
    assert phone.address not in str(feed.events)


async def test_all_else_is_for_admins(hass, phone, connect, hass_read_only_access_token):
    registered = {name for name in hass.data["websocket_api"] if name.startswith("roomprint/")}
    ours = {name for name in registered if not name.startswith("roomprint/plan/")}
    assert ours == {f"roomprint/{name}" for name in [*ADMIN_ONLY, "subscribe"]}
    guest = await connect(hass_read_only_access_token)
    for name, fields in ADMIN_ONLY.items():
        with pytest.raises(CommandError, match="Unauthorized"):
            await guest.call(name, **fields)


async def test_a_user_barred_from_its_sensor_doesnt_see_a_phone(phone, connect, hass_admin_user):
    hass_admin_user.mock_policy({"entities": {"entity_ids": {"light.hall": True}}})
    assert isinstance(hass_admin_user.permissions, PolicyPermissions)
    feed = await (await connect()).subscribe("subscribe")
    assert feed["home"]["devices"] == []
    assert feed["fixes"] == {}


async def test_a_paused_phone_is_nowhere(hass, phone, connect):
    panel = await connect()
    feed = await panel.subscribe("subscribe")
    device = await panel.subscribe("device/subscribe", device_id=phone.id)
    await hass.services.async_call("switch", "turn_on", {"entity_id": "switch.phone_pause"}, True)
    await panel.catch_up()
    assert feed["fixes"] == {}
    assert feed["home"]["devices"][0]["paused"]
    assert device["detail"]["heard"] == []
    assert not any(device["detail"]["answers"].values())


async def test_a_person_is_at_the_device_they_carry(hass, home, connect):
    assert await async_setup_component(hass, "person", {"person": {"id": "a", "name": "Resident"}})
    phone = home.add_phone("Phone", person="person.resident")
    phone.room = "kitchen"
    await home.start()
    panel = await connect()
    feed = await panel.subscribe("subscribe")
    await home.run(5)
    await panel.catch_up()
    person = {"id": "person.resident", "name": "Resident", "device_id": phone.id}
    assert feed["home"]["people"] == [person]


async def test_areas_and_nodes_are_followed(hass, home, phone, connect):
    panel = await connect()
    feed = await panel.subscribe("subscribe")
    setup = await panel.subscribe("setup/subscribe")
    ar.async_get(hass).async_update("kitchen", name="Galley", floor_id=None)
    home.nodes["bedroom"].disconnect()
    await home.run(2)
    await panel.catch_up()
    assert {"id": "kitchen", "name": "Galley", "floor_id": "", "icon": None} in feed["home"][
        "areas"
    ]
    assert feed["home"]["floors"][-1]["name"] == "No floor"
    assert [node["name"] for node in feed["home"]["nodes"] if not node["online"]] == [
        "Bedroom node"
    ]
    assert setup["problems"][home.nodes["bedroom"].source] == ["offline"]


async def test_a_reload_goes_unseen_but_an_unload_is_told(hass, home, phone, connect):
    panel = await connect()
    feed = await panel.subscribe("subscribe")
    await home.reload()
    phone.room = "bedroom"
    await home.run(15)
    await panel.catch_up()
    assert feed["fixes"][phone.id]["area_id"] == "bedroom"
    assert all(event["home"]["loaded"] for event in feed.events if "home" in event)

    await hass.config_entries.async_unload(home.entry.entry_id)
    await home.run(6)
    await panel.catch_up()
    assert (feed["home"]["loaded"], feed["fixes"]) == (False, {})
    assert not (await panel.subscribe("subscribe"))["home"]["loaded"]
    with pytest.raises(CommandError, match="not loaded"):
        await panel.call("train")


async def test_unsubscribing_leaves_no_listener(home, phone, connect):
    signals = (home.runtime.tick, home.runtime.tracking.updated, home.runtime.home.changed)
    before = [len(signal._listeners) for signal in signals]
    panel = await connect()
    for feed in (await panel.subscribe("subscribe"), await panel.subscribe("setup/subscribe")):
        await panel.send("unsubscribe_events", subscription=feed.number)
    assert [len(signal._listeners) for signal in signals] == before


async def test_a_close_look_and_a_correction(home, phone, connect):
    panel = await connect()
    feed = await panel.subscribe("device/subscribe", device_id=phone.id)
    await home.run(1)
    await panel.catch_up()
    detail = feed["detail"]
    loudest = max(detail["heard"], key=lambda row: row["dbm"])
    assert loudest["node_id"] == home.nodes["kitchen"].source
    assert loudest["dbm"] == pytest.approx(-55, abs=5)
    assert detail["answers"].keys() == {"fused", "chain", "knn", "trrs", "pso"}
    assert detail["answers"]["fused"]["area_id"] == "kitchen"

    await panel.call("device/correct", device_id=phone.id, area_id="living_room")
    assert home.state("sensor.phone_room") == "Living room"
    with pytest.raises(CommandError, match="no area"):
        await panel.call("device/correct", device_id=phone.id, area_id="cellar")
    assert (await panel.subscribe("device/subscribe", device_id="gone"))["detail"] is None


async def test_methods_are_asked_off_the_loop_and_only_during_a_close_look(home, phone, connect):
    panel, tracker, threads = await connect(), home.runtime.tracking.tracker, []
    with patch.object(tracker, "answer", lambda *_: threads.append(threading.current_thread())):
        feed = await panel.subscribe("device/subscribe", device_id=phone.id)
        await home.run(2)
        await panel.send("unsubscribe_events", subscription=feed.number)
        await home.run(2)
    assert len(threads) == 2 * len(METHODS)
    assert threading.current_thread() not in threads


async def test_a_heat_map_comes_with_the_plan(home, phone, connect):
    panel, node = await connect(), home.nodes["kitchen"].source
    feed = await panel.subscribe("heat_map/subscribe", node_id=node, floor_id="ground")
    assert feed["heat"] is None
    room = {"area_id": "kitchen", "polygon": [[0, 0], [8, 0], [8, 4], [0, 4]]}
    floor = {"rooms": [room], "nodes": {node: {"x": 1, "y": 1}}}
    await panel.call("plan/save", revision=0, plan={"floors": {"ground": floor}})
    await home.settle()
    await panel.catch_up()
    x, y, _ = max(feed["heat"]["cells"], key=lambda cell: cell[2])
    assert (x, y) == pytest.approx((1, 1), abs=feed["heat"]["cell_m"])


async def test_the_panel_and_card_last_until_removal(hass, home, hass_client):
    assert await async_setup_component(hass, "frontend", {})
    await home.start()
    await home.reload()
    panel = hass.data[frontend.DATA_PANELS]["roomprint"]
    [card_url] = hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
    assert panel.require_admin
    assert panel.config["card_url"] == card_url
    client = await hass_client()
    for url, element in (
        (panel.config["_panel_custom"]["module_url"], "roomprint-panel"),
        (card_url, "roomprint-card"),
    ):
        assert "?v=" in url
        assert element in await (await client.get(url)).text()

    await hass.config_entries.async_remove(home.entry.entry_id)
    assert not frontend.async_panel_exists(hass, "roomprint")
    assert not hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
