"""Teaching, correcting and pausing."""

import threading
import time
from unittest.mock import patch

import numpy as np
import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.plan.schema import parse_plan

GROUND = {
    "rooms": [
        {"area_id": "kitchen", "polygon": [[0, 0], [4, 0], [4, 4], [0, 4]]},
        {"area_id": "living_room", "polygon": [[4, 0], [8, 0], [8, 4], [4, 4]]},
    ]
}


@pytest.fixture
async def phone(home):
    phone = home.add_phone()
    await home.start()
    phone.room = "kitchen"
    await home.run(3)
    return phone


async def start(home, phone, **data):
    await home.call("start_survey", device_id=phone.device_id, **data)
    return home.runtime.teaching.sessions[phone.id]


async def listed(home):
    return (await home.call("list_surveys"))["surveys"]


async def draw(home, **more):
    await home.runtime.plan.async_save(parse_plan({"floors": {"ground": GROUND | more}}))


async def test_a_survey_saves_itself_when_it_has_enough_and_outlasts_a_restart(home, phone):
    session = await start(home, phone, area_id="Kitchen")
    await home.run(30)
    assert session.progress == pytest.approx(0.5, abs=0.02)

    phone.room = None
    await home.run(20)
    assert not session.heard
    assert session.progress == pytest.approx(0.5, abs=0.02)

    phone.room = "kitchen"
    await home.run(35)
    await home.reload()
    [survey] = await listed(home)
    assert (survey["kind"], survey["name"], survey["floor_id"]) == ("room", "Kitchen", "ground")
    assert survey["packets"] == session.packets


async def test_a_duration_overrides_enough(home, phone):
    await start(home, phone, area_id="kitchen", x=1, y=1, duration="00:00:25")
    await home.run(30)
    assert (await listed(home))[0]["packets"] == 25 * 6


async def test_a_point_takes_its_room_from_the_plan_and_moves_with_it(home, phone, trained_on):
    await draw(home, offset=[1, 0])
    await start(home, phone, floor_id="ground", x=5, y=1)
    await home.run(20)
    await draw(home, offset=[1.5, 2])
    await home.settle()

    [survey], [packets] = await listed(home), trained_on[-1].surveys
    assert (survey["area_id"], survey["x"], survey["y"]) == ("living_room", 5.5, 3)
    assert (set(packets.x), set(packets.y)) == ({5.5}, {3})


async def test_a_path_is_interpolated_between_its_corners(home, phone, trained_on):
    await draw(home)
    await start(home, phone, floor_id="ground", path=True)
    await home.run(3)  # before the first corner, the phone could be anywhere
    for x, y, seconds in ((1, 1, 6), (7, 1, 2), (7, 3, 3)):
        await home.call("mark_corner", device_id=phone.device_id, x=x, y=y)
        await home.run(seconds)

    survey = await home.call("stop_survey", device_id=phone.device_id)

    [packets] = trained_on[-1].surveys
    each_second = packets[::6]
    assert survey["path"] == [[1, 1], [7, 1], [7, 3]]
    np.testing.assert_allclose(each_second.x, [1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7, 7])
    np.testing.assert_allclose(each_second.y, [1, 1, 1, 1, 1, 1, 1.5, 2.5])
    assert each_second.room.values() == ["kitchen"] * 3 + ["living_room"] * 5


async def test_a_taught_spot_exists_as_long_as_its_survey(home, phone, trained_on):
    survey_id = await home.teach(phone, "kitchen", 5, spot=" Bar stool ")
    assert home.runtime.home.spot_names == {"kitchen/bar_stool": "Bar stool"}
    assert set(trained_on[-1].surveys[0].spot.values()) == {"kitchen/bar_stool"}
    await home.call("delete_survey", survey_id=survey_id)
    assert not trained_on[-1].site.spots
    assert not list(home.folder.glob("surveys/*"))


async def test_redoing_replaces_a_survey_only_once_the_new_one_is_saved(home, phone):
    first = await home.teach(phone, "kitchen", 3)
    phone.room = None
    with pytest.raises(ServiceValidationError, match="No node heard Phone"):
        await home.teach(phone, "kitchen", 3, replaces=first)
    assert [each["id"] for each in await listed(home)] == [first]

    phone.room = "kitchen"
    second = await home.teach(phone, "kitchen", 3, replaces=first)
    assert [each["id"] for each in await listed(home)] == [second]


async def test_deleting_by_room_and_discarding(home, phone):
    for area_id in ("kitchen", "kitchen", "bedroom"):
        await home.teach(phone, area_id, 2)
    await home.call("delete_survey", area_id="kitchen")
    await start(home, phone, area_id="kitchen")
    await home.run(2)
    await home.call("stop_survey", device_id=phone.device_id, discard=True)
    assert [each["area_id"] for each in await listed(home)] == ["bedroom"]


async def test_a_reload_saves_the_survey_under_way(home, phone):
    await start(home, phone, area_id="kitchen")
    await home.run(10)
    await home.reload()
    assert [each["packets"] for each in await listed(home)] == [60]


async def test_a_survey_that_is_being_saved_during_a_reload_is_not_missed(home, phone):
    await start(home, phone, area_id="kitchen")
    await home.run(3)
    home.hass.async_create_task(home.runtime.teaching.async_stop(phone.device))
    await home.reload()
    assert len(await listed(home)) == 1


@pytest.mark.parametrize(
    ("action", "data", "message"),
    [
        ("start_survey", {"area_id": "dungeon"}, "dungeon"),
        ("start_survey", {}, "which area"),
        ("start_survey", {"area_id": "kitchen", "x": 1}, "both x and y"),
        ("start_survey", {"area_id": "kitchen", "x": "nan", "y": 1}, "both x and y"),
        ("start_survey", {"x": 1, "y": 1}, "which floor"),
        ("start_survey", {"x": 1, "y": 1, "floor_id": "roof"}, "roof"),
        ("start_survey", {"area_id": "kitchen", "spot": " "}, "needs a name"),
        ("start_survey", {"area_id": "kitchen", "replaces": "nothing"}, "nothing"),
        ("start_survey", {"area_id": "kitchen", "device_id": "toaster"}, "toaster"),
        ("stop_survey", {}, "No survey is being recorded"),
        ("correct", {"area_id": "dungeon"}, "dungeon"),
    ],
)
async def test_a_bad_request_names_the_cause(home, phone, action, data, message):
    with pytest.raises(ServiceValidationError, match=message):
        await home.call(action, **{"device_id": phone.device_id, **data})
    assert not home.runtime.teaching.sessions


async def test_deleting_with_an_unknown_id_deletes_nothing(home, phone):
    survey_id = await home.teach(phone, "kitchen", 2)
    with pytest.raises(ServiceValidationError, match="typo"):
        await home.call("delete_survey", survey_id=[survey_id, "typo"])
    assert len(await listed(home)) == 1


async def test_users_may_correct_but_only_admins_may_teach(home, phone, hass_read_only_user):
    user = await home.hass.auth.async_create_user("Guest", group_ids=["system-users"])
    data = {"device_id": phone.device_id, "area_id": "living_room"}

    async def call(action, caller):
        context = Context(user_id=caller.id)
        await home.hass.services.async_call("roomprint", action, data, True, context)

    for action, caller in (("start_survey", user), ("correct", hass_read_only_user)):
        with pytest.raises(Unauthorized):
            await call(action, caller)
    assert home.state("sensor.phone_room") == "Kitchen"
    await call("correct", user)
    assert home.state("sensor.phone_room") == "Living room"


async def test_a_step_that_a_correction_overtakes_is_dropped(home, phone):
    tracking, stale = home.runtime.tracking, {phone.id: Fix("kitchen", 0, confidence=1.0)}
    release, threads = threading.Event(), []

    def slow_step(now):
        threads.append(threading.current_thread())
        release.wait()
        return stale

    with patch.object(tracking.tracker, "step", slow_step):
        for _ in range(2):  # the second finds the first still running
            tracking.async_step(time.monotonic())
        tracking.async_correct(phone.device, "living_room")
        release.set()
        await home.settle()
    assert home.state("sensor.phone_room") == "Living room"
    assert [thread is threading.main_thread() for thread in threads] == [False]


@pytest.mark.parametrize("ending", ["reload", "silence", "enough"])
async def test_a_redo_that_is_cut_short_keeps_the_old_survey(home, phone, ending):
    old = await home.teach(phone, "kitchen", 3)
    await start(home, phone, area_id="kitchen", replaces=old)
    await home.run(2)
    if ending == "reload":
        await home.reload()
    else:
        phone.room = "kitchen" if ending == "enough" else None
        await home.run(320, step=10)
    assert not home.runtime.teaching.sessions
    assert (old in home.runtime.surveys.all) == (ending != "enough")


async def test_a_correction_holds_where_the_signal_is_ambiguous(home, phone):
    phone.rssi = {"kitchen": -65, "living_room": -67, "bedroom": -88}
    await home.run(30)
    assert home.state("sensor.phone_room") == "Kitchen"
    await home.call("correct", device_id=phone.device_id, area_id="living_room")
    await home.run(30)
    assert home.state("sensor.phone_room") == "Living room"


async def test_a_pause_holds_everywhere_and_over_a_restart(home, phone):
    await start(home, phone, area_id="kitchen")
    await home.run(3)

    await home.pause()

    assert b"kitchen" not in (home.folder / "state.json").read_bytes()
    for _ in range(2):
        await home.run(5)
        for entity_id in ("sensor.phone_room", "sensor.phone_x", "device_tracker.phone"):
            assert home.state(entity_id) == "unavailable"
        assert phone.device.last_heard is None
        assert not await listed(home)
        for action in ("start_survey", "correct"):
            with pytest.raises(ServiceValidationError, match="paused"):
                await home.call(action, device_id=phone.device_id, area_id="kitchen")
        await home.reload()
    assert home.state("switch.phone_pause") == "on"

    await home.pause(False)
    assert home.state("sensor.phone_room") == "unknown"
    await home.run(5)
    assert home.state("sensor.phone_room") == "Kitchen"
