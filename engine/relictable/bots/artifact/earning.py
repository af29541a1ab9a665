"""Challenges: the best call at the dice, and a memory that fails as often as the level says."""

from functools import lru_cache

from relictable.core.chance import Rng, derive_seed
from relictable.core.moves import Move, move
from relictable.games.artifact.position import Position
from relictable.games.artifact.rules.earning import Throwing
from relictable.games.artifact.rules.exams import COLLECT, DONE, PASS, Choosing, Sitting, Ticking, Typing
from relictable.games.artifact.surprises import Ask, Pay, Surprise, Throw, what_next

_MOST_THAT_MATTERS = 6


@lru_cache(maxsize=1024)
def expected_coins(card: Surprise, throw: Throw) -> float:
    """With the best calls from here on."""
    due = what_next(card, throw)
    if isinstance(due, Pay):
        return max(due.coins, -throw.coins)
    if isinstance(due, Ask):
        return max(expected_coins(card, throw._replace(calls=(*throw.calls, call))) for call in due.labels)
    return sum(expected_coins(card, throw._replace(dice=(*throw.dice, die))) for die in range(1, 7)) / 6


def best_call(state: Position, node: Throwing, rng: Rng) -> Move:
    card = state.catalogue.surprise(node.card)
    # Capping what cannot matter lets one working-out serve many games.
    throw = node.throw._replace(coins=min(node.throw.coins, _MOST_THAT_MATTERS), teams=0)

    def worth(call: Move) -> float:
        return round(expected_coins(card, throw._replace(calls=(*throw.calls, call.arg()))), 6)

    return max(rng.shuffled(state.legal_moves()), key=worth)


def answer(state: Position, node: Sitting, percent: int, rng: Rng) -> Move:
    """What it recalls is drawn from the occasion, so that it stays the same from one step to the next."""
    card = state.catalogue.exam(node.card)
    luck = Rng(derive_seed("recall", card.id, state.turns, *state.player.hand))
    recalled = [luck.below(100) < percent for _ in card.items]
    if isinstance(node, Choosing):
        right = card.items[node.tries].shown
        fitting = [place for place, option in enumerate(node.options, 1) if (option == right) == recalled[node.tries]]
        return move("choose", str(rng.choice(fitting or [1])))
    if isinstance(node, Typing) and card.kind == "quiz":
        return move("right", str(node.tries + 1)) if recalled[node.tries] else PASS
    if isinstance(node, Typing | Ticking):
        due = (place for place, mark in enumerate(node.marks) if recalled[place] and not mark)
        verb = "right" if isinstance(node, Typing) else "tick"
        return next((move(verb, str(place + 1)) for place in due), DONE)
    return COLLECT
