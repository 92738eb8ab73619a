"""Recordings as CSV files. docs/formats.md describes them."""

import io
import logging
from array import array
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import numpy as np

from .arrays import Bools, Floats
from .errors import InputError
from .recording import RSSI_MAX_DBM, RSSI_MIN_DBM, Labels, Recording, is_measured
from .recording_columns import (
    NameColumn,
    NumberColumn,
    TimeColumn,
    floor_column,
    metres_column,
    rssi_column,
)
from .table import Block, Table, escape, number_cell, write_table
from .times import DAY_S, TIME_OF_DAY, DecimalMarks, are_day_numbers
from .values import shown

SIGNAL = ("time", "device", "source", "rssi")
TRUTH = ("room", "floor", "x", "y", "spot")
# Nearly four days of one device at 4 Hz, heard by 8 nodes.
MAX_LINES = 10_000_000
MAX_SPAN_DAYS = 400

_UNITS = {"time": "s", "rssi": "dbm", "x": "m", "y": "m"}
# What radios and data sets write in place of a measurement.
_NO_SIGNAL = (0, 100, 127)
_ROWS_WRITTEN_AT_ONCE = 10_000
_LOGGER = logging.getLogger(__name__)


def read_recording(
    path: Path | str, *, progress: Callable[[float], None] | None = None
) -> Recording:
    """Read a recording, plain or gzipped. Raises InputError, or OSError if it can't be opened."""
    with Path(path).open("rb") as file:
        return _Reader(file, str(path)).read(progress)


def parse_recording(data: bytes, name: str) -> Recording:
    """Read a recording from the bytes of a file, which messages call `name`."""
    return _Reader(io.BytesIO(data), name).read(None)


def write_recording(path: Path | str, recording: Recording) -> None:
    """Write a recording, gzipped if the name ends in .gz, whole or not at all."""
    header = [*SIGNAL, *TRUTH]
    if not (recording.spot.codes >= 0).any():
        header.remove("spot")
    write_table(Path(path), header, _rows(recording, header))


def _rows(recording: Recording, header: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for start in range(0, len(recording), _ROWS_WRITTEN_AT_ONCE):
        part = recording[start : start + _ROWS_WRITTEN_AT_ONCE]
        yield from zip(*(_cells(getattr(part, name)) for name in header), strict=True)


def _cells(column: Labels | Floats) -> list[str]:
    """Spell each distinct value once."""
    if isinstance(column, Labels):
        cells, codes = [*map(escape, column.names), ""], column.codes
    else:
        values, codes = np.unique(column, return_inverse=True)
        cells = list(map(number_cell, values.tolist()))
    return [cells[code] for code in codes.tolist()]


class _Reader:
    def __init__(self, file: IO[bytes], name: str) -> None:
        self._table = Table(file, name, MAX_LINES)
        self._time = TimeColumn()
        self._numbers: dict[str, NumberColumn] = {
            "time": self._time,
            "rssi": rssi_column(),
            "floor": floor_column(),
            "x": metres_column(),
            "y": metres_column(),
        }
        self._names = {
            name: NameColumn(required=name in SIGNAL)
            for name in SIGNAL + TRUTH
            if name not in self._numbers
        }
        self._marks = DecimalMarks()
        self._lines = array("i")

    def read(self, progress: Callable[[float], None] | None) -> Recording:
        for block in self._table.blocks(SIGNAL, TRUTH, _UNITS):
            self._add(block)
            if progress:
                progress(block.fraction_read)
        if doubt := self._marks.doubt(self._table.delimiter):
            raise self._table.error(*doubt)
        rows = len(self._lines)
        columns: dict[str, Any] = {name: c.numbers(rows) for name, c in self._numbers.items()}
        columns |= {name: column.labels(rows) for name, column in self._names.items()}
        recording = Recording(**columns)
        if (halves := np.isnan(recording.x) != np.isnan(recording.y)).any():
            raise self._error(halves, "has only one of x and y")
        self._check_times(recording)
        recording = self._measured(recording)
        if (recording.time[1:] < recording.time[:-1]).any():
            return recording[np.argsort(recording.time, kind="stable")]
        return recording

    def _add(self, block: Block) -> None:
        self._lines.fromlist(list(block.lines))
        for name, cells in block.columns.items():
            column = self._numbers.get(name) or self._names[name]
            try:
                column.extend(cells)
            except ValueError:
                raise self._first_bad_cell(block, name, column.parse) from None
            if name in _UNITS:
                self._marks.see_numbers(cells)
        self._marks.see_times(block.columns["time"], block.lines)

    def _first_bad_cell(self, block: Block, name: str, parse: Callable[[str], float]) -> InputError:
        for line, cell in zip(block.lines, block.columns[name], strict=True):
            try:
                parse(cell)
            except ValueError as error:
                problem = f"{shown(cell)} {error}" if cell.strip() else "is empty"
                return self._table.error(line, f"{name} {problem}")
        raise AssertionError(name)

    def _error(self, rows: Bools, problem: str) -> InputError:
        return self._table.error(self._lines[rows.argmax()], problem)

    def _check_times(self, recording: Recording) -> None:
        if not len(recording):
            return
        first, last = recording.time.min(), recording.time.max()
        other = f"line {self._lines[recording.time.argmin()]}"
        if last - first > MAX_SPAN_DAYS * DAY_S:
            raise self._error(
                recording.time == last,
                f"time {last:.0f} is {(last - first) / DAY_S:,.0f} days after that of {other}; "
                f"a recording spans at most {MAX_SPAN_DAYS}",
            )
        if are_day_numbers(recording.time):
            raise self._error(
                recording.time == first,
                f"time {first} looks like a spreadsheet's count of days. Format the column as "
                "yyyy-mm-dd hh:mm:ss.000, or subtract the first time and multiply by 86400",
            )
        if self._time.times.kind == TIME_OF_DAY and last - first > DAY_S / 2:
            raise self._error(
                recording.time == last,
                f"the time is over 12 hours from that of {other}, so midnight may lie between "
                "them. Add dates, as in 2027-01-31 18:05:09",
            )

    def _measured(self, recording: Recording) -> Recording:
        """Drop the glitches that real radios give; refuse a column that is not in dBm."""
        rssi = recording.rssi
        usable = is_measured(rssi)
        if usable.all():
            return recording
        odd = ~usable & ~np.isin(rssi, (*_NO_SIGNAL, RSSI_MIN_DBM, RSSI_MIN_DBM - 1))
        if odd.any():
            problem = f"rssi {rssi[odd][0]:g} is not between {RSSI_MIN_DBM} and {RSSI_MAX_DBM} dBm"
            if odd.sum() > 0.01 * len(rssi):
                raise self._error(odd, problem)
            _LOGGER.warning("%s; skipping %d such", self._error(odd, problem), odd.sum())
        return recording[usable]
