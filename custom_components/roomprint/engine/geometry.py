"""Plane geometry on arrays of points [N, 2] and of segments [E, 2, 2]."""

from collections.abc import Sequence

import numpy as np

from .arrays import Bools, Floats, Ints
from .site import Point


def edges(polygon: Sequence[Point]) -> Floats:
    """Return a polygon's sides as segments that run anticlockwise."""
    corners = np.array(polygon, float).reshape(-1, 2)
    sides = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
    return sides if np.linalg.det(sides).sum() >= 0 else sides[:, ::-1]


def inside(points: Floats, polygon: Sequence[Point]) -> Bools:
    """Say which points lie in the polygon, by the even-odd rule."""
    x, y = points.T
    odd = np.zeros(len(points), bool)
    for (x0, y0), (x1, y1) in edges(polygon):
        if y0 != y1:
            odd ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return odd


def distances(a: Floats, b: Floats) -> Floats:
    """Return the distance from each point of `a` to each point of `b`."""
    return np.asarray(np.sqrt((a[:, None, 0] - b[:, 0]) ** 2 + (a[:, None, 1] - b[:, 1]) ** 2))


def closest(points: Floats, targets: Floats) -> tuple[Ints, Floats]:
    """Return each point's nearest target and the distance to it, a block at a time."""
    index = np.zeros(len(points), int)
    for start in range(0, len(points), 256):
        index[start : start + 256] = distances(points[start : start + 256], targets).argmin(axis=1)
    return index, np.linalg.norm(points - targets[index], axis=1)


def distances_to_segments(points: Floats, segments: Floats) -> Floats:
    """Return the distance from each point to each segment, [N, E]."""
    along = segments[:, 1] - segments[:, 0]
    offset = points[:, None] - segments[:, 0]
    share = (offset * along).sum(axis=2) / np.maximum((along**2).sum(axis=1), 1e-12)
    return np.asarray(np.linalg.norm(offset - share.clip(0, 1)[..., None] * along, axis=2))


def crossings(origin: Floats, points: Floats, segments: Floats) -> Floats:
    """Return how far along, up to 1, the line from `origin` [2] to each point meets each segment.

    It is 0 where they don't meet, and negative where the line leaves an anticlockwise polygon.
    """
    ray_x, ray_y = (points - origin).T[:, :, None]
    (x0, y0), (x1, y1) = (segments - origin).transpose(1, 2, 0)
    splits_segment = (ray_x * y0 > ray_y * x0) != (ray_x * y1 > ray_y * x1)
    origin_side = x0 * y1 - y0 * x1
    inward = (x1 - x0) * ray_y - (y1 - y0) * ray_x
    meets = splits_segment & ((origin_side > 0) != (origin_side + inward > 0))
    return np.asarray(np.divide(-origin_side, abs(inward), np.zeros(meets.shape), where=meets))
