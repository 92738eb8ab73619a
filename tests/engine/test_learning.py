"""What the tracker learns from corrections, from stays and from the nodes' own beacons."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.accuracy.flat import Flat, site
from benchmarks.accuracy.month import examine, live
from custom_components.roomprint.engine.averaging import LIMIT_DB
from custom_components.roomprint.engine.tracker import Tracker
from custom_components.roomprint.engine.training import train

from .test_tracker import follow

HALL, STUDY = np.array([5.0, 1.5]), np.array([11.0, 7.0])


def shifts(tracker):
    return [db for zone in tracker.dump_learned()["shifts_db"].values() for db in zone.values()]


@pytest.mark.parametrize("room", ["hall", "bedroom"])
def test_a_correction_holds_comes_back_after_a_restart_and_can_be_reset(room):
    flat = Flat()
    tracker = follow(site([]))
    assert flat.stay(tracker, flat.dbm(HALL), 60)[-1].room == "kitchen"
    tracker.correct("phone", room)
    assert {fix.room for fix in flat.stay(tracker, flat.dbm(HALL), 300)} == {room}
    assert flat.stay(tracker, flat.dbm(STUDY), 5)[-1].room == "study"

    restarted = follow(site([]))
    restarted.load_learned(json.loads(json.dumps(tracker.dump_learned())))
    assert flat.stay(restarted, flat.dbm(HALL), 40)[-1].room == room
    restarted.reset_learned()
    flat.stay(restarted, flat.dbm(STUDY), 5)
    assert flat.stay(restarted, flat.dbm(HALL), 40)[-1].room == "kitchen"


def test_learning_is_bounded_and_leaves_the_model_alone():
    flat = Flat()
    model = train(site(), [flat.survey()], quick=True)
    before = model.radio_map.signals.dbm.copy()
    tracker = Tracker(model)
    tracker.add_device("phone")
    flat.stay(tracker, flat.dbm(STUDY), 30)
    for _ in range(20):
        tracker.correct("phone", "kitchen")
    assert max(map(abs, shifts(tracker))) == LIMIT_DB
    assert len(tracker.dump_learned()["corrections"]) == 1
    assert (model.radio_map.signals.dbm == before).all()


def test_teaching_a_room_again_drops_only_what_was_learnt_of_it():
    flat = Flat()
    survey = flat.survey()
    tracker = follow(site(), survey)
    flat.stay(tracker, flat.dbm(HALL), 10)
    tracker.correct("phone", "hall")
    tracker.correct("phone", "office")
    before = tracker.dump_learned()["shifts_db"]
    tracker.set_model(train(site(), [survey, flat.survey(["hall"])], quick=True))
    others = {zone: db for zone, db in before.items() if not zone.startswith("hall")}
    assert 0 < len(others) < len(before)
    assert tracker.dump_learned()["shifts_db"] == others


def test_stays_make_up_for_a_node_that_has_gone_behind_a_cupboard():
    flat = Flat()
    model = train(site(), [flat.survey(pins=True)], quick=True)
    tracker = Tracker(model)
    tracker.add_device("phone")
    flat.node_db[0] = -9
    before = examine(flat, model, tracker, 60)[1]
    live(flat, tracker, 150)
    assert examine(flat, model, tracker, 60)[1] < before - 0.1


def test_a_correction_teaches_the_places_around_it_but_no_other_floor():
    flat, plan = Flat(), site()
    attic = replace(plan.rooms[1], id="attic", floor=1)
    tracker = follow(replace(plan, rooms=(*plan.rooms, attic)))
    flat.stay(tracker, flat.dbm(HALL) + np.array([-9, 9, 0, 0]), 30)
    tracker.correct("phone", "hall")
    most = {}
    for zone, db in tracker.dump_learned()["shifts_db"].items():
        most[zone.split()[0]] = max(most.get(zone.split()[0], 0), *map(abs, db.values()))
    assert most["hall"] > most["office"] > most["bedroom"] > 0
    assert "attic" not in most


def test_links_follow_drift_without_calling_it_a_move():
    flat = Flat()
    tracker = follow(site([]))
    flat.beacon(tracker, 10)
    flat.node_db[0] = -12
    flat.beacon(tracker, 20)
    assert tracker.moved_sources() == set()
    # The kitchen's node now reads 12 dB low, and so lower than the bedroom's.
    assert flat.stay(tracker, np.array([-76.0, -90, -71, -90]), 10)[-1].room == "kitchen"


def test_a_survey_keeps_the_drift_that_it_was_made_with_until_the_links_start_afresh():
    flat, tracker = Flat(), follow(site([]))
    flat.beacon(tracker, 10)
    flat.node_db[0] = -4  # heard by its own radio, and by the others'
    flat.beacon(tracker, 20)
    tracker.note_survey("deleted", [])
    tracker.load_learned(json.loads(json.dumps(tracker.dump_learned())))
    tracker.note_survey("later", ["earlier"])
    assert tracker.survey_drift_db("earlier") == tracker.survey_drift_db("deleted") == {}
    assert tracker.survey_drift_db("later")["kitchen node"] == pytest.approx(-4, abs=1)
    tracker.accept_move("kitchen node")
    assert "kitchen node" not in tracker.survey_drift_db("later")


def test_a_moved_node_is_noticed_until_put_back_or_accepted():
    flat = Flat()
    tracker = follow(site([]))
    flat.beacon(tracker, 10)
    home = flat.node_xy[0].copy()
    for place, moved in [((10, 6), {"kitchen node"}), (home, set()), ((10, 6), {"kitchen node"})]:
        flat.node_xy[0] = place
        flat.beacon(tracker, 20)
        assert tracker.moved_sources() == moved
    assert flat.stay(tracker, flat.dbm(np.array([10.0, 6.0])), 10)[-1].room == "study"
    tracker.accept_move("kitchen node")
    flat.beacon(tracker, 20)
    assert tracker.moved_sources() == set()


def test_links_show_an_untaught_home_its_weak_node():
    flat = Flat()
    tracker = follow(site())
    flat.node_db[0] = -10
    flat.beacon(tracker, 10)
    calibrated = train(site(), [], quick=True, links=tracker.links()).radio_map.signals.dbm
    assumed = train(site(), [], quick=True).radio_map.signals.dbm
    change_db = (calibrated - assumed).mean(axis=1)
    assert change_db[0] < change_db[1:].min() - 1


JSON = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(["gains_db", "shifts_db", "corrections", "links"]), JSON))
def test_damaged_learning_never_stops_tracking(data):
    flat = Flat()
    tracker = follow(site([]))
    tracker.load_learned(data)
    assert flat.stay(tracker, flat.dbm(STUDY), 3)[-1].room == "study"


def test_correcting_a_silent_phone_teaches_nothing_of_its_last_room():
    flat, tracker = Flat(), follow(site([]))
    flat.stay(tracker, flat.dbm(STUDY), 60)
    tracker.step(flat.now + 200)
    tracker.correct("phone", "kitchen")
    assert tracker.step(flat.now + 201)["phone"].room == "kitchen"
    flat.now += 201
    assert flat.stay(tracker, flat.dbm(STUDY), 60)[-1].room == "study"


@pytest.mark.parametrize("method", ["fused", "knn"])
def test_a_correction_outlasts_a_new_node_and_a_new_device(method):
    flat, plan = Flat(), site([])
    tracker = follow(replace(plan, sources=plan.sources[:1] + plan.sources[2:]), method=method)
    flat.stay(tracker, flat.dbm(HALL), 100)
    tracker.correct("phone", "hall")
    tracker.set_model(train(plan, [], quick=True))
    tracker.add_device("watch")
    assert {fix.room for fix in flat.stay(tracker, flat.dbm(HALL), 100)} == {"hall"}


def test_a_moved_node_stays_so_over_a_restart():
    flat, tracker, restarted = Flat(), follow(site([])), follow(site([]))
    flat.beacon(tracker, 10)
    flat.node_xy[0] = 10, 6
    flat.beacon(tracker, 20)
    restarted.load_learned(tracker.dump_learned())
    for _ in range(4):
        assert restarted.moved_sources() == {"kitchen node"}
        flat.beacon(restarted, 1)
