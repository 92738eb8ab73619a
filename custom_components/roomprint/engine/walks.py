"""Made-up walks through a radio map, and what the sources would hear of them.

A survey follows one route. A network that learnt from it alone would learn the route by heart.
"""

import numpy as np

from .arrays import Bools, Floats, Ints
from .grid import STEPS
from .radio_map import RadioMap, Signals

SPEEDS_M_PER_S = (0.1, 1.2)
WALKING_SHARE = 0.6
# Chances per second of starting or stopping, and per stride of veering by 45 degrees.
START_OR_STOP = 0.05
VEER = 0.3
_STRIDES_PER_S = 3

# How a place's variance divides: the map's error and the body's shadow last for the whole walk,
# fading lasts while the device stays put, and the rest is new each second.
LASTING_SHARE, FADING_SHARE = 0.1, 0.25
# Live tracking takes off most of a device's gain, but not all, and not at first.
GAIN_SPREAD_DB = 1.5
MOST_PACKETS_PER_S = 4

_COMPASS = np.argsort([np.arctan2(dy, dx) for dx, dy in STEPS])


def walk(radio_map: RadioMap, ends: Ints, seconds: int, rng: np.random.Generator) -> Ints:
    """Return the place at each second, [B, seconds], of walks that finish at `ends`."""
    leaps = _leaps(radio_map)
    starts = radio_map.zone_starts
    sizes = np.diff(starts, append=len(radio_map))
    strides = rng.uniform(*SPEEDS_M_PER_S, len(ends)) / radio_map.grid.cell_m / _STRIDES_PER_S
    walking = rng.random(len(ends)) < WALKING_SHARE
    heading = rng.integers(len(_COMPASS), size=len(ends))
    path = np.tile(ends, (seconds, 1))
    for second in range(1, seconds):
        place = path[second]
        place[:] = path[second - 1]
        walking ^= rng.random(len(ends)) < START_OR_STOP
        for _ in range(_STRIDES_PER_S):
            _stride(radio_map, place, heading, walking & (rng.random(len(ends)) < strides), rng)
        luck, zone = rng.random(len(ends)), radio_map.zone[place]
        leaping = walking & (luck < leaps[zone, -1])
        to = (leaps[zone[leaping]] <= luck[leaping, None]).sum(axis=1)
        place[leaping] = starts[to] + rng.integers(sizes[to])
    return path[::-1].T  # A walk is as likely backwards as forwards.


def hear(signals: Signals, path: Ints, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Return each second's dBm (NaN if unheard) and packet count along [B, W], both [B, W, S]."""
    walks, seconds = path.shape
    shape = walks, seconds, len(signals.dbm)
    fading = rng.standard_normal(shape, np.float32)
    for second in range(1, seconds):
        stayed = path[:, second] == path[:, second - 1]
        fading[stayed, second] = fading[stayed, second - 1]
    noise = (
        LASTING_SHARE**0.5 * rng.standard_normal((walks, 1, shape[2]), np.float32)
        + FADING_SHARE**0.5 * fading
        + (1 - LASTING_SHARE - FADING_SHARE) ** 0.5 * rng.standard_normal(shape, np.float32)
    )
    gain_db = GAIN_SPREAD_DB * rng.standard_normal((walks, 1, 1), np.float32)
    rssi = signals.dbm.T[path] + signals.spread_db.T[path] * noise + gain_db
    heard = rng.random(shape, np.float32) < signals.audible.T[path]
    rate = rng.integers(1, MOST_PACKETS_PER_S + 1, (walks, 1, 1)).astype(np.float32)
    return np.where(heard, rssi, np.nan), heard * rate


def _stride(
    radio_map: RadioMap, place: Ints, heading: Ints, moving: Bools, rng: np.random.Generator
) -> None:
    """Move those who are `moving` on the grid by one cell, in place. A wall turns them round."""
    rows = np.flatnonzero(moving & (place < len(radio_map.grid)))
    veer = rng.random(len(rows))
    heading[rows] += (veer < VEER / 2).astype(int) - (veer > 1 - VEER / 2)
    reached = radio_map.grid.neighbours[_COMPASS[heading[rows] % len(_COMPASS)], place[rows]]
    blocked = rows[reached == place[rows]]
    heading[blocked] = rng.integers(len(_COMPASS), size=len(blocked))
    place[rows] = reached


def _leaps(radio_map: RadioMap) -> Floats:
    """Return cumulative chances, [Z, Z], of the moves that no stride makes: stairs and haunts."""
    starts = radio_map.zone_starts
    floor, gridded = radio_map.floor[starts], starts < len(radio_map.grid)
    by_stride = (floor[:, None] == floor) & gridded[:, None] & gridded
    return np.cumsum(radio_map.hops * ~by_stride, axis=1)
