"""Setting Roomprint up, through the same flows and actions as a user."""

import json
from collections.abc import Mapping
from pathlib import Path

from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.recording_file import write_recording
from custom_components.roomprint.engine.site import Site
from custom_components.roomprint.engine.site_file import dump_site

from .hass.client import Client, Json
from .hass.process import HomeAssistant
from .waiting import until


async def add_roomprint(api: Client) -> str:
    """Add the integration, and return its entry's id."""
    entry_id: str = (await api.flow("roomprint", {}))["result"]["entry_id"]
    await until_loaded(api)
    return entry_id


async def until_loaded(api: Client) -> None:
    """Wait until the integration's entry is set up."""

    async def loaded() -> bool:
        (entry,) = await api.ws("config_entries/get", domain="roomprint")
        return bool(entry["state"] == "loaded")

    await until(loaded, "Roomprint to load")


async def track(api: Client, entry_id: str, name: str, identifier: str, **settings: object) -> str:
    """Add a device by its key, id or address, and return its id in the device registry."""
    answers: list[Json] = [{"identifier": identifier}, {"name": name, "kind": "person", **settings}]
    await api.flow([entry_id, "device"], *answers)

    async def registered() -> str | None:
        found = await api.ws("config/device_registry/list")
        ours = (each for each in found if entry_id in each["config_entries"])
        return next((each["id"] for each in ours if each["name"] == name), None)

    device_id = await until(registered, f"{name} to be added")
    await until_loaded(api)
    return device_id


def site_folder(hass: HomeAssistant) -> Path:
    """Return a folder that Home Assistant lets actions read."""
    folder = hass.folder / "media/site"
    folder.mkdir(exist_ok=True)
    return folder


def write_site(folder: Path, site: Site, surveys: Mapping[str, Recording]) -> None:
    """Write a site and its surveys in the command's formats."""
    (folder / "site.json").write_text(json.dumps(dump_site(site)))
    for name, survey in surveys.items():
        write_recording(folder / f"survey_{name}.csv.gz", survey)


async def import_site(hass: HomeAssistant) -> Json:
    """Import the plan and the surveys in `site_folder`, and return the action's response."""
    path = str(site_folder(hass))
    response: Json = await hass.api.call("roomprint.import_surveys", response=True, path=path)
    return response
