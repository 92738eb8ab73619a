"""Play a recording through the tracker, as if it were live."""

from collections.abc import Callable, Collection, Iterator

import numpy as np

from .fix import Fix
from .model import Model
from .recording import Recording
from .tracker import Tracker

_CHUNK = 20_000


def replay(
    model: Model,
    recording: Recording,
    *,
    method: str = "fused",
    offline: Collection[str] = (),
    progress: Callable[[float], None] | None = None,
) -> Iterator[tuple[int, str, Fix]]:
    """Yield (second, device, fix) for each device that is not away, up to its last packet."""
    tracker = Tracker(model, recording.device.names)
    tracker.set_offline(offline)
    for device in recording.device.names:
        tracker.add_device(device, method=method)
    return play(tracker, recording, progress)


def play(
    tracker: Tracker, recording: Recording, progress: Callable[[float], None] | None = None
) -> Iterator[tuple[int, str, Fix]]:
    """Do as `replay` with a tracker that follows the devices; it can be asked more at each row."""
    if not len(recording):
        return
    ends = np.full(len(recording.device.names), -np.inf)
    np.maximum.at(ends, recording.device.codes, np.ceil(recording.time))
    last = dict(zip(recording.device.names, ends.tolist(), strict=True))

    def steps(start: int, stop: int) -> Iterator[tuple[int, str, Fix]]:
        for second in range(start, stop):
            fixes = tracker.step(second).items()
            rows = [(second, name, fix) for name, fix in fixes if fix and second <= last[name]]
            if not rows:  # nothing more can happen before the next packet
                return
            yield from rows

    due = int(np.ceil(recording.time[0]))
    for start in range(0, len(recording), _CHUNK):
        chunk = recording[start : start + _CHUNK]
        for second in tracker.observe_all(chunk):
            yield from steps(due, due := second)
        if progress:
            progress((start + len(chunk)) / len(recording))
    yield from steps(due, due + 1)
