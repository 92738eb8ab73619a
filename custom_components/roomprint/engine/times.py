"""The time column of a recording: seconds, ISO 8601 timestamps or times of day."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime

import numpy as np

from .arrays import Floats
from .values import parse_number, shown

# The year 2286. A count of milliseconds since 1970 is far above it.
MAX_TIME_S = 1e10
DAY_S = 86_400
TIME_OF_DAY = "a time of day"

_SECONDS = "a number of seconds"
_ZONED = "a timestamp with a time zone"
_LOCAL = "a timestamp without a time zone"
_PLAIN = re.compile(r"[0-9.,\n]*")
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d):([0-5]\d(?:[.,]\d+)?)")
_STAMP = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)[T ]+(\d\d?)(:\d\d:\d\d.*)")
_YEAR_LAST = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}),?( .*)")
# The years 2000 to 2100, as a spreadsheet counts days.
_DAY_NUMBERS = (36_526, 73_051)
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,' ’\xa0\u202f])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_ROUNDED = re.compile(r"\d(?:[.,](\d*))?E\+?(\d{1,2})")
# Of a cell like 1,234, only the rest of the file can say whether it is about 1 or about 1000.
_DOUBTFUL = r"[ -]*[1-9]\d{0,2}[%s]\d{3} *$"


class Times:
    """Parses one file's times, which must all be of one kind."""

    def __init__(self) -> None:
        self.kind: str | None = None

    def parse_all(self, cells: Sequence[str]) -> Iterable[float]:
        """Do as `parse` does for each cell, faster where all are plain numbers."""
        if self.kind == _SECONDS and _PLAIN.fullmatch(text := "\n".join(cells)):
            with suppress(ValueError):
                seconds = list(map(float, text.replace(",", ".").split("\n")))
                if len(seconds) == len(cells) and max(seconds) <= MAX_TIME_S:
                    return seconds
        return map(self.parse, cells)

    def parse(self, cell: str) -> float:
        """Return seconds. A timestamp gives those since 1970, taken as UTC if it has no zone."""
        text = cell.strip().upper()
        kind, seconds = _dated(text) if ":" in text else (_SECONDS, _seconds(text))
        if not abs(seconds) <= MAX_TIME_S:
            raise ValueError("is too large. Times must be in seconds, not milliseconds")
        if self.kind not in (None, kind):
            raise ValueError(f"is {kind}, but the first row has {self.kind}")
        self.kind = kind
        return seconds


class DecimalMarks:
    """Finds times such as 1,234 in a file that doesn't settle what the mark means."""

    def __init__(self) -> None:
        self._certain: set[str] = set()
        self._doubtful: dict[str, tuple[int, str]] = {}

    def see_numbers(self, cells: Sequence[str]) -> None:
        """Note which decimal marks the cells certainly use."""
        text = "\n".join(cells)
        for mark in {".", ","} - self._certain:
            certain = rf"^(?!{_DOUBTFUL % mark})[^{mark}:\n]*[{mark}]\d+ *$"
            if mark in text and re.search(certain, text, re.MULTILINE):
                self._certain.add(mark)

    def see_times(self, cells: Sequence[str], lines: Sequence[int]) -> None:
        """Note the first doubtful time with each mark."""
        text = "\n".join(cells)
        for mark in {".", ","} - self._doubtful.keys():
            if mark in text and (found := re.search(f"^{_DOUBTFUL % mark}", text, re.MULTILINE)):
                row = min(text.count("\n", 0, found.start()), len(lines) - 1)
                self._doubtful[mark] = lines[row], found[0]

    def doubt(self, delimiter: str) -> tuple[int, str] | None:
        """Return a line and its problem, if a time can be read in two ways."""
        decimal = self._certain or {"," if delimiter == ";" else "."}
        for mark, (line, cell) in sorted(self._doubtful.items()):
            if decimal != {mark}:
                return line, (
                    f"time {shown(cell)} may have decimals or a thousands separator. "
                    "Use one decimal mark throughout, and no thousands separators"
                )
        return None


def are_day_numbers(times: Floats) -> bool:
    """Tell whether the times are dates that a spreadsheet saved as plain numbers."""
    if not _DAY_NUMBERS[0] <= times.min() <= times.max() <= _DAY_NUMBERS[1]:
        return False
    distinct = np.unique(times)
    if len(distinct) < 3:
        return False
    crowded = np.ptp(distinct) / len(distinct) < 1e-4  # as seconds, faster than any radio
    as_days_s = distinct * DAY_S
    whole = np.abs(as_days_s - as_days_s.round()).max() < 1e-3
    return bool(crowded or (whole and np.abs(distinct - distinct.round(5)).max() > 1e-7))


def _seconds(text: str) -> float:
    # A spreadsheet saves a long number as it shows it: 1.79891E+09.
    if (found := _ROUNDED.fullmatch(text)) and int(found[2]) > max(len(found[1] or ""), 5):
        raise ValueError("has lost its last digits. Format the column as a number and save again")
    if (found := _GROUPED.fullmatch(text)) and not re.match(_DOUBTFUL % ".,", text):
        text = text.replace(found[1], "")
    try:
        return parse_number(text, "s")
    except ValueError:
        raise _not_a_time() from None


def _dated(text: str) -> tuple[str, float]:
    if found := _CLOCK.fullmatch(text):
        return TIME_OF_DAY, 3600 * int(found[1]) + 60 * int(found[2]) + parse_number(found[3])
    if found := _YEAR_LAST.fullmatch(text):
        if found[2] != ".":  # with points, the day comes first everywhere
            raise ValueError("may have the day or the month first. Write dates as 2027-01-31")
        text = f"{found[4]}-{found[3]}-{found[1]}{found[5]}"
    if not (found := _STAMP.fullmatch(text)):
        raise _not_a_time()
    year, month, day, hour, rest = found.groups()
    zoned = rest.replace(" ", "").replace("UTC", "Z")
    try:
        moment = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{hour:0>2}{zoned}")
    except ValueError:
        raise _not_a_time() from None
    if moment.tzinfo:
        return _ZONED, moment.timestamp()
    return _LOCAL, moment.replace(tzinfo=UTC).timestamp()


def _not_a_time() -> ValueError:
    return ValueError(
        "is not a time. Write seconds, as 12.5, or a timestamp, as 2027-01-31 18:05:09"
    )
