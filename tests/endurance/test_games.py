import pytest

from relictable.games.registry import all_games
from tests import toy as gem_hunt
from tests.endurance import games


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_few_games_end(game):
    """The checked games have their slice in test_harness.py."""
    counts = games.run([game.id, 0, games.CHECKED_EVERY - 1])
    total, missed = counts["reach"]["rules"]
    assert counts["moves"] > 100 and len(missed) < total / 2


def test_everything_in_a_small_game_comes_up(toy):
    (line,) = games.report([games.run([toy.id, 0, 10])])
    assert "10 games ended (1 checked" in line and "3 of 3 cards" in line and "2 of 2 rules" in line


def test_the_dearest_ritual_comes_up_in_its_own_games():
    _, missed = games.run(["arnak", 0, 10, "rituals"])["reach"]["effects"]
    assert "leaders.mystic.rituals.2.effect" not in missed


def test_an_informant_counts_only_once_it_is_played():
    (total, at_first), (_, later) = (games.run(["artifact", 0, count])["reach"]["effects"] for count in (0, 2))
    assert total == len(at_first) > len(later)


def test_what_never_comes_up_is_named():
    with pytest.raises(AssertionError, match=r"never came up: .*arnak cards\.I\d\d\.main"):
        list(games.report([games.run(["arnak", 1, 2])]))


@pytest.mark.parametrize(
    ("method", "broken", "complaint"),
    [("moves", lambda *_: [], "stuck"), ("answer", lambda *_: None, "does not end")],
)
def test_a_game_that_cannot_end_is_caught(toy, monkeypatch, method, broken, complaint):
    monkeypatch.setattr(gem_hunt._Turn, method, broken)
    monkeypatch.setattr(games, "MOVE_LIMIT", 100)
    with pytest.raises(AssertionError, match=complaint):
        games.run([toy.id, 0, 1])
