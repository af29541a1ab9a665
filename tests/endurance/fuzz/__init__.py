"""Feeds each of our readers damaged and forged input. It must refuse in words, or give something that can be used."""

import resource
import signal
import time
from collections import Counter
from contextlib import contextmanager

from relictable.app.launch import application
from relictable.core.chance import Rng, derive_seed
from relictable.core.errors import UserError
from tests.endurance import sittings
from tests.endurance.fuzz import games, home, packs, typed
from tests.endurance.trials import slices

INPUTS = 100_000
"""For each reader."""
READERS = {each.name: each for module in (games, home, packs, typed) for each in module.READERS}
_MOST_MEMORY = 2 * 1024**3
_PATIENCE = 20
"""Seconds of processor time for one input, the games that are played with it included."""


class Hang(BaseException):
    """No reader's `except Exception` can swallow it."""


def parts(share):
    return [[name, *each] for name in READERS for each in slices(INPUTS * share, 20_000)]


def run(part):
    name, start, stop = part
    sittings.go_offscreen()
    application()
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    return {"reader": name, **fuzz(READERS[name](), range(start, stop))}


def fuzz(reader, numbers, patience=_PATIENCE):
    """Goes on after a fault, and raises with the first input of each kind."""
    counts, faults, began = Counter(), {}, time.process_time()
    for number in numbers:
        rng = Rng(derive_seed("fuzz", reader.name, number))
        given = reader.make(rng)
        try:
            with _time_limit(patience):
                counts["accepted"] += _is_accepted(reader, given, rng)
        except (Exception, Hang) as error:
            error.add_note(f"Input {number} of {reader.name}: {given!r:.1500}")
            faults.setdefault(_kind_of(error), error)
        counts["inputs"] += 1
    if faults:
        raise BaseExceptionGroup(f"{reader.name} met {len(faults)} kinds of fault", list(faults.values()))
    return {"seconds": time.process_time() - began, **counts}


def report(results):
    lines = []
    for name in dict.fromkeys(each["reader"] for each in results):
        inputs, accepted, seconds = (
            sum(each[key] for each in results if each["reader"] == name) for key in ("inputs", "accepted", "seconds")
        )
        assert 0 < accepted < inputs, f"{name} accepted {accepted} of {inputs} inputs, which proves little"
        lines.append(f"{name}: {inputs:,} inputs, of which {accepted:,} were accepted and used ({seconds:.0f} s)")
    return lines


def _is_accepted(reader, given, rng):
    with reader.presented(given) as source:
        try:
            value = reader.read(source)
        except UserError as refusal:
            assert str(refusal).strip(), "it was refused without a word"
            return False
    return reader.use(value, rng) is not False


def _kind_of(error):
    trace = error.__traceback__
    while trace.tb_next:
        trace = trace.tb_next
    return type(error), trace.tb_frame.f_code, trace.tb_lineno


@contextmanager
def _time_limit(seconds):
    def give_up(*_):
        raise Hang

    previous = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)
