"""Adding devices that use Roomprint's other ways in, through its forms."""

import sqlite3
from contextlib import closing

SUBENTRY_FLOW = "/api/config/config_entries/subentries/flow"


async def add_device(api, entry_id, name, identifier=None, **extra):
    """Add a device, and return the scan address that its form showed."""
    first = {"identifier": identifier} if identifier else {"heard": "none"}
    form = await api.flow([entry_id, "device"], first)
    answer = {"name": name, "kind": "person", "extra": extra}
    done = await api.rest("POST", f"{SUBENTRY_FLOW}/{form['flow_id']}", json=answer)
    assert done["type"] == "create_entry", done
    return form["description_placeholders"]["scan_url"]


def recorder_rows(hass):
    """Return the entity id of each state row, and the data of each event row."""
    with closing(sqlite3.connect(hass.folder / "home-assistant_v2.db")) as database:
        states = "SELECT states_meta.entity_id FROM states JOIN states_meta USING (metadata_id)"
        events = "SELECT shared_data FROM event_data"
        return [row for query in (states, events) for (row,) in database.execute(query)]
