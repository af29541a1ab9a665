"""The cards, read from data into an immutable catalogue."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from relictable.core.boxes import read_toml
from relictable.core.data import decode, require
from relictable.core.game import Component, Origin
from relictable.core.sentences import listed
from relictable.games.valhalla.effects import DECKS, EXPLORE, ITEMS, SCAVENGE, Effect, Lose, in_full, parse_node

Kind = Literal["rune", "foe", "material", "item", "helpful"]

REAPER = "reaper"
SEAT_COUNTS = range(2, 5)
RUNES_TO_WIN = 3
FOE_LIMIT = 4
DRAWS_A_TURN = 2
STARTING_ITEMS = 2

_HOME_DECK = {"rune": EXPLORE, "foe": EXPLORE, "material": SCAVENGE, "item": ITEMS}


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    kind: Kind
    name: str
    deck: str
    copies: int
    per_seat: int
    origin: Origin
    recipe: tuple[str, ...]
    effect: Effect
    """What an item or helpful card does when used, or a foe when drawn."""
    reward: Effect
    """What a foe gives when cleared."""
    wild: bool
    """A material that stands in for any other."""

    def count(self, seats: int) -> int:
        return self.copies + self.per_seat * seats

    @property
    def text(self) -> str:
        match self.kind:
            case "rune":
                return f"The first to hold {RUNES_TO_WIN} runes wins at once."
            case "material":
                return "Stands in for any material that a recipe lacks." if self.wild else "A material for crafting."
            case "item":
                return f"Craft with {materials_in_words(self.recipe)}. {in_full(self.effect)}"
            case "helpful":
                return f"Free, at any time in your turn. {in_full(self.effect)}"
            case "foe":
                drawn = f" When drawn: {in_full(self.effect)}" if self.effect else ""
                cleared = f" When cleared: {in_full(self.reward)}" if self.reward else ""
                return f"Stays until cleared; {FOE_LIMIT} foes close Explore.{drawn}{cleared}"

    def component(self) -> Component:
        seats = {str(seats): self.count(seats) for seats in SEAT_COUNTS}
        fields = {"deck": self.deck, "recipe": list(self.recipe), "copies_by_seats": seats}
        return Component(self.id, self.kind, self.name, self.text, self.count(SEAT_COUNTS[-1]), self.origin, fields)


def materials_in_words(materials: Sequence[str]) -> str:
    return listed([f"{count} {material}" for material, count in Counter(materials).items()]) or "nothing"


class Catalogue(Mapping[str, Card]):
    """Every card by its id, in the order of the data."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = {card.id: card for card in cards}
        self._hash = hash(tuple(cards))

    def __getitem__(self, card_id: str) -> Card:
        return self._cards[card_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Catalogue) and self._cards == other._cards)

    def __hash__(self) -> int:
        return self._hash

    def deck(self, name: str, seats: int) -> list[str]:
        return [card.id for card in self._cards.values() if card.deck == name for _ in range(card.count(seats))]

    def of_kind(self, kind: Kind) -> list[Card]:
        return [card for card in self._cards.values() if card.kind == kind]

    def payment(self, recipe: Sequence[str], materials: Sequence[str]) -> tuple[list[str], list[str]]:
        """The materials that would go towards a recipe, and what it would still lack. Wild ones are spent last."""
        spare, paid, lacking = list(materials), [], []
        for material in recipe:
            if material in spare:
                spare.remove(material)
                paid.append(material)
            else:
                lacking.append(material)
        for material in spare:
            if lacking and self._cards[material].wild:
                lacking.pop()
                paid.append(material)
        return paid, lacking


@dataclass(frozen=True)
class _Entry:
    id: str
    kind: Kind
    name: str
    copies: int = 0
    per_seat: int = 0
    origin: Origin = "original"
    recipe: tuple[str, ...] = ()
    effect: tuple[str, ...] = ()
    reward: tuple[str, ...] = ()
    wild: bool = False

    def card(self, deck: str) -> Card:
        effect, reward = (tuple(parse_node(text, self.id) for text in run) for run in (self.effect, self.reward))
        counts = self.copies, self.per_seat
        return Card(self.id, self.kind, self.name, deck, *counts, self.origin, self.recipe, effect, reward, self.wild)


@dataclass(frozen=True)
class _Decks:
    explore: tuple[_Entry, ...]
    scavenge: tuple[_Entry, ...]
    items: tuple[_Entry, ...]


def read_catalogue(data: Any) -> Catalogue:
    """Raises `DataError` for cards that are malformed or could not make a game."""
    decks = decode(_Decks, data, "cards")
    cards = [entry.card(deck) for deck in DECKS for entry in getattr(decks, deck)]
    for card_id, count in Counter(card.id for card in cards).items():
        require(count == 1, f"The id {card_id!r} is used {count} times.")
    materials = {card.id for card in cards if card.kind == "material"}
    for card in cards:
        _check_card(card, materials)
    catalogue = Catalogue(cards)
    for seats in SEAT_COUNTS:
        runes = sum(card.count(seats) for card in catalogue.of_kind("rune"))
        require(runes >= RUNES_TO_WIN * seats, f"{seats} seats need {RUNES_TO_WIN * seats} runes, not {runes}.")
        require(len(catalogue.deck(ITEMS, seats)) >= STARTING_ITEMS * seats, f"Items is too small for {seats} seats.")
    return catalogue


def _check_card(card: Card, materials: set[str]) -> None:
    require(card.id.split() == [card.id], f"The id {card.id!r} must be one word.")
    require(min(card.copies, card.per_seat) >= 0, f"{card.id} cannot have a negative number of copies.")
    require(_HOME_DECK.get(card.kind, card.deck) == card.deck, f"{card.id} does not belong in {card.deck}.")
    require(card.effect or card.kind not in ("item", "helpful"), f"{card.id} needs an effect.")
    require(bool(card.recipe) == (card.kind == "item"), f"{card.id}: every item has a recipe, and nothing else has.")
    lost = [node.material for node in card.effect + card.reward if isinstance(node, Lose)]
    for material in (*card.recipe, *lost):
        require(material in materials, f"{card.id} names {material!r}, which is not a material.")


@cache
def standard_catalogue() -> Catalogue:
    return read_catalogue(read_toml("valhalla", "cards"))
