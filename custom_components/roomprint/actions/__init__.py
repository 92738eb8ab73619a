"""Roomprint's actions. They exist whether or not the entry is loaded."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from . import files, surveys, tracking


@callback
def async_setup_actions(hass: HomeAssistant) -> None:
    """Register every action."""
    for action in (*surveys.ACTIONS, *files.ACTIONS, *tracking.ACTIONS):
        name, handler = action.handler.__name__, action.handler
        if action.admin:
            async_register_admin_service(
                hass, DOMAIN, name, handler, action.schema, action.response
            )
        else:
            hass.services.async_register(DOMAIN, name, handler, action.schema, action.response)
