"""The register of the rules, the moves without arguments, and the reasons for refusing a card or a place."""

from collections.abc import Collection, Sequence

from relictable.core.moves import move
from relictable.core.sentences import listed
from relictable.core.stack import Rulebook
from relictable.games.lost_legacy.places import DECK, HAND, PILE, RUINS, place
from relictable.games.lost_legacy.position import Position

RULES: Rulebook[Position] = Rulebook()

DRAW, KEEP, SHUFFLE, CALL = move("draw"), move("keep"), move("shuffle"), move("call")
NEXT, REBUILD, RANDOM_DECK = move("next"), move("rebuild"), move("use", "random")

_ZONE_WORDS = {HAND: "an opponent’s card", RUINS: "a Ruins card", DECK: "the draw pile", PILE: "a player’s discards"}


def held(state: Position, playable: bool = False) -> Sequence[str]:
    """The kinds of card in the acting seat's hand, in an order that tells nothing."""
    faces, catalogue = state.trail.faces, state.catalogue
    kinds = {faces[token] for token in state.hands[state.turn]}
    return sorted([card for card in kinds if "unplayable" not in catalogue[card].traits] if playable else kinds)


def not_held(state: Position, card_id: str) -> str | None:
    if card_id in held(state):
        return None
    return f"You hold no {state.catalogue[card_id].name if card_id in state.catalogue else 'such card'}."


def card_fault(state: Position, card_id: str) -> str | None:
    """Why the acting seat cannot put that card in anyone's discards."""
    if fault := not_held(state, card_id):
        return fault
    card = state.catalogue[card_id]
    if "unplayable" in card.traits:
        return f"The {card.title or card.name} can never be played or discarded."
    return None


def place_fault(state: Position, name: str, zones: Collection[str], who: str) -> str:
    """Why `who`, which can choose among `zones`, cannot choose that place."""
    seats = range(len(state.hands))
    rows = {HAND: seats, PILE: seats, RUINS: range(len(state.ruins))}
    places = {place(zone, index): (zone, index) for zone, row in rows.items() for index in row} | {DECK: (DECK, 0)}
    wanted = f"{who} needs {listed([_ZONE_WORDS[zone] for zone in zones], 'or')}"
    if name not in places:
        return f"There is no such place. {wanted}."
    zone, index = places[name]
    if zone not in zones:
        return f"{wanted}, not {'your own card' if (zone, index) == (HAND, state.turn) else _ZONE_WORDS[zone]}."
    if zone in (HAND, PILE) and index not in state.living:
        return "That player is out of the round."
    if (zone, index) == (HAND, state.turn):
        return f"{wanted}, not your own."
    if zone == HAND and state.phase == "main" and state.shielded(index):
        return f"{state.card(state.piles[index][-1]).name} guards that player’s card."
    return "That card is face up already." if state.phase == "search" else "You have looked at that card already."
