"""What the papers' methods share: how a window becomes numbers, and numbers an answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..kalman import MOST_MISSES
from ..radio_map import RadioMap, Signals
from ..site import Site
from .base import Estimates, Window

# A fingerprint is one filtered level per source, or each source's last few seconds as heard.
Form = Literal["average", "series"]
SERIES_S = 5

# Scans in a block of flats find hundreds of access points; the faint ones add only work.
MOST_SOURCES = 128
LEAST_WEIGHT = 0.05


@dataclass(frozen=True, slots=True)
class Sources:
    """The U sources worth comparing."""

    columns: Ints  # [U] index into the site's sources
    silent_dbm: Floats  # [U] stands in for silence: about the weakest that the source reports
    weight: Floats  # [U] low for a source that is mostly silent even when the device is near

    @classmethod
    def choose(cls, radio_map: RadioMap) -> Sources:
        """Keep the sources that the map knows, and that hear well somewhere."""
        signals = radio_map.signals
        weight = radio_map.known * (1 - silence(signals)[:, :-1].min(axis=1, initial=1)) ** 2
        best = np.argsort(-weight * signals.audible.mean(axis=1), kind="stable")
        columns = np.sort(best[weight[best] > LEAST_WEIGHT][:MOST_SOURCES])
        return cls(columns, signals.dbm[columns, -1], weight[columns].astype(np.float32))

    def signals(self, radio_map: RadioMap) -> Signals:
        """Return the radio map's rows for these sources."""
        every = radio_map.signals
        return Signals(*(getattr(every, name)[self.columns] for name in Signals.__slots__))

    def select(self, window: Window) -> Window:
        """Narrow a window to these sources."""
        rssi, filtered = window.rssi.take(self.columns, 2), window.filtered.take(self.columns, 2)
        return Window(rssi, filtered, window.online[self.columns])

    def vectors(self, window: Window, form: Form) -> Floats:
        """Return dBm for each device of a narrowed window, [B, U or SERIES_S × U]."""
        latest: Floats = np.fmax(window.filtered[:, -1], self.silent_dbm)
        if form == "average":
            return latest
        series = window.rssi[:, -SERIES_S:]
        series = np.where(np.isnan(series), latest[:, None], np.maximum(series, self.silent_dbm))
        return series.reshape(len(series), -1)

    def weights(self, online: Bools, form: Form) -> Floats:
        """Return how much each element of such a fingerprint counts."""
        weights = self.weight * online
        return weights if form == "average" else np.tile(weights / SERIES_S, SERIES_S)


def silence(signals: Signals) -> Floats:
    """Return the chance, [S, N], that the filter has no level for a source at a place."""
    return (1 - signals.audible) ** MOST_MISSES


@dataclass(frozen=True, slots=True)
class Classes:
    """K classes, each a room on a floor. Either may be unknown."""

    of_place: Ints  # [N] the class of each of the radio map's places
    rooms: Floats  # [K, R] 1 for its room
    floors: Floats  # [K, F] 1 for its floor
    layer: Ints  # [K] the index of the floor that it is drawn on, or -1 if it has no coordinates

    @classmethod
    def of(cls, site: Site, radio_map: RadioMap) -> Classes:
        """Find the classes among the places. These methods always answer with an indoor one."""
        pairs = np.column_stack([radio_map.room, radio_map.floor])
        pairs[-1] = pairs[0]
        keys, first, of_place = np.unique(pairs, return_index=True, return_inverse=True, axis=0)
        return cls(
            of_place.reshape(-1),
            (keys[:, :1] == np.arange(len(site.rooms))).astype(np.float32),
            (keys[:, 1:] == np.arange(len(radio_map.floors))).astype(np.float32),
            np.where(first < len(radio_map.grid), keys[:, 1], -1),
        )

    def __len__(self) -> int:
        return len(self.layer)

    def tally(self, labels: Ints, weights: Floats) -> Floats:
        """Add up weighted votes for classes, both [B, votes], into [B, K]."""
        slots = labels + len(self) * np.arange(len(labels))[:, None]
        sums = np.bincount(slots.ravel(), weights.ravel(), len(labels) * len(self))
        return sums.reshape(len(labels), -1).astype(np.float32)

    def best_layer(self, chances: Floats) -> Ints:
        """Return the layer of the likeliest class, [B, 1]."""
        return np.asarray(self.layer[chances.argmax(axis=1)[:, None]])

    def estimates(self, chances: Floats, xy: Floats) -> Estimates:
        """Turn each class's chance, [B, K], into rooms and floors."""
        floors = chances @ self.floors + 1e-6  # On a stairway, every floor is as good.
        floors /= floors.sum(axis=1, keepdims=True)
        xy = np.where(self.best_layer(chances) >= 0, xy, np.nan)
        return Estimates(chances @ self.rooms, floors, xy)


def place_xy(radio_map: RadioMap) -> Floats:
    """Return each place's coordinates, [N, 2], NaN if it has none."""
    xy = np.full((len(radio_map), 2), np.nan, np.float32)
    xy[: len(radio_map.grid)] = radio_map.grid.xy
    return xy
