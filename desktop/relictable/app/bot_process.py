"""Has computer seats think in another process, so that the window never waits for them."""

import logging
import multiprocessing
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer

from relictable.app import faults
from relictable.app.bot_worker import serve
from relictable.core.moves import Move
from relictable.play.reports import Fault
from relictable.play.thinking import BotTask, think

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_log = logging.getLogger(__name__)

TIME_LIMIT = 10.0
"""Seconds for one decision. It is only a safety net: levels are defined by an amount of work."""
_START_LIMIT = 30.0
_POLL_MS = 8

OVERRAN = Fault("TimeoutError", "the computer seats’ process")
STOPPED = Fault("ChildProcessError", "the computer seats’ process")


@dataclass(frozen=True, slots=True, eq=False)
class _Question:
    task: BotTask | Callable[[], Any]
    reply: Callable[[Any], None]


class BotProcess(QObject):
    """The process starts with the first question, and again after a fault."""

    def __init__(
        self,
        parent: QObject | None = None,
        time_limit: float = TIME_LIMIT,
        think: Callable[[BotTask], Move] = think,
    ) -> None:
        super().__init__(parent)
        self._time_limit = time_limit
        self._think = think
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._question: _Question | None = None
        self._asked: _Question | None = None
        """What the worker is thinking about, which may have been withdrawn since."""
        self._deadline: float | None = None
        """When the worker must have answered; None while it is idle."""
        self._used = False
        self._clock = QTimer(self, interval=_POLL_MS)
        self._clock.timeout.connect(self._poll)

    @property
    def pid(self) -> int | None:
        return self._worker[0].pid if self._worker else None

    @property
    def busy(self) -> bool:
        return self._question is not None

    def ask(self, task: BotTask, reply: Callable[[Move | None], None]) -> None:
        """Replies later, with None if the bot failed or overran. A new question cancels the last."""
        self._question = _Question(task, reply)
        self._clock.start()

    def work(self, job: Callable[[], Any], reply: Callable[[Any], None]) -> None:
        """The same for any job that can be pickled."""
        self._question = _Question(job, reply)
        self._clock.start()

    def cancel(self) -> None:
        """An answer that is already on its way will be thrown away."""
        self._question = None

    def renew(self) -> None:
        """Gives back the memory that past games' caches hold. A fresh process stands ready for the next game."""
        if self._used and not self.busy:
            self._end_worker()
            with suppress(OSError):  # The next question tries again.
                self._start_worker()
                self._clock.start()

    def shutdown(self) -> None:
        self._clock.stop()
        self._question = None
        self._end_worker()

    def _start_worker(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs, self._think), name="relictable-bots", daemon=True)
        with theirs:
            process.start()
        self._worker = process, ours
        self._deadline = time.monotonic() + _START_LIMIT

    def _end_worker(self) -> None:
        if self._worker is not None:
            process, connection = self._worker
            connection.close()
            process.kill()
            process.join()
            process.close()
        self._worker = self._deadline = self._asked = None
        self._used = False

    def _poll(self) -> None:
        try:
            answered, move = self._exchange()
        except Exception as error:
            # A fault over a withdrawn question is no reason to give up on the present one.
            answered, move = self._asked in (None, self._question), None
            self._end_worker()
            fault = replace(OVERRAN if isinstance(error, TimeoutError) else STOPPED, details=repr(error))
            self._tell_of(fault, answered)
        question = self._question
        if answered and question is not None:
            self._question = None
            question.reply(move)
        if self._question is None and self._deadline is None:
            self._clock.stop()

    def _tell_of(self, fault: Fault, current: bool) -> None:
        if current and self.busy:
            faults.announce(fault, "A computer seat failed.")
        else:  # The game has moved on, so a report would not reproduce it.
            _log.error("A computer seat failed over a withdrawn question.\n%s", fault.details)

    def _exchange(self) -> tuple[bool, Any]:
        """Takes the next step with the worker. Gives whether the present question is settled, and with what move."""
        question = self._question
        if self._worker is None:
            if question is not None:
                self._start_worker()
            return False, None
        process, connection = self._worker
        if self._deadline is None:
            if not process.is_alive():  # It went while idle, which need cost nothing.
                self._end_worker()
            elif question is not None:
                self._asked, self._deadline = question, time.monotonic() + self._time_limit
                self._used = True
                connection.send(question.task)
            return False, None
        current = question is self._asked
        if connection.poll():
            answer = connection.recv()
            self._deadline = self._asked = None
            if isinstance(answer, Fault):
                self._tell_of(answer, current)
                answer = None
            return current, answer
        if time.monotonic() > self._deadline:
            raise TimeoutError("it overran its time limit")
        return False, None
