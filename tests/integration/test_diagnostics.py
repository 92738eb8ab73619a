"""Diagnostics are useful, and safe to post in public."""

import re

from homeassistant.helpers.json import json_dumps
from homeassistant.setup import async_setup_component

from custom_components.roomprint.diagnostics import async_get_config_entry_diagnostics

from ..home import private_address
from .household import add_people, begin, draw

IRK = bytes(range(16, 32))
BEACON = "5f2a9c1e-7b44-4d0a-9e63-0c8d1b7a6f52"


async def test_they_hold_no_key_address_name_or_position(hass, home, hass_client):
    await add_people(hass, "Resident 1")
    phone = home.add_phone("Secret phone", irk=IRK.hex(), person="person.resident_1")
    phone.address = private_address(IRK, 1)
    home.add_phone("Secret tag", ibeacon=f"{BEACON}_100_1", webhook_id="secret-hook")
    home.add_phone("Secret keys", kind="thing", wifi_address="C2:00:00:00:00:09")
    home.nodes["bedroom"].disconnect()
    await begin(home, **{"secret phone": "kitchen"})
    ground = {
        "rooms": [{"area_id": "kitchen", "polygon": [[0, 0], [4.321, 0], [4.321, 4], [0, 4]]}],
        "nodes": {home.nodes["kitchen"].source: {"x": 1.234, "y": 2.345}},
    }
    await draw(home, ground=ground)
    await home.teach(phone, "kitchen", x=3.456, y=1.567, duration=600)

    await home.run(320, step=10)

    assert await async_setup_component(hass, "diagnostics", {})
    client = await hass_client()
    download = await (
        await client.get(f"/api/diagnostics/config_entry/{home.entry.entry_id}")
    ).json()
    diagnostics = download["data"]
    (issue,) = download["issues"]
    assert issue["issue_id"].startswith("node_offline")
    text = json_dumps([diagnostics, issue["issue_id"]]).lower()
    for secret in (IRK.hex(), BEACON[:8], "secret", "resident", "4.32", "1.23", "2.34", "3.45"):
        assert secret not in text
    assert not re.search(r"([0-9a-f]{2}:){2}", text)
    assert "kitchen" not in json_dumps(diagnostics["devices"])

    assert [each["known_by"] for each in diagnostics["devices"]] == [
        ["irk"],
        ["ibeacon"],
        ["address"],
    ]
    assert [each["ever_heard"] for each in diagnostics["devices"]] == [True, False, False]
    kitchen = next(node for node in diagnostics["nodes"] if node["area_id"] == "kitchen")
    assert kitchen["on_plan"]
    assert kitchen["number"] in diagnostics["surveys"][0]["nodes"]


async def test_an_entry_that_is_not_loaded_says_so(hass, home):
    assert await async_get_config_entry_diagnostics(hass, home.entry) == {"loaded": False}
