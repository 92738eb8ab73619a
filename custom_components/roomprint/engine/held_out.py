"""Track stretches of the survey through maps that were fitted without them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

from .arrays import Ints
from .estimators.fused import Fused
from .frames import Frames
from .history import History
from .links import Links
from .mapping import fit_radio_map
from .model import Model
from .quality import Quality, summarise
from .unpinned import pin_frames

# Neighbouring seconds are near copies, so each room's survey is cut into whole thirds.
FOLDS = 3
# Enough to judge a room by; more only takes longer.
LONGEST_STRETCH = 120
_TOGETHER = 16


def judge(
    model: Model, survey: Frames, links: Links, progress: Callable[[float], None]
) -> Quality | None:
    """Report on each room. There is nothing to report until two rooms can be told apart."""
    rooms, radio_map = model.rooms, model.radio_map
    if len(rooms) < 2:
        return None
    fold = np.full(len(survey), -1)
    seconds = np.bincount(survey.room[survey.room >= 0], minlength=len(rooms))
    for room in np.flatnonzero(seconds >= FOLDS):
        fold[survey.room == room] = np.arange(seconds[room]) * FOLDS // seconds[room]
    said: Counter[tuple[str, str | None]] = Counter()
    for held in range(FOLDS if (fold >= 0).any() else 0):
        rest = pin_frames(model.site, radio_map.grid, survey[fold != held], links)
        without = Model(model.site, fit_radio_map(model.site, radio_map.grid, rest, links), {})
        stretches = [
            np.flatnonzero((fold == held) & (survey.room == room))[:LONGEST_STRETCH]
            for room in np.unique(survey.room[fold == held])
        ]
        for start in range(0, len(stretches), _TOGETHER):
            said.update(_track(without, survey, stretches[start : start + _TOGETHER]))
        progress((held + 1) / FOLDS)
    return summarise(dict(zip(rooms, seconds.tolist(), strict=True)), said)


def _track(model: Model, survey: Frames, stretches: list[Ints]) -> Iterator[tuple[str, str | None]]:
    """Yield the true and the reported room of each frame, with each stretch as a device."""
    fused = Fused(model, History(0, 0), len(stretches))
    rooms = model.rooms
    for second in range(max(map(len, stretches))):
        rows = np.flatnonzero([second < len(stretch) for stretch in stretches])
        frames = np.array([stretches[row][second] for row in rows])
        fixes = fused.update(rows, second, survey.rssi[frames], survey.count[frames])
        for room, fix in zip(survey.room[frames], fixes, strict=True):
            yield rooms[room], fix.room
