"""Decide whether a device's silence means anything: restarts and outages say nothing of it."""

from dataclasses import replace

from ..engine.presence import SHORTEST_AWAY_S
from .devices import Device
from .location import AWAY, PAUSED, UNAVAILABLE, UNKNOWN, Location, Presence
from .nodes import Nodes

# A node that reconnects within this time leaves no trace in the history.
OUTAGE_AFTER_S = 10.0
# A device that was heard this recently is here, whatever the nodes and the model say.
_JUST_HEARD_S = 5.0


class Watch:
    """Holds a device's last location while nothing could have been heard of it."""

    def __init__(self, device: Device, nodes: Nodes, hold_until: float) -> None:
        self._device = device
        self._nodes = nodes
        self._hold_until = hold_until
        self._listening_since: float | None = None
        self._lost_with: str | None = None
        self.known = device.location

    def forget(self) -> None:
        """Start again from knowing nothing."""
        self.known, self._listening_since, self._lost_with = UNKNOWN, None, None

    def update(self, answer: Location, heard: float | None, now: float) -> Location:
        """Return the location to report, given the tracker's answer and its latest packet."""
        device = self._device
        if device.paused:
            return PAUSED
        just_heard = heard is not None and now - heard < _JUST_HEARD_S
        if not just_heard and not self._can_hear(answer):
            self._listening_since = None
            return self._held() if now < self._hold_until else UNAVAILABLE
        self._lost_with = None
        if self._listening_since is None:
            self._listening_since = now
        self._hold_until = now + OUTAGE_AFTER_S
        if self._is_waiting(heard, now) or (just_heard and answer is AWAY):
            return self._held()
        self.known = AWAY if heard is None else answer
        return self.known

    def _can_hear(self, answer: Location) -> bool:
        """Tell whether a node is up that could hear the device where it last was."""
        leaving = answer is AWAY and self.known.presence is Presence.HOME
        if leaving and self._listening_since is not None:
            self._lost_with = self._device.last_source
        node = self._nodes.all.get(self._lost_with or "")
        return self._nodes.can_hear(self._device) and (node is None or node.up)

    def _is_waiting(self, heard: float | None, now: float) -> bool:
        assert self._listening_since is not None
        device = self._device
        since = self._listening_since
        if heard is not None and heard > since - _JUST_HEARD_S:
            return False
        return now - since < (device.away_after_s or SHORTEST_AWAY_S)

    def _held(self) -> Location:
        if self.known is not UNKNOWN and not self.known.restored:
            self.known = replace(self.known, moving=False, restored=True)
        return self.known
