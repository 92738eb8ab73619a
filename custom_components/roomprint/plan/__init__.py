"""The floor plan: what the user has drawn, its pictures, and the API that edits them."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from .store import PlanStore


async def async_setup_plan(hass: HomeAssistant, entry: ConfigEntry) -> PlanStore:
    """Load the plan, and keep its rooms on their areas' floors until the entry unloads."""
    store = PlanStore(hass)
    await store.async_load(entry)

    @callback
    def follow(_: Event[Any]) -> None:
        entry.async_create_task(hass, store.async_follow_areas())

    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, follow))
    entry.async_on_unload(hass.bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, follow))
    await store.async_follow_areas()
    return store
