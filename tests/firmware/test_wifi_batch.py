"""The firmware's frame parser, under the sanitizers, read by the integration's report parser."""

import contextlib
import itertools
import math
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.intake.wifi_report import (
    MAX_FOLLOWED,
    follow_arguments,
    parse_report,
)

from .esphome_tool import FIRMWARE, frame

PHONE, WATCH, STRANGER = "A2:00:00:00:00:01", "A2:00:00:00:00:02", "A2:00:00:00:00:03"
fuzz = settings(max_examples=300, deadline=None, derandomize=True)


class Firmware:
    def __init__(self, process):
        self.process = process
        self.tags = itertools.count(1)

    def send(self, command, number=0, data=b"", now_ms=0):
        self.process.stdin.write(f"{command} {number} {now_ms} x{data.hex()}\n")
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        assert line, "the firmware crashed"
        return line.rstrip("\n")

    def follow(self, *addresses, tag=None, now_ms=0):
        self.tag, self.followed = tag or next(self.tags), len(addresses)
        text = follow_arguments(self.tag, addresses)["addresses"]
        return self.send("follow", self.tag, text.encode(), now_ms) == "1"

    def hear(self, data, rssi=-60):
        self.send("hear", rssi, data)

    def report(self, now_ms=0):
        self.text = self.send("report", now_ms=now_ms)
        return parse_report(self.text, self.tag, self.followed) if self.text else {}


@pytest.fixture(scope="module")
def firmware(tmp_path_factory):
    program = tmp_path_factory.mktemp("firmware") / "driver"
    flags = "-std=c++20 -Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover"
    component = FIRMWARE / "roomprint/components/roomprint_wifi_proxy"
    source = Path(__file__).with_name("batch_driver.cpp")
    subprocess.run(["g++", *flags.split(), "-I", component, source, "-o", program], check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([program], text=True, **pipes) as process:
        yield Firmware(process)
    assert process.returncode == 0


def test_a_batch_is_one_mean_for_each_device_heard(firmware):
    firmware.follow(PHONE, WATCH)
    for rssi in (-50, -50, -90):
        firmware.hear(frame(WATCH), rssi)

    assert firmware.report() == {1: -53}  # the fade hardly counts
    assert firmware.report() == {}


def test_only_frames_sent_by_a_followed_address_count(firmware):
    firmware.follow(PHONE)
    firmware.hear(frame(STRANGER))
    firmware.hear(frame(STRANGER, receiver=PHONE))
    firmware.hear(frame(STRANGER, third=PHONE))  # relayed by the access point

    assert firmware.report() == {}


def test_no_payload_is_read(firmware):
    firmware.follow(PHONE)
    firmware.send("hear_header", -60, frame(PHONE))

    assert firmware.report() == {0: -60}


def test_a_new_list_takes_nothing_over(firmware):
    firmware.follow(PHONE)
    firmware.hear(frame(PHONE))
    firmware.follow(WATCH)
    firmware.hear(frame(PHONE))

    assert firmware.report() == {}


@pytest.mark.parametrize("start_ms", [0, 2**32 - 50_000])
def test_a_list_lasts_only_while_it_is_repeated(firmware, start_ms):
    firmware.follow(PHONE, now_ms=start_ms)
    firmware.hear(frame(PHONE))
    firmware.follow(PHONE, tag=firmware.tag, now_ms=start_ms + 30_000)
    assert firmware.report(start_ms + 120_000) == {0: -60}

    firmware.hear(frame(PHONE))
    assert firmware.report(start_ms + 140_000) == {}


def test_the_longest_report_fits_a_state(firmware):
    addresses = [f"A2:00:00:00:00:{i:02X}" for i in range(MAX_FOLLOWED + 1)]
    assert not firmware.follow(*addresses)
    assert firmware.follow(*addresses[:-1], tag=-(2**31))
    for address in addresses:
        firmware.hear(frame(address), -126)

    assert firmware.report() == dict.fromkeys(range(MAX_FOLLOWED), -126)
    assert len(firmware.text) <= 255


damaged_frames = st.builds(
    lambda sender, control, body, cut: frame(sender, control=control, body=body)[:cut],
    st.sampled_from([PHONE, WATCH, STRANGER]),
    st.sampled_from([0x08, 0x48, 0x88, 0x40]) | st.integers(0, 255),
    st.binary(max_size=20),
    st.none() | st.integers(0, 30),
)


@fuzz
@given(st.lists(st.tuples(damaged_frames | st.binary(max_size=64), st.integers(-128, 127))))
def test_any_frames_give_the_right_report(firmware, frames):
    firmware.follow(PHONE, WATCH)
    for data, rssi in frames:
        firmware.hear(data, rssi)

    expected = {}
    for index, address in enumerate([PHONE, WATCH]):
        amplitudes = [
            10 ** (rssi / 20)
            for data, rssi in frames
            if len(data) >= 24 and data[0] % 16 in (0, 8) and -127 < rssi < 0
            if data[10:16].hex(":").upper() == address
        ]
        if amplitudes:
            expected[index] = 20 * math.log10(sum(amplitudes) / len(amplitudes))
    assert firmware.report() == pytest.approx(expected, abs=0.51)


@fuzz
@given(st.binary(max_size=40) | st.text("0aF-+x ", min_size=12, max_size=12).map(str.encode))
def test_any_list_is_taken_whole_or_not_at_all(firmware, text):
    firmware.follow(PHONE)
    accepted = firmware.send("follow", firmware.tag, b"A20000000001" + text) == "1"
    firmware.hear(frame(PHONE))

    assert accepted == (len(text) % 12 == 0 and set(text) <= set(b"0123456789abcdefABCDEF"))
    assert firmware.report() == ({0: -60} if accepted else {})


@fuzz
@given(st.text() | st.from_regex(r"1 7( \d{1,3}:-?\d{1,4}){0,40}", fullmatch=True))
def test_any_text_is_a_sound_report_or_is_refused(text):
    with contextlib.suppress(ValueError):
        for index, rssi in parse_report(text, 7, 3).items():
            assert 0 <= index < 3
            assert -127 < rssi < 0


def test_a_report_on_another_list_is_ignored():
    assert parse_report("1 8 5:60", 7, 1) == {}


@pytest.mark.parametrize("text", ["2 7 0:60", "1 7", "1 7 1:60", "1 7 0:0", "1 7 0:127", "1 7 0:٦"])
def test_a_faulty_report_is_refused(text):
    with pytest.raises(ValueError, match=r"report|range"):
        parse_report(text, 7, 1)
