"""A person's sensors follow the device that they carry."""

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import restore_state

from .household import add_people, begin, every_trigger, log_triggers, record_states, walk

PERSON = "person.resident_1"


@pytest.fixture
async def devices(hass, home):
    await add_people(hass, "Resident 1")
    return [home.add_phone(name, person=PERSON, away_after_s=40) for name in ("Phone", "Watch")]


@pytest.fixture
async def apart(home, devices):
    """Leave the phone on its charger in the bedroom, and take the watch to the kitchen."""
    await begin(home, phone="bedroom", watch="bedroom")
    await home.run(60)
    await walk(home, devices[1], "kitchen")
    return devices


def whereabouts(home):
    room = home.hass.states.get("sensor.resident_1_room")
    return room.state, room.attributes.get("device")


async def test_a_watch_on_the_move_beats_a_phone_on_its_charger(hass, home, apart):
    assert whereabouts(home) == ("Kitchen", "Watch")
    assert hass.states.get("sensor.resident_1_room").attributes["area_id"] == "kitchen"
    floor = hass.states.get("sensor.resident_1_floor")
    assert (floor.state, floor.attributes["floor_id"]) == ("Ground", "ground")

    apart[0].noise_db = apart[1].noise_db = 4
    rows = record_states(hass, "sensor.resident_1")
    await home.run(600)
    assert rows == []


async def test_the_phone_takes_over_when_it_is_picked_up(home, apart):
    phone, watch = apart
    await walk(home, watch, "bedroom", 60)
    await walk(home, phone, "living_room")
    assert whereabouts(home) == ("Living room", "Phone")


async def test_a_phone_fetched_without_the_watch_takes_over_too(home, apart):
    await home.run(90)
    for room in ("kitchen", "living_room"):
        await walk(home, apart[0], room, 14)
    assert whereabouts(home) == ("Living room", "Phone")


async def test_someone_passing_the_charger_does_not_fetch_the_person(hass, home, apart):
    await home.run(60)
    rows, stirred = record_states(hass, "sensor.resident_1"), False
    for dbm in (-70, -50, -72, -55):
        apart[0].rssi = {"bedroom": dbm, "kitchen": -88, "living_room": -88}
        await home.run(4)
        stirred |= apart[0].device.location.moving
    await home.run(60)
    assert stirred
    assert rows == []


async def test_walking_straight_out_of_the_room_where_the_phone_stays(home, devices):
    await begin(home, phone="kitchen", watch="kitchen")
    await home.run(60)
    assert whereabouts(home) == ("Kitchen", "Phone")
    devices[1].rssi = {"kitchen": -68, "living_room": -90, "bedroom": -97}
    await home.run(5)
    devices[1].rssi = {}
    await home.run(50)
    assert whereabouts(home) == ("not_home", "Watch")


async def test_leaving_with_the_watch_is_leaving(home, apart):
    phone, watch = apart
    await walk(home, watch, None, 60)
    assert whereabouts(home) == ("not_home", "Watch")

    await walk(home, phone, None, 60)
    await walk(home, phone, "bedroom", 60)
    assert whereabouts(home) == ("not_home", "Watch")

    await walk(home, watch, "living_room")
    assert whereabouts(home) == ("Living room", "Watch")


async def test_coming_home_with_either_device(home, devices):
    await begin(home)
    await home.run(45)
    assert whereabouts(home)[0] == "not_home"
    await walk(home, devices[1], "kitchen", 3)
    assert whereabouts(home) == ("Kitchen", "Watch")


async def test_a_watch_that_runs_flat_hands_back_to_the_phone(hass, home, apart):
    await home.run(240)
    rows = record_states(hass, "sensor.resident_1_room")
    await walk(home, apart[1], None, 60)
    assert rows == [("sensor.resident_1_room", "Bedroom")]


@pytest.mark.parametrize("restart", [False, True])
async def test_the_carried_device_is_remembered(hass, home, apart, restart):
    await home.run(60)
    rows = record_states(hass, "sensor.resident_1_room")
    await hass.config_entries.async_unload(home.entry.entry_id)
    if restart:
        hass.data["roomprint_whereabouts"].async_clear()
        assert "sensor.resident_1_room" in restore_state.async_get(hass).last_states
    await home.start()
    await home.run(60)
    assert [state for _, state in rows] == ["unavailable", "Kitchen"]


async def test_pausing_hides_that_device_and_fires_nothing(hass, home, apart):
    fired = await log_triggers(hass, *every_trigger(PERSON))
    await hass.services.async_call("switch", "turn_on", {"entity_id": "switch.watch_pause"}, True)
    assert whereabouts(home) == ("Bedroom", "Phone")
    await hass.services.async_call("switch", "turn_on", {"entity_id": "switch.phone_pause"}, True)
    assert whereabouts(home) == ("unavailable", None)
    await home.run(5)
    assert fired == []


async def test_a_correction_moves_the_person_at_once(hass, home, apart):
    await home.call("correct", device_id=apart[1].device_id, area_id="living_room")
    assert whereabouts(home) == ("Living room", "Watch")


async def test_a_renamed_person_is_followed(hass, home, apart):
    er.async_get(hass).async_update_entity(PERSON, name="Lodger", new_entity_id="person.lodger")
    await home.run(15)
    assert {each.data["person"] for each in home.entry.subentries.values()} == {"person.lodger"}
    assert whereabouts(home) == ("Kitchen", "Watch")
    assert hass.states.get("binary_sensor.kitchen_occupancy").attributes["occupants"] == ["Lodger"]


async def test_a_deleted_person_leaves_nothing_behind(hass, home, apart):
    er.async_get(hass).async_remove(PERSON)
    await home.run(15)
    assert er.async_get(hass).async_get("sensor.resident_1_room") is None
    assert hass.states.get("binary_sensor.kitchen_occupancy").attributes["occupants"] == ["Watch"]
