"""Every format that the program writes has a sample, and each sample still means what it did."""

import ast
import io
import json
import os
import shutil
from importlib import import_module

import pytest

from relictable.bots.learning.lanes import HEAD_BYTES
from relictable.bots.learning.network import Network, Weights
from relictable.bots.learning.trainer import Plan, Trainer
from relictable.play import foresight, library, saves
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.packs import game_with, shelf
from relictable.play.packs.reading import components_in, read_pack
from relictable.play.records import load_records
from relictable.play.reports import read_report
from relictable.play.seen import seen_before
from relictable.play.settings import load_settings
from tests.samples.make import FOLDER
from tests.samples.make_home import SAVED_AT_NS, every_setting

ROOT = FOLDER.parents[1]
SAMPLES = {
    "play.saves": "saves-{}/*.relic",
    "play.settings": "settings-{}.json",
    "play.records": "records-{}.jsonl",
    "play.seen": "home-{}/seen.json",
    "play.foresight": "home-{}/deals.json",
    "play.library": "home-{}/cache/*-index.json",
    "play.packs.shelf": "home-{}/packs/index.json",
    "play.reports": "report-{}.relic-report",
    "bots.learning.network": "weights-{}.npz",
    "bots.learning.trainer": "training-{}/checkpoint.npz",
    "app.exporting": "exports-{}/history.*",
    "app.packs.desk": "exports-{}/history.*",
}
"""By the module that writes them, with a place for each of its format versions."""
NOTHING_TO_KEEP = {
    "play.files": "It writes for the others.",
    "play.locks": "A lock has no content.",
    "app.instance": "A note lasts a few seconds.",
    "app.faults": "The log is never read back.",
    "app.reproduction": "It puts a report’s parts in a throwaway home.",
    "cli.output": "It writes to the null device.",
}
_WRITING = {"write_safely", "write_text", "write_bytes", "savez", "savez_compressed", "dump", "copyfile"}


def writes_files(source):
    def writes(call):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        words = [ast.unparse(each) for each in (*call.args, *(each.value for each in call.keywords))]
        for_writing = any(each[:2] in ("'w", "'a", "'x") or "O_WR" in each or "O_RDWR" in each for each in words)
        return name in _WRITING or (name == "open" and for_writing)

    suspect = any(word in source for word in (*_WRITING, "open("))
    return suspect and any(writes(node) for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))


def test_every_module_that_writes_a_file_has_its_samples():
    sources = {
        ".".join(path.relative_to(package).with_suffix("").parts): path.read_text("utf-8")
        for package in ROOT.glob("*/relictable")
        for path in package.rglob("*.py")
    }
    assert {name for name, source in sources.items() if writes_files(source)} == {*SAMPLES, *NOTHING_TO_KEEP}
    for name, pattern in SAMPLES.items():
        latest = import_module(f"relictable.{name}").FORMAT if "\nFORMAT = " in sources[name] else 1
        for version in range(1, latest + 1):
            assert list(FOLDER.glob(pattern.format(version))), f"{name} has no sample of format {version}"


def test_a_writer_is_told_from_a_reader():
    assert writes_files("path.open('ab')") and writes_files("open(path, mode='w')") and writes_files("write_safely(a)")
    assert not writes_files("path.open('rb'); dialog.open()")


@pytest.mark.parametrize("sample", sorted(FOLDER.glob("home-*")), ids=lambda path: path.name)
def test_a_whole_home_opens(sample, home, monkeypatch):
    shutil.copytree(sample, home, dirs_exist_ok=True)
    assert load_settings() == every_setting()
    assert [(each.game, each.opponent) for each in load_records().results] == [("valhalla", "reaper")]
    assert seen_before("artifact") == ("mountain-pass", "border-post", "cargo-plane")

    begun = saves.load(FOLDER / "saves-1" / "valhalla-mid-effect.relic").match
    begun.set_chair(0, Chair("Zoë", "human"))  # Player 1 has seen all of this deal, and the others only some.
    assert foresight.foreseen(begun)
    while begun.move_count < 60:
        begun.play(begun.legal_moves()[0])
    assert not foresight.foreseen(begun)
    solo = saves.load(home / "saves" / "kept.relic").match
    assert foresight.foreseen(solo) and foresight.foreseen(Match(solo.game, solo.setup))

    assert [(each.name, each.mixed) for each in shelf.kept()] == [("history", True), ("Our own forge", False)]
    for game, name in (("artifact", "The Rosetta Stone"), ("valhalla", "Great Wolf")):
        assert name in {each.name for each in game_with(game, shelf.packs_in_use(game)).components()}

    for path in home.rglob("*.relic"):
        os.utime(path, ns=(SAVED_AT_NS, SAVED_AT_NS))
    monkeypatch.setattr(library, "read_header", None)  # So that only the index can answer.
    assert [each.header.names for each in (*library.recent(), *library.deleted())] == [solo.names] * 2


@pytest.mark.parametrize("path", sorted(FOLDER.glob("exports-*/*")), ids=lambda path: path.name)
def test_an_exported_pack_reads_back(path):
    text = read_pack(path).text
    assert "'=A story that looks like a formula" in text and "''=" not in text
    original = components_in(read_pack(FOLDER / "packs" / "history.csv"))
    assert [each.fields["questions"] for each in components_in(read_pack(path))] == [
        each.fields["questions"] for each in original
    ]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("report-*")), ids=lambda path: path.name)
def test_a_stored_report_opens_with_its_game_and_its_move(path, tmp_path):
    report = read_report(path)
    (tmp_path / "game.relic").write_text(json.dumps(report.game))
    match = saves.load(tmp_path / "game.relic").match
    assert report.moves[0] in map(str, match.legal_moves()) and report.inputs and report.fault.place


@pytest.mark.parametrize("path", sorted(FOLDER.glob("weights-*.npz")), ids=lambda path: path.name)
def test_stored_weights_judge_as_they_did(path):
    weights = Weights.load(io.BytesIO(path.read_bytes()))
    assert (weights.names, weights.games) == (("one", "two"), 7)
    assert Network(weights).values([bytes(HEAD_BYTES) + b"\1\2"], 0) == [pytest.approx(-38.281717)]


@pytest.mark.parametrize("sample", sorted(FOLDER.glob("training-*")), ids=lambda path: path.name)
def test_a_stored_training_run_resumes(sample, tmp_path):
    trainer = Trainer(shutil.copytree(sample, tmp_path / "run"), Plan("valhalla", replays=1))
    assert (trainer.games, trainer.generation(3)["games"]) == (2, 3)
