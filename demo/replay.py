"""Playing a recorded home through simulated nodes, in real time, and scoring the sensors."""

import asyncio
import math
import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from homeassistant.util import slugify

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.recording_file import read_recording
from custom_components.roomprint.engine.scoring import score
from custom_components.roomprint.engine.site import Room, Site
from custom_components.roomprint.engine.site_file import read_site

from .hass.history import History
from .product import add_roomprint, import_site, site_folder, track
from .stage import Stage
from .world.identities import FixedAddress

_FIRST_ADDRESS = 0xC0_00_00_00_10_00
# A packet reaches the sensors within a proxy's batch and one update. Until the first has, there is
# no position to score, and one missing position would make the mean error infinite.
_FIRST_STATE_S = 2.0


@dataclass
class Recorded:
    """A site folder, and the recording to play."""

    folder: Path
    site: Site
    surveys: list[Path]
    recording: Recording

    @classmethod
    def read(cls, folder: Path, recording: Path | None) -> Recorded:
        """Read `site.json`, `survey*.csv[.gz]` and, unless one is given, the first `test*`."""
        site = read_site(folder / "site.json")
        if not (recording := recording or min(folder.glob("test*.csv*"), default=None)):
            raise InputError(f"{folder} has no test*.csv or test*.csv.gz to play")
        surveys = sorted(folder.glob("survey*.csv*"))
        # An import is refused unless each room has an area, and each level a floor.
        drawn = {room.id for room in site.rooms}
        taught = [read_recording(path) for path in surveys]
        named = sorted({room for survey in taught for room in survey.room.names} - drawn)
        site = replace(site, rooms=(*site.rooms, *map(Room, named)))
        levels = {floor for survey in taught for floor in survey.floor.tolist() if floor == floor}
        elevations_m = {int(level): site.elevation_m(int(level)) for level in levels}
        return cls(
            folder, replace(site, elevations_m=elevations_m), surveys, read_recording(recording)
        )

    @property
    def identities(self) -> dict[str, FixedAddress]:
        """An address for each device in the recording."""
        names = self.recording.device.names
        return {name: FixedAddress(_FIRST_ADDRESS + i, name) for i, name in enumerate(names)}


async def prepare(stage: Stage, recorded: Recorded) -> None:
    """Track the recording's devices, import the folder's surveys, and train."""
    api = stage.hass.api
    entry_id = await add_roomprint(api)
    for name, identity in recorded.identities.items():
        await track(api, entry_id, name, identity.text)
    for path in (recorded.folder / "site.json", *recorded.surveys):
        shutil.copyfile(path, site_folder(stage.hass) / path.name)
    await import_site(stage.hass)
    await api.call("roomprint.train")


async def play(stage: Stage, recorded: Recorded) -> dict[str, float]:
    """Play the recording, and return the figures for what the sensors showed at each second."""
    history = History()
    await history.follow(stage.hass.api)
    recording = recorded.recording
    adverts = {name: identity.advert(0) for name, identity in recorded.identities.items()}
    epoch_s = time.time() - recording.time[0]
    columns = recording.time.tolist(), recording.device.values(), recording.source.values()
    for when, device, source, rssi in zip(*columns, recording.rssi.tolist(), strict=True):
        await asyncio.sleep(epoch_s + when - time.time())
        if node := stage.nodes.get(source or ""):
            node.hear(adverts[device or ""], round(rssi))
    await asyncio.sleep(_FIRST_STATE_S)
    truth = recording[recording.time > recording.time[0] + _FIRST_STATE_S]
    return score(truth, _readings(stage, history, recording, epoch_s))


def _readings(
    stage: Stage, history: History, recording: Recording, epoch_s: float
) -> Iterator[tuple[int, str, Fix]]:
    rooms = {area_id: room for room, area_id in stage.area_ids.items()}
    levels = {floor_id: level for level, floor_id in stage.floor_ids.items()}
    for second in range(math.ceil(recording.time[0]), math.ceil(recording.time[-1]) + 1):
        for device in recording.device.names:
            room, floor, x, y = (
                history.at(f"sensor.{slugify(device)}_{key}", epoch_s + second)
                for key in ("room", "floor", "x", "y")
            )
            fix = Fix(
                rooms.get(room["attributes"].get("area_id")),
                levels.get(floor["attributes"].get("floor_id")),
                _number(x["state"]),
                _number(y["state"]),
            )
            if fix != Fix():
                yield second, device, fix


def _number(state: str) -> float | None:
    return None if state in ("unknown", "unavailable") else float(state)
