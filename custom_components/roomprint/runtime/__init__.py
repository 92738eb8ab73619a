"""All that runs while the config entry is loaded. A change of its settings reloads it."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ..const import DOMAIN
from ..errors import refused
from ..listeners import Signal
from ..plan.store import PlanStore
from ..surveys.library import Library
from ..surveys.teaching import Teaching
from .devices import Device
from .home import Home
from .memory import Memory
from .nodes import Nodes
from .tracking import Tracking
from .training import Training

type RoomprintConfigEntry = ConfigEntry[Runtime]


@dataclass(slots=True)
class Runtime:
    """The parts, each of which has one job. `tick` is sent once a second, with the time."""

    entry_id: str
    devices: dict[str, Device]
    nodes: Nodes
    plan: PlanStore
    home: Home
    surveys: Library
    teaching: Teaching
    training: Training
    tracking: Tracking
    memory: Memory
    tick: Signal[float]

    @property
    def service_device(self) -> dr.DeviceInfo:
        """Describe Roomprint itself to the device registry."""
        return dr.DeviceInfo(
            identifiers={(DOMAIN, self.entry_id)},
            name="Roomprint",
            manufacturer="Roomprint",
            entry_type=dr.DeviceEntryType.SERVICE,
        )


@callback
def async_loaded_runtime(hass: HomeAssistant) -> Runtime | None:
    """Return the runtime, if Roomprint is loaded."""
    entries: list[RoomprintConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    return entries[0].runtime_data if entries else None


@callback
def async_get_runtime(hass: HomeAssistant) -> Runtime:
    """Return the runtime, or tell the user that Roomprint is not loaded."""
    if (runtime := async_loaded_runtime(hass)) is None:
        raise refused("not_loaded")
    return runtime


@callback
def async_get_device(hass: HomeAssistant, device_id: str) -> Device:
    """Return the tracked device that has an id in the device registry."""
    devices = async_get_runtime(hass).devices
    registered = dr.async_get(hass).async_get(device_id)
    for domain, key in registered.identifiers if registered else ():
        if domain == DOMAIN and key in devices:
            return devices[key]
    raise refused("unknown_device", device=(registered and registered.name) or device_id)
