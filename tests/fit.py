"""Finds text that does not fit its box, in all that a window shows.

Each picture is painted again on a single pixel, which costs little, while its lines of text are noted. Lines are
measured in canvas units, so what is found holds at every size of window.
"""

import math
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QToolBar,
    QWidget,
)

from relictable.app import cards
from relictable.app.self_test.hands import settle
from relictable.app.surface import Remembered, canvas_transform
from relictable.tabletop import art
from relictable.tabletop.art import stamps, text
from relictable.tabletop.chrome.zoom import zoom_note
from relictable.tabletop.depths import CONTROLS, OVERLAY
from relictable.tabletop.geometry import covers
from relictable.tabletop.layout import Piece
from relictable.tabletop.pictures import CANVAS, Lens, paint_face, render_face
from relictable.tabletop.screen import TableScreen
from relictable.tabletop.stage import Stage

_GRAZE = 1.5
"""Letters may touch an edge, or one another, by this much."""
_FEWEST_LETTERS = 3
"""A name that is cut shorter tells nobody apart."""
_ALPHA_SCALE = 0.5


@dataclass(frozen=True)
class Line:
    words: str
    whole: str
    """What should have been written."""
    size: float
    ink: QPolygonF
    clipped: bool
    on_a_component: bool = False
    """A page shows a component's words at full size beside it, or when it is pointed at."""

    def mapped(self, transform):
        return replace(self, size=self.size * _scale_of(transform), ink=transform.map(self.ink))

    @property
    def box(self):
        return self.ink.boundingRect()


def _scale_of(transform):
    return math.hypot(transform.m21(), transform.m22())


def _pixel():
    return QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)


def _ink(words, face, size):
    """A letter that no font on this machine has is drawn as a box as tall as the line, and counts as a capital."""
    metrics = text._metrics(face, round(size))
    ink = metrics.tightBoundingRect(words)
    if not words.isascii():
        known = metrics.tightBoundingRect("".join(each if metrics.inFontUcs4(ord(each)) else "H" for each in words))
        ink.setTop(known.top())
        ink.setBottom(known.bottom())
    return ink


@contextmanager
def _noting():
    """Gives a list, which takes the place of the screen for every line that is written."""
    lines, cuts = [], {}
    elide, fit_paragraph = text._elide, text.fit_paragraph

    def noted_elide(words, *args):
        if (shown := elide(words, *args)) != words:
            cuts[shown] = words
        return shown

    def noted_paragraph(words, width, height, size, face, floor):
        rows, size = fit_paragraph(words, width, height, size, face, floor)
        if len(every := text.wrap(words, width, size, face)) > len(rows):
            cuts[rows[-1]] = words[words.rfind(every[len(rows) - 1]) :]
        return rows, size

    def write(painter, start, words, size, face, colour, outline):
        if words.strip() or words in cuts:
            ink = _ink(words, face, size).translated(start)
            ink = art.inset(ink, min(_GRAZE, ink.width() / 3, ink.height() / 3))
            clipped = painter.hasClipping() and not painter.clipPath().contains(ink)
            line = Line(words, cuts.get(words, words), size, QPolygonF(ink), clipped)
            lines.append(line.mapped(painter.worldTransform()))

    def paint_component(*args):
        first = len(lines)
        paint_face(*args)
        lines[first:] = (replace(line, on_a_component=True) for line in lines[first:])

    def unremembered(_, widget, paint):
        pixel = _pixel()
        with QPainter(pixel) as painter:
            painter.setTransform(canvas_transform(widget))
            paint(painter)

    with ExitStack() as stack:
        for change in (
            patch.multiple(text, _elide=noted_elide, fit_paragraph=noted_paragraph, _write=write),
            patch.object(stamps, "_LARGEST_STAMP", -1),
            patch.object(cards, "paint_face", paint_component),
            patch.object(Remembered, "paint", unremembered),
        ):
            stack.enter_context(change)
        yield lines


@lru_cache(maxsize=4096)
def _lines_of(face):
    """About the face's centre."""
    pixel = _pixel()
    with _noting() as lines, QPainter(pixel) as painter:
        paint_face(painter, face, 0, 0)
    room = art.inset(art.box(0, 0, face.width, face.height), -art.OVERDRAW)
    return [replace(line, clipped=line.clipped or not room.contains(line.box)) for line in lines]


@lru_cache(maxsize=256)
def _bare(face):
    with patch.object(text, "_write", lambda *_: None), patch.object(stamps, "_LARGEST_STAMP", -1):
        return render_face(face, _ALPHA_SCALE)


def _placing(piece):
    return QTransform.fromTranslate(piece.x, piece.y).rotate(piece.turn)


def _hides(piece, point):
    if not covers(piece, point.toTuple()):
        return False
    image = _bare(piece.face)
    spot = (_placing(piece).inverted()[0].map(point) * _ALPHA_SCALE + QRectF(image.rect()).center()).toPoint()
    return image.valid(spot) and image.pixelColor(spot).alpha() > 150


def _only_theirs_is_cut(line, typed):
    """What was left out is the end of something that a user typed, and enough of that remains."""
    kept = len(line.words) - 1
    for theirs in typed:
        start = line.whole.casefold().find(theirs.casefold())
        if start >= 0 and kept >= start + _FEWEST_LETTERS and len(line.whole[start + len(theirs) :].strip()) <= 2:
            return True
    return False


def _faults(line, room, typed, enlargeable=False):
    if line.whole != line.words and not _only_theirs_is_cut(line, typed):
        yield f"cut short: {line.whole!r} as {line.words!r}"
    if line.size < art.SMALLEST_TEXT - 0.5 and not enlargeable:
        yield f"too small: {line.words!r} at {line.size:.0f}"
    if line.clipped:
        yield f"clipped: {line.words!r}"
    if not room.contains(line.box):
        yield f"off the window: {line.words!r}"


def _meeting(one, other):
    """A point where two lines lie on one another. The same words twice over are a shadow."""
    if one.box.intersects(other.box) and not (one.words == other.words and _offset(one, other) < 4):
        shared = one.ink.intersected(other.ink)
        return None if shared.isEmpty() else shared.boundingRect().center()
    return None


def _offset(one, other):
    return (one.box.center() - other.box.center()).manhattanLength()


def _along(line):
    box = line.box
    return [QPointF(box.left() + box.width() * step / 8, box.center().y()) for step in range(9)]


def piece_misfits(pieces, typed=(), floating=()):
    """For pieces that lie on a table, and others that float over it and may hide what they like."""
    pile = [*sorted(pieces, key=lambda piece: piece.z), *sorted(floating, key=lambda piece: piece.z)]
    enlargeable = [piece for piece in pile if piece.zoom or piece.sheet]
    written = [(level, line.mapped(_placing(p))) for level, p in enumerate(pile) for line in _lines_of(p.face)]
    for level, line in written:
        piece, lying = pile[level], level < len(pieces)
        middle = line.box.center().toTuple()
        remedy = any(covers(each, middle) and (each.z < CONTROLS) == lying for each in enlargeable)
        remedy &= piece.key != "@zoom"
        faults = list(_faults(line, CANVAS, typed, remedy))
        if lying and not remedy:
            above = pile[level + 1 : len(pieces)]
            hidden = [next((each.key for each in above if _hides(each, point)), None) for point in _along(line)]
            if any(hidden) and not all(hidden):
                faults.append(f"partly covered: {line.words!r} by {next(filter(None, hidden))}")
        yield from (f"{fault} ({piece.key})" for fault in faults)
    for (low, under), (high, over) in combinations(written, 2):
        if (point := _meeting(under, over)) is not None and not any(_hides(p, point) for p in pile[low + 1 :]):
            yield f"overlapping: {under.words!r} ({pile[low].key}) and {over.words!r} ({pile[high].key})"


def zoom_misfits(screen, typed=()):
    """In the enlarged view of every piece. Its picture may have small print, since its words say the same."""
    presenter = screen.presenter
    for piece in presenter.reachable():
        if zoom := presenter.zoom_of(piece):
            for fault in _zoom_misfits(zoom, presenter.table.theme, tuple(typed), art.SIGHT.text_scale):
                yield fault.replace("(@zoom)", f"(enlarged {piece.key})")


@lru_cache(maxsize=4096)
def _zoom_misfits(zoom, theme, typed, _text_scale):
    note = zoom_note(zoom, theme, (900, 500, 100, 100), [])
    return [fault for fault in piece_misfits([], typed, [note]) if not (zoom.text and fault.startswith("too small"))]


def _table_misfits(screen, typed):
    presenter = screen.presenter
    screen.stage.cut()
    pieces = list(presenter.pieces.values())
    if presenter.layout.backdrop:
        pieces.insert(0, Piece("backdrop", presenter.layout.backdrop, *CANVAS.center().toTuple(), z=-1e6))
    floating = [control.piece for control in presenter.controls.values()]
    if "@recap" in screen.stage.sprites("controls"):
        floating.append(presenter.news.note)
    if presenter.overlays.modal:
        return piece_misfits([], typed, [piece for piece in floating if piece.z >= OVERLAY])
    return piece_misfits(pieces, typed, floating)


def _painted_lines(widget, window):
    """In the window's coordinates."""
    pixel = _pixel()
    with _noting() as lines:
        widget.render(pixel, QPoint(), QRegion(), QWidget.RenderFlag(0))
    place = QTransform.fromTranslate(*widget.mapTo(window, QPoint()).toTuple())
    room = QRectF(widget.rect())
    return [replace(line, clipped=line.clipped or not room.contains(line.box)).mapped(place) for line in lines]


def _qt_misfits(widget):
    """In what Qt writes itself."""
    name = widget.objectName() or widget.accessibleName() or type(widget).__name__
    if isinstance(widget, QLineEdit):
        room = widget.contentsRect().marginsRemoved(widget.textMargins())
        hint, metrics = widget.placeholderText(), widget.fontMetrics()
        if not widget.text() and metrics.horizontalAdvance(hint) > room.width() and widget.hasFocus():
            yield f"cut short: {hint!r} ({name})"
        if metrics.height() > widget.height() + 2:
            yield f"clipped: the typing in {name}"
    elif isinstance(widget, QAbstractScrollArea):
        if widget.horizontalScrollBar().maximum() and not widget.horizontalScrollBar().isVisible():
            yield f"clipped: {name} is too wide"
    elif isinstance(widget, QMenuBar):
        if widget.sizeHint().width() > widget.width():
            yield "clipped: the menu bar"
    elif isinstance(widget, QLabel | QAbstractButton) and widget.text():
        wraps = widget.hasHeightForWidth()
        if widget.heightForWidth(widget.width()) > widget.height() if wraps else not _holds(widget, widget.sizeHint()):
            yield f"clipped: {widget.text()!r} ({name})"


def _holds(room, size):
    return size.width() <= room.width() and size.height() <= room.height()


def _widgets_in(widget):
    yield widget
    for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if child.isVisible() and not child.isWindow() and not isinstance(child, Stage):
            yield from _widgets_in(child)


def misfits(window, typed=()):
    """On the page, table or start screen that is uppermost. `typed` is what users wrote, which may be cut short."""
    settle()
    top = window.overlay or window.table_screen or window.start_screen
    bars = [window.menuBar(), *(each for each in window.findChildren(QToolBar) if each.isVisible())]
    found, lines = [fault for bar in bars for widget in _widgets_in(bar) for fault in _qt_misfits(widget)], []
    scale = Lens(top.width(), top.height()).scale
    to_canvas = QTransform.fromScale(1 / scale, 1 / scale)
    for widget in _widgets_in(top):
        found += _qt_misfits(widget)
        if isinstance(widget, TableScreen):
            found += _table_misfits(widget, typed)
        else:
            name = widget.objectName() or type(widget).__name__
            lines += [(name, line.mapped(to_canvas)) for line in _painted_lines(widget, top)]
    room = to_canvas.mapRect(QRectF(top.rect()))
    for name, line in lines:
        found += (f"{each} ({name})" for each in _faults(line, room, typed, line.on_a_component))
    for (first, one), (second, other) in combinations(lines, 2):
        if _meeting(one, other) is not None:
            found.append(f"overlapping: {one.words!r} ({first}) and {other.words!r} ({second})")
    for menu in window.findChildren(QMenu):
        if menu.isVisible() and not _holds(window, menu.sizeHint()):
            found.append(f"off the window: the menu {menu.title()!r}")
    return sorted(set(found))
