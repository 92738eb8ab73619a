"""The blueprints, run as a user's automations."""

import shutil
from pathlib import Path

import pytest
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    async_mock_service,
    setup_test_component_platform,
)

from .household import add_people, begin, walk

BLUEPRINTS = Path(__file__).parents[2] / "blueprints"
ROOMS = ("kitchen", "living_room", "bedroom")


class Lamp(LightEntity):
    _attr_color_mode = ColorMode.ONOFF
    _attr_supported_color_modes = frozenset({ColorMode.ONOFF})
    _attr_is_on = False

    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name

    async def async_turn_on(self, **_):
        self._attr_is_on = True

    async def async_turn_off(self, **_):
        self._attr_is_on = False


@pytest.fixture
async def phone(hass, home):
    await hass.async_add_executor_job(shutil.copytree, BLUEPRINTS, hass.config.path("blueprints"))
    await add_people(hass, "Resident 1")
    assert await async_setup_component(hass, "homeassistant", {})
    setup_test_component_platform(hass, "light", [Lamp(name) for name in (*ROOMS, "aquarium")])
    assert await async_setup_component(hass, "light", {"light": {"platform": "test"}})
    await hass.async_block_till_done()
    for name, room in (*zip(ROOMS, ROOMS, strict=True), ("aquarium", "living_room")):
        er.async_get(hass).async_update_entity(f"light.{name}", area_id=room)
    return home.add_phone(person="person.resident_1")


async def use(hass, name, **inputs):
    config = {"use_blueprint": {"path": f"roomprint/{name}.yaml", "input": inputs}}
    assert await async_setup_component(hass, "automation", {"automation": config})
    await hass.async_block_till_done()
    assert hass.states.get("automation.automation_0").state == "on"


async def follow(hass, **inputs):
    lights = [f"light.{room}" for room in ROOMS]
    await use(hass, "follow_me_lights", who=["person.resident_1"], lights=lights, **inputs)


def lit(hass):
    return {state.object_id for state in hass.states.async_all("light") if state.state == "on"}


async def test_lights_follow(hass, home, phone):
    await follow(hass)
    await begin(home, phone="kitchen")
    await walk(home, phone, "living_room")
    assert lit(hass) == {"living_room"}
    await walk(home, phone, "bedroom")
    assert lit(hass) == {"living_room", "bedroom"}
    await home.run(30)
    assert lit(hass) == {"bedroom"}


async def test_lights_stay_on_for_someone_else(hass, home, phone):
    other = home.add_phone("Other")
    await follow(hass, off_after={"seconds": 0})
    await begin(home, phone="kitchen", other="living_room")
    await walk(home, phone, "living_room")
    await walk(home, phone, "kitchen")
    assert lit(hass) == {"kitchen", "living_room"}
    await walk(home, other, "bedroom")
    assert lit(hass) == {"kitchen"}


async def test_lights_come_on_only_if_asked(hass, home, phone):
    await follow(hass, only_if=[{"condition": "state", "entity_id": "test.dark", "state": "on"}])
    hass.states.async_set("test.dark", "on")
    await begin(home, phone="kitchen")
    await walk(home, phone, "living_room")
    assert lit(hass) == {"living_room"}
    hass.states.async_set("test.dark", "off")
    await walk(home, phone, "bedroom", 45)
    assert lit(hass) == set()


async def heat(hass, **inputs):
    await use(
        hass,
        "empty_room",
        room="kitchen",
        wait={"seconds": 30},
        actions=[{"action": "test.heat", "data": {"to": 16}}],
        occupied_actions=[{"action": "test.heat", "data": {"to": 21}}],
        **inputs,
    )
    return async_mock_service(hass, "test", "heat")


async def test_a_room_is_heated_while_someone_is_in_it(hass, home, phone):
    calls = await heat(hass)
    await begin(home, phone="living_room")
    await walk(home, phone, "kitchen")
    await walk(home, phone, "living_room", 25)
    assert [call.data["to"] for call in calls] == [21]
    await home.run(20)
    assert [call.data["to"] for call in calls] == [21, 16]


@pytest.mark.parametrize(("then", "expected"), [("living_room", [16]), ("kitchen", [21])])
async def test_an_empty_room_waits_for_its_sensors(hass, home, phone, then, expected):
    hass.states.async_set("binary_sensor.radar", "on")
    calls = await heat(hass, sensors=["binary_sensor.radar"])
    await begin(home, phone="kitchen")
    await walk(home, phone, "living_room", 60)
    assert calls == []
    await walk(home, phone, then)
    hass.states.async_set("binary_sensor.radar", "off")
    await home.run(35)
    assert [call.data["to"] for call in calls] == expected
