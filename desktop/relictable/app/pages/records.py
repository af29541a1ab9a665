"""A player's results: by game, opponent and set-up, over time, and as a ladder of opponents beaten."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.app.charts import paint_axes, paint_curve
from relictable.app.controls import Button, DropDown, add_segments
from relictable.app.exporting import Tell
from relictable.app.naming import short_name
from relictable.app.pages.empty import add_empty
from relictable.app.pages.page import Page
from relictable.app.surface import THEME, Picture, columns, label, paragraph
from relictable.core.sentences import counted
from relictable.games.registry import all_games, get_game
from relictable.play import tallies
from relictable.play.records import Record, Records
from relictable.play.tallies import Tally
from relictable.tabletop import art

_ALL = "all"
_TABLES_WIDTH = 700
_MOST_LINES = 29
_MOST_DOTS = 60
_RUN = 10
"""A trend is the mean of this many games."""
_APART = {"plain": "Unassisted", "assisted": "Assisted", "pack": "With a pack"}


def _standing(record: Record) -> str:
    return "pack" if record.pack else "assisted" if record.assisted else "plain"


def _paint_tables(painter: QPainter, area: QRectF, tables: Sequence[tuple[str, Sequence[Tally]]]) -> None:
    pitch = min(42, area.height() / sum(len(rows) + 1.3 for _, rows in tables))
    row = QRectF(area.left(), area.top(), area.width(), pitch)

    def paint_row(cells: Sequence[str], colour: str, face: art.Typeface, size: float) -> None:
        art.paint_text(painter, row.adjusted(14, 0, -360, 0), cells[0], size, colour, face, "left")
        for words, cell in zip(cells[1:], columns(row.adjusted(row.width() - 350, 0, -8, 0), 3, 0), strict=True):
            art.paint_text(painter, cell, words, size, colour, face)
        row.translate(0, pitch)

    for heading, rows in tables:
        paint_row((heading, "Games", "Wins", "Best"), art.GOLD, art.Typeface.HEADING, 21)
        for index, each in enumerate(rows):
            art.draw(painter, art.rounded(row, 7), art.fade(art.BLACK, 0.1 if index % 2 else 0.28))
            paint_row(_cells(each), art.CREAM, art.Typeface.BOLD, 23)
        row.translate(0, 0.3 * pitch)


def _cells(each: Tally) -> tuple[str, ...]:
    best = "–" if each.best is None else str(each.best).replace("-", "−")
    return each.heading, str(each.games), f"{each.wins} ({each.wins / each.games:.0%})", best


def _paint_history(painter: QPainter, area: QRectF, records: Sequence[Record], scores: bool) -> None:
    values = [float(each.score if scores else each.won) for each in records]
    last = max(1, len(records) - 1)
    places = [index / last if len(records) > 1 else 0.5 for index in range(len(records))]
    days = {index: datetime.fromtimestamp(records[index].ended_at) for index in range(0, len(records), -(-last // 5))}
    marks = {f"{day.day} {day:%b %Y}": places[index] for index, day in reversed(days.items())}
    plot = paint_axes(painter, area, values, [(across, day) for day, across in reversed(marks.items())], not scores)
    run, stride = max(_RUN, len(records) // 25), -(-len(records) // 200)
    trend = []
    for index in reversed(range(len(records) - 1, -1, -stride)):
        recent = values[max(0, index + 1 - run) : index + 1]
        trend.append(plot.at(places[index], sum(recent) / len(recent)))
    paint_curve(painter, trend, art.TARGET)
    for index in range(len(records) - 1, -1, -len(records) // _MOST_DOTS):
        x, y = plot.at(places[index], values[index])
        if records[index].won:
            art.draw(painter, art.star(x, y, 11, 5), art.GILT, art.OUTLINE, 1.5)
        else:
            art.draw(painter, art.ellipse(x, y, 5.5), "#0e211f", art.CREAM, 2)


def _paint_rung(painter: QPainter, area: QRectF, words: str, beaten: bool) -> None:
    x, side = area.center().x(), min(76, area.width())
    y = area.top() + side / 2
    art.sink(painter, art.ellipse(x, y, side / 2), 0.4)
    if beaten:
        art.light(painter, x, y, side * 0.7, art.HELD, 0.5)
        art.paint_object(painter, art.box(x, y, side * 0.7), "trophy-cup", "gold")
    else:
        art.paint_icon(painter, art.box(x, y, side * 0.45), "padlock", art.fade(art.CREAM, 0.3))
    name = QRectF(area.left(), area.top() + side + 4, area.width(), area.height() - side - 4)
    art.paint_paragraph(
        painter, name, words, 21, art.CREAM if beaten else THEME.muted, art.Typeface.BOLD, from_top=True
    )


class RecordsPage(Page):
    def __init__(self, records: Records, game_id: str, export: Callable[[Tell], object]) -> None:
        super().__init__("Records", 1700, 800)
        self._records = records.results
        self._names = [name for name, _ in Counter(each.name for each in self._records).most_common()]
        if self._records:
            latest = self._records[-1]
            played = any(each.game == game_id and each.name == latest.name for each in self._records)
            self._choices = {"name": latest.name, "game": game_id if played else _ALL, "standing": _standing(latest)}
            self._show()
            with self.rebuilding("export"):
                area = QRectF(self.body.right() - 416, self.foot, 230, 54)
                self.add(Button("Export as CSV…", partial(export, self._tell)), area, "export")
        else:
            words = "Finish a game, and its result will be kept here under the name that you played with."
            add_empty(self, self.body, "laurels", words)
        if records.unread:
            self._tell(f"{counted(records.unread, 'result')} could not be read, being damaged or from a newer release.")
        self.add_buttons()

    def _tell(self, words: str) -> None:
        with self.rebuilding("news"):
            area = QRectF(self.body.left(), self.foot, self.body.width() - 440, 54)
            self.add(paragraph(words, 22, art.HELD), area, "news")

    def _choose(self, key: str, value: str) -> None:
        self._choices[key] = value
        self._show()

    def _show(self) -> None:
        body, chosen = self.body, self._choices
        records = [
            each
            for each in self._records
            if (each.name, _standing(each)) == (chosen["name"], chosen["standing"])
            and chosen["game"] in (_ALL, each.game)
        ]
        with self.rebuilding("records"):
            names = {name: name for name in self._names}
            player = DropDown("Player", chosen["name"], names, chosen["name"], partial(self._choose, "name"))
            self.add(player, QRectF(body.left(), body.top(), 280, 50), "name")
            games = {_ALL: "All games"} | {game.id: short_name(game) for game in all_games()}
            row = QRectF(body.left() + 300, body.top(), body.width() - 740, 50)
            add_segments(self, row, "game", games, chosen["game"], partial(self._choose, "game"), "Game")
            row = QRectF(body.right() - 420, body.top(), 420, 50)
            add_segments(self, row, "standing", _APART, chosen["standing"], partial(self._choose, "standing"))
            rest = body.adjusted(0, 72, 0, 0)
            if records:
                self._add_tables(rest.adjusted(0, 0, _TABLES_WIDTH - rest.width(), 0), records)
                self._add_history(rest.adjusted(_TABLES_WIDTH + 40, 0, 0, 0), records)
            else:
                add_empty(self, rest, "laurels", "There are no such results yet.")

    def _add_tables(self, area: QRectF, records: list[Record]) -> None:
        groupings: dict[str, Callable[[Record], str | None]] = {"Game": tallies.game_words}
        if self._choices["standing"] == "pack":
            groupings["Pack"] = lambda each: each.pack + " (assisted)" * each.assisted
        if self._choices["game"] != _ALL:
            groupings["Opponent"] = tallies.opponent_words
            for heading in dict.fromkeys(heading for each in records for heading in each.particulars):
                groupings[heading] = partial(lambda heading, each: each.particulars.get(heading), heading)
        tables = [(heading, tallies.tallies(records, heading_of)) for heading, heading_of in groupings.items()]
        # With too many lines to read, the longest table loses its least played.
        while sum(len(rows) + 1 for _, rows in tables) > _MOST_LINES:
            max((rows for _, rows in tables), key=len).pop()
        told = (f"{h}: {g} games, {w} wins, best {b}." for _, rows in tables for h, g, w, b in map(_cells, rows))
        self.add(Picture(_paint_tables, tables, words=" ".join(told)), area, "tables")

    def _add_history(self, area: QRectF, records: list[Record]) -> None:
        one_game = self._choices["game"] != _ALL
        heading = QRectF(area.left(), area.top(), area.width(), 40)
        self.add(
            label("Scores over time" if one_game else "Wins over time", 21, art.GOLD, art.Typeface.HEADING), heading
        )
        self.add(
            label("A star is a win. The line is the recent mean.", 20, THEME.muted, art.Typeface.ITALIC, "right"),
            heading,
        )
        chart = area.adjusted(0, 42, 0, -200 * one_game)
        self.add(Picture(_paint_history, records, one_game, words="A chart of results over time"), chart)
        if one_game:
            self.add(
                label("Opponents beaten", 21, art.GOLD, art.Typeface.HEADING),
                heading.translated(0, chart.height() + 60),
            )
            rungs = tallies.ladder(get_game(self._choices["game"]), records)
            row = QRectF(area.left(), area.bottom() - 136, min(area.width(), 150 * len(rungs)), 136)
            for (words, beaten), cell in zip(rungs, columns(row, len(rungs), 8), strict=True):
                told = f"{words}: {'beaten' if beaten else 'not beaten yet'}"
                self.add(Picture(_paint_rung, words, beaten, words=told, margin=20), cell, f"rung:{words}")
