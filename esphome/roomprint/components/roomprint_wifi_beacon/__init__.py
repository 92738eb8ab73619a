"""ESPHome component that keeps an access point on the air, for devices that scan.

ESPHome's own access point is a fallback, which goes off once the node has joined a network.
"""

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome.components import esp32
from esphome.const import CONF_ID
from esphome.types import ConfigType

DEPENDENCIES = ["esp32", "wifi"]

WifiBeacon = cg.esphome_ns.namespace("roomprint_wifi_beacon").class_(
    "WifiBeacon", cg.PollingComponent
)

CONFIG_SCHEMA = cv.Schema({cv.GenerateID(): cv.declare_id(WifiBeacon)}).extend(
    cv.polling_component_schema("10s")
)


async def to_code(config: ConfigType) -> None:
    """Create the beacon, and keep access point support in the build."""
    esp32.request_wifi(ap=True)
    await cg.register_component(cg.new_Pvariable(config[CONF_ID]), config)
