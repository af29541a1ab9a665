"""Text that always fits its box: it shrinks to a floor, then ends in an ellipsis. It is never read as markup."""

from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QTextLayout, QTextOption

from relictable.tabletop.art.fonts import Typeface, font
from relictable.tabletop.art.palette import BLACK, CREAM, DISABLED_INK, GILT, INK, OUTLINE, WHITE, Ramp
from relictable.tabletop.art.scripts import emoji_runs, in_reading_order
from relictable.tabletop.art.shapes import box
from relictable.tabletop.art.sight import SIGHT, is_light, stark
from relictable.tabletop.art.strokes import draw, linear, placed

Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 18
LINE_SPACING = 1.15
_EMOJI_SIZE = 96
_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}


@lru_cache(maxsize=256)
def _metrics(face: Typeface, size: int) -> QFontMetricsF:
    return QFontMetricsF(font(face, size))


def text_width(text: str, size: float = 22, face: Typeface = Typeface.BOLD) -> float:
    return _metrics(face, round(size)).horizontalAdvance(text)


def _elide(text: str, width: float, size: int, face: Typeface) -> str:
    if text_width(text, size, face) <= width:
        return text
    cut = _metrics(face, size).elidedText(text, Qt.TextElideMode.ElideRight, width)
    return f"{cut[:-1].rstrip()}…" if cut.endswith("…") else cut


def shortened(name: str, width: float, size: float = 22, face: Typeface = Typeface.BOLD) -> str:
    """A name for use within a sentence, whose other words must not be the ones that are cut."""
    return _elide(name, width, round(size), face)


def fit_line(text: str, width: float, size: float, face: Typeface, floor: float = SMALLEST_TEXT) -> tuple[str, int]:
    """What to write on one line of this width, and at what size."""
    text = " ".join(text.splitlines()).replace("\t", " ")
    fitting = round(size)
    while fitting > floor and text_width(text, fitting, face) > width:
        fitting -= 1
    return _elide(text, width, fitting, face), fitting


@lru_cache(maxsize=1024)
def wrap(text: str, width: float, size: float = 22, face: Typeface = Typeface.BODY) -> tuple[str, ...]:
    """Break text into lines no wider than `width`, between words where it can."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in text.replace("\t", " ").splitlines():
        layout = QTextLayout(paragraph, font(face, size))
        layout.setTextOption(option)
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts in UTF-16 units.
        layout.beginLayout()
        while (row := layout.createLine()).isValid():
            row.setLineWidth(width)
            start = 2 * row.textStart()
            lines.append(units[start : start + 2 * row.textLength()].decode("utf-16-le", "replace").rstrip())
        layout.endLayout()
    return tuple(lines)


def paragraph_height(text: str, width: float, size: float = 22, face: Typeface = Typeface.BODY) -> float:
    """The height that `paint_paragraph` needs to show all of the text without shrinking it."""
    return len(wrap(text, width, size, face)) * round(size) * LINE_SPACING


def fit_paragraph(
    text: str, width: float, height: float, size: float, face: Typeface, floor: float = SMALLEST_TEXT
) -> tuple[tuple[str, ...], int]:
    """The lines to write in a box, and at what size."""
    height += 0.01  # A box sized by paragraph_height must not lose a line to rounding.
    fitting = round(size)
    while fitting > floor and paragraph_height(text, width, fitting, face) > height:
        fitting -= 1
    lines = wrap(text, width, fitting, face)
    room = max(1, int(height / (fitting * LINE_SPACING)))
    if len(lines) > room:
        lines = (*lines[: room - 1], _elide(lines[room - 1] + "…", width, fitting, face))
    return lines, fitting


def _half_capital(size: float, face: Typeface) -> float:
    return size * (0.35 if face in (Typeface.TITLE, Typeface.HEADING) else 0.3)


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float = 22,
    colour: str | Ramp = CREAM,
    face: Typeface = Typeface.BOLD,
    align: Align = "centre",
    outline: str | None = None,
    floor: float = SMALLEST_TEXT,
) -> float:
    """One line, centred on the height of `rect`. Returns the width that it took."""
    text, size = fit_line(text, rect.width(), min(size, max(floor, rect.height() * 1.1)), face, floor)
    width = text_width(text, size, face)
    baseline = rect.center().y() + _half_capital(size, face)
    start = QPointF(rect.left() + (rect.width() - width) * _SHARE_OF_SLACK[align], baseline)
    if SIGHT.high_contrast and colour != DISABLED_INK:
        # Whatever lies behind, the letters stand on their opposite.
        colour = stark(colour if isinstance(colour, str) else colour[0])
        outline = BLACK if is_light(colour) else WHITE
    _write(painter, start, text, size, face, colour, outline)
    return width


def _write(
    painter: QPainter, start: QPointF, text: str, size: float, face: Typeface, colour: str | Ramp, outline: str | None
) -> None:
    runs = emoji_runs(text)
    for index, run in enumerate(runs):
        if index % 2:
            place = QRectF(start.x(), start.y() - size, text_width(run, size, face), size * 1.3)
            painter.drawImage(place, _emoji(run, face, colour if isinstance(colour, str) else colour[0]))
        else:
            _write_words(painter, start, in_reading_order(run), size, face, colour, outline)
        if len(runs) > 1:
            start = start + QPointF(text_width(run, size, face), 0)


@lru_cache(maxsize=32)
def _emoji(run: str, face: Typeface, colour: str) -> QImage:
    """Drawn apart, since Qt leaves a colour font out of a path, and misplaces what follows it on a scaled painter."""
    size = max(1, round(text_width(run, _EMOJI_SIZE, face))), round(_EMOJI_SIZE * 1.3)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        _write_words(painter, QPointF(0, _EMOJI_SIZE), run, _EMOJI_SIZE, face, colour, None)
    return image


def _write_words(
    painter: QPainter, start: QPointF, text: str, size: float, face: Typeface, colour: str | Ramp, outline: str | None
) -> None:
    if outline is None and isinstance(colour, str):
        painter.save()
        painter.setFont(font(face, size))
        painter.setPen(QColor(colour))
        painter.drawText(start, text)
        painter.restore()
        return
    letters = QPainterPath()
    letters.setFillRule(Qt.FillRule.WindingFill)
    letters.addText(start, font(face, size), text)
    if outline is not None:
        draw(painter, letters, None, outline, 1.5 + size * 0.09)
    middle = start.y() - _half_capital(size, face)
    top, bottom = (0, middle - size * 0.4), (0, middle + size * 0.4)
    draw(painter, letters, colour if isinstance(colour, str) else linear(top, bottom, colour))


def paint_narrowed(
    painter: QPainter, rect: QRectF, text: str, size: int, colour: str, face: Typeface, narrowest: float = 0.8
) -> None:
    """A line on a component. It is narrowed before it is made smaller, which keeps it legible on a small screen."""
    squeeze = min(1.0, max(narrowest, rect.width() / (text_width(text, size, face) + 1)))
    with placed(painter, rect.center().x(), rect.center().y()):
        painter.scale(squeeze, 1)
        paint_text(painter, box(0, 0, rect.width() / squeeze, 26), text, size, colour, face, floor=14)


def paint_title(
    painter: QPainter, rect: QRectF, text: str, size: float = 56, colour: str | Ramp = GILT, align: Align = "centre"
) -> float:
    """Gilded, outlined capitals. Returns the width that they took."""
    return paint_text(painter, rect, text, size, colour, Typeface.TITLE, align, OUTLINE)


def paint_paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float = 22,
    colour: str = INK,
    face: Typeface = Typeface.BODY,
    align: Align = "centre",
    from_top: bool = False,
    floor: float = SMALLEST_TEXT,
) -> float:
    """Wrapped lines, centred on the height of `rect` unless `from_top`. Returns the height that they took."""
    lines, size = fit_paragraph(text, rect.width(), rect.height(), size, face, floor)
    step = size * LINE_SPACING
    top = rect.top() if from_top else rect.center().y() - step * len(lines) / 2
    for index, words in enumerate(lines):
        row = QRectF(rect.left() - 0.5, top + index * step, rect.width() + 1, step)
        paint_text(painter, row, words, size, colour, face, align, floor=size)
    return step * len(lines)
