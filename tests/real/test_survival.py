"""A survey outlasts a power cut, and comes back from Home Assistant's backup."""

import asyncio
import contextlib

from demo.hass.client import ApiError
from demo.product import add_roomprint, track
from demo.waiting import PATIENCE_S, until


async def surveys(hass):
    return (await hass.api.call("roomprint.list_surveys", response=True))["surveys"]


async def test_a_power_cut_in_training_loses_no_survey(stage, home):
    hass = stage.hass
    # Home Assistant saves its own areas and floors late, and a clean stop makes it do so.
    await hass.restart()
    entry_id = await add_roomprint(hass.api)
    device_id = await track(hass.api, entry_id, "Phone", home.phones["spare"].identity.text)
    await hass.api.wait_for_state("sensor.phone_room", "Studio")
    await hass.api.call("roomprint.start_survey", device_id=device_id, area_id="studio")
    await asyncio.sleep(5)

    saved = await hass.api.call("roomprint.stop_survey", response=True, device_id=device_id)
    await hass.restart(kill=True)

    assert await surveys(hass) == [saved]
    await hass.api.call("roomprint.train")
    await hass.api.wait_for_state("sensor.phone_room", "Studio")


async def test_a_backup_restores_everything(stage):
    hass = stage.hass
    plan = {"floors": {"attic": {"sockets": [[1, 2]]}}}
    await hass.api.ws("roomprint/plan/save", revision=0, plan=plan)
    await hass.api.call("switch.turn_on", entity_id="switch.phone_pause")
    before = await surveys(hass)
    await hass.api.ws("backup/generate", agent_ids=["backup.local"], include_database=False)

    async def finished():
        info = await hass.api.ws("backup/info")
        return info["state"] == "idle" and info["backups"]

    [backup] = await until(finished, "the backup")
    [entry] = await hass.api.ws("config_entries/get", domain="roomprint")
    await hass.api.rest("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    assert not (hass.folder / ".storage/roomprint").exists()

    with contextlib.suppress(ApiError):  # it stops before it answers
        await hass.api.ws(
            "backup/restore",
            backup_id=backup["backup_id"],
            agent_id="backup.local",
            restore_database=False,
        )
    await asyncio.wait_for(hass.process.wait(), PATIENCE_S)
    # The first start only unpacks the backup, and asks for another.
    with contextlib.suppress(RuntimeError, FileNotFoundError):
        await hass.restart()
    await hass.restart()

    assert await surveys(hass) == before
    await hass.api.wait_for_state("switch.phone_pause", "on")
    await hass.api.call("roomprint.train")
    plans = asyncio.Queue()
    await hass.api.subscribe(plans.put_nowait, "roomprint/plan/subscribe")
    assert (await plans.get())["plan"]["floors"]["attic"]["sockets"] == [[1, 2]]
