"""The radio map over the grid: path loss, and a Gaussian process on what that leaves."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from . import path_loss
from .arrays import Floats, Ints
from .calibration import common_path_loss
from .frames import Frames
from .geometry import distances
from .grid import Grid
from .hearing import Hearing
from .links import Links
from .points import Points
from .process import Process, Sample
from .radio_map import Signals
from .site import Site, Source

# Standing waves differ from one hand's width to the next, so no survey predicts them better.
FADING_DB = 2.5
# Close to an unsurveyed source the antennas' angles decide: this much doubt at 1 m, less further.
NEAR_DB = 10.0
# A source that was silent at a point is somewhere below its limit there.
SILENT_DB = 8.0
# With no position for a source, the process has to learn its whole slope, which is wide.
SLOPE_M = 10.0
UNKNOWN_DBM, UNKNOWN_DB = -80.0, 12.0
# Whether a source hears at all changes over about this distance.
AUDIBLE_M = 1.5
# A walked survey repeats detail finer than a cell, so it is pooled finer too.
POOL_M = 0.25


def fit_field(site: Site, grid: Grid, survey: Frames, hearing: Hearing, links: Links) -> Signals:
    """Return what each source hears from each cell."""
    signals = Signals(*np.zeros((3, len(site.sources), len(grid)), np.float32))
    if not len(grid):
        return signals
    points = Points.pool(site, survey, POOL_M)
    sources = [_located(site, source) for source in site.sources]
    at_points = [_terms(site, source, points.xy, points.floor) for source in sources]
    coefficients = common_path_loss(site, sources, points, at_points, links)
    samples = [
        _sample(points, s, hearing, at_points[s], coefficients[s], path_loss.is_placed(source))
        for s, source in enumerate(sources)
    ]
    processes: dict[int, Process] = {}
    for members in site.families():
        placed = [samples[s][0] for s in members if path_loss.is_placed(site.sources[s])]
        processes |= dict.fromkeys(members, Process.choose(placed))
    for floor in np.unique(grid.floor).tolist():
        cells = grid.floor == floor
        for s, (source, (sample, prior)) in enumerate(zip(sources, samples, strict=True)):
            terms = _terms(site, source, grid.xy[cells], grid.floor[cells])
            process = _own_process(processes[s], site.sources[s], source, sample)
            shift, doubt, unknown = process.predict(
                sample[sample.floor == floor], grid.xy[cells], terms
            )
            if path_loss.is_placed(source):
                doubt += unknown * (NEAR_DB * 10 ** (terms[:, 1] / 10)) ** 2
            noise = max(process.fading_db, FADING_DB) ** 2 + points.jitter_db[s] ** 2
            signals.dbm[s, cells] = terms @ prior + shift
            signals.spread_db[s, cells] = np.sqrt(doubt + noise)
    audible = _audible(grid, points, hearing.duty, hearing.audible(signals.dbm, signals.spread_db))
    return Signals(np.maximum(signals.dbm, hearing.weakest_dbm), signals.spread_db, audible)


def _audible(grid: Grid, points: Points, duty: Floats, expected: Floats) -> Floats:
    """Blend the chance expected from each level with how often the points nearby were heard."""
    same_floor = points.floor[:, None] == grid.floor
    close = np.exp(distances(points.xy, grid.xy) / -AUDIBLE_M) * same_floor
    # Seconds at one point are near copies, so a point counts for a few of them at most.
    trust = np.minimum(points.seconds, 5)
    share = np.minimum(points.heard / np.maximum(points.seconds, 1) / duty, 1)
    return np.asarray(
        ((trust * share).T @ close + expected) / (trust.T @ close + 1) * duty[:, None]
    )


def _own_process(process: Process, given: Source, located: Source, sample: Sample) -> Process:
    """Widen the process for a source whose position is vague or unknown."""
    if path_loss.is_placed(given):
        return process
    if path_loss.is_placed(located):
        return replace(process, shadow_db=process.shadow_db * 1.5)
    depth_db = float(sample.miss_db.std()) if len(sample.miss_db) else UNKNOWN_DB
    return Process(max(depth_db, process.shadow_db), SLOPE_M, process.fading_db)


def _sample(
    points: Points, s: int, hearing: Hearing, terms: Floats, prior: Floats, placed: bool
) -> tuple[Sample, Floats]:
    """Return what path loss leaves unexplained of a source, and the coefficients used."""
    heard = points.heard[:, s]
    silent = (heard == 0) & (points.seconds[:, s] * hearing.duty[s] >= 0.8)
    use = (heard > 0) | silent
    level = np.where(silent, hearing.weakest_dbm[s], points.dbm[:, s])
    noise = points.jitter_db[s] ** 2 / np.maximum(heard, 1) + silent * SILENT_DB**2
    if not placed:
        prior = np.array([level[use].mean() if use.any() else UNKNOWN_DBM, 0, 0, 0])
    return Sample(points.xy, points.floor, terms, level - terms @ prior, noise)[use], prior


def _located(site: Site, source: Source) -> Source:
    """Put a source that is known only to be in a drawn room in the middle of that room."""
    room = next((room for room in site.rooms if room.id == source.room), None)
    if path_loss.is_placed(source) or room is None or not room.polygon:
        return source
    x, y = np.mean(room.polygon, axis=0).tolist()
    return replace(source, x=x, y=y, z=path_loss.DEVICE_HEIGHT_M + 1, floor=room.floor)


def _terms(site: Site, source: Source, xy: Floats, floor: Ints) -> Floats:
    if path_loss.is_placed(source):
        return path_loss.terms(site, source, xy, floor)
    return np.tile([1.0, 0, 0, 0], (len(xy), 1))
