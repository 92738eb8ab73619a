"""Recordings as CSV files. docs/formats.md describes them."""

import io
import math
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

import numpy as np

from .recording import RSSI_MAX_DBM, RSSI_MIN_DBM, Labels, Recording
from .table import Table, escape, number_cell, unescape, write_table
from .values import check_floor, check_metres, parse_name, parse_number, shown

SIGNAL = ("time", "device", "source", "rssi")
TRUTH = ("room", "floor", "x", "y", "spot")
MAX_LINES = 10_000_000
MAX_CHARACTERS = 1_000_000_000


def read_recording(path: Path | str) -> Recording:
    """Read a recording, plain or gzipped. Raises InputError, or OSError if it can't be opened."""
    with Path(path).open("rb") as file:
        return _read(file, str(path))


def parse_recording(data: bytes, name: str) -> Recording:
    """Read a recording from the bytes of a file, which messages call `name`."""
    return _read(io.BytesIO(data), name)


def write_recording(path: Path | str, recording: Recording) -> None:
    """Write a recording, gzipped if the name ends in .gz, whole or not at all."""
    header = [*SIGNAL, *TRUTH]
    if not (recording.spot.codes >= 0).any():
        header.remove("spot")
    columns = [
        [escape(value or "") for value in column.values()]
        if isinstance(column, Labels)
        else [number_cell(value) for value in column.tolist()]
        for column in (getattr(recording, name) for name in header)
    ]
    write_table(Path(path), header, zip(*columns, strict=True))


def _time(cell: str) -> float:
    try:
        return parse_number(cell)
    except ValueError:
        moment = datetime.fromisoformat(cell.strip())
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _read(file: IO[bytes], name: str) -> Recording:
    table = Table(file, name, max_characters=MAX_CHARACTERS, max_lines=MAX_LINES)
    parsers: dict[str, Callable[[str], Any]] = {
        "time": _time,
        "rssi": parse_number,
        "floor": lambda cell: check_floor(parse_number(cell)) if cell else math.nan,
        "x": lambda cell: check_metres(parse_number(cell)) if cell else math.nan,
        "y": lambda cell: check_metres(parse_number(cell)) if cell else math.nan,
    }
    values: dict[str, list[Any]] = {column: [] for column in SIGNAL + TRUTH}
    for block in table.blocks(SIGNAL, TRUTH):
        for column, found in values.items():
            parse = parsers.get(column, lambda cell: parse_name(unescape(cell)))
            cells = block.columns.get(column, [""] * len(block.lines))
            known = {}
            for cell in dict.fromkeys(cells):
                try:
                    known[cell] = parse(cell)
                except ValueError as error:
                    line = block.lines[cells.index(cell)]
                    raise table.error(line, f"{column} {shown(cell)} {error}") from None
            found.extend(map(known.__getitem__, cells))
    columns: dict[str, Any] = {
        column: np.array(found, float) if column in parsers else Labels.of(found)
        for column, found in values.items()
    }
    whole = Recording(**columns)
    whole = whole[(whole.rssi > RSSI_MIN_DBM) & (whole.rssi < RSSI_MAX_DBM)]
    return whole[np.argsort(whole.time, kind="stable")]
