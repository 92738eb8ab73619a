"""What the `roomprint` command takes in time and memory."""

import asyncio
import gzip
import random
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from .. import ROOT
from ..world.space import somewhere_in
from .homes import ADVERT_INTERVAL_S, BUSY, NODES_PER_DEVICE, Size, noisy
from .load import STAY_S
from .meters import MB
from .results import Results

_DAY_S = 86400
_LAP_S = 600
_HOUR_S = 3600
# The child reports for itself: on Linux, its rusage would count this process's memory too.
_SCRIPT = (
    "import atexit, runpy; atexit.register(lambda: print(open('/proc/self/status').read()));"
    "runpy.run_module('roomprint.cli', run_name='__main__')"
)


async def time_commands(folder: Path, size: Size, results: Results) -> None:
    """Time each command of this checkout on a surveyed site's folder."""
    (folder / "roomprint").symlink_to(ROOT / "custom_components/roomprint/engine")

    async def time_one(what: str, line: str, status: int = 0) -> float:
        taken_s, peak_mb = await _run(folder, line, status)
        results.add_command(size.name, what, taken_s, peak_mb)
        return taken_s

    surveys = [f"survey_{room.id}.csv.gz" for room in size.site.rooms]
    all_surveys = " ".join(surveys)
    await time_one("`--help`", "--help")
    await time_one("`train`, a minute a room", f"train site.json {all_surveys} --out model")
    await time_one("`evaluate`, a minute, five methods", f"evaluate model {surveys[0]}")
    await time_one("The same, with `--draw`", f"evaluate model {surveys[0]} --draw pictures")
    await time_one("`place`, 3 more nodes", "place site.json --nodes 3 --out placed.json")
    track = "track model walk.csv --out track.csv"
    await asyncio.to_thread(_write_walk, folder / "walk.csv", size, _HOUR_S)
    await time_one("`track`, an hour of one device", track)
    if size == BUSY:
        await asyncio.to_thread(_write_walk, folder / "walk.csv", size, _DAY_S)
        results.add(size.name, track_day=await time_one("`track`, a day of one device", track))
        await asyncio.to_thread(_write_bomb, folder / "walk.csv")
        await time_one("`track`, refusing a gzip bomb of 4 billion lines", track, status=1)


async def _run(folder: Path, line: str, status: int) -> tuple[float, float]:
    """Return the seconds that a command took, and its peak memory in MB."""
    began_s, pipe = time.monotonic(), subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _SCRIPT, *line.split(), cwd=folder, stdout=pipe, stderr=pipe
    )
    try:
        output, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    if process.returncode != status:
        raise RuntimeError(f"roomprint {line} ended with {process.returncode}: {errors.decode()}")
    peak_kib = int(output.partition(b"VmHWM:")[2].split()[0])
    return time.monotonic() - began_s, peak_kib * 1024 / MB


def _write_walk(path: Path, size: Size, duration_s: int) -> None:
    """Write a recording of one of the load's devices, as ten minutes over and over."""
    rng = random.Random(3)
    rows = []
    for start_s in range(0, _LAP_S, STAY_S):
        place = somewhere_in(size.site, rng.choice(size.site.rooms).id, rng)
        means = size.nearest(place, NODES_PER_DEVICE)
        for time_s in np.arange(start_s, start_s + STAY_S, ADVERT_INTERVAL_S).tolist():
            rows += [(time_s, source, rssi) for source, rssi in noisy(means, rng)]
    with path.open("w") as file:
        file.write("time,device,source,rssi\n")
        for lap_s in range(0, duration_s, _LAP_S):
            file.writelines(f"{lap_s + t},phone,{source},{rssi}\n" for t, source, rssi in rows)


def _write_bomb(path: Path) -> None:
    million_lines = gzip.compress(b"1,phone,node_0,-50\n" * 1_000_000)
    path.write_bytes(gzip.compress(b"time,device,source,rssi\n") + million_lines * 4000)
