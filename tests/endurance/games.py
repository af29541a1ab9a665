"""Random games of everything: none is stuck, and every card, effect and rule comes up."""

import tempfile
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate
from pathlib import Path

from relictable.core.chance import Rng, derive_seed
from relictable.core.setup import Setup
from relictable.games.registry import all_games, get_game
from relictable.play.arena import MOVE_LIMIT
from tests import harness
from tests.endurance.reach import Reach
from tests.endurance.trials import slices
from tests.games.arnak.positions import rich

USUAL_GAMES = 20_000
GAMES = {"arnak": 25_000, "valhalla": 30_000, "artifact": 15_000, "artifact-memory": 10_000}
"""More of those that take few moves, and fewer of the longest."""
CHECKED_EVERY = 10
THOROUGH = 250
"""After so many moves, a checked game is checked at one step in twenty."""
RICH_EVERY = 3
"""Random seats never afford the top of a temple, so one Arnak game in so many starts rich."""
RITUAL_GAMES = 100
"""Nor does a random Mystic save up four Fear, so in these further games he starts with them."""


def parts(share):
    counts = {game.id: share * GAMES.get(game.id, USUAL_GAMES) for game in all_games()}
    mixed = [[game_id, *seeds] for game_id, count in counts.items() for seeds in slices(count, 500)]
    return [*mixed, ["arnak", 0, RITUAL_GAMES, "rituals"]]


def with_tastes(rng):
    """A random player who seldom passes, and who shuns some verbs all game, so that idols and Fear can pile up."""
    weights = defaultdict(lambda: rng.choice((1, 100, 100)), {"pass": 1, "skip": 10})

    def choose(state, rng):
        moves = state.legal_moves()
        bounds = list(accumulate(weights[move.verb] for move in moves))
        return moves[bisect_right(bounds, rng.below(bounds[-1]))]

    return choose


def play_unchecked(game, setup, reach):
    """Gives the number of moves."""
    setup, rng = game.checked(setup), Rng(derive_seed("endurance", setup.seed))
    if game.id == "arnak" and setup.seed % RICH_EVERY == 0:
        return _play_out(rich(setup, bought=bool(rng.below(2))), with_tastes(rng), rng)
    return _play_out(reach.start(setup), harness.random_move, rng)


def play_rituals(game, seed):
    setup = game.checked(Setup(game.id, ("random", "random"), {"leaders": "mystic,falconer"}, seed))
    rng = Rng(derive_seed("rituals", seed))
    return _play_out(game.arrange(setup, {"seat": {"1": {"ritual_cards": 4, "compass": 6}}}), with_tastes(rng), rng)


def _play_out(state, choose, rng):
    for count in range(MOVE_LIMIT):
        if state.acting_seat() is None:
            state.check()
            return count
        assert state.legal_moves(), f"it is stuck after {count} moves"
        state.apply(choose(state, rng), [])
    raise AssertionError("the game does not end")


def run(part):
    game_id, start, stop, *rituals = part
    game, moves, checked = get_game(game_id), 0, 0
    with Reach(game).watching() as reach, tempfile.TemporaryDirectory() as folder:
        for seed in range(start, stop):
            if rituals:
                moves += play_rituals(game, seed)
                continue
            setup = harness.mixed_setup(game, seed)
            if seed % CHECKED_EVERY == CHECKED_EVERY - 1:
                moves += harness.play_checked(game, setup, Path(folder), thorough=THOROUGH).move_count
                checked += 1
                continue
            try:
                moves += play_unchecked(game, setup, reach)
            except Exception as error:
                error.add_note(f"{harness.label(setup)}, seed {seed}")
                raise
    return {"game": game_id, "games": stop - start, "checked": checked, "moves": moves, "reach": reach.tally()}


def report(results):
    never = []
    for game_id in dict.fromkeys(each["game"] for each in results):
        own = [each for each in results if each["game"] == game_id]
        games, checked, moves = (sum(each[key] for each in own) for key in ("games", "checked", "moves"))
        reached = []
        for kind, (total, _) in own[0]["reach"].items():
            missed = set.intersection(*(set(each["reach"][kind][1]) for each in own))
            reached.append(f"{total - len(missed)} of {total} {kind}")
            never += [f"{game_id} {name}" for name in sorted(missed)]
        yield f"{game_id}: {games:,} games ended ({checked:,} checked, {moves:,} moves), with {', '.join(reached)}"
    assert not never, f"these never came up: {', '.join(never)}"
