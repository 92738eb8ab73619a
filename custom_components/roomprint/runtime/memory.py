"""What outlasts a restart without being the user's work: last rooms, pauses, what was learned."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from typing import Any

import probatio as vol
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..engine.errors import InputError
from ..storage import async_report_unreadable, read_document, storage_folder, write_document
from .devices import Device
from .hearing import Hearing
from .location import PAUSED, Location, Presence
from .tracking import Tracking

_LOGGER = logging.getLogger(__name__)

VERSION = 1

_NUMBER = vol.Coerce(float)
_LOCATION = vol.Schema(
    {
        "presence": vol.All(vol.In(["home", "away"]), vol.Coerce(Presence)),
        "area_id": vol.Maybe(str),
        "floor_id": vol.Maybe(str),
        "spot": vol.Maybe(str),
        "x": vol.Maybe(_NUMBER),
        "y": vol.Maybe(_NUMBER),
        "radius_m": vol.Maybe(_NUMBER),
        "confidence": _NUMBER,
    },
    required=True,
    extra=vol.REMOVE_EXTRA,
)
_DEVICE = {"paused": bool, "ever_heard": bool, "location": vol.Maybe(_LOCATION)}
_STATE = vol.Schema(
    {
        "devices": {vol.Optional(str): _DEVICE},
        "nodes": {vol.Optional(str): {"crowd": _NUMBER, "silence_s": _NUMBER}},
    },
    required=True,
)
_LEARNED = vol.Schema({"learned": dict}, required=True)


class Document:
    """A file that is saved in the background. One that can't be read is never written over."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, name: str) -> None:
        self._hass = hass
        self._entry = entry
        self._path = storage_folder(hass) / name
        self._lock = asyncio.Lock()
        self._saved: dict[str, Any] | None = None
        self.unreadable = False
        self._failing = False

    async def async_load[T](self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Return the document, or None if there is none that can be used."""
        try:
            return await self._hass.async_add_executor_job(
                read_document, self._path, VERSION, parse
            )
        except InputError as error:
            self.unreadable = True
            async_report_unreadable(self._hass, self._entry, self._path, error)
            return None

    async def async_save(self, members: dict[str, Any]) -> bool:
        """Save the document if it has changed, and tell whether it is now on disk."""
        async with self._lock:
            if self.unreadable or members == self._saved:
                return not self.unreadable
            try:
                await self._hass.async_add_executor_job(
                    write_document, self._path, VERSION, members
                )
            except OSError as error:
                if not self._failing:
                    _LOGGER.error("%s can't be saved: %s", self._path, error)
                self._failing = True
                return False
            if self._failing:
                _LOGGER.info("%s can be saved again", self._path)
            self._saved, self._failing = members, False
            return True


class Memory:
    """Restores and saves state.json and learned.json."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, devices: dict[str, Device]) -> None:
        self._state = Document(hass, entry, "state.json")
        self._learned = Document(hass, entry, "learned.json")
        self._devices = devices
        self._waiting: dict[str, Any] | None = None
        self.hearing: dict[str, Hearing] = {}
        self.has_removed_devices = False

    async def async_load(self) -> None:
        """Restore the devices and what is usual for each node."""
        if stored := await self._learned.async_load(_LEARNED):
            self._waiting = stored["learned"]
        if stored := await self._state.async_load(_STATE):
            self.hearing |= {key: Hearing(**usual) for key, usual in stored["nodes"].items()}
            self.has_removed_devices = not stored["devices"].keys() <= self._devices.keys()
            for key in stored["devices"].keys() & self._devices.keys():
                _restore(self._devices[key], stored["devices"][key])
        elif self._state.unreadable:  # any of them may have been paused
            for device in self._devices.values():
                device.paused, device.location = True, PAUSED
            _LOGGER.warning("Every device starts paused, because the pauses can't be read")

    def restore_learned(self, tracking: Tracking) -> None:
        """Hand what was learned to the tracker, once that has a real model. Blocks."""
        if (learned := self._waiting) is not None:
            tracking.tracker.load_learned(learned)
            self._waiting = None

    def forget_learned(self) -> None:
        """Drop what still waits for a model."""
        self._waiting = None

    async def async_save_state(self, tracking: Tracking) -> bool:
        """Save the devices and nodes, and tell whether that worked."""
        devices = {key: _dump(each, tracking.known(each)) for key, each in self._devices.items()}
        nodes = {key: asdict(usual) for key, usual in self.hearing.items()}
        return await self._state.async_save({"devices": devices, "nodes": nodes})

    async def async_save_learned(self, tracking: Tracking) -> None:
        """Save what the tracker has learned."""
        if self._waiting is None:
            await self._learned.async_save({"learned": tracking.tracker.dump_learned()})


def _restore(device: Device, stored: Mapping[str, Any]) -> None:
    device.paused, device.ever_heard = stored["paused"], stored["ever_heard"]
    if device.paused:
        device.location = PAUSED
    elif stored["location"]:
        device.location = replace(Location(**stored["location"]), restored=True)


def _dump(device: Device, known: Location) -> dict[str, Any]:
    worth_keeping = known.presence in (Presence.HOME, Presence.AWAY)
    return {
        "paused": device.paused,
        "ever_heard": device.ever_heard,
        "location": _LOCATION(asdict(known)) if worth_keeping else None,
    }
