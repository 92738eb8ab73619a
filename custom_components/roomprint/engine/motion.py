"""How a belief over places spreads as time passes."""

import math

import numpy as np

from .arrays import Floats
from .grid import CELL_M
from .radio_map import RadioMap

# Random steps to a neighbouring cell per second: about 0.9 m in the first second.
STEPS_PER_S = 2.0
# Further than this, hops between zones carry the belief.
MOST_STEPS = 4


class Motion:
    """Moves B beliefs [B, N] at once: to the next cell, to the next zone, and seldom anywhere."""

    def __init__(self, radio_map: RadioMap) -> None:
        grid = radio_map.grid
        self._neighbours = grid.neighbours
        self._steps_per_s = STEPS_PER_S * (CELL_M / grid.cell_m) ** 2
        self._starts = radio_map.zone_starts
        self._sizes = np.diff(self._starts, append=len(radio_map))
        self._zone_prior = np.add.reduceat(radio_map.prior, self._starts)
        self._within = radio_map.prior / self._zone_prior[radio_map.zone]
        self._leaving = radio_map.hops.sum(axis=1)
        self._onward = radio_map.hops / np.maximum(self._leaving, 1e-30)[:, None]

    def spread(self, belief: Floats, walked_s: Floats, jump: Floats) -> Floats:
        """Return the beliefs after `walked_s` [B, 1] of walking and a `jump` chance [B, 1]."""
        walked_s, jump = walked_s.astype(np.float32), jump.astype(np.float32)
        belief = self._step(belief, walked_s)
        staying = np.exp(-walked_s * self._leaving)
        left = np.add.reduceat(belief, self._starts, axis=1) * (1 - staying)
        walking = 1 - jump
        arriving = (left[:, None] @ self._onward)[:, 0] * walking + jump * self._zone_prior
        belief *= (staying * walking).repeat(self._sizes, axis=1)
        belief += arriving.repeat(self._sizes, axis=1) * self._within
        return belief

    def _step(self, belief: Floats, walked_s: Floats) -> Floats:
        belief = belief.copy()
        if cells := self._neighbours.shape[1]:
            steps = np.minimum(walked_s[:, 0] * self._steps_per_s, MOST_STEPS)
            rounds = math.ceil(steps.max())
            share = steps / (9 * rounds)
            # With devices along the last axis, one look-up fetches a cell for all of them.
            mass, kept = belief[:, :cells].T.copy(), 1 - 8 * share
            for _ in range(rounds):
                around = mass.take(self._neighbours, axis=0).sum(axis=0)
                mass *= kept
                mass += around * share
            belief[:, :cells] = mass.T
        return belief
