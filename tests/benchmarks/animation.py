"""Measures animation and resizing at 1920×1080. Run it on an otherwise idle machine, with a display that large:

    python -m tests.benchmarks.animation [GAME...]

Easy plays a whole game beforehand. Its busiest moves, one of each kind of moment, and its end with the final scoring
are then played on a table at normal speed, each on a newly opened one so that its new pictures have still to be drawn.
All the while Hard thinks about positions of that game, one after another, in the computer seats' process.

A frame interval runs from one painting to the next while anything moves, so it includes moves, saves and drawing.
A resize is timed from the new size, which is never one that was drawn before, until the whole table is painted sharp.
Exits 1 if a figure is over its limit.
"""

import argparse
import itertools
import math
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from relictable.app.bot_process import BotProcess
from relictable.app.launch import application
from relictable.app.self_test.hands import settle, wait_until
from relictable.core.setup import HUMAN, Setup
from relictable.games.registry import all_games
from relictable.play.match import Match
from relictable.play.settings import Settings
from relictable.play.thinking import think
from relictable.tables.registry import table_for
from relictable.tabletop.cues import cues_for
from relictable.tabletop.screen import TableScreen
from relictable.tabletop.sprite import Sprite
from relictable.tabletop.table import context_for
from tests.benchmarks.window import report

SIZE = 1920, 1080
SEED = 4
BUSIEST = 6
RESIZES = 7


def setups(game):
    """The fullest table, and the one with the printed opponent."""
    seats = game.seat_counts[-1]
    yield Setup(game.id, (HUMAN, *("easy",) * (seats - 1)), game.room_for(seats), SEED)
    if game.opponent:
        yield Setup(game.id, (HUMAN, game.opponent), seed=SEED)


def rehearse(game, setup):
    """The game's moves, the numbers of those to show, and decisions for Hard."""
    match, tasks, weights, moments = Match(game, setup), [], [], {}
    table = table_for(match)
    before = table.layout(context_for(match, 0)).pieces
    while match.acting_seat() is not None:
        if len(match.legal_moves()) > 1 and match.move_count % 5 == 0:
            tasks.append(match.bot_task(game.levels[-1]))
        step = match.play(think(match.bot_task("easy")))
        after = table.layout(context_for(match, 0)).pieces
        cues = cues_for(table, before, after, step.seen_by(0))
        if cues.moment:
            moments[len(cues.moment.flights)] = len(weights)
        weights.append(len(set(map(look, after)) - set(map(look, before))) + len(cues.flights))
        before = after
    busiest = (
        sorted(range(len(weights)), key=weights.__getitem__)[-BUSIEST:] if game.opponent not in setup.seats else []
    )
    return match.history.moves, sorted({*busiest, *moments.values(), len(weights) - 1}), tasks


def look(piece):
    return piece.face, piece.x, piece.y


class Prompter:
    """Gives the computer seats the one move that is to be shown."""

    def __init__(self, move):
        self.move = move

    def ask(self, task, reply):
        if self.move:
            QTimer.singleShot(0, lambda move=self.move: reply(move))

    def cancel(self):
        pass


class Frames(QObject):
    """Notes the wall and processor time between paintings. A pause in which nothing moves is not an interval."""

    def __init__(self):
        super().__init__()
        self.intervals = []
        self.moved = False
        self._last = self._motion = None

    def watch(self, stage):
        self._last, self._motion = None, stage.motion
        stage.viewport().installEventFilter(self)
        stage.motion.ticked.connect(self._ticked)

    def _mark(self):
        self._last = (time.perf_counter(), time.thread_time()) if self._motion.busy else None

    def _ticked(self):
        if not self.moved:
            self._mark()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.moved:
            if self._last:
                wall, processor = self._last
                self.intervals.append(((time.perf_counter() - wall) * 1000, (time.thread_time() - processor) * 1000))
            self.moved = False
            self._mark()
        return False


def run_until(condition):
    """In Qt's own loop, as a player's window runs."""
    loop, clock = QEventLoop(), QTimer(interval=50)
    clock.timeout.connect(lambda: condition() and loop.quit())
    clock.start()
    loop.exec()
    clock.stop()


def open_table(game, setup, moves, bots):
    match = Match(game, setup)
    for move in moves:
        match.play(move)
    path = Path(os.environ["RELICTABLE_HOME"]) / f"{time.monotonic_ns()}.relic"
    screen = TableScreen(match, table_for(match), path, Settings(), bots)
    screen.resize(*SIZE)
    screen.show()
    wait_until(lambda: screen.playing and screen.windowHandle().isExposed(), "the table")
    return screen


def close(screen):
    screen.shutdown()
    screen.close()
    screen.deleteLater()
    settle()


def show_move(game, setup, moves, number, frames):
    prompter = Prompter(moves[number])
    screen = open_table(game, setup, moves[:number], prompter)
    prompter.move, match = None, screen.match
    frames.watch(screen.stage)
    screen.director.hurry()
    if screen.director.deciding:
        screen.director.play((moves[number],))
    run_until(lambda: match.move_count > number and not screen.stage.motion.busy)
    if match.acting_seat() is None:
        run_until(lambda: screen.presenter.overlays.scores and not screen.stage.motion.busy)
    close(screen)


def resizes(game, setup, moves):
    screen = open_table(game, setup, moves[: len(moves) * 3 // 4], Prompter(None))
    screen.director.stop()
    stage = screen.stage

    def sharp():
        sprites = [*stage.sprites("table").values(), *stage.sprites("controls").values()]
        size = tuple(math.ceil(side * screen.devicePixelRatioF()) for side in screen.size().toTuple())
        waiting = any(each.blurred or (each.outdated and not each.rest.turn) for each in sprites)
        return stage.pictures.lens == size and not waiting

    for step in range(1, RESIZES + 1):
        wait_until(lambda: sharp() and stage.drawn, "the table")
        began, used = time.perf_counter(), time.thread_time()
        screen.resize(SIZE[0] - 4 * step, SIZE[1] - 2 * step)
        wait_until(sharp, "a sharp table")
        stage.viewport().repaint()
        yield (time.perf_counter() - began) * 1000, (time.thread_time() - used) * 1000
    close(screen)


def measure(game):
    games = [(setup, *rehearse(game, setup)) for setup in setups(game)]
    hard, tasks, answers, frames = BotProcess(), itertools.cycle(games[0][-1]), [], Frames()

    def think_on(answer):
        answers.append(answer)
        hard.ask(next(tasks), think_on)

    def place(sprite, pose, place=Sprite.place):
        frames.moved = True
        place(sprite, pose)

    hard.ask(next(tasks), think_on)
    wait_until(lambda: answers, "Hard’s first move")
    with patch.object(Sprite, "place", place):
        for setup, moves, shown, _ in games:
            for number in shown:
                show_move(game, setup, moves, number, frames)
    hard.shutdown()
    if None in answers:
        raise RuntimeError("Hard failed to think.")

    wall, processor = zip(*frames.intervals, strict=True)
    yield f"Frame interval (95th percentile of {len(wall)})", statistics.quantiles(wall, n=20)[-1], 1000 / 60, "ms"
    yield "  of which processor time", statistics.quantiles(processor, n=20)[-1], math.inf, "ms"
    yield "  the longest", max(wall), math.inf, "ms"
    yield "  Hard’s decisions meanwhile", len(answers), math.inf, ""
    wall, processor = zip(*resizes(game, *games[0][:2]), strict=True)
    yield f"Resize (median of {RESIZES})", statistics.median(wall), 300, "ms"
    yield "  of which processor time", statistics.median(processor), math.inf, "ms"
    yield "  the longest", max(wall), math.inf, "ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    games = {game.id: game for game in all_games()}
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"{', '.join(games)}; by default, all")
    wanted = parser.parse_args().games or games
    if unknown := set(wanted) - set(games):
        parser.error(f"there is no game called {unknown.pop()}")
    missed = False
    with tempfile.TemporaryDirectory() as home:
        os.environ["RELICTABLE_HOME"] = home
        application().setQuitOnLastWindowClosed(False)
        for game in map(games.get, wanted):
            print(game.name)
            missed |= report(list(measure(game)))
    return missed


if __name__ == "__main__":
    sys.exit(main())
