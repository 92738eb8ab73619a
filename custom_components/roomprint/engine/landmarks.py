"""Single remembered fingerprints: taught spots, and the places where the user corrected a room."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from .frames import Frames
from .radio_map import RadioMap
from .site import Site

# dBm by source id, as the surveying device would be heard.
Levels = Mapping[str, float]

# A device put down twice in one place differs by about this much.
REACH_DB = 3.5
NEAREST_REACH_DB = 2.0
# Leaving takes more than entering, so that the edge doesn't flicker.
LEAVING = 1.5
# What stands in for a source that is there but hears nothing.
UNHEARD_DBM = -92.0


@dataclass(frozen=True, slots=True)
class Landmark:
    """A fingerprint with a name, in a room."""

    id: str
    room: str
    levels: dict[str, float]
    reach_db: float = REACH_DB

    def distance_db(self, levels: Levels, usable: Iterable[str]) -> float:
        """Return the RMS difference, over its own sources that are usable and that either hears."""
        misses = [
            (self.levels[source] - levels.get(source, UNHEARD_DBM)) ** 2
            for source in usable
            if source in self.levels and (source in levels or self.levels[source] != UNHEARD_DBM)
        ]
        return math.sqrt(sum(misses) / len(misses)) if misses else math.inf


def match(
    landmarks: Iterable[Landmark], levels: Levels, usable: list[str], current: str | None
) -> Landmark | None:
    """Return the nearest landmark within its reach; the `current` one reaches further."""
    best, nearest = None, 1.0
    for landmark in landmarks:
        reach_db = landmark.reach_db * (LEAVING if landmark.id == current else 1)
        if (distance := landmark.distance_db(levels, usable) / reach_db) < nearest:
            best, nearest = landmark, distance
    return best


def fit_spots(site: Site, radio_map: RadioMap, survey: Frames) -> tuple[Landmark, ...]:
    """Make a landmark of each spot that was taught by staying there."""
    rooms = [room.id for room in site.rooms]
    spots = []
    for index, spot in enumerate(site.spots):
        rssi = survey.rssi[survey.spot == index]
        heard = np.flatnonzero((~np.isnan(rssi)).sum(axis=0) > len(rssi) / 10)
        if not len(heard) or spot.room not in rooms:
            continue
        dbm = np.nanmean(rssi[:, heard], axis=0)
        # Where the whole room looks much like the spot, the spot has to be narrow.
        others = radio_map.signals.dbm[heard][:, radio_map.room == rooms.index(spot.room)]
        apart_db = np.sqrt(((others - dbm[:, None]) ** 2).mean(axis=0))
        reach_db = np.percentile(apart_db, 75) / 2 if len(apart_db) else REACH_DB
        present = np.flatnonzero(survey.present[survey.spot == index].any(axis=0))
        levels = dict.fromkeys((site.sources[s].id for s in present), UNHEARD_DBM)
        levels |= {site.sources[s].id: level for s, level in zip(heard, dbm.tolist(), strict=True)}
        reach_db = min(max(float(reach_db), NEAREST_REACH_DB), REACH_DB)
        spots.append(Landmark(spot.id, spot.room, levels, reach_db))
    return tuple(spots)
