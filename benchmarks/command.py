"""Time each subcommand on a small and a large simulated home, and on files past the limits.

    python -m benchmarks.command

Prints CPU seconds and peak memory. Exits with 1 if a day of one device takes a minute to track.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from custom_components.roomprint.engine.recording import Labels, Recording
from custom_components.roomprint.engine.recording_file import write_recording
from custom_components.roomprint.engine.site import Site, Source
from custom_components.roomprint.engine.site_file import dump_site

from .placement import Home

# Each home's nodes, and the seconds of its recording.
HOMES = {
    "small": (Home((4, 4), (2, 2, 1)), 4, 600),
    "busy": (Home((4, 4), (4, 3, 1)), 12, 86_400),
    "large": (Home((3.9, 3.8), (3, 3, 3)), 64, 3_600),
}
RATE_HZ = 4
HEARD_BY = 8
STAY_S = 10
DAY_LIMIT_S = 60


def write_home(folder: Path, name: str) -> None:
    """Write a plan, a site with nodes, a survey of a minute a room, and a recording."""
    home, count, seconds = HOMES[name]
    rng = np.random.default_rng(0)
    nodes = home.random_points(count, rng)
    sources = (
        Source(f"n{i}", "ble", x, y, None, int(f)) for i, (x, y, f) in enumerate(nodes.tolist())
    )
    site = replace(home.site(), sources=tuple(sources))
    (folder / f"{name}_plan.json").write_text(json.dumps(dump_site(home.site())))
    (folder / f"{name}.json").write_text(json.dumps(dump_site(site)))
    for kind, length_s in [("survey", 60 * len(site.rooms)), ("walk", seconds)]:
        write_recording(folder / f"{name}_{kind}.csv", _recording(home, site, length_s, rng))


def _recording(home: Home, site: Site, seconds: int, rng: np.random.Generator) -> Recording:
    """Simulate a phone that stands at one random point after another."""
    points = home.random_points(seconds // STAY_S, rng)
    nodes = np.array([(source.x, source.y, source.floor) for source in site.sources], float)
    dbm = home.levels(nodes, points, 2, np.random.default_rng(1))
    nearest = np.argsort(-dbm, axis=1)[:, :HEARD_BY]
    advert = np.arange(seconds * RATE_HZ).repeat(nearest.shape[1])
    stay = advert // (STAY_S * RATE_HZ)
    source = nearest.repeat(STAY_S * RATE_HZ, axis=0).ravel()
    x, y, floor = points[stay].T
    cells = (x // home.room_m[0], y // home.room_m[1], floor)
    room = np.ravel_multi_index([cell.astype(int) for cell in cells], home.rooms)
    return Recording(
        time=(1.8e9 + (advert + np.sort(rng.random(len(advert)))) / RATE_HZ).round(3),
        device=Labels(("phone",), np.zeros_like(stay)),
        source=Labels(tuple(source.id for source in site.sources), source),
        rssi=rng.normal(dbm[stay, source], 4).round().clip(-105, -20),
        room=Labels(tuple(room.id for room in site.rooms), room),
        floor=floor,
        x=x.round(2),
        y=y.round(2),
        spot=Labels((), np.full_like(stay, -1)),
    )


def write_oversized(folder: Path) -> Iterator[str]:
    """Write files past each limit, and yield the command that reads each."""
    for name, filling in [("lines", b"1,p,n0,-50\n"), ("empty_lines", b"\n"), ("text", b"0")]:
        body = gzip.compress(filling * 1_000_000) * 4000
        (folder / f"{name}.gz").write_bytes(gzip.compress(b"time,device,source,rssi\n") + body)
        yield f"track small.model {name}.gz --out track.csv"
    (folder / "nested.json").write_text("[" * 1_000_000)
    yield "train nested.json --out nested.model"


def measure(folder: Path, line: str, status: int = 0) -> float:
    """Run the command, print what it cost and return its CPU seconds."""
    engine = Path(__file__).parents[1] / "custom_components/roomprint/engine"
    if not (folder / "roomprint").exists():
        (folder / "roomprint").symlink_to(engine)
    # The child reports for itself: on Linux, its rusage would count this process's memory too.
    script = (
        "import atexit, runpy; atexit.register(lambda: print(open('/proc/self/status').read()));"
        "runpy.run_module('roomprint.cli', run_name='__main__')"
    )
    before = sum(os.times()[2:4])
    command = [sys.executable, "-c", script, *line.split()]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    seconds = sum(os.times()[2:4]) - before
    if done.returncode != status:
        raise RuntimeError(f"{line}: {done.stderr}")
    peak_kb = int(done.stdout.partition("VmHWM:")[2].split()[0])
    print(f"{seconds:6.2f} s {peak_kb / 1024:5.0f} MB  {line}", flush=True)
    return seconds


def main(folder: Path) -> int:
    """Measure everything."""
    measure(folder, "--help")
    tracking_s = {}
    for name, (_, count, _) in HOMES.items():
        write_home(folder, name)
        measure(folder, f"train {name}.json {name}_survey.csv --out {name}.model")
        tracking_s[name] = measure(folder, f"track {name}.model {name}_walk.csv --out track.csv")
        if name != "busy":
            measure(folder, f"evaluate {name}.model {name}_walk.csv")
        measure(folder, f"place {name}_plan.json --nodes {count} --out placed.json")
    measure(folder, "evaluate small.model small_walk.csv --draw pictures")
    for line in write_oversized(folder):
        measure(folder, line, status=1)
    return int(tracking_s["busy"] >= DAY_LIMIT_S)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
