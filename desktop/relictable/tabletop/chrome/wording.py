"""What the prompt bar says, and how that is set in the room that its buttons leave."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tabletop import art

_MARK_ROOM = 58
_NAME_ROOMS = (210, 120)
_RULE_ROOM = 26
_GAP = 16
_ALARM = "#9c2410"
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


@dataclass(frozen=True, slots=True)
class Wording:
    seat: int | None
    name: str
    title: str
    detail: str = ""
    alarm: bool = False
    is_news: bool = False
    """The detail tells of a move, as the log does, so its last sentences may be left out."""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name and f"{self.name}:", self.title, self.detail]))


class Setting(NamedTuple):
    """Measures are at the ordinary text size, and the whole is enlarged by `scale`."""

    rows: tuple[tuple[str, str], ...]
    """Each row's share of the title and of the detail."""
    sizes: tuple[int, int]
    name_room: float
    scale: float
    whole: bool = True


def _flowed(wording: Wording, room: float, sizes: tuple[int, int], run_on: bool) -> tuple[tuple[str, str], ...]:
    rows = [(words, "") for words in art.wrap(wording.title, room, sizes[0], art.Typeface.HEAVY)]
    detail = " ".join(wording.detail.split())
    if rows and detail and run_on:
        left = room - art.text_width(rows[-1][0], sizes[0], art.Typeface.HEAVY) - _GAP
        if art.text_width(detail.split()[0], sizes[1], art.Typeface.BODY) < left - 1:
            first = art.wrap(detail, left, sizes[1])[0]
            rows[-1], detail = (rows[-1][0], first), detail[len(first) :].lstrip()
    return (*rows, *(("", words) for words in art.wrap(detail, room, sizes[1])))


def _settings(wording: Wording, width: float, height: float, text_scale: float) -> Iterator[Setting]:
    """Those that fit, from the best: large type on one line, then more lines, a shorter name, and smaller type."""
    name = art.text_width(wording.name, 22, art.Typeface.TITLE) + 1
    for scale in dict.fromkeys((text_scale, (text_scale * 2 + 1) / 3, (text_scale + 2) / 3, 1)):
        for name_room in dict.fromkeys(min(name, most) + _RULE_ROOM if wording.name else 0 for most in _NAME_ROOMS):
            room = width / scale - _MARK_ROOM - name_room - 2
            for sizes, run_on in (((26, 22), True), ((26, 21), True), ((23, 19), False), ((20, 18), True)):
                rows = _flowed(wording, room, sizes, run_on)
                if len(rows) <= (1 if sizes[0] == 26 else (height / scale - 8) // _pitch(sizes)):
                    yield Setting(rows, sizes, name_room, scale)


def _pitch(sizes: tuple[int, int]) -> float:
    return sizes[1] + 3


@lru_cache(maxsize=64)
def set_words(wording: Wording, width: float, height: float, text_scale: float) -> Setting:
    if best := next(_settings(wording, width, height, text_scale), None):
        return best
    sentences = _SENTENCE_END.split(wording.detail) if wording.is_news else []
    for count in range(min(8, len(sentences) - 1), 0, -1):
        shorter = replace(wording, detail=" ".join([*sentences[:count], "…"]))
        if best := next(_settings(shorter, width, height, text_scale), None):
            return best._replace(whole=False)
    rows = ((wording.title, ""),) * bool(wording.title) + (("", wording.detail),) * bool(wording.detail)
    return Setting(rows, (20, 18), (_NAME_ROOMS[-1] + _RULE_ROOM) * bool(wording.name), 1, whole=False)


def paint_words(painter: QPainter, rect: QRectF, wording: Wording, setting: Setting) -> None:
    mark = art.box(rect.left() + 31, rect.center().y(), 36)
    if wording.seat is None:
        art.paint_object(painter, mark, "trophy-cup", "gold")
    else:
        art.paint_seat_mark(painter, mark, wording.seat)
    rect = rect.adjusted(_MARK_ROOM, 0, 0, 0)
    if room := setting.name_room:
        name = QRectF(rect.left(), rect.top(), room - _RULE_ROOM, rect.height())
        art.paint_text(painter, name, wording.name, 22, art.SOFT_INK, art.Typeface.TITLE, "left")
        x = rect.left() + room - _RULE_ROOM / 2
        art.line(painter, (x, rect.top() + 14), (x, rect.bottom() - 14), art.fade(art.SOFT_INK, 0.4), 1.5)
        rect.adjust(room, 0, 0, 0)
    ink, soft = (_ALARM, _ALARM) if wording.alarm else (art.INK, art.SOFT_INK if wording.title else art.INK)
    for index, (title, detail) in enumerate(setting.rows):
        y = rect.center().y() + (index - (len(setting.rows) - 1) / 2) * _pitch(setting.sizes)
        row = QRectF(rect.left(), y - 15, rect.width(), 30)
        used = art.paint_text(painter, row, title, setting.sizes[0], ink, art.Typeface.HEAVY, "left")
        row.adjust(used + _GAP * bool(used), 1, 0, 1)
        art.paint_text(painter, row, detail, setting.sizes[1], soft, art.Typeface.BODY, "left")
