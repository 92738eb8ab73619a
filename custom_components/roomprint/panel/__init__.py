"""The sidebar panel and the card: their scripts, and the API behind them. See docs/panel.md."""

from homeassistant.components.websocket_api import async_register_command
from homeassistant.core import HomeAssistant, callback

from ..runtime import RoomprintConfigEntry
from . import devices, home, quality, setup, teach
from .boost import async_setup_boost
from .scripts import async_offer_scripts, async_remove_panel
from .views import ExportView, ImportView

__all__ = ["async_remove_panel", "async_setup_panel", "async_setup_panel_api"]


@callback
def async_setup_panel_api(hass: HomeAssistant) -> None:
    """Register the commands and views, which can't be taken back and so outlive the entry."""
    for module in (devices, home, quality, setup, teach):
        for command in module.COMMANDS:
            async_register_command(hass, command)
    hass.http.register_view(ExportView)
    hass.http.register_view(ImportView)


async def async_setup_panel(hass: HomeAssistant, entry: RoomprintConfigEntry) -> None:
    """Show the panel and offer the card."""
    await async_setup_boost(hass, entry)
    await async_offer_scripts(hass)
