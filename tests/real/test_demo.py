"""The finished demo: adverts go in at the nodes, and rooms, people and a light come out."""

import json
import math
from pathlib import Path

import pytest

from custom_components.roomprint.engine.recording_file import read_recording
from demo.dashboard import dashboard
from demo.household import demo_home
from demo.waiting import until
from demo.world.space import in_hand

pytestmark = pytest.mark.usefixtures("demo")


@pytest.fixture(scope="module")
def home():
    return demo_home()


def stand(home, phone, floor, x, y):
    home.phones[phone].walker.stand_at(in_hand(home.site, floor, x, y))


async def test_each_kind_of_phone_is_found_on_its_floor(stage, home):
    stand(home, "iphone", 0, 9.5, 6)
    stand(home, "android", 1, 1.5, 2)
    stand(home, "spare", 2, 8.8, 3)
    for device, room, floor in (
        ("iphone", "Kitchen", "Ground floor"),
        ("android", "Bedroom", "First floor"),
        ("spare_phone", "Gym", "Attic"),
    ):
        await stage.hass.api.wait_for_state(f"sensor.{device}_room", room)
        await stage.hass.api.wait_for_state(f"sensor.{device}_floor", floor)


async def test_the_coordinates_are_near_the_phone(stage):
    async def near():
        states = await stage.hass.api.states()
        x, y = (states[f"sensor.iphone_{axis}"]["state"] for axis in "xy")
        return x != "unknown" and math.dist((float(x), float(y)), (9.5, 6)) < 2

    await until(near, "the iPhone's coordinates")


async def test_people_occupy_rooms_and_a_thing_does_not(stage):
    api = stage.hass.api
    await api.wait_for_state("sensor.resident_2_room", "Bedroom")
    occupied = await api.wait_for_state("binary_sensor.bedroom_occupancy", "on")
    assert occupied["attributes"]["occupants"] == ["Resident 2"]
    assert (await api.states())["binary_sensor.gym_occupancy"]["state"] == "off"


async def test_the_light_follows_a_resident(stage, home):
    async def lit():
        states = await stage.hass.api.states()
        return {room for room, lamp in stage.lamps.items() if states[lamp]["state"] == "on"}

    # The dining room has no node.
    for room, place in (("office", (1, 9.8, 1.2)), ("dining_room", (0, 9.5, 1.2))):
        stand(home, "iphone", *place)

        async def only_there(room=room):
            return await lit() == {room}

        await until(only_there, f"the light to move to the {room}")


async def test_the_android_is_heard_by_bluetooth_and_wifi(stage, demo):
    async def heard_both_ways():
        recorded = await stage.hass.api.call(
            "roomprint.record", response=True, device_id=demo.device_ids["android"], duration=4
        )
        sources = read_recording(Path(recorded["path"])).source.names
        wifi = [source for source in sources if source.startswith("wifi-proxy:")]
        return wifi and stage.nodes["bedroom_node"].source in sources

    await until(heard_both_ways, "readings of both kinds")


async def test_the_dashboard_shows_only_entities_that_exist(stage, home):
    (view,) = dashboard(stage, home)["views"]
    cards = [card for section in view["sections"] for card in section["cards"]]
    shown = {card["entity"] for card in cards if "entity" in card}
    assert shown - (await stage.hass.api.states()).keys() == set()
    saved = await stage.hass.api.ws("lovelace/config", url_path="who-is-where")
    assert "custom:roomprint-card" in json.dumps(saved)


async def test_nothing_is_logged(stage):
    assert stage.hass.complaints() == []
