"""Putting floors, areas and ESPHome devices into Home Assistant, as a user would."""

from collections.abc import Mapping

from custom_components.roomprint.engine.site import Site

from ..nodes.device import Device
from ..waiting import until
from .client import Client, Json
from .config import HOST

_FLOOR_NAMES = {0: "Ground floor", 1: "First floor", 2: "Attic"}


def room_name(room: str) -> str:
    """Return the name of a room's area."""
    return room.replace("_", " ").capitalize()


async def add_floors(api: Client, site: Site) -> dict[int, str]:
    """Create a site's floors, and return each level's floor_id."""
    levels = [*(room.floor for room in site.rooms), *(node.floor for node in site.sources)]
    floor_ids = {}
    for level in sorted({each for each in (*levels, *site.elevations_m) if each is not None}):
        name = _FLOOR_NAMES.get(level, f"Floor {level}")
        floor = await api.ws("config/floor_registry/create", name=name, level=level)
        floor_ids[level] = floor["floor_id"]
    return floor_ids


async def add_areas(api: Client, site: Site, floor_ids: Mapping[int, str]) -> dict[str, str]:
    """Create an area for each of a site's rooms, and return each room's area_id."""
    area_ids = {}
    for room in site.rooms:
        floor = {} if room.floor is None else {"floor_id": floor_ids[room.floor]}
        area = await api.ws("config/area_registry/create", name=room_name(room.id), **floor)
        area_ids[room.id] = area["area_id"]
    return area_ids


async def adopt(api: Client, device: Device, area_id: str | None = None) -> str:
    """Add a running device through the ESPHome integration, and return its device id."""
    answers: list[Json] = [{"host": HOST, "port": device.port}]
    if device.noise_psk:
        answers.append({"noise_psk": device.noise_psk})
    entry_id = (await api.flow("esphome", *answers))["result"]["entry_id"]

    async def registered() -> str | None:
        found = await api.ws("config/device_registry/list")
        return next((each["id"] for each in found if entry_id in each["config_entries"]), None)

    device_id = await until(registered, f"{device.title} to be adopted")
    if area_id:
        await api.ws("config/device_registry/update", device_id=device_id, area_id=area_id)
    return device_id
