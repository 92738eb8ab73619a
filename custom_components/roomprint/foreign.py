"""All that Roomprint reads of other integrations' config entries, which have no public API."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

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


def _enabled_entries(hass: HomeAssistant, domain: str) -> list[ConfigEntry]:
    return hass.config_entries.async_entries(domain, include_ignore=False, include_disabled=False)
