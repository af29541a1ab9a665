"""Keeps a screen reader up with the table. While none is running, it does nothing."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from relictable.play.history import Step
from relictable.tabletop.access import voice
from relictable.tabletop.access.announcer import Announcer
from relictable.tabletop.access.mirror import Mirror
from relictable.tabletop.access.survey import Survey
from relictable.tabletop.companion import Companion
from relictable.tabletop.presenter import Presenter


class ScreenReader(Companion):
    def __init__(self, presenter: Presenter, table: QWidget, press: Callable[[str], None]) -> None:
        super().__init__(presenter)
        self.mirror = Mirror(presenter, table, press)
        self._announcer = Announcer(presenter, table)

    def hear(self, steps: Sequence[Step]) -> None:
        if voice.listening():
            self._announcer.hear(steps)

    def fit(self) -> None:
        # A mirror that outlives its screen reader must still forget what becomes hidden.
        if (voice.listening() or self.mirror.twins) and self._presenter.controls:
            survey = Survey(self._presenter)
            self._announcer.catch_up(survey)
            self.mirror.catch_up(survey)

    def follow_focus(self) -> None:
        """This is also when a screen reader that has started in mid-game is noticed."""
        if self.mirror.twins:
            self.mirror.follow_focus()
        else:
            self.fit()
