"""How noisy real recordings are, measured where a device stood still at known points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from custom_components.roomprint.engine.arrays import Floats
from custom_components.roomprint.engine.recording import Recording
from custom_components.roomprint.engine.site import Source

from .datasets import Dataset

# Fewer packets say little of a stay's mean, and fewer samples little of a spread.
FEWEST_PACKETS = 5
FEWEST_SAMPLES = 30


class Noise(NamedTuple):
    """Standard deviations in dB; NaN where the recordings can't tell."""

    packet: float  # of one packet, about the mean of its stay
    place: float  # of a stay's mean, about the source's log-distance fit
    visit: float  # of a stay's mean, between one recording's visits to the same point


def measure(dataset: Dataset, kind: str) -> Noise:
    """Pool the noise of a site's sources of one kind."""
    packet, place, visit = [], [], []
    for source in dataset.site.sources:
        if source.kind == kind:
            recordings = (*dataset.surveys, *dataset.tests)
            by_recording = [_stays(recording, source) for recording in recordings]
            stays = np.concatenate(by_recording)
            packet += stays[:, 4].tolist()
            place += _about_the_fit(stays, source)
            visit += [variance for part in by_recording for variance in _between_visits(part)]
    return Noise(*(_deviation(variances) for variances in (packet, place, visit)))


def typical(noises: Sequence[Noise], fallback: Sequence[Noise]) -> Noise:
    """Return the median of each figure over the sites that give it, else over `fallback`."""

    def given(among: Sequence[Noise], figure: int) -> list[float]:
        return [noise[figure] for noise in among if not np.isnan(noise[figure])]

    columns = (given(noises, i) or given(fallback, i) or [np.nan] for i in range(3))
    packet, place, visit = (float(np.median(column)) for column in columns)
    return Noise(packet, place, min(visit, place))  # A visit's scatter is part of a place's.


def _stays(recording: Recording, source: Source) -> Floats:
    """Return x, y, floor, mean dBm and variance of each stay of five seconds or more."""
    heard = recording[(recording.source.index_in([source.id]) == 0) & ~np.isnan(recording.x)]
    where = np.column_stack([heard.x, heard.y, np.nan_to_num(heard.floor)])
    ends = np.flatnonzero(np.diff(where, axis=0).any(axis=1) | (np.diff(heard.time) > 60)) + 1
    stays = [
        (*where[rows[0]], heard.rssi[rows].mean(), heard.rssi[rows].var(ddof=1))
        for rows in np.split(np.arange(len(heard)), ends)
        if len(rows) >= FEWEST_PACKETS and np.ptp(heard.time[rows]) >= 5
    ]
    return np.array(stays).reshape(-1, 5)


def _about_the_fit(stays: Floats, source: Source) -> list[float]:
    stays = stays[stays[:, 2] == source.floor]
    if source.x is None or len(stays) < 10:
        return []
    decades = np.log10(np.linalg.norm(stays[:, :2] - (source.x, source.y), axis=1).clip(1))
    misses = stays[:, 3] - np.polyval(np.polyfit(decades, stays[:, 3], 1), decades)
    return list(misses**2 * len(stays) / (len(stays) - 2))


def _between_visits(stays: Floats) -> list[float]:
    point = np.unique(stays[:, :3], axis=0, return_inverse=True)[1]
    return [stays[point == p, 3].var(ddof=1) for p in np.flatnonzero(np.bincount(point) > 1)]


def _deviation(variances: list[float]) -> float:
    return float(np.mean(variances)) ** 0.5 if len(variances) >= FEWEST_SAMPLES else np.nan
