"""What Roomprint costs, and how soon it answers, while it does nothing but track."""

import asyncio
import itertools
import math
import statistics
import time
from collections.abc import Iterator, Mapping

from ..hass.furnish import room_name
from ..hass.process import HomeAssistant
from .load import STAY_S, Jump
from .meters import cpu_s, memory_mb, probed, recorded_states
from .results import Results
from .rig import Rig

type Rows = Mapping[str, list[tuple[float, str]]]

# A jump this near the end has had no fair chance to be reported.
_LAST_JUMP_S = 5.0


async def measure(rig: Rig, alone: HomeAssistant, duration_s: float, results: Results) -> None:
    """Compare two hosts over the same seconds, in which they get the same packets."""
    hass = rig.stage.hass
    async with probed(hass, "updates") as updates:
        start_s, with_s, without_s = time.time(), cpu_s(hass), cpu_s(alone)
        await asyncio.sleep(duration_s)
        end_s, with_s, without_s = time.time(), cpu_s(hass) - with_s, cpu_s(alone) - without_s
    added_mb = memory_mb(hass) - memory_mb(alone)
    rows = await recorded_states(hass)
    jumps = [jump for jump in rig.load.jumps if start_s <= jump.epoch_s < end_s - _LAST_JUMP_S]
    delays_s = sorted(_delays_s(jumps, rows))
    results.add(
        rig.load.size.name,
        alone=100 * without_s / (end_s - start_s),
        cpu=100 * (with_s - without_s) / (end_s - start_s),
        cpu_ratio=(with_s - without_s) / without_s,
        delay_median=statistics.median(delays_s),
        delay_p90=delays_s[len(delays_s) * 9 // 10],
        **_update_figures(updates["taken"]),
        memory=added_mb,
        rows=await rows_per_hour(rig, rows, start_s, end_s),
    )


async def rows_per_hour(rig: Rig, rows: Rows, start_s: float, end_s: float) -> float:
    """Return what the average device's own entities wrote."""
    entities = await rig.entities()
    count = sum(start_s <= when < end_s for each in entities for when, _ in rows.get(each, ()))
    return 3600 * count / (end_s - start_s) / len(rig.device_ids)


def _update_figures(taken: list[tuple[str, float, float]]) -> dict[str, float]:
    """Add up the probe's (part, wall ms, processor ms) for each update, which a tick begins."""
    ticks = [index for index, (part, _, _) in enumerate(taken) if part == "tick"]
    on_loop = [
        [each for each in taken[start:end] if each[0] != "step"]
        for start, end in itertools.pairwise(ticks)
    ]
    wall_ms = [sum(wall for _, wall, _ in parts) for parts in on_loop]
    return {
        "update_median": statistics.median(wall_ms),
        "update_worst": max(wall_ms),
        "update_cpu": statistics.median(sum(cpu for _, _, cpu in parts) for parts in on_loop),
        "step": statistics.median(cpu for part, _, cpu in taken if part == "step"),
    }


def _delays_s(jumps: list[Jump], rows: Rows) -> Iterator[float]:
    """Yield each jump's delay: infinite if its room is not reported before the next jump."""
    for jump in jumps:
        delays_s = (
            when - jump.epoch_s
            for when, state in rows[f"sensor.device_{jump.device}_room"]
            if state == room_name(jump.room)
        )
        yield min((each for each in delays_s if 0 <= each < STAY_S), default=math.inf)
