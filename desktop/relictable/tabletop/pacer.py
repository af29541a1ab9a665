"""Finds the moves that no person chooses, forced steps and computer seats', and spaces them out to be read."""

import logging
import sys
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from relictable.core.chance import Rng, derive_seed
from relictable.core.moves import Move
from relictable.play.history import Step
from relictable.play.match import Match
from relictable.play.thinking import BotTask

_log = logging.getLogger(__name__)

REST_MS = 900
REST_AFTER_OWN_MOVE_MS = 650
_READING_MS_A_LETTER = 14
_LONGEST_REST_MS = 2200
_PONDER_MS = 450
_LEAST_PONDER_MS = {"hard": 700}
"""By level, for a secretive prompt: well above its thinking time, which this hides at any speed."""
_LEAST_PONDER_MS_OTHERWISE = 60


class Thinker(Protocol):
    """Works out computer seats' moves without holding up the window."""

    def ask(self, task: BotTask, reply: Callable[[Move | None], None]) -> None:
        """Replies later, with None if the bot failed or overran. A new question cancels the last."""

    def work(self, job: Callable[[], Any], reply: Callable[[Any], None]) -> None:
        """The same for any job that can be pickled."""

    def cancel(self) -> None: ...


class Pacer(QObject):
    due = Signal(list)
    """It is time for a move. Carries the chosen one and then the other legal ones, in case it meets a fault."""
    fell_back = Signal(int)
    """This seat's bot failed, so a move was drawn at random."""
    finished = Signal()
    """The game is over, and its last move has had time to be seen."""

    def __init__(self, match: Match, bots: Thinker, slowness: float, parent: QObject) -> None:
        super().__init__(parent)
        self.slowness = slowness
        self.skipping = False
        self._match = match
        self._bots = bots
        self._answer: Move | None = None
        self._failed = False
        self._hurried: int | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._go_on)
        self._ponder = QTimer(self, singleShot=True)
        self._ponder.timeout.connect(self._go_on)

    def stop(self) -> None:
        self._rest.stop()
        self._ponder.stop()
        self._bots.cancel()
        self._answer, self._failed = None, False

    def start(self, rest: float) -> None:
        """For a move that is not a person's, or for the end of the game."""
        match, prompt = self._match, self._match.prompt()
        rest *= self.slowness
        if prompt is not None:
            rest = max(rest, prompt.linger * 1000)
            if prompt.secretive and not self.skipping:
                least = _LEAST_PONDER_MS.get(match.chairs[prompt.seat].kind, _LEAST_PONDER_MS_OTHERWISE)
                self._ponder.start(max(least, round(_PONDER_MS * self.slowness)))
        self._rest.start(0 if self.skipping else round(rest))
        if prompt is None:
            return
        if len(moves := match.legal_moves()) == 1 and not prompt.secretive:
            self._answer = moves[0]
            return
        try:
            self._bots.ask(match.bot_task(), self._take_answer)
        except Exception:
            sys.excepthook(*sys.exc_info())
            self._take_answer(None)

    def hurry(self, waiting: bool) -> None:
        """Skips the pauses in the rest of this seat's turn."""
        if self._rest.isActive() or waiting:
            self._hurried = self._match.acting_seat()
            if self._rest.isActive():
                self._rest.start(0)

    def extend(self, rest: float) -> None:
        rest *= self.slowness
        if self._rest.isActive() and 0 < self._rest.interval() < rest:
            self._rest.start(round(rest))

    def slow_down(self) -> None:
        self._hurried = None

    def rest_after(self, told: Sequence[Step], caption: Callable[[], str]) -> float:
        if not told or (self._hurried is not None and self._hurried == told[-1].seat == self._match.acting_seat()):
            return 0
        self._hurried = None
        if told[-1].seat in self._match.people and not told[-1].revealed:
            return REST_AFTER_OWN_MOVE_MS
        return min(_LONGEST_REST_MS, max(REST_MS, len(caption()) * _READING_MS_A_LETTER))

    def _take_answer(self, answer: object) -> None:
        match, moves = self._match, self._match.legal_moves()
        self._answer = next((move for move in moves if move == answer), None)
        if self._answer is None:
            if answer is not None:
                _log.error("A computer seat chose the illegal move %s.", answer)
            self._answer = Rng(derive_seed("fallback", match.setup.seed, match.move_count)).choice(moves)
            self._failed = True
            _log.warning("The fallback move %s is played for seat %s.", self._answer, match.acting_seat())
        self._go_on()

    def _go_on(self) -> None:
        if self._rest.isActive() or self._ponder.isActive():
            return
        seat, answer, failed = self._match.acting_seat(), self._answer, self._failed
        if seat is None:
            self.finished.emit()
        elif answer is not None:
            self._answer = None
            self.due.emit([answer, *(move for move in self._match.legal_moves() if move != answer)])
            if failed:
                self.fell_back.emit(seat)
