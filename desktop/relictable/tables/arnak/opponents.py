"""The summaries of the other seats, each of which opens into that seat's whole public area."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted
from relictable.games.arnak.catalogue import Assistant
from relictable.games.arnak.effects import RESOURCES
from relictable.games.arnak.player import Hired
from relictable.games.arnak.view import ArnakView, SeatView
from relictable.games.arnak.wording import amounts_words
from relictable.tables.arnak import art
from relictable.tables.arnak.board import board_pieces
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.leader_board import kit_counts, kit_words
from relictable.tables.arnak.places import OPPONENTS
from relictable.tables.arnak.standing import (
    STARTS,
    Counts,
    paint_counts,
    paint_name,
    score_words,
    seat_panel,
    seat_tags,
    shield_text,
    status_words,
)
from relictable.tables.arnak.zooms import groups, zoom_of
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Piece, Sheet, Zoom, face
from relictable.tabletop.placing import seats_after

_GAP = 4


def opponent_pieces(view: ArnakView, names: Sequence[str], levels: Sequence[str], shown: int) -> Iterator[Piece]:
    others = seats_after(shown, len(view.seats))
    height = (OPPONENTS[3] + _GAP) / len(others) - _GAP
    for index, seat in enumerate(others):
        yield _summary(view, seat, names[seat], levels[seat], OPPONENTS[1] + index * (height + _GAP), height)


def _summary(view: ArnakView, seat: int, name: str, level: str, top: float, height: float) -> Piece:
    theirs, (left, _, width, _) = view.seats[seat], OPPONENTS
    holdings = (
        ("hand", len(theirs.hand)),
        ("worker", theirs.home),
        *kit_counts(view, seat),
        ("idol", theirs.idols),
        ("guardian", len(theirs.guardians)),
    )
    assistants = tuple((view.box.assistants[hired.id], hired) for hired in theirs.assistants)
    status, acting = status_words(view, seat), view.turn == seat and view.phase != "over"
    header = seat, theirs.kit.leader, name, level, status, acting, shield_text(theirs)
    starts = "Starts this round.\n" * (seat == view.first)
    leader = zoom_of(view.box, theirs.kit.leader) if theirs.kit.leader else None
    powers = f"The {leader.title}. {kit_words(view, seat)}\n" if leader else ""
    computer = f"{level} computer.\n" * bool(level)
    text = f"{computer}{starts}{powers}{_holdings_words(theirs)}\n{score_words(theirs)}\nClick to see their whole area."
    return Piece(
        key("seat", seat),
        face(_paint_summary, width, height, *header, theirs.resources, holdings, assistants),
        left + width / 2,
        top + height / 2,
        name,
        zoom=Zoom(leader.face if leader else None, name, text),
        sheet=lambda: seat_sheet(view, seat, name),
        stands_for=seat_tags(seat),
    )


def _holdings_words(theirs: SeatView) -> str:
    return (
        f"{counted(len(theirs.hand), 'card')} in hand, {counted(theirs.home, 'archaeologist')} at home, "
        f"{counted(theirs.idols, 'idol')} on the crates, and {amounts_words(theirs.resources) or 'no resources'}."
    )


def seat_sheet(view: ArnakView, seat: int, name: str) -> Sheet:
    theirs = view.seats[seat]
    return Sheet(
        name,
        groups(
            view.box,
            ("Archive", theirs.kit.archive),
            ("Play area", theirs.play),
            ("Known to be in the hand", theirs.hand),
            ("In the hand or the deck" if None in theirs.hand else "In the deck", theirs.unseen + theirs.deck),
        ),
        f"{_holdings_words(theirs)} {score_words(theirs)}",
        tuple(board_pieces(view, seat, name)),
    )


def _paint_summary(
    painter: QPainter,
    rect: QRectF,
    seat: int,
    leader: str,
    name: str,
    level: str,
    status: str,
    acting: bool,
    score: str,
    resources: tuple[int, ...],
    holdings: Counts,
    assistants: tuple[tuple[Assistant, Hired], ...],
) -> None:
    """The fewer the opponents, the taller the panel and the more it shows."""
    if acting:
        shared.paint_glow(painter, rect, shared.HELD, 14)
    shared.paint_panel(painter, rect, seat_panel(seat))
    width, height, amounts = rect.width(), rect.height(), tuple(zip(RESOURCES, resources, strict=True))
    with shared.placed(painter, rect.left(), rect.top()):
        if height > 200:
            art.paint_leader_portrait(painter, shared.box(42, 40, 60), leader, seat)
            paint_name(painter, QRectF(80, 12, width - 140, 56), name, status, level)
            shared.paint_points(painter, shared.box(width - 34, 38, 42, 46), score)
            paint_counts(painter, QRectF(14, 76, width - 22, 32), amounts, 25)
            paint_counts(painter, QRectF(14, 113, (width - 22) * len(holdings) / 5, 30), holdings, 24)
            _paint_assistants(painter, QRectF(12, 150, width - 24, 56), assistants)
            return
        if height > 100:
            art.paint_leader_portrait(painter, shared.box(38, height / 2, 60), leader, seat)
            _paint_heading(painter, QRectF(74, 6, width - 82, 32), name, level, status, score)
            paint_counts(painter, QRectF(74, 39, width - 80, 26), amounts, 21)
            paint_counts(painter, QRectF(74, 71, (width - 80) * len(holdings) / 5, 26), holdings, 21)
            return
        art.paint_leader_portrait(painter, shared.box(24, 21, 32), leader, seat)
        shared.paint_seat_mark(painter, shared.box(39, 26, 19), seat)
        heading = QRectF(52, 6, width - 60, 29)
        if status == STARTS:
            _paint_first_player_marker(painter, shared.box(heading.left() + 12, heading.center().y(), 24))
            heading.adjust(28, 0, 0, 0)
        passed = status not in ("", STARTS)
        _paint_heading(painter, heading, name, "", status * passed, score, () if passed else holdings[:2])
        # The third holding is a leader's own counter, or else the idols.
        paint_counts(painter, QRectF(12, 38, width - 18, 26), (*amounts, holdings[2]), 21)


def _paint_heading(
    painter: QPainter, rect: QRectF, name: str, level: str, status: str, score: str, counts: Counts = ()
) -> None:
    """From the right, so that the name gets whatever is left."""
    shared.paint_points(painter, shared.box(rect.right() - 16, rect.center().y() + 1, 30, 32), score)
    room = rect.adjusted(0, 0, -36, 0)
    if counts:
        paint_counts(painter, QRectF(room.right() - 90, rect.top() + 2, 92, 25), counts, 20)
        room.adjust(0, 0, -92, 0)
    if status:
        room.adjust(
            0, 0, -shared.paint_text(painter, room, status, 19, shared.GOLD, shared.Typeface.BODY, "right") - 6, 0
        )
    shared.paint_seat_name(painter, room, name, level, 21, face=shared.Typeface.BOLD)


def _paint_first_player_marker(painter: QPainter, rect: QRectF) -> None:
    """For a panel that has no room for the word."""
    shared.draw(painter, shared.capsule(rect), shared.CREAM, shared.OUTLINE, 2)
    shared.paint_text(painter, rect, "1", 21, shared.INK, shared.Typeface.HEAVY)


def _paint_assistants(painter: QPainter, rect: QRectF, assistants: tuple[tuple[Assistant, Hired], ...]) -> None:
    places = max(2, len(assistants))
    width = rect.width() / places
    for index in range(places):
        cell = QRectF(rect.left() + width * index + 2, rect.top(), width - 4, rect.height())
        shared.paint_well(painter, cell)
        if index < len(assistants):
            assistant, hired = assistants[index]
            art.paint_assistant(painter, cell, assistant, hired.gold, not hired.ready)
        else:
            middle = shared.box(cell.center().x(), cell.center().y(), 36)
            shared.paint_icon(painter, middle, "person", shared.fade(shared.WHITE, 0.12))
