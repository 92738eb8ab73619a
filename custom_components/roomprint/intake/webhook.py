"""A secret, local address for each device that scans, to which it posts what it hears."""

import asyncio
import logging
import time
from functools import partial
from http import HTTPStatus

from aiohttp import ClientPayloadError, web
from aiohttp.hdrs import METH_GET, METH_POST, METH_PUT, RETRY_AFTER
from homeassistant.components import webhook
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import http

from ..const import DOMAIN
from ..engine.errors import InputError
from ..engine.scans import MAX_SCAN_BYTES, parse_scan
from ..runtime import RoomprintConfigEntry
from ..runtime.devices import Device
from .scanned import Scanned

# `roomprint scan` posts once a second.
POSTS_PER_S = 5
BURST = 20
_BODY_WITHIN_S = 10.0
# The form links to the address, which is too long to show on a phone.
_PAGE = """This page's address is the device's scan address. Copy it, and keep it secret.

Give it to the command:
  roomprint scan --post ADDRESS

Or have an app post JSON to it, with dBm by BSSID and by iBeacon id:
  {"wifi": {"a0:b1:c2:d3:e4:f5": -58}, "ble": {"UUID_MAJOR_MINOR": -71}}
"""


class _Redaction(logging.Filter):
    """Keeps the secrets out of the lines in which Home Assistant names a webhook or path.

    They stay here after an unload, because devices go on posting during a reload.
    """

    def __init__(self) -> None:
        super().__init__()
        self.secrets: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        for secret in self.secrets:
            if secret in message:
                record.msg, record.args = message.replace(secret, "(a Roomprint scan address)"), ()
        return True


_REDACTION = _Redaction()


@callback
def async_setup_webhooks(
    hass: HomeAssistant, entry: RoomprintConfigEntry, scanned: Scanned
) -> None:
    """Take scans until the entry unloads."""
    for device in entry.runtime_data.devices.values():
        if webhook_id := device.data.get(CONF_WEBHOOK_ID):
            _REDACTION.secrets.add(webhook_id)
            for module in (webhook, http):
                logging.getLogger(module.__name__).addFilter(_REDACTION)
            webhook.async_register(
                hass,
                DOMAIN,
                f"Scans of {device.name}",
                webhook_id,
                _Inbox(device, scanned).handle,
                local_only=True,
                allowed_methods=[METH_GET, METH_POST, METH_PUT],
            )
            entry.async_on_unload(partial(webhook.async_unregister, hass, webhook_id))


class _Inbox:
    def __init__(self, device: Device, scanned: Scanned) -> None:
        self._device = device
        self._scanned = scanned
        self._allowance, self._counted = float(BURST), time.monotonic()

    async def handle(self, _hass: HomeAssistant, _id: str, request: web.Request) -> web.Response:
        if request.method == METH_GET:
            return web.Response(text=_PAGE)
        if not self._is_within_rate():
            response = _refusal(HTTPStatus.TOO_MANY_REQUESTS, f"over {POSTS_PER_S} scans a second")
            response.headers[RETRY_AFTER] = "1"
            return response
        try:
            async with asyncio.timeout(_BODY_WITHIN_S):
                body = await _read(request, MAX_SCAN_BYTES + 1)
        except TimeoutError, ConnectionError, ClientPayloadError, web.RequestPayloadError:
            return _refusal(HTTPStatus.BAD_REQUEST, "the scan did not arrive whole")
        if len(body) > MAX_SCAN_BYTES:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"over {MAX_SCAN_BYTES} bytes")
        try:
            scan = parse_scan(body)
        except InputError as error:
            return _refusal(HTTPStatus.BAD_REQUEST, str(error))
        return web.json_response({"used": self._scanned.async_take(self._device, scan)})

    def _is_within_rate(self) -> bool:
        now = time.monotonic()
        self._allowance = min(self._allowance + (now - self._counted) * POSTS_PER_S, BURST)
        self._counted = now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True


async def _read(request: web.Request, at_most: int) -> bytes:
    stream, body = request.content, b""
    while len(body) < at_most and (chunk := await stream.read(at_most - len(body))):
        body += chunk
    return body


def _refusal(status: HTTPStatus, error: str) -> web.Response:
    return web.json_response({"error": error}, status=status)
