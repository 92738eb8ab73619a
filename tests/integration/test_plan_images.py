"""Uploading and serving the pictures of floors."""

import os
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.plan.archive import (
    check_plan_import,
    export_plan,
)
from custom_components.roomprint.plan.images import MAX_IMAGE_BYTES, SPARE_IMAGES, check_image

from .plan_editor import IMAGES, Editor, drawn_plan, picture, plan_folder, with_image


def svg(attributes='viewBox="0 0 80 40"', body=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'.encode()


def huge_png():
    file = BytesIO()
    Image.new("1", (8000, 7000)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
async def editor(home, hass_ws_client, hass_client):
    await home.start()
    return Editor(await hass_ws_client(), await hass_client())


async def teach_pin(home, editor):
    """Draw the plan, teach a pin in the kitchen, and return what tells where the pin is."""
    phone = home.add_phone()
    phone.room = "kitchen"
    await home.settle()
    await editor.save(with_image(drawn_plan(), await editor.add_image(picture())))
    await home.run(3)
    survey_id = await home.teach(phone, "kitchen", x=1.5, y=2.5, duration=60)

    async def where():
        surveys = (await home.call("list_surveys"))["surveys"]
        return next((each["x"], each["y"]) for each in surveys if each["id"] == survey_id)

    return where


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        (picture("PNG"), "image/png"),
        (picture("JPEG"), "image/jpeg"),
        (picture("WEBP"), "image/webp"),
        (svg(), "image/svg+xml"),
        (svg('viewBox="-5,-5,80.5,40.25" width="100%"'), "image/svg+xml"),
        (svg('viewBox="0 0 1e3 .5e3"'), "image/svg+xml"),
        (
            b'\xef\xbb\xbf<?xml version="1.0"?>\r\n' + svg('width="20cm" height="100mm"'),
            "image/svg+xml",
        ),
    ],
    ids=range(7),
)
async def test_each_kind_of_image_comes_back(editor, data, content_type):
    status, answer = await editor.upload(data)
    response = await editor.http.get(f"{IMAGES}/{answer['id']}")

    assert (status, answer["aspect"]) == (200, pytest.approx(2))
    assert response.content_type == content_type
    assert await response.read() == data


async def test_a_phone_photo_is_turned_upright_and_reduced(editor):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6

    _, answer = await editor.upload(picture("JPEG", (5000, 500), exif=exif))
    response = await editor.http.get(f"{IMAGES}/{answer['id']}")

    assert Image.open(BytesIO(await response.read())).size == (410, 4096)
    assert answer["aspect"] == pytest.approx(0.1, rel=0.01)


async def test_an_svg_is_served_so_that_its_script_cannot_run(editor):
    image_id = await editor.add_image(svg(body="<script>document.title = 'ran'</script>"))

    policy = (await editor.http.get(f"{IMAGES}/{image_id}")).headers["Content-Security-Policy"]

    assert {"sandbox", "default-src 'none'"} <= set(policy.split("; "))
    assert "script" not in policy


async def test_images_need_a_login_and_uploads_an_admin(
    editor, hass_client, hass_client_no_auth, hass_read_only_access_token
):
    url = f"{IMAGES}/{await editor.add_image(picture())}"
    stranger, guest = await hass_client_no_auth(), await hass_client(hass_read_only_access_token)

    assert (await stranger.get(url)).status == 401
    assert (await stranger.post(IMAGES, data=picture())).status == 401
    assert (await guest.get(url)).status == 200
    assert (await guest.post(IMAGES, data=picture())).status == 401


@pytest.mark.parametrize(
    ("make", "status", "message"),
    [
        (lambda: b"", 400, "not a PNG, JPEG, WebP or SVG"),
        (lambda: b"%PDF-1.7", 400, "not a PNG, JPEG, WebP or SVG"),
        (lambda: picture("GIF"), 400, "not a PNG, JPEG, WebP or SVG"),
        (lambda: b"<html><body>Sign in</body></html>", 400, "not a PNG, JPEG, WebP or SVG"),
        (lambda: picture("PNG", (900, 900))[:-900], 400, "damaged"),
        (lambda: picture("JPEG", (900, 900))[:-900], 400, "damaged"),
        (lambda: svg()[:-3], 400, "damaged"),
        (lambda: svg('width="100%"'), 400, "no size"),
        (lambda: svg(body="<g/>" * 200_000), 400, "200,000 elements"),
        (huge_png, 400, "52 megapixels"),
        (lambda: bytes(MAX_IMAGE_BYTES + 2), 413, "larger than 15 MB"),
    ],
)
async def test_a_bad_upload_is_explained_and_leaves_the_plan(home, editor, make, status, message):
    image_id = await editor.add_image(picture())
    plan = await editor.save(with_image(drawn_plan(), image_id))

    answer = await editor.upload(make())

    assert answer[0] == status
    assert message in answer[1]["message"]
    assert await editor.plan() == plan
    assert [path.name for path in (plan_folder(home.hass) / "images").iterdir()] == [image_id]


async def test_replacing_or_rescaling_the_image_moves_no_pin_node_or_room(home, editor):
    where_is_the_pin = await teach_pin(home, editor)
    site, model = home.runtime.home.site, home.runtime.training.model
    other = await editor.add_image(picture("JPEG", (1200, 300)))

    for width_m in (8, 25):
        await editor.save(with_image(await editor.plan(), other, width_m))
        await home.run(10)
        assert await where_is_the_pin() == (1.5, 2.5)
        assert home.runtime.home.site == site
        assert home.runtime.training.model is model


async def test_lining_up_a_floor_takes_its_pins_along(home, editor):
    where_is_the_pin = await teach_pin(home, editor)
    plan = await editor.plan()
    floor = plan["floors"]["ground"]
    floor["offset"] = [2, -1]
    for room in floor["rooms"]:
        room["polygon"] = [[x + 2, y - 1] for x, y in room["polygon"]]

    await editor.save(plan)

    assert await where_is_the_pin() == (3.5, 1.5)


async def test_unused_images_are_dropped_oldest_first(home, editor):
    folder = plan_folder(home.hass) / "images"
    ids = []
    for number in range(SPARE_IMAGES + 3):
        ids.append(await editor.add_image(picture(colour=(number, 0, 0))))
        os.utime(folder / ids[-1], (number, number))
        if number == 0:
            await editor.save(with_image(drawn_plan(), ids[0]))

    assert {path.name for path in folder.iterdir()} == {ids[0], *ids[-SPARE_IMAGES:]}


async def test_an_export_brings_back_plan_and_image(home, editor):
    image_id = await editor.add_image(picture())
    plan = await editor.save(with_image(drawn_plan(), image_id))
    files = export_plan(home.runtime.plan)
    await editor.save({})
    (plan_folder(home.hass) / "images" / image_id).unlink()

    with pytest.raises(InputError, match=image_id):
        check_plan_import({**files, f"images/{image_id}": b"junk"})
    imported = check_plan_import(files)
    await home.runtime.plan.async_save(imported.plan, pictures=imported.pictures)

    assert await editor.plan() == plan
    assert await (await editor.http.get(f"{IMAGES}/{image_id}")).read() == picture()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from([*map(picture, ("PNG", "JPEG", "WEBP")), svg()]), st.data())
def test_a_corrupted_image_is_accepted_or_refused_with_a_message(sound, data):
    at = data.draw(st.integers(0, len(sound) - 1))
    patch = data.draw(st.binary(max_size=4))
    try:
        checked = check_image(sound[:at] + patch + sound[at + 1 :])
    except InputError:
        return
    assert checked.aspect > 0
