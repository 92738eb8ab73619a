"""Where a walking device can get to in a second: through doors, up stairs, into the next room."""

import numpy as np

from .arrays import Floats, Ints
from .frames import Frames
from .geometry import distances
from .grid import Grid
from .site import Site

# Chances per second for a device that is being carried about: to a zone next door on the grid, to
# another haunt of its room, and to another room's.
NEXT_ZONE = 0.025
SAME_ROOM = 1.5
NEXT_ROOM = 0.04
# Against a room on the same floor, how likely one on another floor is to come next.
OTHER_FLOOR = 0.05
# Against stairs that are drawn, the same for each zone of a floor whose stairs are not.
UNKNOWN_STAIRS = 0.02
# People walk faster than they survey, so a passage that a survey made counts this many times.
SEEN = 3.0
# Two rooms that a survey walked in and out of adjoin mostly where it did.
UNSEEN = 0.2
# A doorway's seconds often have no label.
PASSING_S = 6


def find_hops(
    site: Site, grid: Grid, room: Ints, floor: Floats, prior: Floats, survey: Frames, visited: Ints
) -> Floats:
    """Return the [Z, Z] chances of moving between zones; the diagonal is zero.

    `room`, `floor` and `prior` describe the zones, of which the last is outside; `visited` is each
    survey frame's haunt as a zone, or -1. Flows are the same both ways, so walking keeps the prior
    and a survey's route can't be memorised.
    """
    zones, gridded = len(room), int(grid.zone.max(initial=-1)) + 1
    same_room = (room[:, None] == room) & ((room >= 0) | (floor[:, None] == floor))
    room_prior = np.maximum(same_room @ prior, prior)
    share = prior / room_prior
    same_floor = ~(np.abs(floor[:, None] - floor) > 0)
    passages = _passages(visited, survey, zones)
    walked = same_room @ (passages * ~same_room).sum(axis=1) > 0
    adjoins = np.where(same_floor, 1, OTHER_FLOOR) * np.where(walked[:, None] & walked, UNSEEN, 1)
    adjoins *= ~same_room / max(1, len(np.unique(room)) - 2)
    rate = (SAME_ROOM * same_room + NEXT_ROOM * adjoins) * share
    rate += SEEN * passages / np.maximum(passages.sum(axis=1, keepdims=True), 1)
    flow = prior[:, None] * rate
    flow[:gridded, :gridded] = NEXT_ZONE * _grid_ways(site, grid, gridded) * prior[:gridded]
    flow = np.minimum(flow, flow.T)
    flow[-1] = flow[:, -1] = 0
    flow[np.diag_indices(zones)] = 0
    hops = flow / prior[:, None]
    return np.asarray(hops / np.maximum(1, hops.sum(axis=1, keepdims=True)))


def _passages(visited: Ints, survey: Frames, zones: int) -> Floats:
    """Count the survey's seconds by the two haunts that they join, whichever came first."""
    named = visited >= 0
    zone, run, time = visited[named], survey.run[named], survey.time[named]
    passed = (np.diff(run) == 0) & (np.diff(time) < PASSING_S)
    counts = np.zeros((zones, zones))
    np.add.at(counts, (zone[:-1][passed], zone[1:][passed]), 1)
    return counts + counts.T


def _grid_ways(site: Site, grid: Grid, zones: int) -> Floats:
    """Return 1 for each pair of the grid's zones with a way between them, less if it is a guess."""
    ways = np.zeros((zones, zones))
    centre = grid.zone_middles()
    first = np.flatnonzero(np.diff(grid.zone, prepend=-1))
    storey = np.unique(grid.floor[first], return_inverse=True)[1]
    above = (np.abs(storey[:, None] - storey) == 1) & (distances(centre, centre) < 4 * grid.cell_m)
    stairway = np.isin(grid.room[first], [i for i, r in enumerate(site.rooms) if r.floor is None])
    ways[above & stairway[:, None] & stairway] = 1
    for stairs in site.stairs:
        ends = np.array([(end.x, end.y, end.floor) for end in (stairs.start, stairs.end)])
        if (cells := grid.nearest(ends[:, :2], ends[:, 2])).min() >= 0:
            a, b = grid.zone[cells]
            # Cells don't step between floors, so the whole of that traffic goes by this hop.
            ways[a, b] = ways[b, a] = 10
    for lower in range(storey.max(initial=0)):
        between = above & (np.minimum(storey[:, None], storey) == lower)
        if not ways[np.ix_(storey == lower, storey == lower + 1)].any():
            ways[between] = UNKNOWN_STAIRS
    ways[np.broadcast_to(grid.zone, grid.neighbours.shape), grid.zone[grid.neighbours]] = 1
    return ways
