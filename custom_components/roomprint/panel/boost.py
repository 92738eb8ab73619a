"""Raise an Android phone's advertising rate while it teaches, and put it back afterwards.

A phone left at the high rate drains its battery. So its own rate is stored before it is changed,
and is sent again until the phone confirms it, across restarts too.
"""

import asyncio
import logging
import time
from dataclasses import dataclass
from typing import Any, Final

import probatio as vol
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.hass_dict import HassKey

from ..const import CONF_IBEACON
from ..errors import failed, refused
from ..foreign import async_companion_transmitters
from ..listeners import Signal
from ..runtime import RoomprintConfigEntry
from ..runtime.devices import Device
from ..runtime.memory import Document
from . import companion

_LOGGER = logging.getLogger(__name__)

DATA_BOOST: Final[HassKey[Boost]] = HassKey("roomprint_boost")

_STORED = vol.Schema({vol.Required("modes"): {vol.Optional(str): vol.In(companion.MODES)}})
# Time to walk to the next room, so that a whole house takes two notifications.
_IDLE_S = 180.0
# Time for the app's integration to load after a restart.
_FIRST_TRY_S = 30.0
# An hour of tries stays far below the app's daily limit of notifications.
_RETRY_S = 300.0
_MAX_TRIES = 12
_NOT_STORED = "its own rate could not be stored"


@dataclass(slots=True)
class _Change:
    """A phone's own mode, and when to see to it. `teacher` is set while it is to stay fast."""

    mode: str
    due: float
    teacher: str | None = None
    tries: int = 0
    sent: bool = False


class Boost:
    """The phones whose rate has been changed, by the registry id of their transmitter's sensor."""

    def __init__(self, hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._document = Document(hass, entry, "advertising.json")
        self._changes: dict[str, _Change] = {}
        self._lock = asyncio.Lock()
        self.changed: Signal[()] = Signal()

    async def async_load(self) -> None:
        """Take up what was left unfinished."""
        stored = await self._document.async_load(_STORED)
        modes: dict[str, Any] = stored["modes"] if stored else {}
        due = time.monotonic() + _FIRST_TRY_S
        self._changes = {sensor: _Change(mode, due) for sensor, mode in modes.items()}

    def states(self) -> dict[str, bool]:
        """Tell, for each device whose rate can be raised, whether it is."""
        raised = {change.teacher for change in self._changes.values()}
        return {device_id: device_id in raised for device_id in self._own_modes()}

    async def async_raise(self, device: Device) -> None:
        """Raise a phone's rate until it has not taught for a while."""
        async with self._lock:
            if (found := self._own_modes().get(device.id)) is None:
                raise refused("no_transmitter", device=device.name)
            sensor, mode = found
            change = self._changes[sensor] = _Change(mode, time.monotonic() + _IDLE_S)
            if not await self._async_save():
                raise failed("rate_not_raised", device=device.name, error=_NOT_STORED)
            try:
                await companion.async_set_mode(self._hass, sensor, companion.FASTEST)
            except HomeAssistantError as error:
                raise failed("rate_not_raised", device=device.name, error=error) from error
            change.teacher = device.id
            self.changed.send()

    async def async_restore(self, device_id: str | None = None) -> None:
        """Put back the rate of one phone now, or of all."""
        async with self._lock:
            for sensor, change in self._changes.items():
                if change.teacher and device_id in (None, change.teacher):
                    await self._async_send_back(sensor, change)

    @callback
    def async_check(self, now: float) -> None:
        """Keep the phones that are teaching fast, and see to the others when they are due."""
        for change in self._changes.values():
            if change.teacher in self._entry.runtime_data.teaching.sessions:
                change.due = now + _IDLE_S
        if not self._lock.locked() and any(now >= each.due for each in self._changes.values()):
            self._entry.async_create_task(self._hass, self._async_follow_up(now))

    async def _async_follow_up(self, now: float) -> None:
        async with self._lock:
            for sensor, change in list(self._changes.items()):
                if now < change.due:
                    continue
                back = change.sent and companion.async_mode(self._hass, sensor) != companion.FASTEST
                if back or change.tries == _MAX_TRIES:
                    await self._async_forget(sensor, confirmed=back)
                else:
                    await self._async_send_back(sensor, change)

    async def _async_send_back(self, sensor: str, change: _Change) -> None:
        change.teacher, change.due = None, time.monotonic() + _RETRY_S
        change.tries += 1
        self.changed.send()
        try:
            await companion.async_set_mode(self._hass, sensor, change.mode)
        except HomeAssistantError as error:
            _LOGGER.debug("A phone's advertising rate could not be put back yet: %s", error)
        else:
            change.sent = True

    async def _async_forget(self, sensor: str, *, confirmed: bool) -> None:
        mode = self._changes.pop(sensor).mode
        if not confirmed:
            _LOGGER.warning(
                "A phone may still advertise fast after teaching. In its Companion app, set the "
                "BLE transmitter's advertise mode back to %s",
                mode,
            )
        await self._async_save()

    def _own_modes(self) -> dict[str, tuple[str, str]]:
        """Return the sensor and the own mode of each device that could advertise faster."""
        transmitters = async_companion_transmitters(self._hass)
        found = {}
        for device in self._entry.runtime_data.devices.values():
            if entity := transmitters.get(device.data.get(CONF_IBEACON, "")):
                sensor = entity.id
                change = self._changes.get(sensor)
                mode = change.mode if change else companion.async_mode(self._hass, sensor)
                if mode and mode != companion.FASTEST:
                    found[device.id] = (sensor, mode)
        return found

    async def _async_save(self) -> bool:
        modes = {sensor: change.mode for sensor, change in self._changes.items()}
        return await self._document.async_save({"modes": modes})


async def async_setup_boost(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Watch over raised rates until the entry unloads, and then put them back."""
    boost = hass.data[DATA_BOOST] = Boost(hass, entry)
    await boost.async_load()

    async def unload() -> None:
        del hass.data[DATA_BOOST]
        await boost.async_restore()

    entry.async_on_unload(entry.runtime_data.tick.listen(boost.async_check))
    entry.async_on_unload(unload)
