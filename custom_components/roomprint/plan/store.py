"""The home's plan, kept on disk with a revision so that two editors can't overwrite each other."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import Any, Final

import probatio as vol
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from ..engine.errors import InputError
from ..errors import failed
from ..listeners import Signal
from ..storage import async_report_unreadable, read_document, storage_folder, write_document
from .follow import follow_areas
from .images import ImageFolder, Picture
from .schema import Plan, image_ids, parse_plan

_LOGGER = logging.getLogger(__name__)

VERSION: Final = 1
_STORED = vol.Schema({"revision": int, "plan": dict}, required=True)


class PlanConflictError(Exception):
    """The plan was changed by someone else since the editor read it."""


class PlanStore:
    """The plan and its pictures. `plan` is replaced on each change, never altered in place."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._path = storage_folder(hass) / "plan" / "plan.json"
        self._lock = asyncio.Lock()
        self._changed: Signal[()] = Signal()
        self.images = ImageFolder(self._path.with_name("images"))
        self.plan = parse_plan({})
        self.revision = 0
        self.problem: str | None = None

    async def async_load(self, entry: ConfigEntry) -> None:
        """Read the plan. One that can't be read is left alone, and `problem` says why."""
        try:
            stored = await self._hass.async_add_executor_job(
                read_document, self._path, VERSION, _parse_stored
            )
        except InputError as err:
            self.problem = f"{self._path} can't be read and is left untouched: {err}"
            async_report_unreadable(self._hass, entry, self._path, err)
            return
        if stored:
            self.plan, self.revision = stored

    @callback
    def async_add_listener(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each change."""
        return self._changed.listen(listener)

    async def async_save(
        self, plan: Plan, revision: int | None = None, pictures: Iterable[Picture] = ()
    ) -> None:
        """Replace the plan, provided that it is still at `revision`, if one is given."""
        async with self._lock:
            if revision not in (None, self.revision):
                raise PlanConflictError("The plan has been changed somewhere else")
            for picture in pictures:
                await self._async_write(self.images.add, picture)
            added = image_ids(plan) - image_ids(self.plan)
            if added and await self._hass.async_add_executor_job(self.images.missing, added):
                raise InputError("An image of the plan is no longer stored: upload it again")
            await self._async_commit(await self._async_follow(plan))

    async def async_follow_areas(self) -> None:
        """Move the rooms whose areas have moved to another floor."""
        async with self._lock:
            try:
                if (plan := await self._async_follow(self.plan)) != self.plan:
                    await self._async_commit(plan)
            except (HomeAssistantError, InputError) as err:
                _LOGGER.error("A room could not follow its area to another floor: %s", err)

    async def async_add_picture(self, picture: Picture) -> None:
        """Keep a picture for a later save to refer to."""
        async with self._lock:
            await self._async_write(self.images.add, picture)
            await self._hass.async_add_executor_job(self.images.tidy, image_ids(self.plan))

    async def _async_follow(self, plan: Plan) -> Plan:
        areas = ar.async_get(self._hass).async_list_areas()
        area_floors = {area.id: area.floor_id for area in areas if area.floor_id}
        floor_ids = set(fr.async_get(self._hass).floors)
        return await self._hass.async_add_executor_job(follow_areas, plan, area_floors, floor_ids)

    async def _async_commit(self, plan: Plan) -> None:
        stored = {"revision": self.revision + 1, "plan": plan}
        await self._async_write(write_document, self._path, VERSION, stored)
        self.plan, self.revision = plan, self.revision + 1
        self._changed.send()

    async def _async_write[*Ts](self, write: Callable[[*Ts], None], *args: *Ts) -> None:
        if self.problem:
            raise failed("not_saved", error=self.problem)
        try:
            await self._hass.async_add_executor_job(write, *args)
        except OSError as err:
            raise failed("not_saved", error=err) from err


def _parse_stored(document: dict[str, Any]) -> tuple[Plan, int]:
    stored = _STORED(document)
    return parse_plan(stored["plan"]), stored["revision"]
