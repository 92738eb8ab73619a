"""People, occupancy and spots: what automations use, worked out from the tracked devices."""

from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..runtime import RoomprintConfigEntry
from .feed import Feed
from .motion import async_follow_motion
from .renames import async_follow_renames
from .whereabouts import Level, async_get_whereabouts

__all__ = ["Level", "async_get_whereabouts", "async_setup_presence"]


@callback
def async_setup_presence(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Feed the whereabouts until the entry unloads. Entities are added after this."""
    runtime = entry.runtime_data
    feed = Feed(hass, runtime)

    @callback
    def on_person_changed(event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if new and (old is None or old.name != new.name):
            feed.async_find_subjects()

    people = {device.person for device in runtime.devices.values() if device.person}
    entry.async_on_unload(async_track_state_change_event(hass, people, on_person_changed))
    entry.async_on_unload(runtime.nodes.changed.listen(feed.async_count_nodes))
    entry.async_on_unload(runtime.tracking.updated.listen(feed.async_update))
    entry.async_on_unload(feed.async_stop)
    async_follow_motion(hass, entry)
    async_follow_renames(hass, entry)
    feed.async_update()
