"""A card of the view as a piece, wherever it lies."""

from collections.abc import Iterator
from dataclasses import replace

from relictable.games.lost_legacy.view import Spot, View
from relictable.tables.lost_legacy import fittings, places
from relictable.tables.lost_legacy.cards import BACK, card_face, paint_back, paint_mini, zoom_of
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, Point, Zoom, face
from relictable.tabletop.table import Context

_HELD_UP = 1.2
_SMALLEST_WITH_WORDS = 120


def card_piece(
    context: Context, spot: Spot, at: Point, width: float, where: str, back: art.CardBack = BACK, z: float = 10
) -> Piece:
    """`where` names its place in words. A card that the viewer is looking at is held up large."""
    view: View = context.view
    key, size = places.card_key(view, spot), (width, round(width * 1.38))
    if spot.card is None:
        known = view.catalogue[spot.known] if spot.known and context.reminders else None
        name = f"{where}: face down, and you know it to be {known.name}" if known else f"{where}: face down"
        zoom = zoom_of(known, f"{where}, face down. You know what it is.") if known else Zoom(None, where, "Face down.")
        return Piece(key, face(paint_back, *size, back, known), *at, name, z, zoom=zoom, radius=width * 0.075)
    card = view.catalogue[spot.card]
    picture = (
        card_face(card, width / art.CARD_WIDTH) if width >= _SMALLEST_WITH_WORDS else face(paint_mini, *size, card)
    )
    piece = Piece(key, picture, *at, f"{where}: {card.name}", z, zoom=zoom_of(card), radius=width * 0.075)
    if spot.watched and context.viewer == view.turn:
        large = card_face(card, _HELD_UP if width >= _SMALLEST_WITH_WORDS else 1)
        on_a_panel = back == BACK and width < _SMALLEST_WITH_WORDS
        x, y = places.held_up_at(at, large.width, len(view.seats)) if on_a_panel else at
        y = min(y, places.BAR[1] - 14 - large.height / 2)
        return replace(piece, face=large, x=x, y=y, z=z + 100, radius=12, stands_for=((view.turn, card.id),))
    return piece


def with_marks(context: Context, spot: Spot, piece: Piece) -> Iterator[Piece]:
    """The piece, with a sign of who is looking at it, or a halo if it is the Lost Legacy at the end of a round."""
    view: View = context.view
    yield piece
    foot = piece.y + piece.face.height / 2
    if spot.watched and context.viewer != view.turn:
        top = piece.y - piece.face.height / 2 + 4
        yield Piece(f"watcher {piece.key}", face(fittings.paint_watcher, 82, 38, view.turn), piece.x, top, z=150)
    if view.ending and spot.card and "legacy" in view.catalogue[spot.card].traits:
        halo = face(art.paint_glow, piece.face.width, piece.face.height, art.HELD, piece.radius)
        yield Piece("halo", halo, piece.x, piece.y, z=piece.z - 0.5, turn=piece.turn)
        yield Piece("legacy tag", face(fittings.paint_tag, 126, 28, "Lost Legacy"), piece.x, foot + 4, z=150)
