"""What the games share in laying out the position of a rules case."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from relictable.core.data import require

T = TypeVar("T")


def by_seat(named: Mapping[str, T], seats: int, unnamed: T) -> list[T]:
    """A case's `position.seat`, which numbers them from 1, as a list with an entry for every seat."""
    numbers = [str(seat + 1) for seat in range(seats)]
    for number in named:
        require(number in numbers, f"position.seat has no seat {number!r}: they are numbered 1 to {seats}.")
    return [named.get(number, unnamed) for number in numbers]


def take_named(pile: list[str], cards: Sequence[str]) -> list[str]:
    """Takes them out of the pile, so that the case can put them elsewhere."""
    for card in cards:
        require(card in pile, f"The game has no card {card!r} left for the position.")
        pile.remove(card)
    return list(cards)
