"""Conditions, and what the automation editor is told of them and of the triggers."""

import probatio as vol
import pytest
from homeassistant.helpers import condition, icon, translation, trigger

from custom_components.roomprint.condition import CONDITIONS
from custom_components.roomprint.trigger import TRIGGERS

from .household import add_people, begin, walk

BOTH = ["person.resident_1", "sensor.other_room"]


@pytest.fixture
async def phone(hass, home):
    await add_people(hass, "Resident 1")
    phone = home.add_phone(person="person.resident_1")
    home.add_phone("Other")
    await begin(home, phone="kitchen", other="living_room")
    return phone


async def build(hass, name, who=None, **options):
    config = {"condition": f"roomprint.{name}", "options": options}
    if who:
        config["target"] = {"entity_id": who}
    validated = await condition.async_validate_condition_config(hass, config)
    return await condition.async_from_config(hass, validated)


async def passes(hass, name, who=None, **options):
    return (await build(hass, name, who, **options)).async_check()


async def test_who_is_where(hass, phone):
    assert await passes(hass, "is_in_room", "person.resident_1", room="kitchen")
    assert not await passes(hass, "is_in_room", "person.resident_1", room="living_room")
    assert await passes(hass, "is_in_room", BOTH, room="kitchen")
    assert not await passes(hass, "is_in_room", BOTH, room="kitchen", behavior="all")
    assert await passes(hass, "is_in_room", BOTH, room=["kitchen", "living_room"], behavior="all")
    assert await passes(hass, "is_on_floor", BOTH, floor="ground", behavior="all")
    assert not await passes(hass, "is_on_floor", BOTH, floor="upstairs")
    assert not await passes(hass, "is_in_room", "person.nobody", room="kitchen", behavior="all")


async def test_what_is_occupied(hass, phone):
    assert await passes(hass, "room_is_occupied", room=["kitchen", "bedroom"])
    assert not await passes(hass, "room_is_occupied", room=["kitchen", "bedroom"], behavior="all")
    assert await passes(hass, "room_is_empty", room="bedroom")
    assert not await passes(hass, "room_is_empty", room="kitchen")
    assert await passes(hass, "floor_is_occupied", floor="ground")
    assert await passes(hass, "floor_is_empty", floor="upstairs")


async def test_durations_run_from_the_move_and_through_a_reload(hass, home, phone):
    minute = {"for": "00:01:00"}
    checks = [
        await build(hass, "is_in_room", "person.resident_1", room="bedroom", **minute),
        await build(hass, "room_is_occupied", room="bedroom", **minute),
        await build(hass, "room_is_empty", room="kitchen", **minute),
    ]
    await home.run(60)
    await walk(home, phone, "bedroom", 50)
    assert [check.async_check() for check in checks] == [False] * 3
    await home.reload()
    await home.run(25)
    assert [check.async_check() for check in checks] == [True] * 3


async def test_nothing_passes_during_an_outage(hass, home, phone):
    for node in home.nodes.values():
        node.disconnect()
    await home.run(30)
    assert not await passes(hass, "is_in_room", "person.resident_1", room="kitchen")
    assert not await passes(hass, "room_is_occupied", room="kitchen")
    assert not await passes(hass, "room_is_empty", room="bedroom")


async def test_a_change_is_announced_to_those_who_wait(hass, home, phone):
    check, results = await build(hass, "room_is_empty", room="kitchen"), []
    stop = await check.async_track_changes(lambda: results.append(check.async_check()))
    await walk(home, phone, "bedroom")
    stop()
    assert results[-1] is True


@pytest.mark.parametrize("options", [{}, {"room": []}])
async def test_a_condition_needs_a_room(hass, home, options):
    with pytest.raises(vol.Invalid, match="room"):
        await build(hass, "room_is_empty", **options)


@pytest.mark.parametrize(
    ("helper", "category", "keys"),
    [(trigger, "triggers", TRIGGERS), (condition, "conditions", CONDITIONS)],
)
async def test_the_editor_has_a_name_and_an_icon_for_each(hass, phone, helper, category, keys):
    described = await helper.async_get_all_descriptions(hass)
    texts = await translation.async_get_translations(hass, "en", category, ["roomprint"])
    icons = (await icon.async_get_icons(hass, category, ["roomprint"]))["roomprint"]
    assert icons.keys() == keys.keys()
    for key in keys:
        fields = described[f"roomprint.{key}"]["fields"]
        needed = ["name", "description", *(f"fields.{field}.name" for field in fields)]
        assert {f"component.roomprint.{category}.{key}.{each}" for each in needed} <= texts.keys()
