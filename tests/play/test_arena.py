from collections import Counter

import pytest

from relictable.core.game import Result
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play import arena
from relictable.play.arena import Outcome, Series, play_game
from relictable.play.arena_totals import SeriesTotals
from relictable.play.match import Match
from relictable.play.saves import load
from relictable.play.thinking import think
from tests.seating import seated
from tests.toy import GreedyBot


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_arena_and_the_window_play_the_same_game(game, tmp_path):
    setup = Setup(game.id, seated(game, "easy", "random"), seed=11)
    outcome = play_game(Series(setup, 1, save_to=tmp_path), 0)
    match = Match(game, setup)
    while match.prompt():
        match.play(think(match.bot_task()))
    (path,) = tmp_path.iterdir()
    assert outcome.result == match.result() and load(path).match.history.moves == match.history.moves


def test_rotation_replays_each_deal_from_every_seat():
    series = Series(Setup("any", ("a", "b", "c"), seed=7), 4, rotate=True)
    setups = [series.game(index)[0] for index in range(4)]
    assert [("".join(each.seats), each.seed) for each in setups] == [("abc", 7), ("bca", 7), ("cab", 7), ("abc", 8)]


def test_the_totals_follow_the_entrants_and_split_shared_wins():
    setup = Setup("any", ("a", "b"))
    totals = SeriesTotals(Series(setup, 3))
    totals.add(Outcome(setup, [1, 0], [Counter({1.0: 95, 50.0: 5}), Counter({2.0: 1})], Result((9, 3), (1, 2), ())))
    totals.add(Outcome(setup, [0, 1], [Counter(), Counter()], Result((5, 5), (1, 1), ())))
    totals.add(Outcome(setup, [0, 1], [Counter(), Counter()], fault="no end"))
    report = totals.report()
    assert [report[key] for key in ("games", "unfinished", "draws", "decisions")] == [3, 1, 1, 101]
    assert report["seats"] == [
        {"kind": "a", "wins": 0.5, "mean_score": 4, "p95_think_ms": 2},
        {"kind": "b", "wins": 1.5, "mean_score": 7, "p95_think_ms": 1},
    ]


def test_a_bots_fault_or_an_endless_game_is_unfinished(toy, monkeypatch):
    series = Series(Setup(toy.id, ("easy", "easy")), 1)
    monkeypatch.setattr(GreedyBot, "decide", lambda *arguments: 1 / 0)
    assert "ZeroDivisionError at move 2" in play_game(series, 0).fault
    monkeypatch.setattr(arena, "MOVE_LIMIT", 1)
    assert play_game(series, 0).fault == "no end after 1 moves"
