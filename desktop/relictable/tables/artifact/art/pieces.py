"""Coins, dice, pawns, ARTeams, the countries' stones and the timer."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from relictable.tabletop import art

THEME = art.Theme(("#55301a", "#452616", "#2a160c"), ("#22363c", "#101c22"), ground_texture="wood")
RIGHT, WRONG = "#1f7a4c", "#a8321c"

_SEGMENTS = 15
_PIPS = {1: "e", 2: "cg", 3: "ceg", 4: "acgi", 5: "acegi", 6: "acdfgi"}


def paint_coin(painter: QPainter, rect: QRectF) -> None:
    with art.fitted(painter, rect, 32):
        art.draw(painter, art.ellipse(0, 1, 15), "#6b4010", art.OUTLINE, 1.5)
        art.draw(painter, art.ellipse(0, -0.5, 14.5), art.TINTS["gold"], "#8a5414", 1)
        art.draw(painter, art.ellipse(0, -0.5, 10.5), ("#e0a030", "#f6cc68"), "#b87a20", 1)
        art.draw(painter, art.star(0, 0, 7.5, 5, 0.45), "#9a5c14")


def paint_number(painter: QPainter, rect: QRectF, number: int) -> None:
    """The likeliest numbers are red, and the number itself says so too."""
    disc = art.capsule(rect)
    art.shadow(painter, disc, 3, 2)
    art.draw(painter, disc, art.TINTS["stone"][:2], art.INK, 1.5)
    ink = "#a02818" if number in (6, 7, 8) else art.INK
    art.paint_text(painter, rect, str(number), rect.height() * 0.68, ink, art.Typeface.HEAVY)


def paint_die(painter: QPainter, rect: QRectF, value: int) -> None:
    with art.fitted(painter, rect, 48) as frame:
        body = art.rounded(frame, 10)
        art.shadow(painter, body, 4, 3)
        art.draw(painter, body, art.diagonal(frame, ("#ffffff", "#f6ecd4", "#d0bc94")), art.INK, 1.5)
        for pip in _PIPS[value]:
            row, column = divmod(ord(pip) - ord("a"), 3)
            art.draw(painter, art.ellipse(12.5 * (column - 1), 12.5 * (row - 1), 4.6), ("#5a4228", art.INK))


def paint_pawn(painter: QPainter, rect: QRectF, seat: int) -> None:
    with art.fitted(painter, rect, 44, 56):
        art.paint_object(painter, art.box(0, -5, 64), "chess-pawn", art.shaded(art.SEAT_COLOURS[seat]), weight=30)
        art.paint_seat_mark(painter, art.box(0, 18, 21), seat)


def _paint_counter(painter: QPainter, seat: int, y: float) -> None:
    colour = art.SEAT_COLOURS[seat]
    art.draw(painter, art.seat_shape(seat, 0, y + 5, 13), art.darken(colour, 0.45), art.OUTLINE, 2)
    art.draw(painter, art.seat_shape(seat, 0, y, 13), art.shaded(colour), art.OUTLINE, 2)


def paint_team(painter: QPainter, rect: QRectF, seat: int, returner: int | None = None) -> None:
    """A stacking piece with a flag; or, once the artifact is home, a second piece on top that bears it."""
    with art.fitted(painter, rect, 38, 54):
        _paint_counter(painter, seat, 9)
        if returner is None:
            art.line(painter, (0, 10), (0, -23), art.OUTLINE, 2.5)
            art.draw(painter, art.polygon([(0, -25), (18, -18), (0, -11)]), art.SEAT_COLOURS[seat], art.OUTLINE, 1.5)
        else:
            _paint_counter(painter, returner, -11)
            art.paint_icon(painter, art.box(0, -10, 17), "amphora", art.OUTLINE)


def stone_width(name: str) -> float:
    return round(max(56, art.text_width(name, 18) + 18))


def paint_stone(painter: QPainter, rect: QRectF, name: str, number: int, home: bool) -> None:
    """A country's number over its name, which turns to gold once its artifact is home."""
    label = QRectF(rect.left(), rect.bottom() - 24, rect.width(), 24)
    art.draw(painter, art.capsule(label), art.GILT if home else art.fade("#1c140c", 0.9), art.INK if home else None)
    art.paint_text(painter, label, name, 18, art.INK if home else art.CREAM)
    paint_number(painter, art.box(rect.center().x(), rect.top() + 19, 37), number)


def paint_held(painter: QPainter, rect: QRectF, count: int) -> None:
    """As many tiny cards as the viewer holds of a country."""
    for index in range(count):
        with art.placed(painter, rect.right() - 8 - 7 * index, rect.center().y(), turn=8 - 14 * index):
            art.draw(painter, art.rounded(art.box(0, 0, 15, 22), 3), ("#fff6dd", "#e0a858"), art.OUTLINE, 1.8)


def paint_halo(painter: QPainter, rect: QRectF) -> None:
    art.light(painter, rect.center().x(), rect.center().y(), rect.width() / 2 + 20, "#ffe9a0", 1)
    art.draw(painter, art.capsule(rect), None, "#fff3bd", 3)


def paint_ring(painter: QPainter, rect: QRectF, seconds: int, total: int, caption: str) -> None:
    """With no `total`, there is no limit."""
    lit = -(-seconds * _SEGMENTS // total) if total else _SEGMENTS
    with art.fitted(painter, rect, 196):
        art.shadow(painter, art.ellipse(0, 0, 97), 8)
        art.draw(painter, art.ellipse(0, 0, 97), art.BRASS, art.INK, 2)
        art.draw(painter, art.ellipse(0, 0, 89), art.radial(0, 0, 90, ("#22404a", "#0a161c")))
        for index in range(_SEGMENTS):
            arc, circle = QPainterPath(), art.box(0, 0, 148)
            arc.arcMoveTo(circle, 88 - index * 24)
            arc.arcTo(circle, 88 - index * 24, -20)
            colour = art.mix("#ff9a3c", "#ffe27a", index / _SEGMENTS) if index < lit else art.fade(art.WHITE, 0.12)
            painter.strokePath(arc, QPen(QColor(colour), 16, c=Qt.PenCapStyle.FlatCap))
        if total:
            art.paint_text(painter, art.box(0, -12, 120, 84), str(seconds), 80, art.WHITE, art.Typeface.HEAVY)
        else:
            art.paint_icon(painter, art.box(0, -14, 62), "hourglass", art.CREAM)
        art.paint_text(painter, art.box(0, 36, 104, 26), caption, 22, art.GOLD)


def paint_words(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int = 21,
    colour: str = art.GOLD,
    typeface: art.Typeface = art.Typeface.HEADING,
    align: art.Align = "left",
) -> None:
    art.paint_paragraph(painter, rect, text, size, colour, typeface, align)
