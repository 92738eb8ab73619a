import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.estimators.base import WINDOW_S
from custom_components.roomprint.engine.history import History, filter_window
from custom_components.roomprint.engine.kalman import Kalman

ONLINE = np.ones(2, bool)
FIRST = np.array([0])


def feed(kalman, rssi, count=1.0, elapsed_s=1.0, other=np.nan):
    return kalman.update(np.array([[rssi, other]]), np.full((1, 2), count), elapsed_s)[0, 0]


def settled():
    kalman = Kalman(1, 2)
    for _ in range(20):
        feed(kalman, -70)
    return kalman


def test_first_packet_is_taken_as_it_is():
    kalman = Kalman(1, 2)
    assert np.isnan(feed(kalman, np.nan, 0))
    assert feed(kalman, -63) == pytest.approx(-63)


def test_noise_is_reduced():
    noisy = np.random.default_rng(0).normal(-70, 5, 500)
    kalman = Kalman(1, 2)
    assert np.std([feed(kalman, rssi) for rssi in noisy]) < 0.6 * noisy.std()


def test_a_level_outlasts_lost_reports_but_not_silence():
    kalman = settled()
    levels = [feed(kalman, np.nan, other=-60) for _ in range(10)]
    assert levels[:6] == pytest.approx([-70] * 6)
    assert np.isnan(levels[-1])


def test_a_rare_advertiser_may_lose_a_packet():
    assert feed(settled(), np.nan, elapsed_s=100, other=-60) == pytest.approx(-70)


def test_a_packet_counts_for_more_after_a_gap_or_in_company():
    lone = feed(settled(), -50)
    assert feed(settled(), -50, elapsed_s=100) > lone + 5
    assert feed(settled(), -50, count=5) > lone + 2


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.sets(st.integers(0, WINDOW_S - 2)), st.floats(0, 1e9))
def test_live_history_gives_the_window_that_training_sees(heard, start):
    rng = np.random.default_rng(len(heard))
    seconds = sorted({*heard, WINDOW_S - 1})
    rssi = np.full((1, WINDOW_S, 2), np.nan, np.float32)
    rssi[0, seconds] = rng.uniform(-90, -50, (len(seconds), 2))
    rssi[0, rng.random(WINDOW_S) < 0.6, 1] = np.nan
    count = 2.0 * ~np.isnan(rssi)

    history = History(3, 2)
    row = np.array([1])
    for second in seconds:
        history.push(row, start + second + rng.uniform(0, 0.2), rssi[:, second], count[:, second])
    live, trained = history.window(row, ONLINE), filter_window(rssi, count, ONLINE)
    np.testing.assert_array_equal(live.rssi, trained.rssi)
    np.testing.assert_allclose(live.filtered, trained.filtered, atol=1e-3)


def test_old_seconds_leave_the_window_and_gain_is_taken_off():
    history = History(1, 2)
    for now in (*range(30), 100):
        history.push(FIRST, now, np.full((1, 2), -70.0), np.ones((1, 2)))
    window = history.window(FIRST, ONLINE, np.full((1, 2), -6.0))
    assert np.isnan(window.filtered[0, :-1]).all()
    np.testing.assert_allclose(window.filtered[0, -1], -64, atol=1e-3)
    np.testing.assert_allclose(history.latest(0), -70, atol=1e-3)
