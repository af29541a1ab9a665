"""A card's face and back, and a deck."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.tabletop.art.fonts import Typeface
from relictable.tabletop.art.furniture import paint_pill, paint_slot
from relictable.tabletop.art.icons import paint_icon, paint_object
from relictable.tabletop.art.palette import BLACK, BRASS, GILT, GOLD, OUTLINE, PARCHMENT, Ramp, darken, fade
from relictable.tabletop.art.scenes import Picture, paint_scene
from relictable.tabletop.art.shapes import box, ellipse, inset, polygon, polyline, rounded
from relictable.tabletop.art.stamps import stamp
from relictable.tabletop.art.strokes import diagonal, draw, fitted, placed, radial, shadow
from relictable.tabletop.art.text import paint_narrowed
from relictable.tabletop.art.textures import grain

CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 152, 212, 11
_BORDER = 5
_RIBBON_TOP, _RIBBON_HEIGHT = 123, 26
_NAME_SIZE, _NAME_WIDTH = 19, 142


@dataclass(frozen=True)
class CardBack:
    """The colours of a back, from its middle outwards, and the emblem on it."""

    colours: Ramp
    icon: str


def _paint_blank(painter: QPainter, card: QRectF, paper: Ramp) -> None:
    shadow(painter, rounded(card, CARD_RADIUS), 8, 5)
    sheet = rounded(inset(card, 3).adjusted(0, _RIBBON_TOP, 0, 0), 8)
    draw(painter, sheet, paper)
    grain(painter, sheet, 0.22)


def _paint_frame(painter: QPainter, card: QRectF, frame: Ramp) -> None:
    outline, window = rounded(card, CARD_RADIUS), rounded(inset(card, _BORDER), 7)
    border = QPainterPath(outline)
    border.addPath(window)
    draw(painter, border, diagonal(card, frame))
    draw(painter, outline, None, OUTLINE, 1.5)
    draw(painter, window, None, fade(BLACK, 0.55))
    left, right, top = card.left() - 3, card.right() + 3, card.top() + _RIBBON_TOP
    middle, bottom = top + _RIBBON_HEIGHT / 2, top + _RIBBON_HEIGHT
    ribbon = polygon(
        [(left, top), (right, top), (right - 4, middle), (right, bottom), (left, bottom), (left + 4, middle)]
    )
    draw(painter, ribbon.translated(0, 2), fade(BLACK, 0.25))
    draw(painter, ribbon, (darken(frame[-1], 0.1), darken(frame[-1], 0.5)), frame[0], 1.2)


@contextmanager
def card_face(
    painter: QPainter,
    rect: QRectF,
    name: str,
    picture: Picture,
    frame: Ramp,
    paper: Ramp = PARCHMENT,
    covered: float = 0,
) -> Iterator[QRectF]:
    """Paint a card and yield its parchment. Inside the block the card runs from (0, 0) to (152, 212).

    The name keeps clear of the right edge by `covered`, for a card that the next one of a hand lies over.
    """
    card = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
    with fitted(painter, rect, CARD_WIDTH, CARD_HEIGHT) as centred:
        painter.translate(centred.topLeft())
        stamp(painter, card, _paint_blank, paper)
        paint_scene(painter, QRectF(4, 4, CARD_WIDTH - 8, _RIBBON_TOP + 4), picture.sky, name, picture.flora)
        paint_object(painter, box(CARD_WIDTH / 2 + 3, 71, 96), picture.icon, picture.tint)
        stamp(painter, card, _paint_frame, frame, spill=5)
        ribbon = box(
            (CARD_WIDTH - covered) / 2, _RIBBON_TOP + _RIBBON_HEIGHT / 2, _NAME_WIDTH - covered, _RIBBON_HEIGHT
        )
        paint_narrowed(painter, ribbon, name, _NAME_SIZE, "#fff6e0", Typeface.HEAVY)
        yield QRectF(9, 152, CARD_WIDTH - 18, 53)


def paint_card_back(painter: QPainter, rect: QRectF, back: CardBack, with_shadow: bool = True) -> None:
    """A back of any size and shape."""
    x, y, short = rect.center().x(), rect.center().y(), min(rect.width(), rect.height())
    outline, field = rounded(rect, short * 0.075), rounded(inset(rect, short * 0.08), short * 0.04)
    if with_shadow:
        shadow(painter, outline, min(8, short * 0.08), min(5, short * 0.05))
    reach = max(rect.width(), rect.height())
    draw(painter, outline, radial(x, y, reach * 0.7, back.colours), OUTLINE, 1.2)
    lattice = QPainterPath()
    for step in range(-12, 13):
        for lean in (reach / 2, -reach / 2):
            across = x + step * short / 7
            lattice.addPath(polyline([(across - lean, y - reach / 2), (across + lean, y + reach / 2)]))
    with placed(painter, clip=inset(rect, short * 0.085)):
        draw(painter, lattice, None, fade(GOLD, 0.15), 0.9)
    draw(painter, field, None, BRASS, 1.5)
    draw(painter, ellipse(x, y, short * 0.33), back.colours[-1], GOLD, 1.5)
    paint_icon(painter, box(x, y, short * 0.48), back.icon, GILT)


def paint_deck(painter: QPainter, rect: QRectF, back: CardBack, count: int, with_count: bool = True) -> None:
    """A face-down pile whose thickness follows its count, which may be shown at its foot."""
    radius = rect.width() * 0.075
    if count == 0:
        paint_slot(painter, rect, radius=radius)
        paint_icon(painter, box(rect.center().x(), rect.center().y(), rect.width() * 0.48), back.icon, fade(GOLD, 0.25))
    else:
        outline, layers = rounded(rect, radius), min(count - 1, 4, 1 + count // 8)
        shadow(painter, outline.translated(layers, layers * 2), 6)
        for layer in range(layers, 0, -1):
            draw(painter, outline.translated(layer * 1.1, layer * 2), "#d8c8a4", "#3a2a18", 0.8)
        paint_card_back(painter, rect, back, with_shadow=False)
    if with_count:
        height = min(32, max(25, rect.width() * 0.2))
        paint_pill(painter, box(rect.center().x(), rect.bottom() - 2, height * 1.6, height), str(count))
