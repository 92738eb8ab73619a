"""Choosing the cheapest set of candidates for new nodes."""

from collections.abc import Callable

import numpy as np

from .arrays import Floats, Ints
from .placement_cost import Cost
from .swarm import minimise

_PARTICLES = 30
_ITERATIONS = 60
# This share of the swarm starts around the greedy choice, by this much; the rest start anywhere.
_SEEDED = 0.5
_SCATTER_M = 1.5
# Twice as many rounds of moving single nodes gain under 0.5%.
_ROUNDS = 2


def search(
    cost: Cost, candidates: Floats, count: int, progress: Callable[[float], None]
) -> list[int]:
    """Return `count` distinct rows of `candidates`, which holds x, y and height.

    A swarm alone seldom settles a dozen nodes at once. So it starts from nodes added one at a
    time, and at the end each node in turn moves to its best place given the others.
    """
    steps = (2 + _ROUNDS) * count
    chosen: list[int] = []
    for step in range(count):
        chosen.append(_best_addition(cost, chosen))
        progress(step / steps)
    chosen = _swarm(cost, candidates, chosen, lambda done: progress((1 + done) * count / steps))
    for step in range(2 * count, steps):
        chosen = [*chosen[1:], _best_addition(cost, chosen[1:])]
        progress((step + 1) / steps)
    return chosen


def _best_addition(cost: Cost, chosen: list[int]) -> int:
    costs = cost.of_one_more(np.array(chosen, int))
    costs[chosen] = np.inf
    return int(costs.argmin())


def _swarm(
    cost: Cost, candidates: Floats, start: list[int], progress: Callable[[float], None]
) -> list[int]:
    def snapped(particles: Floats) -> Ints:
        points = particles.reshape(len(particles), -1, 3)
        return np.asarray(((candidates**2).sum(axis=1) - 2 * points @ candidates.T).argmin(axis=2))

    def costs(particles: Floats) -> Floats:
        chosen = snapped(particles)
        shared = (np.diff(np.sort(chosen), axis=1) == 0).any(axis=1)
        return np.where(shared, np.inf, cost.of_sets(chosen))

    rng = np.random.default_rng(0)
    points = rng.choice(candidates, (_PARTICLES, len(start)))
    seeded = points[: int(_SEEDED * _PARTICLES)]
    seeded[:] = candidates[start]
    seeded[1:, :, :2] += rng.normal(0, _SCATTER_M, seeded[1:, :, :2].shape)
    low, high = (np.tile(f(candidates, axis=0), len(start)) for f in (np.min, np.max))
    best = minimise(
        costs,
        points.reshape(_PARTICLES, -1),
        confine=lambda particles: particles.clip(low, high),
        iterations=_ITERATIONS,
        rng=rng,
        progress=progress,
    )
    return list(map(int, snapped(best.position[None])[0]))
