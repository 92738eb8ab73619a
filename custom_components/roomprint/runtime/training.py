"""Keep the model true to the home: a quick one at once, the full one when teaching pauses."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.json import json_bytes

from ..engine.model import Model
from ..engine.site_file import dump_site
from ..errors import failed
from ..listeners import Signal
from ..storage import async_report_unreadable
from ..surveys.library import Library
from ..surveys.placing import survey_file
from . import process
from .home import Home
from .model_cache import Edition, ModelCache

if TYPE_CHECKING:
    from ..engine.training_job import Job

_LOGGER = logging.getLogger(__name__)

# Long enough to walk to the next room and start teaching it.
_PAUSE_S = 30.0
_RETRY_S = 600.0

type Links = dict[tuple[str, str], float]


class State(StrEnum):
    """What training is doing. The last good model serves in every state."""

    READY = "ready"
    QUICK = "quick"
    WAITING = "waiting"
    FULL = "full"
    FAILED = "failed"


class Training:
    """Trains whenever the ingredients of the model change, one process at a time."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        home: Home,
        surveys: Library,
        cache: ModelCache,
        current: tuple[Edition | None, Model],
        release: str,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._home = home
        self._surveys = surveys
        self._cache = cache
        self._release = release
        self._edition, self.model = current
        self._wanted = ""
        self._senders: frozenset[str] = frozenset()
        self._task: asyncio.Task[None] | None = None
        self._cancel_timer: CALLBACK_TYPE | None = None
        self._lock = asyncio.Lock()
        self._running = False
        self._hurry = False
        self._settled = asyncio.Event()
        self.links: Callable[[], Links] = dict
        self.drift_db: Callable[[str], dict[str, float]] = lambda _: {}
        self.is_teaching: Callable[[], bool] = lambda: False
        self.state = State.READY
        self.error: str | None = None
        self.changed: Signal[()] = Signal()
        self.new_model: Signal[Model] = Signal()

    @property
    def has_model(self) -> bool:
        """Tell a trained model from the empty one that stands in at first."""
        return self._edition is not None

    @callback
    def async_start(self) -> None:
        """Train if the stored model is out of date, and from now on after each change."""
        self._running = True
        self._home.changed.listen(self.async_refresh)
        self.async_check_links()
        self.async_refresh()

    async def async_stop(self) -> None:
        """End any training, and wait until its process has gone."""
        self._running = False
        self._interrupt()
        self._settled.set()
        async with self._lock:
            pass

    @callback
    def async_check_links(self) -> None:
        """Train again once a node turns out to be a beacon that others hear."""
        senders = frozenset(sender for sender, _ in self.links())
        if not senders <= self._senders:
            self._senders |= senders
            self.async_refresh()

    @callback
    def async_refresh(self) -> None:
        """Start again if the ingredients differ from those last trained on."""
        if not self._running:
            return
        site, surveys, drifts_db = self._ingredients()
        # The folder may move, as when a backup is restored elsewhere.
        named = [{**file, "path": Path(file["path"]).name} for file in surveys]
        everything = [self._release, site, named, drifts_db, sorted(self._senders)]
        digest = hashlib.sha256(json_bytes(everything)).hexdigest()[:16]
        if digest != self._wanted:
            self._wanted = digest
            self._advance()

    async def async_train_now(self) -> None:
        """Skip the pause, and return when the full model serves."""
        self._hurry = True
        if self.state not in (State.QUICK, State.FULL):
            self._advance()
        await self._settled.wait()
        if not self._running:
            raise failed("training_failed", error="Roomprint was reloaded")
        if self.state is State.FAILED:
            raise failed("training_failed", error=self.error)

    def _ingredients(self) -> tuple[dict[str, Any], list[Any], list[dict[str, float]]]:
        surveys = self._surveys.all.values()
        files = [survey_file(survey, self._surveys, self._home) for survey in surveys]
        return dump_site(self._home.site), files, [self.drift_db(survey.id) for survey in surveys]

    def _advance(self, *, paused: bool = False) -> None:
        """Take the next step toward the full model of the current ingredients."""
        self._interrupt()
        if self._edition is None or self._edition.digest != self._wanted:
            self._train(State.QUICK)
        elif self._edition.full:
            self._set_state(State.READY)
        elif self._hurry or (paused and not self.is_teaching()):
            self._train(State.FULL)
        else:
            self._wait(_PAUSE_S)
            self._set_state(State.WAITING)

    def _wait(self, delay_s: float) -> None:
        @callback
        def resume(_: object) -> None:
            self._cancel_timer = None
            self._advance(paused=True)

        job = HassJob(resume, cancel_on_shutdown=True)
        self._cancel_timer = async_call_later(self._hass, delay_s, job)

    def _interrupt(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        if self._task:
            self._task.cancel()
        self._task = self._cancel_timer = None

    def _train(self, state: State) -> None:
        edition = Edition(self._wanted, full=state is State.FULL)
        # Not eager: a burst of changes cancels all but the last before any process starts.
        self._task = self._entry.async_create_background_task(
            self._hass, self._async_train(edition), "roomprint training", eager_start=False
        )
        self._set_state(state)

    async def _async_train(self, edition: Edition) -> None:
        try:
            async with self._lock:
                await self._async_in_executor(self._cache.prepare)
                await process.async_run_job(self._job(edition), self._report)
                model = await self._async_in_executor(lambda: self._cache.adopt(edition))
        except Exception as error:  # whatever it is, the state must not stay "training"
            self._task = None
            self._fail(str(error) or repr(error))
            return
        if self.error:
            _LOGGER.info("Training works again")
        self._task, self._edition, self.model, self.error = None, edition, model, None
        self.new_model.send(model)
        self._advance()

    async def _async_in_executor[T](self, work: Callable[[], T]) -> T:
        """Run file work to its end even if cancelled, so that it can't cross the next training."""
        future = self._hass.async_add_executor_job(work)
        try:
            return await asyncio.shield(future)
        finally:
            await asyncio.wait([future])

    def _job(self, edition: Edition) -> Job:
        site, surveys, drifts_db = self._ingredients()
        return {
            "site": site,
            "surveys": surveys,
            "drifts_db": drifts_db,
            "links": [(*pair, float(dbm)) for pair, dbm in self.links().items()],
            "quick": not edition.full,
            "out": str(self._cache.path(edition)),
        }

    def _report(self, message: dict[str, Any]) -> None:
        async_report_unreadable(self._hass, self._entry, Path(message["path"]), message["reason"])

    def _fail(self, error: str) -> None:
        if self.error is None:
            _LOGGER.error("Training failed, and the last model stays in use: %s", error)
        self.error = error
        self._wait(_RETRY_S)
        self._set_state(State.FAILED)

    def _set_state(self, state: State) -> None:
        self.state = state
        if state in (State.READY, State.FAILED):
            self._hurry = False
            self._settled.set()
        else:
            self._settled.clear()
        self.changed.send()
