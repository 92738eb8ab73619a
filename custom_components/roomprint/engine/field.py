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


def fit_field(site: Site, grid: Grid, survey: Frames, hearing: Hearing, links: Links) -> Signals:
    """Return what each source hears from each cell."""
    signals = Signals(*np.zeros((3, len(site.sources), len(grid)), np.float32))
    if not len(grid):
        return signals
    points = Points.pool(survey, grid.cell_m / 2)
    sources = [_located(site, source) for source in site.sources]
    at_points = [_terms(site, source, points.xy, points.floor) for source in sources]
    coefficients = common_path_loss(site, sources, points, at_points, links)
    samples = [
        _sample(points, s, hearing, at_points[s], coefficients[s], path_loss.is_placed(source))
        for s, source in enumerate(sources)
    ]
    placed = [
        sample for sample, s in zip(samples, site.sources, strict=True) if path_loss.is_placed(s)
    ]
    process = Process.choose([sample for sample, _ in placed])
    for floor in np.unique(grid.floor).tolist():
        cells, here = grid.floor == floor, points.floor == floor
        close = np.exp(-distances(points.xy[here], grid.xy[cells]) / AUDIBLE_M)
        for s, (source, (sample, prior)) in enumerate(zip(sources, samples, strict=True)):
            terms = _terms(site, source, grid.xy[cells], grid.floor[cells])
            own = _own_process(process, site.sources[s], source, sample)
            shift, doubt, unknown = own.predict(
                sample[sample.floor == floor], grid.xy[cells], terms
            )
            dbm = terms @ prior + shift
            if path_loss.is_placed(source):
                doubt += unknown * (NEAR_DB * 10 ** (terms[:, 1] / 10)) ** 2
            spread = np.sqrt(doubt + max(process.fading_db, FADING_DB) ** 2 + points.jitter_db**2)
            # Seconds at one point are near copies, so a point counts for a few of them at most.
            seconds = points.seconds[here, s]
            trust = np.minimum(seconds, 5)
            share = np.minimum(points.heard[here, s] / np.maximum(seconds, 1) / hearing.duty[s], 1)
            audible = ((trust * share) @ close + hearing.audible(dbm, spread)) / (trust @ close + 1)
            signals.dbm[s, cells] = np.maximum(dbm, hearing.weakest_dbm)
            signals.spread_db[s, cells] = spread
            signals.audible[s, cells] = audible * hearing.duty[s]
    return signals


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
    level = np.where(silent, hearing.weakest_dbm, points.dbm[:, s])
    noise = points.jitter_db**2 / np.maximum(heard, 1) + silent * SILENT_DB**2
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
