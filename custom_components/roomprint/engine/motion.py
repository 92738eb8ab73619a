"""How a belief over places spreads as time passes."""

import numpy as np

from .arrays import Floats
from .radio_map import RadioMap

# Steps to a neighbouring cell per second, at the usual cell size.
STEPS = 1.0
# The chance per second of being anywhere at all, which lets a filter recover when it is wrong.
JUMP = 1e-4
MOST_STEPS = 4


class Motion:
    """Moves B beliefs [B, N] at once: to the next cell, to the next zone, and seldom anywhere."""

    def __init__(self, radio_map: RadioMap) -> None:
        grid = radio_map.grid
        self._cells = len(grid)
        self._around = np.vstack([np.arange(len(grid)), grid.neighbours])
        self._steps_per_s = STEPS * (0.5 / grid.cell_m) ** 2
        self._prior = radio_map.prior
        self._starts = radio_map.zone_starts
        self._sizes = np.diff(self._starts, append=len(radio_map))
        self._within = self._prior / np.add.reduceat(self._prior, self._starts)[radio_map.zone]
        self._hops = radio_map.hops - np.diag(radio_map.hops.sum(axis=1))
        self._leaving = radio_map.hops.sum(axis=1)

    def spread(self, belief: Floats, walked_s: Floats, jump: Floats) -> Floats:
        """Return the beliefs after each device has walked for `walked_s` [B] seconds."""
        belief = belief.copy()
        if self._cells:
            steps = np.minimum(walked_s * self._steps_per_s, MOST_STEPS).astype(np.float32)[:, None]
            cells = belief[:, : self._cells]
            for done in range(int(np.ceil(steps.max()))):
                mean = cells.take(self._around, axis=1).sum(axis=1) / np.float32(9)
                cells += (steps - done).clip(0, 1) * (mean - cells)
        zones = np.add.reduceat(belief, self._starts, axis=1)
        leaving = -np.expm1(-walked_s[:, None] * self._leaving).astype(np.float32)
        left = zones * leaving
        arriving = left + ((left / np.maximum(self._leaving, 1e-9))[:, None] @ self._hops)[:, 0]
        jump = jump.astype(np.float32)[:, None]
        belief *= np.repeat((1 - leaving) * (1 - jump), self._sizes, axis=1)
        belief += (
            np.repeat(np.maximum(arriving, 0) * (1 - jump), self._sizes, axis=1) * self._within
        )
        belief += jump * self._prior
        return belief
