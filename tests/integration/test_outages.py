"""Silence: a phone that leaves, nodes that fail, and restarts."""

import logging
import time
from unittest.mock import patch

import pytest
from homeassistant.core import CoreState

ROOM = "sensor.phone_room"


@pytest.fixture
async def phone(home):
    """Return a phone that has been in the kitchen for long enough to know every node's habits."""
    phone = home.add_phone(away_after_s=60)
    await home.start()
    phone.room = "kitchen"
    await home.run(20)
    return phone


def rooms(changes):
    return [state for entity_id, state in changes if entity_id == ROOM]


def node(home, key):
    return home.runtime.nodes.all[home.nodes[key].source]


async def test_a_phone_that_leaves_is_away_after_its_timeout(home, phone):
    phone.room = None
    await home.run(50)
    assert home.state(ROOM) == "Kitchen"
    await home.run(15)
    assert home.state(ROOM) == home.state("sensor.phone_floor") == "not_home"
    assert home.state("device_tracker.phone") == "not_home"
    assert home.hass.states.get(ROOM).attributes["area_id"] is None
    assert home.state("sensor.phone_confidence") == "unknown"


async def test_a_locked_iphone_keeps_its_room_while_confidence_falls(home, changes):
    phone = home.add_phone()
    await home.start()
    phone.room = "kitchen"
    await home.run(20)
    sure, phone.room = int(home.state("sensor.phone_confidence")), None
    await home.run(300, step=5)
    assert int(home.state("sensor.phone_confidence")) <= sure - 30
    assert rooms(changes) == ["unknown", "Kitchen"]


async def test_a_phone_that_was_never_heard_is_away_in_the_end(home):
    home.add_phone()
    await home.start()
    await home.run(400, step=10)
    assert home.state(ROOM) == "not_home"


async def test_nobody_leaves_or_arrives_when_every_node_is_down(home, phone, changes):
    changes.clear()
    for each in home.nodes.values():
        each.disconnect()
    await home.run(600, step=10)
    assert home.state("device_tracker.phone") == "unavailable"

    phone.room = None
    for each in home.nodes.values():
        each.connect()
    await home.run(30)
    phone.room = "kitchen"
    await home.run(5)
    assert rooms(changes) == ["unavailable", "Kitchen"]


async def test_a_phone_that_left_during_an_outage_is_away_afterwards(home, phone):
    for each in home.nodes.values():
        each.disconnect()
    await home.run(100, step=10)
    phone.room = None
    for each in home.nodes.values():
        each.connect()
    await home.run(80, step=5)
    assert home.state(ROOM) == "not_home"


async def test_a_phone_that_only_a_dead_node_heard_is_not_away(home, phone, changes):
    phone.rssi = {"kitchen": -55}
    await home.run(5)
    changes.clear()
    home.nodes["kitchen"].disconnect()
    await home.run(200, step=5)
    home.nodes["kitchen"].connect()
    await home.run(5)
    assert rooms(changes) == ["unavailable", "Kitchen"]


async def test_a_deaf_node_is_left_out_until_it_hears_again(home, phone):
    tracker = home.runtime.tracking.tracker
    with patch.object(tracker, "set_offline", wraps=tracker.set_offline) as set_offline:
        home.nodes["bedroom"].deaf = True
        await home.run(40)
        assert node(home, "bedroom").deaf
        set_offline.assert_called_with({home.nodes["bedroom"].source})

        home.nodes["bedroom"].deaf = False
        await home.run(2)
        set_offline.assert_called_with(set())


async def test_a_node_that_seldom_reports_is_not_deaf(home, phone):
    slow = home.add_node("adapter", "bedroom")
    for _ in range(6):
        slow.deaf = False
        await home.run(1)
        slow.deaf = True
        await home.run(110, step=10)
        assert node(home, "adapter").up


async def test_a_node_that_never_heard_anything_is_deaf(home, phone):
    home.add_node("broken", "bedroom").deaf = True
    await home.run(700, step=20)
    assert node(home, "broken").deaf


async def test_in_a_house_without_neighbours_leaving_is_no_outage(home):
    home.neighbours = ["D0:00:00:00:00:01"]  # earbuds, which leave with the phone
    phone = home.add_phone()
    await home.start()
    phone.room = "kitchen"
    await home.run(200, step=5)
    phone.room, home.neighbours = None, []
    await home.run(3600, step=30)
    assert home.state(ROOM) == "not_home"
    assert all(each.up for each in home.runtime.nodes.all.values())


async def test_flapping_changes_no_room_trains_nothing_and_logs_two_lines(
    home, phone, changes, caplog, trained_on
):
    await home.call("train")
    caplog.set_level(logging.INFO)
    for each in (changes, caplog, trained_on):
        each.clear()
    for _ in range(25):
        home.nodes["kitchen"].disconnect()
        await home.run(2)
        home.nodes["kitchen"].connect()
        await home.run(2)
    await home.run(130, step=5)

    assert not rooms(changes)
    assert not trained_on
    assert [each.getMessage() for each in caplog.records if "roomprint" in each.name] == [
        "Node Kitchen node is offline, and is left out",
        "Node Kitchen node is back",
    ]


async def test_a_fault_in_every_update_logs_its_start_and_end(home, phone, caplog):
    caplog.set_level(logging.INFO)
    caplog.clear()
    with patch.object(home.runtime.tracking.tracker, "step", lambda now: now / 0):
        await home.run(20)
    await home.run(2)
    assert [each.levelname for each in caplog.records if "roomprint" in each.name] == [
        "ERROR",
        "INFO",
    ]


@pytest.mark.parametrize("with_model", [True, False])
async def test_a_restart_restores_the_room_while_nodes_connect(home, phone, changes, with_model):
    await home.stop()
    for each in home.nodes.values():
        each.disconnect()
    if not with_model:
        next(home.folder.glob("model/*")).write_bytes(b"damaged")
    changes.clear()
    home.hass.set_state(CoreState.not_running)
    await home.start()
    home.hass.set_state(CoreState.running)

    await home.run(60, step=5)
    for each in home.nodes.values():
        each.connect()
    await home.run(10)

    assert rooms(changes) == ["Kitchen"]
    assert not phone.device.location.restored


async def test_a_restart_keeps_an_absent_phone_away(home, phone, changes):
    phone.room = None
    await home.run(70, step=5)
    await home.stop()
    changes.clear()
    await home.start()
    await home.run(100, step=5)
    assert rooms(changes) == ["not_home"]


@pytest.mark.parametrize("jump_s", [-86_400, 86_400])
async def test_a_jump_of_the_clock_disturbs_neither_tracking_nor_a_survey(
    home, phone, changes, jump_s
):
    await home.call("start_survey", device_id=phone.device_id, area_id="kitchen")
    await home.run(5)
    changes.clear()
    frozen = time.monotonic
    home.freezer.tick(jump_s)
    with patch("time.monotonic", lambda: frozen() - jump_s):
        await home.run(5)
        survey = await home.call("stop_survey", device_id=phone.device_id)
    home.freezer.tick(-jump_s)
    assert (survey["duration_s"], survey["packets"]) == (9, 60)
    assert not rooms(changes)
