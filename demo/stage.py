"""Home Assistant with a site's floors, areas and nodes: all that a user has before Roomprint."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field

from custom_components.roomprint.engine.site import Site

from .background import in_background
from .hass.furnish import add_areas, add_floors, adopt
from .hass.process import HomeAssistant
from .nodes.device import Device
from .nodes.proxy import Proxy
from .waiting import until
from .world.home import Home
from .world.simulator import Simulator


@dataclass
class Stage:
    """A site in Home Assistant. Each mapping is by the site's own ids."""

    hass: HomeAssistant
    site: Site
    nodes: Mapping[str, Proxy]
    floor_ids: dict[int, str]
    area_ids: dict[str, str]
    lamps: dict[str, str] = field(default_factory=dict)

    async def until_connected(self) -> None:
        """Wait until Home Assistant takes every node's adverts."""

        async def subscribed() -> bool:
            return all(node.subscribed for node in self.nodes.values())

        await until(subscribed, "the nodes to be connected")


@contextlib.asynccontextmanager
async def powered(*devices: Device) -> AsyncIterator[None]:
    """Keep devices running."""
    async with contextlib.AsyncExitStack() as stack:
        for device in devices:
            await device.start()
            stack.push_async_callback(device.stop)
        yield


@contextlib.asynccontextmanager
async def staged(
    hass: HomeAssistant, site: Site, nodes: Mapping[str, Proxy]
) -> AsyncIterator[Stage]:
    """Add a site's floors and areas, and have Home Assistant adopt a node for each source."""
    floor_ids = await add_floors(hass.api, site)
    area_ids = await add_areas(hass.api, site, floor_ids)
    stage = Stage(hass, site, nodes, floor_ids, area_ids)
    async with powered(*nodes.values()):
        await asyncio.gather(
            *(adopt(hass.api, nodes[s.id], area_ids.get(s.room or "")) for s in site.sources)
        )
        await stage.until_connected()
        yield stage


@contextlib.asynccontextmanager
async def inhabited(
    hass: HomeAssistant, home: Home, *, at_once: bool = True
) -> AsyncIterator[Stage]:
    """Stage the simulated home and run it. `at_once`: a phone sent to a room does not walk."""
    simulator = Simulator(home, at_once=at_once)
    async with staged(hass, home.site, home.nodes) as stage, powered(simulator):
        await adopt(hass.api, simulator)
        await _place_lamps(stage, simulator)
        async with in_background(home.run()):
            yield stage


async def _place_lamps(stage: Stage, simulator: Simulator) -> None:
    api = stage.hass.api
    for room, lamp in simulator.lamps.items():
        entity_id = stage.lamps[room] = f"light.simulator_{room}_lamp"
        await api.wait_for_state(entity_id, "off")
        await api.ws(
            "config/entity_registry/update",
            entity_id=entity_id,
            area_id=stage.area_ids[room],
            name=lamp.name,
        )
