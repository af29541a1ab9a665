"""What stands on the island: camps, undiscovered locations, site tiles, guardians and the spaces for archaeologists."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.games.arnak.catalogue import GUARDIAN_POINTS, Guardian, Location, Site, Token
from relictable.games.arnak.effects import LEVEL_II, Icons, Steps
from relictable.games.arnak.wording import NUMERALS
from relictable.tables.arnak.art.effects import paint_cost, paint_effect
from relictable.tables.arnak.art.glyphs import paint_glyph
from relictable.tables.arnak.art.pictures import pictures
from relictable.tabletop import art
from relictable.tabletop.art import BRASS, CREAM, INK, PARCHMENT, Picture, Typeface, box, draw

SITE_SIZE = 140, 116
GUARDIAN_SIZE = 100, 116
CAMP_SIZE = 124, 104
_STRIP_HEIGHT = 38


def _site_outline(rect: QRectF) -> QPainterPath:
    """The shape of a site tile or an undiscovered location."""
    return art.arch(rect, rect.height() * 0.23, rect.height() * 0.07)


def _guardian_outline(rect: QRectF) -> QPainterPath:
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    eaves, cut = top + rect.height() * 0.14, rect.height() * 0.05
    roof = [(left, eaves), (rect.center().x(), top), (right, eaves)]
    return art.polygon(
        [*roof, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]
    )


def _paint_tile(
    painter: QPainter, frame: QRectF, outline: QPainterPath, picture: Picture, strip_fill: art.Ramp, rim: art.Ramp
) -> QRectF:
    """A picture above a strip, inside a rim. Returns the room on the strip."""
    strip = QRectF(frame.left(), frame.bottom() - _STRIP_HEIGHT - 2, frame.width(), _STRIP_HEIGHT + 2)
    art.shadow(painter, outline, 7, 6)
    with art.placed(painter, clip=outline):
        art.paint_scene(painter, frame.adjusted(0, 0, 0, 6 - strip.height()), picture.sky, picture.icon, picture.flora)
        art.paint_object(painter, box(0, strip.top() - 34, 68), picture.icon, picture.tint, weight=24)
        painter.fillRect(strip, art.vertical(strip, strip_fill))
    art.line(painter, (strip.left(), strip.top()), (strip.right(), strip.top()), rim[-1], 1.5)
    draw(painter, outline, None, art.OUTLINE, 6)
    draw(painter, outline, None, rim, 3.4)
    return strip.adjusted(5, 3, -5, -4)


def paint_site(painter: QPainter, rect: QRectF, site: Site) -> None:
    """A level I tile has a stone rim and a level II tile a golden one, and a badge says which it is."""
    rim = BRASS if site.level == LEVEL_II else art.TINTS["stone"]
    with art.fitted(painter, rect, *SITE_SIZE) as frame:
        strip = _paint_tile(painter, frame, _site_outline(frame), pictures()[site.id], PARCHMENT, rim)
        paint_effect(painter, strip, site.effect, largest=31)
        paint_glyph(painter, box(frame.left() + 15, frame.top() + 20, 24), f"level{site.level}")


def paint_guardian(painter: QPainter, rect: QRectF, guardian: Guardian) -> None:
    """Its cost lies along the foot; its points and boon are on the right edge."""
    with art.fitted(painter, rect, *GUARDIAN_SIZE) as frame:
        picture, rim = pictures()[guardian.id], ("#ffb08a", "#b03428")
        strip = _paint_tile(painter, frame, _guardian_outline(frame), picture, ("#4a141c", "#2a0a10"), rim)
        paint_cost(painter, strip.adjusted(-1, 0, 1, 0), guardian.cost, CREAM, 29)
        art.stamp(painter, box(frame.right() - 5, frame.top() + 17, 29), art.paint_points, GUARDIAN_POINTS, spill=4)
        boon = box(frame.right() - 5, 1, 33)
        draw(painter, art.rounded(boon, 9), PARCHMENT, art.OUTLINE, 1.5)
        paint_effect(painter, art.inset(boon, 2.5), guardian.boon)


def paint_guardian_token(painter: QPainter, rect: QRectF, guardian: Guardian, used: bool = False) -> None:
    """A guardian that has been overcome, small enough for a player's board. Its boon shows until it is used."""
    picture = pictures()[guardian.id]
    with art.fitted(painter, rect, 44, 50) as frame:
        outline = _guardian_outline(frame)
        art.shadow(painter, outline, 3, 3)
        draw(painter, outline, ("#5a4c48", "#2a2220") if used else ("#d8583c", "#4a141c"), art.OUTLINE, 4)
        draw(painter, outline, None, ("#a09890", "#605850") if used else ("#ffb08a", "#b03428"), 2)
        if used:
            art.paint_icon(painter, box(0, 3, 34), picture.icon, "#b4aaa0")
        else:
            art.paint_object(painter, box(-2, -4, 34), picture.icon, picture.tint)
            paint_effect(painter, box(10, 13, 27), guardian.boon)


def paint_track_guardian(painter: QPainter, rect: QRectF, guardian: Guardian | None) -> None:
    """Low and wide, to lie on a step of the research track. None is one that lies face down."""
    outline = art.rounded(rect, 9)
    head, room = box(rect.left() + 28, rect.center().y(), 46), rect.adjusted(54, 4, -5, -4)
    art.shadow(painter, outline, 5, 4)
    draw(painter, outline, ("#8c2c24", "#2a0a10"), art.OUTLINE, 6)
    draw(painter, outline, None, ("#ffb08a", "#b03428"), 3)
    if guardian is None:
        art.paint_icon(painter, head, "tiger-head", art.fade("#ffb08a", 0.55))
        art.paint_text(painter, room, "Asleep", 21, CREAM, Typeface.HEAVY)
    else:
        art.paint_object(painter, head, pictures()[guardian.id].icon, pictures()[guardian.id].tint)
        paint_cost(painter, room, guardian.cost, CREAM, 29)


def paint_undiscovered(painter: QPainter, rect: QRectF, location: Location, idol: Token | None) -> None:
    """A clearing with its level, its price in compasses, and its idols; `idol` is the one that lies face up."""
    with art.fitted(painter, rect, *SITE_SIZE) as frame:
        mist = (art.fade("#0a2420", 0.66), art.fade("#08201c", 0.9))
        draw(painter, _site_outline(frame), mist, art.fade(CREAM, 0.7), 2, (3, 3))
        art.light(painter, 0, -14, 58, "#ffd870", 0.5)
        x = -10 if location.idols == 1 else -1
        if location.idols > 1:
            art.paint_icon(painter, box(-33, -12, 50), "colombian-statue", ("#a99a78", "#6a5c40"), "#241a10", turn=-10)
        if idol is not None:
            art.paint_object(painter, box(x, -15, 62), "colombian-statue", "gold", "#3d2406", 28)
            tall = isinstance(idol.effect, Steps)
            draw(painter, art.capsule(box(x + 44, -6 - 9 * tall, 38, 38 + 26 * tall)), PARCHMENT, art.OUTLINE, 1.5)
            paint_effect(painter, box(x + 44, -6 - 9 * tall, 28, 28 + 24 * tall), idol.effect)
        art.paint_text(painter, QRectF(-56, 24, 66, 26), f"Level {NUMERALS[location.level]}", 19, CREAM, align="left")
        art.paint_text(painter, QRectF(8, 23, 24, 26), str(location.compasses), 26, art.WHITE, Typeface.HEAVY)
        paint_glyph(painter, box(47, 36, 30), "compass")


def paint_camp(painter: QPainter, rect: QRectF, camp: Site) -> None:
    """A building behind a signboard, which takes up the lowest 42 of its 104 units."""
    picture = pictures()[camp.id]
    with art.fitted(painter, rect, *CAMP_SIZE) as frame:
        sign = QRectF(frame.left(), frame.bottom() - 42, frame.width(), 42)
        draw(painter, art.ellipse(3, sign.top() - 1, 56, 13), art.fade(art.BLACK, 0.25))
        art.paint_object(painter, box(0, frame.top() + 33, 72), picture.icon, picture.tint, "#33200e", 24)
        art.shadow(painter, art.rounded(sign, 9), 5, 4)
        draw(painter, art.rounded(sign, 9), PARCHMENT, "#6b4a1e", 2.5)
        paint_effect(painter, art.inset(sign, 7, 4), camp.effect, largest=32)


def paint_space(painter: QPainter, rect: QRectF, travel: Icons, blocked: bool = False) -> None:
    """A place for one archaeologist, filling `rect`. Its travel icons run along the longer side."""
    outline, centre, short = art.capsule(rect), rect.center(), min(rect.width(), rect.height())
    art.shadow(painter, outline, 4, 3)
    if blocked:
        draw(painter, outline, ("#8a6a44", "#4a3420"), INK, 2)
        art.grain(painter, outline, 0.9, "wood")
        art.paint_icon(painter, box(centre.x(), centre.y(), short * 0.52), "padlock", art.fade(CREAM, 0.8))
        return
    draw(painter, outline, ("#4a4030", "#211a12"), BRASS, 2)
    upright = rect.height() >= rect.width()
    size = min(short * 0.66, (max(rect.width(), rect.height()) - short * 0.3) / max(1, len(travel)))
    for index, icon in enumerate(travel):
        offset = (index - (len(travel) - 1) / 2) * size
        paint_glyph(painter, box(centre.x() + offset * (not upright), centre.y() + offset * upright, size), icon)
