"""The demo's three-storey house. Every room is a rectangle."""

from custom_components.roomprint.engine.site import Door, Landing, Room, Site, Source, Spot, Stairs


def rectangle(room: str, floor: int, left: float, bottom: float, right: float, top: float) -> Room:
    """Return a rectangular room, with its corners anticlockwise from the bottom left."""
    return Room(room, floor, ((left, bottom), (right, bottom), (right, top), (left, top)))


def _node(room: str, floor: int, x: float, y: float, z: float) -> Source:
    return Source(f"{room}_node", "ble", x, y, z, floor, room)


HOUSE = Site(
    name="Demo home",
    rooms=(
        rectangle("living_room", 0, 0, 0, 4.5, 7.5),
        rectangle("hall", 0, 4.5, 0, 7, 7.5),
        rectangle("dining_room", 0, 7, 0, 11, 3.5),
        rectangle("kitchen", 0, 7, 3.5, 11, 7.5),
        rectangle("bedroom", 1, 0, 0, 4.5, 4.5),
        rectangle("bathroom", 1, 0, 4.5, 4.5, 7.5),
        rectangle("landing", 1, 4.5, 0, 7, 7.5),
        rectangle("office", 1, 7, 0, 11, 3.5),
        rectangle("guest_room", 1, 7, 3.5, 11, 7.5),
        rectangle("studio", 2, 1.5, 1, 7, 6.5),
        rectangle("gym", 2, 7, 1, 10, 6.5),
    ),
    # The dining room and the bathroom have no node: only a survey or a plan can find them.
    sources=(
        _node("living_room", 0, 0.3, 3.2, 0.9),
        _node("hall", 0, 5.2, 0.3, 1.2),
        _node("kitchen", 0, 10.7, 6.4, 1.1),
        _node("bedroom", 1, 0.3, 1.0, 0.6),
        _node("landing", 1, 4.8, 7.2, 1.2),
        _node("office", 1, 10.7, 0.8, 0.8),
        _node("guest_room", 1, 9.6, 7.2, 0.6),
        _node("studio", 2, 1.8, 4.6, 0.9),
        _node("gym", 2, 9.7, 2.6, 1.0),
    ),
    doors=(
        Door(0, (4.5, 1.2), (4.5, 2.2)),
        Door(0, (7, 1.2), (7, 2.1)),
        Door(0, (7, 6.2), (7, 7.1)),
        Door(0, (8.3, 3.5), (9.7, 3.5)),
        Door(1, (4.5, 2.8), (4.5, 3.7)),
        Door(1, (4.5, 5.4), (4.5, 6.2)),
        Door(1, (7, 1.2), (7, 2.1)),
        Door(1, (7, 6.2), (7, 7.1)),
        Door(2, (7, 4.6), (7, 5.5)),
    ),
    stairs=(
        Stairs(Landing(0, 6.4, 2.8), Landing(1, 6.4, 5.8)),
        Stairs(Landing(1, 5.2, 2.0), Landing(2, 5.2, 5.0)),
    ),
    spots=(
        Spot("living_room/sofa", "living_room", (1.4, 5.8), 1.2),
        Spot("bedroom/bed", "bedroom", (1.4, 1.6), 1.2),
        Spot("office/desk", "office", (9.9, 1.1), 1.0),
    ),
)
