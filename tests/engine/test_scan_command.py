"""`roomprint scan`, with fakes of bleak, of the system's scan and of Home Assistant."""

import asyncio
import json
import os
import signal
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from bleak.exc import BleakError

from custom_components.roomprint.engine.advert import parse_ibeacon
from custom_components.roomprint.engine.cli import access_points, listening, main, scan
from custom_components.roomprint.engine.cli.posting import Poster
from custom_components.roomprint.engine.recording_file import read_recording
from custom_components.roomprint.engine.scans import NODE_BEACON_UUID, Scan, parse_scan
from custom_components.roomprint.engine.site_file import read_site

BEACON = "11111111-2222-3333-4444-555555555555_1_2"
NODE = f"{NODE_BEACON_UUID}_258_3"
NEAR, FAR = "A0:B1:C2:D3:E4:F5", "10:20:30:40:50:60"
SECRET = "5ec2e7"
NMCLI = f"{NEAR}:90\n{FAR}:25\n"
IW = f"""BSS {NEAR.lower()}(on wlan0) -- associated
\tlast seen: 4242.123s [boottime]
\tfreq: 2437
\tsignal: -46.00 dBm
\tlast seen: 120 ms ago
\tSSID: BSS 11:11:11:11:11:11
\tBSS Load:
\t\t * station count: 2
BSS {FAR}(on wlan0)
\tsignal: -85.00 dBm
\tlast seen: 900 ms ago
BSS 22:22:22:22:22:22(on wlan0)
\tsignal: -60.00 dBm
\tlast seen: 25000 ms ago
"""
NETSH = f"""
SSID 1 : 100% BSSID 11:11:11:11:11:11
    Type de réseau          : Infrastructure
    BSSID 1                 : {NEAR.lower()}
         Signal             : 100 %
         Utilisation du canal : 12 (4 %)
    BSSID 2                 : {FAR}
         Signal             : 30%
"""


def advert(address, rssi, beacon=None):
    data = {0x004C: b"\x02\x15" + parse_ibeacon(beacon) + b"\xc5"} if beacon else {6: b"\x01"}
    return SimpleNamespace(address=address), SimpleNamespace(manufacturer_data=data, rssi=rssi)


@pytest.fixture
def computer(monkeypatch, tmp_path):
    """A computer with both radios. The user stops the command once each has had its say."""
    fake = SimpleNamespace(
        adverts=[advert("B1", -70, BEACON)],
        bluetooth_error=None,
        tools={"nmcli": NMCLI},
        scans=0,
        finished=lambda: fake.scans > 1,
    )

    class Scanner:
        def __init__(self, callback, **_):
            self.callback = callback

        async def __aenter__(self):
            if fake.bluetooth_error:
                raise fake.bluetooth_error
            for each in fake.adverts:
                self.callback(*each)

        async def __aexit__(self, *_):
            pass

    def run(command, **_):
        if command == ("iw", "dev"):
            return subprocess.CompletedProcess(command, 0, "phy#0\n\tInterface wlan0\n", "")
        fake.scans += 1
        output = fake.tools[command[0]]
        return subprocess.CompletedProcess(command, output is None, output or "", "No Wi-Fi\n")

    async def post_until_finished(session, poster):
        posting = asyncio.create_task(post(session, poster))
        while not fake.finished():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        signal.raise_signal(signal.SIGTERM)
        await posting

    post = scan._Session._post
    monkeypatch.setattr(scan._Session, "_post", post_until_finished)
    monkeypatch.setattr(scan, "POST_EVERY_S", 0.01)
    monkeypatch.setattr(listening, "WIFI_PAUSE_S", 0.01)
    monkeypatch.setattr(listening, "BleakScanner", Scanner)
    monkeypatch.setattr(access_points.shutil, "which", lambda name: name in fake.tools)
    monkeypatch.setattr(access_points.subprocess, "run", run)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.delenv("ROOMPRINT_WEBHOOK", raising=False)
    monkeypatch.chdir(tmp_path)
    return fake


@pytest.fixture
def server(socket_enabled):
    """Stands in for Home Assistant, on loopback."""
    fake = SimpleNamespace(scans=[], status=200, reply=b'{"used": 1}')

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            fake.scans.append(parse_scan(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(fake.status)
            self.end_headers()
            self.wfile.write(fake.reply)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        thread = threading.Thread(target=http.serve_forever, args=(0.01,))
        thread.start()
        fake.url = f"http://127.0.0.1:{http.server_port}/api/webhook/{SECRET}"
        yield fake
        http.shutdown()
        thread.join()


def rows(path="out.csv"):
    recording = read_recording(path)
    return sorted(zip(recording.source.values(), recording.rssi.tolist(), strict=True))


def test_it_records_beacons_and_access_points_and_no_other_device(computer):
    computer.adverts += [advert("B1", 127, BEACON), advert("PHONE", -40), advert("N1", -50)]
    computer.adverts += [advert("N1", -60, NODE), advert("N1", -61)]

    assert main(["scan", "--out", "out.csv"]) == 0

    assert rows() == [
        (f"beacon:{BEACON}", -70),
        (f"beacon:{NODE}", -61),
        (f"beacon:{NODE}", -60),
        (f"wifi:{FAR}", -85),
        (f"wifi:{NEAR}", -46),
    ]


@pytest.mark.parametrize(
    ("platform", "tools", "near_dbm"),
    [("linux", {"iw": IW, "nmcli": ""}, -46), ("win32", {"netsh": NETSH}, -50)],
)
def test_each_systems_scan_is_read(computer, monkeypatch, platform, tools, near_dbm):
    computer.tools = tools
    monkeypatch.setattr(access_points, "sys", SimpleNamespace(platform=platform))

    assert main(["scan", "--only", "wifi", "--out", "out.csv"]) == 0

    assert rows() == [(f"wifi:{FAR}", -85), (f"wifi:{NEAR}", near_dbm)]


def test_surveys_of_two_rooms_train_a_model_that_tracks(computer, tmp_path):
    def record(name, strong, weak, *options):
        computer.tools, computer.scans = {"nmcli": f"{strong}:90\n{weak}:25\n"}, 0
        assert main(["scan", "--out", f"{name}.csv", *options]) == 0

    (tmp_path / "site.json").write_text('{"note": "mine", "Rooms": [{"id": "Attic", "floor": 2}]}')
    record("kitchen", NEAR, FAR, "--site", "site.json", "--room", "Kitchen")
    record("attic", FAR, NEAR, "--site", "site.json", "--room", "Attic", "--device", "other")
    record("later", FAR, NEAR)

    assert json.loads((tmp_path / "site.json").read_text())["note"] == "mine"
    assert [source.kind for source in read_site("site.json").sources] == ["ble", "wifi", "wifi"]
    assert main(["train", "site.json", "kitchen.csv", "attic.csv", "--out", "model"]) == 0
    assert main(["track", "model", "later.csv", "--out", "track.csv"]) == 0
    assert ",Attic,2," in (tmp_path / "track.csv").read_text().splitlines()[-1]


def test_one_radio_is_enough(computer, caplog):
    computer.bluetooth_error = BleakError("No adapter")

    assert main(["scan", "--out", "out.csv"]) == 0

    assert len(rows()) == 2
    assert "Bluetooth is not available (No adapter)" in caplog.text


def test_without_a_radio_it_says_why(computer, capsys, tmp_path):
    computer.bluetooth_error, computer.tools = FileNotFoundError(2, "No bus"), {"nmcli": None}
    computer.finished = lambda: False

    assert main(["scan", "--out", "out.csv"]) == 1

    assert "nmcli failed: No Wi-Fi" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_it_stops_when_the_time_is_up(computer, capsys):
    computer.adverts, computer.finished = [], lambda: False

    assert main(["scan", "--only", "ble", "--seconds", "0,05", "--out", "out.csv"]) == 1

    assert "heard no iBeacon" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "give --out"),
        ("--out old.csv", "exists already"),
        ("--out missing/out.csv", "can't be written"),
        ("--out out.csv --site old.csv", "not valid JSON"),
        ("--out out.csv --site out.csv", "the same file"),
        ("--out out.csv --x 1", "--x and --y"),
        ("--post http://[/api/webhook/x", "malformed"),
        ("--post file:///api/webhook/x", "must look like"),
        ("--post http://127.0.0.1/api/webhook/x --room Hall", "needs --out"),
    ],
)
def test_a_mistake_is_refused_before_listening(computer, capsys, tmp_path, options, message):
    (tmp_path / "old.csv").write_text("precious")

    assert main(["scan", *options.split()]) == 1

    assert message in capsys.readouterr().err
    assert (computer.scans, (tmp_path / "old.csv").read_text()) == (0, "precious")


def test_it_posts_one_mean_for_each_radio_and_past_any_proxy(computer, server, monkeypatch):
    computer.adverts = [advert("B1", rssi, BEACON) for rssi in (-50, -50, -90)]
    computer.finished = lambda: any(each.wifi for each in server.scans)
    monkeypatch.setenv("ROOMPRINT_WEBHOOK", server.url)
    monkeypatch.setattr("urllib.request.getproxies", lambda: pytest.fail("asked for a proxy"))

    assert main(["scan"]) == 0

    heard = {radio: dbm for each in server.scans for _, radio, dbm in each.by_kind()}
    assert heard == {BEACON: -50.9, NEAR: -46, FAR: -85}


def test_a_wrong_secret_is_reported_and_not_shown(computer, server, capsys):
    server.reply = b""

    assert main(["scan", "--post", server.url]) == 1

    error = capsys.readouterr().err
    assert "no device has this address" in error
    assert SECRET not in error


def test_an_outage_is_one_line_at_each_end(server, caplog):
    poster = Poster(server.url)
    for server.status in (200, 502, 502, 502, 200, 200):
        poster.post(Scan())

    assert caplog.messages == [
        "can't post to Home Assistant: it answered 502 Bad Gateway. Still trying",
        "posting again",
    ]
