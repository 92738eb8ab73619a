"""The BLE transmitter of Android's Companion app: how fast it advertises, and changing that."""

from typing import Final

from homeassistant.components.device_automation.action import async_call_action_from_config
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

FASTEST: Final = "lowLatency"
# As the sensor names each mode, and as the command does. They are about 1, 3 and 10 a second.
MODES: Final = {
    "lowPower": "ble_advertise_low_power",
    "balanced": "ble_advertise_balanced",
    FASTEST: "ble_advertise_low_latency",
}


@callback
def async_mode(hass: HomeAssistant, sensor: str) -> str | None:
    """Return the mode that a transmitter last reported."""
    entity = er.async_get(hass).async_get(sensor)
    state = entity and hass.states.get(entity.entity_id)
    mode = state and state.attributes.get("Advertise mode")
    return mode if isinstance(mode, str) and mode in MODES else None


async def async_set_mode(hass: HomeAssistant, sensor: str, mode: str) -> None:
    """Send the command to a sensor's phone, unless that was removed. Raises HomeAssistantError."""
    if (entity := er.async_get(hass).async_get(sensor)) is None:
        return
    action = {
        "domain": "mobile_app",
        "type": "notify",
        "device_id": entity.device_id,
        "message": "command_ble_transmitter",
        # Without the priority, a dozing phone may get it hours later.
        "data": {
            "command": "ble_set_advertise_mode",
            "ble_advertise": MODES[mode],
            "priority": "high",
        },
    }
    await async_call_action_from_config(hass, action, {}, None)
