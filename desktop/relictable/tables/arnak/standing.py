"""How a seat stands: the words and counters that a board, a summary and the rival's panel share."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted, listed
from relictable.games.arnak.effects import RESOURCES
from relictable.games.arnak.scoring import CATEGORIES
from relictable.games.arnak.view import ArnakView, SeatView
from relictable.tables.arnak import art
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Tag

Counts = tuple[tuple[str, int], ...]

STARTS = "Starts"
_PLACES = ("hand", "deck", "play", "looking", "home", "crates", "guardians", "assistants", "temple tiles")
_LEADER_PLACES = ("archive", "ritual pile", "specialist", "suitcase compass", "suitcase tablet")


def seat_tags(seat: int) -> tuple[Tag, ...]:
    """A summary stands for all of a seat's own places and counters."""
    return tuple((seat, name) for name in (*_PLACES, *_LEADER_PLACES, *RESOURCES, "idol", "fear tile"))


def seat_panel(seat: int) -> shared.Ramp:
    colour = shared.SEAT_COLOURS[seat]
    return shared.mix(colour, "#16222a", 0.72), shared.mix(colour, "#0a1014", 0.88)


def status_words(view: ArnakView, seat: int) -> str:
    if view.phase == "turns" and view.seats[seat].passed:
        return "Passed"
    return STARTS if seat == view.first and view.rival is None else ""


def without_scores(view: ArnakView) -> ArnakView:
    """For the table that lies behind the final scoring, until that has named the winner."""
    return replace(view, seats=tuple(replace(seat, points=()) for seat in view.seats))


def shield_text(seat: SeatView) -> str:
    return str(sum(seat.points)) if seat.points else "?"


def score_words(seat: SeatView) -> str:
    if not seat.points:
        return "The points are being counted."
    parts = [f"{name.lower()} {points}" for name, points in zip(CATEGORIES, seat.points, strict=True) if points]
    return f"{counted(sum(seat.points), 'point')} so far{': ' if parts else ''}{listed(parts)}.".replace("-", "−")


def paint_name(painter: QPainter, rect: QRectF, name: str, status: str, level: str = "") -> None:
    """A name, with a word on the seat's state below it if there is one."""
    line = shared.box(rect.center().x(), rect.center().y() - 10 * bool(status), rect.width(), 28)
    shared.paint_seat_name(painter, line, name, level)
    shared.paint_text(painter, line.translated(0, 23), status, 19, shared.GOLD, shared.Typeface.BODY, "left")


def paint_amount(painter: QPainter, rect: QRectF, glyph: str, amount: int, size: float = 26) -> None:
    """A glyph with its count to the right."""
    side = min(rect.height(), size + 6)
    art.paint_glyph(painter, shared.box(rect.left() + side / 2, rect.center().y(), side), glyph)
    colour = shared.CREAM if amount else shared.fade(shared.CREAM, 0.7)
    shared.paint_text(painter, rect.adjusted(side, 0, 0, 0), str(amount), size, colour, shared.Typeface.HEAVY)


def paint_counts(painter: QPainter, rect: QRectF, counts: Counts, size: float) -> None:
    width = rect.width() / len(counts)
    for index, (glyph, amount) in enumerate(counts):
        cell = QRectF(rect.left() + width * index, rect.top(), min(width - 2, size * 2.3), rect.height())
        if glyph == "hand":
            back = shared.box(cell.left() + cell.height() / 2, cell.center().y(), cell.height() * 0.7, cell.height())
            shared.paint_card_back(painter, back, art.PLAYER_BACK, with_shadow=False)
            room = cell.adjusted(cell.height(), 0, 0, 0)
            shared.paint_text(painter, room, str(amount), size, face=shared.Typeface.HEAVY)
        else:
            paint_amount(painter, cell, glyph, amount, size)
