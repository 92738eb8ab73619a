"""A simulated month, in which fingerprint averaging must follow a change and otherwise hold."""

import copy

import numpy as np

from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.tracker import Tracker
from custom_components.roomprint.engine.training import train

from .flat import ROOMS, Flat, site
from .markdown import table

DAYS, STAYS_A_DAY = 30, 20
# A stay teaches once, in its first minute, so the rest of it needn't be played.
STAY_S = 60
FURNITURE_DB = 5.0
TESTED_STAYS, TESTED_S = 240, 12
HOMES = 3


def live(flat: Flat, tracker: Tracker, stays: int) -> None:
    """Put the phone down here and there. Nobody corrects anything."""
    for room in flat.rng.choice(ROOMS, stays):
        flat.stay(tracker, flat.faded(flat.point_in(room)), STAY_S)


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
    """Return the figures after the survey and on days 1, 7 and 30, averaged over a few homes."""
    rows = []
    for name, depth_db in (("Nothing changes", 0.0), ("Furniture moves", FURNITURE_DB)):
        figures = np.mean([_month(seed, depth_db) for seed in range(HOMES)], axis=0)
        rows.append([name, *(f"{right:.0%}, {error_m:.2f} m" for right, error_m in figures)])
    return {"month": table(["Simulated", "As surveyed", "Day 0", "Day 7", "Day 30"], rows)}


def _month(seed: int, depth_db: float) -> list[tuple[float, float]]:
    flat = Flat(seed)
    model = train(site(), [flat.survey(pins=True)])
    tracker = Tracker(model)
    tracker.add_device("phone")
    figures = [examine(flat, model, tracker)]
    flat.move_furniture(depth_db)
    for days in (0, 7, DAYS - 7):
        live(flat, tracker, days * STAYS_A_DAY)
        figures.append(examine(flat, model, tracker))
    return figures
