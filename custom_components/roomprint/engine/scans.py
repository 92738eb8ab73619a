"""What a device that listens has heard, as `roomprint scan` and phone apps post it."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .advert import format_ibeacon, parse_address, parse_ibeacon
from .json_value import JsonValue
from .recording import RSSI_MAX_DBM, RSSI_MIN_DBM
from .site import Kind
from .site_file import parse_json

# In esphome/roomprint/beacon.yaml. Major and minor are the end of the node's MAC address.
NODE_BEACON_UUID = "8a997f3a-b276-4a3d-91dd-70b2d76643e0"

# A block of flats shows about 150 access points.
MAX_SCAN_SOURCES = 512
MAX_SCAN_BYTES = 32_768
MAX_AGE_S = 86_400

# Someone walking is in another room after this long, so a reading this old counts a third.
_AGE_SCALE_S = 5.0
_PREFIXES: dict[Kind, str] = {"ble": "beacon:", "wifi": "wifi:"}


@dataclass(frozen=True, slots=True)
class Scan:
    """dBm by iBeacon id or Bluetooth address, and by access point's BSSID, heard `age_s` ago."""

    ble: Mapping[str, float] = field(default_factory=dict)
    wifi: Mapping[str, float] = field(default_factory=dict)
    age_s: float = 0.0

    def by_kind(self) -> list[tuple[Kind, str, float]]:
        """Return each radio's kind, id and dBm."""
        kinds: dict[Kind, Mapping[str, float]] = {"ble": self.ble, "wifi": self.wifi}
        return [(kind, *item) for kind, heard in kinds.items() for item in heard.items()]


def weight_at(age_s: float) -> float:
    """Return how much a reading of this age counts, beside a fresh packet."""
    return math.exp(-age_s / _AGE_SCALE_S)


def scanned_id(kind: Kind, radio: str) -> str:
    """Return the source id of a beacon or access point, as recordings and surveys hold it."""
    return _PREFIXES[kind] + radio


def split_scanned_id(source: str) -> tuple[Kind, str] | None:
    """Undo `scanned_id`; None for any other source."""
    for kind, prefix in _PREFIXES.items():
        if source.startswith(prefix):
            return kind, source.removeprefix(prefix)
    return None


def dump_scan(scan: Scan) -> bytes:
    """Return the body that `parse_scan` reads back."""
    return json.dumps({"ble": dict(scan.ble), "wifi": dict(scan.wifi), "age": scan.age_s}).encode()


def parse_scan(body: bytes) -> Scan:
    """Read a posted scan. Raises InputError."""
    top = JsonValue(parse_json(body, "scan"), "scan")
    if not (top["ble"] or top["wifi"]):
        raise top.error('needs "ble" or "wifi"')
    age_s = top["age"].number("s") if top["age"] else 0.0
    if not 0 <= age_s <= MAX_AGE_S:
        raise top["age"].error(f"must be from 0 to {MAX_AGE_S} seconds")
    return Scan(
        ble=_signals(top["ble"], _beacon, "an iBeacon id (uuid_major_minor) or a MAC address"),
        wifi=_signals(top["wifi"], parse_address, "a BSSID (a MAC address)"),
        age_s=age_s,
    )


def _beacon(text: str) -> str | None:
    key = parse_ibeacon(text)
    return format_ibeacon(key) if key else parse_address(text)


def _signals(table: JsonValue, read_id: Callable[[str], str | None], what: str) -> dict[str, float]:
    members = table.optional(JsonValue.members) or []
    if len(members) > MAX_SCAN_SOURCES:
        raise table.error(f"has {len(members)} entries; the limit is {MAX_SCAN_SOURCES}")
    signals: dict[str, float] = {}
    for key, value in members:
        if (radio := read_id(key.name())) is None:
            raise key.error(f"is not {what}")
        if radio in signals:
            raise key.error("is there twice")
        dbm = value.number("dbm")
        if RSSI_MIN_DBM < dbm < RSSI_MAX_DBM:
            signals[radio] = dbm
        elif dbm not in (0, 127, -127):  # how radios say that they have no measurement
            raise value.error("must be in dBm, from -126 to -1")
    return signals
