"""The examples and packages, as ESPHome reads them from a copied folder."""

import re

import pytest
import yaml

from custom_components.roomprint.engine.scans import NODE_BEACON_UUID
from custom_components.roomprint.intake.wifi_report import FOLLOW_ACTION, REPORT_NAME

from .esphome_tool import FIRMWARE, ROOT, copy_firmware, esphome

EXAMPLES = sorted(path.name for path in FIRMWARE.glob("esp32*.yaml"))
EXISTING_NODE = """
esphome:
  name: lamp
  on_boot:
    then:
      - logger.log: started
esp32:
  variant: esp32
logger:
wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
api:
  actions:
    - action: own_action
      then:
        - logger.log: called
packages:
"""


def resolve(path):
    result = esphome("config", path)
    assert result.returncode == 0, result.stdout + result.stderr
    return yaml.load(re.sub(r"\\033\[\d+m", "", result.stdout), yaml.BaseLoader), result.stderr


@pytest.fixture
def folder(tmp_path):
    return copy_firmware(tmp_path)


@pytest.mark.parametrize("example", EXAMPLES)
def test_example_is_valid_and_safe(folder, example):
    config, log = resolve(folder / example)

    assert "WARNING" not in log
    assert config["api"]["encryption"]["key"] == "api_key"  # the name of a secret
    assert "encryption" in config["ota"][0]
    assert "ap" not in config["wifi"]
    assert config["esp32_ble_beacon"]["uuid"] == NODE_BEACON_UUID
    assert config["roomprint_wifi_proxy"]["report"]["name"] == REPORT_NAME
    assert config["roomprint_wifi_proxy"]["report"]["disabled_by_default"] == "true"


@pytest.mark.parametrize(
    ("package", "component"),
    [
        ("proxy", "bluetooth_proxy"),
        ("beacon", "esp32_ble_beacon"),
        ("wifi_proxy", "roomprint_wifi_proxy"),
        ("wifi_beacon", "roomprint_wifi_beacon"),
    ],
)
def test_package_joins_an_existing_node_alone(folder, package, component):
    node = folder / "lamp.yaml"
    node.write_text(f"{EXISTING_NODE}  added: !include roomprint/{package}.yaml\n")

    config, _ = resolve(node)

    assert component in config
    actions = {action["action"] for action in config["api"]["actions"]}
    assert "own_action" in actions
    assert (FOLLOW_ACTION in actions) == (package == "wifi_proxy")


def test_the_example_key_is_refused(folder):
    (folder / "secrets.example.yaml").replace(folder / "secrets.yaml")

    result = esphome("config", folder / EXAMPLES[0])

    assert result.returncode != 0
    assert "key" in result.stdout


def test_the_workflow_compiles_every_example():
    workflow = yaml.safe_load((ROOT / ".github/workflows/firmware.yaml").read_text())

    assert workflow["jobs"]["compile"]["strategy"]["matrix"]["example"] == EXAMPLES
