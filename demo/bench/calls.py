"""How long each action and each websocket call keeps its caller, and the event loop, waiting."""

import asyncio
import contextlib
import json
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from ..product import until_loaded
from .meters import probed
from .results import Results
from .rig import Rig

_FIRST_PAINT = Path(__file__).with_name("first-paint.mjs")
# Long enough for a survey to be worth saving.
_SURVEY_S = 4.0


class Calls:
    """Makes each call once, under load. The last few change the home for good."""

    def __init__(self, rig: Rig, results: Results) -> None:
        self._rig = rig
        self._api = rig.stage.hass.api
        self._results = results
        self._home = rig.load.size.name
        self._room = rig.load.size.site.rooms[0]
        self._floor_id = rig.stage.floor_ids[0]

    async def time_all(self) -> None:
        """Time the calls that only read first, because the others set off training."""
        subentries = await self._api.ws(
            "config_entries/subentries/list", entry_id=self._rig.entry_id
        )
        device = subentries[0]["subentry_id"]
        await self._first_paint()
        await self._reading(device)
        await self._actions(self._rig.device_ids[0])
        await self._panel(device)
        async with self._timing("Reload the integration"):
            path = f"/api/config/config_entries/entry/{self._rig.entry_id}/reload"
            await self._api.rest("POST", path)
            await until_loaded(self._api)

    async def _first_paint(self) -> None:
        tokens = json.dumps(self._api.tokens).encode()
        output = await asyncio.to_thread(
            lambda: subprocess.check_output(["node", _FIRST_PAINT], input=tokens)
        )
        for what, milliseconds in json.loads(output).items():
            self._results.add_timing(self._home, what, milliseconds)

    async def _reading(self, device: str) -> None:
        node = next(iter(self._rig.stage.nodes.values())).source
        await self._first_event("subscribe")
        await self._first_event("setup/subscribe")
        await self._first_event("device/subscribe", device_id=device)
        await self._first_event("heat_map/subscribe", node_id=node, floor_id=self._floor_id)
        await self._ws("device/candidates")
        await self._ws("device/check", identifier="C0:00:00:00:00:01")
        await self._ws("plan/place")
        await self._ws("train")
        await self._action("list_surveys", response=True)
        await self._action("export_surveys")
        await self._action("record", duration=1)

    async def _actions(self, device_id: str) -> None:
        await self._action("correct", device_id=device_id, area_id=self._room.id)
        await self._action("reset_learning")
        for action in ("turn_on", "turn_off"):
            async with self._timing("Pause or resume a device"):
                await self._api.call(f"switch.{action}", entity_id="switch.device_1_pause")
        await self._action("start_survey", device_id=device_id, area_id=self._room.id, path=True)
        for x in (1, 2):
            await self._action("mark_corner", device_id=device_id, x=x, y=1)
            await asyncio.sleep(_SURVEY_S if x == 1 else 0)
        survey = await self._action("stop_survey", response=True, device_id=device_id)
        await self._action("delete_survey", survey_id=survey["id"])

    async def _panel(self, device: str) -> None:
        await self._ws("device/correct", device_id=device, area_id=self._room.id)
        await self._ws("reset_learning")
        target = {"area_id": self._room.id, "path": True}
        await self._ws("teach/start", device_id=device, target=target)
        await self._ws("teach/cancel", device_id=device)
        await self._ws("teach/start", device_id=device, target=target)
        for x in (1, 2):
            await self._ws("teach/corner", device_id=device, x=x, y=1)
            await asyncio.sleep(_SURVEY_S if x == 1 else 0)
        await self._ws("teach/stop", device_id=device)
        surveys = (await self._api.call("roomprint.list_surveys", response=True))["surveys"]
        (walked,) = (each["id"] for each in surveys if each["kind"] == "path")
        await self._ws("survey/delete", survey_id=walked)
        drawn = await self._first_event("plan/subscribe")
        drawn["plan"]["floors"][self._floor_id]["sockets"].append([1, 1])
        await self._ws("plan/save", revision=drawn["revision"], plan=drawn["plan"])
        old, new, *_ = (node.source for node in self._rig.stage.nodes.values())
        await self._action("replace_node", old=old, new=new)
        await self._ws("device/add", identifier="C0:00:00:00:00:01", name="Keys", kind="thing")

    @contextlib.asynccontextmanager
    async def _timing(self, what: str) -> AsyncIterator[None]:
        async with probed(self._rig.stage.hass, "stalls") as stalls:
            with self._results.timing(self._home, what):
                yield
        self._results.add_stall(self._home, what, stalls["ms"])

    async def _action(self, name: str, **data: Any) -> Any:
        async with self._timing(f"Action `{name}`"):
            return await self._api.call(f"roomprint.{name}", **data)

    async def _ws(self, command: str, **fields: Any) -> Any:
        async with self._timing(f"Websocket `{command}`"):
            return await self._api.ws(f"roomprint/{command}", **fields)

    async def _first_event(self, command: str, **fields: Any) -> Any:
        events: asyncio.Queue[Any] = asyncio.Queue()
        async with self._timing(f"Websocket `{command}`, to its first event"):
            number = await self._api.subscribe(events.put_nowait, f"roomprint/{command}", **fields)
            event = await events.get()
        await self._api.ws("unsubscribe_events", subscription=number)
        return event
