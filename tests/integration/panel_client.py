"""A websocket client that keeps each subscription's events merged, as the panel does."""

import pytest


class CommandError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class Feed(dict):
    """The latest of each part. `events` are the events as they came."""

    def __init__(self, number):
        super().__init__()
        self.number, self.events = number, []


class Panel:
    def __init__(self, socket):
        self._socket, self._number, self._feeds = socket, 0, {}

    async def send(self, kind, /, **fields):
        self._number += 1
        await self._socket.send_json({"id": self._number, "type": kind, **fields})
        while (message := await self._socket.receive_json())["type"] == "event":
            self._feeds[message["id"]].update(message["event"])
            self._feeds[message["id"]].events.append(message["event"])
        if not message.get("success", True):
            raise CommandError(message["error"])
        return message.get("result")

    async def call(self, command, **fields):
        result = await self.send(f"roomprint/{command}", **fields)
        await self.catch_up()
        return result

    async def subscribe(self, command, **fields):
        feed = self._feeds[self._number + 1] = Feed(self._number + 1)
        await self.call(command, **fields)
        return feed

    async def catch_up(self):
        await self.send("ping")


@pytest.fixture
def connect(hass, hass_ws_client):
    """Return a function that connects, as an admin unless given another's token."""

    async def connect(*token):
        return Panel(await hass_ws_client(hass, *token))

    return connect
