import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.site import Door, Landing, Room, Site, Source, Spot, Stairs
from custom_components.roomprint.engine.site_file import (
    dump_site,
    parse_json,
    parse_site,
    parse_sockets,
    parse_typed_site,
    read_json,
    read_site,
)

FIXTURE = Path(__file__).parent / "formats" / "site_v1.json"
TEXT = FIXTURE.read_text()


def parse(text):
    data = text.encode() if isinstance(text, str) else text
    return parse_typed_site(parse_json(data, "s.json"), "s.json")


def test_version_1_opens_whole():
    assert read_site(FIXTURE) == Site(
        "Cottage",
        (
            Source("kitchen_node", "ble", 0.5, 0.5, 1.1, 0, "kitchen"),
            Source("lounge_node", "ble", 7.5, 3.5, None, 0, "lounge"),
            Source("router", "wifi"),
        ),
        (
            Room("kitchen", 0, ((0, 0), (4, 0), (4, 4), (0, 4))),
            Room("lounge", 0, ((4, 0), (8, 0), (8, 4), (4, 4))),
            Room("loft", 1),
            Room("stairs"),
        ),
        (Door(0, (4, 1), (4, 1.9)),),
        (Stairs(Landing(0, 7, 1), Landing(1, 5, 1)),),
        (Spot("sofa", "lounge", (6, 3), 0.8),),
        {0: 0, 1: 2.6},
        (0, 0, 8, 4),
    )
    assert parse_sockets(read_json(FIXTURE), "s.json") == [(0, 0, 3.5), (0, 8, 0.5)]


def test_what_is_dumped_reads_back_the_same():
    site = read_site(FIXTURE)
    assert parse(json.dumps(dump_site(site))) == site


def test_bounds_alone_are_a_site():
    assert parse('{"bounds": [0, 0, 7, 4]}') == Site(bounds=(0, 0, 7, 4))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('{\n  "version"', '\ufeff{"credit": {"by": ["x"]}, "version"'),
        ("\n", "\r\n"),
        ('"floor"', '"Floor"'),
        ('"wifi"', '"Wi-Fi"'),
        ('"x": 7.5', '"x": "7,5"'),
        ('"floor": 1', '"floor": 1.0'),
        ('"room": "lounge"', '"room": " Lounge"'),
        ('"centre"', '"center"'),
        ('{"id": "stairs"}', '{"id": "stairs", "floor": null, "polygon": []}'),
    ],
)
def test_a_site_as_people_type_it_reads_like_a_clean_one(clean, typed, caplog):
    assert clean in TEXT
    assert parse(TEXT.replace(clean, typed)) == read_site(FIXTURE)
    assert not caplog.text


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ('"Cottage",', '"Cottage"', "s.json, line 4: not valid JSON"),
        ('"version": 1', '"version": 2', "version, 2, is not 1. A newer Roomprint"),
        ('"x": 7.5', '"x": "left"', "s.json: sources[1].x, 'left', is not a number"),
        ('"x": 7.5', '"x": true', "sources[1].x, True, must be a number"),
        ('"x": 7.5', '"x": NaN', "sources[1].x, nan, must be in metres"),
        ('"x": 7.5,', "", "sources[1].x is missing"),
        ('"x": 7.5', '"x": 7.5, "x": 1', "has the key 'x' twice"),
        ('"x": 7.5', '"x": 7.5, "X": 1', "sources[1] has the key x twice"),
        ('"x": 7.5', '"x": 750', "is 750 m across; the limit is 500 m"),
        ('"wifi"', '"zigbee"', "sources[2].kind, 'zigbee', must be ble or wifi"),
        ('"router"', '"lounge_node"', "sources[2].id, 'lounge_node', is used twice"),
        ('"loft", "floor": 1', '"loft", "floor": 0.5', "rooms[2].floor, 0.5, must be a whole"),
        ('"room": "kitchen"', '"room": "kichen"', "'kichen', which the site lacks. Did you mean"),
        (", [4, 4], [0, 4]", "", "rooms[0].polygon needs at least three corners"),
        ("[4, 1.9]", "[4, 1, 9]", "doors[0].to must be [x, y]"),
        ("[0, 0, 8, 4]", "[0, 8, 0, 4]", "bounds must be [xmin, ymin, xmax, ymax], with each"),
        ('"radius": 0.8', '"radius": 0', "spots[0].radius, 0, must be above 0"),
    ],
)
def test_a_slip_gets_a_message_that_names_it(clean, typed, message):
    with pytest.raises(InputError) as raised:
        parse(TEXT.replace(clean, typed))
    assert message in str(raised.value)


def test_a_misspelled_key_gets_a_warning(caplog):
    parse(TEXT.replace('"loft", "floor"', '"loft", "flor"'))
    assert "rooms[2] has the key 'flor', which is ignored. Did you mean 'floor'?" in caplog.text


ZIGZAG = [[i / 100, i % 2] for i in range(700)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" " * 2_000_000 + "{}", "larger than 2 MB"),
        ("[" * 1_000_000, "nested over 32 levels"),
        ('{"a":' * 33 + "1" + "}" * 33, "nested over 32 levels"),
        (json.dumps({"sources": [{"id": i} for i in range(2001)]}), "the limit is 2,000"),
        (json.dumps({"rooms": [{"id": i, "polygon": ZIGZAG} for i in range(3)]}), "2,100 corners"),
        (json.dumps({"rooms": [{"id": i, "floor": i} for i in range(33)]}), "has 33 floors"),
        (json.dumps({"rooms": [{"id": i} for i in range(201)]}), "has 201 rooms"),
        ('{"bounds": [0, 0, 1, ' + "9" * 400 + "]}", "must be in metres"),
        ('{"name": "Küche"}'.encode("cp1252"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_limits(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text("idxy1"), inner, max_size=3)
    ),
    max_leaves=5,
)


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(slot=st.integers(0, len(list(slots(json.loads(TEXT)))) - 1), value=anything)
def test_any_value_anywhere_is_sound_or_refused(slot, value):
    document = json.loads(TEXT)
    parent, key = list(slots(document))[slot]
    parent[key] = value
    try:
        site = parse(json.dumps(document))
    except InputError as error:
        message = str(error)
    else:
        assert parse_site(json.loads(json.dumps(dump_site(site), allow_nan=False))) == site
        return
    assert message.startswith("s.json")
    assert message.isprintable()
