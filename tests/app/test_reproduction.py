"""A fault that is met in a lesson comes again from its report. tests/endurance does the same for games."""

from contextlib import suppress

import pytest

from relictable.app.launch import rescuing
from relictable.app.self_test.hands import Stuck, wait_until
from relictable.cli.main import main
from relictable.play.home import logs_folder
from relictable.play.lessons import chapters_of, note_progress
from relictable.tabletop.coach import Coach
from tests.app.learner import Learner


def in_the_note(monkeypatch, step):
    follow = Coach.follow

    def faulty(coach):
        follow(coach)
        if coach.step == step:
            raise LookupError

    monkeypatch.setattr(Coach, "follow", faulty)


def in_the_gesture(monkeypatch, step):
    allowed_part = Coach.allowed_part

    def faulty(coach, moves):
        if coach.step == step:
            raise LookupError
        return allowed_part(coach, moves)

    monkeypatch.setattr(Coach, "allowed_part", faulty)


@pytest.mark.parametrize(
    ("game", "name", "plant", "step", "taken_before"),
    [
        ("valhalla", "Two draws a turn", in_the_note, 2, False),
        ("valhalla", "Two draws a turn", in_the_note, 4, True),
        ("valhalla", "Two draws a turn", in_the_gesture, 2, True),
        ("arnak", "The Captain", in_the_gesture, 1, False),  # No saved game could hold its position.
    ],
)
def test_a_fault_in_a_lesson_comes_again(player, monkeypatch, capsys, game, name, plant, step, taken_before):
    window, chapter = player.window, next(each for each in chapters_of(game) if each.name == name)
    note_progress(window.settings, chapter, len(chapter.steps) * taken_before)
    plant(monkeypatch, step)
    with rescuing(window):
        window.study.take(chapter)
        learner = Learner(window)
        with suppress(Stuck):  # The explanation gets in the learner's way.
            while window.overlay is None:
                learner.take_step()
        wait_until(lambda: any(logs_folder().glob("fault-*")), "the report")
    window.show_start()
    report = min(logs_folder().glob("fault-*"))
    assert main(["reproduce", str(report)]) == 1
    assert "The fault came again" in capsys.readouterr().out
