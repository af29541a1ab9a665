"""Setting glyphs and short words in one or two rows, as large as their box allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.tables.arnak.art.glyphs import glyph_width, paint_glyph
from relictable.tabletop import art
from relictable.tabletop.art import Typeface


@dataclass(frozen=True)
class Glyph:
    name: str
    number: int | None = None
    struck_out: bool = False


class Sign(Enum):
    YIELDS = auto()  # The triangle between a price and what it buys.
    BREAK = auto()  # A little space, and a good place to start the second row.


# A string is written as it stands.
Mark = Glyph | Sign | str
Phrase = tuple[Mark, ...]

# These are all shares of a row's height.
_GAP = 0.07
_SIGN_WIDTHS = {Sign.YIELDS: 0.42, Sign.BREAK: 0.06}
_WORD_SIZE, _SYMBOL_SIZE = 0.72, 0.84
# Words are measured and drawn at one size and then scaled, so that a row's width is proportional to its height.
_TYPE_SIZE = 24


def _is_word(text: str) -> bool:
    return any(letter.isalpha() for letter in text)


def _type_share(text: str) -> float:
    return _WORD_SIZE if _is_word(text) else _SYMBOL_SIZE


def _width(mark: Mark) -> float:
    if isinstance(mark, Glyph):
        return glyph_width(mark.name)
    if isinstance(mark, Sign):
        return _SIGN_WIDTHS[mark]
    return art.text_width(mark, _TYPE_SIZE, Typeface.HEAVY) / _TYPE_SIZE * _type_share(mark) + 0.06


def phrase_width(row: Phrase, size: float = 1) -> float:
    """The width of a phrase set in one row of this height."""
    return (sum(map(_width, row)) + _GAP * (len(row) - 1)) * size


def _settings(phrase: Phrase) -> Iterator[tuple[tuple[Phrase, ...], float]]:
    """Each way to set the phrase, with how well it reads."""
    # Words run together on one row, so a wordy phrase prefers to break where it may.
    wordy = Sign.BREAK in phrase and any(isinstance(mark, str) and _is_word(mark) for mark in phrase)
    yield (phrase,), 0.8 if wordy else 1.0
    for cut in range(1, len(phrase)):
        if phrase[cut] is Sign.BREAK:
            yield (phrase[:cut], phrase[cut + 1 :]), 0.98
        elif phrase[cut - 1] is not Sign.BREAK:
            yield (phrase[:cut], phrase[cut:]), 0.72


def set_phrase(phrase: Phrase, width: float, height: float, largest: float) -> tuple[tuple[Phrase, ...], float]:
    """The rows that show the phrase best in a box, and their height."""

    def size(rows: tuple[Phrase, ...]) -> float:
        return min(largest, height / (len(rows) + _GAP * (len(rows) - 1)), width / max(map(phrase_width, rows)))

    rows, _ = max(_settings(phrase), key=lambda setting: size(setting[0]) * setting[1])
    return rows, size(rows)


def _paint_mark(painter: QPainter, x: float, y: float, size: float, mark: Mark, ink: str) -> None:
    if isinstance(mark, Glyph):
        paint_glyph(painter, art.box(x, y, size), mark.name, mark.number)
        if mark.struck_out:
            reach = size * 0.42
            for colour, width in ((art.WHITE, 0.17), ("#d0281c", 0.11)):
                art.line(painter, (x - reach, y + reach), (x + reach, y - reach), colour, size * width)
    elif mark is Sign.YIELDS:
        art.draw(painter, art.regular(x - size * 0.05, y, size * 0.24, 3, 0), ink)
    elif isinstance(mark, str):
        with art.placed(painter, x, y, scale=size * _type_share(mark) / _TYPE_SIZE):
            room = art.box(0, 0, art.text_width(mark, _TYPE_SIZE, Typeface.HEAVY) + 2, _TYPE_SIZE)
            art.paint_text(painter, room, mark, _TYPE_SIZE, ink, Typeface.HEAVY)


def paint_phrase(painter: QPainter, rect: QRectF, phrase: Phrase, ink: str = art.INK, largest: float = 38) -> None:
    if not phrase:
        return
    rows, size = set_phrase(phrase, rect.width(), rect.height(), largest)
    for index, row in enumerate(rows):
        y = rect.center().y() + (index - (len(rows) - 1) / 2) * size * (1 + _GAP)
        x = rect.center().x() - phrase_width(row, size) / 2
        for mark in row:
            _paint_mark(painter, x + _width(mark) * size / 2, y, size, mark, ink)
            x += (_width(mark) + _GAP) * size


def spell(*names: str) -> Phrase:
    return tuple(Glyph(name) for name in names)
