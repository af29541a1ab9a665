"""Kills the real program with SIGKILL, over and over in one home, and reads what it leaves.

Each life is a fork of this process, which has everything imported but has not started Qt. It runs the command's `main`,
and keeps a journal of what it has shown and what it is writing.
"""

import json
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QTimer

from relictable.app import launch, safekeeping
from relictable.cli.main import main
from relictable.core.chance import Rng, derive_seed
from relictable.games.registry import all_games
from relictable.play import library, saves
from relictable.play.home import saves_folder
from relictable.play.records import records_of
from tests.endurance import sittings
from tests.endurance.system_calls import at_call
from tests.endurance.trials import slices

KILLS = 500
AIMS = ("game", "clock", "settings", "game", "clock", "records", "game", "clock", "game", "start")
"""A kill comes before one of a write's system calls, or else from outside: in play, or while the program starts."""
_MOST_CALLS = {"game": 22, "settings": 36, "records": 14}
_PATIENCE = 300


def parts(share):
    return slices(KILLS * share, 50)


def run(part, games=None):
    _warm_up()
    sittings.settle_in()
    counts, path, favourites, results = Counter(), None, set(), set()
    for number in range(*part):
        rng = Rng(derive_seed("kills", number))
        if path is None or saves.read_header(path).finished:
            match = sittings.new_match(rng, games)
            saves.save(match, path := library.new_path(match.game.id))
        before = sittings.stored_line(path)
        journal = _live_and_die(path, number, rng)
        last = {"shown": before, "saving": before, "writing": None}
        for kind, value in journal:
            last |= dict.fromkeys(["shown", "saving"] if kind == "shown" else [kind], value)
        assert last.get("opened", before) == before, f"life {number} did not reopen where the file stood"

        line = sittings.stored_line(path)
        assert line in (last["shown"], last["saving"]), f"kill {number} lost a move that had been shown"
        favourites |= {name for kind, name in journal if kind == "favourite kept"}
        assert favourites <= sittings.stored_favourites(), f"kill {number} lost a setting"
        results |= {each.id for each in records_of(saves.load(path).match)}
        assert results <= sittings.stored_results(), f"kill {number} lost a result"
        assert not any(each.fault for each in library.recent()), f"kill {number} left a damaged game in the library"
        assert not list(saves_folder().parent.rglob("*.damaged-*")), f"kill {number} left a damaged file"
        counts.update(["kills", last["writing"] or ("play" if "opened" in last else "start")])
        counts["one before"] += line != last["saving"]
    return counts


def report(results):
    counts = sum(map(Counter, results), Counter())
    writing = sum(counts[each] for each in _MOST_CALLS)
    assert 3 * writing >= counts["kills"], f"only {writing} of {counts['kills']} kills fell in a write"
    return [
        f"{counts['kills']:,} kills: {counts['game']} while saving the game, {counts['settings']} the settings and "
        f"{counts['records']} a result; {counts['play']} in play, and {counts['start']} while starting",
        f"{counts['kills'] - counts['one before']:,} reopened at the last move and {counts['one before']} at the one "
        "before, all with settings and records whole",
    ]


def _warm_up():
    sittings.go_offscreen()
    for name in ("cli.arguments", "tabletop.screen", "app.bot_process"):
        import_module(f"relictable.{name}")
    for game in all_games():
        sittings.new_match(Rng(0), [game])


def _live_and_die(path, number, rng):
    """Gives the journal, as pairs."""
    aim = AIMS[number % len(AIMS)]
    with tempfile.NamedTemporaryFile() as file:
        journal = Path(file.name)
        if not (child := os.fork()):
            try:
                Life(file.fileno(), number, aim, rng).begin(path)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        status = _end_of(child, aim, rng, lambda: b'"opened"' in journal.read_bytes())
        assert status == -signal.SIGKILL, f"life {number} ended by itself, with status {status}"
        return [json.loads(line) for line in journal.read_text().splitlines(keepends=True) if line.endswith("\n")]


def _end_of(child, aim, rng, is_playing):
    began, due = time.monotonic(), None
    while not (ended := os.waitpid(child, os.WNOHANG))[0]:
        now = time.monotonic()
        if due is None and (aim == "start" or (aim == "clock" and is_playing())):
            due = now + rng.fraction() * (0.8 if aim == "start" else 0.3)
        if (late := now > began + _PATIENCE) or (due is not None and now >= due):
            os.kill(child, signal.SIGKILL)
            ended = os.waitpid(child, 0)
            assert not late, "the program hung"
            break
        time.sleep(0.005)
    return os.waitstatus_to_exitcode(ended[1])


class Life:
    def __init__(self, journal, number, aim, rng):
        self._journal, self._number, self._aim, self._rng = journal, number, aim, rng
        self._deeds = 0
        self._spared_deeds = rng.below(5)

    def begin(self, path):
        life = self

        class Window(launch.MainWindow):
            def show(self):
                self.showNormal()
                self.resize(960, 562)
                sys.excepthook = _die_of
                clock = QTimer(self, interval=0)
                clock.timeout.connect(lambda: life.act(self))
                clock.start()

        launch.MainWindow = Window
        saves.save = self._watched("game", saves.save)
        safekeeping.save_settings = self._watched("settings", safekeeping.save_settings)
        safekeeping.add_records = self._watched("records", safekeeping.add_records)
        main([str(path)])

    def _note(self, kind, value):
        os.write(self._journal, json.dumps([kind, value]).encode() + b"\n")

    def _watched(self, what, write):
        def watched(subject, *more, **options):
            if what == "game":
                self._note("saving", sittings.line_of(subject))
            self._note("writing", what)
            doomed = what == self._aim and self._deeds >= self._spared_deeds
            with at_call(self._rng.below(_MOST_CALLS[what]), _die) if doomed else nullcontext():
                written = write(subject, *more, **options)
            self._note("writing", None)
            return written

        return watched

    def act(self, window):
        assert window.table_screen is not None, window.overlay and window.overlay.text
        if not window.table.playing:
            return
        match = window.table.match
        if not self._deeds:
            self._note("opened", sittings.line_of(match))
            window.table.director.changed.connect(lambda: self._note("shown", sittings.line_of(match)))
        self._deeds += 1
        if match.prompt() is None and self._aim in ("game", "records"):
            _die()
        elif self._aim == "records" and self._deeds > self._spared_deeds:
            sittings.end_the_game(window)
        elif self._rng.below(4):
            sittings.make_a_move(window, self._rng)
        else:
            sittings.add_favourite(window, name := f"{self._number}-{self._deeds}")
            self._note("favourite kept", name)


def _die():
    os.kill(os.getpid(), signal.SIGKILL)


def _die_of(*error):
    traceback.print_exception(*error)
    os._exit(1)
