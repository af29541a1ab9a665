import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from relictable.app.bot_process import BotProcess
from relictable.app.self_test.hands import wait_until
from relictable.core.setup import Setup
from relictable.games.registry import all_games
from relictable.play.match import Match
from relictable.play.thinking import think
from tests.app.thinkers import obey
from tests.seating import seated


@pytest.fixture
def process(qt_app):
    bots = BotProcess(think=obey, time_limit=1)
    yield bots
    bots.shutdown()


def answer_to(bots, task):
    answers = []
    bots.ask(task, answers.append)
    wait_until(lambda: answers, "an answer")
    return answers[0]


def test_every_game_s_bots_think_elsewhere_as_they_would_here(qt_app):
    bots = BotProcess()
    assert bots.pid is None
    try:
        for game in all_games():
            task = Match(game, Setup(game.id, seated(game, "easy", "easy"))).bot_task()
            assert answer_to(bots, task) == think(task)
    finally:
        bots.shutdown()
    assert bots.pid is None


@pytest.mark.parametrize(("task", "logged"), [("throw", "a bad bot"), ("die", "failed"), ("hang", "time limit")])
def test_a_fault_is_logged_and_the_next_question_is_answered(process, caplog, task, logged):
    assert answer_to(process, task) is None
    assert logged in caplog.text
    assert answer_to(process, "fine").args == (str(process.pid),)
    assert process.pid != os.getpid()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send.")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_a_terminal_s_signals_are_left_to_the_window(process, name):
    before = answer_to(process, "fine")
    os.kill(process.pid, getattr(signal, name))
    assert answer_to(process, "fine") == before


@pytest.mark.parametrize("stale", ["old", "hang"])
def test_a_withdrawn_question_does_not_affect_the_next(process, stale):
    answer_to(process, "warm")
    answers = []
    process.ask(stale, answers.append)
    process._poll()
    process.cancel()
    assert answer_to(process, "new").verb == "new"
    assert answers == []


_WINDOW = """
from PySide6.QtCore import QCoreApplication
from relictable.app.bot_process import BotProcess
from tests.app.thinkers import obey

def hang(_):
    bots.ask("hang", print)
    bots._poll()
    print("thinking", flush=True)

app = QCoreApplication([])
bots = BotProcess(think=obey, time_limit=100)
bots.ask("warm", hang)
app.exec()
"""


def test_killing_the_window_leaves_no_process():
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", _WINDOW], cwd=root, stdout=subprocess.PIPE, text=True) as window:
        assert window.stdout.readline() == "thinking\n"
        window.kill()
        # The worker shares the pipe, so it ends only when the worker has too.
        assert window.communicate(timeout=20)[0] == ""
