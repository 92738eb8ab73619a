"""Judge `roomprint place` in a simulation that shares no code or constant with its objective.

    python -m benchmarks.placement

Each trial draws its own radio conditions, surveys the home, and locates a device at random points
with scikit-learn's KNN. All layouts meet the same trials. Exits with 1 if a limit is missed.
"""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from custom_components.roomprint.engine.arrays import Floats
from custom_components.roomprint.engine.placement import place
from custom_components.roomprint.engine.placement_cost import Objective
from custom_components.roomprint.engine.site import Room, Site

Layout = Sequence[tuple[float, float, int]]  # x, y, floor

PAPER: Layout = [(1.5, 1.5, 0), (4, 2.5, 0), (7, 1.5, 0)]
LEAST_GAIN = 0.12
MOST_SECONDS = 10
STOREY_M = 2.8


@dataclass(frozen=True)
class Home:
    """Equal rooms in a block, so that counting the walls between two points is a subtraction."""

    room_m: tuple[float, float]
    rooms: tuple[int, int, int]  # across, deep, floors

    def site(self) -> Site:
        """Return the home with its rooms drawn."""
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
        return Site(
            rooms=tuple(
                Room(
                    f"{i}-{j}-{floor}",
                    floor,
                    tuple(map(tuple, (np.add(corners, (i, j)) * self.room_m).tolist())),
                )
                for i, j, floor in np.ndindex(self.rooms)
            )
        )

    def random_points(self, count: int, rng: np.random.Generator) -> Floats:
        """Return rows of x, y and floor."""
        xy = rng.random((count, 2)) * self.rooms[:2] * self.room_m
        return np.column_stack([xy, rng.integers(self.rooms[2], size=count)])

    def levels(
        self, nodes: Floats, points: Floats, shadow_db: float, rng: np.random.Generator
    ) -> Floats:
        """Return dBm [points, nodes] under radio conditions drawn at random."""
        exponent, wall_db, floor_db = rng.uniform([1.8, 2, 8], [3.2, 6, 16])
        scale = np.array([1, 1, STOREY_M])
        range_m = np.linalg.norm((points[:, None] - nodes) * scale, axis=2).clip(0.3)
        rooms = [
            np.minimum(p[:, :2] // self.room_m, np.subtract(self.rooms[:2], 1))
            for p in (points, nodes)
        ]
        walls = np.abs(rooms[0][:, None] - rooms[1]).sum(axis=2)
        floors = np.abs(points[:, None, 2] - nodes[:, 2])
        # Furniture: for each node a smooth random field, with patches about 2 m across.
        waves = rng.normal(0, 1 / 2, (len(nodes), 3, 32))
        phases = rng.uniform(0, 2 * np.pi, (len(nodes), 1, 32))
        shadow = shadow_db * np.cos((points * scale) @ waves + phases).sum(axis=2).T / 4
        loss = 10 * exponent * np.log10(range_m) + wall_db * walls + floor_db * floors
        return np.asarray(-59 - loss + shadow)


def simulated_error_m(
    home: Home, layout: Layout | Floats, *, noise_db: float, shadow_db: float, trials: range
) -> float:
    """Return the mean error, with the height of a wrong floor counted in."""
    errors = []
    surveyed = int(np.prod(home.rooms) * np.prod(home.room_m) * 4)  # four points a square metre
    for trial in trials:
        rng = np.random.default_rng(trial)
        points = home.random_points(surveyed + 500, rng)
        dbm = home.levels(np.array(layout, float), points, shadow_db, rng)
        noise = rng.normal(0, noise_db, dbm.shape)
        noise[:surveyed] /= 3  # a survey point is the mean of nine readings
        heard, metres = (dbm + noise).clip(-100), points * (1, 1, STOREY_M)
        knn = KNeighborsRegressor(6).fit(heard[:surveyed], metres[:surveyed])
        errors.append(np.linalg.norm(knn.predict(heard[surveyed:]) - metres[surveyed:], axis=1))
    return float(np.mean(errors))


def placed(site: Site, count: int, objective: Objective = "error") -> Layout:
    """Return where `place` puts the nodes."""
    nodes = place(site, count, objective=objective).sources
    return [(node.x or 0.0, node.y or 0.0, node.floor or 0) for node in nodes]


def one_room() -> bool:
    """Compare with the paper's three nodes in its 7 × 4 m room."""
    home, bounds = Home((7, 4), (1, 1, 1)), Site(bounds=(0, 0, 7, 4))
    layouts = {
        "bounds": placed(bounds, 3),
        "drawn": placed(home.site(), 3),
        "dissimilarity": placed(bounds, 3, "dissimilarity"),
    }
    holds = True
    print("7 × 4 m room, 3 nodes: simulated mean error")
    for noise_db, shadow_db in [(2, 0), (4, 0), (2, 2), (4, 2), (4, 4), (6, 2)]:
        paper, *others = (
            simulated_error_m(
                home, layout, noise_db=noise_db, shadow_db=shadow_db, trials=range(200)
            )
            for layout in (PAPER, *layouts.values())
        )
        cells = (
            f"{n} {e:.2f} m ({e / paper - 1:+.0%})" for n, e in zip(layouts, others, strict=True)
        )
        print(
            f"  noise {noise_db} dB, shadows {shadow_db} dB: paper {paper:.2f} m", *cells, sep=", "
        )
        if (noise_db, shadow_db) == (4, 2):
            holds = max(others[:2]) <= (1 - LEAST_GAIN) * paper
    return holds


def three_storeys() -> bool:
    """Time 12 nodes in 18 rooms, and compare them with layouts that a person might choose."""
    home = Home((4, 4), (3, 2, 3))
    started = time.process_time()
    layouts: dict[str, list[Layout | Floats]] = {"placed": [placed(home.site(), 12)]}
    seconds = time.process_time() - started
    rng = np.random.default_rng(0)
    layouts |= {
        "dissimilarity": [placed(home.site(), 12, "dissimilarity")],
        "outer corners": [[(x, y, f) for x in (0.2, 11.8) for y in (0.2, 7.8) for f in range(3)]],
        "middles of the corner rooms": [
            [(x, y, f) for x in (2, 10) for y in (2, 6) for f in range(3)]
        ],
        "random": [home.random_points(12, rng) for _ in range(10)],
    }
    print(f"12 × 8 m, three storeys, 12 nodes, placed in {seconds:.1f} s: simulated mean error")
    for name, some in layouts.items():
        errors = [
            simulated_error_m(home, s, noise_db=4, shadow_db=2, trials=range(30)) for s in some
        ]
        print(f"  {name} {np.mean(errors):.2f} m")
    return seconds < MOST_SECONDS


if __name__ == "__main__":
    sys.exit(0 if all([one_room(), three_storeys()]) else 1)
