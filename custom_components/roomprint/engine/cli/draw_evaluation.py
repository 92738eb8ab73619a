"""Pictures of an evaluation: the track, the error distribution and the room confusion."""

import math
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..fix import Fix
from ..recording import Recording, Truth
from ..scoring import Tally, Track, truth_by_second
from ..site import Site
from .drawing import MOST_FLOORS, draw_plan, panel_size, panels, save

_TRUE = "#b8bdc6"
_NO_ROOM = "(none)"

Timeline = Mapping[int, Truth] | Mapping[int, Fix]


def draw_evaluation(
    folder: Path,
    site: Site,
    recording: Recording,
    tracks: Mapping[str, Track],
    tallies: Mapping[str, Tally],
) -> None:
    """Draw what the labels allow. Tracks are of the device with the most labelled seconds."""
    timelines = truth_by_second(recording)
    device = max(timelines, key=lambda name: sum(t != Truth() for t in timelines[name].values()))
    truth = timelines[device]
    fixes = {
        method: {second: fix for second, name, fix in track if name == device}
        for method, track in tracks.items()
    }
    figures = {}
    if any(true.x is not None for true in truth.values()):
        figures["track.png"] = _paths(site, device, truth, fixes)
    if any(true.room for true in truth.values()):
        figures["rooms.png"] = _rooms_in_time(device, truth, fixes)
    if any(tally.errors_m for tally in tallies.values()):
        figures["errors.png"] = _errors(tallies)
    if any(tally.rooms for tally in tallies.values()):
        figures["confusion.png"] = _confusions(tallies)
    folder.mkdir(parents=True, exist_ok=True)
    save({folder / name: figure for name, figure in figures.items()})
    print(f"Drew {', '.join(figures) or 'nothing'} in {folder}", file=sys.stderr)


def _wrapped_panels(count: int, width_in: float, height_in: float) -> tuple[Figure, list[Axes]]:
    columns = min(count, 3)
    figure, grid = panels(math.ceil(count / columns), columns, width_in, height_in)
    cells = [axes for row in grid for axes in row]
    for axes in cells[count:]:
        axes.remove()
    return figure, cells[:count]


def _paths(
    site: Site, device: str, truth: Mapping[int, Truth], fixes: Mapping[str, Timeline]
) -> Figure:
    known = sorted({true.floor for true in truth.values() if true.floor is not None}, reverse=True)
    floors: Sequence[int | None] = known[:MOST_FLOORS] or [None]
    extent = np.ptp(np.array([(t.x, t.y) for t in truth.values() if t.x is not None]), axis=0)
    size = panel_size(*extent)
    if len(floors) == 1:
        figure, wrapped = _wrapped_panels(len(fixes), *size)
        grid = [wrapped]
    else:
        figure, grid = panels(len(floors), len(fixes), *size)
    for floor, row in zip(floors, grid, strict=True):
        for i, (axes, (method, found)) in enumerate(zip(row, fixes.items(), strict=True)):
            axes.plot(*_path(truth, floor), "o-", color=_TRUE, linewidth=3, markersize=3)
            axes.plot(*_path(found, floor), ".-", color=f"C{i}", linewidth=0.7, markersize=2)
            draw_plan(axes, site, floor)
            axes.set_title(method if len(floors) == 1 else f"{method}, floor {floor}")
            axes.sharex(grid[0][0])
            axes.sharey(grid[0][0])
    figure.suptitle(f"Track of {device}: true in grey, reported in colour")
    return figure


def _path(timeline: Timeline, floor: int | None) -> tuple[list[float], list[float]]:
    """Return x and y, with a break in the line wherever the device is elsewhere or unheard."""
    xs: list[float] = []
    ys: list[float] = []
    for second, place in timeline.items():
        if place.x is None or place.y is None or floor not in (None, place.floor):
            continue
        if second - 1 not in timeline or timeline[second - 1].floor != place.floor:
            xs.append(math.nan)
            ys.append(math.nan)
        xs.append(place.x)
        ys.append(place.y)
    return xs, ys


def _rooms_in_time(device: str, truth: Timeline, fixes: Mapping[str, Timeline]) -> Figure:
    timelines = (truth, *fixes.values())
    rooms = sorted(
        {place.room for timeline in timelines for place in timeline.values() if place.room}
    )
    rows = {room: row for row, room in enumerate(rooms)}
    start = min(truth)

    def line(timeline: Timeline) -> tuple[list[float], list[float]]:
        minutes = [(second - start) / 60 for second in timeline]
        return minutes, [rows.get(place.room or "", math.nan) for place in timeline.values()]

    figure, grid = panels(len(fixes), 1, 11, min(0.6 + 0.2 * len(rooms), 10))
    for i, ([axes], (method, found)) in enumerate(zip(grid, fixes.items(), strict=True)):
        axes.plot(*line(truth), "|", color=_TRUE, markersize=9, markeredgewidth=2)
        axes.step(*line(found), where="post", color=f"C{i}", linewidth=1)
        axes.set_yticks(range(len(rooms)), rooms)
        axes.set_ylim(len(rooms) - 0.5, -0.5)
        axes.set_title(method, loc="left")
    grid[-1][0].set_xlabel("minutes")
    figure.suptitle(f"Room of {device}: true in grey, reported in colour")
    return figure


def _errors(tallies: Mapping[str, Tally]) -> Figure:
    figure, [[axes]] = panels(1, 1, 6, 3.8)
    widest_m = 1.0
    for method, tally in tallies.items():
        errors = np.sort(tally.errors_m)
        shares = 100 * np.arange(1, len(errors) + 1) / len(errors)
        axes.step(errors, shares, where="post", label=f"{method}, median {np.median(errors):.2f} m")
        if (finite := errors[np.isfinite(errors)]).size:
            widest_m = max(widest_m, float(np.percentile(finite, 99)))
    axes.set(xlim=(0, widest_m), ylim=(0, 100), title="Position error")
    axes.set(xlabel="error (m)", ylabel="seconds with at most this error (%)")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    return figure


def _confusions(tallies: Mapping[str, Tally]) -> Figure:
    pairs = {pair for tally in tallies.values() for pair in tally.rooms}
    true = sorted({room for room, _ in pairs})
    others = {room for _, room in pairs} - set(true)
    said = [*true, *sorted(others, key=lambda room: (room is None, room))]
    side_in = min(1.4 + 0.4 * len(said), 12)
    figure, cells = _wrapped_panels(len(tallies), side_in, side_in)
    for axes, (method, tally) in zip(cells, tallies.items(), strict=True):
        _confusion(axes, tally, true, said)
        axes.set_title(method)
    figure.suptitle("% of the seconds in each room")
    return figure


def _confusion(axes: Axes, tally: Tally, true: list[str], said: list[str | None]) -> None:
    seconds = np.array([[tally.rooms[a, b] for b in said] for a in true])
    shares = 100 * seconds / seconds.sum(axis=1, keepdims=True)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=100)
    for row, column in np.argwhere(shares >= 0.5):
        share = shares[row, column]
        colour = "white" if share > 55 else "black"
        axes.text(column, row, f"{share:.0f}", ha="center", va="center", color=colour)
    axes.set_xticks(range(len(said)), [room or _NO_ROOM for room in said], rotation=40, ha="right")
    axes.set_yticks(range(len(true)), true)
    axes.set(xlabel="reported", ylabel="true")
