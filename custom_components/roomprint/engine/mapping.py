"""Fit a radio map to a site and its survey."""

from dataclasses import replace

import numpy as np

from .arrays import Floats, Ints
from .field import fit_field
from .frames import Frames
from .geometry import closest
from .grid import Grid
from .haunts import fit_haunts
from .hearing import Hearing
from .hops import find_hops
from .links import Links
from .path_loss import is_placed
from .radio_map import RadioMap, Signals
from .site import Site

# Outside, every source hears a device barely or not at all.
OUTSIDE_SPREAD_DB = 4.0
OUTSIDE_AUDIBLE = 0.3
OUTSIDE_SHARE = 0.02
# Where a survey was walked shows where people walk: the rest of the room is often furniture.
# Nats per second against a cell that is this far or further from the walk.
UNWALKED_NATS, UNWALKED_M = 1.3, 0.35
# Any signal that is weak for no reason fits best at a room's edge. This makes up for it.
EDGE_NATS = 0.6
TAUGHT_REACH_M = 1.5


def fit_radio_map(site: Site, grid: Grid, survey: Frames, links: Links) -> RadioMap:
    """Describe every place. Frames with coordinates teach cells; the others teach haunts."""
    hearing = Hearing.measure(site, survey)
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
    first = np.flatnonzero(np.diff(zone, prepend=-1))
    prior = _prior(grid, haunts.share)
    visited = np.where(haunts.of_frame < 0, -1, haunts.of_frame + gridded)
    hops = find_hops(
        site, grid, room[first], level[first], np.add.reduceat(prior, first), survey, visited
    )
    told = [
        is_placed(s) or s.room is not None or (s.floor is not None and not len(survey))
        for s in site.sources
    ]
    return RadioMap(
        grid=grid,
        floors=tuple(floors.astype(int).tolist()),
        signals=Signals.join(
            fit_field(site, grid, survey, hearing, links), haunts.signals, outside
        ),
        known=survey.count.any(axis=0) | np.array(told, bool),
        duty=hearing.duty,
        appeal=np.concatenate([_appeal(grid, survey), haunts.appeal, [0]]).astype(np.float32),
        room=room,
        floor=np.where(np.isnan(level), -1, np.searchsorted(floors, level)),
        zone=zone,
        zone_names=_zone_names(site, grid, room, first, survey),
        prior=prior.astype(np.float32),
        taught=np.concatenate([_away_m(grid, survey) < TAUGHT_REACH_M, haunts.taught, [False]]),
        hops=hops.astype(np.float32),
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


def _prior(grid: Grid, haunts: Floats) -> Floats:
    """Share time out by floor area; an undrawn room counts as an average one."""
    per_room = len(grid) / len(np.unique(grid.room)) if len(grid) else 1.0
    prior = np.concatenate([np.ones(len(grid)), haunts * per_room])
    prior = np.append(prior, OUTSIDE_SHARE * (prior.sum() or 1))
    return np.asarray(prior / prior.sum())


def _away_m(grid: Grid, survey: Frames) -> Floats:
    """Return how far each cell is from the nearest frame on its floor."""
    away_m = np.full(len(grid), np.inf)
    for floor in np.unique(grid.floor):
        xy = survey.xy[(survey.floor == floor) & ~np.isnan(survey.xy).any(axis=1)]
        if len(xy):
            cells = grid.floor == floor
            away_m[cells] = closest(grid.xy[cells], np.unique(xy.round(1), axis=0))[1]
    return away_m


def _appeal(grid: Grid, survey: Frames) -> Floats:
    """Favour a room's middle and its walked paths, without favouring one room over another."""
    stepped = (np.diff(survey.xy, axis=0) != 0).any(axis=1) & (np.diff(survey.time) == 1)
    walk = survey[1:][stepped & (np.diff(survey.run) == 0)]
    cost = UNWALKED_NATS * np.minimum(_away_m(grid, walk) / UNWALKED_M, 1) ** 2
    for room, floor in np.unique(np.column_stack([grid.room, grid.floor]), axis=0):
        here = (grid.room == room) & (grid.floor == floor)
        offset = np.abs(grid.xy[here] - grid.xy[here].mean(axis=0))
        cost[here] += EDGE_NATS * ((offset / (offset.max(axis=0) + grid.cell_m)) ** 2).sum(axis=1)
        cost[here] -= np.percentile(cost[here], 25)
    return np.asarray(-cost)


def _zone_names(site: Site, grid: Grid, room: Ints, first: Ints, survey: Frames) -> tuple[str, ...]:
    """Name each zone by its room, a checksum of that room's survey, and its corner or number."""
    ids = [*(room.id for room in site.rooms), ""]
    sums = np.bincount(survey.room % len(ids), -np.nansum(survey.rssi.round(), axis=1), len(ids))
    names = []
    for place in first.tolist():
        part = str(np.count_nonzero(room[len(grid) : place] == room[place]))
        if place < len(grid):
            part = "{} {:.1f} {:.1f}".format(grid.floor[place], *grid.xy[place])
        names.append(f"{ids[room[place]]} {sums[room[place]]:.0f} {part}")
    return tuple(names)
