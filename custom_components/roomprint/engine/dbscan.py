"""Density-based clustering of a few points, to tell a track from its outliers."""

import numpy as np

from .arrays import Floats, Ints

NOISE = -1


def dbscan(points: Floats, radius: float, min_points: int) -> Ints:
    """Return the cluster of each of [points, dimensions], or NOISE, as scikit-learn numbers them.

    A point with `min_points` within `radius`, itself included, is the core of a cluster.
    """
    near = np.square(points[:, None] - points).sum(-1) <= radius**2
    core = near.sum(1) >= min_points
    labels = np.full(len(points), NOISE)
    cluster = 0
    while (seeds := np.flatnonzero(core & (labels == NOISE))).size:
        reached = seeds[:1]
        while reached.size:
            joining = near[reached].any(0) & (labels == NOISE)
            labels[joining] = cluster
            reached = np.flatnonzero(joining & core)
        cluster += 1
    return labels
