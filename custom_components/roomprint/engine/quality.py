"""How well a survey tells the rooms apart, and what to survey next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Reason = Literal["untaught", "short", "confused"]

# A minute a room is enough, and a slow advertiser isn't heard in every second of it.
SHORT_S = 30
# Below these shares of a room's time, a mix-up isn't worth listing, or worth a walk.
LISTED = 0.03
CONFUSED = 0.15


@dataclass(frozen=True, slots=True)
class Quality:
    """Shares run from 0 to 1."""

    accuracy: dict[str, float]
    confusions: list[tuple[str, str, float]]  # true room, reported room, share; worst first
    survey_next: list[tuple[str, Reason, str | None]]  # room, why, and the room it is taken for


def summarise(seconds: Mapping[str, int], said: Counter[tuple[str, str | None]]) -> Quality:
    """Judge from each room's surveyed seconds, and held-out ones by true and reported room."""
    judged: Counter[str] = Counter()
    for (room, _), count in said.items():
        judged[room] += count
    confusions = [
        (room, other, count / judged[room])
        for (room, other), count in said.items()
        if other is not None and other != room and count / judged[room] >= LISTED
    ]
    confusions.sort(key=lambda row: -row[2])
    advice: dict[str, tuple[str, Reason, str | None]] = {}
    for room, other, share in confusions:
        if share >= CONFUSED:
            advice.setdefault(room, (room, "confused", other))
    for room, length in sorted(seconds.items(), key=lambda item: -item[1]):
        if length < SHORT_S:
            advice.setdefault(room, (room, "short" if length else "untaught", None))
    accuracy = {room: said[room, room] / judged[room] for room in seconds if room in judged}
    return Quality(accuracy, confusions, list(advice.values()))
