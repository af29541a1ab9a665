"""A table that only shows a match, for a replay: nobody moves on it, and nothing is saved."""

from collections.abc import Callable, Sequence
from typing import Any

from relictable.play.history import History, Step
from relictable.play.thinking import BotTask
from relictable.tabletop.curtain import Curtain
from relictable.tabletop.director import Director


class _Chosen(Curtain):
    """Shows the view that the watcher has chosen."""

    seat: int | None = None

    @property
    def in_use(self) -> bool:
        return False

    @property
    def viewer(self) -> int | None:
        return self.seat


class Nobody:
    """Thinks for a watched table, which must not cancel the question of a game that is going on beneath it."""

    def ask(self, task: BotTask, reply: Callable[[Any], None]) -> None:
        """A watched table asks nothing."""

    def work(self, job: Callable[[], Any], reply: Callable[[Any], None]) -> None:
        """Nor does it give hints."""

    def cancel(self) -> None:
        """So there is nothing to cancel."""


class Watcher(Director):
    watching = True

    def start(self) -> None:
        """It never runs."""

    def show(self, history: History, viewer: int | None, steps: Sequence[Step] = ()) -> None:
        """`steps` are animated, if the position follows from the last one by them."""
        match = self.match
        match.history = history
        if not isinstance(self.curtain, _Chosen):
            self.curtain = _Chosen(match, open_hands=True)
        self.curtain.seat = viewer
        self.last_told = next((each.step for each in history.backwards() if match.narrate(each.step, None)), None)
        self._reveals.clear()
        self.changed.emit(list(steps))
