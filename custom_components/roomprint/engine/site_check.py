"""Slips that leave a typed site or survey well formed, but not what its author meant."""

import difflib
import logging
from dataclasses import replace
from typing import TypeVar

import numpy as np

from .errors import InputError
from .json_value import JsonValue
from .names import respelled, spelling_of, unknown_name
from .recording import Recording
from .site import Site, Source, Spot
from .values import shown

# Wider than any building. Plans in centimetres or millimetres mostly exceed it.
MAX_EXTENT_M = 500
# Every path from a source to a cell is tested against every wall.
MAX_CORNERS = 2_000
# Training takes memory in proportion to the rooms of all floors, times the sources.
MAX_FLOORS = 32
MAX_ROOMS = 200

_KEYS = {
    "sources": ("id", "kind", "floor", "room"),
    "rooms": ("id", "floor", "polygon"),
    "spots": ("id", "room", "centre", "center", "radius"),
}
_TOP_KEYS = (*_KEYS, "doors", "stairs", "elevations", "bounds", "sockets")
_LOGGER = logging.getLogger(__name__)
_InRoom = TypeVar("_InRoom", Source, Spot)


def checked_site(site: Site, name: str) -> Site:
    """Return the site with rooms spelled one way. Raises InputError if it contradicts itself."""
    _check_extent(_points(site), name)
    _check_floors(site, [], name)
    if (corners := sum(len(room.polygon) for room in site.rooms)) > MAX_CORNERS:
        raise InputError(f"{name} has {corners:,} corners in all; the limit is {MAX_CORNERS:,}")
    if len(rooms := {room.id for room in site.rooms}) > MAX_ROOMS:
        raise InputError(f"{name} has {len(rooms):,} rooms; the limit is {MAX_ROOMS}")

    def in_known_room(thing: _InRoom) -> _InRoom:
        if thing.room is None:
            return thing
        room = spelling_of(thing.room, rooms) if thing.room not in rooms else thing.room
        if room not in rooms:
            problem = unknown_name("room", room, rooms, "the site")
            raise InputError(f"{name}: {shown(thing.id)} is in {problem}")
        return replace(thing, room=room)

    sources, spots = map(in_known_room, site.sources), map(in_known_room, site.spots)
    return replace(site, sources=tuple(sources), spots=tuple(spots))


def is_labelled(recording: Recording) -> bool:
    """Say whether any row has a room, a floor or a position."""
    known = (recording.room.codes >= 0) | ~np.isnan(recording.floor) | ~np.isnan(recording.x)
    return bool(known.any())


def checked_labels(recording: Recording, site: Site, name: str) -> Recording:
    """Return the recording with the site's spellings. Raises InputError if it doesn't fit it."""
    if not is_labelled(recording):
        raise InputError(f"{name} has no labels: no row has a room, a floor, or x and y")
    rooms = [room.id for room in site.rooms]
    labels = respelled(recording.room, rooms)
    for room in labels.names:
        if room not in rooms:
            raise InputError(f"{name} names {unknown_name('room', room, rooms, 'the site')}")
    surveyed = np.unique(recording.floor[~np.isnan(recording.floor)]).tolist()
    _check_floors(site, surveyed, f"{name} with the site")
    if not np.isnan(recording.x).all():
        corners = [(float(f(recording.x)), float(f(recording.y))) for f in (np.nanmin, np.nanmax)]
        _check_extent(_points(site) + corners, f"{name} with the site")
    spots = respelled(recording.spot, (spot.id for spot in site.spots))
    return replace(recording, room=labels, spot=spots)


def warn_of_misspelled_keys(top: JsonValue, at_most: int) -> None:
    """Log the first unknown key that looks like an absent known one."""
    objects = [(item, keys) for name, keys in _KEYS.items() for item in top[name].items(at_most)]
    for item, known in [(top, _TOP_KEYS), *objects]:
        given = [str(key.value) for key, _ in item.members()]
        for key in [key for key in given if key not in known][: len(_TOP_KEYS)]:
            close = difflib.get_close_matches(key, set(known) - set(given), n=1, cutoff=0.8)
            if close:
                _LOGGER.warning(
                    "%s",
                    item.error(
                        f"has the key {shown(key)}, which is ignored. Did you mean {close[0]!r}?"
                    ),
                )
                return


def _points(site: Site) -> list[tuple[float, float]]:
    points = [corner for room in site.rooms for corner in room.polygon]
    points += [(s.x, s.y) for s in site.sources if s.x is not None and s.y is not None]
    return [*points, site.bounds[:2], site.bounds[2:]] if site.bounds else points


def _check_floors(site: Site, surveyed: list[float], name: str) -> None:
    floors = {*surveyed, *(r.floor for r in site.rooms), *(s.floor for s in site.sources)} - {None}
    if len(floors) > MAX_FLOORS:
        raise InputError(f"{name} has {len(floors):,} floors; the limit is {MAX_FLOORS}")


def _check_extent(points: list[tuple[float, float]], name: str) -> None:
    if points and (extent_m := np.ptp(points, axis=0).max()) > MAX_EXTENT_M:
        raise InputError(
            f"{name} is {extent_m:,.0f} m across; the limit is {MAX_EXTENT_M} m. "
            "Are all coordinates in metres?"
        )
