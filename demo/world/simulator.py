"""The device through which Home Assistant's user steers the simulation, and sees its truth."""

from functools import partial

from ..hass.furnish import room_name
from ..nodes.device import Device
from ..nodes.entities import Light, Select, TextSensor
from .home import Home, Phone

WANDER = "Wander"
OUT = "Out of the house"


class Simulator(Device):
    """Has a lamp for each room and, for each phone, where to go and where it really is."""

    def __init__(self, home: Home, *, at_once: bool) -> None:
        self._at_once = at_once
        self._rooms = {room_name(room.id): room.id for room in home.site.rooms}
        self.lamps = {room: Light(f"{name} lamp") for name, room in self._rooms.items()}
        self._truths = [(p, TextSensor(f"{p.name} is really in")) for p in home.phones.values()]
        selects = [self._select(phone) for phone in home.phones.values()]
        super().__init__(
            "Simulator", [*self.lamps.values(), *selects, *(s for _, s in self._truths)]
        )
        home.on_tick.append(self._tell_truth)

    def _select(self, phone: Phone) -> Select:
        chosen = WANDER if phone.walker.wandering else _whereabouts(phone)
        options = [WANDER, *self._rooms, OUT]
        return Select(f"Send {phone.name} to", options, chosen, partial(self._send, phone))

    def _send(self, phone: Phone, choice: str) -> None:
        if choice == WANDER:
            phone.walker.wander()
        elif choice == OUT:
            phone.walker.stand_at(None)
        else:
            phone.walker.send_to(self._rooms[choice], at_once=self._at_once)

    def _tell_truth(self, _time_s: float) -> None:
        for phone, sensor in self._truths:
            if sensor.text != (text := _whereabouts(phone)):
                sensor.text = text
                self.publish(sensor)


def _whereabouts(phone: Phone) -> str:
    return room_name(room) if (room := phone.walker.room) else OUT
