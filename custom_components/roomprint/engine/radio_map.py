"""The places that a device can be in, and what each source hears from each of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats, Ints
from .grid import Grid


@dataclass(frozen=True, slots=True)
class Signals:
    """What S sources hear of the surveying device from N places."""

    dbm: Floats  # [S, N] the usual level, when heard
    spread_db: Floats  # [S, N] how far one second's level strays from it, map error included
    audible: Floats  # [S, N] the chance that it is heard in a second in which any source is

    def __getitem__(self, places: Ints | slice) -> Signals:
        return Signals(*(getattr(self, name)[:, places] for name in self.__slots__))

    @classmethod
    def join(cls, *parts: Signals) -> Signals:
        """Put the places of several parts side by side."""
        columns = (np.hstack([getattr(part, name) for part in parts]) for name in cls.__slots__)
        return cls(*(np.ascontiguousarray(column, np.float32) for column in columns))


@dataclass(frozen=True, slots=True)
class RadioMap:
    """N places in Z zones.

    The grid's cells come first. Then come the haunts, which stand in for the parts of rooms that
    have no coordinates, and last one place for outside. Each of those is a zone of its own.
    """

    grid: Grid
    floors: tuple[int, ...]
    signals: Signals
    known: Bools  # [S] the site or a survey says something of the source
    duty: Floats  # [S] the share of seconds in which the source reports a device close by
    appeal: Floats  # [N] nats per second for being where people tend to be
    room: Ints  # [N] index into the site's rooms, or -1
    floor: Ints  # [N] index into `floors`, or -1 for a stairway and outside
    zone: Ints  # [N] ascending from 0
    zone_names: tuple[str, ...]  # [Z] the same in any model with that part of the home unchanged
    prior: Floats  # [N] the share of time that a device spends there
    taught: Bools  # [N] a survey passed here or close by
    hops: Floats  # [Z, Z] the chance that a walking device goes from a zone to another in a second

    def __len__(self) -> int:
        return len(self.room)

    @property
    def zone_starts(self) -> Ints:
        """The first place of each zone, [Z]."""
        return np.flatnonzero(np.diff(self.zone, prepend=-1))
