"""An Android phone's advertising rate, through the real Mobile App integration."""

import json
import shutil
from pathlib import Path

import pytest
from homeassistant.setup import async_setup_component

from custom_components.roomprint.storage import storage_folder

from ..home import ibeacon_advert
from . import panel_client
from .panel_client import CommandError

connect = panel_client.connect

UUID = "0b7c1f0e-52d1-4c3a-9a57-3f6f1f2f8d10"
PUSH_URL = "https://push.example/send"
FAST, SLOW = "ble_advertise_low_latency", "ble_advertise_balanced"


class App:
    """What the Companion app does: it registers, reports its sensor, and gets notifications."""

    def __init__(self, client, pushes):
        self._client, self._pushes = client, pushes

    async def register(self):
        names = ("app_id", "app_name", "app_version", "manufacturer", "model", "os_name")
        registration = dict.fromkeys(names, "x") | {
            "device_id": "pixel",
            "os_version": "36",
            "device_name": "Pixel",
            "supports_encryption": False,
            "app_data": {"push_token": "token", "push_url": PUSH_URL},
        }
        answer = await self._client.post("/api/mobile_app/registrations", json=registration)
        self._webhook = f"/api/webhook/{(await answer.json())['webhook_id']}"

    async def report(self, mode):
        sensor = {
            "unique_id": "ble_emitter",
            "name": "BLE transmitter",
            "type": "sensor",
            "state": "Transmitting",
            "attributes": {"id": f"{UUID}_100_1", "Advertise mode": mode},
        }
        await self._client.post(self._webhook, json={"type": "register_sensor", "data": sensor})

    @property
    def commands(self):
        bodies = [body for _, _, body, _ in self._pushes.mock_calls]
        assert all(body["message"] == "command_ble_transmitter" for body in bodies)
        assert all(body["data"]["command"] == "ble_set_advertise_mode" for body in bodies)
        return [body["data"]["ble_advertise"] for body in bodies]


@pytest.fixture
async def app(hass, home, hass_client, aioclient_mock):
    aioclient_mock.post(PUSH_URL, json={})
    for domain in ("homeassistant", "mobile_app"):
        assert await async_setup_component(hass, domain, {})
    phone = home.add_phone("Pixel", ibeacon=f"{UUID}_100_1")
    phone.advert, phone.room, phone.per_second = ibeacon_advert(UUID, 100, 1), "kitchen", 1
    await home.start()
    app = App(await hass_client(), aioclient_mock)
    await app.register()
    await hass.async_block_till_done()
    await app.report("balanced")
    await hass.async_block_till_done()
    return app


@pytest.fixture
async def raised(home, app, connect):
    panel = await connect()
    await panel.call("teach/boost", device_id=home.phones[0].id, on=True)
    await app.report("lowLatency")
    return panel


async def skip(home, seconds):
    home.freezer.tick(seconds - 1)
    await home.run(1)


def stored(hass):
    return json.loads((storage_folder(hass) / "advertising.json").read_text())["modes"]


async def test_the_rate_is_put_back_when_teaching_ends(hass, home, app, raised):
    phone = home.phones[0]
    assert (await raised.subscribe("setup/subscribe"))["boosts"] == {phone.id: True}
    await skip(home, 170)
    await home.teach(phone, "kitchen", 15)
    await skip(home, 170)
    assert app.commands == [FAST]

    await skip(home, 20)
    assert app.commands == [FAST, SLOW]
    await app.report("balanced")
    await skip(home, 300)
    assert app.commands == [FAST, SLOW]
    assert stored(hass) == {}


async def test_raising_again_keeps_the_phones_own_rate(home, app, raised):
    for on in (False, True, False):
        await raised.call("teach/boost", device_id=home.phones[0].id, on=on)
    assert app.commands == [FAST, SLOW, FAST, SLOW]


async def test_it_is_sent_again_for_an_hour(hass, home, app, raised, caplog):
    for _ in range(15):
        await skip(home, 301)
    assert app.commands == [FAST] + [SLOW] * 12
    assert caplog.text.count("may still advertise fast") == 1
    assert stored(hass) == {}


async def test_unloading_puts_it_back(hass, home, app, raised):
    await hass.config_entries.async_unload(home.entry.entry_id)
    assert app.commands == [FAST, SLOW]


async def test_it_is_put_back_after_a_power_cut(hass, home, app, entity_registry):
    await app.report("lowLatency")
    sensor = entity_registry.async_get("sensor.pixel_ble_transmitter").id
    fixture = (Path(__file__).parents[1] / "fixtures/advertising_v1.json").read_text()
    await hass.config_entries.async_unload(home.entry.entry_id)
    path = storage_folder(hass) / "advertising.json"
    path.write_text(fixture.replace("5d1e0c6a9b7f4e2c8a3d6f1b0c9e7a42", sensor))
    await home.start()
    await skip(home, 31)
    assert app.commands == [SLOW]


async def test_nothing_is_sent_if_its_own_rate_cant_be_stored(hass, home, app, connect):
    panel = await connect()
    shutil.rmtree(storage_folder(hass))
    storage_folder(hass).write_text("in the way")
    with pytest.raises(CommandError, match="could not be raised"):
        await panel.call("teach/boost", device_id=home.phones[0].id, on=True)
    assert app.commands == []
    storage_folder(hass).unlink()


async def test_it_isnt_offered_to_a_phone_that_is_fast_already(home, app, connect):
    panel, phone = await connect(), home.phones[0]
    feed = await panel.subscribe("setup/subscribe")
    assert feed["boosts"] == {phone.id: False}
    await app.report("lowLatency")
    await home.run(1)
    with pytest.raises(CommandError, match="Companion"):
        await panel.call("teach/boost", device_id=phone.id, on=True)
    assert feed["boosts"] == {}
