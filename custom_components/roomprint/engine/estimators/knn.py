"""K nearest neighbours: the fingerprints most like the filtered signals vote."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Floats
from .base import Estimates, Window
from .fingerprints import Fingerprints, lowest

Metric = Literal["l2", "l1", "relative"]


@dataclass(frozen=True, slots=True)
class Knn:
    """The `knn` method, and the classifier in `chain`."""

    fingerprints: Fingerprints
    metric: Metric = "l2"

    def estimate(self, window: Window) -> Estimates:
        """Locate each device of the batch."""
        prints = self.fingerprints
        return prints.classes.estimates(*self.classify(prints.sources.select(window)))

    def classify(self, window: Window) -> tuple[Floats, Floats]:
        """Return the classes' chances and the position, for a window narrowed to the sources."""
        prints = self.fingerprints
        vectors, weights = prints.query(window)
        if self.metric != "l2":
            apart = [_summed(v, prints.dbm, weights, self.metric) for v in vectors[:, :, None]]
            return prints.vote(*lowest(np.array(apart), prints.neighbours))
        index, squares = lowest(squared_distances(vectors, prints.dbm, weights), prints.neighbours)
        return prints.vote(index, np.sqrt(np.maximum(squares, 0)))


def squared_distances(vectors: Floats, dbm: Floats, weights: Floats) -> Floats:
    """Return the weighted squared distances, [B, M], between [B, U] and [U, M]."""
    # Levels near zero keep float32 exact enough; a product per row keeps OpenBLAS on one thread.
    vectors, dbm = vectors - dbm[:, 0], dbm - dbm[:, :1]
    squares: Floats = ((-2 * weights * vectors)[:, None] @ dbm)[:, 0]
    squares += weights @ dbm**2
    squares += (weights * vectors**2).sum(axis=1, keepdims=True)
    return squares


def _summed(vector: Floats, dbm: Floats, weights: Floats, metric: Metric) -> Floats:
    apart = np.abs(dbm - vector)
    if metric == "relative":  # to the weaker of the two levels, so strong signals count for more
        apart /= np.abs(np.minimum(dbm, vector))
    return np.asarray(weights @ apart)
