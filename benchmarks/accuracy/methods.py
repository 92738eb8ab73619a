"""Every method and baseline, trained on one data set and ready to track."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from custom_components.roomprint.engine.estimators.base import Estimator
from custom_components.roomprint.engine.estimators.fingerprints import Fingerprints
from custom_components.roomprint.engine.estimators.knn import Knn
from custom_components.roomprint.engine.estimators.trrs import Trrs
from custom_components.roomprint.engine.frames import cut_frames
from custom_components.roomprint.engine.mapping import with_floors
from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.replay import replay
from custom_components.roomprint.engine.scoring import Tally, Track
from custom_components.roomprint.engine.tracker import METHODS

from .baselines import BASELINES, Baseline
from .datasets import Dataset

Method = Callable[[Recording], Track]


def methods(dataset: Dataset, model: Model) -> dict[str, Method]:
    """Return the product's methods and the baselines, by their name in a table."""
    own: dict[str, Method] = {f"`{name}`": partial(replay, model, method=name) for name in METHODS}
    return own | {name: Baseline(name, dataset.site, dataset.surveys).track for name in BASELINES}


def variants(dataset: Dataset, model: Model) -> dict[str, Method]:
    """Return KNN and TRRS in the second paper's other forms."""
    survey = with_floors(model.site, cut_frames(dataset.surveys, model.sources, model.rooms))
    average = Fingerprints.collect(model.site, model.radio_map, survey, "average")
    series = Fingerprints.collect(model.site, model.radio_map, survey, "series")
    estimators: dict[str, Estimator] = {
        "KNN, L1": Knn(average, "l1"),
        "KNN, relative distance": Knn(average, "relative"),
        "KNN, time series": Knn(series),
        "TRRS, time series": Trrs(series),
    }
    return {
        name: partial(replay, replace(model, estimators={"knn": estimator}), method="knn")
        for name, estimator in estimators.items()
    }


def figures(method: Method, tests: Iterable[Recording]) -> dict[str, float]:
    """Score a method on recordings, pooled."""
    tally = Tally()
    for test in tests:
        tally.add(test, method(test))
    return tally.figures()
