"""Listeners that live as long as the object that they listen to."""

import logging
from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE

_LOGGER = logging.getLogger(__name__)


class Signal[*Ts]:
    """Calls its listeners at once, in the order in which they were added."""

    def __init__(self) -> None:
        self._listeners: dict[object, Callable[[*Ts], object]] = {}
        self._failing: set[object] = set()

    def listen(self, listener: Callable[[*Ts], object]) -> CALLBACK_TYPE:
        """Add a listener, and return the function that removes it."""
        key = object()
        self._listeners[key] = listener

        def remove() -> None:
            self._listeners.pop(key, None)
            self._failing.discard(key)

        return remove

    def send(self, *args: *Ts) -> None:
        """Call every listener. One that keeps failing is logged once and holds up no other."""
        for key, listener in list(self._listeners.items()):
            try:
                listener(*args)
            except Exception:
                if key not in self._failing:
                    self._failing.add(key)
                    _LOGGER.exception("Unexpected error in %s", listener)
            else:
                if key in self._failing:
                    self._failing.remove(key)
                    _LOGGER.info("%s works again", listener)
