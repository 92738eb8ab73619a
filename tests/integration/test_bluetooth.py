"""Which packets count, and as whose."""

import gc
import itertools
import random
import shutil
import tracemalloc

import pytest

from ..home import ibeacon_advert, manufacturer_advert, private_address

IRK = bytes(range(16))
UUID = "e2c56db5-dffb-48d2-b060-d0f5a71096e0"
NEARBY = manufacturer_advert(0x4C, b"\x10\x02\x01\x00")
HANDOFF = manufacturer_advert(0x4C, b"\x0c\x02\x01\x00")  # Home Assistant passes none of these on


def readings(phone):
    """Return a list that fills with the RSSI of each of a device's readings."""
    found = []
    phone.device.taps.append(lambda when, source, rssi: found.append(rssi))
    return found


async def test_every_packet_of_every_node_counts_once(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    phone.address, phone.room, phone.per_second = private_address(IRK, 1), "kitchen", 4
    heard = readings(phone)
    await home.run(5)
    assert len(heard) == 5 * 4 * 3


@pytest.mark.parametrize("rssi", [0, 127, -127])
async def test_an_impossible_rssi_is_no_reading(home, rssi):
    phone = home.add_phone()
    await home.start()
    await home.run(5, lambda: home.nodes["kitchen"].hear(phone.address, rssi))
    assert home.state("sensor.phone_room") == home.state("device_tracker.phone") == "unknown"


async def test_all_live_addresses_of_a_key_are_followed(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    heard, kitchen = readings(phone), home.nodes["kitchen"]
    for _ in range(2):
        for number in range(3):
            kitchen.hear(private_address(IRK, number), -50 - number, NEARBY)
        kitchen.hear(private_address(bytes(16), 1), -40, NEARBY)
    assert heard == [-50, -51, -52] * 2


async def test_a_phone_that_keeps_changing_address_is_followed_in_bounded_memory(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    heard, steady = readings(phone), private_address(IRK, 1000)
    for number in range(60):
        home.nodes["kitchen"].hear(private_address(IRK, number), -60, NEARBY)
        home.nodes["kitchen"].hear(steady, -50, NEARBY)
        await home.run(1)
    assert heard == [-60, -50] * 60
    assert len(home.runtime.nodes.scanners.tracked_addresses) == 16


async def test_apple_packets_that_home_assistant_holds_back_count_once(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    phone.address, phone.advert, phone.room = private_address(IRK, 1), HANDOFF, "bedroom"
    await home.run(8)
    assert home.state("sensor.phone_room") == "Bedroom"

    phone.room, heard = None, readings(phone)
    home.nodes["bedroom"].hear(phone.address, -61, HANDOFF)
    await home.run(3)
    home.nodes["bedroom"].hear(phone.address, -62, NEARBY)
    await home.run(3)
    assert heard == [-61, -62]


async def test_what_was_cached_before_the_start_is_no_reading(home):
    phone = home.add_phone(irk=IRK.hex())
    home.nodes["kitchen"].hear(private_address(IRK, 1), -50, NEARBY)
    await home.start()
    heard = readings(phone)
    await home.run(5)
    home.nodes["kitchen"].hear(private_address(IRK, 1), -51, NEARBY)
    assert heard == [-51]


async def test_what_a_reconnecting_node_remembers_is_no_reading(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    kitchen, address = home.nodes["kitchen"], private_address(IRK, 1)
    kitchen.hear(address, -50, NEARBY)
    heard = readings(phone)
    await home.run(3)
    kitchen.disconnect()
    await home.run(3)
    kitchen.connect()
    assert address in kitchen.scanner.discovered_addresses
    await home.run(3)
    assert not heard


async def test_ibeacons_are_told_apart_by_id_not_by_address(home):
    first = home.add_phone("First", ibeacon=f"{UUID}_1_1")
    second = home.add_phone("Second", ibeacon=f"{UUID}_1_2")
    await home.start()
    heard, kitchen = (readings(first), readings(second)), home.nodes["kitchen"]
    for _ in range(2):
        kitchen.hear("50:00:00:00:00:01", -51, ibeacon_advert(UUID, 1, 1))
        kitchen.hear("50:00:00:00:00:01", -52, ibeacon_advert(UUID, 1, 2, power=b""))
        kitchen.hear("50:00:00:00:00:01", -53, ibeacon_advert(UUID, 1, 3))
    kitchen.hear("50:00:00:00:00:02", -54, ibeacon_advert(UUID, 1, 1))
    assert heard == ([-51, -51, -54], [-52, -52])


async def test_nodes_that_hear_each_other_reach_training_and_outlast_a_reload(home, trained_on):
    await home.start()
    kitchen, bedroom = home.nodes["kitchen"], home.nodes["bedroom"]
    await home.run(900, lambda: kitchen.hear(bedroom.source, -72), step=5)
    assert trained_on[-1].links == {(bedroom.source, kitchen.source): pytest.approx(-72)}

    trained_on.clear()
    await home.reload()
    assert home.runtime.tracking.tracker.links().keys() == {(bedroom.source, kitchen.source)}
    assert not trained_on

    await home.call("reset_learning")
    await home.reload()
    assert not home.runtime.tracking.tracker.links()


async def test_a_nodes_drift_is_taken_out_of_a_survey_until_learning_is_reset(home, trained_on):
    phone = home.add_phone()
    await home.start()
    kitchen, drift_db = home.nodes["kitchen"], 0

    def beacon():
        for sender, node in itertools.permutations(home.nodes.values(), 2):
            node.hear(sender.source, -70 + drift_db * (node is kitchen))

    def trained_dbm():
        [survey] = trained_on[-1].surveys
        return survey.rssi[survey.source.index_in([kitchen.source]) == 0].mean()

    await home.run(600, beacon, step=5)
    drift_db = -6
    await home.run(1200, beacon, step=5)
    await home.reload()
    phone.room = "kitchen"
    await home.teach(phone, "kitchen")
    await home.run(2)
    allowed_for = trained_dbm()

    await home.stop()
    shutil.rmtree(home.folder / "model")
    await home.start()
    assert trained_dbm() == allowed_for

    trained_on.clear()
    await home.reload()
    assert not trained_on
    await home.call("reset_learning")
    await home.run(2)
    assert allowed_for - trained_dbm() == pytest.approx(6)


async def test_a_burst_of_new_addresses_leaves_the_one_in_use(home):
    phone = home.add_phone(irk=IRK.hex())
    await home.start()
    phone.address, phone.room = private_address(IRK, 1), "kitchen"
    await home.run(5)
    home.freezer.tick(0.1)
    for number in range(2, 50):
        home.nodes["bedroom"].hear(private_address(IRK, number), -90)
    heard = readings(phone)
    phone.advertise()
    assert len(heard) == len(home.nodes)


async def test_a_week_of_strangers_leaves_nothing_behind(home):
    phone = home.add_phone(irk=IRK.hex())
    home.add_phone("Tag", ibeacon=f"{UUID}_1_1")
    await home.start()
    phone.room, rng, last = "kitchen", random.Random(0), []

    def passers_by():
        phone.address = private_address(IRK, rng.getrandbits(20))
        last[:] = [(b"\x55" + rng.randbytes(5)).hex(":").upper() for _ in range(30)]
        for address in last:
            home.nodes["kitchen"].hear(address, -80, ibeacon_advert(UUID, 2, rng.getrandbits(16)))

    def held():
        gc.collect()
        ours = [tracemalloc.Filter(True, "*/custom_components/roomprint/*")]
        return sum(trace.size for trace in tracemalloc.take_snapshot().filter_traces(ours).traces)

    tracemalloc.start()
    try:
        await home.run(86_400, passers_by, step=3600)
        after_a_day = held()
        await home.run(6 * 86_400, passers_by, step=3600)
        growth = held() - after_a_day
    finally:
        tracemalloc.stop()

    assert growth < 50_000  # 4,320 addresses went by
    assert home.state("sensor.phone_room") == "Kitchen"
    await home.stop()
    stored = b"".join(path.read_bytes() for path in home.folder.rglob("*") if path.is_file())
    assert not any(address.encode() in stored for address in [*last, *home.neighbours])
