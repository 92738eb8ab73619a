"""How long the `roomprint` command takes."""

import asyncio
import random
import subprocess
import time
from pathlib import Path

import numpy as np

from ..world.space import somewhere_in
from .homes import ADVERT_INTERVAL_S, BUSY, NODES_PER_DEVICE, Size, noisy
from .load import STAY_S
from .results import Results

_DAY_S = 86400
_LAP_S = 600


async def time_commands(folder: Path, size: Size, results: Results) -> None:
    """Time each command on a surveyed site's folder."""

    async def roomprint(command: str, note: str, *arguments: str | Path) -> float:
        began_s = time.monotonic()
        process = await asyncio.create_subprocess_exec(
            "roomprint", command, *arguments, stdout=subprocess.DEVNULL
        )
        if await process.wait():
            raise RuntimeError(f"roomprint {command} failed")
        taken_s = time.monotonic() - began_s
        results.add_timing(size.name, f"`roomprint {command}`, {note}", 1000 * taken_s)
        return taken_s

    site, model, day = folder / "site.json", folder / "model", folder / "day.csv"
    surveys = [folder / f"survey_{room.id}.csv.gz" for room in size.site.rooms]
    await roomprint("train", "a minute a room", site, *surveys, "--out", model)
    await roomprint("track", "a minute", model, surveys[0], "--out", folder / "track.csv")
    await roomprint("evaluate", "a minute", model, surveys[0])
    await roomprint("place", "3 nodes", site, "--nodes=3", "--out", folder / "placed.json")
    if size == BUSY:
        await asyncio.to_thread(_write_day, day, size)
        taken_s = await roomprint("track", "a day", model, day, "--out", folder / "track.csv")
        results.add(size.name, track_day=taken_s)


def _write_day(path: Path, size: Size) -> None:
    """Write a day of one of the load's devices, as ten minutes over and over."""
    rng = random.Random(3)
    rows = []
    for start_s in range(0, _LAP_S, STAY_S):
        place = somewhere_in(size.site, rng.choice(size.site.rooms).id, rng)
        means = size.nearest(place, NODES_PER_DEVICE)
        for time_s in np.arange(start_s, start_s + STAY_S, ADVERT_INTERVAL_S).tolist():
            rows += [(time_s, source, rssi) for source, rssi in noisy(means, rng)]
    with path.open("w") as file:
        file.write("time,device,source,rssi\n")
        for lap_s in range(0, _DAY_S, _LAP_S):
            file.writelines(f"{lap_s + t},phone,{source},{rssi}\n" for t, source, rssi in rows)
