"""Someone who carries a phone about the house."""

import math
import random

from custom_components.roomprint.engine.site import Site

from .space import Place, room_at, route, somewhere_in

_SPEED_M_S = 0.9
# Far shorter than life, so that there is something to watch.
_REST_S = (8.0, 20.0)
_CHANCE_OF_ANOTHER_ROOM = 0.6


class Walker:
    """Walks and rests: through the house while `wandering`, otherwise within one room."""

    def __init__(
        self, site: Site, room: str, rng: random.Random, *, wandering: bool = False
    ) -> None:
        self.wandering = wandering
        self.place: Place | None = somewhere_in(site, room, rng)
        self._site = site
        self._rng = rng
        self._ahead: list[Place] = []
        self._rest_s = rng.uniform(*_REST_S)

    @property
    def room(self) -> str | None:
        """The room that they are really in, or None when they are out."""
        return room_at(self._site, self.place) if self.place else None

    def send_to(self, room: str, *, at_once: bool = False) -> None:
        """Go to a room and stay in it."""
        self.wandering = False
        self._head_for(room, at_once=at_once)

    def stand_at(self, place: Place | None) -> None:
        """Be at a place at once and keep still. None is out of the house."""
        self.wandering = False
        self.place, self._ahead, self._rest_s = place, [], math.inf

    def wander(self) -> None:
        """Start roaming the house."""
        self.wandering = True
        self._head_for(self._rng.choice(self._site.rooms).id)

    def step(self, elapsed_s: float) -> None:
        """Let time pass."""
        if self.place and self._ahead:
            self.place = towards(self.place, self._ahead[0], _SPEED_M_S * elapsed_s)
            if self.place == self._ahead[0]:
                del self._ahead[0]
            return
        self._rest_s -= elapsed_s
        if self._rest_s <= 0 and (room := self.room):
            if self.wandering and self._rng.random() < _CHANCE_OF_ANOTHER_ROOM:
                self.wander()
            else:
                self._head_for(room)

    def _head_for(self, room: str, *, at_once: bool = False) -> None:
        goal = somewhere_in(self._site, room, self._rng)
        self._rest_s = self._rng.uniform(*_REST_S)
        if self.place and not at_once:
            self._ahead = route(self._site, self.place, goal)
        else:
            self.place, self._ahead = goal, []


def towards(start: Place, goal: Place, distance_m: float) -> Place:
    """Return the place that far along a straight line, or the goal if it is nearer."""
    left_m = math.dist(start[:3], goal[:3])
    if left_m <= distance_m:
        return goal
    x, y, z = (a + (b - a) * distance_m / left_m for a, b in zip(start[:3], goal[:3], strict=True))
    # On stairs, the floor changes once the other one is nearer than half a storey.
    return Place(x, y, z, goal.floor if abs(goal.z - z) < 1.4 else start.floor)
