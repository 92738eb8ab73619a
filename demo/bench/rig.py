"""A Home Assistant under the benchmark's load, and Roomprint set up in it."""

import contextlib
import os
import random
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from ..hass.process import run_home_assistant
from ..nodes.proxy import Proxy
from ..product import add_roomprint, import_site, track, write_site
from ..stage import Stage, staged
from ..world.survey import walk_survey
from .homes import NODES_PER_DEVICE, Size, noisy
from .load import Load
from .meters import cpu_s, memory_samples, probed
from .results import Results

_PROBE = Path(__file__).with_name("loop_probe")


@dataclass
class Rig:
    """Roomprint at work. `device_ids` are the registry's, in the order of the load's devices."""

    stage: Stage
    load: Load
    entry_id: str
    device_ids: list[str]

    async def entities(self) -> list[str]:
        """Return the tracked devices' own entities."""
        registry = await self.stage.hass.api.ws("config/entity_registry/list")
        return [each["entity_id"] for each in registry if each["device_id"] in self.device_ids]


@contextlib.asynccontextmanager
async def loaded_host(load: Load) -> AsyncIterator[Stage]:
    """Run a Home Assistant without LiteRT, whose nodes hear the load."""
    site = load.size.site
    nodes = {source.id: Proxy(source.id) for source in site.sources}
    async with (
        run_home_assistant(python=os.environ["CLEAN_HASS_PYTHON"], beside=[_PROBE]) as hass,
        staged(hass, site, nodes) as stage,
    ):
        load.listeners.append(nodes)
        yield stage


def write_surveyed_site(folder: Path, size: Size) -> None:
    """Write the plan and a minute's survey of each room."""
    rng = random.Random(2)
    surveys = walk_survey(
        size.site, lambda place: noisy(size.nearest(place, NODES_PER_DEVICE), rng), rng
    )
    write_site(folder, size.site, surveys)


async def set_up(stage: Stage, load: Load, results: Results) -> Rig:
    """Add Roomprint and its devices, import what is in `site_folder`, and train."""
    hass, home = stage.hass, load.size.name
    with results.timing(home, "Add the integration"):
        entry_id = await add_roomprint(hass.api)
    device_ids = []
    for number, identity in enumerate(load.identities):
        with results.timing(home, "Add a device"):
            device_ids.append(await track(hass.api, entry_id, f"Device {number}", identity.text))
    async with memory_samples(hass) as memory, probed(hass, "stalls") as stalls:
        with results.timing(home, "Action `import_surveys`"):
            await import_site(hass)
        began_s, began_cpu_s = time.monotonic(), cpu_s(hass)
        await hass.api.call("roomprint.train")
        taken_s, taken_cpu_s = time.monotonic() - began_s, cpu_s(hass) - began_cpu_s
    results.add(
        home,
        training=taken_s,
        training_cpu=taken_cpu_s,
        training_memory=max(memory) - memory[0],
        training_stall=stalls["ms"],
        training_collecting=stalls["collecting_ms"],
    )
    return Rig(stage, load, entry_id, device_ids)
