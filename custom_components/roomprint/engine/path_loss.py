"""How strong a source is at a point, from the plan alone: distance, walls and floors."""

import numpy as np

from .arrays import Floats, Ints
from .geometry import crossings, distances_to_segments, edges
from .site import STOREY_M, Site, Source

# A phone in a hand, a pocket or on a table; a node on a shelf or in a socket.
DEVICE_HEIGHT_M = 1.1
SOURCE_HEIGHT_M = 1.2
# Closer than this, the antennas' angles matter more than the distance.
NEAREST_M = 0.7
# A source this close to a side of its own room hangs on that wall, not behind it.
ON_WALL_M = 0.2
# Rooms may be drawn this far apart and still share a wall.
THICKEST_WALL_M = 0.4
# On a floor with no rooms drawn, a path meets a wall or large furniture about this often.
WALL_EVERY_M = 5.0

# What is usual indoors at 2.4 GHz, in the order of `terms`: dBm at 1 m, the path-loss exponent,
# dB per wall and dB per floor. Surveys and node-to-node links refine all four. With walls counted
# apart, the exponent is under free space's 2, as rooms reflect.
USUAL = np.array([-53.0, 1.7, 3.0, 10.0])
USUAL_SPREAD = np.array([10.0, 0.4, 1.5, 4.0])
# How far one source strays from its home's coefficients.
OWN_SPREAD = np.array([2.5, 0.25, 2.5, 3.0])
# Wi-Fi sends about this much more power than a phone's BLE advert.
WIFI_GAIN_DB = 18.0


def is_placed(source: Source) -> bool:
    """Say whether the source has a position."""
    return source.x is not None and source.y is not None


def terms(
    site: Site, source: Source, xy: Floats, floor: Ints, height_m: float = DEVICE_HEIGHT_M
) -> Floats:
    """Return [N, 4] terms that, times coefficients such as `USUAL`, give dBm at each point.

    The source must be placed. One with no floor is taken to be on each point's own floor.
    """
    origin = np.array([source.x, source.y], float)
    result = np.ones((len(xy), 4))
    for level in np.unique(floor).tolist():
        here = floor == level
        own = level if source.floor is None else source.floor
        climb_m = site.elevation_m(level) - site.elevation_m(own)
        rise_m = climb_m + height_m - (SOURCE_HEIGHT_M if source.z is None else source.z)
        range_m = np.hypot(np.linalg.norm(xy[here] - origin, axis=1), rise_m)
        result[here, 1] = -10 * np.log10(np.hypot(range_m, NEAREST_M))
        # A path through a ceiling passes over or under about half of the walls on its way.
        result[here, 2] = -_walls(site, level, origin, xy[here]) * (1 if own == level else 0.5)
        result[here, 3] = -(own != level) * max(1, round(abs(climb_m) / STOREY_M))
    return result


def usual(source: Source) -> Floats:
    """Return the coefficients to assume for a source of which nothing has been measured."""
    return np.asarray(USUAL + np.array([WIFI_GAIN_DB * (source.kind == "wifi"), 0, 0, 0]))


def door_segments(site: Site, floor: int) -> Floats:
    """Return a floor's doors, [E, 2, 2]."""
    doors = [(door.start, door.end) for door in site.doors if door.floor == floor]
    return np.array(doors, float).reshape(-1, 2, 2)


def _walls(site: Site, floor: int, origin: Floats, xy: Floats) -> Floats:
    drawn = [edges(room.polygon) for room in site.rooms if room.floor == floor and room.polygon]
    range_m: Floats = np.linalg.norm(xy - origin, axis=1)
    if not drawn:
        return range_m / WALL_EVERY_M
    sides = np.concatenate(drawn)
    # The odd offset keeps lines from passing exactly through the corners of a plan on a grid.
    origin = origin + np.array([1e-4, 3e-5])
    met = crossings(origin, xy, sides)
    near = distances_to_segments(origin[None], sides)[0] < ON_WALL_M
    # Each inner wall is a side of two rooms; an odd count means that one is an outer wall.
    crossed = np.count_nonzero(met, axis=1) - np.count_nonzero(met[:, near], axis=1) % 2
    doors = np.count_nonzero(crossings(origin, xy, door_segments(site, floor)), axis=1)
    # A path through the garden, or a room that isn't drawn, has a whole wall on either side of it.
    undrawn = (met.sum(axis=1) * range_m / THICKEST_WALL_M - 1).clip(0, 1)
    undrawn[np.sign(met).sum(axis=1) > 0] /= 2  # it starts there, and so has only one side
    return np.asarray(np.maximum(crossed / 2 - doors, 0) + undrawn)
