"""Matching the ids in one file with those in another."""

import difflib
from collections.abc import Collection, Iterable

from .recording import Labels
from .values import shown

_LISTED = 8


def spelling_of(name: str, known: Iterable[str]) -> str:
    """Return the known id that differs from `name` only in case, else `name` itself."""
    return _spellings([name], known)[0]


def respelled(labels: Labels, known: Iterable[str]) -> Labels:
    """Return the labels with `spelling_of` each."""
    spellings = _spellings(labels.names, known)
    if spellings == labels.names:
        return labels
    names = tuple(dict.fromkeys(spellings))
    return Labels(names, Labels(spellings, labels.codes).index_in(names))


def in_one_case(labels: Labels) -> Labels:
    """Return the labels with ids that differ only in case spelled as the first of them is."""
    return respelled(labels, {name.casefold(): name for name in reversed(labels.names)}.values())


def unknown_name(noun: str, name: str, known: Collection[str], owner: str) -> str:
    """Return the end of a message about an id that `owner` lacks, with what may have been meant."""
    problem = f"the {noun} {shown(name)}, which {owner} lacks."
    if close := difflib.get_close_matches(name, known, n=1):
        return f"{problem} Did you mean {shown(close[0])}?"
    if not known:
        return f"{problem} It has no {noun}s"
    listed = ", ".join(map(shown, sorted(known)[:_LISTED]))
    return f"{problem} It has {listed}{', ...' if len(known) > _LISTED else ''}"


def _spellings(names: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    by_case: dict[str, str | None] = {}
    for name in set(known):
        by_case[name.casefold()] = None if name.casefold() in by_case else name
    return tuple(by_case.get(name.casefold()) or name for name in names)
