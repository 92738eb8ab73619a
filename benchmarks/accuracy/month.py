"""A simulated month, in which fingerprint averaging must follow a change and otherwise hold."""

import copy
from typing import NamedTuple

import numpy as np

from custom_components.roomprint.engine.arrays import Floats
from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.tracker import Tracker
from custom_components.roomprint.engine.training import train

from .flat import ROOMS, Flat, site
from .markdown import table

DAYS, STAYS_A_DAY = 30, 20
# A stay teaches once, soon after the phone has settled, so the rest of it needn't be played.
STAY_S = 90
FURNITURE_DB = 5.0
# A phone with habits spends this share of its stays at a few places, most of all the first.
HABIT_SHARE, HABITS = 0.85, (0.4, 0.2, 0.2, 0.1, 0.05, 0.05)
TESTED_STAYS, TESTED_S = 240, 12
HOMES = 3


class Month(NamedTuple):
    """What happens in a month."""

    wardrobes: tuple[int, ...] = ()  # the nodes that get one in front of them
    furniture_db: float = 0.0
    corrected: bool = False  # somebody corrects each stay that ends in a wrong room
    habits: bool = False


MONTHS = {
    "Nothing changes": Month(),
    "Nothing changes, with habits": Month(habits=True),
    "Two wardrobes": Month(wardrobes=(0, 3)),
    "Two wardrobes, corrected": Month(wardrobes=(0, 3), corrected=True),
    "New shadows everywhere": Month(furniture_db=FURNITURE_DB),
    "New shadows everywhere, corrected": Month(furniture_db=FURNITURE_DB, corrected=True),
}


def live(
    flat: Flat, tracker: Tracker, stays: int, corrected: bool = False, habits: bool = False
) -> int:
    """Put the phone down here and there, and return how many corrections were made."""
    corrections = 0
    for _ in range(stays):
        room, xy = _somewhere(flat, habits)
        wrong = flat.stay(tracker, flat.faded(xy), STAY_S)[-1].room != room
        if wrong and corrected:
            tracker.correct("phone", room)
            corrections += 1
    return corrections


def examine(
    flat: Flat, model: Model, taught: Tracker, stays: int = TESTED_STAYS
) -> tuple[float, float]:
    """Return the share of right rooms and the mean error, on the same stays every time."""
    flat = copy.deepcopy(flat)
    flat.rng = np.random.default_rng(0)
    tracker = Tracker(model)
    tracker.add_device("phone")
    tracker.load_learned(taught.dump_learned())
    right, errors_m = [], []
    for room in flat.rng.choice(ROOMS, stays):
        fix = flat.stay(tracker, flat.faded(xy := flat.point_in(room)), TESTED_S)[-1]
        right.append(fix.room == room)
        if fix.x is not None and fix.y is not None:
            errors_m.append(np.hypot(*(xy - (fix.x, fix.y))))
    return float(np.mean(right)), float(np.mean(errors_m))


def month_tables() -> dict[str, str]:
    """Return the figures after the survey and on days 0, 7 and 30, averaged over a few homes."""
    rows = []
    for name, month in MONTHS.items():
        figures, corrections = zip(*(_month(seed, month) for seed in range(HOMES)), strict=True)
        cells = (f"{right:.0%}, {error_m:.2f} m" for right, error_m in np.mean(figures, axis=0))
        rows.append([name, *cells, f"{np.mean(corrections):.0f}"])
    header = ["Simulated", "As surveyed", "Day 0", "Day 7", "Day 30", "Corrections"]
    return {"month": table(header, rows)}


def _somewhere(flat: Flat, habits: bool) -> tuple[str, Floats]:
    if habits and flat.rng.random() < HABIT_SHARE:
        room = ROOMS[flat.rng.choice(len(HABITS), p=HABITS)]
        return room, flat.rng.normal(flat.point_in(room, np.random.default_rng(0)), 0.2)
    room = ROOMS[flat.rng.integers(len(ROOMS))]
    return room, flat.point_in(room)


def _month(seed: int, month: Month) -> tuple[list[tuple[float, float]], int]:
    flat = Flat(seed)
    model = train(site(), [flat.survey(pins=True)])
    tracker = Tracker(model)
    tracker.add_device("phone")
    figures, corrections = [examine(flat, model, tracker)], 0
    flat.move_furniture(month.furniture_db)
    for node in month.wardrobes:
        flat.put_wardrobe(node)
    for days in (0, 7, DAYS - 7):
        corrections += live(flat, tracker, days * STAYS_A_DAY, month.corrected, month.habits)
        figures.append(examine(flat, model, tracker))
    return figures, corrections
