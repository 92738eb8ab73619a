"""Readings from entities: the Companion app's Beacon monitor, and signals in dBm."""

import math
from datetime import datetime

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import CONF_SIGNAL_ENTITIES
from ..engine.advert import parse_address
from ..engine.scans import Scan
from ..foreign import async_companion_sibling
from ..listeners import Signal
from ..runtime import RoomprintConfigEntry
from ..runtime.devices import Device
from ..runtime.nodes import Node
from .entity_signal import is_in_dbm, read_beacons, read_dbm
from .scanned import Scanned

COMPANION = "mobile_app"
BSSID_SENSOR = "wifi_bssid"

# A value is older than its state: routers and the app both average over the last seconds.
_LAG_S = 3.0
# These entities are silent while a device lies still. If nothing else hears it, the last value is
# repeated, faintly, for longer than the 15 minutes between the Companion app's regular updates.
_HOLD_S = 1200.0
_REPEAT_EVERY_S = 10.0
_REPEAT_WEIGHT = 0.1


@callback
def async_setup_entities(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    scanned: Scanned,
    registries_changed: Signal[()],
) -> None:
    """Read the devices' entities once a second, until the entry unloads."""
    runtime = entry.runtime_data
    feeds = [
        _Feed(hass, device, key, scanned)
        for device in runtime.devices.values()
        for key in device.data.get(CONF_SIGNAL_ENTITIES, ())
    ]

    def look_up() -> None:
        runtime.nodes.async_set_extra("entities", filter(None, [each.look_up() for each in feeds]))

    @callback
    def start(_: HomeAssistant) -> None:
        # What was there before may have been restored, and be of any age.
        for feed in feeds:
            feed.reported = dt_util.utcnow()
            entry.async_on_unload(runtime.tick.listen(feed.tick))

    look_up()
    entry.async_on_unload(registries_changed.listen(look_up))
    entry.async_on_unload(async_at_started(hass, start))


class _Feed:
    """One entity of one device, known by its registry id or, if it has none, its entity id."""

    def __init__(self, hass: HomeAssistant, device: Device, key: str, scanned: Scanned) -> None:
        self._hass, self._device, self._key, self._scanned = hass, device, key, scanned
        self._source = f"entity:{key}"
        self._entity_id = self._bssid_entity_id = ""
        self._is_companion = False
        self._value: Scan | float | None = None
        self._measured = self._held_until = self._sent = -math.inf
        self.reported: datetime | None = None

    def look_up(self) -> Node | None:
        """Find the entity again, and return the source that it is, unless it gives scans."""
        entity = er.async_get(self._hass).async_get(self._key)
        self._entity_id = entity.entity_id if entity else self._key
        self._is_companion = entity is not None and entity.platform == COMPANION
        if entity and self._is_companion:
            self._bssid_entity_id = async_companion_sibling(self._hass, entity, BSSID_SENSOR) or ""
            return None
        if not entity and "." not in self._key:
            return None  # it has been deleted
        # The entity's device is the phone, so only an area given to the entity is the router's.
        return Node(self._source, self._entity_id, "wifi", entity.area_id if entity else None)

    def tick(self, now: float) -> None:
        state = self._hass.states.get(self._entity_id)
        if state is None or state.state == STATE_UNAVAILABLE or self._device.paused:
            self._held_until = -math.inf
        elif state.last_reported != self.reported and self._take(state, now):
            self._send(now, 0.0)
        elif self._device.only_reported and self._sent + _REPEAT_EVERY_S <= now < self._held_until:
            self._send(now, _REPEAT_WEIGHT)

    def _take(self, state: State, now: float) -> bool:
        """Note a report, and tell whether it is news: a value that is repeated may be cached."""
        first = self._measured == -math.inf
        if first and self.reported and state.last_reported < self.reported:
            return False
        self.reported = state.last_reported
        value = self._read(state)
        if is_news := value != self._value:
            age_s = (dt_util.utcnow() - state.last_updated).total_seconds()
            self._value, self._measured = value, now - max(age_s, 0.0) - _LAG_S
        # After a gap, the same value may only have been restored.
        if is_news or now < self._held_until:
            silent_s = (dt_util.utcnow() - state.last_reported).total_seconds()
            self._held_until = now - silent_s + _HOLD_S
        return is_news

    def _read(self, state: State) -> Scan | float | None:
        if not self._is_companion:
            return read_dbm(state)
        if not is_in_dbm(state):
            return Scan(ble=read_beacons(state))
        # The signal is that of whichever access point the phone is on, at home or at work.
        bssid = self._hass.states.get(self._bssid_entity_id)
        address, dbm = parse_address(bssid.state) if bssid else None, read_dbm(state)
        return Scan(wifi={address: dbm}) if address and dbm else None

    def _send(self, now: float, least_weight: float) -> None:
        self._sent, age_s = now, now - self._measured
        if isinstance(value := self._value, Scan):
            self._scanned.async_take(self._device, Scan(value.ble, value.wifi, age_s), least_weight)
        elif value is not None:
            self._scanned.async_observe(self._device, {self._source: value}, age_s, least_weight)
