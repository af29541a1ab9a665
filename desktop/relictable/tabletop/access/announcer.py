"""Tells a screen reader what changes by itself: moves, the question, notes and the timer."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from relictable.play.history import Step
from relictable.tabletop.access import voice
from relictable.tabletop.access.survey import Survey, notes, time_left
from relictable.tabletop.presenter import Presenter

_SECONDS_TOLD = (60, 30, 10, 5)


class Announcer:
    def __init__(self, presenter: Presenter, table: QWidget) -> None:
        self._presenter = presenter
        self._director = presenter.director
        self._table = table
        self._news: list[str] = []
        self._viewer: int | None = -1
        self._question = self._subject = ""
        self._notes: list[str] = []
        self._seconds: int | None = None

    def hear(self, steps: Sequence[Step]) -> None:
        """Keeps the moves to be told, before the question that follows them, by the next `catch_up`."""
        match, viewer = self._director.match, self._director.curtain.viewer
        told = (each for step in steps for each in match.narrate(step, viewer))
        self._news = [each.in_prose(match.names) for each in told]
        if steps:
            self._question = ""

    def catch_up(self, survey: Survey) -> None:
        presenter, director = self._presenter, self._director
        words, self._news = self._news, []
        if director.curtain.viewer != self._viewer:
            self._viewer = director.curtain.viewer
            words = words or list(presenter.news.unread)
        # While others play, the bar only repeats their moves.
        told_already = (director.waiting and not director.curtain.lingering) or (director.watching and bool(words))
        question, subject = survey.question(), survey.subject()
        words += [question] * (question != self._question and not told_already)
        words += [subject] * (subject != self._subject)
        said, self._notes, self._question, self._subject = self._notes, notes(presenter), question, subject
        words += [note for note in self._notes if note not in said]
        voice.announce(self._table, " ".join(dict.fromkeys(filter(None, [*words, self._time()]))))

    def _time(self) -> str:
        """When the timer starts, and a few times as it runs out."""
        countdown = self._director.clock.countdown()
        before, self._seconds = self._seconds, countdown.seconds if countdown and countdown.running else None
        due = self._seconds and self._seconds != before and (before is None or self._seconds in _SECONDS_TOLD)
        return time_left(countdown) if countdown and due else ""
