"""Starting and stopping Home Assistant."""

import asyncio
import contextlib
import os
import re
import signal
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import aiohttp
from homeassistant.const import RESTART_EXIT_CODE

from ..waiting import PATIENCE_S, until
from .client import Client
from .config import HOST, write_config

_LAUNCHER = Path(__file__).with_name("offline.py")
_COMPLAINT = re.compile(r"^\S+ \S+ (?:WARNING|ERROR|CRITICAL) .*", re.MULTILINE)
# Said of every custom integration, of `--skip-pip`, and of a system library for cameras.
_ROUTINE = re.compile("We found a custom integration|Skipping pip installation|libturbojpeg")


class HomeAssistant:
    """A Home Assistant process, with `api` logged in as its owner."""

    api: Client
    process: asyncio.subprocess.Process

    def __init__(self, folder: Path, port: int, python: str) -> None:
        self.folder = folder
        self.url = f"http://{HOST}:{port}"
        self._python = python
        self._log = folder / "output.log"

    async def start(self) -> None:
        """Start the process, and wait until every integration is set up."""
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(self._python, "-P", _LAUNCHER, "-c", self.folder, "--skip-pip", "--log-no-color"),
                cwd=self.folder,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # Keeps it away from the machine's own Bluetooth adapter.
                env={**os.environ, "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.folder}/no-bus"},
                # Ctrl-C goes to us alone, and we stop it in good order.
                process_group=0,
            )
        self.api = Client(self.url)
        await until(self._logged_in, "Home Assistant to listen")
        await until(self._running, "Home Assistant to start")

    async def stop(self, *, kill: bool = False) -> None:
        """Stop the process: in good order, or as a power cut would."""
        await self.api.close()
        with contextlib.suppress(ProcessLookupError, TimeoutError):
            if not kill:
                self.process.terminate()
                await asyncio.wait_for(self.process.wait(), PATIENCE_S)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        await self.process.wait()

    async def restart(self, *, kill: bool = False) -> None:
        """Stop and start again on the same folder and port. `api` is then a new session."""
        await self.stop(kill=kill)
        await self.start()

    async def serve(self) -> None:
        """Return when the process ends, starting it again whenever its user asks for a restart."""
        while await self.process.wait() == RESTART_EXIT_CODE:
            await self.restart()

    async def add_user(self, name: str) -> Client:
        """Create a user who is not an admin, and return their session for the caller to close."""
        created = await self.api.ws("config/auth/create", name=name, group_ids=["system-users"])
        await self.api.ws(
            "config/auth_provider/homeassistant/create",
            user_id=created["user"]["id"],
            username=name,
            password=name,
        )
        client = Client(self.url)
        await client.log_in(name, name)
        return client

    def log(self) -> str:
        """Return all that the process has printed."""
        return self._log.read_text()

    def complaints(self) -> list[str]:
        """Return the log's warnings and errors."""
        return [line for line in _COMPLAINT.findall(self.log()) if not _ROUTINE.search(line)]

    async def _logged_in(self) -> bool:
        if self.process.returncode is not None:
            raise RuntimeError(f"Home Assistant exited:\n{self.log()}")
        try:
            await self.api.log_in()
        except aiohttp.ClientConnectionError:
            return False
        return True

    async def _running(self) -> bool:
        config = await self.api.ws("get_config")
        if config["recovery_mode"]:
            raise RuntimeError(f"Home Assistant is in recovery mode:\n{self.log()}")
        return bool(config["state"] == "RUNNING")


def free_port(preferred: int = 0) -> int:
    """Return a loopback port that nothing listens on, the preferred one if possible."""
    try:
        with socket.create_server((HOST, preferred)) as server:
            return int(server.getsockname()[1])
    except OSError:
        if not preferred:
            raise
        return free_port()


@contextlib.asynccontextmanager
async def run_home_assistant(
    *, port: int = 0, beside: Sequence[Path] = (), python: str = sys.executable
) -> AsyncIterator[HomeAssistant]:
    """Run a new Home Assistant in a temporary folder, with Roomprint installed but not added."""
    port = free_port(port)
    with tempfile.TemporaryDirectory(prefix="roomprint-") as name:
        write_config(Path(name), port, beside)
        hass = HomeAssistant(Path(name), port, python)
        try:
            await hass.start()
            yield hass
        finally:
            if hasattr(hass, "api"):
                await hass.stop()
