import csv
import json
import os
import stat
from pathlib import Path

import numpy as np
import pytest

from custom_components.roomprint.engine.cli import console, main
from custom_components.roomprint.engine.output import replacing
from custom_components.roomprint.engine.tracker import METHODS

NODES = {"west": (0.5, 2), "east": (7.5, 2), "north": (4.5, 3.8)}
SITE = {
    "credit": "Zoë",
    "sources": [{"id": name, "x": x, "y": y, "floor": 0} for name, (x, y) in NODES.items()],
    "rooms": [
        {"id": "kitchen", "floor": 0, "polygon": [[0, 0], [4, 0], [4, 4], [0, 4]]},
        {"id": "=den $1$", "floor": 0, "polygon": [[4, 0], [8, 0], [8, 4], [4, 4]]},
    ],
}


def write_home(folder):
    """Write a two-room site, a survey of it and a walk, all simulated."""
    (folder / "site.json").write_text(json.dumps(SITE))
    for seed, name in enumerate(["survey.csv", "walk.csv"]):
        rng = np.random.default_rng(seed)
        lines = ["time,device,source,rssi,room,floor,x,y"]
        for t in np.arange(0.5, 120, 0.5):
            x, y = 4 - 3.5 * np.cos(t / 15), 2 + 1.5 * np.sin(t / 4)
            for node, (node_x, node_y) in NODES.items():
                rssi = -55 - 25 * np.log10(np.hypot(x - node_x, y - node_y) + 0.5) + rng.normal()
                room = "kitchen" if x < 4 else "=den $1$"
                lines.append(f"{t},@phone,{node},{rssi:.0f},{room},0,{x:.2f},{y:.2f}")
        (folder / name).write_text("\n".join(lines))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    write_home(folder := tmp_path_factory.mktemp("home"))
    assert (
        main(["train", f"{folder}/site.json", f"{folder}/survey.csv", f"--out={folder}/model"]) == 0
    )
    return folder


@pytest.fixture
def roomprint(home, tmp_path, monkeypatch, capsys):
    """Run the command in a copy of the home's folder; give its output, or its error."""
    for path in home.iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes())
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        capsys.readouterr()
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


def edit(name, old, new):
    Path(name).write_text(Path(name).read_text().replace(old, new))


def read_rows(name):
    return list(csv.DictReader(Path(name).read_text().splitlines()))


def test_train_reports_the_quality_of_each_room(roomprint):
    report = roomprint("train site.json survey.csv --out new")
    assert "Wrote new: 3 sources, 2 rooms, 717 surveyed packets." in report
    assert "held out" in report
    assert "\nkitchen " in report


def test_track_writes_each_second_with_names_that_stay_text(roomprint):
    roomprint("track model walk.csv --out track.csv")
    rows = read_rows("track.csv")
    assert list(rows[0]) == ["time", "device", "room", "floor", "x", "y", "confidence"]
    assert [row["time"] for row in rows] == [str(t) for t in range(1, 121)]
    assert [rows[10][key] for key in ("device", "room", "floor")] == ["'@phone", "kitchen", "0"]
    assert rows[46]["room"] == "'=den $1$"
    assert float(rows[46]["x"]) > 6


def test_ids_in_another_case_give_the_same_track(roomprint):
    roomprint("track model walk.csv --offline=north --out clean.csv")
    edit("walk.csv", "west", "WEST")
    edit("walk.csv", "@phone,east", "@Phone,east")
    roomprint("track model walk.csv --offline=North --out typed.csv")
    assert read_rows("typed.csv") == read_rows("clean.csv")


def test_evaluate_scores_what_track_writes(roomprint):
    figures = json.loads(roomprint("evaluate model walk.csv --method knn --json"))
    roomprint("track model walk.csv --method knn --out track.csv")
    truth = {np.ceil(float(row["time"])): row for row in read_rows("walk.csv")}
    pairs = list(zip(truth.values(), read_rows("track.csv"), strict=True))
    errors = [np.hypot(*(float(a[k]) - float(b[k]) for k in "xy")) for a, b in pairs]
    right = [a["room"] == b["room"].lstrip("'") for a, b in pairs]
    assert list(figures) == ["knn"]
    assert figures["knn"]["mean_m"] == pytest.approx(np.mean(errors), abs=0.001)
    assert figures["knn"]["room"] == pytest.approx(100 * np.mean(right), abs=0.001)


def test_evaluate_prints_every_method_and_draws(roomprint):
    table = roomprint("evaluate model walk.csv --draw pictures")
    assert [line.split()[0] for line in table.splitlines()] == ["method", *METHODS]
    drawn = {path.name: path.read_bytes()[:4] for path in Path("pictures").iterdir()}
    assert drawn == dict.fromkeys(
        ["track.png", "rooms.png", "errors.png", "confusion.png"], b"\x89PNG"
    )


def test_place_adds_to_the_site_and_keeps_the_rest(roomprint):
    Path("site.json").write_text(json.dumps(SITE | {"sockets": [{"floor": 0, "x": 2, "y": 0}]}))
    assert "m before" in roomprint("place site.json --nodes 1 --out placed.json --draw map.svg")
    placed = json.loads(Path("placed.json").read_text())
    new = {"id": "node1", "kind": "ble", "x": 2, "y": 0, "floor": 0, "room": "kitchen"}
    assert placed["sources"] == [*SITE["sources"], new]
    assert (placed["credit"], placed["rooms"]) == (SITE["credit"], SITE["rooms"])
    assert "<svg" in Path("map.svg").read_text()


@pytest.mark.parametrize(
    ("line", "change", "message"),
    [
        (
            "train site.json survey.csv --out old",
            ("survey.csv", "kitchen", "kitchn"),
            "survey.csv names the room 'kitchn', which the site lacks. Did you mean 'kitchen'?",
        ),
        (
            "train site.json survey.csv --out old",
            ("survey.csv", "room,floor,x,y", "a,b,c,d"),
            "survey.csv has no labels",
        ),
        ("train site.json gone.csv --out old", None, "gone.csv: No such file"),
        ("train site.json survey.csv --out survey.csv", None, "survey.csv is also an input"),
        ("train site.json --out gone/model", None, "gone/model: No such file"),
        ("train site.json --out .", None, "Is a directory"),
        ("train survey.csv --out old", None, "survey.csv, line 1: not valid JSON"),
        ("track walk.csv model --out old", None, "walk.csv: not a Roomprint model"),
        ("track model walk.csv --out old", ("walk.csv", "119.5", "late"), "line 716: time 'late'"),
        ("track model walk.csv --out old", ("walk.csv", "phone,", "phone,x"), "has no source that"),
        ("track model walk.csv --offline=est --out old", None, "the source 'est', which the model"),
        ("track model walk.csv --out model", None, "model is also an input"),
        ("evaluate model walk.csv", ("walk.csv", "kitchen", "attic"), "names the room 'attic'"),
        ("place site.json --nodes 99 --out old", None, "from 0 to 64, not 99"),
        ("place site.json --nodes 1 --out old --draw gone/a.png", None, "gone/a.png: No such file"),
        ("place site.json --nodes 1 --out old --draw a.txt", None, "must end in one of .png"),
    ],
)
def test_a_failure_names_its_cause_and_changes_nothing(roomprint, line, change, message):
    Path("old").write_text("from before")
    if change:
        edit(*change)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert message in roomprint(line, status=1)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_interrupted_track_changes_nothing(roomprint, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("custom_components.roomprint.engine.cli.track.replay", interrupted)
    Path("old").write_text("from before")
    roomprint("track model walk.csv --out old", status=130)
    assert Path("old").read_text() == "from before"


def test_a_replaced_file_keeps_its_permissions_and_links(tmp_path):
    (target := tmp_path / "track.csv").touch(0o600)
    (link := tmp_path / "link.csv").symlink_to(target)
    with replacing(link) as draft:
        draft.write_text("new")
    assert (target.read_text(), stat.S_IMODE(target.stat().st_mode)) == ("new", 0o600)


def test_a_pipe_is_read_and_written(roomprint):
    packets, track = os.pipe(), os.pipe()
    os.write(packets[1], Path("walk.csv").read_bytes()[:2000].rpartition(b"\n")[0])
    os.close(packets[1])
    roomprint(f"track model /dev/fd/{packets[0]} --out /dev/fd/{track[1]}")
    assert b"\n1,'@phone,kitchen,0," in os.read(track[0], 1000)
    for end in (packets[0], *track):
        os.close(end)


@pytest.mark.parametrize("terminal", [False, True])
def test_long_work_shows_progress(monkeypatch, capsys, terminal):
    monkeypatch.setattr(console, "_LINE_EVERY_S", 0)
    monkeypatch.setattr(console, "_BAR_AFTER_S", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    with console.progress_bar() as progress:
        progress("Tracking", 0.5)
    assert ("% |" if terminal else "Tracking: 50%\n") in capsys.readouterr().err
