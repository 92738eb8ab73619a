"""One real Home Assistant for each test file, shared by its tests in order."""

import pytest

from demo.hass.process import run_home_assistant
from demo.household import move_in
from demo.stage import inhabited
from demo.world.home import Home


@pytest.fixture(scope="module")
async def real_hass():
    """Home Assistant, onboarded and empty, with Roomprint installed but not added."""
    async with run_home_assistant() as hass:
        yield hass
        print(hass.log())


@pytest.fixture(scope="module")
def home():
    """The simulated home. Each phone keeps to its room until it is sent elsewhere."""
    return Home()


@pytest.fixture(scope="module")
async def stage(real_hass, home):
    """The home running, with its floors, areas and nodes in Home Assistant."""
    async with inhabited(real_hass, home) as stage:
        yield stage


@pytest.fixture(scope="module")
async def demo(stage, home):
    """The whole demo: phones tracked, plan, survey, people, a following light and a dashboard."""
    return await move_in(stage, home)
