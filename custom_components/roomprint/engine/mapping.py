"""Fit a radio map to a site and its survey."""

from dataclasses import replace

import numpy as np

from .arrays import Floats
from .field import fit_field
from .frames import Frames
from .grid import Grid
from .haunts import fit_haunts
from .hearing import Hearing
from .hops import find_hops
from .links import Links
from .radio_map import RadioMap, Signals
from .site import Site

# Outside, every source hears a device barely or not at all.
OUTSIDE_SPREAD_DB = 4.0
OUTSIDE_AUDIBLE = 0.3
OUTSIDE_SHARE = 0.02
# In a surveyed room, a cell that the survey kept away from is often a cupboard or a bed's middle.
UNVISITED_SHARE = 1.0


def fit_radio_map(site: Site, grid: Grid, survey: Frames, links: Links) -> RadioMap:
    """Describe every place. Frames with coordinates teach cells; the others teach haunts."""
    hearing = Hearing.measure(survey)
    field, taught = fit_field(site, grid, survey, hearing, links)
    haunts = fit_haunts(site, set(grid.room.tolist()), survey, hearing, links)
    everywhere = np.ones((len(site.sources), 1))
    outside = Signals(
        everywhere * hearing.weakest_dbm,
        everywhere * OUTSIDE_SPREAD_DB,
        hearing.duty[:, None] * OUTSIDE_AUDIBLE,
    )
    room = np.concatenate([grid.room, haunts.room, [-1]])
    level = np.concatenate([grid.floor, haunts.floor, [np.nan]])
    floors = np.unique(level[~np.isnan(level)])
    gridded = int(grid.zone.max(initial=-1)) + 1
    zone = np.concatenate([grid.zone, gridded + np.arange(len(haunts.room) + 1)])
    prior = _prior(grid, np.where(taught, 1, UNVISITED_SHARE), haunts.share)
    first = np.flatnonzero(np.diff(zone, prepend=-1))
    visited = np.where(haunts.of_frame < 0, -1, haunts.of_frame + gridded)
    zone_prior = np.add.reduceat(prior, first)
    return RadioMap(
        grid=grid,
        floors=tuple(floors.astype(int).tolist()),
        signals=Signals.join(field, haunts.signals, outside),
        room=room,
        floor=np.where(np.isnan(level), -1, np.searchsorted(floors, level)),
        zone=zone,
        prior=prior.astype(np.float32),
        taught=np.concatenate([taught, haunts.taught, [False]]),
        hops=find_hops(site, grid, room[first], level[first], zone_prior, survey, visited).astype(
            np.float32
        ),
    )


def with_floors(site: Site, survey: Frames) -> Frames:
    """Fill in each frame's floor from its room, or from the site if that has only one."""
    of_room = np.array([*(room.floor for room in site.rooms), None], float)[survey.room]
    floor = np.where(np.isnan(of_room), survey.floor, of_room)
    known = {room.floor for room in site.rooms} | {source.floor for source in site.sources}
    known = (known - {None}) | set(floor[~np.isnan(floor)].astype(int).tolist())
    if len(known) <= 1:
        floor[np.isnan(floor) & ~np.isnan(survey.xy[:, 0])] = next(iter(known), 0)
    return replace(survey, floor=floor)


def _prior(grid: Grid, cells: Floats, haunts: Floats) -> Floats:
    """Share time out by floor area; an undrawn room counts as an average one."""
    per_room = cells.sum() / len(np.unique(grid.room)) if len(grid) else 1.0
    prior = np.concatenate([cells, haunts * per_room])
    prior = np.append(prior, OUTSIDE_SHARE * (prior.sum() or 1))
    return np.asarray(prior / prior.sum())
