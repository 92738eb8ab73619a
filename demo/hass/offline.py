"""Run Home Assistant with no way to look up a host.

It fetches brand icons, map tiles and the Marketplace's index, and has no setting against that.
This file is run by path, so that nothing of the checkout is importable in that process.
"""

import socket
import sys
from typing import NoReturn

from aiohttp.resolver import AsyncResolver
from homeassistant.__main__ import main


async def _refuse(*_args: object, **_kwargs: object) -> NoReturn:
    raise socket.gaierror(socket.EAI_NONAME, "The demo stays on loopback")


if __name__ == "__main__":
    AsyncResolver.resolve = _refuse  # type: ignore[method-assign]
    sys.exit(main())
