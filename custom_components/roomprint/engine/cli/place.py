"""Find the best places for new nodes, and write the site with them added."""

import argparse
import json
import logging
from functools import partial
from pathlib import Path
from typing import get_args

from ..errors import InputError
from ..output import replacing
from ..placement import MAX_NODES, Placement, Socket, located, place
from ..placement_cost import Objective
from ..site_file import dump_source, parse_sockets, parse_typed_site, read_json
from .console import counted, print_table, progress_bar
from .inputs import refuse_to_overwrite

_PICTURES = (".png", ".svg", ".pdf")
_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the subcommand."""
    parser.add_argument(
        "site", metavar="SITE.json", type=Path, help="with room polygons or bounds, and any sockets"
    )
    parser.add_argument(
        "--nodes", metavar="N", type=int, required=True, help=f"how many to add, 0 to {MAX_NODES}"
    )
    parser.add_argument(
        "--objective",
        choices=get_args(Objective),
        default="error",
        help="least expected position error (the default), or most signal difference between "
        "neighbouring points",
    )
    parser.add_argument(
        "--out", metavar="PLACED.json", type=Path, required=True, help="file to write"
    )
    parser.add_argument(
        "--draw",
        metavar="PICTURE",
        type=Path,
        help=f"draw the expected error before and after, as {', '.join(_PICTURES)}",
    )


def run(args: argparse.Namespace) -> None:
    """Place the nodes."""
    if args.draw:
        if args.draw.suffix.lower() not in _PICTURES:
            raise InputError(f"{args.draw} must end in one of {', '.join(_PICTURES)}")
        if args.draw.resolve() == args.out.resolve():
            raise InputError(f"--draw and --out both name {args.out}")
        refuse_to_overwrite(args.draw, [args.site])
    document = read_json(args.site)
    site = parse_typed_site(document, str(args.site))
    sockets = [Socket(*socket) for socket in parse_sockets(document, str(args.site))]
    if unplaced := len(site.sources) - len(located(site)):
        _LOGGER.warning("leaving out %s with no position", counted(unplaced, "source"))
    with replacing(args.out) as draft:
        with progress_bar() as progress:
            placing = partial(progress, "Placing")
            placement = place(
                site, args.nodes, objective=args.objective, sockets=sockets, progress=placing
            )
        key = next((key for key in document if key.strip().lower() == "sources"), "sources")
        document[key] = [*(document.get(key) or []), *map(dump_source, placement.sources)]
        text = json.dumps(document, indent=2, ensure_ascii=False)
        draft.write_text(f"{text}\n", "utf-8", "backslashreplace")
        if args.draw:
            from .draw_placement import draw_placement

            draw_placement(args.draw, site, placement)
    _print(placement)


def _print(placement: Placement) -> None:
    if placement.sources:
        rows = [
            (node.id, str(node.floor), f"{node.x:.2f}", f"{node.y:.2f}", node.room or "")
            for node in placement.sources
        ]
        print_table([("node", "floor", "x", "y", "room"), *rows])
        print()
    print(
        f"Expected error, once taught: {placement.before.mean_m:.2f} m before, "
        f"{placement.after.mean_m:.2f} m after (an estimate from the plan)."
    )
