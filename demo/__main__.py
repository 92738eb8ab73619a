"""The command behind `scripts/demo`."""

import argparse
import asyncio
import contextlib
import signal

from .hass.process import run_home_assistant
from .stage import inhabited
from .world.home import Home


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/demo")
    parser.add_argument("--port", type=int, default=8123, help="if taken, a free one is used")
    parser.add_argument("--empty", action="store_true", help="leave Roomprint for you to add")
    return parser.parse_args()


async def _run(arguments: argparse.Namespace) -> None:
    task = asyncio.current_task()
    assert task
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    home = Home()
    async with run_home_assistant(port=arguments.port) as hass, inhabited(hass, home):
        for phone in home.phones.values():
            print(f"{phone.name}: {phone.identity.text}")
        print(f"Open {hass.url}", flush=True)
        await hass.process.wait()


with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
    asyncio.run(_run(_arguments()))
