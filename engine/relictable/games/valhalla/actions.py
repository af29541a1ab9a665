"""Drawing and discarding, and the effects that need no choice."""

from relictable.core.events import Announced, Flipped, Moved, Shuffled
from relictable.games.valhalla.catalogue import FOE_LIMIT, RUNES_TO_WIN, Card
from relictable.games.valhalla.effects import (
    EXPLORE,
    SCAVENGE,
    Draw,
    Lose,
    Scout,
    Seek,
)
from relictable.games.valhalla.position import DISCARD, RULES, Position, area_place


def draw(state: Position, deck: str, cause: str = "") -> None:
    """The acting seat takes the top card of an open deck."""
    pile = state.decks[deck]
    if not pile:
        _reshuffle_materials(state)
    if deck == EXPLORE and len(state.area.foes) == FOE_LIMIT - 1:
        state.explored_at_three = True
    if deck == EXPLORE and state.face_up:
        state.move_trail(-1)
        card = state.catalogue[pile.pop(0)]
    else:
        card = state.catalogue[state.take_hidden(pile)]
    _receive(state, card, deck, cause)
    if state.turn == state.reaper:
        state.reaper_card = card.id
    elif card.kind == "foe":
        state.push(card.id, *card.effect)


def discard(state: Position, pile: list[str], card: str, cause: str) -> None:
    pile.remove(card)
    state.discard.append(card)
    state.emit(Moved(state.turn, card, area_place(state.turn), DISCARD, cause))


def _reshuffle_materials(state: Position) -> None:
    spent = state.spent_materials()
    state.discard = [card for card in state.discard if card not in spent]
    state.decks[SCAVENGE] += state.rng.shuffled(spent)
    state.emit(Shuffled(None, SCAVENGE))


def _receive(state: Position, card: Card, source: str, cause: str) -> None:
    state.pile_for(state.turn, card).append(card.id)
    state.emit(Moved(state.turn, card.id, source, area_place(state.turn), cause))
    if len(state.area.runes) >= RUNES_TO_WIN:
        state.over = True
        state.stack.clear()
        state.emit(Announced(state.turn, "escapes" if state.turn != state.reaper else "reaps"))


@RULES.step(Draw)
def _draw_extra(state: Position, node: Draw, cause: str) -> None:
    if state.why_closed(node.deck) is None:
        if node.count > 1:
            state.push(cause, Draw(node.deck, node.count - 1))
        draw(state, node.deck, cause)


@RULES.step(Scout)
def _scout(state: Position, node: Scout, cause: str) -> None:
    for card in state.decks[EXPLORE][state.face_up : node.count]:
        state.move_trail(1)
        state.reveals += 1
        state.emit(Flipped(state.turn, card, EXPLORE, cause))


def first_rune(state: Position, depth: int) -> int | None:
    top = state.decks[EXPLORE][:depth]
    return next((place for place, card in enumerate(top) if state.catalogue[card].kind == "rune"), None)


@RULES.step(Seek)
def _seek(state: Position, node: Seek, cause: str) -> None:
    if len(state.area.foes) >= FOE_LIMIT:
        return
    _scout(state, Scout(node.count), cause)
    place = first_rune(state, node.count)
    if place is not None:
        state.move_trail(-1)
        _receive(state, state.catalogue[state.decks[EXPLORE].pop(place)], EXPLORE, cause)


@RULES.step(Lose)
def _lose(state: Position, node: Lose, cause: str) -> None:
    if node.material in state.area.materials:
        discard(state, state.area.materials, node.material, cause)
