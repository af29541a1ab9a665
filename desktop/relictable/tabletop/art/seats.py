"""A seat's mark, name and portrait. The colour never appears without the shape."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.tabletop.art.busts import Bust, paint_bust
from relictable.tabletop.art.fonts import Typeface
from relictable.tabletop.art.icons import paint_icon
from relictable.tabletop.art.palette import (
    BRASS,
    CREAM,
    GOLD,
    OUTLINE,
    SEAT_COLOURS,
    SEAT_SHAPES,
    TINTS,
    darken,
    lighten,
    shaded,
)
from relictable.tabletop.art.shapes import box, ellipse, regular, rounded, star
from relictable.tabletop.art.strokes import draw, fitted, placed, radial, shadow
from relictable.tabletop.art.text import SMALLEST_TEXT, paint_text, text_width

_FACES = (
    Bust("#e8b88c", "#6a3418", "#8a6a34", ("bob", "parting", "bush hat", "scarf"), hat="#d8b878"),
    Bust("#c08858", "#2a1a14", "#6a4424", ("flying cap", "goggles", "moustache"), hat="#8a5a30"),
    Bust("#f0c8a4", "#d8d4cc", "#a89468", ("cropped", "beard", "spectacles", "sun helmet"), hat="#f0e4c0"),
    Bust("#8a5634", "#1e1614", "#e0d0a8", ("long hair", "parting", "earrings", "bowler"), hat="#7a3450"),
    Bust("#e4b888", "#221a1c", "#34486a", ("cropped", "spectacles", "bow tie")),
    Bust("#f2c8a0", "#b8501c", "#3c5a44", ("curls", "headscarf"), hat="#2a8a90"),
)
# How large an icon can be inside each shape, and how far below the middle it sits, in radii.
_ROOM = {"triangle": (1.1, 0.24), "diamond": (1.25, 0.0), "star": (1.05, 0.05)}


def seat_shape(seat: int, x: float, y: float, radius: float) -> QPainterPath:
    """The seat's shape, sized to look as large as a circle of that radius."""
    match SEAT_SHAPES[seat]:
        case "circle":
            return ellipse(x, y, radius)
        case "square":
            return rounded(box(x, y, radius * 1.76), radius * 0.2)
        case "triangle":
            return regular(x, y + radius * 0.26, radius * 1.36, 3)
        case "diamond":
            return regular(x, y, radius * 1.22, 4)
        case "hexagon":
            return regular(x, y, radius * 1.1, 6)
        case _:
            return star(x, y + radius * 0.08, radius * 1.3, 5, 0.55)


def paint_seat_mark(painter: QPainter, rect: QRectF, seat: int, icon: str | None = None) -> None:
    """A token in the seat's colour and shape, perhaps stamped with an icon."""
    colour, radius = SEAT_COLOURS[seat], 18
    shape = seat_shape(seat, 0, 0, radius)
    with fitted(painter, rect, 42):
        shadow(painter, shape, 3, 3, 0.5)
        draw(painter, shape, None, OUTLINE, 5)
        draw(painter, shape, shaded(colour), lighten(colour, 0.7), 1.5)
        if icon:
            size, drop = _ROOM.get(SEAT_SHAPES[seat], (1.45, 0.0))
            paint_icon(painter, box(0, drop * radius, size * radius), icon, OUTLINE)


def paint_seat_name(
    painter: QPainter,
    rect: QRectF,
    name: str,
    level: str,
    size: float = 24,
    colour: str = CREAM,
    face: Typeface = Typeface.HEADING,
) -> None:
    """From the left, and followed by a computer's level, for which a long name gives way."""
    gap = 7
    kept = text_width(level, SMALLEST_TEXT, Typeface.BODY) + gap + 1 if level else 0
    taken = paint_text(painter, rect.adjusted(0, 0, -kept, 0), name, size, colour, face, "left")
    paint_text(painter, rect.adjusted(taken + gap, 2, 0, 2), level, SMALLEST_TEXT, GOLD, Typeface.BODY, "left")


def paint_portrait(
    painter: QPainter, rect: QRectF, seat: int, likeness: str | Bust | None = None, marked: bool = True
) -> None:
    """A round portrait on the seat's colour, with its mark at the lower right: an icon, a face or the seat's own."""
    colour, disc = SEAT_COLOURS[seat], ellipse(0, 0, 30)
    with fitted(painter, rect, 64):
        shadow(painter, disc, 4, 3)
        backdrop = lighten(colour, 0.35), darken(colour, 0.45)
        draw(painter, disc, radial(0, -9, 42, backdrop))
        with placed(painter, clip=disc):
            if isinstance(likeness, str):
                paint_icon(painter, box(0, 4, 52), likeness, TINTS["skin"], "#22150c", 22)
            else:
                paint_bust(painter, box(0, 1, 64), likeness or _FACES[seat], backdrop)
        draw(painter, disc, None, BRASS, 3.2)
        if marked:
            paint_seat_mark(painter, box(22, 22, 22), seat)
