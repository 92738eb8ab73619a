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

    async def roomprint(what: str, *arguments: str | Path) -> None:
        with results.timing(size.name, what):
            await asyncio.to_thread(
                subprocess.run,
                ["roomprint", *arguments],
                cwd=folder,
                check=True,
                capture_output=True,
            )

    surveys = [f"survey_{room.id}.csv.gz" for room in size.site.rooms]
    await roomprint("`roomprint train`", "train", "site.json", *surveys, "--out", "model")
    await roomprint(
        "`roomprint track`, a minute", "track", "model", surveys[0], "--out", "track.csv"
    )
    await roomprint("`roomprint evaluate`, a minute", "evaluate", "model", surveys[0])
    await roomprint(
        "`roomprint place`, 3 more nodes", "place", "site.json", "--nodes=3", "--out=placed.json"
    )
    if size == BUSY:
        await asyncio.to_thread(_write_day, folder / "day.csv", size)
        began_s = time.monotonic()
        await roomprint(
            "`roomprint track`, a day", "track", "model", "day.csv", "--out", "track.csv"
        )
        results.add(size.name, track_day=time.monotonic() - began_s)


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
