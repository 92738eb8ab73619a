"""The devices that could be tracked, nearest first."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from homeassistant.components import bluetooth
from homeassistant.components.bluetooth import BluetoothServiceInfoBleak
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ..const import CONF_ADDRESS, CONF_IBEACON, CONF_IRK, DOMAIN
from ..engine.advert import APPLE_ID, format_ibeacon, ibeacon_key
from ..engine.recording import RSSI_MAX_DBM, RSSI_MIN_DBM
from ..engine.scans import NODE_BEACON_UUID
from ..foreign import async_companion_transmitters, async_private_ble_keys, async_scanner_records
from .identity import Identity, marks
from .private_address import Resolver, is_resolvable

# A list that is any longer is of neighbours' devices.
_MOST_HEARD = 50
# Home Assistant remembers an advert for a quarter of an hour.
_HEARD_WITHIN_S = 180.0

type Origin = Literal["private_ble", "companion", "ibeacon", "address"]


@dataclass(frozen=True, slots=True)
class Candidate:
    """A device to offer. `id` is safe to show, whereas `identity` may hold a key."""

    id: str
    origin: Origin
    name: str
    identity: Identity = field(repr=False)
    rssi: int | None = None
    node: str | None = None


@callback
def async_candidates(hass: HomeAssistant) -> list[Candidate]:
    """Return what is not tracked yet. Phones that Home Assistant knows are listed even unheard."""
    records = async_scanner_records(hass)
    now = time.monotonic()
    adverts = sorted(
        (
            info
            for info in bluetooth.async_discovered_service_info(hass, connectable=False)
            if now - info.time < _HEARD_WITHIN_S
            and RSSI_MIN_DBM < info.rssi < RSSI_MAX_DBM
            and info.address not in records
        ),
        key=lambda info: -info.rssi,
    )
    known = {mark: each for each in _known(hass) for mark in marks(each.identity)}
    tracked = _tracked(hass)
    keys = {mark for mark in known.keys() | tracked if len(mark) == 32}
    resolver = Resolver((bytes.fromhex(key), key) for key in keys)
    owners = dict(resolver.owners(info.address for info in adverts))

    found: dict[str, Candidate] = {}
    for info in adverts:
        mark, stranger = _identify(info, owners.get(info.address))
        candidate = known.get(mark) or (stranger if len(found) < _MOST_HEARD else None)
        if candidate and mark not in tracked and candidate.id not in found:
            node = records[info.source].name if info.source in records else info.source
            found[candidate.id] = replace(candidate, rssi=info.rssi, node=node)
    for mark, candidate in known.items():
        if mark not in tracked:
            found.setdefault(candidate.id, candidate)
    return list(found.values())


def _identify(info: BluetoothServiceInfoBleak, irk: str | None) -> tuple[str, Candidate | None]:
    """Return the mark of an advert's sender, and how to offer it if nothing else knows it."""
    if irk:
        return irk, None
    name = "" if info.name.replace("-", ":") == info.address else info.name
    if key := ibeacon_key(info.manufacturer_data):
        beacon = format_ibeacon(key)
        if beacon.startswith(NODE_BEACON_UUID):
            return beacon, None
        return beacon, Candidate(beacon, "ibeacon", name, {CONF_IBEACON: beacon})
    # Public addresses can look like rotating ones, but such a gadget gives its name.
    if (is_resolvable(info.address) or APPLE_ID in info.manufacturer_data) and not name:
        return info.address, None
    return info.address, Candidate(info.address, "address", name, {CONF_ADDRESS: info.address})


def _known(hass: HomeAssistant) -> Iterator[Candidate]:
    for entry_id, (name, irk) in async_private_ble_keys(hass).items():
        yield Candidate(entry_id, "private_ble", name, {CONF_IRK: irk.hex()})
    for beacon, sensor in async_companion_transmitters(hass).items():
        device = dr.async_get(hass).async_get(sensor.device_id or "")
        name = (device and (device.name_by_user or device.name)) or ""
        yield Candidate(beacon, "companion", name, {CONF_IBEACON: beacon})


def _tracked(hass: HomeAssistant) -> set[str]:
    return {
        mark
        for entry in hass.config_entries.async_entries(DOMAIN)
        for subentry in entry.subentries.values()
        for mark in marks(dict(subentry.data))
    }
