"""The home's plan, kept on disk with a revision so that two editors can't overwrite each other."""

import asyncio
import logging
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final

import voluptuous as vol
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.json import save_json
from homeassistant.util.file import WriteError
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.json import load_json

from ..engine.errors import InputError
from .follow import follow_areas
from .images import ImageFolder, Picture
from .schema import Plan, image_ids, parse_plan

_LOGGER = logging.getLogger(__name__)

VERSION: Final = 1
_STORED = vol.Schema({"version": VERSION, "revision": int, "plan": dict}, required=True)


class PlanConflictError(HomeAssistantError):
    """The plan was changed by someone else since the editor read it."""


class PlanStore:
    """The plan and its pictures. `plan` is replaced on each change, never altered in place."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._folder = Path(hass.config.path(".storage", "roomprint", "plan"))
        self._lock = asyncio.Lock()
        self._listeners: list[Callable[[], None]] = []
        self.images = ImageFolder(self._folder / "images")
        self.plan = parse_plan({})
        self.revision = 0
        self.problem: str | None = None

    async def async_load(self) -> None:
        """Read the plan. One that can't be read is left alone, and `problem` says why."""
        path = self._folder / "plan.json"
        try:
            if data := await self._hass.async_add_executor_job(load_json, path):
                stored = _STORED(data)
                self.plan, self.revision = parse_plan(stored["plan"]), stored["revision"]
        except (HomeAssistantError, InputError, vol.Invalid) as err:
            self.problem = f"{path} is damaged or from a newer version, and is left untouched"
            _LOGGER.error("%s: %s", self.problem, err)

    @callback
    def async_add_listener(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each change."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    async def async_save(
        self, plan: Plan, revision: int | None = None, pictures: Iterable[Picture] = ()
    ) -> None:
        """Replace the plan, provided that it is still at `revision`, if one is given."""
        async with self._lock:
            if revision not in (None, self.revision):
                raise PlanConflictError("The plan has been changed somewhere else")
            for picture in pictures:
                await self._async_write_picture(picture)
            added = image_ids(plan) - image_ids(self.plan)
            if added and await self._hass.async_add_executor_job(self.images.missing, added):
                raise InputError("An image of the plan is no longer stored: upload it again")
            await self._async_commit(self._follow(plan))

    async def async_follow_areas(self) -> None:
        """Move the rooms whose areas have moved to another floor."""
        async with self._lock:
            if (plan := self._follow(self.plan)) != self.plan:
                await self._async_commit(plan)

    async def async_add_picture(self, picture: Picture) -> None:
        """Keep a picture for a later save to refer to."""
        async with self._lock:
            await self._async_write_picture(picture)
            await self._hass.async_add_executor_job(self.images.tidy, image_ids(self.plan))

    async def async_remove(self) -> None:
        """Delete the plan and its pictures."""
        await self._hass.async_add_executor_job(shutil.rmtree, self._folder, True)

    def _follow(self, plan: Plan) -> Plan:
        areas = ar.async_get(self._hass).async_list_areas()
        area_floors = {area.id: area.floor_id for area in areas if area.floor_id}
        return follow_areas(plan, area_floors, fr.async_get(self._hass).floors)

    def _refuse_if_unreadable(self) -> None:
        if self.problem:
            raise HomeAssistantError(self.problem)

    async def _async_write_picture(self, picture: Picture) -> None:
        self._refuse_if_unreadable()
        try:
            await self._hass.async_add_executor_job(self.images.add, picture)
        except (OSError, WriteError) as err:
            raise HomeAssistantError(f"The image could not be saved: {err}") from err

    async def _async_commit(self, plan: Plan) -> None:
        self._refuse_if_unreadable()
        try:
            await self._hass.async_add_executor_job(self._write, plan, self.revision + 1)
        except (OSError, WriteError) as err:
            raise HomeAssistantError(f"The plan could not be saved: {err}") from err
        self.plan, self.revision = plan, self.revision + 1
        for listener in list(self._listeners):
            listener()

    def _write(self, plan: Plan, revision: int) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        stored = {"version": VERSION, "revision": revision, "plan": plan}
        save_json(str(self._folder / "plan.json"), stored, private=True, atomic_writes=True)


DATA_PLAN: HassKey[PlanStore] = HassKey("roomprint_plan")
