"""scikit-learn's KNN and random forest, on the same Kalman-filtered signals as the methods."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from custom_components.roomprint.engine.arrays import Floats
from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.engine.frames import Frames, cut_frames
from custom_components.roomprint.engine.kalman import Kalman
from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.site import Site

SILENT_DBM = -100.0

# A classifier, a regressor and their settings. Six neighbours is the second paper's choice.
BASELINES: dict[str, tuple[Any, Any, dict[str, int]]] = {
    "scikit-learn KNN": (KNeighborsClassifier, KNeighborsRegressor, {"n_neighbors": 6}),
    "random forest": (RandomForestClassifier, RandomForestRegressor, {"random_state": 0}),
}


class Baseline:
    """One model each for the room, the floor and the position, where the surveys label them."""

    def __init__(self, name: str, site: Site, surveys: Sequence[Recording]) -> None:
        classifier, regressor, settings = BASELINES[name]
        self._sources = [source.id for source in site.sources]
        self._rooms = [room.id for room in site.rooms]
        survey = cut_frames(surveys, self._sources, self._rooms)
        levels = _filtered(survey)
        self._models = [
            kind(**settings).fit(levels[known], truth[known]) if known.any() else None
            for kind, truth, known in (
                (classifier, survey.room, survey.room >= 0),
                (classifier, survey.floor, ~np.isnan(survey.floor)),
                (regressor, survey.xy, ~np.isnan(survey.xy[:, 0])),
            )
        ]

    def track(self, recording: Recording) -> Iterator[tuple[int, str, Fix]]:
        """Yield a fix for each second in which a device is heard, held through short gaps."""
        for code, device in enumerate(recording.device.names):
            frames = cut_frames([recording[recording.device.codes == code]], self._sources)
            levels = _filtered(frames)
            answers = (m.predict(levels) if m else [None] * len(levels) for m in self._models)
            held_s = np.diff(frames.time, append=frames.time[-1] + 1).clip(max=60)
            for time, held, room, floor, xy in zip(frames.time, held_s, *answers, strict=True):
                x, y = (None, None) if xy is None else xy
                fix = Fix(None if room is None else self._rooms[room], floor, x, y)
                yield from ((second, device, fix) for second in range(int(time), int(time + held)))


def _filtered(frames: Frames) -> Floats:
    levels = np.empty_like(frames.rssi)
    elapsed_s = np.diff(frames.time, prepend=0)
    for run in frames.runs():
        kalman = Kalman(1, levels.shape[1])
        elapsed_s[run.start] = 0
        for row in range(run.start, run.stop):
            levels[row] = kalman.update(frames.rssi[[row]], frames.count[[row]], elapsed_s[row])
    return np.nan_to_num(levels, nan=SILENT_DBM)
