"""Particle swarm search of the radio map, floor first, with DBSCAN dropping stray answers."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..dbscan import NOISE, dbscan
from ..geometry import closest
from ..radio_map import RadioMap
from ..swarm import minimise
from .base import Estimates, Window
from .encoding import Classes, Sources, place_xy, silence
from .knn import squared_distances

# The paper's swarm also settles within five iterations.
PARTICLES = 8
ITERATIONS = 4
# The last few seconds are each searched. An answer with no other within 2 m is an outlier.
LOOKS = 3
OUTLIER_M = 2.0
MIN_POINTS = 2
# Other floors and undrawn rooms are set this far apart, so that they never cluster.
_APART_M = 1e3
_RASTER_SIDE = 64


@dataclass(frozen=True, slots=True)
class Pso:
    """The `pso` method, over N places: all but outside."""

    sources: Sources
    classes: Classes
    dbm: Floats  # [N, U] the level that the filter is expected to give
    points: Floats  # [N, 3] x, y and a number that tells floors and undrawn rooms apart
    starts: Ints  # [Z] the places where particles may start: one in each zone
    start_layer: Ints  # [Z] their floor's index, or -1 in an undrawn room
    corners: Floats  # [F, 2, 2] each floor's lowest x and y, and its pixels per metre
    raster: Ints  # [F, side, side] the cell nearest to each pixel

    @classmethod
    def fit(cls, sources: Sources, classes: Classes, radio_map: RadioMap) -> Pso:
        """Lay the radio map out for searching."""
        signals = sources.signals(radio_map)
        silent_dbm = sources.silent_dbm[:, None]
        dbm = silent_dbm + (1 - silence(signals)) * np.maximum(signals.dbm - silent_dbm, 0)
        layer = classes.layer[classes.of_place[:-1]]
        apart = _APART_M * np.where(layer >= 0, layer, -1 - classes.of_place[:-1])
        points = np.column_stack([np.nan_to_num(place_xy(radio_map)[:-1]), apart]).astype(
            np.float32
        )
        starts = _zone_middles(radio_map, points[:, :2])
        floors = [_raster(points, np.flatnonzero(layer == f)) for f in range(layer.max() + 1)]
        corners, raster = zip(*floors or [_raster(points, starts[:0])], strict=True)
        levels = np.ascontiguousarray(dbm.T[:-1], np.float32)
        return cls(
            sources,
            classes,
            levels,
            points,
            starts,
            layer[starts],
            np.array(corners),
            np.array(raster),
        )

    def estimate(self, window: Window) -> Estimates:
        """Locate each device of the batch."""
        window = self.sources.select(window)
        recent = window.filtered[:, -LOOKS:]
        said = np.count_nonzero(~np.isnan(recent), axis=2) > 0
        said[:, -1] = True
        found = np.zeros(said.shape, int)
        levels = np.fmax(recent[said], self.sources.silent_dbm)
        found[said] = self._search(levels, self.sources.weights(window.online, "average"))
        points = self.points[found]
        share = _without_outliers(np.where(said[..., None], points, np.nan))
        share /= share.sum(axis=1, keepdims=True)
        chances = self.classes.tally(self.classes.of_place[found], share)
        return self.classes.estimates(chances, (share[:, None] @ points[..., :2])[:, 0])

    def _search(self, levels: Floats, weights: Floats) -> Ints:
        """Return the best place found for each of [Q, U]. The best start decides the floor."""
        costs = squared_distances(levels, self.dbm[self.starts].T, weights)
        best = costs.argmin(axis=1)
        places: Ints = self.starts[best]
        layer = self.start_layer[best]
        if (drawn := layer >= 0).any():
            elsewhere = self.start_layer != layer[drawn, None]
            order = np.where(elsewhere, np.inf, costs[drawn]).argsort(axis=1)
            starts = self.starts[order[:, np.arange(PARTICLES) % order.shape[1]]]
            places[drawn] = self._swarm(levels[drawn], weights, layer[drawn], starts)
        return places

    def _swarm(self, levels: Floats, weights: Floats, layer: Ints, starts: Ints) -> Ints:
        """Fly particles over the pixels of one floor for each of [Q, U], from `starts` [Q, P]."""
        low, per_m = self.corners[layer, :1], self.corners[layer, 1:]
        first_pixel = layer[:, None] * _RASTER_SIDE**2

        def cells(pixels: Floats) -> Ints:
            whole = pixels.astype(int)
            index: Ints = first_pixel + _RASTER_SIDE * whole[..., 0] + whole[..., 1]
            return self.raster.take(index)

        best = minimise(
            lambda pixels: np.square(self.dbm.take(cells(pixels), 0) - levels[:, None]) @ weights,
            (self.points[starts, :2] - low) * per_m,
            confine=lambda pixels: np.minimum(np.maximum(pixels, 0), _RASTER_SIDE - 1),
            iterations=ITERATIONS,
            rng=np.random.default_rng(0),
        )
        return cells(best.position[:, None])[:, 0]


def _without_outliers(points: Floats) -> Floats:
    """Mark with 1 the newest cluster among each of [B, LOOKS, 3], or else its newest point."""
    labels = dbscan(points, OUTLIER_M, MIN_POINTS)
    newest = LOOKS - 1 - (labels[:, ::-1] != NOISE).argmax(axis=1)
    cluster = labels[np.arange(len(labels)), newest, None]
    return np.where(cluster == NOISE, np.arange(LOOKS) == LOOKS - 1, labels == cluster).astype(
        float
    )


def _zone_middles(radio_map: RadioMap, xy: Floats) -> Ints:
    zones = np.split(np.arange(len(xy)), radio_map.zone_starts[1:-1])
    middles = [zone[closest(xy[zone].mean(axis=0)[None], xy[zone])[0][0]] for zone in zones]
    return np.array(middles)


def _raster(points: Floats, cells: Ints) -> tuple[Floats, Ints]:
    """Cover a floor's cells with pixels, so that a particle anywhere has a cell to compare."""
    if not len(cells):
        return np.ones((2, 2)), np.zeros((_RASTER_SIDE, _RASTER_SIDE), np.int16)
    xy = points[cells, :2]
    low, per_m = xy.min(axis=0), _RASTER_SIDE / np.maximum(np.ptp(xy, axis=0), 1)
    centres = low + (np.indices((_RASTER_SIDE, _RASTER_SIDE)).reshape(2, -1).T + 0.5) / per_m
    nearest = cells[closest(centres, xy)[0]].astype(np.int16)
    return np.array([low, per_m]), nearest.reshape(_RASTER_SIDE, _RASTER_SIDE)
