"""Drawing, storing and following the floor plan."""

import errno
import json
import shutil
from unittest.mock import patch

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import issue_registry as ir
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.site import Door, Landing, Spot, Stairs
from custom_components.roomprint.plan.follow import follow_areas
from custom_components.roomprint.plan.geometry import plan_to_site, site_to_plan
from custom_components.roomprint.plan.schema import parse_plan

from .plan_editor import FIXTURE, IMAGES, Editor, drawn_plan, picture, plan_folder, with_image

SQUARE = [[0, 0], [1, 0], [1, 1], [0, 1]]


@pytest.fixture
async def editor(home, hass_ws_client, hass_client):
    await home.start()
    return Editor(await hass_ws_client(), await hass_client())


async def move_area(home, area_id, floor_id):
    ar.async_get(home.hass).async_update(area_id, floor_id=floor_id)
    await home.settle()


async def test_a_saved_plan_reaches_the_tracker_and_survives_a_reload(home, editor):
    await editor.save(drawn_plan())
    await home.reload()

    assert await editor.read() == {"revision": 1, "plan": drawn_plan(), "problem": None}
    site = home.runtime.training.model.site
    assert {room.id: room.polygon[0] for room in site.rooms} == {
        "kitchen": (0, 0),
        "living_room": (4, 0),
        "bedroom": (0, 0),
    }
    assert [(node.x, node.y, node.z, node.floor, node.room) for node in site.sources] == [
        (0.5, 2, 1.1, 0, "kitchen"),
        (7.5, 2, None, 0, "living_room"),
        (1, 1, None, 1, "bedroom"),
    ]
    assert site.doors == (Door(0, (4, 1), (4, 1.9)),)
    assert site.stairs == (Stairs(Landing(0, 3, 3), Landing(1, 3, 1)),)
    assert site.spots == (Spot("living_room/big_sofa", "living_room", (6, 3), 1),)
    assert site.elevation_m(1) == 3.1


async def test_a_plan_gives_a_phone_coordinates(home, editor):
    phone = home.add_phone()
    phone.room = "living_room"
    await home.run(5)
    assert home.state("sensor.phone_x") == "unknown"

    await editor.save(drawn_plan())
    await home.run(15)

    assert 4 < float(home.state("sensor.phone_x")) < 8


async def test_two_tabs_cannot_overwrite_each_other(editor, hass_ws_client):
    other = Editor(await hass_ws_client(), None)
    await editor.socket.send_json_auto_id(
        {"type": "roomprint/plan/save", "revision": 0, "plan": drawn_plan()}
    )
    second = await other.ask("save", revision=0, plan={"bounds": [0, 0, 1, 1]})
    first = await editor.socket.receive_json()

    winner, loser = (first, second) if first["success"] else (second, first)
    assert loser["error"]["code"] == "conflict"
    assert await editor.plan() == winner["result"]["plan"]


async def test_a_subscription_follows_changes_across_a_reload(home, editor, hass_ws_client):
    watcher = Editor(await hass_ws_client(), None)
    await watcher.ask("subscribe")
    await home.reload()
    await editor.save(drawn_plan())

    events = [(await watcher.socket.receive_json())["event"] for _ in range(2)]
    assert [event["revision"] for event in events] == [0, 1]
    assert events[-1]["plan"] == drawn_plan()


async def test_other_users_can_only_look(editor, hass_ws_client, hass_read_only_access_token):
    await editor.save(drawn_plan())
    guest = Editor(await hass_ws_client(access_token=hass_read_only_access_token), None)

    assert (await guest.try_save({}))["error"]["code"] == "unauthorized"
    assert (await guest.ask("place"))["error"]["code"] == "unauthorized"
    assert await guest.plan() == drawn_plan()


def ground(**drawing):
    return {"floors": {"ground": drawing}}


def spot(name):
    return {"area_id": "kitchen", "name": name, "x": 1, "y": 1}


LANDING = {"floor_id": "ground", "x": 0, "y": 0}


@pytest.mark.parametrize(
    ("plan", "named"),
    [
        (ground(rooms=[{"polygon": SQUARE[:2]}]), "polygon"),
        (ground(rooms=[{"polygon": SQUARE * 33}]), "128"),
        (ground(rooms=[{"polygon": SQUARE}] * 257), "256"),
        (ground(rooms=[{"area_id": "kitchen", "polygon": SQUARE}] * 2), "'kitchen' is drawn twice"),
        (ground(nodes={"a": {"x": -100000, "y": 0}}), "from -1000 to 1000"),
        (ground(nodes={"a": {"x": "1", "y": 0}}), "expected a number"),
        (ground(spots=[spot("Sofa"), spot("sofa")]), "'kitchen/sofa' is drawn twice"),
        (ground(lifts=[]), "lifts"),
        ({"floors": {str(number): {} for number in range(33)}}, "32"),
        ({"stairs": [{"from": LANDING, "to": LANDING}]}, "two different floors"),
        ({"bounds": [5, 0, 1, 1]}, "bounds"),
        (with_image(drawn_plan(), "../plan.json"), "image"),
        (with_image(drawn_plan(), "0" * 32 + ".png"), "upload it again"),
    ],
)
async def test_a_bad_plan_is_named_and_changes_nothing(editor, plan, named):
    await editor.save(drawn_plan())

    error = (await editor.try_save(plan))["error"]

    assert error["code"] == "invalid_format"
    assert named in error["message"]
    assert await editor.plan() == drawn_plan()


async def test_a_full_disk_is_reported_and_keeps_the_old_plan(home, editor):
    await editor.save(drawn_plan())

    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        answer = await editor.try_save({})
        status, refusal = await editor.upload(picture())

    assert "No space left" in answer["error"]["message"]
    assert (status, "No space left" in refusal["message"]) == (500, True)
    assert await editor.plan() == drawn_plan()
    await home.reload()
    assert await editor.plan() == drawn_plan()


async def test_version_1_opens_whole(home, editor):
    stored = json.loads((FIXTURE / "plan.json").read_text())
    await home.hass.async_add_executor_job(shutil.copytree, FIXTURE, plan_folder(home.hass))
    await home.reload()

    assert await editor.read() == {"revision": 7, "plan": stored["plan"], "problem": None}
    image_id = stored["plan"]["floors"]["ground"]["image"]["id"]
    response = await editor.http.get(f"{IMAGES}/{image_id}")
    assert await response.read() == (FIXTURE / "images" / image_id).read_bytes()


@pytest.mark.parametrize(
    "content",
    [
        "",
        '{"version": 1, "revision": 1, "pl',
        '{"version": 1, "revision": 1, "plan": {"floors": 3}}',
        '{"version": 2, "revision": 1, "plan": {}}',
    ],
)
async def test_a_damaged_or_newer_store_is_kept_and_reported(home, editor, content):
    path = plan_folder(home.hass) / "plan.json"
    path.parent.mkdir(parents=True)
    path.write_text(content)
    await home.reload()

    assert "plan.json" in (await editor.read())["problem"]
    assert ir.async_get(home.hass).async_get_issue("roomprint", "unreadable_file_plan.json")
    assert "left untouched" in (await editor.try_save(drawn_plan()))["error"]["message"]
    assert (await editor.upload(picture()))[0] == 500
    assert path.read_text() == content


async def test_removing_the_integration_removes_plan_and_images(home, editor):
    image_id = await editor.add_image(picture())
    await editor.save(with_image(drawn_plan(), image_id))
    assert plan_folder(home.hass).exists()

    await home.hass.config_entries.async_remove(home.entry.entry_id)

    assert not plan_folder(home.hass).exists()
    assert (await editor.http.get(f"{IMAGES}/{image_id}")).status == 404


async def test_a_room_follows_its_area_to_another_floor_and_back(home, editor):
    await editor.save(drawn_plan())

    await move_area(home, "living_room", "upstairs")
    upstairs = (await editor.plan())["floors"]["upstairs"]
    assert upstairs["rooms"][-1]["area_id"] == "living_room"
    assert home.nodes["living_room"].source in upstairs["nodes"]
    assert (len(upstairs["spots"]), len(upstairs["sockets"])) == (1, 1)

    await move_area(home, "living_room", "ground")
    assert await editor.plan() == drawn_plan()


async def test_a_deleted_floor_hands_its_whole_plan_to_its_successor(home, editor):
    drawn = await editor.save(with_image(drawn_plan(), await editor.add_image(picture())))

    fr.async_get(home.hass).async_delete("ground")
    await home.settle()
    assert (await editor.plan())["floors"][""] == drawn["floors"]["ground"]

    home.add_floor("Downstairs", 0)
    for area_id in ("kitchen", "living_room"):
        await move_area(home, area_id, "downstairs")
    plan = await editor.plan()
    assert plan["floors"].keys() == {"downstairs", "upstairs"}
    assert plan["floors"]["downstairs"] == drawn["floors"]["ground"]
    assert plan["stairs"][0]["from"]["floor_id"] == "downstairs"


async def test_a_deleted_area_keeps_its_outline_but_is_no_longer_tracked(home, editor):
    await editor.save(drawn_plan())

    ar.async_get(home.hass).async_delete("living_room")
    await home.settle()

    assert await editor.plan() == drawn_plan()
    assert {room.id for room in home.runtime.home.site.rooms} == {"kitchen", "bedroom"}


async def test_the_next_node_lowers_the_expected_error(editor):
    plan = drawn_plan()
    plan["floors"]["ground"]["sockets"] = []
    await editor.save(plan)

    advice = (await editor.ask("place", count=2))["result"]

    assert len(advice["nodes"]) == 2
    assert all(node["area_id"] for node in advice["nodes"])
    assert advice["after"]["mean_m"] < advice["before"]["mean_m"]
    assert advice["after"]["cells"].keys() == {"ground", "upstairs"}
    assert await editor.plan() == plan


async def test_the_next_node_keeps_to_the_sockets(editor):
    await editor.save(drawn_plan())

    assert (await editor.ask("place"))["result"]["nodes"] == [
        {"floor_id": "ground", "area_id": "living_room", "x": 4.2, "y": 3.8}
    ]
    assert "socket" in (await editor.ask("place", count=2))["error"]["message"]


async def test_the_next_node_needs_rooms(editor):
    assert "draw the rooms" in (await editor.ask("place"))["error"]["message"]


def test_a_plan_comes_back_from_its_site():
    plan = parse_plan(drawn_plan())
    del plan["floors"]["upstairs"]["rooms"][1]  # a site has no rooms without a name

    site = plan_to_site(plan, {"ground": 0, "upstairs": 1})

    assert site_to_plan(site, {0: "ground", 1: "upstairs"}, plan) == plan


def inventory(plan):
    kinds = ("rooms", "doors", "nodes", "spots", "sockets")
    drawn = [thing for floor in plan["floors"].values() for kind in kinds for thing in floor[kind]]
    return sorted(json.dumps(thing, sort_keys=True) for thing in drawn), len(plan["stairs"])


FLOOR_IDS = st.sampled_from(["ground", "upstairs", "attic"])
AREA_FLOORS = st.dictionaries(st.sampled_from(["kitchen", "living_room", "bedroom"]), FLOOR_IDS)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.tuples(AREA_FLOORS, st.sets(FLOOR_IDS)), max_size=4))
def test_no_shuffle_of_areas_and_floors_loses_anything(changes):
    plan = parse_plan(drawn_plan())
    before = inventory(plan)
    for area_floors, empty_floors in changes:
        plan = follow_areas(plan, area_floors, empty_floors | set(area_floors.values()))
        assert inventory(plan) == before
        for floor_id, floor in plan["floors"].items():
            assert all(area_floors.get(r["area_id"], floor_id) == floor_id for r in floor["rooms"])


KEYS = st.sampled_from(
    ["floors", "stairs", "bounds", "rooms", "nodes", "image", "polygon", "x", ""]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(JSON | st.builds(lambda key, value: ground(**{key: value}), KEYS, JSON))
def test_any_json_is_a_plan_or_is_refused(data):
    try:
        plan = parse_plan(data)
    except InputError:
        return
    assert parse_plan(json.loads(json.dumps(plan, allow_nan=False))) == plan
