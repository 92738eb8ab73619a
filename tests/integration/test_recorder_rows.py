"""How closely the sensors follow a device, and how few rows they write for it."""

import itertools
import math
import random

import pytest
from homeassistant.helpers import entity_registry as er

from custom_components.roomprint.dead_band import DeadBand
from custom_components.roomprint.plan.schema import parse_plan
from custom_components.roomprint.runtime.location import Location, Presence

CENTRES = {f"room_{n}": (4 * (n % 3) + 2, 4 * (n // 3) + 2) for n in range(6)}


@pytest.fixture
async def phone(empty_home):
    """Return a phone with 4 dB of noise, in six drawn rooms that each have a node."""
    home, rooms, nodes = empty_home, [], {}
    for key, (x, y) in CENTRES.items():
        nodes[home.add_node(home.add_area(key)).source] = {"x": x, "y": y}
        outline = [[x - 2, y - 2], [x + 2, y - 2], [x + 2, y + 2], [x - 2, y + 2]]
        rooms.append({"area_id": key, "polygon": outline})
    phone = home.add_phone()
    phone.noise_db, phone.per_second = 4, 4
    await home.start()
    await home.runtime.plan.async_save(
        parse_plan({"floors": {"": {"rooms": rooms, "nodes": nodes}}})
    )
    stand(phone, 2.5, 2.5)
    await home.run(60)
    return phone


def stand(phone, x, y):
    phone.rssi = {
        key: -55 - 25 * math.log10(math.hypot(x - cx, y - cy, 1))
        for key, (cx, cy) in CENTRES.items()
    }


def rows(changes):
    return [each for each in changes if ".phone" in each[0]]


async def test_a_still_phone_writes_almost_nothing(empty_home, phone, changes):
    changes.clear()
    await empty_home.run(900)
    assert len(rows(changes)) <= 3


@pytest.mark.parametrize("taught", [CENTRES, ()], ids=["taught", "untaught"])
async def test_a_change_of_room_costs_at_most_six_rows(empty_home, phone, changes, taught):
    rng = random.Random(0)

    def stroll():
        stand(phone, *(each + rng.uniform(-1.8, 1.8) for each in CENTRES[key]))

    for key in taught:
        await empty_home.call("start_survey", device_id=phone.device_id, area_id=key, duration=30)
        await empty_home.run(30, stroll)
    await empty_home.run(5)
    changes.clear()
    for key in ("room_3", "room_1", "room_5", "room_2", "room_4", "room_0") * 2:
        x, y = (each + rng.uniform(-1, 1) for each in CENTRES[key])
        stand(phone, x, y)
        await empty_home.run(30)
        assert empty_home.state("sensor.phone_room") == key
    assert len(rows(changes)) <= 6 * 12


async def test_a_walk_is_followed_closely(empty_home, phone):
    raw, shown = [], []
    for second in range(100):
        truth = 6 + 4 * math.cos(second / 12 + 3.6), 4 + 2.5 * math.sin(second / 12 + 3.6)
        stand(phone, *truth)
        await empty_home.run(1)
        fix = phone.device.location
        raw.append(math.dist(truth, (fix.x, fix.y)))
        shown.append(math.dist(truth, [float(empty_home.state(f"sensor.phone_{a}")) for a in "xy"]))
    assert sum(shown) / 100 < sum(raw) / 100 + 0.15


async def test_the_radius_and_each_methods_answer_can_be_enabled(empty_home, phone):
    home, registry = empty_home, er.async_get(empty_home.hass)
    methods = [f"sensor.phone_{name}_room" for name in ("fused", "chain", "knn", "trrs", "pso")]
    for entity_id in ("sensor.phone_radius", *methods):
        assert registry.async_get(entity_id).disabled
        registry.async_update_entity(entity_id, disabled_by=None)
    await home.reload()
    stand(phone, *CENTRES["room_0"])
    await home.run(20)
    assert 0 < float(home.state("sensor.phone_radius")) < 4
    for entity_id in methods:
        answer = home.hass.states.get(entity_id)
        assert answer.state == answer.attributes["area_id"] == "room_0"
        assert 0 <= answer.attributes["x"] <= 4


def test_a_walk_so_slow_that_it_passes_for_rest_is_followed():
    band = DeadBand()
    for second in range(200):
        band.update(Location(Presence.HOME, "den", None, second / 20, 1.0), second)
        assert abs(band.x - second / 20) < 0.9


def test_a_fix_that_settles_after_a_leap_is_not_written_again_until_it_walks_on():
    band, shown = DeadBand(), []
    walk = [1.0, 5.0, *[5.6] * 40, 5.9, 6.4]
    for second, x in enumerate(walk):
        band.update(Location(Presence.HOME, "den", None, x, 1.0, 0.9, moving=True), second)
        shown.append(band.x)
    assert list(dict.fromkeys(shown)) == [1.0, 5.0, 5.9, 6.4]


def test_an_unsure_leap_is_written_a_second_later():
    band, shown = DeadBand(), []
    for second, x in enumerate([1.0, 4.0, 7.0]):
        band.update(Location(Presence.HOME, "den", None, x, 1.0, 0.3, moving=True), second)
        shown.append(band.x)
    assert shown == [1.0, 1.0, 7.0]


def test_however_a_still_fix_wanders_it_soon_costs_at_most_twelve_rows_an_hour():
    rng, band, shown = random.Random(0), DeadBand(), []
    for second in range(7200):
        if second % 20 == 0:
            x, y, confidence = rng.uniform(0, 4), rng.uniform(0, 4), rng.uniform(0.3, 1)
        band.update(Location(Presence.HOME, "den", None, x, y, confidence), second)
        shown.append((band.x, band.y, band.confidence))
    pairs = itertools.pairwise(shown[3600:])
    assert 0 < sum(a != b for pair in pairs for a, b in zip(*pair, strict=True)) <= 12
