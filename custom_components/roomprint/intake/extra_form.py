"""The part of a device's form that sets up Wi-Fi, scans and entities."""

from collections.abc import Iterable, Mapping
from typing import Any

import probatio as vol
from homeassistant.components import webhook
from homeassistant.const import CONF_WEBHOOK_ID, Platform
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector
from homeassistant.helpers.network import NoURLAvailableError
from homeassistant.util.network import is_ip_address

from ..const import CONF_SIGNAL_ENTITIES, CONF_WIFI_ADDRESS
from ..engine.advert import parse_address
from ..foreign import async_companion_sibling
from .entities import BSSID_SENSOR, COMPANION
from .entity_signal import is_in_dbm, read_dbm
from .wifi_report import MAX_FOLLOWED

EXTRA_KEYS = (CONF_WIFI_ADDRESS, CONF_SIGNAL_ENTITIES, CONF_WEBHOOK_ID)
SECTION = "extra"
MAX_ENTITIES = 16

_SCANS = "scans"
# What Android gives apps in place of the real address.
_HIDDEN_ADDRESS = "02:00:00:00:00:00"


class ExtraError(ValueError):
    """The input is refused. `key` names the message, and `entity` may be in it."""

    def __init__(self, key: str, entity: str = "") -> None:
        super().__init__(key)
        self.key, self.entity = key, entity


class ExtraForm:
    """One flow's section. It lasts as long as the flow, so the address shown is the one saved."""

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        self._hass = hass
        self._data = data
        self._webhook_id = data.get(CONF_WEBHOOK_ID) or webhook.async_generate_id()

    def schema(self, *, collapsed: bool = True) -> dict[Any, Any]:
        """Return the section, to merge into the form's schema."""
        suggested = self.suggested()[SECTION]
        domains = [Platform.SENSOR, Platform.DEVICE_TRACKER]
        selectors = {
            CONF_WIFI_ADDRESS: selector.TextSelector(),
            CONF_SIGNAL_ENTITIES: selector.EntitySelector(
                selector.EntitySelectorConfig(domain=list(domains), multiple=True)
            ),
            _SCANS: selector.BooleanSelector(),
        }
        fields = {
            vol.Optional(key, description={"suggested_value": suggested[key]}): each
            for key, each in selectors.items()
        }
        return {vol.Optional(SECTION): section(vol.Schema(fields), {"collapsed": collapsed})}

    def suggested(self) -> dict[str, Any]:
        """Return the stored settings as the form shows them."""
        registry = er.async_get(self._hass)
        keys = self._data.get(CONF_SIGNAL_ENTITIES, ())
        entity_ids = (er.async_resolve_entity_id(registry, key) for key in keys)
        return {
            SECTION: {
                CONF_WIFI_ADDRESS: self._data.get(CONF_WIFI_ADDRESS),
                CONF_SIGNAL_ENTITIES: list(filter(None, entity_ids)),
                _SCANS: CONF_WEBHOOK_ID in self._data,
            }
        }

    def placeholders(self) -> dict[str, str]:
        """Return the address that scans are posted to."""
        try:
            url = webhook.async_generate_url(self._hass, self._webhook_id, allow_external=False)
        except NoURLAvailableError:
            url = webhook.async_generate_path(self._webhook_id)
        return {"scan_url": url}

    def parse(
        self, user_input: Mapping[str, Any], others: Iterable[Mapping[str, Any]]
    ) -> dict[str, Any]:
        """Return the device's EXTRA_KEYS, given the other devices' data. Raises ExtraError."""
        if (given := user_input.get(SECTION)) is None:
            return {key: self._data[key] for key in EXTRA_KEYS if key in self._data}
        others = list(others)
        data = {
            CONF_WIFI_ADDRESS: _wifi_address(given.get(CONF_WIFI_ADDRESS, ""), others),
            CONF_SIGNAL_ENTITIES: self._entities(given.get(CONF_SIGNAL_ENTITIES, []), others),
            CONF_WEBHOOK_ID: given.get(_SCANS) and self._webhook_id,
        }
        return {key: value for key, value in data.items() if value}

    def _entities(self, entity_ids: list[str], others: list[Mapping[str, Any]]) -> list[str]:
        if len(entity_ids) > MAX_ENTITIES:
            raise ExtraError("too_many_entities")
        taken = {key for other in others for key in other.get(CONF_SIGNAL_ENTITIES, ())}
        keys = []
        for entity_id in dict.fromkeys(entity_ids):
            entity = er.async_get(self._hass).async_get(entity_id)
            keys.append(entity.id if entity else entity_id)
            if keys[-1] in taken:
                raise ExtraError("entity_in_use", entity_id)
            # One that was chosen before may have nothing to show while the device is away.
            if keys[-1] not in self._data.get(CONF_SIGNAL_ENTITIES, ()):
                self._check_entity(entity_id, entity)
        return keys

    def _check_entity(self, entity_id: str, entity: er.RegistryEntry | None) -> None:
        state = self._hass.states.get(entity_id)
        is_companion = entity is not None and entity.platform == COMPANION
        if entity and is_companion and entity.unique_id.endswith("_beacon_monitor"):
            return
        if not state or not (is_in_dbm(state) or read_dbm(state)):
            raise ExtraError("no_signal", entity_id)
        if entity and is_companion:
            if not entity.unique_id.endswith("_wifi_signal_strength"):
                raise ExtraError("no_signal", entity_id)  # the mobile network's
            if not async_companion_sibling(self._hass, entity, BSSID_SENSOR):
                raise ExtraError("needs_bssid", entity_id)


def _wifi_address(text: str, others: list[Mapping[str, Any]]) -> str | None:
    if not text.strip():
        return None
    # An IP address can have twelve digits too.
    address = None if is_ip_address(text.strip()) else parse_address(text)
    # The lowest bit of the first byte marks a group, and no group sends.
    if address is None or address == _HIDDEN_ADDRESS or int(address[:2], 16) % 2:
        raise ExtraError("invalid_wifi_address")
    taken = [other[CONF_WIFI_ADDRESS] for other in others if CONF_WIFI_ADDRESS in other]
    if address in taken:
        raise ExtraError("wifi_address_in_use")
    if len(taken) >= MAX_FOLLOWED:
        raise ExtraError("too_many_wifi_addresses")
    return address
