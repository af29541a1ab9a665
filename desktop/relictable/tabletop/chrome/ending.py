"""The end of a game: the winner and the score sheet."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.game import Result
from relictable.core.sentences import listed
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
from relictable.tabletop.depths import OVERLAY
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Piece, face

_LABELS = 300
_HEAD = 350
_TOTAL = 76
_REMARKS = 46
_FOOT = 100
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
SHEET, CUP, VERDICT, LANE, PLACE, TOTAL = "@scores", "@cup", "@verdict", "@lane", "@place", "@total"
ASSISTED = "Assisted, so it is set apart in the records."


def verdict(result: Result, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in result.winners]
    if len(winners) in (0, len(names)):
        return "A draw"
    if len(winners) == 1:
        return "You win" if winners[0] == "You" else f"{winners[0]} wins"
    return f"{listed(winners)} share the win"


def _row_height(result: Result) -> float:
    return min(46, 420 / max(1, len(result.sheet)))


def _columns(left: float, width: float, seats: int) -> tuple[float, list[float]]:
    """The width of a seat's column, and the middle of each."""
    column = (width - 88 - _LABELS) / seats
    return column, [left + 44 + _LABELS + column * (seat + 0.5) for seat in range(seats)]


def _paint_row(painter: QPainter, rect: QRectF, points: tuple[int, ...], theme: art.Theme) -> None:
    column, middles = _columns(rect.left() - 44, rect.width() + 88, len(points))
    for middle, value in zip(middles, points, strict=True):
        cell, text = art.box(middle, rect.center().y(), column, rect.height()), str(value).replace("-", "−")
        art.paint_text(painter, cell, text, 27, theme.text if value else theme.muted, art.Typeface.HEAVY)


def _paint_cup(painter: QPainter, rect: QRectF) -> None:
    art.paint_object(painter, rect, "laurels", "jade")
    art.paint_object(painter, art.box(rect.center().x(), rect.center().y() - 4, 48), "trophy-cup", "gold")


def _paint_lane(painter: QPainter, rect: QRectF, accent: str) -> None:
    art.draw(painter, art.rounded(rect, 14), art.fade(accent, 0.11), art.fade(accent, 0.7), 1.5)


def _outcome(result: Result, names: Sequence[str], sheet: Piece, theme: art.Theme) -> Iterator[Piece]:
    """The totals and all that tells who won lie on the sheet as pieces, so that the counting can hold them back."""
    width, top, z = sheet.face.width, sheet.y - sheet.face.height / 2, OVERLAY + 0.5
    column, middles = _columns(sheet.x - width / 2, width, len(names))
    foot = top + _HEAD + _row_height(result) * len(result.sheet) + _TOTAL
    yield Piece(CUP, face(_paint_cup, 100, 100), sheet.x, top + 70, z=z)
    yield Piece(VERDICT, face(art.paint_title, width - 80, 64, verdict(result, names), 54), sheet.x, top + 156, z=z)
    for seat, x in enumerate(middles):
        won = seat in result.winners
        if won:
            lane = face(_paint_lane, column - 12, foot - top - 194, theme.accent)
            yield Piece(f"{LANE} {seat}", lane, x, top + 198 + lane.height / 2, z=z)
        if result.winners:
            rank = face(
                art.paint_text, 60, 24, _PLACES[result.places[seat] - 1], 20, theme.accent if won else theme.muted
            )
            yield Piece(f"{PLACE} {seat}", rank, x, top + 331, z=z)
        yield Piece(f"{TOTAL} {seat}", face(art.paint_points, 56, 56, result.scores[seat]), x, foot - 33, z=z)


def _paint_scores(
    painter: QPainter,
    rect: QRectF,
    result: Result,
    names: tuple[str, ...],
    portraits: tuple[str | art.Bust | None, ...],
    note: str,
    theme: art.Theme,
) -> None:
    paint_plate(painter, rect, theme)
    x, top = rect.center().x(), rect.top()
    with art.placed(painter, clip=art.rounded(art.inset(rect, 6), 14)):
        art.light(painter, x, top + 50, 380, theme.accent, 0.32)
    art.paint_icon(painter, art.box(x, top + 70, 100), "laurels", art.fade(art.BLACK, 0.3))

    body = QRectF(rect.left() + 44, top + _HEAD, rect.width() - 88, _row_height(result))
    column, middles = _columns(rect.left(), rect.width(), len(names))
    total = QRectF(body.left(), body.top() + body.height() * len(result.sheet) + 6, body.width(), _TOTAL - 6)
    for seat, middle in enumerate(middles):
        art.paint_portrait(painter, art.box(middle, top + 246, 76), seat, portraits[seat])
        art.paint_text(painter, art.box(middle, top + 304, column - 24, 28), names[seat], 24, theme.text)
    for index, (category, _) in enumerate(result.sheet):
        row = body.translated(0, index * body.height())
        if index % 2 == 0:
            art.draw(painter, art.rounded(row, 8), art.fade(art.BLACK, 0.25))
        label = QRectF(row.left() + 18, row.top(), _LABELS - 24, row.height())
        art.paint_text(painter, label, category[:1].upper() + category[1:], 25, theme.text, align="left")
    paint_rule(painter, total.left(), total.right(), total.top(), theme)
    art.paint_title(painter, total.adjusted(18, 0, 0, 0), "Total", 30, align="left")
    for middle, remark in zip(middles, result.remarks, strict=False):
        cell = art.box(middle, total.bottom() + 6 + _REMARKS / 2, column - 16, _REMARKS)
        art.paint_paragraph(painter, cell, remark, 19, theme.muted)
    if note:
        foot = QRectF(body.left(), total.bottom() + 10 + _REMARKS * bool(result.remarks), body.width(), 54)
        art.paint_paragraph(painter, foot, note, 22, theme.muted, art.Typeface.ITALIC)


def ending_controls(
    result: Result,
    names: tuple[str, ...],
    portraits: tuple[str | art.Bust | None, ...],
    assisted: bool,
    theme: art.Theme,
    epilogue: str = "",
) -> list[Control]:
    note = " ".join(filter(None, [result.note, ASSISTED * assisted]))
    width = max(1130 if epilogue else 900, _LABELS + 88 + 210 * len(names))
    height = round(_HEAD + _row_height(result) * len(result.sheet) + _TOTAL + 56 * bool(note) + _FOOT)
    height += _REMARKS * bool(result.remarks)
    x, y = CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2
    totals = ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
    picture = face(_paint_scores, width, height, result, names, portraits, note, theme)
    sheet = Piece(SHEET, picture, x, y, f"{verdict(result, names)}. {totals}. {note}".strip(), OVERLAY)
    rows = []
    for index, (category, points) in enumerate(result.sheet):
        words = ", ".join(f"{name} {value}" for name, value in zip(names, points, strict=True))
        spot, top = face(_paint_row, width - 88, _row_height(result), points, theme), y - height / 2 + _HEAD
        row = Piece(f"{SHEET} {index}", spot, x, top + spot.height * (index + 0.5), f"{category}: {words}", OVERLAY + 1)
        rows.append(Control(row))
    buttons = [
        button("library", Command.LEAVE, Look("Start screen", "house"), height=52),
        button("final table", Command.CLOSE, Look("Look at the table", "semi-closed-eye"), height=52),
        *([button("epilogue", Command.EPILOGUE, Look(epilogue, "open-book"), height=52)] if epilogue else []),
        button("review", Command.REVIEW, Look("Review", "magnifying-glass"), height=52),
        button("rematch", Command.REMATCH, Look("Rematch", "clockwise-rotation", primary=True), height=52),
    ]
    outcome = map(Control, _outcome(result, names, sheet, theme))
    controls = [Control(sheet), *outcome, *rows, *in_a_row(buttons, (x, y + height / 2 - 52), OVERLAY + 1, gap=16)]
    return enlarged(controls, (x, y), fitting_scale(width, height))
