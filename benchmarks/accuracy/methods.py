"""Every method and baseline, trained on one data set and ready to track."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from custom_components.roomprint.engine.estimators.base import Estimator
from custom_components.roomprint.engine.estimators.fingerprints import Fingerprints
from custom_components.roomprint.engine.estimators.knn import Knn
from custom_components.roomprint.engine.estimators.trrs import Trrs
from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.engine.frames import cut_frames
from custom_components.roomprint.engine.mapping import with_floors
from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.replay import play
from custom_components.roomprint.engine.scoring import Tally, Track
from custom_components.roomprint.engine.tracker import METHODS, Tracker

from .baselines import BASELINES, Baseline
from .datasets import Dataset

Method = Callable[[Recording], Track]


def compare(dataset: Dataset, others: Mapping[str, Estimator]) -> Iterator[dict[str, Track]]:
    """Yield for each test the track of every method, baseline and other estimator, by its name."""
    baselines = {name: Baseline(name, dataset.site, dataset.surveys) for name in BASELINES}
    model = replace(dataset.model, estimators={**dataset.model.estimators, **others})
    for test in dataset.tests:
        tracks = _side_by_side(model, test)
        own: dict[str, Track] = {f"`{name}`": tracks.pop(name) for name in METHODS}
        yield own | {name: baseline.track(test) for name, baseline in baselines.items()} | tracks


def _side_by_side(model: Model, test: Recording) -> dict[str, list[tuple[int, str, Fix]]]:
    """Replay once, asking each estimator for its answer whenever the device was heard."""
    tracker = Tracker(model)
    for device in test.device.names:
        tracker.add_device(device)
    heard = set(zip(np.ceil(test.time).tolist(), test.device.values(), strict=True))
    tracks: dict[str, list[tuple[int, str, Fix]]] = {
        name: [] for name in (*METHODS, *model.estimators)
    }
    answers: dict[str, dict[str, Fix]] = {}
    for second, device, fix in play(tracker, test):
        if (second, device) in heard:
            answers[device] = {n: tracker.answer(device, n) or Fix() for n in model.estimators}
        for name, track in tracks.items():
            track.append((second, device, answers[device].get(name, fix)))
    return tracks


def variants(dataset: Dataset) -> dict[str, Estimator]:
    """Return KNN and TRRS in the second paper's other forms."""
    model = dataset.model
    survey = with_floors(model.site, cut_frames(dataset.surveys, model.sources, model.rooms))
    average = Fingerprints.collect(model.site, model.radio_map, survey, "average")
    series = Fingerprints.collect(model.site, model.radio_map, survey, "series")
    return {
        "KNN, L1": Knn(average, "l1"),
        "KNN, relative distance": Knn(average, "relative"),
        "KNN, time series": Knn(series),
        "TRRS, time series": Trrs(series),
    }


def figures(method: Method, tests: Iterable[Recording]) -> dict[str, float]:
    """Score a method on recordings, pooled."""
    tally = Tally()
    for test in tests:
        tally.add(test, method(test))
    return tally.figures()
