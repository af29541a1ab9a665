"""One window: second starts, and macOS's open-file event."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent

from relictable.app.instance import Instance, notes_folder
from relictable.app.launch import run_window
from relictable.app.self_test.hands import settle, wait_until
from relictable.app.window import MainWindow

SAMPLE = Path(__file__).parents[1] / "samples/saves-1/valhalla-solo.relic"


@pytest.fixture
def save(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path / "Zoë 遺跡.relic"))


@pytest.fixture
def first(qt_app):
    with Instance() as instance:
        assert not instance.hand_over(None)
        yield instance


def second_start(file=None, patience=60):
    with Instance() as instance:
        return instance.hand_over(file, patience)


def in_window(app, scene, **options):
    """Runs the real event loop, and plays the scene in it."""
    failures = []

    def play():
        try:
            scene(next(each for each in app.topLevelWidgets() if isinstance(each, MainWindow) and each.isVisible()))
        except Exception as error:
            failures.append(error)
        app.exit(0)

    QTimer.singleShot(0, play)
    assert run_window(**options) == 0
    if failures:
        raise failures[0]


def test_a_second_start_opens_its_game_in_the_running_window(qt_app, first, save):
    def scene(window):
        for words in ([save.name], ["--desktop", save.name], []):
            command = [sys.executable, "-m", "relictable.cli", *words]
            with subprocess.Popen(command, cwd=save.parent) as second:
                try:
                    wait_until(lambda: second.poll() is not None, "the second start to end")
                finally:
                    second.kill()
            assert second.returncode == 0 and window.table_screen.save_path == save
            tables.append(window.table_screen)

    tables = []
    in_window(qt_app, scene, instance=first)
    assert tables == [tables[0]] * 3, "A game that is being played is not opened again."


def test_the_open_file_event_opens_the_game_but_not_the_commands_words(qt_app, save, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["relictable", "play"])

    def scene(window):
        qt_app.sendEvent(qt_app, QFileOpenEvent("play"))
        assert window.overlay is None
        qt_app.sendEvent(qt_app, QFileOpenEvent(str(save)))
        assert window.table_screen.save_path == save
        qt_app.sendEvent(qt_app, QFileOpenEvent(str(save.with_name("gone.relic"))))
        assert "no such file" in window.overlay.text and window.table_screen.save_path == save

    in_window(qt_app, scene)


def test_a_double_click_warns_before_it_throws_unsaved_pack_edits_away(qt_app, save):
    def scene(window):
        window.packs.correct("valhalla", "mjolnir")
        settle()
        editor = window.overlay
        editor.unsaved = True
        qt_app.sendEvent(qt_app, QFileOpenEvent(str(save)))
        assert window.overlay is editor and window.table_screen is None
        qt_app.sendEvent(qt_app, QFileOpenEvent(str(save)))
        assert window.table_screen.save_path == save

    in_window(qt_app, scene)


def test_a_double_clicked_file_that_is_damaged_is_explained_in_the_window(qt_app, save):
    save.write_text("{junk")

    def scene(window):
        assert "damaged" in window.overlay.text

    in_window(qt_app, scene, path=save)
    assert save.read_text() == "{junk"


def test_a_note_left_while_the_window_starts_is_answered_and_rubbish_is_not(first, save):
    rubbish = ["", "[]", '{"until": 1e99, "file": 3}', '{"until": 5, "file": "old.relic", "token": ""}']
    for number, text in enumerate(rubbish):
        (notes_folder() / f"0{number}.note").write_text(text)
    notes = []
    with ThreadPoolExecutor() as pool:
        taken = pool.submit(second_start, save)
        wait_until(lambda: len(list(notes_folder().glob("*.note"))) > len(rubbish), "the note")
        with first.listening(notes.append):
            wait_until(taken.done, "the answer")
    assert taken.result() and [note.file for note in notes] == [save]
    assert not list(notes_folder().glob("*.note"))


def test_a_window_that_does_not_answer_does_not_open_the_game_later(first, save):
    assert not second_start(save, patience=0.05)
    notes = []
    with first.listening(notes.append):
        settle()
    assert notes == []


def test_a_start_takes_the_place_of_a_window_that_closes(first):
    with ThreadPoolExecutor() as pool:
        taken = pool.submit(second_start, patience=1000)
        wait_until(lambda: any(notes_folder().glob("*.note")), "the note")
        first.__exit__()
    assert not taken.result()


def test_a_crash_leaves_no_claim_behind(qt_app):
    script = "import os, relictable.app.instance as i; it = i.Instance().__enter__(); it.hand_over(None); os._exit(0)"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert (notes_folder() / "lock").exists() and not second_start(patience=1000)


def test_each_home_has_its_own_window_and_an_unwritable_one_needs_none(first, tmp_path, monkeypatch):
    assert os.name != "posix" or notes_folder().stat().st_mode & 0o077 == 0
    (tmp_path / "file").touch()
    for home in ("other", "file"):
        monkeypatch.setenv("RELICTABLE_HOME", str(tmp_path / home))
        with Instance() as instance, instance.listening(print):
            assert not instance.hand_over(None, patience=1000)


def test_a_lock_that_a_crash_left_empty_is_taken_over(qt_app):
    notes_folder().mkdir(parents=True)
    (notes_folder() / "lock").touch()
    with Instance() as instance:
        assert not instance.hand_over(None, patience=0)
        assert str(os.getpid()) in (notes_folder() / "lock").read_text()
