"""Run a training job in a child process: the event loop never waits, and the memory returns."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

if TYPE_CHECKING:
    from ..engine.training_job import Job, Report

_WORKER = Path(__file__).with_name("worker.py")
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class JobError(Exception):
    """The process ended without a model."""


async def async_run_job(job: Job, report: Report) -> None:
    """Run a job to its end. Cancelling ends the process. Raises JobError or OSError."""
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        _WORKER,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        # Home Assistant may have installed the requirements into a folder of its own.
        env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)},
    )
    assert process.stdin
    assert process.stdout
    complaint = b""
    try:
        process.stdin.write(json_bytes(job))
        process.stdin.close()
        async for line in process.stdout:
            if line.startswith(b'{"'):
                report(json_loads_object(line))
            else:
                complaint = line
        await process.wait()
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
    if process.returncode:
        reason = complaint.decode(errors="replace").strip()
        raise JobError(reason or f"the process ended with status {process.returncode}")
