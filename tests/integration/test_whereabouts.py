"""Whatever the sequence of places, the moves and the occupancy tell the same story."""

from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.presence.whereabouts import Level, Place, Subject, Whereabouts

ROOMS = ("a", "b", "c")
SUBJECTS = {key: Subject(key, key, occupant=key != "cat") for key in ("one", "two", "cat")}
SNAPSHOTS = st.lists(
    st.dictionaries(st.sampled_from(sorted(SUBJECTS)), st.sampled_from([*ROOMS, None])), max_size=12
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(SNAPSHOTS)
def test_moves_and_flips_are_exactly_what_differs(snapshots):
    whereabouts, told, before = Whereabouts(lambda: 0.0), [], {}
    whereabouts.async_listen(told.append)

    def occupied(rooms):
        return {room for key, room in rooms.items() if room and key != "cat"}

    for rooms in snapshots:
        places = {key: Place(key, room is not None, room) for key, room in rooms.items()}
        whereabouts.async_update(SUBJECTS, places, available=True)
        assert {(move.subject.key, move.origin, move.destination) for move in told[-1].moves} == {
            (key, before[key], room) for key, room in rooms.items() if before.get(key, room) != room
        }
        assert {zone for _, zone in told[-1].flipped} == occupied(before) ^ occupied(rooms)
        assert {each for each in ROOMS if whereabouts.is_occupied(Level.ROOM, each)} == occupied(
            rooms
        )
        before = rooms
