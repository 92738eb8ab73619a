"""The papers' methods, in a home with a drawn ground floor and an undrawn upper one."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from custom_components.roomprint.engine.estimators import chain, fingerprints
from custom_components.roomprint.engine.estimators.base import WINDOW_S
from custom_components.roomprint.engine.estimators.fingerprints import Fingerprints
from custom_components.roomprint.engine.estimators.fitting import fit_estimators
from custom_components.roomprint.engine.estimators.knn import Knn
from custom_components.roomprint.engine.estimators.trrs import DB_PER_DECADE, Trrs
from custom_components.roomprint.engine.frames import cut_frames
from custom_components.roomprint.engine.history import filter_window
from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.site import Room, Site, Source
from custom_components.roomprint.engine.training import train
from custom_components.roomprint.engine.walks import hear, walk

METHODS = ("knn", "trrs", "pso", "chain")
# Each room is 4 m square: its floor and its left edge. The east room is never surveyed.
ROOMS = {"west": (0, 0), "middle": (0, 4), "east": (0, 8), "study": (1, 0), "bed": (1, 8)}
SOURCES = (
    Source("a", "ble", 0.5, 0.5, floor=0, room="west"),
    Source("b", "wifi", 1.0, 3.5, floor=0, room="west"),
    Source("c", "ble", 6.0, 3.5, floor=0, room="middle"),
    Source("d", "ble", 11.0, 1.0, floor=0, room="east"),
    Source("e", "ble", 1.0, 2.0, floor=1, room="study"),
    Source("f", "wifi", 11.0, 2.0, floor=1, room="bed"),
)
IDS = [source.id for source in SOURCES]
SITE = Site(
    sources=SOURCES,
    rooms=tuple(
        Room(name, floor, () if floor else ((x, 0), (x + 4, 0), (x + 4, 4), (x, 4)))
        for name, (floor, x) in ROOMS.items()
    ),
)


def dbm(floor, x, y):
    def one(source):
        floors = abs(source.floor - floor)
        metres = np.linalg.norm([source.x - x, source.y - y, 0.5 + 2.8 * floors])
        walls = abs(source.x // 4 - x // 4)
        return -54 + 18 * (source.kind == "wifi") - 20 * np.log10(metres) - 3 * walls - 9 * floors

    return np.array([one(source) for source in SOURCES])


def survey(rooms=("west", "middle", "study", "bed"), seconds=120, every=None):
    rng, rows = np.random.default_rng(0), []
    for visit, room in enumerate(rooms):
        floor, left = ROOMS[room]
        for t in range(seconds):
            x, y = left + 2 + 1.8 * np.sin(t / 5), 2 + 1.8 * np.sin(t / 7.3)
            truth = Truth(room, floor) if floor else Truth(room, floor, x, y)
            rows += [
                (Reading(visit * (seconds + 60) + t, "phone", source, rssi), truth)
                for source, rssi in zip(IDS, rng.normal(dbm(floor, x, y), 3), strict=True)
                if (period := (every or {}).get(source, 1)) and t % period == 0
            ]
    return Recording.of(rows)


def parts(*surveys):
    radio_map = train(SITE, surveys, quick=True).radio_map
    return SITE, radio_map, cut_frames(surveys, IDS, list(ROOMS))


def heard_in(room, devices=30):
    """Return the seconds of devices that lie near the middle of a room."""
    floor, left = ROOMS[room]
    return np.random.default_rng(1).normal(dbm(floor, left + 2, 2), 3, (devices, WINDOW_S, 6))


def window(rssi, offline=()):
    return filter_window(rssi, 1.0 * ~np.isnan(rssi), ~np.isin(IDS, offline))


def share_in(room, estimates):
    return np.mean(estimates.rooms.argmax(axis=1) == list(ROOMS).index(room))


@pytest.fixture(scope="module")
def home():
    return parts(survey())


@pytest.fixture(scope="module")
def fitted(home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chain, "ITERATIONS", 300)
        return fit_estimators(*home)


@pytest.fixture(params=METHODS)
def method(request, fitted):
    return fitted[request.param]


@pytest.mark.parametrize("room", ROOMS)
def test_finds_room_floor_and_position(method, room):
    floor, left = ROOMS[room]
    found = method.estimate(window(heard_in(room)))
    assert share_in(room, found) > 0.9
    assert (found.floors.argmax(axis=1) == floor).all()
    if floor:
        assert np.isnan(found.xy).all()
    else:
        assert np.linalg.norm(found.xy - (left + 2, 2), axis=1).mean() < 1.3


def test_an_offline_source_is_not_read_as_far(method):
    rssi = heard_in("west")
    rssi[..., 0] = np.nan
    assert share_in("west", method.estimate(window(rssi, offline=["a"]))) > 0.9
    stale = method.estimate(window(heard_in("west"), offline=["a"]))
    np.testing.assert_allclose(stale.xy, method.estimate(window(rssi, ["a"])).xy, atol=1e-4)


@pytest.mark.parametrize("period_s", [4, 60])
def test_slow_devices(method, period_s):
    rssi = heard_in("middle")
    rssi[:, np.arange(WINDOW_S)[::-1] % period_s > 0] = np.nan
    assert share_in("middle", method.estimate(window(rssi))) > 0.8


def test_a_device_gets_the_same_answer_alone_as_in_a_batch(method):
    rssi = np.concatenate([heard_in(room, 1) for room in ROOMS])
    together = method.estimate(window(rssi))
    for row in range(len(rssi)):
        for alone, both in zip(method.estimate(window(rssi[[row]])), together, strict=True):
            np.testing.assert_allclose(alone[0], both[row], atol=1e-3)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    arrays(float, (2, WINDOW_S, 6), elements=st.floats(-126, -1) | st.just(np.nan)),
    st.lists(st.sampled_from(IDS)),
)
def test_any_window_gives_probabilities(fitted, rssi, offline):
    for estimator in fitted.values():
        found = estimator.estimate(window(rssi, offline))
        for chances in (found.rooms, found.floors):
            assert (chances >= 0).all()
            np.testing.assert_allclose(chances.sum(axis=1), 1, atol=1e-4)


@pytest.mark.parametrize("form", ["average", "series"])
@pytest.mark.parametrize("metric", ["l2", "l1", "relative"])
def test_knn_matches_scikit_learn(home, form, metric):
    prints = Fingerprints.collect(*home, form)
    queries = window(np.concatenate([heard_in(room, 2) for room in ROOMS]))
    vectors, weights = prints.query(queries)
    distance = {
        "l2": {"p": 2, "metric_params": {"w": weights}},
        "l1": {"p": 1, "metric_params": {"w": weights}},
        "relative": {"metric": lambda a, b: weights @ np.abs((a - b) / np.minimum(a, b))},
    }[metric]
    options = {"n_neighbors": prints.neighbours, "weights": "distance", **distance}
    chances, xy = Knn(prints, metric).classify(queries)

    classifier = KNeighborsClassifier(**options).fit(prints.dbm.T, prints.label)
    np.testing.assert_allclose(chances, classifier.predict_proba(vectors), atol=1e-3)
    regressor = KNeighborsRegressor(**options).fit(prints.dbm.T, prints.xy)
    np.testing.assert_allclose(xy[:6], regressor.predict(vectors[:6]), atol=1e-3)


@pytest.mark.parametrize("form", ["average", "series"])
def test_trrs_is_the_normalised_correlation_whatever_the_gain(home, form):
    prints = Fingerprints.collect(*home, form)
    rssi = heard_in("middle")
    vectors, weights = prints.query(window(rssi))
    expected = cosine_similarity(
        *(weights**0.5 * 10 ** (levels / DB_PER_DECADE) for levels in (vectors, prints.dbm.T))
    )
    np.testing.assert_allclose(Trrs(prints).strengths(window(rssi)), expected, atol=1e-5)
    np.testing.assert_allclose(Trrs(prints).strengths(window(rssi + 8)), expected, atol=1e-3)


def test_pso_drops_a_stray_answer(fitted):
    steady, stray = window(heard_in("west")), window(heard_in("bed"))
    steady.filtered[:, -1] = stray.filtered[:, -1]
    assert share_in("west", fitted["pso"].estimate(steady)) == 1
    steady.filtered[:, -2] = stray.filtered[:, -2]
    assert share_in("bed", fitted["pso"].estimate(steady)) == 1


def test_a_long_stay_neither_grows_the_model_nor_crowds_out_a_room(monkeypatch):
    monkeypatch.setattr(fingerprints, "MOST_FINGERPRINTS", 300)
    prints = Fingerprints.collect(*parts(survey(["study"], 3000), survey(["bed"], 40)))
    assert len(prints) <= 300
    assert prints.classes.rooms[prints.label, list(ROOMS).index("bed")].sum() >= 40


def test_a_node_added_after_the_survey_does_no_harm():
    for estimator in fit_estimators(*parts(survey(every={"c": 0})), quick=True).values():
        assert share_in("middle", estimator.estimate(window(heard_in("middle")))) > 0.9


def test_a_node_that_seldom_reports_is_not_read_as_far():
    rssi = heard_in("west")
    rssi[..., 0] = np.nan
    for estimator in fit_estimators(*parts(survey(every={"a": 110})), quick=True).values():
        assert share_in("west", estimator.estimate(window(rssi))) > 0.9


def test_works_with_no_survey():
    for estimator in fit_estimators(*parts(), quick=True).values():
        assert share_in("west", estimator.estimate(window(heard_in("west")))) > 0.9


@pytest.mark.parametrize("site", [Site(), Site(rooms=SITE.rooms), Site(sources=(Source("a"),))])
def test_nothing_to_fit(site):
    frames = cut_frames([], [source.id for source in site.sources])
    assert fit_estimators(site, train(site, [], quick=True).radio_map, frames) == {}


def test_stored_tflite_bytes_are_never_run(fitted):
    queries = window(heard_in("west"))
    foreign = replace(fitted["chain"], tflite=b"not a model")
    np.testing.assert_array_equal(
        foreign.estimate(queries).xy, fitted["chain"].estimate(queries).xy
    )


def test_weights_of_the_wrong_shape_are_refused(fitted):
    gates, dense, output = fitted["chain"].layers
    with pytest.raises(ValueError, match="doesn't fit"):
        replace(fitted["chain"], layers=(gates[:, 1:], dense, output))


def test_walks_keep_to_a_walking_pace_and_visit_other_rooms(home):
    _, radio_map, _ = home
    rng = np.random.default_rng(0)
    ends = rng.integers(len(radio_map) - 1, size=500)
    path = walk(radio_map, ends, WINDOW_S, rng)
    np.testing.assert_array_equal(path[:, -1], ends)
    changed_room = radio_map.room[path[:, 0]] != radio_map.room[ends]
    assert changed_room[ends < len(radio_map.grid)].any()
    assert changed_room[ends >= len(radio_map.grid)].any()
    on_grid = path[(path < len(radio_map.grid)).all(axis=1)]
    assert np.linalg.norm(np.diff(radio_map.grid.xy[on_grid], axis=1), axis=2).max() < 2.2
    rssi, count = hear(radio_map.signals, path, rng)
    np.testing.assert_array_equal(np.isnan(rssi), count == 0)
    assert abs(np.nanmean(rssi - radio_map.signals.dbm.T[path])) < 0.5
