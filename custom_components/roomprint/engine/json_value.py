"""A value in a JSON document that knows where it stands, so that its errors can say so."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from .errors import InputError
from .values import check_floor, check_metres, parse_name, parse_number, shown

_T = TypeVar("_T")
_V = TypeVar("_V")


@dataclass(frozen=True, slots=True)
class JsonValue:
    """A value, the file that it is from and its path there, such as `rooms[2].floor`."""

    value: object
    file: str
    path: str = ""

    def __bool__(self) -> bool:
        """Tell whether the value is given: neither absent, null nor blank."""
        return self.value is not None and self.value != ""

    def __getitem__(self, key: str) -> JsonValue:
        """Return a member of an object, whatever its key's case."""
        found = [value for name, value in self.members() if name.value == key]
        if len(found) > 1:
            raise self.error(f"has the key {key} twice")
        return found[0] if found else self._child(None, f".{key}")

    def error(self, problem: str) -> InputError:
        """Return an error that names the file, the place and the value."""
        where = f"{self.file}: {self.path or 'the top level'}"
        if self.value is None:
            return InputError(f"{where} is missing")
        if isinstance(self.value, dict | list | tuple):
            return InputError(f"{where} {problem}")
        return InputError(f"{where}, {shown(self.value)}, {problem}")

    def members(self) -> list[tuple[JsonValue, JsonValue]]:
        """Return an object's keys, in lower case, and values."""
        if not isinstance(self.value, dict):
            raise self.error("must be an object, in { }")
        names = [str(key).strip().lower() for key in self.value]
        return [
            (self._child(name, " key"), self._child(value, f".{name}"))
            for name, value in zip(names, self.value.values(), strict=True)
        ]

    def items(self, at_most: int) -> list[JsonValue]:
        """Return a list's items; none if it is not given."""
        if not self:
            return []
        if not isinstance(self.value, list | tuple):
            raise self.error("must be a list, in [ ]")
        if len(self.value) > at_most:
            raise self.error(f"has {len(self.value):,} items; the limit is {at_most:,}")
        return [self._child(value, f"[{i}]") for i, value in enumerate(self.value)]

    def coordinates(self, *names: str) -> list[float]:
        """Return a list of as many lengths as there are `names`."""
        if not isinstance(self.value, list | tuple) or len(self.value) != len(names):
            raise self.error(f"must be [{', '.join(names)}]")
        return [item.metres() for item in self.items(len(names))]

    def name(self) -> str:
        """Return an id, which may be written as a whole number."""
        if isinstance(self.value, bool) or not isinstance(self.value, str | int):
            raise self.error("must be text, in quotes")
        if not (name := self._checked(parse_name, str(self.value))):
            raise self.error("is empty")
        return name

    def metres(self) -> float:
        """Return a length or coordinate."""
        return self._checked(check_metres, self.number("m"))

    def floor(self) -> int:
        """Return a floor's level."""
        return self._checked(check_floor, self.number())

    def number(self, unit: str = "") -> float:
        """Return a number, which may be written in quotes."""
        if isinstance(self.value, str):
            return self._checked(lambda text: parse_number(text, unit), self.value)
        if isinstance(self.value, bool) or not isinstance(self.value, int | float):
            raise self.error("must be a number")
        return self.value

    def optional(self, read: Callable[[JsonValue], _T]) -> _T | None:
        """Return what `read` makes of the value, or None if it is not given."""
        return read(self) if self else None

    def _checked(self, check: Callable[[_V], _T], value: _V) -> _T:
        try:
            return check(value)
        except ValueError as error:
            raise self.error(str(error)) from None

    def _child(self, value: object, step: str) -> JsonValue:
        return JsonValue(value, self.file, (self.path + step).removeprefix("."))
