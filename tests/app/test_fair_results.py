"""No way of looking ahead, or of looking back, leaves a result unassisted."""

import pytest

from relictable.app.self_test.hands import wait_until
from relictable.play import library, saves
from relictable.play.records import load_records
from relictable.play.thinking import think
from tests.app.shell import game_under_way, saved_game


def play_until_something_is_revealed(player):
    match, director = player.match, player.window.table_screen.director
    reveals = match.history.state.reveals
    while match.history.state.reveals == reveals:
        wait_until(lambda: director.deciding, "a decision")
        director.play((think(match.bot_task("normal")),))
    wait_until(lambda: director.deciding, "a decision")


def test_a_daily_deal_is_resumed_and_counts_unassisted_only_once(player):
    player.click("deals", "daily:valhalla")
    play_until_something_is_revealed(player)
    path = player.window.table_screen.save_path
    player.menu("deals")
    player.click("daily:valhalla")
    assert (player.match.assisted, player.window.table_screen.save_path) == (False, path)
    player.window.table_screen.concede(0)
    player.menu("deals")
    player.click("daily:valhalla")
    assert player.match.assisted
    player.window.open_file(path)
    assert not player.match.assisted
    assert [each.assisted for each in load_records().results] == [False]


def test_playing_ones_own_code_to_see_the_decks_makes_both_games_assisted(player):
    player.click("box:valhalla", "solo:valhalla")
    play_until_something_is_revealed(player)
    path = player.window.table_screen.save_path
    player.menu("share")
    player.click("confirm")
    player.menu("deals")
    player.click("code")
    player.press("Ctrl+V")
    player.click("play-code")
    assert player.match.assisted
    player.window.table_screen.concede(0)
    player.window.open_file(path)
    assert player.match.assisted and saves.read_header(path).assisted


@pytest.mark.parametrize("looks_ahead", [False, True])
def test_playing_on_from_an_unfinished_game_marks_it_only_if_more_was_seen(player, looks_ahead):
    path = saved_game(4)
    player.click("all-games", "replay:0")
    player.press("End")
    player.click("play-on")
    assert player.match.assisted
    if looks_ahead:
        play_until_something_is_revealed(player)
    player.window.open_file(path)
    assert player.match.assisted == looks_ahead


def test_the_replay_of_an_unfinished_memory_game_asks_first_and_marks_it(player):
    path = library.new_path("artifact-memory")
    player.window.open_match(game_under_way("artifact-memory"), path)
    match = player.match
    player.menu("replay")
    assert "assisted" in player.window.overlay.text
    player.click("close")
    assert not match.assisted
    player.menu("all-games")
    player.click("replay:0", "confirm", "on", "close", "resume:0")
    assert player.match.assisted


def test_closing_a_replay_leaves_the_computer_thinking(player):
    match = game_under_way("valhalla")
    while match.acting_seat() == 0 or len(match.legal_moves()) == 1:
        match.play(think(match.bot_task("random")))
    count = match.move_count
    player.window.open_match(match)
    assert player.match is match
    player.window.study.replay(match)
    player.window.close_page()
    wait_until(lambda: match.move_count > count, "the computer’s move")
