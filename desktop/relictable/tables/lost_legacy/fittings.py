"""The backdrop, and the small pictures that are not cards."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.games.lost_legacy.catalogue import LAST_CALL, Card
from relictable.tables.lost_legacy import places
from relictable.tables.lost_legacy.cards import paint_mini, paint_order, paint_thumbnail
from relictable.tables.lost_legacy.scenery import NIGHT, THEME
from relictable.tabletop import art

OUT = "#ffa890"
_OVAL = places.MIDDLE, 470, 640, 330


def paint_backdrop(painter: QPainter, canvas: QRectF) -> None:
    x, y, across, down = _OVAL
    top = art.ellipse(*_OVAL)
    art.shadow(painter, top, 24, 16)
    art.draw(painter, top, art.radial(x, y, 660, (art.fade("#46348a", 0.96), art.fade("#150f38", 0.96))))
    art.grain(painter, top, 0.3)
    art.draw(painter, top, None, art.BRASS, 5)
    dial = QPainterPath()
    for share in (0.95, 0.88):
        dial.addPath(art.ellipse(x, y, across * share, down * share))
    for tick in range(120):
        cos, sin = math.cos(tick * math.tau / 120), math.sin(tick * math.tau / 120)
        ends = (0.95, 0.92 if tick % 5 else 0.88)
        dial.addPath(art.polyline([(x + across * share * cos, y + down * share * sin) for share in ends]))
    art.draw(painter, dial, None, art.fade(art.GOLD, 0.38), 1.4)
    art.paint_panel(painter, places.TRACKER, THEME.panel)


def paint_label(painter: QPainter, rect: QRectF, text: str, size: float = 24, colour: str = art.GOLD) -> None:
    art.paint_text(painter, rect, text, size, colour, art.Typeface.HEADING, outline=NIGHT)


def paint_heading(painter: QPainter, rect: QRectF, title: str, note: str) -> None:
    art.paint_text(painter, QRectF(rect.left(), rect.top(), rect.width(), 36), title, 27, art.GOLD, art.Typeface.TITLE)
    art.paint_text(painter, rect.adjusted(0, 36, 0, 0), note, 20, THEME.muted, art.Typeface.ITALIC)


def paint_tag(painter: QPainter, rect: QRectF, text: str, colour: str = art.GOLD) -> None:
    art.paint_pill(painter, rect, text, ("#2c2260", NIGHT), colour, art.lighten(colour, 0.6))


def _paint_plate(painter: QPainter, rect: QRectF) -> None:
    art.paint_panel(painter, rect, THEME.panel)


def paint_seat(painter: QPainter, rect: QRectF, name: str, level: str, seat: int, acting: bool, out: bool) -> None:
    if acting:
        art.glow(painter, art.rounded(rect, 14), art.GOLD, 9, 4)
    art.stamp(painter, rect, _paint_plate)
    with art.placed(painter, opacity=0.45 if out else 1):
        art.paint_portrait(painter, art.box(rect.left() + 52, rect.top() + 52, 72), seat)
    title = QRectF(rect.left() + 102, rect.top() + 18, rect.width() - 120, 40)
    art.paint_seat_name(painter, title, name, level, 26, THEME.muted if out else art.CREAM)


def paint_status(painter: QPainter, rect: QRectF, text: str, colour: str) -> None:
    art.paint_text(painter, rect, text, 21, colour, art.Typeface.BODY, "left")


def paint_wins(painter: QPainter, rect: QRectF, wins: int, goal: int) -> None:
    for index in range(goal):
        pitch = rect.width() / goal
        star = art.star(rect.left() + pitch * (index + 0.5), rect.center().y() + 1, pitch * 0.46, 5, 0.48)
        if index < wins:
            art.draw(painter, star, art.GILT, "#fff3bd", 1.2)
        else:
            art.draw(painter, star, art.fade(art.BLACK, 0.35), art.fade(art.GOLD, 0.6), 1.2)


def paint_grave(painter: QPainter, rect: QRectF, culprit: Card | None = None) -> None:
    art.paint_well(painter, rect, 8)
    x, y = rect.center().x(), rect.center().y()
    skull = art.box(x, y - 28, 48) if culprit else art.box(x, y, rect.width() * 0.62)
    art.paint_icon(painter, skull, "broken-skull", art.fade(OUT, 0.7))
    if culprit:
        paint_thumbnail(painter, art.box(x, y + 27, 50), culprit)


def paint_epitaph(painter: QPainter, rect: QRectF, culprit: Card | None, story: str) -> None:
    """Takes the place of the hand of the one person at the table, once they are out."""
    art.paint_panel(painter, rect, ("#4a1c48", "#1c0c30"))
    picture = art.box(rect.left() + 84, rect.center().y(), 116, 158)
    if culprit:
        paint_mini(painter, picture, culprit)
    else:
        paint_grave(painter, picture)
    words = rect.adjusted(166, 20, -22, -16)
    heading = QRectF(words.left(), words.top(), words.width(), 40)
    art.paint_icon(painter, art.box(heading.left() + 16, heading.center().y(), 32), "broken-skull", OUT)
    art.paint_text(painter, heading.adjusted(44, 0, 0, 0), "You are out", 30, OUT, art.Typeface.TITLE, "left")
    art.paint_paragraph(painter, words.adjusted(0, 44, 0, 0), story, 23, art.CREAM, align="left")


def paint_watcher(painter: QPainter, rect: QRectF, seat: int) -> None:
    """Says who is looking at a card."""
    art.draw(painter, art.capsule(rect), ("#2c2260", NIGHT), art.SEAT_COLOURS[seat], 2)
    y = rect.center().y()
    art.paint_seat_mark(painter, art.box(rect.left() + 21, y, 26), seat)
    art.paint_icon(painter, art.box(rect.right() - 25, y, 32), "semi-closed-eye", art.CREAM)


def paint_calls(painter: QPainter, rect: QRectF, called: int, claims: tuple[int, ...]) -> None:
    """The numbers in a row, with the marks of the seats that have answered."""
    art.draw(painter, art.capsule(rect), ("#1c1544", NIGHT), art.fade(art.GOLD, 0.7), 1.5)
    pitch = (rect.width() - 16) / LAST_CALL
    for number in range(1, LAST_CALL + 1):
        x, y = rect.left() + 8 + pitch * (number - 0.5), rect.center().y()
        claimants = [seat for seat, claim in enumerate(claims) if claim == number]
        if number == called:
            art.light(painter, x, y, 46, art.HELD, 0.8)
        if number == called or claimants:
            paint_order(painter, art.box(x, y, 42), str(number))
        else:
            colour = art.fade(THEME.muted, 0.65) if number < called else art.CREAM
            art.paint_text(painter, art.box(x, y, 36), str(number), 28, colour, art.Typeface.HEAVY)
        for index, seat in enumerate(claimants):
            across = (index - (len(claimants) - 1) / 2) * 20
            art.paint_seat_mark(painter, art.box(x + across, rect.bottom() + 1, 22), seat)


def paint_call(painter: QPainter, rect: QRectF, number: int) -> None:
    x, y = rect.center().x(), rect.center().y()
    art.light(painter, x, y, rect.width() / 2 + 22, art.HELD, 0.7)
    art.draw(painter, art.ellipse(x, y, rect.width() / 2 - 4), None, art.fade(art.GOLD, 0.7), 2, (1, 4))
    paint_order(painter, art.inset(rect, 12), str(number) if number else "?")


def paint_verdict(painter: QPainter, rect: QRectF, name: str, rest: str, seat: int | None) -> None:
    art.paint_panel(painter, rect, ("#5a2c78", "#241048"), radius=rect.height() / 2)
    words = art.inset(rect, 64, 4)
    name = art.shortened(name, words.width() - art.text_width(rest, 22, art.Typeface.TITLE) - 8, 22, art.Typeface.TITLE)
    width = art.paint_title(painter, words, name + rest, 30)
    for side in (-1, 1) if seat is not None else ():
        art.paint_seat_mark(
            painter, art.box(words.center().x() + side * (width / 2 + 28), words.center().y(), 28), seat or 0
        )
