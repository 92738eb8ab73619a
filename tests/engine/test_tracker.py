"""The default tracker, in a simulated flat."""

import itertools
import threading
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.accuracy.flat import NODES, ROOMS, Flat, site
from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.frames import average
from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.replay import replay
from custom_components.roomprint.engine.site import Room, Site, Source, Spot
from custom_components.roomprint.engine.tracker import METHODS, Tracker
from custom_components.roomprint.engine.training import train


def follow(plan, *surveys, **settings):
    tracker = Tracker(train(plan, surveys, quick=True))
    tracker.add_device("phone", **settings)
    return tracker


def tour(tracker, rooms=ROOMS, laps=10, gain_db=0):
    """Return the share of stays that end in the right room, the same stays each time."""
    flat = Flat()
    flat.gain_db = gain_db
    stays = [room for _ in range(laps) for room in rooms]
    ends = [flat.stay(tracker, flat.faded(flat.point_in(room)), 10)[-1] for room in stays]
    return np.mean([fix.room == room for fix, room in zip(ends, stays, strict=True)])


def test_each_level_of_effort_is_useful():
    assert tour(follow(site([])), NODES) > 0.9
    untaught = tour(follow(site([])))
    assert tour(follow(site())) > untaught + 0.1
    assert tour(follow(site([]), Flat().survey())) > untaught + 0.1
    assert tour(follow(site(), Flat().survey())) > 0.8
    assert tour(follow(site(), Flat().survey(pins=True))) > 0.8


@pytest.mark.parametrize("drawn", [(), ROOMS])
def test_a_half_surveyed_home_reaches_its_other_rooms(drawn):
    half = Flat().survey(["kitchen", "hall", "office"])
    assert tour(follow(site(drawn), half), ["kitchen", "living", "bedroom", "study"]) > 0.7
    assert tour(follow(site(drawn), half)) >= tour(follow(site(drawn)))


def test_taught_rooms_take_hardly_any_stays_from_untaught_ones():
    flat, plan = Flat(), site([])
    untaught = follow(plan)
    half = follow(plan, flat.survey(["kitchen", "living"]))
    others = ["bedroom", "study"]
    assert tour(half, others, laps=40) >= tour(untaught, others, laps=40) - 0.03


def test_a_home_may_mix_drawn_and_undrawn_rooms():
    flat = Flat()
    tracker = follow(site(["kitchen", "hall", "living"]), flat.survey())
    kitchen = flat.stay(tracker, flat.dbm(np.array([1.5, 1.5])), 10)[-1]
    study = flat.stay(tracker, flat.dbm(np.array([10.5, 6.5])), 10)[-1]
    assert (kitchen.room, study.room, study.x) == ("kitchen", "study", None)
    assert np.hypot(kitchen.x - 1.5, kitchen.y - 1.5) < 1.5
    assert 0 < kitchen.radius_m < 2


@pytest.mark.parametrize("gain_db", [-9, 7])
def test_another_phones_gain_is_learnt(gain_db):
    tracker = follow(site(), Flat().survey(pins=True))
    assert tour(tracker, gain_db=gain_db) > 0.75
    assert tracker.dump_learned()["gains_db"]["phone"]["ble"] == pytest.approx(gain_db, abs=3)


@pytest.mark.parametrize("taught", [False, True])
def test_a_phone_at_rest_holds_its_room_and_is_not_moving(taught):
    flat = Flat(1)
    tracker = follow(site([]), *[flat.survey()] * taught)
    fixes = flat.stay(tracker, np.array([-70.0, -99, -73, -99]), 1800)[60:]
    assert len({fix.room for fix in fixes}) == 1
    assert np.mean([fix.moving for fix in fixes]) < 0.03
    walked = flat.stay(tracker, flat.dbm(np.array([11.0, 7.0])), 4)[-1]
    assert (walked.room, walked.moving) == ("study", True)


def test_faint_signals_are_in_no_room_and_teach_no_gain():
    flat = Flat()
    tracker = follow(site(), flat.survey())
    flat.stay(tracker, flat.dbm(flat.point_in("kitchen")), 60)
    garden = flat.stay(tracker, np.full(4, -95.0), 600)[40:]
    assert {(fix.room, fix.floor, fix.x) for fix in garden} == {(None, None, None)}
    assert flat.stay(tracker, flat.dbm(np.array([11.0, 1.0])), 4)[-1].room == "living"


@pytest.mark.parametrize("taught", [["kitchen"], ROOMS])
def test_teaching_an_undrawn_home_keeps_the_garden_outside(taught):
    for flat in map(Flat, range(6)):
        tracker = follow(site([]), flat.survey(taught))
        flat.stay(tracker, flat.dbm(flat.point_in("kitchen")), 60)
        garden = flat.stay(tracker, np.array([-93.0, -95, -97, -99]), 120)[60:]
        assert {fix.room for fix in garden} == {None}


@pytest.mark.parametrize(("slow_dbm", "room"), [(-66, "kitchen"), (-72, "living")])
def test_the_nearer_node_wins_by_3_db_however_seldom_it_reports(slow_dbm, room):
    for rng in map(np.random.default_rng, range(5)):
        tracker = follow(site([]))
        for now in range(120):
            for dbm in rng.normal(-69, 4, 4):
                tracker.observe("phone", "living node", dbm)
            if now % 3 == 0:
                tracker.observe("phone", "kitchen node", rng.normal(slow_dbm, 4))
            fix = tracker.step(now)["phone"]
        assert fix.room == room


def test_a_node_that_reports_once_in_two_minutes_holds_its_room_until_the_phone_moves():
    flat, tracker = Flat(), follow(site([]))

    def stay(levels, seconds):
        return [fix.room for fix in flat.stay(tracker, np.array(levels, float), seconds)]

    laps = []
    for _ in range(8):
        tracker.observe("phone", "kitchen node", -55)
        laps.append(set(stay([-120, -78, -88, -120], 110)))
    assert laps[3:] == [{"kitchen"}] * 5
    assert stay([-120, -58, -88, -80], 6)[-1] == "living"


def test_silence_lowers_confidence_and_then_is_away_unless_all_nodes_are_down():
    flat = Flat()
    tracker = follow(site([]))
    heard = flat.stay(tracker, flat.dbm(np.array([1.0, 1.0])), 10)[-1]
    silent = tracker.step(flat.now + 300)["phone"]
    assert (silent.room, silent.confidence < heard.confidence / 2) == ("kitchen", True)
    tracker.set_offline(flat.sources)
    assert tracker.step(flat.now + 5000)["phone"].room == "kitchen"
    tracker.set_offline([])
    assert tracker.step(flat.now + 5100)["phone"] is None


def test_a_slow_advertiser_gets_longer_before_it_is_away():
    tracker = follow(site([]))
    for now in range(0, 2000, 100):
        tracker.observe("phone", "study node", -60)
        tracker.step(now)
    assert tracker.step(now + 800)["phone"].room == "study"
    assert tracker.step(now + 1100)["phone"] is None


def test_a_new_model_or_another_device_moves_nobody():
    flat = Flat(2)
    tracker = follow(site([]))
    tie = np.array([-70.0, -99, -70, -99])
    room = flat.stay(tracker, tie, 120)[-1].room
    for turn in range(10):
        tracker.add_device(f"watch {turn}")
        tracker.set_model(train(site([]), [], quick=True))
        assert {fix.room for fix in flat.stay(tracker, tie, 10)} == {room}


def test_a_removed_device_is_forgotten_and_leaves_the_others_as_they_were():
    flats, trackers = (Flat(), Flat()), (follow(site()), follow(site()))
    for flat, tracker in zip(flats, trackers, strict=True):
        tracker.add_device("watch")
        tracker.observe("watch", "study node", -50)
        flat.stay(tracker, flat.dbm(np.array([1.0, 1.0])), 5)
    tracker.observe("watch", "study node", -50)
    tracker.remove_device("watch")
    kept, removed = (
        flat.stay(tracker, flat.dbm(np.array([2.0, 2.0])), 5)
        for flat, tracker in zip(flats, trackers, strict=True)
    )
    assert [fix.x for fix in removed] == pytest.approx([fix.x for fix in kept], abs=1e-3)
    tracker.add_device("watch")
    assert (tracker.step(20)["watch"], tracker.heard("watch")) == (None, {})
    tracker.observe("watch", "kitchen node", -50)
    assert tracker.step(21)["watch"].room == "kitchen"
    assert tracker.heard("watch").keys() == {"kitchen node"}


@pytest.mark.parametrize("method", ["knn", "trrs", "pso"])
def test_a_method_is_unsure_of_a_room_that_the_filter_rules_out(method):
    flat, tracker = Flat(), follow(site(), Flat().survey(pins=True), method=method)
    flat.stay(tracker, flat.dbm(np.array([1.0, 1.0])), 30)
    fixes = flat.stay(tracker, flat.dbm(np.array([11.0, 7.0])), 15)
    lagging = [fix.confidence for fix in fixes if fix.room != "study"]
    assert max(lagging) < 0.5
    assert fixes[-1].confidence > 0.8


def test_drawn_and_taught_spots_are_entered_and_left():
    flat = Flat()
    sofa, desk, door = np.array([[10.8, 1.0], [11.0, 7.0], [8.5, 4.5]])
    plan = replace(site(), spots=(Spot("sofa", "living", (10.8, 1.0)), Spot("desk", "study")))
    truth = Truth("study", spot="desk")
    at_desk = Recording.of((r, truth) for _ in range(40) for r in flat.second(flat.dbm(desk)))
    tracker = follow(plan, flat.survey(pins=True), at_desk)
    visits = [flat.stay(tracker, flat.dbm(xy), 60)[-1].spot for xy in (sofa, desk, door)]
    assert visits == ["sofa", "desk", None]


def test_an_unknown_method_is_named():
    with pytest.raises(InputError, match="magic"):
        follow(site(), method="magic")


ODD_SITES = [
    Site(),
    Site(rooms=(Room("hall"),)),
    Site(sources=(Source("kitchen node"),)),
    Site(sources=(Source("kitchen node", x=0, y=0),), bounds=(0, 0, 0.1, 0.1)),
    Site(
        sources=(Source("kitchen node", room="a"),),
        rooms=(Room("a", None, ((0, 0), (0.1, 0), (0, 0.1))),),
    ),
    site([]),
    site(["hall"]),
    site(),
]
PACKETS = st.lists(
    st.tuples(
        st.sampled_from([0, 0.3, 1, 1, 7, 500]),
        st.sampled_from(["phone", "watch"]),
        st.sampled_from(["kitchen node", "study node", "stranger"]),
        st.integers(-128, 5),
    ),
    min_size=1,
    max_size=25,
)


def recording(packets, truth=Truth()):  # noqa: B008
    times = np.cumsum([packet[0] for packet in packets]).tolist()
    return Recording.of((Reading(t, *p[1:]), truth) for t, p in zip(times, packets, strict=True))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(ODD_SITES), PACKETS, PACKETS, st.sampled_from(METHODS), st.booleans())
def test_any_packets_give_sound_fixes_that_ignore_the_future(plan, survey, packets, method, pin):
    truth = Truth("hall", 0, 5.0, 1.0) if pin else Truth("hall")
    model = train(plan, [recording(survey, truth)], quick=True)
    whole = recording(packets)
    track = list(replay(model, whole, method=method))
    for _, _, fix in track:
        assert 0 <= fix.confidence <= 1
        assert fix.room in (*model.rooms, None)
        assert fix.x is None or np.isfinite([fix.x, fix.y]).all()
    cut = np.ceil(whole.time[len(whole) // 2])
    assert set(replay(model, whole[whole.time <= cut], method=method)) <= set(track)


def test_packets_that_come_during_a_step_in_another_thread_are_kept(monkeypatch):
    tracker = follow(site([]))
    counted = []

    def average_and_observe(slots, *rest):
        counted.append(len(slots))
        arrival = threading.Thread(target=tracker.observe, args=("phone", "study node", -60))
        arrival.start()
        arrival.join(10)
        return average(slots, *rest)

    monkeypatch.setattr("custom_components.roomprint.engine.tracker.average", average_and_observe)
    tracker.observe("phone", "study node", -60)
    for now in range(3):
        tracker.step(now)
    assert counted == [1, 1, 1]


def test_a_phone_at_rest_takes_to_a_newly_taught_room_through_two_models():
    flat = Flat()
    tracker, hall = follow(site([])), flat.dbm(np.array([6.0, 2.0]))
    flat.stay(tracker, hall, 200)
    for _ in range(2):
        tracker.set_model(train(site([]), [Flat().survey(["hall"])], quick=True))
    assert flat.stay(tracker, hall, 12)[-1].room == "hall"


@pytest.mark.parametrize("gap_s", [10, 40, 100])
def test_a_slow_advertiser_at_rest_holds_its_room_and_is_followed_when_it_moves(gap_s):
    rng, tracker = np.random.default_rng(0), follow(site([]))

    def advert(now, **levels):
        for room, dbm in levels.items():
            tracker.observe("phone", f"{room} node", rng.normal(dbm, 5))
        return tracker.step(now)["phone"].room

    rooms = [advert(now, kitchen=-70, living=-73) for now in range(0, 7200, gap_s)]
    assert sum(a != b for a, b in itertools.pairwise(rooms[10:])) <= 2
    assert [advert(7200 + i * gap_s, study=-55, living=-80) for i in range(3)][-1] == "study"


def test_a_weak_phone_in_the_garden_is_outside_too():
    flat, tracker = Flat(), follow(site(), Flat().survey())
    tour(tracker, laps=3, gain_db=-8)
    flat.now = 1000
    garden = flat.stay(tracker, np.array([-93.0, -95, -97, -99]), 140)[40:]
    assert {fix.room for fix in garden} == {None}


def test_a_phone_that_only_a_node_without_a_room_hears_is_home_in_no_room():
    plan = site([])
    tracker = follow(replace(plan, sources=(*plan.sources, Source("shed"))))
    Flat().stay(tracker, np.array([-55.0, -85, -85, -90]), 10)
    for now in range(20, 1000, 10):
        tracker.observe("phone", "shed", -60)
        fix = tracker.step(now)["phone"]
    assert (fix.room, fix.floor) == (None, None)
    assert tracker.step(2000)["phone"] is None
