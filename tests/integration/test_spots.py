"""Spots, taught or drawn."""

from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.template import Template

from .household import add_people, begin, draw, walk

SOFA = {"kitchen": -84, "living_room": -48, "bedroom": -75}


def at(home, who):
    state = home.hass.states.get(f"sensor.{who}_spot")
    return state.state, state.attributes["spot_id"]


async def test_a_taught_spot(hass, home):
    await add_people(hass, "Resident 1")
    phone = home.add_phone(person="person.resident_1", away_after_s=30)
    await begin(home, phone="living_room")
    assert hass.states.get("sensor.phone_spot") is None

    await home.teach(phone, "living_room", 60, duration=600)
    phone.rssi = SOFA
    survey_id = await home.teach(phone, "living_room", 60, spot="Sofa", duration=600)
    await home.run(90)
    assert at(home, "phone") == at(home, "resident_1") == ("Sofa", "living_room/sofa")
    sofa = hass.states.get("binary_sensor.living_room_sofa_occupancy")
    assert (sofa.state, sofa.name) == ("on", "Living room Sofa occupancy")
    assert sofa.attributes["occupants"] == ["Resident 1"]
    assert Template(f"{{{{ area_id('{sofa.entity_id}') }}}}", hass).async_render() == "living_room"

    phone.rssi = None
    await home.run(40)
    assert home.state("sensor.phone_room") == "Living room"
    assert at(home, "phone") == at(home, "resident_1") == ("none", None)
    assert home.state(sofa.entity_id) == "off"

    await walk(home, phone, None, 45)
    assert at(home, "phone") == at(home, "resident_1") == ("not_home", None)

    await home.call("delete_survey", survey_id=survey_id)
    registered = er.async_get(hass).entities
    assert not {sofa.entity_id, "sensor.phone_spot", "sensor.resident_1_spot"} & registered.keys()


async def test_a_drawn_spot(hass, home):
    phone = home.add_phone()
    await begin(home, phone="living_room")
    source = {key: node.source for key, node in home.nodes.items()}
    ground = {
        "rooms": [
            {"area_id": "kitchen", "polygon": [[0, 0], [4, 0], [4, 4], [0, 4]]},
            {"area_id": "living_room", "polygon": [[4, 0], [10, 0], [10, 4], [4, 4]]},
        ],
        "nodes": {source["kitchen"]: {"x": 1, "y": 2}, source["living_room"]: {"x": 9, "y": 2}},
        "spots": [{"area_id": "living_room", "name": "Desk", "x": 9, "y": 2, "radius_m": 1.5}],
    }
    await draw(home, ground=ground)
    phone.rssi = {"kitchen": -86, "living_room": -52, "bedroom": -88}
    await home.run(40)
    assert at(home, "phone") == ("Desk", "living_room/desk")
    assert home.state("binary_sensor.living_room_desk_occupancy") == "on"

    phone.rssi = None
    await walk(home, phone, "kitchen", 30)
    assert at(home, "phone") == ("none", None)
    assert home.state("binary_sensor.living_room_desk_occupancy") == "off"
