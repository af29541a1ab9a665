"""The ways to learn and to look back: lessons, the reference, replays and reviews."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from relictable.app.listings import unfinished
from relictable.app.pages.learn import LearnPage
from relictable.app.pages.page import Message, Page
from relictable.app.pages.reference import ReferencePage
from relictable.app.pages.replay import ReplayPage
from relictable.app.pages.review import ReviewPage
from relictable.core.game import Game
from relictable.play import foresight, lessons, library, saves
from relictable.play.case_files import Case
from relictable.play.match import Match
from relictable.play.packs.shelf import as_corrected
from relictable.play.replay import Replay
from relictable.play.review import Mistake, Review
from relictable.tabletop.chrome.pointing import Answer
from relictable.tabletop.coach import Coach, LessonOffer, Understudies
from relictable.tabletop.screen import TableScreen

if TYPE_CHECKING:
    from relictable.app.window import MainWindow


def _spoil_deleted(game_id: str) -> None:
    """A game that was deleted in the middle of a card can be restored once its answers have been looked up."""
    for listing in library.deleted():
        if listing.header and listing.header.game == game_id and not listing.header.finished:
            with suppress(saves.SaveError):
                if (match := saves.load(listing.path).match).tests_memory:
                    foresight.give_away(match)


class Study:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._settings = window.settings
        self._reviewed: tuple[object, Replay, dict[int, Review]] | None = None
        """The last game that was reviewed: what tells it from any other, its replay and its reviews."""

    def _later(self, act: Callable[[], object]) -> Callable[[], None]:
        """For a button on a table that `act` will clear away."""
        return lambda: QTimer.singleShot(0, self._window, partial(self._window.leave_for, act))

    # Lessons

    def show_lessons(self, game_id: str) -> None:
        window = self._window
        window.show_page(LearnPage(self._settings, game_id, lambda each: window.leave_for(partial(self.take, each))))

    def offer_lesson(self, screen: TableScreen) -> None:
        """Once for each game."""
        game_id, settings = screen.match.game.id, self._settings
        if game_id not in settings.lessons_offered and (chapter := lessons.next_chapter(settings, game_id)):
            settings.lessons_offered += (game_id,)
            LessonOffer(screen.presenter, self._later(partial(self.take, chapter)))

    def take(self, chapter: Case, step: int | None = None) -> None:
        """From that step, or else from where the learner left it."""
        window, settings, game_id = self._window, self._settings, chapter.setup.game
        script = lessons.Script(chapter)
        step = script.resuming_step(lessons.steps_done(settings, chapter) if step is None else step)
        match = script.match_at(step)
        settings.lessons_offered = tuple(dict.fromkeys([*settings.lessons_offered, game_id]))

        def progressed(done: int) -> None:
            if lessons.note_progress(settings, chapter, done):
                window.store_settings()

        def back_to_the_list() -> None:
            window.show_start()
            self.show_lessons(game_id)

        leave = Answer("leave", "Leave", self._later(back_to_the_list))
        chapters = lessons.chapters_of(game_id)
        following = next((each for each in chapters[chapters.index(chapter) + 1 :] if not each.further), None)
        if following is None or chapter.further:
            onward = Answer("onward", "Play a game", self._later(partial(window.play_or_resume, game_id)), primary=True)
        else:
            onward = Answer("onward", "Next chapter", self._later(partial(self.take, following)), primary=True)
        screen = window.sit_down(match, None, Understudies(script, match))
        Coach(screen.presenter, script, step, progressed, leave, (Answer("leave", "All chapters", leave.act), onward))

    # The reference

    def show_reference(self, game_id: str) -> None:
        self._window.show_page(self._reference(game_id))

    def show_cards(self, game_id: str = "", component: str = "") -> None:
        page = self._reference(game_id or self._window.start_screen.game_id)
        page.show_cards(component)
        self._window.show_page(page)

    def _reference(self, game_id: str) -> ReferencePage:
        return ReferencePage(game_id, self._in_play, cache(_spoil_deleted), self._game_of, self._correct)

    def _correct(self, game_id: str, component: str) -> None:
        self._window.packs.correct(game_id, component, partial(self.show_cards, game_id, component))

    def _game_of(self, game_id: str) -> Game:
        """With the components of the game at the table, or else with the corrections that a new game would have."""
        screen = self._window.table_screen
        if screen and screen.match.game.id == game_id:
            return screen.match.game
        return as_corrected(game_id)

    def _in_play(self, game_id: str) -> bool:
        screen = self._window.table_screen
        if screen and screen.match.game.id == game_id and screen.match.acting_seat() is not None:
            return True
        return any(each.header and each.header.game == game_id for each in unfinished(self._settings))

    # Looking back

    def replay_file(self, path: Path, back: Callable[[], object]) -> None:
        self._window.attempt("This game cannot be replayed", lambda: self.replay(saves.load(path).match, back))

    def replay(self, match: Match, back: Callable[[], object] | None = None) -> None:
        reminds = match.game.from_memory and match.players and match.acting_seat() is not None
        if reminds and not match.assisted:
            text = "A replay shows cards that you are meant to remember, so this game’s result will count as assisted."
            page = Message("Replay an unfinished game?", text, ("Replay it", partial(self._remind, match, back)))
            self._show_page(page, back)
        else:
            if reminds:
                foresight.give_away(match)
            self._show_replay(Replay(match), back)

    def _remind(self, match: Match, back: Callable[[], object] | None) -> None:
        """A game that is not on the table is marked when it is resumed."""
        match.assist()
        if (screen := self._window.table_screen) and screen.match is match:
            screen.director.save()
        self.replay(match, back)

    def review(self, match: Match) -> None:
        game = match.setup, match.chairs, match.conceded, match.assisted, tuple(match.history.moves)
        if self._reviewed is None or self._reviewed[0] != game:
            self._reviewed = game, Replay(match), {}
        _, replay, reviews = self._reviewed
        show = partial(self._show_replay, replay, partial(self.review, match))
        self._window.show_page(
            ReviewPage(replay, reviews, show, lambda seat, at: self._play_on(replay, at.point, seat))
        )

    def _show_replay(
        self, replay: Replay, back: Callable[[], object] | None, seat: int | None = None, mistake: Mistake | None = None
    ) -> None:
        self._show_page(ReplayPage(replay, self._settings, partial(self._play_on, replay), seat, mistake), back)

    def _show_page(self, page: Page, back: Callable[[], object] | None) -> None:
        self._window.show_page(page)
        if back is not None:
            page.closed.connect(back)

    def _play_on(self, replay: Replay, point: int, seat: int | None = None) -> None:
        self._window.leave_for(partial(self._window.open_match, replay.match_at(point, seat)))
