"""How good a set of nodes is, from how far apart it puts the fingerprints of different places."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .arrays import Bools, Floats, Ints

Objective = Literal["error", "dissimilarity"]

# How far a source's level strays from a taught map. Layouts chosen for less noise do worse
# where there is more; the reverse costs little.
NOISE_DB = 4.0
# The paper leaves its radius open. This takes in a place's direct and diagonal neighbours.
_NEIGHBOUR_SPACINGS = 1.5
# A likeness below exp(-this) is nil, and far smaller floats are slow to compute with.
_FAINTEST = 40.0
# Fingerprints this far apart have a likeness under 0.001.
_TOLD_APART_DB2 = 7 * 4 * NOISE_DB**2


def fingerprint_gaps(dbm: Floats, probes: Ints) -> Floats:
    """Return squared fingerprint distances in dB², [P, N], for levels [sources, N]."""
    centred = dbm - dbm.mean(axis=-1, keepdims=True)
    norms = (centred**2).sum(axis=0, keepdims=True)
    ones = np.ones_like(norms)
    # |a - b|² = |a|² + |b|² - 2ab, as one matrix product.
    left = np.concatenate([-2 * centred, norms, ones], axis=0)[:, probes]
    return np.asarray(left.T @ np.concatenate([centred, ones, norms], axis=0))


def expected_error_m(gaps: Floats, apart_m: Floats) -> Floats:
    """Return the error for each row of gaps to other places. Overwrites `gaps`.

    A device is taken for each other place in proportion to how much their noisy fingerprints
    overlap. That gives the error of one guess; the mean of the guesses errs √2 times less.
    """
    gaps *= -1 / (4 * NOISE_DB**2)
    likeness = np.exp(np.maximum(gaps, -_FAINTEST, out=gaps), out=gaps)
    weighted = np.einsum("...n,...n->...", likeness, apart_m)
    return np.asarray(weighted / likeness.sum(axis=-1) / math.sqrt(2))


@dataclass(frozen=True, slots=True)
class Cost:
    """The cost of adding nodes at some of K candidates, judged at P probes among N places."""

    objective: Objective
    dbm: Floats  # [K, N] what a node at each candidate would hear
    probes: Ints  # [P]
    apart_m: Floats  # [P, N]
    gaps: Floats  # [P, N] from the nodes that are there already

    def of_sets(self, chosen: Ints) -> Floats:
        """Return the cost of each row of candidates, [sets, nodes]; lower is better."""
        counted = self._neighbours() if self.objective == "dissimilarity" else None
        costs = []
        for nodes in chosen:
            gaps = self.gaps + fingerprint_gaps(self.dbm[nodes], self.probes)
            if counted is None:
                costs.append(expected_error_m(gaps, self.apart_m).sum())
            else:
                costs.append(-_dissimilarity(gaps[counted]))
        return np.array(costs)

    def of_one_more(self, chosen: Ints) -> Floats:
        """Return the cost of `chosen` with each candidate added, [K].

        Places that `chosen` already tells apart are left out, which is most of them.
        """
        gaps = self.gaps + fingerprint_gaps(self.dbm[chosen], self.probes)
        by_error = self.objective == "error"
        counted = gaps < _TOLD_APART_DB2 if by_error else self._neighbours()
        costs = np.zeros(len(self.dbm))
        for probe, others, known, apart_m in zip(
            self.probes, counted, gaps, self.apart_m, strict=True
        ):
            added = (self.dbm[:, others] - self.dbm[:, probe, None]) ** 2 + known[others]
            costs += (
                expected_error_m(added, apart_m[others]) if by_error else -_dissimilarity(added)
            )
        return costs

    def _neighbours(self) -> Bools:
        others_m = self.apart_m.copy()
        others_m[np.arange(len(self.probes)), self.probes] = np.inf
        spacing_m = np.median(others_m.min(axis=1))
        return np.asarray(others_m < _NEIGHBOUR_SPACINGS * spacing_m)


def _dissimilarity(gaps: Floats) -> Floats:
    return np.asarray(np.sqrt(gaps.clip(0)).sum(axis=-1))
