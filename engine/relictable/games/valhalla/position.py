"""Where every card lies, and the questions about a position that the rules share."""

from dataclasses import dataclass, field
from typing import Literal

from relictable.core.data import TRANSIENT
from relictable.core.stack import Rulebook, StackState
from relictable.games.valhalla.catalogue import DRAWS_A_TURN, FOE_LIMIT, RUNES_TO_WIN, Card, Catalogue
from relictable.games.valhalla.effects import EXPLORE, SCAVENGE, foes_removed

DISCARD = "discard"

Skipping = Literal["no", "due", "served"]
"""A seat that has "served" a skip is safe from another until it has had a turn."""


def area_place(seat: int) -> str:
    """The name that events give to a seat's play area. The other places are the decks and `DISCARD`."""
    return f"area:{seat}"


def seat_of_place(place: str) -> int | None:
    name, _, seat = place.partition(":")
    return int(seat) if name == "area" else None


@dataclass(slots=True)
class Area:
    """A seat's cards, all face up, each list in the order of arrival."""

    runes: list[str] = field(default_factory=list)
    foes: list[str] = field(default_factory=list)
    materials: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    """Items and helpful cards. For the Reaper, everything that is not a rune."""
    skip: Skipping = "no"

    def clone(self) -> "Area":
        return Area(self.runes[:], self.foes[:], self.materials[:], self.cards[:], self.skip)

    def everything(self) -> list[str]:
        return self.runes + self.foes + self.materials + self.cards


@dataclass(slots=True, kw_only=True)
class Position(StackState):
    catalogue: Catalogue = field(repr=False, metadata=TRANSIENT)
    reaper: int | None = field(metadata=TRANSIENT)
    decks: dict[str, list[str]]
    """Top card first."""
    areas: list[Area]
    turn: int
    first: int
    round: int = 1
    discard: list[str] = field(default_factory=list)
    face_up: int = 0
    """How many cards on top of Explore have been scouted. Everyone knows them."""
    trail_age: int = 0
    """Turns ended since the face-up cards last changed, counting the turn in which they did."""
    draws_left: int = DRAWS_A_TURN
    explored_at_three: bool = False
    """The one Explore card that three foes allow has been drawn this turn."""
    idle_turns: int = 0
    """How many turns in a row have ended with no card drawn or used."""
    acted: bool = False
    """A card has been drawn or used this turn."""
    reaper_card: str = ""
    """The last card that the Reaper turned up."""
    over: bool = False

    @property
    def area(self) -> Area:
        return self.areas[self.turn]

    def opponents(self) -> list[int]:
        return [seat for seat in range(len(self.areas)) if seat != self.turn]

    def winner(self) -> int | None:
        return next((seat for seat, area in enumerate(self.areas) if len(area.runes) >= RUNES_TO_WIN), None)

    def pile_for(self, seat: int, card: Card) -> list[str]:
        area = self.areas[seat]
        if card.kind == "rune":
            return area.runes
        if seat == self.reaper:
            return area.cards
        return area.foes if card.kind == "foe" else area.materials if card.kind == "material" else area.cards

    def move_trail(self, change: int) -> None:
        self.face_up += change
        self.trail_age = 0

    def spent_materials(self) -> list[str]:
        return [card for card in self.discard if self.catalogue[card].kind == "material"]

    def why_closed(self, deck: str) -> str | None:
        """Why the acting seat can take no card from a deck; None if it can."""
        if deck == EXPLORE:
            foes = len(self.area.foes)
            if foes >= FOE_LIMIT:
                return f"With {FOE_LIMIT} foes you cannot explore. Clear one first."
            if foes == FOE_LIMIT - 1 and self.explored_at_three:
                return f"With {foes} foes you may take only one Explore card a turn."
        if self.decks[deck] or (deck == SCAVENGE and self.spent_materials()):
            return None
        return f"The {deck.title()} deck is empty."

    def must_draw(self) -> bool:
        return self.draws_left > 0 and any(self.why_closed(deck) is None for deck in self.decks)

    def shut_out(self, seat: int) -> bool:
        """The seat is at the foe limit, and no card that it holds or could yet draw removes a foe."""
        area = self.areas[seat]
        return len(area.foes) >= FOE_LIMIT and not any(
            foes_removed(self.catalogue[card].effect)
            for pile in (area.cards, *(cards for deck, cards in self.decks.items() if deck != EXPLORE))
            for card in pile
        )


RULES: Rulebook[Position] = Rulebook()
