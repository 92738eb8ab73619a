"""All that Roomprint reads of other integrations' config entries, which have no public API."""

from dataclasses import dataclass, field

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_HOST, CONF_PASSWORD, CONF_PORT
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .engine.advert import format_ibeacon, parse_ibeacon

BLUETOOTH = "bluetooth"


@dataclass(frozen=True, slots=True)
class ScannerRecord:
    """What Home Assistant remembers of a Bluetooth scanner, connected or not."""

    name: str
    device_id: str | None
    area_id: str | None


@callback
def async_scanner_records(hass: HomeAssistant) -> dict[str, ScannerRecord]:
    """Return each enabled adapter and proxy, by its source address."""
    records = {}
    for entry in _enabled_entries(hass, BLUETOOTH):
        owner = hass.config_entries.async_get_entry(entry.data.get("source_config_entry_id", ""))
        if entry.unique_id and not (owner and owner.disabled_by):
            records[entry.unique_id] = _scanner_record(hass, entry, owner)
    return records


def _scanner_record(
    hass: HomeAssistant, entry: ConfigEntry, owner: ConfigEntry | None
) -> ScannerRecord:
    # A proxy has two devices. Users move the one of its own integration, and the Bluetooth one
    # stays behind, so that one counts only where the other says nothing.
    registry = dr.async_get(hass)
    proxy_id = entry.data.get("source_device_id", "")
    split = registry.async_get_devices_for_composite_device_id(proxy_id)
    proxy = next(
        (device for device in split if owner and device.config_entry_id == owner.entry_id),
        registry.async_get(proxy_id, include_composite_devices=False),
    )
    devices = [*filter(None, [proxy]), *dr.async_entries_for_config_entry(registry, entry.entry_id)]
    names = (device.name_by_user or device.name for device in devices)
    areas = (dr.async_get_effective_area_id(hass, device) for device in devices)
    return ScannerRecord(
        name=next(filter(None, names), entry.title),
        device_id=devices[0].id if devices else None,
        area_id=next(filter(None, areas), None),
    )


@callback
def async_private_ble_keys(hass: HomeAssistant) -> dict[str, tuple[str, bytes]]:
    """Return the name and IRK of each Private BLE Device, by the id of its entry."""
    registry = dr.async_get(hass)
    keys = {}
    for entry in _enabled_entries(hass, "private_ble_device"):
        devices = dr.async_entries_for_config_entry(registry, entry.entry_id)
        name = next((device.name_by_user for device in devices if device.name_by_user), entry.title)
        keys[entry.entry_id] = (name, bytes.fromhex(entry.data["irk"]))
    return keys


@dataclass(frozen=True, slots=True)
class EsphomeAccess:
    """How to connect to an ESPHome node."""

    host: str
    port: int
    password: str | None = field(repr=False)
    key: str | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class EsphomeRecord:
    """What Home Assistant remembers of an ESPHome node. Addresses are in upper case."""

    entry_id: str
    mac: str
    bluetooth_mac: str | None
    name: str
    device_id: str | None
    area_id: str | None
    access: EsphomeAccess


@callback
def async_esphome_records(hass: HomeAssistant) -> list[EsphomeRecord]:
    """Return each enabled ESPHome node."""
    records = []
    for entry in _enabled_entries(hass, "esphome"):
        if not (mac := entry.unique_id):
            continue
        data = entry.data
        devices = dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
        device = next((each for each in devices if each.connections), None)  # no sub-device
        records.append(
            EsphomeRecord(
                entry.entry_id,
                mac.upper(),
                data.get("bluetooth_mac_address", "").upper() or None,
                (device and (device.name_by_user or device.name)) or entry.title,
                device.id if device else None,
                dr.async_get_effective_area_id(hass, device) if device else None,
                EsphomeAccess(
                    data[CONF_HOST], data[CONF_PORT], data.get(CONF_PASSWORD), data.get("noise_psk")
                ),
            )
        )
    return records


@callback
def async_esphome_has_entity(hass: HomeAssistant, node: EsphomeRecord, name: str) -> bool:
    """Tell whether a node's firmware has an entity of this name, enabled or not."""
    entities = er.async_entries_for_config_entry(er.async_get(hass), node.entry_id)
    return any(entity.unique_id.endswith(f"/{name}") for entity in entities)


@callback
def async_companion_transmitters(hass: HomeAssistant) -> dict[str, er.RegistryEntry]:
    """Return each Companion app's BLE transmitter sensor, by the iBeacon id that it sends."""
    return {
        format_ibeacon(key): sensor
        for entry in _enabled_entries(hass, "mobile_app")
        for sensor in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        if (state := hass.states.get(sensor.entity_id))
        and (key := parse_ibeacon(str(state.attributes.get("id"))))
    }


@callback
def async_companion_sibling(hass: HomeAssistant, sensor: er.RegistryEntry, key: str) -> str | None:
    """Return the entity id of another enabled sensor of the same Companion app."""
    entities = er.async_entries_for_config_entry(er.async_get(hass), sensor.config_entry_id or "")
    found = (each for each in entities if each.unique_id.endswith(f"_{key}") and not each.disabled)
    return next((each.entity_id for each in found), None)


def _enabled_entries(hass: HomeAssistant, domain: str) -> list[ConfigEntry]:
    return hass.config_entries.async_entries(domain, include_ignore=False, include_disabled=False)
