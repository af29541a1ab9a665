"""The panel that lists the round's cards, and counts those that lie face up."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.lost_legacy.catalogue import Card
from relictable.games.lost_legacy.view import View
from relictable.tables.lost_legacy import fittings, places
from relictable.tables.lost_legacy.cards import paint_thumbnail, zoom_of
from relictable.tabletop import art
from relictable.tabletop.layout import Piece, face


def _paint_row(painter: QPainter, rect: QRectF, card: Card, face_up: int) -> None:
    roomy, y = rect.height() > 70, rect.center().y()
    art.paint_well(painter, rect, 8, 0.3)
    picture = QRectF(rect.left(), rect.top(), rect.height() + 2 * roomy, rect.height())
    with art.placed(painter, opacity=0.5 if face_up == card.copies else 1):
        paint_thumbnail(painter, picture, card)
    left, line = picture.right() + (8 if roomy else 3), y - 15 * roomy
    art.paint_text(
        painter, art.box(left + 10, line, 24, 32), card.order, 30 if roomy else 23, art.GOLD, art.Typeface.HEAVY
    )
    pitch, size = (26, (18, 25)) if roomy else (15, (11, 17))
    name = QRectF(left + 25, line - 15, rect.right() - left - 29 - (0 if roomy else pitch * card.copies + 4), 30)
    art.paint_text(painter, name, card.name, 23 if roomy else 20, art.CREAM, align="left")
    first = left + 36 if roomy else rect.right() - pitch * card.copies + 2
    for copy in range(card.copies):
        mark = art.rounded(art.box(first + copy * pitch, y + 20 * roomy, *size), 3)
        art.draw(painter, mark, art.GILT if copy < face_up else None, art.fade(art.GOLD, 0.8), 1.5)


def tracker_pieces(view: View) -> Iterator[Piece]:
    rebuilding = view.phase == "rebuild"
    cards, panel = view.next_cards if rebuilding else view.cards, places.TRACKER
    title = f"The {len(view.catalogue.copies_of(cards))} cards"
    heading = face(
        fittings.paint_heading, 280, 64, title, "For the next round" if rebuilding else "Filled marks are face up"
    )
    x, top = panel.center().x(), panel.top() + 94
    yield Piece("tracker", heading, x, panel.top() + 50)
    pitch = (panel.bottom() - 10 - top) / len(cards)
    for index, card in enumerate(view.catalogue[each] for each in cards):
        count = 0 if rebuilding else view.face_up.count(card.id)
        picture = face(_paint_row, 284, int(pitch * 0.9), card, count)
        name = f"{card.name}: {count} of {card.copies} face up"
        yield Piece(f"count:{card.id}", picture, x, top + pitch * (index + 0.5), name, 2, zoom=zoom_of(card))
