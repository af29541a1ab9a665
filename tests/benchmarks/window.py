"""Measures the window's speed and memory. Run it on an otherwise idle machine, with a display of 1920×1200 or more:

    python -m tests.benchmarks.window [--game GAME] [--games N] [--option K=V]...

A frame or a move is timed from the mouse event to the end of the painting that it causes. Pictures that a move shows
for the first time are drawn over the next frames, while it is animated, and have a figure of their own.
Start-up is timed with Python's bytecode cache in use, as it is for a player.
Exits 1 if a figure is over its limit. Memory is read from /proc, so that figure needs Linux.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZE = (1920, 1105)
LATE = 0.7
"""Moves are measured from this share of the way through a game."""


def open_window():
    from relictable.app.launch import application
    from relictable.app.self_test.hands import settle, wait_until
    from relictable.app.window import MainWindow

    application()
    window = MainWindow()
    window.resize(*SIZE)
    window.show()
    wait_until(window.windowHandle().isExposed, "the window")
    settle()
    return window


def wait_for_table(window):
    from relictable.app.self_test.hands import settle, wait_until

    wait_until(lambda: window.table_screen.playing, "the table")
    settle()


def start_once(game_id):
    """Runs in a process of its own, and says when each screen has been painted."""
    import relictable.cli.main  # noqa: F401 (the command pays for this import)

    window = open_window()
    print("start screen", flush=True)
    from relictable.app.self_test.hands import click_widget

    click_widget(window.solo_button(game_id))
    wait_for_table(window)
    print("table", flush=True)
    window.close()


def start_up(game_id):
    runs = []
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for _ in range(5):
        began = time.perf_counter()
        command = [sys.executable, "-m", __spec__.name, "--start-once", "--game", game_id]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            first, second = (time.perf_counter() - began for _ in process.stdout)
        runs.append((first, second - first))
    return [statistics.median(times) for times in zip(*runs, strict=True)]


def late_game(game_id, seed, options):
    """Every seat is a person with an open hand, so that each move is made by mouse and its whole cost is counted."""
    from relictable.core.setup import Setup
    from relictable.games.registry import get_game
    from relictable.play.match import Match
    from relictable.play.thinking import think

    game = get_game(game_id)
    seats = game.seat_counts[-1]
    whole, match = (
        Match(game, Setup(game_id, ("human",) * seats, {**game.room_for(seats), **options}, seed)) for _ in range(2)
    )
    while whole.acting_seat() is not None:
        whole.play(think(whole.bot_task("easy")))
    moves = whole.history.moves
    for move in moves[: int(len(moves) * LATE)]:
        match.play(move)
    return match, moves


def timed(window, send, times):
    """Sends a mouse event and paints what it changed. Notes the wall and the processor time."""
    from PySide6.QtCore import QCoreApplication

    began, used = time.perf_counter(), time.process_time()
    send()
    # The scene posts its changes to the view, and the view then posts a request to be painted.
    for _ in range(3):
        QCoreApplication.sendPostedEvents()
    times.append(((time.perf_counter() - began) * 1000, (time.process_time() - used) * 1000))


def mouse_event(window, kind, position):
    """Sent straight to the window, with no turn of the event loop, so that no timer adds to what is timed."""
    from PySide6.QtCore import QCoreApplication, QEvent, Qt
    from PySide6.QtGui import QMouseEvent

    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    buttons = (none, left) if kind == "MouseMove" else (left, none)
    spots = position.toPointF(), window.mapToGlobal(position).toPointF()
    event = QMouseEvent(QEvent.Type[kind], *spots, *buttons, Qt.KeyboardModifier.NoModifier)
    return lambda: QCoreApplication.sendEvent(window.windowHandle(), event)


def play_late_game(window, game_id, seed, options, frames, moves):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from relictable.app.self_test.hands import Hands, wait_until
    from relictable.tabletop.layout import Offer

    match, script = late_game(game_id, seed, options)
    window.open_match(match)
    wait_for_table(window)
    screen, hands = window.table_screen, Hands(window.table_screen)
    presenter, director = screen.presenter, screen.director

    class TimedHands(Hands):
        def click(self, place):
            self.press(place)
            self.release(place)

        def release(self, place):
            count, times, position = match.move_count, [], self.position(place)
            began = time.perf_counter()
            timed(window, mouse_event(window, "MouseButtonRelease", position), times)
            if match.move_count > count:
                wait_until(lambda: screen.stage.drawn, "the new pictures")
                moves.append((*times[0], (time.perf_counter() - began) * 1000))
            QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=position)

    while match.acting_seat() is not None:
        # A person takes a moment over each move, in which animations end and tilted cards are redrawn.
        screen.stage.motion.finish()
        pause = time.monotonic() + 0.25
        wait_until(lambda until=pause: time.monotonic() > until and not director.waiting, "a person’s turn")
        if match.acting_seat() is None:
            break
        buttons = [each.does for each in presenter.controls.values() if hasattr(each.does, "moves")]
        actions = [*presenter.layout.offers, *buttons]
        wanted = tuple(script[match.move_count :][:3])
        if (typing := presenter.layout.typing) and wanted[0] in typing.samples:
            TimedHands(screen).type(typing.samples[wanted[0]])
            continue
        scripted = [each for each in actions if each.moves == wanted[: len(each.moves)]]
        action = (scripted or actions)[-1]
        if isinstance(action, Offer) and action.target:
            x, y = hands.lift(action.source, (960, 540))
            for step in range(12):
                timed(window, mouse_event(window, "MouseMove", hands.position((x - 30 * step, y - 25 * step))), frames)
            hands.release((5, 5))
            screen.stage.motion.finish()
        TimedHands(screen).perform(action)


def idle_share(window, game_id):
    """The share of one core that an open table uses once its glow has stopped pulsing."""
    from PySide6.QtCore import QEventLoop, QTimer

    def run_for(seconds):
        loop = QEventLoop()
        QTimer.singleShot(seconds * 1000, loop.quit)
        loop.exec()

    window.show_start()
    window.solo_button(game_id).click()
    run_for(3)
    while window.table_screen.director.waiting:  # Computer seats may be first to move.
        run_for(1)
    run_for(6)
    began = time.process_time()
    run_for(5)
    return (time.process_time() - began) / 5 * 100


def peak_megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def bot_megabytes(game_id, options):
    from relictable.app.bot_process import BotProcess
    from relictable.app.self_test.hands import wait_until
    from relictable.games.registry import get_game

    bots, answers = BotProcess(), []
    bots.ask(late_game(game_id, 0, options)[0].bot_task(get_game(game_id).levels[-1]), answers.append)
    wait_until(lambda: answers, "a computer seat")
    used = peak_megabytes(bots.pid)
    bots.shutdown()
    return used


def measure(game_id, games, options):
    start_screen, table = start_up(game_id)
    window, frames, moves = open_window(), [], []
    window.settings.open_hands = True
    for seed in range(games):
        play_late_game(window, game_id, seed, options, frames, moves)
    idle = idle_share(window, game_id)
    window.close()

    yield "Start screen, from process start (median of 5)", start_screen, 1.5, "s"
    yield "Table, from the click (median of 5)", table, 1, "s"
    for name, samples, limit in (("Drag frame", frames, 8), ("Move with its save", moves, 30)):
        wall, processor, *pictures = (statistics.quantiles(times, n=20)[-1] for times in zip(*samples, strict=True))
        yield f"{name} (95th percentile of {len(samples)})", wall, limit, "ms"
        yield "  of which processor time", processor, limit, "ms"
    yield "  until its last new picture is drawn", pictures[0], math.inf, "ms"
    yield "Processor use while idle", idle, 0.1, "%"
    if sys.platform == "linux":
        yield (
            "Peak memory, with the computer seats’ process",
            peak_megabytes("self") + bot_megabytes(game_id, options),
            400,
            "MB",
        )


def report(figures):
    """Prints the figures, and says whether any is over its limit."""
    for name, value, limit, unit in figures:
        verdict = "" if limit == math.inf else f"{'under' if value < limit else 'OVER'} {limit:.3g}"
        print(f"{name:52}{value:8.2f} {unit:3}{verdict}", flush=True)
    return any(value >= limit for _, value, limit, _ in figures)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="arnak")
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--option", action="append", default=[], metavar="K=V", help="for the late games")
    parser.add_argument("--start-once", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["RELICTABLE_HOME"] = home
        if arguments.start_once:
            return start_once(arguments.game)
        figures = list(measure(arguments.game, arguments.games, dict(each.split("=", 1) for each in arguments.option)))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
