"""Keep the settings true when a person or a motion sensor gets another entity id, or is deleted."""

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_entity_registry_updated_event

from ..const import CONF_MOTION_SENSORS, CONF_PERSON
from ..runtime import RoomprintConfigEntry


@callback
def async_follow_renames(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Rewrite the settings, which reloads the entry."""

    @callback
    def on_update(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data["action"] == "remove":
            _replace(hass, entry, data["entity_id"], None)
        elif data["action"] == "update" and "old_entity_id" in data:
            _replace(hass, entry, data["old_entity_id"], data["entity_id"])

    people = {device.person for device in entry.runtime_data.devices.values() if device.person}
    named = people | set(entry.options.get(CONF_MOTION_SENSORS, ()))
    entry.async_on_unload(async_track_entity_registry_updated_event(hass, named, on_update))


def _replace(hass: HomeAssistant, entry: RoomprintConfigEntry, old: str, new: str | None) -> None:
    for subentry in list(entry.subentries.values()):
        if subentry.data.get(CONF_PERSON) == old:
            data = {key: value for key, value in subentry.data.items() if key != CONF_PERSON}
            if new:
                data[CONF_PERSON] = new
            hass.config_entries.async_update_subentry(entry, subentry, data=data)
    if old in (sensors := entry.options.get(CONF_MOTION_SENSORS, ())):
        kept = [each for each in sensors if each != old] + ([new] if new else [])
        options = {**entry.options, CONF_MOTION_SENSORS: kept}
        hass.config_entries.async_update_entry(entry, options=options)
