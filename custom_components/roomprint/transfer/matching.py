"""Find this home's areas, floors and nodes for the rooms, levels and sources of an import."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr

from ..engine.errors import InputError
from ..engine.scans import split_scanned_id
from ..errors import refused
from ..plan.schema import NO_FLOOR, name_from_id
from ..runtime.nodes import Node
from .bundle import Bundle


@dataclass(frozen=True, slots=True)
class Matches:
    """Ids in this home, by the import's own. A source that is no node here is not listed."""

    areas: dict[str, str]
    floors: dict[int | None, str]
    nodes: dict[str, str]


class Names:
    """Finds an id by itself, or by a name that only it has, however that is spelled."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._ids = names.keys()
        self._by_spelling: defaultdict[str, set[str]] = defaultdict(set)
        for key, others in names.items():
            for name in (key, *others):
                self._by_spelling[_plain(name)].add(key)

    def find(self, key: str, name: str | None = None) -> str | None:
        """Return the id that is meant."""
        if key in self._ids:
            return key
        for each in filter(None, (name, key)):
            if len(found := self._by_spelling.get(_plain(each), ())) == 1:
                return next(iter(found))
        return None


def node_names(nodes: Iterable[Node]) -> Names:
    """Return the nodes by address, name and device id."""
    return Names({node.id: filter(None, (node.name, node.device_id)) for node in nodes})


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name


@callback
def async_match(
    hass: HomeAssistant, bundle: Bundle, nodes: Iterable[Node], create: bool, undo: ExitStack
) -> Matches:
    """Match everything or raise. What is created is registered with `undo`."""
    registry = ar.async_get(hass)
    names = Names({area.id: (area.name, *area.aliases) for area in registry.async_list_areas()})
    given = bundle.index.areas
    found = {room: names.find(room, given.get(room)) for room in bundle.rooms}
    # The surveys of an area that was already deleted when they were exported stay as they are.
    areas = {
        room: area or room for room, area in found.items() if area or given.get(room, 1) is None
    }
    missing = sorted(found.keys() - areas.keys())
    if missing and not create:
        raise refused("unknown_rooms", rooms=", ".join(given.get(key) or key for key in missing))
    levels = {room.id: room.floor for room in bundle.site.rooms}
    needed = bundle.levels | {levels.get(room) for room in missing}
    floors = _match_floors(hass, bundle, areas, needed, undo if create else None)
    for room in missing:
        floor_id = None if levels.get(room) is None else floors[levels[room]] or None
        name = given.get(room) or name_from_id(room)
        if (area := registry.async_get_area_by_name(name)) is None:
            area = registry.async_create(name, floor_id=floor_id)
            undo.callback(registry.async_delete, area.id)
        areas[room] = area.id
    return Matches(areas, floors, _match_nodes(bundle, node_names(nodes)))


def _match_nodes(bundle: Bundle, names: Names) -> dict[str, str]:
    sources = {source.id for source in bundle.site.sources} | bundle.sources
    found = {key: node for key in sources if (node := names.find(key, bundle.index.nodes.get(key)))}
    # What only a device's own scans hear becomes a node by being in a survey.
    found |= {key: key for key in sources if split_scanned_id(key)}
    # A node that is matched by its id is not also matched by a name that another once had.
    nodes = {key: node for key, node in found.items() if key == node or node not in sources}
    for node, count in Counter(nodes.values()).items():
        if count > 1 and bundle.site.sources:
            twins = " and ".join(sorted(key for key in nodes if nodes[key] == node))
            raise InputError(f"The sources {twins} are the same node")
    return nodes


def _match_floors(
    hass: HomeAssistant,
    bundle: Bundle,
    areas: Mapping[str, str],
    needed: set[int | None],
    undo: ExitStack | None,
) -> dict[int | None, str]:
    """Return a floor for each needed level, a different one for each."""
    levels = sorted({level for level in needed if level is not None})
    floors: dict[int | None, str] = {}
    for level in sorted({*levels, *bundle.index.floors}):
        floor_id = _find_floor(hass, bundle, areas, level)
        if floor_id is None and level not in levels:
            continue
        name = bundle.index.floors.get(level, ("", ""))[1]
        if floor_id is None and undo and (name or len(levels) > 1):
            floor_id = _create_floor(hass, name or f"Floor {level}", level, undo)
        if floor_id is None and len(levels) == 1:
            floor_id = _only_floor(hass)
        if floor_id is not None and floor_id not in floors.values():
            floors[level] = floor_id
        elif level in levels:
            raise refused("unknown_level", level=name or level)
    floors[None] = floors[levels[0]] if levels else _only_floor(hass)
    return floors


def _find_floor(
    hass: HomeAssistant, bundle: Bundle, areas: Mapping[str, str], level: int
) -> str | None:
    """Go by the floor that the level's rooms are on, else by its name, else by its number."""
    registry, floors = ar.async_get(hass), fr.async_get(hass).async_list_floors()
    rooms = (room.id for room in bundle.site.rooms if room.floor == level)
    matched = (registry.async_get_area(areas.get(room, "")) for room in rooms)
    if votes := Counter(area.floor_id for area in matched if area and area.floor_id):
        return votes.most_common(1)[0][0]
    if level in bundle.index.floors:
        floor_id, name = bundle.index.floors[level]
        if floor_id == NO_FLOOR:
            return NO_FLOOR
        if found := Names({each.floor_id: [each.name] for each in floors}).find(floor_id, name):
            return found
    same_level = [floor.floor_id for floor in floors if floor.level == level]
    return same_level[0] if len(same_level) == 1 else None


def _only_floor(hass: HomeAssistant) -> str:
    floors = fr.async_get(hass).floors
    return next(iter(floors)) if len(floors) == 1 else NO_FLOOR


def _create_floor(hass: HomeAssistant, name: str, level: int, undo: ExitStack) -> str:
    registry = fr.async_get(hass)
    if (floor := registry.async_get_floor_by_name(name)) is None:
        floor = registry.async_create(name, level=level)
        undo.callback(registry.async_delete, floor.floor_id)
    return floor.floor_id
