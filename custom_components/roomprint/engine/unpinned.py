"""Where in a drawn room a survey was that names only the room."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

import numpy as np

from .arrays import Floats, Ints
from .field import fit_field
from .frames import Frames
from .grid import Grid
from .hearing import Hearing
from .likelihood import Evidence, Likelihood
from .links import Links
from .radio_map import Signals
from .site import Site

# How much a frame counts. The map is only a guess, and its errors last for many frames.
WEIGHT = 0.3
# A walk is tried at these speeds, as variances per second, and the likeliest is taken.
SPEEDS_M2 = (0.15, 0.6)
STRAY = 1e-6
# The user is asked to walk all of the room, so the frames are spread toward covering it: the
# more so the longer the walk, and half of the way after this long.
COVERING_S = 30
# Longer walks are cut into pieces, which bounds the memory.
LONGEST = 600


def pin_frames(site: Site, grid: Grid, survey: Frames, links: Links) -> Frames:
    """Give coordinates to such frames: each walk goes where it fits the map of the pinned ones.

    Doing it again with the map that this gives would only make it surer of its own mistakes.
    """
    unplaced = np.isnan(survey.xy).any(axis=1)
    loose = np.flatnonzero(unplaced & np.isin(survey.room, grid.room[grid.room >= 0]))
    if not len(loose):
        return survey
    piece = survey.run[loose] * len(loose) + np.arange(len(loose)) // LONGEST
    signals = fit_field(site, grid, survey, Hearing.measure(site, survey), links)
    # A source whose map is flat can't tell where a frame was, and its level is anyone's guess.
    dbm = np.where(np.ptp(signals.dbm, axis=1) > 0, survey.rssi, np.nan)
    for members in site.families():
        if np.isnan(dbm[~unplaced][:, members]).all():
            dbm[:, members] -= _gain_db(signals, grid, members, survey.room[loose], dbm[loose])
    by_room: defaultdict[int, list[Floats]] = defaultdict(list)
    for rows in np.split(loose, np.flatnonzero(np.diff(piece)) + 1):
        cells = np.flatnonzero(np.isin(grid.room, rooms := survey.room[rows]))
        fits = _fits(signals, cells, dbm[rows])
        chances = _smooth(grid, cells, fits * (grid.room[cells] == rooms[:, None]))
        for room in np.unique(rooms).tolist():
            by_room[room].append(chances[np.ix_(rooms == room, grid.room[cells] == room)])
    xy, floor = survey.xy.copy(), survey.floor.copy()
    for room, parts in by_room.items():
        rows, cells = loose[survey.room[loose] == room], np.flatnonzero(grid.room == room)
        chances = _spread(np.concatenate(parts))
        xy[rows], floor[rows] = chances @ grid.xy[cells], grid.floor[cells[chances.argmax(1)]]
    return replace(survey, xy=xy, floor=floor)


def _gain_db(signals: Signals, grid: Grid, sources: list[int], rooms: Ints, dbm: Floats) -> float:
    """Return how much louder some sources heard frames than the map's averages of their rooms."""
    usual = np.zeros((rooms.max() + 1, dbm.shape[1]))
    for index in np.unique(rooms):
        usual[index] = signals.dbm[:, grid.room == index].mean(axis=1)
    louder = (dbm - usual[rooms])[:, sources]
    return 0.0 if np.isnan(louder).all() else float(np.nanmedian(louder))


def _fits(signals: Signals, cells: Ints, dbm: Floats) -> Floats:
    """Return how well each frame fits each of these cells, [T, cells], up to a factor a frame."""
    likelihood = Likelihood(signals[cells])
    blocks = np.array_split(dbm, len(dbm) // 32 + 1)
    logs = [likelihood.log(Evidence.of_levels(block, WEIGHT)) for block in blocks]
    log = np.concatenate(logs).astype(float)
    return np.asarray(np.exp(log - log.max(axis=1, keepdims=True)) + 1e-30)


def _smooth(grid: Grid, cells: Ints, fits: Floats) -> Floats:
    """Return each frame's chances given the whole walk, by the forward-backward algorithm."""
    local = np.full(len(grid), -1)
    local[cells] = np.arange(len(cells))
    steps = local[grid.neighbours[:, cells]]
    steps = np.where(steps < 0, np.arange(len(cells)), steps)
    # Two rounds a second, in each of which a step to any of nine cells has this chance.
    share = np.minimum(np.array(SPEEDS_M2) / (4 / 3 * grid.cell_m**2), 1) / 9

    def sweep(fits: Floats) -> tuple[Floats, Floats]:
        before, belief = np.empty((*fits.shape, len(share))), np.ones((len(cells), len(share)))
        totals = np.empty((len(fits), len(share)))
        for second, fit in enumerate(fits):
            for _ in range(2):
                belief = belief * (1 - 8 * share) + belief.take(steps, axis=0).sum(axis=0) * share
            before[second] = belief = belief + STRAY / len(cells)
            belief = belief * fit[:, None]
            totals[second] = belief.sum(axis=0)
            belief /= totals[second]
        return before, np.log(totals).sum(axis=0)

    past, evidence = sweep(fits)
    best = evidence.argmax()
    chances = past[..., best] * fits * sweep(fits[::-1])[0][::-1, :, best]
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _spread(chances: Floats) -> Floats:
    """Favour the cells that few frames are in."""
    cover, power = np.ones(chances.shape[1]), 1 / (1 + (COVERING_S / len(chances)) ** 2)
    for _ in range(30):
        cover = ((1 / (chances @ cover)) @ chances + 1e-9) ** -power
    return np.asarray(chances * cover / (chances @ cover)[:, None])
