"""Chromium edits the demo's plan, and looks at its card as a user who isn't an admin.

The steps are in frontend/e2e, and need `npm ci` there.
"""

import asyncio
import json
import os

import pytest

from demo import ROOT

E2E = ROOT / "frontend" / "e2e"


async def start_steps(name, hass, api, **settings):
    screenshots = os.environ.get("ROOMPRINT_SCREENSHOTS")
    settings |= {"url": hass.url, "tokens": api.tokens, "screenshots": screenshots}
    return await asyncio.create_subprocess_exec(
        E2E.parent / "node_modules/.bin/tsx",
        E2E / name,
        env={**os.environ, "ROOMPRINT_VISIT": json.dumps(settings)},
        stdout=asyncio.subprocess.PIPE,
    )


@pytest.mark.parametrize("width", [390, 1280])
async def test_editing_in_feet(real_hass, demo, width):
    await real_hass.api.ws("config/core/update", unit_system="us_customary")
    browser = await start_steps("edit-plan.ts", real_hass, real_hass.api, width=width)

    assert await browser.wait() == 0
    assert real_hass.complaints() == []


async def test_a_guest_sees_the_card_across_a_restart_and_no_svg_runs(real_hass, home, demo):
    api = real_hass.api
    svg = (E2E / "ground-floor.svg").read_bytes()
    image_id = (await api.rest("POST", "/api/roomprint/plan/image", data=svg))["id"]
    states = asyncio.Queue()
    await api.subscribe(states.put_nowait, "roomprint/plan/subscribe")
    state = await states.get()
    image = {"id": image_id, "x": 5.5, "y": 3.75, "width_m": 13, "height_m": 9.5}
    state["plan"]["floors"]["ground_floor"]["image"] = image
    await api.ws("roomprint/plan/save", revision=state["revision"], plan=state["plan"])

    guest = await real_hass.add_user("guest")
    await guest.close()
    browser = await start_steps("view-card.ts", real_hass, guest, width=1280, image=image_id)
    assert await browser.stdout.readline() == b"watching\n"
    await real_hass.restart()
    home.phones["iphone"].walker.send_to("kitchen", at_once=True)

    assert await browser.wait() == 0
