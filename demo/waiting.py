"""Waiting for another process to get somewhere."""

import asyncio
from collections.abc import Awaitable, Callable

# Generous, so that a busy machine is slow but does not fail.
PATIENCE_S = 180.0


async def until[T](
    probe: Callable[[], Awaitable[T | None]], what: str, timeout_s: float = PATIENCE_S
) -> T:
    """Return the first true result of `probe`."""
    deadline = asyncio.get_running_loop().time() + timeout_s
    while not (result := await probe()):
        if asyncio.get_running_loop().time() > deadline:
            raise TimeoutError(f"Waited {timeout_s:.0f} s for {what}")
        await asyncio.sleep(0.2)
    return result
