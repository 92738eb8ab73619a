"""Runs ESPHome, which lives in an environment of its own, on a copy of the firmware folder."""

import base64
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRMWARE = ROOT / "esphome"


def copy_firmware(folder):
    """Do as a user does: copy the folder, and fill in the secrets."""
    shutil.copytree(FIRMWARE, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))
    key = base64.b64encode(bytes(range(32))).decode()
    secrets = (folder / "secrets.example.yaml").read_text()
    (folder / "secrets.yaml").write_text(secrets.replace("REPLACE_WITH_YOUR_OWN_KEY", key))
    return folder


def esphome(*arguments):
    command = Path(os.environ.get("ESPHOME", ROOT / ".tools/esphome/bin/esphome"))
    if not command.exists():
        pytest.fail("ESPHome is missing: run scripts/test, or set ESPHOME to its command")
    return subprocess.run([command, *arguments], capture_output=True, text=True, check=False)


def compile_host_node(folder, number):
    """Return the program of a Wi-Fi proxy that runs on this computer. `number` is one digit."""
    config = shutil.copy(Path(__file__).with_name("host_node.yaml"), copy_firmware(folder))
    result = esphome("-s", "number", str(number), "compile", config)
    assert result.returncode == 0, result.stdout + result.stderr
    program = next(folder.glob(f".esphome/**/host-node-{number}/program"))
    return Path(shutil.copy(program, folder / f"node-{number}"))


def frame(transmitter, *, control=0x08, receiver="020000000001", third="020000000002", body=b""):
    """Return an 802.11 frame; by default, data."""
    addresses = (receiver + transmitter + third).replace(":", "")
    return bytes([control, 0x01, 0, 0]) + bytes.fromhex(addresses) + bytes(2) + body
