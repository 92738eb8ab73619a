"""Where in a drawn room a survey was that names only the room."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .arrays import Floats, Ints
from .field import fit_field
from .frames import Frames, smoothed
from .grid import Grid
from .hearing import Hearing
from .likelihood import Evidence, Likelihood
from .links import Links
from .radio_map import Signals
from .site import Site

ROUNDS = 3
# Frames on either side that are averaged into one, and how much that average counts.
SMOOTH = 8
WEIGHT = 2.0
# The user is asked to walk all of the room, so the frames are spread until they cover it.
SPREADING = 0.5
_BLOCK = 64


def pin_frames(
    site: Site, grid: Grid, survey: Frames, links: Links, rounds: int | None = None
) -> Frames:
    """Give coordinates to such frames: each goes where it fits the map, which is then refitted."""
    loose = np.isnan(survey.xy).any(axis=1) & np.isin(survey.room, grid.room[grid.room >= 0])
    if not loose.any():
        return survey
    hearing, dbm, pinned = Hearing.measure(site, survey), smoothed(survey, SMOOTH), survey
    for done in range(rounds or ROUNDS):
        signals = fit_field(site, grid, pinned, hearing, links)
        if not done and not (~np.isnan(survey.xy)).any():
            dbm -= _gain_db(signals, grid, dbm[loose], survey.room[loose])
        xy, floor = survey.xy.copy(), survey.floor.copy()
        for room in np.unique(survey.room[loose]):
            rows, cells = (
                np.flatnonzero(loose & (survey.room == room)),
                np.flatnonzero(grid.room == room),
            )
            chances = _chances(signals, cells, dbm[rows])
            best = cells[chances.argmax(axis=1)]
            xy[rows], floor[rows] = chances @ grid.xy[cells], grid.floor[best]
        pinned, dbm = replace(survey, xy=xy, floor=floor), smoothed(survey, SMOOTH)
    return pinned


def _gain_db(signals: Signals, grid: Grid, dbm: Floats, room: Ints) -> float:
    """Return how much louder the survey is than the map's averages of the same rooms."""
    usual = np.zeros((room.max() + 1, dbm.shape[1]))
    for index in np.unique(room):
        usual[index] = signals.dbm[:, grid.room == index].mean(axis=1)
    return float(np.nanmedian(dbm - usual[room]))


def _chances(signals: Signals, cells: Ints, dbm: Floats) -> Floats:
    """Return the chance of each frame being in each of a room's cells, [T, cells]."""
    likelihood = Likelihood(
        Signals(*(getattr(signals, name)[:, cells] for name in Signals.__slots__))
    )
    blocks = []
    for start in range(0, len(dbm), _BLOCK):
        heard = ~np.isnan(block := dbm[start : start + _BLOCK])
        blocks.append(
            likelihood.log(Evidence(np.nan_to_num(block), heard, WEIGHT * heard, 0.0 * heard))
        )
    log = np.concatenate(blocks).astype(float)
    chances = np.exp(log - log.max(axis=1, keepdims=True)) + 1e-12
    cover = np.ones(len(cells))
    for _ in range(10):
        cover = ((1 / (chances @ cover)) @ chances) ** -SPREADING
    chances *= cover
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))
