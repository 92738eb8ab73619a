"""The radio map over the grid: path loss, plus a Gaussian process on what it leaves unexplained."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from . import path_loss
from .arrays import Bools, Floats, Ints
from .frames import Frames, sum_by
from .geometry import distances
from .grid import Grid
from .hearing import Hearing
from .links import Links
from .radio_map import Signals
from .site import Site, Source

# Shadows of walls and furniture: their depth, and the distance over which they change.
SHADOW_DB = 4.0
SHADOW_M = 3.0
# Standing waves differ from one hand's width to the next, so no survey predicts them.
FADING_DB = 2.5
# One second's level at one point, until a survey measures it.
JITTER_DB = 3.0
# How far one source strays from the home's common path loss, in the order of its terms.
OWN_SPREAD = np.array([3.0, 0.3, 0.7, 3.0])
# Bounds the Gaussian process, whose cost grows with the cube of its points.
MOST_POINTS = 500
TAUGHT_REACH_M = 1.5


@dataclass(frozen=True, slots=True)
class Points:
    """A survey pooled into P points."""

    xy: Floats  # [P, 2]
    floor: Ints  # [P]
    seconds: Floats  # [P, S] in which the source was present
    heard: Floats  # [P, S] of those, in which it heard the device
    dbm: Floats  # [P, S] the mean of those
    jitter_db: float

    @classmethod
    def pool(cls, survey: Frames, size_m: float) -> Points:
        """Pool the frames that have coordinates into squares, no more than `MOST_POINTS`."""
        survey = survey[~np.isnan(survey.xy).any(axis=1) & ~np.isnan(survey.floor)]
        while True:
            keys = np.column_stack([survey.floor, survey.xy // size_m])
            squares, group = np.unique(keys, axis=0, return_inverse=True)
            if len(squares) <= MOST_POINTS:
                break
            size_m *= 1.15
        group, n = group.reshape(-1), len(squares)
        is_heard = ~np.isnan(survey.rssi)
        heard = sum_by(group, is_heard, n)
        dbm = sum_by(group, np.where(is_heard, survey.rssi, 0), n) / np.maximum(heard, 1)
        scatter = np.nansum((survey.rssi - dbm[group]) ** 2) + 50 * JITTER_DB**2
        return cls(
            xy=sum_by(group, survey.xy, n) / np.bincount(group, minlength=n)[:, None],
            floor=squares[:, 0].astype(int),
            seconds=sum_by(group, survey.present, n),
            heard=heard,
            dbm=dbm,
            jitter_db=float(np.sqrt(scatter / (np.maximum(heard - 1, 0).sum() + 50))),
        )


def fit_field(
    site: Site, grid: Grid, survey: Frames, hearing: Hearing, links: Links
) -> tuple[Signals, Bools]:
    """Return what each source hears from each cell, and which cells the survey came close to."""
    points = Points.pool(survey, grid.cell_m)
    sources = [_located(site, source) for source in site.sources]
    at_points = [_terms(site, source, points.xy, points.floor) for source in sources]
    coefficients = _common_path_loss(site, sources, points, at_points, links)
    to_points = _apart(points.xy, points.floor, points.xy, points.floor)
    to_cells = _apart(points.xy, points.floor, grid.xy, grid.floor)
    kernel, reach = np.exp(-to_points / SHADOW_M), np.exp(-to_cells / SHADOW_M)
    dbm, spread, audible = np.zeros((3, len(sources), len(grid)))
    for s, source in enumerate(sources):
        level, noise, use = _observations(points, s, hearing)
        known, wanted = at_points[s][use], _terms(site, source, grid.xy, grid.floor)
        prior, own, shadow = coefficients[s], OWN_SPREAD**2, SHADOW_DB**2
        near, far = kernel[np.ix_(use, use)], reach[use]
        if not path_loss.is_placed(source):
            # The process has to learn the whole slope as well, which is deeper and wider.
            shadow = max(float(np.var(level[use])), shadow) if use.any() else 12.0**2
            prior = np.array([level[use].mean() if use.any() else -80.0, 0, 0, 0])
            near, far = near**0.3, far**0.3
        elif not path_loss.is_placed(site.sources[s]):
            shadow *= 2
        between = shadow * near + (known * own) @ known.T + np.diag(noise[use])
        toward = shadow * far + (known * own) @ wanted.T
        weights = np.linalg.inv(between) @ toward
        dbm[s] = wanted @ prior + (level[use] - known @ prior) @ weights
        doubt = shadow + wanted**2 @ own - (weights * toward).sum(axis=0)
        spread[s] = np.sqrt(np.maximum(doubt, 0) + FADING_DB**2 + points.jitter_db**2)
        # Seconds at one point are near copies, so a point counts for a few of them at most.
        trust = np.minimum(points.seconds[:, s], 5)
        share = np.minimum(
            points.heard[:, s] / np.maximum(points.seconds[:, s], 1) / hearing.duty[s], 1
        )
        expected = hearing.audible(dbm[s], spread[s])
        audible[s] = ((trust * share) @ reach**2 + expected) / (trust @ reach**2 + 1)
    taught = to_cells.min(axis=0, initial=np.inf) < max(TAUGHT_REACH_M, grid.cell_m)
    floor_dbm = hearing.weakest_dbm
    return Signals(np.maximum(dbm, floor_dbm), spread, audible * hearing.duty[:, None]), taught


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


def _apart(xy: Floats, floor: Ints, other_xy: Floats, other_floor: Ints) -> Floats:
    return np.where(floor[:, None] == other_floor, distances(xy, other_xy), np.inf)


def _observations(points: Points, s: int, hearing: Hearing) -> tuple[Floats, Floats, Bools]:
    """Return a source's level at each point, its variance, and whether there is one."""
    heard = points.heard[:, s]
    silent = (heard == 0) & (points.seconds[:, s] * hearing.duty[s] >= 0.8)
    level = np.where(silent, hearing.weakest_dbm, points.dbm[:, s])
    noise = FADING_DB**2 + points.jitter_db**2 / np.maximum(heard, 1) + silent * 8.0**2
    return level, noise, (heard > 0) | silent


def _common_path_loss(
    site: Site, sources: list[Source], points: Points, at_points: list[Floats], links: Links
) -> Floats:
    """Return path-loss coefficients [S, 4]: the home's own, with each source's level at 1 m.

    The unknowns are departures from the usual: the four coefficients, Wi-Fi's level, the level
    at which nodes beacon, and each source's antenna gain.
    """
    n = len(sources)
    spread = np.concatenate([path_loss.USUAL_SPREAD, [10.0, 15.0], np.full(n, OWN_SPREAD[0])])
    normal, moment = np.diag(spread**-2.0), np.zeros(6 + n)

    def add(s: int, terms: Floats, dbm: Floats, variance: float, sender: int | None) -> None:
        rows = np.zeros((len(terms), 6 + n))
        rows[:, :4], rows[:, 4], rows[:, 6 + s] = terms, sources[s].kind == "wifi", 1
        if sender is not None:
            rows[:, [5, 6 + sender]] = 1
        used = np.flatnonzero(rows.any(axis=0))
        rows = rows[:, used]
        normal[np.ix_(used, used)] += rows.T @ rows / variance
        moment[used] += rows.T @ (dbm - terms @ path_loss.usual(sources[s])) / variance

    placed = {source.id: s for s, source in enumerate(sources) if path_loss.is_placed(source)}
    for s in placed.values():
        heard = points.heard[:, s] > 0
        # Points close together share their shadows: a source counts for 20 of them at most.
        variance = (SHADOW_DB**2 + FADING_DB**2) * max(1, heard.sum() / 20)
        add(s, at_points[s][heard], points.dbm[heard, s], variance, None)
    for (sender_id, source_id), dbm in links.items():
        if sender_id in placed and source_id in placed:
            sender, s = sources[placed[sender_id]], placed[source_id]
            xy, floor = np.array([[sender.x, sender.y]], float), np.array([sender.floor or 0])
            terms = path_loss.terms(
                site, sources[s], xy, floor, sender.z or path_loss.SOURCE_HEIGHT_M
            )
            # A link is measured from both ends, and both see the same shadow.
            add(s, terms, np.array([dbm]), 2 * (SHADOW_DB**2 + 4 * FADING_DB**2), placed[sender_id])
    found = np.linalg.solve(normal, moment)
    result = np.array([path_loss.usual(source) + found[:4] for source in sources]).reshape(n, 4)
    result[:, 0] += found[6:] + found[4] * np.array([source.kind == "wifi" for source in sources])
    return result
