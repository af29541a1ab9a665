"""A Challenge card, and the lines on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.artifact.catalogue import Challenge
from relictable.games.artifact.surprises import Surprise
from relictable.tables.artifact.art.pieces import RIGHT, WRONG, paint_coin
from relictable.tabletop import art

BORDER, TITLE, FOOT = 10, 46, 34

# The frame, the sky, and what stands at the left and right of the kind's emblem.
_LOOKS = {
    "quiz": (("#6a78c8", "#283070"), "dawn", "greek-temple", "scroll-unfurled", "amphora"),
    "memory": (("#3fa0a0", "#14505a"), "sand", "egyptian-sphinx", "brain", "egyptian-pyramids"),
    "surprise": (("#e08a3c", "#84360f"), "dusk", "treasure-map", "rolling-dices", "open-treasure-chest"),
}
_MECHANICS = {
    "toll": "donkey",
    "gap": "trowel",
    "target": "jeep",
    "pair": "magnifying-glass",
    "call": "compass",
    "higher": "binoculars",
    "push": "old-lantern",
    "limit": "rope-bridge",
    "duel": "newspaper",
    "wager": "sailboat",
    "safe": "scales",
    "reroll": "gold-pan",
    "hunt": "key",
    "ladder": "mayan-pyramid",
    "survey": "radio-tower",
}


def paint_card(painter: QPainter, rect: QRectF, card: Challenge, scenery: float, foot: str, timed: bool) -> None:
    """All but what is written between the title and the foot. `scenery` is the height of its picture."""
    frame, sky, left, emblem, right = _LOOKS[card.kind]
    left = _MECHANICS.get(card.mechanic, left) if isinstance(card, Surprise) else left
    outline, inner = art.rounded(rect, 18), art.inset(rect, BORDER)
    art.shadow(painter, outline, 12, 8)
    art.draw(painter, outline, art.diagonal(rect, frame), "#0a1c20", 2)
    scene = QRectF(inner.left(), inner.top(), inner.width(), scenery)
    band = QRectF(inner.left(), scene.bottom(), inner.width(), TITLE)
    with art.placed(painter, clip=art.rounded(inner, 12)):
        art.draw(painter, art.rounded(inner, 0), art.PARCHMENT)
        art.paint_scene(painter, scene, sky, card.id)
        size, x, y = min(112, scenery * 0.84), scene.center().x(), scene.center().y() + 2
        art.paint_object(painter, art.box(x - 136, y + 4, size * 0.9), left, "gold", weight=20)
        art.paint_object(painter, art.box(x + 136, y + 4, size * 0.9), right, "gold", weight=20)
        if not timed:  # The ring lies here.
            art.paint_object(painter, art.box(x, y, size), emblem, "ivory", weight=20)
        art.draw(painter, art.rounded(band, 0), (frame[1], art.darken(frame[1], 0.4)))
        art.grain(painter, art.rounded(inner, 0), 0.25)
    art.paint_text(painter, art.inset(band, 10, 0), card.name, 27, art.CREAM, art.Typeface.HEAVY)
    last = QRectF(inner.left() + 8, inner.bottom() - FOOT, inner.width() - 16, FOOT - 4)
    art.paint_text(painter, last, foot, 20, art.SOFT_INK, art.Typeface.ITALIC)


def paint_mark(painter: QPainter, rect: QRectF, mark: str) -> None:
    """A coin still to be won, an empty box, a tick or a cross."""
    if mark == "coin":
        paint_coin(painter, art.inset(rect, 2))
    elif mark == "box":
        art.draw(painter, art.rounded(rect, 6), "#fffdf6", art.SOFT_INK, 2)
    elif mark:
        right = mark in ("right", "claimed")
        art.draw(painter, art.capsule(rect), art.shaded(RIGHT if right else WRONG), art.INK, 1.2)
        art.paint_icon(painter, art.inset(rect, 6), "check-mark" if right else "cross-mark", art.WHITE)


def paint_line(painter: QPainter, rect: QRectF, prompt: str, answer: str, given: str, mark: str, clear: float) -> None:
    """A question over its answer and over what was given instead. The last `clear` units are left for a button."""
    art.line(painter, (rect.left(), rect.bottom()), (rect.right(), rect.bottom()), art.fade("#8a5420", 0.25))
    paint_mark(painter, art.box(rect.left() + 15, rect.center().y(), min(30, rect.height() - 4)), mark)
    words = rect.adjusted(40, 2, 0, -2)
    full, short = words.width(), words.width() - clear
    for size in range(28 if not prompt else 25, art.SMALLEST_TEXT - 1, -1):
        small = max(art.SMALLEST_TEXT, min(21, size - 3))
        parts = [
            (prompt, small, art.SOFT_INK, art.Typeface.BODY, full),
            (answer, size, art.INK, art.Typeface.HEAVY, full if given else short),
            (given, small, WRONG, art.Typeface.ITALIC, short),
        ]
        heights = [art.paragraph_height(text, room, points, kind) for text, points, _, kind, room in parts]
        if given:
            heights[2] = 34 if clear else small * art.LINE_SPACING
        if sum(heights) <= words.height():
            break
    share = min(1.0, words.height() / max(1.0, sum(heights)))
    top = words.center().y() - sum(heights) * share / 2
    for (text, points, colour, kind, room), height in zip(parts, heights, strict=True):
        if text:
            place = QRectF(words.left(), top, room, height * share)
            if text is given:
                art.paint_text(painter, place, text, points, colour, kind, "left")
            else:
                art.paint_paragraph(painter, place, text, points, colour, kind, "left", floor=14)
        top += height * share


def paint_no_dice(painter: QPainter, rect: QRectF) -> None:
    """Where the dice will land."""
    art.draw(painter, art.rounded(rect, 18), art.fade("#8a5420", 0.1), art.fade(art.SOFT_INK, 0.5), 2, (3, 3.5))
    art.paint_icon(
        painter, art.box(rect.center().x(), rect.center().y(), 64), "rolling-dices", art.fade("#8a5420", 0.5)
    )


def paint_prize(painter: QPainter, rect: QRectF, coins: int) -> None:
    middle = rect.center().x() + 8
    paint_coin(painter, art.box(middle + 26, rect.center().y(), 42))
    words = QRectF(rect.left(), rect.top(), middle - rect.left(), rect.height())
    text, colour = (f"−{-coins}", WRONG) if coins < 0 else (f"+{coins}", RIGHT)
    art.paint_text(painter, words, text, 40, colour, art.Typeface.HEAVY, "right")


def paint_option(painter: QPainter, rect: QRectF, text: str) -> None:
    art.paint_button(painter, rect)
    art.paint_paragraph(painter, art.inset(rect, 14, 3), text, 26, art.CREAM, art.Typeface.HEAVY)


def paint_cover_note(painter: QPainter, rect: QRectF, icon: str, text: str) -> None:
    """In place of what must not be seen."""
    art.paint_icon(painter, art.box(rect.center().x(), rect.center().y() - 56, 110), icon, art.fade(art.SOFT_INK, 0.6))
    art.paint_paragraph(painter, art.box(rect.center().x(), rect.center().y() + 64, rect.width(), 110), text, 26)


def paint_front(painter: QPainter, rect: QRectF, card: Challenge) -> None:
    """A small card with only its kind and name, for lists and the log."""
    frame, sky, _, emblem, _ = _LOOKS[card.kind]
    emblem = _MECHANICS.get(card.mechanic, emblem) if isinstance(card, Surprise) else emblem
    with art.card_face(painter, rect, card.kind.capitalize(), art.Picture(emblem, "ivory", sky), frame) as paper:
        art.paint_paragraph(painter, paper, card.name, 19, art.INK, art.Typeface.BOLD, floor=14)
