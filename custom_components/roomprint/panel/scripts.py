"""Serve the built panel and card, and tell Home Assistant's frontend of them."""

import hashlib
from pathlib import Path
from typing import Final

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http.server import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN

_FOLDER: Final = Path(__file__).parents[1] / "www"
_URL: Final = "/roomprint_static"
_DATA_URLS: Final[HassKey[tuple[str, str]]] = HassKey("roomprint_script_urls")


async def async_offer_scripts(hass: HomeAssistant) -> None:
    """Add the panel and the card. They stay during a reload, which the panel itself may cause."""
    if frontend.DOMAIN not in hass.config.components or frontend.async_panel_exists(hass, DOMAIN):
        return
    if _DATA_URLS not in hass.data:
        hass.data[_DATA_URLS] = await hass.async_add_executor_job(_urls)
        await hass.http.async_register_static_paths([StaticPathConfig(_URL, str(_FOLDER))])
    panel_url, card_url = hass.data[_DATA_URLS]
    frontend.add_extra_js_url(hass, card_url)
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=DOMAIN,
        webcomponent_name="roomprint-panel",
        sidebar_title="Roomprint",
        sidebar_icon="mdi:map-marker-account",
        module_url=panel_url,
        config={"card_url": card_url},
        require_admin=True,
        handle_safe_area=True,
    )


@callback
def async_remove_panel(hass: HomeAssistant) -> None:
    """Take the panel and the card away."""
    if frontend.async_panel_exists(hass, DOMAIN):
        frontend.async_remove_panel(hass, DOMAIN)
        frontend.remove_extra_js_url(hass, hass.data[_DATA_URLS][1])


def _urls() -> tuple[str, str]:
    return _url("roomprint-panel.js"), _url("roomprint-card.js")


def _url(name: str) -> str:
    """Return an address that changes with the content, since browsers keep it for a month."""
    digest = hashlib.sha256((_FOLDER / name).read_bytes()).hexdigest()
    return f"{_URL}/{name}?v={digest[:12]}"
