"""The benchmark's figures, held to their limits and laid out as in docs/performance.md."""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from benchmarks.accuracy.markdown import table

from .homes import BUSY, LARGE

_GROWTH = LARGE.packets_per_s / BUSY.packets_per_s

# key: what it is, and its limit in the busy and in the large home
_FIGURES: dict[str, tuple[str, float | None, float | None]] = {
    "alone": ("Home Assistant alone, % of a core", None, None),
    "cpu": ("Added CPU, % of a core", None, 10),
    "cpu_ratio": ("Added CPU, as a multiple of Home Assistant alone", 1.0, None),
    "cpu_growth": ("Added CPU, as a multiple of the busy home's", None, _GROWTH),
    "delay_median": ("Delay until the room sensor changes, median, s", 2.1, None),
    "delay_p90": ("The same, 90th percentile, s", 4.6, None),
    "update_median": ("Time on the event loop per update, median, ms", 2, None),
    "update_worst": ("The same, worst, ms", 10, None),
    "update_cpu": ("Its processor time, median, ms", None, None),
    "step": ("Processor time of the tracker's step, off the loop, median, ms", None, None),
    "memory": ("Added memory, MB", 17, None),
    "memory_growth": ("Added memory, as a multiple of the busy home's", None, _GROWTH),
    "rows": ("Recorder rows an hour from one device", 720, None),
    "rows_still": ("The same, when it is still", 12, None),
    "training": ("All training after a survey, s", 30, 120),
    "training_cpu": ("Its processor time, s", None, None),
    "training_memory": ("Its peak memory, MB", 200, None),
    "training_stall": ("Its longest stall of the event loop, ms", 50, None),
    "training_collecting": ("Python's garbage collection in that stall, ms", None, None),
    "track_day": ("`roomprint track` on a day of one device, s", 60, None),
    "complaints": ("Warnings and errors in the log", 0, 0),
}
_HOMES = (BUSY.name, LARGE.name)

type _Cells = dict[str, dict[str, float]]  # by row, and then by home


@dataclass
class Results:
    """Figures by (key, home), each call's milliseconds, and what each command took."""

    figures: dict[tuple[str, str], float] = field(default_factory=dict)
    timings: _Cells = field(default_factory=dict)
    stalls: _Cells = field(default_factory=dict)
    command_s: _Cells = field(default_factory=dict)
    command_mb: _Cells = field(default_factory=dict)

    def add(self, home: str, **figures: float) -> None:
        """Note figures, and how the large home's have grown once both are known."""
        for key, value in figures.items():
            self.figures[key, home] = value
            busy = self.figures.get((key, BUSY.name))
            if home == LARGE.name and busy and f"{key}_growth" in _FIGURES:
                self.figures[f"{key}_growth", home] = value / busy

    @contextlib.contextmanager
    def timing(self, home: str, what: str) -> Iterator[None]:
        """Time a block. Of repeats, the slowest is kept."""
        began = time.perf_counter()
        yield
        self.add_timing(home, what, 1000 * (time.perf_counter() - began))

    def add_timing(self, home: str, what: str, milliseconds: float) -> None:
        """Note a time that was taken elsewhere."""
        _keep_worst(self.timings, what, home, milliseconds)

    def add_stall(self, home: str, what: str, milliseconds: float) -> None:
        """Note the event loop's longest stall during something that is timed."""
        _keep_worst(self.stalls, what, home, milliseconds)

    def add_command(self, home: str, what: str, seconds: float, peak_mb: float) -> None:
        """Note what a command took."""
        _keep_worst(self.command_s, what, home, seconds)
        _keep_worst(self.command_mb, what, home, peak_mb)

    def misses(self) -> list[str]:
        """Describe each figure that is over its limit."""
        return [
            f"{_FIGURES[key][0]} ({key}, {home} home): {_number(value)}, over {_number(limit)}"
            for (key, home), value in self.figures.items()
            if (limit := _limit(key, home)) is not None and not value <= limit
        ]

    def tables(self) -> dict[str, str]:
        """Return those tables that have a row, by their names in the page."""
        figures = [
            [title, *(cell for home in _HOMES for cell in self._cells(key, home))]
            for key, (title, *_) in _FIGURES.items()
            # The day has its row among the commands.
            if key != "track_day" and any((key, home) in self.figures for home in _HOMES)
        ]
        tables = {
            "tracking": (["", "Busy home", "Limit", "Large home", "Limit"], figures),
            "calls": (
                ["", "Busy home, ms", "Stall, ms", "Large home, ms", "Stall, ms"],
                _side_by_side(self.timings, self.stalls),
            ),
            "commands": (
                ["`roomprint`", "Busy home, s", "MB", "Large home, s", "MB"],
                _side_by_side(self.command_s, self.command_mb),
            ),
        }
        return {name: table(header, rows) for name, (header, rows) in tables.items() if rows}

    def _cells(self, key: str, home: str) -> tuple[str, str]:
        return _number(self.figures.get((key, home))), _number(_limit(key, home))


def _limit(key: str, home: str) -> float | None:
    _, busy, large = _FIGURES[key]
    return busy if home == BUSY.name else large


def _number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{2 + (abs(value) >= 1)}g}"


def _keep_worst(cells: _Cells, what: str, home: str, value: float) -> None:
    row = cells.setdefault(what, {})
    row[home] = max(row.get(home, 0), value)


def _side_by_side(first: _Cells, second: _Cells) -> list[list[str]]:
    return [
        [what, *(_number(c.get(what, {}).get(home)) for home in _HOMES for c in (first, second))]
        for what in first
    ]
