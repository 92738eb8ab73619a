"""How good a set of nodes is, from how far apart it puts the fingerprints of different places."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from .arrays import Bools, Floats, Ints

Objective = Literal["error", "dissimilarity"]

# How far a source's level, smoothed over a few seconds, strays from a taught map.
NOISE_DB = 3.0
# The paper leaves its radius open. This takes in a place's direct and diagonal neighbours.
_NEIGHBOUR_SPACINGS = 1.5
# A likeness below exp(-this) is nil, and far smaller floats are slow to compute with.
_FAINTEST = 40.0
# Sets of nodes are scored this many numbers at a time, to stay in the processor's cache.
_BATCH = 200_000


def fingerprint_gaps(dbm: Floats, probes: Ints) -> Floats:
    """Return squared fingerprint distances in dB², [..., P, N], for levels [..., sources, N]."""
    centred = dbm - dbm.mean(axis=-1, keepdims=True)
    norms = (centred**2).sum(axis=-2, keepdims=True)
    ones = np.ones_like(norms)
    # |a - b|² = |a|² + |b|² - 2ab, as one matrix product.
    left = np.concatenate([-2 * centred, norms, ones], axis=-2)[..., probes]
    return np.swapaxes(left, -1, -2) @ np.concatenate([centred, ones, norms], axis=-2)


def expected_error_m(gaps: Floats, apart_m: Floats) -> Floats:
    """Return the error at each probe, [..., P]. Overwrites `gaps`.

    A device is taken for each other place in proportion to how much their noisy fingerprints
    overlap. That gives the error of one guess; the mean of the guesses errs √2 times less.
    """
    gaps *= -1 / (4 * NOISE_DB**2)
    likeness = np.exp(np.maximum(gaps, -_FAINTEST, out=gaps), out=gaps)
    weighted = np.einsum("...pn,pn->...p", likeness, apart_m)
    return np.asarray(weighted / np.einsum("...n->...", likeness) / math.sqrt(2))


@dataclass(frozen=True, slots=True)
class Cost:
    """The cost of adding nodes at some of K candidates, judged at P probes among N places."""

    objective: Objective
    dbm: Floats  # [K, N] what a node at each candidate would hear
    probes: Ints  # [P]
    apart_m: Floats  # [P, N]
    gaps: Floats  # [P, N] from the nodes that are there already

    def given(self, chosen: Ints) -> Cost:
        """Return the cost of further nodes, once these candidates have one."""
        return replace(self, gaps=self.gaps + fingerprint_gaps(self.dbm[chosen], self.probes))

    def __call__(self, chosen: Ints) -> Floats:
        """Return the cost of each row of candidates, [sets, nodes]; lower is better."""
        batches = np.array_split(chosen, math.ceil(len(chosen) / max(_BATCH // self.gaps.size, 1)))
        if self.objective == "error":
            costs = [expected_error_m(self._gaps(b), self.apart_m).mean(axis=1) for b in batches]
        else:
            near = self._neighbours()
            costs = [-np.sqrt(self._gaps(b)[:, near].clip(0)).sum(axis=1) for b in batches]
        return np.concatenate(costs)

    def _gaps(self, chosen: Ints) -> Floats:
        gaps = fingerprint_gaps(self.dbm[chosen], self.probes)
        gaps += self.gaps
        return gaps

    def _neighbours(self) -> Bools:
        others_m = self.apart_m.copy()
        others_m[np.arange(len(self.probes)), self.probes] = np.inf
        spacing_m = np.median(others_m.min(axis=1))
        return np.asarray(others_m < _NEIGHBOUR_SPACINGS * spacing_m)
