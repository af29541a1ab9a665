"""The log, reports and the guard round event handlers. tests/endurance plants faults and follows them through."""

import importlib
import inspect
import json
import logging
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from relictable import app, tabletop
from relictable.app import faults, rescue
from relictable.app.launch import rescuing
from relictable.app.packs.editing import EditingPage
from relictable.app.self_test.hands import settle, wait_until
from relictable.cli.main import main
from relictable.play import reports
from relictable.play.home import logs_folder
from relictable.play.reports import Fault, Report, Scene
from relictable.tabletop.guard import Guarded, is_handler

_REPORT = Report(reports.FORMAT, {}, Fault("KeyError", "nowhere"), Scene(960, 562))
_FLOOD = """
import logging
from relictable.app import faults
with faults.reporting(print):
    for _ in range(300):
        logging.getLogger("relictable").error("🗿" * 30_000)
"""


def logs_size():
    return sum(path.stat().st_size for path in logs_folder().iterdir())


def test_one_huge_message_keeps_both_its_ends(monkeypatch):
    # Pytest's workers cannot pass on a captured log that has a broken character.
    monkeypatch.setattr(logging.getLogger("relictable"), "propagate", False)
    with faults.reporting(print):
        logging.getLogger("relictable.app").error("first \ud800 %s last", "x" * 5_000_000)
    text = faults.log_file().read_text(encoding="utf-8")
    assert len(text) < 20_000 and "first" in text and text.endswith("last\n")


def test_two_copies_share_a_bounded_log():
    copies = [subprocess.Popen([sys.executable, "-X", "utf8", "-c", _FLOOD]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    # Both may find room for an entry at the same moment.
    assert 0 < logs_size() <= 2 * (faults.MAX_LOG_BYTES + 64 * 1024)


def test_only_the_latest_reports_are_kept():
    paths = [reports.keep_report(_REPORT) for _ in range(reports.REPORTS_KEPT + 3)]
    assert set(logs_folder().iterdir()) == set(paths[3:])


def test_a_repeated_fault_is_told_once_even_with_nowhere_to_log(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RELICTABLE_HOME", str(tmp_path / "file"))
    told = []
    with faults.reporting(told.append):
        for _ in range(3):
            sys.excepthook(KeyError, KeyError("idol"), None)
    assert len(told) == 1


def test_a_report_does_not_name_the_home_folder():
    assert str(Path.home() / "games") not in Fault.of(OSError(str(Path.home() / "games"))).details


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format": 2}, "newer release"),
        ({"format": None}, "not a Relic Table report"),
        ({"moves": [""]}, "The move is empty"),
        ({"inputs": [{"kind": "press", "wait": 10**9}]}, "wait is impossible"),
        ({"scene": {"width": 10**6, "height": 1}}, "size is impossible"),
        ({"game": {"format": 1}}, "the report’s game"),
        ({"scene": {"width": 960, "height": 562, "lesson": "chess/Castling"}}, "not in this release"),
    ],
)
def test_a_bad_report_is_refused(qt_app, tmp_path, capsys, change, complaint):
    reports.write_report(_REPORT, path := tmp_path / "report")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert main(["reproduce", str(path)]) == 2
    assert complaint in capsys.readouterr().err


def test_the_explanation_waits_for_an_editor_s_unsaved_work(player):
    window, editor = player.window, EditingPage("Editor", 900, 300)
    editor.add_foot()
    window.show_page(editor)
    editor.unsaved = True
    with rescuing(window):
        faults.announce(_REPORT.fault, "Planted.")
        settle()
    assert window.overlay is editor and editor.unsaved
    window.close_page()
    wait_until(lambda: window.overlay and window.overlay.title == rescue.TITLE, "the explanation")


def test_every_event_handler_is_guarded():
    names = [each.name for top in (app, tabletop) for each in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    classes = {each for name in names for _, each in inspect.getmembers(importlib.import_module(name), inspect.isclass)}
    ours = [each for each in classes if issubclass(each, QObject) and each.__module__.startswith("relictable")]
    with_handlers = [each for each in ours if any(map(is_handler, vars(each)))]
    assert len(with_handlers) > 10
    assert [each for each in with_handlers if not issubclass(each, Guarded)] == []
