import pytest

from relictable.app.self_test.hands import Hands, settle, wait_until
from relictable.core.moves import parse_move
from relictable.games.registry import all_games
from relictable.play import library
from relictable.play.cases import run_case
from relictable.play.lessons import chapters_of
from tests.app.learner import Learner

CHAPTERS = [chapter for game in all_games() for chapter in chapters_of(game.id)]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: f"{chapter.setup.game}: {chapter.name}")
def test_a_chapter_holds_as_a_case_and_plays_through_by_following_its_arrows(player, chapter):
    assert run_case(chapter) == []
    assert all(step.say for step in chapter.steps)
    player.window.study.take(chapter)
    Learner(player.window).finish_chapter()
    assert player.window.settings.lessons[f"{chapter.setup.game}/{chapter.name}"] == len(chapter.steps)
    assert library.recent() == []


def test_a_lesson_resumes_at_its_step_and_goes_on_to_the_next_chapter(player):
    player.click("box:valhalla", "learn", "confirm")
    learner = Learner(player.window)
    learner.take_step()
    learner.take_step()
    player.reopen()
    player.click("learn", "confirm")
    learner = Learner(player.window)
    assert (learner.coach.step, player.match.history.moves) == (2, [parse_move("draw explore")])
    learner.finish_chapter()
    learner.hands.click("@lesson onward")
    assert Learner(player.window).coach.script.chapter == chapters_of("valhalla")[1]


def test_a_move_that_the_lesson_does_not_ask_for_is_explained_and_not_played(player):
    player.window.study.take(chapters_of("valhalla")[0])
    learner = Learner(player.window)
    presenter = learner.hands.screen.presenter
    learner.hands.drag("deck:explore", (300, 800))
    assert "Read the lesson" in presenter.notice.text
    learner.take_step()
    learner.hands.drag("deck:items", (300, 800))
    assert "the lesson asks for" in presenter.notice.text
    assert player.match.move_count == 0


def test_a_button_that_starts_as_asked_but_goes_on_otherwise_is_not_pointed_at(player):
    player.window.study.take(next(each for each in chapters_of("arnak") if each.name == "The end of a round"))
    learner = Learner(player.window)
    learner.take_step()
    learner.take_step()
    assert learner.coach.gesture.line == (parse_move("discard F"), parse_move("keep"))
    assert [piece.key.split(":")[:2] for piece in learner.coach.pointed_at()] == [["card", "F"]]


def test_only_the_first_start_of_a_game_offers_its_lesson_and_that_game_is_kept(player):
    player.click("solo:valhalla")
    seed = player.match.setup.seed
    Hands(player.window.table_screen).click("@invitation take")
    wait_until(lambda: player.window.table_screen.save_path is None, "the lesson")
    player.window.play_or_resume("valhalla")
    assert player.match.setup.seed == seed
    player.reopen()
    player.click("solo:valhalla")
    settle()
    assert player.match.setup.seed != seed
    assert "@invitation" not in player.window.table_screen.presenter.controls


def test_enter_presses_a_lessons_next_while_another_seat_is_held(player):
    player.window.study.take(chapters_of("valhalla")[0])
    learner = Learner(player.window)
    for _ in range(3):
        learner.take_step()
    wait_until(lambda: player.match.acting_seat() == 1, "the Reaper's turn")
    player.press("Return")
    assert learner.coach.step == 4


def test_enter_plays_the_clicked_cards_only_button_and_not_the_gold_one(player):
    player.window.study.take(chapters_of("valhalla")[1])
    learner = Learner(player.window)
    for _ in range(4):
        learner.take_step()
    learner.hands.click("card:0:mjolnir:0")
    player.press("Return")
    assert parse_move("craft mjolnir") in player.match.history.moves
