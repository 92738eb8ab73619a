"""The demo runs on a user's own network, and must send nothing into it."""

import os
import socket
import subprocess

import psutil
import pytest

from demo.hass.client import ApiError

pytestmark = pytest.mark.skipif(
    not os.environ.get("ROOMPRINT_ISOLATED"), reason="needs the namespace of scripts/isolated"
)


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


def packets_sent():
    return psutil.net_io_counters(pernic=True)["lan"].packets_sent


@pytest.fixture(scope="module", autouse=True)
def lan():
    """A cable that looks like the way out of the house, and ends inside this namespace."""
    ip("link add lan type veth peer name dead-end")
    for end in ("lan", "dead-end"):
        ip(f"link set {end} addrgenmode none")
        ip(f"link set {end} arp off up")
    ip("address add 192.0.2.2/24 dev lan")
    ip("route add default dev lan")
    ip("route replace 224.0.0.0/4 dev lan")
    yield
    ip("link delete lan")
    ip("route add 224.0.0.0/4 dev lo")


async def test_home_assistant_sends_nothing_beyond_loopback(stage):
    # A browser asks for this, and Home Assistant would fetch it.
    with pytest.raises(ApiError, match="404"):
        await stage.hass.api.rest("GET", "/api/brands/integration/hue/icon.png?placeholder=no")
    assert packets_sent() == 0


async def test_everything_listens_on_loopback(stage):
    listening = [each for each in psutil.net_connections("tcp") if each.status == "LISTEN"]
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}


def test_a_packet_would_have_been_counted():
    before = packets_sent()
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.sendto(b"", ("192.0.2.3", 9))
    assert packets_sent() > before
