"""Record surveys. It runs on the server, so a phone whose screen locks loses nothing."""

import asyncio
import logging
import time
from dataclasses import replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..errors import refused
from ..listeners import Signal
from ..plan.geometry import area_at
from ..plan.schema import MAX_DISTANCE_M, MAX_NAME_LENGTH, NO_FLOOR
from ..runtime.devices import Device
from ..runtime.home import Home
from .library import Library
from .placing import survey_floor
from .session import Session, Target
from .survey import Survey

__all__ = ["MAX_DURATION_S", "Session", "Target", "Teaching"]

_LOGGER = logging.getLogger(__name__)

MAX_DURATION_S = 1800
# Nobody stays in a room this long for a phone that is hardly heard.
_GIVE_UP_AFTER_S = 300
_MAX_CORNERS = 1000


class Teaching:
    """The surveys under way, at most one for each device."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, home: Home, library: Library
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._home = home
        self._library = library
        self._saving = asyncio.Lock()
        self.sessions: dict[str, Session] = {}
        self.changed: Signal[()] = Signal()
        self.finished: Signal[Device, Survey | None] = Signal()

    @callback
    def async_start(
        self,
        device: Device,
        target: Target,
        duration_s: float | None = None,
        replaces: str | None = None,
    ) -> Session:
        """Start recording. Without a duration it ends when it has enough, a path when stopped."""
        if device.paused:
            raise refused("paused", device=device.name)
        if device.id in self.sessions:
            raise refused("already_recording", device=device.name)
        if replaces is not None:
            self._library.get(replaces)
        session = Session(device, self._checked(target), time.monotonic(), duration_s, replaces)
        if target.path and target.x is not None and target.y is not None:
            session.add_corner(session.started, target.x, target.y)
        self.sessions[device.id] = session
        device.taps.append(session.add)
        self.changed.send()
        return session

    @callback
    def async_corner(self, device: Device, x: float, y: float) -> None:
        """Note that a device on a path is at a corner now."""
        session = self._session(device)
        if not session.target.path:
            raise refused("not_a_path", device=device.name)
        _check_point(x, y)
        if len(session.corners) >= _MAX_CORNERS:
            raise refused("too_many_corners", limit=_MAX_CORNERS)
        session.add_corner(time.monotonic(), x, y)
        self.changed.send()

    async def async_stop(self, device: Device) -> Survey:
        """End a survey and save it."""
        session = self._session(device)
        self._end(session)
        survey = None
        try:
            async with self._saving:
                survey = await self._async_save(session)
        finally:
            self.finished.send(device, survey)
            self.changed.send()
        return survey

    @callback
    def async_cancel(self, device: Device) -> None:
        """End a device's survey, if there is one, without saving it."""
        if session := self.sessions.get(device.id):
            self._end(session)
            self.finished.send(device, None)
            self.changed.send()

    async def async_stop_all(self) -> None:
        """Save what every survey has so far."""
        for session in list(self.sessions.values()):
            await self._async_finish(session)
        async with self._saving:  # one that was stopped a moment ago
            pass

    @callback
    def async_check(self, now: float) -> None:
        """Update the progress, and save the surveys that are done."""
        for session in list(self.sessions.values()):
            session.now = now
            if _is_done(session):
                self._entry.async_create_task(self._hass, self._async_finish(session))
        if self.sessions:
            self.changed.send()

    def _session(self, device: Device) -> Session:
        if device.id not in self.sessions:
            raise refused("not_recording", device=device.name)
        return self.sessions[device.id]

    def _end(self, session: Session) -> None:
        del self.sessions[session.device.id]
        session.device.taps.remove(session.add)

    def _checked(self, target: Target) -> Target:
        """Return a target with its floor and room filled in, or refuse it."""
        home, area_id, floor_id = self._home, target.area_id, target.floor_id
        if area_id is not None and area_id not in home.area_floors:
            raise refused("unknown_area", area=area_id)
        if floor_id and home.floors.number(floor_id) is None:
            raise refused("unknown_floor", floor=floor_id)
        if (room_floor_id := home.room_floor_id(area_id or "")) is not None:
            floor_id = room_floor_id
        if target.x is not None or target.y is not None or target.path:
            if floor_id is None and home.floors.number(NO_FLOOR) is None:
                raise refused("floor_needed")
            floor_id = floor_id or NO_FLOOR
        if target.x is not None or target.y is not None:
            x, y = _check_point(target.x, target.y)
            if area_id is None and (drawn := home.plan.plan["floors"].get(floor_id or NO_FLOOR)):
                area_id = area_at(drawn, x, y)
        if area_id is None and target.kind in ("room", "spot"):
            raise refused("area_needed")
        spot_name = None if target.spot_name is None else target.spot_name.strip()
        if spot_name is not None and (target.path or not 0 < len(spot_name) <= MAX_NAME_LENGTH):
            raise refused("bad_spot", limit=MAX_NAME_LENGTH)
        return replace(target, area_id=area_id, floor_id=floor_id, spot_name=spot_name)

    async def _async_finish(self, session: Session) -> None:
        if self.sessions.get(session.device.id) is session:
            if session.progress < 1 and not _ran_its_duration(session):
                session.replaces = None  # cut short, so the old survey is still the better one
            try:
                await self.async_stop(session.device)
            except HomeAssistantError as error:
                _LOGGER.warning("A survey was not saved: %s", error)

    async def _async_save(self, session: Session) -> Survey:
        target = session.target
        if target.path and len(session.corners) < 2:
            raise refused("path_too_short")
        drawn = self._home.plan.plan["floors"].get(target.floor_id or NO_FLOOR)
        recording = await self._hass.async_add_executor_job(session.recording, drawn)
        if not len(recording):
            raise refused("nothing_heard", device=session.device.name)
        [survey] = await self._library.async_add([(self._survey(session), recording)])
        if session.replaces in self._library.all:
            await self._library.async_delete([session.replaces])
        return survey

    def _survey(self, session: Session) -> Survey:
        target = session.target
        area = ar.async_get(self._hass).async_get_area(target.area_id or "")
        return Survey(
            id=ulid_now(),
            kind=target.kind,
            name=target.spot_name or (area.name if area else target.kind.capitalize()),
            created=dt_util.utcnow().isoformat(timespec="seconds"),
            device_name=session.device.name,
            area_id=target.area_id,
            floors=() if target.floor_id is None else (survey_floor(target.floor_id, self._home),),
            x=None if target.path else target.x,
            y=None if target.path else target.y,
            path=tuple(session.corners),
            spots=target.spots,
        )


def _is_done(session: Session) -> bool:
    if session.duration_s is not None or session.target.path:
        return session.elapsed_s >= min(session.duration_s or MAX_DURATION_S, MAX_DURATION_S)
    return session.progress >= 1 or session.elapsed_s >= _GIVE_UP_AFTER_S


def _ran_its_duration(session: Session) -> bool:
    """Tell whether the device was heard for most of a duration that the user chose."""
    wanted_s = session.duration_s
    return (
        wanted_s is not None and session.elapsed_s >= wanted_s and session.covered_s > wanted_s / 2
    )


def _check_point(x: float | None, y: float | None) -> tuple[float, float]:
    if x is None or y is None or not (abs(x) <= MAX_DISTANCE_M and abs(y) <= MAX_DISTANCE_M):
        raise refused("bad_point", limit=MAX_DISTANCE_M)
    return x, y
