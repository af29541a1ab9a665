"""Line charts and stacked bars, in the table's style. A band has a letter as well as a colour."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.app.surface import THEME
from relictable.tabletop import art

_GRID_LINES = 4
_AXIS_WIDTH, _AXIS_HEIGHT = 62, 34
_KEY_WIDTH = 230
_BANDS = (*art.SEAT_COLOURS, "#b8d4cc", "#9c8cf0", "#c09060")


@dataclass(frozen=True, slots=True)
class Plot:
    """The inside of a chart. Across, it runs from 0 to 1."""

    area: QRectF
    low: float
    high: float

    def at(self, across: float, value: float) -> art.Point:
        area = self.area
        up = (value - self.low) / (self.high - self.low)
        return area.left() + area.width() * across, area.bottom() - area.height() * up


def _paint_small(painter: QPainter, area: QRectF, words: str, align: art.Align = "centre") -> None:
    art.paint_text(painter, area, words, 19, THEME.muted, art.Typeface.BODY, align)


def paint_axes(
    painter: QPainter, area: QRectF, values: Sequence[float], marks: Sequence[tuple[float, str]], percent: bool = False
) -> Plot:
    """A grid in round steps that holds all the values. `marks` name places along the foot, where there is room."""
    art.paint_well(painter, area, depth=0.3)
    low, high = (0.0, 1.0) if percent else (min(values, default=0), max(values, default=1))
    if low == high != 0:  # A lone value stands clear of the edges.
        low, high = low - 1, high + 1
    steps = (unit * 10**power for power in range(10) for unit in (1, 2, 5))
    step = 0.25 if percent else next(each for each in steps if each * _GRID_LINES >= high - low)
    first, last = math.floor(low / step), max(math.ceil(high / step), math.floor(low / step) + 1)
    floor: float = first * step
    if -step / 2 < low < 0 < high:  # A small dip below nought is not worth a whole step of the grid.
        first, floor = 0, low
    plot = Plot(area.adjusted(_AXIS_WIDTH, 20, -26, -_AXIS_HEIGHT - 6), floor, last * step)
    for line in range(first, last + 1):
        start, end = plot.at(0, line * step), plot.at(1, line * step)
        art.line(painter, start, end, art.fade(art.CREAM, 0.14 if line else 0.4))
        words = f"{line * step:.0%}" if percent else f"{line * step:g}".replace("-", "−")
        _paint_small(painter, QRectF(area.left(), start[1] - 12, _AXIS_WIDTH - 12, 24), words, "right")
    free_from = area.left()
    for across, words in marks:
        x, y = plot.at(across, plot.low)
        width = art.text_width(words, 19, art.Typeface.BODY) + 2
        left = min(x - width / 2, area.right() - width - 6)
        if left >= free_from:
            art.line(painter, (x, y), (x, y + 6), art.fade(art.CREAM, 0.4))
            _paint_small(painter, QRectF(left, y + 9, width, 24), words)
            free_from = left + width + 14
    return plot


def paint_curve(
    painter: QPainter, points: Sequence[art.Point], colour: str, width: float = 3.5, dashes: Sequence[float] = ()
) -> None:
    if len(points) > 1:
        art.draw(painter, art.polyline(points), None, art.fade(art.BLACK, 0.5), width + 3)
        art.draw(painter, art.polyline(points), None, colour, width, dashes)


def paint_stacks(
    painter: QPainter, area: QRectF, bands: Sequence[str], bars: Sequence[tuple[str, Sequence[int]]]
) -> None:
    """Each bar has a name, and a value for each band. Values below nought hang under the axis."""
    totals = [sum(v for v in values if v * sign > 0) for _, values in bars for sign in (1, -1)]
    marks = [((index + 0.5) / len(bars), name) for index, (name, _) in enumerate(bars)]
    plot = paint_axes(painter, area.adjusted(0, 0, -_KEY_WIDTH, 0), [0, *totals], marks)
    width = min(64, 0.7 * plot.area.width() / len(bars))
    for (across, _), (_, values) in zip(marks, bars, strict=True):
        ends = {True: 0, False: 0}
        for band, value in enumerate(values):
            x, start = plot.at(across, ends[value > 0])
            ends[value > 0] += value
            if value:
                cell = QRectF(x - width / 2, start, width, plot.at(across, ends[value > 0])[1] - start).normalized()
                _paint_band(painter, cell, band)
    pitch = min(40, area.height() / max(1, len(bands)))
    for band, name in enumerate(bands):
        y = area.center().y() - (band - (len(bands) - 1) / 2) * pitch
        left = area.right() - _KEY_WIDTH + 16
        _paint_band(painter, art.box(left + 13, y, 26), band)
        words = QRectF(left + 36, y - 14, _KEY_WIDTH - 96, 28)
        art.paint_text(painter, words, name[:1].upper() + name[1:], 21, face=art.Typeface.BODY, align="left")
        total = str(bars[-1][1][band]).replace("-", "−")
        art.paint_text(
            painter, QRectF(words.right(), y - 14, 44, 28), total, 22, face=art.Typeface.HEAVY, align="right"
        )


def _paint_band(painter: QPainter, cell: QRectF, band: int) -> None:
    colour = _BANDS[band % len(_BANDS)]
    art.draw(painter, art.rounded(cell, 2), (art.lighten(colour, 0.2), colour), art.OUTLINE, 1.2)
    if min(cell.width(), cell.height()) >= art.SMALLEST_TEXT:
        art.paint_text(painter, cell, chr(ord("A") + band), art.SMALLEST_TEXT, art.INK, art.Typeface.HEAVY)
