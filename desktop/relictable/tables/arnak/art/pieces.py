"""The small pieces: archaeologists, research tokens, idols, bonus and temple tiles, assistants and the moon staff."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import ROUNDS, Assistant, Token
from relictable.games.arnak.wording import NUMERALS
from relictable.tables.arnak.art.effects import paint_effect
from relictable.tables.arnak.art.glyphs import paint_glyph
from relictable.tables.arnak.art.pictures import portraits
from relictable.tabletop import art
from relictable.tabletop.art import BRASS, CREAM, GOLD, INK, OUTLINE, SILVER, Typeface, box, draw, rounded

STAFF_SIZE = 66, 212
_BLUE_STAFF = "#bfe4ff", SILVER, ("#2c3468", "#141838")
_RED_STAFF = "#ff8a6a", ("#ffd9c0", "#f0583a", "#9c1c1c"), ("#7a2024", "#380c12")


def paint_worker(painter: QPainter, rect: QRectF, seat: int) -> None:
    colour = art.SEAT_COLOURS[seat]
    with art.fitted(painter, rect, 48) as frame:
        draw(painter, art.ellipse(2, 21, 24, 6), art.fade(art.BLACK, 0.4))
        art.paint_icon(painter, frame.translated(2.5, 1.5), "meeple", art.darken(colour, 0.45), OUTLINE, 36)
        art.paint_object(painter, frame, "meeple", (art.lighten(colour, 0.35), colour, colour), OUTLINE, 22)
        draw(painter, art.seat_shape(seat, 0.4, 2.6, 6), art.WHITE, OUTLINE, 1.2)


def paint_worker_outline(painter: QPainter, rect: QRectF) -> None:
    """The place of an archaeologist who is away."""
    art.paint_icon(painter, rect, "meeple", art.fade(art.WHITE, 0.14))


def paint_glass(painter: QPainter, rect: QRectF, seat: int) -> None:
    """A magnifying glass whose lens is the seat's mark."""
    colour = art.SEAT_COLOURS[seat]
    with art.fitted(painter, rect, 34):
        rim = art.ellipse(-3, -3, 12.5)
        art.shadow(painter, rim, 2, 2.5)
        art.line(painter, (6, 6), (14, 14), OUTLINE, 9)
        art.line(painter, (6, 6), (14, 14), colour, 5.4)
        draw(painter, rim, None, OUTLINE, 6.6)
        draw(painter, rim, (art.WHITE, "#cfeaf4"), art.shaded(colour), 3.8)
        draw(painter, art.seat_shape(seat, -3, -3, 6.6), colour, OUTLINE, 1.3)


def paint_notebook(painter: QPainter, rect: QRectF, seat: int) -> None:
    """A notebook with the seat's shape on its cover."""
    colour = art.SEAT_COLOURS[seat]
    with art.fitted(painter, rect, 34):
        cover = rounded(QRectF(-13, -16, 26, 28), 3)
        art.shadow(painter, cover.translated(1, 3), 2, 2)
        draw(painter, rounded(QRectF(-13, -13, 27, 29), 3), CREAM, OUTLINE, 1.8)
        draw(painter, cover, art.shaded(colour), OUTLINE, 1.8)
        draw(painter, rounded(QRectF(-13, -16, 5.5, 28), 2), art.darken(colour, 0.45), OUTLINE, 1)
        draw(painter, art.seat_shape(seat, 2.7, -2, 6.4), art.WHITE, OUTLINE, 1.3)


def paint_idol(painter: QPainter, rect: QRectF, face: Token | None = None) -> None:
    """A golden idol, with its reward beside it if that is to be shown."""
    with art.fitted(painter, rect, 48) as frame:
        art.paint_object(painter, frame, "colombian-statue", "gold", "#3d2406", 30)
        if face is not None:
            paint_effect(painter, box(14, 13, 24), face.effect)


def paint_bonus_tile(painter: QPainter, rect: QRectF, bonus: Token | None) -> None:
    """A research bonus tile, or the back of one."""
    with art.fitted(painter, rect, 36) as frame:
        tile = rounded(frame, 6)
        art.shadow(painter, tile, 2, 3)
        if bonus is None:
            draw(painter, tile, art.POINTS, "#d9c9f2", 2)
            art.paint_text(painter, frame, "?", 26, CREAM, Typeface.HEAVY)
        else:
            draw(painter, tile, (art.WHITE, "#d9c9f2"), "#5a3a92", 2)
            paint_effect(painter, art.inset(frame, 4), bonus.effect)


def paint_temple_stack(painter: QPainter, rect: QRectF, points: int, count: int) -> None:
    """A stack of temple tiles: gold for the best, silver for the middling, bronze for the least."""
    metal = BRASS if points > 10 else SILVER if points > 5 else art.BRONZE
    with art.fitted(painter, rect, 88, 46) as frame:
        tile = rounded(frame, 7)
        if count == 0:
            art.paint_slot(painter, frame, radius=7)
        else:
            art.shadow(painter, tile, 4, 3 + 2.5 * count)
            for layer in range(count, 0, -1):
                draw(painter, tile.translated(0, 2.5 * layer), metal[-1], INK, 1)
            draw(painter, tile, metal, INK, 1.2)
            art.line(painter, (-37, -20), (37, -20), art.fade(art.WHITE, 0.6), 1.5)
        with art.placed(painter, opacity=1 if count else 0.45):
            art.paint_points(painter, box(-17, 0, 35), points)
            art.paint_text(painter, box(22, 0, 38, 30), f"×{count}", 22, INK if count else CREAM, Typeface.HEAVY)


def paint_assistant(
    painter: QPainter, rect: QRectF, assistant: Assistant, gold: bool = False, exhausted: bool = False, beneath: int = 0
) -> None:
    """A tile of any width, with the edges of `beneath` more showing below it. A star marks the gold side."""
    height = 66
    with art.fitted(painter, rect, rect.width() * height / rect.height(), height) as frame:
        tile = rounded(frame, 12)
        art.shadow(painter, tile, 5, 4 + 3.5 * beneath)
        for layer in range(beneath, 0, -1):
            draw(painter, tile.translated(0, 2 + layer * 3.5), "#9aa5af", OUTLINE, 1.2)
        draw(painter, tile, art.PARCHMENT)
        portrait = QRectF(frame.left(), frame.top(), min(58, frame.width() * 0.37), height)
        with art.placed(painter, clip=tile):
            art.paint_bust(painter, portrait.translated(1, 0), portraits()[assistant.id])
        room = frame.adjusted(portrait.width() + 3, 5, -5, -5)
        paint_effect(painter, room, assistant.side(gold), largest=33)
        if exhausted:
            draw(painter, tile, art.fade("#1c1a20", 0.55))
        metal = art.TINTS["gold"] if gold else SILVER
        draw(painter, tile, None, OUTLINE, 6)
        draw(painter, tile, None, art.diagonal(frame, tuple(art.darken(c, 0.4 * exhausted) for c in metal)), 4)
        if gold:
            draw(painter, art.star(frame.left() + 7, frame.top() + 7, 11, 5), metal, OUTLINE, 1.3)
        if exhausted:
            paint_glyph(painter, box(portrait.center().x(), 16, 28), "pass")


def paint_moon_staff(painter: QPainter, rect: QRectF, round_number: int, red: bool = False) -> None:
    glow, moon, plate = _RED_STAFF if red else _BLUE_STAFF
    with art.fitted(painter, rect, *STAFF_SIZE):
        pole = rounded(QRectF(-6, -62, 12, 168), 6)
        art.shadow(painter, pole, 4)
        draw(painter, pole, art.linear((-6, 0), (6, 0), ("#e2b070", "#6a3e18")), INK, 1.2)
        for y in (-44, -36, 78, 86):
            draw(painter, rounded(box(0, y, 18, 6), 3), BRASS, INK)
        art.light(painter, 0, -78, 50, glow, 0.7)
        draw(painter, art.ellipse(0, -78, 27).subtracted(art.ellipse(9, -88, 23)), moon, "#1c2438", 2)
        plaque = rounded(box(0, 20, 64, 76), 10)
        art.shadow(painter, plaque, 4)
        draw(painter, plaque, plate, BRASS, 2)
        art.paint_text(painter, box(0, -3, 60, 22), "Round", 18)
        art.paint_text(painter, box(0, 23, 58, 32), NUMERALS[round_number], 29, art.GILT, Typeface.TITLE)
        for index in range(ROUNDS):
            pip = art.ellipse((index - (ROUNDS - 1) / 2) * 10, 47, 3.4)
            draw(painter, pip, GOLD if index < round_number else "#565c88")
