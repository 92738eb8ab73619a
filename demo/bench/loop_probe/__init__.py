"""An integration that times the event loop from inside. Both of the benchmark's hosts load it."""

import asyncio
import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy  # noqa: F401 (so that its memory counts on both sides)
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

DOMAIN = "loop_probe"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)

_BEAT_S = 0.002


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Offer actions that each measure until `finish` is called."""
    finished = asyncio.Event()

    async def finish(_call: ServiceCall) -> None:
        finished.set()
        finished.clear()

    async def updates(_call: ServiceCall) -> ServiceResponse:
        """Time each of Roomprint's updates: its parts on the loop, and the step between them."""
        runtime = hass.config_entries.async_entries("roomprint")[0].runtime_data
        tracking = runtime.tracking
        taken: list[Any] = []
        with (
            _timed(runtime.tick, "send", taken, "tick"),
            _timed(tracking, "async_step", taken, "hand_over"),
            _timed(tracking.tracker, "step", taken, "step"),
            _timed(tracking._stepped, "send", taken, "publish"),
        ):
            await finished.wait()
        return {"taken": taken}

    async def stalls(_call: ServiceCall) -> ServiceResponse:
        """Find the loop's longest stall, and garbage collection's part in it."""
        waiting = asyncio.ensure_future(finished.wait())
        longest_s = (0.0, 0.0)
        with _collection_clock() as collected_s:
            while not waiting.done():
                began, began_collected = time.perf_counter(), collected_s()
                await asyncio.sleep(_BEAT_S)
                late_s = time.perf_counter() - began - _BEAT_S
                longest_s = max(longest_s, (late_s, min(late_s, collected_s() - began_collected)))
        return {"ms": 1000 * longest_s[0], "collecting_ms": 1000 * longest_s[1]}

    hass.services.async_register(DOMAIN, "finish", finish)
    for action in (updates, stalls):
        hass.services.async_register(DOMAIN, action.__name__, action, None, SupportsResponse.ONLY)
    return True


@contextmanager
def _collection_clock() -> Iterator[Callable[[], float]]:
    """Yield a clock that runs only during garbage collection, in whichever thread."""
    # The loop may get its turn before the end of a collection has been noted.
    state: tuple[float, float | None] = (0.0, None)

    def clock() -> float:
        total_s, since = state
        return total_s if since is None else total_s + time.perf_counter() - since

    def note(phase: str, _info: object) -> None:
        nonlocal state
        state = clock(), time.perf_counter() if phase == "start" else None

    gc.callbacks.append(note)
    yield clock
    gc.callbacks.remove(note)


@contextmanager
def _timed(owner: object, method: str, taken: list[Any], part: str) -> Iterator[None]:
    """Note [part, wall ms, processor ms] for each call of one object's method."""
    original = getattr(owner, method)

    def timed(*arguments: object) -> object:
        began, began_cpu = time.perf_counter(), time.thread_time()
        result = original(*arguments)
        wall_s, cpu_s = time.perf_counter() - began, time.thread_time() - began_cpu
        taken.append([part, 1000 * wall_s, 1000 * cpu_s])
        return result

    setattr(owner, method, timed)
    yield
    delattr(owner, method)
