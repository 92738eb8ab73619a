"""Occupancy of rooms and floors."""

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.template import Template

from .household import add_people, begin, occupants, record_states, walk


async def test_rooms_and_floors_name_their_occupants(hass, home):
    await add_people(hass, "Resident 1")
    phone = home.add_phone("Phone", person="person.resident_1")
    home.add_phone("Watch", person="person.resident_1")
    guest = home.add_phone("Guest")
    await begin(home, phone="kitchen", watch="kitchen", guest="kitchen")
    assert occupants(home, "kitchen") == occupants(home, "ground") == ["Guest", "Resident 1"]
    assert occupants(home, "bedroom") == occupants(home, "upstairs") == []

    await walk(home, guest, "living_room")
    assert occupants(home, "kitchen") == ["Resident 1"]
    assert occupants(home, "ground") == ["Guest", "Resident 1"]

    await walk(home, phone, "bedroom", 30)
    assert occupants(home, "kitchen") == []
    assert occupants(home, "upstairs") == ["Resident 1"]


@pytest.mark.parametrize(
    ("settings", "counted"),
    [
        ({"kind": "pet"}, []),
        ({"kind": "thing"}, []),
        ({"kind": "thing", "occupant": True}, ["Tag"]),
        ({"kind": "pet", "occupant": True}, ["Tag"]),
    ],
)
async def test_pets_and_keys_count_only_if_asked(hass, home, settings, counted):
    home.add_phone("Tag", **settings)
    await begin(home, tag="kitchen")
    assert home.state("sensor.tag_room") == "Kitchen"
    assert occupants(home, "kitchen") == counted


async def test_the_sensors_belong_to_their_area(hass, home):
    await begin(home)
    in_kitchen = Template("{{ area_entities('kitchen') | sort }}", hass).async_render()
    assert in_kitchen == ["binary_sensor.kitchen_occupancy", "sensor.kitchen_occupants"]
    attributes = hass.states.get("binary_sensor.kitchen_occupancy").attributes
    assert attributes["device_class"] == "occupancy"
    assert attributes["friendly_name"] == "Kitchen Occupancy"


async def test_a_room_gets_sensors_once_it_can_be_told_and_keeps_them(hass, home):
    home.add_area("Garage", "ground")
    await begin(home)
    assert hass.states.get("binary_sensor.garage_occupancy") is None

    node = home.add_node("garage")
    await home.run(3)
    assert occupants(home, "garage") == []

    await node.remove()
    await home.run(3)
    await home.reload()
    assert occupants(home, "garage") == []


async def test_areas_and_floors_are_followed(hass, home):
    home.add_phone()
    await begin(home, phone="kitchen")
    ar.async_get(hass).async_update("kitchen", name="Galley", floor_id="upstairs")
    await home.run(5)
    assert hass.states.get("binary_sensor.kitchen_occupancy").name == "Galley Occupancy"
    assert (occupants(home, "ground"), occupants(home, "upstairs")) == ([], ["Phone"])

    ar.async_get(hass).async_delete("living_room")
    fr.async_get(hass).async_delete("ground")
    await home.run(2)
    entities = er.async_entries_for_config_entry(er.async_get(hass), home.entry.entry_id)
    assert not [
        each for each in entities if "living" in each.entity_id or "ground" in each.entity_id
    ]
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), home.entry.entry_id)
    assert {each.name for each in devices} == {
        "Roomprint",
        "Phone",
        "Galley",
        "Bedroom",
        "Upstairs",
    }


async def test_an_outage_or_a_reload_never_reads_as_empty(hass, home):
    home.add_phone(away_after_s=30)
    await begin(home, phone="kitchen")
    rows = record_states(hass, "binary_sensor.kitchen")
    for node in home.nodes.values():
        node.disconnect()
    await home.run(90)
    assert home.state("binary_sensor.bedroom_occupancy") == "unavailable"
    for node in home.nodes.values():
        node.connect()
    await home.run(20)
    await home.reload()
    await home.run(20)
    assert [state for _, state in rows] == ["unavailable", "on", "unavailable", "on"]


async def test_a_paused_device_is_counted_nowhere(hass, home):
    home.add_phone()
    await begin(home, phone="kitchen")
    await hass.services.async_call("switch", "turn_on", {"entity_id": "switch.phone_pause"}, True)
    assert occupants(home, "kitchen") == occupants(home, "ground") == []


async def test_only_real_changes_are_written(hass, home):
    await add_people(hass, "Resident 1")
    phone = home.add_phone(person="person.resident_1")
    await begin(home, phone="kitchen")
    zones = ("kitchen", "living_room", "bedroom", "ground", "upstairs", "resident")
    rows = record_states(hass, "binary_sensor.", *(f"sensor.{zone}" for zone in zones))
    await home.run(120)
    assert rows == []

    await walk(home, phone, "living_room", 30)
    assert sorted(rows) == [
        ("binary_sensor.kitchen_occupancy", "off"),
        ("binary_sensor.living_room_occupancy", "on"),
        ("sensor.kitchen_occupants", "0"),
        ("sensor.living_room_occupants", "1"),
        ("sensor.resident_1_room", "Living room"),
    ]
