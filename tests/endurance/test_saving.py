"""Quick slices of the trials of saving, and a fault at every single system call of each kind of write."""

import errno
import itertools
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from relictable.core.chance import Rng
from relictable.core.setup import Pack
from relictable.games.registry import get_game
from relictable.play import autosave, home, saves
from relictable.play.files import SaveError
from relictable.play.packs import shelf
from relictable.play.records import Record, add_records
from relictable.play.seen import note_seen, seen_before
from relictable.play.settings import load_settings, save_settings
from tests.endurance import copies, disks, sittings
from tests.endurance.bad_disks import size_limit
from tests.endurance.system_calls import before_each_call, failing_call

_KILLS = """
import os
from relictable.games.registry import get_game
from relictable.play import saves
from tests.endurance import kills

games = [get_game("valhalla")]
print(*kills.report([kills.run([2, 6], games)]))

def write_in_place(path, text, check):
    with path.open("wb") as file:
        for letter in text:
            file.write(letter.encode())

saves.write_safely = write_in_place
kills.run([6, 7], games)
"""


def test_a_few_kills_lose_nothing_and_careless_writing_is_caught():
    """In a process of its own, since one that runs Qt cannot be forked."""
    done = subprocess.run([sys.executable, "-c", _KILLS], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.startswith("4 kills") and "with settings and records whole" in done.stdout, done.stderr
    assert "SaveError: Cannot open" in done.stderr.splitlines()[-1]


_EVERY_ENDING = (0, 1, 2, 3, 7, 9, 13, 37)


@pytest.fixture
def valhalla():
    return [get_game("valhalla")]


def test_play_goes_on_through_a_few_bad_disks(qt_app, tmp_path, valhalla):
    counts = disks.endure(tmp_path, _EVERY_ENDING, valhalla)
    assert all(counts[ending] for ending in disks.ENDINGS), counts
    assert disks.report([counts])


def test_a_save_that_fails_in_silence_is_caught(qt_app, tmp_path, valhalla, monkeypatch):
    monkeypatch.setattr(autosave.Autosave, "fault", property(lambda _: None, lambda *_: None), raising=False)
    with pytest.raises(AssertionError, match=r"not so|unannounced"):
        disks.endure(tmp_path, range(4), valhalla)


def test_two_copies_keep_both_games_and_overwriting_is_caught(qt_app, valhalla, monkeypatch):
    pair = copies.Copy("A"), copies.Copy("B")

    def both(method, *arguments):
        return [getattr(each, method)(*arguments) for each in pair]

    try:
        assert copies.report([copies.endure(range(1), both, valhalla)])
        monkeypatch.setattr(autosave.Autosave, "_is_taken", lambda _: False)
        with pytest.raises(AssertionError, match="lost moves"):
            copies.endure(range(1), both, valhalla)
    finally:
        both("quit")


def _save(number):
    match = sittings.new_match(Rng(number), [get_game("valhalla")])
    saves.save(match, home.saves_folder() / "game.relic")


def _set(number):
    settings = load_settings()
    settings.lessons[str(number)] = 1
    save_settings(settings)


def _record(number):
    add_records([Record(f"id{number}", 0, "arnak", "Zoë", "easy", "", 2, 9, 1)])


WRITES = {
    "game": (_save, lambda: sittings.stored_line(home.saves_folder() / "game.relic")),
    "settings": (_set, lambda: home.settings_file().read_bytes()),
    "records": (_record, sittings.stored_results),
    "cards seen": (lambda number: note_seen("artifact", [str(number)]), lambda: seen_before("artifact")),
    "pack shelf": (
        lambda number: shelf.keep(Pack("Digs", "challenges", str(number)), "artifact"),
        lambda: [each.pack() for each in shelf.kept()],
    ),
}


@pytest.fixture(params=WRITES)
def change(request, tmp_path, monkeypatch):
    """A write, what is stored before and after it, a reader, and a way to go to a fresh copy of the home before it."""
    write, read = WRITES[request.param]
    first, numbers = home.records_file().parent, itertools.count()

    def afresh(source=first):
        monkeypatch.setenv(home.HOME_VARIABLE, str(shutil.copytree(source, tmp_path / str(next(numbers)))))

    write(1)
    before = read()
    afresh()
    write(2)
    after = read()
    assert after != before
    afresh()
    return lambda: write(2), before, after, read, afresh


def test_a_crash_at_any_call_leaves_the_old_or_the_new(change, tmp_path):
    write, before, after, read, afresh = change
    live, moments = home.records_file().parent, []
    with before_each_call(lambda _: moments.append(shutil.copytree(live, tmp_path / f"moment{len(moments)}"))):
        write()
    found = []
    for moment in moments:
        afresh(moment)
        found.append(read())
    assert found == [before] * found.count(before) + [after] * found.count(after) and found[0] != found[-1]


def test_a_failure_of_any_call_is_told_or_harmless_and_trying_again_works(change):
    write, before, after, read, afresh = change
    calls, failed = [], 0
    with before_each_call(calls.append):
        write()
    for number in range(len(calls)):
        afresh()
        try:
            with failing_call(number, errno.EIO):
                write()
        except SaveError:
            failed += 1
            assert read() == before, f"call {number}, {calls[number]}"
            write()
        assert read() == after, f"call {number}, {calls[number]}"
        write()  # A lock that the failure had left behind would refuse this.
    assert failed >= 3


def test_a_write_that_stops_halfway_leaves_nothing_behind(change):
    write, before, after, read, _ = change
    size = home.records_file().stat().st_size if home.records_file().exists() else 0
    with pytest.raises(SaveError), size_limit(size + 30):
        write()
    assert read() == before and not list(home.records_file().parent.rglob("*tmp"))
    write()
    assert read() == after
