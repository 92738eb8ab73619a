"""When training runs, and the process that runs it."""

import asyncio
import os
import signal
import sys
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.roomprint.runtime import process

TRAINING = "sensor.roomprint_training"


def states(changes):
    return [state for entity_id, state in changes if entity_id == TRAINING]


async def test_the_full_model_waits_until_teaching_pauses(home, changes):
    phone = home.add_phone()
    await home.start()
    phone.room = "kitchen"
    changes.clear()
    for area_id in ("kitchen", "living_room"):
        await home.teach(phone, area_id, 45)
        await home.run(10)
    assert states(changes) == ["quick", "waiting"] * 2
    await home.run(25)
    assert states(changes)[4:] == ["full", "ready"]


async def test_a_restart_reuses_the_model_unless_it_is_damaged(home, trained_on):
    await home.start()
    await home.call("train")
    trained_on.clear()
    await home.reload()
    assert (home.state(TRAINING), trained_on) == ("ready", [])

    [model] = home.folder.glob("model/*")
    model.write_bytes(model.read_bytes()[:100])
    await home.reload()
    assert len(trained_on) == len(list(home.folder.glob("model/*"))) == 1
    assert not home.issues


async def test_a_full_disk_keeps_the_old_model_logs_once_and_recovers(home, caplog):
    phone = home.add_phone()
    await home.start()
    phone.room = "kitchen"
    full = OSError(28, "No space left on device")
    with patch("custom_components.roomprint.engine.training_job.save_model", side_effect=full):
        await home.teach(phone, "kitchen", 5)
        await home.run(1300, step=100)
        with pytest.raises(HomeAssistantError, match="No space left"):
            await home.call("train")
    assert (home.state(TRAINING), home.state("sensor.phone_room")) == ("failed", "Kitchen")
    assert caplog.text.count("Training failed") == 1

    await home.run(700, step=100)
    assert home.state(TRAINING) == "ready"


class TestInAChildProcess:
    @pytest.fixture
    def quick_training(self):
        """Leave training as it is."""

    @pytest.fixture
    def children(self):
        """Return a queue of the processes that are started. Each is halted at once."""
        started, create = asyncio.Queue(), asyncio.create_subprocess_exec

        async def halted(*args, **options):
            child = await create(*args, **options)
            os.kill(child.pid, signal.SIGSTOP)
            started.put_nowait(child)
            return child

        return patch.object(process.asyncio, "create_subprocess_exec", halted), started

    async def test_it_needs_no_home_assistant_scikit_learn_or_litert(self, home, tmp_path):
        hidden = dict.fromkeys(("homeassistant", "sklearn", "ai_edge_litert", "scipy"))
        (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules.update({hidden})")
        phone = home.add_phone()
        home.add_area("Hall", "ground")
        await home.start()
        phone.rssi = {"kitchen": -66, "living_room": -66, "bedroom": -72}
        with patch.object(sys, "path", [str(tmp_path), *sys.path]):
            await home.teach(phone, "hall", 25)
            await home.run(10)
            assert home.state("sensor.phone_room") == "Hall"
            await home.call("train")
        await home.run(10)
        assert (home.state(TRAINING), home.state("sensor.phone_room")) == ("ready", "Hall")

    async def test_the_old_model_serves_meanwhile_and_a_change_or_reload_cancels(
        self, home, children
    ):
        halting, started = children
        phone = home.add_phone()
        await home.start()
        phone.room = "bedroom"
        with halting, patch.object(home, "settle", home.hass.async_block_till_done):
            await home.run(31)
            full = await started.get()
            assert (home.state(TRAINING), home.state("sensor.phone_room")) == ("full", "Bedroom")

            await home.teach(phone, "bedroom", 3)
            quick = await started.get()
            assert full.returncode == -signal.SIGKILL

            await home.stop()
            assert quick.returncode == -signal.SIGKILL
        await home.start()
        assert (home.state(TRAINING), len(home.runtime.surveys.all)) == ("waiting", 1)

    async def test_a_killed_process_is_reported_and_tried_again(self, home, children):
        halting, started = children
        await home.start()
        with halting:
            home.add_area("Hall")
            (await started.get()).kill()
            await home.settle()
        assert (home.state(TRAINING), home.runtime.training.error) == (
            "failed",
            "the process ended with status -9",
        )
        await home.run(610, step=610)
        assert "hall" in home.runtime.training.model.rooms
