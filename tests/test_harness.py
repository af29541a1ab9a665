from dataclasses import replace

import pytest

from relictable.core.chance import Rng, derive_seed
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from tests import harness
from tests.seating import seated
from tests.toy import Hunt

SETUPS = [(game, setup) for game in all_games() for setup in harness.setups(game)]


@pytest.mark.parametrize(("game", "setup"), SETUPS, ids=[harness.label(setup) for _, setup in SETUPS])
def test_random_play(game, setup, tmp_path):
    seed = derive_seed(harness.label(setup)) % 1_000_000
    # Random play takes thousands of moves over Artifact's games.
    thorough = 200 if game.id.startswith("artifact") else harness.MOVE_LIMIT
    assert harness.play_checked(game, replace(setup, seed=seed), tmp_path, thorough=thorough).result()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_bot_depends_on_what_it_cannot_know(game):
    setup = game.checked(Setup(game.id, seated(game, "random", "random"), game.suggestions))
    state, rng, decisions = game.start(setup), Rng(1), 0
    while decisions < 30 and (moves := state.legal_moves()):
        decisions += len(moves) > 1
        if len(moves) > 1 and decisions % 5 == 0:
            harness.check_bots(setup, state, rng)
        state.apply(rng.choice(moves))
    assert decisions >= 5, "no decision was checked"


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_components_are_listed_once_and_in_full(game):
    components = game.components()
    assert len({each.id for each in components}) == len(components) > 0
    for each in components:
        assert each.name and each.text and each.copies > 0, each
        assert not {"id", "kind", "name", "text", "copies", "origin"} & set(each.fields)


def test_the_toy_game_passes(toy, tmp_path):
    for setup in harness.setups(toy):
        assert harness.play_checked(toy, setup, tmp_path, file_chance=0.3, bot_chance=1).result()


@pytest.mark.parametrize(
    ("method", "broken", "complaint"),
    [
        ("clone", lambda self: replace(self, stack=self.stack[:]), "shares something"),
        ("view", lambda self, seat: tuple(self.bag), "changed the view"),
        ("resample", lambda self, seat, seed: self.clone(), "replace the seed"),
        ("take_hidden", lambda self, pile: pile.pop(0), "can be undone"),
        ("why_not", lambda self, move: None, "without a reason"),
    ],
)
def test_a_planted_fault_is_caught(toy, tmp_path, monkeypatch, method, broken, complaint):
    monkeypatch.setattr(Hunt, method, broken)
    with pytest.raises(AssertionError, match=complaint):
        harness.play_checked(toy, Setup(toy.id, ("random", "random")), tmp_path)
