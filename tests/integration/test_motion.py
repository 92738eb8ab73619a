"""Motion and presence sensors as further evidence."""

from unittest.mock import patch

import pytest
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from custom_components.roomprint.engine.tracker import Tracker

from .household import begin, record_states

PIR = "binary_sensor.pir"


@pytest.fixture
def sensor_device(hass, home):
    """Opt in a motion sensor whose device is in the living room."""
    device_id = home.nodes["living_room"].device_id
    er.async_get(hass).async_get_or_create(
        "binary_sensor",
        "test",
        "pir",
        original_name="Motion",
        device_id=device_id,
        suggested_object_id="pir",
    )
    hass.states.async_set(PIR, "off")
    hass.config_entries.async_update_entry(home.entry, options={"motion_sensors": [PIR]})
    return device_id


@pytest.fixture
def told():
    """Return what the tracker was last told."""
    with patch.object(Tracker, "set_motion", autospec=True) as set_motion:
        yield lambda: set(set_motion.call_args.args[1])


async def seconds_to_cross(hass, home, phone, *, motion):
    """Walk from the kitchen to just inside the living room, where the signals barely tell."""
    phone.rssi = {"kitchen": -58, "living_room": -76, "bedroom": -88}
    hass.states.async_set(PIR, "off")
    await home.run(40)
    assert home.state("sensor.phone_room") == "Kitchen"
    phone.rssi = {"kitchen": -71, "living_room": -64, "bedroom": -88}
    hass.states.async_set(PIR, "on" if motion else "off")
    for second in range(60):
        if home.state("sensor.phone_room") == "Living room":
            return second
        await home.run(1)
    return 60


async def test_motion_speeds_up_a_move(hass, home, sensor_device):
    phone = home.add_phone()
    phone.noise_db = 4
    await begin(home, phone="kitchen")
    delays = {False: 0, True: 0}
    for seed in range(8):
        for motion in delays:
            phone.rng.seed(seed)
            delays[motion] += await seconds_to_cross(hass, home, phone, motion=motion)
    assert delays[True] < delays[False]


async def test_someone_elses_motion_never_drags_a_still_phone(hass, home, sensor_device):
    phone = home.add_phone()
    await begin(home, phone="kitchen")
    phone.rssi, phone.noise_db = {"kitchen": -66, "living_room": -69, "bedroom": -88}, 5
    await home.run(90)
    rooms = record_states(hass, "sensor.phone_room")
    for state in ("on", "off") * 10:
        hass.states.async_set(PIR, state)
        await home.run(45 if state == "on" else 15)
    assert (home.state("sensor.phone_room"), rooms) == ("Kitchen", [])


async def test_a_sensor_counts_for_the_area_that_it_is_in_now(hass, home, sensor_device, told):
    hass.states.async_set(PIR, "on")
    await home.start()
    assert told() == {"living_room"}

    dr.async_get(hass).async_update_device(sensor_device, area_id="bedroom")
    await home.settle()
    assert told() == {"bedroom"}

    er.async_get(hass).async_update_entity(PIR, area_id="kitchen")
    await home.settle()
    assert told() == {"kitchen"}

    hass.states.async_set(PIR, "unavailable")
    await home.settle()
    assert told() == set()


async def test_roomprints_own_sensors_are_no_evidence(hass, home, sensor_device, told):
    home.add_phone()
    await begin(home, phone="kitchen")
    sensors = [PIR, "binary_sensor.kitchen_occupancy"]
    hass.config_entries.async_update_entry(home.entry, options={"motion_sensors": sensors})
    await home.run(15)
    assert home.state("binary_sensor.kitchen_occupancy") == "on"
    assert told() == set()


async def test_a_renamed_or_deleted_sensor_is_followed(hass, home, sensor_device):
    await home.start()
    er.async_get(hass).async_update_entity(PIR, new_entity_id="binary_sensor.radar")
    await home.settle()
    assert home.entry.options["motion_sensors"] == ["binary_sensor.radar"]
    er.async_get(hass).async_remove("binary_sensor.radar")
    await home.settle()
    assert home.entry.options["motion_sensors"] == []
