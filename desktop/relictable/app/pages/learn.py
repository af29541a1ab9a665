"""Each game's lesson, chapter by chapter."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.app.cards import paint_cover
from relictable.app.controls import Act, ListRow, add_segments
from relictable.app.naming import short_name
from relictable.app.pages.page import Page
from relictable.app.surface import THEME, Picture, columns, label
from relictable.games.registry import all_games, get_game
from relictable.play.case_files import Case
from relictable.play.lessons import chapters_of, next_chapter, steps_done
from relictable.play.settings import Settings
from relictable.tabletop import art

_ROW = 68
_MOST_ROWS = 10


class _ChapterRow(ListRow):
    def __init__(self, mark: str, chapter: Case, done: int, act: Act) -> None:
        self._mark, self._title, self._finished = mark, chapter.name, done >= len(chapter.steps)
        steps = len(chapter.steps)
        self._progress = "Done" if self._finished else f"Step {done + 1} of {steps}" if done else f"{steps} steps"
        super().__init__(f"{chapter.name}. {self._progress}", act)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        area = self.area
        disc = art.box(area.left() + 34, area.center().y(), 38)
        art.draw(painter, art.capsule(disc), art.GILT if self._finished else None, art.GOLD, 2)
        if self._finished:
            art.paint_icon(painter, art.inset(disc, 8), "check-mark", art.INK)
        else:
            art.paint_text(painter, disc, self._mark, 23, art.GOLD, art.Typeface.HEAVY)
        art.paint_text(painter, area.adjusted(68, 0, -150, 0), self._title, 25, align="left")
        art.paint_text(
            painter, area.adjusted(0, 0, -18, 0), self._progress, 21, THEME.muted, art.Typeface.BODY, "right"
        )


class LearnPage(Page):
    def __init__(self, settings: Settings, game_id: str, take: Callable[[Case], object]) -> None:
        super().__init__("Learn to play", 1400, 124 + _MOST_ROWS * _ROW)
        self._settings, self._take = settings, take
        self._games = {game.id: short_name(game) for game in all_games() if chapters_of(game.id)}
        self._open(game_id if game_id in self._games else next(iter(self._games)))

    def _open(self, game_id: str) -> None:
        body, chapters = self.body, chapters_of(game_id)
        parts = {"The game": [each for each in chapters if not each.further]}
        if further := [each for each in chapters if each.further]:
            parts["When you want more"] = further
        with self.rebuilding("chapters"):
            add_segments(
                self, QRectF(body.left(), body.top(), body.width(), 52), "game", self._games, game_id, self._open
            )
            halves = columns(body, 2, 36)
            if not further:
                self.add(Picture(paint_cover, get_game(game_id), margin=16), halves[1].adjusted(0, 84, 0, -8))
            for (heading, part), column in zip(parts.items(), halves, strict=False):
                area = QRectF(column.left(), body.top() + 74, column.width(), 40)
                self.add(label(heading, 25, art.GOLD, art.Typeface.HEADING), area)
                pitch = min(_ROW, _MOST_ROWS * _ROW / len(part))
                for index, chapter in enumerate(part):
                    mark = "+" if chapter.further else str(index + 1)
                    row = _ChapterRow(mark, chapter, steps_done(self._settings, chapter), partial(self._take, chapter))
                    area = QRectF(column.left(), body.top() + 124 + index * pitch, column.width(), pitch - 8)
                    self.add(row, area, f"chapter:{chapters.index(chapter)}")
        due = next_chapter(self._settings, game_id)
        begun = any(steps_done(self._settings, each) for each in chapters)
        words = "Start again" if due is None else "Go on" if begun else "Start the lesson"
        self.add_buttons("Close", (words, partial(self._take, due or chapters[0])))
        self.first_focus = "confirm"
