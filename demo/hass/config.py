"""The configuration folder of a Home Assistant that is onboarded and keeps to loopback."""

import json
import shutil
import socket
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import ROOT

HOST = "127.0.0.1"
OWNER_ID = "d3e05b1c7a944f2b8c6d1e0f5a7b9c24"

# The owner is logged in without a password, from this machine only.
_CONFIGURATION = f"""\
homeassistant:
  # In a container, the default is the machine's own /media.
  media_dirs:
    local: MEDIA
  auth_providers:
    - type: trusted_networks
      trusted_networks: [{HOST}]
      trusted_users: {{{HOST}: {OWNER_ID}}}
      allow_bypass_login: true
    - type: homeassistant
# The ESPHome integration loads ffmpeg, which nothing here uses.
ffmpeg:
  ffmpeg_bin: "true"
frontend:
recorder:
history:
logbook:
automation: !include automations.yaml
"""

_OWNER = {
    "id": OWNER_ID,
    "name": "Demo",
    "is_owner": True,
    "is_active": True,
    "system_generated": False,
    "group_ids": ["system-admin"],
}

_CORE = {
    "location_name": "Demo home",
    "latitude": 0,
    "longitude": 0,
    "elevation": 0,
    "radius": 100,
    "unit_system_v2": "metric",
    "time_zone": "UTC",
    "country": "GB",
    "language": "en",
}


def write_config(folder: Path, port: int, beside: Sequence[Path] = ()) -> None:
    """Fill a folder, with a copy of Roomprint as HACS would install it.

    The custom integrations `beside` it are set up from YAML.
    """
    for integration in (ROOT / "custom_components/roomprint", *beside):
        copy = folder / "custom_components" / integration.name
        shutil.copytree(integration, copy, ignore=shutil.ignore_patterns("__pycache__"))
    extra_yaml = "".join(f"{integration.name}:\n" for integration in beside)
    configuration = _CONFIGURATION.replace("MEDIA", json.dumps(str(folder / "media")))
    (folder / "configuration.yaml").write_text(configuration + extra_yaml)
    (folder / "automations.yaml").write_text("[]\n")
    (folder / "media").mkdir()
    (folder / ".storage").mkdir()
    # Seeded, because `http:` in YAML is undone after five minutes, and because onboarding sets
    # up cloud integrations and takes over the machine's own Bluetooth adapter.
    _seed(folder, "http", (2, 2), _http(port))
    _seed(
        folder, "onboarding", (4, 1), {"done": ["user", "core_config", "analytics", "integration"]}
    )
    _seed(folder, "auth", (1, 1), {"users": [_OWNER], "credentials": [], "refresh_tokens": []})
    _seed(folder, "core.config", (1, 4), _CORE)
    # mDNS goes out on the configured adapters, and skips loopback.
    _seed(folder, "core.network", (1, 1), {"configured_adapters": [socket.if_indextoname(1)]})


def _http(port: int) -> dict[str, Any]:
    stable = {
        "server_host": [HOST],
        "server_port": port,
        "cors_allowed_origins": [],
        "login_attempts_threshold": -1,
        "ip_ban_enabled": False,
        "ssl_profile": "modern",
        "use_x_frame_options": True,
        "created_at": "2026-01-01T00:00:00+00:00",
        "error": None,
        "error_message": None,
    }
    return {"stable": stable, "pending": None, "yaml_migration_done": True}


def _seed(folder: Path, key: str, version: tuple[int, int], data: dict[str, Any]) -> None:
    store = {"version": version[0], "minor_version": version[1], "key": key, "data": data}
    (folder / ".storage" / key).write_text(json.dumps(store))
