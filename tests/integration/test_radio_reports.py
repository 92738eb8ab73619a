"""Radio conditions that have broken similar products, from packets in to sensors out."""

import itertools
import random

import pytest

from .household import begin, occupants, record_states, repairs, walk

ROOMS = ("kitchen", "living_room", "bedroom")
taught_or_not = pytest.mark.parametrize("taught", [False, True], ids=["untaught", "taught"])


@pytest.fixture
def phone(home):
    return home.add_phone()


async def settle_in(home, phone, room, *, taught=False, prints=None):
    """Start, teach each room if asked (at the strengths in `prints`), and go to a room."""
    await begin(home, phone=room)
    for each in (prints or ROOMS) if taught else ():
        phone.rssi = prints and prints[each]
        await walk(home, phone, each, 5)
        await home.teach(phone, each, 60, duration=600)
    phone.rssi = prints and prints[room]
    await walk(home, phone, room, 30)


def changes(hass, entity_id="sensor.phone_room"):
    return record_states(hass, entity_id)


@taught_or_not
async def test_a_still_phone_between_two_nodes_keeps_its_room(hass, home, phone, taught):
    await settle_in(home, phone, "kitchen", taught=taught)
    phone.rssi, phone.noise_db = {"kitchen": -66, "living_room": -69, "bedroom": -88}, 5
    phone.per_second = 1
    await home.run(60)
    rooms = changes(hass)
    await home.run(3600)
    assert len(rooms) <= 1
    assert home.state("sensor.phone_room") in ("Kitchen", "Living room")


@pytest.mark.parametrize("others_hear", [True, False])
async def test_one_loud_packet_at_a_far_node_changes_nothing(hass, home, phone, others_hear):
    await settle_in(home, phone, "kitchen")
    rooms = changes(hass)
    phone.per_second = int(others_hear)
    await home.run(3)
    home.nodes["bedroom"].hear(phone.address, -45)
    await home.run(10)
    phone.per_second = 1
    await home.run(20)
    assert (home.state("sensor.phone_room"), rooms) == ("Kitchen", [])


@pytest.mark.parametrize("rssi", [0, 127, -127])
async def test_an_impossible_strength_is_not_a_reading(hass, home, rssi):
    phone = home.add_phone(away_after_s=30)
    await settle_in(home, phone, "kitchen")
    rooms = changes(hass)

    def garble():
        for key in ("bedroom", "kitchen"):
            home.nodes[key].hear(phone.address, rssi)

    await home.run(30, garble)
    assert rooms == []
    phone.room = None
    await home.run(45, garble)
    assert rooms == [("sensor.phone_room", "not_home")]


@taught_or_not
async def test_a_node_that_hears_best_through_the_ceiling_keeps_the_floor(
    hass, home, phone, taught
):
    home.add_node(home.add_area("Study", "upstairs"))
    usual = {
        "kitchen": {"kitchen": -56, "living_room": -74, "bedroom": -86, "study": -76},
        "living_room": {"kitchen": -72, "living_room": -60, "bedroom": -70, "study": -87},
        "bedroom": {"kitchen": -88, "living_room": -76, "bedroom": -55, "study": -73},
        "study": {"kitchen": -77, "living_room": -88, "bedroom": -73, "study": -55},
    }
    await settle_in(home, phone, "living_room", taught=taught, prints=usual)
    floors = changes(hass, "sensor.phone_floor")
    phone.rssi, phone.noise_db = (
        {"kitchen": -72, "living_room": -66, "bedroom": -63, "study": -86},
        4,
    )
    await home.run(300)
    assert (home.state("sensor.phone_floor"), floors) == ("Ground", [])


async def test_a_slow_advertiser_holds_its_room(hass, home, phone):
    phone.per_second, rng = 0, random.Random(0)
    await begin(home, phone="kitchen")
    rooms = changes(hass)
    for _ in range(12):
        phone.advertise()
        await home.run(rng.randint(40, 100))
    assert rooms == [("sensor.phone_room", "Kitchen")]


async def test_a_locked_iphone_holds_its_room_while_confidence_falls(hass, home, phone):
    await settle_in(home, phone, "kitchen")
    rooms, confidence = changes(hass), float(home.state("sensor.phone_confidence"))
    await walk(home, phone, None, 300)
    assert float(home.state("sensor.phone_confidence")) < confidence
    assert occupants(home, "kitchen") == ["Phone"]
    await walk(home, phone, "kitchen")
    assert rooms == []


@taught_or_not
@pytest.mark.parametrize("from_inside", [True, False])
async def test_a_phone_in_the_garden_is_home_but_in_no_room(hass, home, taught, from_inside):
    phone = home.add_phone(away_after_s=60)
    await settle_in(home, phone, "kitchen", taught=taught)
    if not from_inside:
        await walk(home, phone, None, 70)
    written = changes(hass, "binary_sensor.")
    phone.rssi, phone.per_second = {"kitchen": -97, "living_room": -94}, 1
    await home.run(180)
    assert home.state("device_tracker.phone") == "home"
    assert home.state("sensor.phone_room") == "unknown"
    assert [occupants(home, room) for room in ROOMS] == [[], [], []]
    assert "on" not in [state for _, state in written]


async def test_a_phone_is_away_after_a_time_that_suits_it_or_is_set(hass, home):
    fast, slow = home.add_phone("Fast"), home.add_phone("Slow")
    impatient = home.add_phone("Impatient", away_after_s=45)
    slow.per_second = 0
    await begin(home, fast="kitchen", slow="kitchen", impatient="kitchen")
    for _ in range(10):
        await home.run(100)
        slow.advertise()
    fast.room = impatient.room = None

    away_after = {}
    for second in range(5, 1805, 5):
        await home.run(5)
        for name in ("fast", "slow", "impatient"):
            if home.state(f"sensor.{name}_room") == "not_home":
                away_after.setdefault(name, second)
        if len(away_after) == 3:
            break
    assert 45 <= away_after["impatient"] <= 55
    assert 300 < away_after["fast"] <= 420 < away_after["slow"]
    assert home.state("device_tracker.slow") == "not_home"


@taught_or_not
@pytest.mark.parametrize("fault", ["offline", "deaf"])
async def test_a_silent_node_is_left_out_and_reported(hass, home, phone, fault, taught):
    await settle_in(home, phone, "kitchen", taught=taught)
    await home.run(120)
    node, rooms = home.nodes["kitchen"], changes(hass)
    if fault == "offline":
        node.disconnect()
    else:
        node.deaf = True
    await home.run(320)
    assert (home.state("sensor.phone_room"), rooms) == ("Kitchen", [])
    assert repairs(hass) == {(f"node_{fault}", "Kitchen node")}

    node.deaf = False
    if fault == "offline":
        node.connect()
    await home.run(15)
    assert repairs(hass) == set()


@pytest.mark.parametrize(
    ("every_s", "near_dbm", "talkative_dbm"),
    [(3, -63, -69), (110, -55, -78)],
    ids=["shelly", "usb"],
)
async def test_a_talkative_node_does_not_win(hass, home, phone, every_s, near_dbm, talkative_dbm):
    phone.rssi, phone.per_second = {"living_room": talkative_dbm, "bedroom": -88}, 4
    phone.noise_db, seconds = 4, itertools.count()

    def report():
        if next(seconds) % every_s == 0:
            home.nodes["kitchen"].hear(phone.address, round(phone.rng.gauss(near_dbm, 4)))

    await home.start()
    await home.run(60 + 3 * every_s, report)
    rooms = changes(hass)
    await home.run(600, report)
    assert (home.state("sensor.phone_room"), rooms) == ("Kitchen", [])
