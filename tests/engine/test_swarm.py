import numpy as np

from custom_components.roomprint.engine.swarm import minimise

START = np.random.default_rng(0).uniform(-5, 5, (30, 2))


def search(cost, start=START):
    return minimise(
        cost, start, confine=lambda p: p.clip(-5, 5), iterations=60, rng=np.random.default_rng(1)
    )


def test_finds_the_lowest_of_many_dips():
    best = search(lambda p: (np.square(p - 1) - 3 * np.cos(2 * np.pi * (p - 1))).sum(-1))
    np.testing.assert_allclose(best.position, [1, 1], atol=0.01)
    np.testing.assert_allclose(best.cost, -6, atol=0.01)


def test_stays_where_it_is_allowed():
    np.testing.assert_array_equal(search(lambda p: p.sum(-1)).position, [-5, -5])


def test_a_swarm_finds_the_same_alone_as_beside_others():
    goals = np.array([[1.0, 2.0], [-3.0, 0.5]])
    both = search(lambda p: np.square(p - goals[:, None]).sum(-1), np.stack([START, START]))
    alone = search(lambda p: np.square(p - goals[1]).sum(-1))
    np.testing.assert_allclose(both.position, goals, atol=0.01)
    np.testing.assert_array_equal(both.position[1], alone.position)
