"""Cards, their backs and the fear tile."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import FEAR_TILE_POINTS, Card
from relictable.tables.arnak.art.effects import CURRENCIES, OR, effect_phrase, in_one_row
from relictable.tables.arnak.art.glyphs import paint_glyph
from relictable.tables.arnak.art.phrases import Glyph, Phrase, Sign, paint_phrase
from relictable.tables.arnak.art.pictures import pictures
from relictable.tabletop import art
from relictable.tabletop.art import CardBack, Ramp, Typeface, box

ITEM_BACK = CardBack(("#a86c30", "#4c2a10"), "dig-dug")
ARTIFACT_BACK = CardBack(("#4a52b0", "#1c1e58"), "amphora")
PLAYER_BACK = CardBack(("#2f7a62", "#0e3428"), "compass")
FEAR_BACK = CardBack(("#6a3a64", "#200e20"), "terror")
FRAMES: dict[str, Ramp] = {
    "item": ("#d9a45c", "#7a4a1e"),
    "artifact": ("#8f9fee", "#343a8c"),
    "basic": ("#e8dcc0", "#8d7c58"),
    "starting": ("#a8dcc8", "#2c6a5c"),
    "fear": ("#85567c", "#2a1428"),
}
POINTS_X = 132
# Where a condition of playing the card is shown: opposite the points, above the ribbon.
_TAG = QRectF(7, 92, 42, 28)


def card_phrase(card: Card) -> Phrase:
    if card.when_exiled:
        return ("If exiled", Sign.BREAK, *in_one_row(card.when_exiled))
    if card.delivers:
        return (Glyph("lightning"), "New", Glyph("item"), Sign.BREAK, "to hand")
    if card.free and card.main:
        return (Glyph("lightning"), *in_one_row(card.free), *OR, *in_one_row(card.main))
    if card.free:
        return (Glyph("lightning"), *effect_phrase(card.free))
    return effect_phrase(card.main) if card.main else ()


def _paint_tag(painter: QPainter, rect: QRectF, phrase: Phrase) -> None:
    art.draw(painter, art.rounded(rect, 7), art.fade("#140c20", 0.85), art.fade(art.CREAM, 0.7), 1)
    paint_phrase(painter, art.inset(rect, 2), phrase, art.CREAM)


def _frame(card: Card) -> Ramp:
    return FRAMES["fear" if card.points < 0 else card.kind]


def _paint_effect(painter: QPainter, rect: QRectF, card: Card, text_size: float) -> None:
    if phrase := card_phrase(card):
        paint_phrase(painter, rect, phrase)
    else:
        art.paint_text(painter, rect, "No effect", text_size, art.SOFT_INK, Typeface.ITALIC, floor=12)


def paint_card(painter: QPainter, rect: QRectF, card: Card, covered: float = 0) -> None:
    """`covered` is the width of its right edge that the next card of a hand lies over."""
    frame, right = _frame(card), POINTS_X - covered
    with art.card_face(painter, rect, card.name, pictures()[card.id], frame, covered=covered) as parchment:
        _paint_effect(painter, parchment.adjusted(0, 0, -covered * 0.7, 0), card, 20)
        for index, icon in enumerate(card.travel):
            paint_glyph(painter, box(21, 21 + index * 30, 30), icon)
        if card.kind in CURRENCIES:
            paint_glyph(painter, box(right, 20, 38), CURRENCIES[card.kind], card.cost)
        if card.points:
            art.stamp(painter, box(right, 105, 30), art.paint_points, card.points, spill=4)
        if card.kind == "artifact":
            art.stamp(painter, _TAG.adjusted(0, 0, -4, 0), _paint_tag, (Glyph("tablet"), Sign.YIELDS), spill=2)
        elif card.single_use:
            art.stamp(painter, _TAG.adjusted(0, 0, 6, 0), _paint_tag, (Glyph("exile"), "1×"), spill=2)


def paint_short_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    """For a crowded hand. It gives up its price and most of its picture, to keep its travel and effect legible."""
    frame, picture, outline = _frame(card), pictures()[card.id], art.rounded(rect, 9)
    sky = QRectF(rect.left(), rect.top(), rect.width(), 48)
    ribbon = QRectF(rect.left(), sky.bottom(), rect.width(), 20)
    art.shadow(painter, outline, 5, 3)
    art.draw(painter, outline, art.PARCHMENT)
    with art.placed(painter, clip=outline):
        art.paint_scene(painter, sky, picture.sky, card.name, picture.flora)
    art.paint_object(painter, box(sky.center().x() + 1, sky.center().y() + 2, 40), picture.icon, picture.tint)
    art.draw(painter, art.rounded(ribbon, 0), (art.darken(frame[-1], 0.1), art.darken(frame[-1], 0.5)))
    width = art.text_width(card.name, 18, Typeface.HEAVY) + 1
    squeeze = min(1, (rect.width() - 8) / width)
    with art.placed(painter, ribbon.center().x(), ribbon.center().y()):
        painter.scale(squeeze, min(1, squeeze / 0.75))
        art.paint_text(painter, box(0, 0, width, 20), card.name, 18, art.CREAM, Typeface.HEAVY)
    art.draw(painter, outline, None, art.OUTLINE, 5)
    art.draw(painter, outline, None, art.diagonal(rect, frame), 3)
    parchment = QRectF(rect.left() + 5, ribbon.bottom() + 2, rect.width() - 10, rect.bottom() - ribbon.bottom() - 5)
    _paint_effect(painter, parchment, card, 18)
    side = 26 if len(card.travel) == 1 else 22
    for index, icon in enumerate(card.travel):
        paint_glyph(painter, box(rect.left() + 3 + side / 2, rect.top() + 3 + side * (index + 0.5), side), icon)
    if card.points:
        art.stamp(painter, box(rect.right() - 14, sky.bottom() - 14, 24), art.paint_points, card.points, spill=4)


def paint_fear_tile(painter: QPainter, rect: QRectF) -> None:
    with art.fitted(painter, rect, 64) as frame:
        tile = art.rounded(frame, 9)
        art.shadow(painter, tile, 4, 4)
        art.draw(painter, tile, art.radial(0, -6, 44, ("#8a5088", "#200e20")), FRAMES["fear"][0], 2.5)
        art.paint_object(painter, box(-7, -4, 46), "terror", "ghost")
        art.paint_points(painter, box(17, 16, 29), FEAR_TILE_POINTS)
