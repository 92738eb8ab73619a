"""The runs that make up the benchmark."""

import asyncio
import contextlib
import shutil
import time
from collections.abc import AsyncIterator
from pathlib import Path

from ..background import in_background
from ..command import say
from ..hass.process import HomeAssistant
from ..product import site_folder, until_loaded
from . import steady
from .calls import Calls
from .homes import BUSY, STILL, Size
from .load import Load
from .meters import recorded_states
from .results import Results
from .rig import loaded_host, set_up

# Home Assistant is busy for a while after it starts, and a device's first rows are its arrival.
_WARM_UP_S = 20.0
_COME_TO_REST_S = 90.0


async def run_home(
    size: Size, site: Path, duration_s: float, results: Results, *, calls: bool
) -> None:
    """Measure set-up, training, steady tracking and, if asked, each call."""
    say(f"Setting up the {size.name} home")
    load = Load(size)
    async with loaded_host(load) as alone, loaded_host(load) as stage, in_background(load.run()):
        hass = stage.hass
        shutil.copytree(site, site_folder(hass), dirs_exist_ok=True)
        rig = await set_up(stage, load, results)
        # So that both are equally old, and hold nothing that was left over from setting up.
        await asyncio.gather(hass.restart(), alone.hass.restart())
        await until_loaded(hass.api)
        results.add_timing(size.name, "Set up when Home Assistant starts", await _set_up_ms(hass))
        await asyncio.gather(stage.until_connected(), alone.until_connected())
        await asyncio.sleep(_WARM_UP_S)
        say(f"Measuring for {duration_s:.0f} s: Home Assistant is process {hass.process.pid}")
        await steady.measure(rig, alone.hass, duration_s, results)
        if calls:
            await Calls(rig, results).time_all()
        for line in (complaints := hass.complaints())[:10]:
            say(line)
        results.add(size.name, complaints=len(complaints))


@contextlib.asynccontextmanager
async def still_home(site: Path, duration_s: float, results: Results) -> AsyncIterator[None]:
    """Count still devices' rows for as long as the block runs, and at least for `duration_s`.

    A dozen rows an hour take a long time to count, and such a home costs next to no CPU.
    """
    say("Setting up the still home")
    load = Load(STILL, still=True)
    async with loaded_host(load) as stage, in_background(load.run()):
        shutil.copytree(site, site_folder(stage.hass), dirs_exist_ok=True)
        rig = await set_up(stage, load, Results())
        start_s = time.time() + _COME_TO_REST_S
        yield
        await asyncio.sleep(start_s + duration_s - time.time())
        end_s = time.time()
        rows = await recorded_states(stage.hass)
        results.add(BUSY.name, rows_still=await steady.rows_per_hour(rig, rows, start_s, end_s))


async def _set_up_ms(hass: HomeAssistant) -> float:
    setups = await hass.api.ws("integration/setup_info")
    return float(1000 * next(each["seconds"] for each in setups if each["domain"] == "roomprint"))
