"""Short ways for these tests to reach a position."""

from relictable.core.chance import Rng
from relictable.core.moves import parse_move
from relictable.core.setup import Setup
from relictable.games.registry import get_game

GAME = get_game("arnak")
TWO, SOLO = ("human", "human"), ("human", "rival")


def setup_for(seats=TWO, side="bird", seed=0, **options):
    return GAME.checked(Setup("arnak", seats, {"temple": side, **options}, seed))


BASE = GAME.start(setup_for()).box
"""The base game's components."""


def arranged(mine, *, seats=TWO, side="bird", options=(), **position):
    """A fresh game in which seat 1 has `mine`."""
    others = position.pop("seat", {})
    return GAME.arrange(setup_for(seats, side, **dict(options)), {"seat": {"1": mine, **others}, **position})


def play(state, moves):
    """Plays comma-separated moves, and gives their events."""
    events = []
    for text in moves.split(","):
        state.apply(parse_move(text), events)
    return events


def rich(setup, bought=True):
    """Everyone has ample means, and a deck of bought cards if asked, which random play alone never achieves."""
    rng, box = Rng(setup.seed), GAME.start(setup).box
    cards = rng.shuffled(box.all_of("item") + box.all_of("artifact"))
    means = {"coin": 9, "compass": 14, "tablet": 14, "arrowhead": 9, "jewel": 7}
    seats = {
        str(seat): means | {pile: [cards.pop() for _ in range(6)] for pile in ("hand", "deck") if bought}
        for seat, kind in enumerate(setup.seats, 1)
        if kind != "rival"
    }
    return GAME.arrange(setup, {"seat": seats})


def eager_move(state, rng):
    """A random move that passes or skips only as a last resort, or now and then."""
    moves = state.legal_moves()
    busy = [move for move in moves if move.verb not in ("pass", "skip")]
    return rng.choice(busy if busy and rng.below(10) else moves)
