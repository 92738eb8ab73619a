"""A real restart, with nodes that reconnect by themselves, fires no trigger."""

import asyncio

import pytest

from custom_components.roomprint.presence.feed import SETTLE_S
from custom_components.roomprint.trigger import TRIGGERS
from demo.product import add_roomprint, track, until_loaded
from demo.waiting import until
from demo.world.space import in_hand

PERSON, AUTOMATION = "person.resident_1", "automation.any_move"
KITCHEN, BEDROOM, GYM = (0, 9.5, 6), (1, 1.5, 2), (2, 8.8, 3)


def stand(home, phone, place):
    home.phones[phone].walker.stand_at(in_hand(home.site, *place))


async def last_triggered(api):
    return (await api.wait_for_state(AUTOMATION, "on"))["attributes"]["last_triggered"]


@pytest.fixture(scope="module")
async def resident(stage, home):
    """One person with two devices, and an automation with every trigger."""
    api = stage.hass.api
    await api.ws("person/create", name="Resident 1")
    entry_id = await add_roomprint(api)
    for key, name in (("iphone", "Phone"), ("android", "Watch")):
        stand(home, key, BEDROOM)
        await track(api, entry_id, name, home.phones[key].identity.text, person=PERSON)
    triggers = [
        {"trigger": f"roomprint.{key}"}
        | ({"target": {"entity_id": PERSON}} if kind.targeted else {})
        for key, kind in TRIGGERS.items()
    ]
    automation = {"alias": "Any move", "mode": "parallel", "triggers": triggers, "actions": []}
    await api.rest("POST", "/api/config/automation/config/any_move", json=automation)
    for name in ("phone", "watch"):
        await api.wait_for_state(f"sensor.{name}_room", "Bedroom")
    await asyncio.sleep(SETTLE_S)


async def test_a_restart_keeps_the_carried_device_and_fires_nothing(stage, home, resident):
    stand(home, "android", KITCHEN)
    await stage.hass.api.wait_for_state("sensor.resident_1_room", "Kitchen")
    await asyncio.sleep(5)
    before = await last_triggered(stage.hass.api)
    assert before

    await stage.hass.restart()
    api = stage.hass.api
    await until_loaded(api)

    async def reconnected():
        return all(node.subscribed for node in stage.nodes.values())

    await until(reconnected, "the nodes to reconnect")
    await asyncio.sleep(SETTLE_S + 10)
    room = (await api.states())["sensor.resident_1_room"]
    assert (room["state"], room["attributes"]["device"]) == ("Kitchen", "Watch")
    assert await last_triggered(api) == before

    stand(home, "android", GYM)
    await api.wait_for_state("binary_sensor.gym_occupancy", "on")
    assert await last_triggered(api) > before
    assert stage.hass.complaints() == []
