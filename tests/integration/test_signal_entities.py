"""Readings from the Companion app's sensors and from routers' entities."""

import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

ROOM = "sensor.phone_room"
UUID = "11111111-2222-3333-4444-555555555555"
DBM = {"unit_of_measurement": "dBm"}
HOME_POINT, WORK_POINT = "10:00:00:00:00:01", "10:00:00:00:00:02"
DISTANCES = {"kitchen": (1.2, 9.5), "bedroom": (11.0, 0.6)}


def register(hass, platform, *keys):
    entry = MockConfigEntry(domain=platform)
    entry.add_to_hass(hass)
    return [
        er.async_get(hass).async_get_or_create(
            "sensor", platform, f"abc_{key}", config_entry=entry, suggested_object_id=key
        )
        for key in keys
    ]


async def add_phone(home, entities, **identity):
    phone = home.add_phone(signal_entities=[each.id for each in entities], **identity)
    await home.start()
    await home.run(1)
    return phone


def monitor(home, area_id, wobble=0.0):
    beacons = {f"{UUID}_1_{n}": metres + wobble for n, metres in enumerate(DISTANCES[area_id])}
    attributes = {
        **beacons,
        "options": ["Monitoring"],
        f"{UUID}_2_0": -1.0,
        "icon": "mdi:bluetooth",
    }
    home.hass.states.async_set("sensor.beacon_monitor", "Monitoring", attributes)


async def walk(home, area_id, seconds):
    for second in range(0, seconds, 2):
        monitor(home, area_id, second % 6 / 20)
        await home.run(2)


@pytest.fixture
async def taught_monitor(home):
    phone = await add_phone(home, register(home.hass, "mobile_app", "beacon_monitor"), address=None)
    for area_id in DISTANCES:
        await home.call("start_survey", device_id=phone.device_id, area_id=area_id)
        await walk(home, area_id, 40)
        await home.call("stop_survey", device_id=phone.device_id)
    return phone


async def test_the_beacon_monitor_alone_gives_the_room(home, taught_monitor):
    for area_id in DISTANCES:
        await walk(home, area_id, 90)  # two slow beacons take about 50 s to change the floor
        assert home.state(ROOM) == area_id.capitalize()
    assert f"beacon:{UUID}_2_0" not in home.runtime.nodes.all


async def test_a_still_phone_stays_while_the_app_repeats_itself(home, taught_monitor):
    await walk(home, "kitchen", 30)
    for _ in range(2):
        monitor(home, "kitchen")
        await home.run(900)
        assert home.state(ROOM) == "Kitchen"

    await home.run(1200)
    assert home.state(ROOM) == "not_home"


async def test_a_value_that_is_restored_brings_nobody_home(home, taught_monitor):
    monitor(home, "kitchen")
    await home.run(2)
    home.hass.states.async_set("sensor.beacon_monitor", "unavailable")
    await home.run(2)
    last_heard = taught_monitor.device.last_heard
    monitor(home, "kitchen")
    await home.run(30)

    assert taught_monitor.device.last_heard == last_heard


async def test_a_phone_that_hears_no_beacon_any_more_leaves(home, taught_monitor):
    await walk(home, "kitchen", 30)
    home.hass.states.async_set("sensor.beacon_monitor", "Monitoring")
    await home.run(900)

    assert home.state(ROOM) == "not_home"


async def test_routers_give_the_room_of_the_area_that_their_entities_have(home):
    entities = register(home.hass, "router", "kitchen", "bedroom")
    for entity in entities:
        area_id = entity.entity_id.removeprefix("sensor.")
        er.async_get(home.hass).async_update_entity(entity.entity_id, area_id=area_id)
    await add_phone(home, entities, address=None)
    er.async_get(home.hass).async_update_entity("sensor.bedroom", new_entity_id="sensor.renamed")

    for second in range(20):
        home.hass.states.async_set("sensor.kitchen", -75 - second % 2, DBM)
        home.hass.states.async_set("sensor.renamed", -40 - second % 2, DBM)
        await home.run(1)

    assert home.state(ROOM) == "Bedroom"


@pytest.mark.parametrize(
    ("state", "attributes", "dbm"),
    [
        ("-61", DBM, -61),
        ("-61.5", DBM, -61.5),
        ("home", {"signal_strength": "-62dBm@6Mbps"}, -62),
        ("home", {"signal_strength": "-62@HT20-7"}, -62),
        ("home", {"rssi": -63}, -63),
        ("not_home", {"rssi": -63}, None),
        ("-1", DBM, None),
        ("0", DBM, None),
        ("nan", DBM, None),
        ("unknown", DBM, None),
        ("-61", {"unit_of_measurement": "°C"}, None),
    ],
)
async def test_what_counts_as_a_signal(home, state, attributes, dbm):
    phone = home.add_phone(signal_entities=["device_tracker.client"])
    await home.start()
    await home.run(1)
    home.hass.states.async_set("device_tracker.client", state, attributes)
    await home.run(2)

    heard = home.runtime.tracking.tracker.heard(phone.id).get("entity:device_tracker.client")
    assert (heard and heard[0]) == (dbm and pytest.approx(dbm, abs=0.1))


async def test_a_value_from_before_the_start_is_no_reading(home):
    [entity] = register(home.hass, "router", "signal")
    home.hass.states.async_set(entity.entity_id, -50, DBM)
    home.freezer.tick(0.1)
    phone = await add_phone(home, [entity], address=None)
    await home.run(30)

    assert phone.device.last_heard is None


async def test_a_router_that_repeats_its_last_value_keeps_nobody_home(home):
    [entity] = register(home.hass, "router", "signal")
    phone = await add_phone(home, [entity], away_after_s=60)

    def repeat():
        home.hass.states.async_set(entity.entity_id, -50, DBM)

    phone.room = "kitchen"
    await home.run(10, repeat)
    assert home.state(ROOM) == "Kitchen"
    phone.room = None
    await home.run(70, repeat)
    assert home.state(ROOM) == "not_home"


async def test_the_apps_wifi_signal_counts_only_on_a_taught_access_point(home):
    signal, bssid = register(home.hass, "mobile_app", "wifi_signal_strength", "wifi_bssid")
    phone = await add_phone(home, [signal], address=None, away_after_s=60)

    async def stay_on(access_point, seconds):
        home.hass.states.async_set(bssid.entity_id, access_point.lower())
        for second in range(0, seconds, 5):
            home.hass.states.async_set(signal.entity_id, -50 - second % 2, DBM)
            await home.run(5)

    await home.call("start_survey", device_id=phone.device_id, area_id="kitchen")
    await stay_on(HOME_POINT, 60)
    await home.call("stop_survey", device_id=phone.device_id)
    await stay_on(HOME_POINT, 20)
    assert home.state(ROOM) != "not_home"

    await stay_on(WORK_POINT, 70)
    assert home.state(ROOM) == "not_home"
