"""Kalman → KNN → LSTM: the network reads the filtered signals over time, and KNN's class."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Floats
from ..history import filter_window
from ..lstm import Weights, layer_shapes
from ..lstm_training import COORDINATES, Batch, fit, softmax
from ..radio_map import RadioMap
from ..tflite_file import runner, to_tflite
from ..walks import hear, walk
from .base import WINDOW_S, Estimates, Window
from .encoding import place_xy
from .knn import Knn

# Filtered levels change little in a second, so a step of two halves the work at no loss.
STEP_S = 2
STEPS = WINDOW_S // STEP_S
LEVEL_SCALE_DB = 10.0

# The network knows only the smooth radio map, and KNN only the survey's moments. Their errors
# differ, so their mean beats either on nearly every site.
KNN_SHARE = 0.5

# A fixed amount of work, so that training repeats exactly.
ITERATIONS = 1200
BATCH = 48
# Walks are made a few at a time, to bound memory, and each is shown twice, to save time.
BATCHES_AT_ONCE = 8
SHOWINGS = 2
# The shares of walks with a source offline, and with a device heard only every few seconds.
OFFLINE_SHARE = 0.2
SLOW_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Features:
    """Turns windows into the network's input, and metres into its units."""

    knn: Knn
    middle_dbm: Floats  # [U]
    centre: Floats  # [2] metres
    scale_m: float

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of the network's features and outputs."""
        outputs = COORDINATES + len(self.knn.fingerprints.classes)
        return 2 * len(self.middle_dbm) + outputs, outputs

    def encode(self, window: Window, chances: Floats, xy: Floats) -> Floats:
        """Return [STEPS, features, B] for a window that is narrowed to the chosen sources.

        Each source gives its level, and 1 if heard or -1 if silent. Both are 0 if nothing is
        known: it is offline, or the device said nothing. KNN's answer joins at the last step.
        """
        sources = self.knn.fingerprints.sources
        seconds = window.filtered.transpose(1, 2, 0)
        earlier, later = seconds[::STEP_S], seconds[STEP_S - 1 :: STEP_S]
        dbm = np.where(np.isnan(later), earlier, later)
        heard = ~np.isnan(dbm)
        known = np.atleast_2d(sources.weight * window.online).T * heard.any(axis=1, keepdims=True)
        levels = np.fmax(dbm, sources.silent_dbm[:, None]) - self.middle_dbm[:, None]
        answer = np.zeros((STEPS, self.shape[1], len(xy)), np.float32)
        answer[-1, :COORDINATES] = ((xy - self.centre) / self.scale_m).T
        answer[-1, COORDINATES:] = chances.T
        parts = known * levels / LEVEL_SCALE_DB, np.where(heard, known, -known), answer
        return np.concatenate(parts, axis=1, dtype=np.float32)


@dataclass(frozen=True, slots=True)
class Chain:
    """The `chain` method."""

    features: Features
    layers: tuple[Floats, ...]
    # For use elsewhere. What runs here is written afresh from `layers`, whose shapes are checked.
    tflite: bytes = field(repr=False)
    _run: Callable[[Floats], Floats] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if tuple(layer.shape for layer in self.layers) != layer_shapes(*self.features.shape):
            raise ValueError("the network doesn't fit its features")
        object.__setattr__(self, "_run", runner(Weights(*self.layers), STEPS))

    @classmethod
    def train(
        cls, knn: Knn, radio_map: RadioMap, progress: Callable[[float], None] | None = None
    ) -> Chain:
        """Learn from walks simulated through the radio map."""
        rng = np.random.default_rng(0)
        xy = radio_map.grid.xy if len(radio_map.grid) else np.zeros((1, 2))
        scale_m = max(1.0, float(xy.std(axis=0).mean()))
        features = Features(knn, knn.fingerprints.dbm.mean(axis=1), xy.mean(axis=0), scale_m)
        weights = Weights.random(*features.shape, rng)
        fit(weights, _batches(features, radio_map, rng).__next__, ITERATIONS, progress)
        return cls(features, tuple(weights), to_tflite(weights, STEPS))

    def estimate(self, window: Window) -> Estimates:
        """Locate each device of the batch."""
        features, prints = self.features, self.features.knn.fingerprints
        window = prints.sources.select(window)
        votes, knn_xy = features.knn.classify(window)
        outputs = self._run(features.encode(window, votes, knn_xy)).T
        chances = KNN_SHARE * votes + (1 - KNN_SHARE) * softmax(outputs[:, COORDINATES:], axis=1)
        xy = features.centre + features.scale_m * outputs[:, :COORDINATES]
        same_floor = prints.classes.best_layer(votes) == prints.classes.best_layer(chances)
        return prints.classes.estimates(chances, xy + KNN_SHARE * same_floor * (knn_xy - xy))


def _batches(features: Features, radio_map: RadioMap, rng: np.random.Generator) -> Iterator[Batch]:
    prints = features.knn.fingerprints
    signals = prints.sources.signals(radio_map)
    xy = ((place_xy(radio_map) - features.centre) / features.scale_m).astype(np.float32)
    indoors = radio_map.prior[:-1].astype(float)
    walks = BATCHES_AT_ONCE * BATCH
    while True:
        ends = rng.choice(len(indoors), walks, p=indoors / indoors.sum())
        path = walk(radio_map, ends, WINDOW_S, rng)
        window = _with_gaps(*hear(signals, path, rng), rng)
        sequences = features.encode(window, *features.knn.classify(window))
        for _ in range(SHOWINGS):
            for some in rng.permutation(walks).reshape(-1, BATCH):
                places = path[some, STEP_S - 1 :: STEP_S].T
                truth = xy[places].transpose(0, 2, 1), prints.classes.of_place[places]
                yield Batch(sequences.take(some, 2), *truth)


def _with_gaps(rssi: Floats, count: Floats, rng: np.random.Generator) -> Window:
    """Slow some devices down, start some late, and take some sources offline."""
    walks, seconds, sources = rssi.shape
    slow, late = rng.random((2, walks, 1)) < SLOW_SHARE / 2
    age_s = np.arange(seconds)[::-1]
    skipped = slow & (age_s % rng.integers(2, 11, (walks, 1)) > 0)
    rssi[skipped | late & (age_s > rng.integers(seconds, size=(walks, 1)))] = np.nan
    online = rng.random((walks, sources)) > OFFLINE_SHARE / sources
    return filter_window(rssi, count, online)
