"""Subscriptions that send what changed, and that outlive a reload of the entry.

Each listens to the runtime for itself, so that with no subscriber there is nothing to do.
"""

from collections.abc import Callable
from typing import Any

import probatio as vol
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.components.websocket_api.decorators import require_admin, websocket_command
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.typing import VolDictType

from ..const import SIGNAL_RUNTIME
from ..runtime import Runtime, async_loaded_runtime
from .commands import Message

type Follow = Callable[[Feed, Runtime], None]
type Listen = Callable[[Callable[..., None]], CALLBACK_TYPE]

# A reload is over sooner, even on a Raspberry Pi, so it doesn't blank the screen.
_GONE_AFTER_S = 5.0


class Feed:
    """One subscription. Its events hold named parts: at first all, then those that changed."""

    def __init__(
        self,
        hass: HomeAssistant,
        connection: ActiveConnection,
        msg: Message,
        follow: Follow,
        unloaded: Message,
    ) -> None:
        self.hass = hass
        self.user = connection.user
        self.msg = msg
        self._connection = connection
        self._follow = follow
        self._unloaded = unloaded
        self._reads: dict[str, Callable[[], object]] = {}
        self._sent: dict[str, object] = {}
        self._undo: list[CALLBACK_TYPE] = []

    def on_end(self, undo: CALLBACK_TYPE) -> None:
        """Call a function when this runtime or the subscription ends."""
        self._undo.append(undo)

    def listen(self, change: Listen, listener: Callable[..., None]) -> None:
        """Listen to something for as long as this runtime and the subscription last."""
        self.on_end(change(listener))

    def part(self, name: str, read: Callable[[], object], *changes: Listen) -> None:
        """Add a part, which is read afresh whenever one of `changes` calls back."""

        @callback
        def refresh(*_: Any) -> None:
            self._send({name: read()})

        self._reads[name] = read
        for change in changes:
            self.listen(change, refresh)

    @callback
    def async_refresh(self) -> None:
        """Read every part afresh, and send those that changed in one event."""
        self._send({name: read() for name, read in self._reads.items()})

    @callback
    def async_open(self) -> None:
        """Accept the subscription, and send the first event."""
        disconnect = async_dispatcher_connect(self.hass, SIGNAL_RUNTIME, self._switch)

        @callback
        def close() -> None:
            disconnect()
            self._detach()

        self._connection.subscriptions[self.msg["id"]] = close
        self._connection.send_result(self.msg["id"])
        if runtime := async_loaded_runtime(self.hass):
            self._switch(runtime)
        else:
            self._send_unloaded()

    @callback
    def _switch(self, runtime: Runtime | None) -> None:
        self._detach()
        if runtime:
            self._follow(self, runtime)
            self.async_refresh()
        else:
            job = HassJob(self._send_unloaded, cancel_on_shutdown=True)
            self.on_end(async_call_later(self.hass, _GONE_AFTER_S, job))

    def _detach(self) -> None:
        self._reads.clear()
        while self._undo:
            self._undo.pop()()

    @callback
    def _send_unloaded(self, _: object = None) -> None:
        self._send(self._unloaded)

    def _send(self, parts: Message) -> None:
        changed = {name: part for name, part in parts.items() if self._sent.get(name, ...) != part}
        if changed:
            self._sent |= changed
            self._connection.send_event(self.msg["id"], changed)


def subscription(
    name: str,
    schema: VolDictType | None = None,
    *,
    admin: bool = True,
    unloaded: Message | None = None,
) -> Callable[[Follow], WebSocketCommandHandler]:
    """Make a subscription of a function that adds its parts. With no runtime, send `unloaded`."""

    def decorate(follow: Follow) -> WebSocketCommandHandler:
        @websocket_command({vol.Required("type"): f"roomprint/{name}", **(schema or {})})
        @callback
        def subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: Message) -> None:
            Feed(hass, connection, msg, follow, unloaded or {}).async_open()

        return require_admin(subscribe) if admin else subscribe

    return decorate
