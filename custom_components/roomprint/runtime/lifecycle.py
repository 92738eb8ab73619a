"""Put the runtime together, keep it ticking, and take it apart."""

import time
from collections.abc import Callable, Coroutine
from datetime import timedelta
from functools import partial
from typing import Any

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.loader import async_get_integration

from ..const import DOMAIN, SUBENTRY_DEVICE
from ..engine.model import Model
from ..engine.site import Site
from ..engine.training import train
from ..listeners import Signal
from ..plan import async_setup_plan
from ..storage import storage_folder
from ..surveys.library import Library
from ..surveys.survey import Survey
from ..surveys.teaching import Teaching
from . import RoomprintConfigEntry, Runtime
from .devices import Device
from .home import Home
from .memory import Memory
from .model_cache import Edition, ModelCache
from .node_changes import async_follow_moves
from .nodes import Nodes
from .tracking import Tracking, new_tracker
from .training import Training

_TICK = timedelta(seconds=1)
_CHECK_LINKS = timedelta(minutes=2)
# Both are also saved at shutdown. These bound what a power cut loses, and spare an SD card.
_SAVE_STATE = timedelta(minutes=5)
_SAVE_LEARNED = timedelta(hours=1)


async def async_create_runtime(hass: HomeAssistant, entry: RoomprintConfigEntry) -> Runtime:
    """Load what is stored, and build the parts. Nothing ticks or trains yet."""
    devices = {
        key: Device(subentry)
        for key, subentry in entry.subentries.items()
        if subentry.subentry_type == SUBENTRY_DEVICE
    }
    memory = Memory(hass, entry, devices)
    await memory.async_load()
    plan = await async_setup_plan(hass, entry)
    surveys = Library(hass, entry)
    await surveys.async_load()
    cache = ModelCache(storage_folder(hass) / "model")
    current = await hass.async_add_executor_job(_first_model, cache)
    tracker = await hass.async_add_executor_job(new_tracker, current[1], devices.values())
    release = str((await async_get_integration(hass, DOMAIN)).version)

    nodes = Nodes(hass, memory.hearing)
    nodes.async_start(entry)
    home = Home(hass, nodes, plan, surveys)
    home.async_start(entry)
    training = Training(hass, entry, home, surveys, cache, current, release)
    tracking = Tracking(hass, devices, nodes, home, training.model, tracker)
    if training.has_model:
        await hass.async_add_executor_job(memory.restore_learned, tracking)
    teaching = Teaching(hass, entry, home, surveys)
    return Runtime(
        entry.entry_id,
        devices,
        nodes,
        plan,
        home,
        surveys,
        teaching,
        training,
        tracking,
        memory,
        Signal(),
    )


def _first_model(cache: ModelCache) -> tuple[Edition | None, Model]:
    return cache.load_latest() or (None, train(Site(), [], quick=True))


@callback
def async_start_runtime(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Start tracking and training, once every way in has named its nodes."""
    runtime = entry.runtime_data
    tracking, training, memory = runtime.tracking, runtime.training, runtime.memory

    def every(interval: timedelta, work: Callable[[], None]) -> None:
        action = callback(lambda _: work())
        entry.async_on_unload(
            async_track_time_interval(hass, action, interval, cancel_on_shutdown=True)
        )

    def save(method: Callable[[Tracking], Coroutine[Any, Any, object]]) -> None:
        entry.async_create_task(hass, method(tracking))

    async def switch(model: Model) -> None:
        await tracking.async_set_model(model, partial(memory.restore_learned, tracking))
        # What was restored may hold links, and the surveys' drifts.
        training.async_check_links()
        training.async_refresh()

    def note(_: Device, survey: Survey | None) -> None:
        if survey and tracking.tracker.note_survey(survey.id, runtime.surveys.all):
            tracking.learned_changed.send()

    def tick() -> None:
        # The step comes last: a listener that asked the tracker anything would wait for it.
        runtime.tick.send(now := time.monotonic())
        tracking.async_step(now)

    async def stop(_: Event) -> None:
        await async_stop_runtime(runtime)

    runtime.tick.listen(runtime.nodes.async_check)
    runtime.tick.listen(runtime.teaching.async_check)
    tracking.paused_changed.listen(runtime.teaching.async_cancel)
    tracking.forgetting.listen(memory.forget_learned)
    tracking.learned_changed.listen(partial(save, memory.async_save_learned))
    tracking.learned_changed.listen(training.async_refresh)
    runtime.teaching.finished.listen(note)
    training.new_model.listen(lambda model: entry.async_create_task(hass, switch(model)))
    training.drift_db = tracking.tracker.survey_drift_db
    training.links = lambda: dict(tracking.tracker.links())
    training.is_teaching = lambda: bool(runtime.teaching.sessions)
    training.async_start()
    async_follow_moves(hass, entry)

    if memory.has_removed_devices:
        save(memory.async_save_state)
        save(memory.async_save_learned)
    every(_TICK, tick)
    every(_CHECK_LINKS, training.async_check_links)
    every(_SAVE_STATE, partial(save, memory.async_save_state))
    every(_SAVE_LEARNED, partial(save, memory.async_save_learned))
    entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, stop))


async def async_stop_runtime(runtime: Runtime) -> None:
    """End training, and save everything, surveys under way included."""
    await runtime.training.async_stop()
    await runtime.tracking.async_stop()
    await runtime.teaching.async_stop_all()
    await runtime.surveys.async_close()
    await runtime.memory.async_save_state(runtime.tracking)
    await runtime.memory.async_save_learned(runtime.tracking)
