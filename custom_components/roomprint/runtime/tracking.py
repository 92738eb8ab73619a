"""Readings go in; once a second, each device's location comes out."""

import asyncio
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from homeassistant.core import CALLBACK_TYPE, CoreState, HomeAssistant, callback

from ..engine.fix import Fix
from ..engine.model import Model
from ..engine.recording import RSSI_MAX_DBM, RSSI_MIN_DBM
from ..engine.tracker import Tracker
from ..errors import refused
from ..listeners import Signal
from .devices import Device
from .home import Home
from .location import PAUSED, UNKNOWN, Location, Presence
from .nodes import Nodes
from .watch import OUTAGE_AFTER_S, Watch

# Proxies connect in the background, a while after Home Assistant has started.
_NODES_CONNECT_WITHIN_S = 120.0

type _Question = tuple[str, str]  # a device's id and a method
type _Fixes = tuple[dict[str, Fix | None], dict[_Question, Fix | None]]
type _Step = asyncio.Future[_Fixes]


def new_tracker(model: Model, devices: Collection[Device]) -> Tracker:
    """Return a tracker with each device in its restored room. Too slow for the event loop."""
    tracker = Tracker(model, (device.id for device in devices))
    for device in devices:
        _add(tracker, device, device.location)
    return tracker


def _add(tracker: Tracker, device: Device, known: Location) -> None:
    if not device.paused:
        tracker.add_device(
            device.id, method=device.method, away_after_s=device.away_after_s, room=known.area_id
        )


class Tracking:
    """The engine's tracker, with pauses, outages and restored rooms."""

    def __init__(
        self,
        hass: HomeAssistant,
        devices: dict[str, Device],
        nodes: Nodes,
        home: Home,
        model: Model,
        tracker: Tracker,
    ) -> None:
        self._hass = hass
        self._devices = devices
        self._nodes = nodes
        self._home = home
        self._sources = model.sources
        started = hass.state is CoreState.running
        hold_until = time.monotonic() + (OUTAGE_AFTER_S if started else _NODES_CONNECT_WITHIN_S)
        self._watches = {key: Watch(device, nodes, hold_until) for key, device in devices.items()}
        self.tracker = tracker
        # Home Assistant's executor takes its threads in turn, and each of them would keep as much
        # memory as a step needs.
        self._thread = ThreadPoolExecutor(1, "roomprint")
        self._task: asyncio.Task[None] | None = None
        # Set when the running step's fixes are older than what the user or a new model has said.
        self._overtaken = False
        self._stopped = False
        self._switching = asyncio.Lock()
        self._questions: list[_Question] = []
        self._answers: dict[_Question, Fix | None] = {}
        # A signal, so that a step that keeps failing is logged once.
        self._stepped: Signal[_Step, dict[str, float | None], float] = Signal()
        self._stepped.listen(self._publish)
        self.updated: Signal[()] = Signal()
        self.paused_changed: Signal[Device] = Signal()
        self.forgetting: Signal[()] = Signal()
        self.learned_changed: Signal[()] = Signal()
        self._set_offline()
        nodes.changed.listen(self._set_offline)
        home.changed.listen(self._follow_areas)
        self._follow_areas()

    def observe(
        self, when: float, device: Device, source: str, rssi: float, weight: float = 1.0
    ) -> None:
        """Take one reading, from any way in."""
        if device.paused or not RSSI_MIN_DBM < rssi < RSSI_MAX_DBM:
            return
        device.last_heard = when
        device.last_source = source
        self.tracker.observe(device.id, source, rssi, weight)
        if device.taps:
            for tap in device.taps:
                tap(when, source, rssi)

    @callback
    def async_step(self, now: float) -> None:
        """Start to locate every device, off the event loop, unless the tracker is still busy."""
        busy = (self._task is not None and not self._task.done()) or self._switching.locked()
        if not busy and not self._stopped:
            self._overtaken = False
            self._task = self._hass.async_create_task(self._async_step(now), "roomprint step")

    async def async_stop(self) -> None:
        """Wait for what runs off the event loop, and publish no more."""
        self._stopped = True
        async with self._switching:
            if self._task:
                await self._task
            await self._hass.async_add_executor_job(self._thread.shutdown)

    async def _async_step(self, now: float) -> None:
        # A packet that arrives from here on may be too late for this step.
        heard = {key: device.last_heard for key, device in self._devices.items()}
        questions = set(self._questions)

        def work() -> _Fixes:
            return self.tracker.step(now), {each: self.tracker.answer(*each) for each in questions}

        step = self._hass.loop.run_in_executor(self._thread, work)
        await asyncio.wait([step])
        self._stepped.send(step, heard, now)

    def _publish(self, step: _Step, heard: dict[str, float | None], now: float) -> None:
        fixes, answers = step.result()
        if self._overtaken or self._stopped:
            return
        self._answers = answers
        for key, device in self._devices.items():
            answer = self._home.locate(fixes.get(key))
            _move(device, self._watches[key].update(answer, heard[key], now))
            if device.last_heard is not None:
                device.ever_heard = True
        self.updated.send()

    async def async_set_model(self, model: Model, then: Callable[[], None]) -> None:
        """Switch to a new model, and call `then`, both off the event loop. Rooms are kept."""

        def switch(restored: list[tuple[Device, Location]]) -> None:
            self.tracker.set_model(model)
            for device, known in restored:
                _add(self.tracker, device, known)
            then()

        async with self._switching:
            self._overtaken = True
            # The stand-in model had no rooms to restore the devices to.
            devices = () if self._sources else self._devices.values()
            restored = [(device, self.known(device)) for device in devices]
            await self._async_change(partial(switch, restored))
            self._sources = model.sources
            self._set_offline()

    async def _async_change(self, change: Callable[[], None]) -> None:
        """Change the tracker between two steps, even if the caller stops waiting."""
        if not self._stopped:
            await asyncio.shield(self._hass.loop.run_in_executor(self._thread, change))

    @callback
    def async_ask(self, device: Device, method: str) -> CALLBACK_TYPE:
        """Have each step work out a method's own answer, until the returned function is called."""
        self._questions.append(question := (device.id, method))
        return partial(self._questions.remove, question)

    def answer(self, device: Device, method: str) -> Location | None:
        """Return a method's own answer, or None until a step has been asked for it."""
        if device.location.presence is not Presence.HOME:
            return device.location
        if (device.id, method) not in self._answers:
            return None
        fix = None if device.location.restored else self._answers[device.id, method]
        return UNKNOWN if fix is None else self._home.locate(fix)

    def known(self, device: Device) -> Location:
        """Return where a device was last known to be, even during an outage."""
        return self._watches[device.id].known

    @callback
    def async_correct(self, device: Device, area_id: str) -> None:
        """Put a device in a room, and learn from it."""
        if area_id not in self._home.area_floors:
            raise refused("unknown_area", area=area_id)
        if device.paused:
            raise refused("paused", device=device.name)
        if device.location.presence is not Presence.HOME or device.location.restored:
            raise refused("not_heard", device=device.name)
        self._overtaken = True
        self.tracker.correct(device.id, area_id)
        if area_id != device.location.area_id:
            floor_id = self._home.area_floors[area_id]
            _move(device, Location(Presence.HOME, area_id, floor_id, confidence=1.0))
            self._watches[device.id].known = device.location
        self.learned_changed.send()
        self.updated.send()

    async def async_set_paused(self, device: Device, paused: bool) -> None:
        """Stop or resume tracking a device. Pausing forgets where it was."""
        if paused == device.paused:
            return
        self._overtaken = True
        device.paused = paused
        device.last_heard = device.last_source = None
        _move(device, PAUSED if paused else UNKNOWN)
        self._watches[device.id].forget()
        self.paused_changed.send(device)
        self.updated.send()
        if paused:
            await self._async_change(partial(self.tracker.remove_device, device.id))
        else:
            await self._async_change(partial(_add, self.tracker, device, UNKNOWN))

    async def async_reset_learned(self) -> None:
        """Forget what was learned while tracking. Surveys are not touched."""
        self._overtaken = True
        self.forgetting.send()

        async def reset() -> None:
            await self._async_change(self.tracker.reset_learned)
            self.learned_changed.send()

        await asyncio.shield(self._hass.async_create_task(reset(), "roomprint reset"))

    def _set_offline(self) -> None:
        up = {node.id for node in self._nodes.all.values() if node.up}
        self.tracker.set_offline({source for source in self._sources if source not in up})

    def _follow_areas(self) -> None:
        """Keep locations true to areas that were renamed, deleted or moved to another floor."""
        floors = self._home.area_floors
        for key, watch in self._watches.items():
            device, before = self._devices[key], watch.known
            if before.area_id and before.area_id not in floors:
                watch.known = replace(before, area_id=None, spot=None)
            elif before.area_id and floors[before.area_id]:
                watch.known = replace(before, floor_id=floors[before.area_id])
            if device.location is before:
                device.location = watch.known
            device.place_changed.send()


def _move(device: Device, location: Location) -> None:
    before, device.location = device.location, location
    if location.place != before.place:
        device.place_changed.send()
