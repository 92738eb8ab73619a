"""Phones' Wi-Fi frames, as the nodes that are Wi-Fi proxies hear them."""

from collections.abc import Mapping

from ..nodes.wifi_proxy import WifiProxy
from .home import Home

ANDROID_WIFI_ADDRESS = "A6:3C:51:7E:90:D4"

_FRAME_INTERVAL_S = 0.7
_REPORT_INTERVAL_S = 1.0
# A phone's Wi-Fi is much stronger than its Bluetooth.
_GAIN_DB = 15.0


def add_wifi(home: Home, addresses: Mapping[str, str]) -> None:
    """Make phones send frames, each from the address under its key."""
    proxies = {key: node for key, node in home.nodes.items() if isinstance(node, WifiProxy)}

    def tick(_: float) -> None:
        for phone, address in addresses.items():
            if (place := home.phones[phone].walker.place) and home.due(_FRAME_INTERVAL_S):
                for key, proxy in proxies.items():
                    if rssi := home.radio.packet(place, home.places[key], _GAIN_DB):
                        proxy.hear_frame(address, rssi)
        if home.due(_REPORT_INTERVAL_S):
            for proxy in proxies.values():
                proxy.send_report()

    home.on_tick.append(tick)
