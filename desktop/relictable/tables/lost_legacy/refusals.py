"""What a gesture that plays nothing was meant to do, so that the rules can say why not."""

from relictable.core.moves import Move, move
from relictable.games.lost_legacy.effects import Look, Recycle, Trade
from relictable.games.lost_legacy.places import DECK, HAND, PILE, RUINS, place, split
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.offers import next_moves
from relictable.tabletop.layout import Moves
from relictable.tabletop.table import Context


def _place_of(view: View, key: str | None) -> str | None:
    """A seat's panel and its discards count as its pile."""
    for seat, own in enumerate(view.seats):
        if key == places.seat_key(seat) or key in [places.card_key(view, spot) for spot in own.pile]:
            return place(PILE, seat)
        if key in [places.card_key(view, spot) for spot in own.hand]:
            return place(HAND, seat)
    for index, spot in enumerate(view.ruins):
        if key == places.card_key(view, spot):
            return place(RUINS, index)
    return DECK if key in (DECK, *(places.card_key(view, spot) for spot in view.deck[:1])) else None


def meant(context: Context, source: str, target: str | None) -> Move | Moves | str | None:
    view: View = context.view
    kind, hand = context.asked, view.seats[context.shown].hand
    card = next((spot.card for spot in hand if places.card_key(view, spot) == source), None)
    if view.ending:
        return None
    if card is None or view.phase == "search":
        name = _place_of(view, source)
        verb = {"look": "look", "trade": "swap", "recycle": "recycle", "search": "search"}.get(kind)
        if target is None and name and kind == "play" and split(name)[0] != PILE:
            return "Play a card first: drag one of yours to its target, or to your discards."
        return move(verb, name) if verb and name and target is None else None
    name = _place_of(view, target)
    if target is not None and name in (None, place(HAND, context.shown)):
        return None
    if kind == "give":
        zone, index = split(name or place(PILE, view.turn))
        return move("give", card, place(PILE, index) if zone == HAND else name or place(PILE, index))
    if kind == "swap" and name:
        return move("swap", _as_hand(name))
    play = move("play", card)
    return _aimed(context, play, name) if name and play in context.legal_moves else play


def _as_hand(name: str) -> str:
    zone, index = split(name)
    return place(HAND, index) if zone == PILE else name


def _aimed(context: Context, play: Move, name: str) -> Moves | str | None:
    view: View = context.view
    card, (zone, index) = view.catalogue[play.args[0]], split(name)
    if (zone, index) == (PILE, view.turn):
        return None
    if isinstance(card.effect, Recycle):
        return play, move("recycle", place(PILE, index) if zone == HAND else name)
    after = next_moves(context, play)
    if isinstance(card.effect, Look | Trade) and after:
        guess = after[:1] if after[0].verb == "name" else ()
        return play, *guess, move("swap" if isinstance(card.effect, Trade) else "look", _as_hand(name))
    return f"{card.name} takes no target now. To play it, drop it on your discards."
