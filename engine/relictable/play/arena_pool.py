"""Shares a series of games among processes."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from relictable.play.arena import Outcome, Series, play_game
from relictable.play.processes import end_with_parent

_BATCHES_AHEAD = 16


def play_series(series: Series, jobs: int = 1) -> Iterator[Outcome]:
    """The outcomes in the order of the games, however many processes play them."""
    indices = range(series.games)
    jobs = min(jobs, series.games)
    if jobs == 1:
        yield from (play_game(series, index) for index in indices)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    size = min(8, 1 + series.games // (100 * jobs))
    queued: deque[Future[list[Outcome]]] = deque()
    # Not pool.map: on Ctrl+C it cancels futures that the pool is about to fail, and the pool prints a traceback.
    try:
        for start in indices[::size]:
            _hold_interrupts(True)  # A new worker inherits this, and so hears no Ctrl+C until it is ready.
            queued.append(pool.submit(_play_batch, series, indices[start : start + size]))
            _hold_interrupts(False)
            if len(queued) > _BATCHES_AHEAD * jobs:
                yield from queued.popleft().result()
        while queued:
            yield from queued.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        _hold_interrupts(False)


def _play_batch(series: Series, indices: range) -> list[Outcome]:
    return [play_game(series, index) for index in indices]


def _hold_interrupts(held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, {signal.SIGINT})


def _follow_parent() -> None:
    """Lets Ctrl+C end a worker quietly, and ends the worker if its parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _hold_interrupts(False)
    end_with_parent()
