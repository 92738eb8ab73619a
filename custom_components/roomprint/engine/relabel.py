"""Restate a recording in other names, levels and coordinates, leaving the original as it is."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .recording import Labels, Recording
from .site import Site


class FloorMove(NamedTuple):
    """The number that a floor has now, if it still exists, and how far its plan has moved."""

    floor: int | None
    dx: float = 0.0
    dy: float = 0.0


def renamed(labels: Labels, names: Mapping[str, str | None]) -> Labels:
    """Return labels under new names. One that is not listed stays; one listed as None is empty."""
    table = Labels.of(names.get(name, name) for name in labels.names)
    return Labels(table.names, np.append(table.codes, np.int32(-1))[labels.codes])


def with_sources(recording: Recording, names: Mapping[str, str | None]) -> Recording:
    """Return a recording with its sources renamed, and without those renamed to None."""
    source = renamed(recording.source, names)
    return replace(recording, source=source)[source.codes >= 0]


def without_drift(recording: Recording, drift_db: Mapping[str, float]) -> Recording:
    """Return a recording as its sources would have heard it before they drifted."""
    by_source = np.array([*drift_db.values(), 0.0])
    return replace(recording, rssi=recording.rssi - by_source[recording.source.index_in(drift_db)])


def with_floors(recording: Recording, moves: Mapping[int | None, FloorMove]) -> Recording:
    """Return a recording with each floor renumbered and moved. None stands for "not given"."""
    floor, x, y = recording.floor.copy(), recording.x.copy(), recording.y.copy()
    for old, move in moves.items():
        rows = np.isnan(recording.floor) if old is None else recording.floor == old
        floor[rows] = np.nan if move.floor is None else move.floor
        x[rows] += move.dx
        y[rows] += move.dy
    return replace(recording, floor=floor, x=x, y=y)


def on_room_floors(recording: Recording, site: Site) -> Recording:
    """Return a recording whose rows are on the floor that the site gives their room, if any."""
    floors = np.array([*(room.floor for room in site.rooms), None], float)
    floor = floors[recording.room.index_in(room.id for room in site.rooms)]
    return replace(recording, floor=np.where(np.isnan(floor), recording.floor, floor))


def within(recording: Recording, site: Site) -> Recording:
    """Return what a recording says of a site as it is today.

    Packets of sources that are gone are left out. Rooms that are gone lose their name, and the
    others take the floor that they are on now.
    """
    gone_rooms = set(recording.room.names) - {room.id for room in site.rooms}
    gone_sources = set(recording.source.names) - {source.id for source in site.sources}
    gone_spots = set(recording.spot.names) - {spot.id for spot in site.spots}
    current = replace(
        on_room_floors(recording, site),
        room=renamed(recording.room, dict.fromkeys(gone_rooms)),
        spot=renamed(recording.spot, dict.fromkeys(gone_spots)),
    )
    # Coordinates mean nothing on a floor that no longer exists.
    if any(room.floor is not None for room in site.rooms):
        lost = np.isnan(current.floor)
        current = replace(
            current, x=np.where(lost, np.nan, current.x), y=np.where(lost, np.nan, current.y)
        )
    return with_sources(current, dict.fromkeys(gone_sources))
