"""The cards, read from data into an immutable catalogue, and the decks that they make."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, get_args

from relictable.core.boxes import read_toml
from relictable.core.chance import Rng
from relictable.core.data import decode, require
from relictable.core.game import Component, Origin
from relictable.games.lost_legacy.effects import Effect, Look, Order, Trait, in_words, read_effect

ORDERS: tuple[Order, ...] = get_args(Order)
LAST_CALL = 8
COPIES = dict(zip(ORDERS, (1, 1, 1, 1, 1, 2, 3, 3, 3), strict=True))
SHIP, GARDENS, EXPANSION = "ship", "gardens", "expansion"
SET_NAMES = {SHIP: "Ship Crossing the Stars", GARDENS: "Hanging Gardens", EXPANSION: "Expansion"}


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    set: str
    order: Order
    rank: int
    """The search order as a number; X comes after the last that is called."""
    name: str
    title: str
    origin: Origin
    effect: Effect | None
    traits: tuple[Trait, ...]
    copies: int

    @property
    def full_name(self) -> str:
        return f"{self.name}: {self.title}" if self.title else self.name

    @property
    def text(self) -> str:
        return in_words(self.effect, self.traits, in_full=True)

    @property
    def brief(self) -> str:
        return in_words(self.effect, self.traits, in_full=False)

    def component(self) -> Component:
        fields = {"set": self.set, "search_order": self.order}
        return Component(self.id, "card", self.full_name, self.text, self.copies, self.origin, fields)


class Catalogue(dict[str, Card]):
    """Every card by its id, in search order. It is never changed; it is a dict because search reads it so often.

    A deck is given as the ids of its kinds of card, in this order.
    """

    def __hash__(self) -> int:  # type: ignore[override]
        return len(self)

    @cached_property
    def priers(self) -> tuple[str, ...]:
        """The cards that can look at a hand."""
        return tuple(card.id for card in self.values() if isinstance(card.effect, Look) and "hand" in card.effect.at)

    @cached_property
    def ambushes(self) -> tuple[str, ...]:
        return tuple(card.id for card in self.values() if "ambush" in card.traits)

    @cached_property
    def _legacies(self) -> tuple[str, ...]:
        return tuple(card.id for card in self.values() if "legacy" in card.traits)

    def deck_of(self, ids: Iterable[str]) -> tuple[str, ...]:
        chosen = set(ids)
        return tuple(card for card in self if card in chosen)

    def of_order(self, order: str) -> tuple[str, ...]:
        return tuple(card.id for card in self.values() if card.order == order)

    def of_set(self, name: str) -> tuple[str, ...]:
        return tuple(card.id for card in self.values() if card.set == name)

    def random_deck(self, rng: Rng) -> tuple[str, ...]:
        return tuple(rng.choice(self.of_order(order)) for order in ORDERS)

    def all_jam(self, legacy_set: str, expansion: bool) -> tuple[str, ...]:
        return tuple(
            card.id
            for card in self.values()
            if (expansion or card.set != EXPANSION) and ("legacy" not in card.traits or card.set == legacy_set)
        )

    def copies_of(self, deck: Sequence[str]) -> list[str]:
        return [card for card in deck for _ in range(self[card].copies)]

    def legacy_of(self, deck: Sequence[str]) -> str:
        return next(filter(deck.__contains__, self._legacies))


@dataclass(frozen=True)
class _Entry:
    id: str
    order: Order
    name: str
    title: str = ""
    origin: Origin = "printed"
    effect: dict[str, Any] | None = None
    traits: tuple[Trait, ...] = ()
    copies: int | None = None

    def card(self, set_name: str) -> Card:
        effect = None if self.effect is None else read_effect(self.effect, f"{self.id}.effect")
        rank = ORDERS.index(self.order) + 1
        words, copies = (self.name, self.title), self.copies or COPIES[self.order]
        return Card(self.id, set_name, self.order, rank, *words, self.origin, effect, self.traits, copies)


@dataclass(frozen=True)
class _Sets:
    ship: tuple[_Entry, ...]
    gardens: tuple[_Entry, ...]
    expansion: tuple[_Entry, ...]


def read_catalogue(data: Any) -> Catalogue:
    """Raises `DataError` for cards that are malformed or could not make a game."""
    sets = decode(_Sets, data, "cards")
    cards = sorted(
        (entry.card(name) for name in SET_NAMES for entry in getattr(sets, name)), key=lambda card: card.rank
    )
    catalogue = Catalogue((card.id, card) for card in cards)
    require(len(catalogue) == len(cards), "Two cards have the same id.")
    for name in (SHIP, GARDENS):
        orders = tuple(card.order for card in cards if card.set == name)
        require(orders == ORDERS, f"{SET_NAMES[name]} needs one kind of card for each search order.")
    for card in cards:
        require(card.id.split() == [card.id], f"The id {card.id!r} must be one word.")
        legacy = "legacy" in card.traits
        require(legacy == (card.order == "5"), f"{card.id}: the Lost Legacy, and nothing else, has search order 5.")
        escapes = len({"unplayable", "sinking"} & set(card.traits))
        require(escapes == legacy, f"{card.id}: the Lost Legacy, and nothing else, is either unplayable or sinking.")
    return catalogue


@cache
def standard_catalogue() -> Catalogue:
    return read_catalogue(read_toml("lost-legacy", "cards"))
