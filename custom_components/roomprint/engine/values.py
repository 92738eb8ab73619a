"""Names and numbers as people type them, and their limits, for site files and recordings alike.

Each parser raises ValueError with the rest of a sentence that starts with the value.
"""

import re
import unicodedata

# Each is far beyond any home, and keeps the engine's arithmetic and grids finite.
MAX_NAME_LENGTH = 255
MAX_COORDINATE_M = 10_000
MAX_FLOOR = 1_000

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_MINUS_SIGNS = str.maketrans("−–", "--")


def shown(value: object) -> str:
    """Quote a value for a message: short, on one line and without control characters."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def parse_name(text: str) -> str:
    """Return an id without the differences that nobody can see."""
    name = text.replace("\xa0", " ").strip()
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"is longer than {MAX_NAME_LENGTH} characters")
    if _CONTROL.search(name):
        raise ValueError("holds a line break or another control character")
    return unicodedata.normalize("NFC", name)


def parse_number(text: str, unit: str = "") -> float:
    """Return a number written with a decimal point or comma, and perhaps its unit."""
    digits = text.strip().translate(_MINUS_SIGNS).lower().removesuffix(unit).rstrip()
    if not _NUMBER.fullmatch(digits):
        raise ValueError("is not a number")
    return float(digits.replace(",", "."))


def check_metres(value: float) -> float:
    """Return a length or coordinate, if it is within the limit."""
    if not abs(value) <= MAX_COORDINATE_M:
        raise ValueError(f"must be in metres, within {MAX_COORDINATE_M} of the origin")
    return float(value)


def check_floor(value: float) -> int:
    """Return a floor's level, if it is one."""
    if not abs(value) <= MAX_FLOOR or value % 1:
        raise ValueError(f"must be a whole number from -{MAX_FLOOR} to {MAX_FLOOR}")
    return int(value)
