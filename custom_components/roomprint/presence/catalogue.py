"""Which rooms, floors and spots have entities, and the upkeep of those entities and devices."""

from collections.abc import Callable, Iterable

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..const import DOMAIN
from ..runtime import RoomprintConfigEntry
from .whereabouts import Changes, Level, Zone, async_get_whereabouts

# The unique ids and device identifiers that this package owns begin with one of these.
_PREFIXES = ("person:", "device:", *(f"{level}:" for level in Level))

type Wanted = Iterable[tuple[Entity, str | None]]


def zone_key(zone: Zone) -> str:
    """Return the start of a zone's unique ids, which is also its device's identifier."""
    return ":".join(zone)


def zone_names(hass: HomeAssistant, entry: RoomprintConfigEntry) -> dict[Zone, str]:
    """Return the zones whose occupancy can be told.

    A room needs a node, an outline, a survey or a visit: any other would be empty for ever. It then
    stays until its area is deleted, so that no automation loses its entity along with a node.
    """
    runtime, places = entry.runtime_data, async_get_whereabouts(hass).places.values()
    site, had = runtime.home.site, _own_devices(hass, entry)
    rooms = {
        *(source.room for source in site.sources),
        *(room.id for room in site.rooms if room.polygon),
        *(spot.room for spot in site.spots),
        *(area_id for survey in runtime.surveys.all.values() for area_id in survey.area_ids),
        *(place.area_id for place in places),
    }
    areas = [
        area
        for area in ar.async_get(hass).async_list_areas()
        if area.id in rooms or zone_key((Level.ROOM, area.id)) in had
    ]
    floor_ids = {area.floor_id for area in areas} | {place.floor_id for place in places}
    return {
        **{(Level.ROOM, area.id): area.name for area in areas},
        **{
            (Level.FLOOR, floor.floor_id): floor.name
            for floor in fr.async_get(hass).async_list_floors()
            if floor.floor_id in floor_ids or zone_key((Level.FLOOR, floor.floor_id)) in had
        },
        **{(Level.SPOT, spot_id): name for spot_id, name in runtime.home.spot_names.items()},
    }


def _own_devices(hass: HomeAssistant, entry: RoomprintConfigEntry) -> dict[str, str]:
    return {
        key: device.id
        for device in dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
        for _, key in device.identifiers
        if key.startswith(_PREFIXES)
    }


def _keep_devices(hass: HomeAssistant, entry: RoomprintConfigEntry, zones: dict[Zone, str]) -> None:
    """Give each person, floor and room a device. A room's is in its area."""
    registry, had = dr.async_get(hass), _own_devices(hass, entry)
    subjects = async_get_whereabouts(hass).subjects.values()
    wanted = {each.key: (each.name, "Person", None) for each in subjects if each.person} | {
        zone_key((level, zone_id)): (name, level.title(), zone_id if level is Level.ROOM else None)
        for (level, zone_id), name in zones.items()
        if level is not Level.SPOT
    }
    for key, (name, model, area_id) in wanted.items():
        device = registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(DOMAIN, key)},
            name=name,
            manufacturer="Roomprint",
            model=model,
            entry_type=dr.DeviceEntryType.SERVICE,
        )
        if area_id and key not in had:
            registry.async_update_device(device.id, area_id=area_id)
    for key in had.keys() - wanted.keys():
        registry.async_remove_device(had[key])


@callback
def async_keep_entities(
    hass: HomeAssistant,
    entry: RoomprintConfigEntry,
    platform: Platform,
    async_add_entities: AddConfigEntryEntitiesCallback,
    wanted: Callable[[dict[Zone, str]], Wanted],
) -> None:
    """Add and remove a platform's entities, each with its subentry id, as the home changes."""
    whereabouts, registry = async_get_whereabouts(hass), er.async_get(hass)
    added: set[str | None] = set()
    basis: tuple[dict[Zone, str], object] = ({}, None)

    @callback
    def update() -> None:
        nonlocal added, basis
        before, basis = basis, (zones := zone_names(hass, entry), whereabouts.subjects)
        if basis == before:
            return
        _keep_devices(hass, entry, zones)
        entities = list(wanted(zones))
        new = [each for each in entities if each[0].unique_id not in added]
        added = {entity.unique_id for entity, _subentry_id in entities}
        for known in er.async_entries_for_config_entry(registry, entry.entry_id):
            ours = known.domain == platform and known.unique_id.startswith(_PREFIXES)
            if ours and known.unique_id not in added:
                registry.async_remove(known.entity_id)
        for entity, subentry_id in new:
            async_add_entities([entity], config_subentry_id=subentry_id)

    @callback
    def on_changes(changes: Changes) -> None:
        zones, subjects = basis
        if whereabouts.subjects is not subjects or not changes.flipped <= zones.keys():
            update()

    entry.async_on_unload(entry.runtime_data.home.changed.listen(update))
    entry.async_on_unload(whereabouts.async_listen(on_changes))
    update()
