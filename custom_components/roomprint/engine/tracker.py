"""Readings in, one fix per device per second out. Live tracking and replay both run this."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import numpy as np

from .estimators.fused import Fused
from .fix import Fix
from .frames import average
from .links import Links, LinkWatch
from .model import Model
from .presence import Presence
from .recording import RSSI_MAX_DBM, RSSI_MIN_DBM

METHODS = ("fused", "chain", "knn", "trrs", "pso")


class Tracker:
    """Follows devices through a model. Time is whatever the caller passes, in seconds."""

    def __init__(self, model: Model) -> None:
        self._devices: dict[str, Presence] = {}
        self._offline: Collection[str] = ()
        self._now: float | None = None
        self._links = LinkWatch()
        self._heard: dict[str, dict[str, tuple[float, float]]] = {}
        self.set_model(model)

    def set_model(self, model: Model) -> None:
        """Switch to another model. Devices keep their rooms."""
        self._model = model
        self._columns = {source: i for i, source in enumerate(model.sources)}
        self._rows = {device: i for i, device in enumerate(self._devices)}
        self._pending: list[float] = []
        self._fused = Fused(model, len(self._devices))
        self.set_offline(self._offline)
        for row, presence in enumerate(self._devices.values()):
            if presence.fix and presence.fix.room:
                self._fused.seed(row, presence.fix.room)

    def add_device(
        self,
        device: str,
        *,
        method: str = "fused",
        away_after_s: float | None = None,
        room: str | None = None,
    ) -> None:
        """Start following a device, or change its settings. `room` is where it last was."""
        presence = self._devices.setdefault(device, Presence())
        presence.away_after_s = away_after_s
        for known in self._model.site.rooms:
            if known.id == room:
                presence.fix = Fix(room, known.floor, confidence=0.5)
        self.set_model(self._model)

    def remove_device(self, device: str) -> None:
        """Forget a device."""
        self._devices.pop(device, None)
        self.set_model(self._model)

    def observe(
        self, time: float, device: str, source: str, rssi: float, weight: float = 1.0
    ) -> None:
        """Take one packet."""
        row, column = self._rows.get(device), self._columns.get(source)
        if row is not None and column is not None and RSSI_MIN_DBM < rssi < RSSI_MAX_DBM:
            self._pending += (row * len(self._columns) + column, rssi, weight)
            self._heard.setdefault(device, {})[source] = rssi, time

    def observe_link(self, time: float, sender: str, source: str, rssi: float) -> None:
        """Take a packet that one node heard from another."""
        self._links.observe(sender, source, rssi)

    def set_offline(self, sources: Collection[str]) -> None:
        """Say which sources are down."""
        self._offline = sources
        self._fused.filter.online[:] = [source not in sources for source in self._columns]

    def set_motion(self, rooms: Collection[str]) -> None:
        """Say in which rooms a motion or presence sensor is on."""

    def step(self, now: float) -> dict[str, Fix | None]:
        """Close a second. None means away."""
        elapsed = 0 if self._now is None else max(0, now - self._now)
        self._now = now
        devices = list(self._devices.values())
        for presence in devices:
            presence.silent_s += elapsed * self._fused.filter.online.any()
        if self._pending:
            slots, rssi, weight = np.array(self._pending).reshape(-1, 3).T
            self._pending = []
            shape = len(devices), len(self._columns)
            rssi, count = (
                a.reshape(shape)
                for a in average(slots.astype(int), rssi, weight, shape[0] * shape[1])
            )
            rows = np.flatnonzero(count.any(axis=1))
            for row, fix in zip(
                rows, self._fused.update(rows, now, rssi[rows], count[rows]), strict=True
            ):
                devices[row].heard(fix)
        return {device: presence.current() for device, presence in self._devices.items()}

    def answer(self, device: str, method: str) -> Fix | None:
        """Return one method's own answer."""
        return self._devices[device].current()

    def heard(self, device: str) -> dict[str, tuple[float, float]]:
        """Return dBm and age by source."""
        return {
            s: (dbm, max(0, (self._now or 0) - t))
            for s, (dbm, t) in self._heard.get(device, {}).items()
        }

    def correct(self, device: str, room: str) -> None:
        """Put a device in a room."""
        self.add_device(device, away_after_s=self._devices[device].away_after_s, room=room)

    def moved_sources(self) -> set[str]:
        """Return the nodes that have been moved."""
        return self._links.moved()

    def accept_move(self, source: str) -> None:
        """Take a moved node's new place as its right one."""
        self._links.forget(source)

    def links(self) -> Links:
        """Return how the nodes hear each other."""
        return self._links.baselines()

    def dump_learned(self) -> dict[str, Any]:
        """Return what has been learned."""
        return {"links": [[*pair, dbm] for pair, dbm in self.links().items()]}

    def load_learned(self, data: dict[str, Any]) -> None:
        """Take up what was learned."""
        self._links.restore({(a, b): dbm for a, b, dbm in data.get("links", [])})

    def reset_learned(self) -> None:
        """Forget what was learned."""
        self._links = LinkWatch()


def rehearse(model: Model) -> None:
    """Track one made-up second, which raises if the model's parts don't fit together."""
    tracker = Tracker(model)
    tracker.add_device("")
    for source in model.sources:
        tracker.observe(0, "", source, -70)
    tracker.step(0)
