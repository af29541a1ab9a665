"""A base-game seed plays as it did before there was an expansion: the same deal, choices, log and scores."""

from hashlib import sha256

import pytest

from relictable.core.chance import Rng
from relictable.core.setup import Setup
from relictable.play.thinking import choose
from tests.games.arnak.positions import GAME, eager_move, rich


def playthrough(seats, temple, seed):
    """The scores, and a digest of every list of legal moves, move and sentence. `human` seats play a rich position."""
    setup = GAME.checked(Setup("arnak", tuple(seats.split(",")), {"temple": temple}, seed))
    state = rich(setup) if "human" in seats else GAME.start(setup)
    digest, rng, number = sha256(), Rng(seed), 0
    while moves := state.legal_moves():
        kind, events = setup.seats[state.acting_seat()], []
        move = eager_move(state, rng) if kind == "human" else choose(setup, state, kind, number)
        state.apply(move, events)
        told = [sentence.text("ABCD") for sentence in GAME.narrate(events)]
        digest.update(repr(([str(each) for each in moves], str(move), told, state.reveals)).encode())
        number += 1
    return state.standings().scores, digest.hexdigest()[:16]


RECORDED = [
    ("random,random", "bird", 1, (28, 14), "59b4d0f7c47eaf7c"),
    ("random,random,random", "snake", 2, (18, 19, 12), "23d3669d3a1e7749"),
    ("random,random,random,random", "bird", 3, (23, 15, 15, 21), "c44e53734e5d8500"),
    ("random,rival", "snake", 4, (15, 46), "e488f5d63e530d5c"),
    ("human,human,human,human", "bird", 5, (93, 95, 116, 94), "00689f60220b416a"),
    ("human,human,human,human", "snake", 6, (55, 47, 45, 52), "f95f432850c8de06"),
    ("human,human,human", "snake", 7, (54, 58, 47), "8a19a352219b60c7"),
    ("human,rival", "bird", 8, (114, 50), "df532c66f438d90d"),
    ("normal,easy", "snake", 9, (69, 45), "7ba8da2134869822"),
    ("normal,rival", "bird", 10, (61, 46), "a4696d9bf5bc3896"),
]


@pytest.mark.parametrize(("seats", "temple", "seed", "scores", "digest"), RECORDED)
def test_base_game_seeds_are_unchanged(seats, temple, seed, scores, digest):
    assert playthrough(seats, temple, seed) == (scores, digest)
