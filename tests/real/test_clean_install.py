"""The integration's folder alone, in a Home Assistant with neither scikit-learn nor LiteRT."""

import os
import random
import subprocess

import pytest

from demo.hass.process import run_home_assistant
from demo.product import add_roomprint, import_site, site_folder, track, write_site
from demo.world.space import in_hand
from demo.world.survey import walk_survey

PYTHON = os.environ.get("CLEAN_HASS_PYTHON")

pytestmark = pytest.mark.skipif(not PYTHON, reason="scripts/test makes the clean environment")


@pytest.fixture(scope="module")
async def real_hass():
    async with run_home_assistant(python=PYTHON) as hass:
        yield hass
        print(hass.log())


@pytest.mark.parametrize("package", ["sklearn", "scipy", "ai_edge_litert", "roomprint"])
def test_the_environment_lacks(package, tmp_path):
    attempt = subprocess.run([PYTHON, "-c", f"import {package}"], cwd=tmp_path, capture_output=True)
    assert b"ModuleNotFoundError" in attempt.stderr


async def test_a_room_is_found_with_nothing_taught(stage, home):
    api, phone = stage.hass.api, home.phones["iphone"]
    phone.walker.stand_at(in_hand(home.site, 0, 10, 6))
    await track(api, await add_roomprint(api), "Phone", phone.identity.text)
    await api.wait_for_state("sensor.phone_room", "Kitchen")


async def test_it_trains_and_finds_a_room_without_a_node(stage, home):
    hass = stage.hass
    write_site(site_folder(hass), home.site, walk_survey(home.site, home.hear, random.Random(0)))
    assert (await import_site(hass))["unmatched_sources"] == []
    await hass.api.call("roomprint.train")
    await hass.api.wait_for_state("sensor.roomprint_training", "ready")
    assert list(hass.folder.rglob("model/*"))
    home.phones["iphone"].walker.stand_at(in_hand(home.site, 0, 9.5, 1.2))
    await hass.api.wait_for_state("sensor.phone_room", "Dining room")


async def test_the_surveys_survive_a_restart(stage, home):
    hass = stage.hass
    await hass.restart()
    listed = await hass.api.call("roomprint.list_surveys", response=True)
    assert len(listed["surveys"]) == len(home.site.rooms)
    home.phones["iphone"].walker.stand_at(in_hand(home.site, 1, 1.5, 6.5))
    await hass.api.wait_for_state("sensor.phone_room", "Bathroom")


async def test_nothing_is_logged(stage):
    assert stage.hass.complaints() == []
