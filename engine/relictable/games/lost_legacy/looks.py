"""Looking at hidden cards, and all that a look can set off."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from relictable.core.game import Prompt
from relictable.core.moves import Move, move
from relictable.core.stack import Frame, Question
from relictable.games.lost_legacy.catalogue import LAST_CALL, ORDERS, Card, Catalogue
from relictable.games.lost_legacy.discards import discard, knock_out
from relictable.games.lost_legacy.effects import Look, target_words
from relictable.games.lost_legacy.places import DECK, HAND, PILE, RUINS, place, split
from relictable.games.lost_legacy.position import Position
from relictable.games.lost_legacy.rulebook import KEEP, RULES, place_fault
from relictable.games.lost_legacy.trail import Clue

_GUESSES = tuple(move("name", order) for order in ORDERS[:LAST_CALL])


class Guess(NamedTuple):
    look: Look


class Looking(NamedTuple):
    """A look in progress. It lasts until the player puts the cards down, so that a person has time to see them."""

    look: Look
    fells: tuple[str, ...]
    seen: tuple[str, ...] = ()
    """The places chosen so far."""


def outcome(card: Card, fells: tuple[str, ...], steals: bool, in_hand: bool) -> str:
    """What seeing the card sets off: "stolen", "felled", "fragile", "ambush" or nothing."""
    if steals and "legacy" in card.traits:
        return "stolen"
    if not in_hand:
        return ""
    if card.order in fells:
        return "felled"
    return "fragile" if "fragile" in card.traits else "ambush" if "ambush" in card.traits else ""


@lru_cache(maxsize=256)
def eventful(catalogue: Catalogue, fells: tuple[str, ...], steals: bool, in_hand: bool) -> tuple[str, ...]:
    """The cards at which such a look sets something off."""
    return tuple(card.id for card in catalogue.values() if outcome(card, fells, steals, in_hand))


def targets(state: Position, look: Look) -> list[str]:
    found = []
    for zone in look.at:
        if zone == HAND:
            found += [place(HAND, seat) for seat in state.exposed()]
        elif zone == RUINS:
            found += [place(RUINS, index) for index in range(len(state.ruins))]
        elif state.deck:
            found.append(DECK)
    return found


@RULES.step(Look)
def _begin(state: Position, look: Look, cause: str) -> None:
    if not (state.exposed() if look.at == (HAND,) else targets(state, look)):
        state.announce(state.turn, "no target", cause=cause)
        return
    if look.swap == DECK and state.deck:
        state.peek(DECK, cause)
    state.stack.append(Frame(Guess(look) if look.guess else Looking(look, look.fells), cause))


@RULES.question(Guess)
class _Guess(Question[Position, Guess]):
    def moves(self, state: Position, node: Guess) -> Sequence[Move]:
        return _GUESSES

    def answer(self, state: Position, node: Guess, move: Move, cause: str) -> None:
        state.announce(state.turn, "names", move.args[0], cause=cause)
        state.stack.append(Frame(Looking(node.look, (*node.look.fells, *move.args)), cause))

    def prompt(self, state: Position, node: Guess, cause: str) -> Prompt:
        title = f"{state.catalogue[cause].name}: name a search order."
        detail = "You then look at an opponent’s card. If it matches, they are out."
        return Prompt(state.turn, "name", title, detail, cause, partial=True, secretive=True)

    def why_not(self, state: Position, node: Guess, move: Move) -> str:
        return f"Name a search order from 1 to {LAST_CALL}{'; X is not allowed' if move.verb == 'name' else ' first'}."


@RULES.question(Looking)
class _Looking(Question[Position, Looking]):
    def moves(self, state: Position, node: Looking) -> Sequence[Move]:
        look, seen = node.look, node.seen
        moves = []
        if len(seen) < (look.up_to or 1):
            moves += [move("look", name) for name in targets(state, look) if name not in seen]
        if look.swap == HAND or (look.swap and state.deck):
            moves += [move("swap", name) for name in seen]
        return [*moves, KEEP] if seen or look.up_to else moves

    def answer(self, state: Position, node: Looking, move: Move, cause: str) -> None:
        if move.verb == "look":
            _look_at(state, node, move.args[0], cause)
        elif move.verb == "swap":
            state.swap(DECK if node.look.swap == DECK else place(HAND, state.turn), move.args[0], cause)
        elif not node.seen:
            state.announce(state.turn, "no look", cause=cause)
        elif node.look.swap:
            state.announce(state.turn, "keeps", cause=cause)

    def prompt(self, state: Position, node: Looking, cause: str) -> Prompt:
        name, look, moves = state.catalogue[cause].name, node.look, self.moves(state, node)
        decline, choice = KEEP if KEEP in moves else None, len(moves) > 1
        if not node.seen:
            title = f"{name}: look at {target_words(look)}."
            partial = look.swap != DECK or not state.deck
            detail = f"Only you will see it.{' You may then swap it.' if look.swap else ''}"
            return Prompt(
                state.turn, "look", title, detail, cause, decline, partial, automatic=not choice, secretive=choice
            )
        if not choice:
            return Prompt(state.turn, "seen", f"{name}: remember this card.", "Only you can see it.", cause, decline)
        partner = "the top card of the draw pile" if look.swap == DECK else "your card"
        further = ", or look at another" if moves[0].verb == "look" else ""
        title = f"{name}: swap {'one' if len(node.seen) > 1 else 'it'} for {partner}{further}?"
        return Prompt(state.turn, "swap", title, "Everyone will see whether you swap.", cause, decline, secretive=True)

    def why_not(self, state: Position, node: Looking, move: Move) -> str:
        name, look = state.catalogue[cause_of(state)].name, node.look
        if move.verb == "look":
            if len(node.seen) >= (look.up_to or 1):
                return f"{name} gives no further look."
            return place_fault(state, move.arg(), look.at, name)
        if move.verb == "swap" and not look.swap:
            return f"{name} allows no swap."
        if move.verb == "swap" and look.swap == DECK and not state.deck:
            return "The draw pile is empty, so there is nothing to swap."
        if move.verb == "swap":
            return "You can swap only a card that you have just looked at."
        return "Finish your look first." if node.seen else f"{name} must look at {target_words(look)} first."


def cause_of(state: Position) -> str:
    return state.stack[-1].cause


def _look_at(state: Position, node: Looking, name: str, cause: str) -> None:
    seat, (zone, holder) = state.turn, split(name)
    token = state.peek(name, cause)
    card = state.card(token)
    result = outcome(card, node.fells, node.look.steals, zone == HAND)
    if not result:
        if ruled_out := eventful(state.catalogue, node.fells, node.look.steals, zone == HAND):
            state.trail.clues.append(Clue(token, ruled_out))
        state.stack.append(Frame(Looking(node.look, node.fells, (*node.seen, name)), cause))
    elif result == "stolen":
        state.end_round(seat, "stolen")
    elif result == "ambush":
        state.announce(holder, "ambush", place(HAND, seat), cause=card.id)
        state.tell_move(holder, token, name, place(PILE, holder), card.id)
        discard(state, holder, state.hands[holder].pop())
        state.receive(holder, state.hands[seat].pop(), place(HAND, seat), card.id)
        knock_out(state, seat, card.id)
    else:
        culprit = card.id if result == "fragile" else cause
        state.announce(holder, "guessed" if result == "felled" and node.look.guess else result, cause=culprit)
        knock_out(state, holder, culprit)
