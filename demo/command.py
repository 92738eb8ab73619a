"""What the demo's and the benchmark's commands share."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from typing import Any

from custom_components.roomprint.engine.errors import InputError

from .hass.client import ApiError


def say(text: str) -> None:
    """Show progress, apart from the results."""
    print(text, file=sys.stderr, flush=True)


def run[T](main: Coroutine[Any, Any, T]) -> T | None:
    """Run to the end, or return None once a signal has unwound it, stopping what it started."""

    async def until_signalled() -> T | None:
        task = asyncio.create_task(main)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(
                number, lambda: task.cancelling() or task.cancel()
            )
        try:
            return await task
        except asyncio.CancelledError:
            return None

    try:
        return asyncio.run(until_signalled())
    except (InputError, ApiError, OSError) as error:
        sys.exit(f"Error: {error}")
