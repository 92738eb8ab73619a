"""ESPHome component that reports how strongly it hears the Wi-Fi frames of followed addresses."""

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome.components import text_sensor, wifi
from esphome.const import CONF_ID, PLATFORM_ESP32, PLATFORM_HOST
from esphome.core import CORE
from esphome.types import ConfigType

AUTO_LOAD = ["text_sensor"]
DEPENDENCIES = ["api"]

CONF_REPORT = "report"

WifiProxy = cg.esphome_ns.namespace("roomprint_wifi_proxy").class_("WifiProxy", cg.PollingComponent)


def _needs_wifi(config: ConfigType) -> ConfigType:
    # The host platform has no radio: tests hand it frames.
    return config if CORE.is_host else cv.requires_component("wifi")(config)


CONFIG_SCHEMA = cv.All(
    cv.Schema(
        {
            cv.GenerateID(): cv.declare_id(WifiProxy),
            cv.Required(CONF_REPORT): text_sensor.text_sensor_schema(),
        }
    ).extend(cv.polling_component_schema("1s")),
    cv.only_on([PLATFORM_ESP32, PLATFORM_HOST]),
    _needs_wifi,
)


async def to_code(config: ConfigType) -> None:
    """Create the proxy and the sensor that carries its reports."""
    if CORE.is_esp32:
        wifi.enable_runtime_power_save_control()
    report = await text_sensor.new_text_sensor(config[CONF_REPORT])
    await cg.register_component(cg.new_Pvariable(config[CONF_ID], report), config)
