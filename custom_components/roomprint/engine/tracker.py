"""Readings in, one fix per device per second out. Live tracking and replay both run this."""

from __future__ import annotations

import functools
import math
import threading
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from . import links
from .arrays import select
from .errors import InputError
from .fix import Fix
from .frames import average
from .learning import Learned
from .model import Model
from .presence import Presence
from .recording import RSSI_MAX_DBM, RSSI_MIN_DBM, Recording, is_measured
from .session import Session

METHODS = ("fused", "chain", "knn", "trrs", "pso")

# How sure a room is that was only remembered over a restart.
RESTORED_CONFIDENCE = 0.5
# Older signals may be from the room before, so a correction learns nothing from them.
FRESH_S = 10.0


_P = ParamSpec("_P")
_T = TypeVar("_T")


def _alone(
    method: Callable[Concatenate[Tracker, _P], _T],
) -> Callable[Concatenate[Tracker, _P], _T]:
    """Make a method wait for any other that is running in another thread."""

    @functools.wraps(method)
    def locked(tracker: Tracker, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        with tracker.lock:
            return method(tracker, *args, **kwargs)

    return locked


class Tracker:
    """Follows devices through a model. Time is whatever the caller passes, in seconds.

    `step` may run in a thread of its own. Observing never waits for it; all else does. Adding a
    device starts the filters anew, which takes milliseconds, unless it is `expected` or was here.
    """

    def __init__(self, model: Model, expected: Iterable[str] = ()) -> None:
        self.lock = threading.RLock()
        self._names = list(expected)
        self._devices: dict[str, Presence] = {}
        self._methods: dict[str, str] = {}
        self._offline: Collection[str] = ()
        self._motion: Collection[str] = ()
        self._now: float | None = None
        self._review_in_s = float(links.PERIOD_S)
        self._links = links.LinkWatch()
        self._learned = Learned()
        self._start(model)

    @_alone
    def set_model(self, model: Model) -> None:
        """Switch to another model. Devices keep their rooms, and what was learnt is kept."""
        before, rows = self._session, list(self._rows.values())
        before.save()
        self._start(model)
        self._session.resume(before, rows)

    @_alone
    def add_device(
        self,
        device: str,
        *,
        method: str = "fused",
        away_after_s: float | None = None,
        room: str | None = None,
    ) -> None:
        """Start following a device, or change its settings. `room` is where it last was."""
        if method not in METHODS:
            raise InputError(f"unknown method {method!r}; there are {', '.join(METHODS)}")
        presence = self._devices.setdefault(device, Presence())
        presence.away_after_s, self._methods[device] = away_after_s, method
        if device not in self._names:
            self._names.append(device)
            self.set_model(self._session.model)
        self._rows[device] = self._names.index(device)
        for known in self._session.model.site.rooms:
            if known.id == room:
                presence.fix = Fix(room, known.floor, confidence=RESTORED_CONFIDENCE)
                self._session.place(self._rows[device], presence.fix)

    @_alone
    def remove_device(self, device: str) -> None:
        """Stop following a device."""
        if self._devices.pop(device, None):
            del self._methods[device]
            self._session.history.forget(row := self._rows.pop(device))
            self._fused.pop(row, None)

    def observe(self, device: str, source: str, rssi: float, weight: float = 1.0) -> None:
        """Take a packet for the next step. A `weight` below one is for an aged reading."""
        row, column = self._rows.get(device), self._columns.get(source)
        if row is not None and column is not None and RSSI_MIN_DBM < rssi < RSSI_MAX_DBM:
            self._pending.extend((row * len(self._columns) + column, rssi, weight))

    def observe_all(self, recording: Recording) -> Iterator[int]:
        """Take a recording's packets. Each second is yielded before its own packets are taken."""
        row = np.array([*self._rows.values(), -1])[recording.device.index_in(self._rows)]
        column = recording.source.index_in(self._columns)
        rssi, second = recording.rssi, np.ceil(recording.time)
        known = (row >= 0) & (column >= 0) & is_measured(rssi)
        packets = np.column_stack([row * len(self._columns) + column, rssi, known])[known].ravel()
        firsts = np.flatnonzero(np.diff(second, prepend=-np.inf))
        ends = (3 * np.add.reduceat(known, firsts, dtype=int).cumsum()).tolist()
        for now, start, end in zip(second[firsts].tolist(), [0, *ends], ends, strict=False):
            yield int(now)
            self._pending += packets[start:end].tolist()

    def observe_link(self, sender: str, source: str, rssi: float) -> None:
        """Take a packet that one node heard from another."""
        known = sender in self._columns and source in self._columns and sender != source
        if known and RSSI_MIN_DBM < rssi < RSSI_MAX_DBM:
            self._links.observe(sender, source, rssi)

    @_alone
    def set_offline(self, sources: Collection[str]) -> None:
        """Say which sources are down. While all are, nobody is counted as silent."""
        self._offline = sources
        self._listening = any(source not in sources for source in self._columns)
        self._session.leave_out({*sources, *self._links.moved()})
        drift_db = [self._links.drift_db.get(source, 0) for source in self._columns]
        self._session.fused.filter.gains.drift_db[:] = drift_db

    @_alone
    def set_motion(self, rooms: Collection[str]) -> None:
        """Say in which rooms a motion or presence sensor is on."""
        self._motion = rooms
        self._session.fused.set_motion(rooms)

    @_alone
    def step(self, now: float) -> dict[str, Fix | None]:
        """Close a second, and return each device's fix: None if it is away."""
        elapsed_s = 0 if self._now is None else max(0, now - self._now)
        self._now = now
        self._review_in_s -= elapsed_s
        if self._review_in_s <= 0:
            self._review_in_s = links.PERIOD_S
            self._links.review()
            self.set_offline(self._offline)
        if self._listening:
            for presence in self._devices.values():
                presence.silent_s += elapsed_s
        if self._pending:
            self._locate(now)
        return {device: presence.current() for device, presence in self._devices.items()}

    @_alone
    def answer(self, device: str, method: str) -> Fix | None:
        """Return one method's own answer for a device, as of its last frame."""
        if (row := self._rows.get(device)) is None:
            return None
        if (fix := self._devices[device].current()) is None or row not in self._fused:
            return fix
        return self._session.answers([row], method, [self._fused[row]])[0]

    @_alone
    def heard(self, device: str) -> dict[str, tuple[float, float]]:
        """Return the filtered dBm, and its age in seconds, of each source that hears a device."""
        if device not in self._rows or self._now is None:
            return {}
        row = self._rows[device]
        columns = self._session.history.latest(row).tolist(), self._heard_at[row].tolist()
        return {
            source: (dbm, max(0, self._now - heard_at))
            for source, dbm, heard_at in zip(self._columns, *columns, strict=True)
            if not math.isnan(dbm)
        }

    @_alone
    def correct(self, device: str, room: str) -> None:
        """Take the user's word that a device is in a room now."""
        if device in self._devices and room in self._session.model.rooms:
            presence, row = self._devices[device], self._rows[device]
            fix = self._session.correct(row, room, learn=presence.silent_s <= FRESH_S)
            presence.fix = self._fused[row] = fix

    @_alone
    def moved_sources(self) -> set[str]:
        """Return the nodes that have been moved. They are left out until put back or accepted."""
        return self._links.moved()

    @_alone
    def accept_move(self, source: str) -> None:
        """Take a moved node's new place as its right one."""
        self._links.forget(source)
        for drift_db in self._learned.survey_drifts_db.values():
            drift_db.pop(source, None)
        self.set_offline(self._offline)

    @_alone
    def note_survey(self, survey: str, others: Container[str]) -> bool:
        """Keep the nodes' drift as that of a survey just made, and say whether there is any.

        That of surveys which are no longer among the `others` is dropped.
        """
        if drifted := self._links.drifted():
            kept = {key: db for key, db in self._learned.survey_drifts_db.items() if key in others}
            self._learned.survey_drifts_db = kept | {survey: drifted}
        return bool(drifted)

    def survey_drift_db(self, survey: str) -> dict[str, float]:
        """Return what training must take out of a survey, or tracking would allow for it twice."""
        return dict(self._learned.survey_drifts_db.get(survey, {}))

    @_alone
    def links(self) -> links.Links:
        """Return how the nodes usually hear each other."""
        return self._links.baselines()

    @_alone
    def dump_learned(self) -> dict[str, Any]:
        """Return what has been learnt of the home and of the present devices, as JSON values."""
        self._session.save()
        gains_db = self._learned.gains_db
        self._learned.gains_db = {
            name: gains_db[name] for name in self._devices if name in gains_db
        }
        self._learned.links, self._learned.moved = self.links(), sorted(self.moved_sources())
        self._learned.drift_db = self._links.drifted()
        return self._learned.dump()

    @_alone
    def load_learned(self, data: Mapping[str, Any]) -> None:
        """Take up what `dump_learned` gave, in place of what has been learnt."""
        learned = self._learned = Learned.parse(data)
        self._links = links.LinkWatch(learned.links, learned.moved, learned.drift_db)
        self._start(self._session.model)

    def reset_learned(self) -> None:
        """Go back to the model as it was trained."""
        self.load_learned({})

    def _start(self, model: Model) -> None:
        self._session: Session = Session(model, self._names, self._learned)
        self._columns = {source: column for column, source in enumerate(model.sources)}
        self._rows = {name: row for row, name in enumerate(self._names) if name in self._devices}
        self._pending: list[float] = []
        self._fused: dict[int, Fix] = {}
        self._heard_at = np.zeros((len(self._names), len(self._columns)))
        self.set_offline(self._offline)
        self._session.fused.set_motion(self._motion)
        for device, row in self._rows.items():
            self._session.place(row, self._devices[device].fix)

    def _locate(self, now: float) -> None:
        taken = self._pending[:]
        del self._pending[: len(taken)]  # what another thread has added meanwhile stays
        slots, rssi, weight = np.array(taken).reshape(-1, 3).T
        shape = self._heard_at.shape
        rssi, count = average(slots.astype(int), rssi, weight, self._heard_at.size)
        rssi, count = rssi.reshape(shape), count.reshape(shape)
        heard = count > 0
        if len(self._rows) < len(self._names):  # packets may have come just before a removal
            heard[[name not in self._rows for name in self._names]] = False
        self._heard_at[heard] = now
        rows = np.nonzero(heard.any(axis=1))[0]
        index = select(rows, len(heard))
        self._session.history.push(rows, now, rssi[index], count[index])
        located = heard @ self._session.fused.usable
        by_method: dict[str, list[int]] = {}
        for row in rows.tolist():
            presence = self._devices[name := self._names[row]]
            if presence.fix is None:
                self._session.place(row, None)
            if located[row]:
                by_method.setdefault(self._methods[name], []).append(row)
            else:
                presence.overheard()
        if by_method:
            rows = located.nonzero()[0]
            index = select(rows, len(heard))
            fixes = self._session.update(rows, now, rssi[index], count[index])
            self._fused.update(zip(rows.tolist(), fixes, strict=True))
        for method, chosen in by_method.items():
            fixes = self._session.answers(chosen, method, [self._fused[row] for row in chosen])
            for row, fix in zip(chosen, fixes, strict=True):
                self._devices[self._names[row]].heard(fix)


def rehearse(model: Model, methods: Collection[str]) -> None:
    """Track a made-up second by each method, which raises if the model's parts don't fit."""
    tracker = Tracker(model, methods)
    for method in methods:
        tracker.add_device(method, method=method)
    for method in methods:
        for source in model.sources:
            tracker.observe(method, source, -70)
    tracker.step(0)
