"""The leaders' portraits and cards, and the pieces that only their boards have."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.games.arnak.catalogue import WORKERS, Leader, Power, Ritual, Slot, Snack
from relictable.games.arnak.effects import COMPASS, TABLET, Amounts, Cost
from relictable.games.arnak.wording import NUMERALS
from relictable.tables.arnak.art.effects import cost_phrase, effect_phrase, terse_phrase
from relictable.tables.arnak.art.glyphs import paint_glyph
from relictable.tables.arnak.art.phrases import Glyph, Phrase, Sign, paint_phrase, spell
from relictable.tables.arnak.art.pictures import board_look, portraits
from relictable.tables.arnak.art.pieces import paint_idol
from relictable.tabletop import art
from relictable.tabletop.art import CREAM, INK, OUTLINE, PARCHMENT, Picture, Typeface, box, draw, rounded

_BLUE = ("#58b0f0", "#1c5aa8")


def paint_leader_portrait(painter: QPainter, rect: QRectF, leader: str, seat: int) -> None:
    """Round, in a ring of the seat's colour and with its mark. With no leader, the seat's usual portrait."""
    if not leader:
        art.paint_portrait(painter, rect, seat)
        return
    with art.fitted(painter, rect, 56):
        disc = art.ellipse(0, 0, 25)
        art.shadow(painter, disc, 3, 3)
        with art.placed(painter, clip=disc):
            art.paint_bust(painter, box(0, 1, 52, 56), portraits()[leader])
        draw(painter, disc, None, OUTLINE, 6)
        draw(painter, disc, None, art.shaded(art.SEAT_COLOURS[seat]), 3.6)
        draw(painter, art.seat_shape(seat, 19, 19, 8.5), art.SEAT_COLOURS[seat], CREAM, 1.8)


def _hallmark(leader: Leader) -> Phrase:
    """What sets a leader apart, in a few glyphs."""
    phrase = spell("worker") * leader.workers * (leader.workers != WORKERS)
    phrase += spell("silver") * bool(leader.specialist) + spell("snack") * len(leader.snacks)
    phrase += spell("archive", "suitcase compass", "suitcase tablet") * bool(leader.archive)
    phrase += (Glyph("eagle"), Sign.YIELDS, *spell("level1", "level2")) * bool(leader.flight)
    phrase += (*spell("fear", "fear"), Sign.YIELDS, Glyph("ritual")) * bool(leader.rituals)
    return phrase or spell("coin", "free_item", "plane")


def paint_leader_card(painter: QPainter, rect: QRectF, leader: Leader) -> None:
    emblem, colours = board_look(leader.id)
    frame = (art.lighten(colours[0], 0.55), colours[0])
    with art.card_face(painter, rect, leader.name, Picture(emblem, "gold"), frame) as parchment:
        window = QRectF(5.5, 5.5, art.CARD_WIDTH - 11, 117)
        with art.placed(painter, clip=rounded(window.adjusted(0, 0, 0, 7), 7).intersected(rounded(window, 0))):
            art.paint_bust(painter, window, portraits()[leader.id])
        paint_phrase(painter, parchment, _hallmark(leader), largest=32)


def paint_slot(painter: QPainter, rect: QRectF, slot: Slot, filled: bool) -> None:
    """A blue one is also marked by a star, for those who cannot tell it by colour."""
    x, y = rect.center().x(), rect.center().y()
    art.paint_well(painter, rect)
    if slot.blue:
        draw(painter, rounded(art.inset(rect, 1), 9), tuple(art.fade(each, 0.8) for each in _BLUE), "#bfe4ff", 1.6)
    if filled:
        paint_idol(painter, box(x, y, min(44, rect.width() + 4)))
        return
    art.paint_points(painter, box(x, y - 10 * (slot.fear or slot.blue), 29, 33), slot.points)
    if slot.fear:
        paint_glyph(painter, box(x + 5 * slot.blue, y + 19, 23), "fear")
    if slot.blue:
        draw(painter, art.star(x - 10 * slot.fear, y + 19, 8 if slot.fear else 10, 4), art.WHITE, "#123c74", 1)


def paint_slot_effects(painter: QPainter, rect: QRectF, powers: tuple[Power, ...], standard: int) -> None:
    """The first `standard` in two rows, and any blue ones below them."""
    art.paint_panel(painter, rect, PARCHMENT)
    for index, row in enumerate((powers[:2], powers[2:standard], powers[standard:])):
        y, width = rect.top() + 28 + 40 * index, (rect.width() - 20) / max(1, len(row))
        for place, power in enumerate(row):
            cell = box(rect.left() + 10 + width * (place + 0.5), y, width - 10, 32)
            if index == 2:
                draw(painter, rounded(art.inset(cell, -2), 8), ("#c4e4fc", "#8cc0f0"), _BLUE[1], 1.5)
            paint_phrase(painter, cell, effect_phrase(power.effect), largest=28)


def paint_eagle(painter: QPainter, rect: QRectF) -> None:
    art.paint_object(painter, rect, "eagle-emblem", "ivory", OUTLINE, 26)


def paint_flight_reward(painter: QPainter, rect: QRectF, power: Power, reached: bool) -> None:
    """An upright plaque: a lightning bolt if it is a free action, and its glyphs one above another."""
    draw(painter, rounded(rect, 8), PARCHMENT, OUTLINE, 1.5)
    marks = (*spell("lightning") * (not power.main), *terse_phrase(power.effect))
    pitch = min(30, (rect.height() - 6) / len(marks))
    for index, mark in enumerate(marks):
        y = rect.center().y() + (index - (len(marks) - 1) / 2) * pitch
        paint_phrase(painter, box(rect.center().x(), y, rect.width() - 6, pitch + 6 * power.main), (mark,))
    if not reached:
        draw(painter, rounded(rect, 8), art.fade("#1c1a20", 0.42))


def paint_suitcase(painter: QPainter, rect: QRectF, held: Amounts) -> None:
    draw(painter, rounded(rect, 7), ("#a8683a", "#5a3016"), OUTLINE, 1.6)
    draw(painter, rounded(art.inset(rect, 3), 5), None, art.fade(CREAM, 0.5), 1, (3, 2))
    y = rect.center().y()
    art.paint_icon(painter, box(rect.left() + 22, y, 28), "briefcase", art.GILT, OUTLINE, 24)
    for index, (glyph, resource) in enumerate((("compass", COMPASS), ("tablet", TABLET))):
        x = rect.left() + 60 + index * (rect.width() - 56) / 2
        paint_glyph(painter, box(x, y, 28), glyph)
        art.paint_text(painter, box(x + 28, y, 30), str(held[resource]), 25, CREAM, Typeface.HEAVY)


def paint_snack(painter: QPainter, rect: QRectF, snack: Snack | None, waiting: bool = False) -> None:
    """With its price, or (None) face down. One that is `waiting` for its round says which."""
    with art.fitted(painter, rect, 56) as frame:
        disc = art.capsule(art.inset(frame, 2))
        with art.placed(painter, opacity=0.45 if waiting else 1):
            art.shadow(painter, disc, 3, 3)
            draw(painter, disc, ("#f8d890", "#c07c2c") if snack else ("#c8a070", "#6a4420"), OUTLINE, 2)
            art.paint_object(painter, box(0, -2, 38), "sandwich", "canvas")
        if snack and any(snack.price):
            paint_phrase(painter, box(17, 17, 26), cost_phrase(Cost(snack.price)))
        if snack and waiting:
            art.paint_title(painter, box(-2, -2, 50, 30), NUMERALS[snack.from_round], 26)


def paint_ritual(painter: QPainter, rect: QRectF, ritual: Ritual, affordable: bool) -> None:
    draw(painter, rounded(rect, 8), PARCHMENT, OUTLINE, 1.5)
    phrase = (str(ritual.fear), Glyph("fear"), Sign.YIELDS, *terse_phrase(ritual.effect))
    paint_phrase(painter, art.inset(rect, 4), phrase, INK, 30)
    if not affordable:
        draw(painter, rounded(rect, 8), art.fade("#1c1a20", 0.42))
