"""The dashboard that the demo opens on."""

from homeassistant.util import slugify

from .hass.client import Json
from .hass.furnish import room_name
from .stage import Stage
from .world.home import Home, Phone


def dashboard(stage: Stage, home: Home) -> Json:
    """Return the card, each phone's answer beside the truth, the lamps and the occupancy."""
    card = {"type": "custom:roomprint-card", "grid_options": {"columns": "full"}}
    lamps = [_tile(lamp, room_name(room)) for room, lamp in stage.lamps.items()]
    occupancy = [
        _tile(f"binary_sensor.{area}_occupancy", room_name(room))
        for room, area in stage.area_ids.items()
    ]
    sections = [
        {"type": "grid", "column_span": 3, "cards": [card]},
        *map(_phone, home.phones.values()),
        _section("The light follows Resident 1", lamps),
        _section("Occupancy", occupancy),
    ]
    view = {"title": "Who is where", "type": "sections", "max_columns": 3, "sections": sections}
    return {"views": [view]}


def _phone(phone: Phone) -> Json:
    slug = slugify(phone.name)
    steering = {
        **_tile(f"select.simulator_send_{slug}_to", "Send it to"),
        "hide_state": True,
        "features": [{"type": "select-options"}],
        "features_position": "inline",
        "grid_options": {"columns": "full"},
    }
    tiles = [
        _tile(f"sensor.{slug}_room", "Tracked in"),
        _tile(f"sensor.simulator_{slug}_is_really_in", "Really in"),
        steering,
    ]
    return _section(phone.name, tiles)


def _section(heading: str, cards: list[Json]) -> Json:
    return {"type": "grid", "cards": [{"type": "heading", "heading": heading}, *cards]}


def _tile(entity_id: str, name: str) -> Json:
    return {"type": "tile", "entity": entity_id, "name": name}
