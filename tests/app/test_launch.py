import os
import signal
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QTimer

from relictable.app import faults
from relictable.app.launch import run_window
from relictable.app.window import MainWindow
from relictable.play import library
from relictable.play.home import logs_folder
from relictable.play.reports import read_report
from relictable.play.settings import load_settings


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send.")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_closes_the_window_cleanly(name):
    number = getattr(signal, name)
    command = [sys.executable, "-c", "from relictable.cli.main import main; raise SystemExit(main())"]
    with subprocess.Popen(
        [*command, "play", "valhalla", "--seats", "human,reaper", "--seed", "1"],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # The tests may be running under nohup.
    ) as process:
        try:
            while not library.recent() and process.poll() is None:
                time.sleep(0.05)
            process.send_signal(number)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in errors) == (0, False)
    assert load_settings().window_geometry
    assert len(library.recent(finished=False)) == 1


def test_an_unexpected_fault_is_logged_and_explained_in_a_window_that_lives_on(qt_app):
    seen = []

    def fail():
        raise ZeroDivisionError("<i>no</i> idols")

    def look():
        for window in qt_app.topLevelWidgets():
            if isinstance(window, MainWindow) and window.isVisible() and window.overlay:
                seen.append(window.overlay.text)
                qt_app.exit(0)

    watcher = QTimer(interval=10)
    watcher.timeout.connect(look)
    watcher.start()
    QTimer.singleShot(0, fail)
    assert run_window() == 0
    watcher.stop()
    assert "fault of its own" in seen[0]
    assert "in fail" in faults.log_file().read_text()
    assert read_report(next(logs_folder().glob("fault-*"))).fault.error == "ZeroDivisionError"
