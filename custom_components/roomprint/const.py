"""Names that several parts of the integration share."""

from typing import TYPE_CHECKING, Final

from homeassistant.util.signal_type import SignalType

if TYPE_CHECKING:
    from .runtime import Runtime

DOMAIN: Final = "roomprint"

# Sent with the new runtime after each load, and with None after each unload.
SIGNAL_RUNTIME: Final[SignalType[Runtime | None]] = SignalType("roomprint_runtime")

SUBENTRY_DEVICE: Final = "device"

CONF_ADDRESS: Final = "address"
CONF_AWAY_AFTER_S: Final = "away_after_s"
CONF_IBEACON: Final = "ibeacon"
CONF_IRK: Final = "irk"
CONF_IRK_UNCONFIRMED: Final = "irk_unconfirmed"
CONF_KIND: Final = "kind"
CONF_METHOD: Final = "method"
CONF_MOTION_SENSORS: Final = "motion_sensors"
CONF_OCCUPANT: Final = "occupant"
CONF_PERSON: Final = "person"
CONF_SIGNAL_ENTITIES: Final = "signal_entities"
CONF_WIFI_ADDRESS: Final = "wifi_address"

KINDS: Final = ("person", "pet", "thing")
DEFAULT_METHOD: Final = "fused"
