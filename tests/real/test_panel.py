"""Chromium goes from an empty install to the card, on a phone and on a desktop.

The steps are in frontend/e2e, and need `npm ci` there. With ROOMPRINT_SCREENSHOTS set to a folder,
each screen is also saved in light and dark.
"""

import asyncio
import json
import os

import pytest

from demo import ROOT

FRONTEND = ROOT / "frontend"


@pytest.fixture(scope="module")
async def real_hass(real_hass):
    """Home Assistant with the integration of the phone apps."""
    with (real_hass.folder / "configuration.yaml").open("a") as configuration:
        configuration.write("mobile_app:\n")
    await real_hass.restart()
    return real_hass


@pytest.fixture(scope="module")
async def notifications(stage, home):
    """Register the simulated Android phone's Companion app, and return what it is sent."""
    api = stage.hass.api
    names = ("app_id", "app_name", "app_version", "manufacturer", "model", "os_name")
    registration = dict.fromkeys(names, "Simulated") | {
        "device_id": "pixel",
        "os_version": "36",
        "device_name": "Pixel",
        "supports_encryption": False,
        "app_data": {"push_websocket_channel": True},
    }
    app = await api.rest("POST", "/api/mobile_app/registrations", json=registration)
    sensor = {
        "unique_id": "ble_emitter",
        "name": "BLE transmitter",
        "type": "sensor",
        "state": "Transmitting",
        "attributes": {"id": home.phones["android"].identity.text, "Advertise mode": "lowPower"},
    }
    message = {"type": "register_sensor", "data": sensor}
    await api.rest("POST", f"/api/webhook/{app['webhook_id']}", json=message)
    received = []
    channel = "mobile_app/push_notification_channel"
    await api.subscribe(received.append, channel, webhook_id=app["webhook_id"])
    return received


async def visit(stage, home, width):
    """Run the journey, and then take Roomprint and its dashboard away again."""
    api = stage.hass.api
    before = stage.hass.complaints()  # the restart above may cut a set-up short
    settings = {
        "url": stage.hass.url,
        "tokens": api.tokens,
        "width": width,
        "irk": home.phones["iphone"].identity.text,
        "screenshots": os.environ.get("ROOMPRINT_SCREENSHOTS"),
    }
    browser = await asyncio.create_subprocess_exec(
        FRONTEND / "node_modules/.bin/tsx",
        FRONTEND / "e2e/journey.ts",
        env={**os.environ, "ROOMPRINT_VISIT": json.dumps(settings)},
    )
    status = await browser.wait()
    for entry in await api.ws("config_entries/get", domain="roomprint"):
        await api.rest("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    for dashboard in await api.ws("lovelace/dashboards/list"):
        await api.ws("lovelace/dashboards/delete", dashboard_id=dashboard["id"])
    assert status == 0
    assert stage.hass.complaints() == before


async def test_on_a_phone(stage, home, notifications):
    await visit(stage, home, 390)
    rates = [each["data"]["ble_advertise"] for each in notifications]
    assert rates == ["ble_advertise_low_latency", "ble_advertise_low_power"]


async def test_on_a_desktop(stage, home):
    await visit(stage, home, 1280)
