import pytest

from relictable.app import trail
from relictable.tabletop.pacer import Pacer
from tests.endurance import bot_faults, reports


@pytest.mark.parametrize(
    ("trial", "misdeed"),
    [
        (bot_faults.spoil_a_move, "be_killed"),
        (bot_faults.spoil_a_move, "cheat"),
        (bot_faults.spoil_a_hint, "hang"),
        (bot_faults.spoil_a_review, "throw"),
    ],
)
def test_a_bot_s_fault_costs_one_answer(qt_app, trial, misdeed):
    trial("valhalla", 0, misdeed)


def test_a_fault_that_costs_more_is_caught(qt_app, monkeypatch):
    take = Pacer._take_answer
    monkeypatch.setattr(Pacer, "_take_answer", lambda pacer, answer: take(pacer, None))
    with pytest.raises(AssertionError, match="The fallbacks were"):
        bot_faults.spoil_a_move("valhalla", 0, "throw")


@pytest.mark.parametrize("plant", ["rules", "mouse_handler", "bot"])
def test_a_report_reproduces_its_fault(qt_app, plant):
    reports.round_trip("valhalla", 0, plant)


def test_a_report_that_does_not_is_caught(qt_app, monkeypatch):
    monkeypatch.setattr(trail, "_input_of", lambda event: None)
    with pytest.raises(AssertionError, match="did not come again"):
        reports.round_trip("valhalla", 0, "mouse_handler")
