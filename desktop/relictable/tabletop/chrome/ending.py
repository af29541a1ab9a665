"""The end of a game: the winner and the score sheet."""

from collections.abc import Sequence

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
from relictable.tabletop.layout import CANVAS_HEIGHT, CANVAS_WIDTH, Piece, face, paint_nothing
from relictable.tabletop.stage import OVERLAY

_LABELS = 300
_HEAD = 350
_TOTAL = 76
_REMARKS = 46
_FOOT = 100
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
ASSISTED = "Assisted: by a hint, or by going back."


def verdict(result: Result, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in result.winners]
    if len(winners) in (0, len(names)):
        return "A draw"
    if len(winners) == 1:
        return "You win" if winners[0] == "You" else f"{winners[0]} wins"
    return f"{listed(winners)} share the win"


def _row_height(result: Result) -> float:
    return min(46, 420 / max(1, len(result.sheet)))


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
    art.paint_object(painter, art.box(x, top + 70, 100), "laurels", "jade")
    art.paint_object(painter, art.box(x, top + 66, 48), "trophy-cup", "gold")
    art.paint_title(painter, art.box(x, top + 156, rect.width() - 80, 64), verdict(result, names), 54)

    body = QRectF(rect.left() + 44, top + _HEAD, rect.width() - 88, _row_height(result))
    column = (body.width() - _LABELS) / len(names)
    middles = [body.left() + _LABELS + column * (seat + 0.5) for seat in range(len(names))]
    total = QRectF(body.left(), body.top() + body.height() * len(result.sheet) + 6, body.width(), _TOTAL - 6)
    for seat, middle in enumerate(middles):
        won = seat in result.winners
        if won:
            lane = QRectF(middle - column / 2 + 6, top + 198, column - 12, total.bottom() - top - 194)
            art.draw(painter, art.rounded(lane, 14), art.fade(theme.accent, 0.13), art.fade(theme.accent, 0.7), 1.5)
        art.paint_portrait(painter, art.box(middle, top + 246, 76), seat, portraits[seat])
        art.paint_text(painter, art.box(middle, top + 304, column - 24, 28), names[seat], 24, theme.text)
        place = art.box(middle, top + 331, column, 24)
        rank = _PLACES[result.places[seat] - 1] if result.winners else ""
        art.paint_text(painter, place, rank, 20, theme.accent if won else theme.muted)
    for index, (category, points) in enumerate(result.sheet):
        row = body.translated(0, index * body.height())
        if index % 2 == 0:
            art.draw(painter, art.rounded(row, 8), art.fade(art.BLACK, 0.25))
        label = QRectF(row.left() + 18, row.top(), _LABELS - 24, row.height())
        art.paint_text(painter, label, category[:1].upper() + category[1:], 25, theme.text, align="left")
        for middle, value in zip(middles, points, strict=True):
            cell, text = art.box(middle, row.center().y(), column, row.height()), str(value).replace("-", "−")
            art.paint_text(painter, cell, text, 27, theme.text if value else theme.muted, art.Face.HEAVY)
    paint_rule(painter, total.left(), total.right(), total.top(), theme)
    art.paint_title(painter, total.adjusted(18, 0, 0, 0), "Total", 30, align="left")
    for middle, score in zip(middles, result.scores, strict=True):
        art.paint_points(painter, art.box(middle, total.center().y() + 2, 56), score)
    for middle, remark in zip(middles, result.remarks, strict=False):
        cell = art.box(middle, total.bottom() + 6 + _REMARKS / 2, column - 16, _REMARKS)
        art.paint_paragraph(painter, cell, remark, 19, theme.muted)
    if note:
        foot = QRectF(body.left(), total.bottom() + 10 + _REMARKS * bool(result.remarks), body.width(), 54)
        art.paint_paragraph(painter, foot, note, 22, theme.muted, art.Face.ITALIC)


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
    sheet = Piece("@scores", picture, x, y, f"{verdict(result, names)}. {totals}. {note}".strip(), OVERLAY)
    # The rows are painted with the sheet. These let the keyboard and a screen reader go through them.
    rows = []
    for index, (category, points) in enumerate(result.sheet):
        words = ", ".join(f"{name} {value}" for name, value in zip(names, points, strict=True))
        spot, top = face(paint_nothing, width - 88, _row_height(result)), y - height / 2 + _HEAD
        row = Piece(f"@scores {index}", spot, x, top + spot.height * (index + 0.5), f"{category}: {words}", OVERLAY + 1)
        rows.append(Control(row))
    buttons = [
        button("library", Command.LEAVE, Look("Start screen", "house"), height=52),
        button("final table", Command.CLOSE, Look("Look at the table", "semi-closed-eye"), height=52),
        *([button("epilogue", Command.EPILOGUE, Look(epilogue, "open-book"), height=52)] if epilogue else []),
        button("review", Command.REVIEW, Look("Review", "magnifying-glass"), height=52),
        button("rematch", Command.REMATCH, Look("Rematch", "clockwise-rotation", primary=True), height=52),
    ]
    controls = [Control(sheet), *rows, *in_a_row(buttons, (x, y + height / 2 - 52), OVERLAY + 1, gap=16)]
    return enlarged(controls, (x, y), fitting_scale(width, height))
