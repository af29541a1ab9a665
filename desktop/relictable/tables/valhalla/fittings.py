"""The backdrop, and the small pictures that are not cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.valhalla.catalogue import FOE_LIMIT, RUNES_TO_WIN, Card
from relictable.tables.valhalla import places
from relictable.tables.valhalla.cards import paint_material
from relictable.tables.valhalla.figures import REAPER_LIGHT, RUNE_LIGHT, paint_reaper, paint_rune
from relictable.tables.valhalla.scenery import NIGHT, THEME, paint_hall, paint_mountain
from relictable.tabletop import art

FOE_RED = "#ffb49c"
GREEN = "#b4f0b0"


def paint_backdrop(painter: QPainter, canvas: QRectF, solo: bool) -> None:
    middle = places.DECK_X["scavenge"]
    paint_mountain(painter, middle, places.HORIZON - 30, 760, 310, 0.3)
    paint_hall(painter, art.box(middle, 150, 232))
    if solo:
        paint_reaper(painter, art.box(places.REAPER_PLAQUE.center().x(), 200, 318, 360))
    for panel, title, colour in (
        (places.FOES, "Foes", FOE_RED),
        (places.MATERIALS, "Materials", "#cfeaa8"),
        (places.HOLDINGS, "Items", "#ffe0a0"),
    ):
        art.paint_panel(painter, panel, THEME.panel, THEME.edge)
        heading = QRectF(panel.left() + 24, panel.top() + 14, 200, 44)
        art.paint_text(painter, heading, title, 29, colour, art.Typeface.TITLE, "left")
    for index in range(FOE_LIMIT):
        slot = art.box(places.foe_x(index), places.CARD_Y, 152, 214)
        if index < FOE_LIMIT - 1:
            paint_room(painter, slot, "wolf-head")
    art.paint_slot(painter, slot, FOE_RED)
    art.paint_icon(painter, art.box(slot.center().x(), slot.top() + 72, 62), "padlock", art.fade(FOE_RED, 0.6))
    art.paint_paragraph(painter, slot.adjusted(8, 112, -8, -30), "A fourth foe closes Explore", 21, FOE_RED)
    for deck, x in places.DECK_X.items():
        paint_label(painter, art.box(x, places.LABEL_Y, 190, 36), deck.title())
    paint_label(painter, art.box(places.DISCARD_X, places.LABEL_Y, 170, 36), "Discard", THEME.muted, 22)


def paint_label(painter: QPainter, rect: QRectF, text: str, colour: str = art.CREAM, size: float = 26) -> None:
    art.paint_text(painter, rect, text, size, colour, art.Typeface.TITLE, outline=NIGHT)


def paint_note(painter: QPainter, rect: QRectF, text: str, colour: str, align: art.Align = "centre") -> None:
    art.paint_text(painter, rect, text, 22, colour, art.Typeface.BOLD, align)


def paint_tag(painter: QPainter, rect: QRectF, text: str, colour: str = RUNE_LIGHT) -> None:
    art.paint_pill(painter, rect, text, ("#16294a", NIGHT), colour, art.lighten(colour, 0.6))


def paint_deck_count(painter: QPainter, rect: QRectF, cards: int) -> None:
    art.paint_pill(painter, rect, "")
    art.paint_icon(painter, art.box(rect.left() + 25, rect.center().y(), 24), "magnifying-glass", art.GOLD)
    art.paint_text(painter, rect.adjusted(40, 0, -10, 0), str(cards), 26, art.CREAM, art.Typeface.HEAVY)


def paint_needs(painter: QPainter, rect: QRectF, materials: tuple[str, ...]) -> None:
    token = min(30, (rect.width() - 62) / len(materials))
    words = art.inset(rect, (rect.width() - 62 - token * len(materials)) / 2, 0)
    art.paint_text(painter, words, "Needs", 22, FOE_RED, art.Typeface.BOLD, "left")
    for index, material in enumerate(materials):
        paint_material(painter, art.box(words.left() + 62 + token * (index + 0.5), rect.center().y(), token), material)


def paint_room(painter: QPainter, rect: QRectF, icon: str, colour: str = "#8fb4d0") -> None:
    """Where a card would lie."""
    art.draw(painter, art.rounded(rect, 11), art.fade(NIGHT, 0.45))
    art.paint_slot(painter, rect, colour)
    size = min(76, rect.height() * 0.6)
    art.paint_icon(painter, art.box(rect.center().x(), rect.center().y(), size), icon, art.fade(colour, 0.22))


def _paint_seat_panel(painter: QPainter, rect: QRectF, acting: bool) -> None:
    art.paint_panel(painter, rect, THEME.panel, art.BRASS if acting else THEME.edge)
    if acting:
        art.draw(painter, art.rounded(rect, 14), None, art.GILT, 4)


def rune_x(plaque: QRectF, index: int) -> float:
    return plaque.center().x() + (index - (RUNES_TO_WIN - 1) / 2) * 112


def paint_plaque(painter: QPainter, rect: QRectF, name: str, seat: int | None, acting: bool) -> None:
    """A name over the sockets of its runes. The Reaper, as `seat` None, has no mark."""
    _paint_seat_panel(painter, rect, acting)
    title = QRectF(rect.left() + 58, rect.top() + 12, rect.width() - 116, 44)
    colour = art.lighten(REAPER_LIGHT, 0.5) if seat is None else "#e4f6ff"
    width = art.paint_text(painter, title, name, 29, colour, art.Typeface.TITLE)
    if seat is not None:
        art.paint_seat_mark(painter, art.box(title.center().x() - width / 2 - 24, title.center().y(), 28), seat)
    for index in range(RUNES_TO_WIN):
        paint_rune(painter, art.box(rune_x(rect, index), rect.top() + 116, 100), index, found=False)


def small_rune_x(panel: QRectF, index: int) -> float:
    return panel.right() - 42 - (RUNES_TO_WIN - 1 - index) * 52


def small_foe_x(panel: QRectF, index: int) -> float:
    return panel.left() + 42 + index * 54


def paint_summary(painter: QPainter, rect: QRectF, name: str, level: str, seat: int, acting: bool) -> None:
    """An opponent's panel, without what lies on it."""
    _paint_seat_panel(painter, rect, acting)
    art.paint_seat_mark(painter, art.box(rect.left() + 36, rect.top() + 32, 30), seat)
    title = QRectF(rect.left() + 60, rect.top() + 12, 350, 40)
    art.paint_seat_name(painter, title, name, level, 26, "#e4f6ff", art.Typeface.TITLE)
    for index in range(RUNES_TO_WIN):
        paint_rune(painter, art.box(small_rune_x(rect, index), rect.top() + 34, 50), index, found=False)
    for index in range(FOE_LIMIT):
        slot = art.box(small_foe_x(rect, index), rect.top() + 84, 46)
        art.paint_slot(painter, slot, FOE_RED, 8)
    art.paint_icon(painter, art.inset(slot, 11), "padlock", art.fade(FOE_RED, 0.5))


def paint_stock(painter: QPainter, rect: QRectF, material: Card, count: int, named: bool) -> None:
    """A material and how much of it a seat has."""
    art.paint_well(painter, rect, rect.height() / 2)
    side = rect.height()
    with art.placed(painter, opacity=1 if count else 0.5):
        paint_material(painter, art.inset(QRectF(rect.left(), rect.top(), side, side), 3), material.id)
    words = rect.adjusted(side + (8 if named else 0), 0, -16 if named else -8, 0)
    if named:
        art.paint_text(painter, words.adjusted(0, 0, -36, 0), material.name, 24, art.CREAM, align="left")
    colour, size = art.WHITE if count else "#6f86a8", 34 if named else 25
    art.paint_text(painter, words, str(count), size, colour, art.Typeface.HEAVY, "right" if named else "centre")


def paint_foe_meter(painter: QPainter, rect: QRectF, foes: int) -> None:
    for index in range(FOE_LIMIT):
        bar = art.box(rect.center().x() + places.foe_x(index) - places.FOES.center().x(), rect.center().y(), 156, 14)
        if index < foes:
            art.draw(painter, art.capsule(bar), ("#ffa888", "#d8482e"), "#40100c")
        else:
            art.paint_well(painter, bar, 7)


def paint_lock(painter: QPainter, rect: QRectF) -> None:
    art.draw(painter, art.capsule(rect), ("#401018", NIGHT), FOE_RED, 2)
    art.paint_object(painter, art.box(rect.center().x(), rect.center().y() - 2, 78), "padlock", "red")
