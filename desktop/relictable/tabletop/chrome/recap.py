"""The note that tells what has happened since a player's last turn: a paragraph for each seat that acted."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import Sentence, What, Who
from relictable.play.match import Recap
from relictable.tabletop import art
from relictable.tabletop.chrome.controls import paint_plate
from relictable.tabletop.depths import CONTROLS
from relictable.tabletop.geometry import Obstacles, anywhere, centre_of, clearest
from relictable.tabletop.layout import Area, Layout, Piece, face
from relictable.tabletop.pictures import scaled

_PAD = 18
_MARK_ROOM = 26
_SIZE = 20
_LINE = 24
_HEAD = 56
_USUAL_ROOM: Area = (0, 0, 466, _HEAD + 6 * _LINE)
_LONGEST_NAME = 130


class Line(NamedTuple):
    words: str
    opens: bool
    """It is the first of a paragraph."""
    seat: int | None


def _subject(sentence: Sentence) -> int | None:
    """The seat that does what the sentence tells."""
    match sentence.parts:
        case (Who(seat), str(words), *_) if words.startswith(" ") and not sentence.heading:
            return seat
    return None


def _said_once(sentences: Sequence[Sentence]) -> list[Sentence]:
    """What happened more than once under one heading is told where it first did, with how often."""
    chapters = accumulate(each.heading for each in sentences)
    return [_repeated(each, times) for (_, each), times in Counter(zip(chapters, sentences, strict=True)).items()]


def _repeated(sentence: Sentence, times: int) -> Sentence:
    if times == 1:
        return sentence
    *parts, last = sentence.parts
    often = " (twice)" if times == 2 else f" ({times} times)"
    if isinstance(last, str) and last.endswith((".", "!")):
        return sentence._replace(parts=(*parts, f"{last[:-1]}{often}{last[-1]}"))
    return sentence._replace(parts=(*parts, last, often))


def _newsworthiness(sentence: Sentence, reader: int | None) -> float:
    if sentence.headline:
        return 4
    seats = {part.seat for part in sentence.parts if isinstance(part, Who)}
    things = sum(isinstance(part, What) for part in sentence.parts)
    if sentence.heading or (reader in seats and len(seats) > 1):
        return 3
    # Refills of the table, and a list of the reader's own new cards, are in plain sight.
    if not seats or (reader in seats and things > 1):
        return 0
    if sentence.deed:
        return 2.25
    counts_something = any(isinstance(part, str) and any(map(str.isdigit, part)) for part in sentence.parts)
    return 1 if counts_something and not things and reader not in seats else 2


def _ranked(sentences: Sequence[Sentence], reader: int | None) -> list[int]:
    """From the first to be left out. Every seat's chief deed outlasts any seat's lesser ones."""
    weights = [_newsworthiness(each, reader) for each in sentences]
    for seat in {_subject(each) for each in sentences} - {None, reader}:
        own = [index for index, each in enumerate(sentences) if _subject(each) == seat]
        chief = max(own, key=lambda index: (weights[index], any(isinstance(p, What) for p in sentences[index].parts)))
        weights[chief] = max(weights[chief], 2.5)
    return sorted(range(len(sentences)), key=lambda index: (weights[index], index))


def _paragraph(seat: int | None, sentences: Sequence[Sentence], names: Sequence[str]) -> str:
    if seat is None:
        return " ".join(each.in_prose(names) for each in sentences)
    *earlier, last = (Sentence(each.parts[1:]).text(names).strip() for each in sentences)
    deeds = "".join(f"{each.rstrip('.!')}, " for each in earlier)
    return f"{names[seat]} {deeds}{'and ' * bool(earlier)}{last}"


def _lines(sentences: Sequence[Sentence], names: Sequence[str], room: float) -> tuple[Line, ...]:
    return tuple(
        Line(words, not row, seat)
        for seat, group in groupby(sentences, _subject)
        for row, words in enumerate(art.wrap(_paragraph(seat, list(group), names), room, _SIZE))
    )


def _paint_recap(painter: QPainter, rect: QRectF, lines: tuple[Line, ...], heading: str, theme: art.Theme) -> None:
    paint_plate(painter, rect, theme)
    row = QRectF(rect.left() + _PAD + _MARK_ROOM, rect.top() + 13, rect.width() - 2 * _PAD - _MARK_ROOM, 26)
    x = rect.left() + _PAD + 10
    art.paint_icon(painter, art.box(x, row.center().y(), 20), "hourglass", "#e6b8ff")
    art.paint_text(painter, row, heading, 19, theme.accent, art.Typeface.HEADING, "left")
    for index, line in enumerate(lines):
        place = row.translated(0, 28 + _LINE * index)
        if line.opens and line.seat is not None:
            art.paint_seat_mark(painter, art.box(x, place.center().y(), 18), line.seat)
        elif line.opens:
            art.draw(painter, art.ellipse(x, place.center().y(), 3), theme.muted)
        art.paint_text(painter, place, line.words, _SIZE, theme.text, art.Typeface.BODY, "left")


def _abridged(
    recap: Recap, names: Sequence[str], reader: int | None, width: float, most: int
) -> tuple[tuple[Line, ...], bool]:
    """As many sentences as fit, in their order, preferring the weightier and then the later; and whether all do."""
    sentences, room = _said_once(recap.sentences), width - 2 * _PAD - _MARK_ROOM - 4
    kept = _ranked(sentences, reader)[-most * 2 :]
    while len(lines := _lines([sentences[index] for index in sorted(kept)], names, room)) > most and len(kept) > 1:
        del kept[0]
    return lines[:most], len(kept) == len(sentences) and len(lines) <= most


def recap_note(
    recap: Recap, names: Sequence[str], reader: int | None, theme: art.Theme, layout: Layout, obstacles: Obstacles
) -> Piece:
    names = [art.shortened(name, _LONGEST_NAME, _SIZE, art.Typeface.BODY) for name in names]
    # The table's own places for it have room for the ordinary size only.
    ordinary = art.SIGHT.text_scale == 1
    rooms = layout.recap_rooms if ordinary else ()
    for room in rooms or [_USUAL_ROOM]:
        lines, whole = _abridged(recap, names, reader, room[2], int(room[3] - _HEAD) // _LINE)
        if whole:
            break
    heading = "Since your turn" if recap.follows_own_turn else "Before your turn"
    if not whole:
        heading += " (the log has more)"
    if rooms:
        return Piece("@recap", face(_paint_recap, *room[2:], lines, heading, theme), *centre_of(room), z=CONTROLS - 1)
    widths = [art.text_width(line.words, _SIZE, art.Typeface.BODY) for line in lines]
    width = round(max(*widths, art.text_width(heading, 19, art.Typeface.HEADING))) + 2 * _PAD + _MARK_ROOM + 4
    # Being near the bar matters much less than covering nothing.
    obstacles = [(area, weight * 10) for area, weight in obstacles]
    picture = scaled(face(_paint_recap, width, _HEAD + _LINE * len(lines), lines, heading, theme), art.SIGHT.text_scale)
    spots = [layout.recap_at] if layout.recap_at and ordinary else anywhere()
    x, y = clearest(spots, picture.width, picture.height, obstacles, centre_of(layout.bar.area))
    return Piece("@recap", picture, x, y, z=CONTROLS - 1)
