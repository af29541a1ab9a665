"""What a correction pack may change."""

from collections.abc import Collection, Iterator
from typing import Any, get_args

from relictable.core.boxes import read_toml
from relictable.core.corrections import LONGEST_NAME, NAME, Part, Trial, Value, Workbench, number
from relictable.core.data import decode, require
from relictable.games.lost_legacy.catalogue import COPIES, GARDENS, ORDERS, SHIP, read_catalogue
from relictable.games.lost_legacy.effects import Look, Trait, read_effect
from relictable.games.lost_legacy.game import LostLegacy
from relictable.games.lost_legacy.options import ALL_JAM, MOST_SEATS_WITH_16_CARDS, SELECT

_SMALLEST_DECK = 12
_MOST_LOOKS = 9
_VALUES = {
    "name": NAME,
    "title": Value("text", "A second line of the name.", "", most=LONGEST_NAME),
    "order": Value("text", "The search order: 1 to 8, or X.", least=1, most=1),
    "effect": Value("toml", 'Such as { do = "look", at = ["hand"], swap = "hand" }, or {} for none.', {}),
    "traits": Value("words", f"Any of: {', '.join(get_args(Trait))}.", [], most=3),
}


def _faults_of(look: Look) -> Iterator[str]:
    """Such looks would play otherwise than their wording says."""
    if not look.at or len(set(look.at)) < len(look.at):
        yield "at must name one or more of hand, ruins and deck, each once."
    if not 0 <= look.up_to <= _MOST_LOOKS:
        yield f"up_to must be from 0 to {_MOST_LOOKS}."
    if look.up_to and look.at != ("ruins",):
        yield 'up_to goes only with at = ["ruins"].'
    if (look.fells or look.guess) and "hand" not in look.at:
        yield "fells and guess need a look at a hand."
    if look.swap == "deck" and (look.fells or look.guess or look.steals):
        yield 'swap = "deck" cannot go with fells, guess or steals.'


class Bench(Workbench):
    def __init__(self) -> None:
        self._sets, self.lists = read_toml("lost-legacy", "cards"), {}

    def parts(self) -> dict[str, Part]:
        entries = (entry for cards in self._sets.values() for entry in cards)
        return {
            each["id"]: Part(each, _VALUES | {"copies": number(1, 4, COPIES[each["order"]])}, has_origin=True)
            for each in entries
        }

    def faults_in(self, part_id: str, key: str, value: Any) -> Iterator[str]:
        if key == "order" and value not in ORDERS:
            yield "It must be 1 to 8, or X."
        elif key == "traits":
            decode(tuple[Trait, ...], value, key)
        elif key == "effect" and value != {}:
            require(isinstance(value, dict), 'It must be a table, such as { do = "trade" }.')
            if isinstance(effect := read_effect(value, key), Look):
                yield from _faults_of(effect)

    def build(self, game_id: str) -> LostLegacy:
        cards = read_catalogue(self._sets)
        for card in cards.values():
            require(card.copies == 1 or "legacy" not in card.traits, f"{card.id}: there is only one Lost Legacy.")
        fewest = sum(min(cards[card].copies for card in cards.of_order(order)) for order in ORDERS)
        require(fewest >= _SMALLEST_DECK, f"A deck could have only {fewest} cards, and needs {_SMALLEST_DECK}.")
        return LostLegacy(cards)

    def trials(self, changed: Collection[str]) -> Iterator[Trial]:
        for seats in (2, MOST_SEATS_WITH_16_CARDS):
            yield from (Trial(seats, {"deck": deck, "wins": "5"}) for deck in (SHIP, GARDENS, SELECT))
        yield Trial(3, {"deck": SELECT, "cards": "example"})
        for seats in (3, LostLegacy.seat_counts[-1]):
            yield Trial(seats, {"deck": ALL_JAM, "expansion": "on", "wins": "5"})
