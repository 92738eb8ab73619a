"""Progress bars and tables."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

Progress = Callable[[str, float], None]

_BAR_AFTER_S = 0.5
_LINE_EVERY_S = 5


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Yield a function of (stage, fraction done), which shows on stderr once work takes long."""
    if not sys.stderr.isatty():
        yield _progress_lines()
        return
    from tqdm import tqdm
    from tqdm.contrib.logging import logging_redirect_tqdm

    tqdm.monitor_interval = 0  # its thread is of no use with miniters=0
    layout = "{percentage:3.0f}% |{bar:30}| {elapsed} {desc}"
    bar = tqdm(total=1.0, bar_format=layout, delay=_BAR_AFTER_S, miniters=0, leave=False)

    def show(stage: str, fraction: float) -> None:
        bar.set_description_str(stage, refresh=False)
        bar.update(min(fraction, 1.0) - bar.n)

    with bar, logging_redirect_tqdm():
        yield show


def _progress_lines() -> Progress:
    """Return what suits a log: a plain line now and then."""
    due = time.monotonic() + _LINE_EVERY_S

    def show(stage: str, fraction: float) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + _LINE_EVERY_S
            print(f"{stage}: {fraction:.0%}", file=sys.stderr)

    return show


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Print a header and rows, with names to the left and figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip())


def counted(count: int, noun: str) -> str:
    """Return "1 room" or "2 rooms"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
