"""What each kind of evidence adds to `fused`, and whether its confidence and radius are true."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from custom_components.roomprint.engine.model import Model
from custom_components.roomprint.engine.replay import replay
from custom_components.roomprint.engine.scoring import truth_by_second

from .datasets import Dataset
from .markdown import table
from .methods import figures
from .recorded import brief

MIXES = {
    "Radio map alone": (),
    "With the chain": ("chain",),
    "With TRRS": ("trrs",),
    "With both": ("chain", "trrs"),
}
BANDS = (0, 0.5, 0.7, 0.9, 0.97, 1)


def fusion_tables(datasets: Sequence[Dataset]) -> dict[str, str]:
    """Return the tables of evidence, confidence and radius."""
    mixes, rooms, radii = {}, [], []
    for dataset in datasets:
        model = dataset.model
        mixes[dataset.name] = {
            name: figures(partial(replay, _with_only(model, kept)), dataset.tests)
            for name, kept in MIXES.items()
        }
        said, within = _claims(model, dataset)
        rooms += said
        if within:
            radius_m, inside = np.mean(within, axis=0)
            radii.append([f"`{dataset.name}`", f"{radius_m:.1f}", f"{inside:.0%}"])
    return {
        "evidence": brief(mixes),
        "confidence": confidence_table(rooms),
        "radius": table(["Site", "Mean radius m", "Truth inside it"], radii),
    }


def confidence_table(claims: Sequence[tuple[float, bool]]) -> str:
    """Compare stated confidences with how often the room was right."""
    stated, right = np.array(claims).reshape(-1, 2).T
    rows = []
    for low, high in itertools.pairwise(BANDS):
        if (band := (stated > low) & (stated <= high)).any():
            means = (f"{column[band].mean():.0%}" for column in (stated, right))
            rows.append([f"{low:.0%} to {high:.0%}", str(band.sum()), *means])
    return table(["Confidence", "Seconds", "Mean stated", "Room right"], rows)


def _with_only(model: Model, names: Sequence[str]) -> Model:
    return replace(model, estimators={name: model.estimators[name] for name in names})


def _claims(
    model: Model, dataset: Dataset
) -> tuple[list[tuple[float, bool]], list[tuple[float, bool]]]:
    """Return each labelled second's confidence and radius, each with whether it came true."""
    rooms, radii = [], []
    for test in dataset.tests:
        truths = truth_by_second(test)
        for second, device, fix in replay(model, test):
            if (true := truths[device].get(second)) is None:
                continue
            if true.room and fix.room:
                rooms.append((fix.confidence, fix.room == true.room))
            if true.x is not None and fix.radius_m is not None:
                error_m = math.dist(*np.array([(true.x, true.y), (fix.x, fix.y)], float))
                radii.append((fix.radius_m, error_m <= fix.radius_m))
    return rooms, radii
