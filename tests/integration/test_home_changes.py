"""Areas, floors and nodes change; surveys stay."""

from unittest.mock import patch

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import floor_registry as fr

from custom_components.roomprint.plan.schema import parse_plan

ROOM = "sensor.phone_room"
HALL = {"kitchen": -66, "living_room": -66, "bedroom": -72}


@pytest.fixture
async def phone(home):
    """Return a phone in the hall, which has no node and has been taught."""
    phone = home.add_phone()
    home.add_area("Hall", "ground")
    await home.start()
    phone.rssi = dict(HALL)
    await home.teach(phone, "hall", 40)
    await home.run(10)
    assert home.state(ROOM) == "Hall"
    return phone


def sources(training):
    [survey] = training.surveys
    return set(survey.source.values())


async def test_renaming_is_followed_without_training(home, phone, trained_on):
    ar.async_get(home.hass).async_update("hall", name="Lobby")
    fr.async_get(home.hass).async_update("ground", name="Street level")
    dr.async_get(home.hass).async_update_device(home.nodes["kitchen"].device_id, name_by_user="Pi")
    await home.run(1)
    room = home.hass.states.get(ROOM)
    assert (room.state, room.attributes["area_id"]) == ("Lobby", "hall")
    assert home.state("sensor.phone_floor") == "Street level"
    assert home.runtime.nodes.all[home.nodes["kitchen"].source].name == "Pi"
    assert not trained_on


async def test_an_area_takes_its_survey_to_another_floor(home, phone, trained_on):
    ar.async_get(home.hass).async_update("hall", floor_id="upstairs")
    await home.run(3)
    assert (home.state(ROOM), home.state("sensor.phone_floor")) == ("Hall", "Upstairs")
    assert set(trained_on[-1].surveys[0].floor) == {1}


async def test_the_survey_of_a_deleted_area_is_kept_and_returns_with_it(home, phone):
    ar.async_get(home.hass).async_delete("hall")
    await home.run(3)
    assert home.hass.states.get(ROOM).attributes["area_id"] != "hall"
    await home.reload()
    home.add_area("Hall", "ground")
    await home.run(30)
    assert home.state(ROOM) == "Hall"


async def test_floors_need_no_level_and_may_share_one(home, phone):
    floors = fr.async_get(home.hass)
    for level in (0, None):
        floors.async_update("upstairs", level=level)
        phone.rssi, phone.room = None, "bedroom"
        await home.run(10)
        assert home.state("sensor.phone_floor") == "Upstairs"
        assert len({room.floor for room in home.runtime.home.site.rooms}) == 2


async def test_a_home_needs_no_floors(empty_home):
    home = empty_home
    phone = home.add_phone()
    await home.start()
    await home.run(15)
    assert home.state(ROOM) == "unavailable"

    for name in ("Den", "Porch"):
        home.add_node(home.add_area(name))
    phone.room = "porch"
    await home.run(10)
    assert (home.state(ROOM), home.state("sensor.phone_floor")) == ("Porch", "unknown")


async def test_a_node_follows_its_proxys_area(home):
    phone = home.add_phone()
    await home.start()
    office = home.add_area("Office", "upstairs")
    dr.async_get(home.hass).async_update_device(home.nodes["bedroom"].device_id, area_id=office)
    phone.room = "bedroom"
    await home.run(10)
    assert home.state(ROOM) == "Office"


async def test_a_phone_heard_only_by_a_node_without_an_area_is_home(home):
    home.add_node("stray")
    phone = home.add_phone()
    await home.start()
    phone.rssi = {"stray": -50}
    await home.run(5)
    assert home.runtime.nodes.all[home.nodes["stray"].source].area_id is None
    assert home.state("device_tracker.phone") == "home"


async def test_a_survey_still_serves_after_nodes_are_added_and_removed(home, phone, trained_on):
    home.add_node("second", "bedroom")
    phone.rssi["second"] = -75
    await home.run(20)
    assert home.state(ROOM) == "Hall"

    gone = home.nodes["bedroom"]
    await gone.remove()
    await home.run(20)
    assert gone.source not in home.runtime.nodes.all
    assert gone.source not in sources(trained_on[-1])
    assert home.state(ROOM) == "Hall"

    gone.connect()
    await home.run(2)
    assert gone.source in sources(trained_on[-1])


async def test_a_replacement_inherits_surveys_and_its_place_on_the_plan(home, phone, trained_on):
    old, place = home.nodes["kitchen"], {"x": 1.0, "y": 2.0, "z": None}
    await home.runtime.plan.async_save(
        parse_plan({"floors": {"ground": {"nodes": {old.source: place}}}})
    )
    packets = next(home.folder.glob("surveys/*.gz"))
    before = packets.read_bytes()
    for name in ("new", "newer"):
        await old.remove()
        new = home.add_node(name, "kitchen")
        phone.rssi[name] = HALL["kitchen"]
        await home.run(2)

        result = await home.call("replace_node", old=old.source.lower(), new=new.device_id)

        assert result == {"surveys": 1}
        assert new.source in sources(trained_on[-1])
        assert home.runtime.plan.plan["floors"]["ground"]["nodes"] == {new.source: place}
        old = new
    await home.reload()
    await home.run(10)
    assert home.state(ROOM) == "Hall"
    assert packets.read_bytes() == before


async def test_a_replacement_from_another_room_leaves_its_old_readings_behind(
    home, phone, trained_on
):
    await home.call("replace_node", old="Kitchen node", new="bedroom_node")
    [survey] = trained_on[-1].surveys
    inherited = survey.rssi[survey.source.index_in([home.nodes["bedroom"].source]) == 0]
    assert (len(inherited), inherited.mean()) == (80, pytest.approx(HALL["kitchen"], abs=1))


@pytest.mark.parametrize(("old", "message"), [("Attic", "Attic"), ("Bedroom node", "the same")])
async def test_a_replacement_that_makes_no_sense_is_refused(home, phone, old, message):
    with pytest.raises(ServiceValidationError, match=message):
        await home.call("replace_node", old=old, new="Bedroom node")


async def test_a_moved_node_that_is_given_its_new_area_starts_afresh(home, phone, trained_on):
    moved, tracker = home.nodes["bedroom"], home.runtime.tracking.tracker
    with patch.object(tracker, "moved_sources", return_value={moved.source}):
        dr.async_get(home.hass).async_update_device(moved.device_id, area_id="living_room")
        await home.run(2)
    assert sources(trained_on[-1]) == {home.nodes[key].source for key in ("kitchen", "living_room")}


async def test_only_a_new_place_accepts_a_move(home, phone):
    moved, tracker = home.nodes["bedroom"].source, home.runtime.tracking.tracker
    [survey_id] = home.runtime.surveys.all

    async def still_counts_at(x, offset):
        floor = {"nodes": {moved: {"x": x, "y": 1}}, "offset": [offset, 0]}
        await home.runtime.plan.async_save(parse_plan({"floors": {"upstairs": floor}}))
        await home.run(1)
        return moved in home.runtime.surveys.all[survey_id].sources

    assert await still_counts_at(1, offset=0)
    with patch.object(tracker, "moved_sources", return_value={moved}):
        fr.async_get(home.hass).async_update("upstairs", level=2)
        ar.async_get(home.hass).async_update("bedroom", floor_id="ground")
        assert await still_counts_at(3, offset=2)
        assert not await still_counts_at(5, offset=2)
