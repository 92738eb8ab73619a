"""What is stored: faults while saving, files that can't be read, old formats, and removal."""

import gc
import json
import shutil
import weakref
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components.backup.const import EXCLUDE_FROM_BACKUP
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

FIXTURES = Path(__file__).parents[1] / "fixtures"
DISK_FULL = OSError(28, "No space left on device")


@pytest.fixture
async def phone(home):
    """Return a phone that has taught the kitchen."""
    phone = home.add_phone()
    await home.start()
    phone.room = "kitchen"
    await home.teach(phone, "kitchen", 5)
    return phone


def files(home, pattern="**/*"):
    return {path: path.read_bytes() for path in home.folder.glob(pattern) if path.is_file()}


@pytest.mark.parametrize(
    "failures", [[DISK_FULL], [None, DISK_FULL]], ids=["packets", "description"]
)
async def test_a_full_disk_says_so_and_loses_no_finished_survey(home, phone, failures):
    before = files(home, "surveys/*")
    [old] = home.runtime.surveys.all
    with patch("os.fsync", side_effect=failures), pytest.raises(HomeAssistantError, match="space"):
        await home.teach(phone, "kitchen", 5, replaces=old)
    assert files(home, "surveys/*") == before
    assert list(home.runtime.surveys.all) == [old]


async def test_a_pause_that_cannot_be_saved_still_pauses(home, phone):
    with (
        patch("os.fsync", side_effect=DISK_FULL),
        pytest.raises(HomeAssistantError, match="restart"),
    ):
        await home.pause()
    assert home.state("sensor.phone_room") == "unavailable"


async def test_a_kill_at_any_moment_of_a_save_loses_no_finished_survey(home, phone, tmp_path):
    [old] = home.runtime.surveys.all
    moments, replace, unlink = [], Path.replace, Path.unlink

    def then_killed(operation):
        def run(*args, **options):
            moments.append(shutil.copytree(home.folder, tmp_path / str(len(moments))))
            return operation(*args, **options)

        return run

    with (
        patch.object(Path, "replace", then_killed(replace)),
        patch.object(Path, "unlink", then_killed(unlink)),
    ):
        new = await home.teach(phone, "kitchen", 5, replaces=old)

    assert len(moments) >= 6
    for moment in moments:
        await home.stop()
        shutil.rmtree(home.folder)
        shutil.copytree(moment, home.folder)
        await home.start()
        assert set(home.runtime.surveys.all) in ({old}, {old, new}, {new})
        assert not home.issues
        assert not list(home.folder.glob("*/.*"))


@pytest.mark.parametrize("content", [b"{", b"[]", b'{"version": 1}', b'{"version": 99, "new": 1}'])
@pytest.mark.parametrize("pattern", ["state.json", "learned.json", "surveys/*.json"])
async def test_a_damaged_or_newer_file_is_reported_and_left_alone(home, phone, pattern, content):
    await home.stop()
    [path] = home.folder.glob(pattern)
    good = path.read_bytes()
    path.write_bytes(content)

    await home.start()
    assert phone.device.paused == (pattern == "state.json")
    if phone.device.paused:
        with pytest.raises(HomeAssistantError, match="restart"):
            await home.pause(False)
    await home.teach(phone, "kitchen", 5)

    [issue] = home.issues
    assert issue.translation_placeholders["path"] == str(path)
    assert ("newer" in issue.translation_placeholders["reason"]) == (b"99" in content)
    assert home.state("sensor.phone_room") == "Kitchen"
    await home.stop()
    assert path.read_bytes() == content

    path.write_bytes(good)
    await home.start()
    assert not home.issues
    assert len(home.runtime.surveys.all) == 2


async def test_damaged_packets_are_reported_and_the_other_surveys_serve(home, phone, trained_on):
    [path] = home.folder.glob("surveys/*.gz")
    path.write_bytes(path.read_bytes()[:50])
    await home.teach(phone, "bedroom", 5)
    assert [issue.translation_placeholders["path"] for issue in home.issues] == [str(path)]
    assert [survey.room.names for survey in trained_on[-1].surveys] == [("bedroom",)]


async def test_an_export_leaves_out_a_damaged_survey_and_names_it(home, phone, media):
    [damaged] = home.runtime.surveys.all
    good = await home.teach(phone, "bedroom", 5)
    (home.folder / f"surveys/{damaged}.csv.gz").write_bytes(b"damaged")

    result = await home.call("export_surveys")

    assert (result["surveys"], result["left_out"], len(home.issues)) == (1, [damaged], 1)
    await home.call("delete_survey", survey_id=[damaged, good])
    await home.call("import_surveys", path=result["path"])
    assert list(home.runtime.surveys.all) == [good]


async def test_shutdown_saves_the_room_and_a_survey_under_way(home, phone):
    await home.call("start_survey", device_id=phone.device_id, area_id="kitchen")
    await home.run(3)
    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
    await home.settle()
    assert len(files(home, "surveys/*.json")) == 2
    assert b'"kitchen"' in (home.folder / "state.json").read_bytes()


async def test_all_is_where_a_backup_takes_it_and_serves_when_restored_elsewhere(
    home, phone, tmp_path, trained_on
):
    await home.pause()
    await home.stop()
    config = Path(home.hass.config.config_dir)
    for path in files(home):
        assert not any(path.relative_to(config).match(each) for each in EXCLUDE_FROM_BACKUP)
    home.hass.config.config_dir = str(shutil.move(config, tmp_path / "restored"))
    trained_on.clear()
    await home.start()
    assert (len(home.runtime.surveys.all), phone.device.paused, trained_on) == (1, True, [])


async def test_removing_a_device_leaves_only_its_surveys(home, phone):
    device_id = phone.device_id
    await home.run(120, step=2)
    await home.reload()
    home.hass.config_entries.async_remove_subentry(home.entry, phone.id)
    await home.run(2)
    assert dr.async_get(home.hass).async_get(device_id) is None
    assert not [each for each in home.hass.states.async_entity_ids() if "phone" in each]
    assert not any(phone.id.encode() in data for data in files(home).values())
    assert len(home.runtime.surveys.all) == 1


async def test_removing_roomprint_leaves_nothing(home, phone):
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    await home.run(4000, step=1000)
    assert not home.folder.exists()
    assert not home.issues
    assert not er.async_get(home.hass).entities
    assert not dr.async_entries_for_config_entry(dr.async_get(home.hass), home.entry.entry_id)
    with pytest.raises(ServiceValidationError, match="not loaded"):
        await home.call("train")


async def test_a_hundred_reloads_leak_nothing(home, phone):
    await home.reload()
    listeners, parts = home.hass.bus.async_listeners(), []
    for _ in range(100):
        runtime = home.runtime
        parts += map(weakref.ref, (runtime.tracking, runtime.home, runtime.nodes, phone.device))
        del runtime
        await home.reload()
    await home.run(2)
    gc.collect()
    assert not [part() for part in parts if part()]
    final_write = {"homeassistant_final_write": 0}  # Home Assistant's own delayed saves
    assert home.hass.bus.async_listeners() | final_write == listeners | final_write
    assert home.state("sensor.phone_room") == "Kitchen"


def learned(folder):
    return json.loads((folder / "learned.json").read_text())


async def check_version_1(home, trained_on):
    surveys = {each["kind"]: each for each in (await home.call("list_surveys"))["surveys"]}
    assert (surveys["point"]["x"], surveys["point"]["y"]) == (1.5, 2.5)
    assert surveys["spot"]["spot_name"] == "Bed"
    assert surveys["path"]["path"] == [[1, 1], [3, 1]]
    assert surveys["room"]["area_id"] == "living_room"
    assert sorted(map(len, trained_on[-1].surveys)) == [12, 12, 12, 12]
    assert not home.issues


async def test_the_stored_files_of_version_1_open(home, trained_on):
    shutil.copytree(FIXTURES / "storage/v1", home.folder)
    for key in ("carried", "paused"):
        data = {"address": f"C0:00:00:00:00:0{len(key)}", "kind": "person", "method": "fused"}
        subentry = ConfigSubentry(
            data=data, subentry_id=key, subentry_type="device", title=key, unique_id=None
        )
        home.hass.config_entries.async_add_subentry(home.entry, subentry)
    await home.start()
    await check_version_1(home, trained_on)
    assert (home.state("sensor.carried_room"), home.state("switch.paused_pause")) == (
        "Kitchen",
        "on",
    )
    await home.stop()
    assert learned(home.folder) == learned(FIXTURES / "storage/v1")


async def test_an_export_of_version_1_opens(home, media, trained_on):
    shutil.copy(FIXTURES / "export/v1.zip", media)
    await home.start()
    await home.call("import_surveys", path="v1.zip")
    await check_version_1(home, trained_on)
    assert home.runtime.plan.plan["floors"]["ground"]["rooms"][0]["area_id"] == "kitchen"
