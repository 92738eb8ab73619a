"""The "Wi-Fi and scans" part of a device's form."""

import pytest
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.helpers import entity_registry as er

from custom_components.roomprint.intake.extra_form import MAX_ENTITIES
from custom_components.roomprint.intake.wifi_report import MAX_FOLLOWED

from .test_signal_entities import DBM, register

ADDRESS = "A6:3C:51:7E:90:D4"


@pytest.fixture(autouse=True)
async def started(home, mock_async_zeroconf):
    await async_process_ha_core_config(
        home.hass, {"internal_url": "http://home.test:8123", "external_url": "https://far.test"}
    )
    await home.start()


async def submit(home, form, name, extra):
    answer = {"name": name, "kind": "person"} | ({} if extra is None else {"extra": extra})
    result = await home.hass.config_entries.subentries.async_configure(form["flow_id"], answer)
    await home.settle()
    return form["description_placeholders"]["scan_url"], result


async def add(home, name="Phone", **extra):
    flows = home.hass.config_entries.subentries
    form = await flows.async_init((home.entry.entry_id, "device"), context={"source": "user"})
    form = await flows.async_configure(form["flow_id"], {"heard": "none"})
    return await submit(home, form, name, extra)


async def change(home, extra):
    [subentry_id] = home.entry.subentries
    form = await home.entry.start_subentry_reconfigure_flow(home.hass, subentry_id)
    return await submit(home, form, "Phone", extra)


def stored(home):
    [subentry] = home.entry.subentries.values()
    return subentry.data


async def test_the_address_shown_is_local_and_the_one_saved(home):
    url, _ = await add(home, scans=True)

    assert url == f"http://home.test:8123/api/webhook/{stored(home)['webhook_id']}"
    assert (await change(home, {"scans": True}))[0] == url
    await change(home, None)
    assert url.endswith(stored(home)["webhook_id"])


async def test_turning_scans_off_and_on_gives_a_new_secret(home):
    first, _ = await add(home, scans=True, wifi_address=ADDRESS)
    await change(home, {"wifi_address": ADDRESS})
    assert "webhook_id" not in stored(home)

    second, _ = await change(home, {"scans": True})
    assert second != first
    assert "wifi_address" not in stored(home)


@pytest.mark.parametrize("typed", [" a6:3c:51:7e:90:d4 ", "A6-3C-51-7E-90-D4", "a63c.517e.90d4"])
async def test_a_wifi_address_may_be_typed_in_any_usual_way(home, typed):
    await add(home, wifi_address=typed)

    assert stored(home)["wifi_address"] == ADDRESS


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("192.168.1.20", "invalid_wifi_address"),
        ("100.100.100.120", "invalid_wifi_address"),
        ("02:00:00:00:00:00", "invalid_wifi_address"),
        ("FF:FF:FF:FF:FF:FF", "invalid_wifi_address"),
        (ADDRESS.lower(), "wifi_address_in_use"),
        (" ", "no_way_in"),
    ],
)
async def test_a_wifi_address_is_refused(home, typed, error):
    await add(home, "First", wifi_address=ADDRESS)

    _, result = await add(home, wifi_address=typed)

    assert result["errors"] == {"base": error}
    assert len(home.entry.subentries) == 1


async def test_an_entity_is_kept_by_its_id_and_even_while_it_shows_nothing(home):
    [entity] = register(home.hass, "router", "signal")
    home.hass.states.async_set(entity.entity_id, -60, DBM)
    await add(home, signal_entities=[entity.entity_id])
    home.hass.states.async_remove(entity.entity_id)
    er.async_get(home.hass).async_update_entity(entity.entity_id, new_entity_id="sensor.renamed")

    _, result = await change(home, {"signal_entities": ["sensor.renamed"]})

    assert result["reason"] == "reconfigure_successful"
    assert stored(home)["signal_entities"] == [entity.id]
    _, result = await add(home, "Other", signal_entities=["sensor.renamed"])
    assert result["errors"] == {"base": "entity_in_use"}


@pytest.mark.parametrize(
    ("keys", "attributes", "error"),
    [
        (["beacon_monitor"], {}, None),
        (["wifi_signal_strength", "wifi_bssid"], DBM, None),
        (["wifi_signal_strength"], DBM, "needs_bssid"),
        (["sim_1_signal_strength", "wifi_bssid"], DBM, "no_signal"),
        (["battery_level"], {"unit_of_measurement": "%"}, "no_signal"),
    ],
)
async def test_which_of_the_apps_sensors_will_do(home, keys, attributes, error):
    entity_id = register(home.hass, "mobile_app", *keys)[0].entity_id
    home.hass.states.async_set(entity_id, -60, attributes)

    _, result = await add(home, signal_entities=[entity_id])

    assert result.get("errors") == (error and {"base": error})
    assert not error or result["description_placeholders"]["entity"] == entity_id


async def test_with_no_local_url_the_path_is_shown(home):
    await home.hass.config.async_update(internal_url=None)
    home.hass.config.api = None

    path, _ = await add(home, scans=True)

    assert path == f"/api/webhook/{stored(home)['webhook_id']}"


async def test_too_many_entities_are_refused(home):
    _, result = await add(home, signal_entities=[f"sensor.s{n}" for n in range(MAX_ENTITIES + 1)])

    assert result["errors"] == {"base": "too_many_entities"}


async def test_more_wifi_addresses_than_a_proxy_follows_are_refused(home):
    for number in range(MAX_FOLLOWED):
        home.add_phone(f"Tablet {number}", wifi_address=f"A6:00:00:00:00:{number:02X}")
    await home.settle()

    _, result = await add(home, wifi_address=ADDRESS)

    assert result["errors"] == {"base": "too_many_wifi_addresses"}
