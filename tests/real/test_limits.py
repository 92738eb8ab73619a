"""What is past a limit on size, nesting or rate, in a Home Assistant under the system's caps."""

import asyncio
import gzip
import io
import json
import random
import resource
from collections import Counter

import aiohttp
import psutil
import pytest
from PIL import Image

from custom_components.roomprint.intake.webhook import BURST, POSTS_PER_S
from custom_components.roomprint.transfer.archive import MAX_FILES, pack
from demo.hass.client import ApiError
from demo.nodes.wifi_proxy import WifiProxy
from demo.product import add_roomprint, until_loaded
from demo.waiting import until
from demo.world.home import Home
from demo.world.identities import PrivateAddress
from demo.world.wifi import ANDROID_WIFI_ADDRESS

from .extra_devices import add_device

# For the whole file, on top of what Home Assistant has used when the caps are set.
MORE_MEMORY_MB = 400
MORE_CPU_S = 90

SURVEY = b"time,device,source,rssi,room\n0,tag,a,-50,kitchen\n"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'


@pytest.fixture(scope="module")
def home():
    return Home(make_node=WifiProxy)


@pytest.fixture(scope="module")
async def scan_path(stage, home):
    """Track a phone by every way in, and return its scan address."""
    api, key = stage.hass.api, home.phones["iphone"].identity.text
    entry_id = await add_roomprint(api)
    url = await add_device(
        api, entry_id, "Phone", key, scans=True, wifi_address=ANDROID_WIFI_ADDRESS
    )
    await api.wait_for_state("sensor.phone_room", "Living room")
    await until_loaded(api)
    return url[url.index("/api/") :]


@pytest.fixture(scope="module")
async def capped(stage, scan_path):
    """Past either cap, the kernel refuses memory to Home Assistant or ends it."""
    process = psutil.Process(stage.hass.process.pid)
    memory = process.memory_info().data + MORE_MEMORY_MB * 10**6
    process.rlimit(resource.RLIMIT_DATA, (memory, memory))
    process.rlimit(resource.RLIMIT_CPU, (round(sum(process.cpu_times()[:2])) + MORE_CPU_S,) * 2)
    return stage.hass.api


async def post(api, path, data):
    async with api.http.post(path, data=data) as response:
        return response.status, await response.text()


def bomb(filling, megabytes):
    return gzip.compress(SURVEY) + gzip.compress(filling * 10**6) * megabytes


def blank_png(side):
    Image.new("1", (side, side)).save(file := io.BytesIO(), "png")
    return file.getvalue()


def laughs():
    entities = (f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE svg [<!ENTITY e0 "ha">{"".join(entities)}]>'.encode() + SVG + b"&e10;</svg>"


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (b" " * 1_000_000, 413, "over 32768 bytes"),
        (b"[" * 16_000 + b"]" * 16_000, 400, "nested over 32 levels"),
        (json.dumps({"wifi": {f"{n:012x}": -50 for n in range(1400)}}), 400, "the limit is 512"),
    ],
    ids=["size", "nesting", "radios"],
)
async def test_a_scan_past_a_limit_is_refused(capped, scan_path, body, status, message):
    answer = await post(capped, scan_path, body)
    assert (answer[0], message in answer[1]) == (status, True), answer


async def test_a_flood_of_the_largest_scans_is_held_to_the_rate(capped, scan_path):
    clock = asyncio.get_running_loop().time
    began_s, statuses = clock(), Counter()
    for number in range(3000):
        scan = {"wifi": {f"{number:08x}{n:04x}": -50 for n in range(512)}}
        statuses[(await post(capped, scan_path, json.dumps(scan)))[0]] += 1
    assert statuses.keys() == {200, 429}
    assert statuses[200] <= BURST + POSTS_PER_S * (clock() - began_s)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: {"survey.csv": bytes(101_000_000)}, "more than 100 MB"),
        (lambda: {str(n): b"" for n in range(MAX_FILES + 1)}, "more than 2100 files"),
        (lambda: {"survey.csv.gz": bomb(b"\n", 4000)}, "over 2,000,000 lines"),
        (lambda: {"survey.csv.gz": bomb(b"0", 4000)}, "over 200 MB of text"),
        (lambda: dict.fromkeys(map("{}.csv".format, range(2000)), bomb(b"\n", 1)), "lines in all"),
        (lambda: {"site.json": b"[" * 1_000_000}, "nested over 32 levels"),
        (lambda: {"survey.csv": SURVEY, "plan.json": b"[" * 150_000}, "plan.json"),
        (lambda: {"plan.json": b"[%s0]" % (b"0," * 40_000_000)}, "larger than 10 MB"),
        (lambda: {"roomprint.json": b"[%s0]" % (b"[]," * 3_000_000)}, "over 200,000 lists"),
    ],
    ids=["size", "files", "lines", "text", "all", "site", "nested plan", "long plan", "index"],
)
async def test_an_import_past_a_limit_is_refused(capped, make, message):
    form = aiohttp.FormData()
    form.add_field("file", io.BytesIO(pack(make())), filename="big.zip")
    status, text = await post(capped, "/api/roomprint/import", form)
    assert (status, message in text) == (400, True), text


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: bytes(15_000_100), "larger than 15 MB"),
        (lambda: blank_png(20_000), "more than 52 megapixels"),
        (lambda: SVG + b"<g>" * 4_000_000, "more than 200,000 elements"),
        (laughs, "damaged"),
    ],
    ids=["size", "pixels", "nesting", "entities"],
)
async def test_a_picture_past_a_limit_is_refused(capped, make, message):
    status, text = await post(capped, "/api/roomprint/plan/image", io.BytesIO(make()))
    assert (status in (400, 413), message in text) == (True, True), text


async def test_a_plan_past_a_limit_is_refused(capped):
    plan = {"floors": {"attic": {"sockets": [[1, 1]] * 200_000}}}
    with pytest.raises(ApiError, match="256"):
        await capped.ws("roomprint/plan/save", revision=0, plan=plan)


async def test_a_phone_is_followed_through_floods_of_addresses_and_reports(capped, stage, home):
    phone, node, rng = home.phones["iphone"], home.nodes["kitchen_node"], random.Random(0)

    async def following():
        return node.followed

    await until(following, "the Wi-Fi proxy to be told whom to follow")
    await asyncio.sleep(2)  # for the phone's own address to count as in use
    restless = PrivateAddress(phone.identity.irk, rotation_s=1)
    for number in range(5000):
        node.hear(restless.advert(number), -90)
        node.hear(PrivateAddress(rng.randbytes(16)).advert(0), -90)
        node.report.text = f"1 {number}" + " 0:50" * (10_000 if number % 100 == 0 else 1)
        node.publish(node.report)
        await asyncio.sleep(0)

    phone.walker.send_to("office", at_once=True)
    await capped.wait_for_state("sensor.phone_room", "Office")
    assert "MemoryError" not in stage.hass.log()
    assert stage.hass.log().count("its reports can't be read") == 1
