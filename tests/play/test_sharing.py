"""Files that a second copy of the program, another program or a crash has had a hand in."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from relictable.core.moves import move
from relictable.core.setup import Pack
from relictable.play import files, library, locks, saves
from relictable.play.autosave import Autosave
from relictable.play.files import SaveError, write_safely
from relictable.play.home import packs_folder, records_file, seen_file
from relictable.play.packs import shelf
from relictable.play.records import add_records, load_records, records_of
from relictable.play.seen import note_seen, seen_before
from relictable.play.settings import Settings, load_settings, save_settings


@pytest.fixture
def two(start):
    """One saved game, open twice."""
    saves.save(start("draw"), path := library.new_path("gem-hunt"))
    pairs = [(match := saves.load(path).match, Autosave(match, path)) for _ in range(2)]
    for _, autosave in pairs:
        autosave.save()
    return path, *pairs


def move_counts():
    return sorted(saves.load(each.path).match.move_count for each in library.recent())


def test_a_copy_that_only_looks_neither_parts_the_game_nor_sets_it_back(two):
    path, (match, playing), (_, looking) = two
    match.play(move("end"))
    playing.save()
    assert (playing.path, looking.is_behind(), move_counts()) == (path, False, [2])


def test_a_copy_that_falls_behind_takes_a_file_of_its_own(two):
    path, (first, one), (second, other) = two
    first.play(move("end"))
    one.save()
    second.concede(0)
    other.save()
    assert (one.path, other.yielded, move_counts()) == (path, path, [1, 2])


def test_taking_back_ones_own_move_is_no_conflict(two):
    path, (match, autosave), _ = two
    match.take_back()
    autosave.save()
    assert (autosave.path, move_counts()) == (path, [0])


def test_a_game_whose_file_has_gone_is_behind(two):
    path, _, (_, autosave) = two
    library.delete(path)
    assert autosave.is_behind()


def test_each_copy_keeps_the_settings_that_the_other_changed():
    save_settings(Settings(favourites={"decks": {"old": "a", "kept": "b"}}, opened_elsewhere=("x",)))
    one, other = load_settings(), load_settings()
    one.volume, one.muted, one.opened_elsewhere = 25, True, ("y", "x")
    del one.favourites["decks"]["old"]
    other.volume, other.opened_elsewhere, other.favourites["decks"]["new"] = 75, ("z", "x"), "c"
    for each in (one, other, one):
        save_settings(each)
    decks = {"decks": {"kept": "b", "new": "c"}}
    assert load_settings() == Settings(favourites=decks, opened_elsewhere=("z", "x", "y"), volume=75, muted=True)


def test_writers_take_turns(monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 200)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda number: note_seen("artifact", [str(number)]), range(24)))
    assert len(seen_before("artifact")) == 24


def test_a_turn_that_never_comes_is_a_failed_write(monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0)
    with locks.turn_at(seen_file()), pytest.raises(SaveError, match="locked"):
        note_seen("artifact", ["card"])


def test_a_torn_record_does_not_stand_in_for_the_result(start):
    records = records_of(start("draw, end," * 12))
    add_records(records)
    records_file().write_bytes(records_file().read_bytes()[:100])
    add_records(records)
    assert (list(load_records().results), load_records().unread) == (records, 1)


def test_a_damaged_shelf_gives_way_to_its_previous_copy():
    for name in ("First", "Second"):
        shelf.keep(Pack(name, "challenges", name), "artifact")
    (packs_folder() / "index.json").write_text("{")
    assert [each.name for each in shelf.kept()] == ["First"]


def test_only_our_own_abandoned_temporary_files_are_cleared(tmp_path):
    for name, age in ((".old.relictable-tmp", 3600), (".new.relictable-tmp", 0), (".theirs.tmp", 3600)):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    write_safely(tmp_path / "game", "text")
    assert {each.name for each in tmp_path.iterdir()} == {".new.relictable-tmp", ".theirs.tmp", "game"}


@pytest.mark.parametrize(("refusals", "stored"), [(2, "new"), (3, "old")])
def test_a_rename_that_windows_refuses_for_a_moment_is_tried_again(tmp_path, monkeypatch, refusals, stored):
    (path := tmp_path / "game").write_text("old")
    replace, left = Path.replace, [PermissionError(13, "Access is denied")] * refusals

    def held_open(source, target):
        if left:
            raise left.pop()
        replace(source, target)

    monkeypatch.setattr(files, "_RENAME_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held_open)
    try:
        write_safely(path, "new")
    except SaveError:
        assert stored == "old"
    assert path.read_text() == stored and list(tmp_path.iterdir()) == [path]
