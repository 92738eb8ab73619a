import math

import pytest

from custom_components.roomprint.engine.fix import Fix
from custom_components.roomprint.engine.recording import Reading, Recording, Truth
from custom_components.roomprint.engine.scoring import Tally, jsonable, score


def walk(rooms, device="phone"):
    """A packet a second, in the room of each letter; a space is unlabelled."""
    return [(Reading(t - 0.5, device, "n", -60), Truth(r.strip())) for t, r in enumerate(rooms)]


def said(rooms, device="phone"):
    """A fix a second; a space is away."""
    return [(t, device, Fix(room)) for t, room in enumerate(rooms) if room != " "]


TRUTH = Recording.of(walk("a" * 30 + "b" * 10))


def test_a_late_change_is_wrong_for_a_while_but_not_false():
    assert score(TRUTH, said("a" * 34 + "b" * 6)) == {
        "room": 90,
        "room_mean": 80,
        "false_per_hour": 0,
        "changes": 1,
        "delay": 4,
    }


@pytest.mark.parametrize(("early_s", "false"), [(2, 0), (3, 1)])
def test_a_change_is_false_if_over_two_seconds_early(early_s, false):
    track = said("a" * (30 - early_s) + "b" * (10 + early_s))
    assert score(TRUTH, track)["false_per_hour"] == false * 3600 / 40


def test_flicker_counts_as_changes_and_a_delay_ends_only_once_the_room_holds():
    figures = score(TRUTH, said("a" * 30 + "bbabbbbbbb"))
    assert (figures["changes"], figures["delay"], figures["false_per_hour"]) == (3, 3, 0)


def test_a_missing_estimate_is_wrong_and_unlabelled_seconds_do_not_count():
    assert score(Recording.of(walk("aa  aa")), said("aabba "))["room"] == 75


def test_a_room_that_is_never_reported_has_no_finite_delay():
    figures = score(TRUTH, said("a" * 40))
    assert figures["delay"] == math.inf
    assert jsonable(figures)["delay"] is None


def test_positions_and_floors_go_by_the_last_packet_of_each_second():
    truth = Recording.of(
        (Reading(t - before, "phone", "n", -60), Truth(None, t % 2, 100 * before, 0))
        for t in range(10)
        for before in (0.5, 0)
    )
    track = [(t, "phone", Fix(None, 0, 3 * t, 4 * t)) for t in range(10)]
    assert score(truth, track) == {"floor": 50, "mean_m": 22.5, "median_m": 22.5, "p90_m": 45}
    assert score(truth, track[1:])["mean_m"] == math.inf


def test_devices_and_recordings_are_pooled_by_the_second():
    tally = Tally()
    both = Recording.of(walk("aaaa") + walk("bbbb", "watch"))
    tally.add(both, said("aaaa") + said("aabb", "watch"))
    tally.add(Recording.of(walk("aa")), said("bb"))
    assert tally.figures()["room"] == 60
    assert "changes" not in tally.figures()
