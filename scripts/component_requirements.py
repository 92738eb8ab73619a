"""Print the requirements of Roomprint and of the integrations that run beside it in the demo.

With `--own`, print only those in Roomprint's manifest.
"""

import json
import sys
from pathlib import Path
from typing import Any

import homeassistant
from homeassistant.const import Platform

BUILT_IN = Path(homeassistant.__file__).parent / "components"
CUSTOM = Path(__file__).resolve().parent.parent / "custom_components"

# Home Assistant sets up every entity platform, whether or not anything uses it.
DOMAINS = [
    *Platform,
    *("analytics", "backup", "frontend", "hardware", "hassio", "isal", "logbook", "recorder"),
    *("esphome", "ibeacon", "private_ble_device", "roomprint", "zeroconf"),
]


def manifest(domain: str) -> Any:
    """Return an integration's manifest."""
    folder = CUSTOM if (CUSTOM / domain).is_dir() else BUILT_IN
    return json.loads((folder / domain / "manifest.json").read_text())


def requirements(domain: str) -> set[str]:
    """Return what an integration and its dependencies require."""
    inherited = map(requirements, manifest(domain).get("dependencies", ()))
    return set(manifest(domain).get("requirements", ())).union(*inherited)


if __name__ == "__main__":
    if "--own" in sys.argv:
        print(*manifest("roomprint")["requirements"], sep="\n")
    else:
        print(*sorted(set().union(*map(requirements, DOMAINS))), sep="\n")
