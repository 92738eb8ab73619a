"""Print the requirements of Roomprint and of the integrations that run beside it in the demo."""

import json
from pathlib import Path

import homeassistant
from homeassistant.const import Platform

BUILT_IN = Path(homeassistant.__file__).parent / "components"
CUSTOM = Path(__file__).resolve().parent.parent / "custom_components"

# Home Assistant sets up every entity platform, whether or not anything uses it.
DOMAINS = [
    *Platform,
    *("analytics", "backup", "frontend", "hardware", "isal", "logbook", "recorder"),
    *("esphome", "private_ble_device", "roomprint", "zeroconf"),
]


def requirements(domain: str) -> set[str]:
    """Return what an integration and its dependencies require."""
    folder = CUSTOM if (CUSTOM / domain).is_dir() else BUILT_IN
    manifest = json.loads((folder / domain / "manifest.json").read_text())
    inherited = map(requirements, manifest.get("dependencies", ()))
    return set(manifest.get("requirements", ())).union(*inherited)


if __name__ == "__main__":
    print("\n".join(sorted(set().union(*map(requirements, DOMAINS)))))
