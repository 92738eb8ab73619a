"""Home Assistant's REST and websocket APIs, as its own frontend uses them."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any

import aiohttp

from ..waiting import PATIENCE_S, until

type Json = dict[str, Any]


class ApiError(Exception):
    """Home Assistant refused a request."""


class Client:
    """One user's session."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.tokens: Json = {}
        self.http = aiohttp.ClientSession(url)
        self._ids = itertools.count(1)
        self._answers: dict[int, asyncio.Future[Json]] = {}
        self._subscribers: dict[int, Callable[[Any], None]] = {}
        self._socket: aiohttp.ClientWebSocketResponse
        self._reader: asyncio.Task[None] | None = None

    async def log_in(self, username: str | None = None, password: str | None = None) -> None:
        """Log in, as the owner unless told, and open the websocket."""
        client_id = f"{self.url}/"
        provider = "homeassistant" if username else "trusted_networks"
        start = {"client_id": client_id, "redirect_uri": client_id, "handler": [provider, None]}
        step = await self.rest("POST", "/auth/login_flow", json=start)
        if username:
            answer = {"client_id": client_id, "username": username, "password": password}
            step = await self.rest("POST", f"/auth/login_flow/{step['flow_id']}", json=answer)
        grant = {"client_id": client_id, "grant_type": "authorization_code", "code": step["result"]}
        tokens = await self.rest("POST", "/auth/token", data=grant)
        self.tokens = {**tokens, "hassUrl": self.url, "clientId": client_id, "expires": 0}
        self.http.headers["Authorization"] = f"Bearer {tokens['access_token']}"
        self._socket = await self.http.ws_connect("/api/websocket", max_msg_size=0)
        await self._socket.receive_json()
        await self._socket.send_json({"type": "auth", "access_token": tokens["access_token"]})
        await self._socket.receive_json()
        self._reader = asyncio.create_task(self._read())

    async def close(self) -> None:
        """End the session."""
        if self._reader:
            await self._socket.close()
            self._reader.cancel()
        await self.http.close()

    async def rest(self, method: str, path: str, **request: Any) -> Any:
        """Make an HTTP request and return its JSON."""
        async with self.http.request(method, path, **request) as response:
            if not response.ok:
                raise ApiError(f"{method} {path}: {response.status} {await response.text()}")
            return await response.json()

    async def ws(self, command: str, /, **fields: Any) -> Any:
        """Send a websocket command and return its result."""
        return await self._send(next(self._ids), command, fields)

    async def subscribe(
        self, on_event: Callable[[Any], None], command: str, /, **fields: Any
    ) -> int:
        """Send a websocket command that answers with events, and return the subscription's id."""
        number = next(self._ids)
        self._subscribers[number] = on_event
        await self._send(number, command, fields)
        return number

    async def call(self, action: str, /, *, response: bool = False, **data: Any) -> Any:
        """Perform an action such as `light.turn_on`, and return its response if asked to."""
        domain, service = action.split(".")
        result = await self.ws(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=response,
        )
        return result.get("response")

    async def flow(self, handler: str | list[str], *answers: Json) -> Json:
        """Run a config flow, or with `[entry_id, type]` a subentry flow; return its last step."""
        kind = "flow" if isinstance(handler, str) else "subentries/flow"
        path = f"/api/config/config_entries/{kind}"
        step: Json = await self.rest("POST", path, json={"handler": handler})
        for answer in answers:
            step = await self.rest("POST", f"{path}/{step['flow_id']}", json=answer)
        if step.get("errors") or step["type"] == "abort":
            raise ApiError(f"{handler}: {step.get('errors') or step['reason']}")
        return step

    async def states(self) -> dict[str, Json]:
        """Return every entity's state and attributes."""
        return {state["entity_id"]: state for state in await self.ws("get_states")}

    async def wait_for_state(
        self, entity_id: str, state: str, timeout_s: float = PATIENCE_S
    ) -> Json:
        """Return an entity's state and attributes once it has that state."""

        async def probe() -> Json | None:
            async with self.http.get(f"/api/states/{entity_id}") as response:
                found: Json = await response.json()
            return found if found.get("state") == state else None

        return await until(probe, f"{entity_id} to be {state}", timeout_s)

    async def _send(self, number: int, command: str, fields: Json) -> Any:
        self._answers[number] = future = asyncio.get_running_loop().create_future()
        await self._socket.send_json({"id": number, "type": command, **fields})
        answer = await future
        if not answer["success"]:
            raise ApiError(f"{command}: {answer['error']['message']}")
        return answer["result"]

    async def _read(self) -> None:
        try:
            async for frame in self._socket:
                message = frame.json()
                if message["type"] == "event":
                    self._subscribers[message["id"]](message["event"])
                elif not (future := self._answers.pop(message["id"])).done():
                    future.set_result(message)
        finally:
            for future in self._answers.values():
                if not future.done():
                    future.set_exception(ApiError("Home Assistant closed the websocket"))
