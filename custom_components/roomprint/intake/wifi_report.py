"""What Roomprint and a Wi-Fi proxy say to each other. The other end is `batch.h` in esphome/."""

import re
from collections.abc import Sequence

from ..engine.recording import RSSI_MAX_DBM, RSSI_MIN_DBM

REPORT_NAME = "Roomprint Wi-Fi report"
FOLLOW_ACTION = "roomprint_follow"
MAX_FOLLOWED = 32

_REPORT = re.compile(rf"1 (-?\d{{1,10}})((?: \d{{1,2}}:\d{{1,3}}){{1,{MAX_FOLLOWED}}})", re.ASCII)


def follow_arguments(tag: int, addresses: Sequence[str]) -> dict[str, int | str]:
    """Return the arguments of the action that makes a proxy follow these MAC addresses."""
    return {"tag": tag, "addresses": "".join(addresses).replace(":", "")}


def parse_report(text: str, tag: int, followed: int) -> dict[int, int]:
    """Return dBm by place in the list of `followed` addresses that was sent with `tag`.

    A report on another list gives nothing. Raises ValueError if the text is no report.
    """
    if not (match := _REPORT.fullmatch(text)):
        raise ValueError("not a report of version 1")
    if int(match[1]) != tag:
        return {}
    entries = (entry.split(":") for entry in match[2].split())
    heard = {int(index): -int(loss) for index, loss in entries}
    if max(heard) >= followed or not all(RSSI_MIN_DBM < v < RSSI_MAX_DBM for v in heard.values()):
        raise ValueError("a place or a signal is out of range")
    return heard
