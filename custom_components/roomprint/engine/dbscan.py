"""Density-based clustering of a few points, to tell a track from its outliers."""

import numpy as np

from .arrays import Floats, Ints

NOISE = -1


def dbscan(points: Floats, radius: float, min_points: int) -> Ints:
    """Return the cluster of each of [..., points, dimensions], as scikit-learn numbers them.

    A point with `min_points` within `radius`, itself included, is the core of a cluster. One that
    is near no core, or is NaN, is NOISE. Leading axes are separate sets of points.
    """
    count = points.shape[-2]
    near = np.square(points[..., None, :] - points[..., None, :, :]).sum(-1) <= radius**2
    near_core = near & (near.sum(-1) >= min_points)[..., None, :]
    # Each point takes the lowest index that reaches it through cores, until nothing changes.
    index = np.arange(count)
    root = np.broadcast_to(index, near.shape[:-1])
    while ((lower := np.where(near_core, root[..., None, :], count).min(-1)) != root).any():
        root = lower
    earlier_roots = (root == index)[..., None, :] & (index < root[..., None])
    return np.where(root < count, earlier_roots.sum(-1), NOISE)
