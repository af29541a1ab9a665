"""The middle of the table: the draw pile, the Ruins, and how the round stands."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from relictable.core.sentences import counted
from relictable.games.lost_legacy.places import DECK, RUINS, place
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import fittings, places
from relictable.tables.lost_legacy.cards import BACK, RUINS_BACK, paint_mini, zoom_of
from relictable.tables.lost_legacy.pieces import card_piece, with_marks
from relictable.tables.lost_legacy.scenery import THEME
from relictable.tabletop import art
from relictable.tabletop.layout import Group, Piece, Sheet, Zoom, face
from relictable.tabletop.table import Context

_DECK_SIZE = 150, 207


def centre_pieces(context: Context) -> Iterator[Piece]:
    view: View = context.view
    yield from _call(context) if view.phase == "search" else _draw_pile(context)
    yield from _ruins(context)
    yield from _strip(context)


def verdict(context: Context) -> str:
    view: View = context.view
    if view.winner is None:
        return "The round is a draw"
    name = context.chairs[view.winner].name
    return f"{name} {'win' if name == 'You' else 'wins'} the round"


def _label(context: Context, key: str, text: str, x: float) -> Iterator[Piece]:
    """It gives way to the buttons under a card that is held up."""
    view: View = context.view
    if not (context.legal_moves and any(spot.watched for spot in (*view.deck[:1], *view.ruins))):
        yield Piece(key, face(fittings.paint_label, 220, 34, text), x, places.LABEL_Y)


def _hidden_cards(view: View) -> Sheet:
    if view.ending:
        cards = tuple(zoom_of(view.catalogue[spot.card or ""]) for spot in view.deck)
        return Sheet("Draw pile", (Group("From the top", cards),))
    hidden = Counter(view.catalogue.copies_of(view.cards)) - Counter(view.face_up)
    cards = tuple(zoom_of(view.catalogue[card]) for card in hidden.elements())
    note = f"The draw pile has {counted(len(view.deck), 'card')} of these. The rest are in hands and in the Ruins."
    return Sheet("Draw pile", (Group("Not face up yet", cards),), note)


def _draw_pile(context: Context) -> Iterator[Piece]:
    view: View = context.view
    count, (x, y) = len(view.deck), places.DECK
    name = f"Draw pile: {counted(count, 'card')}"
    yield from _label(context, "deck label", "Draw pile", x)
    # The top card stands for the pile, since it would hide a mark on what lies under it.
    pile = face(art.paint_deck, *_DECK_SIZE, BACK, count, not count)
    yield Piece(DECK, pile, x, y, name, 2, stands_for=(DECK,) * (not count))
    for spot in view.deck[:1]:
        piece = card_piece(context, spot, (x, y), _DECK_SIZE[0], "The top of the draw pile")
        piece = replace(piece, stands_for=(*piece.stands_for, DECK))
        if view.ending and spot.card:  # The count would lie on a full card's words.
            piece = replace(piece, face=face(paint_mini, *_DECK_SIZE, view.catalogue[spot.card]))
        if not spot.watched:
            piece = replace(piece, sheet=partial(_hidden_cards, view))
        if piece.zoom and not piece.zoom.face:
            piece = replace(piece, zoom=Zoom(None, name, "The Search Phase follows the turn in which it runs out."))
        yield from with_marks(context, spot, piece)
        yield Piece("deck count", face(art.paint_pill, 48, 30, str(count)), x, y + _DECK_SIZE[1] / 2 - 22, z=20)


def _call(context: Context) -> Iterator[Piece]:
    view: View = context.view
    yield from _label(context, "call label", "The Search", places.DECK[0])
    name = f"The number {view.called} has been called" if view.called else "The numbers are about to be called"
    zoom = Zoom(None, name, "Whoever alone holds the number searches. Tied players, and holders of an X, do not.")
    picture = face(fittings.paint_call, 170, 170, view.called)
    yield Piece(f"call:{view.called}", picture, *places.DECK, name, 5, zoom=zoom, comes_from=places.DECK)


def _ruins(context: Context) -> Iterator[Piece]:
    view: View = context.view
    burying = context.asked == "bury"
    width, centres = places.ruins_grid(len(view.ruins) + burying)
    yield from _label(context, "ruins label", "The Ruins", places.RUINS_CENTRE[0])
    for index, (spot, at) in enumerate(zip(view.ruins, centres, strict=False)):
        piece = card_piece(context, spot, at, width, f"Ruins card {index + 1}", RUINS_BACK)
        tags = (*piece.stands_for, place(RUINS, index))
        piece = replace(piece, stands_for=tags, comes_from=places.RUINS_CENTRE, goes_to=places.RUINS_CENTRE)
        yield from with_marks(context, spot, piece)
        if len(view.ruins) > 1 and spot.card is None:
            number = face(fittings.paint_tag, 36, 26, str(index + 1), "#8fe0d8")
            yield Piece(
                f"ruins number:{index}", number, at[0], at[1] + piece.face.height / 2 - min(18, width / 6), z=20
            )
    if burying:
        yield Piece(places.RUINS_SLOT, face(art.paint_slot, width, round(width * 1.38)), *centres[-1], "The Ruins", 2)


def _strip(context: Context) -> Iterator[Piece]:
    view: View = context.view
    at = places.MIDDLE, places.STRIP_Y
    if view.ending:
        words = verdict(context)
        name = "" if view.winner is None else context.chairs[view.winner].name
        picture = face(fittings.paint_verdict, 740, 56, name, words.removeprefix(name), view.winner)
        yield Piece("verdict", picture, *at, words, 5, comes_from=at)
    elif view.phase == "search":
        claims = tuple(seat.claim for seat in view.seats)
        yield Piece("calls", face(fittings.paint_calls, 520, 52, view.called, claims), at[0], at[1] - 4, z=5)
    elif view.goal > 1 and not any(spot.watched for seat in view.seats for spot in seat.hand):
        # A card that is held up from the top row would lie on these words.
        words = f"Round {view.round} · first to {view.goal} wins"
        yield Piece("round", face(fittings.paint_label, 460, 32, words, 21, THEME.muted), *at, words)
