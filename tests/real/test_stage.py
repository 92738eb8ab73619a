"""The simulated home, as Home Assistant's own integrations see it."""

from demo.waiting import until


async def test_every_phone_and_node_is_heard(stage, home):
    heard = set()
    expected = {node.source for node in home.nodes.values()} | {home.phones["spare"].identity.text}

    async def all_heard():
        return expected <= heard

    await stage.hass.api.subscribe(
        lambda event: heard.update(advert["address"] for advert in event.get("add", ())),
        "bluetooth/subscribe_advertisements",
    )
    await until(all_heard, "adverts")


async def test_a_phone_goes_where_it_is_sent(stage, home):
    api = stage.hass.api
    await api.call(
        "select.select_option", entity_id="select.simulator_send_iphone_to", option="Gym"
    )
    await api.wait_for_state("sensor.simulator_iphone_is_really_in", "Gym")
    assert home.phones["iphone"].walker.room == "gym"


async def test_a_guest_is_no_admin(real_hass):
    guest = await real_hass.add_user("guest")
    assert not (await guest.ws("auth/current_user"))["is_admin"]
    await guest.close()


async def test_nothing_is_logged(stage):
    assert stage.hass.complaints() == []
