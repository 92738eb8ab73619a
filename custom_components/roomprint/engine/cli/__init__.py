"""The `roomprint` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args)`, imported only when used.
"""

import argparse
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence

from ..errors import InputError

_COMMANDS = {
    "train": "make a model from a site and its surveys",
    "track": "write where each device of a recording is, second by second",
    "evaluate": "score each method against labelled recordings",
    "place": "find the best places for new nodes",
    "scan": "listen to beacons and access points from this computer",
}
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    # The matrices are small, so threads only cost time and make results depend on the machine.
    # BLAS reads these once, when numpy is first imported.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a room's name may not fit the locale
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="roomprint: %(message)s")
    args = _parse(sys.argv[1:] if argv is None else argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes on exit
        return _BROKEN_PIPE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except InputError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except MemoryError:
        return _fail("out of memory. Try a shorter recording or a smaller site")
    return 0


def _fail(message: str) -> int:
    print(f"roomprint: {message}", file=sys.stderr)
    return 1


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="roomprint", description="Room, floor and position from BLE and Wi-Fi signal strength."
    )
    if "--version" in argv:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=version("roomprint"))
    else:
        parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name in argv[:1]:
            module = importlib.import_module(f".{name}", __name__)
            command.description = (module.__doc__ or summary).splitlines()[0]
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    return parser.parse_args(argv or ["--help"])
