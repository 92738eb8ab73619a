"""Particle swarm optimisation, for the `pso` method and for placing nodes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .arrays import Floats

# Clerc and Kennedy's constriction values, with which a swarm settles without a speed limit.
INERTIA = 0.7298
PULL = 1.4962


class Best(NamedTuple):
    """The best position found, [..., dimensions], and its cost, [...]."""

    position: Floats
    cost: Floats


def minimise(
    cost: Callable[[Floats], Floats],
    start: Floats,
    *,
    confine: Callable[[Floats], Floats],
    iterations: int,
    rng: np.random.Generator,
    progress: Callable[[float], None] | None = None,
) -> Best:
    """Search for the lowest cost from `start`, [..., particles, dimensions].

    `cost` maps all positions at once to [..., particles]; `confine` moves them to where they are
    allowed, such as a `np.clip`. Leading axes are separate swarms. These share their random
    numbers, so that a swarm's result doesn't depend on which others search beside it.
    """
    position = confine(start)
    velocity = np.zeros_like(position)
    own_best, own_cost = position, cost(position)
    swarms = np.indices(start.shape[:-2], sparse=True)
    for done in range(iterations):
        leader = own_best[(*swarms, own_cost.argmin(-1))][..., None, :]
        to_own, to_leader = PULL * rng.random((2, *start.shape[-2:]))
        velocity = (
            INERTIA * velocity + to_own * (own_best - position) + to_leader * (leader - position)
        )
        position = confine(position + velocity)
        costs = cost(position)
        better = costs < own_cost
        own_best = np.where(better[..., None], position, own_best)
        own_cost = np.where(better, costs, own_cost)
        if progress:
            progress((done + 1) / iterations)
    winner = (*swarms, own_cost.argmin(-1))
    return Best(own_best[winner], own_cost[winner])
