"""Fixtures for tests that go through Home Assistant."""

import json
import time
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import callback
from homeassistant.helpers.json import json_bytes
from homeassistant.setup import async_setup_component


@pytest.fixture
def hass_config_dir(tmp_path):
    """Give each test an empty configuration folder."""
    (tmp_path / "config").mkdir()
    return str(tmp_path / "config")


@pytest.fixture
def quick_training(hass):
    """Train in this process, and only quick models. A test overrides this for the real thing."""
    from custom_components.roomprint.engine.training_job import run_job

    async def run(job, report):
        reports = []
        run_job({**json.loads(json_bytes(job)), "quick": True}, reports.append)
        for message in reports:
            report(message)

    with patch("custom_components.roomprint.runtime.process.async_run_job", run):
        yield


@pytest.fixture
async def empty_home(freezer, hass, enable_custom_integrations, quick_training):
    """Return a home with Bluetooth set up and nothing in it."""
    from .home import Home

    with (
        patch("bluetooth_adapters.systems.linux.LinuxAdapters.adapters", {}),
        # The freezer doesn't reach Bluetooth's own clock.
        patch("habluetooth.base_scanner.monotonic_time_coarse", lambda: time.monotonic()),
        patch("habluetooth.manager.monotonic_time_coarse", lambda: time.monotonic()),
    ):
        assert await async_setup_component(hass, "bluetooth", {})
        home = Home(hass, freezer)
        yield home
        await hass.async_block_till_done()
        for entry in hass.config_entries.async_loaded_entries("roomprint"):
            await hass.config_entries.async_unload(entry.entry_id)
        for node in home.nodes.values():
            node.disconnect()
        await hass.async_block_till_done()


@pytest.fixture
async def home(empty_home):
    """Return a home of two floors and three rooms, each with a node. Roomprint is not started."""
    ground, upstairs = empty_home.add_floor("Ground", 0), empty_home.add_floor("Upstairs", 1)
    for name, floor_id in (("Kitchen", ground), ("Living room", ground), ("Bedroom", upstairs)):
        empty_home.add_node(empty_home.add_area(name, floor_id))
    await empty_home.hass.async_block_till_done()
    return empty_home


@pytest.fixture
def media(empty_home, tmp_path):
    """Return the media folder, with the allow-list as Home Assistant sets it by default."""
    config = empty_home.hass.config
    (tmp_path / "media").mkdir()
    config.media_dirs = {"local": str(tmp_path / "media")}
    config.allowlist_external_dirs = {config.path("www"), *config.media_dirs.values()}
    return tmp_path / "media"


@pytest.fixture
def changes(hass):
    """Return a list that fills with each change of state, which is what the recorder stores."""
    found = []

    @callback
    def note(event):
        if new := event.data["new_state"]:
            found.append((new.entity_id, new.state))

    hass.bus.async_listen(EVENT_STATE_CHANGED, note)
    return found


@pytest.fixture
def trained_on():
    """Return a list that fills with the site and surveys of each training in this process."""
    from custom_components.roomprint.engine import training_job

    calls, train = [], training_job.train

    def spy(site, surveys, **options):
        calls.append(SimpleNamespace(site=site, surveys=list(surveys), **options))
        return train(site, calls[-1].surveys, **options)

    with patch.object(training_job, "train", spy):
        yield calls
