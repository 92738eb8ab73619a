"""A survey's frames pooled into points, which is all that the map of a grid needs of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Floats, Ints
from .frames import Frames, sum_by
from .site import Site

# One second's level at one point, until a survey measures it.
JITTER_DB = 3.0
# On one floor. It bounds the Gaussian process, whose cost grows with the cube of its points.
MOST_POINTS = 500


@dataclass(frozen=True, slots=True)
class Points:
    """A survey pooled into P points."""

    xy: Floats  # [P, 2]
    floor: Ints  # [P]
    seconds: Floats  # [P, S] in which the source was present
    heard: Floats  # [P, S] of those, in which it heard the device
    dbm: Floats  # [P, S] the mean of those
    jitter_db: Floats  # [S]

    @classmethod
    def pool(cls, site: Site, survey: Frames, size_m: float) -> Points:
        """Pool the frames that have coordinates into squares, no more than `MOST_POINTS`."""
        survey = survey[~np.isnan(survey.xy).any(axis=1) & ~np.isnan(survey.floor)]
        while True:
            keys = np.column_stack([survey.floor, survey.xy // size_m])
            squares, group = np.unique(keys, axis=0, return_inverse=True)
            if np.unique(squares[:, 0], return_counts=True)[1].max(initial=0) <= MOST_POINTS:
                break
            size_m *= 1.15
        group, n = group.reshape(-1), len(squares)
        is_heard = ~np.isnan(survey.rssi)
        heard = sum_by(group, is_heard, n)
        dbm = sum_by(group, np.where(is_heard, survey.rssi, 0), n) / np.maximum(heard, 1)
        scatter = np.nansum((survey.rssi - dbm[group]) ** 2, axis=0)
        repeats, jitter_db = np.maximum(heard - 1, 0).sum(axis=0), np.zeros(len(scatter))
        for members in site.families():
            total = scatter[members].sum() + 50 * JITTER_DB**2
            jitter_db[members] = np.sqrt(total / (repeats[members].sum() + 50))
        return cls(
            xy=sum_by(group, survey.xy, n) / np.bincount(group, minlength=n)[:, None],
            floor=squares[:, 0].astype(int),
            seconds=sum_by(group, survey.present, n),
            heard=heard,
            dbm=dbm,
            jitter_db=jitter_db,
        )
