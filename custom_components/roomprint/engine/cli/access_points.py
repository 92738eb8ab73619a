"""The access points in range, from the system's own scan."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass

from ..errors import InputError

_TIMEOUT_S = 30
# iw also lists what earlier scans found.
_IW_FRESH_MS = 10_000
_MAC = r"(?:[0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}"


@dataclass(frozen=True, slots=True)
class Tool:
    """A command that scans, and how to read dBm by BSSID from its output."""

    command: tuple[str, ...]
    parse: Callable[[str], dict[str, float]]

    def scan(self) -> dict[str, float]:
        """Scan once, which takes a few seconds. Raises InputError."""
        return {bssid.upper(): dbm for bssid, dbm in self.parse(_output(self.command)).items()}


def find_tool() -> Tool:
    """Return the best tool that this computer has. Raises InputError if there is none."""
    if sys.platform == "win32":
        return Tool(("netsh", "wlan", "show", "networks", "mode=bssid"), _parse_netsh)
    # iw gives true dBm, but only root may start a scan with it.
    is_root = os.geteuid() == 0
    if is_root and shutil.which("iw"):
        interface = re.search(r"^\s*Interface (\S+)", _output(("iw", "dev")), re.MULTILINE)
        if interface:
            return Tool(("iw", "dev", interface[1], "scan"), _parse_iw)
    if shutil.which("nmcli"):
        command = "nmcli --terse --escape no --fields BSSID,SIGNAL device wifi list --rescan yes"
        return Tool(tuple(command.split()), _parse_nmcli)
    raise InputError("scanning needs nmcli or, as root, iw on Linux, or netsh on Windows")


def _output(command: tuple[str, ...]) -> str:
    try:
        done = subprocess.run(
            command, capture_output=True, errors="replace", timeout=_TIMEOUT_S, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"{command[0]} failed: {error}") from None
    if done.returncode:
        reason = " ".join((done.stderr or done.stdout).split())[:200]
        raise InputError(f"{command[0]} failed: {reason}")
    return done.stdout


def _parse_nmcli(text: str) -> dict[str, float]:
    # NetworkManager spreads -100 to -40 dBm over 0 to 100%.
    rows = re.findall(rf"^({_MAC}):(\d{{1,3}})$", text, re.MULTILINE)
    return {bssid: round(-100 + 0.6 * int(percent), 1) for bssid, percent in rows}


def _parse_netsh(text: str) -> dict[str, float]:
    # The labels are translated, but the signal follows the BSSID. 0 to 100% is -100 to -50 dBm.
    rows = re.findall(rf"^\s+BSSID.*?({_MAC})\s*\n.*?(\d{{1,3}})\s*%", text, re.MULTILINE)
    return {bssid: -100 + int(percent) / 2 for bssid, percent in rows}


def _parse_iw(text: str) -> dict[str, float]:
    _, *parts = re.split(rf"^BSS ({_MAC})", text, flags=re.MULTILINE)
    signals = {}
    for bssid, block in zip(parts[::2], parts[1::2], strict=True):
        signal = re.search(r"^\s+signal: (-\d+\.?\d*) dBm", block, re.MULTILINE)
        seen = re.search(r"^\s+last seen: (\d+) ms ago", block, re.MULTILINE)
        if signal and not (seen and int(seen[1]) > _IW_FRESH_MS):
            signals[bssid] = float(signal[1])
    return signals
