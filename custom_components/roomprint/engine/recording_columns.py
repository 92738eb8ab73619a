"""Turning a recording's cells into arrays, a block at a time and with little memory."""

import math
from array import array
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from .arrays import Floats
from .recording import Labels
from .table import unescape
from .times import Times
from .values import check_floor, check_metres, parse_name, parse_number

MAX_NAMES = 10_000

_UNKNOWN = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "none", "null"})
# Columns repeat a few values, so each is parsed once. This bounds the memory if one doesn't.
_REMEMBERED = 100_000


class _Parsed(dict[str, float]):
    def __init__(self, parse: Callable[[str], float]) -> None:
        self._parse = parse

    def __missing__(self, cell: str) -> float:
        if len(self) >= _REMEMBERED:
            self.clear()
        value = self[cell] = self._parse(cell)
        return value


class NumberColumn:
    """Collects numbers. `parse` raises ValueError with what is wrong with a cell."""

    def __init__(self, parse: Callable[[str], float]) -> None:
        self.parse = _Parsed(parse).__getitem__
        self.values = array("d")

    def extend(self, cells: Sequence[str]) -> None:
        """Add cells. Raises ValueError if `parse` would for one of them."""
        self.values.fromlist(list(map(self.parse, cells)))

    def numbers(self, rows: int) -> Floats:
        """Return the column; all unknown if the file lacks it."""
        return np.frombuffer(self.values) if self.values else np.broadcast_to(math.nan, rows)


class TimeColumn(NumberColumn):
    """Collects times, which seldom repeat."""

    def __init__(self) -> None:
        self.times = Times()
        super().__init__(self.times.parse)

    def extend(self, cells: Sequence[str]) -> None:
        """Add cells. Raises ValueError if `parse` would for one of them."""
        self.values.fromlist(list(self.times.parse_all(cells)))


class NameColumn:
    """Collects ids."""

    def __init__(self, *, required: bool) -> None:
        self.parse = _Parsed(self._code).__getitem__
        self._required = required
        self._index: dict[str, int] = {}
        self._codes: array[float] = array("i")  # type: ignore[assignment]

    def extend(self, cells: Sequence[str]) -> None:
        """Add cells. Raises ValueError if `parse` would for one of them."""
        self._codes.fromlist(list(map(self.parse, cells)))

    def labels(self, rows: int) -> Labels:
        """Return the column; all empty if the file lacks it."""
        if not self._codes:
            return Labels((), np.broadcast_to(np.int32(-1), rows))
        return Labels(tuple(self._index), np.frombuffer(self._codes, np.int32))

    def _code(self, cell: str) -> int:
        name = parse_name(unescape(cell.strip()))
        if not name and self._required:
            raise ValueError("is empty")
        if name and name not in self._index and len(self._index) >= MAX_NAMES:
            raise ValueError(f"is one too many: a column holds at most {MAX_NAMES:,} ids")
        return self._index.setdefault(name, len(self._index)) if name else -1


def rssi_column() -> NumberColumn:
    """Return a column of dBm."""
    return NumberColumn(partial(parse_number, unit="dbm"))


def floor_column() -> NumberColumn:
    """Return a column of levels, which may be unknown."""
    return NumberColumn(partial(_optional, check_floor, ""))


def metres_column() -> NumberColumn:
    """Return a column of coordinates, which may be unknown."""
    return NumberColumn(partial(_optional, check_metres, "m"))


def _optional(check: Callable[[float], float], unit: str, cell: str) -> float:
    return math.nan if cell.strip().lower() in _UNKNOWN else check(parse_number(cell, unit))
