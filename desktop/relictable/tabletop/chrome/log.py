"""The log: the whole game in sentences, newest at the foot. Names are drawn as text, and cards can be pointed at."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import Sentence, What, Who
from relictable.tabletop import art
from relictable.tabletop.chrome.bar import grown
from relictable.tabletop.chrome.controls import (
    Command,
    Control,
    Look,
    button,
    close_button,
    enlarged,
    in_a_row,
    paint_plate,
)
from relictable.tabletop.depths import CONTROLS
from relictable.tabletop.geometry import centre_of
from relictable.tabletop.layout import Area, Piece, face, paint_nothing
from relictable.tabletop.table import Table

_WIDTH = 620
_MARGIN = 30
_ROOM = _WIDTH - 2 * _MARGIN
_LINE = 27
_SIZE = 21
_MARK = 24
_DEPTH = CONTROLS + 100


def page() -> int:
    """How many sentences one press of Earlier or Later moves: fewer than a pageful."""
    return round(12 / art.SIGHT.text_scale**2)


class _Run(NamedTuple):
    x: float
    width: float
    text: str
    seat: int | None = None
    component: str = ""


def _lines(sentence: Sentence, names: Sequence[str]) -> list[tuple[_Run, ...]]:
    lines: list[list[_Run]] = [[]]
    x = 0.0
    for part in sentence.parts:
        if isinstance(part, Who):
            runs = [_Run(0, art.text_width(names[part.seat], _SIZE) + _MARK, names[part.seat], part.seat)]
        elif isinstance(part, What):
            runs = [_Run(0, art.text_width(part.name, _SIZE), part.name, component=part.id)]
        else:
            words = re.findall(r"\s+|\S+", part)
            runs = [_Run(0, art.text_width(word, _SIZE, art.Typeface.BODY), word) for word in words]
        for run in runs:
            width = min(run.width, _ROOM - 40)
            if x + width > _ROOM - 12 and any(map(str.isalnum, run.text)) and not run.text.startswith("’"):
                lines.append([])
                x = 18
            lines[-1].append(run._replace(x=x, width=width))
            x += width
    return [tuple(line) for line in lines]


def _paint_runs(painter: QPainter, rect: QRectF, runs: tuple[_Run, ...], theme: art.Theme) -> None:
    for run in runs:
        box = QRectF(rect.left() + run.x, rect.top(), run.width + 1, rect.height())
        if run.seat is not None:
            art.paint_seat_mark(painter, art.box(box.left() + 9, box.center().y(), 18), run.seat)
            art.paint_text(painter, box.adjusted(_MARK, 0, 0, 0), run.text, _SIZE, art.WHITE, align="left")
        elif run.component:
            art.paint_text(painter, box, run.text, _SIZE, theme.accent, align="left")
            foot = box.bottom() - 2
            art.line(painter, (box.left(), foot), (box.right(), foot), art.fade(theme.accent, 0.6), 1.2, (1, 3))
        elif run.text.strip():
            art.paint_text(painter, box, run.text, _SIZE, theme.text, art.Typeface.BODY, "left")


def _paint_heading(painter: QPainter, rect: QRectF, text: str, theme: art.Theme) -> None:
    art.paint_well(painter, rect, 8)
    art.paint_text(painter, art.inset(rect, 10, 0), text, 21, theme.accent, art.Typeface.HEADING)


def log_controls(
    sentences: Sequence[Sentence], names: Sequence[str], table: Table, bar: Area, skipped: int
) -> list[Control]:
    """Shows the sentences that fit, leaving out the last `skipped`. It keeps clear of the bar where there is room."""
    scale = art.SIGHT.text_scale
    height = grown(bar)[1] - 20 if bar[1] > 560 else 1060
    area = (1910 - _WIDTH, 10, _WIDTH, round(height / scale))
    x, y = centre_of(area)
    theme, foot = table.theme, area[1] + area[3]
    controls = [Control(Piece("@log", face(paint_plate, _WIDTH, area[3], theme, "Log"), x, y, "Log", _DEPTH))]
    blocks: list[tuple[int, Sentence, list[tuple[_Run, ...]]]] = []
    room = area[3] - 160
    for number in range(len(sentences) - skipped - 1, -1, -1):
        lines = [] if sentences[number].heading else _lines(sentences[number], names)
        room -= len(lines) * _LINE + 5 if lines else 44
        if room < 0:
            break
        blocks.append((number, sentences[number], lines))
    top = area[1] + 88
    for number, sentence, lines in reversed(blocks):
        controls += map(Control, _block(f"@log {number}", sentence.text(names), lines, table, x, top))
        top += len(lines) * _LINE + 5 if lines else 44
    if not sentences:
        controls += map(Control, _block("@log empty", "Nothing has happened yet", [], table, x, top))
    at_start = not blocks or blocks[-1][0] == 0
    paging = [
        button("earlier", Command.LOG_BACK, Look("Earlier", state="disabled" if at_start else "normal")),
        button("later", Command.LOG_ON, Look("Later", state="normal" if skipped else "disabled")),
    ]
    controls += [*in_a_row(paging, (x, foot - 40), _DEPTH + 2), close_button(area, _DEPTH + 2, Command.LOG)]
    return enlarged(controls, (1910, 10), scale)


def _block(key: str, text: str, lines: list[tuple[_Run, ...]], table: Table, x: float, top: float) -> list[Piece]:
    if not lines:
        return [Piece(key, face(_paint_heading, _ROOM, 34, text, table.theme), x, top + 21, text, _DEPTH + 1)]
    pieces = []
    for row, runs in enumerate(lines):
        y = top + (row + 0.5) * _LINE
        picture = face(_paint_runs, _ROOM, _LINE, runs, table.theme)
        pieces.append(Piece(f"{key} {row}", picture, x, y, "" if row else text, _DEPTH + 1))
        for run in runs:
            if run.component:
                spot, middle = face(paint_nothing, run.width, _LINE), x - _ROOM / 2 + run.x + run.width / 2
                zoom = table.zoom(run.component)
                pieces.append(Piece(f"{key} {row} {run.x}", spot, middle, y, run.text, _DEPTH + 2, zoom=zoom))
    return pieces
