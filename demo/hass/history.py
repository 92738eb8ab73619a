"""What entities' states were, and when."""

import bisect
from collections import defaultdict
from datetime import datetime

from .client import Client, Json


class History:
    """Every state since `follow` was called, by the time that Home Assistant gave it."""

    def __init__(self) -> None:
        self.changes: defaultdict[str, list[tuple[float, Json]]] = defaultdict(list)

    async def follow(self, api: Client) -> None:
        """Take the present states, and each change from now on."""
        for state in (await api.states()).values():
            self._add(state)
        await api.subscribe(
            lambda event: self._add(event["data"]["new_state"]),
            "subscribe_events",
            event_type="state_changed",
        )

    def at(self, entity_id: str, epoch_s: float) -> Json:
        """Return the state and attributes that an entity had at a time."""
        changes = self.changes[entity_id]
        index = bisect.bisect_right(changes, epoch_s, key=lambda change: change[0])
        return changes[index - 1][1] if index else {"state": "unknown", "attributes": {}}

    def _add(self, state: Json | None) -> None:
        if state:
            when = datetime.fromisoformat(state["last_updated"]).timestamp()
            self.changes[state["entity_id"]].append((when, state))
