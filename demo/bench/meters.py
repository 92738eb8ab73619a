"""Measuring a Home Assistant process."""

import asyncio
import contextlib
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator

import psutil

from ..background import in_background
from ..hass.client import Json
from ..hass.process import HomeAssistant

MB = 1e6
# The recorder commits every 5 s.
_COMMITTED_S = 6.0


def cpu_s(hass: HomeAssistant) -> float:
    """Return the processor time used so far, by all threads and by children that have ended."""
    times = psutil.Process(hass.process.pid).cpu_times()
    return times.user + times.system + times.children_user + times.children_system


def memory_mb(hass: HomeAssistant) -> float:
    """Return the resident memory, with that of any child process."""
    process = psutil.Process(hass.process.pid)
    total = 0
    for each in (process, *process.children(recursive=True)):
        with contextlib.suppress(psutil.NoSuchProcess):
            # Between fork and exec, a child seems to hold all of its parent's memory.
            if each is process or each.cmdline() != process.cmdline():
                total += each.memory_info().rss
    return total / MB


@contextlib.asynccontextmanager
async def memory_samples(hass: HomeAssistant) -> AsyncIterator[list[float]]:
    """Fill a list with `memory_mb`, from before the block to its end."""
    samples = [memory_mb(hass)]

    async def sample() -> None:
        while True:
            await asyncio.sleep(0.1)
            samples.append(memory_mb(hass))

    async with in_background(sample()):
        yield samples


@contextlib.asynccontextmanager
async def probed(hass: HomeAssistant, action: str) -> AsyncIterator[Json]:
    """Run one of the loop probe's actions during the block, and then fill in its response."""
    response: Json = {}
    measuring = asyncio.create_task(hass.api.call(f"loop_probe.{action}", response=True))
    await asyncio.sleep(0.2)
    try:
        yield response
        await hass.api.call("loop_probe.finish")
        response |= await measuring
    finally:
        measuring.cancel()


async def recorded_states(hass: HomeAssistant) -> dict[str, list[tuple[float, str]]]:
    """Return the recorder's rows up to now, as each entity's (time, state) in order."""
    await asyncio.sleep(_COMMITTED_S)
    query = """SELECT states_meta.entity_id, last_updated_ts, state FROM states
        JOIN states_meta USING (metadata_id) ORDER BY last_updated_ts"""
    rows = defaultdict(list)
    with contextlib.closing(sqlite3.connect(hass.folder / "home-assistant_v2.db")) as database:
        for entity_id, epoch_s, state in database.execute(query):
            rows[entity_id].append((epoch_s, state))
    return rows
