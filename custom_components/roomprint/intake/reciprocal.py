"""A device hearing a node says what the node hearing the device does, but for a constant.

The two send with different power, so the constant can be 20 dB. While the nodes hear a device, its
own scans add nothing and only measure that constant; when they don't, its scans stand in.
"""

import math
import statistics
import time

from ..runtime import Runtime
from ..runtime.devices import Device

# A node's hearing is current for this long.
_FRESH_S = 10.0
# The tracker counts ages in whole seconds.
_SLACK_S = 2.0
# The constant settles within about ten scans.
_LEARNING_RATE = 0.2


class Reciprocal:
    """Keeps the constant of each device that both advertises and scans."""

    def __init__(self, runtime: Runtime) -> None:
        self._tracker = runtime.tracking.tracker
        self._offset_db: dict[str, float] = {}
        self._stood_in: dict[tuple[str, str], float] = {}

    def convert(self, device: Device, scanned: dict[str, float]) -> dict[str, float]:
        """Return the readings to use for a scan's dBm by node."""
        if not (scanned and device.has_bluetooth):
            return scanned
        now = time.monotonic()
        offsets = [
            dbm - scanned[node]
            for node, (dbm, age_s) in self._tracker.heard(device.id).items()
            if node in scanned and age_s < _FRESH_S
            if now - age_s > self._stood_in.get((device.id, node), -math.inf) + _SLACK_S
        ]
        if offsets:
            measured = statistics.median(offsets)
            before = self._offset_db.get(device.id, measured)
            self._offset_db[device.id] = before + _LEARNING_RATE * (measured - before)
            return {}
        self._stood_in.update({(device.id, node): now for node in scanned})
        return {node: dbm + self._offset_db.get(device.id, 0.0) for node, dbm in scanned.items()}
