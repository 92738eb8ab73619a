"""Where a walking device can get to in a second: through doors, up stairs, into the next room."""

import numpy as np

from .arrays import Floats, Ints
from .frames import Frames, sum_by
from .geometry import distances
from .grid import Grid
from .site import Site

# Chances per second, for a device that is being carried about.
NEXT_ZONE = 0.025
SAME_ROOM = 1.0
NEXT_ROOM = 0.08
# Against a room on the same floor, how likely one on another floor is to come next.
OTHER_FLOOR = 0.05
# Against stairs that are drawn, the same for each zone of a floor whose stairs are not.
UNKNOWN_STAIRS = 0.02
# Against two rooms of which nothing is known: a survey walked between them, or past both.
WALKED, NOT_WALKED = 3.0, 0.1


def find_hops(
    site: Site, grid: Grid, room: Ints, floor: Floats, prior: Floats, survey: Frames
) -> Floats:
    """Return the [Z, Z] chances of moving between zones; the diagonal is zero.

    `room`, `floor` and `prior` describe the zones, of which the last is outside. Flows are the
    same both ways, so walking keeps the prior.
    """
    zones, gridded = len(room), int(grid.zone.max(initial=-1)) + 1
    same_room = (room[:, None] == room) & ((room >= 0) | (floor[:, None] == floor))
    room_prior = np.maximum(same_room @ prior, prior)
    share = prior / room_prior
    same_floor = ~(np.abs(floor[:, None] - floor) > 0)
    adjoins = np.where(same_floor, 1, OTHER_FLOOR) * _adjoining(room, survey) * ~same_room
    adjoins /= max(1, len(np.unique(room)) - 2)
    rate = (SAME_ROOM * same_room + NEXT_ROOM * adjoins) * share
    flow = prior[:, None] * rate
    flow[:gridded, :gridded] = NEXT_ZONE * _grid_ways(site, grid, gridded) * prior[:gridded]
    flow = np.minimum(flow, flow.T)
    flow[-1] = flow[:, -1] = 0
    flow[np.diag_indices(zones)] = 0
    hops = flow / prior[:, None]
    return np.asarray(hops / np.maximum(1, hops.sum(axis=1, keepdims=True)))


def _adjoining(room: Ints, survey: Frames) -> Floats:
    """Weigh each pair of zones by whether a walked survey went from one's room to the other's."""
    named = survey[survey.room >= 0]
    crossed = (np.diff(named.room) != 0) & (np.diff(named.run) == 0) & (np.diff(named.time) < 6)
    seen = np.zeros((int(max(room.max(), named.room.max(initial=0))) + 2,) * 2)
    seen[named.room[:-1][crossed], named.room[1:][crossed]] = 1
    seen = np.maximum(seen, seen.T)
    walked = seen.any(axis=1)
    weight = np.where(walked[:, None] & walked, np.where(seen > 0, WALKED, NOT_WALKED), 1)
    return np.asarray(weight[np.ix_(room, room)])


def _grid_ways(site: Site, grid: Grid, zones: int) -> Floats:
    """Return 1 for each pair of the grid's zones with a way between them, less if it is a guess."""
    ways = np.zeros((zones, zones))
    centre = sum_by(grid.zone, grid.xy, zones) / np.bincount(grid.zone, minlength=zones)[:, None]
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
