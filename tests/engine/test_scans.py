"""The body of a posted scan."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.scans import MAX_SCAN_SOURCES, Scan, dump_scan, parse_scan

BEACON = "11111111-2222-3333-4444-55555555aaaa_100_1"
BSSID = "A0:B1:C2:D3:E4:F5"
fuzz = settings(max_examples=400, deadline=None, derandomize=True)

addresses = st.binary(min_size=6, max_size=6).map(lambda raw: raw.hex(":").upper())
signals = st.dictionaries(addresses, st.floats(-126, -1))
keys = st.sampled_from(["ble", "wifi", "age", BSSID, BEACON]) | st.text(max_size=5)
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just(-60),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
)


def test_a_scan_as_an_app_may_write_it_reads_as_a_clean_one():
    beacon = BEACON.upper().replace("_", "-")
    typed = {"WiFi": {"a0-b1-c2-d3-e4-f5": "-61 dBm"}, "BLE": {beacon: "−70,5"}, "age": "2", "x": 1}

    scan = parse_scan(b"\xef\xbb\xbf" + json.dumps(typed).encode())

    assert scan == Scan({BEACON: -70.5}, {BSSID: -61}, 2)


@pytest.mark.parametrize("rssi", [0, 127, -127])
def test_a_radios_sign_for_no_measurement_is_no_reading(rssi):
    assert parse_scan(json.dumps({"wifi": {BSSID: rssi}}).encode()) == Scan()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "is empty"),
        ("{wifi: 1}", "not valid JSON"),
        ("[]", "must be an object"),
        ('{"readings": []}', 'needs "ble" or "wifi"'),
        ('{"wifi": [1]}', "wifi must be an object"),
        ('{"wifi": {"My network": -60}}', "'my network', is not a BSSID"),
        (f'{{"wifi": {{"{BSSID}": 70}}}}', "70, must be in dBm"),
        (f'{{"wifi": {{"{BSSID}": NaN}}}}', "must be in dBm"),
        (f'{{"wifi": {{"{BSSID}": true}}}}', "must be a number"),
        (f'{{"wifi": {{"{BSSID}": -60, "{BSSID.lower()}": -70}}}}', "twice"),
        ('{"wifi": {}, "age": -1}', "age, -1, must be from 0"),
        ('{"wifi": {}, "age": 1798900000}', "must be from 0"),
        pytest.param("[" * 30_000, "nested|not valid", id="deep"),
        pytest.param(
            json.dumps({"ble": dict.fromkeys(range(MAX_SCAN_SOURCES + 1), -60)}), "limit", id="many"
        ),
    ],
)
def test_a_fault_is_named(body, message):
    with pytest.raises(InputError, match=message):
        parse_scan(body.encode())


@fuzz
@given(st.builds(Scan, signals, signals, st.floats(0, 3600)))
def test_a_scan_reads_back(scan):
    assert parse_scan(dump_scan(scan)) == scan


@fuzz
@given(st.binary() | documents.map(json.dumps).map(str.encode))
def test_any_body_is_a_sound_scan_or_is_refused(body):
    with contextlib.suppress(InputError):
        scan = parse_scan(body)
        assert all(-127 < dbm < 0 for _, _, dbm in scan.by_kind())
        assert 0 <= scan.age_s <= 86_400
