"""People, walks and a log of triggers, for the tests of what automations see."""

from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

from custom_components.roomprint.plan.schema import parse_plan
from custom_components.roomprint.presence.feed import SETTLE_S

# Long enough for the tracker to follow any move in the test home.
WALK_S = 12


async def add_people(hass, *names):
    people = [{"id": f"id{number}", "name": name} for number, name in enumerate(names)]
    assert await async_setup_component(hass, "person", {"person": people})


async def begin(home, **rooms):
    """Start Roomprint with each phone, named in lower case, in a room."""
    for phone in home.phones:
        phone.room = rooms.get(phone.name.lower())
    await home.start()
    await home.run(int(SETTLE_S) + 5)


async def walk(home, phone, room, seconds=WALK_S):
    phone.room = room
    await home.run(seconds)


async def draw(home, **floors):
    await home.runtime.plan.async_save(parse_plan({"floors": floors}))
    await home.settle()


def occupants(home, zone):
    """Return who is in a zone, having checked that its two sensors agree."""
    binary = home.hass.states.get(f"binary_sensor.{zone}_occupancy")
    count = home.hass.states.get(f"sensor.{zone}_occupants")
    names = binary.attributes["occupants"]
    assert (binary.state, count.state) == ("on" if names else "off", str(len(names)))
    assert count.attributes["occupants"] == names
    return names


def repairs(hass):
    """Return the kind of each repair and what it names."""
    return {
        (issue.translation_key, issue.translation_placeholders["name"])
        for issue in ir.async_get(hass).issues.values()
        if issue.domain == "roomprint"
    }


def record_states(hass, *prefixes):
    """Return a list that grows by an entity id and state for each row the recorder would write."""
    rows = []

    @callback
    def note(event):
        if event.data["entity_id"].startswith(prefixes) and event.data["new_state"]:
            rows.append((event.data["entity_id"], event.data["new_state"].state))

    hass.bus.async_listen("state_changed", note)
    return rows


async def log_triggers(hass, *triggers):
    """Set up an automation, and return a list that grows by what each trigger says."""
    fired = []
    hass.bus.async_listen("fired", callback(lambda event: fired.append(event.data["what"])))
    what = (
        "{{ trigger.platform[10:] }} {{ trigger.area_id | default(trigger.floor_id) }}"
        " {{ trigger.name }}"
    )
    automation = {
        "mode": "parallel",
        "triggers": list(triggers),
        "actions": {"event": "fired", "event_data": {"what": what}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await hass.async_block_till_done()
    assert hass.states.get("automation.automation_0").state == "on"
    return fired


def every_trigger(*entity_ids):
    return [
        *(
            {"trigger": f"roomprint.{verb}_{level}", "target": {"entity_id": list(entity_ids)}}
            for verb in ("entered", "left")
            for level in ("room", "floor")
        ),
        *(
            {"trigger": f"roomprint.{level}_{state}"}
            for level in ("room", "floor")
            for state in ("occupied", "empty")
        ),
    ]
