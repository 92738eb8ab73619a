"""What an entity's state says of a device's signal."""

import math
import re

from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    SIGNAL_STRENGTH_DECIBELS_MILLIWATT,
    STATE_NOT_HOME,
)
from homeassistant.core import State

from ..engine.advert import format_ibeacon, parse_ibeacon
from ..engine.recording import RSSI_MIN_DBM

# Routers' device trackers keep the signal in an attribute, as -62 or "-62dBm@6Mbps".
_ATTRIBUTES = ("signal_strength", "rssi", "signal")
_DBM = re.compile(r"(-\d{1,3}(?:\.\d+)?) ?(?:dBm)?(?:@.*)?", re.ASCII)
# The Companion app says -1 when Wi-Fi is off. No radio hears anything this strong.
_STRONGEST_DBM = -5

# The Beacon monitor's distances come from the Android Beacon Library, whose default curve is
# scale * (dBm / dBm at 1 m) ** power + offset, and below a metre the ratio to the tenth.
_SCALE, _POWER, _OFFSET_M = 0.42093, 6.9476, 0.54992
_AT_ONE_METRE_DBM = -59
_NEAREST_M, _FARTHEST_M = 0.01, 80.0


def is_in_dbm(state: State) -> bool:
    """Tell whether the state itself is a signal in dBm."""
    return state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) == SIGNAL_STRENGTH_DECIBELS_MILLIWATT


def read_dbm(state: State) -> float | None:
    """Return the signal that a sensor or a router's device tracker gives."""
    if state.state == STATE_NOT_HOME:
        return None
    values = [state.state] if is_in_dbm(state) else map(state.attributes.get, _ATTRIBUTES)
    for value in values:
        match = _DBM.fullmatch(str(value))
        if match and RSSI_MIN_DBM < float(match[1]) < _STRONGEST_DBM:
            return float(match[1])
    return None


def read_beacons(state: State) -> dict[str, float]:
    """Return dBm by iBeacon id, from the Beacon monitor's distances."""
    return {
        format_ibeacon(key): _dbm_at(metres)
        for name, metres in state.attributes.items()
        if isinstance(metres, int | float) and 0 <= metres <= _FARTHEST_M
        if (key := parse_ibeacon(name))
    }


def _dbm_at(metres: float) -> float:
    if metres < _SCALE + _OFFSET_M:
        ratio = math.pow(max(metres, _NEAREST_M), 0.1)
    else:
        ratio = math.pow((metres - _OFFSET_M) / _SCALE, 1 / _POWER)
    return round(_AT_ONE_METRE_DBM * ratio, 1)
