"""The process in which computer seats think. It imports no Qt."""

import gc
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection

from relictable.core.moves import Move
from relictable.play.processes import end_with_parent
from relictable.play.reports import Fault
from relictable.play.thinking import BotTask


def serve(connection: Connection, think: Callable[[BotTask], Move]) -> None:
    """Sends None when ready, and then for each task its move or its job's result, or a `Fault`."""
    # A terminal sends these to the window too. Ending first would cost a fallback move as the game is left.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    gc.set_threshold(20_000)  # Positions hold no cycles, and each collection would walk the large caches.
    end_with_parent()
    try:
        connection.send(None)
        while True:
            task = connection.recv()
            answer: object
            try:
                answer = task() if callable(task) else think(task)
            except Exception as error:
                answer = Fault.of(error)
            connection.send(answer)
    except (EOFError, OSError):
        return
