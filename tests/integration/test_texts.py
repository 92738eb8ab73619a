"""Every action, field and error has its text."""

import json
import re
from pathlib import Path

from homeassistant.helpers.service import async_get_all_descriptions

from custom_components.roomprint.actions import files, surveys, tracking

ROOT = Path(__file__).parents[2] / "custom_components/roomprint"
STRINGS = json.loads((ROOT / "strings.json").read_text())
ICONS = json.loads((ROOT / "icons.json").read_text())


def test_the_translation_is_the_source():
    assert json.loads((ROOT / "translations/en.json").read_text()) == STRINGS


def test_every_error_has_a_message():
    source = "".join(path.read_text() for path in ROOT.rglob("*.py"))
    used = set(re.findall(r'\b(?:refused|failed)\(\s*"(\w+)"', source))
    assert "unknown_area" in used
    assert used <= STRINGS["exceptions"].keys()


async def test_the_editor_offers_each_actions_fields(home):
    await home.start()
    described = (await async_get_all_descriptions(home.hass))["roomprint"]
    for action in (*files.ACTIONS, *surveys.ACTIONS, *tracking.ACTIONS):
        name = action.handler.__name__
        offered = {
            inner
            for key, field in described[name]["fields"].items()
            for inner in field.get("fields", [key])
        }
        assert offered == set(map(str, action.fields))
        assert offered == STRINGS["services"][name].get("fields", {}).keys()
        assert name in ICONS["services"]
