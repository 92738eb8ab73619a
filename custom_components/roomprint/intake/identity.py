"""What a Bluetooth device is known by, as the keys of its subentry."""

from typing import Any

from homeassistant.components import bluetooth
from homeassistant.core import HomeAssistant, callback

from ..const import CONF_ADDRESS, CONF_IBEACON, CONF_IRK, CONF_IRK_UNCONFIRMED
from ..engine.advert import format_ibeacon, parse_address, parse_ibeacon, parse_irk
from .private_address import Resolver

type Identity = dict[str, Any]

IDENTITY_KEYS = (CONF_ADDRESS, CONF_IBEACON, CONF_IRK, CONF_IRK_UNCONFIRMED)


@callback
def async_parse_identity(hass: HomeAssistant, text: str) -> Identity | None:
    """Return the identity in a typed IRK, iBeacon id or address."""
    if address := parse_address(text):
        return {CONF_ADDRESS: address}
    if beacon := parse_ibeacon(text):
        return {CONF_IBEACON: format_ibeacon(beacon)}
    if (irk := parse_irk(text)) is None:
        return None
    heard = {
        address
        for scanner in bluetooth.async_current_scanners(hass)
        for address in scanner.discovered_addresses
    }
    for _, key in Resolver([(irk, irk), (irk[::-1], irk[::-1])]).owners(heard):
        return {CONF_IRK: key.hex()}
    return {CONF_IRK: irk.hex(), CONF_IRK_UNCONFIRMED: True}


def marks(data: Identity) -> set[str]:
    """Return strings that two subentries share only if they are the same device."""
    found = {data[key] for key in (CONF_ADDRESS, CONF_IBEACON, CONF_IRK) if key in data}
    if irk := data.get(CONF_IRK):
        found.add(bytes.fromhex(irk)[::-1].hex())
    return found
