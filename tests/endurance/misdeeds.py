"""Jobs for the computer seats' process that go wrong. Like that process, they import no Qt."""

import multiprocessing
import os
import signal

from relictable.core.moves import Move
from relictable.play.advice import Advice, Weighed

ILLEGAL = Move("cheat")


def hang():
    while True:
        pass


def throw():
    raise RuntimeError("A planted fault.")


def be_killed():
    assert multiprocessing.parent_process() is not None
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def cheat():
    return ILLEGAL


def advise_cheating():
    return Advice("points", (Weighed((ILLEGAL,), 99.0),))
