"""The demo's command, as a user runs it."""

import json
import random
import signal
import subprocess
import sys

import psutil

from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.recording_file import write_recording
from custom_components.roomprint.engine.site import Site, Source
from demo import ROOT
from demo.product import write_site
from demo.world.house import rectangle
from demo.world.radio import Radio
from demo.world.space import in_hand, place_of
from demo.world.survey import walk_survey

DEMO = [sys.executable, "-m", "demo", "--port", "0"]
SITE = Site(
    rooms=(rectangle("west", 0, 0, 0, 4, 3), rectangle("East wing", 0, 4, 0, 8, 3)),
    sources=(
        Source("n1", "ble", 0.3, 1, 1, 0, "west"),
        Source("n2", "ble", 7.7, 2, 1, 0, "East wing"),
    ),
)


def write_flat(folder):
    rng = random.Random(0)
    radio = Radio(SITE, rng)

    def hear(place):
        packets = ((each.id, radio.packet(place, place_of(SITE, each))) for each in SITE.sources)
        return [(source, rssi) for source, rssi in packets if rssi]

    write_site(folder, SITE, walk_survey(SITE, hear, rng))
    stays = [Truth("west", 0, 1, 1.5)] * 60 + [Truth("East wing", 0, 7, 1.5)] * 60
    rows = [
        (Reading(1000 + step / 4, "Tag 1", source, rssi), truth)
        for step, truth in enumerate(stays)
        for source, rssi in hear(in_hand(SITE, 0, truth.x, truth.y))
    ]
    write_recording(folder / "test_walk.csv", Recording.of(rows))


def test_a_report_ends_with_the_figures(tmp_path):
    write_flat(tmp_path)
    output = subprocess.check_output([*DEMO, "--replay", tmp_path, "--report"], cwd=ROOT)
    figures = json.loads(output.splitlines()[-1])
    # Reporting one room throughout would give 50% and 3 m.
    assert figures["room"] > 60
    assert figures["mean_m"] < 2.5


def test_a_folder_without_a_site_is_named(tmp_path):
    result = subprocess.run([*DEMO, "--replay", tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert "site.json" in result.stderr
    assert "Traceback" not in result.stderr


def test_ctrl_c_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen([*DEMO, "--empty"], cwd=ROOT, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout.readline().startswith("Open http://127.0.0.1:")
            (hass,) = psutil.Process(demo.pid).children()
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    assert not hass.is_running()
    assert list(tmp_path.iterdir()) == []
