"""The review of a finished game. It is worked out in a process of its own, which closing the page ends."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.app.bot_process import BotProcess
from relictable.app.charts import Plot, paint_axes, paint_curve, paint_stacks
from relictable.app.controls import Button, add_segments
from relictable.app.pages.page import Page
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.core.game import Result
from relictable.core.sentences import counted
from relictable.play.advice import amount_words
from relictable.play.replay import Replay
from relictable.play.review import MOST_MISTAKES, Mistake, Review, reviewing, scores_by_chapter
from relictable.tables.registry import table_for
from relictable.tabletop import art
from relictable.tabletop.gestures import gesture_for
from relictable.tabletop.table import context_for

_CHARTS_HEIGHT = 440
_MOST_BARS = 12
_JOB_LIMIT = 120.0
_DASHES = ((9, 2), (5, 2.5), (0.1, 2), (2, 2), (6, 2, 0.1, 2), (3, 2, 0.1, 2, 0.1, 2))
"""By seat, so that crossing curves can be followed without their colours."""


def _paint_progress(painter: QPainter, area: QRectF, share: float) -> None:
    art.sink(painter, art.capsule(area), 0.45)
    filled = QRectF(area.left(), area.top(), max(area.height(), area.width() * share), area.height())
    art.draw(painter, art.capsule(art.inset(filled, 3)), art.GILT)


def _paint_number(painter: QPainter, area: QRectF, number: int) -> None:
    art.draw(painter, art.capsule(area), ("#c8501c", "#8a3014"), art.CREAM, 2)
    art.paint_text(painter, area, str(number), area.height() * 0.7, art.WHITE, art.Typeface.HEAVY)


def _points_of(result: Result, bands: Sequence[str], seat: int) -> list[int]:
    earned = {band: points[seat] for band, points in result.sheet}
    return [earned.get(band, 0) for band in bands]


def _paint_seats(painter: QPainter, plot: Plot, samples: Sequence[tuple[float, Sequence[float]]], seat: int) -> None:
    """A curve for each seat, with its mark along it. That of `seat` is heavier, and on top."""
    for each in sorted(range(len(samples[0][1]) if samples else 0), key=lambda each: each == seat):
        curve = [plot.at(across, values[each]) for across, values in samples]
        paint_curve(
            painter, curve, art.SEAT_COLOURS[each], 4.5 if each == seat else 3, () if each == seat else _DASHES[each]
        )
        for x, y in (*curve[-1:], *curve[-1 - each :: -8]):
            art.paint_seat_mark(painter, art.box(x, y, 20), each)


def _paint_race(painter: QPainter, area: QRectF, sheets: Sequence[tuple[str, Result]], seat: int) -> None:
    places = [(index + 1) / len(sheets) for index in range(len(sheets))]
    samples = [(across, result.scores) for across, (_, result) in zip(places, sheets, strict=True)]
    marks = [(across, name) for across, (name, _) in zip(places, sheets, strict=True)]
    plot = paint_axes(painter, area, [0, *(score for _, scores in samples for score in scores)], marks)
    _paint_seats(painter, plot, [(0, [0] * len(samples[0][1])), *samples], seat)


def _paint_prospects(painter: QPainter, area: QRectF, replay: Replay, review: Review, seat: int) -> None:
    length, points = max(1, replay.length), sorted(review.prospects)
    values = [value for point in points for value in review.prospects[point]]
    marks = [(point / length, name) for point, name in replay.chapters.items()]
    plot = paint_axes(painter, area, values, [(0, "Start"), *marks, (1, "End")], review.measure == "chance")
    _paint_seats(painter, plot, [(point / length, review.prospects[point]) for point in points], seat)
    for number, mistake in enumerate(review.mistakes, 1):
        top, foot = plot.at(mistake.point / length, plot.high), plot.at(mistake.point / length, plot.low)
        art.line(painter, top, foot, art.fade(art.WARNING, 0.8), 2, (2, 2))
        _paint_number(painter, art.box(*top, 28), number)


class ReviewPage(Page):
    """`reviews` keeps finished ones by seat. `show` and `retry` are given a seat and one of its mistakes."""

    def __init__(
        self,
        replay: Replay,
        reviews: dict[int, Review],
        show: Callable[[int, Mistake], object],
        retry: Callable[[int, Mistake], object],
    ) -> None:
        super().__init__(f"Review: {replay.original.game.name}", 1800, 840)
        self._replay, self._reviews, self._show_move, self._retry = replay, reviews, show, retry
        self._worker = BotProcess(self, _JOB_LIMIT)
        self._failed = 0
        self._open(str(next(iter(reviews), replay.viewers()[0])))

    def shut(self) -> None:
        self._worker.shutdown()

    def _open(self, seat: str) -> None:
        self._seat, self._failed = int(seat), 0
        self._worker.cancel()
        names = self._replay.original.names
        with self.rebuilding("seats"):
            if len(players := self._replay.original.players) > 1:
                row = QRectF(self.body.right() - 170 * len(players), self.panel.top() + 26, 170 * len(players), 50)
                add_segments(self, row, "seat", {str(each): names[each] for each in players}, seat, self._open)
        self._add_points()
        if self._seat in self._reviews:
            self._add_findings(self._reviews[self._seat])
        else:
            self._steps = reviewing(self._replay, self._seat)
            self.add_buttons("Cancel")
            self._go_on(None)

    def _take(self, answer: Any) -> None:
        self._failed += answer is None
        self._go_on(answer)

    def _go_on(self, answer: Any) -> None:
        try:
            share, job = self._steps.send(answer)
        except StopIteration as stop:
            self._worker.shutdown()
            if not self._failed:
                self._reviews[self._seat] = stop.value
            self._add_findings(stop.value)
            return
        self._worker.work(job, self._take)
        with self.rebuilding("findings"):
            x, y = self.body.center().x(), self.body.bottom() - 190
            self.add(label("Going over each of your decisions…", 27, align="centre"), art.box(x, y - 46, 800, 36))
            self.add(Picture(_paint_progress, share, words=f"{share:.0%} done"), art.box(x, y, 800, 30), "progress")

    def _halves(self) -> list[QRectF]:
        return columns(QRectF(self.body.left(), self.body.top(), self.body.width(), _CHARTS_HEIGHT), 2, 36)

    def _add_heading(self, words: str, area: QRectF) -> None:
        self.add(label(words, 23, art.GOLD, art.Typeface.HEADING), QRectF(area.left(), area.top(), area.width(), 34))

    def _add_points(self) -> None:
        """By category or, in a game that has only one, for every seat."""
        area, sheets = self._halves()[1], scores_by_chapter(self._replay)
        final, name = sheets[-1][1], self._replay.original.names[self._seat]
        told = ", ".join(f"{band} {points[self._seat]}" for band, points in final.sheet)
        with self.rebuilding("points"):
            if len(final.sheet) == 1:
                self._add_heading(f"{final.sheet[0][0]}, round by round", area)
                chart = Picture(_paint_race, sheets, self._seat, words=told)
            else:
                self._add_heading(f"{name}: points, round by round", area)
                bands = [band for band, _ in final.sheet]
                kept = sheets[:: -len(sheets) // _MOST_BARS][::-1]
                bars = [(chapter, _points_of(result, bands, self._seat)) for chapter, result in kept]
                chart = Picture(paint_stacks, bands, bars, words=told)
            self.add(chart, area.adjusted(0, 42, 0, -36), "points")

    def _add_findings(self, review: Review) -> None:
        area, body, names = self._halves()[0], self.body, self._replay.original.names
        with self.rebuilding("findings"):
            if review.measure is not None:
                self._add_heading("Expected final score" if review.measure == "points" else "Chance of winning", area)
                chart = Picture(_paint_prospects, self._replay, review, self._seat, words="Each seat’s prospects")
                self.add(chart, area.adjusted(0, 42, 0, -36), "prospects")
                key = QRectF(area.left(), area.bottom() - 28, min(area.width(), 230 * len(names)), 28)
                for seat, cell in enumerate(columns(key, len(names), 8)):
                    self.add(Picture(art.paint_seat_mark, seat), art.box(cell.left() + 12, cell.center().y(), 22))
                    self.add(label(names[seat], 21, face=art.Typeface.BODY), cell.adjusted(30, 0, 0, 0))
            lower = body.adjusted(0, _CHARTS_HEIGHT + 18, 0, 0)
            self._add_heading("Costliest decisions", lower)
            cards = columns(lower.adjusted(0, 42, 0, 0), MOST_MISTAKES, 24)
            for number, (mistake, card) in enumerate(zip(review.mistakes, cards, strict=False), 1):
                self._add_mistake(number, mistake, review, card)
            if not review.mistakes:
                words = "No decision was clearly worse than another that was open to you. Well played."
                words = words if review.decisions else "There was no decision to weigh."
                words = words if review.measure else "This game’s computer players weigh no decisions."
                words = "The review could not be finished. Open it again to retry." if self._failed else words
                self.add(paragraph(words, 27, align="centre"), lower, "no-mistakes")
            self.add(paragraph(self._note(review), 21, THEME.muted), QRectF(body.left(), self.foot, 1500, 54), "note")
        self.add_buttons()

    def _note(self, review: Review) -> str:
        failed = f"{counted(self._failed, 'estimate')} failed; the log says why." if self._failed else ""
        weighed = (
            f"{counted(review.decisions, 'decision')} weighed, on what you knew at the time and not on what turned up. "
            "A gap that is within the estimate’s noise is not called a mistake."
        )
        return " ".join(filter(None, [weighed if review.measure else "", failed, self._replay.fault]))

    def _add_mistake(self, number: int, mistake: Mistake, review: Review, card: QRectF) -> None:
        assert review.measure is not None
        match = self._replay.match_at(mistake.point, self._seat)
        layout = table_for(match).layout(context_for(match, self._seat))
        inside = art.inset(card, 22, 16)
        left, top, width = inside.left(), inside.top(), inside.width()
        self.add(Picture(art.paint_well, 12, 0.3), card)
        self.add(Picture(_paint_number, number), art.box(left + 18, top + 20, 36))
        cost = f"Cost about {amount_words(review.measure, mistake.cost)}"
        self.add(
            label(cost, 27, art.WARNING, art.Typeface.HEAVY), QRectF(left + 48, top, width - 48, 40), f"cost:{number}"
        )
        self.add(label(match.summary(), 21, THEME.muted, art.Typeface.ITALIC), QRectF(left, top + 44, width, 26))
        played, better = (gesture_for(layout, line).words for line in (mistake.played, mistake.better))
        if better == played:  # Two spaces, or two cards, can have one name.
            better = "The same, with another card or space. Show me points to it."
        for row, (heading, told) in enumerate((("Played", played), ("Better", better))):
            y = top + 78 + 84 * row
            self.add(label(heading, 20, art.GOLD, art.Typeface.HEADING), QRectF(left, y, 100, 78))
            words = paragraph(told, 23, art.TARGET if row else art.CREAM)
            self.add(words, QRectF(left + 104, y, width - 104, 78), f"{heading.lower()}:{number}")
        show, retry = columns(QRectF(left, inside.bottom() - 52, width, 52), 2, 14)
        seen = Button("Show me", partial(self._show_move, self._seat, mistake), "semi-closed-eye")
        self.add(seen, show, f"show:{number}")
        again = Button("Try it again", partial(self._retry, self._seat, mistake), "anticlockwise-rotation")
        self.add(again, retry, f"retry:{number}")
