"""The positions of rules cases: a fresh round with named cards in named places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from relictable.core.arranging import by_seat
from relictable.core.data import decode, require
from relictable.games.lost_legacy.position import Position
from relictable.games.lost_legacy.trail import EVERYONE


@dataclass(frozen=True)
class _Seat:
    hand: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    out: bool = False
    wins: int = 0


@dataclass(frozen=True)
class _Differences:
    turn: int | None = None
    deck: tuple[str, ...] = ()
    deck_count: int | None = None
    ruins: tuple[str, ...] = ()
    seat: dict[str, _Seat] = field(default_factory=dict)


def arrange(state: Position, position: Mapping[str, Any]) -> None:
    wanted = decode(_Differences, position, "position")
    seats = by_seat(wanted.seat, len(state.hands), _Seat())
    hands, piles = [list(seat.hand) for seat in seats], [list(seat.pile) for seat in seats]
    ruins, deck, rest = list(wanted.ruins), list(wanted.deck), state.trail.faces[:]
    for card in (card for row in (*hands, *piles, ruins, deck) for card in row):
        require(card in state.cards, f"There is no card {card!r} in this deck.")
        require(card in rest, f"The position needs more than the deck's {state.catalogue[card].copies} of {card}.")
        rest.remove(card)

    unnamed = [
        row for row in (*(hand for hand, seat in zip(hands, seats, strict=True) if not seat.out), ruins) if not row
    ]
    more = len(rest) - len(unnamed) if wanted.deck_count is None else wanted.deck_count - len(deck)
    require(0 <= more <= len(rest) - len(unnamed), "The position names too many cards for the size of its draw pile.")
    dealt, legacy = len(unnamed) + more, state.catalogue.legacy_of(state.cards)
    if legacy in rest[dealt:]:
        require(dealt, "The position leaves no place for the Lost Legacy.")
        rest.remove(legacy)
        rest.insert(dealt - 1, legacy)
    for row in unnamed:
        row.append(rest.pop(0))
    deck += rest[:more]

    state.lay_out([card for row in (*hands, ruins, deck, *piles) for card in row])
    state.boxed = tuple(sorted(rest[more:]))
    tokens = iter(range(state.trail.size))
    state.hands = [[next(tokens) for _ in hand] for hand in hands]
    state.ruins, state.deck = ([next(tokens) for _ in row] for row in (ruins, deck))
    state.piles = [[next(tokens) for _ in pile] for pile in piles]
    state.trail.seen_by = [0] * state.trail.size
    for index, seat in enumerate(seats):
        require(set(seat.spent) <= set(seat.pile), f"position.seat.{index + 1}.spent must be cards of its pile.")
        for token in state.hands[index]:
            state.trail.seen_by[token] = 1 << index
        for token in state.piles[index]:
            state.trail.seen_by[token] = EVERYONE
        state.spent += tuple(token for token in state.piles[index] if state.trail.faces[token] in seat.spent)
    state.wins = [seat.wins for seat in seats]
    state.living = [index for index, seat in enumerate(seats) if not seat.out]
    if wanted.turn is not None:
        state.turn = wanted.turn - 1
    if not deck and all(len(hand) < 2 for hand in hands):
        state.phase = "search"
