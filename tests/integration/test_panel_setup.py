"""Adding a device, teaching, and export and import, as the panel does them."""

import io
from unittest.mock import patch

import pytest
from aiohttp import FormData

from . import panel_client
from .panel_client import CommandError

connect = panel_client.connect

ADDRESS = "C0:11:22:33:44:55"
IMPORT = "/api/roomprint/import"


@pytest.fixture
async def phone(home):
    phone = home.add_phone("Phone")
    phone.room = "kitchen"
    await home.start()
    await home.run(2)
    return phone


def form(**files):
    data = FormData()
    for name, content in files.items():
        data.add_field("file", io.BytesIO(content), filename=name.replace("_", "."))
    return data


async def test_a_heard_device_is_added(hass, home, connect):
    await home.start()
    home.nodes["bedroom"].hear(ADDRESS, -50)
    panel = await connect()
    feed = await panel.subscribe("subscribe")
    nearest = (await panel.call("device/candidates"))[0]
    assert (nearest["id"], nearest["node"], nearest["dbm"]) == (ADDRESS, "Bedroom node", -50)
    await panel.call("device/check", heard=ADDRESS)
    assert not home.entry.subentries

    assert await panel.call("device/add", heard=ADDRESS, name="Cat", kind="pet") == {"note": None}
    await home.settle()
    await panel.catch_up()
    assert [device["name"] for device in feed["home"]["devices"]] == ["Cat"]
    assert not hass.config_entries.subentries.async_progress()


async def test_a_key_that_nobody_uses_is_added_with_a_note(home, connect):
    await home.start()
    panel = await connect()
    added = await panel.call("device/add", identifier="ab" * 16, name="Watch", kind="person")
    assert "No node has heard" in added["note"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"identifier": "nonsense"}, "not an IRK"),
        ({"identifier": "C0:00:00:00:00:04"}, "already tracks"),
        ({"heard": ADDRESS}, "no longer heard"),
        ({"identifier": ADDRESS, "name": " "}, "Give a name"),
        ({"identifier": ADDRESS, "person": "light.hall"}, "person"),
        ({}, "Either pick"),
    ],
)
async def test_a_bad_device_is_refused(hass, home, phone, connect, caplog, fields, message):
    panel = await connect()
    with pytest.raises(CommandError, match=message):
        await panel.call("device/add", **{"name": "New", "kind": "person", **fields})
    assert len(home.entry.subentries) == 1
    assert not hass.config_entries.subentries.async_progress()
    assert "ERROR" not in caplog.text


async def test_a_room_is_taught_with_nobody_watching(home, phone, connect):
    panel = await connect()
    feed = await panel.subscribe("setup/subscribe")
    await panel.call("teach/start", device_id=phone.id, target={"area_id": "kitchen"})
    await home.run(30)
    await panel.catch_up()
    session = feed["sessions"][phone.id]
    assert session["progress"] == pytest.approx(0.5, abs=0.05)
    assert (session["heard"], session["nodes"]) == (True, 3)

    await panel.send("unsubscribe_events", subscription=feed.number)
    await home.run(35)
    feed = await (await connect()).subscribe("setup/subscribe")
    assert feed["sessions"] == {}
    assert [(each["kind"], each["area_id"]) for each in feed["surveys"]] == [("room", "kitchen")]


async def test_a_silent_phone_is_told_and_saves_nothing(home, phone, connect):
    phone.room = None
    await home.run(11)
    panel = await connect()
    feed = await panel.subscribe("setup/subscribe")
    assert feed["devices"][phone.id] == {"heard": False, "ever_heard": True}
    await panel.call("teach/start", device_id=phone.id, target={"area_id": "kitchen"})
    assert not feed["sessions"][phone.id]["heard"]
    with pytest.raises(CommandError, match="nothing was saved"):
        await panel.call("teach/stop", device_id=phone.id)
    assert (feed["surveys"], feed["unsaved"]) == ([], phone.id)
    await panel.call("teach/start", device_id=phone.id, target={"area_id": "kitchen"})
    assert feed["unsaved"] is None


async def test_a_path_is_walked_redone_and_deleted(home, phone, connect):
    panel = await connect()
    feed = await panel.subscribe("setup/subscribe")
    target = {"area_id": "kitchen", "floor_id": "ground", "x": 1, "y": 1, "path": True}

    async def walk(x, ending, **fields):
        await panel.call("teach/start", device_id=phone.id, target=target, **fields)
        await home.run(5)
        await panel.call("teach/corner", device_id=phone.id, x=x, y=1)
        assert feed["sessions"][phone.id]["corners"] == [[1, 1], [x, 1]]
        await panel.call(ending, device_id=phone.id)
        return [survey["path"][-1][0] for survey in feed["surveys"]]

    assert await walk(3, "teach/stop") == [3]
    first = feed["surveys"][0]["id"]
    assert await walk(4, "teach/cancel", replaces=first) == [3]
    assert await walk(5, "teach/stop", replaces=first) == [5]
    assert await walk(6, "teach/stop") == [6, 5]
    await panel.call("survey/delete", survey_id=feed["surveys"][1]["id"])
    assert len(feed["surveys"]) == 1
    with pytest.raises(CommandError, match="no survey"):
        await panel.call("survey/delete", survey_id=first)


async def test_an_export_imports(home, phone, hass_client):
    survey = await home.teach(phone, "kitchen")
    client = await hass_client()
    download = await client.get("/api/roomprint/export")
    assert download.headers["Content-Disposition"].endswith('.zip"')
    archive = await download.read()
    await home.call("delete_survey", survey_id=survey)

    for added in (1, 0):
        answer = await client.post(IMPORT, data=form(export_zip=archive))
        assert answer.status == 200, await answer.text()
        assert (await answer.json())["surveys"] == added
    assert len(home.runtime.surveys.all) == 1


async def test_a_bad_upload_is_refused(home, phone, hass_client):
    client = await hass_client()
    twice = form(a_csv=b"1")
    twice.add_field("file", io.BytesIO(b"2"), filename="a.csv")
    cut_off = {"data": b"--x\r\nnonsense", "headers": {"Content-Type": "multipart/form-data"}}

    async def stream():
        yield b'--x\r\nContent-Disposition: form-data; name="f"; filename="a.zip"\r\n\r\n'
        yield bytes(3_000_000) + b"\r\n--x--\r\n"

    unsized = {"data": stream(), "headers": {"Content-Type": "multipart/form-data; boundary=x"}}
    with patch("custom_components.roomprint.panel.views.MAX_ARCHIVE_BYTES", 2_000_000):
        for request, message in (
            ({"data": form(export_zip=b"PK\x03\x04 broken")}, "export.zip"),
            ({"data": twice}, "Two files"),
            ({"json": {}}, "as a form"),
            (cut_off, "damaged"),
            ({"data": form(export_zip=bytes(3_000_000))}, "larger than 2 MB"),
            (unsized, "larger than 2 MB"),
        ):
            answer = await client.post(IMPORT, **request)
            assert answer.status == 400
            assert message in (await answer.json())["message"]
    assert not home.runtime.surveys.all


async def test_files_are_for_admins(
    phone, hass_client, hass_client_no_auth, hass_read_only_access_token
):
    for client in (await hass_client_no_auth(), await hass_client(hass_read_only_access_token)):
        assert (await client.get("/api/roomprint/export")).status == 401
        assert (await client.post(IMPORT, data=form(a_zip=b""))).status == 401
