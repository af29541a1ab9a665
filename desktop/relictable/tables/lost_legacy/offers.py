"""The gestures and buttons that play each legal move."""

from collections.abc import Iterator

from relictable.core.moves import Move
from relictable.games.lost_legacy.effects import Chart, Look, Spread
from relictable.games.lost_legacy.places import DECK, HAND, place, split
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.cards import paint_thumbnail
from relictable.tabletop.layout import Button, Face, Moves, Offer, face
from relictable.tabletop.table import Context

_EYE, _SWAP, _SHUFFLE = "semi-closed-eye", "card-exchange", "card-random"
_ON_A_PLACE = {
    "look": ("Look", _EYE),
    "swap": ("Swap", _SWAP),
    "recycle": ("Shuffle these in", _SHUFFLE),
    "search": ("Turn it over", "magnifying-glass"),
}
_DECLINE = {"look": "Look at none", "seen": "Done", "swap": "No swap", "shuffle": "Leave them"}


def _held(view: View, card: str) -> list[str]:
    return [places.card_key(view, spot) for spot in view.seats[view.turn].hand if spot.card == card]


def _ruins_keys(view: View) -> list[str]:
    return [places.RUINS_SLOT, *(places.card_key(view, spot) for spot in view.ruins)]


def _looked_at(view: View) -> str | None:
    """The card that is held up, where the pointer is, so that its question can be answered beside it."""
    spots = [*view.deck[:1], *view.ruins, *(spot for seat in view.seats for spot in seat.hand)]
    watched = [places.card_key(view, spot) for spot in spots if spot.watched]
    return watched[-1] if watched else None


def _drop_key(view: View, name: str) -> str:
    """An opponent's whole panel takes a card that is meant for their hand."""
    zone, index = split(name)
    return places.seat_key(index) if zone == HAND else places.key_of(view, name)


def _order(view: View, order: str) -> tuple[Face, str]:
    """The picture and the hint of a button that names a search order. It pictures a card that is still hidden."""
    cards = [view.catalogue[card] for card in view.cards if view.catalogue[card].order == order]
    hidden = [card for card in cards if view.face_up.count(card.id) < card.copies]
    hint = " or ".join(card.name for card in hidden) or f"Every {order} is face up already"
    return face(paint_thumbnail, 36, 36, (hidden or cards)[0]), hint


def offers_for(context: Context) -> Iterator[Offer]:
    view: View = context.view
    for legal in context.legal_moves:
        verb, moves = legal.verb, (legal,)
        if verb == "play":
            yield from _ways_to_play(context, legal)
        elif verb == "give":
            for key in _held(view, legal.args[0]):
                yield Offer(key, places.key_of(view, legal.args[1]), moves, "Put it here")
        elif verb == "bury":
            for key in _held(view, legal.args[0]):
                yield from (Offer(key, target, moves, "To the Ruins") for target in (*_ruins_keys(view), None))
        elif verb == "use" and legal.args[0] in view.catalogue:
            yield Offer(places.choice_key(legal.args[0]), None, moves, "Use this card", at_once=True, quiet=True)
        elif verb == "swap" and context.asked == "swap":
            one, other = _swap_partner(context), places.key_of(view, legal.args[0])
            yield from (Offer(*ends, moves, *_ON_A_PLACE[verb]) for ends in ((one, other), (other, one)))
        elif verb in _ON_A_PLACE:
            # A search comes unannounced and settles the round, so it alone waits for a second click.
            yield Offer(places.key_of(view, legal.args[0]), None, moves, *_ON_A_PLACE[verb], at_once=verb != "search")


def _swap_partner(context: Context) -> str:
    view: View = context.view
    effect = view.catalogue[context.prompt.cause].effect if context.prompt else None
    return places.key_of(view, DECK if isinstance(effect, Look) and effect.swap == DECK else place(HAND, view.turn))


def next_moves(context: Context, *moves: Move) -> Moves:
    preview = context.preview(moves)
    return preview.legal_moves if preview else ()


def _ways_to_play(context: Context, play: Move) -> Iterator[Offer]:
    """A card is dropped on its target, or played first and aimed afterwards."""
    view: View = context.view
    after = next_moves(context, play)
    guesses = [each for each in after if each.verb == "name"]
    aims = [each for each in (next_moves(context, play, guesses[0]) if guesses else after) if each.verb in _ON_A_PLACE]
    own, effect = places.seat_key(view.turn), view.catalogue[play.args[0]].effect
    drawing = isinstance(effect, Chart | Spread) or (isinstance(effect, Look) and effect.swap == DECK)
    touched = [*view.deck[: int(drawing)], *(view.ruins if isinstance(effect, Chart) else ())]
    plain = [None, own, *(places.card_key(view, spot) for spot in touched)]
    for key in _held(view, play.args[0]):
        yield from (Offer(key, target, (play,), "Play") for target in plain)
        for aim in aims:
            target = _drop_key(view, aim.args[0])
            for guess in guesses:
                icon, hint = _order(view, guess.args[0])
                yield Offer(key, target, (play, guess, aim), guess.args[0], icon, hint=hint)
            if not guesses and target != own:
                yield Offer(key, target, (play, aim), *_ON_A_PLACE[aim.verb])


def buttons_for(context: Context) -> Iterator[Button]:
    view: View = context.view
    kind = context.asked
    swaps = [each for each in context.legal_moves if each.verb == "swap" and kind == "swap"]
    card_up = _looked_at(view) if kind != "look" else None
    for legal in context.legal_moves:
        moves = (legal,)
        match legal.verb:
            case "name":
                icon, hint = _order(view, legal.args[0])
                yield Button(legal.args[0], moves, icon, beside=places.key_of(view, place(HAND, view.turn)), hint=hint)
            case "swap" if swaps:
                card = view.catalogue[view.spot_at(legal.args[0]).card or ""]
                yield Button(f"Swap for {card.name}" if len(swaps) > 1 else "Swap", moves, _SWAP, beside=card_up)
            case "shuffle":
                yield Button("Shuffle", moves, _SHUFFLE, beside=card_up)
            case "keep":
                yield Button(_DECLINE[kind], moves, primary=kind == "seen", beside=card_up)
            case "rebuild":
                yield Button("Change the deck", moves, _SWAP)
            case "use" if legal.args[0] not in view.catalogue:
                yield Button("Random deck", moves, _SHUFFLE)
    for legal in context.legal_moves:
        if legal.verb == "next":
            yield Button("Next round", (legal,), "play-button", primary=True)
