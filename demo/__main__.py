"""The command behind `scripts/demo`."""

import argparse
import json
from pathlib import Path

from custom_components.roomprint.engine.scoring import jsonable

from .command import run, say
from .hass.process import HomeAssistant, run_home_assistant
from .household import demo_home, move_in
from .nodes.proxy import Proxy
from .replay import Recorded, play, prepare
from .stage import inhabited, staged


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/demo", description="Run Roomprint in a Home Assistant of its own."
    )
    parser.add_argument("--port", type=int, default=8123, help="if it is taken, a free one is used")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--empty", action="store_true", help="leave Roomprint for you to set up")
    what.add_argument("--replay", type=Path, metavar="SITE_FOLDER", help="play a recorded home")
    parser.add_argument(
        "--recording", type=Path, help="the file to play (default: the first test*)"
    )
    parser.add_argument("--report", action="store_true", help="exit after the replay's figures")
    arguments = parser.parse_args()
    if (arguments.report or arguments.recording) and not arguments.replay:
        parser.error("--report and --recording need --replay")
    if not 0 <= arguments.port < 1 << 16:
        parser.error("--port must be from 0 to 65535")
    return arguments


async def _simulate(hass: HomeAssistant, *, empty: bool) -> None:
    home = demo_home()
    for phone in () if empty else home.phones.values():
        phone.walker.wandering = True
    async with inhabited(hass, home, at_once=empty) as stage:
        if empty:
            for phone in home.phones.values():
                say(f"{phone.name}: {phone.identity.text}")
        else:
            say("Setting up Roomprint")
            await move_in(stage, home)
        print(f"Open {hass.url} (Ctrl-C stops the demo)", flush=True)
        await hass.serve()


async def _replay(hass: HomeAssistant, recorded: Recorded, *, report: bool) -> None:
    nodes = {source.id: Proxy(source.id) for source in recorded.site.sources}
    async with staged(hass, recorded.site, nodes) as stage:
        say("Importing the surveys and training")
        await prepare(stage, recorded)
        if not report:
            print(f"Open {hass.url}/roomprint (Ctrl-C stops the demo)", flush=True)
        times = recorded.recording.time
        say(f"Playing {times[-1] - times[0]:.0f} s of packets")
        print(json.dumps(jsonable(await play(stage, recorded))), flush=True)
        if not report:
            await hass.serve()


async def _main(arguments: argparse.Namespace) -> None:
    recorded = arguments.replay and Recorded.read(arguments.replay, arguments.recording)
    say("Starting Home Assistant")
    async with run_home_assistant(port=arguments.port) as hass:
        if recorded:
            await _replay(hass, recorded, report=arguments.report)
        else:
            await _simulate(hass, empty=arguments.empty)


if __name__ == "__main__":
    run(_main(_arguments()))
