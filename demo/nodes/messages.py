"""The ESPHome API's messages. They are built at import, so no type checker knows their fields."""

from typing import Any

from aioesphomeapi import api_pb2

type Message = Any

pb: Any = api_pb2
