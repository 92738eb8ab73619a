import numpy as np
import pytest

from custom_components.roomprint.engine.kalman import Kalman


def feed(kalman, rssi, count=1.0, elapsed_s=1.0):
    return kalman.update(np.array([rssi]), np.array([count]), elapsed_s)[0]


def settled(level=-70.0):
    kalman = Kalman((1,))
    for _ in range(20):
        feed(kalman, level)
    return kalman


def test_first_packet_is_taken_as_it_is():
    kalman = Kalman((1,))
    assert np.isnan(feed(kalman, np.nan, 0))
    assert feed(kalman, -63) == -63


def test_noise_is_reduced():
    noisy = np.random.default_rng(0).normal(-70, 5, 500)
    kalman = Kalman((1,))
    assert np.std([feed(kalman, rssi) for rssi in noisy]) < 0.5 * noisy.std()


def test_silence_keeps_the_level_and_ages_it():
    kalman = settled()
    assert feed(kalman, np.nan, 0, elapsed_s=7) == -70
    assert kalman.age_s[0] == 7


def test_a_packet_counts_for_more_after_a_gap_or_in_company():
    lone = feed(settled(), -50)
    assert feed(settled(), -50, elapsed_s=100) > lone + 5
    assert feed(settled(), -50, count=5) > lone + 2


def test_a_gap_is_the_same_in_one_step_or_many():
    kalman = settled()
    for _ in range(9):
        feed(kalman, np.nan, 0)
    assert feed(kalman, -50) == pytest.approx(feed(settled(), -50, elapsed_s=10))


def test_forgetting_one_device_leaves_the_others():
    kalman = Kalman((2, 1))
    kalman.update(np.full((2, 1), -70.0), np.ones((2, 1)))
    kalman.forget(0)
    levels = kalman.update(np.full((2, 1), -50.0), np.ones((2, 1)))
    assert levels[0, 0] == -50
    assert levels[1, 0] < -55
