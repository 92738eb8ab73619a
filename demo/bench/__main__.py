"""The command behind `scripts/benchmark`."""

import argparse
import contextlib
import sys
import tempfile
from pathlib import Path

from benchmarks.accuracy.markdown import fill

from ..command import run, say
from .commands import time_commands
from .homes import BUSY, LARGE
from .load import STAY_S
from .parts import run_home, still_home
from .results import Results
from .rig import write_surveyed_site

_PARTS = ("busy", "large", "still", "commands")
# The parts that fill each table.
_TABLES = {
    "tracking": {"busy", "large", "still"},
    "calls": {"busy", "large"},
    "commands": {"commands"},
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/benchmark", description="Measure Roomprint; exit with 1 if a limit is missed."
    )
    parser.add_argument("parts", nargs="*", choices=_PARTS, help="default: all")
    parser.add_argument(
        "--seconds",
        type=int,
        default=120,
        help="how long to measure tracking (default: 120; half of it in the large home)",
    )
    parser.add_argument("--no-calls", action="store_true", help="don't time actions and the panel")
    parser.add_argument(
        "--update", type=Path, metavar="PAGE", help="rewrite the tables that were measured in full"
    )
    arguments = parser.parse_args()
    arguments.parts = arguments.parts or _PARTS
    if arguments.update and not arguments.update.is_file():
        parser.error(f"there is no page {arguments.update}")
    if arguments.seconds < STAY_S:
        parser.error(f"--seconds must be at least {STAY_S}, for each device to change rooms")
    return arguments


async def _measure(arguments: argparse.Namespace, results: Results) -> bool:
    parts, seconds = arguments.parts, arguments.seconds
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="roomprint-")))
        sites = {size: folder / size.name for size in (BUSY, LARGE)}
        for size, site in sites.items():
            site.mkdir()
            if size == BUSY or {"large", "commands"} & set(parts):
                write_surveyed_site(site, size)
        if "still" in parts:
            await stack.enter_async_context(still_home(sites[BUSY], seconds, results))
        for size, duration_s in ((BUSY, seconds), (LARGE, seconds / 2)):
            if size.name in parts:
                await run_home(size, sites[size], duration_s, results, calls=not arguments.no_calls)
        if "commands" in parts:
            say("Timing the commands")
            for size, site in sites.items():
                await time_commands(site, size, results)
    return True


def _update(arguments: argparse.Namespace, results: Results) -> None:
    whole = {
        name: text
        for name, text in results.tables().items()
        if _TABLES[name] <= set(arguments.parts) and not (name == "calls" and arguments.no_calls)
    }
    arguments.update.write_text(fill(arguments.update.read_text("utf-8"), whole), "utf-8")
    say(f"Tables rewritten in {arguments.update}: {', '.join(whole) or 'none'}")


def _main() -> None:
    arguments, results = _arguments(), Results()
    try:
        finished = run(_measure(arguments, results))
    finally:
        print(*results.tables().values(), sep="\n", flush=True)
    if finished and arguments.update:
        _update(arguments, results)
    for miss in results.misses():
        say(f"Missed: {miss}")
    sys.exit(0 if finished and not results.misses() else 1)


if __name__ == "__main__":
    _main()
