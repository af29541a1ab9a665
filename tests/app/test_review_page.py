"""The review of a finished game, and the replays that it opens."""

import multiprocessing

import pytest
from PySide6.QtWidgets import QLineEdit

from relictable.app.bot_process import BotProcess
from relictable.app.pages.review import ReviewPage
from relictable.app.self_test.hands import settle, wait_until
from relictable.bots.bot import RandomBot
from relictable.core.setup import Setup
from relictable.games.registry import all_games, get_game
from relictable.play import saves
from relictable.play.advice import Weighing
from relictable.play.history import advance
from relictable.play.match import Match
from relictable.play.records import load_records
from relictable.play.replay import Replay
from relictable.play.review import Mistake, Review
from relictable.play.thinking import think
from tests.app.shell import game_under_way


@pytest.fixture
def jobs(monkeypatch):
    """Holds the jobs that would go to another process, for `finish`."""
    waiting = []
    monkeypatch.setattr(BotProcess, "work", lambda self, job, reply: waiting.append((job, reply)))
    return waiting


def finish(jobs, do=lambda job: job()):
    while jobs:
        job, reply = jobs.pop()
        reply(do(job))
    settle()


def words(player, name):
    return player.window.control(name).accessibleName()


def review_of(player, match):
    player.window.open_match(match)
    assert player.match is match
    player.menu("review")


def badly_played():
    """Against the Reaper, making the move that Hard likes least."""
    match = Match(get_game("valhalla"), Setup("valhalla", ("human", "reaper"), {}, 5))
    while match.acting_seat() is not None and match.move_count < 40:
        moves = match.legal_moves()
        match.play(moves[0] if len(moves) == 1 else Weighing(match.bot_task("hard"))().weighed[-1].line[0])
    if match.acting_seat() is not None:
        match.concede(0)
    return match


def played_out(game_id, seats):
    match = Match(get_game(game_id), Setup(game_id, seats, {}, 2))
    while match.acting_seat() is not None:
        match.play(think(match.bot_task("random")))
    return match


def other_endings(match, point):
    """Lines from that point which end the game in as many moves as it had."""
    lines = [((), match.history.until(point).state)]
    for _ in match.history.moves[point:]:
        lines = [((*line, move), advance(state, move)[1]) for line, state in lines for move in state.legal_moves()]
    return [line for line, state in lines if state.result() and list(line) != match.history.moves[point:]]


def test_a_mistake_is_shown_on_the_table_and_tried_again_in_a_new_game(player, jobs):
    review_of(player, match := badly_played())
    path = player.window.table_screen.save_path
    stored = path.read_bytes()
    finish(jobs)
    better = words(player, "better:1")
    assert better != words(player, "played:1")
    player.click("show:1")
    point = player.window.overlay.point
    assert [each.gesture.words for each in player.window.overlay.table.presenter.companions if each.gesture] == [better]
    player.click("close")
    assert not jobs, "The review is not worked out twice."
    player.click("retry:1")
    assert (player.match.assisted, player.match.acting_seat()) == (True, 0)
    assert player.match.history.moves == match.history.moves[:point]
    assert path.read_bytes() == stored
    assert len(load_records().results) == 1


def test_a_better_move_with_the_same_name_is_told_apart(player, monkeypatch):
    monkeypatch.setattr("relictable.tables.arnak.table.name_of", lambda *_: "Dig here")
    match = Match(get_game("arnak"), Setup("arnak", ("human", "easy"), {"first": "1"}, 7))
    played, better = [each for each in match.legal_moves() if each.verb == "dig"][:2]
    match.play(played)
    match.concede(0)
    found = Review("points", {}, (Mistake(0, (played,), (better,), 3),), 1)
    player.window.show_page(ReviewPage(Replay(match), {0: found}, print, print))
    assert words(player, "played:1") == "Dig here" and "another card or space" in words(player, "better:1")


def test_cancelling_a_review_ends_its_process(player):
    review_of(player, badly_played())
    wait_until(multiprocessing.active_children, "the review’s process")
    assert words(player, "close") == "Cancel"
    player.click("close")
    assert player.window.overlay is None and not multiprocessing.active_children()


def test_a_review_that_failed_praises_nobody_and_is_tried_afresh(player, jobs):
    review_of(player, badly_played())
    finish(jobs, lambda job: None if isinstance(job, Weighing) else job())
    assert "could not be finished" in words(player, "no-mistakes")
    player.click("close")
    player.menu("review")
    finish(jobs)
    assert words(player, "cost:1").startswith("Cost about")


def test_a_game_that_was_taken_back_and_ended_otherwise_gets_a_review_of_its_own(player, jobs):
    match = played_out("lost-legacy", ("human", "easy"))
    review_of(player, match)
    finish(jobs)
    player.click("close")
    point = next(point for point in range(match.move_count)[::-1] if other_endings(match, point))
    ending = other_endings(match, point)[0]
    match.history.rewind(len(ending))
    for move in ending:
        match.play(move)
    player.menu("review")
    assert jobs


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_full_table_that_is_conceded_at_once_has_a_review_and_a_replay(player, jobs, game):
    count = game.seat_counts[-1]
    match = Match(game, Setup(game.id, ("human",) + ("easy",) * (count - 1), game.room_for(count), 1))
    match.concede(0)
    review_of(player, match)
    finish(jobs)
    assert "no decision" in words(player, "no-mistakes")
    assert not player.window.grab().isNull()
    player.menu("replay")
    player.pick("view", "everything")
    player.click("on", "back", "play")
    assert words(player, "secrets") and words(player, "place") == "Move 0 of 0"
    assert not player.window.grab().isNull()


def test_a_game_whose_bots_give_no_advice_says_so_and_reports_no_failure(player, jobs, monkeypatch):
    monkeypatch.setattr("relictable.play.advice.get_bot", lambda game, level: RandomBot())
    review_of(player, played_out("lost-legacy", ("human", "easy")))
    finish(jobs)
    assert "weigh no decisions" in words(player, "no-mistakes") and not words(player, "note")


def test_a_game_with_no_people_has_a_review(player, jobs):
    review_of(player, played_out("lost-legacy", ("easy", "easy")))
    finish(jobs)
    assert "prospects" in player.window.overlay.controls() and load_records().results == ()


def test_a_replay_runs_no_timer_and_offers_no_typing(player, tmp_path):
    match = game_under_way("artifact", people=3)
    while not match.prompt().time_limit:
        match.play(think(match.bot_task("random")))
    point = match.move_count
    while not match.history.state.settled:
        match.play(think(match.bot_task("random")))
    saves.save(match, path := tmp_path / "game.relic")
    player.window.study.replay_file(path, lambda: None)
    page = player.window.overlay
    wait_until(lambda: page.table.playing, "the table")
    for each in range(point - 1, page.length + 1):
        page.jump(each)
        assert page.table.director.clock.countdown() is None
        assert not any(line.isVisible() for line in page.findChildren(QLineEdit))
