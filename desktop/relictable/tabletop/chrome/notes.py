"""Things that float over the table: a notice, such as a refusal's reason, and the curtain's plaque."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import (
    Command,
    Control,
    Look,
    button,
    enlarged,
    fitting_scale,
    in_a_row,
    paint_plate,
    paint_rule,
)
from relictable.tabletop.depths import CONTROLS, NOTES
from relictable.tabletop.geometry import Obstacles, around, centre_of, clearest
from relictable.tabletop.layout import Area, Piece, Point, face

_TEXT_SIZE = 22


def _paint_notice(painter: QPainter, rect: QRectF, text: str, footroom: float) -> None:
    art.paint_panel(painter, rect, ("#5a2416", "#2e1009"), ("#ffd9b8", art.WARNING, "#a04a2c"), 16)
    words = rect.adjusted(62, 14, -20, -14 - footroom)
    art.paint_icon(painter, art.box(rect.left() + 35, words.center().y(), 30), "info", art.WARNING)
    art.paint_paragraph(painter, words, text, _TEXT_SIZE, art.CREAM, art.Typeface.BOLD, "left")


def take_back_button() -> Control:
    hint = "Goes back to before your last move. The shuffle stays the same, and the result is marked as assisted."
    return button("take back", Command.TAKE_BACK, Look("Take back anyway", "anticlockwise-rotation"), hint=hint)


def notice(text: str, beside: Area, obstacles: Obstacles, remedy: Control | None) -> list[Control]:
    """A passing message. Only its button, if it has one, stops the mouse."""
    room = min(560, max(art.text_width(line, _TEXT_SIZE) for line in text.split("\n")) + 4)
    footroom = 54 if remedy else 0
    width = round(max(room, remedy.width if remedy else 0)) + 82
    height = min(400, round(art.paragraph_height(text, width - 82, _TEXT_SIZE, art.Typeface.BOLD))) + 32 + footroom
    scale = fitting_scale(width, height)
    size = width * scale, height * scale
    spots = around(beside, *size)
    # The hand may lie against the middle of the bar, so a notice can slide towards either end.
    spots += [(x + beside[2] * share / 8, y) for x, y in spots[:2] for share in range(-3, 4)]
    x, y = clearest(spots, *size, [*obstacles, (beside, 20)], centre_of(beside))
    controls = [Control(Piece("@notice", face(_paint_notice, width, height, text, footroom), x, y, z=NOTES))]
    if remedy:
        controls.append(remedy.at(x + width / 2 - remedy.width / 2 - 18, y + height / 2 - 38, NOTES + 1))
    return enlarged(controls, (x, y), scale)


def _paint_plaque(painter: QPainter, rect: QRectF, seat: int, name: str, theme: art.Theme) -> None:
    paint_plate(painter, rect, theme)
    art.paint_portrait(painter, art.box(rect.left() + 84, rect.center().y(), 112), seat)
    words = QRectF(rect.left() + 160, rect.top() + 16, rect.width() - 184, 40)
    art.paint_title(painter, words, name, 30)
    paint_rule(painter, words.left(), words.right(), words.bottom() + 2, theme)
    advice = "Your turn. Everyone else, look away."
    art.paint_text(painter, words.translated(0, 42), advice, 21, theme.muted, art.Typeface.BODY)


def curtain_plaque(seat: int, name: str, theme: art.Theme, at: Point, decline: Control | None = None) -> list[Control]:
    """`decline` is a button for saying no without uncovering."""
    width, height = 520 + (round(decline.width) if decline else 0), 170
    scale = fitting_scale(width, height)
    x, y = clearest([at], width * scale, height * scale, [], at)
    plate = face(_paint_plaque, width, height, seat, name, theme)
    uncover = button("uncover", Command.UNCOVER, Look("Uncover my cards", "semi-closed-eye", primary=True), height=48)
    controls = [
        Control(Piece("@curtain", plate, x, y, f"{name}’s turn. The hands are covered.", CONTROLS + 20)),
        *in_a_row([uncover, *filter(None, [decline])], (x + 68, y + 42), CONTROLS + 21),
    ]
    return enlarged(controls, (x, y), scale)
