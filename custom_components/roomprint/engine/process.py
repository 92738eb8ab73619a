"""A Gaussian process over one floor, for what path loss leaves unexplained of one source."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats, Ints
from .geometry import distances
from .path_loss import OWN_SPREAD

SHADOWS_DB = (2.5, 3.5, 5.0, 7.0)
SHADOWS_M = (2.0, 4.0, 8.0)
FADINGS_DB = (1.5, 2.5, 3.5)
# The choice among those is made on this many sources, and on a patch of this many points each.
JUDGED_SOURCES, JUDGED_POINTS = 12, 100
# Nats that a choice must gain over the usual one, so that a few points decide nothing.
MARGIN = 5.0


@dataclass(frozen=True, slots=True)
class Sample:
    """One source at P points."""

    xy: Floats  # [P, 2]
    floor: Ints  # [P]
    terms: Floats  # [P, 4] of path loss
    miss_db: Floats  # [P] measured less path loss
    noise_db2: Floats  # [P]

    def __getitem__(self, rows: Bools | Ints) -> Sample:
        return Sample(*(getattr(self, column)[rows] for column in self.__slots__))

    def patch(self) -> Sample:
        """Return the points around the middle one, on its floor."""
        same = self[self.floor == self.floor[len(self.floor) // 2]]
        away_m = distances(same.xy[[len(same.xy) // 2]], same.xy)[0]
        return same[np.argsort(away_m, kind="stable")[:JUDGED_POINTS]]


@dataclass(frozen=True, slots=True)
class Process:
    """Shadows of walls and furniture, with a depth and a width, and fading that has no width.

    The source's own departure from the home's path loss is a part of the process too.
    """

    shadow_db: float = 3.5
    shadow_m: float = 3.0
    fading_db: float = 2.5

    @classmethod
    def choose(cls, samples: Sequence[Sample]) -> Process:
        """Return the scales under which the survey is likeliest.

        They depend on how it was made: a pin sits in one fade, while a walk averages many.
        """
        largest = sorted(samples, key=lambda sample: -len(sample.xy))[:JUDGED_SOURCES]
        patches = [sample.patch() for sample in largest if len(sample.xy)]
        options = itertools.starmap(cls, itertools.product(SHADOWS_DB, SHADOWS_M, FADINGS_DB))
        scores = {option: sum(map(option._log_likelihood, patches)) for option in (cls(), *options)}
        scores[cls()] += MARGIN
        return max(scores, key=scores.__getitem__)

    def predict(self, sample: Sample, xy: Floats, terms: Floats) -> tuple[Floats, Floats, Floats]:
        """Return at each point the miss in dB, its variance, and that as a share of the prior's."""
        toward = self._covariance(sample, xy, terms)
        weights = np.linalg.inv(self._own_covariance(sample)) @ toward
        prior = self.shadow_db**2 + terms**2 @ OWN_SPREAD**2
        doubt = np.maximum(prior - (weights * toward).sum(axis=0), 0)
        return sample.miss_db @ weights, doubt, doubt / prior

    def _log_likelihood(self, sample: Sample) -> float:
        covariance = self._own_covariance(sample)
        misfit = sample.miss_db @ np.linalg.solve(covariance, sample.miss_db)
        return -float(misfit + np.linalg.slogdet(covariance)[1]) / 2

    def _own_covariance(self, sample: Sample) -> Floats:
        noise = np.diag(sample.noise_db2 + self.fading_db**2)
        return self._covariance(sample, sample.xy, sample.terms) + noise

    def _covariance(self, sample: Sample, xy: Floats, terms: Floats) -> Floats:
        shadows = self.shadow_db**2 * np.exp(distances(sample.xy, xy) / -self.shadow_m)
        return np.asarray(shadows + (sample.terms * OWN_SPREAD**2) @ terms.T)
