"""Repairs appear when they should, can be fixed, and clear themselves."""

import itertools
import random

import pytest
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import translation
from homeassistant.setup import async_setup_component

from .household import begin, repairs, walk


async def fix(hass, *answers):
    """Open the one repair, give the answers, and return the last result."""
    assert await async_setup_component(hass, "repairs", {})
    (issue_id,) = [key for domain, key in ir.async_get(hass).issues if domain == "roomprint"]
    flows = repairs_flow_manager(hass)
    result = await flows.async_init("roomprint", context={"issue_id": issue_id})
    for answer in answers:
        result = await flows.async_configure(result["flow_id"], answer)
    return result


async def test_a_short_outage_raises_nothing_and_a_long_one_does(hass, home):
    node = home.nodes["kitchen"]
    await begin(home)
    for _ in range(2):
        node.disconnect()
        await home.run(200)
        assert repairs(hass) == set()
        node.connect()
        await home.run(15)
    node.disconnect()
    await home.run(320)
    assert repairs(hass) == {("node_offline", "Kitchen node")}
    texts = await translation.async_get_translations(hass, "en", "issues", ["roomprint"])
    assert texts["component.roomprint.issues.node_offline.title"] == "{name} is offline"

    await node.remove()
    await home.run(15)
    assert repairs(hass) == set()


@pytest.mark.parametrize("choice", ["replace", "forget"])
async def test_a_dead_node_is_replaced_or_forgotten(hass, home, choice):
    phone, dead = home.add_phone(), home.nodes["kitchen"]
    await begin(home, phone="kitchen")
    survey_id = await home.teach(phone, "kitchen")
    dead.disconnect()
    spare = home.add_node("spare", "kitchen")
    await home.run(320)
    answers = [{"node": spare.source}] if choice == "replace" else []
    assert (await fix(hass, {"next_step_id": choice}, *answers))["type"] == "create_entry"
    await home.run(320)
    assert repairs(hass) == set()
    heir = spare if choice == "replace" else dead
    assert {dead.source, spare.source} & {*home.runtime.surveys.all[survey_id].sources} == {
        heir.source
    }


async def test_a_node_without_an_area_is_given_one(hass, home):
    node = home.add_node("spare")
    await begin(home)
    await home.run(60)
    assert repairs(hass) == {("node_no_area", "Spare node")}
    assert (await fix(hass, {"area_id": "nowhere"}))["errors"] == {"area_id": "unknown_area"}

    assert (await fix(hass, {"area_id": "bedroom"}))["type"] == "create_entry"
    await home.run(90)
    assert dr.async_get(hass).async_get(node.device_id).area_id == "bedroom"
    assert repairs(hass) == set()


async def test_an_ignored_repair_stays_ignored_over_a_reload(hass, home):
    node = home.add_node("spare")
    await begin(home)
    await home.run(60)
    ((_, issue_id),) = ir.async_get(hass).issues
    ir.async_ignore_issue(hass, "roomprint", issue_id, True)
    await home.reload()
    await home.run(90)
    assert ir.async_get(hass).async_get_issue("roomprint", issue_id).dismissed_version

    dr.async_get(hass).async_update_device(node.device_id, area_id="bedroom")
    await home.run(15)
    assert repairs(hass) == set()


@pytest.mark.parametrize("end", ["disable", "remove"])
async def test_repairs_go_with_the_integration(hass, home, end):
    home.add_node("spare")
    await begin(home)
    await home.run(60)
    assert repairs(hass)
    if end == "disable":
        await hass.config_entries.async_set_disabled_by(
            home.entry.entry_id, ConfigEntryDisabler.USER
        )
    else:
        await hass.config_entries.async_remove(home.entry.entry_id)
    assert repairs(hass) == set()


async def test_a_phone_that_is_never_heard(hass, home):
    phone = home.add_phone()
    home.add_phone("Paused")
    gone_out = home.add_phone("Out")
    await begin(home, out="kitchen")
    await hass.services.async_call("switch", "turn_on", {"entity_id": "switch.paused_pause"}, True)
    await walk(home, gone_out, None, 500)
    assert repairs(hass) == set()
    await home.run(120)
    assert repairs(hass) == {("never_heard", "Phone")}
    await walk(home, phone, "kitchen")
    assert repairs(hass) == set()


async def test_a_motion_sensor_without_an_area(hass, home):
    hass.states.async_set("binary_sensor.pir", "off", {"friendly_name": "Radar"})
    options = {"motion_sensors": ["binary_sensor.pir"]}
    hass.config_entries.async_update_entry(home.entry, options=options)
    await begin(home)
    await home.run(60)
    assert repairs(hass) == {("sensor_no_area", "Radar")}
    hass.config_entries.async_update_entry(home.entry, options={})
    await home.run(15)
    assert repairs(hass) == set()


@pytest.fixture
async def deleted_area(hass, home):
    """Teach a room that has no node, and delete its area."""
    phone = home.add_phone()
    home.add_area("Guest room", "upstairs")
    await begin(home, phone="guest_room")
    await home.teach(phone, "guest_room")
    ar.async_get(hass).async_delete("guest_room")
    await home.run(15)
    assert repairs(hass) == {("area_deleted", "Guest room")}


async def test_a_deleted_area_is_brought_back(hass, home, deleted_area):
    await fix(hass, {"next_step_id": "restore"})
    await home.run(30)
    assert home.state("sensor.phone_room") == "Guest room"
    assert home.state("sensor.phone_floor") == "Upstairs"
    assert repairs(hass) == set()


async def test_a_deleted_areas_name_may_have_been_taken(hass, home, deleted_area):
    ar.async_get(hass).async_update("bedroom", name="Guest room")
    assert (await fix(hass, {"next_step_id": "restore"}))["reason"] == "name_taken"


async def test_a_deleted_areas_surveys_go_only_when_confirmed(hass, home, deleted_area):
    asked = await fix(hass, {"next_step_id": "delete"})
    assert asked["description_placeholders"] == {"name": "Guest room", "count": "1"}
    assert len(home.runtime.surveys.all) == 1
    await fix(hass, {"next_step_id": "delete"}, {})
    await home.run(15)
    assert (home.runtime.surveys.all, repairs(hass)) == ({}, set())


async def test_a_dialog_needs_roomprint_running(hass, home, deleted_area):
    await hass.config_entries.async_unload(home.entry.entry_id)
    assert (await fix(hass))["reason"] == "not_loaded"


@pytest.mark.parametrize("then", ["put back", "accepted"])
async def test_a_moved_node(hass, home, then):
    home.add_node(home.add_area("Study", "upstairs"))
    rng, shifts_db = random.Random(0), {}

    def beacon():
        for pair in itertools.permutations(home.nodes, 2):
            dbm = -70 + (sum(shifts_db.get(key, 0) for key in pair) if "kitchen" in pair else 0)
            sender, node = (home.nodes[key] for key in pair)
            node.hear(sender.source, round(rng.gauss(dbm, 2)))

    await home.start()
    await home.run(600, beacon)
    assert repairs(hass) == set()
    shifts_db = {"living_room": -15, "bedroom": 12, "study": -10}
    await home.run(840, beacon)
    assert repairs(hass) == {("node_moved", "Kitchen node")}

    if then == "put back":
        shifts_db = {}
    else:
        assert (await fix(hass, {}))["type"] == "create_entry"
    await home.run(600, beacon)
    assert repairs(hass) == set()
