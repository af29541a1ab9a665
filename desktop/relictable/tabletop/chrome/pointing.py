"""Rings and arrows that point at pieces, and the note that goes with them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from relictable.tabletop import art
from relictable.tabletop.chrome.controls import Control, Look, button, enlarged, fitting_scale, in_a_row, row_width
from relictable.tabletop.depths import CONTROLS
from relictable.tabletop.geometry import Obstacles, anywhere, clearest, covers
from relictable.tabletop.layout import Piece, Point, face

POINTER = "#ff7ad9"
"""Unlike every other mark on a table."""
_DEPTH = CONTROLS + 70
_WIDTH = 560
_PAD = 26
_TEXT_SIZE = 24
_HEAD = 58
_FOOT = 66


def _paint_ring(painter: QPainter, rect: QRectF) -> None:
    ring = art.rounded(art.inset(rect, -7), 16)
    art.draw(painter, ring, None, art.fade(POINTER, 0.35), 18)
    art.draw(painter, ring, None, art.OUTLINE, 9)
    art.draw(painter, ring, None, POINTER, 5)


def ring(piece: Piece) -> Control:
    picture = face(_paint_ring, piece.face.width, piece.face.height)
    return Control(Piece(f"@ring {piece.key}", picture, piece.x, piece.y, z=_DEPTH, turn=piece.turn))


def _paint_arrow(painter: QPainter, rect: QRectF, across: int, down: int) -> None:
    x, y, length = rect.center().x(), rect.center().y(), math.hypot(across, down)
    with art.placed(painter, x, y, turn=math.degrees(math.atan2(down, across))):
        tip, shaft = length / 2, QPainterPath()
        shaft.moveTo(-tip, 0)
        shaft.lineTo(tip - 26, 0)
        art.draw(painter, shaft, None, art.OUTLINE, 12)
        art.draw(painter, shaft, None, POINTER, 7)
        art.draw(painter, art.polygon([(tip, 0), (tip - 32, -16), (tip - 32, 16)]), POINTER, art.OUTLINE, 2.5)


def arrow(source: Piece, target: Piece) -> list[Control]:
    """From the edge of one to the edge of the other; nothing if they all but touch."""
    line = [
        (source.x + (target.x - source.x) * n / 200, source.y + (target.y - source.y) * n / 200) for n in range(201)
    ]
    clear = [point for point in line if not covers(source, point, 8) and not covers(target, point, 4)]
    if not clear or math.dist(clear[0], clear[-1]) < 44:
        return []
    (left, top), (right, bottom) = clear[0], clear[-1]
    across, down = round(right - left), round(bottom - top)
    picture = face(_paint_arrow, abs(across) + 2, abs(down) + 2, across, down)
    return [Control(Piece("@arrow", picture, (left + right) / 2, (top + bottom) / 2, z=_DEPTH))]


@dataclass(frozen=True, slots=True)
class Answer:
    name: str
    label: str
    act: Callable[[], object]
    primary: bool = False


@dataclass(frozen=True, slots=True)
class Note:
    icon: str
    heading: str
    text: str
    lead: str = ""
    """In heavy type, above the text."""
    small: str = ""
    """In small type, under the text."""
    corner: str = ""
    """Beside the buttons."""

    def paragraphs(self) -> list[tuple[str, int, art.Typeface, str]]:
        styled = (
            (self.lead, 26, art.Typeface.HEAVY, art.INK),
            (self.text, _TEXT_SIZE, art.Typeface.BODY, art.INK),
            (self.small, 20, art.Typeface.BODY, art.SOFT_INK),
        )
        return [each for each in styled if each[0]]

    @property
    def height(self) -> int:
        room = _WIDTH - 2 * _PAD
        text = sum(
            art.paragraph_height(words, room, size, typeface) + 8 for words, size, typeface, _ in self.paragraphs()
        )
        return 2 * round((_HEAD + text + _FOOT) / 2)


def _paint_note(painter: QPainter, rect: QRectF, note: Note) -> None:
    art.paint_panel(painter, rect, art.PARCHMENT, (art.lighten(POINTER, 0.5), POINTER, art.darken(POINTER, 0.4)), 18)
    head = QRectF(rect.left() + _PAD, rect.top() + 16, rect.width() - 2 * _PAD, 34)
    art.paint_icon(painter, art.box(head.left() + 15, head.center().y(), 30), note.icon, "#8c1f6e")
    art.paint_text(painter, head.adjusted(40, 0, 0, 0), note.heading, 23, "#8c1f6e", art.Typeface.TITLE, "left")
    room = QRectF(head.left(), rect.top() + _HEAD, head.width(), rect.height())
    for words, size, typeface, ink in note.paragraphs():
        room.translate(0, art.paint_paragraph(painter, room, words, size, ink, typeface, "left", from_top=True) + 8)
    corner = QRectF(head.left(), rect.bottom() - _FOOT + 8, 110, 42)
    art.paint_text(painter, corner, note.corner, 20, art.SOFT_INK, art.Typeface.ITALIC, "left")


def place_note(note: Note, obstacles: Obstacles, near: Point) -> Point:
    scale = fitting_scale(_WIDTH, note.height)
    return clearest(
        anywhere(), _WIDTH * scale, note.height * scale, [(area, weight * 3) for area, weight in obstacles], near
    )


def note_controls(key: str, note: Note, answers: Sequence[Answer], at: Point) -> list[Control]:
    name = " ".join([f"{note.heading}.", *(words for words, *_ in note.paragraphs())])
    plate = Piece(f"@{key}", face(_paint_note, _WIDTH, note.height, note), *at, name, _DEPTH + 1)
    buttons = [button(f"{key} {each.name}", each.act, Look(each.label, primary=each.primary)) for each in answers]
    middle = at[0] + _WIDTH / 2 - _PAD - row_width(buttons) / 2, at[1] + note.height / 2 - _FOOT + 29
    controls = [Control(plate), *in_a_row(buttons, middle, _DEPTH + 2)]
    return enlarged(controls, at, fitting_scale(_WIDTH, note.height))
