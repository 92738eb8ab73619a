"""The entities that a simulated device can have."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from .messages import Message, pb


class Entity(ABC):
    """Something that a device lists, with a state. `info` is added to its listing."""

    def __init__(self, name: str, **info: Any) -> None:
        self.name = name
        self.key = zlib.crc32(name.encode())
        self.info = {
            "key": self.key,
            "name": name,
            "object_id": name.lower().replace(" ", "_"),
            **info,
        }

    @abstractmethod
    def listing(self) -> Message:
        """Return the message that describes it."""

    @abstractmethod
    def state(self) -> Message:
        """Return the message that gives its state."""

    def obey(self, command: Any) -> None:
        """Carry out a command that was sent to its key."""
        raise NotImplementedError(f"{self.name} takes no {type(command).__name__}")


class Light(Entity):
    """A lamp that is on or off."""

    on = False

    def listing(self) -> Message:
        """Return the message that describes it."""
        return pb.ListEntitiesLightResponse(
            **self.info, supported_color_modes=[pb.COLOR_MODE_ON_OFF]
        )

    def state(self) -> Message:
        """Return the message that gives its state."""
        return pb.LightStateResponse(key=self.key, state=self.on, color_mode=pb.COLOR_MODE_ON_OFF)

    def obey(self, command: Any) -> None:
        """Switch on or off."""
        if command.has_state:
            self.on = command.state


class TextSensor(Entity):
    """A line of text."""

    text = ""

    def listing(self) -> Message:
        """Return the message that describes it."""
        return pb.ListEntitiesTextSensorResponse(**self.info)

    def state(self) -> Message:
        """Return the message that gives its state."""
        return pb.TextSensorStateResponse(key=self.key, state=self.text)


class Select(Entity):
    """A choice that Home Assistant's user makes."""

    def __init__(
        self, name: str, options: Sequence[str], chosen: str, on_choice: Callable[[str], None]
    ) -> None:
        super().__init__(name, options=options)
        self.chosen = chosen
        self._on_choice = on_choice

    def listing(self) -> Message:
        """Return the message that describes it."""
        return pb.ListEntitiesSelectResponse(**self.info)

    def state(self) -> Message:
        """Return the message that gives its state."""
        return pb.SelectStateResponse(key=self.key, state=self.chosen)

    def obey(self, command: Any) -> None:
        """Take the choice."""
        self.chosen = command.state
        self._on_choice(self.chosen)
