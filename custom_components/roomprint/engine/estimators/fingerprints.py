"""The labelled fingerprints that KNN and TRRS search: surveyed, or simulated where untaught."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..frames import Frames
from ..geometry import closest
from ..history import filter_window
from ..radio_map import RadioMap
from ..site import Site
from ..walks import hear, walk
from .base import WINDOW_S, Window
from .encoding import SERIES_S, Classes, Form, Sources, place_xy

# More fingerprints gain nothing. The bound on their elements keeps a model small, and each
# product below the size at which OpenBLAS wakes threads that then spin for 20 ms.
MOST_FINGERPRINTS = 2400
MOST_ELEMENTS = 250_000
# However short the survey, untaught places get their share of this many.
FEWEST_FINGERPRINTS = 600
_BLOCK = 256


@dataclass(frozen=True, slots=True)
class Fingerprints:
    """M fingerprints, and where each was taken."""

    sources: Sources
    classes: Classes
    form: Form
    dbm: Floats  # [U or SERIES_S × U, M]
    label: Ints  # [M] class
    xy: Floats  # [M, 2] metres; zero in a class without coordinates

    @classmethod
    def collect(
        cls, site: Site, radio_map: RadioMap, survey: Frames, form: Form = "average"
    ) -> Fingerprints:
        """Take a bounded number from the survey, and simulate as dense a set where it didn't go."""
        rng = np.random.default_rng(0)
        sources, classes = Sources.choose(radio_map), Classes.of(site, radio_map)
        width = len(sources.columns) * (1 if form == "average" else SERIES_S)
        most = min(MOST_FINGERPRINTS, MOST_ELEMENTS // width)
        place = _places(radio_map, survey)
        rows, ends = _choose(radio_map, place, most, rng)
        signals, online = sources.signals(radio_map), np.ones(len(sources.columns), bool)

        def surveyed(rows: Ints) -> Window:
            rssi, count = _seconds_before(survey, rows, sources.columns)
            # A source that came after this survey is filled in from the radio map.
            guess = hear(signals, np.tile(place[rows, None], WINDOW_S), rng)
            present = survey.present[rows][:, None, sources.columns]
            rssi, count = np.where(present, (rssi, count), guess)
            return filter_window(rssi, count, online)

        def simulated(ends: Ints) -> Window:
            return filter_window(*hear(signals, walk(radio_map, ends, WINDOW_S, rng), rng), online)

        dbm = [
            sources.vectors(make(index[start : start + _BLOCK]), form)
            for make, index in ((surveyed, rows), (simulated, ends))
            for start in range(0, len(index), _BLOCK)
        ]
        places = np.concatenate([place[rows], ends])
        xy = place_xy(radio_map)[places]
        np.copyto(xy[: len(rows)], survey.xy[rows], where=~np.isnan(survey.xy[rows]))
        levels = np.ascontiguousarray(np.concatenate(dbm).T, np.float32)
        return cls(sources, classes, form, levels, classes.of_place[places], np.nan_to_num(xy))

    def __len__(self) -> int:
        return len(self.label)

    @property
    def neighbours(self) -> int:
        """How many should vote. Successive seconds are near copies, so it is more than usual."""
        return max(1, round(len(self) ** 0.5 / 2))

    def query(self, window: Window) -> tuple[Floats, Floats]:
        """Return a narrowed window's own fingerprints, and the weight of each element."""
        vectors = self.sources.vectors(window, self.form).astype(np.float32, copy=False)
        return vectors, self.sources.weights(window.online, self.form)

    def vote(self, index: Ints, distance: Floats) -> tuple[Floats, Floats]:
        """Return the classes' chances and the position, from neighbours [B, k] weighted by 1/d."""
        weight = 1 / (distance + 1e-6)
        weight /= weight.sum(axis=1, keepdims=True)
        label = self.label[index]
        chances = self.classes.tally(label, weight)
        # Averaging across a ceiling would give a point that fits neither floor.
        weight *= self.classes.layer[label] == self.classes.best_layer(chances)
        xy = (weight[:, None] @ self.xy[index])[:, 0] / weight.sum(axis=1, keepdims=True)
        return chances, xy


def lowest(scores: Floats, count: int) -> tuple[Ints, Floats]:
    """Return the columns and values of each row's `count` lowest scores, in no order."""
    index = scores.argpartition(count - 1, axis=1)[:, :count]
    return index, scores[np.arange(len(scores))[:, None], index]


def _places(radio_map: RadioMap, survey: Frames) -> Ints:
    """Return a place for each frame: one in its room, and the nearest if it has coordinates."""
    grid = radio_map.grid
    place = np.full(len(survey), -1)
    floor = np.array([*radio_map.floors, np.nan])[radio_map.floor[:-1]]
    keys = np.column_stack([survey.room, np.nan_to_num(survey.floor, nan=np.inf)])
    for room, level in np.unique(keys, axis=0):
        rows = np.flatnonzero((keys == (room, level)).all(axis=1))
        in_room, on_floor = radio_map.room[:-1] == room, floor == level
        fits = in_room & on_floor if (in_room & on_floor).any() or room < 0 else in_room
        place[rows] = fits.argmax() if fits.any() else -1
        located = rows[~np.isnan(survey.xy[rows]).any(axis=1)]
        cells = np.flatnonzero((fits if room >= 0 else on_floor)[: len(grid)])
        if len(cells):
            place[rows] = -1
            place[located] = cells[closest(survey.xy[located], grid.xy[cells])[0]]
            if room >= 0 and not len(located):  # The room's middle is all that is known.
                middle = grid.xy[cells].mean(axis=0, keepdims=True)
                place[rows] = cells[closest(middle, grid.xy[cells])[0]]
    return place


def _choose(
    radio_map: RadioMap, place: Ints, most: int, rng: np.random.Generator
) -> tuple[Ints, Ints]:
    """Return the survey's rows to keep, and the places at which to simulate more."""
    rows = rng.permutation(np.flatnonzero(place >= 0))
    untaught = (radio_map.prior * ~radio_map.taught).astype(float)
    untaught[-1] = 0
    if not len(rows):
        untaught[:-1] = radio_map.prior[:-1]
    share = untaught.sum() / radio_map.prior[:-1].sum(dtype=float)
    surveyed = min(len(rows), round(most * max(1 - share, 0.5)))
    as_dense = surveyed * share / max(1 - share, 1e-9) if surveyed else most
    simulated = int(min(most - surveyed, max(as_dense, FEWEST_FINGERPRINTS * share)))
    steps = (np.arange(simulated) + 0.5) / max(simulated, 1) * untaught.sum()
    return _evenly(rows, radio_map.zone[place[rows]], surveyed), untaught.cumsum().searchsorted(
        steps
    )


def _evenly(rows: Ints, zone: Ints, count: int) -> Ints:
    """Pick from each zone in turn, so that an hour on the sofa crowds out no other place."""
    order = np.argsort(zone, kind="stable")
    turn = np.arange(len(rows)) - zone[order].searchsorted(zone[order])
    return np.sort(rows[order][np.argsort(turn, kind="stable")[:count]])


def _seconds_before(survey: Frames, rows: Ints, columns: Ints) -> tuple[Floats, Floats]:
    """Return the dBm and packet counts of the window that ends with each row, [B, W, U]."""
    rssi = np.full((len(rows), WINDOW_S, len(columns)), np.nan, np.float32)
    count = np.zeros_like(rssi)
    earlier = np.maximum(rows[:, None] - np.arange(WINDOW_S), 0)
    age_s = (survey.time[rows, None] - survey.time[earlier]).astype(int)
    within = (survey.run[earlier] == survey.run[rows, None]) & (age_s < WINDOW_S)
    slots, cells = (np.nonzero(within)[0], -1 - age_s[within]), np.ix_(earlier[within], columns)
    rssi[slots], count[slots] = survey.rssi[cells], survey.count[cells]
    return rssi, count
