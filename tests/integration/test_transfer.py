"""Import, export and recordings."""

import asyncio
import io
import json
import shutil
import zipfile
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from PIL import Image

from custom_components.roomprint.engine.recording_file import read_recording
from custom_components.roomprint.engine.site_check import checked_labels
from custom_components.roomprint.engine.site_file import read_site
from custom_components.roomprint.plan.images import check_image
from custom_components.roomprint.plan.schema import parse_plan
from custom_components.roomprint.runtime.node_changes import async_accept_move

SITE = {
    "sources": [
        {"id": "kitchen_node", "x": 1, "y": 1, "floor": 3},
        {"id": "a0:00:00:00:00:02", "x": 7, "y": 1, "floor": 3},
        {"id": "gone", "x": 4, "y": 4, "floor": 3},
    ],
    "rooms": [
        {"id": "kitchen", "floor": 3, "polygon": [[0, 0], [4, 0], [4, 4], [0, 4]]},
        {"id": "Living Room", "floor": 3, "polygon": [[4, 0], [8, 0], [8, 4], [4, 4]]},
    ],
}


def survey_text(room="kitchen", x=2):
    rows = (
        f"{second},tag,{source},{rssi},{room},3,{x},2"
        for second in range(30)
        for source, rssi in (("kitchen_node", -55), ("a0:00:00:00:00:02", -78), ("gone", -70))
    )
    return "time,device,source,rssi,room,floor,x,y\n" + "\n".join(rows)


@pytest.fixture
def folder(media):
    (media / "site").mkdir()
    (media / "site/site.json").write_text(json.dumps(SITE))
    (media / "site/survey_1.csv").write_text(survey_text())
    (media / "site/test_walk.csv").write_text(survey_text("Living Room", 6))
    return media / "site"


def everything(home):
    """Return all that an import could change."""
    stored = Path(home.hass.config.path(".storage/roomprint"))
    return (
        dict(home.runtime.surveys.all),
        home.runtime.plan.plan,
        set(ar.async_get(home.hass).areas),
        set(fr.async_get(home.hass).floors),
        sorted(stored.glob("surveys/*")),
    )


async def test_a_site_folder_is_matched_to_areas_floors_and_nodes(home, folder):
    phone = home.add_phone()
    await home.start()

    result = await home.call("import_surveys", path="site")

    assert result == {
        "surveys": 1,
        "already_present": 0,
        "packets": 90,
        "plan": True,
        "unmatched_sources": ["gone"],
    }
    ground = home.runtime.plan.plan["floors"]["ground"]
    assert [room["area_id"] for room in ground["rooms"]] == ["kitchen", "living_room"]
    assert ground["nodes"][home.nodes["living_room"].source]["x"] == 7
    phone.room = "kitchen"
    await home.run(10)
    assert home.state("sensor.phone_room") == "Kitchen"
    assert 0 < float(home.state("sensor.phone_x")) < 4

    again = await home.call("import_surveys", path=str(folder))
    assert (again["surveys"], again["already_present"]) == (0, 1)


async def test_a_zipped_folder_and_a_lone_survey_import_too(home, folder, media):
    await home.start()
    shutil.make_archive(media / "zipped", "zip", media, "site")
    assert (await home.call("import_surveys", path="zipped.zip"))["surveys"] == 1

    (media / "one.csv").write_text("time,device,source,rssi,room\n0,tag,Bedroom node,-50,Bedroom")
    await home.call("import_surveys", path="one.csv")
    survey = next(each for each in home.runtime.surveys.all.values() if each.name == "one.csv")
    assert (survey.area_ids, survey.sources) == (("bedroom",), (home.nodes["bedroom"].source,))


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("site.json", "{", "site.json"),
        ("survey_2.csv", "time,device,source,rssi,room\n0,tag,gone,loud,kitchen", "survey_2.csv"),
        ("survey_2.csv", survey_text("cellar"), "cellar"),
        ("survey_2.csv", "time,device,source,rssi,room\n", "survey_2.csv"),
        ("roomprint.json", '{"version": 99}', "newer version"),
        (
            "site.json",
            json.dumps({**SITE, "rooms": [*SITE["rooms"], {**SITE["rooms"][0], "id": "sauna"}]}),
            "no area is called sauna",
        ),
    ],
    ids=["json", "cell", "room", "empty", "version", "area"],
)
async def test_a_bad_import_names_the_cause_and_changes_nothing(home, folder, name, text, named):
    await home.start()
    (folder / name).write_text(text)
    before = everything(home)
    with pytest.raises(ServiceValidationError, match=named):
        await home.call("import_surveys", path="site")
    assert everything(home) == before


async def test_areas_are_created_only_if_all_goes_well(empty_home, folder):
    home = empty_home
    await home.start()
    before = everything(home)
    full = patch("custom_components.roomprint.plan.store.write_document", side_effect=OSError(28))
    with full, pytest.raises(HomeAssistantError):
        await home.call("import_surveys", path="site", create_areas=True)
    assert everything(home) == before

    await home.call("import_surveys", path="site", create_areas=True)
    assert set(ar.async_get(home.hass).areas) == {"kitchen", "living_room"}


async def test_a_drawn_plan_is_replaced_only_when_asked(home, folder):
    await home.start()
    mine = {"area_id": "bedroom", "polygon": [[0, 0], [3, 0], [3, 3]]}
    await home.runtime.plan.async_save(parse_plan({"floors": {"upstairs": {"rooms": [mine]}}}))
    before = everything(home)
    with pytest.raises(ServiceValidationError, match="Replace the plan"):
        await home.call("import_surveys", path="site")
    assert everything(home) == before
    assert (await home.call("import_surveys", path="site", replace_plan=True))["plan"]


async def furnish(home):
    """Import a site, add a picture, and teach a point, a spot and a room that is then deleted."""
    phone = home.add_phone(irk="ab" * 16, address="C0:00:00:00:00:77")
    await home.start()
    await home.call("import_surveys", path="site")
    Image.new("RGB", (8, 4)).save(buffer := io.BytesIO(), "png")
    picture = check_image(buffer.getvalue())
    plan = json.loads(json.dumps(home.runtime.plan.plan))
    plan["floors"]["ground"]["image"] = {
        "id": picture.id,
        "x": 4,
        "y": 2,
        "width_m": 8,
        "height_m": 4,
        "rotation_deg": 0,
    }
    await home.runtime.plan.async_save(parse_plan(plan), pictures=[picture])
    phone.room = "kitchen"
    await home.teach(phone, "kitchen", 3, x=1.5, y=2.5)
    await home.teach(phone, "bedroom", 3, spot="Big bed")
    await home.teach(phone, home.add_area("Shed"), 3)
    ar.async_get(home.hass).async_delete("shed")
    await home.settle()
    return picture


async def test_an_export_restores_everything(home, folder, media):
    picture = await furnish(home)
    surveys, plan = await home.call("list_surveys"), home.runtime.plan.plan
    path = (await home.call("export_surveys"))["path"]
    with zipfile.ZipFile(path) as archive:
        assert not any(b"ab" * 16 in archive.read(name) for name in archive.namelist())
    await start_afresh(home)

    await home.call("import_surveys", path=path)

    assert await home.call("list_surveys") == surveys
    assert home.runtime.plan.plan == plan
    assert home.runtime.plan.images.read(picture.id) == picture.data
    assert (await home.call("import_surveys", path=path))["already_present"] == 4


async def start_afresh(home):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    shutil.rmtree(home.folder)
    await home.start()


async def test_an_export_of_more_rows_than_one_survey_may_have_is_restored(home, media):
    await home.start()
    with patch("custom_components.roomprint.transfer.bundle.MAX_SURVEY_LINES", 100):
        for x in range(3):
            (media / "one.csv").write_text(survey_text(x=x))
            await home.call("import_surveys", path="one.csv")
        path = (await home.call("export_surveys"))["path"]
        await start_afresh(home)

        assert (await home.call("import_surveys", path=path))["packets"] == 270


@pytest.mark.parametrize("limit", ["bundle.MAX_LINES", "archive.MAX_ARCHIVE_BYTES"])
async def test_an_export_that_could_not_be_imported_is_not_made(home, folder, media, limit):
    await furnish(home)
    lowered = patch(f"custom_components.roomprint.transfer.{limit}", 100)
    with lowered, pytest.raises(HomeAssistantError, match="could not be imported again"):
        await home.call("export_surveys", path="out.zip")
    assert not (media / "out.zip").exists()


async def test_an_export_leaves_out_a_survey_whose_readings_were_all_withdrawn(home, media):
    await home.start()
    for room in ("Kitchen", "Bedroom"):
        (media / "one.csv").write_text(f"time,device,source,rssi,room\n0,a,{room} node,-50,{room}")
        await home.call("import_surveys", path="one.csv")
    await async_accept_move(home.runtime, home.nodes["bedroom"].source)

    export = await home.call("export_surveys")
    await start_afresh(home)
    await home.call("import_surveys", path=export["path"])

    assert len(export["left_out"]) == export["surveys"] == 1
    assert [each.area_ids for each in home.runtime.surveys.all.values()] == [("kitchen",)]


async def test_an_import_of_too_many_surveys_changes_nothing(home, folder):
    await home.start()
    (folder / "survey_2.csv").write_text(survey_text(x=3))
    before = everything(home)
    one = patch("custom_components.roomprint.surveys.library.MAX_SURVEYS", 1)
    with one, pytest.raises(ServiceValidationError, match="at most 1 surveys"):
        await home.call("import_surveys", path="site")
    assert everything(home) == before


async def test_an_export_finds_areas_and_floors_that_have_other_ids(home, folder):
    await furnish(home)
    path = (await home.call("export_surveys"))["path"]
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    shutil.rmtree(home.hass.config.path(".storage/roomprint"))
    areas, floors = ar.async_get(home.hass), fr.async_get(home.hass)
    areas.async_delete("kitchen")
    areas.async_delete("living_room")
    floors.async_delete("ground")
    areas.async_update(home.add_area("Galley", home.add_floor("Deck")), name="Kitchen")
    await home.start()

    await home.call("import_surveys", path=path, create_areas=True)

    rooms = home.runtime.plan.plan["floors"]["deck"]["rooms"]
    assert [room["area_id"] for room in rooms] == ["galley", "living_room"]
    point = next(s for s in (await home.call("list_surveys"))["surveys"] if s["kind"] == "point")
    assert (point["area_id"], point["floor_id"], point["x"]) == ("galley", "deck", 1.5)


async def test_the_command_reads_an_unpacked_export(home, folder, tmp_path):
    await furnish(home)
    shutil.unpack_archive((await home.call("export_surveys"))["path"], tmp_path / "out")
    site = read_site(tmp_path / "out/site.json")
    surveys = [
        checked_labels(read_recording(path), site, path.name)
        for path in (tmp_path / "out").glob("survey_*")
    ]
    assert {room for each in surveys for room in each.room.names} == {"kitchen", "bedroom", "shed"}
    assert {floor for each in surveys if "bedroom" in each.room.names for floor in each.floor} == {
        1
    }


@pytest.mark.parametrize(
    ("action", "path", "message"),
    [
        ("import_surveys", "../config", "allowlist_external_dirs"),
        ("import_surveys", "link", "allowlist_external_dirs"),
        ("import_surveys", "nothing.zip", "No such file"),
        ("export_surveys", "../config/out.zip", "allowlist_external_dirs"),
        ("export_surveys", "link/out.zip", "allowlist_external_dirs"),
        ("export_surveys", "../config/www/out.zip", "without logging in"),
        ("export_surveys", "holiday.jpg", "must end in .zip"),
        ("record", "../config/www/out.csv", "without logging in"),
    ],
)
async def test_paths_obey_the_allow_list(home, media, action, path, message):
    await home.start()
    (media / "link").symlink_to(home.hass.config.config_dir)
    with pytest.raises(ServiceValidationError, match=message):
        await home.call(action, path=path)
    assert not list(media.parent.glob("config/**/out.*"))


async def test_a_recording_is_in_the_commands_format_and_leaves_out_paused_devices(home, media):
    phone, other = home.add_phone(), home.add_phone("Other")
    phone.room = other.room = "kitchen"
    await home.start()
    # Settling would wait for the action, which waits for time to pass.
    with patch.object(home, "settle", lambda: asyncio.sleep(0)):
        recording = asyncio.create_task(home.call("record", duration=9.9, area_id="Kitchen"))
        while not phone.device.taps:
            await home.settle()
        await home.run(4)
        await home.hass.services.async_call(
            "switch", "turn_on", {"entity_id": "switch.other_pause"}, blocking=True
        )
        await home.run(10)

    result = await recording

    packets = read_recording(result["path"])
    assert Path(result["path"]).parent == media / "roomprint"
    assert (packets.device.names, packets.room.names) == (("Phone",), ("kitchen",))
    assert set(packets.source.names) == {node.source for node in home.nodes.values()}
    assert len(packets) == result["packets"] == 60


async def test_a_survey_whose_only_label_is_a_deleted_floor_is_left_out_of_an_export(home, media):
    await home.start()
    (media / "one.csv").write_text("time,device,source,rssi,floor\n0,a,Bedroom node,-50,1\n")
    await home.call("import_surveys", path="one.csv")
    for floor_id in ("ground", "upstairs"):
        fr.async_get(home.hass).async_delete(floor_id)
    ar.async_get(home.hass).async_update("kitchen", floor_id=home.add_floor("New", 0))
    await home.settle()
    assert (await home.call("export_surveys"))["left_out"] == list(home.runtime.surveys.all)
