"""For every game and level: changing what a seat cannot know never changes its move, nor the advice that it gets."""

from collections import defaultdict
from dataclasses import replace

import pytest

from relictable.bots.adviser import Adviser
from relictable.bots.registry import get_bot
from relictable.core.chance import Rng, derive_seed
from relictable.core.setup import Setup
from relictable.games.registry import all_games, get_game
from relictable.play import thinking
from relictable.play.advice import Weighing
from relictable.play.thinking import choose, task_for
from tests.seating import seated

TABLES = [
    *(Setup(game.id, seated(game, "normal", "normal"), game.suggestions, seed=3) for game in all_games()),
    *(Setup(game.id, ("normal", game.opponent), seed=4) for game in all_games() if game.opponent),
    Setup("arnak", ("normal",) * 3, {"temple": "lizard", "leaders": "random"}, seed=5),
]
every_table = pytest.mark.parametrize("setup", TABLES, ids=lambda setup: f"{setup.game} {','.join(setup.seats)}")


def decisions(setup, count=3):
    """Positions from all through one game of random play, each with a twin that differs only in secrets."""
    game = get_game(setup.game)
    state, rng, found = game.start(game.checked(setup)), Rng(setup.seed), []
    while (moves := state.legal_moves()) and len(found) < 200:
        if len(moves) > 1:
            found.append(state.clone())
        state.apply(rng.choice(moves))
    for state in found[:: max(1, len(found) // count)][:count]:
        seat = state.acting_seat()
        twin = state.resample(seat, rng.next_word())
        assert twin != state and twin.view(seat) == state.view(seat)
        yield state, twin


def needs_secrets(setup):
    game = get_game(setup.game)
    if not game.start(game.checked(setup)).secrets():
        assert all(one.facts() == twin.facts() for one, twin in decisions(setup)), "State.secrets lists nothing"
        pytest.skip("The game hides nothing.")


def moves_agree(setup, level):
    return all(choose(setup, state, level, 7) == choose(setup, twin, level, 7) for state, twin in decisions(setup))


@every_table
def test_no_level_depends_on_a_secret(setup):
    levels = get_game(setup.game).levels
    assert [level for level in levels if not moves_agree(setup, level)] == []
    if isinstance(get_bot(setup.game, levels[-1]), Adviser):
        for pair in decisions(setup, count=1):
            first, second = (Weighing(task_for(setup, state, levels[-1], 7))() for state in pair)
            assert first == second


@every_table
def test_every_hidden_pile_is_dealt_afresh(setup):
    """The twins come from `resample` too, so a pile that it left alone would pass the other tests."""
    needs_secrets(setup)
    moved = defaultdict(bool)
    for state, _ in decisions(setup, count=12):
        seat = state.acting_seat()
        worlds = [task_for(setup, state, "hard", number).world.secrets() for number in range(4)]
        for (owner, name, pile), *guesses in zip(state.secrets(), *worlds, strict=True):
            if owner != seat and len(set(pile)) > 1:
                moved[name] |= any(list(guess) != list(pile) for _, _, guess in guesses)
    assert moved and [name for name in moved if not moved[name]] == []


@every_table
def test_a_bot_that_peeks_gains_nothing_unless_the_world_is_real(setup, monkeypatch):
    class Peeker:
        def decide(self, world, seat, rng):
            return derive_seed(repr(world.secrets()))  # No move, but all that it saw.

    needs_secrets(setup)
    monkeypatch.setattr(thinking, "get_bot", lambda game, level: Peeker())
    assert moves_agree(setup, "hard")
    monkeypatch.setattr(thinking, "task_for", lambda setup, state, level, _: thinking.BotTask("", level, state, 0, 0))
    assert not moves_agree(setup, "hard")


@every_table
def test_a_bot_is_not_told_the_seed_of_the_deal(setup):
    setup = replace(setup, seed=987_654_321_987)
    for state, _ in decisions(setup):
        task = task_for(setup, state, "hard", 7)
        assert str(setup.seed) not in repr(task) and task.world.rng != state.rng
