"""The floor plan: what the user has drawn, its pictures, and the API that edits them."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.singleton import singleton

from .store import DATA_PLAN, PlanStore
from .views import ImageView, UploadView
from .websocket import SIGNAL_PLAN, async_register_commands


async def async_setup_plan(hass: HomeAssistant, entry: ConfigEntry) -> PlanStore:
    """Load the plan and serve it until the entry unloads."""
    store = PlanStore(hass)
    await store.async_load()
    await store.async_follow_areas()

    @callback
    def announce() -> None:
        async_dispatcher_send(hass, SIGNAL_PLAN)

    @callback
    def follow(_: Event[Any]) -> None:
        entry.async_create_task(hass, store.async_follow_areas())

    @callback
    def forget() -> None:
        del hass.data[DATA_PLAN]

    hass.data[DATA_PLAN] = store
    entry.async_on_unload(forget)
    entry.async_on_unload(store.async_add_listener(announce))
    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, follow))
    entry.async_on_unload(hass.bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, follow))
    _async_register_api(hass)
    announce()
    return store


async def async_remove_plan(hass: HomeAssistant) -> None:
    """Delete the plan and its pictures."""
    await PlanStore(hass).async_remove()


@singleton("roomprint_plan_api")
def _async_register_api(hass: HomeAssistant) -> bool:
    """Register the views and commands once, since neither can be taken back."""
    hass.http.register_view(UploadView)
    hass.http.register_view(ImageView)
    async_register_commands(hass)
    return True
