"""Packets cut into frames: one row per device per second, one column per source."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats, Ints
from .recording import Recording, is_measured

# After a longer silence the device may be anywhere, so a new run of frames starts.
RUN_GAP_S = 20
# Packets are averaged as 10 ** (dBm / this). At 20 that is their amplitudes; less leans further
# toward the strongest, which has faded least.
SOFT_DB = 5.0
# Surveys this close in time are taken to have had the same sources switched on.
SITTING_S = 3600


def average(slots: Ints, rssi: Floats, weight: Floats | None, size: int) -> tuple[Floats, Floats]:
    """Return the mean dBm (NaN if none) and the number of the packets that fall in each slot."""
    power = 10 ** (rssi / SOFT_DB)
    count = np.bincount(slots, weight, size).astype(float)
    total = np.bincount(slots, power if weight is None else power * weight, size)
    return SOFT_DB * np.log10(total / np.where(count, count, np.nan)), count


@dataclass(frozen=True, slots=True)
class Frames:
    """T seconds in which a device was heard, over S sources, ordered by run and then by time.

    A run is one device's unbroken stretch. Rooms and spots are indices, -1 where unknown; a floor
    is its number, and like a coordinate is NaN where unknown.
    """

    time: Floats  # [T] seconds
    run: Ints  # [T]
    rssi: Floats  # [T, S] dBm, NaN where unheard
    count: Floats  # [T, S] packets
    present: Bools  # [T, S] the source existed, so its silence means something
    room: Ints  # [T]
    spot: Ints  # [T]
    floor: Floats  # [T]
    xy: Floats  # [T, 2] metres

    def __len__(self) -> int:
        return len(self.time)

    def __getitem__(self, rows: Bools | Ints | slice) -> Frames:
        return Frames(*(getattr(self, column)[rows] for column in self.__slots__))

    def runs(self) -> list[slice]:
        """Return the rows of each run."""
        edges = [*np.flatnonzero(np.diff(self.run, prepend=-1)).tolist(), len(self)]
        return [slice(edges[i], edges[i + 1]) for i in range(len(edges) - 1)]


def cut_frames(
    recordings: Iterable[Recording],
    sources: Sequence[str],
    rooms: Sequence[str] = (),
    spots: Sequence[str] = (),
) -> Frames:
    """Cut recordings into frames. A frame has the truth of its middle packet."""
    parts = [_cut(recording, sources, rooms, spots) for recording in recordings]
    parts = [part for part in parts if len(part)] or [_cut(Recording.of([]), sources, (), ())]
    heard = np.array([part.count.any(axis=0) for part in parts])
    first = np.array([part.time.min(initial=np.inf) for part in parts])
    last = np.array([part.time.max(initial=-np.inf) for part in parts])
    runs = 0
    for i, part in enumerate(parts):
        same_sitting = (first <= last[i] + SITTING_S) & (last >= first[i] - SITTING_S)
        part.present[:] = heard[same_sitting].any(axis=0)
        part.run[:] += runs
        runs = int(part.run.max(initial=-1)) + 1
    return Frames(*(np.concatenate([getattr(p, name) for p in parts]) for name in Frames.__slots__))


def _cut(
    recording: Recording, sources: Sequence[str], rooms: Sequence[str], spots: Sequence[str]
) -> Frames:
    source = recording.source.index_in(sources)
    usable = (source >= 0) & is_measured(recording.rssi)
    rows = np.flatnonzero(usable)
    rows = rows[np.argsort(recording.device.codes[rows], kind="stable")]
    second = np.ceil(recording.time[rows])
    other_device = np.diff(recording.device.codes[rows], prepend=-2) != 0
    step = np.diff(second, prepend=-np.inf)
    opens = other_device | (step > 0)
    starts = np.flatnonzero(opens)
    shape = len(starts), len(sources)
    slots = (np.cumsum(opens) - 1) * len(sources) + source[rows]
    rssi, count = average(slots, recording.rssi[rows], None, shape[0] * shape[1])
    middle = rows[starts + np.diff(starts, append=len(rows)) // 2]
    return Frames(
        time=second[starts],
        run=np.cumsum((other_device | (step > RUN_GAP_S))[starts]) - 1,
        rssi=rssi.reshape(shape).astype(np.float32),
        count=count.reshape(shape).astype(np.float32),
        present=np.ones(shape, bool),
        room=recording.room[middle].index_in(rooms),
        spot=recording.spot[middle].index_in(spots),
        floor=recording.floor[middle],
        xy=np.column_stack([recording.x[middle], recording.y[middle]]),
    )


def sum_by(group: Ints, values: Floats | Bools, groups: int) -> Floats:
    """Sum the rows of `values` [T, S] that share a `group` [T], into [groups, S]."""
    width = values.shape[1]
    slots = (group[:, None] * width + np.arange(width)).ravel()
    return np.bincount(slots, values.ravel(), groups * width).reshape(groups, width).astype(float)


def smoothed(frames: Frames, reach: int) -> Floats:
    """Return each frame's dBm averaged with `reach` frames on either side in its run, [T, S]."""
    heard = ~np.isnan(frames.rssi)
    level = np.where(heard, frames.rssi, 0)
    total, seen = level.astype(float), heard.astype(float)
    for shift in range(1, reach + 1):
        same = (frames.run[shift:] == frames.run[:-shift])[:, None]
        for sums, values in ((total, level), (seen, heard)):
            sums[shift:] += values[:-shift] * same
            sums[:-shift] += values[shift:] * same
    return np.asarray(np.divide(total, seen, out=np.full_like(total, np.nan), where=seen > 0))
