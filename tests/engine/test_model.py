"""The radio map, the ways through a home, the quality report and the model's file."""

import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern

from benchmarks.accuracy.flat import ROOMS, Flat, site
from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.grid import MOST_CELLS, build_grid
from custom_components.roomprint.engine.model_file import load_model, save_model
from custom_components.roomprint.engine.motion import Motion
from custom_components.roomprint.engine.path_loss import terms
from custom_components.roomprint.engine.process import Process, Sample
from custom_components.roomprint.engine.recording import Labels
from custom_components.roomprint.engine.replay import replay
from custom_components.roomprint.engine.site import Door, Landing, Site, Stairs
from custom_components.roomprint.engine.tracker import METHODS
from custom_components.roomprint.engine.training import train


@pytest.fixture(scope="module")
def model():
    """Teach the hall as if it were the office too, and leave the study out."""
    flat = Flat()
    hall = flat.survey(["hall"])
    twin = replace(hall, room=Labels(("office",), hall.room.codes))
    return train(site([]), [flat.survey(["kitchen", "living", "bedroom"]), hall, twin])


def test_the_process_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    xy, wanted, miss = rng.uniform(0, 9, (40, 2)), rng.uniform(0, 9, (9, 2)), rng.normal(0, 4, 40)
    sample = Sample(xy, np.zeros(40, int), np.zeros((40, 4)), miss, np.ones(40))
    mean, doubt, _ = Process(5, 3, 2).predict(sample, wanted, np.zeros((9, 4)))
    reference = GaussianProcessRegressor(25 * Matern(3, nu=0.5), alpha=5, optimizer=None)
    expected, spread = reference.fit(xy, miss).predict(wanted, return_std=True)
    np.testing.assert_allclose([mean, doubt], [expected, spread**2])


def test_the_map_learns_shadows_that_path_loss_misses():
    flat = Flat()
    flat.move_furniture(5)

    def error_db(*surveys):
        radio_map = train(site(), surveys, quick=True).radio_map
        truth = np.array([flat.dbm(xy) for xy in radio_map.grid.xy]).T
        return np.std(radio_map.signals.dbm[:, :-1] - truth)

    assert error_db(flat.survey(pins=True)) < error_db() / 2


def test_walls_are_counted_and_doors_are_not():
    plan = replace(site(), doors=(Door(0, (4, 0.5), (4, 1.5)),))
    points = np.array([[3.0, 3.0], [5.0, 3.0], [9.0, 3.0], [5.0, 1.0]])
    assert (-terms(plan, plan.sources[0], points, np.zeros(4, int))[:, 2]).tolist() == [0, 1, 2, 0]


@pytest.mark.parametrize("turn", [1, -1])
def test_a_path_through_an_undrawn_room_meets_two_walls_however_the_rooms_were_drawn(turn):
    plan = site(["kitchen", "living"])
    kitchen, *others = plan.rooms
    plan = replace(plan, rooms=(replace(kitchen, polygon=kitchen.polygon[::turn]), *others))
    points = np.array([[3.0, 3.0], [9.0, 3.0]])
    assert (-terms(plan, plan.sources[0], points, np.zeros(2, int))[:, 2]).tolist() == [0, 2]
    in_the_hall = replace(plan.sources[0], x=6, y=2)
    assert (-terms(plan, in_the_hall, points, np.zeros(2, int))[:, 2]).tolist() == [1, 1]


def after_walking(plan, room, seconds=10):
    model = train(plan, [], quick=True)
    radio_map = model.radio_map
    belief = radio_map.prior[None] * (radio_map.room == ROOMS.index(room))
    belief /= belief.sum()
    motion = Motion(radio_map)
    for _ in range(seconds):
        belief = motion.spread(belief, np.ones((1, 1)), np.zeros((1, 1)))
    assert belief.sum() == pytest.approx(1, abs=1e-4)
    return {name: belief[0, radio_map.room == i].sum() for i, name in enumerate(ROOMS)}


def test_people_pass_through_doors():
    doors = Door(0, (4, 1), (4, 2)), Door(0, (4, 6), (4, 7))
    assert after_walking(site(), "kitchen")["bedroom"] > 0.05
    shares = after_walking(
        replace(site(["kitchen", "hall", "bedroom", "office"]), doors=doors), "kitchen"
    )
    assert shares["hall"] > 0.05
    assert shares["bedroom"] < 0.02


def test_people_change_floors_by_the_stairs():
    rooms = site().rooms
    upstairs = [
        replace(room, floor=1, polygon=below.polygon)
        for room, below in zip(rooms[3:], rooms, strict=False)
    ]
    plan = replace(site(), rooms=(*rooms[:3], *upstairs))
    assert after_walking(plan, "kitchen")["bedroom"] > 0
    shares = after_walking(
        replace(plan, stairs=(Stairs(Landing(0, 1, 1), Landing(1, 11, 1)),)), "kitchen", 3
    )
    assert shares["study"] > 0.05
    assert shares["bedroom"] < 1e-4


def test_a_huge_site_gets_larger_cells():
    assert MOST_CELLS / 2 < len(build_grid(Site(bounds=(0, 0, 1000, 1000)))) <= MOST_CELLS


def test_the_report_names_what_is_confused_and_what_is_untaught(model):
    assert model.quality.accuracy["kitchen"] > 0.7
    assert "study" not in model.quality.accuracy
    assert set(model.quality.confusions[0][:2]) == {"hall", "office"}
    assert model.quality.survey_next[0][1] == "confused"
    assert ("study", "untaught", None) in model.quality.survey_next


def test_a_saved_model_tracks_the_same_and_holds_a_tflite_file(model, tmp_path):
    save_model(model, path := tmp_path / "model")
    loaded, walk = load_model(path), Flat(1).survey(["kitchen"])
    assert (loaded.site, loaded.quality) == (model.site, model.quality)
    for method in METHODS:
        assert list(replay(loaded, walk, method=method)) == list(replay(model, walk, method=method))
    with zipfile.ZipFile(path) as archive:
        [name] = [name for name in archive.namelist() if name.endswith(".tflite")]
        assert archive.read(name)[4:8] == b"TFL3"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 99', "another version"),
        ('"class": "Site"', '"class": "os.system"', "damaged"),
        ('"zone":', '"zones":', "damaged"),
        ('"floors": [0]', '"floors": null', "damaged"),
    ],
)
def test_a_damaged_model_is_refused_by_name(model, tmp_path, old, new, message):
    save_model(model, tmp_path / "good")
    with zipfile.ZipFile(tmp_path / "good") as good, zipfile.ZipFile(tmp_path / "bad", "w") as bad:
        assert old in json.dumps(json.loads(good.read("model.json")))
        for name in good.namelist():
            data = good.read(name)
            bad.writestr(
                name, data.replace(old.encode(), new.encode()) if name == "model.json" else data
            )
    with pytest.raises(InputError, match=f"bad: .*{message}"):
        load_model(tmp_path / "bad")
