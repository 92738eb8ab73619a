"""The two papers' settings, simulated with measured noise and none of the engine's radio code."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from custom_components.roomprint.engine.arrays import Floats
from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.scoring import Track
from custom_components.roomprint.engine.site import STOREY_M, Site, Source

from .datasets import Dataset
from .markdown import table
from .methods import compare
from .noise import Noise

# Textbook indoor path loss. Walls and furniture are in the measured noise of a place.
AT_ONE_METRE_DBM = {"ble": -59.0, "wifi": -38.0}
EXPONENT = 2.2
FLOOR_DB = 12.0
SENSITIVITY_DBM = -95.0
SHADOW_REACH_M = 3.0

# The second paper samples every 200 ms, for a minute a point.
PACKETS_PER_S = 5
SURVEY_S = 60
TEST_S = 20
BETWEEN_POINTS_S = 120
VISITS = ("same visit", "new visit")


@dataclass(frozen=True)
class Setting:
    """A site, its surveyed points as rows of x, y and floor, and what its paper reports."""

    site: Site
    points: Floats
    published: Mapping[str, str]
    trials: int


def _storey(floor: int, cells: int, across: int) -> list[tuple[float, float, int]]:
    return [(cell % across + 0.5, cell // across + 0.5, floor) for cell in range(cells)]


ROOM = Setting(
    Site(
        sources=(
            Source("beacon 1", "ble", 1.5, 1.5, floor=0),
            Source("beacon 2", "ble", 4.0, 2.5, floor=0),
            Source("access point", "wifi", 7.0, 1.5, floor=0),
        ),
        bounds=(0, 0, 7, 4),
    ),
    np.array(_storey(0, 18, 6)) * (7 / 6, 4 / 3, 1),
    {"`chain`": "0.61 m"},
    trials=5,
)
# The paper gives the number of cells on each storey, and two access points at its opposite ends.
STOREYS = Setting(
    Site(
        sources=tuple(
            Source(f"access point {floor}{end}", "wifi", 4.0 * (end ^ floor % 2), y, floor=floor)
            for floor, length_m in enumerate((8.0, 6.0, 5.0))
            for end, y in enumerate((0.0, length_m))
        )
    ),
    np.array(_storey(0, 31, 4) + _storey(1, 23, 4) + _storey(2, 19, 4)),
    {"`trrs`": "92%", "`knn`": "80%", "`pso`": "75%"},
    trials=3,
)


def setting_table(setting: Setting, noises: Mapping[str, Noise]) -> str:
    """Return each method's share of points found and its mean error, over the setting's trials."""
    scores: defaultdict[tuple[str, str], list[Floats]] = defaultdict(list)
    for trial in range(setting.trials):
        dataset = simulate(setting, noises, np.random.default_rng(trial))
        for visit, tracks in zip(VISITS, compare(dataset, {}), strict=True):
            for name, track in tracks.items():
                scores[name, visit].append(_score(track, setting.points))

    def cell(name: str, visit: str) -> str:
        found, error_m = np.mean(scores[name, visit], axis=0)
        return f"{found:.0%}, {error_m:.2f} m"

    rows = [
        [name, *(cell(name, visit) for visit in VISITS), setting.published.get(name, "")]
        for name in dict.fromkeys(name for name, _ in scores)
    ]
    return table(["Method", *(f"Simulated, {visit}" for visit in VISITS), "Paper"], rows)


def simulate(setting: Setting, noises: Mapping[str, Noise], rng: np.random.Generator) -> Dataset:
    """Draw a home's shadows, survey it, and test it with the survey's fading and with new."""
    points, sources = setting.points, setting.site.sources
    packet, place, visit = np.array([noises[source.kind] for source in sources]).T
    apart_m = np.linalg.norm((points[:, None] - points) * (1, 1, STOREY_M), axis=2)
    shape = len(points), len(sources)
    shadows = np.linalg.cholesky(np.exp(-apart_m / SHADOW_REACH_M)) @ rng.standard_normal(shape)
    lasting = _path_loss(points, sources) + shadows * np.sqrt(place**2 - visit**2)
    surveyed, revisited = lasting + visit * rng.standard_normal((2, *shape))

    def record(dbm: Floats, seconds: int) -> Recording:
        times = np.arange(1, seconds * PACKETS_PER_S + 1) / PACKETS_PER_S
        return Recording.of(
            (
                Reading(stay * (seconds + BETWEEN_POINTS_S) + time, "phone", source.id, rssi),
                Truth(None, int(floor), x, y),
            )
            for stay, (x, y, floor) in enumerate(points.tolist())
            for time in times.tolist()
            for source, rssi in zip(sources, rng.normal(dbm[stay], packet).round(), strict=True)
            if rssi > SENSITIVITY_DBM
        )

    tests = [record(dbm, TEST_S) for dbm in (surveyed, revisited)]
    return Dataset("simulated", setting.site, [record(surveyed, SURVEY_S)], tests)


def _path_loss(points: Floats, sources: Sequence[Source]) -> Floats:
    offset = points[:, None] - np.array([(s.x, s.y, s.floor) for s in sources], float)
    range_m = np.linalg.norm(offset * (1, 1, STOREY_M), axis=2).clip(0.5)
    loss_db = 10 * EXPONENT * np.log10(range_m) + FLOOR_DB * np.abs(offset[..., 2])
    return np.asarray([AT_ONE_METRE_DBM[source.kind] for source in sources] - loss_db)


def _score(track: Track, points: Floats) -> Floats:
    """Return the share of points found, and the mean error, taking each stay's median answer."""
    answers = np.full((len(points), TEST_S, 3), np.nan)
    for second, _, fix in track:
        stay, age_s = divmod(second - 1, TEST_S + BETWEEN_POINTS_S)
        if age_s < TEST_S:
            answers[stay, age_s] = np.array([fix.x, fix.y, fix.floor], float)
    medians = np.nan_to_num(np.nanmedian(answers, axis=1), nan=np.inf)
    nearest = np.linalg.norm((medians[:, None] - points) * (1, 1, 1e3), axis=2).argmin(axis=1)
    error_m = np.linalg.norm(medians[:, :2] - points[:, :2], axis=1)
    return np.array([np.mean(nearest == np.arange(len(points))), error_m.mean()])
