"""How well a track matches the truth. docs/command.md defines the figures."""

from __future__ import annotations

import itertools
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from .fix import Fix
from .recording import Recording, Truth

# A change of room is false unless the device was really there in this window, which allows for
# a late report and for labels that are themselves a little late.
_WINDOW_S = range(-10, 3)
# A delay is measured for stays this long, up to the first report that holds this long.
_SHORTEST_STAY_S = 10
_HOLD_S = 3

Track = Iterable[tuple[int, str, Fix]]


def score(truth: Recording, track: Track) -> dict[str, float]:
    """Return the figures for the (second, device, fix) rows made from one labelled recording."""
    tally = Tally()
    tally.add(truth, track)
    return tally.figures()


def truth_by_second(recording: Recording) -> dict[str, dict[int, Truth]]:
    """Return, for each device and in order of time, the labels of each second's last packet."""
    order = np.argsort(recording.device.codes, kind="stable")
    seconds = np.ceil(recording.time[order])
    ends = np.diff(seconds, append=math.inf) != 0
    ends |= np.diff(recording.device.codes[order], append=-1) != 0
    last = recording[order[ends]]
    floors, xs, ys = (
        [None if math.isnan(value) else kind(value) for value in column.tolist()]
        for kind, column in ((int, last.floor), (float, last.x), (float, last.y))
    )
    truths = map(
        Truth._make, zip(last.room.values(), floors, xs, ys, last.spot.values(), strict=True)
    )
    timelines: defaultdict[str, dict[int, Truth]] = defaultdict(dict)
    for device, time, truth in zip(last.device.values(), last.time.tolist(), truths, strict=True):
        timelines[device or ""][math.ceil(time)] = truth
    return dict(timelines)


def jsonable(figures: Mapping[str, float]) -> dict[str, float | None]:
    """Return the figures rounded, and with None for infinity, which JSON lacks."""
    return {key: round(v, 4) if math.isfinite(v) else None for key, v in figures.items()}


@dataclass(slots=True)
class Tally:
    """What was right and wrong in any number of recordings.

    `rooms` and `floors` count seconds by (true, reported). A missing position is an infinite
    error, and a room that is never reported is an infinite delay.
    """

    rooms: Counter[tuple[str, str | None]] = field(default_factory=Counter)
    floors: Counter[tuple[int, int | None]] = field(default_factory=Counter)
    errors_m: list[float] = field(default_factory=list)
    delays_s: list[float] = field(default_factory=list)
    true_changes: int = 0
    reported_changes: int = 0
    false_changes: int = 0

    def add(self, truth: Recording, track: Track) -> None:
        """Count the (second, device, fix) rows made from one labelled recording."""
        fixes: defaultdict[str, dict[int, Fix]] = defaultdict(dict)
        for second, device, fix in track:
            fixes[device][second] = fix
        for device, timeline in truth_by_second(truth).items():
            self._add_places(timeline, fixes[device])
            self._add_rooms(
                {second: true.room for second, true in timeline.items() if true.room},
                {second: fix.room for second, fix in fixes[device].items()},
            )

    def figures(self) -> dict[str, float]:
        """Return each figure that the truth allows."""
        figures = self._room_figures() if self.rooms else {}
        if len({true for true, _ in self.floors}) > 1:
            right = sum(count for (true, said), count in self.floors.items() if true == said)
            figures["floor"] = 100 * right / self.floors.total()
        if errors := sorted(self.errors_m):
            figures["mean_m"] = statistics.fmean(errors)
            figures["median_m"] = statistics.median(errors)
            figures["p90_m"] = errors[len(errors) * 9 // 10]
        return figures

    def _room_figures(self) -> dict[str, float]:
        spent: Counter[str] = Counter()
        for (true, _), count in self.rooms.items():
            spent[true] += count
        figures = {
            "room": 100 * sum(self.rooms[room, room] for room in spent) / spent.total(),
            "room_mean": 100 * statistics.fmean(self.rooms[r, r] / n for r, n in spent.items()),
            "false_per_hour": 3600 * self.false_changes / spent.total(),
        }
        if self.true_changes:
            figures["changes"] = self.reported_changes / self.true_changes
        if self.delays_s:
            figures["delay"] = statistics.median(self.delays_s)
        return figures

    def _add_places(self, timeline: Mapping[int, Truth], fixes: Mapping[int, Fix]) -> None:
        for second, true in timeline.items():
            fix = fixes.get(second, Fix())
            if true.floor is not None:
                self.floors[true.floor, fix.floor] += 1
            if true.x is None or true.y is None:
                continue
            if fix.x is None or fix.y is None:
                self.errors_m.append(math.inf)
            else:
                self.errors_m.append(math.hypot(fix.x - true.x, fix.y - true.y))

    def _add_rooms(self, true: Mapping[int, str], said: Mapping[int, str | None]) -> None:
        self.rooms.update((room, said.get(second)) for second, room in true.items())
        stays = [list(seconds) for _, seconds in itertools.groupby(true, true.__getitem__)][1:]
        self.true_changes += len(stays)
        self.reported_changes += sum(a != b for a, b in itertools.pairwise(map(said.get, true)))
        self.false_changes += sum(_is_false_change(true, said, second) for second in true)
        self.delays_s += [
            _delay_s(stay, true[stay[0]], said) for stay in stays if len(stay) >= _SHORTEST_STAY_S
        ]


def _is_false_change(true: Mapping[int, str], said: Mapping[int, str | None], second: int) -> bool:
    before, now = said.get(second - 1), said.get(second)
    if before is None or before == now:
        return False
    return now is None or all(true.get(second + offset) != now for offset in _WINDOW_S)


def _delay_s(stay: list[int], room: str, said: Mapping[int, str | None]) -> float:
    for second in stay:
        if second in said and all(said.get(second + i, room) == room for i in range(_HOLD_S)):
            return second - stay[0]
    return math.inf
