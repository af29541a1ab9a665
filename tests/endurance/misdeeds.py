"""Ways for a job in the computer seats' process to go wrong. Like that process, they import no Qt."""

import multiprocessing
import os
import signal
from unittest.mock import patch

from relictable.core.moves import Move
from relictable.play.advice import Advice, Weighed, Weighing

ILLEGAL = Move("cheat")


def hang(job):
    while True:
        pass


def throw(job=None):
    raise RuntimeError("A planted fault.")


def be_killed(job):
    assert multiprocessing.parent_process() is not None
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def cheat(job):
    if not isinstance(job, Weighing):
        return ILLEGAL
    with patch.object(Weighing, "_advice", lambda _: Advice("points", (Weighed((ILLEGAL,), 99.0),))):
        return job()
