"""Adding Roomprint and its devices, through the forms."""

import base64

import pytest
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from ..home import ibeacon_advert, manufacturer_advert, private_address

IRK = bytes(range(16, 32))
UUID = "e2c56db5-dffb-48d2-b060-d0f5a71096e0"
SETTINGS = {"name": "Phone", "kind": "person"}


async def begin(home, subentry_id=None):
    context = {"source": "reconfigure", "subentry_id": subentry_id}
    return await home.hass.config_entries.subentries.async_init(
        (home.entry.entry_id, "device"), context=context if subentry_id else {"source": "user"}
    )


async def answer(home, result, *answers):
    for each in answers:
        result = await home.hass.config_entries.subentries.async_configure(result["flow_id"], each)
    await home.settle()
    return result


async def add(home, *answers):
    return await answer(home, await begin(home), *answers)


def options(form):
    return form["data_schema"].schema["heard"].config["options"]


async def heard_in_kitchen(home, address, advert=b"\x02\x01\x06"):
    await home.run(5, lambda: home.nodes["kitchen"].hear(address, -55, advert))
    return home.state("sensor.phone_room") == "Kitchen"


async def test_adding_asks_nothing_and_works_once(home):
    flows = home.hass.config_entries.flow
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    form = await flows.async_init("roomprint", context={"source": "user"})
    assert form["data_schema"] is None
    home.entry = (await flows.async_configure(form["flow_id"], {}))["result"]
    await home.settle()
    assert len(home.runtime.nodes.all) == 3

    again = await flows.async_init("roomprint", context={"source": "user"})
    assert again["reason"] == "single_instance_allowed"


async def test_the_list_is_nearest_first_and_shows_no_key(home):
    hass, kitchen = home.hass, home.nodes["kitchen"]
    home.neighbours = []
    tracked = home.add_phone("Tracked")
    await home.start()
    app = MockConfigEntry(domain="mobile_app", title="Pixel")
    app.add_to_hass(hass)
    pixel = dr.async_get(hass).async_get_or_create(
        config_entry_id=app.entry_id, identifiers={("mobile_app", "pixel")}, name="Pixel"
    )
    sensor = er.async_get(hass).async_get_or_create(
        "sensor", "mobile_app", "pixel_ble_emitter", config_entry=app, device_id=pixel.id
    )
    hass.states.async_set(sensor.entity_id, "Stopped", {"id": f"{UUID}_100_1"})
    MockConfigEntry(
        domain="private_ble_device", title="iPhone", data={"irk": IRK.hex()}
    ).add_to_hass(hass)
    kitchen.hear(private_address(IRK, 1), -60, manufacturer_advert(0x4C, b"\x10\x01\x00"))
    kitchen.hear("C1:00:00:00:00:01", -70)
    kitchen.hear("51:00:00:00:00:02", -45, ibeacon_advert(UUID, 7, 8))
    kitchen.hear("52:00:00:00:00:03", -30)  # rotates, and no key is known
    kitchen.hear(home.nodes["bedroom"].source, -30, ibeacon_advert(UUID, 1, 1))
    kitchen.hear(tracked.address, -30)

    listed = options(await begin(home))

    assert [each["label"] for each in listed] == [
        f"iBeacon · -45 dBm, Kitchen node · {UUID}_7_8",
        "iPhone · Private BLE Device · -60 dBm, Kitchen node",
        "-70 dBm, Kitchen node · C1:00:00:00:00:01",
        "Pixel · Companion app",
        "No Bluetooth",
    ]
    assert IRK.hex() not in str(listed)


async def test_a_private_ble_device_is_picked_and_followed(home):
    hass = home.hass
    await home.start()
    home.nodes["kitchen"].hear(private_address(IRK, 1), -60)
    form = await hass.config_entries.flow.async_init(
        "private_ble_device", context={"source": "user"}
    )
    made = await hass.config_entries.flow.async_configure(form["flow_id"], {"irk": IRK.hex()})

    await add(home, {"heard": made["result"].entry_id}, SETTINGS)

    assert await heard_in_kitchen(home, private_address(IRK, 2))


@pytest.mark.parametrize("heard_before", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        IRK.hex(),
        IRK[::-1].hex().upper(),
        f" irk:{IRK.hex(' ')} ",
        base64.b64encode(IRK[::-1]).decode(),
        "IRK:" + base64.b64encode(IRK).decode(),
    ],
)
async def test_a_key_works_however_it_is_spelled(home, text, heard_before):
    await home.start()
    if heard_before:
        home.nodes["kitchen"].hear(private_address(IRK, 1), -60)

    result = await add(home, {"identifier": text}, SETTINGS)

    assert (result["data"]["irk"] == IRK.hex()) or not heard_before
    assert result["description"] == (None if heard_before else "unheard_key")
    assert await heard_in_kitchen(home, private_address(IRK, 2))


@pytest.mark.parametrize(
    "text",
    [f"{UUID}_100_1", f"{UUID.upper()}-100-1", f"{UUID.replace('-', '')}_100_1"],
)
async def test_an_ibeacon_id_works_however_it_is_spelled(home, text):
    await home.start()
    await add(home, {"identifier": text}, SETTINGS)
    assert not await heard_in_kitchen(home, "50:00:00:00:00:01", ibeacon_advert(UUID, 100, 2))
    assert await heard_in_kitchen(home, "50:00:00:00:00:02", ibeacon_advert(UUID, 100, 1))


@pytest.mark.parametrize(
    ("given", "errors"),
    [
        ({"identifier": IRK.hex()[:-1]}, {"identifier": "bad_identifier"}),
        ({"identifier": f"{UUID}_70000_1"}, {"identifier": "bad_identifier"}),
        ({"identifier": "c0-00-00-00-00-aa"}, {"identifier": "already_tracked"}),
        ({"identifier": IRK[::-1].hex()}, {"identifier": "already_tracked"}),
        ({}, {"base": "pick_one"}),
        ({"heard": "none", "identifier": "C0:00:00:00:00:BB"}, {"base": "pick_one"}),
    ],
)
async def test_a_bad_identifier_changes_nothing_and_can_be_put_right(home, given, errors):
    home.add_phone("Tag", address="C0:00:00:00:00:AA")
    home.add_phone("Watch", irk=IRK.hex())
    await home.start()

    form = await add(home, given)
    assert form["errors"] == errors
    assert len(home.entry.subentries) == 2

    await answer(home, form, {"identifier": "c000000000bb"}, SETTINGS)
    assert await heard_in_kitchen(home, "C0:00:00:00:00:BB")


@pytest.mark.parametrize("advanced", [{"away_after_s": -100000}, {"method": "guess"}])
async def test_an_absurd_setting_is_refused(home, advanced):
    await home.start()
    with pytest.raises(InvalidData):
        await add(home, {"identifier": IRK.hex()}, {**SETTINGS, "advanced": advanced})
    assert not home.entry.subentries


@pytest.mark.parametrize(
    ("settings", "errors"),
    [
        ({"name": "  "}, {"name": "bad_name"}),
        ({"kind": "pet", "person": "person.one"}, {"person": "not_carried"}),
    ],
)
async def test_settings_that_make_no_sense_are_named(home, settings, errors):
    await home.start()
    form = await add(home, {"identifier": IRK.hex()}, SETTINGS | settings)
    assert form["errors"] == errors


@pytest.mark.parametrize(
    ("settings", "occupant"),
    [
        ({}, True),
        ({"kind": "pet"}, False),
        ({"kind": "thing", "advanced": {"occupant": True}}, True),
    ],
)
async def test_only_people_are_occupants_unless_asked(home, settings, occupant):
    await home.start()
    await add(home, {"identifier": IRK.hex()}, SETTINGS | settings)
    assert [device.occupant for device in home.runtime.devices.values()] == [occupant]


async def test_reconfiguring_keeps_the_entities(home):
    phone = home.add_phone(away_after_s=60)
    await home.start()
    changes = {
        "name": "New phone",
        "kind": "person",
        "identifier": "C0:00:00:00:00:BB",
        "advanced": {"method": "knn"},
    }

    result = await answer(home, await begin(home, phone.id), changes)

    assert result["reason"] == "reconfigure_successful"
    assert (phone.device.method, phone.device.away_after_s) == ("knn", None)
    assert dr.async_get(home.hass).async_get(phone.device_id).name == "New phone"
    assert not await heard_in_kitchen(home, phone.address)
    assert await heard_in_kitchen(home, "C0:00:00:00:00:BB")


async def test_reconfiguring_keeps_the_key_and_does_not_show_it(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    form = await begin(home, phone.id)
    assert IRK.hex() not in str([key.description for key in form["data_schema"].schema])
    await answer(home, form, SETTINGS | {"advanced": {"away_after_s": 45}})
    assert (phone.device.data["irk"], phone.device.away_after_s) == (IRK.hex(), 45)


async def test_options_take_effect(home):
    await home.start()
    before, flows = home.runtime, home.hass.config_entries.options
    form = await flows.async_init(home.entry.entry_id)
    own = {"motion_sensors": ["binary_sensor.kitchen_occupancy"]}
    with pytest.raises(InvalidData):
        await flows.async_configure(form["flow_id"], own)
    await flows.async_configure(form["flow_id"], {"motion_sensors": ["binary_sensor.hall"]})
    await home.settle()
    assert home.entry.options == {"motion_sensors": ["binary_sensor.hall"]}
    assert home.runtime is not before


async def test_a_refused_change_keeps_a_pets_settings_and_can_be_put_right(home):
    collar = home.add_phone("Collar", kind="pet", occupant=True)
    home.hass.states.async_set("person.one", "home")
    await home.start()
    form = await begin(home, collar.id)
    advanced = form["data_schema"].schema["advanced"].schema.schema
    assert next(key for key in advanced if key == "occupant").description["suggested_value"]

    form = await answer(home, form, SETTINGS | {"advanced": {"away_after_s": float("nan")}})
    assert form["errors"] == {"base": "bad_timeout"}
    assert collar.device.kind == "pet"

    await answer(home, form, SETTINGS | {"person": "person.one"})
    assert (collar.device.kind, collar.device.person) == ("person", "person.one")
