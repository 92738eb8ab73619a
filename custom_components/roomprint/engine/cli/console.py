"""Progress bars and tables."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tqdm import tqdm


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Yield a function of (stage, fraction done), which shows on stderr once work takes long."""
    live = sys.stderr.isatty()
    with tqdm(
        total=1.0,
        bar_format="{desc} {percentage:3.0f}% " + ("|{bar:30}| {elapsed}" if live else "\n"),
        delay=0.5 if live else 5,
        mininterval=0.1 if live else 5,
        miniters=0,
        leave=False,
    ) as bar:

        def show(stage: str, fraction: float) -> None:
            bar.set_description_str(stage, refresh=False)
            bar.update(min(fraction, 1.0) - bar.n)

        yield show


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Print a header and rows, with names to the left and figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")


def counted(count: int, noun: str) -> str:
    """Return "1 room" or "2 rooms"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
