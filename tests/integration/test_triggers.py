"""Triggers fire on real moves, and on nothing else."""

import probatio as vol
import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.trigger import async_validate_trigger_config

from .household import add_people, begin, every_trigger, log_triggers, walk

RESIDENT = {"entity_id": "person.resident_1"}


@pytest.fixture
async def phone(hass, home):
    await add_people(hass, "Resident 1")
    return home.add_phone(person="person.resident_1", away_after_s=40)


def set_nodes(home, *, up):
    for node in home.nodes.values():
        node.connect() if up else node.disconnect()


async def set_paused(hass, paused):
    action = "turn_on" if paused else "turn_off"
    await hass.services.async_call("switch", action, {"entity_id": "switch.phone_pause"}, True)


async def test_a_walk_through_the_house(hass, home, phone):
    fired = await log_triggers(hass, *every_trigger("person.resident_1"))
    await begin(home, phone="kitchen")
    assert fired == []

    await walk(home, phone, "living_room")
    assert sorted(fired) == [
        "entered_room living_room Resident 1",
        "left_room kitchen Resident 1",
        "room_empty kitchen Resident 1",
        "room_occupied living_room Resident 1",
    ]

    fired.clear()
    await walk(home, phone, "bedroom")
    assert sorted(each for each in fired if "floor" in each) == [
        "entered_floor upstairs Resident 1",
        "floor_empty ground Resident 1",
        "floor_occupied upstairs Resident 1",
        "left_floor ground Resident 1",
    ]

    fired.clear()
    await walk(home, phone, None, 60)
    assert {each.split()[0] for each in fired} == {
        "left_room",
        "left_floor",
        "room_empty",
        "floor_empty",
    }
    assert len(fired) == 4

    fired.clear()
    await walk(home, phone, "kitchen")
    assert len(fired) == 4
    assert "entered_room kitchen Resident 1" in fired


@pytest.mark.parametrize(
    ("target", "name"),
    [
        (lambda phone: RESIDENT, "Resident 1"),
        (
            lambda phone: {"entity_id": ["sensor.resident_1_room", "person.resident_1"]},
            "Resident 1",
        ),
        (lambda phone: {"entity_id": "device_tracker.phone"}, "Phone"),
        (lambda phone: {"entity_id": "sensor.phone_room"}, "Phone"),
        (lambda phone: {"device_id": phone.device_id}, "Phone"),
    ],
)
async def test_only_the_chosen_target_and_rooms(hass, home, phone, target, name):
    other = home.add_phone("Other")
    await begin(home, phone="kitchen", other="kitchen")
    fired = await log_triggers(
        hass,
        {
            "trigger": "roomprint.entered_room",
            "target": target(phone),
            "options": {"room": "bedroom"},
        },
    )
    await walk(home, other, "bedroom")
    await walk(home, phone, "living_room")
    assert fired == []
    await walk(home, phone, "bedroom")
    assert fired == [f"entered_room bedroom {name}"]


async def test_occupancy_follows_the_first_in_and_the_last_out(hass, home, phone):
    other, cat = home.add_phone("Other"), home.add_phone("Cat", kind="pet")
    kitchen = {"room": ["kitchen"]}
    fired = await log_triggers(
        hass,
        {"trigger": "roomprint.room_occupied", "options": kitchen},
        {"trigger": "roomprint.room_empty", "options": kitchen},
    )
    await begin(home, phone="living_room", other="living_room", cat="living_room")
    for who, room in (
        (cat, "kitchen"),
        (phone, "kitchen"),
        (other, "kitchen"),
        (phone, "living_room"),
        (other, "living_room"),
    ):
        await walk(home, who, room)
    assert fired == ["room_occupied kitchen Resident 1", "room_empty kitchen Other"]


@pytest.mark.parametrize(
    ("trigger", "room"),
    [
        ({"trigger": "roomprint.entered_room", "target": RESIDENT}, "living_room"),
        ({"trigger": "roomprint.left_room", "target": RESIDENT}, "kitchen"),
        ({"trigger": "roomprint.room_occupied"}, "living_room"),
        ({"trigger": "roomprint.room_empty"}, "kitchen"),
    ],
)
async def test_a_duration_must_be_unbroken(hass, home, phone, trigger, room):
    fired = await log_triggers(hass, {**trigger, "options": {"room": room, "for": {"minutes": 1}}})
    await begin(home, phone="kitchen")
    await walk(home, phone, "living_room", 40)
    await walk(home, phone, "kitchen")
    await walk(home, phone, "living_room", 55)
    assert fired == []
    await home.run(90)
    assert len(fired) == 1


async def test_a_wait_outlasts_a_reload_and_a_further_move(hass, home, phone):
    options = {"room": "kitchen", "for": 60}
    fired = await log_triggers(
        hass, {"trigger": "roomprint.left_room", "target": RESIDENT, "options": options}
    )
    await begin(home, phone="kitchen")
    await walk(home, phone, "living_room", 20)
    await home.reload()
    await walk(home, phone, "bedroom", 55)
    assert fired == ["left_room kitchen Resident 1"]


@pytest.mark.parametrize(("afterwards", "count"), [("living_room", 1), ("kitchen", 0)])
async def test_a_wait_that_ends_in_an_outage_looks_first(hass, home, phone, afterwards, count):
    options = {"room": "kitchen", "for": 30}
    fired = await log_triggers(hass, {"trigger": "roomprint.room_empty", "options": options})
    await begin(home, phone="kitchen")
    await walk(home, phone, "living_room")
    set_nodes(home, up=False)
    await walk(home, phone, afterwards, 90)
    assert fired == []
    set_nodes(home, up=True)
    await home.run(20)
    assert len(fired) == count


async def reload(hass, home, phone):
    await home.reload()


async def restart(hass, home, phone):
    """Lose all that is in memory, and have the nodes connect late."""
    await hass.config_entries.async_unload(home.entry.entry_id)
    set_nodes(home, up=False)
    hass.data["roomprint_whereabouts"].async_clear()
    await home.start()
    await home.run(30)
    set_nodes(home, up=True)


async def retrain(hass, home, phone):
    before = home.runtime.training.model
    await home.teach(phone, "kitchen")
    assert home.runtime.training.model is not before


async def outage(hass, home, phone):
    set_nodes(home, up=False)
    await home.run(120)
    for key in ("bedroom", "living_room", "kitchen"):
        home.nodes[key].connect()
        await home.run(8)


async def deafness(hass, home, phone):
    await home.run(180)
    for deaf in (True, False):
        for node in home.nodes.values():
            node.deaf = deaf
        await home.run(90)


async def the_rooms_node_fails(hass, home, phone):
    home.nodes["kitchen"].disconnect()
    await home.run(120)
    home.nodes["kitchen"].connect()


async def the_only_node_in_range_fails(hass, home, phone):
    phone.rssi = {"kitchen": -55}
    await home.run(20)
    await the_rooms_node_fails(hass, home, phone)


async def rename(hass, home, phone):
    ar.async_get(hass).async_update("kitchen", name="Galley")


async def move_to_another_floor(hass, home, phone):
    ar.async_get(hass).async_update("kitchen", floor_id="upstairs")


async def pause(hass, home, phone):
    await set_paused(hass, True)
    await home.run(60)
    await set_paused(hass, False)


async def add_a_device(hass, home, phone):
    home.add_phone("Tablet", person="person.resident_1").room = "bedroom"
    await home.settle()


@pytest.mark.parametrize(
    "upset",
    [
        reload,
        restart,
        retrain,
        outage,
        deafness,
        the_rooms_node_fails,
        the_only_node_in_range_fails,
        rename,
        move_to_another_floor,
        pause,
        add_a_device,
    ],
)
async def test_nothing_fires_falsely(hass, home, phone, upset):
    fired = await log_triggers(hass, *every_trigger("person.resident_1", "sensor.phone_room"))
    await begin(home, phone="kitchen")
    await upset(hass, home, phone)
    await home.run(60)
    assert fired == []

    phone.rssi = None
    await walk(home, phone, "living_room")
    assert "entered_room living_room Resident 1" in fired


@pytest.mark.parametrize("silent_s", [0, 25])
@pytest.mark.parametrize(
    ("stored", "true"), [("kitchen", "bedroom"), ("kitchen", None), (None, "bedroom")]
)
async def test_a_room_stored_before_a_power_cut_starts_no_move(
    hass, home, phone, stored, true, silent_s
):
    await begin(home, phone="kitchen")
    await walk(home, phone, stored, 60)
    fired = await log_triggers(hass, *every_trigger("person.resident_1", "sensor.phone_room"))
    phone.room = None
    await restart(hass, home, phone)
    await home.run(silent_s)
    await walk(home, phone, true, 60)
    assert home.state("sensor.resident_1_room") == ("Bedroom" if true else "not_home")
    assert fired == []

    await walk(home, phone, "living_room")
    assert "entered_room living_room Resident 1" in fired


async def test_someone_who_is_out_does_not_arrive_with_a_reload(hass, home, phone):
    await begin(home, phone="kitchen")
    await walk(home, phone, None, 60)
    fired = await log_triggers(hass, *every_trigger("person.resident_1"))
    await home.reload()
    await home.run(60)
    assert fired == []


async def test_a_move_during_an_outage_is_told_afterwards(hass, home, phone):
    fired = await log_triggers(hass, {"trigger": "roomprint.entered_room", "target": RESIDENT})
    await begin(home, phone="kitchen")
    set_nodes(home, up=False)
    await walk(home, phone, "bedroom", 60)
    set_nodes(home, up=True)
    await home.run(20)
    assert fired == ["entered_room bedroom Resident 1"]


async def test_turning_the_automation_off_ends_its_waits(hass, home, phone):
    fired = await log_triggers(hass, {"trigger": "roomprint.room_empty", "options": {"for": 30}})
    await begin(home, phone="kitchen")
    await walk(home, phone, "bedroom")
    for action in ("turn_off", "turn_on"):
        await hass.services.async_call("automation", action, {"entity_id": "all"}, True)
    await home.run(40)
    assert fired == []


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ({"platform": "roomprint.entered_room"}, "target"),
        ({"platform": "roomprint.entered_room", "target": {}}, "choose a person"),
        ({"platform": "roomprint.room_empty", "options": {"for": -100000}}, "positive"),
        ({"platform": "roomprint.room_empty", "options": {"floor": "ground"}}, "floor"),
    ],
)
async def test_a_bad_trigger_is_refused(hass, home, config, complaint):
    with pytest.raises(vol.Invalid, match=complaint):
        await async_validate_trigger_config(hass, [config])
