"""Record live readings in the command's format, so that a wrong room can be replayed."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later

from ..const import SIGNAL_RUNTIME
from ..engine.recording import Reading, Recording, Truth
from ..engine.recording_file import write_recording
from ..errors import failed, refused
from ..runtime.devices import Device, Tap
from ..surveys.session import MAX_PACKETS


async def async_capture(
    hass: HomeAssistant, devices: Sequence[Device], duration_s: float, truth: Truth, path: Path
) -> int:
    """Record until the time is up or Roomprint unloads, and return the number of packets."""
    started = time.monotonic()
    heard: list[tuple[float, Device, str, float]] = []
    done = asyncio.Event()

    @callback
    def finish(_: object) -> None:
        done.set()

    def tap_for(device: Device) -> Tap:
        def tap(when: float, source: str, rssi: float) -> None:
            if len(heard) < MAX_PACKETS:
                heard.append((when, device, source, rssi))
            else:
                done.set()

        return tap

    with ExitStack() as listening:
        for device in devices:
            device.taps.append(tap := tap_for(device))
            listening.callback(device.taps.remove, tap)
        listening.callback(async_call_later(hass, duration_s, finish))
        listening.callback(async_dispatcher_connect(hass, SIGNAL_RUNTIME, finish))
        listening.callback(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, finish))
        await done.wait()

    names = _distinct_names([device for device in devices if not device.paused])

    def write() -> int:
        recording = Recording.of(
            (Reading(round(when - started, 3), names[device], source, rssi), truth)
            for when, device, source, rssi in heard
            if device in names
        )
        if not len(recording):
            raise refused("nothing_heard", device=", ".join(device.name for device in devices))
        write_recording(path, recording)
        return len(recording)

    try:
        return await hass.async_add_executor_job(write)
    except OSError as error:
        raise failed("not_saved", error=error) from error


def _distinct_names(devices: Sequence[Device]) -> dict[Device, str]:
    names = [device.name for device in devices]
    return {
        device: device.name if names.count(device.name) == 1 else f"{device.name} {device.id}"
        for device in devices
    }
