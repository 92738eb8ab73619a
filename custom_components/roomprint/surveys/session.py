"""A survey while it is being recorded."""

import time
from dataclasses import dataclass, replace

import numpy as np

from ..engine.recording import Labels, Reading, Recording, Truth
from ..plan.geometry import area_at
from ..plan.schema import Floor, spot_id
from ..runtime.devices import Device
from .survey import SurveyKind

# Seconds of signal that are enough. A room has to be walked; a point only has to average fading.
_ENOUGH_S: dict[SurveyKind, float] = {"room": 60, "path": 60, "spot": 40, "point": 15}
# The most that one packet stands for: a phone that advertises less often has to stay longer.
_PACKET_COVERS_S = 3.0
_NOT_HEARD_AFTER_S = 5.0
# Twice what 64 nodes hear of a fast phone in the longest survey.
MAX_PACKETS = 500_000


@dataclass(frozen=True, slots=True)
class Target:
    """What a survey teaches: a room, a point or a spot in it, or a path that may cross rooms."""

    area_id: str | None
    floor_id: str | None = None
    x: float | None = None
    y: float | None = None
    spot_name: str | None = None
    path: bool = False

    @property
    def kind(self) -> SurveyKind:
        """Name the kind of survey."""
        if self.path:
            return "path"
        if self.spot_name:
            return "spot"
        return "room" if self.x is None else "point"

    @property
    def spots(self) -> dict[str, str]:
        """Return the spot's name by its id, if there is a spot."""
        if not (self.area_id and self.spot_name):
            return {}
        return {spot_id(self.area_id, self.spot_name): self.spot_name}


class Session:
    """Collects one device's readings. Times are monotonic."""

    def __init__(
        self,
        device: Device,
        target: Target,
        now: float,
        duration_s: float | None,
        replaces: str | None,
    ) -> None:
        self.device = device
        self.target = target
        self.duration_s = duration_s
        self.replaces = replaces
        self.started = self.now = now
        self._epoch_s = round(time.time())
        self.covered_s = 0.0
        self.sources: set[str] = set()
        self._last_packet: float | None = None
        self._readings: list[Reading] = []
        self._corners: list[tuple[float, float, float]] = []

    @property
    def elapsed_s(self) -> float:
        """Return how long it has run."""
        return self.now - self.started

    @property
    def packets(self) -> int:
        """Return how many readings it holds."""
        return len(self._readings)

    @property
    def progress(self) -> float:
        """Return how much of the signal that is needed has arrived, from 0 to 1."""
        return min(self.covered_s / _ENOUGH_S[self.target.kind], 1.0)

    @property
    def heard(self) -> bool:
        """Tell whether packets are arriving. A device that was silent before gets no grace."""
        last = self.device.last_heard
        return last is not None and self.now - last < _NOT_HEARD_AFTER_S

    @property
    def corners(self) -> list[tuple[float, float]]:
        """Return the corners of the path so far."""
        return [(x, y) for _, x, y in self._corners]

    def add(self, when: float, source: str, rssi: float) -> None:
        """Keep a reading, unless it was measured before the survey began."""
        if when < self.started or len(self._readings) >= MAX_PACKETS:
            return
        last = self.started if self._last_packet is None else self._last_packet
        self.covered_s += min(max(when - last, 0.0), _PACKET_COVERS_S)
        self._last_packet = max(when, last)
        self.sources.add(source)
        seconds = round(when - self.started, 3)
        self._readings.append(Reading(seconds, self.device.name, source, rssi))

    def add_corner(self, now: float, x: float, y: float) -> None:
        """Note where the device is at this moment."""
        self._corners.append((now - self.started, x, y))

    def recording(self, drawn: Floor | None) -> Recording:
        """Return the readings with their truth, on floor 0 if the floor is known."""
        target = self.target
        floor = None if target.floor_id is None else 0
        truth = Truth(target.area_id, floor, target.x, target.y, next(iter(target.spots), None))
        recording = Recording.of((reading, truth) for reading in self._readings)
        if target.path:
            recording = self._along_path(recording, drawn)
        # The date tells training which nodes did not exist yet. The clock is read only once, so
        # that a jump can't reorder the packets.
        return replace(recording, time=recording.time + self._epoch_s)

    def _along_path(self, recording: Recording, drawn: Floor | None) -> Recording:
        """Place each packet between two corners, as if the walk between them was steady."""
        if len(self._corners) < 2:
            return recording[:0]
        times, xs, ys = np.array(self._corners).T
        walk = recording[(recording.time >= times[0]) & (recording.time <= times[-1])]
        x, y = (np.interp(walk.time, times, values).round(3) for values in (xs, ys))
        if not (drawn and drawn["rooms"]):
            return replace(walk, x=x, y=y)
        points = list(zip(x.tolist(), y.tolist(), strict=True))
        rooms = {point: area_at(drawn, *point) for point in set(points)}
        outlined = any(room["area_id"] == self.target.area_id for room in drawn["rooms"])
        elsewhere = None if outlined else self.target.area_id
        return replace(walk, x=x, y=y, room=Labels.of(rooms[each] or elsewhere for each in points))
