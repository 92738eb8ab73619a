"""Adding Roomprint, and its options."""

from homeassistant.config_entries import ConfigFlow

from .const import DOMAIN


class RoomprintConfigFlow(ConfigFlow, domain=DOMAIN):
    """Adds Roomprint."""
