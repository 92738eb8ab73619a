"""The people and devices whose whereabouts are kept."""

from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import restore_state

from ..const import DOMAIN
from ..runtime.devices import Device
from .whereabouts import Subject, async_get_whereabouts


@dataclass(frozen=True, slots=True)
class Person:
    """A person, and the devices that they may carry."""

    subject: Subject
    devices: list[Device]


def find_people(hass: HomeAssistant, devices: Iterable[Device]) -> list[Person]:
    """Group devices by person."""
    groups: dict[str, list[Device]] = {}
    for device in devices:
        if device.person:
            groups.setdefault(device.person, []).append(device)
    return [
        Person(subject, group)
        for entity_id, group in groups.items()
        if (subject := _person_subject(hass, entity_id))
    ]


def _person_subject(hass: HomeAssistant, entity_id: str) -> Subject | None:
    entry, state = er.async_get(hass).async_get(entity_id), hass.states.get(entity_id)
    if entry is None:
        return None
    key = f"person:{entry.unique_id}"
    name = state.name if state else entry.name or entry.original_name or entity_id
    return Subject(key, name, occupant=True, person=entity_id)


def all_subjects(devices: Iterable[Device], people: Iterable[Person]) -> dict[str, Subject]:
    """Return everyone by key. A person counts once, however many devices they have."""
    subjects = {person.subject.key: person.subject for person in people}
    carried = {device.id for person in people for device in person.devices}
    for device in devices:
        occupant = device.occupant and device.id not in carried
        subjects[device.id] = Subject(device.id, device.name, occupant)
    return subjects


def last_carried(hass: HomeAssistant, person: Subject) -> str | None:
    """Return the device that a person carried before this reload or restart."""
    if place := async_get_whereabouts(hass).places.get(person.key):
        return place.device
    room = er.async_get(hass).async_get_entity_id(Platform.SENSOR, DOMAIN, f"{person.key}:room")
    stored = restore_state.async_get(hass).last_states.get(room or "")
    return stored.extra_data.as_dict().get("device") if stored and stored.extra_data else None
