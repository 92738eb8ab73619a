import csv
import gzip
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.errors import InputError
from custom_components.roomprint.engine.recording import Labels, Reading, Recording, Truth
from custom_components.roomprint.engine.recording_file import (
    parse_recording,
    read_recording,
    write_recording,
)

FIXTURE = Path(__file__).parent / "formats" / "recording_v1.csv"
HEADER = "time,device,source,rssi,room,floor,x,y\n"
FIRST, SECOND = "0.5,phone,a,-52,Küche,0,1.25,-2\n", "12.345,phone,b,-70,,1,,\n"
CLEAN = HEADER + FIRST + SECOND
EXPECTED = [
    (0.5, "phone", "a", -52, "Küche", 0, 1.25, -2, None),
    (12.345, "phone", "b", -70, None, 1, None, None, None),
]
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def rows(recording):
    columns = [getattr(recording, name) for name in recording.__slots__]
    lists = [
        c.values() if isinstance(c, Labels) else [None if v != v else v for v in c.tolist()]
        for c in columns
    ]
    return list(zip(*lists, strict=True))


def parse(text):
    return parse_recording(text.encode() if isinstance(text, str) else text, "r.csv")


def with_times(*cells, between=";"):
    lines = [("time", "device", "source", "rssi"), *((cell, "p", "a", "-50") for cell in cells)]
    return "\n".join(map(between.join, lines))


def test_version_1_opens_and_is_written_back_the_same(tmp_path):
    recording = read_recording(FIXTURE)
    assert rows(recording)[1:3] == [
        (0.25, "phone", "lounge_node", -71.5, "kitchen", 0, 1.25, 2, None),
        (1.5, "watch", "lounge_node", -60, "lounge", 0, None, None, "sofa"),
    ]
    write_recording(tmp_path / "out.csv", recording)
    assert (tmp_path / "out.csv").read_text() == FIXTURE.read_text()


FORMS = {
    "clean": CLEAN,
    "gzip": gzip.compress(CLEAN.encode()),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "semicolons and decimal points": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": CLEAN.replace(",", "\t").replace(".", ","),
    "quoted decimal commas": HEADER
    + '"0,5",phone,a,-52,Küche,0,"1,25",-2\n"12,345",phone,b,-70,,1',
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "header case and units": "Time (s),DEVICE,Source,RSSI [dBm],Room,Floor,x_m,Y\n"
    + FIRST
    + SECOND,
    "column order": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()),
    "title": 'Survey, "time" in s;;\n\n' + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": HEADER + "\n" + FIRST + ",,,,,,,\n , ,\n" + SECOND + "\n\n",
    "comment": HEADER + FIRST + "# upstairs now\n" + SECOND,
    "out of order": HEADER + SECOND + FIRST,
    "two files joined": HEADER + FIRST + HEADER + SECOND,
    "spaces": CLEAN.replace(",", " , "),
    "other columns": "note," + HEADER + '"two\nlines",' + FIRST + "," + SECOND,
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "short row": CLEAN.replace("1,,", "1"),
    "typeset minus and unit": CLEAN.replace("-52", "−52 dBm"),
    "decomposed accent": CLEAN.replace("ü", "u\u0308"),
    "floor with decimals": CLEAN.replace(",1,,", ",1.0,NaN,n/a"),
    "no measurement": CLEAN + "13,phone,a,0\n14,phone,a,127\n15,phone,a,-127\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert rows(parse(FORMS[form])) == EXPECTED


@pytest.mark.parametrize(
    ("cells", "seconds"),
    [
        (["2027-01-02T15:43:22Z", "2027-01-02T16:43:23.5+01:00"], [1798904602, 1798904603.5]),
        (["2027-01-02 15:43:22,25", "2027/1/2 15:43:23"], [1798904602.25, 1798904603]),
        (["02.01.2027 15:43:22"], [1798904602]),
        (["9:59:59", "10:00:00.5"], [35999, 36000.5]),
        (["1.798.904.602,5"], [1798904602.5]),
        (["1,234.5", "1 235"], [1234.5, 1235]),
        (["1,234"], [1.234]),
        (["1.00E+02"], [100]),
        (["40000.005", "40000.25", "40001"], [40000.005, 40000.25, 40001]),
    ],
)
def test_times(cells, seconds):
    assert parse(with_times(*cells)).time.tolist() == seconds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "r.csv is empty"),
        ("time,device,signal\n", "line 1: the header lacks source, rssi"),
        (FIRST, "line 1: the header lacks time, device, source, rssi"),
        ("time,device,source,rssi,RSSI\n", "line 1: two columns are called rssi"),
        ("time,device,source,rssi,x (cm),y (cm)\n", "line 1: x must be in m, not 'cm'"),
        (CLEAN.replace("-70", "weak"), "r.csv, line 3: rssi 'weak' is not a number"),
        (HEADER.strip() + "," * 300, "line 1: the header has over 256 columns"),
        (CLEAN.replace("-70", "9" * 90_000 + "x"), "line 3: rssi '999"),
        (CLEAN.replace("-70", "nan"), "line 3: rssi 'nan' is not a number"),
        (CLEAN.replace("-70", "70"), "line 3: rssi 70 is not between -127 and 0 dBm"),
        (CLEAN.replace(",b,", ",,"), "line 3: source is empty"),
        (CLEAN.replace(",1,,", ",1.5,,"), "line 3: floor '1.5' must be a whole number"),
        (CLEAN.replace("1.25", "1e99"), "line 2: x '1e99' must be in metres"),
        (CLEAN.replace("1.25", ""), "line 2: has only one of x and y"),
        (CLEAN.replace(".", ","), "line 2: has more cells than the header"),
        (CLEAN.replace("Küche", '"Küche'), "line 2: has a stray or unclosed quote"),
        (CLEAN.replace("Küche", "k" * 256), "is longer than 255 characters"),
        (CLEAN.replace("Küche", "\x1b[2J"), r"line 2: room '\x1b[2J' holds a line break or"),
        (CLEAN.encode("cp1252"), "r.csv is not UTF-8 text"),
        (CLEAN.encode("utf-16"), "r.csv is not UTF-8 text"),
        (gzip.compress(CLEAN.encode())[:-9], "r.csv is a damaged gzip file"),
        (with_times("999", "1.000"), "line 3: time '1.000' may have decimals or a thousands"),
        (with_times("0.5", "1,000", between="\t"), "line 3: time '1,000' may have decimals or"),
        (with_times("1,79890E+09"), "line 2: time '1,79890E+09' has lost its last digits"),
        (with_times("1", "1798904602000"), "line 3: time '1798904602000' is too large"),
        (with_times("0", "1798904602"), "line 3: time 1798904602 is 20,821 days after that of"),
        (with_times("01/02/2027 10:00:00"), "may have the day or the month first"),
        (with_times("2027-01-02 10:00"), "line 2: time '2027-01-02 10:00' is not a time"),
        (with_times("2027-02-30 10:00:00"), "is not a time"),
        (with_times("2027-01-02 10:00:00", "2027-01-02 10:00:01Z"), "but the first row has"),
        (with_times("23:59:59", "00:00:01"), "midnight may lie between them"),
        (with_times("46389,65512", "46389,65513", "46389,65514"), "a spreadsheet's count of days"),
        (with_times("46389,6551157407", "46390", "46391,3784837963"), "count of days"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_doubtful_file_gets_a_message_that_names_the_cause(text, message):
    with pytest.raises(InputError) as raised:
        parse(text)
    assert message in str(raised.value)


@pytest.mark.parametrize("note", ["plain", '"two\nlines"'])
@pytest.mark.parametrize("bad", ["1.2.3,p,a,-50,", "99999999999,p,a,-50,", "5,p,a,oops,"])
def test_line_numbers_hold_far_into_a_file(note, bad):
    text = "time,device,source,rssi,note\n" + f"1.5,p,a,-50,{note}\n" * 20_000
    assert len(parse(text)) == 20_000
    with pytest.raises(InputError, match=f"line {text.count(chr(10)) + 1}: "):
        parse(text + bad)


def test_a_rare_glitch_is_skipped_with_a_warning(caplog):
    assert len(parse(HEADER + FIRST * 200 + "1,phone,a,42\n")) == 200
    assert "r.csv, line 202: rssi 42" in caplog.text


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (FIRST * 20_000, "over 20,000 lines"),
        ("x" * 3_000_000, "over 2 MB of text"),
        ("x" * 200_000, "a line of over 100,000 characters"),
        ("".join(f"1,p,s{i},-50\n" for i in range(10_001)), "at most 10,000 ids"),
    ],
    ids=["lines", "size", "line", "ids"],
)
def test_limits_apply_to_what_a_gzip_file_unpacks_to(monkeypatch, body, message):
    monkeypatch.setattr("custom_components.roomprint.engine.recording_file.MAX_LINES", 20_000)
    with pytest.raises(InputError, match=message):
        parse(gzip.compress((HEADER + body).encode()))


def test_a_formula_stays_text_in_a_spreadsheet(tmp_path):
    names = ["=1+1", "+a", "-a", "@a", "'=a", "'a", 'a,"b"', "#1"]
    recording = Recording.of((Reading(1, name, name, -50), Truth(name)) for name in names)
    write_recording(path := tmp_path / "r.csv", recording)
    cells = [row["device"] for row in csv.DictReader(path.read_text().splitlines())]
    assert cells == ["'=1+1", "'+a", "'-a", "'@a", "''=a", "'a", 'a,"b"', "#1"]
    assert rows(read_recording(path)) == rows(recording)


names = st.text("ab =+-@'\",;#é😀", min_size=1, max_size=5).filter(lambda s: s == s.strip())
thousandths = st.integers(-9_999_000, 9_999_000).map(lambda n: n / 1000)
readings = st.builds(Reading, thousandths, names, names, st.integers(-126, -1))
truths = st.builds(
    lambda room, floor, xy, spot: Truth(room, floor, *xy, spot),
    st.none() | names,
    st.none() | st.integers(-3, 3),
    st.just((None, None)) | st.tuples(thousandths, thousandths),
    st.none() | names,
)


@seeded
@given(packets=st.lists(st.tuples(readings, truths), max_size=6), packed=st.booleans())
def test_what_is_written_reads_back_the_same(tmp_path_factory, packets, packed):
    path = tmp_path_factory.getbasetemp() / ("round.csv.gz" if packed else "round.csv")
    write_recording(path, recording := Recording.of(packets))
    assert rows(read_recording(path)) == rows(recording)


pieces = st.sampled_from(
    [*',;\t"\n\r.-:#e\x00', "", "inf", "9" * 400, "1e999", "١", "0001-01-01T00:00:00+23:59"]
)


@settings(seeded, max_examples=600)
@given(
    form=st.sampled_from(sorted(FORMS)),
    edits=st.lists(
        st.tuples(st.integers(0, 120), st.integers(0, 6), pieces.map(str.encode) | st.binary()),
        max_size=3,
    ),
)
def test_a_damaged_file_is_sound_or_refused(form, edits):
    data = FORMS[form] if isinstance(FORMS[form], bytes) else FORMS[form].encode()
    for at, length, insert in edits:
        data = data[:at] + insert + data[at + length :]
    try:
        recording = parse(data)
    except InputError as error:
        message = str(error)
    else:
        assert np.isfinite(recording.time).all()
        assert (np.diff(recording.time) >= 0).all()
        assert all(row[1] and row[2] and -127 < row[3] < 0 for row in rows(recording))
        return
    assert message.startswith("r.csv")
    assert message.isprintable()
