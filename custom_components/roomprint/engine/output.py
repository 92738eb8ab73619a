"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write, which takes the place of `path` only if the block succeeds."""
    target = path.resolve()
    draft = target.parent / f".{secrets.token_hex(4)}{target.suffix}"
    try:
        if path.exists() and not path.is_file():  # a pipe or device can't be replaced
            yield path
        else:
            yield from _drafted(draft, target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise


def _drafted(draft: Path, target: Path) -> Iterator[Path]:
    draft.touch(exist_ok=False)
    try:
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
