"""The finished demo: Roomprint set up for two residents, a following light and a dashboard."""

import io
import random
import shutil
from dataclasses import dataclass

import aiohttp
from PIL import Image, ImageDraw

from . import ROOT
from .dashboard import dashboard
from .hass.client import Client, Json
from .nodes.wifi_proxy import WifiProxy
from .product import add_roomprint, import_site, site_folder, track, write_site
from .stage import Stage
from .world.home import Home
from .world.survey import walk_survey
from .world.wifi import ANDROID_WIFI_ADDRESS, add_wifi

_BLUEPRINT = "roomprint/follow_me_lights.yaml"


@dataclass
class Household:
    """What `move_in` made. `device_ids` has each phone's id in the device registry."""

    entry_id: str
    device_ids: dict[str, str]


def demo_home() -> Home:
    """Return the home with Wi-Fi proxies in its nodes, which hear the Android phone."""
    home = Home(make_node=WifiProxy)
    add_wifi(home, {"android": ANDROID_WIFI_ADDRESS})
    return home


async def move_in(stage: Stage, home: Home) -> Household:
    """Do all that the home's owner would. Training is still under way on return."""
    api = stage.hass.api
    owners: dict[str, Json] = {
        "iphone": {"person": await _add_person(api, "Resident 1", "#1e88e5")},
        "android": {
            "person": await _add_person(api, "Resident 2", "#ef6c00"),
            "extra": {"wifi_address": ANDROID_WIFI_ADDRESS},
        },
        "spare": {"kind": "thing"},
    }
    entry_id = await add_roomprint(api)
    device_ids = {
        key: await track(api, entry_id, phone.name, phone.identity.text, **owners[key])
        for key, phone in home.phones.items()
    }
    surveys = walk_survey(home.site, home.hear, random.Random(0))
    write_site(site_folder(stage.hass), home.site, surveys)
    await import_site(stage.hass)
    await _add_following_light(stage, "person.resident_1")
    await api.ws(
        "lovelace/dashboards/create",
        url_path="who-is-where",
        title="Who is where",
        icon="mdi:home-account",
    )
    await api.ws("lovelace/config/save", url_path="who-is-where", config=dashboard(stage, home))
    await api.ws("frontend/set_system_data", key="core", value={"default_panel": "who-is-where"})
    return Household(entry_id, device_ids)


async def _add_person(api: Client, name: str, colour: str) -> str:
    form = aiohttp.FormData()
    form.add_field("file", _portrait(colour), filename="portrait.png", content_type="image/png")
    image = await api.rest("POST", "/api/image/upload", data=form)
    person = await api.ws(
        "person/create", name=name, picture=f"/api/image/serve/{image['id']}/256x256"
    )
    return f"person.{person['id']}"


def _portrait(colour: str) -> bytes:
    """Return a head and shoulders, as PNG."""
    image = Image.new("RGB", (512, 512), colour)
    pen = ImageDraw.Draw(image)
    pen.circle((256, 200), 96, "white")
    pen.ellipse((86, 326, 426, 660), "white")
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


async def _add_following_light(stage: Stage, person: str) -> None:
    copy = stage.hass.folder / "blueprints/automation" / _BLUEPRINT
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "blueprints/automation" / _BLUEPRINT, copy)
    inputs = {"who": [person], "lights": list(stage.lamps.values()), "off_after": {"seconds": 2}}
    automation = {
        "alias": "The light follows Resident 1",
        "use_blueprint": {"path": _BLUEPRINT, "input": inputs},
    }
    await stage.hass.api.rest("POST", "/api/config/automation/config/follow", json=automation)
    await stage.hass.api.wait_for_state("automation.the_light_follows_resident_1", "on")
