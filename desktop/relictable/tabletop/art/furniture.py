"""The fittings of every screen: ground, panels, wells, pills, buttons and the points shield."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.tabletop.art.fonts import Typeface
from relictable.tabletop.art.icons import paint_icon
from relictable.tabletop.art.palette import (
    BLACK,
    BRASS,
    CREAM,
    DISABLED_INK,
    GOLD,
    INK,
    LIBRARY_THEME,
    POINTS,
    WHITE,
    Ramp,
    Theme,
    darken,
    fade,
    lighten,
)
from relictable.tabletop.art.shapes import box, capsule, inset, rounded
from relictable.tabletop.art.sight import SIGHT, is_light, stark
from relictable.tabletop.art.strokes import draw, fitted, line, linear, radial, shadow
from relictable.tabletop.art.text import fit_line, paint_text, text_width
from relictable.tabletop.art.textures import grain

ButtonState = Literal["normal", "hover", "pressed", "disabled"]

_BUTTON_PADDING = 16
_ICON_GAP = 10


def paint_ground(painter: QPainter, rect: QRectF, theme: Theme = LIBRARY_THEME) -> None:
    """The surface that a whole screen lies on."""
    if SIGHT.high_contrast:
        painter.fillRect(rect, BLACK)
        return
    painter.fillRect(rect, radial(rect.center().x(), rect.top() + rect.height() / 3, rect.width() * 0.64, theme.ground))
    grain(painter, rounded(rect, 0), 1 if theme.ground_texture == "wood" else 0.45, theme.ground_texture)


def paint_frame(painter: QPainter, rect: QRectF, edge: Ramp = BRASS, radius: float = 14) -> None:
    """A metal edge with a hairline inside it."""
    sheen = linear((rect.left(), rect.top()), (rect.left() + rect.width() * 0.4, rect.bottom()), edge)
    draw(painter, rounded(rect, radius), None, sheen, 2.2)
    draw(painter, rounded(inset(rect, 5), max(2, radius - 4)), None, fade(edge[1], 0.28))


def paint_panel(
    painter: QPainter,
    rect: QRectF,
    fill: Ramp = LIBRARY_THEME.panel,
    edge: Ramp = BRASS,
    radius: float = 14,
    texture: str = "paper",
) -> None:
    outline = rounded(rect, radius)
    if SIGHT.high_contrast:
        middle = fill[len(fill) // 2]
        draw(painter, outline, None, BLACK, 7)
        draw(painter, outline, stark(middle, 0.9), edge[1] if is_light(middle) else WHITE, 3)
        return
    shadow(painter, outline, 10)
    draw(painter, outline, fill)
    grain(painter, outline, {"paper": 0.3, "stone": 0.55, "wood": 0.85}[texture], texture)
    paint_frame(painter, rect, edge, radius)


def sink(painter: QPainter, path: QPainterPath, depth: float = 0.38) -> None:
    """Make a hollow of any shape."""
    if SIGHT.high_contrast:
        draw(painter, path, fade(BLACK, 0.85), fade(WHITE, 0.65), 1.5)
        return
    draw(painter, path.translated(0, 1.5), None, fade(WHITE, 0.13), 1.5)
    draw(painter, path, (fade(BLACK, depth * 1.25), fade(BLACK, depth * 0.85)), fade(BLACK, 0.4), 1.5)


def paint_well(painter: QPainter, rect: QRectF, radius: float = 10, depth: float = 0.38) -> None:
    sink(painter, rounded(rect, radius), depth)


def paint_slot(painter: QPainter, rect: QRectF, colour: str = CREAM, radius: float = 11) -> None:
    """The dashed outline of a place where a piece could lie."""
    draw(painter, rounded(rect, radius), fade(BLACK, 0.28), fade(colour, 0.55), 2, (3, 3.5))


def paint_pill(
    painter: QPainter,
    rect: QRectF,
    text: str = "",
    fill: str | Ramp = ("#2a2014", "#120d08"),
    edge: str | None = GOLD,
    colour: str = CREAM,
) -> None:
    """A capsule, with a count or a word on it."""
    draw(painter, capsule(rect), fill, edge, 1.3)
    paint_text(
        painter, inset(rect, rect.height() * 0.15, 0), text, min(26, rect.height() * 0.8), colour, Typeface.HEAVY
    )


def button_width(label: str, icon: str | None = None, size: float = 22) -> float:
    """The width at which `paint_button` shows the whole label at full size."""
    icon_room = size + (_ICON_GAP if label else 0) if icon else 0
    return text_width(label, size, Typeface.HEAVY) + icon_room + 2 * _BUTTON_PADDING


def paint_button(
    painter: QPainter,
    rect: QRectF,
    label: str = "",
    icon: str | None = None,
    primary: bool = False,
    state: ButtonState = "normal",
    size: float = 22,
) -> None:
    fill: Ramp = ("#ffe9a6", "#efb94a", "#c98a26") if primary else ("#46585c", "#222f33")
    edge, ink, shine = ("#6b4512", INK, 0.6) if primary else (fade(GOLD, 0.8), CREAM, 0.18)
    if SIGHT.high_contrast:
        fill, edge, shine = ("#ffe14a",) * 2 if primary else (BLACK,) * 2, BLACK if primary else WHITE, 0
    if state == "disabled":
        fill, edge, ink, shine = ("#4a4f4e", "#363b3b"), "#6c6e66", DISABLED_INK, 0.06
    elif state == "hover":
        fill = tuple(lighten(colour, 0.16) for colour in fill)
    elif state == "pressed":
        fill, rect = tuple(darken(colour, 0.14) for colour in fill), rect.translated(0, 1.5)
    outline = rounded(rect, 10)
    if state in ("normal", "hover"):
        shadow(painter, outline, 4, 3, 0.45)
    draw(painter, outline, fill, edge, 3 if SIGHT.high_contrast else 1.5)
    line(painter, (rect.left() + 10, rect.top() + 3), (rect.right() - 10, rect.top() + 3), fade(WHITE, shine), 1.5)

    icon_room = size + (_ICON_GAP if label else 0) if icon else 0
    label, label_size = fit_line(label, rect.width() - icon_room - _BUTTON_PADDING, size, Typeface.HEAVY)
    width = text_width(label, label_size, Typeface.HEAVY)
    left = rect.center().x() - (width + icon_room) / 2
    if icon:
        paint_icon(painter, box(left + size / 2, rect.center().y(), size + 3), icon, ink)
    words = QRectF(left + icon_room, rect.top(), width + 1, rect.height())
    paint_text(painter, words, label, label_size, ink, Typeface.HEAVY, "left")


def paint_points(painter: QPainter, rect: QRectF, points: int | str) -> None:
    """A purple shield bearing a number of points."""
    shield = QPainterPath(QPointF(-14, -13))
    shield.quadTo(0, -18, 14, -13)
    shield.lineTo(14, 3)
    shield.quadTo(13, 12, 0, 17)
    shield.quadTo(-13, 12, -14, 3)
    shield.closeSubpath()
    with fitted(painter, rect, 31):
        draw(painter, shield, None, "#1e1028", 4)
        draw(painter, shield, POINTS, "#f1d894", 1.4)
        paint_text(painter, box(0, -0.5, 24, 26), str(points).replace("-", "−"), 22, WHITE, Typeface.HEAVY, floor=9)
