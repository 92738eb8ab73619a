"""The home and everyone's place in it: all that the card reads, and open to every user."""

from collections.abc import Iterable

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr

from ..const import DOMAIN
from ..plan.schema import NO_FLOOR
from ..presence import async_get_whereabouts
from ..runtime import Runtime
from ..runtime.devices import Device
from ..runtime.location import Location, Presence
from .commands import Message
from .feed import Feed, subscription

_NO_HOME = {"loaded": False, "floors": [], "areas": [], "nodes": [], "devices": [], "people": []}


@subscription("subscribe", admin=False, unloaded={"home": _NO_HOME, "fixes": {}})
def _subscribe(feed: Feed, runtime: Runtime) -> None:
    hass, may = feed.hass, feed.user.permissions.check_entity
    devices = [
        device
        for device in runtime.devices.values()
        if may(_room_sensor(hass, device) or "", POLICY_READ)
    ]
    feed.part(
        "home",
        lambda: _home(hass, runtime, devices),
        runtime.home.changed.listen,
        runtime.tracking.paused_changed.listen,
        async_get_whereabouts(hass).async_listen,
    )
    feed.part(
        "fixes",
        lambda: {device.id: fix for device in devices if (fix := describe_fix(device.location))},
        runtime.tracking.updated.listen,
    )


def describe_fix(location: Location) -> Message | None:
    """Return where a device is, if it is at home, no finer than a map can show."""
    if location.presence is not Presence.HOME:
        return None
    return {
        "area_id": location.area_id,
        "floor_id": location.floor_id,
        "x": _metres(location.x),
        "y": _metres(location.y),
        "radius_m": _metres(location.radius_m),
        "confidence": round(location.confidence, 2),
        "spot": location.spot,
        "moving": location.moving,
    }


def _metres(length: float | None) -> float | None:
    return None if length is None else round(length, 1)


def _home(hass: HomeAssistant, runtime: Runtime, devices: list[Device]) -> Message:
    areas = [
        {"id": area.id, "name": area.name, "floor_id": area.floor_id or NO_FLOOR, "icon": area.icon}
        for area in ar.async_get(hass).async_list_areas()
    ]
    return {
        "loaded": True,
        "floors": _floors(hass, {area["floor_id"] for area in areas}),
        "areas": areas,
        "nodes": _nodes(runtime),
        "devices": [
            {
                "id": device.id,
                "name": device.name,
                "person": device.person,
                "entity_id": _room_sensor(hass, device),
                "paused": device.paused,
            }
            for device in devices
        ],
        "people": _people(hass, devices),
    }


def _floors(hass: HomeAssistant, used: set[str | None]) -> list[Message]:
    floors = sorted(fr.async_get(hass).async_list_floors(), key=lambda floor: floor.level or 0)
    described: list[Message] = [
        {"id": floor.floor_id, "name": floor.name, "level": floor.level, "icon": floor.icon}
        for floor in floors
    ]
    if NO_FLOOR in used or not floors:
        name = "No floor" if floors else "Home"
        described.append({"id": NO_FLOOR, "name": name, "level": None, "icon": None})
    return described


def _nodes(runtime: Runtime) -> list[Message]:
    floors = {source.id: source.floor for source in runtime.home.site.sources}
    return [
        {
            "id": node.id,
            "name": node.name,
            "kind": node.kind,
            "area_id": node.area_id,
            "floor_id": runtime.home.floors.floor_id(floors.get(node.id)),
            "online": node.online,
            "device_id": node.device_id,
        }
        for node in sorted(runtime.nodes.all.values(), key=lambda node: node.name.casefold())
    ]


def _people(hass: HomeAssistant, devices: Iterable[Device]) -> list[Message]:
    whereabouts = async_get_whereabouts(hass)
    owners = {device.person for device in devices}
    return [
        {
            "id": subject.person,
            "name": subject.name,
            "device_id": place.device if (place := whereabouts.places.get(key)) else None,
        }
        for key, subject in whereabouts.subjects.items()
        if key.startswith("person:") and subject.person in owners
    ]


def _room_sensor(hass: HomeAssistant, device: Device) -> str | None:
    return er.async_get(hass).async_get_entity_id(Platform.SENSOR, DOMAIN, f"{device.id}_room")


COMMANDS = (_subscribe,)
