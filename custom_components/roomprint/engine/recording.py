"""Packets, one at a time and in bulk, with the truth where it is known."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints

# Radios report 0, 127 and -127 when they have no measurement. Both limits are exclusive.
RSSI_MIN_DBM = -127
RSSI_MAX_DBM = 0


def is_measured(rssi: Floats) -> Bools:
    """Say which values are signal strengths."""
    return (rssi > RSSI_MIN_DBM) & (rssi < RSSI_MAX_DBM)


class Reading(NamedTuple):
    """One packet between a device and a source: seconds, two ids and dBm."""

    time: float
    device: str
    source: str
    rssi: float


class Truth(NamedTuple):
    """Where a device really was, as far as that is known."""

    room: str | None = None
    floor: int | None = None
    x: float | None = None
    y: float | None = None
    spot: str | None = None


@dataclass(frozen=True, slots=True)
class Labels:
    """A column of text, as an index into `names` for each row; -1 is empty."""

    names: tuple[str, ...]
    codes: Ints

    @classmethod
    def of(cls, values: Iterable[str | None]) -> Labels:
        """Encode text values, of which None and "" are empty."""
        index: dict[str, int] = {}
        codes = [index.setdefault(value, len(index)) if value else -1 for value in values]
        return cls(tuple(index), np.array(codes, np.int32))

    def __getitem__(self, rows: Bools | Ints | slice) -> Labels:
        return replace(self, codes=self.codes[rows])

    def index_in(self, names: Iterable[str]) -> Ints:
        """Return each row's position in `names`, or -1 where it is empty or not among them."""
        index = {name: i for i, name in enumerate(names)}
        return np.array([*(index.get(name, -1) for name in self.names), -1], np.int32)[self.codes]

    def values(self) -> list[str | None]:
        """Return each row's text, or None."""
        names = (*self.names, None)
        return [names[code] for code in self.codes.tolist()]


@dataclass(frozen=True, slots=True)
class Recording:
    """Packets in order of time, as equally long columns. Unknown numbers are NaN."""

    time: Floats
    device: Labels
    source: Labels
    rssi: Floats
    room: Labels
    floor: Floats
    x: Floats
    y: Floats
    spot: Labels

    @classmethod
    def of(cls, rows: Iterable[tuple[Reading, Truth]]) -> Recording:
        """Collect packets, in any order, each with its truth."""
        ordered = sorted(rows, key=lambda row: row[0].time)

        def numbers(values: Iterable[float | None]) -> Floats:
            return np.array([math.nan if value is None else value for value in values], float)

        return cls(
            time=numbers(reading.time for reading, _ in ordered),
            device=Labels.of(reading.device for reading, _ in ordered),
            source=Labels.of(reading.source for reading, _ in ordered),
            rssi=numbers(reading.rssi for reading, _ in ordered),
            room=Labels.of(truth.room for _, truth in ordered),
            floor=numbers(truth.floor for _, truth in ordered),
            x=numbers(truth.x for _, truth in ordered),
            y=numbers(truth.y for _, truth in ordered),
            spot=Labels.of(truth.spot for _, truth in ordered),
        )

    def __len__(self) -> int:
        return len(self.time)

    def __getitem__(self, rows: Bools | Ints | slice) -> Recording:
        return Recording(*(getattr(self, column)[rows] for column in self.__slots__))
