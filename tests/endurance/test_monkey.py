import gc
import sys
import weakref

import pytest
from PySide6.QtCore import qWarning

from relictable.app.self_test.hands import Stuck, settle, wait_until
from relictable.games.registry import get_game
from relictable.tabletop.actions import Actions
from relictable.tabletop.pacer import Pacer
from relictable.tabletop.presenter import Presenter
from relictable.tabletop.sprite import Sprite
from tests.endurance import memory, monkey
from tests.endurance.monkey import at_table
from tests.endurance.monkey.driver import Monkey, new_monkey
from tests.endurance.windows import game_at_a_choice, sit_down


def test_the_monkey_finds_no_fault(qt_app):
    counts = monkey.run([1, 200])
    assert counts["moves"] > 10 and counts["resting scenes"] > 10
    assert "200 actions with no fault" in next(monkey.report([counts]))


def _throw(*_):
    raise KeyError("idol")


@pytest.mark.parametrize(
    ("owner", "name", "broken", "complaint"),
    [
        (Presenter, "follow", lambda *_: None, "scene differs|wrong face"),
        (Sprite, "set_face", lambda sprite, face: setattr(sprite, "face", face), "shows another picture"),
        (Sprite, "remove", lambda _: None, "Stray pictures"),
        (Presenter, "dismiss_notes", _throw, "KeyError"),
        (Presenter, "dismiss_notes", lambda _: qWarning("Beware."), "Qt warned: Beware"),
        (Actions, "resolve", lambda *_: None, "No button is showing|The gestures"),
        (Pacer, "start", lambda *_: None, "Waited .* for the computer"),
    ],
)
def test_a_planted_fault_is_found_and_its_story_told(qt_app, monkeypatch, owner, name, broken, complaint):
    with pytest.raises((AssertionError, Stuck), match=f"(?s)({complaint}).*seed was 7.*play_with_care"):  # noqa: SIM117
        with new_monkey(7) as ape:
            ape.window.menus["speed:off"].trigger()
            sit_down(ape, game_at_a_choice("valhalla", 0, 0))
            monkeypatch.setattr(owner, name, broken)
            monkeypatch.setattr(Monkey, "patience", 0.3 if owner is Pacer else Monkey.patience)
            for _ in range(40):
                ape.do(at_table.play_with_care)


def test_old_games_are_freed_even_through_a_run_of_rematches(qt_app):
    gc.disable()
    try:
        with new_monkey(0) as ape:
            matches = [weakref.ref(sit_down(ape, game_at_a_choice("valhalla", 0, 0)).screen.match) for _ in range(3)]
            settle()
            assert matches[0]() is None
    finally:
        gc.enable()


@pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc.")
def test_memory_is_measured_over_whole_games(qt_app, monkeypatch):
    monkeypatch.setattr(memory, "all_games", lambda: [get_game("lost-legacy")])
    (size,) = memory.run([0, 1])
    assert "+10%" in next(memory.report([[size] * 5 + [size * 1.1]]))
    with pytest.raises(AssertionError, match=r"\+21%"):
        list(memory.report([[size] * 5 + [size * 1.21]]))


def test_the_scene_is_right_while_totals_are_kept_back(qt_app):
    with new_monkey(0) as ape:
        screen = sit_down(ape, game_at_a_choice("arnak", 0, 0)).screen
        screen.concede(0)
        assert screen.presenter.result_withheld
        ape.check()
        wait_until(lambda: screen.stage.motion.finish() or not screen.presenter.result_withheld, "the count")
        ape.check()
